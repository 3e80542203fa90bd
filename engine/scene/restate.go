package scene

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// Restate returns the text with other states for a card of a branch's position, and carries the play over. The card
// stays where it is, and attached to what it is.
func (s *Scene) Restate(branch int, id engine.CardID, states engine.Placed) string {
	cards := s.roster(branch)
	if !cards.lists(id) {
		return s.Source
	}
	c := cards[id-1]
	states.Card, states.Owner, states.Zone, states.Token, states.Bestowed = c.Card, c.Owner, c.Zone, c.Token, c.Bestowed
	c.Placed = states
	text := s.relist(cards, map[int]*listed{int(id) - 1: &c})
	if position := s.Run(branch).Position; int(id) <= len(position.Cards) {
		text = s.withWounds(text, branch, position.Cards, int(id)-1, states.DamageTo)
	}
	text, _ = s.carry(text, nil)
	return text
}

// withWounds changes the lines about the damage that a commander has dealt, in a text that has as many lines as the scene.
// A line that says more than that stays, and a later one overrules it.
func (s *Scene) withWounds(text string, branch int, cards []engine.Placed, i int, dealt [maxPlayers]int) string {
	setup := s.Branches[branch].setup
	if len(setup) == 0 {
		setup = s.trunk.setup
	}
	lines := strings.Split(strings.TrimSuffix(strings.ReplaceAll(text, "\r\n", "\n"), "\n"), "\n")
	var added []string
	var outdated []int
	for to, n := range dealt {
		before := cards[i].DamageTo[to]
		if n == before {
			continue
		}
		old := slices.IndexFunc(setup, func(st *statement) bool { return s.Line(st.line) == woundLine(cards, i, to, before) })
		if old >= 0 {
			outdated = append(outdated, setup[old].line)
		}
		if n > 0 || old < 0 && before > 0 {
			added = append(added, woundLine(cards, i, to, n))
		}
	}
	if added == nil && outdated == nil {
		return text
	}
	last := 0
	for _, st := range setup {
		if st.verb.role == setting {
			last = st.line
		}
	}
	lines = slices.Insert(lines, last, added...)
	for _, n := range slices.Backward(slices.Sorted(slices.Values(outdated))) {
		lines = slices.Delete(lines, n-1, n)
	}
	return s.join(lines)
}

// Remove returns the text without a card of a branch's position, and carries the play over. Its Auras go with it, and
// what else lay on it stays. So do the lines that need it, which then fail.
func (s *Scene) Remove(branch int, id engine.CardID) string {
	cards := s.roster(branch)
	if !cards.lists(id) {
		return s.Source
	}
	position := s.Run(branch).Position
	changes := map[int]*listed{}
	removed := []int{int(id) - 1}
	for next := 0; next < len(removed); next++ {
		changes[removed[next]] = nil
		for i, c := range position.Cards {
			switch _, done := changes[i]; {
			case c.Host != removed[next]+1 || done:
			case !c.Bestowed && slices.Contains(c.Card.Subtypes, card.Aura):
				removed = append(removed, i)
			default:
				loose := cards[i]
				loose.host, loose.Bestowed = nil, false
				changes[i] = &loose
			}
		}
	}
	text, _ := s.carry(s.relist(cards, changes), func(other int) []int {
		return slices.DeleteFunc(slices.Clone(removed), func(i int) bool {
			return other != branch && cards[i].line > s.Branches[0].Line && s.Branches[0].Line > 0
		})
	})
	return text
}

func (r roster) lists(id engine.CardID) bool {
	return id > 0 && int(id) <= len(r) && r[id-1].item != nil
}

// relist writes anew the lines of the cards that have changed, by index. A nil change takes a card out.
func (s *Scene) relist(cards roster, changes map[int]*listed) string {
	touched := map[int]bool{}
	for i := range changes {
		touched[cards[i].line] = true
	}
	lines := slices.Clone(s.lines)
	for _, n := range slices.Backward(slices.Sorted(maps.Keys(touched))) {
		first := slices.IndexFunc(cards, func(c listed) bool { return c.line == n })
		last, items := first, []counting(nil)
		for i := first; i < len(cards) && cards[i].line == n; i++ {
			last = i
			if c, changed := changes[i]; !changed {
				items = countIn(items, cards[i].item, cards[i].item.singular()+cards[i].item.line[cards[i].item.states:cards[i].item.itemEnd])
			} else if c != nil {
				items = countIn(items, nil, c.item.singular()+stateWords(c.Placed, c.host.typed()))
			}
		}
		if items == nil && !s.headsList(n) {
			lines = slices.Delete(lines, n-1, n)
			continue
		}
		texts := make([]string, len(items))
		for i, it := range items {
			texts[i] = it.String()
		}
		lines[n-1] = spliced(lines[n-1], []splice{{cards[first].item, cards[first].item.itemStart, cards[last].item.itemEnd, joinList(texts)}})
	}
	return s.join(lines)
}

// headsList reports whether a line names the zone for the lines below it.
func (s *Scene) headsList(n int) bool {
	i := slices.IndexFunc(s.statements[n:], func(st *statement) bool { return st != nil })
	return i >= 0 && s.statements[n+i].continues && !s.statements[n-1].continues
}

// counting is a run of like cards in a zone's line. typed is the item that it is, as long as that has not changed.
type counting struct {
	count int
	each  string
	typed *reference
}

func countIn(items []counting, from *reference, each string) []counting {
	last := len(items) - 1
	if last < 0 || items[last].each != each || items[last].count == maxCount {
		return append(items, counting{1, each, from})
	}
	if items[last].count++; items[last].typed != from {
		items[last].typed = nil
	}
	return items
}

func (c counting) String() string {
	switch {
	case c.typed != nil && c.typed.count == c.count:
		return c.typed.line[c.typed.itemStart:c.typed.itemEnd]
	case c.count > 1:
		return strconv.Itoa(c.count) + " " + c.each
	}
	return c.each
}
