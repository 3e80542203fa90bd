package scene

import (
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/names"
)

// The most words and marks that a name may have, and more than any in the pool has.
const (
	maxNameTokens  = 32
	poolNameTokens = 12
)

// name is one item of a list: a player, or what picks out objects.
type name struct {
	count int
	// player is set for "A" or "B", and owner for "A's" or "B's".
	player, owner engine.ID
	card          *card.Card
	half          engine.Half
	number        int
	// depth is n for the library's nth card from the top, which is the only way to a filler card.
	depth int
	// ability is n for the nth ability of that source.
	ability int
	// unchanged keeps a target where targets are chosen anew, even one that no longer exists (115.7d).
	unchanged bool
	// ref is where a card's name stands in its line, or nil.
	ref *reference
}

func (n name) String() string { return n.term().String() }

func (n name) term() term {
	var t term
	switch p, isPlayer := n.player.Player(); {
	case isPlayer:
		return playerTerm(p)
	case n.unchanged:
		return term{plain: "unchanged"}
	case n.depth == 1:
		t = phrased("top card")
	case n.depth > 1:
		t = phrased("library card").numbered(n.depth)
	case n.half != 0:
		t = term{card: n.card.Halves[n.half-1]}
	default:
		t = term{card: n.card}
	}
	if n.number > 0 {
		t = t.numbered(n.number)
	}
	if owner, ok := n.owner.Player(); ok {
		t = phrased("{0}'s {1}", playerTerm(owner), t)
	}
	if n.ability > 0 {
		t = phrased("{0}'s ability", t)
	}
	if n.ability > 1 {
		t = t.numbered(n.ability)
	}
	return t
}

func (t term) numbered(n int) term    { return phrased("{0} #{1}", t, numeral(n)) }
func playerTerm(p engine.Player) term { return term{plain: p.String()} }

// fits reports whether a card has this name, number and owner.
func (n name) fits(m engine.Mention) bool {
	if n.card == nil || m.Printed == nil || m.Number == 0 || n.number != 0 && n.number != m.Number || n.owner != 0 && n.owner != m.Owner.ID() {
		return false
	}
	printed := func(c *card.Card) bool { return c.Name == m.Printed.Name }
	return printed(n.card) || slices.ContainsFunc(namingFaces(n.card), printed)
}

// list reads names, each perhaps with a count, up to the end of the line or the next clause.
func (r *reader) list() []name {
	var list []name
	total := 0
	for {
		first := r.pos
		count := r.count()
		n := r.object()
		n.count = count
		r.listed(n, first, count)
		list = append(list, n)
		if total += count; total > engine.MaxCards {
			r.fail(fail(tooManyCards, strconv.Itoa(engine.MaxCards)))
		}
		if !r.separator() || r.done() || r.atClause() && !r.atCard() {
			return list
		}
	}
}

// listOrNothing reads a list that may be the word "nothing".
func (r *reader) listOrNothing() []name {
	if !r.atCard() && r.take("nothing") {
		return nil
	}
	return r.list()
}

// count reads "2", "2x", "2 x" or "two". It is 1 where there is none.
func (r *reader) count() int {
	if word := r.peek(); r.beforeCard(numberWords[1:]...) {
		return slices.Index(numberWords, word)
	}
	digits := strings.TrimRight(r.peek(), "x×")
	if digits == "" || strings.Trim(digits, "0123456789") != "" {
		return 1
	}
	if c, _ := r.longestCard(); c != nil && strings.HasPrefix(c.Name, digits) { // a name may start with a number
		return 1
	}
	n := r.digits(digits, 1, maxCount)
	_ = r.atCard() || r.take("x") || r.take("×")
	return n
}

// object reads a player, a card or a card's ability.
func (r *reader) object() name {
	r.article()
	if !r.atCard() {
		if p, ok := r.player(""); ok {
			return name{count: 1, player: p.ID()}
		}
		if r.take("unchanged") {
			return name{count: 1, unchanged: true}
		}
	}
	n := r.cardName()
	if r.take("ability") {
		n.ability = max(1, r.ordinal())
	}
	return n
}

// cardName reads "[B's] NAME [#2]".
func (r *reader) cardName() name {
	r.article()
	return r.bareCardName()
}

// bareCardName takes no article. Where a card is brought in, "the" is part of its name, since two real cards may
// differ in nothing else.
func (r *reader) bareCardName() name {
	n, first := name{count: 1}, r.pos
	if !r.atCard() {
		if owner, ok := r.player("s"); ok {
			n.owner = owner.ID()
		}
	}
	c, end := r.longestCard()
	switch {
	case c != nil && (end > r.pos+1 || names.Fold(r.span(r.pos, end+1)) != "library card"):
		if r.lexicon.asking {
			r.lexicon.lookup.take(c)
		}
		r.lexicon.meet(c)
		n.card, n.half = c, halfOf(c, r.span(r.pos, end))
		r.pos = end
		n.number = r.ordinal()
		n.ref = r.refer(n, first, end)
	case r.take("top card") || r.take("the top card"):
		n.depth = 1
	case r.take("library card"):
		n.depth = max(1, r.ordinal())
	default:
		n.depth = 1 // a valid name, as the caller goes on reading
		r.unknownCard()
	}
	return n
}

// ordinal reads "#2", also as "#2's". It is 0 where there is none.
func (r *reader) ordinal() int {
	if !r.take("#") {
		return 0
	}
	digits := strings.TrimSuffix(r.peek(), "s")
	if digits == "" || strings.Trim(digits, "0123456789") != "" {
		r.fail(failAbout(missingNumber, formTerm("NAME #2")))
		return 0
	}
	return r.digits(digits, 1, engine.MaxCards)
}

func (r *reader) atCard() bool {
	c, _ := r.longestCard()
	return c != nil
}

// longestCard finds the longest known name that comes next, and the index of the token after it.
func (r *reader) longestCard() (found *card.Card, end int) {
	tokens, marks := r.lexicon.reach()
	crossed := ""
	for i := r.pos; i < min(len(r.tokens), r.pos+tokens); i++ {
		t := r.tokens[i]
		if t.isMark() {
			if !strings.Contains(marks, t.key) || i == r.pos {
				break
			}
			crossed += t.key
		}
		if t.isMark() && t.key != ")" {
			continue
		}
		c, ok := r.lexicon.find(r.line[r.tokens[r.pos].start:t.end])
		if ok && hasMarks(c, crossed) && (names.Key(t.key) != "" || endsAFace(c, t.key)) {
			found, end = c, i+1
		}
	}
	return found, end
}

// endsAFace reports whether a word without a letter ends one of a card's names. Dots count however they are typed.
func endsAFace(c *card.Card, word string) bool {
	if strings.Trim(word, ".…") == "" {
		word = "."
	}
	return strings.Contains(c.Name+" //", word+" //")
}

// hasMarks tells the marks in a card's name from those between the items of a list.
func hasMarks(c *card.Card, marks string) bool {
	return !strings.ContainsFunc(marks, func(mark rune) bool { return !strings.ContainsRune(c.Name+c.German+c.French, mark) })
}

func halfOf(c *card.Card, typed string) engine.Half {
	for i, half := range c.Halves {
		var x names.Index[bool]
		for _, n := range []string{half.Name, half.German, half.French} {
			x.Add(n, true)
		}
		if _, ok := x.Find(typed); ok {
			return engine.Half(i + 1)
		}
	}
	return 0
}

// unknownCard fails on the words up to the next mark or clause.
func (r *reader) unknownCard() {
	start, end := r.pos, r.phraseEnd()
	if r.failOnStranger() {
		return
	}
	// A synonym is more likely a word of the name.
	for r.pos < end && r.peek() != "with" && !slices.ContainsFunc(clauseStarts, func(words string) bool { return r.endOf(words) > 0 }) {
		r.pos++
	}
	if r.pos == start {
		r.fail(failAbout(missingName, formTerm(r.form)))
		return
	}
	err := fail(unknownCard, r.span(start, r.pos))
	for stop := min(r.pos, start+poolNameTokens); stop > start && err.Suggestion == ""; stop-- {
		if err.Suggestion = r.lexicon.nearest(r.span(start, stop)); r.lexicon.isOnlyAbsent(r.span(start, stop), err.Suggestion) {
			r.fail(fail(notInScene, err.Suggestion))
			return
		}
	}
	r.fail(err)
}
