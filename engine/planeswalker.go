package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

func (t thing) isPlaneswalker() bool { return t.Types.Has(card.Planeswalker) }

// hasIntrinsicCounters reports whether a card is a planeswalker or a Saga.
func hasIntrinsicCounters(c *card.Card) bool {
	return c.Types.Has(card.Planeswalker) || c.Types.Has(card.Enchantment) && slices.Contains(c.Subtypes, card.Saga)
}

// addIntrinsicCounters is 306.5b and 714.3a.
func (a *action) addIntrinsicCounters() {
	if a.after.lostIntrinsic {
		return
	}
	if a.after.isPlaneswalker() {
		a.counters = a.counters.plus(ability.Loyalty, a.entry.def.Loyalty)
	}
	if a.after.HasSubtype(card.Saga) {
		a.counters = a.counters.plus(ability.Lore, 1)
	}
}

// enteringRule returns why a permanent enters with some counters.
func enteringRule(kind ability.Counter) Rule {
	switch kind {
	case ability.Loyalty:
		return "306.5b"
	case ability.Lore:
		return "714.3a"
	}
	return "614.1c"
}

// cantUseLoyalty is 606.3 and 606.6.
func (s *state) cantUseLoyalty(p Player, source thing, a *ability.Activated) (Reason, Rule) {
	if reason := s.notSorceryTime(p); reason != "" && source.exception(ability.LoyalAtOnce) == nil {
		return reason, "606.3"
	}
	if slices.ContainsFunc(s.activations, func(done activation) bool { return done.source == source.id && done.ability.Loyalty && s.counts(done) }) {
		return LoyaltyUsed, "606.3"
	}
	if reason, _ := s.cantGive(source, p, a.Cost.Actions); reason != "" {
		return LittleLoyalty, "606.6"
	}
	return "", ""
}

// loyaltyLosses returns the counters that damage takes off planeswalkers (120.3c).
func loyaltyLosses(actions []action) (losses []action) {
	for _, a := range actions {
		if a.verb != ability.Damage || !a.to.isPlaneswalker() {
			continue
		}
		at := slices.IndexFunc(losses, func(loss action) bool { return loss.what.id == a.to.id })
		if at < 0 {
			at, losses = len(losses), append(losses, action{verb: ability.RemoveCounters, player: a.player, what: a.to, counter: ability.Loyalty, rule: "120.3c"})
		}
		losses[at].n = min(losses[at].n+a.n, a.to.counters.of(ability.Loyalty))
	}
	return slices.DeleteFunc(losses, func(loss action) bool { return loss.n == 0 })
}

// attackable returns the players and planeswalkers that a player's creatures can attack (508.1b).
func (s *state) attackable(p Player) []ID {
	ids := s.opponents(p)
	for t := range s.permanents() {
		if t.isPlaneswalker() && t.controller != p {
			ids = append(ids, t.id)
		}
	}
	return ids
}

// attacked returns the player or planeswalker that an attacker attacks, or nothing (506.4c).
func (s *state) attacked(attacker thing) thing {
	switch {
	case attacker.walker == 0:
		return attacker.defender.thing()
	case attacker.walkerLeft:
		return thing{}
	}
	return s.permanent(attacker.walker)
}

// losesWalker notes that the planeswalker which a creature attacks has been removed from combat (506.4), if it has.
func (s *state) losesWalker(attacker thing) bool {
	if attacker.walker == 0 || attacker.walkerLeft {
		return false
	}
	if t := s.permanent(attacker.walker); t.exists() && t.isPlaneswalker() && t.controller == attacker.defender {
		return false
	}
	s.mark(attacker.id).walkerLeft = true
	return true
}

// getEmblem is 114.2. The emblem lies among the permanents, since its abilities work as theirs do (114.4).
func (x *resolution) getEmblem(p Player, c *card.Card) {
	def := tokenDefinition(c)
	o := &object{
		id: x.newID(), card: x.newPiece(def, p, emblem), def: def, zone: Command, owner: p, byDefault: p, settled: p,
		since: x.tick(), phased: asEmblem,
	}
	x.battlefield, x.ownsBattlefield = with(x.battlefield, o), true
	x.stale()
	x.settle(x.log(Event{Kind: GotEmblem, Rule: "114.2", Also: []Rule{"114.4"}, Player: p, Source: x.source, Subject: x.mention(x.find(o.id))}))
}

// isAtWork reports whether the abilities of what lies on the battlefield function.
func (o *object) isAtWork() bool { return o.phased == phasedIn || o.phased == asEmblem }
