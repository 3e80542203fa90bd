package bot

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

const (
	// effort is what each action must gain, so that the shortest of equal plans wins and none goes in circles.
	effort = 0.15
	// patience is what an instant must gain on top in the bot's own main phase, since waiting keeps it for a response.
	patience = 1.0
	// leastOutlooks is how many plans the nodes must be enough to play out, for any to be.
	leastOutlooks = 6
)

// worthActing reports whether this is one of the moments at which acting can be better than waiting.
func worthActing(g *engine.Game, me engine.Player) bool {
	if g.StackSize() > 0 {
		return true
	}
	switch g.Phase() {
	case engine.FirstMain, engine.SecondMain:
		return g.Active() == me
	case engine.DeclareAttackers, engine.EndStep:
		return g.Active() != me
	}
	return g.Phase() == engine.DeclareBlockers
}

// plan is a series of actions, each resolved before the next.
type plan struct {
	first engine.Answer
	game  *engine.Game
	// price is the effort and patience that its actions have cost, and score its outlook after that.
	price, score float64
}

// act searches the plans best first, so that two cheap spells are weighed against one bestowed.
func (s *search) act() engine.Answer {
	offers := s.offers(s.root)
	if land := s.bestLand(offers); land != nil {
		return land
	}
	if len(offers) == 0 {
		return engine.Pass{}
	}
	best := plan{first: engine.Pass{}, score: s.outlook(s.root)}
	if s.shallow = s.budget-s.nodes > max(s.budget, defaultNodes)/leastOutlooks; s.shallow {
		best.score = s.outlook(s.root)
	}
	var open []plan
	extend := func(from plan, offers []engine.Offer, variants int) {
		for _, p := range s.followUps(from, offers, variants) {
			if s.spent() && !s.shallow {
				return
			}
			if !s.shallow { // otherwise it has its score
				p.score = s.outlook(p.game)
			}
			if p.score -= p.price; p.score > best.score {
				best = p
			}
			// A free ability must pay off by itself, or plans could go on undoing each other.
			if !s.isFree(p.first) && p.game.Decision(0).Player == s.me && s.root.StackSize() == 0 {
				open = append(open, p)
			}
		}
	}
	extend(plan{game: s.root}, offers, 3)
	for len(open) > 0 && !s.spent() {
		slices.SortStableFunc(open, bestFirst)
		next := open[0]
		open = open[1:]
		extend(next, s.offers(next.game), 1)
	}
	return best.first
}

// followUps lengthens a plan by each offer, in the few variants that look best once they have resolved.
// The best variant of every offer comes before the second best of any.
func (s *search) followUps(from plan, offers []engine.Offer, variants int) []plan {
	table := s.look(from.game)
	ranks := make([][]plan, variants)
	reserve := s.nodes / 2 // for the outlooks
	for _, offer := range offers {
		if s.spent() {
			break
		}
		var plans []plan
		for _, a := range s.variants(from.game, table, offer) {
			if s.nodes < reserve && len(plans) > 0 || s.spent() {
				break
			}
			if next := s.try(from.game, a); next != nil {
				p := plan{first: from.first, game: s.settle(next), price: from.price + s.price(offer)}
				if p.first == nil {
					p.first = a
				}
				p.score = s.score(p.game)
				plans = append(plans, p)
			}
		}
		slices.SortStableFunc(plans, bestFirst)
		for i, p := range plans[:min(variants, len(plans))] {
			ranks[i] = append(ranks[i], p)
		}
	}
	slices.SortStableFunc(ranks[0], bestFirst)
	return slices.Concat(ranks...)
}

func bestFirst(a, b plan) int { return cmp.Compare(b.score, a.score) }

func (s *search) price(offer engine.Offer) float64 {
	if offer.Object.Def.Types.Has(card.Instant) && s.root.Phase() == engine.FirstMain && s.root.StackSize() == 0 {
		return effort + patience
	}
	return effort
}

// isFree reports whether an answer activates an ability that uses up nothing.
func (s *search) isFree(a engine.Answer) bool {
	activate, ok := a.(engine.Activate)
	source := s.table.permanent(activate.Source)
	return ok && source != nil && source.Activated()[activate.Ability].Cost == card.Cost{}
}

// offers returns what the bot can do with cards that it knows of, once for cards in hand that are alike. Mana
// abilities are left to the payment.
func (s *search) offers(g *engine.Game) []engine.Offer {
	type kind struct {
		def  *card.Card
		zone engine.Zone
		way  engine.Way
	}
	var offers []engine.Offer
	s.call(s.weight, func() { offers = g.Offers() })
	seen := map[kind]bool{}
	return slices.DeleteFunc(offers, func(o engine.Offer) bool {
		if o.ManaAbility || !s.known[o.Object.Card] {
			return true
		}
		cast, ok := o.Answer.(engine.Cast)
		k := kind{o.Object.Def, o.Object.Zone, cast.Way}
		again := ok && seen[k]
		seen[k] = true
		return again
	})
}

// bestLand returns the land that opens the dearest spell now and the most colours for later, or nil for no land.
func (s *search) bestLand(offers []engine.Offer) engine.Answer {
	var best engine.Answer
	top := -1.0
	lacking := s.table.colorsWanted(s.me, 0)
	for i := range s.table.Battlefield {
		if o := &s.table.Battlefield[i]; o.Controller == s.me && manaType(o) >= 0 {
			lacking[manaType(o)] /= 3
		}
	}
	for _, offer := range offers {
		if _, ok := offer.Answer.(engine.PlayLand); !ok || best != nil && s.spent() {
			continue
		}
		var score float64
		for _, then := range s.offers(s.settle(s.try(s.root, offer.Answer))) {
			score = max(score, 10*float64(then.Object.Def.ManaValue()))
		}
		for _, subtype := range offer.Object.Def.Subtypes {
			if t := subtype.ManaType(); t >= 0 {
				score += lacking[t]
			}
		}
		if score > top {
			best, top = offer.Answer, score
		}
	}
	return best
}
