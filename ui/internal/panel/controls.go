package panel

import (
	"strconv"

	"github.com/vugu/vugu"

	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

// Controls is the bar that moves the cursor.
type Controls struct{ P *Panel }

func (c *Controls) at() int { at, _ := c.P.t.Cursor(); return at }
func (c *Controls) of() int { _, of := c.P.t.Cursor(); return of }

func (c *Controls) buttons() []button {
	w, t := c.P.w, c.P.t
	play := button{key: "play", class: "icon bare", name: w.T("panel.play"), disabled: c.of() == 0, press: t.Play}
	if t.Playing() {
		play.class, play.name, play.press = "icon bare playing", w.T("panel.pause"), t.Pause
	}
	return []button{
		{key: "restart", class: "icon bare", name: w.T("panel.restart"), press: t.Restart},
		{key: "back", class: "icon", label: w.T("panel.back"), disabled: c.at() == 0, press: t.Back},
		{key: "next", class: "primary icon-after", label: w.T("panel.next"), disabled: c.at() == c.of(), press: t.Next},
		play,
	}
}

func (c *Controls) depth() button {
	every := c.P.t.Depth() == timeline.EveryStep
	b := option("depth", c.P.w.T("panel.depth.every"), every, func() { c.P.tellEveryStep(!every) })
	b.class = "roomy"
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
