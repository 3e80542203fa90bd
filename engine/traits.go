package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
)

// traits are what the layers make of an object. They are derived, never stored with it.
// Their slices are shared with the card, so a change replaces them.
type traits struct {
	Characteristics
	controller Player
	// lostPrinted says that the abilities of its own text are gone, and with them their effects.
	lostPrinted bool
	combatRules []combatRule
	// grants say where a spell's keywords come from, if not from its text.
	grants []grant
}

// combatRule is a CombatRule or CantBeBlockedBy that applies to a creature, and the effect that says so.
type combatRule struct {
	rule card.Change
	from *continuous
}

// grant is a keyword that an effect gives to a spell.
type grant struct {
	keyword card.Keyword
	source  Mention
}

// start sets the traits to copiable values.
func (t *traits) start(def *card.Card, controller Player) {
	t.Colors, t.Types, t.Subtypes = def.Colors(), def.Types, def.Subtypes
	t.Power, t.Toughness, t.ManaValue = def.Power, def.Toughness, def.ManaValue()
	t.controller, t.Abilities = controller, def.Abilities
	t.sumUp(def.Abilities)
}

func (t *traits) sumUp(abilities []card.Ability) {
	for _, a := range abilities {
		switch a := a.(type) {
		case card.Keyword:
			t.Keywords |= a
		case card.Protection:
			t.Protection |= a.From
		}
	}
}

func (t *traits) gain(abilities []card.Ability) {
	if len(t.Abilities) == 0 {
		t.Abilities = abilities
	} else {
		t.Abilities = with(t.Abilities, abilities...)
	}
	t.sumUp(abilities)
}

func (t *traits) loseAbilities() {
	t.Abilities, t.Keywords, t.Protection, t.lostPrinted = nil, 0, 0, true
}

// become changes types by 205.1a-b.
func (t *traits) become(b *card.Become) {
	if b.Keeps {
		t.Types |= b.Types
		t.AllCreatureTypes = t.AllCreatureTypes || b.AllCreatureTypes
		for _, s := range b.Subtypes {
			if !slices.Contains(t.Subtypes, s) && t.Types.Has(s.Of()) { // 205.3d
				t.Subtypes = with(t.Subtypes, s)
			}
		}
		return
	}
	if b.Types != 0 {
		t.Types = t.Types&card.Supertypes | b.Types
	}
	var replaced card.Types
	var subtypes []card.Subtype
	for _, s := range b.Subtypes {
		if t.Types.Has(s.Of()) {
			replaced, subtypes = replaced|s.Of(), append(subtypes, s)
		}
	}
	// A subtype goes with its card type, or when others of its set take its place.
	stays := t.Types &^ replaced
	for _, s := range slices.Backward(t.Subtypes) {
		if stays.Has(s.Of()) {
			subtypes = slices.Insert(subtypes, 0, s)
		}
	}
	t.Subtypes = subtypes
	t.AllCreatureTypes = b.AllCreatureTypes || t.AllCreatureTypes && stays.Has(card.Creature)
	if replaced.Has(card.Land) {
		t.loseAbilities() // 305.7: at this layer it has only those of its text
	}
}

// intrinsic holds the mana ability of each basic land type (305.6).
var intrinsic = func() (abilities [card.Colorless][]card.Ability) {
	for i := range abilities {
		var m card.Mana
		m.Typed[i] = 1
		abilities[i] = []card.Ability{
			card.Activated{Cost: card.Cost{Tap: true}, Effects: []card.Effect{card.AddMana{Mana: m}}},
		}
	}
	return abilities
}()

// onStack returns a spell or ability. Few effects reach the stack, so it needs no pass through all the layers.
func (s *state) onStack(o *object) thing {
	t := thing{o, &traits{controller: o.byDefault}}
	if t.isAbility() { // 602.2a: it has no characteristics
		return t
	}
	t.start(o.def, o.byDefault)
	s.meter.spend(workToDerive)
	if o.def.Cost != nil {
		t.ManaValue += o.def.Cost.X * o.choices.x // 202.3e
	}
	if o.bestowed != 0 {
		t.becomeAura()
	}
	if o.choices.isCopy { // 707.10: a copy was not cast
		return t
	}
	t.grants = o.choices.grants
	for source, have := range abilitiesInPlay[card.SpellsHave](s) {
		sc := scopeOf(source)
		if s.fits(t, &have.Spells, &sc) && (!have.First || s.isFirst(t, &have.Spells, &sc)) {
			t.grants = with(t.grants, grant{have.Keyword, s.mention(source)})
		}
	}
	for _, g := range t.grants {
		if !t.has(g.keyword) { // 702.126c, 702.51d: more instances are redundant
			t.gain([]card.Ability{g.keyword})
		}
	}
	return t
}

// isFirst reports whether its controller cast no spell of this kind earlier in the turn.
func (s *state) isFirst(spell thing, f *card.Filter, sc *scope) bool {
	for _, earlier := range s.seats[spell.controller].cast {
		if s.fits(earlier, f, sc) {
			return earlier.id == spell.id
		}
	}
	return true
}

// grantor returns what gives a spell a keyword that its own text lacks.
func (t thing) grantor(k card.Keyword) Mention {
	if !hasKeyword(t.def, k) {
		for _, g := range t.grants {
			if g.keyword == k {
				return g.source
			}
		}
	}
	return Mention{}
}

// instances counts how often a spell has a keyword, printed and granted.
func (t thing) instances(k card.Keyword) (n int) {
	if hasKeyword(t.def, k) {
		n++
	}
	for _, g := range t.grants {
		if g.keyword == k {
			n++
		}
	}
	return n
}
