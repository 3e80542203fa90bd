package panel

import (
	"strconv"

	"github.com/vugu/vugu"

	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// Controls is the bar that moves the cursor.
type Controls struct{ P *Panel }

func (c *Controls) at() int { at, _ := c.P.t.Cursor(); return at }
func (c *Controls) of() int { _, of := c.P.t.Cursor(); return of }

func (c *Controls) buttons() []widget.Button {
	w, t := c.P.w, c.P.t
	play := widget.Button{Key: "play", Class: "icon bare", Name: w.T("panel.play"), Disabled: c.of() == 0, Press: t.Play}
	if t.Playing() {
		play.Class, play.Name, play.Press = "icon bare playing", w.T("panel.pause"), t.Pause
	}
	return []widget.Button{
		{Key: "restart", Class: "icon bare", Name: w.T("panel.restart"), Press: t.Restart},
		{Key: "back", Class: "icon", Label: w.T("panel.back"), Disabled: c.at() == 0, Press: t.Back},
		{Key: "next", Class: "primary icon-after", Label: w.T("panel.next"), Disabled: c.at() == c.of(), Press: t.Next},
		play,
	}
}

func (c *Controls) depth() widget.Button {
	every := c.P.t.Depth() == timeline.EveryStep
	b := widget.Option("depth", c.P.w.T("panel.depth.every"), every, func() { c.P.tellEveryStep(!every) })
	b.Class = "roomy"
	return b
}

func (c *Controls) place() string {
	if c.at() == 0 {
		return c.P.w.T("panel.start")
	}
	return c.P.w.T("panel.place", words.Int("at", c.at()), words.Int("of", c.of()))
}

func (c *Controls) seek(event vugu.DOMEvent) {
	if i, err := strconv.Atoi(event.PropString("target", "value")); err == nil {
		c.P.t.Seek(i)
	}
}
