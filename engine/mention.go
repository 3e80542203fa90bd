package engine

import "example.com/inresponse/engine/card"

// ID identifies an object or a player. A card that changes zones gets a new one (400.7). The zero value is nothing.
type ID int32

// Player returns the player that the ID stands for, if it stands for one.
func (id ID) Player() (Player, bool) {
	if id < 0 {
		return B + Player(-id), id >= D.ID()
	}
	return Player(id - 1), id == A.ID() || id == B.ID()
}

// CardID identifies a card, token or copy of a spell through every zone. The zero value is none.
type CardID int32

// Mention names an object or player as it was at some moment, so that a sentence needs no game to look it up in.
type Mention struct {
	ID ID
	// Card is the card that represents the object: the top one of a merged permanent, the source's for an ability.
	Card CardID
	// Printed is that card as printed, or a token as it was created. Def holds its copiable values (707.2): the
	// half being cast, or what it copies. Both are nil for a player, and for a card that the viewer may not see.
	Printed, Def *card.Card
	// Number counts the cards of one printed name from 1. It is 0 for a filler card still in the library.
	Number     int
	Owner      Player
	Controller Player
	Zone       Zone
	// Ability is set if the object is an ability, on the stack or waiting to be put there.
	Ability card.Ability

	// secret is the set of viewers who see a hidden card, or 0 for a public one.
	secret Viewer
	form   casting
}

// seenBy blanks out a card that v may not see.
func (m Mention) seenBy(v Viewer) Mention {
	if m.secret != 0 && m.secret&v == 0 {
		m.Printed, m.Def, m.Number = nil, nil, 0
	}
	m.secret, m.form = 0, 0
	return m
}

func allSeenBy(mentions []Mention, v Viewer) []Mention {
	if len(mentions) == 0 {
		return nil
	}
	seen := make([]Mention, len(mentions))
	for i, m := range mentions {
		seen[i] = m.seenBy(v)
	}
	return seen
}

func (s *state) mention(t thing) Mention {
	if !t.exists() {
		return Mention{}
	}
	if t.isPlayer() {
		return Mention{ID: t.id, Owner: t.owner, Controller: t.owner}
	}
	p := s.piece(t.card)
	m := Mention{
		ID: t.id, Card: t.card, Printed: p.printed.Card, Def: t.def.Card, form: t.form, Number: int(p.number),
		Owner: t.owner, Controller: t.controller, Zone: t.zone,
	}
	if t.def.conceals != 0 { // 708.5
		m.Printed, m.Number = t.def.Card, 0
	}
	if t.isAbility() {
		m.Ability = t.choices.line.shown
	}
	if (t.zone.isHidden() || t.zone == Exile && t.seen != 0) && t.seen != everyone {
		m.secret = t.seen | allSeeing
	}
	return m
}

func (s *state) mentions(things []thing) []Mention {
	if len(things) == 0 {
		return nil
	}
	all := make([]Mention, len(things))
	for i, t := range things {
		all[i] = s.mention(t)
	}
	return all
}

// mentionID names a player, or an object as it is or last was. An object that is forgotten keeps just its ID.
func (s *state) mentionID(id ID) Mention {
	m := s.mention(s.lastKnown(id))
	m.ID = id
	return m
}

func (s *state) mentionIDs(ids []ID) []Mention {
	var all []Mention
	for _, id := range ids {
		all = append(all, s.mentionID(id))
	}
	return all
}

func mentionedIDs(mentions []Mention) []ID {
	ids := make([]ID, len(mentions))
	for i, m := range mentions {
		ids[i] = m.ID
	}
	return ids
}
