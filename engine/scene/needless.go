package scene

import (
	"slices"

	"example.com/inresponse/engine"
)

// forcedAt is a place among the choices that were not asked: a move, and one of its game's Forced.
type forcedAt struct{ move, choice int }

// agreement finds a choice that had one outcome and that a line agrees with, since the last line that moved the
// game or agreed. It returns the place after it.
func (r *runner) agreement(st *statement, from forcedAt) (forcedAt, bool) {
	if st.verb.role != answering || st.refused || st.answer == nil {
		return from, false
	}
	if from.move < r.mark {
		from = forcedAt{move: r.mark}
	}
	for ; from.move < len(r.Moves); from = (forcedAt{move: from.move + 1}) {
		for forced := r.Moves[from.move].Game.Forced(); from.choice < len(forced); {
			d := forced[from.choice]
			if from.choice++; d.Player == st.player && st.verb.isFor(d) && r.agrees(st, d) {
				return from, true
			}
		}
	}
	return from, false
}

func (r *runner) agrees(st *statement, d engine.Decision) bool {
	answer, err := st.answer(&board{game: r.End(), decision: d, player: st.player})
	if err != nil {
		return false
	}
	only, picks := d.Default.(engine.Choose)
	switch a := answer.(type) {
	case engine.No:
		return picks && len(only.IDs) == 0
	case engine.Choose:
		return picks && slices.Equal(slices.Sorted(slices.Values(a.IDs)), slices.Sorted(slices.Values(only.IDs)))
	}
	return sameAnswer(answer, d.Default)
}

// reply does an answer's line. It is for the open question if it fits that. Otherwise it may be a selection that
// says yes to "you may" as well, or agree with a choice that was not asked.
func (r *runner) reply(st *statement) *Error {
	line, mark, moves := r.line, r.mark, len(r.Moves)
	after, agreed := r.agreement(st, r.agreed)
	err := r.begin(st)
	if err == nil {
		return nil
	}
	if agreed {
		r.line, r.mark, r.agreed = line, mark, after
		return nil
	}
	if d := r.decision(); d.Kind != engine.YesOrNo || d.Player != st.player || !st.selects || r.move(engine.Yes{}, st.line, true) != nil {
		return err
	}
	if after, agreed = r.agreement(st, r.agreed); agreed {
		r.agreed = after
		return nil
	}
	if d := r.decision(); d.Shape == engine.PickObjects && d.Player == st.player {
		return r.answer(st)
	}
	r.Moves = r.Moves[:moves]
	return err
}

// cannotPay reports whether a cost without mana is asked of a player who has nothing to pay it with.
func cannotPay(g *engine.Game, d engine.Decision) bool {
	if d.Kind != engine.PayOrNot || d.Mana.Total() > 0 {
		return false
	}
	preview := g.Preview(engine.Pay{})
	return preview.Refusal != nil && len(preview.Open) == 0
}

// answerFollows looks past captions and expectations for a line of the deciding player that is no action.
func (r *runner) answerFollows(d engine.Decision) bool {
	for i := r.next; i < len(r.script); i++ {
		if i >= r.trunk {
			r.branchHasSay()
		}
		if st := r.script[i]; st.verb.role > checking && !st.resolvesAll {
			return st.player == d.Player && !st.selects && (st.verb.role == answering || st.verb.role == pausing)
		}
	}
	return false
}
