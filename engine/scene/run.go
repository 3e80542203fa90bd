package scene

import (
	"iter"
	"slices"
	"strconv"

	"example.com/inresponse/engine"
)

// Run is one branch, played as far as it goes.
type Run struct {
	Position engine.Position
	// Start is nil if the header or position is at fault.
	Start *engine.Game
	// Intro is a caption above the first action.
	Intro Text
	Moves []Move
	// StepCaptions are the captions that name one step of their action, by that step's Number.
	StepCaptions map[int]Text
	// Shared counts the moves that come from the part above the first "---", and so are the same in every branch.
	Shared int
	// Attempts are the "refused:" lines.
	Attempts []Attempt
	// Unmet are the expectations that failed. They do not stop the run.
	Unmet []*Error
	// Err is the line that stopped the run, or nil. The moves before it hold.
	Err *Error
	// Allowed are the moves that a "refused:" line would make after Moves, if Err is that the rules allow it.
	Allowed []Move
}

// Move is one answer given to the engine.
type Move struct {
	// Game is the game after the answer.
	Game *engine.Game
	Line int
	// Implied marks a pass, default or assumed choice that the line does not spell out.
	Implied bool
	// Caption is on the move that the captioned line spells out, or else on its last.
	Caption Text
}

// Attempt is an action or answer that the rules refused, as the scene said they would.
type Attempt struct {
	// After counts the moves before it.
	After   int
	Line    int
	Caption Text
	// Game is what it was tried on: after any implied passes, which were then taken back.
	Game    *engine.Game
	Player  engine.Player
	Answer  engine.Answer
	Refusal *engine.Refusal
}

// Games returns the line of play: Start, then the game after each move.
func (r *Run) Games() []*engine.Game {
	if r.Start == nil {
		return nil
	}
	games := []*engine.Game{r.Start}
	for _, m := range r.Moves {
		games = append(games, m.Game)
	}
	return games
}

// End returns the game after the last move.
func (r *Run) End() *engine.Game {
	if len(r.Moves) == 0 {
		return r.Start
	}
	return r.Moves[len(r.Moves)-1].Game
}

// Run plays the branch with that index in Branches.
func (s *Scene) Run(branch int) *Run {
	switch {
	case s.fatal != nil:
		return &Run{Err: s.fatal}
	case branch < 0 || branch >= len(s.Branches):
		return &Run{Err: fail(noSuchBranch, strconv.Itoa(branch+1))}
	}
	b := &s.Branches[branch]
	r := &runner{script: slices.Concat(s.trunk.script, b.script), trunk: len(s.trunk.script), shared: -1}
	setup := slices.Concat(s.trunk.setup, b.setup)
	if len(setup) > 0 {
		r.line = setup[len(setup)-1].line // a deck raises the first question
	}
	r.Position, r.Start, r.Err = build(setup)
	unread := slices.IndexFunc(r.script, func(st *statement) bool { return st.verb.role == unreadable })
	switch {
	case r.Err == nil:
		r.Err = r.play()
	case unread >= 0 && !slices.Contains(s.Errors, r.Err):
		r.Err = r.script[unread].err // it may be a position line, without which the rest makes no sense
	}
	if r.Shared = len(r.Moves); r.shared >= 0 && b.Line != 0 {
		r.Shared = min(r.Shared, r.shared)
	}
	run := r.Run
	return &run
}

// runs plays the branches in turn. They share the limit on work, so once that is passed the rest do not start, and
// have the same error.
func (s *Scene) runs() iter.Seq2[int, *Run] {
	return func(yield func(int, *Run) bool) {
		var work int64
		var stopped *Error
		for i, b := range s.Branches {
			if stopped == nil && work > maxWork {
				stopped = fail(tooMuchWork).at(b.Line)
			}
			run := &Run{Err: stopped}
			if stopped == nil {
				run = s.Run(i)
			}
			if run.Start != nil {
				work += run.Start.Work()
			}
			if run.Err != nil && run.Err.Code == tooMuchWork {
				stopped = run.Err
			}
			if !yield(i, run) {
				return
			}
		}
	}
}

// Check runs every branch, and returns each error and unmet expectation once, by line.
func (s *Scene) Check() []*Error { return s.CheckEach(func(int, *Run) {}) }

// CheckEach is Check for a caller who wants the runs too.
func (s *Scene) CheckEach(visit func(branch int, run *Run)) []*Error {
	failures := slices.Clone(s.Errors)
	seen := map[string]bool{}
	for _, err := range failures {
		seen[err.Error()] = true
	}
	for i, run := range s.runs() {
		visit(i, run)
		for _, err := range append(run.Unmet, run.Err) {
			if err != nil && !seen[err.Error()] {
				seen[err.Error()] = true
				failures = append(failures, err)
			}
		}
	}
	slices.SortStableFunc(failures, byLine)
	return failures
}

// runner plays the lines of one branch.
type runner struct {
	Run
	script []*statement
	// next indexes script, whose first trunk statements are above the branches.
	next, trunk int
	// shared is the number of moves made before the branch had any say, or -1 until it has.
	shared int

	// line is the latest line that moved the game, and mark the number of moves before it.
	line, mark int
	goal       *goal
	// held says that the scene has stopped at a question on purpose.
	held bool
	// caption finds where a caption would go now.
	caption func() *Text
	// tried is the latest answer that was refused.
	tried Attempt
	// agreed is how far lines have agreed with choices that were not asked.
	agreed forcedAt
	seen   *board
	// cited holds the first step to cite each rule, among the first citing games.
	cited  map[string]int
	citing int
}

func (r *runner) play() *Error {
	r.caption = func() *Text { return &r.Intro }
	for {
		if err := r.settle(); err != nil {
			return r.takeBack(err)
		}
		if r.next >= r.trunk {
			r.branchHasSay()
		}
		if r.next == len(r.script) {
			break
		}
		st := r.script[r.next]
		r.next++
		if err := r.do(st); err != nil {
			return r.takeBack(err.at(st.line))
		}
	}
	if d := r.decision(); isQuestion(d) && !r.held {
		return asking(openQuestion, d).at(r.line)
	}
	return nil
}

func (r *runner) branchHasSay() {
	if r.shared < 0 {
		r.shared = len(r.Moves)
	}
}

// takeBack undoes the passes of a line that then failed.
func (r *runner) takeBack(err *Error) *Error {
	if err.Line == r.line {
		r.Moves = slices.Clone(r.Moves[:r.mark])
	}
	return err
}

func (r *runner) decision() engine.Decision { return r.End().Decision(engine.Omniscient) }

func isQuestion(d engine.Decision) bool {
	return d.Kind != engine.Priority && d.Kind != engine.GameOver
}

func isDeclaration(d engine.Decision) bool {
	return d.Kind == engine.Attackers || d.Kind == engine.Blockers
}

func (r *runner) do(st *statement) *Error {
	switch {
	case st.err != nil:
		return st.err
	case r.Start.Work() > maxWork:
		return fail(tooMuchWork)
	case st.verb.role == captioning:
		r.addCaption(st)
		return nil
	case st.verb.role == checking:
		if err := st.check(r); err != nil {
			r.Unmet = append(r.Unmet, err.at(st.line))
		}
		return nil
	case r.decision().Kind == engine.GameOver:
		if after, agreed := r.agreement(st, r.agreed); agreed {
			r.agreed = after
			return nil
		}
		return fail(gameOver)
	case st.refused:
		return r.attempt(st)
	case st.verb.role == answering:
		return r.reply(st)
	}
	return r.begin(st)
}

// begin makes a line the latest that moves the game, and does it.
func (r *runner) begin(st *statement) *Error {
	r.line, r.mark, r.held = st.line, len(r.Moves), false
	r.caption = r.lastCaption
	return r.perform(st)
}

func (r *runner) lastCaption() *Text {
	if len(r.Moves) == 0 {
		return &r.Intro
	}
	return &r.Moves[len(r.Moves)-1].Caption
}

// perform does a line that moves the game, or sets the goal that will.
func (r *runner) perform(st *statement) *Error {
	d := r.decision()
	switch st.verb.role {
	case advancing:
		return r.advance(st, d)
	case declaring:
		return r.declare(st, d)
	case acting:
		if isQuestion(d) && !st.refused {
			return asking(openQuestion, d)
		}
		if d.Kind == engine.Priority && d.Player != st.player {
			if err := r.handOver(st); err != nil {
				return err
			}
		}
	case answering, pausing:
		if !isQuestion(d) {
			return fail(noQuestion, st.player.String())
		}
		if d.Player != st.player || !st.refused && !st.verb.isFor(d) {
			return asking(wrongAnswer, d)
		}
		if st.verb.role == pausing {
			r.held = true
			return nil
		}
	}
	return r.answer(st)
}

func (v *verb) isFor(d engine.Decision) bool {
	return len(v.asks) == 0 || slices.Contains(v.asks, d.Kind)
}

// onlyPassed reports whether the move that led to g was a pass that did nothing but hand over priority.
func onlyPassed(g *engine.Game) bool {
	_, passed := g.Answered().(engine.Pass)
	return passed && !happened(g, func(e *engine.Event) bool { return e.Kind != engine.Passed })
}

// happened reports whether the move that led to g had such an event.
func happened(g *engine.Game, is func(*engine.Event) bool) bool {
	for _, step := range g.Steps(engine.Omniscient) {
		for i := range step.Events {
			if is(&step.Events[i]) {
				return true
			}
		}
	}
	return false
}

// answer gives the engine the answer that a line spells out.
func (r *runner) answer(st *statement) *Error {
	d := r.decision()
	b := &board{game: r.End(), decision: d, player: st.player}
	answer, err := st.answer(b)
	if err == nil && st.assumed && sameAnswer(answer, d.Default) {
		answer = engine.Assume{}
	}
	r.tried = Attempt{Line: st.line, Game: r.End(), Player: st.player, Answer: answer}
	if err == nil {
		err = r.move(answer, st.line, false)
	}
	if err == nil && st.shares != nil {
		err = r.divide(st)
	}
	if err == nil {
		own := len(r.Moves) - 1
		r.caption = func() *Text { return &r.Moves[own].Caption }
	} else if err.Code == refused && b.short != nil && !st.refused {
		err = b.short
	} else if err.Refusal != nil && err.Refusal.Reason == engine.NotAsked && isQuestion(d) {
		err.Decision = &d
	}
	return err
}

func (r *runner) move(answer engine.Answer, line int, implied bool) *Error {
	if len(r.Moves) >= maxMoves {
		return failAbout(tooManyMoves, numeral(maxMoves), phrased("a branch")).at(line)
	}
	if len(r.Moves)-r.mark >= maxLineMoves {
		return failAbout(tooManyMoves, numeral(maxLineMoves), phrased("one line")).at(line)
	}
	if r.Start.Work() > maxWork {
		return fail(tooMuchWork).at(line)
	}
	game, why := r.End().Answer(answer)
	if why != nil {
		return refusal(refused, why).at(line)
	}
	r.Moves = append(r.Moves, Move{Game: game, Line: line, Implied: implied})
	return nil
}

// attempt runs a "refused:" line on a runner of its own, so that it leaves no trace.
func (r *runner) attempt(st *statement) *Error {
	trial := &runner{Run: Run{Start: r.End()}, line: st.line}
	err := trial.perform(st)
	if err == nil && trial.goal != nil {
		if err = trial.settle(); err == nil && trial.goal != nil {
			err = asking(openQuestion, trial.decision())
		}
	}
	switch {
	case err == nil:
		r.Allowed = trial.Moves
		return fail(notRefused)
	case err.Code != refused || trial.tried.Game == nil:
		return err
	}
	trial.tried.After, trial.tried.Refusal = len(r.Moves), err.Refusal
	r.Attempts = append(r.Attempts, trial.tried)
	r.caption = func() *Text { return &r.Attempts[len(r.Attempts)-1].Caption }
	return nil
}
