package scene

import (
	"slices"

	"example.com/inresponse/engine"
)

var combatVerbs = []verb{
	{words: "attacks with", form: "A attacks with LIST", role: declaring, read: readAttack, asks: kinds(engine.Attackers)},
	{words: "attacks", form: "A attacks B with LIST", role: declaring, read: readAttackOn, asks: kinds(engine.Attackers), alias: true},
	{words: "blocks", form: "A blocks NAME with LIST", role: declaring, read: readBlock, asks: kinds(engine.Blockers)},
	{words: "assigns", form: "A assigns 4 to NAME, 2 to B", role: answering, read: readAssign, asks: kinds(engine.DamageAssignment)},
}

// block is one "blocks" line.
type block struct {
	line     int
	attacker name
	blockers []name
}

func readAttack(r *reader, st *statement) {
	list := r.listOrNothing()
	st.answer = func(b *board) (engine.Answer, *Error) {
		ids, err := b.pick(list, purpose{zone: engine.Battlefield, mine: true, serves: always(among(b.decision.Candidates))})
		return engine.Attack{With: ids}, err
	}
}

func readAttackOn(r *reader, st *statement) {
	if !r.failOnStranger() {
		r.oneOf(st.player.Opponent().String())
	}
	r.oneOf("with")
	readAttack(r, st)
}

func readBlock(r *reader, st *statement) {
	if !r.atCard() && r.take("nothing") {
		return
	}
	attacker := r.cardName()
	r.oneOf("with")
	st.blocks = []block{{st.line, attacker, r.list()}}
}

func (b *board) pickBlocks(blocks []block) (engine.Answer, *Error) {
	var answer engine.Block
	var taken []engine.ID
	for _, line := range blocks {
		taken = append(taken, b.numbered(line.blockers)...)
	}
	for _, line := range blocks {
		attacker, err := b.pickOne(line.attacker, purpose{zone: engine.Battlefield, serves: always(among(b.decision.Candidates))})
		if err != nil {
			return nil, err.at(line.line)
		}
		canBlock := func(id engine.ID) bool {
			return slices.ContainsFunc(b.decision.Slots, func(s engine.Slot) bool { return s.For.ID == id && among(s.Candidates)(attacker) })
		}
		ids, err := b.pick(line.blockers, purpose{zone: engine.Battlefield, mine: true, serves: always(canBlock), taken: taken})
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

// gatherBlocks makes one declaration of consecutive "blocks" lines. Their captions stay in the script.
func (r *runner) gatherBlocks(first *statement) *Error {
	blocks := slices.Clone(first.blocks)
	for i := r.next; i < len(r.script) && !first.refused; {
		st := r.script[i]
		if st.verb.role == captioning {
			i++
			continue
		}
		if st.verb != first.verb || st.player != first.player || st.refused {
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
		blocks = append(blocks, st.blocks...)
		r.script = slices.Delete(r.script, i, i+1)
	}
	first.answer = func(b *board) (engine.Answer, *Error) { return b.pickBlocks(blocks) }
	return nil
}

// declare passes until this turn's declaration. If that is past or the other player's, it goes to the engine as
// the game stands, which refuses it.
func (r *runner) declare(line *statement, d engine.Decision) *Error {
	st := *line
	kind, phase, player := st.verb.asks[0], engine.DeclareAttackers, r.End().Active()
	if kind == engine.Blockers {
		phase, player = engine.DeclareBlockers, player.Opponent()
		if err := r.gatherBlocks(&st); err != nil {
			return err
		}
	}
	if isQuestion(d) && !isDeclaration(d) {
		if !st.refused {
			return asking(openQuestion, d)
		}
		return r.answer(&st)
	}
	if st.player != player {
		if d.Kind == kind { // the engine would take the declaration for the deciding player's
			st.answer = func(b *board) (engine.Answer, *Error) {
				_, err := line.pickDeclared(b)
				return engine.Pass{}, err
			}
		}
		return r.answer(&st)
	}
	r.goal = &goal{line: st.line, then: &st, arrived: func(g *engine.Game, d engine.Decision) (bool, *Error) {
		return d.Kind == kind || g.Phase() >= phase, nil
	}}
	return nil
}

func (st *statement) pickDeclared(b *board) (engine.Answer, *Error) {
	if st.answer == nil {
		return b.pickBlocks(st.blocks)
	}
	return st.answer(b)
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
