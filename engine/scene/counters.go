package scene

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/internal/ability"
)

const plusOne = string(ability.PlusOne)

var counterVerbs = []verb{{words: "counters", form: "A counters: 3 poison, 2 energy", role: setting, read: readCounters}}

// counterName reads the name of a kind of counter: "charge", "-1/-1", "first strike". It returns "" if none comes.
func (r *reader) counterName() string {
	for _, kind := range ability.KeywordCounters {
		if r.take(string(kind)) {
			return string(kind)
		}
	}
	name := strings.NewReplacer("−", "-", "–", "-").Replace(strings.ToLower(r.span(r.pos, r.pos+1))) // a token's key has "qust" for "quest"
	left, right, _ := strings.Cut(name, "/")
	isSigned := func(n string) bool {
		_, err := strconv.Atoi(n)
		return err == nil && !unicode.IsDigit(rune(n[0]))
	}
	isWord := name != "" && strings.TrimFunc(name, unicode.IsLetter) == "" && strings.TrimSuffix(name, "s") != "counter"
	if !isWord && (!isSigned(left) || !isSigned(right)) {
		return ""
	}
	r.pos++
	return name
}

// pile reads "2 charge counters", if that comes.
func (r *reader) pile() (engine.Pile, bool) {
	start, err := r.pos, r.err
	n, counted := r.amount(0, maxNumber)
	if name := r.counterName(); counted && name != "" && r.noun("counter") {
		return engine.Pile{Name: name, N: n}, true
	}
	r.pos, r.err = start, err
	return engine.Pile{}, false
}

func pileFact(p engine.Pile) term {
	if p.Name == plusOne {
		return countersFact(p.N)
	}
	return countOf(p.N, "{0} counter(s) of kind {1}", term{counter: p.Name}).typedAs(pileWords(p))
}

func (t term) typedAs(words string) term {
	t.typed = words
	return t
}

func pileWords(p engine.Pile) string {
	return countOf(p.N, "{0} {1} counter(s)", term{plain: p.Name}).String()
}

func pileOf(piles []engine.Pile, name string) engine.Pile {
	if i := slices.IndexFunc(piles, func(p engine.Pile) bool { return p.Name == name }); i >= 0 {
		return piles[i]
	}
	return engine.Pile{Name: name}
}

func hasPile(want engine.Pile) playerFact {
	return func(b *board, p engine.Player) (bool, []term, *Error) {
		found := pileOf(b.view().Seats[p].Piles, want.Name)
		return found == want, []term{pileFact(found)}, nil
	}
}

func readCounters(r *reader, st *statement) {
	r.once(st)
	var piles []engine.Pile
	r.each(func() {
		n, name := r.number(0, maxNumber), r.counterName()
		if r.noun("counter"); name == "" {
			r.unknown([]string{"poison", "energy"})
		}
		if slices.ContainsFunc(piles, func(p engine.Pile) bool { return p.Name == name }) {
			r.fail(fail(clauseTwice, name))
		}
		piles = append(piles, engine.Pile{Name: name, N: n})
	})
	st.set = func(s *setup) *Error {
		s.Counters[st.player] = piles
		return nil
	}
}

func counterLines(p engine.Position) (lines []string) {
	for player, piles := range p.Counters {
		var items []string
		for _, pile := range piles {
			items = append(items, strconv.Itoa(pile.N)+" "+pile.Name)
		}
		if items != nil {
			lines = append(lines, engine.Player(player).String()+" counters: "+joinList(items))
		}
	}
	return lines
}
