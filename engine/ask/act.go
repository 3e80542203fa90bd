package ask

import (
	"fmt"
	"slices"

	"example.com/inresponse/engine"
)

// ref names an object in a way that holds in every game of a setup, whichever pieces are left out. It can stand in
// an answer in place of an ID. A player's is their ID.
type ref engine.ID

const (
	// unseen is any filler card of a library.
	unseen     ref = 9
	firstPiece ref = 10
	// firstMade starts those of tokens and copies, which go by their names.
	firstMade ref = 1000
	// abilityOf is added for an ability of the object.
	abilityOf ref = 1 << 20
)

func pieceRef(i int) ref { return firstPiece + ref(i) }

func (r ref) card() ref { return r &^ abilityOf }

func (r ref) piece() (int, bool) {
	return int(r.card() - firstPiece), firstPiece <= r.card() && r.card() < firstMade
}

func (s *search) refOf(st *stage, m engine.Mention) (r ref) {
	switch _, isPlayer := m.ID.Player(); {
	case isPlayer:
		return ref(m.ID)
	case m.Card == 0 || m.Printed == nil:
		return 0
	case int(m.Card) <= len(st.refs):
		r = st.refs[m.Card-1]
	case int(m.Card) <= len(st.position.Cards):
		r = unseen
	default:
		if !slices.Contains(s.made, m.Printed.Name) {
			s.made = append(s.made, m.Printed.Name)
		}
		r = firstMade + ref(slices.Index(s.made, m.Printed.Name))
	}
	if m.Ability != nil {
		r |= abilityOf
	}
	return r
}

// moment is a step of a turn.
type moment struct {
	turn  int
	phase engine.Phase
}

func momentOf(g *engine.Game) moment { return moment{g.Turn(), g.Phase()} }

func (m moment) before(other moment) bool {
	return m.turn < other.turn || m.turn == other.turn && m.phase < other.phase
}

type actKind uint8

const (
	// using casts, plays or activates something.
	using actKind = iota
	// replying answers a question or makes a declaration.
	replying
	resolving
	// proceeding passes until a later step, or until something is on the stack.
	proceeding
	// ending resolves whatever is left.
	ending
)

// act is one move of a line, in a form that can be made again with some cards left out.
type act struct {
	kind actKind
	// at is when it is made, and calm says that the stack is empty then.
	at   moment
	calm bool

	player engine.Player
	// answer has refs in place of IDs.
	answer engine.Answer
	// object is what is used or resolves, or the source of the question.
	object   ref
	question engine.DecisionKind
	goal     moment
	// despite is an asked card that forbids another way to use the object.
	despite ref

	// forbidden marks a play that is made to see it refused, and told one that a heading should mention.
	forbidden, told bool
	key             string
}

// identity is equal for acts that do the same.
func (a *act) identity() string {
	if a.key == "" {
		flags := []byte{byte(a.kind), byte(a.at.turn), byte(a.at.phase), byte(a.player), byte(a.question), byte(a.goal.turn), byte(a.goal.phase),
			byte(a.object), byte(a.object >> 8), byte(a.object >> 16), byte(count(a.calm) + 2*count(a.forbidden))}
		if a.answer != nil {
			flags = fmt.Appendf(flags, "%T%v", a.answer, a.answer)
		}
		a.key = string(flags)
	}
	return a.key
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

// translate returns an answer with other IDs. Payers, attackers and blockers for which there is none are left out.
// It reports false if any other is missing.
func translate(answer engine.Answer, to func(engine.ID) engine.ID) (engine.Answer, bool) {
	whole := true
	one := func(id engine.ID) engine.ID {
		id = to(id)
		whole = whole && id != 0
		return id
	}
	all := func(ids []engine.ID) (list []engine.ID) {
		for _, id := range ids {
			list = append(list, one(id))
		}
		return list
	}
	pay := func(payment engine.Payment) (parts engine.Payment) {
		for _, part := range payment {
			if part.ID = to(part.ID); part.ID != 0 {
				parts = append(parts, part)
			}
		}
		return parts
	}
	switch a := answer.(type) {
	case engine.PlayLand:
		a.Card = one(a.Card)
		answer = a
	case engine.Cast:
		a.Card, a.Targets, a.Payment = one(a.Card), all(a.Targets), pay(a.Payment)
		answer = a
	case engine.Activate:
		a.Source, a.Targets, a.Payment = one(a.Source), all(a.Targets), pay(a.Payment)
		answer = a
	case engine.Pay:
		a.Payment = pay(a.Payment)
		answer = a
	case engine.Choose:
		a.IDs = all(a.IDs)
		answer = a
	case engine.Attack:
		a.With, a.Defenders = slices.DeleteFunc(all(a.With), func(id engine.ID) bool { return id == 0 }), all(a.Defenders)
		return a, !slices.Contains(a.Defenders, 0)
	case engine.Block:
		var blocks []engine.Blocker
		for _, b := range a.Blocks {
			if b = (engine.Blocker{Blocker: to(b.Blocker), Attacker: to(b.Attacker)}); b.Blocker != 0 && b.Attacker != 0 {
				blocks = append(blocks, b)
			}
		}
		a.Blocks = blocks
		answer = a
	}
	return answer, whole
}
