package live

import (
	"syscall/js"
	"time"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/lobby"
	"example.com/inresponse/ui/internal/play"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/timeline"
)

// play makes this the page for whole games.
func (a *App) play() error {
	if a.panel != nil {
		return nil
	}
	// The start screen covers an empty table.
	nothing, _ := scene.Parse("A life: 20")
	empty, err := timeline.New(nothing, timeline.Options{})
	if err != nil {
		return err
	}
	a.show(empty, false)

	var room *play.Room
	room = play.NewRoom(play.Page{
		Local: store.Local, Tab: store.Tab, Cards: a.cards,
		After:   func(d time.Duration, f func()) { time.AfterFunc(d, f) },
		GiveWay: giveWay,
		Changed: func() {
			t := empty
			if room.Game() != nil {
				t = room.Game().Timeline
			}
			if t != a.timeline {
				a.show(t, false)
				js.Global().Call("scrollTo", 0, 0)
			}
			a.panel.Refresh()
		},
		Saved:   func(text string) { a.onChange(Place{Scene: text}) },
		Thought: func(took time.Duration) { measure("bot", took) },
	})
	js.Global().Call("addEventListener", "pagehide", js.FuncOf(func(js.Value, []js.Value) any {
		if g := room.Game(); g != nil {
			g.Save()
		}
		return nil
	}))
	lobby.New(a.panel, room)
	room.Resume()
	return a.mount()
}

// giveWay waits for a message to itself, which only the browser can deliver. A short sleep would not do: if it is over
// before Go has run out of work, the browser gets no turn.
func giveWay() {
	channel, delivered := js.Global().Get("MessageChannel").New(), make(chan struct{})
	listener := js.FuncOf(func(js.Value, []js.Value) any {
		close(delivered)
		return nil
	})
	defer listener.Release()
	channel.Get("port1").Set("onmessage", listener)
	channel.Get("port2").Call("postMessage", 0)
	<-delivered
	channel.Get("port1").Call("close")
}

// measure enters something that has just ended in the browser's performance timeline.
func measure(name string, took time.Duration) {
	performance, options := js.Global().Get("performance"), js.Global().Get("Object").New()
	options.Set("end", performance.Call("now"))
	options.Set("duration", took.Seconds()*1000)
	performance.Call("measure", name, options)
}
