package scene

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
)

var headerVerbs = []verb{
	{words: "format", form: "format: 1", role: setting, read: readFormat},
	{words: "title", form: "title: TEXT", role: wording, read: readWording},
	{words: "question", form: "question: TEXT", role: wording, read: readWording},
	{words: "answer", form: "answer: TEXT", role: wording, read: readWording},
	{words: "branch", form: "branch.de: TEXT", role: wording, read: readWording},
	{words: "turn", form: "turn: B's end step", role: setting, read: readTurn},
	{words: "first", form: "first: B", role: setting, read: readFirst},
	{words: "rules", form: "rules: 2013", role: setting, read: readRules},
	{words: "seed", form: "seed: 7", role: setting, read: readSeed},
}

// stepNames are the steps in which a player gets priority, in order from engine.Upkeep.
var stepNames = []string{
	"upkeep", "draw step", "first main phase", "beginning of combat", "declare attackers step",
	"declare blockers step", "combat damage step", "end of combat", "second main phase", "end step",
}

func stepName(p engine.Phase) string { return stepNames[p-engine.Upkeep] }

func (r *reader) step() engine.Phase {
	r.take("the")
	r.take("next")
	r.failOnStranger()
	p := engine.Upkeep + engine.Phase(r.oneOf(stepNames...))
	if p == engine.Upkeep || p == engine.BeginningOfCombat || p == engine.EndOfCombat {
		r.take("step")
	}
	return p
}

// canStartIn leaves out the steps that need a combat under way.
func canStartIn(p engine.Phase) bool {
	return engine.Upkeep <= p && p <= engine.BeginningOfCombat || engine.EndOfCombat <= p && p <= engine.EndStep
}

// once reads the colon of a line that may stand once in a part.
func (r *reader) once(st *statement) {
	r.oneOf(":")
	st.key = st.verb.words
	if st.verb.byPlayer() {
		st.key = st.player.String() + " " + st.key
	}
}

func readFormat(r *reader, st *statement) {
	r.once(st)
	if n := r.number(1, math.MaxInt32); n > format {
		r.fail(fail(formatTooNew, strconv.Itoa(n), strconv.Itoa(format)))
	}
}

func readWording(r *reader, st *statement) {
	r.once(st)
	if st.language != "" {
		st.key += "." + st.language
		if !slices.Contains(languages, st.language) {
			r.fail(fail(unknownWord, st.language, `"`+strings.Join(languages, `", "`)+`"`))
		}
	}
	st.text = r.text()
}

func readTurn(r *reader, st *statement) {
	r.once(st)
	player, bare := r.player("")
	if !bare {
		player = r.onePlayer("s")
	}
	r.take("turn")
	r.take(",")
	phase := engine.FirstMain
	if !r.done() {
		phase = r.step()
	}
	if !canStartIn(phase) {
		r.fail(failAbout(cantStartThere, phrased(stepName(phase))))
	}
	st.set = func(s *setup) *Error {
		s.Phase = phase
		return s.start(player, st)
	}
}

func readFirst(r *reader, st *statement) {
	r.once(st)
	player := r.onePlayer("")
	st.set = func(s *setup) *Error { return s.start(player, st) }
}

func readRules(r *reader, st *statement) {
	r.once(st)
	edition := engine.Edition(r.oneOf("current", "2013"))
	st.set = func(s *setup) *Error {
		s.Edition = edition
		return nil
	}
}

func readSeed(r *reader, st *statement) {
	r.once(st)
	seed, err := strconv.ParseUint(r.peek(), 10, 64)
	switch {
	case !r.atNumber():
		r.fail(failAbout(missingNumber, formTerm(r.form)))
	case err != nil:
		r.fail(fail(outOfRange, r.peek(), "0", strconv.FormatUint(math.MaxUint64, 10)))
	default:
		r.pos++
	}
	st.set = func(s *setup) *Error {
		s.Seed = seed
		return nil
	}
}
