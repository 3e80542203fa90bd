package live

import (
	"sync"
	"syscall/js"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/asking"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

// ask makes this Ask's page, at the question of its address. A request with a scene is that question's answer as the
// reader has left it.
func (a *App) ask(r Request, w *words.Words) error {
	first := a.asker == nil
	if first {
		nothing, _ := scene.Parse("A life: 20")
		empty, err := timeline.New(nothing, timeline.Options{})
		if err != nil {
			return err
		}
		a.show(empty, false)
		a.asker = asking.New(a.panel, asking.Host{
			Show: func(t *timeline.Timeline) { a.showAnswer(t, empty) },
			Asked: func(q asking.Question, revised bool) {
				js.Global().Get("inresponseBridge").Call("asked", q.Text, q.Whose, q.Where, revised)
			},
			Lessons: lessonsWith, Go: a.search, GiveWay: giveWay, Measure: measure,
		})
	}
	var seen *timeline.Timeline
	if r.Scene != "" {
		seen, _ = r.open(w) // without it, the search runs again
	}
	question := js.Global().Get("inresponseBridge").Call("question")
	a.asker.Open(asking.Question{Text: question.Index(0).String(), Whose: question.Index(1).String(), Where: question.Index(2).String()}, seen)
	if !first {
		return nil
	}
	return a.mount()
}

func (a *App) search(run func(told func())) {
	a.untold.Add(1)
	go run(sync.OnceFunc(a.untold.Done))
}

func (a *App) showAnswer(t, empty *timeline.Timeline) {
	if t == nil {
		if a.shown = nil; a.timeline != empty {
			a.show(empty, false)
		}
		return
	}
	a.show(t, false)
	t.OnChange(func() {
		if a.timeline == t {
			a.changed()
		}
	})
	a.changed()
}

func lessonsWith(cards []string) (all []asking.Lesson) {
	for _, name := range lessonsNaming(cards) {
		text, _ := lesson(name)
		address := js.Global().Get("inresponseShare").Call("here", "?lesson="+name).String()
		all = append(all, asking.Lesson{Title: titleOf(text), Address: address})
	}
	return all
}
