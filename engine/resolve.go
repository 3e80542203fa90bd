package engine

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/card"
)

// resolveTop is rule 608.
func (r *run) resolveTop() {
	t := r.onStack(&r.stack[len(r.stack)-1])
	r.cause = r.logAfter(t.choices.step, Event{
		Kind: Resolving, Rule: "608.1", Also: []Rule{"117.4"}, Player: t.controller, Subject: r.mention(t),
	})
	sc := r.stackScope(t)
	if !r.holds(t.choices.condition, &sc) {
		r.leaveStack(t, Event{Kind: ConditionFailed, Rule: "608.2a", Also: []Rule{"603.4"}})
		return
	}

	isPermanent, check := t.Types.Has(card.PermanentTypes), Rule("608.2b")
	if isPermanent {
		check = "608.3b"
	}
	legal, illegal := r.legalTargets(t)
	if len(illegal) > 0 {
		e := Event{Kind: TargetIllegal, Rule: check, Player: t.controller, Subject: r.mention(t)}
		for _, refusal := range illegal {
			if e.Objects = append(e.Objects, refusal.Subject); !slices.Contains(e.Also, refusal.Rule) {
				e.Also = append(e.Also, refusal.Rule)
			}
		}
		step := r.logAfter(cmp.Or(t.choices.spoiled, r.cause), e)
		switch {
		case t.bestowed != 0:
			r.cause = r.unbestowSpell(t, e.Objects[0], step)
		case t.choices.way.Mutating:
			r.cause = r.logAfter(step, Event{
				Kind: StoppedMutating, Rule: "702.140b", Also: []Rule{check}, Player: t.controller, Subject: e.Subject, Source: e.Objects[0],
			})
		case len(illegal) == len(t.choices.allTargets()):
			r.cause = step
			r.leaveStack(t, Event{Kind: Fizzled, Rule: check})
			return
		}
	}

	if isPermanent {
		r.resolvePermanent(r.find(t.id), slices.Concat(legal...))
		return
	}
	x := &resolution{run: r, scope: sc, spell: t, source: r.mention(t), targets: legal, them: []ID{sc.this.id}}
	if t.choices.it != 0 {
		x.them = []ID{t.choices.it}
	}
	for _, effect := range t.choices.effects { // 608.2c
		x.follow(effect)
	}
	if t = r.find(t.id); t.exists() {
		r.leaveStack(t, Event{Kind: Finished, Rule: "608.2n"})
	}
}

// resolvePermanent is 608.3, given the spell's target if it has a legal one.
func (r *run) resolvePermanent(spell thing, target []ID) {
	if spell.choices.way.Mutating && len(target) > 0 {
		r.merge(spell, r.permanent(target[0]))
		return
	}
	a, how := r.arrivalFrom(spell, spell.controller), Event{Kind: Entered, Rule: "608.3a"}
	a.x = spell.choices.x
	if len(target) > 0 {
		if a.host, a.bestowed, how.Rule = target[0], spell.bestowed, "608.3c"; a.bestowed != 0 {
			how.Also = []Rule{r.edition.cite("702.103b", "2013/702.102a")}
		}
	}
	r.enter([]arrival{a}, how)
}

// resolution is an instant, sorcery or ability while its instructions are followed.
type resolution struct {
	*run
	scope
	spell  thing
	source Mention
	// targets are the legal targets that instructions have yet to use.
	targets [][]ID
	// them is what "it" means now.
	them []ID
	// excess is the excess damage that the last instruction dealt (120.4a).
	excess int
}

// current returns those of the objects that still exist.
func (s *state) current(ids []ID) []thing {
	var things []thing
	for _, id := range ids {
		if _, isPlayer := id.Player(); !isPlayer {
			if t := s.find(id); t.exists() && t.phased == phasedIn {
				things = append(things, t)
			}
		}
	}
	return things
}

// refresh brings "this" and "it" up to date, since earlier instructions may have changed them (608.2h).
func (x *resolution) refresh() {
	x.this, x.it = x.lastKnown(x.this.id), thing{}
	if len(x.them) > 0 {
		x.it = x.lastKnown(x.them[0])
	}
}

// named returns the objects and players that a reference means now. Objects become the meaning of "it".
func (x *resolution) named(ref card.Ref) (things []thing, players []Player) {
	var ids []ID
	switch ref.Kind {
	case 0:
		return nil, nil
	case card.You:
		return nil, []Player{x.you}
	case card.EachOpponent:
		return nil, []Player{x.you.Opponent()}
	case card.DefendingPlayer:
		return nil, []Player{x.active.Opponent()}
	case card.ThatPlayer:
		return nil, []Player{x.spell.choices.player}
	case card.ItsController:
		if !x.it.exists() {
			return nil, nil
		}
		return nil, []Player{x.it.controller}
	case card.It:
		ids = x.them
	case card.Target, card.AnyNumberOfTargets, card.AnyTarget, card.TargetPlayer, card.TargetOpponent:
		ids, x.targets = x.targets[0], x.targets[1:]
	default:
		ids = idsOf(x.covered(&ref, &x.scope))
	}
	for _, id := range ids {
		if p, isPlayer := id.Player(); isPlayer {
			players = append(players, p)
		}
	}
	if len(players) == 0 {
		x.them = ids
		x.refresh()
	}
	return x.current(ids), players
}

// skip passes over the targets of an instruction that is not followed.
func (x *resolution) skip(effect card.Effect) { x.targets = x.targets[len(targetsOf(effect)):] }

// count is an amount that can't be negative (107.1b).
func (x *resolution) count(a card.Amount) int { return max(x.amount(a, &x.scope), 0) }
