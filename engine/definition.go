package engine

import (
	"iter"
	"sync/atomic"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
	"example.com/inresponse/engine/internal/mana"
)

// definition is a set of copiable values (707.2): a card as callers know it, and as the rules run it.
type definition struct {
	*card.Card
	// base holds the characteristics that the layers start from.
	base   Characteristics
	halves []*definition
	// whole is the card that it is a face of. conceals is set for the values of something face down.
	whole    *definition
	conceals Concealment
	// unexcepted has its abilities without those that a copy effect's exceptions add, if there are any.
	unexcepted *text
	// doors is set for a Room card.
	doors []*definition
	// resting holds its traits where no effect applies, for each controller.
	resting [maxPlayers]traits
	// plainLand holds a land's with the abilities of its basic land types, once they are needed.
	plainLand *[maxPlayers]atomic.Pointer[traits]
	// least is the mana that casting it takes if no effect helps.
	least manaBound
}

// definedShape returns the colours or subtypes that an ability defines in every zone (604.3a), or nil.
func definedShape(a *ability.Static) *ability.Become {
	shape, _ := a.Changes[0].(*ability.Become)
	if shape == nil || shape.Types != 0 || len(a.Changes) > 1 || a.While != nil || a.What != ability.Set(ability.This{}) {
		return nil
	}
	return shape
}

func newDefinition(c *card.Card, t *text) *definition {
	d := &definition{Card: c, base: Characteristics{
		Colors: c.Colors(), Types: c.Types, Subtypes: c.Subtypes, Power: c.Power, Toughness: c.Toughness, ManaValue: c.ManaValue(),
	}}
	d.base.setText(t)
	if t.keyword(keyword.Devoid) != nil { // 702.114a
		d.base.Colors = 0
	}
	d.base.AllCreatureTypes = t.keyword(keyword.Changeling) != nil // 702.73a
	for _, a := range linesOf[*ability.Static](t) {
		if shape := definedShape(a); shape != nil && !c.Types.Has(card.Land) {
			defined := traits{Characteristics: d.base}
			if defined.become(shape); shape.Color != 0 || shape.Colorless {
				defined.Colors = shape.Color
			}
			d.base = defined.Characteristics
		}
	}
	for p := range d.resting {
		d.resting[p] = traits{Characteristics: d.base, controller: Player(p)}
	}
	if c.Types.Has(card.Land) {
		d.plainLand = new([maxPlayers]atomic.Pointer[traits])
	}
	if c.Halves == nil && c.Cost != nil {
		d.least = t.leastToCast(*c.Cost)
	}
	return d
}

// half returns the part of a card that is cast (709.3).
func (d *definition) half(h Half) *definition {
	if h == LeftHalf || h == RightHalf {
		return d.halves[h-LeftHalf]
	}
	return d
}

// text is a list of abilities, with what the rules most often ask of it worked out. It never changes.
type text struct {
	// shown has the abilities as callers know them, and lines those that run: a keyword, then what it stands for.
	shown []card.Ability
	lines []*line
	// spell has those that are the instructions of an instant or sorcery.
	spell []*line

	flags      card.Keyword
	protection card.Color
	castings   []casting
	// ways and options are its mana abilities, and what each yields.
	ways    []*supplyWay
	options []mana.Option
	// awaits holds the verbs that trigger something, replaces those that are replaced, and recalls those that
	// are looked for in the turn's history.
	awaits, replaces, recalls verbs
	holds                     feature
	// buried holds the verbs that trigger something in the graveyard or the command zone.
	buried verbs
}

// feature is a set of kinds of ability that the rules would otherwise have to look for.
type feature uint32

const (
	// handAbility is an activated ability that works in the hand.
	handAbility feature = 1 << iota
	graveyardAbility
	// tapsForMana is a mana ability that takes only {T} and has no strings attached. otherActivated is any other ability.
	tapsForMana
	otherActivated
	// graveyardStatic is a static ability that works there.
	graveyardStatic
	// anyPlayersAbility is one that others than its controller may activate.
	anyPlayersAbility
	// layeredAbility is a static ability about permanents, and decreeAbility one about spells or players.
	layeredAbility
	decreeAbility
	// ownDecree is a decree about the card itself.
	ownDecree
	// shapingAbility is a static ability that changes what a permanent or spell is, and not only its size.
	shapingAbility
	definedSize
	// castElsewhere lets the card be cast from a zone other than the hand.
	castElsewhere
	linkedAbility
	// looksBackAbility asks how things stood as its spell was cast.
	looksBackAbility
	dredgeAbility
	// timedAbility can be used only at some times.
	timedAbility
	// countingAbility has a number that the game can change.
	countingAbility
	protectionAbility
	splitSecondAbility
	// standingAbility is ascend, storied or phasing.
	standingAbility
	tieredAbility
)

// line is one ability.
type line struct {
	ability.Ability
	// shown is the ability as callers know it, and rule that of its keyword if it stands for one.
	shown card.Ability
	rule  Rule
	// keyword is the name of that keyword.
	keyword string
	// targets has each instance of the word "target", in order.
	targets []*ability.Target
	// countsUses says that it asks how often it has been used this turn.
	countsUses bool
	// consumes says that activating it sacrifices its source, and makesMana that it is a mana ability.
	consumes, makesMana bool
	mana                *manaAbility

	// tier holds what a Tier gives.
	tier *text

	// The rest is for a static ability. since is when a merge brought it (613.7a).
	changes []change
	layers  layer
	since   timestamp
	reads   reading
	// aims says that it asks what a spell targets.
	aims bool
}

func (l *line) instructions() []ability.Instruction {
	switch a := l.Ability.(type) {
	case *ability.Spell:
		return a.Do
	case *ability.Activated:
		return a.Do
	case *ability.Triggered:
		return a.Do
	}
	return nil
}

// sequelRule marks the later parts of a static ability.
const sequelRule Rule = "604.2"

var noText = &text{}

// add appends an ability. One that a keyword stands for has that keyword's rule.
func (t *text) add(a ability.Ability, shown card.Ability, rule Rule) {
	l := &line{Ability: a, shown: shown, rule: rule, targets: targetsIn(a)}
	t.lines = append(t.lines, l)
	t.survey(a)
	if ability.WorksInGraveyard(a) {
		t.holds |= graveyardStatic
	}
	l.countsUses = len(ability.Find[ability.Uses](a)) > 0
	switch a := a.(type) {
	case *ability.Spell:
		t.spell = append(t.spell, l)
	case *ability.Keyword:
		t.addKeyword(l, a)
	case *ability.Activated:
		if l.consumes = priceOf(&a.Cost).sacrificeThis; a.From == ability.Hand {
			t.holds |= handAbility
		}
		if t.addActivated(l, a); l.isPlainTap() {
			t.holds |= tapsForMana
		} else {
			t.holds |= otherActivated
		}
	case *ability.Tier:
		t.addTier(l, a)
	case *ability.CastOnly:
		t.holds |= timedAbility
	case *ability.Triggered:
		for _, pattern := range a.When {
			if a.WorksInCommandZone() {
				t.buried |= verbOf(pattern)
			}
			if a.From == ability.Graveyard {
				t.buried |= verbOf(pattern)
			} else {
				t.awaits |= verbOf(pattern)
			}
		}
	case *ability.Replace:
		t.replaces |= verbOf(a.Would)
	case *ability.Static:
		t.addStatic(l, a)
		for _, sequel := range a.Sequels {
			t.add(sequel, shown, sequelRule)
		}
	}
}

func (t *text) addKeyword(l *line, k *ability.Keyword) {
	row := keyword.Named(k.Name)
	t.flags |= row.Flag
	if k.If != nil || row.Casting != nil && (row.Casting.If != nil || row.Casting.AtAnyTime) {
		t.holds |= timedAbility
	}
	switch {
	case k.Name == keyword.Dredge:
		t.holds |= dredgeAbility
	case k.Name == keyword.Aftermath:
		t.holds |= castElsewhere
	case k.Name == keyword.Protection:
		t.protection, t.holds = t.protection|k.Of.Color, t.holds|protectionAbility
	case k.Name == keyword.Ascend, k.Name == keyword.Storied, k.Name == keyword.Phasing, k.Name == keyword.StartYourEngines:
		t.holds |= standingAbility
	case k.Name == keyword.SplitSecond:
		t.holds |= splitSecondAbility
	case k.Name == keyword.Enchant: // 303.4a
		l.targets = []*ability.Target{{Of: k.Of}}
	case row.Casting != nil:
		if t.castings = append(t.castings, castingNamed(k.Name)); row.Casting.From != 0 {
			t.holds |= castElsewhere
		}
	}
	for _, a := range k.Means {
		at := len(t.lines)
		t.add(a, l.shown, Rule(row.Rule))
		t.lines[at].keyword = k.Name
	}
}

func (t *text) addStatic(l *line, a *ability.Static) {
	l.changes, l.reads = compile(a.Changes), readingOf(a)
	if _, bylaw := a.Changes[0].(ability.Bylaw); bylaw && len(ability.Find[ability.Timing](a)) > 0 {
		t.holds |= timedAbility
	}
	if isDecree(a.What, a.Changes) {
		t.holds, l.aims = t.holds|decreeAbility, asksAboutTargets(a)
		if isThis(a.What) {
			t.holds |= ownDecree
		}
	} else {
		l.layers, t.holds = layersOf(l.changes), t.holds|layeredAbility
	}
	if layersOf(l.changes)&shapingLayers != 0 {
		t.holds |= shapingAbility
	} else {
		l.reads &^= readsOthers | readsTapping
	}
	if l.layers&definingLayer != 0 {
		t.holds |= definedSize
	}
	if allow, ok := a.Changes[0].(ability.MayCast); ok && allow.From != 0 {
		t.holds |= castElsewhere
	}
}

// survey notes what an ability needs the game to keep, with the abilities that it grants and its tokens.
func (t *text) survey(a ability.Ability) {
	ability.Walk(a, func(p ability.Part) bool {
		switch p := p.(type) {
		case ability.Happened:
			t.recalls, t.holds = t.recalls|verbOf(p.Event), t.holds|countingAbility
		case ability.MayCast:
			if p.Linked {
				t.holds |= linkedAbility
			}
		case ability.Then:
			t.holds |= looksBackAbility
		case ability.First, ability.Ban, ability.Ordinal:
			t.recalls |= 1 << ability.Cast
		case *ability.Keyword:
			var meaning text // a keyword that is only granted has no lines yet
			for _, a := range p.Means {
				meaning.survey(a)
			}
			t.recalls |= recalledBy(keyword.Named(p.Name)) | meaning.recalls
		case ability.Linked:
			t.holds |= linkedAbility
		case ability.Count, ability.Stat, ability.Counters:
			t.holds |= countingAbility
		case *ability.Do:
			if p.How&ability.Nth != 0 {
				t.recalls |= verbOf(p)
			}
			if p.Token != nil {
				t.recalls |= tokenDefinition(p.Token).base.text.recalls
			}
		}
		return true
	})
}

// targetsIn leaves out the targets of other abilities that a part grants or creates.
func targetsIn(part ability.Part) (targets []*ability.Target) {
	ability.Walk(part, func(p ability.Part) bool {
		switch p := p.(type) {
		case *ability.Target:
			targets = append(targets, p)
		case *ability.When:
			targets = append(targets, targetsIn(p.Event)...)
			return false
		case ability.Gain:
			return false
		}
		return true
	})
	return targets
}

// plus returns the abilities of both texts.
func (t *text) plus(more *text) *text {
	if len(t.lines) == 0 {
		return more
	}
	if len(t.lines) < usualLines { // the layers ask for the same few sums again and again
		return sums.of([2]*text{t, more}, func([2]*text) *text { return t.joined(more) })
	}
	return t.joined(more)
}

const usualLines = 8

var sums memo[[2]*text, *text]

func (t *text) joined(more *text) *text {
	return &text{
		shown: with(t.shown, more.shown...), lines: with(t.lines, more.lines...), spell: with(t.spell, more.spell...),
		flags: t.flags | more.flags, protection: t.protection | more.protection, castings: with(t.castings, more.castings...),
		ways: with(t.ways, more.ways...), options: with(t.options, more.options...),
		awaits: t.awaits | more.awaits, replaces: t.replaces | more.replaces, recalls: t.recalls | more.recalls,
		holds: t.holds | more.holds,
	}
}

// linesOf yields the abilities of one kind.
func linesOf[T ability.Ability](t *text) iter.Seq2[*line, T] {
	return func(yield func(*line, T) bool) {
		for _, l := range t.lines {
			if a, ok := l.Ability.(T); ok && !yield(l, a) {
				return
			}
		}
	}
}

// keyword returns the first instance of a keyword, or nil.
func (t *text) keyword(name string) *ability.Keyword {
	for _, k := range linesOf[*ability.Keyword](t) {
		if k.Name == name {
			return k
		}
	}
	return nil
}
