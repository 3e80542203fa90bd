package needs

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/compat"
	"example.com/inresponse/engine/internal/keyword"
)

// mostWanted is enough for threshold, the largest count that cards commonly ask for.
const mostWanted = 7

// usualToll is what it mostly costs to attack, where that costs anything.
const usualToll = 2

type reader struct {
	Profile
	self *card.Card
	// patterns are the actions that are waited for and not done. action is the last one that was met.
	patterns []*ability.Do
	action   ability.Do
	// counts holds how many are needed of what a filter finds, where that is more than one.
	counts map[*ability.Filter]int
}

func abilitiesOf(c *card.Card) (list []ability.Ability) {
	for _, a := range compat.Split(c.Abilities) {
		if lowered, err := compat.Lower(a); err == nil {
			list = append(list, lowered)
		}
	}
	return list
}

func (r *reader) read(a ability.Ability) {
	r.action = ability.Do{}
	ability.Walk(a, func(p ability.Part) bool {
		r.visit(p)
		return true
	})
	r.judgeAim(a)
}

func (r *reader) visit(p ability.Part) {
	switch p := p.(type) {
	case *ability.Keyword:
		r.keyword(p)
	case *ability.Activated:
		if r.Using = append(r.Using, p.Cost.Mana); p.From == ability.Graveyard {
			r.From = append(r.From, engine.Graveyard)
		}
	case *ability.AdditionalCost:
		r.Using = append(r.Using, p.Cost.Mana)
	case *ability.Triggered:
		r.patterns = append(r.patterns, p.When...)
		for _, d := range p.When {
			r.await(d, false)
		}
	case *ability.Replace:
		r.patterns = append(r.patterns, p.Would)
		r.await(p.Would, true)
		r.Arrives = r.Arrives || p.Would.Into == ability.Battlefield && isThis(p.Would.What)
	case *ability.When:
		r.patterns = append(r.patterns, p.Event)
	case ability.Duration:
		r.patterns = append(r.patterns, p.Until)
	case ability.Happened:
		r.patterns = append(r.patterns, p.Event)
	case *ability.Unless:
		r.Tax = max(r.Tax, p.Cost.Mana.Total(), 2*p.Cost.Mana.X)
	case *ability.Do:
		if r.action = *p; slices.Contains(r.patterns, p) {
			r.awaits(p)
		} else {
			r.does(p)
		}
	case *ability.Target:
		r.Aims, r.AimsAtPlayers = append(r.Aims, zonesOf(p.Of, 0)...), r.AimsAtPlayers || p.Of.Noun&ability.Player != 0
	case *ability.Pick:
		r.needs(p.Of, p.N)
	case ability.Compare:
		if count, ok := p.A.(ability.Count); ok && p.Op == ability.AtLeast {
			for _, f := range ability.Find[*ability.Filter](count) {
				r.needs(f, p.B)
			}
		}
	case *ability.Filter:
		r.filter(p)
	case ability.Variety:
		for _, f := range ability.Find[*ability.Filter](p.Among) {
			for _, zone := range zonesOf(f, 0) { // a second kind, beside the one that the filter asks for
				r.want(zone, Own, 1, func(c *card.Card) bool { return c.Types.Has(card.Land) && fits(f, c) })
			}
		}
	case ability.Stat:
		r.Life = r.Life || p.Property == ability.Life
	case ability.Law:
		r.Life = r.Life || p == ability.CantLose || p == ability.SurvivesZero || p == ability.StopsAtOne
		r.Turns = r.Turns || p == ability.SkipsUntapStep || p == ability.SkipsUpkeep || p == ability.SkipsDrawStep
	case ability.UntapLimit:
		r.Turns = true
	case ability.Count:
		r.Library = r.Library || slices.ContainsFunc(ability.Find[*ability.Filter](p), func(f *ability.Filter) bool { return f.Zone == ability.Library })
	case ability.Top:
		r.want(engine.Library, Own, 1, anyCard)
	case ability.Costs:
		r.Tax = max(r.Tax, 2)
	case ability.CostsAtLeast:
		r.Tax = max(r.Tax, p.N)
		r.Awaits = append(r.Awaits, Await{Occasion: Paying, Fits: anyCard, Itself: true, Replaces: true})
	case ability.MayCast:
		if r.Timing = r.Timing || p.AsThoughFlash; p.From != 0 && p.From != ability.Hand {
			r.From = append(r.From, engine.Zone(p.From))
			r.want(engine.Zone(p.From), Own, 0, anyCard)
		}
	case ability.Cant:
		r.Combat = r.Combat || p.Deeds&ability.BeCast == 0
		r.Restrains = r.Restrains || p.Deeds&ability.Attacks != 0
	case ability.Exception:
		r.Regenerates = r.Regenerates || p == ability.Regenerates
		r.Turns = r.Turns || p == ability.StaysTapped || p == ability.UntapsEachTurn
	case ability.Spares:
		r.Combat, r.Tax = true, max(r.Tax, usualToll)
	case ability.Must:
		r.Combat = true
	case ability.Boost:
		r.Hurts = r.Hurts || isNegative(p.Toughness)
	case ability.BaseSize:
		r.Shapes, r.SetsSize = true, true
	case *ability.Become, ability.LoseAbilities, ability.LoseKeywords:
		r.Shapes, r.Strips = true, true
	case ability.Gain, ability.Control:
		r.Shapes = true
	case ability.Cost:
		r.Pays = r.Pays || len(p.Actions) > 0
	}
}

func (r *reader) want(zone engine.Zone, side Side, count int, fits func(*card.Card) bool) {
	r.Wants = append(r.Wants, Want{Zone: zone, Side: side, Count: count, Fits: fits})
}

func (r *reader) needs(f *ability.Filter, amount ability.Amount) {
	if n, ok := amount.(ability.N); ok {
		if r.counts == nil {
			r.counts = map[*ability.Filter]int{}
		}
		r.counts[f] = min(int(n), mostWanted)
	}
}

func (r *reader) filter(f *ability.Filter) {
	for _, zone := range zonesOf(f, r.action.Verb) {
		r.types[zone] |= typesOf(f)
		if zone == engine.Stack {
			r.provoke(sideOf(f.Whose), func(c *card.Card) bool { return !c.Types.Has(card.Land) && fits(f, c) })
			continue
		}
		side := sideOf(f.Whose)
		if side == Either && (zone == engine.Library || zone == engine.Hand && r.action.ID == 0) {
			side = Own
		}
		r.want(zone, side, max(r.counts[f], 1), func(c *card.Card) bool { return fits(f, c) })
	}
}

func typesOf(f *ability.Filter) card.Types {
	switch {
	case f.Types|f.AnyOf != 0:
		return (f.Types | f.AnyOf) &^ f.Types.Super()
	case f.Noun == ability.Permanent|ability.Player: // 115.4
		return card.Creature | card.Planeswalker | card.Battle
	case f.Subtypes != nil:
		var types card.Types
		for _, s := range f.Subtypes {
			types |= s.Of()
		}
		return types
	}
	return ^f.Not &^ (^f.Not).Super()
}

// zonesOf says where a filter looks, which for cards may depend on what is done with them.
func zonesOf(f *ability.Filter, verb ability.Verb) (zones []engine.Zone) {
	if f.Noun&ability.Permanent != 0 {
		zones = append(zones, engine.Battlefield)
	}
	if f.Noun&(ability.OnStack|ability.StackAbility) != 0 {
		zones = append(zones, engine.Stack)
	}
	if f.Noun&ability.Card != 0 {
		usual := map[ability.Verb]ability.Zone{ability.Search: ability.Library, ability.Discard: ability.Hand}[verb]
		if zone := cmp.Or(f.Zone, usual); zone != 0 {
			zones = append(zones, engine.Zone(zone))
		}
	}
	return zones
}

func (r *reader) does(d *ability.Do) {
	switch d.Verb {
	case ability.Pay:
		r.Using = append(r.Using, d.Mana)
	case ability.AddMana:
		r.Pays = true
	case ability.Damage:
		r.Hurts = true
	case ability.PhaseOut:
		r.Turns = true
	case ability.CollectEvidence:
		r.want(engine.Graveyard, Own, 2, func(c *card.Card) bool { return c.ManaValue() >= 4 })
	}
}

// helpers are the keywords that let other cards pay for a spell.
var helpers = map[string]Want{
	"improvise": {Zone: engine.Battlefield, Fits: ofType(card.Artifact)},
	"convoke":   {Zone: engine.Battlefield, Fits: ofType(card.Creature)},
	"delve":     {Zone: engine.Graveyard, Fits: anyCard},
}

func (r *reader) keyword(k *ability.Keyword) {
	row := keyword.Named(k.Name)
	if w, helps := helpers[k.Name]; helps {
		r.Pays = true
		generic := 2
		if cost := r.self.Cost; cost != nil {
			generic = max(generic, cost.Generic+2*cost.X)
		}
		r.want(w.Zone, Own, min(generic, mostWanted), w.Fits)
	}
	switch creature := ofType(card.Creature); {
	case k.Name == keyword.Enchant:
		r.Wears, r.Aims = func(c *card.Card) bool { return fits(k.Of, c) }, append(r.Aims, zonesOf(k.Of, 0)...)
	case k.Name == keyword.Bestow:
		r.provoke(Opposing, destroys(card.Creature))
		fallthrough
	case k.Name == keyword.Equip:
		r.Wears = creature
		fallthrough
	case k.Name == keyword.Mutate:
		r.Aims, r.Helps = append(r.Aims, engine.Battlefield), true
		r.want(engine.Battlefield, Either, 1, creature)
	case k.Name == keyword.Storm:
		r.provoke(Own, creature)
	case k.Name == "cascade":
		r.want(engine.Library, Own, 1, func(c *card.Card) bool { return !c.Types.Has(card.Land) && c.ManaValue() < r.self.ManaValue() })
	case row.Casting == nil && row.On == keyword.Permanents && k.Means == nil:
		r.Combat = true
	}
	if c := row.Casting; c != nil {
		if c.From != 0 {
			r.From = append(r.From, engine.Zone(c.From))
		}
		if c.Adds {
			r.Using = append(r.Using, k.Cost.Mana)
		} else {
			r.Casting = append(r.Casting, k.Cost.Mana)
		}
	}
	for _, a := range k.Means {
		r.read(a)
	}
}

func isThis(s ability.Set) bool {
	_, is := s.(ability.This)
	return is
}

func sideOf(whose ability.Set) Side {
	switch whose.(type) {
	case ability.You:
		return Own
	case ability.Opponents:
		return Opposing
	}
	return Either
}
