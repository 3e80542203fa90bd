package panel

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/vugu/vugu"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/objects"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// Prompt asks the reader whatever the timeline needs to know next.
type Prompt struct {
	P   *Panel
	ask prompt
}

type prompt struct {
	class, hint, title, note string
	// how stands in for the buttons that a phone folds away.
	how string
	// status is how far the answer has got, for the narration.
	status  string
	rule    engine.Rule
	choices []widget.Group
	actions []widget.Button
	// sifts puts a search field over the choices.
	sifts bool
}

// BeforeBuild is called by Vugu.
func (c *Prompt) BeforeBuild() { c.ask = c.P.prompt() }

func (c *Prompt) stage() draft.Stage { return c.P.t.Draft().Prompt().Stage }

func (p *Panel) prompt() prompt {
	if p.game() != nil {
		return p.docked(p.gamePrompt(p.scenePrompt()))
	}
	return p.scenePrompt()
}

func (p *Panel) scenePrompt() prompt {
	w, t := p.w, p.t
	d := t.Draft().Prompt()
	var ask prompt
	switch d.Stage {
	case draft.Watching:
		return prompt{class: "slot"}
	case draft.Over:
		return prompt{class: "box prompt", title: w.Question(d.Decision)}
	case draft.Acting:
		ask = p.acting(d)
	case draft.Holding, draft.ChoosingWay:
		ask = p.ways(d)
	case draft.ChoosingModes:
		ask = p.choosingModes(d)
	case draft.ChoosingX:
		ask = prompt{
			title: w.T("panel.x", w.What("card", d.Held)), note: w.T("panel.x.max", words.Int("max", d.Preview.MaxX)),
			status: "X = " + strconv.Itoa(d.X), actions: []widget.Button{p.confirm(w.T("panel.continue"))},
		}
	case draft.Targeting:
		ask = p.targeting(d)
	case draft.Paying:
		ask = p.paying(d)
	case draft.Deciding:
		ask = p.sifted(p.deciding(d))
	}
	ask.class = widget.Classes("box prompt", widget.When(d.Stage != draft.Acting, "asking"), widget.When(d.Stage == draft.Paying, "bill"))
	move, hinted := t.Hint()
	if hinted {
		_, passes := move.Answer.(engine.Pass)
		ask.hint, ask.class = p.hint(move), widget.Classes(ask.class, widget.When(passes && d.Stage == draft.Acting && len(t.View().Stack) > 0, "resolving"))
	}
	switch {
	case d.Stage == draft.Acting:
	case d.Decision.Kind == engine.Priority:
		ask.actions = append(ask.actions, widget.Button{Key: "cancel", Label: w.T("panel.cancel"), Press: t.Draft().Cancel})
		if move.Card.ID != d.Held.ID || d.Stage == draft.Holding && !p.showsBoard() {
			ask.hint = ""
		}
	default:
		ask.title, ask.rule = w.Question(d.Decision), d.Decision.Rule
		if d.Decision.Optional && d.Decision.Kind != engine.YesOrNo {
			ask.actions = append(ask.actions, p.answer("decline", p.declining(d.Decision.Kind), engine.No{}))
		}
	}
	// No gesture on the table concedes.
	if _, concedes := move.Answer.(engine.Concede); (concedes || move.Refused) && ask.hint != "" {
		ask.actions = append(ask.actions, widget.Button{Key: "try-hint", Class: "quiet", Label: w.T("panel.hint.find-out"), Press: t.Next})
	}
	return ask
}

func (p *Panel) confirm(label string) widget.Button {
	return widget.Button{Key: "confirm", Class: "primary", Label: label, Press: p.t.Draft().Confirm}
}

func (p *Panel) answer(key, label string, a engine.Answer) widget.Button {
	return widget.Button{Key: key, Label: label, Press: func() { p.t.Draft().Answer(a) }}
}

// acting lists what each seat could play, and the ways to go on without playing.
func (p *Panel) acting(d draft.Prompt) prompt {
	w, t, view := p.w, p.t, p.t.View()
	var ask prompt
	for _, player := range objects.Around(view, t.Bottom()) {
		cards := widget.Group{Label: w.T(widget.Either(len(view.Stack) > 0, "panel.can-respond", "panel.can-play"), w.Who("player", player))}
		for _, playable := range d.Playable {
			if id := playable.Object.ID; playable.Player == player {
				cards.Buttons = append(cards.Buttons, widget.Button{
					Key: widget.Numbered("use", id), Class: "card", Label: w.Name(playable.Object), Press: func() { t.Draft().Use(id) },
				})
			}
		}
		ask.choices = append(ask.choices, cards)
	}
	if len(view.Stack) > 0 {
		ask.actions = []widget.Button{{Key: "resolve", Class: "primary", Label: w.T("panel.resolve"), Press: t.Proceed}}
		return ask
	}
	goTo := func(key, label string, phase engine.Phase) widget.Button {
		return widget.Button{Key: key, Class: "quiet", Label: label, Press: func() { t.GoTo(phase) }}
	}
	ask.actions = []widget.Button{{Key: "proceed", Class: "quiet", Label: w.T("panel.proceed"), Press: t.Proceed}}
	if view.Phase < engine.DeclareAttackers && t.CanAttack(view.Active) {
		ask.actions = append(ask.actions, goTo("to-attack", w.T("panel.to-attack"), engine.DeclareAttackers))
	}
	if view.Phase == engine.DeclareAttackers && slices.ContainsFunc(view.Battlefield, func(o engine.Object) bool { return o.Attacking }) {
		ask.actions[0] = widget.Button{Key: "proceed", Class: "card", Label: w.T("panel.to-blocks"), Press: t.Proceed}
	}
	label := widget.Either(view.Phase < engine.FirstMain, w.T("panel.to-main"), w.T("panel.to-next-turn"))
	ask.actions = append(ask.actions, goTo("to-main", label, engine.FirstMain))
	return ask
}

// ways lists the ways to use the held card. A closed one stays a button, which says why it is closed.
func (p *Panel) ways(d draft.Prompt) prompt {
	w, t := p.w, p.t
	var ways widget.Group
	for i, way := range d.Ways {
		b := widget.Button{Key: widget.Numbered("way", i), Class: "card wide", Label: w.Offer(way.Offer), Press: func() { t.Draft().ChooseWay(i) }}
		if _, casts := way.Answer.(engine.Cast); casts {
			b.Label = widget.Joined(" ", b.Label, p.wayText(way))
		} else {
			b.Detail = p.wayText(way)
		}
		if way.Player != d.Ways[0].Player {
			b.Label = w.T("move.labelled", words.Text("label", w.Player(way.Player)), words.Text("text", b.Label))
		}
		if way.Refusal != nil {
			b.Class, b.Detail = "closed wide", widget.Joined(" · ", b.Detail, w.T("panel.way.closed"))
		}
		ways.Buttons = append(ways.Buttons, b)
	}
	return prompt{
		title:   w.T("panel.way", w.What("card", d.Held), w.Who("player", d.Ways[0].Player)),
		note:    widget.When(d.Stage == draft.Holding && !p.showsBoard() && len(t.Marks().Lit) > 0, w.T("panel.way.note")),
		choices: []widget.Group{ways},
		actions: []widget.Button{{Key: "inspect", Label: w.T("panel.inspect"), Press: func() { t.Inspect(d.Held.ID) }}},
	}
}

// wayText tells ways apart: an ability by its text, and a spell by its total cost.
func (p *Panel) wayText(way draft.Way) string {
	if a, activates := way.Answer.(engine.Activate); activates {
		source, _ := objects.Find(p.t.View(), a.Source)
		return p.w.Cards().Ability(source.Def, source.Activated()[a.Ability])
	}
	bill := way.Bill()
	if bill == nil {
		return ""
	}
	total := bill.Total
	total.X = bill.Lines[0].Cost.Mana.X
	parts := []string{total.String()}
	for _, line := range bill.Lines {
		if line.Cost.Mana = (card.Mana{}); line.Cost != (card.Cost{}) {
			parts = append(parts, p.w.Cards().Cost(line.Cost))
		}
	}
	return widget.Joined(", ", parts...)
}

func (p *Panel) targeting(d draft.Prompt) prompt {
	w := p.w
	slot := d.Slots[d.Slot]
	targets := widget.Group{Label: w.Wanted(slot.Wanted)}
	if slot.For.ID != 0 {
		targets.Label = w.T("panel.target.instead", w.What("target", slot.For))
	}
	if len(d.Slots) > 1 {
		targets.Label = w.T("panel.target.count", words.Int("at", d.Slot+1), words.Int("of", len(d.Slots)), words.Text("wanted", targets.Label))
	}
	for _, m := range slot.Candidates {
		b := p.candidate(m)
		if slot.AnyNumber() {
			b.Pressed = strconv.FormatBool(p.t.Draft().Targeted(m.ID))
		}
		targets.Buttons = append(targets.Buttons, b)
	}
	ask := prompt{title: w.T("panel.target", w.What("card", d.Held)), status: targets.Label, choices: []widget.Group{targets}}
	if slot.AnyNumber() {
		ask.actions = []widget.Button{p.confirm(w.T("panel.done"))}
	}
	return ask
}

// candidate is a button that does what a tap on the object does.
func (p *Panel) candidate(m engine.Mention) widget.Button {
	b := widget.Button{Key: widget.Numbered("pick", m.ID), Class: "lit", Label: p.w.Name(m), Press: func() { p.t.Draft().Tap(m.ID) }}
	switch {
	case m.Ability != nil:
		b.Detail = widget.Joined(" ", p.w.RulesText(engine.Object{Mention: m})...)
	case m.Zone == engine.Battlefield && m.Controller != p.t.Bottom():
		b.Detail = p.w.Player(m.Controller)
	}
	return b
}

func (c *Prompt) xButton(key, label, name string, by int) widget.Button {
	t := c.P.t
	x := t.Draft().Prompt().X + by
	return widget.Button{Key: key, Label: label, Name: name, Disabled: x < 0, Press: func() { t.Draft().SetX(x) }}
}

func (c *Prompt) typeX(event vugu.DOMEvent) {
	if x, err := strconv.Atoi(cmp.Or(event.PropString("target", "value"), "0")); err == nil {
		c.P.t.Draft().SetX(x)
	}
}
