package panel

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/objects"
	"example.com/inresponse/ui/internal/play"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// gamePrompt changes a lesson's prompt into a game's.
func (p *Panel) gamePrompt(ask prompt) prompt {
	w, t, g, d := p.w, p.t, p.game(), p.t.Draft().Prompt()
	toEnd := func() {
		_, last := t.Cursor()
		t.Seek(last)
	}
	switch {
	case g.Skipping():
		return prompt{class: "box prompt", note: w.T("seat.skipping"), actions: []widget.Button{{Key: "stop-skipping", Label: w.T("seat.skip.stop"), Press: g.StopSkipping}}}
	case t.Playing() && g.CanSkipRound():
		return prompt{class: "box prompt", actions: p.whileBotsPlay()}
	case t.Playing():
		return prompt{class: "box prompt", actions: []widget.Button{{Key: "skip", Label: w.T("play.skip"), Press: toEnd}}}
	case !t.AtEnd():
		return prompt{class: "box prompt past", title: w.T("play.past"), actions: []widget.Button{
			{Key: "now", Class: "primary", Label: w.T("play.now"), Press: toEnd},
			{Key: "from-here", Label: w.T("play.from-here"), Detail: w.T("play.from-here.note"), Press: g.PlayOnFromHere},
		}}
	case p.curtained(): // the narration must not keep a sentence about a hidden card
		return prompt{class: "slot", status: w.T("play.curtain", p.awaited())}
	case d.Stage == draft.Watching && g.CanSkipRound():
		return prompt{class: "box prompt", actions: p.whileBotsPlay()}
	case d.Stage == draft.Watching:
		return prompt{class: "box prompt", note: widget.When(t.Line().Broken == nil, w.T(widget.Either(t.Players() == 2, "play.waiting", "seat.waiting")))}
	case d.Stage == draft.Over:
		ask.class, ask.title = widget.Classes(ask.class, "over"), p.outcome(g.Standing())
		ask.actions = []widget.Button{{Key: "again", Class: "primary", Label: w.T("play.new"), Press: p.play.room.Leave}}
	case d.Stage == draft.Acting:
		ask.actions, ask.choices[0].Buttons = p.passes(), unlike(ask.choices[0].Buttons)
		ask.note = widget.When(!p.showsBoard() && len(d.Playable) > 0 && !p.hasLand(), w.T("play.how.play"))
	case d.Stage == draft.Holding:
		held, _ := objects.Find(t.View(), d.Held.ID)
		ask.class = widget.Classes(ask.class, "holding")
		ask.title, ask.note = w.Name(d.Held), widget.Joined(" · ", w.RulesText(held)...)
	case d.Stage == draft.Targeting && len(d.Slots) > 1:
		ask.note, ask.choices[0].Label = ask.status, "" // it has to show while the buttons are folded away
	case d.Decision.Kind == engine.Attackers:
		all := w.T("play.attack-all")
		if d.ChoosesDefenders() {
			all = w.T(widget.Either(len(d.Chosen) == 0, "seat.attack.all", "seat.attack.rest"), w.What("defender", objects.Mention(t.View(), d.Defender)))
		} else {
			ask.note = widget.When(!p.showsBoard(), w.T("play.how.attack"))
		}
		ask.actions[0].Class = widget.When(len(d.Chosen) > 0, "primary") // not attacking is not the move to suggest
		ask.actions = append(ask.actions, p.answer("attack-all", all, d.AllOut()))
	case d.Decision.Kind == engine.KeepOrMulligan && d.Decision.Min == 0:
		ask.note = w.T("play.starts", w.Who("player", t.View().Active))
	case d.Decision.Kind == engine.Blockers:
		ask.actions[0].Class = widget.When(len(d.Blocks) > 0, "primary")
		ask.note = widget.When(!p.showsBoard(), w.T("play.how.block"))
	}
	if move, hinted := t.Hint(); hinted && (d.Stage == draft.Acting || d.Decision.Kind != engine.Priority) {
		ask.hint = p.suggestion(move)
		ask.actions = append(ask.actions, p.answer("follow-hint", w.T("play.hint.follow"), move.Answer))
	}
	return ask
}

// unlike leaves out the buttons that read like an earlier one, as those of basic lands do.
func unlike(buttons []widget.Button) []widget.Button {
	var kept []widget.Button
	for _, b := range buttons {
		if !slices.ContainsFunc(kept, func(k widget.Button) bool { return k.Label == b.Label }) {
			kept = append(kept, b)
		}
	}
	return kept
}

// hasLand tells a player who has found out how to play a card.
func (p *Panel) hasLand() bool {
	return slices.ContainsFunc(p.t.View().Battlefield, func(o engine.Object) bool {
		return o.Controller == p.t.Bottom() && o.Types.Has(card.Land)
	})
}

// suggestion puts the bot's hint in words.
func (p *Panel) suggestion(move words.Move) string {
	switch a := move.Answer.(type) {
	case engine.Pass:
		if move.Card.ID == 0 {
			return p.w.T("play.hint.pass")
		}
	case engine.Keep:
		for _, id := range a.Bottom {
			move.Objects = append(move.Objects, objects.Mention(p.t.View(), id))
		}
		return widget.Either(len(a.Bottom) == 0, p.w.T("play.hint.keep"), p.w.T("play.hint.bottom", p.w.What("cards", move.Objects...)))
	case engine.Block:
		var blocks []string
		for _, b := range a.Blocks {
			blocks = append(blocks, p.w.T("play.hint.block",
				p.w.What("blocker", objects.Mention(p.t.View(), b.Blocker)), p.w.What("attacker", objects.Mention(p.t.View(), b.Attacker))))
		}
		if blocks != nil {
			return widget.Joined(" ", blocks...)
		}
	}
	return p.w.Move(move)
}

// whileBotsPlay are the ways not to watch the opponents' turns.
func (p *Panel) whileBotsPlay() []widget.Button {
	g := p.game()
	if g.HasLeft() {
		return []widget.Button{
			{Key: "skip-round", Label: p.w.T("seat.skip.end"), Press: g.SkipRound},
			{Key: "leave-lost", Label: p.w.T("play.new"), Press: p.play.room.Leave},
		}
	}
	return []widget.Button{{Key: "skip-round", Label: p.w.T("seat.skip"), Press: g.SkipRound}}
}

// passUntil takes a goal whose Turn counts from this one.
func (p *Panel) passUntil(key, label string, goal play.Goal) widget.Button {
	goal.Turn += p.t.View().Turn
	return widget.Button{Key: key, Label: label, Press: func() { p.game().PassUntil(goal) }}
}

// passLabel says where passing leads, at the usual stops.
func (p *Panel) passLabel() string {
	switch view := p.t.View(); {
	case p.game().FullControl():
	case view.Phase == engine.DeclareAttackers:
		return p.w.T("play.pass.blocks")
	case view.Phase == engine.DeclareBlockers:
		return p.w.T("play.pass.damage")
	case view.Phase == engine.EndStep && view.Active == p.beforeMe():
		return p.w.T("play.pass.my-turn")
	}
	return p.w.T("play.pass")
}

// passes are the ways to go on without playing, the likeliest first.
func (p *Panel) passes() []widget.Button {
	w, view := p.w, p.t.View()
	mine, mainPhase := view.Active == p.t.Bottom(), view.Phase == engine.FirstMain || view.Phase == engine.SecondMain
	var buttons []widget.Button
	switch {
	case len(view.Stack) > 0:
		buttons = append(buttons, p.answer("resolve", w.T("panel.resolve"), engine.Pass{}))
		mine = false
	case !mine || !mainPhase || p.game().FullControl():
		buttons = append(buttons, p.answer("pass", p.passLabel(), engine.Pass{}))
	}
	if mine && view.Phase < engine.DeclareAttackers && p.t.CanAttack(view.Active) {
		buttons = append(buttons, p.passUntil("to-attack", w.T("panel.to-attack"), play.Goal{Phase: engine.DeclareAttackers}))
	}
	if mine {
		buttons = append(buttons, p.passUntil("end-turn", w.T("play.end-turn"), play.Goal{Turn: 1}))
	}
	if p.game().CanSkipRound() && (view.Phase != engine.EndStep || view.Active != p.beforeMe()) {
		buttons = append(buttons, p.whileBotsPlay()...)
	}
	buttons[0].Class = "primary"
	return buttons
}

func (p *Panel) beforeMe() engine.Player { return play.Before(p.t.End(), p.t.Players(), p.t.Bottom()) }
