package ask

import (
	"slices"

	"example.com/inresponse/engine"
)

// longestWait ends a stretch of passing that triggers keep going.
const longestWait = 400

// play is a game with the way to it. The plays of a stage are a tree, so no act is made twice.
type play struct {
	stage *stage
	game  *engine.Game
	prev  *play
	// refused is set if the play is an attempt, which left the game as it was.
	refused *Play
	notes   []note

	passed *play
	after  map[string]*play
	things []thing
	state  []note
}

// thing is an object of a game.
type thing struct {
	id         engine.ID
	ref        ref
	zone       engine.Zone
	controller engine.Player
	// source is an ability's, host a permanent's, and target the first of what is on the stack.
	source, host, target                engine.ID
	creature, sick, attacking, blocking bool
	defence                             engine.Rule
}

// look lists a play's objects, with the top of the stack last.
func (s *search) look(p *play) []thing {
	if p.things == nil {
		p.things = s.thingsOf(p, s.table(p))
	}
	return p.things
}

func (s *search) table(p *play) *engine.View {
	s.spend(workToLook)
	return p.game.Now().Table(engine.Omniscient)
}

func (s *search) thingsOf(p *play, v *engine.View) []thing {
	things := make([]thing, 0, len(p.stage.refs)+len(v.Stack))
	each(v, func(o *engine.Object) {
		t := thing{
			id: o.ID, ref: s.refOf(p.stage, o.Mention), zone: o.Zone, controller: o.Controller, source: o.Source, host: o.AttachedTo,
			creature: isCreature(o), sick: o.New, attacking: o.Attacking, blocking: o.Blocking != 0, defence: defenceOf(o),
		}
		if len(o.Targets) > 0 {
			t.target = o.Targets[0]
		}
		things = append(things, t)
	})
	return things
}

func each(v *engine.View, visit func(*engine.Object)) {
	zones := [][]engine.Object{v.Battlefield}
	for i := range v.Seats {
		seat := &v.Seats[i]
		zones = append(zones, seat.Hand, seat.Graveyard, seat.Exile, seat.Library)
	}
	for _, zone := range append(zones, v.Stack) {
		for i := range zone {
			visit(&zone[i])
		}
	}
}

// find returns the zero thing if there is none.
func (s *search) find(p *play, id engine.ID) thing {
	for _, t := range s.look(p) {
		if t.id == id {
			return t
		}
	}
	return thing{}
}

// offered holds what a question lets the player choose, which may lie in a library or wait to be put on the stack.
func (s *search) offered(p *play) (things []thing) {
	d := p.game.Decision(engine.Omniscient)
	if d.Kind == engine.Priority {
		return nil
	}
	for _, m := range append(slices.Clip(d.Candidates), s.inLibraries(p)...) {
		things = append(things, thing{id: m.ID, ref: s.refOf(p.stage, m), zone: m.Zone, controller: m.Controller})
	}
	return things
}

func (s *search) inLibraries(p *play) []engine.Mention {
	if !slices.ContainsFunc(p.stage.pieces, func(c piece) bool { return c.zone == engine.Library }) {
		return nil
	}
	return slices.DeleteFunc(p.game.Cards()[:len(p.stage.refs)], func(m engine.Mention) bool { return m.Zone != engine.Library })
}

// abstract puts refs in place of an answer's IDs. Like objects share a ref, and are taken in turn.
func (s *search) abstract(p *play, a engine.Answer) engine.Answer {
	things := append(s.offered(p), s.look(p)...)
	a, _ = translate(a, func(id engine.ID) engine.ID {
		if i := slices.IndexFunc(things, func(t thing) bool { return t.id == id }); i >= 0 {
			return engine.ID(things[i].ref)
		}
		if _, isPlayer := id.Player(); isPlayer {
			return id
		}
		return 0
	})
	return a
}

func (s *search) concrete(p *play, a engine.Answer) (engine.Answer, bool) {
	things := append(s.offered(p), s.look(p)...)
	var taken []engine.ID
	return translate(a, func(r engine.ID) (id engine.ID) {
		if _, isPlayer := r.Player(); isPlayer {
			return r
		}
		for _, t := range things {
			if t.ref == ref(r) {
				if id = t.id; !slices.Contains(taken, id) {
					break
				}
			}
		}
		taken = append(taken, id)
		return id
	})
}

// give returns nil if the rules refuse the answer.
func (s *search) give(p *play, a engine.Answer) (*play, *engine.Refusal) {
	_, passes := a.(engine.Pass)
	if passes && p.passed != nil {
		return p.passed, nil
	}
	before := p.game.Work()
	g, refusal := p.game.Answer(a)
	s.spend(workToAnswer + int(p.game.Work()-before)/engineWork)
	if refusal != nil {
		return nil, refusal
	}
	next := &play{stage: p.stage, game: g, prev: p}
	s.noteSteps(next)
	if passes {
		if p.passed = next; len(next.notes) == 0 && g.StackSize() == p.game.StackSize() && momentOf(g) == momentOf(p.game) && decider(g) != decider(p.game) {
			next.things = p.things
		}
	}
	return next, nil
}

func decider(g *engine.Game) engine.Player { return g.Decision(engine.Omniscient).Player }

func kindOf(p *play) engine.DecisionKind { return p.game.Decision(engine.Omniscient).Kind }

// drift passes, and gives every question its usual answer, for as long as a condition holds.
func (s *search) drift(p *play, while func(*play) bool) *play {
	for n := 0; n < longestWait && kindOf(p) != engine.GameOver && while(p); n++ {
		d := p.game.Decision(engine.Omniscient)
		next, _ := s.give(p, s.usual(p, d))
		if next == nil {
			if next, _ = s.give(p, d.Default); next == nil {
				break
			}
		}
		p = next
	}
	return p
}

func (s *search) usual(p *play, d engine.Decision) engine.Answer {
	if d.Kind == engine.Priority || d.Kind == engine.Attackers || d.Kind == engine.Blockers {
		return d.Default
	}
	return s.replies(p, d)[0].answer
}

// do makes an act. Where a missing card has taken away its occasion, the play stays as it is.
func (s *search) do(p *play, a *act) *play {
	if next := p.after[a.identity()]; next != nil {
		return next
	}
	next := s.perform(s.drift(p, func(p *play) bool { return momentOf(p.game).before(a.at) }), a)
	if p.after == nil {
		p.after = map[string]*play{}
	}
	p.after[a.identity()] = next
	return next
}

func (s *search) perform(p *play, a *act) *play {
	if a.kind == replying {
		if d := p.game.Decision(engine.Omniscient); d.Kind == a.question && s.refOf(p.stage, d.Source) == a.object {
			return s.attempt(p, a)
		}
		return p
	}
	if a.kind == resolving && !s.isStacked(p, a.object) {
		return p
	}
	p = s.drift(p, func(p *play) bool { return kindOf(p) != engine.Priority || a.calm && p.game.StackSize() > 0 })
	switch a.kind {
	case using:
		if holder := s.withPriority(p, a.player); holder != nil {
			if next := s.attempt(holder, a); next != holder {
				return next
			}
		}
	case resolving:
		p = s.drift(p, func(p *play) bool {
			return kindOf(p) != engine.Priority || s.isStacked(p, a.object) && s.top(p).ref != a.object
		})
		if s.isStacked(p, a.object) {
			return s.resolve(p)
		}
	case proceeding:
		return s.drift(p, func(p *play) bool {
			declares := kindOf(p) == engine.Attackers || kindOf(p) == engine.Blockers
			return momentOf(p.game).before(a.goal) && p.game.StackSize() == 0 && (declares || kindOf(p) == engine.Priority)
		})
	}
	return p
}

func (s *search) isStacked(p *play, r ref) bool {
	return p.game.StackSize() > 0 && slices.ContainsFunc(s.look(p), func(t thing) bool { return t.ref == r && t.zone == engine.Stack })
}

func (s *search) top(p *play) thing { return s.look(p)[len(s.look(p))-1] }

// withPriority returns nil if the player would get priority only once something has resolved.
func (s *search) withPriority(p *play, player engine.Player) *play {
	if kindOf(p) != engine.Priority {
		return nil
	}
	if decider(p.game) == player {
		return p
	}
	if hasPassed(p) {
		return nil
	}
	next, _ := s.give(p, engine.Pass{})
	return next
}

// hasPassed reports whether the last thing to happen was one player's pass.
func hasPassed(p *play) bool {
	if p.prev == nil || p.prev.passed != p {
		return false
	}
	steps := p.game.Steps(engine.Omniscient)
	return len(steps) == 1 && len(steps[0].Events) == 1
}

func (s *search) resolve(p *play) *play {
	next, _ := s.give(p, engine.Pass{})
	if next != nil && hasPassed(next) {
		next, _ = s.give(next, engine.Pass{})
	}
	if next == nil {
		return p
	}
	return next
}

// attempt gives an act's answer. A payment that no longer fits is made with fewer of the objects that it names.
func (s *search) attempt(p *play, a *act) *play {
	answer, whole := s.concrete(p, a.answer)
	if !whole {
		return p
	}
	next, refusal := s.give(p, answer)
	for payment := paymentOf(answer); next == nil && !a.forbidden && len(payment) > 0 && concernsPayment(refusal); {
		payment = payment[:len(payment)-1]
		next, refusal = s.give(p, withPayment(answer, payment))
	}
	switch {
	case next != nil:
		if a.despite != 0 {
			s.noteAllowance(next, a)
		}
		return next
	case a.forbidden:
		attempt := &play{stage: p.stage, game: p.game, prev: p, things: p.things, refused: &Play{p.game, answer, refusal}}
		s.noteRefusal(attempt, a)
		return attempt
	}
	return p
}

func concernsPayment(r *engine.Refusal) bool {
	return slices.Contains([]engine.Reason{
		engine.Surplus, engine.GenericOnly, engine.WrongMana, engine.NoImprovise, engine.NoConvoke, engine.NotAnArtifact,
		engine.NotACreature, engine.IsTapped, engine.NoManaAbility,
	}, r.Reason)
}

func paymentOf(answer engine.Answer) engine.Payment {
	switch a := answer.(type) {
	case engine.Cast:
		return a.Payment
	case engine.Activate:
		return a.Payment
	case engine.Pay:
		return a.Payment
	}
	return nil
}

func withPayment(answer engine.Answer, payment engine.Payment) engine.Answer {
	switch a := answer.(type) {
	case engine.Cast:
		a.Payment = payment
		return a
	case engine.Activate:
		a.Payment = payment
		return a
	case engine.Pay:
		a.Payment = payment
		return a
	}
	return answer
}

// replay makes a line's acts on a stage, and resolves what they leave. It returns nil if there is no such position.
func (s *search) replay(st *stage, acts []*act) *play {
	p := st.start
	if p == nil {
		return nil
	}
	for _, a := range acts {
		p = s.do(p, a)
	}
	return p
}
