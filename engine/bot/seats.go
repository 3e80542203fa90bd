package bot

import (
	"math"

	"example.com/inresponse/engine"
)

const (
	// crown is the worth of being the monarch.
	crown = 5.0
	// deadlyDamage from one commander loses the game (903.10a).
	deadlyDamage = 21
	// perTax is what each mana of tax takes from the worth of a commander.
	perTax = 0.25
)

// rivals is what the opponents' sides take from the score. Where there are several, harm to one helps the others as
// much as the bot, so each counts for less; life counts in full, or nobody would ever attack.
func (s *search) rivals(b *board) (total float64) {
	left := -1
	for _, seat := range s.table.Seats {
		if !seat.Lost {
			left++
		}
	}
	share := 1 / math.Sqrt(float64(left))
	for p := range engine.Player(len(b.Seats)) {
		if p == s.me || s.table.Seats[p].Lost {
			continue
		}
		life := lifeWorth(b.life(p))
		if b.Seats[p].Lost && left > 1 {
			continue
		}
		total += life + share*(s.side(b, p)-life)
		if left > 1 && p != b.Active {
			total += s.exposure(b, p) / float64(left)
		}
	}
	return total
}

// exposure is the life that the bot stands to lose if an opponent attacks it next with everything. A line is played out
// for only one more turn, and this stands in for the turns after that.
func (s *search) exposure(b *board, opponent engine.Player) float64 {
	life, through := b.life(s.me), unstoppable(b.threats(opponent), b.guards(s.me))
	if through >= life {
		return likelyLoss
	}
	return lifeWorth(life) - lifeWorth(life-through)
}

// life is a player's life, or less if a commander is nearer to killing them. Only that one creature's damage counts
// towards it, so each point that is left stands for two of life.
func (b *board) life(p engine.Player) int {
	life := b.Seats[p].Life
	for _, seat := range b.Seats {
		for _, c := range seat.Commanders {
			if c.Damage[p] > 0 {
				life = min(life, 2*(deadlyDamage-c.Damage[p]))
			}
		}
	}
	return life
}

// standing is the worth of a player's crown, and of the commanders that wait in the command zone.
func (b *board) standing(p engine.Player) (total float64) {
	if b.Monarch == p.ID() {
		total = crown
	}
	for _, o := range b.Seats[p].Command {
		for _, c := range b.Seats[p].Commanders {
			if o.Commander && c.Card.Printed == o.Printed {
				total += max(heldWorth(o.Def)-perTax*float64(c.Tax()), 1)
			}
		}
	}
	return total
}
