package scene

import (
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
)

// secondCost is the keyword for the second of two additional costs to choose from.
const secondCost = "either"

func keywordWords(keyword string) string {
	switch keyword {
	case "additional":
		return "with its additional cost"
	case "face down":
		return keyword
	case secondCost:
		return "with its second additional cost"
	}
	return "for its " + keyword + " cost"
}

// keywordClauses are for the casting keywords that have no word of their own: "for its dash cost", "with buyback".
var keywordClauses = func() (all []clause) {
	for _, keyword := range engine.CastingKeywords() {
		read := func(r *reader, c *clauses) {
			c.way.Keywords = strings.TrimPrefix(c.way.Keywords+","+keyword, ",")
			c.way.Again += r.again()
		}
		all = append(all, clause{keywordWords(keyword), read}, clause{"with " + keyword, read})
	}
	return append(all,
		clause{"passing over", func(r *reader, c *clauses) {
			c.way.Further = r.number(1, maxCount)
			r.oneOf("opponents", "opponent")
		}},
		clause{"doubling", func(r *reader, c *clauses) {
			for more := true; more; more = r.separator() && r.atNumber() {
				c.way.Doubled |= 1 << max(r.number(1, 8)-1, 0)
			}
		}},
		clause{"as granted", func(_ *reader, c *clauses) { c.way.Granted = true }},
		clause{"for its flashback cost", func(_ *reader, c *clauses) { c.way.Flashback = true }},
		clause{"for its bestow cost", func(_ *reader, c *clauses) { c.way.Bestowed = true }},
		clause{"for its mutate cost", func(_ *reader, c *clauses) { c.way.Mutating = true }},
	)
}()

// again reads "3 times", if that follows, and returns the times after the first.
func (r *reader) again() int {
	if r.take("twice") {
		return 1
	}
	if !r.atNumber() {
		return 0
	}
	n := r.number(1, engine.MaxX)
	r.oneOf("times", "time")
	return max(n-1, 0)
}

// wayWords writes a way, but for its half and its modes.
func wayWords(way engine.Way) string {
	words := []string{""}
	for i, set := range []bool{way.Bestowed, way.Mutating, way.Kicked, way.Half == engine.Fused, way.Flashback, way.Free} {
		if set {
			words = append(words, wayClauses[i].words)
		}
	}
	for keyword := range strings.FieldsFuncSeq(way.Keywords, func(r rune) bool { return r == ',' }) {
		words = append(words, keywordWords(keyword))
	}
	if way.Again > 0 {
		at := slices.Index(words, "kicked")
		if at < 0 {
			at = len(words) - 1
		}
		words[at] += " " + strconv.Itoa(way.Again+1) + " times"
	}
	if way.Doubled != 0 {
		words = append(words, modeWords("doubling ", engine.Modes(way.Doubled)))
	}
	if way.Further > 0 {
		words = append(words, "passing over", strconv.Itoa(way.Further), "opponents")
	}
	if way.Granted {
		words = append(words, "as granted")
	}
	return strings.Join(words, " ")
}

// completeCast lets the payment say what the line does not: which of two additional costs is paid, and what a
// creature takes off the cost.
func (c *clauses) completeCast(b *board, subject term, card engine.ID) (engine.Answer, *Error) {
	in := func(way engine.Way) (engine.Answer, *Error) {
		return c.complete(b, subject, func(x int, targets []engine.ID, payment engine.Payment) engine.Answer {
			return engine.Cast{Card: card, Way: way, X: x, Targets: targets, Payment: payment}
		})
	}
	works := func(a engine.Answer, err *Error) bool {
		if err != nil {
			return false
		}
		_, why := b.game.Answer(a)
		return why == nil
	}
	answer, err := in(c.way)
	if works(answer, err) {
		return answer, nil
	}
	for _, offer := range b.game.Ways(card) {
		if a, ok := offer.Answer.(engine.Cast); ok && a.Way != c.way && unsaidLeftOut(a.Way) == c.way {
			if other, err := in(a.Way); works(other, err) {
				return other, nil
			}
		}
	}
	return answer, err
}

func unsaidLeftOut(way engine.Way) engine.Way {
	keywords := slices.DeleteFunc(strings.Split(way.Keywords, ","), func(k string) bool { return k == secondCost })
	way.Keywords, way.Discount, way.Doubled = strings.Join(keywords, ","), 0, 0
	return way
}

// readAnnounce reads how a card that an effect offers is cast. A way that is not on offer is for the engine to refuse.
func readAnnounce(r *reader, st *statement) {
	spell := r.cardName()
	c := r.clauses(slices.Concat(wayClauses, keywordClauses, choiceClauses[:2]))
	if c.way.Half == 0 {
		c.way.Half = spell.frontUnlessSaid()
	}
	st.answer = func(b *board) (engine.Answer, *Error) {
		return engine.Select{Option: slices.IndexFunc(b.decision.Options, func(o engine.Option) bool {
			if o.Cast == nil || o.Cast.X != c.x {
				return false
			}
			way := c.way
			way.Free = way.Free || o.Cast.Way.Free // the terms of the offer go without saying
			return o.Cast.Way == way || way.Keywords == "" && b.decision.Options[0].Cast.Way.Keywords == o.Cast.Way.Keywords &&
				withoutKeywords(o.Cast.Way) == way
		})}, nil
	}
}

func withoutKeywords(way engine.Way) engine.Way {
	way.Keywords = ""
	return way
}
