package grammar

import (
	"slices"

	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
	"example.com/inresponse/engine/internal/unread"
)

// checkDone refuses "the sacrificed creature" and "the exiled card" unless another ability of the card is behind them.
func (f *Face) checkDone(in ab.Ability, done *ab.ThisWay) *unread.Fault {
	if _, isSpell := in.(*ab.Spell); !isSpell || done.Means != ab.Set(ab.Named{}) || f.alone {
		return f.checkLink(done.Means)
	}
	for _, a := range f.Abilities {
		if extra, ok := a.(*ab.AdditionalCost); ok && len(extra.Cost.Actions) == 1 && extra.Cost.Actions[0].Verb == done.Verb {
			return nil
		}
	}
	return unread.Unbound.Of("this way")
}

// checkLink is 607.2a. Only an instruction links a card to its source.
func (f *Face) checkLink(set ab.Set) *unread.Fault {
	exiles := func(d *ab.Do) bool { return d.Verb == ab.Exile && d.ID > 0 }
	exilesOtherwise := func(a ab.Ability) bool {
		_, replaces := a.(*ab.Replace)
		return slices.ContainsFunc(ab.Find[*ab.Do](a), func(d *ab.Do) bool {
			return d.What != ab.Set(this) && (d.Verb == ab.Exile || d.Into == ab.InExile) && (d.ID == 0 || replaces)
		})
	}
	if set != ab.Set(ab.Linked{}) || f.alone || f.Has(keyword.Hideaway) || !f.isSpell() && !slices.ContainsFunc(f.Abilities, exilesOtherwise) &&
		slices.ContainsFunc(f.Abilities, func(a ab.Ability) bool { return slices.ContainsFunc(ab.Find[*ab.Do](a), exiles) }) {
		return nil
	}
	return unread.Unbound.Of("exiled")
}

func isSupport(a ab.Ability) bool {
	return slices.ContainsFunc(ab.Find[*ab.Do](a), func(d *ab.Do) bool { return d.How&ab.ByKeyword != 0 })
}

// isReflexive reports whether a target is chosen only once the ability has resolved, and depends on no other.
func isReflexive(a ab.Ability, t *ab.Target) bool {
	return len(ab.Find[*ab.Target](t.Of)) == 0 && !ab.ByActor(t.Of) &&
		slices.ContainsFunc(ab.Find[*ab.When](a), func(w *ab.When) bool { return slices.Contains(ab.Find[*ab.Target](ab.Clauses(w.Do)), t) })
}

// isInTarget reports whether a target depends on an X that is defined elsewhere.
func isInTarget(a ab.Ability) bool {
	return slices.ContainsFunc(ab.Find[*ab.Target](a), func(t *ab.Target) bool {
		return slices.ContainsFunc(ab.Find[ab.X](t), func(x ab.X) bool { return x.Is == nil })
	})
}

// checkUses refuses a count of what is not counted: only what resolves from the stack is.
func checkUses(in ab.Ability, uses ab.Uses) *unread.Fault {
	switch in := in.(type) {
	case *ab.Triggered:
		return unread.CannotRun.If(!uses.Resolved)
	case *ab.Activated:
		return unread.CannotRun.If(in.IsMana() || len(ab.Find[ab.Uses](in.Only.If)) > 0)
	}
	return unread.CannotRun.Of("")
}
