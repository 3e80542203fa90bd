package engine

import (
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/runnable"
)

// Piles returns the counters that the position gives a permanent, of every name.
func (c Placed) Piles() (all []Pile) {
	if c.Counters != 0 {
		all = append(all, Pile{Name: string(ability.PlusOne), N: c.Counters})
	}
	for item := range strings.FieldsFuncSeq(c.OtherCounters, func(r rune) bool { return r == ',' }) {
		number, name, _ := strings.Cut(strings.TrimSpace(item), " ")
		n, err := strconv.Atoi(number)
		if err != nil {
			n = -1 // which New refuses
		}
		all = append(all, Pile{Name: name, N: n})
	}
	return all
}

// SetCounters gives the permanent n counters of one name.
func (c *Placed) SetCounters(name string, n int) {
	if name == string(ability.PlusOne) {
		c.Counters = n
		return
	}
	var items []string
	for _, pile := range c.Piles() {
		if pile.Name != name && pile.Name != string(ability.PlusOne) {
			items = append(items, strconv.Itoa(pile.N)+" "+pile.Name)
		}
	}
	if n != 0 || name == string(ability.Loyalty) {
		items = append(items, strconv.Itoa(n)+" "+name)
	}
	slices.Sort(items)
	c.OtherCounters = strings.Join(items, ", ")
}

// placedCounters returns those that a permanent starts with.
func (s *state) placedCounters(c Placed, def *definition) (counters piles) {
	given := c.Piles()
	if def.Types.Has(card.Planeswalker) && !slices.ContainsFunc(given, func(p Pile) bool { return p.Name == string(ability.Loyalty) }) {
		given = append(given, Pile{Name: string(ability.Loyalty), N: def.Loyalty})
	}
	for _, pile := range given {
		counters = counters.plus(ability.Counter(pile.Name), pile.N)
		s.stamp(counters, ability.Counter(pile.Name))
	}
	return counters
}

// wrongCounters says why nothing can have some counters, or nothing.
func wrongCounters(counters []Pile) (Reason, Rule) {
	for _, pile := range counters {
		switch {
		case pile.N < 0:
			return TooFew, "107.1b"
		case pile.Name == "" || runnable.Counters(ability.Counter(pile.Name)) != nil:
			return NoSuchCounter, "122.1"
		}
	}
	return "", ""
}
