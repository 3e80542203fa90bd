package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// captive is a card that is in exile until a permanent leaves the battlefield (610.3).
type captive struct {
	card   ID
	from   Zone
	keeper Mention
}

func (s *state) isOnBattlefield(id ID) bool {
	_, there := s.battlefieldIndex(id)
	return there
}

// mayHold is 610.3a-b.
func (x *resolution) mayHold(do *ability.Do) bool {
	if do.How&ability.UntilThisLeaves == 0 || x.isOnBattlefield(x.this.id) {
		return true
	}
	x.log(Event{Kind: NoEffect, Rule: "610.3b", Player: x.you, Source: x.source})
	return false
}

func (x *resolution) hold(a *action) {
	for _, id := range a.became {
		x.editLedger().captives = with(x.captives, captive{id, a.what.zone, x.mention(x.this)})
	}
}

// returnCaptives returns the cards whose keepers have left, all at once and without using the stack (610.3c-d).
func (r *run) returnCaptives(cause int) {
	var actions []action
	how := Event{Rule: "610.3"}
	for _, c := range r.captives {
		if r.isOnBattlefield(c.keeper.ID) {
			continue
		}
		r.editLedger().captives, how.Source = without(r.captives, slices.Index(r.captives, c)), c.keeper
		switch t := r.find(c.card); {
		case !t.exists() || r.piece(t.card).kind != realCard || r.seats[t.owner].lost:
		case c.from != Battlefield:
			actions = append(actions, action{verb: ability.Move, player: t.owner, what: t, n: 1, into: c.from})
		case t.Types.IsPermanent():
			actions, how.Kind = append(actions, r.entering(t, t.owner)), Entered
		}
	}
	if len(actions) > 0 {
		r.performAs(Step{Cause: cause}, actions, r.plainly(how))
	}
}
