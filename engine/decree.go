package engine

import (
	"iter"
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// decree is a continuous effect on spells or players (613.11): a tax, a ban, a permission, a keyword for spells.
// Permanents have the layers; a decree is asked wherever the rule that it bends is applied.
type decree struct {
	scope
	change
	// what is the spells or players that it is for, or nil if it is a card's own and for that card.
	what  ability.Set
	while ability.Test
	// made is set if a resolved spell or ability made it.
	made *lasting
	// aims says that it asks what a spell targets.
	aims bool
}

// isDecree reports whether changes are not about permanents.
func isDecree(what ability.Set, changes []ability.Change) bool {
	switch c := changes[0].(type) {
	case ability.Costs, ability.CostsAtLeast, ability.Bylaw, ability.TopRevealed, ability.Law, ability.HandLimit, ability.Crowd, ability.StaysOut, ability.TriggersNothing,
		ability.UntapLimit, ability.Unprevented:
		return true
	case ability.Inactive: // "sources" are in any zone
		all, _ := what.(ability.All)
		return all.Of != nil && all.Of.Noun == 0
	case ability.Cant:
		return c.Deeds&ability.BeCast != 0
	}
	all, _ := what.(ability.All)
	_, next := what.(ability.Next)
	return next || all.Of != nil && all.Of.Noun&ability.OnStack != 0
}

// decree starts an effect on spells or players.
func (x *resolution) decree(e *lasting, a *ability.Apply, changes []change) {
	e.isDecree, e.open = true, x.withPlayerFixed(a.What)
	for _, c := range changes {
		e.changes = append(e.changes, x.workedOut(c, &x.scope))
	}
	x.begin(e)
	told := e.event(EffectBegan, "611.2c")
	if e.isForNextSpell() && e.ThisTurn && ability.Roughly.Same(e.open, anyNextSpell) && changes[0].gained.flags != 0 {
		told = Event{Kind: NextSpellGains, Rule: "611.2f", Player: x.you, Source: x.source, Keyword: changes[0].gained.flags}
	}
	x.log(told)
}

var anyNextSpell = ability.Next{Of: &ability.Filter{Noun: ability.OnStack, Whose: ability.You{}}}

func (e *lasting) isForNextSpell() bool {
	_, ok := e.open.(ability.Next)
	return ok
}

// gatherDecrees returns the decrees of permanents, in their order, and then those of resolved spells.
func (s *state) gatherDecrees() []decree {
	all := make([]decree, 0, 8) // on the stack, as long as they are few
	for t := range s.notables() {
		all = t.appendDecrees(all, false)
	}
	for _, e := range s.effects {
		if e.isDecree && !e.isForNextSpell() {
			for _, c := range e.changes {
				all = append(all, decree{scope: s.scopeOfEffect(e), change: c, what: e.open, made: e, aims: asksAboutTargets(e.open)})
			}
		}
	}
	return append([]decree(nil), all...)
}

// appendDecrees adds the decrees of an object's abilities: those about itself, which work in every zone
// (113.6d-f), or the others.
func (t thing) appendDecrees(all []decree, own bool) []decree {
	if t.text.holds&decreeAbility == 0 || own && t.text.holds&ownDecree == 0 {
		return all
	}
	for l, a := range linesOf[*ability.Static](t.text) {
		if l.layers != 0 || isThis(a.What) != own {
			continue
		}
		for _, c := range l.changes {
			d := decree{scope: scopeOf(t), change: c, what: a.What, while: a.While, aims: l.aims}
			if own {
				d.what = nil
			}
			all = append(all, d)
		}
	}
	return all
}

// decreesAbout returns all decrees, with those of a card or spell about itself.
func (s *state) decreesAbout(t thing) []decree {
	all := s.derive().decrees
	if s.meter.spend(len(all) * 2); t.exists() && t.text.holds&ownDecree != 0 {
		return t.appendDecrees(slices.Clip(all), true)
	}
	return all
}

// decreesOf yields those of one kind whose condition holds.
func decreesOf[T ability.Change](s *state, about thing) iter.Seq2[*decree, T] {
	return func(yield func(*decree, T) bool) {
		all := s.decreesAbout(about)
		for i := range all {
			if c, ok := all[i].Change.(T); ok && s.holds(all[i].while, &all[i].scope) && !yield(&all[i], c) {
				return
			}
		}
	}
}

// covers reports whether a decree is for a spell or a player.
func (s *state) covers(d *decree, t thing) bool {
	return d.what == nil || s.includes(d.what, t, &d.scope)
}

func (s *state) author(d *decree) Mention {
	if d.made != nil {
		return d.made.origin
	}
	return s.mention(d.this)
}

// grantsToNext returns the effects that wait for the next spell, and that a spell about to be cast takes up (611.2f).
func (s *state) grantsToNext(spell thing) (grants []grant) {
	for _, e := range s.effects {
		if e.isForNextSpell() && e.you == spell.controller {
			if sc := s.scopeOfEffect(e); s.includes(e.open, spell, &sc) {
				grants = append(grants, grant{e.changes[0].gained, e.origin, e})
			}
		}
	}
	return grants
}
