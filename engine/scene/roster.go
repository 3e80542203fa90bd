package scene

import (
	"slices"

	"example.com/inresponse/engine"
)

// listed is a card of a position as its line gives it. Host is not filled in.
type listed struct {
	engine.Placed
	number, line int
	// item is nil for a card of a deck, and host for one that is not attached.
	item, host *reference
}

// roster holds a branch's cards in the order of their numbers. It can be had even where the position is impossible.
type roster []listed

func (s *Scene) roster(branch int) roster {
	var set setup
	var items []*reference
	for _, st := range slices.Concat(s.trunk.setup, s.Branches[branch].setup) {
		before := len(set.Cards)
		if st.err != nil || st.set == nil || st.set(&set) != nil {
			continue
		}
		for _, ref := range st.references {
			if len(set.Cards) > before {
				items = append(items, slices.Repeat([]*reference{ref}, ref.count)...)
			}
		}
	}
	if len(items) != len(set.Cards) { // a line ran into the limit
		return nil
	}
	cards := make(roster, len(items))
	for i, placed := range set.Cards {
		cards[i] = listed{Placed: placed, line: set.lines[i], item: items[i]}
	}
	for _, a := range set.hosts {
		for i := range a.count {
			cards[a.first+i].host = a.host.ref
		}
	}
	for owner, seat := range set.seats {
		for _, c := range seat.Deck {
			cards = append(cards, listed{Placed: engine.Placed{Card: c, Owner: engine.Player(owner), Zone: engine.Library}})
		}
	}
	counts := map[string]int{}
	for i := range cards {
		counts[cards[i].Card.Name]++
		cards[i].number = counts[cards[i].Card.Name]
	}
	return cards
}

// byName groups the cards, but for those whose index is in without.
func (r roster) byName(without []int) map[string]roster {
	groups := map[string]roster{}
	for i, c := range r {
		if !slices.Contains(without, i) {
			groups[c.Card.Name] = append(groups[c.Card.Name], c)
		}
	}
	return groups
}

func (c listed) sameOwner(d listed) bool { return c.Owner == d.Owner }

func (c listed) sameZone(d listed) bool { return c.sameOwner(d) && c.Zone == d.Zone }

// alike is for cards of one name. Each reading of a scene makes its own cards anew, so Card is not compared.
func (c listed) alike(d listed) bool {
	d.Card = c.Card
	return c.Placed == d.Placed && c.host.typed() == d.host.typed()
}

// successors tells which card of a name has become which. It maps old numbers to new cards, and leaves out what has gone.
func successors(old, now roster) map[int]listed {
	found, taken := map[int]listed{}, make([]bool, len(now))
	surplus := map[[2]int]int{}
	zoneOf := func(c listed) [2]int { return [2]int{int(c.Owner), int(c.Zone)} }
	for _, c := range old {
		surplus[zoneOf(c)]++
	}
	for _, c := range now {
		surplus[zoneOf(c)]--
	}
	// Where a zone has as many as it had, they are the same cards, whatever has become of their states.
	inPlace := func(c, d listed) bool { return c.sameZone(d) && surplus[zoneOf(c)] == 0 }
	for _, same := range []func(c, d listed) bool{inPlace, listed.alike, listed.sameZone, listed.sameOwner, func(_, _ listed) bool { return true }} {
		for _, c := range old {
			_, done := found[c.number]
			for i := 0; i < len(now) && !done; i++ {
				if done = !taken[i] && same(c, now[i]); done {
					found[c.number], taken[i] = now[i], true
				}
			}
		}
	}
	return found
}
