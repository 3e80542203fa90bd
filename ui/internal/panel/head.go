package panel

import (
	"strconv"
	"strings"

	"example.com/inresponse/ui/internal/words"
)

// Head is the title bar.
type Head struct{ P *Panel }

func (p *Panel) turn() string {
	view := p.t.View()
	return p.w.Turn(view.Active, view.Phase)
}

func (p *Panel) headButtons() []button {
	toggleMenu := func() {
		if p.openSheet() == menuSheet {
			p.closeSheet()
		} else {
			p.open(menuSheet)
		}
	}
	buttons := p.gameButtons()
	for _, b := range p.pageButtons("head") {
		b.class = classes(b.class, "roomy")
		buttons = append(buttons, b)
	}
	if !p.noCanvas {
		board := p.boardButton("board")
		board.class = "roomy"
		buttons = append(buttons, board)
	}
	code := strings.ToUpper(p.Language())
	return append(buttons, button{
		key: "menu", class: "icon", label: code, name: p.w.T("panel.menu.open", words.Text("code", code)),
		expanded: strconv.FormatBool(p.openSheet() == menuSheet), press: toggleMenu,
	})
}
