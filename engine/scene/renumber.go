package scene

import (
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/internal/names"
)

// renumbering is what a change of the position has done to the cards of one name, in one branch.
type renumbering struct {
	old, now roster
	// became goes by old number.
	became map[int]listed
	// arisen counts the tokens and copies, whose numbers follow those of the position.
	arisen int
	// shared says that some branch now has several of the name, and wasShared that one had.
	shared, wasShared bool
	// unsettled says that a name without a number may no longer mean what it did.
	unsettled bool
	// used holds the old numbers that some line needs.
	used map[int]bool
}

// gone lists the old numbers of the cards that the position has lost.
func (r *renumbering) gone() (numbers []int) {
	for _, c := range r.old {
		if _, kept := r.became[c.number]; !kept {
			numbers = append(numbers, c.number)
		}
	}
	return numbers
}

// number returns a card's new number. One that has gone gets a number that no card has, so that its lines fail and do
// not turn to another card. Such a number passes to the next card that is added.
func (r *renumbering) number(old int) int {
	if c, kept := r.became[old]; kept {
		return c.number
	}
	if old <= len(r.old) {
		return len(r.now) + r.arisen + 1 + slices.Index(r.gone(), old)
	}
	missing := old - len(r.old) - r.arisen
	if missing <= 0 {
		return old - len(r.old) + len(r.now)
	}
	added := slices.Clone(r.now)
	for _, c := range r.became {
		added = slices.DeleteFunc(added, func(d listed) bool { return d.number == c.number })
	}
	if missing <= len(added) {
		return added[missing-1].number
	}
	return len(r.now) + r.arisen + len(r.gone()) + missing - len(added)
}

// lost reports whether a card of the old position has gone or has been tapped.
func (r *renumbering) lost(old int) bool {
	c, kept := r.became[old]
	return old <= len(r.old) && (!kept || c.Tapped && !r.old[old-1].Tapped)
}

// standIn returns the card that can take a lost one's part: one that was alike and has no part of its own. A pile of
// such cards looks the same whichever is changed.
func (r *renumbering) standIn(old int) int {
	taken := map[int]bool{}
	for _, c := range r.old {
		if !r.used[c.number] || !r.lost(c.number) {
			continue
		}
		i := slices.IndexFunc(r.old, func(d listed) bool { return c.alike(d) && !r.used[d.number] && !r.lost(d.number) && !taken[d.number] })
		if i >= 0 && c.number == old {
			return i + 1
		}
		taken[i+1] = true
	}
	return old
}

// renamed returns the splice that makes a name mean the cards with these numbers. The number 0 is left out.
func (ref *reference) renamed(numbers []int) splice {
	words, suffix := ref.line[ref.start:ref.named], ""
	if rest := names.Words(ref.line[ref.end:]); len(rest) > 0 && rest[0] == "ability" {
		for _, possessive := range []string{"'s", "’s"} {
			if strings.HasSuffix(ref.typed(), possessive) {
				words, suffix = strings.TrimSuffix(words, possessive), possessive
			}
		}
	}
	s := splice{ref: ref, start: ref.start, end: ref.end}
	if len(numbers) > 1 {
		s.start, words = ref.itemStart, ref.singular()
	}
	items := make([]string, len(numbers))
	for i, n := range numbers {
		if items[i] = words + suffix; n > 0 {
			items[i] = words + " #" + strconv.Itoa(n) + suffix
		}
	}
	s.text = joinList(items)
	return s
}

// singular returns the card's name in the author's own spelling, unless that is a plural.
func (ref *reference) singular() string {
	typed, c := ref.line[ref.start:ref.named], ref.name.card
	if slices.ContainsFunc([]string{c.Name, c.German, c.French}, func(name string) bool { return names.Key(name) == names.Key(typed) }) {
		return typed
	}
	return c.Name
}

// numbersIn returns the numbers that a name stood for in a traced run, or else by the position alone.
func (ref *reference) numbersIn(cards []engine.Mention, old roster) (numbers []int) {
	if ref.name.number > 0 {
		return []int{ref.name.number}
	}
	fitting := slices.DeleteFunc(slices.Clone(old), func(c listed) bool { return ref.name.owner != 0 && ref.name.owner != c.Owner.ID() })
	// Abilities are counted over all sources of a name, so a number would change which is meant.
	ofSeveral := len(fitting) > 1 && strings.HasPrefix(names.Fold(ref.line[ref.end:]), "ability #")
	for _, id := range ref.meant {
		if id > 0 && int(id) <= len(cards) && !ofSeveral && cards[id-1].Printed.Name == ref.name.card.Name {
			numbers = append(numbers, cards[id-1].Number)
		}
	}
	if numbers == nil && len(fitting) == 1 {
		return []int{fitting[0].number}
	}
	return numbers
}
