package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
)

// due is what one check of state-based actions finds.
type due struct {
	events     []Event
	graveyard  []thing
	unattached []ID
	ceasing    []thing
	losers     []Player
	// legends are groups of which a player has yet to choose the one to keep.
	legends [][]thing
}

// dueActions is 704.5, as far as the cards here can bring it about. It changes nothing.
func (s *state) dueActions() due {
	var d due
	for _, p := range s.apnap() {
		switch seat := &s.seats[p]; {
		case seat.life <= 0:
			d.events = append(d.events, Event{Kind: LostByLife, Rule: "704.5a", Player: p, Amount: seat.life})
		case seat.drewNothing:
			d.events = append(d.events, Event{Kind: LostByDrawing, Rule: "704.5b", Player: p})
		default:
			continue
		}
		d.losers = append(d.losers, p)
	}
	if s.strays {
		s.dueStrays(&d)
	}
	var legends []thing
	for t := range s.permanents() {
		if t.isCreature() {
			s.dueCreature(&d, t)
		}
		if t.host != 0 || t.Types.Has(card.Enchantment) && t.HasSubtype(card.Aura) {
			s.dueAttachment(&d, t)
		}
		if t.Types.Has(card.Legendary) {
			legends = append(legends, t)
		}
	}
	for len(legends) > 1 {
		var same, others []thing
		for _, t := range legends {
			if t.def.Name == legends[0].def.Name && t.controller == legends[0].controller {
				same = append(same, t)
			} else {
				others = append(others, t)
			}
		}
		if legends = others; len(same) > 1 {
			d.legends = append(d.legends, same)
		}
	}
	return d
}

func (s *state) dueStrays(d *due) {
	for _, p := range s.apnap() {
		for zone, entries := range s.seats[p].zones {
			for _, e := range entries {
				kind, rule := s.piece(e.card).kind, Rule("704.5d")
				if kind == realCard {
					continue
				}
				if kind == spellCopy {
					rule = "704.5e"
				}
				t := s.inZone(e, Zone(zone))
				d.ceasing = append(d.ceasing, t)
				d.events = append(d.events, Event{Kind: CeasedToExist, Rule: rule, Player: p, Subject: s.mention(t)})
			}
		}
	}
}

func (s *state) dueCreature(d *due, t thing) {
	var kind EventKind
	var rule Rule
	switch {
	case t.Toughness <= 0:
		kind, rule = ZeroToughness, "704.5f"
	case t.has(card.Indestructible): // 702.12b
		return
	case t.damage >= t.Toughness:
		kind, rule = LethalDamage, "704.5g"
	case t.deathtouched:
		kind, rule = Deathtouched, "704.5h"
	default:
		return
	}
	d.graveyard = append(d.graveyard, t)
	d.events = append(d.events, Event{
		Kind: kind, Rule: rule, Player: t.controller, Subject: s.mention(t),
		Amount: t.damage, Power: t.Power, Toughness: t.Toughness,
	})
}

func (s *state) dueAttachment(d *due, t thing) {
	host, why := s.permanent(t.host), Rule("303.4c")
	if host.exists() {
		if why = s.cantAttach(t, host); why == "" {
			return
		}
	}
	e := Event{Kind: Unattached, Player: t.controller, Subject: s.mention(t), Source: s.mentionID(t.host)}
	switch isAura := t.HasSubtype(card.Aura); {
	case t.host != 0 && (t.isCreature() || !isAura && !t.HasSubtype(card.Equipment)):
		if e.Rule = "704.5p"; t.bestowed != 0 {
			e.Also, e.Way.Bestowed = []Rule{s.edition.cite("702.103f", "2013/702.102a")}, true
		}
	case !isAura:
		if e.Rule = "704.5n"; host.exists() {
			e.Also = []Rule{why}
		}
	case t.bestowed != 0:
		e = s.illegalHost(t, why)
	default:
		if e.Kind, e.Rule = AuraUnattached, "704.5m"; host.exists() {
			e.Kind, e.Also = AuraIllegal, []Rule{why}
		}
		d.graveyard, d.events = append(d.graveyard, t), append(d.events, e)
		return
	}
	d.unattached, d.events = append(d.unattached, t.id), append(d.events, e)
}

// stateBasedActions does one check, with all that it finds as a single event (704.3). It reports whether it found any.
func (r *run) stateBasedActions() bool {
	d := r.dueActions()
	for i := range r.battlefield {
		if o := &r.battlefield[i]; o.deathtouched {
			r.mark(o.id).deathtouched = false // 704.5h looks back only to the last check
		}
	}
	for _, group := range d.legends {
		p := group[0].controller
		kept := r.choose(Decision{Kind: LegendChoice, Player: p, Rule: "704.5j", Min: 1, Max: 1}, group)[0]
		rest := slices.DeleteFunc(group, func(t thing) bool { return t.id == kept.id })
		d.graveyard = append(d.graveyard, rest...)
		d.events = append(d.events, Event{
			Kind: LegendRule, Rule: "704.5j", Player: p, Subject: r.mention(kept), Objects: r.mentions(rest),
		})
	}
	if len(d.events) == 0 {
		return false
	}

	var involved []ID
	for _, e := range d.events {
		involved = append(append(involved, e.Subject.ID, e.Source.ID), mentionedIDs(e.Objects)...)
	}
	for _, p := range d.losers {
		r.seats[p].lost, involved = true, append(involved, p.ID())
	}
	cause := r.lastChangeTo(involved...)

	r.strays = false
	slices.SortStableFunc(d.graveyard, func(a, b thing) int { return int(a.id - b.id) })
	moved := r.depart(slices.CompactFunc(d.graveyard, func(a, b thing) bool { return a.id == b.id }), Graveyard)
	r.remove(d.ceasing...)
	for _, id := range d.unattached {
		if _, stays := r.battlefieldIndex(id); stays {
			r.unattach(id)
		}
	}
	step := r.record(cause, true, append(d.events, moved.replaced...))
	r.aftermath(moved, step)
	r.endGame(step)
	return true
}
