package deck

import (
	"errors"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/engine/pool"
)

// Reader reads lists with a catalogue. It reads each card's text only once, so that the same text is the same *Card
// in all of its lists. The zero value is ready. It is not safe for concurrent use.
type Reader struct{ taken map[printing]taken }

type printing struct {
	cardtext.Source
	german, french string
}

type taken struct {
	entry   *catalog.Entry
	card    *card.Card
	refusal *cardtext.Error
}

func (all *Reader) take(e catalog.Entry) taken {
	key := printing{e.Source(), e.German, e.French}
	t, known := all.taken[key]
	if known {
		return t
	}
	c, err := e.Card()
	t = taken{entry: &e, card: c}
	t.refusal, _ = errors.AsType[*cardtext.Error](err)
	if all.taken == nil {
		all.taken = map[printing]taken{}
	}
	all.taken[key] = t
	return t
}

// lexicon knows the cards that a list may name: the pool's, and then those of a catalogue, which may be nil.
type lexicon struct {
	all     *Reader
	catalog catalog.Catalog
}

func (x *lexicon) judged(count int, name string) Line {
	line := Line{Verdict: Accepted, Count: count, Name: strings.TrimSpace(name)}
	if line.Card, _ = pool.Find(line.Name); line.Card == nil && x.catalog != nil {
		if e, found := x.catalog.Find(line.Name); found {
			t := x.all.take(e)
			line.Entry, line.Card, line.Refusal = t.entry, t.card, t.refusal
		}
	}
	switch {
	case line.Refusal != nil:
		line.Verdict = Unplayable
	case line.Card == nil:
		line.Verdict = NotInPool
	case line.Card.Token:
		line.Verdict = Token
	case count == 0:
		line.Verdict = BadCount
	}
	return line
}

func (x *lexicon) isCard(name string) bool { return x.judged(1, name).isKnown() }
