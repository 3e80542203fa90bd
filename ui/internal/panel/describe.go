package panel

import (
	"slices"
	"strconv"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/objects"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// size is a creature's power and toughness. Nothing else has them (208.3).
func size(c engine.Characteristics) string {
	return widget.When(c.Types.Has(card.Creature), strconv.Itoa(c.Power)+"/"+strconv.Itoa(c.Toughness))
}

// describe says in one line what the canvas shows of an object, but for its name and text.
func (p *Panel) describe(view *engine.View, o engine.Object) string {
	w := p.w
	if o.Def == nil {
		return ""
	}
	var parts []string
	if o.Ability != nil {
		parts = w.RulesText(o)
	} else {
		parts = []string{widget.Joined(" ", w.TypeLine(o.Characteristics), size(o.Characteristics))}
		if o.Zone == engine.Battlefield && o.Keywords != 0 {
			parts = append(parts, w.Keywords(o.Keywords))
		}
		if (o.Zone == engine.Hand || o.Zone == engine.Command) && o.Def.Cost != nil {
			parts = append(parts, o.Def.Cost.String())
		}
	}
	return widget.Joined(", ", append(parts, p.states(view, o)...)...)
}

func (p *Panel) states(view *engine.View, o engine.Object) []string {
	w := p.w
	var states []string
	add := func(holds bool, id string, args ...words.Arg) {
		if holds {
			states = append(states, w.T(id, args...))
		}
	}
	var targets []engine.Mention
	for _, id := range o.Targets {
		if target := objects.Mention(view, id); target.ID != 0 {
			targets = append(targets, target)
		}
	}
	add(o.Commander, "seat.commander")
	if tax := objects.Tax(view, o); tax > 0 {
		add(true, "seat.tax", words.Mana("mana", card.Mana{Generic: tax}))
	}
	add(o.Token, "panel.state.token")
	add(o.Copy, "panel.state.copy")
	add(o.Bestowed, "panel.state.bestowed")
	add(len(o.Merged) > 1, "panel.state.merged", words.Text("names", p.w.Names(o.Merged)))
	if host := objects.Mention(view, o.AttachedTo); host.ID != 0 {
		add(true, "panel.state.attached", w.What("host", host))
	}
	add(o.Tapped, "panel.state.tapped")
	add(o.PhasedOut, "panel.state.phased-out")
	add(o.New && o.Zone == engine.Battlefield && o.Types.Has(card.Creature), "panel.state.new")
	add(o.Damage > 0, "panel.state.damage", words.Count(o.Damage))
	add(o.Counters > 0, "panel.state.counters", words.Count(o.Counters))
	states = append(states, w.Marks(o)...)
	if defender := objects.Mention(view, o.Defender); defender.Card != 0 || defender.ID != 0 && len(view.Seats) > 2 {
		add(true, "seat.attacking", w.What("defender", defender))
	} else {
		add(o.Attacking, "panel.state.attacking")
	}
	if attacker := objects.Mention(view, o.Blocking); attacker.ID != 0 {
		add(true, "panel.state.blocking", w.What("attacker", attacker))
	}
	if o.Zone == engine.Stack {
		if o.X > 0 {
			states = append(states, "X = "+strconv.Itoa(o.X))
		}
		add(len(targets) > 0, "move.targets", words.Count(len(targets)), words.Text("names", p.w.Names(targets)))
		add(len(targets) < len(o.Targets), "panel.state.target-gone")
	}
	return states
}

// piles puts objects together that are alike in every way that the reader could care about.
func (p *Panel) piles(objects []engine.Object) [][]engine.Object {
	marks := p.t.Marks()
	return p.pilesMarked(objects, marks.Lit, marks.Chosen)
}

func (p *Panel) pilesMarked(objects []engine.Object, lit, chosen []engine.ID) [][]engine.Object {
	type likeness struct {
		def         *card.Card
		description string
		lit, chosen bool
		apart       engine.ID
	}
	view := p.t.View()
	index := map[likeness]int{}
	var piles [][]engine.Object
	for _, o := range objects {
		like := likeness{o.Def, p.describe(view, o), slices.Contains(lit, o.ID), slices.Contains(chosen, o.ID), 0}
		hosts := slices.ContainsFunc(view.Battlefield, func(other engine.Object) bool { return other.AttachedTo == o.ID })
		if hosts || o.Zone == engine.Stack || o.Attacking {
			like.apart = o.ID
		}
		if _, seen := index[like]; !seen {
			index[like] = len(piles)
			piles = append(piles, nil)
		}
		piles[index[like]] = append(piles[index[like]], o)
	}
	return piles
}

func (p *Panel) pileName(pile []engine.Object) string {
	switch first := pile[0]; {
	case first.Def == nil:
		return p.w.T("panel.hidden", words.Count(len(pile)))
	case len(pile) > 1:
		return p.w.CardName(first.Def) + " ×" + strconv.Itoa(len(pile))
	default:
		return p.w.Name(first.Mention)
	}
}
