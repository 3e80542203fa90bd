package engine

import (
	"slices"
	"strings"
	"sync"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// traits are what the layers make of an object. They are derived, never stored with it.
// They and their slices are shared with the card where they are the same, so a change replaces them.
type traits struct {
	Characteristics
	controller Player
	// lostPrinted says that the abilities of its own text are gone, and with them their effects.
	lostPrinted bool
	// lostIntrinsic says that those of its card types and subtypes are gone too.
	lostIntrinsic bool
	// barred are the keywords that it can't have (113.11).
	barred []string
	// isSized says that its size is worked out although it is not on the battlefield.
	isSized     bool
	combatRules []combatRule
}

// combatRule is a restriction or requirement that applies to a creature, and the effect that says so.
type combatRule struct {
	rule ability.Change
	from *continuous
}

func (c *Characteristics) setText(t *text) {
	c.text, c.Abilities, c.Keywords, c.Protection = t, t.shown, t.flags, t.protection
}

// alter makes a change to types or abilities.
func (t *traits) alter(c change) {
	switch ch := c.Change.(type) {
	case *ability.Become:
		t.become(ch)
	case ability.Gain:
		t.gain(c.gained)
	case ability.LoseAbilities:
		t.loseAbilities()
		t.lostIntrinsic = true
	case ability.LoseKeywords:
		t.loseKeywords(ch.Names)
		if ch.ForGood {
			t.barred = with(t.barred, ch.Names...)
		}
	case ability.LoseTypes: // 205.3d
		t.Types &^= ch.Types
		t.Subtypes = slices.DeleteFunc(slices.Clone(t.Subtypes), func(s card.Subtype) bool { return !t.Types.Allows(s) })
		t.AllCreatureTypes = t.AllCreatureTypes && t.Types.Has(card.Creature)
	}
}

// loseKeywords takes away keywords, with the abilities that they stand for.
func (t *traits) loseKeywords(names []string) {
	t.setText(t.text.without(func(l *line) bool {
		k, _ := l.Ability.(*ability.Keyword)
		return k != nil && slices.Contains(names, strings.TrimSuffix(k.Name, " from"))
	}))
}

var lineTexts memo[*line, *text]

// alone returns a text that has only this ability.
func (l *line) alone() *text {
	return lineTexts.of(l, func(l *line) *text {
		t := &text{shown: []card.Ability{l.shown}}
		t.add(l.Ability, l.shown, "")
		return t
	})
}

// without drops some abilities, and what they stand for.
func (t *text) without(drops func(*line) bool) *text {
	if !slices.ContainsFunc(t.lines, drops) {
		return t
	}
	rest := noText
	for _, l := range t.lines {
		if l.rule == "" && !drops(l) {
			rest = rest.plus(l.alone())
		}
	}
	return rest
}

func (t *text) hasAbility(a ability.Ability) bool {
	return slices.ContainsFunc(t.lines, func(l *line) bool { return l.Ability == a })
}

func (t *traits) gain(more *text) {
	if t.setText(t.text.plus(more)); t.barred != nil {
		t.loseKeywords(t.barred)
	}
}

func (t *traits) loseAbilities() {
	t.setText(noText)
	t.lostPrinted = true
}

// become changes types by 205.1a-b.
func (t *traits) become(b *ability.Become) {
	if b.Keeps {
		t.Types |= b.Types
		t.AllCreatureTypes = t.AllCreatureTypes || b.AllCreatureTypes
		for _, s := range b.Subtypes {
			if !slices.Contains(t.Subtypes, s) && t.Types.Allows(s) { // 205.3d
				t.Subtypes = with(t.Subtypes, s)
			}
		}
		return
	}
	if named := b.Types &^ ability.Supertypes; named == 0 || named == card.Artifact|card.Creature && !b.Only { // 205.1b
		t.Types |= b.Types
	} else {
		t.Types = t.Types&ability.Supertypes | b.Types
	}
	var replaced card.Types
	var subtypes []card.Subtype
	for _, s := range b.Subtypes {
		if t.Types.Allows(s) {
			replaced, subtypes = replaced|s.Of(), append(subtypes, s)
		}
	}
	// A subtype goes with its card type, or when others of its set take its place.
	stays := t.Types &^ replaced
	for _, s := range slices.Backward(t.Subtypes) {
		if stays.Allows(s) && !replaced.Has(s.Of()) {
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
var intrinsic = sync.OnceValue(func() (gains [card.Colorless]change) {
	for i := range gains {
		add := &ability.Do{ID: 1, Verb: ability.AddMana, Who: ability.You{}}
		add.Mana.Typed[i] = 1
		tap := &ability.Activated{Cost: ability.Cost{Tap: true}, Do: []ability.Instruction{add}}
		gains[i] = newChange(ability.Gain{Abilities: []ability.Ability{tap}})
	}
	return gains
})

// landAbilities yields what a land has by its basic land types.
func (t *traits) landAbilities(yield func(change) bool) {
	for _, s := range t.Subtypes {
		if m := s.ManaType(); m >= 0 && !yield(intrinsic()[m]) {
			return
		}
	}
}

// asPlainLand returns the traits of a land whose types no effect has changed.
func (d *definition) asPlainLand(controller Player) *traits {
	kept := &d.plainLand[controller]
	if kept.Load() == nil {
		t := d.resting[controller]
		for gain := range t.landAbilities {
			t.gain(gain.gained)
		}
		kept.Store(&t)
	}
	return kept.Load()
}

// onStack returns a spell or ability. Few effects reach the stack, so it needs no pass through all the layers.
func (s *state) onStack(o *object) thing {
	t := s.ungranted(o)
	for _, g := range s.grantsTo(t) {
		if !t.has(g.flags) { // 702.126c, 702.51d: more instances are redundant
			t.traits = new(*t.traits)
			t.gain(g.text)
		}
	}
	return t
}

// abilityTraits are those of an ability on the stack, for each controller: it has no characteristics (602.2a).
var abilityTraits = func() (all [maxPlayers]traits) {
	for p := range all {
		all[p].text, all[p].controller = noText, Player(p)
	}
	return all
}()

// ungranted returns an object on the stack without the keywords that effects give it.
func (s *state) ungranted(o *object) thing {
	t := thing{o, &abilityTraits[o.byDefault]}
	if t.isAbility() {
		return t
	}
	s.meter.spend(workToDerive)
	if t.traits = &o.def.resting[o.byDefault]; o.choices.x == 0 && !o.transformed && o.form == 0 {
		return t
	}
	if t.traits = new(*t.traits); o.def.Cost != nil {
		t.ManaValue += o.def.Cost.X * o.choices.x // 202.3e
	}
	if o.transformed && o.def.Cost == nil {
		t.ManaValue = s.ownManaValue(o)
	}
	for _, c := range o.form.changes() {
		t.alter(c)
	}
	return t
}

// grant is a keyword that an effect gives to a spell.
type grant struct {
	*text
	source Mention
	// once is the effect, if it was for the next spell only.
	once *lasting
}

func (s *state) grantsTo(spell thing) []grant {
	if spell.isAbility() || spell.choices.isCopy { // 707.10: a copy was not cast
		return nil
	}
	grants := spell.choices.grants
	for d := range decreesOf[ability.Gain](s, thing{}) {
		if s.covers(d, spell) {
			grants = with(grants, grant{text: d.gained, source: s.author(d)})
		}
	}
	return grants
}

// grantors counts how often a spell has a keyword, and returns what gives it if its own text does not.
func (s *state) grantors(spell thing, k card.Keyword) (first Mention, instances int) {
	if spell.def.base.Keywords&k != 0 {
		instances++
	}
	for _, g := range s.grantsTo(spell) {
		if g.flags&k != 0 {
			if instances++; instances == 1 {
				first = g.source
			}
		}
	}
	return first, instances
}
