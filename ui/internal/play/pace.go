package play

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/objects"
	"example.com/inresponse/ui/internal/timeline"
)

// Goal is a point of the game to pass until. The zero value is always past.
type Goal struct {
	Turn  int
	Phase engine.Phase
	// Of, if set, puts it off until that player's turn, though never past one's own.
	Of engine.ID
	// Heedless passes also where the player could respond.
	Heedless bool
}

// ahead reports whether the goal of a player is still to come.
func (goal Goal) ahead(g *engine.Game, p engine.Player) bool {
	switch {
	case g.Turn() < goal.Turn:
		return true
	case goal.Of == 0:
		return g.Turn() == goal.Turn && g.Phase() < goal.Phase
	case g.Active().ID() == goal.Of:
		return g.Phase() < goal.Phase
	}
	return g.Active() != p
}

// Before returns the player whose turn comes before that of another.
func Before(g *engine.Game, players int, p engine.Player) engine.Player {
	for i := players - 1; i > 0; i-- {
		if other := engine.Player((int(p) + i) % players); !g.HasLeft(other) {
			return other
		}
	}
	return p
}

const mostPlayers = 4

// pace decides when a player is asked.
type pace struct {
	fullControl [mostPlayers]bool
	until       [mostPlayers]Goal
}

// automatic returns the answer that is given without asking, or nil. Being asked ends a player's goal.
func (p *pace) automatic(g *engine.Game) engine.Answer {
	d := g.Decision(0)
	if !p.asks(g, d) {
		return d.Default
	}
	goal := p.until[d.Player]
	if goal.ahead(g, d.Player) && (d.Kind == engine.Attackers || d.Kind == engine.Priority && (goal.Heedless || !mayRespond(g, d.Player))) {
		return d.Default
	}
	p.until[d.Player] = Goal{}
	return nil
}

// asks reports whether a decision is put to a player who has no goal.
func (p *pace) asks(g *engine.Game, d engine.Decision) bool {
	switch d.Kind {
	case engine.Attackers:
		return len(d.Candidates) > 0
	case engine.Blockers:
		return len(d.Slots) > 0
	case engine.PayOrNot:
		return g.Preview(engine.Pay{}).Refusal == nil
	case engine.Priority:
		return p.fullControl[d.Player] || mayRespond(g, d.Player) || isStop(g, d.Player) && canAct(g)
	}
	return true
}

// acted reports whether an answer is one that is never given without asking.
func acted(g *engine.Game, a engine.Answer) bool {
	d := g.Decision(0)
	attack, attacking := a.(engine.Attack)
	if forced, ok := d.Default.(engine.Attack); ok && attacking {
		return len(attack.With) > len(forced.With) || len(d.Defenders) > 1 && len(attack.With) > 0
	}
	return !timeline.Idle(a) && (d.Kind == engine.Priority || new(pace).asks(g, d))
}

// canAct reports whether the player with priority can do more than make mana.
func canAct(g *engine.Game) bool {
	return slices.ContainsFunc(g.Offers(), func(o engine.Offer) bool { return !o.ManaAbility })
}

// mayRespond reports whether the player with priority could respond to a spell or ability of an opponent's. That
// may lie under a trigger of the player's own, which resolves first and leaves another chance.
func mayRespond(g *engine.Game, p engine.Player) bool {
	return g.StackSize() > 0 && canAct(g) && g.Now().Table(0).Stack[g.StackSize()-1].Controller != p
}

// isStop reports whether players usually want to act here: in their own main phases, when they are attacked, after
// blocks in their combat, and at the end of the turn before their own.
func isStop(g *engine.Game, p engine.Player) bool {
	if g.StackSize() > 0 {
		return false
	}
	switch g.Phase() {
	case engine.FirstMain, engine.SecondMain:
		return g.Active() == p
	case engine.DeclareAttackers:
		return objects.Attackers(g.Now().Table(0), p) > 0
	case engine.DeclareBlockers:
		view := g.Now().Table(0)
		return g.Active() == p || len(view.Seats) == 2 || objects.Attackers(view, p) > 0
	case engine.EndStep:
		return g.Active() != p && g.Active() == Before(g, len(g.Now().Table(0).Seats), p)
	}
	return false
}
