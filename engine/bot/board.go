package bot

import (
	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// board is a table with its creatures sized up.
type board struct {
	*engine.View
	creatures []creature
}

// creature is a creature as the rules of thumb see it.
type creature struct {
	*engine.Object
	cantAttack, cantBlock, unblockable bool
	// worth is its share of the score, and loss what its death would cost: Auras and Equipment leave some behind.
	worth, loss float64
}

func newBoard(v *engine.View) *board {
	b := &board{View: v, creatures: make([]creature, 0, len(v.Battlefield)/2)}
	for i := range v.Battlefield {
		if o := &v.Battlefield[i]; o.Types.Has(card.Creature) {
			b.creatures = append(b.creatures, creature{Object: o})
		}
	}
	for i := range v.Battlefield {
		b.noteCombatRules(&v.Battlefield[i])
	}
	for i := range b.creatures {
		c := &b.creatures[i]
		c.worth = c.appraise()
		c.loss = c.worth
	}
	for i := range v.Battlefield {
		o := &v.Battlefield[i]
		if host := b.creature(o.AttachedTo); host != nil && o.Bestowed && o.Controller == host.Controller {
			host.loss = max(host.loss-(1-secondLife)*printedWorth(o.Def), 1)
		}
	}
	return b
}

// noteCombatRules reads the restrictions that a permanent puts on itself and its host, which a view leaves out.
func (b *board) noteCombatRules(o *engine.Object) {
	for _, a := range o.Abilities {
		static, ok := a.(card.Static)
		if !ok {
			continue
		}
		c := b.creature(o.AttachedTo)
		if static.Who.Kind == card.This {
			c = b.creature(o.ID)
		}
		for _, change := range static.Changes {
			if rule, ok := change.(card.CombatRule); ok && c != nil {
				c.cantAttack = c.cantAttack || rule == card.CantAttack || rule == card.CantAttackOrBlock
				c.cantBlock = c.cantBlock || rule == card.CantBlock || rule == card.CantAttackOrBlock
				c.unblockable = c.unblockable || rule == card.CantBeBlocked
			}
		}
	}
}

// creature returns nil for anything but a creature on the battlefield.
func (b *board) creature(id engine.ID) *creature {
	for i := range b.creatures {
		if b.creatures[i].ID == id {
			return &b.creatures[i]
		}
	}
	return nil
}

// permanent returns nil for anything that is not on the battlefield.
func (b *board) permanent(id engine.ID) *engine.Object {
	for i := range b.Battlefield {
		if b.Battlefield[i].ID == id {
			return &b.Battlefield[i]
		}
	}
	return nil
}

func (b *board) lands(p engine.Player) int {
	n := 0
	for i := range b.Battlefield {
		if o := &b.Battlefield[i]; o.Controller == p && o.Types.Has(card.Land) {
			n++
		}
	}
	return n
}

func (c *creature) has(k card.Keyword) bool { return c.Keywords&k != 0 }

// damage is what it deals in a combat if nothing stops it.
func (c *creature) damage() int {
	if c.has(card.DoubleStrike) {
		return 2 * max(c.Power, 0)
	}
	return max(c.Power, 0)
}
