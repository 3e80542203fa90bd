package live

import (
	"syscall/js"
	"time"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/editor"
	"example.com/inresponse/ui/internal/panel"
	"example.com/inresponse/ui/internal/table"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

// Place is where the reader is, in a form that a Request can open again.
type Place struct {
	Scene        string
	Branch, Step int
}

// App is the live table in a page that has the elements #panel and #table. Its language and theme are the page's
// <html lang data-theme>.
type App struct {
	onChange func(Place)
	table    *table.Table
	panel    *panel.Panel
	editor   *editor.Editor
	timeline *timeline.Timeline
	opened   chan struct{}
	// shown is the view that onChange was last told of.
	shown *engine.View
	// written is the line that was last written out: its branch of the scene, and its last game.
	written struct {
		Place
		from int
		last *engine.Game
	}
}

func root() js.Value { return js.Global().Get("document").Get("documentElement") }

// New takes over the page. onChange is told whenever the reader is somewhere else.
func New(onChange func(Place)) *App {
	container := root().Call("querySelector", "#table")
	if !table.Available() {
		root().Get("dataset").Set("canvas", "off")
	}
	return &App{onChange: onChange, table: table.New(container), opened: make(chan struct{})}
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
	t, err := r.open(words.New(lang))
	if err != nil {
		return err
	}
	if a.timeline != nil {
		t.KeepSettings(a.timeline)
	}
	a.timeline = t
	a.table.Show(t)
	t.OnChange(a.changed)
	defer a.changed()
	if a.panel != nil {
		a.panel.Show(t)
		return nil
	}
	var options panel.Options
	if r.bare() {
		options.Examples = a.examples()
	}
	a.panel = panel.New(t, options)
	return a.mount()
}

func (r Request) bare() bool { return r.Scene == "" && r.Link == "" && r.Lesson == "" }

func (a *App) examples() []panel.Example {
	var all []panel.Example
	for _, name := range examples {
		text, _ := lesson(name) // a test opens each of them
		sc, _ := scene.Parse(text)
		all = append(all, panel.Example{Title: sc.Title.In, Open: func() { _ = a.Open(Request{Lesson: name}) }})
	}
	return all
}

// mount draws the panel and lets Run start. It keeps Vugu from evaluating its helper script, which a strict content
// security policy forbids. The page has loaded that script already.
func (a *App) mount() error {
	defer close(a.opened)
	eval := js.Global().Get("eval")
	defer js.Global().Set("eval", eval)
	js.Global().Set("eval", js.Global().Get("Boolean"))
	return a.panel.Mount("#panel")
}

// changed reports the reader's place a moment later, so that writing the scene does not hold up the gesture.
func (a *App) changed() {
	if view := a.timeline.View(); view != a.shown {
		a.shown = view
		time.AfterFunc(50*time.Millisecond, func() {
			if view == a.shown {
				a.onChange(a.place())
			}
		})
	}
}

// place keeps every line of the author's, and adds what the reader has played.
func (a *App) place() Place {
	branch, step := a.timeline.Place()
	if games := a.timeline.Games(); a.written.last != games[len(games)-1] || a.written.from != branch {
		a.written.last, a.written.from = games[len(games)-1], branch
		a.written.Scene, a.written.Branch = a.timeline.Scene().Append(branch, games)
	}
	a.written.Step = step
	return a.written.Place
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
