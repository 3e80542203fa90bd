package engine

import "slices"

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

	quiet bool
	steps []Step
	// cause is the Cause of the steps to come.
	cause int
	// stopAt is the number of a step after which to stop, or 0.
	stopAt int

	// What the run ended with.
	question *Decision
	refusal  *Refusal
	answered Answer
}

// stop is the panic that ends a run. Only play recovers it.
type stop struct{}

func (c recipe) newRun(quiet bool) *run { return &run{state: c.from.clone(), recipe: c, quiet: quiet} }

// game plays the recipe, and keeps the steps after the first known ones.
func (c recipe) game(quiet bool, known int) (*Game, *Refusal) {
	r := c.newRun(quiet)
	if r.play(); r.refusal != nil {
		return nil, r.refusal
	}
	r.derive()
	g := &Game{recipe: c, now: r.state, question: r.question, answered: r.answered, quiet: quiet}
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
	if len(r.answers) > 0 {
		if c, ok := r.answers[0].(Concede); ok {
			r.answered = c
			r.concede(c.Player)
			return
		}
	}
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
	for _, deal := range r.redeals {
		if deal.after == r.taken {
			r.redeal(deal)
		}
	}
	if r.taken == len(r.answers) {
		question := d
		r.question = &question
		panic(stop{})
	}
	a := r.take()
	if _, assumed := a.(Assume); assumed && d.Assumable {
		r.answered = d.Default
		return d.Default, true
	}
	if _, declined := a.(No); declined && d.Optional {
		return d.Default, false
	}
	return a, false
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

// choose has a player pick from d.Min to d.Max of the candidates. It asks only if there is more than one outcome.
func (r *run) choose(d Decision, candidates []thing) []thing {
	d.Min, d.Max = min(d.Min, len(candidates)), min(d.Max, len(candidates))
	if d.Min == len(candidates) || d.Max == 0 {
		return candidates[:d.Min]
	}
	d.Candidates, d.Optional = r.mentions(candidates), d.Min == 0
	d.Default = Choose{IDs: idsOf(candidates[:d.Min])}
	a, _ := askFor[Choose](r, d)
	return r.picked(a.IDs, candidates, &d)
}

// picked checks a selection against the decision that asked for it.
func (r *run) picked(ids []ID, candidates []thing, d *Decision) []thing {
	fault := func(reason Reason, id ID, amount int) {
		r.refuse(&Refusal{
			Reason: reason, Rule: d.Rule, Player: d.Player, Subject: r.mentionID(id), Source: d.Source, Amount: amount,
		})
	}
	var chosen []thing
	for i, id := range ids {
		at := slices.IndexFunc(candidates, func(t thing) bool { return t.id == id })
		switch {
		case at < 0:
			r.refuse(r.missing(id))
			fault(NotACandidate, id, 0)
		case slices.Contains(ids[:i], id):
			fault(ChosenTwice, id, 0)
		}
		chosen = append(chosen, candidates[at])
	}
	if len(ids) < d.Min {
		fault(TooFew, 0, d.Min)
	}
	if len(ids) > d.Max {
		fault(TooMany, 0, d.Max)
	}
	return chosen
}

// missing refuses an ID that is of no player and no object.
func (s *state) missing(id ID) *Refusal {
	if _, isPlayer := id.Player(); isPlayer || s.find(id).exists() {
		return nil
	}
	return &Refusal{Reason: NoSuchObject, Rule: "400.7"}
}

// log records one step, after the state has changed, and returns its number.
func (r *run) log(events ...Event) int { return r.record(r.cause, false, events) }

// logAfter records a step that follows from an earlier one.
func (r *run) logAfter(cause int, events ...Event) int { return r.record(cause, false, events) }

func (r *run) record(cause int, stateBased bool, events []Event) int {
	r.stepCount++
	for i := range events {
		r.meter.spend(workToKeep + len(events[i].Objects)*workToShow)
	}
	if slices.ContainsFunc(events, Event.changesOffers) {
		r.offered = [2]*offered{}
	}
	if !r.quiet {
		r.steps = append(r.steps, Step{
			Number: r.stepCount, Cause: cause, StateBased: stateBased, Events: slices.Clone(events),
		})
	}
	if r.stepCount == r.stopAt {
		panic(stop{})
	}
	return r.stepCount
}

// lastChangeTo returns the latest step of this run that changed one of the objects or players, or failing that
// the latest that changed anything. It finds the cause of what nobody did on purpose, such as a state-based action.
func (r *run) lastChangeTo(ids ...ID) int {
	latest := 0
	named := func(m Mention) bool { return m.ID != 0 && slices.Contains(ids, m.ID) }
	for _, step := range slices.Backward(r.steps) {
		for _, e := range step.Events {
			switch e.Kind {
			case Passed, Finished, Triggered, TriggerOrdered, TriggerStacked, Targeted, NoEffect, ScriedTop, ScriedBottom:
				continue
			case LifeLost, PaidLife, DrewNothing:
				e.Subject.ID = e.Player.ID()
			}
			if named(e.Subject) || slices.ContainsFunc(e.Objects, named) {
				return step.Number
			}
			latest = max(latest, step.Number)
		}
	}
	return latest
}
