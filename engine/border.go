package engine

import (
	"cmp"
	"reflect"
	"slices"
	"sync"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/compat"
	"example.com/inresponse/engine/internal/runnable"
)

// The engine runs the vocabulary of package ability, and its callers know the types of package card. This file
// translates between the two, and remembers the results, since cards outlive games.

// memo is a cache that all games share.
type memo[K comparable, V any] struct {
	mutex sync.RWMutex
	known map[K]V
}

// mostRemembered keeps a program that makes ever new cards from filling the memory.
const mostRemembered = 4096

func (m *memo[K, V]) of(key K, work func(K) V) V {
	m.mutex.RLock()
	value, ok := m.known[key]
	m.mutex.RUnlock()
	if !ok {
		value = work(key)
		m.put(key, value)
	}
	return value
}

func (m *memo[K, V]) put(key K, value V) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.known == nil || len(m.known) >= mostRemembered {
		m.known = map[K]V{}
	}
	m.known[key] = value
}

var (
	loweredCards memo[*card.Card, *lowered]
	compiled     memo[*ability.Change, []change]
	shownTargets memo[*ability.Target, card.Ref]
	shownFilters memo[*ability.Filter, card.Filter]
	shownCosts   memo[*ability.Do, card.Cost]
	shownClauses memo[ability.Instruction, card.Effect]
	shownLists   memo[listKey, card.Effect]
)

// lowered is a card's definition, or why the card can't be played.
type lowered struct {
	*definition
	err error
	// from is the card as it was, since a caller may change one between games.
	from card.Card
}

// define returns the definition of a card that is to be placed in a game.
func define(c *card.Card) (*definition, error) {
	l := loweredCards.of(c, lower)
	if !reflect.DeepEqual(&l.from, c) {
		l = lower(c)
		loweredCards.put(c, l)
	}
	return l.definition, l.err
}

// tokenDefinition is for a token that was checked with the ability that creates it.
func tokenDefinition(c *card.Card) *definition { return loweredCards.of(c, lower).definition }

func lower(c *card.Card) *lowered {
	t, err := lowerText(c.Abilities)
	l := &lowered{definition: newDefinition(c, t), err: err, from: *c}
	if l.from.Abilities = slices.Clone(c.Abilities); c.Cost != nil {
		l.from.Cost = new(*c.Cost)
	}
	if len(c.Halves) == 2 {
		first, second := lower(c.Halves[0]), lower(c.Halves[1])
		l.join(first.definition, second.definition)
		l.err = cmp.Or(err, first.err, second.err)
	}
	return l
}

func lowerText(abilities []card.Ability) (*text, error) {
	t := &text{shown: abilities}
	for _, shown := range compat.Split(abilities) {
		a, err := compat.Lower(shown)
		if err == nil {
			err = runnable.Check(a)
		}
		if err != nil {
			return noText, err
		}
		t.add(a, shown, "")
	}
	return t, nil
}

// grantedText is for abilities that come from an effect or a rule.
func grantedText(abilities ...ability.Ability) *text {
	t := &text{}
	for _, a := range abilities {
		shown := compat.Raise(a)
		t.shown = append(t.shown, shown)
		t.add(a, shown, "")
	}
	return t
}

func showTarget(t *ability.Target) card.Ref {
	return shownTargets.of(t, func(t *ability.Target) card.Ref { return compat.RaiseRef(t) })
}

func showFilter(f *ability.Filter) card.Filter { return shownFilters.of(f, compat.RaiseFilter) }

func showClause(i ability.Instruction) card.Effect {
	switch list := i.(type) {
	case ability.Clauses:
		return showList(i, list, false)
	case ability.Either:
		return showList(i, list, true)
	}
	return shownClauses.of(i, compat.RaiseEffect)
}

// listKey stands for a list of instructions, which can't be a key itself.
type listKey struct {
	first  *ability.Instruction
	length int
	either bool
}

func showList(i ability.Instruction, list []ability.Instruction, either bool) card.Effect {
	if len(list) == 0 {
		return compat.RaiseEffect(i)
	}
	return shownLists.of(listKey{&list[0], len(list), either}, func(listKey) card.Effect { return compat.RaiseEffect(i) })
}

func showCost(c ability.Cost) card.Cost {
	if len(c.Actions) == 0 {
		return card.Cost{Mana: c.Mana, Tap: c.Tap}
	}
	return shownCosts.of(c.Actions[0], func(*ability.Do) card.Cost { return compat.RaiseCost(c) })
}

func showChange(c change) card.Change {
	if c.gained != nil {
		return card.Gain{Abilities: c.gained.shown}
	}
	return compat.RaiseChange(c.Change)
}

// Activated returns the activated abilities in order, with a keyword such as equip spelled out (702.6a).
func (c *Characteristics) Activated() []card.Activated {
	t := c.text
	if t == nil {
		t, _ = lowerText(c.Abilities)
	}
	var found []card.Activated
	for l, a := range linesOf[*ability.Activated](t) {
		shown, ok := l.shown.(card.Activated)
		if !ok {
			shown = card.Activated{Cost: showCost(a.Cost), AnyPlayer: a.AnyPlayer}
			for _, i := range a.Do {
				shown.Effects = append(shown.Effects, showClause(i))
			}
		}
		found = append(found, shown)
	}
	return found
}
