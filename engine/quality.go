package engine

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

var (
	outlaws        = []card.Subtype{"Assassin", "Mercenary", "Pirate", "Rogue", "Warlock"}
	partyClasses   = []card.Subtype{"Cleric", "Rogue", "Warrior", "Wizard"}
	basicLandKinds = []card.Subtype{card.Plains, card.Island, card.Swamp, card.Mountain, card.Forest}
)

// hasQuality is holds for the tests that compare the Subject with other objects.
func (s *state) hasQuality(test ability.Test, sc *scope) bool {
	t := sc.subject
	switch test := test.(type) {
	case ability.Trait:
		return s.hasTrait(t, test, sc)
	case ability.Lies:
		return t.zone == Zone(test) && len(s.current([]ID{t.id})) > 0
	case ability.ManaCost:
		return t.def.Cost != nil && *t.def.Cost == test.Is
	case ability.OwnedBy:
		return s.isWhose(t.owner, test.Who, sc)
	case ability.Shares:
		return slices.ContainsFunc(s.members(test.With, sc), func(other thing) bool { return shares(t, other, test.Aspect) })
	case ability.Related:
		return slices.ContainsFunc(s.members(test.To, sc), func(other thing) bool { return s.isRelated(t, other, test.As) })
	}
	panic(fmt.Sprintf("unchecked test %T", test))
}

func (s *state) hasTrait(t thing, trait ability.Trait, sc *scope) bool {
	carries := func(fits func(thing) bool) bool { return slices.ContainsFunc(s.attachedTo(t), fits) }
	switch trait {
	case ability.Multicolored:
		return bits.OnesCount8(uint8(t.Colors)) > 1
	case ability.Monocolored:
		return bits.OnesCount8(uint8(t.Colors)) == 1
	case ability.Historic:
		return t.Types.Has(card.Artifact|card.Legendary) || t.HasSubtype("Saga")
	case ability.Modified:
		return len(t.counters) > 0 || carries(func(o thing) bool {
			return o.HasSubtype(card.Equipment) || o.HasSubtype(card.Aura) && o.controller == t.controller
		})
	case ability.Outlaw:
		return slices.ContainsFunc(outlaws, t.HasSubtype)
	case ability.Equipped:
		return carries(func(o thing) bool { return o.HasSubtype(card.Equipment) })
	case ability.Blocked:
		return t.attacking && t.blocked
	case ability.Vanilla: // 305.6 holds in every zone, but only the layers add that ability
		return len(t.text.lines) == 0 && (t.zone == Battlefield || len(aspectsOf(t, ability.BasicLandTypes)) == 0)
	case ability.CreatureOfItself:
		return t.def.Types.Has(card.Creature)
	case ability.CostsX:
		return t.def.Cost != nil && t.def.Cost.X > 0
	case ability.HasBasicLandType:
		return len(aspectsOf(t, ability.BasicLandTypes)) > 0
	case ability.IsTriggered:
		_, triggered := t.choices.line.Ability.(*ability.Triggered)
		return triggered
	}
	return shares(t, sc.this, ability.Names)
}

func (s *state) isRelated(t, other thing, as ability.Relation) bool {
	switch as {
	case ability.IsAttachedTo:
		if other.zone == Battlefield && !s.permanent(other.id).exists() {
			return among(s.attachedTo(other))(t)
		}
		return t.host == other.id
	case ability.IsBlocking:
		return t.blocks(other.id)
	case ability.IsBlockedBy:
		return other.blocks(t.id)
	case ability.IsBlockingOrBlockedBy:
		return t.blocks(other.id) || other.blocks(t.id)
	}
	return t.attacking && t.defender.ID() == other.id && t.walker == 0
}

func shares(a, b thing, aspect ability.Respect) bool {
	switch {
	case a.isPlayer() || b.isPlayer():
		return false
	case aspect == ability.CreatureTypes && (a.AllCreatureTypes || b.AllCreatureTypes):
		return (a.AllCreatureTypes || len(aspectsOf(a, aspect)) > 0) && (b.AllCreatureTypes || len(aspectsOf(b, aspect)) > 0)
	}
	others := aspectsOf(b, aspect)
	return slices.ContainsFunc(aspectsOf(a, aspect), func(word string) bool { return slices.Contains(others, word) })
}

// aspectsOf returns something that stands for each colour, type or name of an object.
func aspectsOf(t thing, aspect ability.Respect) (found []string) {
	var set uint64
	switch aspect {
	case ability.Colors:
		set = uint64(t.Colors)
	case ability.CardTypes:
		set = uint64(t.Types &^ (card.Supertypes | card.Snow | card.World))
	case ability.PermanentKinds:
		set = uint64(t.Types & ability.PermanentTypes)
	case ability.Names:
		return slices.DeleteFunc(slices.Clone(t.def.names()), func(name string) bool { return name == "" }) // 201.2b
	default:
		for _, s := range t.Subtypes {
			if aspect == ability.CreatureTypes && s.Of() == card.Creature || aspect == ability.BasicLandTypes && slices.Contains(basicLandKinds, s) {
				found = append(found, string(s))
			}
		}
	}
	for ; set != 0; set &= set - 1 {
		found = append(found, string(rune(bits.TrailingZeros64(set))))
	}
	return found
}

func variety(things []thing, aspect ability.Respect) int {
	if aspect == ability.Party {
		return party(things, partyClasses)
	}
	var all []string
	for _, t := range things {
		all = append(all, aspectsOf(t, aspect)...)
	}
	slices.Sort(all)
	return len(slices.Compact(all))
}

// party is 700.8b. No class needs to try more creatures than there are classes.
func party(creatures []thing, classes []card.Subtype) int {
	if len(classes) == 0 {
		return 0
	}
	best, tried := party(creatures, classes[1:]), 0
	for i, t := range creatures {
		if tried < len(classes) && t.HasSubtype(classes[0]) {
			best, tried = max(best, 1+party(without(creatures, i), classes[1:])), tried+1
		}
	}
	return best
}

// folded returns one number for a property of some objects.
func (s *state) folded(stat ability.Stat, sc *scope) int {
	things := s.members(stat.Of, sc)
	if stat.Fold == 0 || len(things) == 0 {
		return total(things, func(t thing) int { return s.property(t, stat.Property) })
	}
	values := make([]int, len(things))
	for i, t := range things {
		values[i] = s.property(t, stat.Property)
	}
	slices.Sort(values)
	switch stat.Fold {
	case ability.Greatest:
		return values[len(values)-1]
	case ability.Least:
		return values[0]
	}
	return len(slices.Compact(values))
}

// definedX is 107.3c. A resolving spell or ability works it out once (608.2h).
func (s *state) definedX(x ability.X, sc *scope) int {
	switch {
	case sc.names == nil || !sc.resolves || ability.ByActor(x.Is):
		return s.amount(x.Is, sc)
	case sc.xIs == nil || !ability.Roughly.Same(sc.xIs, x.Is):
		sc.xIs, sc.xWas = x.Is, s.amount(x.Is, sc)
	}
	return sc.xWas
}

// namedMembers is members for the sets that narrow down or follow another.
func (s *state) namedMembers(set ability.Set, sc *scope) []thing {
	switch set := set.(type) {
	case ability.TopUntil:
		cards := s.cardsIn(sc.actor, Library)
		if i := slices.IndexFunc(cards, func(t thing) bool { return s.fits(t, set.Of, sc) }); i >= 0 {
			return cards[:i+1]
		}
		return cards
	case ability.Those:
		return s.fitting(s.members(set.Among, sc), set.Of, sc)
	case ability.Without:
		return slices.DeleteFunc(slices.Clone(s.members(set.Of, sc)), among(s.members(set.But, sc)))
	case ability.Moved:
		ids := idsOf(s.members(set.What, sc))
		if set.What == ability.Set(ability.Named{}) { // what paid a cost
			for i, id := range ids {
				if m, left := s.memoryOf(id); left && m.became != 0 {
					ids[i] = m.became
				}
			}
		}
		for _, d := range sc.deeds {
			for i, id := range ids {
				if at := slices.Index(d.former, id); at >= 0 && len(d.former) == len(d.done) {
					ids[i] = d.done[at]
				}
			}
		}
		return s.lastKnownAll(ids)
	case ability.Attacked:
		var attacked []ID
		for _, t := range s.members(set.By, sc) {
			if event := sc.deed(0); !t.attacking && slices.Contains(event.named[ability.What], t.id) { // 506.4
				attacked = append(attacked, event.named[ability.To]...)
			} else if t.attacking {
				attacked = append(attacked, cmp.Or(t.walker, t.defender.ID()))
			}
		}
		return s.current(attacked)
	case ability.Former:
		return s.lastKnownAll(sc.deed(int(set)).former)
	case *ability.Doers:
		return slices.DeleteFunc(slices.Clone(s.members(set.Among, sc)), func(t thing) bool { return (sc.deed(set.ID).by[t.controller] == 0) != set.Not })
	case *ability.ThisWay:
		if set.Word != 0 {
			return s.members(set.Means, sc)
		}
		return slices.DeleteFunc(slices.Clone(s.fitting(s.members(set.Means, sc), set.Of, sc)), func(t thing) bool { return !s.arrived(t, set, sc.you) })
	}
	panic(fmt.Sprintf("unchecked set %T", set))
}

// arrived reports whether an object got to the zone that "this way" names, and no effect sent it elsewhere (614.6).
// The hand is always "your hand".
func (s *state) arrived(t thing, way *ability.ThisWay, you Player) bool {
	if m, left := s.memoryOf(t.id); left && t.zone == Battlefield && way.Into != ability.Battlefield {
		t = s.lastKnown(m.became)
	}
	return way.Into == 0 || t.exists() && t.zone == Zone(way.Into) && (t.zone != Hand || t.owner == you)
}
