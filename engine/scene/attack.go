package scene

import (
	"slices"

	"example.com/inresponse/engine"
)

func readAttack(r *reader, st *statement) {
	st.groups = []group{{line: st.line, with: r.listOrNothing()}}
}

func readAttackOn(r *reader, st *statement) {
	defender := r.object()
	r.oneOf("with")
	st.groups = []group{{st.line, defender, r.listOrNothing()}}
}

// pickAttacks leaves out whom the creatures attack where there is no choice.
func (b *board) pickAttacks(groups []group) (engine.Answer, *Error) {
	var answer engine.Attack
	open, taken := b.decision.Defenders, b.numberedIn(groups)
	for _, line := range groups {
		ids, err := b.pick(line.with, purpose{zone: engine.Battlefield, mine: true, serves: always(among(b.decision.Candidates)), taken: taken})
		var defender engine.ID
		if err == nil && len(ids) > 0 {
			defender, err = b.pickDefender(line.object)
		}
		if err != nil {
			return nil, err.at(line.line)
		}
		answer.With, taken = append(answer.With, ids...), append(taken, ids...)
		answer.Defenders = append(answer.Defenders, slices.Repeat([]engine.ID{defender}, len(ids))...)
	}
	if len(open) == 1 && !slices.ContainsFunc(answer.Defenders, func(id engine.ID) bool { return id != open[0].ID }) {
		answer.Defenders = nil
	}
	return answer, nil
}

// pickDefender takes no name for the only opponent.
func (b *board) pickDefender(n name) (engine.ID, *Error) {
	if n.count > 0 {
		return b.pickOne(n, purpose{zone: engine.Battlefield, serves: always(among(b.decision.Defenders))})
	}
	opponents := slices.DeleteFunc(slices.Clone(b.decision.Defenders), func(m engine.Mention) bool { return m.Card != 0 })
	switch len(opponents) {
	case 0: // it is not the time to attack, which the engine will say
		return 0, nil
	case 1:
		return opponents[0].ID, nil
	}
	return 0, fail(whomToAttack, b.player.String(), opponents[0].Controller.String())
}

// attackLines keeps the order of the attackers.
func (b *board) attackLines(who string, a engine.Attack) (lines []string) {
	if len(a.Defenders) == 0 {
		return []string{who + "attacks with " + b.listWords(a.With)}
	}
	for i, id := range a.With {
		attacker := b.nameOf(id).String()
		if i > 0 && a.Defenders[i-1] == a.Defenders[i] {
			lines[len(lines)-1] += ", " + attacker
		} else {
			lines = append(lines, who+"attacks "+b.nameOf(a.Defenders[i]).String()+" with "+attacker)
		}
	}
	return lines
}
