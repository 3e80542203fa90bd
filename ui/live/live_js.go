package live

import (
	"sync"
	"syscall/js"
	"time"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/asking"
	"example.com/inresponse/ui/internal/edit"
	"example.com/inresponse/ui/internal/editor"
	"example.com/inresponse/ui/internal/lookup"
	"example.com/inresponse/ui/internal/panel"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/table"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

// Place is where the reader is, in a form that a Request can open again.
type Place struct {
	Scene        string
	Branch, Step int
	// At is what Step leaves open, as in a scene.Link.
	At string
}

// App is the live table in a page that has the elements #panel and #table. Its language and theme are the page's
// <html lang data-theme>, which gets the event "inresponse-look" when the reader has changed one of them.
type App struct {
	onChange func(Place)
	table    *table.Table
	panel    *panel.Panel
	editor   *editor.Editor
	desk     *edit.Page
	asker    *asking.Page
	timeline *timeline.Timeline
	opened   chan struct{}
	// untold counts Ask's searches that have nothing to show yet. The canvas is slow to start, and waits for them.
	untold sync.WaitGroup
	// shown is the view that onChange was last told of.
	shown    *engine.View
	settings *store.Memo
	cards    *lookup.Cards
	whatIfs  whatIfs
}

func root() js.Value { return js.Global().Get("document").Get("documentElement") }

// New takes over the page. onChange is told whenever the reader is somewhere else.
func New(onChange func(Place)) *App {
	container := root().Call("querySelector", "#table")
	if !table.Available() {
		root().Get("dataset").Set("canvas", "off")
	}
	return &App{
		onChange: onChange, table: table.New(container), opened: make(chan struct{}), cards: newCards(),
		settings: store.NewMemo(store.Local, "setting"), whatIfs: whatIfs{store.NewMemo(store.Tab, "what-ifs")},
	}
}

// Open shows a scene. If it fails, whatever was on show stays.
func (a *App) Open(r Request) error {
	if r.Page == "play" {
		return a.play()
	}
	lang, _ := words.ParseLang(root().Get("lang").String())
	if r.Page == "edit" {
		return a.edit(r, words.New(lang))
	}
	if r.Page == "ask" {
		return a.ask(r, words.New(lang))
	}
	t, err := r.open(words.New(lang))
	if err != nil {
		return err
	}
	if a.timeline != nil {
		a.whatIfs.keep(a.timeline)
	}
	a.whatIfs.recall(t)
	first := a.panel == nil
	a.show(t, r.bare() || r.More)
	t.OnChange(a.changed)
	defer a.changed()
	if !first {
		return nil
	}
	return a.mount()
}

// show puts a timeline on the table and in the panel. The first one decides whether more examples are offered.
func (a *App) show(t *timeline.Timeline, more bool) {
	a.timeline = t
	if a.panel != nil {
		a.panel.Show(t)
	} else {
		options := panel.Options{Settings: a.settings, Cards: a.cards}
		if more {
			options.Examples = a.examples()
		}
		a.panel = panel.New(t, options)
	}
	a.table.Show(t)
}

func (a *App) examples() []panel.Example {
	var all []panel.Example
	for _, name := range examples {
		text, _ := lesson(name) // a test opens each of them
		all = append(all, panel.Example{Title: titleOf(text), Open: func() { _ = a.Open(Request{Lesson: name}) }})
	}
	return all
}

// mount draws the panel and lets Run start. It keeps Vugu from evaluating its helper script, which a strict content
// security policy forbids. The page has loaded that script already.
func (a *App) mount() error {
	defer close(a.opened)
	a.panel.OnChange(func() { root().Call("dispatchEvent", js.Global().Get("Event").New("inresponse-look")) })
	eval := js.Global().Get("eval")
	defer js.Global().Set("eval", eval)
	js.Global().Set("eval", js.Global().Get("Boolean"))
	return a.panel.Mount("#panel")
}

// changed reports the reader's place a moment later, so that writing the scene does not hold up the gesture.
func (a *App) changed() {
	if view := a.timeline.View(); view != a.shown {
		a.shown, a.table.Chore = view, a.timeline.WriteWhatIfs
		time.AfterFunc(50*time.Millisecond, func() {
			if view == a.shown {
				a.report()
			}
		})
	}
}

func (a *App) report() {
	link := a.timeline.Link()
	a.whatIfs.keep(a.timeline)
	a.onChange(Place{Scene: link.Text, Branch: link.Branch, Step: link.Step, At: link.At})
}

// Do presses one of the controls: "next", "back", "restart", "play" or "pause". It reports whether there is such a one.
func (a *App) Do(control string) bool {
	do := map[string]func(*timeline.Timeline){
		"next": (*timeline.Timeline).Next, "back": (*timeline.Timeline).Back, "restart": (*timeline.Timeline).Restart,
		"play": (*timeline.Timeline).Play, "pause": (*timeline.Timeline).Pause,
	}[control]
	if do != nil && a.timeline != nil {
		do(a.timeline)
	}
	return do != nil
}

// Refresh shows a change that the page has made to its language or theme.
func (a *App) Refresh() {
	if a.panel != nil {
		a.panel.Refresh()
	}
}

// Run draws the table once a scene is open, and never returns. If the canvas fails, the text board takes its place,
// and onFault is told if that is a fault of ours.
func (a *App) Run(onFault func(error)) {
	<-a.opened
	a.untold.Wait()
	dataset := root().Get("dataset")
	if dataset.Get("canvas").String() == "off" {
		select {}
	}
	a.table.Run(func(fault error) {
		dataset.Set("canvas", "off")
		a.Refresh()
		if fault != nil {
			onFault(fault)
		}
	})
}
