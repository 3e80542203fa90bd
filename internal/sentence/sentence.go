// Package sentence finds the cards that a question names, in English, German or French.
package sentence

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/engine/pool"
)

const (
	// mostWords bounds the work for a pasted text, and longestName covers all but a few joke cards.
	mostWords   = 60
	longestName = 8
)

// Span is a stretch of the text.
type Span struct {
	Text string
	// Start is its offset in bytes.
	Start int

	// from and to are those of its words.
	from, to int
}

// Named is a card with what the sentence says of it.
type Named struct {
	Span
	// English is its whole English name.
	English string
	// Owner is A's ID for the speaker's card, B's for the opponent's, or 0.
	Owner  engine.ID
	InPlay bool
}

// Reading is what a text has been taken to say.
type Reading struct {
	Cards []Named
	// Rest are the stretches that may be names, but of no card that is known.
	Rest []Span
	// Lacking says that one of those stands as a list's item, and Doubtful that one may belong to a name that was found.
	Lacking, Doubtful bool
	// Tries are the exact names that a fuller catalogue should be asked for, the likeliest first.
	Tries []string
	// Cut says that the text was too long to read to its end.
	Cut bool
}

// Read takes the longest names that the pool or the catalogue knows. The catalogue may be nil.
func Read(text string, cards catalog.Catalog) Reading {
	r := reader{text: text, words: split(text), cards: cards}
	cut := len(r.words) > mostWords
	r.words = r.words[:min(len(r.words), mostWords)]
	r.taken = make([]bool, len(r.words))
	found := r.names()
	rest := slices.DeleteFunc(r.rest(), func(s Span) bool {
		return slices.ContainsFunc(found, func(n Named) bool { return isShortFor(s.Text, n.Text) })
	})
	for i := range found {
		r.remarks(&found[i])
	}
	reading := Reading{Cards: distinct(found), Rest: rest, Cut: cut}
	if len(rest) > 0 || len(reading.Cards) < 2 {
		reading.Tries = r.tries()
	}
	for _, s := range rest {
		reading.Lacking = reading.Lacking || r.isItem(s.from, s.to)
		reading.Doubtful = reading.Doubtful || slices.ContainsFunc(found, func(n Named) bool {
			return n.to-n.from == 1 && (n.from == s.to && r.words[n.from].gap == space || n.to == s.from && r.words[s.from].gap == space)
		})
	}
	return reading
}

type reader struct {
	text  string
	words []word
	cards catalog.Catalog
	taken []bool
}

func (r *reader) span(from, to int) Span {
	start := r.words[from].start
	return Span{r.text[start:r.words[to-1].end], start, from, to}
}

// isItem reports whether some words stand by themselves, as in a list.
func (r *reader) isItem(from, to int) bool {
	return (from == 0 || r.words[from].gap != space || r.words[from-1].class == joining) &&
		(to == len(r.words) || r.words[to].gap != space || r.words[to].class == joining)
}

// couldBeName keeps "in response" from meaning the card Response.
func (r *reader) couldBeName(from, to int) bool {
	words := r.words[from:to]
	switch {
	case slices.ContainsFunc(words[1:], func(w word) bool { return w.gap == stop }):
		return false
	case slices.ContainsFunc(words, func(w word) bool { return w.class == rare }):
		return true
	case len(words) == 1:
		return words[0].class == jargon && r.isItem(from, to)
	}
	return slices.ContainsFunc(words, func(w word) bool { return w.class == jargon })
}

func (r *reader) find(typed string) string {
	if c, ok := pool.Find(typed); ok {
		return c.Name
	}
	if r.cards != nil {
		if e, ok := r.cards.Find(typed); ok {
			return e.Name
		}
	}
	return legends()[catalog.Key(typed)]
}

// names prefers one long name to several short ones.
func (r *reader) names() []Named {
	type choice struct {
		score int
		names []Named
	}
	best := make([]choice, len(r.words)+1)
	for to := 1; to <= len(r.words); to++ {
		best[to] = best[to-1]
		for from := max(0, to-longestName); from < to; from++ {
			score := best[from].score + (to-from)*(to-from)
			if score <= best[to].score || !r.couldBeName(from, to) {
				continue
			}
			s := r.span(from, to)
			if english := r.find(s.Text); english != "" {
				best[to] = choice{score, append(slices.Clip(best[from].names), Named{Span: s, English: english})}
			}
		}
	}
	names := best[len(r.words)].names
	for _, n := range names {
		for i := n.from; i < n.to; i++ {
			r.taken[i] = true
		}
	}
	return names
}

// rest joins the rare words that are left, across the small words that names have inside them.
func (r *reader) rest() (all []Span) {
	for from := 0; from < len(r.words); from++ {
		if r.taken[from] || r.words[from].class != rare {
			continue
		}
		to := from + 1
		for next := to; next < len(r.words) && !r.taken[next] && r.words[next].gap == space; next++ {
			if class := r.words[next].class; class == rare {
				to = next + 1
			} else if class != linking {
				break
			}
		}
		all, from = append(all, r.span(from, to)), to-1
	}
	return all
}

// tries leaves out what starts with a small word other than an article, unless it is capitalised as a name.
func (r *reader) tries() (all []string) {
	var unlikely []string
	for from := range r.words {
		for to := from + 1; to <= min(len(r.words), from+longestName); to++ {
			first, last := r.words[from], r.words[to-1]
			isOpen := slices.Contains(r.taken[from:to], false)
			endsWell := last.class >= jargon || last.capital || r.isItem(from, to)
			switch text := r.span(from, to).Text; {
			case !isOpen || !endsWell || !r.couldBeName(from, to):
			case first.class >= jargon || first.capital && from > 0 || r.isItem(from, to):
				all = append(all, text)
			default:
				unlikely = append(unlikely, text)
			}
		}
	}
	return append(all, unlikely...)
}

// isShortFor reports whether some words only refer back to a name, as "the Satyr" does.
func isShortFor(short, name string) bool {
	whole := split(name)
	return !slices.ContainsFunc(split(short), func(w word) bool {
		return !slices.ContainsFunc(whole, func(own word) bool { return own.key == w.key || own.key+"s" == w.key })
	})
}

// legends holds the pool's cards by the words before their commas, or "" where two share those.
var legends = sync.OnceValue(func() map[string]string {
	all := map[string]string{}
	for _, c := range pool.All() {
		for _, name := range []string{c.Name, c.German, c.French} {
			short, _, titled := strings.Cut(name, ",")
			if other, shared := all[catalog.Key(short)]; titled && shared && other != c.Name {
				all[catalog.Key(short)] = ""
			} else if titled {
				all[catalog.Key(short)] = c.Name
			}
		}
	}
	return all
})

// distinct takes a name that comes again for the same card, unless its owner differs or there is no other.
func distinct(found []Named) (cards []Named) {
	if len(found) == 2 {
		return found
	}
	for _, n := range found {
		i := slices.IndexFunc(cards, func(c Named) bool {
			return c.English == n.English && (c.Owner == n.Owner || c.Owner == 0 || n.Owner == 0)
		})
		if i < 0 {
			cards = append(cards, n)
			continue
		}
		cards[i].Owner, cards[i].InPlay = max(cards[i].Owner, n.Owner), cards[i].InPlay || n.InPlay
	}
	return cards
}

// gap is what stands before a word.
type gap uint8

const (
	space gap = iota
	// pause is a mark that can also stand inside a name, and stop one that can't.
	pause
	stop
)

type word struct {
	key        string
	start, end int
	gap        gap
	class      class
	capital    bool
}

func isApostrophe(r rune) bool { return strings.ContainsRune("'’‘ʼ`´", r) }

func split(text string) (words []word) {
	start, before := -1, space
	end := func(at int) {
		if start < 0 {
			return
		}
		w := word{key: catalog.Key(text[start:at]), start: start, end: at, gap: before, capital: unicode.IsUpper([]rune(text[start:at])[0])}
		start, before = -1, space
		if w.class = classOf(w.key); w.class == versus {
			before = stop
			return
		}
		words = append(words, w)
	}
	for i, r := range text {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			if start < 0 {
				start = i
			}
		case start >= 0 && isApostrophe(r) && slices.Contains(elided, strings.ToLower(text[start:i])):
			end(i)
		case start >= 0 && (isApostrophe(r) || r == '-' || unicode.In(r, unicode.Mn, unicode.Cf)):
		default:
			if end(i); strings.ContainsRune("+?;()\n", r) {
				before = stop
			} else if !unicode.IsSpace(r) {
				before = max(before, pause)
			}
		}
	}
	end(len(text))
	return words
}
