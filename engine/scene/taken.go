package scene

import (
	"slices"
	"strings"

	"example.com/inresponse/engine/catalog"
)

// takenLine ends the definition of a card that came from a catalogue.
const takenLine = "from: catalogue"

// Taken is the definition of a card that came from a catalogue.
type Taken struct {
	// Names has the English name first, and then any translations.
	Names []string
	// Lines lacks the last, which says where the card is from.
	Lines []string
}

// String returns the definition as it follows a text.
func (t Taken) String() string { return "\n" + strings.Join(t.Lines, "\n") + "\n" + takenLine + "\n" }

// Fold divides a text into what its author wrote and the definitions that ParseWith added. If those are added to the
// author's part again, Fold gives both back exactly.
func Fold(text string) (written string, taken []Taken) {
	if !strings.Contains(text, takenLine) {
		return text, nil
	}
	var kept []string
	// The last line of kept that starts a definition, unless another kind of line has followed.
	start := -1
	for line := range strings.Lines(text) {
		key, _, _ := strings.Cut(line, ": ")
		switch {
		case start >= 0 && strings.TrimSpace(line) == takenLine:
			kept, taken = kept[:start], append(taken, takenOf(kept[start:]))
			if last := start - 1; last >= 0 && kept[last] == "\n" {
				kept = kept[:last]
			} else if last >= 0 {
				kept[last] = strings.TrimSuffix(kept[last], "\n")
			}
			start = -1
			continue
		case key == "card":
			start = len(kept)
		case !slices.Contains([]string{"card.de", "card.fr", "cost", "type", "size", "color", "layout", "text"}, key):
			start = -1
		}
		if last := len(kept) - 1; last >= 0 && !strings.HasSuffix(kept[last], "\n") {
			if kept[last] += "\n"; line == "\n" {
				continue
			}
		}
		kept = append(kept, line)
	}
	return strings.Join(kept, ""), taken
}

func takenOf(lines []string) (t Taken) {
	for _, line := range lines {
		line = strings.TrimRight(line, "\r\n")
		if key, name, _ := strings.Cut(line, ": "); strings.HasPrefix(key, "card") {
			t.Names = append(t.Names, name)
		}
		t.Lines = append(t.Lines, line)
	}
	return t
}

// Unknown is an item of a position that names no card.
type Unknown struct {
	Line int
	// Spellings are what its name may be, the shortest first, since a comma may end a name or be part of it.
	Spellings []string
}

// Unknown returns the items that neither the scene, nor the pool, nor a catalogue knows. That may be nil.
func (s *Scene) Unknown(cards catalog.Catalog) (all []Unknown) {
	var x *lexicon
	for _, st := range s.statements {
		if st == nil || st.err == nil || !st.verb.lists {
			continue
		}
		if x == nil {
			x, _ = s.readOwnCards()
			x.lookup, x.asking = &lookup{catalog: cards, seen: map[string]*found{}}, true
			if cards == nil {
				x.lookup.catalog = &catalog.Index{}
			}
		}
		r := newReader(withoutBullet(s.Line(st.line)), x)
		if !st.continues {
			r.pos = r.phraseEnd() + 1
		}
		for !r.done() {
			if spellings := r.unknownItem(); spellings != nil {
				all = append(all, Unknown{st.line, spellings})
			}
		}
	}
	return all
}

// mostSpellings allows for a name with three separators, as in "Mikey & Leo, Chaos & Order".
const mostSpellings = 4

// unknownItem reads an item of a list with its separator. It returns nil for a card that is known.
func (r *reader) unknownItem() (spellings []string) {
	if slices.Contains(numberWords[1:], r.peek()) && !r.atCard() && !r.endsName(r.pos+1) {
		spellings = append(spellings, r.span(r.pos+1, r.phraseEnd())) // "two Opt", or "Two-Headed Giant"
	}
	r.count()
	start := r.pos
	_ = r.beforeCard("a", "an")
	if end := r.endOfKnownItem(); end > 0 {
		r.pos, spellings = end, nil
	} else {
		if r.pos > start { // "a Little Chat" may be one card's whole name, or follow an article
			spellings = append(spellings, r.span(r.pos, r.phraseEnd()))
		}
		for end := start + 1; end <= min(len(r.tokens), start+maxNameTokens) && len(spellings) < mostSpellings; end++ {
			if !r.endsName(end) || r.tokens[end-1].isMark() {
				continue
			}
			if spellings = append(spellings, r.span(start, end)); !r.mayContinueName(end) {
				break
			}
		}
	}
	for depth := 0; !r.done() && (depth > 0 || !r.separator()); r.pos++ {
		depth += map[string]int{"(": 1, ")": -1}[r.peek()]
	}
	return spellings
}

func (r *reader) endsName(at int) bool {
	return at >= len(r.tokens) || slices.Contains([]string{",", ";", "(", "#", "&", "and"}, r.tokens[at].key)
}

// endOfKnownItem returns where the next item's name ends if all of it is a known card, or else 0.
func (r *reader) endOfKnownItem() int {
	if c, end := r.longestCard(); c != nil && r.endsName(end) {
		return end
	}
	return 0
}

// mayContinueName reports whether a name could go on past a separator: what follows is neither a count nor a card.
func (r *reader) mayContinueName(separator int) bool {
	next := *r
	if next.pos = separator; next.peek() == "," && strings.HasPrefix(r.line[r.tokens[separator].end:], "000") {
		return true
	}
	return next.peek() != ";" && next.separator() && !next.done() && next.endOfKnownItem() == 0 && strings.Trim(next.peek(), "0123456789x×") != ""
}
