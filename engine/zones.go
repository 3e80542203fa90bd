package engine

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// seenIn returns who sees a card for being in a zone (400.2).
func seenIn(zone Zone, owner Player) Viewer {
	switch zone {
	case Library:
		return 0
	case Hand:
		return owner.Viewer()
	}
	return everyone
}

// remove takes objects out of their zones, and remembers them as they last were (608.2h).
func (s *state) remove(things ...thing) {
	var leaving []int
	s.meter.spend(len(s.past) * 8)
	s.past = slices.Clip(s.past)
	attached := s.attachedToAny(things)
	for _, t := range things {
		if t.zone == Battlefield || t.phased == asEmblem {
			i, _ := s.battlefieldIndex(t.id)
			leaving, t.object = append(leaving, i), s.battlefield[i]
		}
		if t.zone != Library {
			s.past = append(s.past, memory{thing: s.sized(t), attached: attached[t.id]})
		}
	}
	for _, t := range things {
		switch {
		case t.zone == Battlefield, t.phased == asEmblem:
		case t.zone == Stack:
			s.stack = without(s.stack, s.stackIndex(t.id))
		default:
			zone := &s.seats[t.owner].zones[t.zone]
			*zone = without(*zone, slices.IndexFunc(*zone, func(e entry) bool { return e.id == t.id }))
			if p := s.piece(t.card); p.number == 0 {
				p.number = s.nextNumber(p.printed.Name)
				s.setPiece(t.card, p)
			}
		}
	}
	s.touch(readsElsewhere)
	if len(leaving) > 0 {
		slices.Sort(leaving)
		rest, from := make([]*object, 0, len(s.battlefield)-len(leaving)), 0
		for _, i := range leaving {
			rest, from = append(rest, s.battlefield[from:i]...), i+1
		}
		s.battlefield, s.ownsBattlefield = append(rest, s.battlefield[from:]...), true
		s.stale()
	}
}

// move makes all the changes of zone in a batch at once.
func (s *state) move(b *batch) {
	var leaving []thing
	for i := range b.actions {
		if a := &b.actions[i]; a.moves() && a.what.exists() {
			leaving = append(leaving, a.what)
		}
	}
	remembered := len(s.past)
	if len(leaving) > 0 {
		s.remove(leaving...)
	}

	var arriving []*object
	for i := range b.actions {
		switch a := &b.actions[i]; {
		case a.enters():
			if s.copyBecomesToken(a.entry.card); a.what.exists() && a.what.zone == Stack {
				s.followSource(a.what.id, a.entry.id)
			}
			arriving, a.became = append(arriving, new(a.entry.object)), []ID{a.entry.id}
		case a.moves() && a.into != Gone:
			s.put(b, a)
			if at := slices.IndexFunc(s.past[remembered:], func(m memory) bool { return m.id == a.what.id }); at >= 0 {
				remembered += at
				s.past[remembered].became = a.became[0]
			}
		}
	}
	if len(arriving) > 0 {
		s.battlefield, s.ownsBattlefield = slices.Concat(s.battlefield, arriving), true
		if n := len(s.battlefield) - len(arriving); n > 0 && s.battlefield[n-1].id > arriving[0].id { // something entered while these were about to
			slices.SortFunc(s.battlefield, func(a, b *object) int { return int(a.id - b.id) })
		}
		s.stale()
	}
}

// put makes the new object that a card is in its owner's zone (400.3, 400.7), or one for each merged card (730.3).
func (s *state) put(b *batch, a *action) {
	var parts []Mention
	for _, c := range a.what.components() {
		p := s.piece(c)
		into := a.zoneFor(p)
		e := entry{id: s.newID(), card: c, seen: seenIn(into, p.owner) | seenIn(a.what.zone, p.owner) | a.what.seen}
		if a.faceDown && into == Exile { // 406.3
			e.seen = a.what.seen | allSeeing
		}
		zone := &s.seats[p.owner].zones[into]
		s.meter.spend(len(*zone))
		if a.how&ability.OnTop != 0 && into == Library {
			*zone = slices.Insert(slices.Clone(*zone), min(a.depth, len(*zone)), e)
		} else {
			*zone = with(*zone, e)
		}
		s.noteBuried(e, into)
		a.became, s.strays = append(a.became, e.id), s.strays || p.kind != realCard
		if a.what.merged != nil {
			parts = append(parts, s.mention(s.inZone(e, into)))
		}
	}
	if parts != nil {
		s.unveil(parts)
		b.note(Event{Kind: Unmerged, Rule: "730.3", Subject: s.mention(a.what), Objects: parts})
	}
}

// leaving returns the action by which a spell goes to the graveyard, or an ability ceases to exist.
func leaving(t thing, verb ability.Verb) action {
	a := action{verb: verb, player: t.controller, what: t, n: 1, into: Graveyard}
	if t.isAbility() {
		a.into = Gone
	}
	return a
}

// leaveStack ends a spell or ability, and tells where it went.
func (r *run) leaveStack(t thing, e Event) {
	r.perform([]action{leaving(t, ability.Move)}, func(done []action) []Event {
		e.Subject, e.Player, e.Zone = r.mention(t), t.controller, done[0].into
		return []Event{e}
	})
}

// unveil updates mentions of cards that everybody now sees. A filler card has its number by now.
func (s *state) unveil(mentions []Mention) {
	for i := range mentions {
		mentions[i].secret, mentions[i].Number = 0, int(s.piece(mentions[i].Card).number)
	}
}

// newPiece adds a token or a copy of a spell to the game.
func (r *run) newPiece(def *definition, owner Player, kind pieceKind) CardID {
	if len(r.pieces) >= MaxCards {
		r.refuse(&Refusal{Reason: OverLimit, Amount: MaxCards})
	}
	def = cmp.Or(def.whole, def) // 707.8a, 707.10g
	r.pieces = with(r.pieces, piece{printed: def, number: r.nextNumber(def.Name), owner: owner, kind: kind})
	return CardID(len(r.pieces))
}

// copyBecomesToken is 608.3f. It reports whether the piece was a copy of a spell.
func (s *state) copyBecomesToken(c CardID) bool {
	p := s.piece(c)
	if p.kind != spellCopy {
		return false
	}
	p.kind = token
	s.setPiece(c, p)
	return true
}
