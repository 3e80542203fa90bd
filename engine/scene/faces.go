package scene

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

const maxLevel = 9

// concealmentWords go by engine.Concealment, from 1.
var concealmentWords = []string{"face down", "disguised", "manifested", "cloaked"}

// lockWords go by engine.Half, from 1.
var lockWords = []string{"left locked", "right locked", "locked"}

// faceState reads how a permanent lies, if that comes.
func (r *reader) faceState(p *engine.Placed) bool {
	if r.take("transformed") {
		p.Transformed = true
		return true
	}
	if r.take("prepared") {
		p.Prepared = true
		return true
	}
	if i := slices.IndexFunc(lockWords, r.take); i >= 0 {
		p.Locked = engine.Half(i + 1)
		return true
	}
	i := slices.IndexFunc(concealmentWords, r.take)
	if i >= 0 {
		p.FaceDown = engine.Concealment(i + 1)
	}
	return i >= 0
}

func faceStateWords(c engine.Placed) (states []string) {
	if c.Transformed {
		states = append(states, "transformed")
	}
	if c.Prepared {
		states = append(states, "prepared")
	}
	if c.Locked != 0 {
		states = append(states, lockWords[c.Locked-1])
	}
	if c.Level > 0 {
		states = append(states, levelFact(int(c.Level)).String())
	}
	if c.FaceDown != 0 {
		states = append(states, concealmentWords[c.FaceDown-1])
	}
	return states
}

// lay has a permanent lie with the face up, or only the door unlocked, that a position's line names.
func (n name) lay(p *engine.Placed) {
	p.Transformed = n.half == engine.RightHalf && n.card.IsDoubleFaced()
	if n.half != 0 && n.card.Layout == "" && n.card.Types.IsPermanent() {
		p.Locked = engine.Fused &^ n.half
	}
}

// frontUnlessSaid takes the whole name of a double-faced or adventurer card for its first face.
func (n name) frontUnlessSaid() engine.Half {
	if n.half == 0 && n.card != nil && n.card.Layout != "" {
		return engine.LeftHalf
	}
	return n.half
}

// landToPlay returns the face that is named, or else the back if only that is a land (712.12).
func (n name) landToPlay(id engine.ID) engine.PlayLand {
	onlyBack := n.card != nil && n.card.Layout == card.Modal && !n.card.Types.Has(card.Land) && n.card.Halves[1].Types.Has(card.Land)
	return engine.PlayLand{Card: id, Back: onlyBack || n.half == engine.RightHalf}
}

func readTurnUp(r *reader, st *statement) {
	source := r.cardName()
	if st.verb.words == "turns" {
		r.oneOf("face up")
	}
	c := r.clauses(append([]clause{abilityClause}, paymentClauses...))
	st.answer = func(b *board) (engine.Answer, *Error) {
		id, err := b.pickOne(source, purpose{zone: engine.Battlefield, mine: true, serves: always(func(id engine.ID) bool {
			return len(b.turnUps(id)) > 0
		})})
		if err != nil {
			return nil, err
		}
		index, ways := len(b.object(id).Activated()), b.turnUps(id) // the engine will say if there is none
		switch {
		case c.ability > 0:
			index = c.ability - 1
		case b.object(id).Locked != 0:
			switch locked := b.object(id).Locked; {
			case source.half == 0 && locked == engine.Fused:
				return nil, failAbout(whichAbility, source.term(), numeral(index))
			case source.half&^locked != 0:
			case source.half == engine.LeftHalf:
				index -= len(ways)
			default:
				index--
			}
		case len(ways) > 0:
			index = ways[max(0, slices.IndexFunc(ways, func(o engine.Offer) bool { return o.Refusal == nil }))].Answer.(engine.Activate).Ability
		}
		return c.complete(b, source.term(), func(_ int, _ []engine.ID, payment engine.Payment) engine.Answer {
			return engine.Activate{Source: id, Ability: index, Payment: payment}
		})
	}
}

// turnUps returns the special actions that turn a permanent face up, or unlock it.
func (b *board) turnUps(id engine.ID) []engine.Offer {
	if o := b.object(id); o.FaceDown == 0 && o.Locked == 0 {
		return nil
	}
	return slices.DeleteFunc(b.game.Ways(id), func(o engine.Offer) bool { return !o.Special })
}

// turnUpWords writes such an action, or returns "" for any other.
func (b *board) turnUpWords(a engine.Activate) string {
	ways := b.turnUps(a.Source)
	if !slices.ContainsFunc(ways, func(o engine.Offer) bool { return o.Answer.(engine.Activate).Ability == a.Ability }) {
		return ""
	}
	if n := b.nameOf(a.Source); b.object(a.Source).Locked != 0 && len(n.card.Halves) == 2 {
		if n.half = b.object(a.Source).Locked; n.half == engine.Fused {
			n.half = engine.RightHalf - engine.Half(len(b.object(a.Source).Activated())-1-a.Ability)
		}
		return "unlocks " + n.String() + b.paymentWords(a.Payment)
	}
	words := "turns " + b.nameOf(a.Source).String() + " face up"
	if len(ways) > 1 {
		words += " ability " + numeral(a.Ability+1).String()
	}
	return words + b.paymentWords(a.Payment)
}

// namedFact reads the name that an object should have now.
func (r *reader) namedFact() (objectFact, term) {
	n := r.cardName()
	return simple(func(o *engine.Object) bool {
		if n.card == nil || o.Def == nil {
			return false
		}
		wanted := n.card
		if half := n.frontUnlessSaid(); half != 0 {
			wanted = wanted.Halves[half-engine.LeftHalf]
		}
		has := o.Def.Halves
		if o.Def.Layout != "" {
			has = has[:1]
		}
		return o.Def.Name == wanted.Name || slices.ContainsFunc(has, func(c *card.Card) bool { return c.Name == wanted.Name })
	}), phrased("named {0}", n.term())
}

func levelFact(n int) term { return phrased("level {0}", numeral(n)) }
