package panel

import (
	"slices"

	"example.com/inresponse/ui/internal/timeline"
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
	p.t.SetAlwaysBill(settings.On(billSetting))
	p.textOnly = settings.On(boardSetting)
}

// menu lists the reader's settings.
func (p *Panel) menu() []group {
	w, t := p.w, p.t
	theme := func(key, label string, light bool) button {
		return option(key, label, p.light == light, func() {
			p.light = light
			p.settingsChanged()
		})
	}
	var pace []button
	for _, n := range paces {
		pace = append(pace, option(numbered("pace", n.pace), w.T("panel.pace."+n.name), t.Pace() == n.pace, func() {
			p.options.Settings.Set(paceSetting, n.name)
			t.SetPace(n.pace)
		}))
	}
	table := []button{option("always-bill", w.T("panel.always-bill"), t.AlwaysBill(), func() {
		t.SetAlwaysBill(!t.AlwaysBill())
		p.options.Settings.Switch(billSetting, t.AlwaysBill())
	})}
	if !p.noCanvas {
		table = append(table, p.boardButton("menu-board"))
	}
	every := t.Depth() == timeline.EveryStep
	return []group{
		{"", p.pageButtons("page")},
		{w.T("panel.language"), p.languageButtons()},
		{w.T("panel.depth"), []button{
			option("depth-story", w.T("panel.depth.story"), !every, func() { p.tellEveryStep(false) }),
			option("depth-every", w.T("panel.depth.every"), every, func() { p.tellEveryStep(true) }),
		}},
		{w.T("panel.pace"), pace},
		{w.T("panel.theme"), []button{theme("light", w.T("panel.theme.light"), true), theme("dark", w.T("panel.theme.dark"), false)}},
		{w.T("panel.table"), table},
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

func (p *Panel) boardButton(key string) button {
	return option(key, p.w.T("panel.board"), p.textOnly, func() {
		p.textOnly = !p.textOnly
		p.options.Settings.Switch(boardSetting, p.textOnly)
	})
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
