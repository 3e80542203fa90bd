package engine

import (
	"iter"
	"math/bits"

	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// casting is a keyword whose cost is a way to cast a spell (601.2b), by its place among the rows of package keyword
// that are. The zero value is none. Its row says what it does; what no row can say is left to its hooks.
type casting uint8

var castingRows, castingTargets = func() (rows []*keyword.Row, targets []*ability.Target) {
	rows, targets = []*keyword.Row{{Casting: &keyword.Casting{}}}, []*ability.Target{nil}
	for i, row := range keyword.Rows {
		if row.Casting != nil {
			rows, targets = append(rows, &keyword.Rows[i]), append(targets, &ability.Target{Of: row.Casting.Target})
		}
	}
	return rows, targets
}()

var castingsByName = func() map[string]casting {
	index := map[string]casting{}
	for c, row := range castingRows {
		index[row.Name] = casting(c)
	}
	return index
}()

func castingNamed(name string) casting { return castingsByName[name] }

func (c casting) row() *keyword.Row { return castingRows[c] }

// changes returns what holds of a spell cast so, and of the permanent that it becomes: its form.
func (c casting) changes() []change { return compile(c.row().Casting.Changes) }

// castings is a set of them.
type castings uint64

func (set castings) has(c casting) bool { return c != 0 && set&(1<<c) != 0 }

func (set castings) all() iter.Seq[casting] {
	return func(yield func(casting) bool) {
		for rest := set; rest != 0 && yield(casting(bits.TrailingZeros64(uint64(rest)))); rest &= rest - 1 {
		}
	}
}

// hooks are the places where a keyword's alternative cost makes the rules go another way.
type hooks interface {
	// rules returns the rule for its cost, and the rule for its form.
	rules(c casting, e Edition) (cost, form Rule)
	// judge says whether a spell proposed so may be cast (601.2e).
	judge(s *state, p *proposal) *Refusal
	// targetFault says why an object, which fits the word "target" or does not, is no target for the spell.
	targetFault(spell, t thing, fits bool) (Reason, Rule)
	// targetIllegal reports whether the spell resolves although its target is illegal (608.3b).
	targetIllegal(r *run, spell thing, target Mention) bool
	// resolve reports whether it has resolved a permanent spell whose target is legal.
	resolve(r *run, spell, target thing) bool
	// hostLost reports whether the permanent stays, and loses its form, when it loses its host.
	hostLost(s *state, t thing, loss hostLoss) (Event, bool)
	// retell and reword add what the keyword has to say to an event or a refusal about such an object.
	retell(s *state, e Event) []Event
	reword(s *state, refusal *Refusal)
}

// hostLoss is how a permanent comes to be without its host.
type hostLoss struct {
	host Mention
	// illegal is the rule that a host breaks which is still there. phasing is set as the permanent phases in.
	illegal Rule
	phasing bool
}

func (c casting) hooks() hooks {
	switch c.row().Name {
	case keyword.Bestow:
		return bestow{}
	case keyword.Mutate:
		return mutate{}
	}
	return usual{}
}

// usual is the hooks of a keyword that needs none.
type usual struct{}

func (usual) rules(c casting, _ Edition) (cost, form Rule) {
	return Rule(c.row().Rule), Rule(c.row().Rule)
}

func (usual) targetFault(_, _ thing, fits bool) (Reason, Rule) {
	if fits {
		return "", ""
	}
	return WrongTarget, "115.1"
}

func (usual) judge(s *state, p *proposal) *Refusal           { return s.mayCast(p, p.spell) }
func (usual) targetIllegal(*run, thing, Mention) bool        { return false }
func (usual) resolve(*run, thing, thing) bool                { return false }
func (usual) hostLost(*state, thing, hostLoss) (Event, bool) { return Event{}, false }
func (usual) retell(_ *state, e Event) []Event               { return []Event{e} }
func (usual) reword(*state, *Refusal)                        {}

func (s *state) costRule(c casting) Rule {
	rule, _ := c.hooks().rules(c, s.edition)
	return rule
}

func (s *state) formRule(c casting) Rule {
	_, rule := c.hooks().rules(c, s.edition)
	return rule
}

// reworded returns a refusal about an object with that form.
func (s *state) reworded(form casting, refusal *Refusal) *Refusal {
	if refusal != nil {
		form.hooks().reword(s, refusal)
	}
	return refusal
}

// otherForm returns a spell without its form, or if it has none in the form that its card offers, or nothing.
func (s *state) otherForm(spell thing) thing {
	for _, c := range spell.def.base.text.castings {
		if len(c.changes()) > 0 {
			other := *spell.object
			if other.form = c; spell.form == c {
				other.form = 0
			}
			return s.onStack(&other)
		}
	}
	return thing{}
}

// unformed returns an object with the types that it would have without its form.
func unformed(t thing) thing {
	plain := *t.traits
	plain.Types, plain.Subtypes = t.def.Types, t.def.Subtypes
	return thing{t.object, &plain}
}
