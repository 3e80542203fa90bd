package engine

import "example.com/inresponse/engine/internal/ability"

// derived caches what follows from the permanents and the effects on them.
type derived struct {
	// traits go with the battlefield, index by index. A permanent that no effect changes shares its definition's.
	traits []*traits
	// notable lists the permanents with an ability that triggers, replaces or decrees. Most have none.
	notable []int
	decrees []decree
	// pricesSpells and pricesAbilities say that some decree changes what those cost.
	pricesSpells, pricesAbilities bool
	// bans says that some decree may forbid an ability, and enriches that one may add to what a permanent produces.
	bans, enriches bool
	// awaits and replaces hold the verbs that any ability or effect waits for, or replaces.
	awaits, replaces verbs
	reads            reading
}

// meddlesWithMana reports whether some decree may bear on mana abilities.
func (d *derived) meddlesWithMana() bool { return d.bans || d.enriches || d.pricesAbilities }

// derive returns the cache, and works it out if it is stale.
func (s *state) derive() *derived {
	if s.derived == nil {
		l := spareLayerings.Get().(*layering)
		l.state, l.altered = s, l.altered[:0]
		l.run()
		spareLayerings.Put(l)
	}
	return s.derived
}

// sumUp fills in the rest of the cache.
func (l *layering) sumUp() {
	d := l.derived
	for i := range l.battlefield {
		if t := d.traits[i].text; l.battlefield[i].isAtWork() && (t.awaits|t.replaces != 0 || t.holds&decreeAbility != 0) {
			d.notable, d.awaits, d.replaces = append(d.notable, i), d.awaits|t.awaits, d.replaces|t.replaces
		}
	}
	for _, e := range l.effects {
		if e.Until != nil {
			d.awaits |= verbOf(e.Until)
		}
		if e.delayed != nil {
			d.awaits |= verbOf(e.delayed.Ability.(*ability.Triggered).When[0])
		}
		if e.replace != nil {
			d.replaces |= verbOf(e.replace.Would)
		}
		if e.While != nil || e.open != nil && !e.isDecree {
			d.reads |= readsStatus | readsElsewhere
		}
	}
	d.awaits |= l.crownText().awaits
	d.decrees = l.gatherDecrees()
	for i := range d.decrees {
		switch d.decrees[i].Change.(type) {
		case ability.Costs, ability.CostsAtLeast, ability.OnlyOnX:
			d.pricesSpells = true
		case ability.AbilityCosts:
			d.pricesAbilities = true
		case ability.Inactive, ability.Ban:
			d.bans = true
		case ability.Manifold, ability.MoreMana:
			d.enriches = true
		}
	}
}

// crowded is a battlefield on which a line of play would keep too much if each of its games kept its cache.
const crowded = 200

// shed drops the cache of a game that has been answered, if it is large.
func (s *state) shed() {
	if len(s.battlefield) > crowded {
		s.derived = nil
	}
}

// stale is for a change that characteristics may depend on.
func (s *state) stale() { s.derived, s.unsettled, s.isChecked = nil, true, false }

// touch is for a change that only static abilities which read it can see.
func (s *state) touch(what reading) {
	if s.isChecked = false; s.derived == nil || s.derived.reads&what != 0 {
		s.stale()
	}
}

func (s *state) watched() verbs  { return s.derive().awaits }
func (s *state) replaced() verbs { return s.derive().replaces }

// reading is a set of things that a continuous effect depends on, besides its own source and objects.
type reading uint8

const (
	// readsOthers is which other permanents there are, and readsTapping which are tapped. They are noted only where
	// they decide what something is, since that is what a payment has to foresee.
	readsOthers reading = 1 << iota
	readsTapping
	// readsStatus is what is tapped or in combat.
	readsStatus
	// readsElsewhere is the other zones, the players and the turn's history.
	readsElsewhere
	// readsHands and readsPiles are which cards are in a hand, and in the other zones. Both come with readsElsewhere.
	readsHands
	readsPiles
	// readsAbilities is which keywords an object has.
	readsAbilities
)

func readingOfZone(zone Zone) reading {
	if zone == Hand {
		return readsHands
	}
	return readsPiles
}

func readingOf(part ability.Part) (reads reading) {
	ability.Walk(part, func(p ability.Part) bool {
		switch p := p.(type) {
		case *ability.Filter:
			if p.Noun&^ability.Permanent != 0 {
				reads |= readsElsewhere
			}
			if p.Noun&ability.Card != 0 {
				reads |= readingOfZone(Zone(p.Zone))
			}
			if asked := p.Is | p.IsNot; asked&ability.Tapped != 0 {
				reads |= readsStatus | readsTapping
			} else if asked&(ability.Attacking|ability.Blocking) != 0 {
				reads |= readsStatus
			}
		case ability.Unblocked, ability.Happened, ability.Aspect, ability.Linked, ability.Timing, ability.Top, ability.Defender:
			reads |= readsElsewhere | readsStatus | readsTapping
		case ability.Has, ability.HasNamed:
			reads |= readsAbilities
		case ability.CommanderCasts:
			reads |= readsElsewhere
		case ability.Counters:
			if reads |= readsOthers; !staysWithItsSource(p.On) {
				reads |= readsElsewhere
			}
		case ability.Stat:
			if reads |= readsOthers; p.Property == ability.Life {
				reads |= readsElsewhere
			}
		case ability.Count, ability.Devotion, ability.Exists:
			reads |= readsOthers
		case ability.Gain:
			return false
		case ability.N, ability.X, ability.Sum, ability.Times, ability.Half,
			ability.AllOf, ability.AnyOf, ability.Not, ability.Is, ability.Compare, ability.Exception,
			ability.AttachedTo, ability.ColorOfChoice, ability.Paid, ability.IsCommander, ability.OwnedBy,
			ability.This, ability.Host, ability.You, ability.Opponents, ability.Players, ability.Subject,
			ability.ControllerOf, ability.OwnerOf, ability.All, ability.Union, *ability.Pronoun:
		case ability.Test, ability.Amount, ability.Set: // what is not known to read less may read anything
			reads |= readsOthers | readsStatus | readsElsewhere
		}
		return true
	})
	return reads
}
