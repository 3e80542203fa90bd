package cardtext

import (
	"cmp"
	"reflect"
	"slices"

	"example.com/inresponse/engine/card"
)

// The phrases let through only what is grammatical. The checks here refuse what has no meaning on its card, and
// what package card says the engine does not run. Each returns the reason, or "".

// holder is the object that has the ability being checked.
type holder struct {
	*card.Card
	// granted is set for an ability in quotes, whose holder is not known in advance.
	granted bool
	// text is the paragraph as it was typed.
	text string
}

func (h holder) isSpell() bool { return h.Types.Has(card.Instant | card.Sorcery) }

func hasAbility[T card.Ability](h holder) bool {
	_, ok := card.Find[T](h.Abilities)
	return ok
}

// when returns the words if the condition holds.
func when(condition bool, words string) string {
	if condition {
		return words
	}
	return ""
}

// partsOf collects every T inside v, short of the abilities that it grants and the tokens that it creates.
func partsOf[T, V any](v V) []T {
	var found []T
	var walk func(reflect.Value)
	walk = func(v reflect.Value) {
		if v = concrete(v); !v.IsValid() {
			return
		}
		if part, ok := reflect.TypeAssert[T](v); ok {
			found = append(found, part)
		}
		switch {
		case v.Type() == reflect.TypeFor[card.Gain](), v.Type() == reflect.TypeFor[card.Card]():
		case v.Kind() == reflect.Struct:
			for i := range v.NumField() {
				walk(v.Field(i))
			}
		case v.Kind() == reflect.Slice:
			for i := range v.Len() {
				walk(v.Index(i))
			}
		}
	}
	walk(reflect.ValueOf(v))
	return found
}

func holds[T, V any](v V) bool { return len(partsOf[T](v)) > 0 }

// checkAbility checks the card's ith ability. half is set for a half of a split card.
func checkAbility(c *card.Card, i int, text string, half bool) string {
	h, a := holder{Card: c, text: text}, c.Abilities[i]
	open := slices.DeleteFunc(partsOf[card.Ref](c.Abilities[:i+1]), func(r card.Ref) bool { return r.Kind != card.AnyNumberOfTargets })
	return cmp.Or(
		when(a == card.Fuse && !half, "only a split card can have fuse (702.102a)"),
		when(h.isSpell() && len(open) > 1, onlyOneOpenTarget),
		when(isUnique(a) && slices.ContainsFunc(c.Abilities[:i], func(b card.Ability) bool { return reflect.TypeOf(a) == reflect.TypeOf(b) }),
			"only one ability of this kind is supported on a card"),
		h.checkPlace(a),
		h.check(a),
	)
}

func isUnique(a card.Ability) bool {
	switch a.(type) {
	case card.Bestow, card.Mutate, card.Kicker, card.Flashback, card.Enchant, card.AdditionalCost, card.DefinedSize, card.EntersAsCopy:
		return true
	}
	return false
}

// castingKeywords work on a spell and do nothing on the battlefield.
const castingKeywords = card.Flash | card.Improvise | card.Convoke | card.Fuse

// checkPlace asks whether a card of these types can have the ability.
func (h holder) checkPlace(a card.Ability) string {
	const uncastable = "a land is never cast (305.9)"
	land := h.Types.Has(card.Land)
	switch a := a.(type) {
	case card.Spell:
		return when(!h.isSpell(), "on a permanent an instruction needs a cost or a trigger before it (113.3a)")
	case card.Flashback:
		return when(!h.isSpell(), "only an instant or sorcery can have flashback (702.34a)")
	case card.Kicker, card.AdditionalCost:
		return when(land, uncastable)
	case card.Bestow:
		return when(h.Types&^card.Supertypes&^card.Artifact != card.Enchantment|card.Creature, "bestow is supported on enchantment creatures only")
	case card.BestowFromGraveyard:
		return when(!hasAbility[card.Bestow](h), "the card has no bestow ability")
	case card.Mutate:
		return when(!h.Types.Has(card.Creature) || land, "only a creature spell can have mutate (702.140a)")
	case card.Equip:
		return when(!slices.Contains(h.Subtypes, card.Equipment), "only an Equipment can have equip (702.6a)")
	case card.Enchant:
		return when(!slices.Contains(h.Subtypes, card.Aura), "only an Aura can have enchant (702.5a)")
	case card.DefinedSize:
		return cmp.Or(when(!h.Types.Has(card.Creature), "only a creature has power and toughness"),
			when(!holds[card.Count](a), "a size can only be equal to a number of permanents or cards"))
	case card.Keyword:
		if a&castingKeywords != 0 {
			return when(land, uncastable)
		}
	}
	return when(h.isSpell(), "this ability works on the battlefield, where an instant or sorcery never is (304.4, 307.4)")
}

func (h holder) check(a card.Ability) string {
	reason := cmp.Or(h.checkCosts(a), h.checkX(a), h.checkRefs(a), checkWhose(a), h.checkInstructions(a))
	for _, b := range partsOf[card.Become](a) {
		reason = cmp.Or(reason, checkSubtypes(b.Types, b.Subtypes),
			when(b.AllCreatureTypes && !b.Types.Has(card.Creature), "only a creature has creature types (205.3d)"),
			when(!b.Keeps && b.Types == card.Artifact|card.Creature,
				"an artifact creature keeps its types (205.1b): add “in addition to its other types”"))
	}
	if e, ok := a.(card.EntersAsCopy); ok {
		reason = cmp.Or(reason, checkSubtypes(e.Types, e.Subtypes))
	}
	for _, token := range partsOf[card.Card](a) {
		if token.Types.Has(card.Creature) {
			reason = cmp.Or(reason, checkSubtypes(token.Types, token.Subtypes), h.checkGranted(token.Abilities))
		}
	}
	for _, gain := range partsOf[card.Gain](a) {
		reason = cmp.Or(reason, h.checkGranted(gain.Abilities))
	}
	return reason
}

func checkSubtypes(types card.Types, subtypes []card.Subtype) string {
	for _, s := range subtypes {
		if s == card.Aura || s == card.Equipment {
			return "making something an " + string(s) + " is not supported"
		}
		if !types.Has(s.Of()) {
			return "“" + string(s) + "” is not a subtype of these types (205.3d)"
		}
	}
	return ""
}

func (h holder) checkGranted(list abilities) string {
	receiver := holder{Card: &card.Card{Types: card.Creature}, granted: true, text: h.text}
	for _, a := range list {
		k, _ := a.(card.Keyword)
		if reason := cmp.Or(
			when(k&castingKeywords != 0, "this keyword does nothing on a permanent"),
			when(h.granted && (holds[card.Triggered](a) || holds[card.Activated](a)), "quotes within quotes are not supported"),
		); reason != "" {
			return reason
		}
		if reason := receiver.check(a); reason != "" {
			return reason
		}
	}
	return ""
}

func (h holder) checkCosts(a card.Ability) string {
	mayHoldX := false
	switch a := a.(type) {
	case card.Bestow, card.Mutate, card.Flashback:
		mayHoldX = true
	case card.Activated:
		if holds[card.AddMana](a) {
			_, alone := a.Effects[0].(card.AddMana)
			other := a.Cost
			other.Tap, other.SacrificeThis, other.Sacrifice = false, false, nil
			if !alone || len(a.Effects) > 1 || a.AnyPlayer || other != (card.Cost{}) || a.Cost == other {
				return "a mana ability can only add mana, and cost only {T} or a sacrifice"
			}
		}
		if a.AnyPlayer && (a.Cost.Tap || a.Cost.SacrificeThis) {
			return "another player can't be asked to tap or sacrifice this permanent"
		}
	}
	_, activated := a.(card.Activated)
	_, equip := a.(card.Equip)
	for _, c := range partsOf[card.Cost](a) {
		if !activated && !equip && (c.Tap || c.SacrificeThis) {
			return "a spell can't be tapped or sacrificed to pay for itself"
		}
	}
	for _, add := range partsOf[card.AddMana](a) {
		if !add.AnyColor && (add.Mana.Generic > 0 || add.Mana.Total() == 0) {
			return "mana that is added has a type: write {C} for colourless mana (106.1b)"
		}
	}
	return when(!mayHoldX && slices.ContainsFunc(partsOf[card.Mana](a), func(m card.Mana) bool { return m.X > 0 }),
		"{X} is supported only in a card's mana cost and its bestow, mutate or flashback cost")
}

func (h holder) checkX(a card.Ability) string {
	if !holds[card.X](a) && !holds[card.MinusX](a) && !slices.Contains(partsOf[card.BoundKind](a), card.AtMostX) {
		return ""
	}
	switch a.(type) {
	case card.Spell, card.EntersWithCounters:
		return cmp.Or(when(h.Cost == nil || h.Cost.X == 0, "there is no {X} in the card's mana cost"),
			when(holds[card.BoostX](a), "X can't be both chosen and defined by the text (107.3c)"))
	}
	return "X is supported only in an instant or sorcery, and in the counters that a permanent enters with"
}

const onlyOneOpenTarget = "“any number of target” can stand only once in a spell or ability"

func (h holder) checkRefs(a card.Ability) string {
	var trigger card.Occasion
	if t, ok := a.(card.Triggered); ok {
		trigger = t.When.On
	}
	aura := slices.Contains(h.Subtypes, card.Aura) || hasAbility[card.Bestow](h)
	needsPermanent := holds[card.CountersOnThis](a) || holds[card.ThisIs](a) || holds[card.ThisUntapped](a) ||
		holds[card.CopyHostOrCreate](a) || slices.ContainsFunc(partsOf[card.Quality](a), func(q card.Quality) bool {
		return q&(card.Other|card.LesserPower|card.TargetsThis) != 0
	})
	reason, open := "", 0
	for _, r := range partsOf[card.Ref](a) {
		switch r.Kind {
		case card.This:
			needsPermanent = true
		case card.Enchanted, card.EnchantedPermanent, card.ThisAndEnchanted:
			reason = cmp.Or(reason, when(!aura, "only an Aura or a card with bestow enchants anything (303.4m)"))
		case card.Equipped:
			reason = cmp.Or(reason, when(!slices.Contains(h.Subtypes, card.Equipment), "only an Equipment equips a creature (301.5f)"))
		case card.DefendingPlayer:
			reason = cmp.Or(reason, when(trigger != card.Attacks, "“defending player” needs an ability that triggers on an attack"))
		case card.ThatPlayer:
			reason = cmp.Or(reason, when(trigger != card.EachDrawStep && trigger != card.DealsCombatDamageToPlayer,
				"“that player” can only be the one whose draw step began or who was dealt combat damage"))
		case card.AnyNumberOfTargets:
			open++
		}
	}
	return cmp.Or(reason, when(open > 1, onlyOneOpenTarget),
		when(needsPermanent && h.isSpell(), "it speaks of this card as a permanent, or uses “other”, which is not supported on an instant or sorcery"))
}

// checkWhose refuses a second caster or controller where the sentence already says "you".
func checkWhose(a card.Ability) string {
	var spells card.Filter
	switch a := a.(type) {
	case card.AsThoughFlash:
		spells = a.Spells
	case card.CastFromTop:
		spells = a.Spells
	case card.Triggered:
		if a.When.On == card.YouCast {
			spells = a.When.Who.Filter
		}
	}
	twice := slices.ContainsFunc(partsOf[card.YouControl](a), func(c card.YouControl) bool { return c.What.Whose != card.Anyones })
	return when(twice || spells.Whose != card.Anyones, "it names the caster or controller twice")
}
