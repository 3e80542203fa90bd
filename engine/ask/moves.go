package ask

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// The costs of moves. An asked card's first cast is paid for with its setup.
const (
	costActivating = 6
	costAgain      = 20
	costCombat     = 10
	costWaiting    = 12
	// costIdle is added where nothing suggests that a move will show anything.
	costIdle = 14

	mostTargetings = 10
)

// waits are the ways to go on without using a card.
func (s *search) waits(n *node) (moves []move) {
	g := n.play.game
	now := momentOf(g)
	proceed := func(goal moment, cost int) {
		moves = append(moves, move{&act{kind: proceeding, goal: goal}, cost})
	}
	switch {
	case g.StackSize() > 0:
		moves = append(moves, move{act: &act{kind: resolving, object: s.top(n.play).ref}})
	case now.before(n.goal):
		proceed(n.goal, 0)
	case now.phase == engine.DeclareAttackers:
		proceed(moment{now.turn, engine.DeclareBlockers}, 0)
	case !isMain(now.phase):
		proceed(moment{now.turn, engine.SecondMain}, 0)
	default:
		if now == (moment{1, engine.FirstMain}) && slices.ContainsFunc(s.look(n.play), func(t thing) bool { return t.creature && t.controller == g.Active() }) {
			proceed(moment{1, engine.DeclareAttackers}, costCombat+costIdle*count(!s.isAboutCombat(n)))
		}
		if now.turn < 3 && s.isAboutTime(n) {
			proceed(moment{now.turn + 1, engine.FirstMain}, costWaiting)
		}
	}
	return moves
}

func (s *search) isAboutCombat(n *node) bool {
	creatures := 0
	for _, p := range n.setup.pieces[:len(s.cards)] {
		if p.zone != engine.Gone && s.profile(p.card).Combat {
			return true
		}
		creatures += count(p.zone != engine.Gone && p.card.Types.Has(card.Creature|card.Planeswalker))
	}
	return creatures > 1
}

// isAboutTime reports whether a card waits for a later step or its owner's turn, or an effect could end.
func (s *search) isAboutTime(n *node) bool {
	for i, p := range n.setup.pieces[:len(s.cards)] {
		waits := p.zone == engine.Hand && p.owner != n.play.game.Active() && !isQuick(p.card) && !s.wasUsed(n, pieceRef(i))
		if p.zone != engine.Gone && s.profile(p.card).Turns || waits {
			return true
		}
	}
	return n.play.game.Turn() == 1 && n.play.has(func(o *note) bool { return o.kind == engine.Modified || o.kind == engine.EffectBegan })
}

func (s *search) wasUsed(n *node, r ref) bool {
	return n.count(func(a *act) bool { return a.kind == using && a.object == r }) > 0
}

// uses are the plays that either player could make now, and those that the rules forbid in a telling way.
func (s *search) uses(n *node) (moves []move) {
	g := n.play.game
	between := g.StackSize() == 0 && (momentOf(g).before(n.goal) || !isMain(g.Phase()) && g.Phase() != engine.DeclareAttackers && g.Phase() != engine.DeclareBlockers)
	if between || n.count(func(a *act) bool { return a.kind == resolving }) > mostWindows {
		return nil
	}
	for _, t := range s.look(n.play) {
		if !s.isUsable(n, t) || g.Phase() == engine.SecondMain && g.StackSize() == 0 && !s.followsCombat(n, t) {
			continue
		}
		p := s.withPriority(n.play, t.controller)
		if p == nil {
			continue
		}
		s.spend(workToOffer)
		ways := p.game.Ways(t.id)
		ban := cmp.Or(s.banOn(p, ways), s.restraintOn(p, t))
		for i, offer := range ways {
			cost, ok := s.useCost(n, t, offer)
			if !ok || isBeside(offer, ways) {
				continue
			}
			for _, o := range s.spelledOut(n, p, t, offer, ways[:i]) {
				a := &act{kind: using, player: t.controller, answer: s.abstract(p, o.answer), object: t.ref, despite: ban, forbidden: o.forbidden, told: true}
				moves = append(moves, move{a, cost + o.cost})
			}
		}
	}
	return moves
}

// followsCombat reports whether there is a reason to use a card only after combat: it cares about combat, or more
// than plain props have fought.
func (s *search) followsCombat(n *node, t thing) bool {
	if i, isPiece := t.ref.piece(); isPiece && s.profile(n.setup.pieces[i].card).Combat && !isPermanent(n.setup.pieces[i].card) {
		return true
	}
	return n.play.has(func(o *note) bool {
		fought := o.kind == engine.Attacked || o.kind == engine.Blocked
		return fought && !n.setup.is(o.subject, prop) && !isPlayer(o.subject) || o.kind == engine.Triggered && o.subject.card() == t.ref
	})
}

// isUsable leaves out lands, the props that only lie there, and cards in zones where they do nothing.
func (s *search) isUsable(n *node, t thing) bool {
	i, isPiece := t.ref.piece()
	switch {
	case t.zone == engine.Stack || t.ref == unseen:
		return false
	case !isPiece:
		return t.zone == engine.Battlefield
	case n.setup.pieces[i].role == prop:
		return t.zone == engine.Battlefield && slices.ContainsFunc(s.look(n.play), func(o thing) bool { return o.host == t.id })
	}
	return n.setup.pieces[i].role != mana
}

func (s *search) useCost(n *node, t thing, offer engine.Offer) (cost int, ok bool) {
	ability, activates := offer.Answer.(engine.Activate)
	same, other := 0, 0
	for _, a := range n.acts() {
		if earlier, activated := a.answer.(engine.Activate); a.kind == using && a.object == t.ref && activated == activates {
			same, other = same+count(earlier.Ability == ability.Ability), other+1
		}
	}
	switch n.play.game.Phase() {
	case engine.DeclareAttackers:
		cost = costSlight
	case engine.SecondMain:
		cost = costActivating
	}
	// Responding to one's own play is seldom better than waiting.
	if n.play.game.StackSize() > 0 && s.top(n.play).controller == t.controller {
		cost += costSlight
	}
	switch {
	case !activates:
		return cost + same*costAgain, same == 0 || same == 1 && t.zone != engine.Hand
	case !n.setup.is(t.ref, asked):
		cost += costActivating
	}
	if offer.ManaAbility {
		cost += costIdle
	}
	return cost + costActivating + other*costAgain, same == 0 && other < 2 && (!offer.ManaAbility || n.play.game.StackSize() == 0)
}

// option is an answer with real IDs.
type option struct {
	answer    engine.Answer
	cost      int
	forbidden bool
}

// spelledOut gives an offer each of its targets, values of X and payments.
func (s *search) spelledOut(n *node, p *play, t thing, offer engine.Offer, earlier []engine.Offer) (options []option) {
	def := offer.Object.Def
	if r := offer.Refusal; r != nil && r.Reason != engine.NoLegalTarget {
		return s.forbiddenWay(n, p, t, offer)
	}
	options = s.forbiddenTargets(n, p, t, offer)
	if offer.Refusal != nil {
		return options
	}
	targetings := s.targetings(p, offer.Slots, t.ref, def, t.controller)
	draft := withChoices(withPayment(offer.Answer, nil), targetings[0].ids, 0)
	var preview engine.Preview
	if _, isLand := draft.(engine.PlayLand); !isLand && s.hasChoices(n, def, t) {
		s.spend(2 * workToOffer)
		preview = p.game.Preview(draft)
	}
	for i, x := range s.valuesOfX(preview) {
		if draft = withChoices(draft, targetings[0].ids, x); x > 0 { // X opens more ways to pay
			s.spend(2 * workToOffer)
			preview = p.game.Preview(draft)
		}
		for _, payment := range s.payments(p, t, draft, offer, preview) {
			for _, targets := range targetings {
				options = append(options, option{withChoices(payment.answer, targets.ids, x), payment.cost + targets.cost + i*costActivating, payment.forbidden})
				if payment.forbidden {
					break
				}
			}
		}
	}
	// 118.9a: a card that can be cast for free can't take another alternative cost as well.
	if free, _ := offer.Answer.(engine.Cast); free.Way == (engine.Way{Free: true}) {
		for _, other := range earlier {
			if both, ok := other.Answer.(engine.Cast); ok && other.Refusal == nil && both.Way != (engine.Way{}) {
				both.Way.Free, both.Payment = true, nil
				options = append(options, option{answer: both, forbidden: true})
			}
		}
	}
	return options
}

// hasChoices spares a preview where only lands could pay, and there is no X.
func (s *search) hasChoices(n *node, def *card.Card, t thing) bool {
	p := s.profile(def)
	if slices.ContainsFunc(slices.Concat(p.Casting, p.Using), func(m card.Mana) bool { return m.X > 0 }) {
		return true
	}
	return slices.ContainsFunc(n.setup.pieces, func(c piece) bool {
		return c.role != mana && c.zone != engine.Gone && c.owner == t.controller && s.profile(c.card).Pays
	})
}

// valuesOfX has the usual value, then those that match another asked card.
func (s *search) valuesOfX(preview engine.Preview) []int {
	values := []int{min(usualX, preview.MaxX)}
	for _, c := range s.cards {
		for _, x := range []int{c.Toughness, c.ManaValue()} {
			if x > 0 && x <= preview.MaxX && len(values) < 3 && !slices.Contains(values, x) && (c.Cost == nil || c.Cost.X == 0) {
				values = append(values, x)
			}
		}
	}
	return values
}

func withChoices(answer engine.Answer, targets []engine.ID, x int) engine.Answer {
	switch a := answer.(type) {
	case engine.Cast:
		a.Targets, a.X = targets, x
		return a
	case engine.Activate:
		a.Targets, a.X = targets, x
		return a
	}
	return answer
}

// aim is one asked card as a target of another, whose controller may be its own.
type aim struct {
	source, target ref
	own            bool
}

type targeting struct {
	ids  []engine.ID
	cost int
}

// targetings lists ways to fill the slots, the likeliest first. There is always one.
func (s *search) targetings(p *play, slots []engine.Slot, source ref, def *card.Card, by engine.Player) []targeting {
	lists := []targeting{{}}
	for _, slot := range slots {
		var choices []targeting
		var seen []ref
		var own []engine.ID
		for _, m := range slot.Candidates {
			r := s.refOf(p.stage, m)
			if p.stage.is(r, mana) || slices.Contains(seen, r) || s.isTwin(p, r, seen) {
				continue
			}
			cost := s.targetCost(p, m, r, source)
			if len(slots) == 1 && def != nil {
				odd := s.oddness(def, controllerOf(m) == by)
				if top := s.top(p); top.target == m.ID && top.controller != by { // it may spoil the other player's plan
					odd /= 2
				}
				cost += odd
			}
			if seen, choices = append(seen, r), append(choices, targeting{[]engine.ID{m.ID}, cost}); controllerOf(m) == by {
				own = append(own, m.ID)
			}
			if p.stage.is(r, asked) {
				s.legal[aim{source.card(), r, m.Controller == by}] = true
			}
		}
		switch {
		case slot.AnyNumber() && len(own) != 1:
			choices = append(choices, targeting{own, costSlight})
		case len(choices) == 0 && len(slot.Candidates) > 0:
			choices = []targeting{{ids: []engine.ID{slot.Candidates[0].ID}}}
		case len(choices) == 0:
			continue
		}
		var longer []targeting
		for _, list := range lists {
			for _, choice := range choices {
				twice := len(choice.ids) > 0 && slices.Contains(list.ids, choice.ids[0])
				longer = append(longer, targeting{slices.Concat(list.ids, choice.ids), list.cost + choice.cost + count(twice)*costOdd})
			}
		}
		slices.SortStableFunc(longer, func(a, b targeting) int { return cmp.Compare(a.cost, b.cost) })
		lists = longer[:min(len(longer), mostTargetings)]
	}
	return lists
}

func controllerOf(m engine.Mention) engine.Player {
	if p, isPlayer := m.ID.Player(); isPlayer {
		return p
	}
	return m.Controller
}

// isTwin reports whether a prop is just like one that has been seen.
func (s *search) isTwin(p *play, r ref, seen []ref) bool {
	i, _ := r.piece()
	return p.stage.is(r, prop) && slices.ContainsFunc(seen, func(other ref) bool {
		j, ok := other.piece()
		return ok && p.stage.pieces[i] == p.stage.pieces[j]
	})
}

func (s *search) targetCost(p *play, m engine.Mention, r, source ref) int {
	switch _, isPlayer := m.ID.Player(); {
	case r.card() == source.card():
		return costIdle
	case slices.ContainsFunc(s.look(p), func(t thing) bool { return t.ref == source.card() && t.host == m.ID && t.zone == engine.Battlefield }):
		return costOdd
	case p.stage.is(r, asked):
		return 0
	case isPlayer:
		return costSlight
	}
	return costSlight / 2
}
