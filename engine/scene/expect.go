package scene

import (
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
)

var expectVerbs = []verb{
	{words: "expect", form: "expect NAME: FACT, FACT", role: checking, read: readExpect},
}

func readExpect(r *reader, st *statement) {
	r.take(":")
	r.unlessCard("that")
	r.article()
	if r.atCard() {
		expectObject(r, st)
		return
	}
	switch player, isPlayer := r.expectedPlayer(); {
	case isPlayer:
		expectPlayer(r, st, player)
	case r.take("stack") || r.take("the stack"):
		expectStack(r, st)
	case r.take("rule"):
		expectRule(r, st, true)
	case r.take("no rule"):
		expectRule(r, st, false)
	case r.take("draw"):
		st.check = func(run *runner) *Error {
			if slices.ContainsFunc(run.board().view().Seats, func(s engine.Seat) bool { return !s.Lost }) {
				return fail(unmetDraw)
			}
			return nil
		}
	default:
		nearest := r.nearest([]string{"stack", "rule", "no rule", "draw"})
		ofPlayer := slices.ContainsFunc(r.tokens, func(t token) bool { return t.key == "life" || t.key == "won" || t.key == "lost" })
		expectObject(r, st)
		switch {
		case r.err == nil || r.err.Code != unknownCard:
		case ofPlayer:
			r.err = fail(notAPlayer, r.err.Args[0])
		case r.err.Suggestion == "":
			r.err.Suggestion = nearest
		}
	}
}

// expectedPlayer does not take the "a" of "a draw" for one.
func (r *reader) expectedPlayer() (engine.Player, bool) {
	if r.endOf("a draw") == len(r.tokens) {
		r.pos++
	}
	return r.player("")
}

// board is shared by the expectations that look at one game, as its view is what costs.
func (r *runner) board() *board {
	if r.seen == nil || r.seen.game != r.End() {
		r.seen = &board{game: r.End(), player: r.End().Active()}
	}
	return r.seen
}

// claim is a fact about a subject of type T as a line states it.
type claim[T engine.Player | *engine.Object] struct {
	said   term
	denied bool
	fact[T]
}

// fact says whether it holds, and what is so instead where the subject's description would not show that.
type fact[T engine.Player | *engine.Object] func(*board, T) (holds bool, actual []term, err *Error)

// colon may be left out before a verb, as in "expect B has 18 life".
func (r *reader) colon() {
	if !slices.Contains([]string{"is", "isnt", "has", "wins", "loses", "won", "lost"}, r.peek()) {
		r.oneOf(":")
	}
}

// readClaims reads ": FACT, not FACT". Facts that are not denied need no comma, as in "3/3 creature".
func readClaims[T engine.Player | *engine.Object](r *reader, read func(*reader) (fact[T], term)) []claim[T] {
	var claims []claim[T]
	r.colon()
	r.each(func() {
		for more := true; more; {
			r.take("is")
			start := r.pos
			denied := r.take("not")
			f, said := read(r)
			if denied {
				said = said.denied()
			}
			said.typed = r.span(start, r.pos)
			claims = append(claims, claim[T]{said, denied, f})
			more = !denied && r.pos < r.factEnd()
		}
	})
	return claims
}

// judge returns an error that names every claim that fails.
func judge[T engine.Player | *engine.Object](b *board, label term, subject T, claims []claim[T], describe func() []term) *Error {
	var failed, found []term
	for _, c := range claims {
		holds, actual, err := c.fact(b, subject)
		if err != nil {
			return err
		}
		if holds == c.denied {
			failed, found = append(failed, c.said), append(found, actual...)
		}
	}
	if len(failed) == 0 {
		return nil
	}
	said := inEnglish(found)
	for _, f := range describe() {
		if !slices.Contains(said, f.String()) {
			found = append(found, f)
		}
	}
	return failAbout(unmet, label, listOf(failed), listOf(found))
}

func expectObject(r *reader, st *statement) {
	subject := r.object()
	claims := readClaims(r, readObjectFact)
	st.check = func(run *runner) *Error {
		b := run.board()
		m, err := b.only(subject)
		if err != nil && err.Code != noAbility { // an ability that is not on the stack is gone
			return err
		}
		o := b.object(m.ID)
		return judge(b, subject.term(), o, claims, func() []term { return b.describe(o) })
	}
}

func expectPlayer(r *reader, st *statement, player engine.Player) {
	claims := readClaims(r, readPlayerFact)
	st.check = func(run *runner) *Error {
		return judge(run.board(), playerTerm(player), player, claims, func() []term { return nil })
	}
}

func expectStack(r *reader, st *statement) {
	r.colon()
	_ = r.take("is") || r.take("has")
	start := r.pos
	denied := r.take("not")
	want, counted := r.amount(0, maxNumber)
	if counted {
		r.oneOf("objects")
	} else if !r.take("nothing") {
		r.oneOf("empty")
	}
	said := stackFact(want)
	if denied {
		said = said.denied()
	}
	said.typed = r.span(start, r.pos)
	st.check = func(run *runner) *Error {
		if size := run.End().StackSize(); (size == want) == denied {
			return failAbout(unmet, phrased("stack"), said, stackFact(size))
		}
		return nil
	}
}

func stackFact(size int) term {
	if size == 0 {
		return phrased("empty")
	}
	return countOf(size, "{0} object(s)")
}

func expectRule(r *reader, st *statement, cited bool) {
	r.take(":")
	number := strings.ToLower(r.span(r.pos, r.pos+1))
	if !isRuleNumber(number) {
		r.fail(fail(notARule, number))
		return
	}
	r.pos++
	st.check = func(run *runner) *Error {
		step := run.firstCiting(number)
		switch {
		case cited && step == 0:
			return fail(ruleNotCited, number)
		case !cited && step != 0:
			return fail(ruleCited, number, strconv.Itoa(step))
		}
		return nil
	}
}

// isRuleNumber knows "704", "704.5", "704.5g" and "704.5aa".
func isRuleNumber(text string) bool {
	isDigits := func(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }
	section, rest, dotted := strings.Cut(text, ".")
	digits := strings.TrimRight(rest, "abcdefghijklmnopqrstuvwxyz")
	return len(section) == 3 && isDigits(section) && (!dotted || isDigits(digits) && len(rest)-len(digits) <= 2)
}

// firstCiting returns the number of the first step that cites a rule, or 0.
func (r *runner) firstCiting(number string) int {
	if r.cited == nil {
		r.cited = map[string]int{}
	}
	for ; r.citing <= len(r.Moves); r.citing++ {
		g := r.Start
		if r.citing > 0 {
			g = r.Moves[r.citing-1].Game
		}
		for _, step := range g.Steps(engine.Omniscient) {
			for _, rule := range step.Rules() {
				if r.cited[rule.Number()] == 0 {
					r.cited[rule.Number()] = step.Number
				}
			}
		}
	}
	return r.cited[number]
}
