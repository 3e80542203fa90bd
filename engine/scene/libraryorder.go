package scene

import "example.com/inresponse/engine"

// scriesSeveral reports whether the question is which of several cards go to the bottom.
func scriesSeveral(d engine.Decision) bool { return d.Kind == engine.Asked && d.Rule == "701.22a" }

// ordersLibrary reports whether a question is only about where cards lie in a library. Few scenes care, so it needs
// no line, and the cards then stay as they are or were listed.
func ordersLibrary(d engine.Decision) bool {
	return scriesSeveral(d) || d.Shape == engine.Arrange && d.Rule == "401.4"
}

func readScry(r *reader, st *statement) {
	bottom := r.oneOf("to the top", "to the bottom") == 1
	st.answer = func(b *board) (engine.Answer, *Error) {
		if !scriesSeveral(b.decision) {
			return engine.Put{Bottom: bottom}, nil
		}
		var all engine.Choose
		for _, m := range b.decision.Candidates {
			if bottom {
				all.IDs = append(all.IDs, m.ID)
			}
		}
		return all, nil
	}
}

// fittingLineFollows looks past captions and expectations for a line that the engine would take as the answer, or that
// needs the question open.
func (r *runner) fittingLineFollows(d engine.Decision) bool {
	for i := r.next; i < len(r.script); i++ {
		if i >= r.trunk {
			r.branchHasSay()
		}
		switch st := r.script[i]; {
		case st.verb.role <= checking || st.resolvesAll:
		case st.err != nil || st.player != d.Player:
			return false
		case st.verb.role == answering && !st.refused:
			answer, err := st.answer(&board{game: r.End(), decision: d, player: st.player})
			if err != nil {
				return true // the line's own error says most
			}
			_, why := r.End().Quiet().Answer(answer)
			return why == nil
		default:
			return st.verb.role == answering || st.verb.role == pausing
		}
	}
	return false
}
