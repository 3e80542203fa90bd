package panel

import (
	"strconv"
	"strings"

	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// Head is the title bar.
type Head struct{ P *Panel }

func (p *Panel) turn() string {
	view := p.t.View()
	return p.w.Turn(view.Active, view.Phase)
}

func (p *Panel) headButtons() []widget.Button {
	toggleMenu := func() {
		if p.openSheet() == menuSheet {
			p.CloseSheet()
		} else {
			p.open(menuSheet)
		}
	}
	buttons := p.gameButtons()
	for _, b := range p.pageButtons("head") {
		b.Class = widget.Classes(b.Class, "roomy")
		buttons = append(buttons, b)
	}
	if !p.noCanvas {
		board := p.boardButton("board")
		board.Class = "roomy"
		buttons = append(buttons, board)
	}
	code := strings.ToUpper(p.Language())
	return append(buttons, widget.Button{
		Key: "menu", Class: "icon", Label: code, Name: p.w.T("panel.menu.open", words.Text("code", code)),
		Expanded: strconv.FormatBool(p.openSheet() == menuSheet), Press: toggleMenu,
	})
}
