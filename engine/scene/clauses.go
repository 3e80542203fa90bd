package scene

import (
	"slices"

	"example.com/inresponse/engine"
)

// clauses are what follows "casts NAME", "activates NAME" or "pays".
type clauses struct {
	way             engine.Way
	ability, x      int
	hasX, targeting bool
	targets         []name
	// shares go with the targets (601.2d).
	shares []int
	// payment goes by engine.Use.
	payment [len(useWords)][]name
	// life is paid for Phyrexian symbols.
	life int
	// special is the keyword of a special action.
	special string
}

type clause struct {
	words string
	read  func(*reader, *clauses)
}

var useWords = [...]string{
	engine.ForMana: "using", engine.Improvising: "improvising with", engine.Convoking: "convoking with",
	engine.Sacrificing: "sacrificing", engine.Discarding: "discarding", engine.Exiling: "exiling",
	engine.Tapping: "tapping", engine.Returning: "returning", engine.Choosing: "choosing",
}

// clauseStarts are the first words of all clauses, which end a list.
var clauseStarts = append([]string{
	"bestowed", "mutating", "kicked", "fused", "with flashback", "with X", "with mode", "for free", "ability", "targeting", "dividing",
	"using", "improvising", "convoking", "sacrificing", "discarding", "exiling", "tapping", "returning", "choosing", "paying",
}, clauseWords(keywordClauses)...)

func clauseWords(list []clause) (words []string) {
	for _, c := range list {
		words = append(words, c.words)
	}
	return words
}

var (
	wayClauses = []clause{
		{"bestowed", func(_ *reader, c *clauses) { c.way.Bestowed = true }},
		{"mutating", func(_ *reader, c *clauses) { c.way.Mutating = true }},
		{"kicked", func(r *reader, c *clauses) { c.way.Kicked, c.way.Again = true, r.again() }},
		{"fused", func(_ *reader, c *clauses) { c.way.Half = engine.Fused }},
		{"with flashback", func(_ *reader, c *clauses) { c.way.Flashback = true }},
		{"for free", func(_ *reader, c *clauses) { c.way.Free = true }},
		{"prepared", func(_ *reader, c *clauses) { c.way.Half = engine.RightHalf }},
	}
	abilityClause = clause{"ability", func(r *reader, c *clauses) { c.ability = r.number(1, maxCount) }}
	choiceClauses = []clause{
		modeClause,
		{"with X", func(r *reader, c *clauses) {
			_ = r.take("=") || r.take("is") || r.take("as") || r.take("equal to")
			c.x, c.hasX = r.number(0, engine.MaxX), true
		}},
		{"dividing", func(r *reader, c *clauses) {
			r.each(func() { c.shares = append(c.shares, r.number(0, maxNumber)) })
		}},
		{"targeting", func(r *reader, c *clauses) { c.targets, c.targeting = r.listOrNothing(), true }},
	}
	paymentClauses = func() (all []clause) {
		for use, words := range useWords {
			all = append(all, clause{words, func(r *reader, c *clauses) { c.payment[use] = r.list() }})
		}
		return append(all, clause{"paying", func(r *reader, c *clauses) {
			c.life = r.number(0, maxCount)
			if r.oneOf("life"); c.life%2 != 0 {
				r.fail(fail(oddLife))
			}
		}})
	}()
)

func (r *reader) atClause() bool {
	pos := r.pos
	found := slices.ContainsFunc(clauseStarts, r.take) || r.take("in response")
	r.pos = pos
	return found
}

func (r *reader) clauses(allowed []clause) *clauses {
	c := &clauses{}
	options := clauseWords(allowed)
	seen := make([]bool, len(allowed))
	for r.betweenClauses(); !r.done(); r.betweenClauses() {
		i := r.oneOf(options...)
		if seen[i] {
			r.fail(fail(clauseTwice, options[i]))
		}
		seen[i] = true
		allowed[i].read(r, c)
	}
	return c
}

func (r *reader) betweenClauses() {
	for more := true; more; {
		more = r.separator() || r.take("(") || r.take(")") || r.take("in response")
	}
}

// draft makes the answer of a line from its choices so far.
type draft func(x int, targets []engine.ID, payment engine.Payment) engine.Answer

// complete finds the objects that the clauses name. What a line leaves out is a refusal if the engine sees no
// way to fill it in, and otherwise an error.
func (c *clauses) complete(b *board, subject term, answer draft) (engine.Answer, *Error) {
	x := c.x
	bare := b.game.Preview(answer(x, nil, nil))
	if c.hasX && x == 0 && bare.Refusal == nil && !bare.HasX && !c.way.Free { // 107.3b allows that one
		x = -1 // the engine cannot tell "X=0" from no X, and refuses this for the right reason
	}
	targets, err := b.pickTargets(c.targets, bare.Slots)
	if err != nil {
		return nil, err
	}
	payment, err := c.pickPayment(b, answer(x, nil, nil), func(p engine.Payment) engine.Preview { return b.game.Preview(answer(x, targets, p)) })
	if err != nil {
		return nil, err
	}
	whole := answer(x, targets, payment)
	missing := c.missing(subject, bare)
	if _, why := b.game.Answer(whole); missing == nil && why == nil {
		return whole, nil
	}
	preview := b.game.Preview(whole)
	if missing == nil {
		missing = c.missing(subject, preview)
	}
	switch {
	case missing == nil:
		return whole, nil
	case preview.Refusal != nil:
		return whole, refusal(refused, preview.Refusal)
	}
	return nil, missing
}

// missing finds a choice that the preview calls for and the line leaves out.
func (c *clauses) missing(subject term, p engine.Preview) *Error {
	if len(p.Slots) > 0 && !c.targeting {
		return failAbout(missingTargets, subject)
	}
	if p.HasX && !c.hasX {
		return failAbout(missingX, subject)
	}
	for _, need := range p.Needs {
		if !need.Met && len(c.payment[need.Use]) == 0 {
			return fail(missingCost, useWords[need.Use])
		}
	}
	return nil
}

// pickTargets goes through the slots in order. One for any number takes the targets that the others leave.
func (b *board) pickTargets(list []name, slots []engine.Slot) ([]engine.ID, *Error) {
	total := 0
	for _, n := range list {
		total += n.count
	}
	var slotOf []engine.Slot
	for _, s := range slots {
		count := 1
		if s.AnyNumber() {
			count = max(0, total-len(slots)+1)
		}
		slotOf = append(slotOf, slices.Repeat([]engine.Slot{s}, count)...)
	}
	return b.pick(list, purpose{zone: engine.Battlefield, serves: func(chosen []engine.ID) func(engine.ID) bool {
		if len(chosen) >= len(slotOf) {
			return among(nil)
		}
		return among(slotOf[len(chosen)].Candidates)
	}})
}

var useZones = [len(useWords)]engine.Zone{
	engine.Battlefield, engine.Battlefield, engine.Battlefield, engine.Battlefield, engine.Hand, engine.Graveyard,
	engine.Battlefield, engine.Battlefield, engine.Battlefield,
}

func (c *clauses) pickPayment(b *board, bare engine.Answer, preview func(engine.Payment) engine.Preview) (engine.Payment, *Error) {
	life := engine.Contribution{Use: engine.PayingLife}
	switch a := bare.(type) {
	case engine.Cast:
		life.ID = a.Card
	case engine.Activate:
		life.ID = a.Source
	case engine.Pay:
		life.ID = b.decision.Source.ID
	}
	var payment engine.Payment
	for range c.life / 2 {
		payment = append(payment, life)
	}
	tapped := b.numbered(slices.Concat(c.payment[:engine.Sacrificing]...))
	for i, list := range c.payment {
		use := engine.Use(i)
		with := func(ids []engine.ID) engine.Payment {
			all := slices.Clone(payment)
			for _, id := range ids {
				all = append(all, engine.Contribution{ID: id, Use: use})
			}
			return all
		}
		p := purpose{zone: useZones[use], mine: true, serves: func(chosen []engine.ID) func(engine.ID) bool {
			open := preview(with(chosen)).Open
			return func(id engine.ID) bool { return slices.Contains(open, engine.Contribution{ID: id, Use: use}) }
		}}
		if (use == engine.Exiling || use == engine.Choosing) && len(list) > 0 {
			for _, need := range preview(payment).Needs {
				if need.Use == use && len(need.Candidates) > 0 {
					p.zone = need.Candidates[0].Zone
				}
			}
		}
		if use < engine.Sacrificing || use == engine.Tapping { // what is tapped may still be sacrificed
			p.taken = tapped
		}
		ids, err := b.pick(list, p)
		if err != nil {
			return nil, err
		}
		payment, tapped = with(ids), append(tapped, ids...)
	}
	return payment, nil
}
