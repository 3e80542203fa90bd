package scene

import (
	"slices"
	"strings"
	"sync"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/internal/names"
	"example.com/inresponse/engine/pool"
)

// Found is what a search has found among the cards that a scene may name.
type Found struct {
	// Named have the words in one of their names, those that start so first. Described have them in their type line or
	// rules text.
	Named, Described []*card.Card
	// Nearest is no match, but a guess at what was meant where no name fits. It may be nil.
	Nearest *card.Card
}

// Search returns the cards that Find does, or failing that the nearest.
func (s *Scene) Search(typed string) []*card.Card {
	found := s.Find(typed)
	cards := slices.Concat(found.Named, found.Described)
	if len(cards) == 0 && found.Nearest != nil {
		return []*card.Card{found.Nearest}
	}
	return cards
}

// Find looks for cards in any language. Every word typed must start a word of theirs.
func (s *Scene) Find(typed string) (found Found) {
	x, _ := s.readOwnCards()
	key, wanted := names.Key(typed), names.Words(typed)
	var others []*card.Card
	for _, c := range slices.Concat(x.defined, pool.All()) {
		if known, _ := x.find(c.Name); known != c {
			continue
		}
		all := []string{c.Name, c.German, c.French}
		switch {
		case slices.ContainsFunc(all, func(name string) bool { return strings.HasPrefix(names.Key(name), key) }):
			found.Named = append(found.Named, c)
		case slices.ContainsFunc(all, func(name string) bool { return startsWords(name, wanted) }),
			len(wanted) == 1 && len(key) > 3 && strings.Contains(names.Key(c.German), key): // German joins its nouns
			others = append(others, c)
		case startsWords(searchText(c), wanted):
			found.Described = append(found.Described, c)
		}
	}
	found.Named = append(found.Named, others...)
	if exact, ok := x.find(typed); ok {
		isExact := func(c *card.Card) bool { return c == exact }
		found.Named = slices.Insert(slices.DeleteFunc(found.Named, isExact), 0, exact)
		found.Described = slices.DeleteFunc(found.Described, isExact)
	}
	if len(found.Named) == 0 {
		found.Nearest, _ = x.find(x.nearest(typed))
	}
	return found
}

func startsWords(text string, wanted []string) bool {
	words := names.Words(text)
	return !slices.ContainsFunc(wanted, func(start string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, start) })
	})
}

// poolTexts spares each key of a search the writing of every card.
var poolTexts = sync.OnceValue(func() map[*card.Card]string {
	texts := map[*card.Card]string{}
	for _, c := range pool.All() {
		texts[c] = printed(c)
	}
	return texts
})

func searchText(c *card.Card) string {
	if text, inPool := poolTexts()[c]; inPool {
		return text
	}
	return printed(c)
}

// printed is a card's type line in every language, and its English text.
func printed(c *card.Card) string {
	parts := cardtext.English.Text(c)
	for _, l := range languages {
		parts = append(parts, cardtext.Language(l).TypeLine(c.Types, c.Subtypes))
	}
	return strings.Join(parts, " ")
}

// Place returns the text with more cards in a branch's position, and the line that lists them. The item is a name
// with any states: "Plains (tapped)". Cards that the scene calls by number keep their numbers.
func (s *Scene) Place(branch int, player engine.Player, zone engine.Zone, count int, item string) (text string, line int) {
	if s.statements == nil {
		return s.Source, 0
	}
	isSetting := func(st *statement) bool { return st.verb.role == setting }
	setup := s.Branches[branch].setup
	if !slices.ContainsFunc(setup, isSetting) {
		setup = s.trunk.setup
	}
	name, _, _ := strings.Cut(item, " (")
	numbered := strings.Contains(names.Fold(s.Source), names.Fold(name+" #"))
	lines, last, shifts := slices.Clone(s.lines), 0, false
	for _, st := range slices.Backward(setup) {
		if !isSetting(st) {
			continue
		}
		last = max(last, st.line)
		if st.err == nil && st.player == player && st.verb.words == zoneNames[zone] && !shifts {
			lines[st.line-1] = listing(lines[st.line-1], st.references, count, item)
			return s.join(lines), st.line
		}
		shifts = shifts || numbered && slices.ContainsFunc(st.references, func(ref *reference) bool { return ref.name.card.Name == name })
	}
	added := []string{listing(player.String()+" "+zoneNames[zone]+":", nil, count, item)}
	if s.Source == "" {
		lines = nil
	} else if last == 0 {
		if last = s.headerEnd(); last > 0 {
			added = []string{"", added[0]}
		}
	}
	return s.join(slices.Insert(lines, last, added...)), last + len(added)
}

// headerEnd returns the last line that is not empty above the first action, caption or branch.
func (s *Scene) headerEnd() (end int) {
	for i, st := range s.statements {
		if i+1 == s.Branches[0].Line || st != nil && st.verb.role > setting {
			break
		}
		if s.Line(i+1) != "" {
			end = i + 1
		}
	}
	return end
}

// listing adds to a zone's line, by raising the count of its last item if that is the same.
func listing(line string, references []*reference, count int, item string) string {
	var last *reference
	for _, ref := range references {
		if ref.count > 0 {
			last = ref
		}
	}
	if last == nil {
		head, _, _ := strings.Cut(line, ":")
		return head + ": " + counting{count: count, each: item}.String()
	}
	if last.line[last.start:last.itemEnd] == item {
		return spliced(line, []splice{{last, last.itemStart, last.itemEnd, counting{count: count + last.count, each: item}.String()}})
	}
	return spliced(line, []splice{{last, last.itemEnd, last.itemEnd, ", " + counting{count: count, each: item}.String()}})
}
