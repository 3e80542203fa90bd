package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

const deadlyPoison = 10

// due is what one check of state-based actions finds.
type due struct {
	events  []Event
	actions []action
	// legends are groups of which a player has yet to choose the one to keep.
	legends [][]thing
	// starters give speed to a controller who has none.
	starters []thing
}

// bury puts a permanent into the graveyard, once however many rules say so.
func (d *due) bury(t thing, verb ability.Verb) {
	if !slices.ContainsFunc(d.actions, func(a action) bool { return a.into == Graveyard && a.what.id == t.id }) {
		d.actions = append(d.actions, action{verb: verb, player: t.controller, what: t, n: 1, into: Graveyard})
	}
}

// dueActions is 704.5, as far as the cards here can bring it about. It changes nothing.
func (s *state) dueActions() due {
	var d due
	for p := range s.apnap() {
		switch seat := &s.seats[p]; {
		case seat.life > 0 && !seat.drewNothing && len(seat.counters) == 0 && !s.isCommanderGame, s.isUnder(ability.CantLose, p):
			continue
		case seat.life <= 0 && !s.isUnder(ability.SurvivesZero, p):
			d.events = append(d.events, Event{Kind: LostByLife, Rule: "704.5a", Player: p, Amount: seat.life})
		case seat.drewNothing:
			d.events = append(d.events, Event{Kind: LostByDrawing, Rule: "704.5b", Player: p})
		case seat.counters.of("poison") >= deadlyPoison:
			d.events = append(d.events, Event{Kind: LostByPoison, Rule: "704.5c", Player: p, Amount: seat.counters.of("poison")})
		case s.deadlyCommander(p) >= 0:
			d.events = append(d.events, s.lostByCommander(p))
		default:
			continue
		}
		d.actions = append(d.actions, action{verb: loseTheGame, player: p})
	}
	if s.strays {
		s.dueStrays(&d)
	}
	var legends, worlds []thing
	for t := range s.permanents() {
		if t.isCreature() {
			s.dueCreature(&d, t)
		}
		if t.host != 0 || t.Types.Has(card.Enchantment) && t.HasSubtype(card.Aura) {
			if s.dueAttachment(&d, t); t.host != 0 && slices.Contains(t.Subtypes, "Role") {
				s.dueRole(&d, t)
			}
		}
		if len(t.counters) > 1 {
			s.dueCounters(&d, t)
		}
		if len(t.counters) > 0 {
			s.dueSaga(&d, t)
		}
		if t.isPlaneswalker() && t.counters.of(ability.Loyalty) == 0 {
			d.bury(t, ability.Move)
			d.events = append(d.events, Event{Kind: ZeroLoyalty, Rule: "704.5i", Player: t.controller, Subject: s.mention(t)})
		}
		if t.text.holds&standingAbility != 0 && s.seats[t.controller].speed == 0 && t.text.keyword(keyword.StartYourEngines) != nil {
			d.starters = append(d.starters, t)
		}
		if t.Types.Has(card.Legendary) && !s.isUnder(ability.NoLegendRule, t.controller) {
			legends = append(legends, t)
		}
		if t.Types.Has(card.World) {
			worlds = append(worlds, t)
		}
	}
	if len(worlds) > 1 {
		s.dueWorlds(&d, worlds)
	}
	for len(legends) > 1 {
		var same, others []thing
		for _, t := range legends {
			if t.def.Name == legends[0].def.Name && (t.def.conceals == 0 || t.id == legends[0].id) && t.controller == legends[0].controller {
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
	for p := range s.apnap() {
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
				d.actions = append(d.actions, action{verb: ability.Move, player: p, what: t, n: 1, into: Gone})
				d.events = append(d.events, Event{Kind: CeasedToExist, Rule: rule, Player: p, Subject: s.mention(t)})
			}
		}
	}
}

func (s *state) dueCreature(d *due, t thing) {
	var kind EventKind
	var rule Rule
	verb := ability.Destroy
	switch {
	case t.Toughness <= 0:
		kind, rule, verb = ZeroToughness, "704.5f", ability.Move
	case t.has(card.Indestructible): // 702.12b
		return
	case t.damage >= t.Toughness:
		kind, rule = LethalDamage, "704.5g"
	case t.deathtouched:
		kind, rule = Deathtouched, "704.5h"
	default:
		return
	}
	d.bury(t, verb)
	d.events = append(d.events, Event{
		Kind: kind, Rule: rule, Player: t.controller, Subject: s.mention(t),
		Amount: t.damage, Power: t.Power, Toughness: t.Toughness,
	})
}

func (s *state) dueCounters(d *due, t thing) {
	n := min(t.counters.of(ability.PlusOne), t.counters.of(ability.MinusOne))
	if n == 0 {
		return
	}
	for _, kind := range [...]ability.Counter{ability.PlusOne, ability.MinusOne} {
		d.actions = append(d.actions, action{verb: ability.RemoveCounters, player: t.controller, what: t, n: n, counter: kind})
		d.events = append(d.events, Event{
			Kind: CountersChanged, Rule: "704.5q", Player: t.controller, Subject: s.mention(t), Amount: -n, Counter: string(kind),
		})
	}
}

func (s *state) dueAttachment(d *due, t thing) {
	host, why := s.hostOf(t), Rule("303.4c")
	if host.exists() {
		if why = s.cantAttach(t, host); why == "" && !t.isCreature() { // reconfigure lifts 301.5c, but not 704.5p
			return
		}
	}
	e := Event{Kind: Unattached, Player: t.controller, Subject: s.mention(t), Source: s.mentionID(t.host)}
	freed, stays := t.form.hooks().hostLost(s, t, hostLoss{host: e.Source, illegal: why})
	switch isAura := t.HasSubtype(card.Aura); {
	case t.host != 0 && (t.isCreature() || !isAura && !t.HasSubtype(card.Equipment)):
		e.Rule = "704.5p"
	case !isAura:
		if e.Rule = "704.5n"; host.exists() {
			e.Also = []Rule{why}
		}
	case stays:
		e = freed
	default:
		if e.Kind, e.Rule = AuraUnattached, "704.5m"; host.exists() {
			e.Kind, e.Also = AuraIllegal, []Rule{why}
		}
		d.bury(t, ability.Move)
		d.events = append(d.events, e)
		return
	}
	d.actions, d.events = append(d.actions, action{verb: becomeUnattached, player: t.controller, what: t}), append(d.events, e)
}

// askStateBased adds what the players choose in a check. It reports false if a concession makes the check start over.
func (r *run) askStateBased(d *due) bool {
	concessions := r.concessions
	for _, group := range d.legends {
		p := group[0].controller
		kept := r.chooseAmong(Decision{Kind: LegendChoice, Player: p, Rule: "704.5j", Min: 1, Max: 1}, func() []thing {
			if r.concessions > concessions {
				return nil
			}
			return group
		})
		if len(kept) == 0 {
			return false
		}
		rest := slices.DeleteFunc(slices.Clone(group), among(kept))
		for _, t := range rest {
			d.bury(t, ability.Move)
		}
		d.events = append(d.events, Event{
			Kind: LegendRule, Rule: "704.5j", Player: p, Subject: r.mention(kept[0]), Objects: r.mentions(rest),
		})
	}
	return r.offerCommandZone(d)
}

// stateBasedActions does one check, with all that it finds as a single event (704.3). It reports whether it found any.
func (r *run) stateBasedActions() bool {
	if r.isChecked {
		return false
	}
	d := r.dueActions()
	if !r.askStateBased(&d) {
		return true
	}
	for p := range r.seats {
		r.seats[p].drewNothing = false // 704.5b looks back only to the last check
	}
	for _, t := range d.starters {
		if r.seats[t.controller].speed == 0 {
			d.events = append(d.events, r.startEngines(t.controller, r.mention(t)))
		}
	}
	for _, o := range r.battlefield {
		if o.deathtouched {
			r.mark(o.id).deathtouched = false // 704.5h looks back only to the last check
		}
	}
	if len(d.events) == 0 {
		r.isChecked = r.derive().reads&readsElsewhere == 0 // such an ability may ask what step it is
		return false
	}

	var involved []ID
	for _, e := range d.events {
		involved = append(append(involved, e.Subject.ID, e.Source.ID), mentionedIDs(e.Objects)...)
	}
	for _, a := range d.actions {
		if a.verb == loseTheGame {
			involved = append(involved, a.player.ID())
		}
	}
	r.strays = false
	slices.SortStableFunc(d.actions, func(a, b action) int { return int(a.what.idOrNone() - b.what.idOrNone()) })
	var step int
	r.performAs(Step{Cause: r.lastChangeTo(involved...), StateBased: true}, d.actions, func([]action) []Event {
		step = r.stepCount + 1
		return d.events
	})
	r.endGame(step)
	return true
}
