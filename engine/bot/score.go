package bot

import (
	"math"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// Scores are in points, of which a plain 2/2 is worth five.
const (
	negligible = 0.01
	// A game that ends in this turn is decided. One that ends in the next can still be turned by a card.
	decided, likelyWin, likelyLoss = 1000, 25, 80

	unknownCard = 2.4
	// heldSpell is what an instant or sorcery must achieve to be worth using up.
	heldSpell = 3.6
	// inHand is the share of its worth that a permanent card has before it is cast.
	inHand = 0.4
	// secondLife is the share of its worth as a creature that a bestowed Aura has, for outliving its host.
	secondLife = 0.45
)

// score says how good a game is for the bot.
func (s *search) score(g *engine.Game) float64 {
	b := s.look(g)
	score := s.side(b, s.me) - s.rivals(b)
	win, loss := float64(likelyWin), float64(likelyLoss)
	if g.Turn() == s.root.Turn() {
		win, loss = decided, decided
	}
	switch {
	case b.Seats[s.me].Lost:
		score -= loss
	case b.Over:
		score += win
	}
	return score
}

func (s *search) side(b *board, p engine.Player) float64 {
	seat := &b.Seats[p]
	total, lands := lifeWorth(b.life(p))+b.standing(p), 0
	for i := range b.creatures {
		if c := &b.creatures[i]; c.Controller == p {
			total += c.worth
		}
	}
	for i := range b.Battlefield {
		switch o := &b.Battlefield[i]; {
		case o.Controller != p:
		case o.Types.Has(card.Land):
			total += 1 + landWorth(lands)
			lands++
		case o.Bestowed:
			total += secondLife * printedWorth(o.Def)
		case o.Types.Has(card.Planeswalker):
			total += walkerWorth(o)
		case !o.Types.Has(card.Creature):
			total += printedWorth(o.Def)
		}
	}
	total += markerWorth(seat)
	for i := range seat.Hand {
		switch o := &seat.Hand[i]; {
		case !s.known[o.Card] || o.Def == nil:
			total += unknownCard
		case o.Types.Has(card.Land):
			total += landWorth(lands)
			lands++
		default:
			total += heldWorth(o.Def)
		}
	}
	return total
}

// lifeWorth grows ever more slowly: the last points of life are the dearest.
func lifeWorth(life int) float64 {
	if life <= 0 {
		return 10*math.Log(2) + float64(life)
	}
	return 10 * math.Log(float64(life+2))
}

// landWorth is the worth of one more land to a player who has some.
func landWorth(has int) float64 { return max(6-float64(has), 0.5) }

// heldWorth is the worth of a nonland card in hand.
func heldWorth(c *card.Card) float64 {
	if c.Types.IsPermanent() {
		return inHand * printedWorth(c)
	}
	return heldSpell
}

// printedWorth guesses a nonland permanent's worth from its card alone.
func printedWorth(c *card.Card) float64 {
	cost := float64(c.ManaValue())
	switch {
	case c.Types.Has(card.Creature):
		return max(bodyWorth(c.Power, c.Toughness), 1.5+1.5*cost)
	case c.Types.Has(card.Planeswalker):
		return loyaltyWorth(c.Loyalty)
	case len(c.Subtypes) > 0 && c.Subtypes[0] == card.Aura:
		return 0.5 // the rest shows in its host
	}
	return 1.5 + 0.6*cost
}

func bodyWorth(power, toughness int) float64 {
	return 1.4 + 1.1*float64(max(power, 0)) + 0.7*float64(toughness)
}

// keywordWorth is what a keyword adds, in all and for each point of power.
var keywordWorth = []struct {
	keyword        card.Keyword
	flat, perPower float64
}{
	{card.Flying, 0.3, 0.55}, {card.Intimidate, 0, 0.45}, {card.Menace, 0, 0.25}, {card.Trample, 0, 0.15},
	{card.FirstStrike, 0.2, 0.3}, {card.DoubleStrike, 0.2, 1.2}, {card.Lifelink, 0, 0.5}, {card.Vigilance, 0.1, 0.2},
	{card.Deathtouch, 2, 0}, {card.Reach, 0.4, 0}, {card.Hexproof | card.Shroud, 0.4, 0.2}, {card.Indestructible, 2, 0.3},
	{card.Prowess | card.Mentor, 0.5, 0},
}

func (c *creature) appraise() float64 {
	worth, power := bodyWorth(c.Power, c.Toughness), float64(max(c.Power, 0))
	for _, k := range keywordWorth {
		if c.has(k.keyword) {
			worth += k.flat + k.perPower*power
		}
	}
	if c.unblockable {
		worth += 0.7 * power
	}
	switch {
	case c.cantAttack && c.cantBlock:
		worth *= 0.1
	case c.cantAttack:
		worth *= 0.5
	case c.cantBlock:
		worth *= 0.8
	}
	for _, a := range c.Abilities {
		switch a.(type) {
		case card.Triggered, card.Activated, card.CostChange, card.SpellsHave, card.Ward, card.Afterlife, card.Protection:
			worth += 0.8
		}
	}
	return worth
}

func loyaltyWorth(loyalty int) float64 { return 3 + 1.1*float64(loyalty) }

func walkerWorth(o *engine.Object) float64 {
	for _, pile := range o.Piles {
		if pile.Name == "loyalty" {
			return loyaltyWorth(pile.N)
		}
	}
	return 0
}

// counterWorth is what each of a player's counters is worth to them.
var counterWorth = map[string]float64{"poison": -2, "energy": 0.3, "experience": 0.8}

// markerWorth is the worth of a player's counters and emblems.
func markerWorth(seat *engine.Seat) (total float64) {
	const emblem = 15
	for _, pile := range seat.Piles {
		total += counterWorth[pile.Name] * float64(pile.N)
	}
	for i := range seat.Command {
		if seat.Command[i].Emblem {
			total += emblem
		}
	}
	return total
}
