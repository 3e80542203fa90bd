// Package panel is everything on the live page but the canvas: header, controls, log, prompts, bill, inspector and
// the text board. Its Vugu components only read the timeline and send it the same intents as the canvas, so the whole
// product works without one. The editor and the start screen of whole games are packages of their own, which plug in.
//
// Each .vugu file is markup for the plain values that the Go file of the same name works out.
package panel

//go:generate go tool vugugen -s -skip-go-mod -skip-main

import (
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/lookup"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// Options are what the page adds to the panel.
type Options struct {
	// Examples are other scenes, a click away.
	Examples []Example
	// Settings keep what the reader has chosen in the menu. Without them, that lasts as long as the panel.
	Settings *store.Memo
	// Cards finds those outside the pool. It may be nil.
	Cards *lookup.Cards
}

// Example is another scene. Open passes its timeline to Show.
type Example struct {
	Title func(language string) string
	Open  func()
}

// Panel is the root component.
type Panel struct {
	t       *timeline.Timeline
	options Options
	// play is nil but on the page for whole games.
	play *playPage
	// edit is nil but in the editor.
	edit Editor
	// asker is nil but on Ask's page.
	asker Asker
	// w is renewed before each build, since names depend on the cards in play.
	w *words.Words

	language           words.Lang
	light              bool
	noCanvas, textOnly bool
	listeners          []func()

	sheet    sheet
	opened   situation
	guest    guest
	why      reason
	share    sharing
	sieve    sieve
	compared [2]*timeline.Line
	// window is how many entries the log shows, and wholeLog whether a phone shows more than the current one.
	window   int
	wholeLog bool
	// said is what has been narrated and still holds.
	said []string

	dirty chan struct{}
}

// New returns a panel for a timeline, in English until Mount reads the page's language.
func New(t *timeline.Timeline, o Options) *Panel {
	if o.Settings == nil {
		o.Settings = store.NewMemo(&store.Memory{}, "setting")
	}
	if o.Cards == nil {
		o.Cards = lookup.None()
	}
	p := &Panel{options: o, language: words.English, dirty: make(chan struct{}, 1)}
	o.Cards.OnChange(func(bool) { p.Refresh() })
	p.Show(t)
	return p
}

// Show changes to another timeline, and stops the last one.
func (p *Panel) Show(t *timeline.Timeline) {
	if p.t != nil {
		p.t.Hold(true)
	}
	p.t, p.sheet, p.window = t, noSheet, logWindow
	p.applySettings()
	t.OnChange(p.Refresh)
	p.Refresh()
}

// Refresh has the panel drawn again soon.
func (p *Panel) Refresh() {
	select {
	case p.dirty <- struct{}{}:
	default:
	}
}

// Language returns the reader's language: "en", "de" or "fr".
func (p *Panel) Language() string { return string(p.language) }

// OnChange has f called when the reader has changed the language or the theme.
func (p *Panel) OnChange(f func()) { p.listeners = append(p.listeners, f) }

func (p *Panel) settingsChanged() {
	p.publish()
	for _, f := range p.listeners {
		f()
	}
}

// BeforeBuild is called by Vugu.
func (p *Panel) BeforeBuild() {
	p.closeOutdated()
	p.holdForSheet()
	p.w = words.New(p.language).Players(p.t.Players()).Seat(p.t.Bottom()).Among(p.t.Cards())
}

func (p *Panel) title() string {
	if p.play != nil {
		return p.playTitle()
	}
	if title := p.t.Line().Title.In(p.Language()); title != "" {
		return title
	}
	if p.asker != nil {
		return p.w.T("asking.title")
	}
	return p.w.T(widget.Either(p.edit == nil, "panel.untitled", "edit.untitled"))
}

func (p *Panel) showsBoard() bool { return p.noCanvas || p.textOnly }

// drafting reports whether the prompt needs the log's room.
func (p *Panel) drafting() bool { return p.t.Draft().Prompt().Stage == draft.Paying }

func (p *Panel) sideClass() string {
	return widget.Classes("side", widget.When(p.drafting(), "drafting"), widget.When(p.game() != nil, "game"))
}
