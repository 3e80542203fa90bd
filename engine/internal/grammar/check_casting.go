package grammar

import (
	"slices"

	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
	"example.com/inresponse/engine/internal/unread"
)

// isAboutThis reports whether "it was kicked" can only mean the object that has the ability.
func isAboutThis(a ab.Ability) bool {
	switch a := a.(type) {
	case *ab.Triggered:
		return !slices.ContainsFunc(a.When, func(d *ab.Do) bool { return d.What != nil && d.What != ab.Set(this) })
	case *ab.Replace:
		return a.Would.What == ab.Set(this)
	}
	return true
}

// asksAboutCasting is true of the parts in which a spell may speak of itself.
func asksAboutCasting(p ab.Part) bool {
	switch p.(type) {
	case ab.WasCast, ab.Spent:
		return true
	}
	return false
}

// checkCasting refuses a keyword that the rest of the card does not go with.
func (f *Face) checkCasting(k *ab.Keyword) *unread.Fault {
	var parts []ab.Part
	for _, a := range f.Abilities {
		if _, ok := a.(*ab.Spell); ok {
			parts = append(parts, ab.Find[ab.Part](a)...)
		}
	}
	has := func(is func(ab.Part) bool) bool { return slices.ContainsFunc(parts, is) }
	isModal := func(p ab.Part) bool {
		_, ok := p.(*ab.Modal)
		return ok
	}
	switch {
	case f.alone:
	case k.Name == keyword.Entwine, k.Name == keyword.Escalate:
		return misplaced(!has(isModal), k.Name)
	case k.Name == keyword.Overload:
		return unread.CannotRun.If(has(isModal) || has(needsOneObject))
	}
	return nil
}

// needsOneObject is true of the words that would be wrong for "each" in the place of "target".
func needsOneObject(p ab.Part) bool {
	switch p := p.(type) {
	case ab.ControllerOf, ab.OwnerOf, ab.Is:
		return true
	case ab.Stat:
		return p.Of != ab.Set(ab.Subject{})
	}
	return false
}

// announcesX reports whether a value for X is chosen as the card is cast (107.3a).
func (f *Face) announcesX() bool {
	return f.HasX || slices.ContainsFunc(f.Abilities, func(a ab.Ability) bool {
		switch a := a.(type) {
		case *ab.AdditionalCost:
			return a.Cost.HasX()
		case *ab.Keyword:
			return a.Cost.HasX() && keyword.Named(a.Name).Casting != nil
		}
		return false
	})
}

// passesOnX reports whether a triggered ability has the X of the spell or ability behind its event (107.3e, 107.3m).
func (f *Face) passesOnX(a *ab.Triggered) bool {
	if len(a.When) != 1 || a.When[0].What != ab.Set(this) || f.granted {
		return false
	}
	if event := a.When[0]; event.Feat != ab.Cycles {
		return (event.Verb == ab.Cast || event.Into == ab.Battlefield) && f.announcesX()
	}
	return f.alone || slices.ContainsFunc(f.Abilities, func(a ab.Ability) bool {
		k, _ := a.(*ab.Keyword)
		return k != nil && k.Name == "cycling" && k.Cost.HasX()
	})
}
