package ask

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/pool"
)

// The life and the library of a scene that says nothing of them.
const (
	life   = 20
	filler = 20
)

// littleLife is what one Shock takes.
const littleLife = 2

// role is why a card is in a position.
type role uint8

const (
	// asked is a card of the question. Those come first among the pieces, in the question's order.
	asked role = iota
	// prop is a plain card that one of them needs, and spur one that is played to provoke it.
	prop
	spur
	mana
)

// piece is a card of a position.
type piece struct {
	card  *card.Card
	role  role
	owner engine.Player
	// zone is Gone for a card of the question that the setup does without.
	zone engine.Zone
	// host is what it is attached to.
	host        ref
	transformed bool
}

// setup is one way to lay the cards out.
type setup struct {
	pieces []piece
	active engine.Player
	// reversed gives the later cards of the question the earlier timestamps.
	reversed bool
	brink    brink
	cost     int
	// stages holds it without each set of pieces that has been asked for.
	stages map[pieceSet]*stage
}

// brink says who starts with little life, and who with no library.
type brink struct{ life, library [2]bool }

// pieceSet has a bit for each piece.
type pieceSet [2]uint64

// mostPieces leaves the last bits of a set for blankBit.
const mostPieces = 128 - MostCards

// blankBit stands in a set for the abilities of an asked card.
func blankBit(i int) int { return mostPieces + i }

func blankOf(c *card.Card) *card.Card {
	if !isPermanent(c) || isAura(c) || c.Halves != nil || len(c.Abilities) == 0 {
		return nil
	}
	blank := *c
	blank.Abilities = nil
	return &blank
}

func (s pieceSet) with(i int) pieceSet {
	s[i/64] |= 1 << (i % 64)
	return s
}

func (s pieceSet) has(i int) bool { return s[i/64]&(1<<(i%64)) != 0 }

// stage is a setup as a position, less some pieces.
type stage struct {
	*setup
	position engine.Position
	// refs holds each card's at index CardID-1, short of the filler.
	refs []ref
	// start is nil if the rules can't reach the position.
	start *play
}

func (s *search) stage(of *setup, without pieceSet) *stage {
	if st := of.stages[without]; st != nil {
		return st
	}
	st := of.lay(without)
	for i, blank := range s.blanks {
		if id := st.cardOf(pieceRef(i)); without.has(blankBit(i)) && id != 0 {
			st.position.Cards[id-1].Card = blank
		}
	}
	if of.stages == nil {
		of.stages = map[pieceSet]*stage{}
	}
	of.stages[without] = st
	s.spend(workToStart)
	if g, refusal := engine.New(st.position); refusal == nil {
		st.start = &play{stage: st, game: g}
	}
	return st
}

func (of *setup) lay(without pieceSet) *stage {
	there := func(i int) bool { return !without.has(i) && of.pieces[i].zone != engine.Gone }
	var order []int
	for i, p := range of.pieces {
		if host, attached := p.host.piece(); there(i) && (!attached || there(host) || isEquipment(p.card)) {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, of.compare)

	st := &stage{setup: of, position: engine.Position{Active: of.active, Life: [2]int{life, life}}}
	st.position.Cards = make([]engine.Placed, 0, len(order)+2*filler)
	for _, i := range order {
		p := of.pieces[i]
		placed := engine.Placed{Card: p.card, Owner: p.owner, Zone: p.zone, Token: p.card.Token, Transformed: p.transformed}
		if host, attached := p.host.piece(); attached {
			placed.Host = 1 + slices.Index(order, host)
			placed.Bestowed = placed.Host > 0 && !isEquipment(p.card) && !isAura(p.card)
		}
		st.position.Cards, st.refs = append(st.position.Cards, placed), append(st.refs, pieceRef(i))
	}
	wastes, _ := pool.Find("Wastes")
	for _, p := range []engine.Player{engine.A, engine.B} {
		for range filler * count(!of.brink.library[p]) {
			st.position.Cards = append(st.position.Cards, engine.Placed{Card: wastes, Owner: p, Zone: engine.Library, Filler: true})
		}
		if of.brink.life[p] {
			st.position.Life[p] = littleLife
		}
	}
	return st
}

// compare puts a position in order. Its lands come first, so that they are the ones to pay, and the asked
// permanents last, by their timestamps.
func (of *setup) compare(i, j int) int {
	rank := func(i int) int {
		switch p := of.pieces[i]; {
		case p.zone != engine.Battlefield:
			return 100 + 10*int(p.owner) + int(p.zone)
		case p.role != asked:
			return 10*int(p.owner) - int(p.role)
		case of.reversed:
			return 50 - i
		}
		return 50 + i
	}
	return cmp.Compare(rank(i), rank(j))
}

func (st *stage) cardOf(r ref) engine.CardID { return engine.CardID(1 + slices.Index(st.refs, r)) }

// is reports whether a ref is of a piece with that role, or of its ability.
func (of *setup) is(r ref, what role) bool {
	i, ok := r.piece()
	return ok && of.pieces[i].role == what
}

func isAura(c *card.Card) bool      { return slices.Contains(c.Subtypes, card.Aura) }
func isEquipment(c *card.Card) bool { return slices.Contains(c.Subtypes, card.Equipment) }

func isPermanent(c *card.Card) bool { return c.Types.IsPermanent() }

// isQuick reports whether a card can be played in another player's turn.
func isQuick(c *card.Card) bool {
	return c.Types.Has(card.Instant) || hasKeyword(c, card.Flash) || slices.ContainsFunc(c.Halves, isQuick)
}

func hasKeyword(c *card.Card, k card.Keyword) bool {
	return slices.ContainsFunc(c.Abilities, func(a card.Ability) bool {
		has, _ := a.(card.Keyword)
		return has&k != 0
	})
}
