package edit

import (
	"strconv"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/editor"
	"example.com/inresponse/ui/internal/widget"
)

// Players sets how many play, whether it is Commander, and who starts as the monarch.
type Players struct{ P *Page }

func (c *Desk) playersButton() widget.Button {
	p := c.P
	return widget.Button{Key: "players", Class: "quiet", Label: p.words().T("seat.players"), Press: func() {
		p.Read()
		p.held = editor.Held{}
		p.shell.OpenSheet("seat.players", &Players{p})
	}}
}

func (c *Players) groups() []widget.Group {
	p, w := c.P, c.P.words()
	start := p.Table().Games()[0].Now().Table(0)
	option := func(key, label string, on bool, header, value string) widget.Button {
		return widget.Option(key, label, on, func() {
			p.SetHeader(header, value)
			p.shell.OpenSheet("seat.players", c) // a new table closes it
		})
	}
	groups := []widget.Group{
		{Label: w.T("seat.players.count")},
		{Label: w.T("play.game"), Buttons: []widget.Button{
			option("ordinary", w.T("seat.ordinary"), !start.Commander, "game", ""), option("commander", w.T("seat.format"), start.Commander, "game", "commander"),
		}},
		{Label: w.T("seat.monarch.who"), Buttons: []widget.Button{option("no-monarch", w.T("seat.monarch.nobody"), start.Monarch == 0, "monarch", "")}},
	}
	for n := 2; n <= 4; n++ {
		count := strconv.Itoa(n)
		groups[0].Buttons = append(groups[0].Buttons, option(widget.Numbered("players", n), count, len(start.Seats) == n, "players", widget.When(n > 2, count)))
	}
	for player := range engine.Player(len(start.Seats)) {
		groups[2].Buttons = append(groups[2].Buttons, option(widget.Numbered("monarch", player), p.seatName(player), start.Monarch == player.ID(), "monarch", player.String()))
	}
	return groups[:2]
}

// seatName has the letter by which the scene's text calls a player.
func (p *Page) seatName(player engine.Player) string {
	lettered := p.Table().Players() > 2 && player != p.Table().Bottom()
	return p.words().Player(player) + widget.When(!lettered, " ("+player.String()+")")
}
