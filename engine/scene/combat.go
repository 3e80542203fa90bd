package scene

import (
	"slices"

	"example.com/inresponse/engine"
)

var combatVerbs = []verb{
	{words: "attacks with", form: "A attacks with LIST", role: declaring, read: readAttack, asks: kinds(engine.Attackers)},
	{words: "attacks", form: "A attacks B with LIST", role: declaring, read: readAttackOn, asks: kinds(engine.Attackers), alias: true},
	{words: "blocks", form: "A blocks NAME with LIST", role: declaring, read: readBlock, asks: kinds(engine.Blockers)},
	{words: "assigns", form: "A assigns 4 to NAME, 2 to B", role: answering, read: readAssign, asks: kinds(engine.DamageAssignment, engine.Asked)},
}

// group is one line of a declaration: whom some creatures attack, or what they block.
type group struct {
	line   int
	object name
	with   []name
}

func (b *board) numberedIn(groups []group) (ids []engine.ID) {
	for _, line := range groups {
		ids = append(ids, b.numbered(line.with)...)
	}
	return ids
}

func readBlock(r *reader, st *statement) {
	if !r.atCard() && r.take("nothing") {
		return
	}
	attacker := r.cardName()
	r.oneOf("with")
	st.groups = []group{{st.line, attacker, r.list()}}
}

func (b *board) pickBlocks(blocks []group) (engine.Answer, *Error) {
	var answer engine.Block
	taken := b.numberedIn(blocks)
	for _, line := range blocks {
		attacker, err := b.pickOne(line.object, purpose{zone: engine.Battlefield, serves: always(among(b.decision.Candidates))})
		if err != nil {
			return nil, err.at(line.line)
		}
		canBlock := func(id engine.ID) bool {
			return slices.ContainsFunc(b.decision.Slots, func(s engine.Slot) bool { return s.For.ID == id && among(s.Candidates)(attacker) })
		}
		ids, err := b.pick(line.with, purpose{zone: engine.Battlefield, mine: true, serves: always(canBlock), taken: taken})
		if err != nil {
			return nil, err.at(line.line)
		}
		for _, id := range ids {
			answer.Blocks = append(answer.Blocks, engine.Blocker{Blocker: id, Attacker: attacker})
		}
		taken = append(taken, ids...)
	}
	return answer, nil
}

// gather makes one declaration of consecutive "attacks" or "blocks" lines. Their captions stay in the script.
func (r *runner) gather(first *statement) *Error {
	first.groups = slices.Clone(first.groups)
	for i := r.next; i < len(r.script) && !first.refused; {
		st := r.script[i]
		if st.verb.role == captioning {
			i++
			continue
		}
		if !slices.Equal(st.verb.asks, first.verb.asks) || st.player != first.player || st.refused {
			break
		}
		if st.err != nil {
			return st.err
		}
		if i < r.trunk {
			r.trunk--
		} else {
			r.branchHasSay()
		}
		first.groups = append(first.groups, st.groups...)
		r.script = slices.Delete(r.script, i, i+1)
	}
	first.answer = first.pickDeclared
	return nil
}

// declare passes until this turn's declaration. If that is past or the other player's, it goes to the engine as
// the game stands, which refuses it.
func (r *runner) declare(line *statement, d engine.Decision) *Error {
	st := *line
	kind, phase := st.verb.asks[0], engine.DeclareAttackers
	if kind == engine.Blockers {
		phase = engine.DeclareBlockers
	}
	if err := r.gather(&st); err != nil {
		return err
	}
	if isQuestion(d) && !isDeclaration(d) {
		if !st.refused {
			return asking(openQuestion, d)
		}
		return r.answer(&st)
	}
	if attacks := kind == engine.Attackers; attacks != (st.player == r.End().Active()) {
		if d.Kind == kind { // the engine would take the declaration for the deciding player's
			st.answer = func(b *board) (engine.Answer, *Error) {
				_, err := line.pickDeclared(b)
				return engine.Pass{}, err
			}
		}
		return r.answer(&st)
	}
	r.goal = &goal{line: st.line, then: &st, arrived: func(g *engine.Game, d engine.Decision) (bool, *Error) {
		if d.Kind == kind { // those who block earlier do so with no line (802.4)
			return d.Player == st.player, nil
		}
		return !g.StillComes(phase), nil
	}}
	return nil
}

func (st *statement) pickDeclared(b *board) (engine.Answer, *Error) {
	if st.verb.asks[0] == engine.Blockers {
		return b.pickBlocks(st.groups)
	}
	return b.pickAttacks(st.groups)
}

func readAssign(r *reader, st *statement) {
	var amounts []int
	r.each(func() {
		amounts = append(amounts, r.number(0, maxNumber*maxCount))
		r.take("damage")
		r.oneOf("to")
		st.names = append(st.names, r.object())
	})
	st.answer = func(b *board) (engine.Answer, *Error) {
		ids, err := b.pick(st.names, purpose{zone: engine.Battlefield, serves: always(among(b.decision.Candidates))})
		var answer engine.Assign
		for i, id := range ids {
			answer.Shares = append(answer.Shares, engine.Share{To: id, Amount: amounts[i]})
		}
		return answer, err
	}
}
