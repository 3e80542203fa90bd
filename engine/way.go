package engine

import (
	"strings"

	"example.com/inresponse/engine/internal/keyword"
)

// Way holds the choices that shape a spell (601.2b, 709.3).
type Way struct {
	// These four are alternative costs, of which a spell may have one (118.9a).
	Bestowed, Mutating, Flashback, Free bool

	Kicked bool
	Half   Half
	Modes  Modes
	// Keywords names any other keywords whose costs are paid, in English and with commas between them.
	Keywords string
	// Again counts the further times that a cost such as multikicker's is paid.
	Again int
	// Discount is the mana value or power of the creature that is given for emerge or harmonize.
	Discount int
	// Doubled has a bit for each symbol such as {2/W}, in order, that is paid with two generic mana.
	Doubled uint8
	// Further counts the opponents, in turn order, who are passed over in promising a gift.
	Further int
	// Granted takes the cost that an effect gives the card, where it has one of its own with the same keyword.
	Granted bool
}

// Half says which of a card's Halves is cast.
type Half uint8

// The halves. The zero value is for a card that is not split.
const (
	LeftHalf Half = iota + 1
	RightHalf
	Fused
)

// ownWords returns what callers know a keyword by, if that is not its name: its field of a Way, its line of a bill,
// and the reason to refuse a card that lacks it.
func (w *Way) ownWords(c casting) (*bool, BillKind, Reason) {
	switch c.row().Name {
	case keyword.Bestow:
		return &w.Bestowed, BestowCost, NoBestow
	case keyword.Mutate:
		return &w.Mutating, MutateCost, NoMutate
	case keyword.Flashback:
		return &w.Flashback, FlashbackCost, NoFlashback
	case keyword.Kicker:
		return &w.Kicked, KickerCost, NoKicker
	}
	return nil, KeywordCost, NoSuchWay
}

var withOwnWords = [...]casting{bestowed, castingNamed(keyword.Mutate), castingNamed(keyword.Flashback), castingNamed(keyword.Kicker)}

// castings returns the keywords whose costs are paid, and whether the way names only such.
func (w Way) castings() (set castings, ok bool) {
	if w == (Way{}) {
		return 0, true
	}
	for _, c := range withOwnWords {
		if field, _, _ := w.ownWords(c); *field {
			set |= 1 << c
		}
	}
	for name := range strings.FieldsFuncSeq(w.Keywords, func(r rune) bool { return r == ',' }) {
		c := castingNamed(name)
		if field, _, _ := w.ownWords(c); c == 0 || field != nil {
			return 0, false
		}
		set |= 1 << c
	}
	return set, true
}

// with returns the way in which a keyword's cost is paid too.
func (w Way) with(c casting) Way {
	if field, _, _ := w.ownWords(c); field != nil {
		*field = true
	} else {
		w.Keywords = strings.TrimPrefix(w.Keywords+","+c.row().Name, ",")
	}
	return w
}

// without returns the way in which a keyword's cost is not paid.
func (w Way) without(c casting) Way {
	paid, _ := w.castings()
	rest := Way{Free: w.Free, Half: w.Half, Modes: w.Modes, Again: w.Again}
	for other := range (paid &^ (1 << c)).all() {
		rest = rest.with(other)
	}
	return rest
}

// CastingKeywords returns the names that Way.Keywords can hold.
func CastingKeywords() (names []string) {
	for c, row := range castingRows {
		if field, _, _ := new(Way).ownWords(casting(c)); c > 0 && field == nil {
			names = append(names, row.Name)
		}
	}
	return names
}
