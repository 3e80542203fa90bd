package engine

import (
	"slices"
	"sync"
)

// recipe is a checkpoint and the answers given since.
type recipe struct {
	from    *state
	answers []Answer
	redeals []redeal
}

// run plays a recipe on a copy of its checkpoint. When the rules need an answer that has not been given yet, the
// run stops, and the next answer starts a new one from the same checkpoint. So the code for a rule reads from top
// to bottom, choices included.
type run struct {
	*state
	recipe
	taken int
	// seatRoom holds the seats while it plays.
	seatRoom []seat

	quiet bool
	steps []Step
	// cause is the Cause of the steps to come.
	cause int
	// stopAt is the number of a step after which to stop, or 0.
	stopAt int
	// applied are the replacement effects whose instructions are being followed (614.5).
	applied []replacementID
	// resolving is the instant, sorcery or ability whose instructions are being followed.
	resolving ID
	// concessions counts those made at a question, and dismissed has the objects that went with players who left.
	concessions int
	dismissed   []ID

	// What the run ended with.
	question *Decision
	refusal  *Refusal
	answered Answer
	forced   []Decision
}

// stop is the panic that ends a run. Only play recovers it.
type stop struct{}

// spareRuns are kept for their room.
var spareRuns = sync.Pool{New: func() any { return &run{} }}

// play makes a run, which the caller has to discard.
func (c recipe) play(quiet bool, stopAt int) *run {
	r := spareRuns.Get().(*run)
	r.recipe, r.quiet, r.stopAt = c, quiet, stopAt
	if c.onlyHandsOn() {
		r.state = c.from.cloneWith(c.from.seats)
		r.play()
		return r
	}
	r.state = c.from.cloneWith(append(r.seatRoom[:0], c.from.seats...))
	r.play()
	if r.seatRoom = r.seats; areCopies(r.seats, c.from.seats) { // as after most passes
		r.seats = c.from.seats
	} else {
		r.seats = slices.Clone(r.seats)
	}
	return r
}

// onlyHandsOn reports whether it is a pass that gives the next player priority, and so writes to no seat.
func (c recipe) onlyHandsOn() bool {
	return isSameList(c.answers, onlyPass) && c.from.phase != Pregame && int(c.from.passes)+1 < c.from.playersLeft()
}

func (r *run) discard() {
	*r = run{seatRoom: r.seatRoom}
	spareRuns.Put(r)
}

// game plays the recipe, and keeps the steps after the first known ones.
func (c recipe) game(quiet bool, known int) (*Game, *Refusal) {
	r := c.play(quiet, 0)
	defer r.discard()
	if r.refusal != nil {
		return nil, r.refusal
	}
	r.derive()
	g := &Game{recipe: c, now: r.state, question: r.question, answered: r.answered, forced: r.forced, quiet: quiet}
	if r.ownsBattlefield {
		r.meter.spend(len(r.battlefield) * workToKeep)
	}
	if g.steps = r.steps; known > c.from.stepCount && !quiet {
		g.steps = slices.Clone(r.steps[known-c.from.stepCount:]) // so that the replayed ones are not kept
	}
	return g, nil
}

func (r *run) play() {
	defer func() {
		if p := recover(); p != nil && p != (stop{}) {
			panic(p)
		}
	}()
	if r.phase == Pregame {
		r.startGame()
		return
	}
	r.act(r.take())
}

func (r *run) take() Answer {
	r.answered = r.answers[r.taken]
	r.taken++
	return r.answered
}

// ask returns the answer to a question, and whether it was assumed.
func (r *run) ask(d Decision) (Answer, bool) {
	a := r.await(d)
	if _, assumed := a.(Assume); assumed && d.Assumable {
		r.answered = d.Default
		return d.Default, true
	}
	if _, declined := a.(No); declined && d.Optional {
		return d.Default, false
	}
	return a, false
}

// await returns the answer to a question, whoever concedes meanwhile.
func (r *run) await(d Decision) Answer {
	for d.Player = r.chooser(&d); r.concededAt(d); {
		d.Player = r.chooser(&d)
	}
	if r.seats[d.Player].lost {
		return d.Default // 800.4f
	}
	a := r.next(d)
	if d.Kind != TriggerOrder { // 104.4b: what follows from a choice is not mandatory
		r.loop = loopWatch{}
	}
	return a
}

// next takes the next answer, or stops the run at the question if there is none yet.
func (r *run) next(d Decision) Answer {
	for _, deal := range r.redeals {
		if deal.after == r.taken {
			r.redeal(deal)
		}
	}
	if r.taken == len(r.answers) {
		r.question = d.shaped()
		panic(stop{})
	}
	return r.take()
}

// answerAs refuses an answer of the wrong type.
func answerAs[T Answer](r *run, a Answer, d *Decision) T {
	typed, ok := a.(T)
	if !ok {
		r.refuse(&Refusal{Reason: NotAsked, Rule: d.Rule, Player: d.Player, Source: d.Source})
	}
	return typed
}

// askFor asks a question that has one type of answer.
func askFor[T Answer](r *run, d Decision) (T, bool) {
	a, assumed := r.ask(d)
	return answerAs[T](r, a, &d), assumed
}

// refuse ends the run if there is a refusal. Its copy of the state is dropped, which is all of 733.1.
func (r *run) refuse(refusal *Refusal) {
	if refusal != nil {
		r.refusal = refusal
		panic(stop{})
	}
}

// missing refuses an ID that is of no player and no object.
func (s *state) missing(id ID) *Refusal {
	if _, isPlayer := s.player(id); isPlayer || s.find(id).exists() {
		return nil
	}
	return &Refusal{Reason: NoSuchObject, Rule: "400.7"}
}
