package panel

import (
	"slices"

	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// The names under which the reader's settings are stored. The page keeps the language and the theme, which it needs
// before the table has started.
const (
	paceSetting  = "pace"
	depthSetting = "every-step"
	billSetting  = "always-bill"
	boardSetting = "text-board"
)

type namedPace struct {
	name string
	pace timeline.Pace
}

var paces = []namedPace{{"manual", timeline.Manual}, {"slow", timeline.Slow}, {"normal", timeline.Normal}, {"fast", timeline.Fast}}

// applySettings sets up a new timeline as the reader likes it.
func (p *Panel) applySettings() {
	settings := p.options.Settings
	if i := slices.IndexFunc(paces, func(n namedPace) bool { return n.name == settings.Get(paceSetting) }); i >= 0 {
		p.t.SetPace(paces[i].pace)
	}
	if settings.On(depthSetting) && !p.t.Visited() {
		p.t.SetDepth(timeline.EveryStep)
	}
	p.t.Draft().SetAlwaysBill(settings.On(billSetting))
	p.textOnly = settings.On(boardSetting)
}

// menu lists the reader's settings.
func (p *Panel) menu() []widget.Group {
	w, t := p.w, p.t
	theme := func(key, label string, light bool) widget.Button {
		return widget.Option(key, label, p.light == light, func() {
			p.light = light
			p.settingsChanged()
		})
	}
	var pace []widget.Button
	for _, n := range paces {
		pace = append(pace, widget.Option(widget.Numbered("pace", n.pace), w.T("panel.pace."+n.name), t.Pace() == n.pace, func() {
			p.options.Settings.Set(paceSetting, n.name)
			t.SetPace(n.pace)
		}))
	}
	table := []widget.Button{widget.Option("always-bill", w.T("panel.always-bill"), t.Draft().AlwaysBill(), func() {
		t.Draft().SetAlwaysBill(!t.Draft().AlwaysBill())
		p.options.Settings.Switch(billSetting, t.Draft().AlwaysBill())
	})}
	if !p.noCanvas {
		table = append(table, p.boardButton("menu-board"))
	}
	every := t.Depth() == timeline.EveryStep
	return []widget.Group{
		{Label: "", Buttons: p.pageButtons("page")},
		{Label: w.T("panel.language"), Buttons: p.LanguageButtons()},
		{Label: w.T("panel.depth"), Buttons: []widget.Button{
			widget.Option("depth-story", w.T("panel.depth.story"), !every, func() { p.tellEveryStep(false) }),
			widget.Option("depth-every", w.T("panel.depth.every"), every, func() { p.tellEveryStep(true) }),
		}},
		{Label: w.T("panel.pace"), Buttons: pace},
		{Label: w.T("panel.theme"), Buttons: []widget.Button{theme("light", w.T("panel.theme.light"), true), theme("dark", w.T("panel.theme.dark"), false)}},
		{Label: w.T("panel.table"), Buttons: table},
		p.Cards().Settings(w, "menu"),
	}
}

func (p *Panel) tellEveryStep(every bool) {
	p.options.Settings.Switch(depthSetting, every)
	if every {
		p.t.SetDepth(timeline.EveryStep)
	} else {
		p.t.SetDepth(timeline.Story)
	}
}

func (p *Panel) boardButton(key string) widget.Button {
	return widget.Option(key, p.w.T("panel.board"), p.textOnly, func() {
		p.textOnly = !p.textOnly
		p.options.Settings.Switch(boardSetting, p.textOnly)
	})
}

// LanguageButtons change the reader's language.
func (p *Panel) LanguageButtons() []widget.Button {
	var languages []widget.Button
	for _, language := range words.Langs() {
		languages = append(languages, widget.Option("lang-"+string(language), language.Name(), language == p.language, func() {
			p.language = language
			p.settingsChanged()
		}))
	}
	return languages
}
