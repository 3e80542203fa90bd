package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// brood is some tokens of one kind.
type brood struct {
	def *definition
	n   int
}

func (a *action) broods() []brood { return append([]brood{{a.entry.def, a.n}}, a.more...) }

// isNamedBy reports whether an effect on the creation of tokens is about these.
func (b brood) isNamedBy(with *ability.Do) bool {
	kinds, narrow := with.What.(ability.All)
	return !narrow || slices.ContainsFunc(kinds.Of.Subtypes, b.def.base.HasSubtype)
}

// amendTokens changes which tokens an action creates, and how many of each.
func (s *state) amendTokens(a *action, e *replacement) {
	count := func(n int) int {
		event, sc := *e.deed(0), e.scope
		event.amount = n
		sc.names = sc.withEvent(event)
		return s.count(e.With.N, &sc)
	}
	var made []brood
	total := 0
	for _, b := range a.broods() {
		switch total += b.n; {
		case len(e.Each) > 0 && b.isNamedBy(e.With):
			for _, create := range e.Each {
				made = append(made, brood{tokenDefinition(create.Token), b.n})
			}
		case e.With.Token == nil && len(e.Each) == 0:
			made = append(made, brood{b.def, count(b.n)})
		default:
			made = append(made, b)
		}
	}
	if e.With.Token != nil {
		made = append(made, brood{tokenDefinition(e.With.Token), count(total)})
	}
	a.take(made[0])
	a.more = made[1:]
}

func (a *action) take(b brood) {
	entry := *a.entry
	entry.def = b.def
	a.entry, a.n, a.more = &entry, b.n, nil
}

// admitTokens adds the creation of each kind of token to a batch, and then their entering.
func (r *run) admitTokens(b *batch, a action) {
	for _, kind := range a.broods() {
		a.take(kind)
		b.actions = append(b.actions, a)
		for range a.n {
			r.admitEntering(b, r.tokenOf(&a))
		}
	}
}

// tally counts the tokens of a Create by name, if they are of several kinds.
func (a *action) tally() map[string]int {
	if len(a.more) == 0 {
		return nil
	}
	counts := map[string]int{}
	for _, b := range a.broods() {
		counts[b.def.Name] += b.n
	}
	return counts
}
