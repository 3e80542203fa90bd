package panel

import (
	"strconv"

	"github.com/vugu/vugu/js"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/art"
	"example.com/inresponse/ui/internal/layout"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

const inBrowser = true

// chatLength is what a chat message may hold. Past it, the link leaves out other branches, captions and expectations.
const chatLength = 2000

// place is the link that is passed on.
func (s *sharing) place() scene.Link {
	link := s.link
	if s.fromStart && s.table != nil {
		start := s.table.Start()
		link.Step, link.At = start.Step, start.At
	}
	return link
}

// text is the scene in the form that has been chosen.
func (c *Share) text() string {
	s, place, language := &c.P.share, c.P.share.place(), c.P.Language()
	if s.form == "scene" {
		return place.Text
	}
	fragment, summary := place.Fragment(), c.summary()
	link := helper().Call("link", fragment, language).String()
	switch s.form {
	case "chat":
		if len(summary.Chat(link)) > chatLength && s.table != nil {
			link = helper().Call("link", s.table.Alone(place).Fragment(), language).String()
		}
		return summary.Chat(link)
	case "script":
		return helper().Call("script", place.Text, language, widget.When(place.Branch > 0, strconv.Itoa(place.Branch)), place.Step, place.At).String()
	case "frame":
		return helper().Call("frame", fragment, language, summary.Title).String()
	case "html":
		var steps []any // what package js takes for an array
		for _, told := range summary.Story {
			steps = append(steps, told.Text)
		}
		return helper().Call("html", map[string]any{
			"title": summary.Title, "question": summary.Question, "steps": steps, "answer": summary.Answer, "link": link,
		}).String()
	}
	return link
}

// sitePage returns the address of a page of the site around the table, or "" if there is none.
func (p *Panel) sitePage(path string) string {
	return helper().Call("site", path, p.Language()).String()
}

func (c *Share) savePage() {
	p := c.P
	failed := js.FuncOf(func(js.Value, []js.Value) any {
		p.share.news = p.w.T("edit.download.failed")
		p.Refresh()
		return nil
	})
	page := helper().Call("page", p.share.place().Fragment(), p.Language())
	helper().Call("save", page, c.summary().FileName()+".html").Call("catch", failed)
}

// picture returns the table at the cursor as the data URL of a PNG.
func picture(t *timeline.Timeline, w *words.Words, light bool) string {
	step, _ := t.Step()
	board := layout.Arrange(t.View(), layout.Options{Words: w, Width: 720, Light: light, Step: step, Bottom: t.Bottom()})
	return art.NewCanvas().PNG(board.Picture(), board.Width, board.Height, 2)
}
