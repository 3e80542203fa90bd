package needs

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

func (r *reader) provoke(side Side, fits func(*card.Card) bool) {
	r.Wants = append(r.Wants, Want{Zone: engine.Hand, Side: side, Count: 1, Play: true, Fits: fits})
}

// awaits asks for a card that would bring about what a pattern waits for.
func (r *reader) awaits(d *ability.Do) {
	what := &ability.Filter{}
	if filters := ability.Find[*ability.Filter](d.What); len(filters) > 0 {
		what = filters[0]
	}
	switch {
	case d.Verb == ability.Begin:
		r.Turns = true
	case d.Verb == ability.Attack, d.How&ability.InCombat != 0:
		r.Combat = true
		r.want(engine.Battlefield, Either, 1, ofType(card.Creature))
	case d.Verb == ability.Cast: // its filter asks for the spell
	case d.Verb == ability.Move && d.Into == ability.Battlefield:
		if !isThis(d.What) {
			r.provoke(sideOf(what.Whose), func(c *card.Card) bool { return c.Types.IsPermanent() && fits(what, c) })
		}
	case d.Verb == ability.Move:
		victim := what.Types | what.AnyOf
		if isThis(d.What) {
			victim = r.self.Types
		} else if victim == 0 {
			victim = card.Creature
			r.want(engine.Battlefield, Either, 1, ofType(victim))
		}
		r.provoke(Opposing, destroys(victim))
	case d.Verb == ability.BecomeTarget:
		r.provoke(Either, func(c *card.Card) bool { return len(find[*ability.Target](c)) > 0 })
	default:
		verb := d.Verb
		if verb == ability.LoseLife { // 120.3a
			verb = ability.Damage
		}
		r.Combat = r.Combat || verb == ability.Damage || d.Who == nil && isThis(d.What)
		r.provoke(Either, func(c *card.Card) bool {
			return !c.Types.IsPermanent() &&
				slices.ContainsFunc(find[*ability.Do](c), func(own *ability.Do) bool { return own.ID > 0 && own.Verb == verb })
		})
	}
}

func find[T ability.Part](c *card.Card) (found []T) {
	for _, a := range abilitiesOf(c) {
		found = append(found, ability.Find[T](a)...)
	}
	return found
}

// destroys finds a card that can destroy a permanent of some types.
func destroys(victim card.Types) func(*card.Card) bool {
	return func(c *card.Card) bool {
		return !c.Types.IsPermanent() && slices.ContainsFunc(find[*ability.Do](c), func(d *ability.Do) bool {
			return d.Verb == ability.Destroy && slices.ContainsFunc(ability.Find[*ability.Filter](d.What), func(f *ability.Filter) bool {
				return victim.Has(f.Types | f.AnyOf)
			})
		})
	}
}

// judgeAim notes whether an ability harms or helps what it targets or is attached to.
func (r *reader) judgeAim(a ability.Ability) {
	if len(ability.Find[*ability.Target](a))+len(ability.Find[ability.Host](a)) == 0 {
		return
	}
	if targets := ability.Find[*ability.Target](a); targets != nil && !slices.ContainsFunc(targets, func(t *ability.Target) bool { return sideOf(t.Of.Whose) != Own }) {
		r.Helps = true
		return
	}
	var harms, helps bool
	for _, p := range ability.Find[ability.Part](a) {
		switch p := p.(type) {
		case *ability.Do:
			switch {
			case p.ID == 0:
			case p.Verb == ability.Move && p.Into == ability.Battlefield: // what comes back was not harmed
				r.Helps = true
				return
			case p.Verb == ability.Move: // it may be saved as well as sent away
				harms, helps = true, true
			case p.Verb == ability.AddCounters:
				harms, helps = harms || p.Counter == ability.MinusOne, helps || p.Counter == ability.PlusOne
			default:
				harms = harms || slices.Contains(harmful, p.Verb)
			}
		case ability.Boost:
			harms, helps = harms || isNegative(p.Toughness) || isNegative(p.Power), helps || !isNegative(p.Toughness)
		case ability.Cant:
			harms, helps = harms || p.Deeds&ability.BeBlocked == 0, helps || p.Deeds&ability.BeBlocked != 0
		case ability.Control, ability.LoseAbilities:
			harms = true
		case ability.Gain:
			helps = true
		}
	}
	r.Harms, r.Helps = r.Harms || harms, r.Helps || helps && !harms
}

var harmful = []ability.Verb{
	ability.Destroy, ability.Exile, ability.Sacrifice, ability.Discard, ability.Damage, ability.CounterSpell, ability.Tap,
	ability.LoseLife, ability.Mill,
}

func isNegative(a ability.Amount) bool {
	switch a := a.(type) {
	case ability.N:
		return a < 0
	case ability.Times:
		return a.N < 0
	}
	return false
}
