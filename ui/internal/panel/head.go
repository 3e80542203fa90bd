package panel

import (
	"strconv"
	"strings"

	"example.com/inresponse/ui/internal/timeline"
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

func (p *Panel) boardButton(key string) button {
	return option(key, p.w.T("panel.board"), p.textOnly, func() { p.textOnly = !p.textOnly })
}

// menu lists the reader's settings.
func (p *Panel) menu() []group {
	w, t := p.w, p.t
	var paces []button
	theme := func(key, label string, light bool) button {
		return option(key, label, p.light == light, func() {
			p.light = light
			p.settingsChanged()
		})
	}
	for _, pace := range []struct {
		pace  timeline.Pace
		label string
	}{
		{timeline.Manual, w.T("panel.pace.manual")}, {timeline.Slow, w.T("panel.pace.slow")},
		{timeline.Normal, w.T("panel.pace.normal")}, {timeline.Fast, w.T("panel.pace.fast")},
	} {
		paces = append(paces, option(numbered("pace", pace.pace), pace.label, t.Pace() == pace.pace, func() {
			t.SetPace(pace.pace)
		}))
	}
	table := []button{option("always-bill", w.T("panel.always-bill"), t.AlwaysBill(), func() {
		t.SetAlwaysBill(!t.AlwaysBill())
	})}
	if !p.noCanvas {
		table = append(table, p.boardButton("menu-board"))
	}
	return []group{
		{"", p.pageButtons("page")},
		{w.T("panel.language"), p.languageButtons()},
		{w.T("panel.depth"), []button{
			p.depthOption("depth-story", w.T("panel.depth.story"), timeline.Story),
			p.depthOption("depth-every", w.T("panel.depth.every"), timeline.EveryStep),
		}},
		{w.T("panel.pace"), paces},
		{w.T("panel.theme"), []button{theme("light", w.T("panel.theme.light"), true), theme("dark", w.T("panel.theme.dark"), false)}},
		{w.T("panel.table"), table},
	}
}

func (p *Panel) depthOption(key, label string, depth timeline.Depth) button {
	return option(key, label, p.t.Depth() == depth, func() { p.t.SetDepth(depth) })
}

func (p *Panel) languageButtons() []button {
	var languages []button
	for _, language := range words.Langs() {
		languages = append(languages, option("lang-"+string(language), language.Name(), language == p.language, func() {
			p.language = language
			p.settingsChanged()
		}))
	}
	return languages
}
