package scene

import (
	"slices"

	"example.com/inresponse/engine"
)

// divide answers the question that the line's own action has just raised, or agrees with the only division there is.
// If it fails, the action is taken back.
func (r *runner) divide(st *statement) (err *Error) {
	if d := r.decision(); d.Shape == engine.Divide && len(d.Candidates) == len(st.shares) {
		var answer engine.Assign
		for i, m := range d.Candidates {
			answer.Shares = append(answer.Shares, engine.Share{To: m.ID, Amount: st.shares[i]})
		}
		err = r.move(answer, st.line, false)
	} else {
		var shares []int
		happened(r.End(), func(e *engine.Event) bool {
			if e.Kind == engine.Divided {
				shares = append(shares, e.Amount)
			}
			return false
		})
		if !slices.Equal(shares, st.shares) {
			err = refusal(refused, &engine.Refusal{Reason: engine.WrongShares, Rule: "601.2d", Player: st.player})
		}
	}
	if err != nil {
		r.Moves = r.Moves[:len(r.Moves)-1]
	}
	return err.at(st.line)
}
