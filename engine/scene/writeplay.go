package scene

import (
	"slices"

	"example.com/inresponse/engine"
)

// writer turns a line of play into lines. Move i leads from games[i] to games[i+1].
type writer struct {
	games     []*engine.Game
	decisions []engine.Decision
	lines     []string
}

func playLines(games []*engine.Game) []string {
	if len(games) == 0 {
		return nil
	}
	w := &writer{games: games}
	for _, g := range games {
		w.decisions = append(w.decisions, g.Decision(engine.Omniscient))
	}
	last := len(games) - 1
	for i := 0; i < last; {
		i = w.write(i)
	}
	w.hold(last)
	return w.lines
}

// answer returns move i's, or nil past the end.
func (w *writer) answer(i int) engine.Answer {
	if i+1 >= len(w.games) {
		return nil
	}
	return w.games[i+1].Answered()
}

// hold keeps a question from being an error, or from being answered by default.
func (w *writer) hold(i int) {
	if d := w.decisions[i]; isQuestion(d) {
		w.lines = append(w.lines, d.Player.String()+" is deciding")
	}
}

// write writes move i, or several that one line makes, and returns the next move to write.
func (w *writer) write(i int) int {
	switch w.answer(i).(type) {
	case engine.Concede:
		w.hold(i)
	case engine.Pass:
		if next := w.writeResolving(i); next > i {
			return next
		}
		if next := w.writeGoing(i); next > i {
			return next
		}
		switch next := w.afterHandOvers(i); w.answer(next).(type) {
		case engine.Cast, engine.Activate, engine.PlayLand:
			return next // its line implies these passes
		}
	}
	w.writeAnswer(i)
	return i + 1
}

func (w *writer) writeAnswer(i int) {
	b := &board{game: w.games[i], decision: w.decisions[i], player: w.decisions[i].Player}
	w.lines = append(w.lines, b.answerLines(w.games[i+1])...)
}

func (w *writer) passes(i int) bool { return w.answer(i) == engine.Answer(engine.Pass{}) }

// afterHandOvers skips the passes from move i on that only hand over priority.
func (w *writer) afterHandOvers(i int) int {
	for w.passes(i) && onlyPassed(w.games[i+1]) {
		i++
	}
	return i
}

// idles reports whether move i is one that "go to" makes.
func idles(answer engine.Answer) bool {
	switch a := answer.(type) {
	case engine.Attack:
		return len(a.With) == 0
	case engine.Block:
		return len(a.Blocks) == 0
	}
	return answer == engine.Answer(engine.Pass{})
}

// writeResolving writes the passes from move i on that resolve objects.
func (w *writer) writeResolving(i int) int {
	count := 0
	for w.passes(i) && w.games[i].StackSize() > 0 {
		last := w.afterHandOvers(i)
		if !w.passes(last) {
			break
		}
		i, count = last+1, count+1
	}
	if count > 1 && count < maxLineMoves/2 && w.decisions[i].Kind == engine.Priority && w.games[i].StackSize() == 0 {
		w.lines = append(w.lines, "resolve all")
	} else {
		w.lines = append(w.lines, slices.Repeat([]string{"resolve"}, count)...)
	}
	return i
}

// writeGoing writes the passes from move i on that lead to a later step, as far as one line can.
func (w *writer) writeGoing(i int) int {
	start, latest := w.games[i], w.games[i]
	if start.StackSize() > 0 {
		return i
	}
	// An extra turn or phase brings a step again, and a line would stop at its first coming.
	var passed [maxPlayers][engine.Cleanup + 1]bool
	// stops reports whether a "go to" line could stop at game j.
	stops := func(j int) bool {
		g := w.games[j]
		if w.decisions[j].Kind != engine.Priority {
			return false
		}
		isNew := g.Turn() != latest.Turn() || g.Phase() != latest.Phase()
		seen := &passed[g.Active()][g.Phase()]
		latest, isNew, *seen = g, isNew && !*seen, *seen || isNew
		return isNew && g.Phase() != engine.Cleanup && withinARound(start, g)
	}
	best, end, forgone := i, i, false
	for idles(w.answer(end)) && w.games[end].StackSize() == 0 && withinARound(start, w.games[end]) {
		forgone = forgone || w.decisions[end].Kind == engine.Attackers
		if end++; stops(end) {
			best = end
		}
	}
	switch w.answer(end).(type) {
	case engine.Attack, engine.Block:
		if w.games[end].Turn() == start.Turn() && !idles(w.answer(end)) && !forgone {
			return end // a declaration implies the passes up to it
		}
	}
	after := end // past the questions on the way into a step, which are answered below the line
	for isQuestion(w.decisions[after]) && !isDeclaration(w.decisions[after]) && w.answer(after) != nil {
		after++
	}
	if after > end && stops(after) {
		best = after
	}
	if best > i {
		w.writeGoTo(start, w.games[best])
	}
	for ; end < best; end++ {
		w.writeAnswer(end)
	}
	return best
}

// withinARound reports whether g's step is the next of that name and player after the start.
func withinARound(start, g *engine.Game) bool {
	return g.Turn() < start.Turn()+2 || g.Turn() == start.Turn()+2 && g.Phase() <= start.Phase()
}

func (w *writer) writeGoTo(from, to *engine.Game) {
	if to.Turn() == from.Turn() {
		w.lines = append(w.lines, "go to "+stepName(to.Phase()))
	} else {
		w.lines = append(w.lines, "", "go to "+to.Active().String()+"'s "+stepName(to.Phase()))
	}
}
