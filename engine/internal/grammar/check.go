package grammar

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
	"example.com/inresponse/engine/internal/unread"
)

// The rows let through only what is grammatical. The checks here refuse what has no meaning on its card.

// Face is a card, or a half of one, as far as its abilities depend on it.
type Face struct {
	Types    card.Types
	Subtypes []card.Subtype
	// HasX is set if there is an {X} in its mana cost, and Half for a half of a split card.
	HasX, Half bool
	// Turns is set for the front face of a transforming card.
	Turns     bool
	Abilities []ab.Ability

	// granted is set for whatever is given an ability in quotes, which is not known in advance.
	granted bool
	// alone is set where the other abilities of the card are not at hand.
	alone bool
}

func (f *Face) isSpell() bool { return f.Types.Has(card.Instant | card.Sorcery) }

func (f *Face) is(s card.Subtype) bool { return slices.Contains(f.Subtypes, s) }

// Has reports whether the face has a keyword.
func (f *Face) Has(name string) bool {
	return slices.ContainsFunc(f.Abilities, func(a ab.Ability) bool {
		k, ok := a.(*ab.Keyword)
		return ok && k.Name == name
	})
}

// DefinesSize reports whether an ability says what the face's power is, and its toughness.
func (f *Face) DefinesSize() (power, toughness bool) {
	for _, a := range f.Abilities {
		if onlyOnce(a) == definesSize {
			size := a.(*ab.Static).Changes[0].(ab.BaseSize)
			return size.Power != nil, size.Toughness != nil
		}
	}
	return false, false
}

// Check refuses the ith ability, if it makes no sense on the face.
func (f *Face) Check(i int) *unread.Fault {
	a := f.Abilities[i]
	if what := onlyOnce(a); what != "" && slices.ContainsFunc(f.Abilities[:i], func(b ab.Ability) bool { return onlyOnce(b) == what }) {
		return unread.Twice.Of(what)
	}
	if slices.ContainsFunc(f.Abilities[:i], isBackup) && !isBackup(a) && !canBeLent(a) {
		return unread.CannotRun.Of("")
	}
	open := ab.OpenTargets(a)
	if _, isSpell := a.(*ab.Spell); isSpell {
		for _, earlier := range f.Abilities[:i] {
			open += ab.OpenTargets(earlier)
		}
	}
	if open > 1 { // a list of targets could not be shared out
		return unread.Twice.Of(anyNumber)
	}
	if copiesNoAbility(a) {
		return unread.Unbound.Of("that ability")
	}
	return cmp.Or(f.checkPlace(a), f.checkParts(a), f.checkChosen(a))
}

// CheckAlone refuses an ability that would make no sense on any card.
func CheckAlone(a ab.Ability) *unread.Fault {
	f := &Face{Types: card.Creature, Subtypes: []card.Subtype{card.Aura, card.Equipment}, HasX: true, alone: true}
	if _, isSpell := a.(*ab.Spell); isSpell {
		f.Types = card.Instant
	}
	if ab.OpenTargets(a) > 1 {
		return unread.Twice.Of(anyNumber)
	}
	return f.checkParts(a)
}

const anyNumber = "any number of target"

const definesSize = "power and toughness are each equal to"

// onlyOnce returns the words for an ability that a card can't have twice, or "".
func onlyOnce(a ab.Ability) string {
	switch a := a.(type) {
	case *ab.Keyword:
		return when(keyword.Named(a.Name).Once, a.Name)
	case *ab.AdditionalCost:
		return "as an additional cost"
	case *ab.Static:
		size, _ := a.Changes[0].(ab.BaseSize)
		return when(size.Defines, definesSize)
	case *ab.Replace:
		return when(a.With != nil && a.With.Like != nil, "enter as a copy")
	}
	return ""
}

// checkPlace asks whether a card of these types can have the ability.
func (f *Face) checkPlace(a ab.Ability) *unread.Fault {
	switch a := a.(type) {
	case *ab.Spell:
		return unread.NeedsCost.If(!f.isSpell())
	case *ab.Tier:
		if i := slices.IndexFunc(a.Abilities, func(inner ab.Ability) bool { return f.checkPlace(inner) != nil }); i >= 0 {
			return f.checkPlace(a.Abilities[i])
		}
	case *ab.CastOnly:
		return misplaced(f.Types.Has(card.Land), "cast")
	case *ab.AdditionalCost:
		return misplaced(f.Types.Has(card.Land), onlyOnce(a))
	case *ab.Keyword:
		if a.Name == keyword.Disturb && !f.Turns {
			return unread.Misplaced.Of(a.Name)
		}
		if place := keyword.Named(a.Name).On; place != keyword.Permanents {
			return misplaced(!f.isAmong(place), a.Name)
		}
	case *ab.Activated:
		if a.From != 0 {
			return nil
		}
	case *ab.Triggered:
		if a.Chapters != 0 {
			return misplaced(!f.is(card.Saga), "I —")
		}
		if first := a.When[0]; a.From != 0 || first.What == ab.Set(this) &&
			(first.Verb == ab.Cast || first.Feat == ab.Cycles || first.Verb == ab.Move && first.From == 0 && first.Into == ab.Graveyard) {
			return nil
		}
	case *ab.Static:
		if law, _ := a.Changes[0].(ab.Law); law == ab.Uncounterable && a.What == ab.Set(this) {
			return nil
		}
		_, allows := a.Changes[0].(ab.MayCast)
		_, limits := a.Changes[0].(ab.OnlyOnX)
		if _, costs := a.Changes[0].(ab.Costs); (costs || allows || limits && f.HasX) && a.What == ab.Set(this) {
			return misplaced(f.Types.Has(card.Land), "cast")
		}
		if onlyOnce(a) == definesSize {
			return unread.NeedlessSize.If(!f.Types.Has(card.Creature) && !f.is(card.Vehicle))
		}
	}
	return unread.NotOnSpell.If(f.isSpell())
}

func misplaced(condition bool, words string) *unread.Fault {
	if condition {
		return unread.Misplaced.Of(words)
	}
	return nil
}

func (f *Face) isAmong(place keyword.Place) bool {
	switch place {
	case keyword.Spells:
		return !f.Types.Has(card.Land)
	case keyword.InstantsAndSorceries:
		return f.isSpell()
	case keyword.CreatureSpells:
		return f.Types.Has(card.Creature) && !f.Types.Has(card.Land)
	case keyword.PermanentSpells:
		return f.Types.Has(card.PermanentTypes) && !f.Types.Has(card.Land)
	case keyword.EnchantmentCreatures:
		return f.Types&^ab.Supertypes&^card.Artifact == card.Enchantment|card.Creature
	case keyword.Auras:
		return f.is(card.Aura)
	case keyword.Equipment:
		return f.is(card.Equipment) || f.granted
	case keyword.SplitCards:
		return f.Half
	}
	return place == keyword.AnyCard
}

// checkParts looks at each part of an ability.
func (f *Face) checkParts(a ab.Ability) (fault *unread.Fault) {
	if tier, ok := a.(*ab.Tier); ok {
		for _, inner := range tier.Abilities {
			fault = cmp.Or(fault, f.checkParts(inner))
		}
		return fault
	}
	var source bool
	ab.Walk(a, func(p ab.Part) bool {
		// A spell can be the source of damage, but is no permanent.
		if _, isThis := p.(ab.This); isThis && !source {
			_, inSpell := a.(*ab.Spell)
			fault = cmp.Or(fault, unread.NotOnSpell.If(inSpell))
		}
		d, _ := p.(*ab.Do)
		source = d != nil && d.Verb == ab.Damage
		if d != nil && d.What == ab.Set(this) && d.From == 0 && (d.Verb == ab.Exile || d.Verb == ab.Move && d.Into != ab.Battlefield) {
			return false // and it can put itself elsewhere
		}
		fault = cmp.Or(fault, f.checkPart(a, p))
		_, grants := p.(ab.Gain)
		return !grants && !asksAboutCasting(p)
	})
	return cmp.Or(fault, f.checkX(a))
}

func (f *Face) checkPart(in ab.Ability, p ab.Part) *unread.Fault {
	switch p := p.(type) {
	case ab.Host:
		if p == ab.EquippedCreature {
			return unread.NotEquipment.If(!f.is(card.Equipment))
		}
		return unread.NotAura.If(!f.is(card.Aura) && !f.Has(keyword.Bestow))
	case ab.Uses:
		return checkUses(in, p)
	case *ab.ThisWay:
		return f.checkDone(in, p)
	case ab.Those:
		return f.checkLink(p.Among)
	case *ab.Pick:
		return f.checkLink(p.Among)
	case ab.Paid:
		return f.needs(p.Keyword, unread.CannotRun.If(!isAboutThis(in)))
	case ab.TimesPaid:
		return f.needs(p.Keyword, unread.CannotRun.If(!isAboutThis(in)))
	case ab.Then:
		_, inSpell := in.(*ab.Spell)
		return unread.CannotRun.If(!inSpell)
	case ab.OnlyOnX:
		return unread.NoX.If(!f.HasX)
	case *ab.Keyword:
		return f.checkCasting(p)
	case *ab.If: // 702.33g gives such a spell a target only if it is kicked
		_, onCost := p.Test.(ab.Paid)
		_, inSpell := in.(*ab.Spell)
		return unread.CannotRun.If(len(ab.Find[ab.Paid](p.Test)) > 0 && len(ab.Find[*ab.Target](p.Then)) > 0 && (!onCost || !inSpell))
	case *ab.Target:
		return unread.CannotRun.If(needsResolving(p.Of, false) && !isReflexive(in, p))
	case *ab.Modal:
		_, inSpell := in.(*ab.Spell)
		return unread.CannotRun.If(p.Both != nil && (!inSpell || needsResolving(p.Both, true)))
	case *ab.Triggered:
		return unread.CannotRun.If(p.DoneOnce && len(ab.Find[*ab.May](p)) != 1 || len(ab.Find[ab.Uses](p.If)) > 0 ||
			len(ab.Find[*ab.Target](p.If)) > 0 || slices.ContainsFunc(p.When, func(d *ab.Do) bool { return needsResolving(d, true) }))
	case *ab.Static:
		return unread.CannotRun.If(dependsOnLaterLayer(p) || slices.ContainsFunc(p.Sequels, dependsOnLaterLayer))
	case ab.MayCast:
		return f.needs(when(p.Lends == nil, p.Using), nil)
	case *ab.Filter:
		if _, isCost := in.(*ab.Keyword); p.Other && p.Than == nil && f.isSpell() && !isCost && !isSupport(in) {
			return unread.Unbound.Of("other")
		}
	case ab.Cost:
		return cmp.Or(checkCost(in, p), unread.CannotRun.If(needsResolving(p, true)))
	case *ab.Do:
		return f.checkAction(p)
	case *ab.Become:
		return cmp.Or(checkSubtypes(p.Types, p.Subtypes),
			misplaced(p.AllCreatureTypes && p.Types != 0 && !p.Types.Has(card.Creature), "all creature types"))
	case ab.Gain:
		if onSpells := slices.ContainsFunc(ab.Find[*ab.Filter](in), isOfSpells); !onSpells || !isForSpells(p) {
			return f.checkGranted(p.Abilities, true)
		}
	}
	return nil
}

// needsResolving reports whether a part speaks of something that is known only once targets have been chosen, or
// if early is set once the ability has triggered.
func needsResolving(part ab.Part, early bool) bool {
	return slices.ContainsFunc(ab.Find[ab.Part](part), func(p ab.Part) bool {
		switch p := p.(type) {
		case *ab.Target:
			return true
		case ab.Defender:
			return early
		case *ab.ThisWay:
			return true
		case *ab.Pronoun:
			if p.Means == ab.Set(this) || p.Means == ab.Set(ab.Opponents{}) {
				return false
			}
			event, ok := p.Means.(ab.Named)
			return early || !ok || event.ID != 0
		}
		return false
	})
}

// dependsOnLaterLayer reports whether a static ability changes characteristics according to a keyword or a size,
// which are settled no sooner (613.1).
func dependsOnLaterLayer(s *ab.Static) bool {
	changesAny := func(upToLayer6 bool) bool {
		return slices.ContainsFunc(s.Changes, func(c ab.Change) bool {
			switch c.(type) {
			case ab.Control, *ab.Become, ab.Gain, ab.LoseAbilities, ab.LoseOthers:
				return true
			case ab.BaseSize, ab.Boost:
				return !upToLayer6
			}
			return false
		})
	}
	return slices.ContainsFunc(ab.Find[ab.Part](s), func(p ab.Part) bool {
		switch p := p.(type) {
		case ab.Has:
			return changesAny(true)
		case ab.Trait:
			return p == ab.Vanilla && changesAny(true)
		case ab.Compare:
			size, _ := p.A.(ab.Stat)
			return (size.Property == ab.Power || size.Property == ab.Toughness) && p.Op != ab.Less && changesAny(false)
		}
		return false
	})
}

func isOfSpells(f *ab.Filter) bool { return f.Noun == ab.OnStack }

func isForSpells(g ab.Gain) bool {
	k, ok := g.Abilities[0].(*ab.Keyword)
	return ok && len(g.Abilities) == 1 && keyword.Named(k.Name).ForSpells
}

// needs refuses a face that lacks a keyword, if one is named.
func (f *Face) needs(name string, otherwise *unread.Fault) *unread.Fault {
	if name != "" && !f.Has(name) && !f.alone {
		return unread.Lacks.Of(name)
	}
	return otherwise
}

func (f *Face) checkAction(d *ab.Do) *unread.Fault {
	switch {
	case d.Verb == ab.AddMana && d.How&ab.AnyColor == 0 && d.Yield.Among == 0 && d.Yield.Chosen == 0:
		return unread.ManaType.If(d.Mana.Generic > 0 || d.Mana.Total() == 0)
	case d.Makes != nil && d.Makes.Text != "":
		return unread.CannotRun.If((d.To != nil) != slices.Contains(d.Makes.Subtypes, card.Aura))
	case d.Verb == ab.ChangeTarget && d.To == nil: // 115.7a would have all of several targets change, or none
		return unread.CannotRun.If(!slices.ContainsFunc(ab.Find[ab.Compare](d), func(c ab.Compare) bool { return ab.InWords.Same(c, singleTarget) }))
	case d.Verb == ab.GetEmblem:
		return f.checkGranted(d.Makes.Abilities, true)
	case d.Makes != nil:
		return cmp.Or(checkSubtypes(d.Makes.Types, d.Makes.Subtypes), f.checkGranted(d.Makes.Abilities, false))
	}
	return nil
}

func checkSubtypes(types card.Types, subtypes []card.Subtype) *unread.Fault {
	for _, s := range subtypes {
		if s == card.Aura || s == card.Equipment {
			return unread.CannotRun.Of("")
		}
		if types != 0 && !types.Allows(s) {
			return unread.WrongSubtype.Of(string(s))
		}
	}
	return nil
}

// checkGranted looks at abilities that are given to a permanent. quoted says whether they stand in the text.
func (f *Face) checkGranted(list []ab.Ability, quoted bool) (fault *unread.Fault) {
	receiver := &Face{Types: card.Creature, Abilities: list, granted: true}
	for i, a := range list {
		_, isKeyword := a.(*ab.Keyword)
		fault = cmp.Or(fault, unread.Quotes.If(f.granted && quoted && !isKeyword), checkGrantable(a), receiver.Check(i))
	}
	return fault
}

func checkGrantable(a ab.Ability) *unread.Fault {
	switch a := a.(type) {
	case *ab.Keyword:
		return misplaced(keyword.Named(a.Name).On != keyword.Permanents && a.Name != keyword.Equip, a.Name)
	case *ab.Activated:
		return unread.CannotRun.If(a.From != 0)
	}
	return nil
}

func checkCost(in ab.Ability, c ab.Cost) *unread.Fault {
	usesThis := c.Tap || slices.ContainsFunc(c.Actions, func(d *ab.Do) bool { return d.Verb == ab.Sacrifice && d.What == ab.Set(this) })
	switch in := in.(type) {
	case *ab.Activated:
		return cmp.Or(unread.PaysItself.If(usesThis && (in.AnyPlayer || in.From != 0)), unread.ManaAbility.If(in.IsMana() && in.AnyPlayer))
	case *ab.Keyword:
		return unread.PaysItself.If(usesThis && in.Name != keyword.Equip && in.Name != keyword.Reconfigure)
	}
	return unread.PaysItself.If(usesThis)
}

// checkX refuses an X that nothing gives a value (107.3).
func (f *Face) checkX(a ab.Ability) *unread.Fault {
	var chosen, defined, paid bool
	for _, p := range ab.Find[ab.Part](a) {
		switch p := p.(type) {
		case ab.X:
			chosen, defined = chosen || p.Is == nil && (!defined || f.HasX && !f.alone || isInTarget(a)), defined || p.Is != nil
		case ab.Cost:
			paid = paid || p.Mana.X > 0
		case *ab.Do:
			paid = paid || p.Mana.X > 0
		}
	}
	knowsX := false
	switch a := a.(type) {
	case *ab.Spell:
		knowsX = true
		if f.announcesX() && !defined && !slices.ContainsFunc(ab.Find[*ab.Do](a), func(d *ab.Do) bool { return d.Mana.X > 0 }) {
			return nil // "unless its controller pays {X}"
		}
	case *ab.Triggered:
		offered := slices.ContainsFunc(ab.Find[*ab.May](a), func(m *ab.May) bool { d, _ := m.Do.(*ab.Do); return d != nil && d.Mana.X > 0 && m.Who == nil })
		if offered || a.When[0].As == ab.Monstrous && f.hasMonstrosityX() { // 107.3f, 701.37c
			return unread.TwoReadings.If(defined)
		}
		knowsX = f.passesOnX(a)
		if knowsX && !paid {
			return unread.TwoReadings.If(chosen && defined)
		}
	case *ab.AdditionalCost:
		return nil
	case *ab.Activated:
		if a.Cost.HasX() { // 107.3k
			return unread.TwoReadings.If(defined)
		}
	case *ab.Replace:
		knowsX = a.Would.What == ab.Set(this) && a.With != nil && a.With.Counter != "" // 107.3m
	case *ab.Keyword:
		casting := keyword.Named(a.Name).Casting
		if a.Name == "cycling" || casting != nil && !a.Repeats && !casting.Repeats && a.Name != keyword.Either {
			return nil
		}
	}
	return cmp.Or(unread.XElsewhere.If(paid || chosen && !knowsX), unread.NoX.If(chosen && !f.announcesX()), unread.TwoReadings.If(chosen && defined))
}

func (f *Face) hasMonstrosityX() bool {
	return f.alone || slices.ContainsFunc(f.Abilities, func(a ab.Ability) bool {
		return slices.ContainsFunc(ab.Find[*ab.Do](a), func(d *ab.Do) bool { return d.As == ab.Monstrous && d.N == ab.Amount(ab.X{}) })
	})
}

func isBackup(a ab.Ability) bool {
	k, _ := a.(*ab.Keyword)
	return k != nil && k.Name == keyword.Backup
}

// canBeLent reports whether an ability works for a creature that backup gives it to.
func canBeLent(a ab.Ability) bool {
	return !slices.ContainsFunc(ab.Find[ab.Part](a), func(p ab.Part) bool {
		switch p.(type) {
		case ab.Gain, *ab.Become, ab.BaseSize, ab.LoseAbilities:
			_, isStatic := a.(*ab.Static)
			return isStatic
		case ab.Linked:
			return true
		}
		return false
	})
}
