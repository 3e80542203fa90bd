package live

import (
	"syscall/js"

	"example.com/inresponse/ui/internal/edit"
	"example.com/inresponse/ui/internal/editor"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

// edit makes this the editor's page. If the scene that is asked for can't be had, it says so beside the last draft.
func (a *App) edit(r Request, w *words.Words) error {
	first := a.editor == nil
	if first {
		a.editor = editor.New(editor.Page{Local: store.Local, Tab: store.Tab, Cards: a.cards, Show: a.showEdited, Changed: a.edited})
	}
	link, _, err := r.find(w)
	switch {
	case err == nil && !r.bare():
		a.editor.Open(link)
	case first:
		a.editor.Resume()
	}
	if first {
		a.desk = edit.New(a.panel, a.editor)
		if name := askedCard(); name != "" {
			a.desk.SearchFor(name)
		}
	}
	if a.desk.Opened(err); !first {
		return nil
	}
	js.Global().Call("addEventListener", "beforeunload", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if a.editor.AtRisk() {
			args[0].Call("preventDefault")
		}
		return nil
	}))
	return a.mount()
}

func (a *App) showEdited(t *timeline.Timeline) { a.show(t, false) }

func (a *App) edited(text string, saved bool) {
	a.onChange(Place{Scene: text})
	if saved {
		js.Global().Get("inresponseShare").Call("forgetLink")
	}
}
