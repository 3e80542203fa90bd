package scene

import (
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/internal/names"
	"example.com/inresponse/engine/pool"
)

// Search returns the cards that the scene may name and that fit every word typed, in any language: first those whose
// name starts so, then other names, then type lines and rules texts. Failing that, it is the nearest name.
func (s *Scene) Search(typed string) []*card.Card {
	x, _ := s.readOwnCards()
	var ranks [3][]*card.Card
	for _, c := range slices.Concat(x.defined, pool.All()) {
		if known, _ := x.find(c.Name); known != c {
			continue
		}
		all := []string{names.Key(c.Name), names.Key(c.German), names.Key(c.French)}
		switch {
		case slices.ContainsFunc(all, func(name string) bool { return strings.HasPrefix(name, names.Key(typed)) }):
			ranks[0] = append(ranks[0], c)
		case holdsWords(strings.Join(all, " "), typed):
			ranks[1] = append(ranks[1], c)
		case holdsWords(printedKey(c), typed):
			ranks[2] = append(ranks[2], c)
		}
	}
	found := slices.Concat(ranks[:]...)
	if len(found) == 0 {
		if c, ok := x.find(x.nearest(typed)); ok {
			found = append(found, c)
		}
	}
	return found
}

func holdsWords(key, typed string) bool {
	return !slices.ContainsFunc(strings.Fields(typed), func(word string) bool { return !strings.Contains(key, names.Key(word)) })
}

// printedKey is a card's type line in every language, and its English text.
func printedKey(c *card.Card) string {
	printed := cardtext.English.Text(c)
	for _, l := range languages {
		printed = append(printed, cardtext.Language(l).TypeLine(c.Types, c.Subtypes))
	}
	return names.Key(strings.Join(printed, " "))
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
	lines, last := slices.Clone(s.lines), 0
	for _, st := range slices.Backward(setup) {
		if !isSetting(st) {
			continue
		}
		last = max(last, st.line)
		if st.err == nil && st.player == player && st.verb.words == zoneNames[zone] && (!numbered || st.line == last) {
			lines[st.line-1] = listing(lines[st.line-1], count, item)
			return s.join(lines), st.line
		}
	}
	added := []string{listing(player.String()+" "+zoneNames[zone]+":", count, item)}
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
func listing(line string, count int, item string) string {
	head, list, _ := strings.Cut(line, ":")
	if list = strings.Trim(list, " \t,;."); strings.EqualFold(list, "nothing") {
		list = ""
	}
	if rest, ok := strings.CutSuffix(list, item); ok {
		start := strings.LastIndexAny(rest, ",;") + 1
		digits := strings.TrimSpace(rest[start:])
		if had, err := strconv.Atoi(digits); err == nil || digits == "" {
			list, count = rest[:max(start-1, 0)], count+max(had, 1)
		}
	}
	if count > 1 {
		item = strconv.Itoa(count) + " " + item
	}
	return head + ": " + strings.TrimPrefix(list+", "+item, ", ")
}
