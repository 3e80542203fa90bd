package panel

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/vugu/vugu"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/timeline"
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
	choices []group
	actions []button
}

// BeforeBuild is called by Vugu.
func (c *Prompt) BeforeBuild() { c.ask = c.P.prompt() }

func (c *Prompt) stage() timeline.Stage { return c.P.t.Prompt().Stage }

func (p *Panel) prompt() prompt {
	if p.game() != nil {
		return p.docked(p.gamePrompt(p.scenePrompt()))
	}
	return p.scenePrompt()
}

func (p *Panel) scenePrompt() prompt {
	w, t := p.w, p.t
	d := t.Prompt()
	var ask prompt
	switch d.Stage {
	case timeline.Watching:
		return prompt{class: "slot"}
	case timeline.Over:
		return prompt{class: "box prompt", title: w.Question(d.Decision)}
	case timeline.Acting:
		ask = p.acting(d)
	case timeline.Holding, timeline.ChoosingWay:
		ask = p.ways(d)
	case timeline.ChoosingX:
		ask = prompt{
			title: w.T("panel.x", w.What("card", d.Held)), note: w.T("panel.x.max", words.Int("max", d.Preview.MaxX)),
			status: "X = " + strconv.Itoa(d.X), actions: []button{p.confirm(w.T("panel.continue"))},
		}
	case timeline.Targeting:
		ask = p.targeting(d)
	case timeline.Paying:
		ask = p.paying(d)
	case timeline.Deciding:
		ask = p.deciding(d)
	}
	ask.class = classes("box prompt", when(d.Stage != timeline.Acting, "asking"), when(d.Stage == timeline.Paying, "bill"))
	move, hinted := t.Hint()
	if hinted {
		ask.hint = p.hint(move)
	}
	switch {
	case d.Stage == timeline.Acting:
	case d.Decision.Kind == engine.Priority:
		ask.actions = append(ask.actions, button{key: "cancel", label: w.T("panel.cancel"), press: t.Cancel})
		if move.Card.ID != d.Held.ID || d.Stage == timeline.Holding && !p.showsBoard() {
			ask.hint = ""
		}
	default:
		ask.title, ask.rule = w.Question(d.Decision), d.Decision.Rule
		if d.Decision.Optional && d.Decision.Kind != engine.YesOrNo {
			ask.actions = append(ask.actions, p.answer("decline", p.declining(d.Decision.Kind), engine.No{}))
		}
	}
	if move.Refused && ask.hint != "" {
		ask.actions = append(ask.actions, button{key: "try-hint", class: "quiet", label: w.T("panel.hint.find-out"), press: t.Next})
	}
	return ask
}

func (p *Panel) confirm(label string) button {
	return button{key: "confirm", class: "primary", label: label, press: p.t.Confirm}
}

func (p *Panel) answer(key, label string, a engine.Answer) button {
	return button{key: key, label: label, press: func() { p.t.Answer(a) }}
}

// acting lists what each seat could play, and the ways to go on without playing.
func (p *Panel) acting(d timeline.Prompt) prompt {
	w, t, view := p.w, p.t, p.t.View()
	var ask prompt
	for _, player := range []engine.Player{t.Bottom(), t.Bottom().Opponent()} {
		cards := group{label: w.T(either(len(view.Stack) > 0, "panel.can-respond", "panel.can-play"), w.Who("player", player))}
		for _, playable := range d.Playable {
			if id := playable.Object.ID; playable.Player == player {
				cards.buttons = append(cards.buttons, button{
					key: numbered("use", id), class: "card", label: w.Name(playable.Object), press: func() { t.Use(id) },
				})
			}
		}
		ask.choices = append(ask.choices, cards)
	}
	if len(view.Stack) > 0 {
		ask.actions = []button{{key: "resolve", class: "primary", label: w.T("panel.resolve"), press: t.Proceed}}
		return ask
	}
	goTo := func(key, label string, phase engine.Phase) button {
		return button{key: key, class: "quiet", label: label, press: func() { t.GoTo(phase) }}
	}
	ask.actions = []button{{key: "proceed", class: "quiet", label: w.T("panel.proceed"), press: t.Proceed}}
	if view.Phase < engine.DeclareAttackers && slices.ContainsFunc(view.Battlefield, func(o engine.Object) bool {
		return o.Controller == view.Active && o.Types.Has(card.Creature)
	}) {
		ask.actions = append(ask.actions, goTo("to-attack", w.T("panel.to-attack"), engine.DeclareAttackers))
	}
	if view.Phase == engine.DeclareAttackers && slices.ContainsFunc(view.Battlefield, func(o engine.Object) bool { return o.Attacking }) {
		ask.actions[0] = button{key: "proceed", class: "card", label: w.T("panel.to-blocks"), press: t.Proceed}
	}
	label := either(view.Phase < engine.FirstMain, w.T("panel.to-main"), w.T("panel.to-next-turn"))
	ask.actions = append(ask.actions, goTo("to-main", label, engine.FirstMain))
	return ask
}

// ways lists the ways to use the held card. A closed one stays a button, which says why it is closed.
func (p *Panel) ways(d timeline.Prompt) prompt {
	w, t := p.w, p.t
	var ways group
	for i, way := range d.Ways {
		b := button{key: numbered("way", i), class: "card wide", label: w.Offer(way.Offer), press: func() { t.ChooseWay(i) }}
		if _, casts := way.Answer.(engine.Cast); casts {
			b.label = joined(" ", b.label, p.wayText(way))
		} else {
			b.detail = p.wayText(way)
		}
		if way.Player != d.Ways[0].Player {
			b.label = w.T("move.labelled", words.Text("label", w.Player(way.Player)), words.Text("text", b.label))
		}
		if way.Refusal != nil {
			b.class, b.detail = "closed wide", joined(" · ", b.detail, w.T("panel.way.closed"))
		}
		ways.buttons = append(ways.buttons, b)
	}
	return prompt{
		title:   w.T("panel.way", w.What("card", d.Held), w.Who("player", d.Ways[0].Player)),
		note:    when(d.Stage == timeline.Holding && !p.showsBoard() && len(t.Marks().Lit) > 0, w.T("panel.way.note")),
		choices: []group{ways},
		actions: []button{{key: "inspect", label: w.T("panel.inspect"), press: func() { t.Inspect(d.Held.ID) }}},
	}
}

// wayText tells ways apart: an ability by its text, and a spell by its total cost.
func (p *Panel) wayText(way timeline.Way) string {
	if a, activates := way.Answer.(engine.Activate); activates {
		source, _ := timeline.Find(p.t.View(), a.Source)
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
	return joined(", ", parts...)
}

func (p *Panel) targeting(d timeline.Prompt) prompt {
	w := p.w
	slot := d.Slots[d.Slot]
	targets := group{label: w.Wanted(slot.Wanted)}
	if slot.For.ID != 0 {
		targets.label = w.T("panel.target.instead", w.What("target", slot.For))
	}
	if len(d.Slots) > 1 {
		targets.label = w.T("panel.target.count", words.Int("at", d.Slot+1), words.Int("of", len(d.Slots)), words.Text("wanted", targets.label))
	}
	for _, m := range slot.Candidates {
		b := p.candidate(m)
		if slot.AnyNumber() {
			b.pressed = strconv.FormatBool(p.t.Targeted(m.ID))
		}
		targets.buttons = append(targets.buttons, b)
	}
	ask := prompt{title: w.T("panel.target", w.What("card", d.Held)), status: targets.label, choices: []group{targets}}
	if slot.AnyNumber() {
		ask.actions = []button{p.confirm(w.T("panel.done"))}
	}
	return ask
}

// candidate is a button that does what a tap on the object does.
func (p *Panel) candidate(m engine.Mention) button {
	b := button{key: numbered("pick", m.ID), class: "lit", label: p.w.Name(m), press: func() { p.t.Tap(m.ID) }}
	switch {
	case m.Ability != nil:
		b.detail = joined(" ", p.w.RulesText(engine.Object{Mention: m})...)
	case m.Zone == engine.Battlefield && m.Controller != p.t.Bottom():
		b.detail = p.w.Player(m.Controller)
	}
	return b
}

func (c *Prompt) xButton(key, label, name string, by int) button {
	t := c.P.t
	x := t.Prompt().X + by
	return button{key: key, label: label, name: name, disabled: x < 0, press: func() { t.SetX(x) }}
}

func (c *Prompt) typeX(event vugu.DOMEvent) {
	if x, err := strconv.Atoi(cmp.Or(event.PropString("target", "value"), "0")); err == nil {
		c.P.t.SetX(x)
	}
}
