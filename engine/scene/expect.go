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
	if r.atCard() {
		expectObject(r, st)
		return
	}
	switch player, isPlayer := r.player(""); {
	case isPlayer:
		expectPlayer(r, st, player)
	case r.take("stack"):
		expectStack(r, st)
	case r.take("rule"):
		expectRule(r, st, true)
	case r.take("no rule"):
		expectRule(r, st, false)
	case r.take("draw"):
		st.check = func(run *runner) *Error {
			if v := run.board().view(); !v.Players[engine.A].Lost || !v.Players[engine.B].Lost {
				return fail(unmetDraw)
			}
			return nil
		}
	default:
		nearest := r.nearest([]string{"stack", "rule", "no rule", "draw"})
		if expectObject(r, st); r.err != nil && r.err.Code == unknownCard && r.err.Suggestion == "" {
			r.err.Suggestion = nearest
		}
	}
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
	text   string
	denied bool
	fact[T]
}

// fact says whether it holds, and what is so instead where the subject's description would not show that.
type fact[T engine.Player | *engine.Object] func(*board, T) (holds bool, actual string, err *Error)

// readClaims reads ": FACT, not FACT".
func readClaims[T engine.Player | *engine.Object](r *reader, read func(*reader) fact[T]) []claim[T] {
	var claims []claim[T]
	r.oneOf(":")
	r.each(func() {
		start := r.pos
		denied := r.take("not")
		f := read(r)
		claims = append(claims, claim[T]{r.span(start, r.pos), denied, f})
	})
	return claims
}

// judge returns an error that names every claim that fails.
func judge[T engine.Player | *engine.Object](b *board, label string, subject T, claims []claim[T], describe func() []string) *Error {
	var failed, found []string
	for _, c := range claims {
		holds, actual, err := c.fact(b, subject)
		if err != nil {
			return err
		}
		if holds == c.denied {
			failed = append(failed, c.text)
			if actual != "" {
				found = append(found, actual)
			}
		}
	}
	if len(failed) == 0 {
		return nil
	}
	for _, f := range describe() {
		if !slices.Contains(found, f) {
			found = append(found, f)
		}
	}
	return fail(unmet, label, joinList(failed), joinList(found))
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
		return judge(b, subject.String(), o, claims, func() []string { return b.describe(o) })
	}
}

func expectPlayer(r *reader, st *statement, player engine.Player) {
	claims := readClaims(r, readPlayerFact)
	st.check = func(run *runner) *Error {
		return judge(run.board(), player.String(), player, claims, func() []string { return nil })
	}
}

func expectStack(r *reader, st *statement) {
	r.oneOf(":")
	start, want := r.pos, 0
	denied := r.take("not")
	if r.atNumber() {
		want = r.number(0, maxNumber)
		r.oneOf("objects", "object")
	} else {
		r.oneOf("empty")
	}
	text := r.span(start, r.pos)
	st.check = func(run *runner) *Error {
		if size := run.End().StackSize(); (size == want) == denied {
			return fail(unmet, "stack", text, stackFact(size))
		}
		return nil
	}
}

func stackFact(size int) string {
	if size == 0 {
		return "empty"
	}
	return counted(size, "object")
}

func counted(n int, noun string) string {
	if n != 1 && !strings.HasSuffix(noun, "s") {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

func expectRule(r *reader, st *statement, cited bool) {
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
