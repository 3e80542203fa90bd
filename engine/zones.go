package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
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

// remove takes objects out of their zones. Those that were in the open are remembered, as they last were.
// The arrays of the battlefield and the stack are not written to, so things taken from them stay as they were.
func (s *state) remove(things ...thing) {
	var leaving []int
	s.meter.spend(len(s.past) * 8)
	s.past = slices.Clip(s.past)
	for _, t := range things {
		switch t.zone {
		case Battlefield:
			i, _ := s.battlefieldIndex(t.id)
			leaving, t.object = append(leaving, i), &s.battlefield[i]
		case Stack:
			s.stack = without(s.stack, s.stackIndex(t.id))
		default:
			zone := &s.seats[t.owner].zones[t.zone]
			*zone = without(*zone, slices.IndexFunc(*zone, func(e entry) bool { return e.id == t.id }))
			if p := s.piece(t.card); p.number == 0 {
				p.number = s.nextNumber(p.printed.Name)
				s.setPiece(t.card, p)
			}
		}
		if t.zone == Graveyard {
			s.derived = nil
		}
		if t.zone >= Graveyard {
			s.past = append(s.past, t)
		}
	}
	if len(leaving) > 0 {
		slices.Sort(leaving)
		rest, from := make([]object, 0, len(s.battlefield)-len(leaving)), 0
		for _, i := range leaving {
			rest, from = append(rest, s.battlefield[from:i]...), i+1
		}
		s.battlefield, s.ownsBattlefield, s.derived = append(rest, s.battlefield[from:]...), true, nil
	}
}

// destination applies the replacement effects on a move (614.1a). The event is set if one applies.
func (s *state) destination(t thing, to Zone) (Zone, *Event) {
	if t.zone == Stack && t.choices.way.Flashback && to != Exile {
		return Exile, &Event{Kind: ExiledInstead, Rule: "702.34a"}
	}
	if to == Graveyard {
		for source := range abilitiesInPlay[card.ExileInstead](s) {
			return Exile, &Event{Kind: ExiledInstead, Rule: "614.1a", Source: s.mention(source)}
		}
	}
	return to, nil
}

// departure is a move that has been made and not yet told.
type departure struct {
	// left are the permanents that left the battlefield, and arrived the objects that the move made (400.7).
	left    []thing
	arrived []ID
	// replaced tells of replacement effects, and then of merged permanents that came apart.
	replaced []Event
	triggers []object
}

// depart moves objects at the same time to a zone that is neither the battlefield nor the stack.
func (s *state) depart(things []thing, to Zone) departure {
	var d departure
	zones := make([]Zone, len(things))
	for i, t := range things { // all of this looks at the game before the event (603.10a)
		var replaced *Event
		if zones[i], replaced = s.destination(t, to); replaced != nil {
			if n := len(d.replaced); n == 0 || d.replaced[n-1].Rule != replaced.Rule {
				d.replaced = append(d.replaced, *replaced)
			}
			last := &d.replaced[len(d.replaced)-1]
			last.Objects = append(last.Objects, s.mention(t))
		}
		if t.zone == Battlefield {
			d.left = append(d.left, t)
			if zones[i] == Graveyard {
				d.triggers = append(d.triggers, s.triggers(card.PutIntoGraveyard, t, cue{})...)
			}
		}
	}
	s.remove(things...)
	for p := range s.seats {
		for zone, entries := range s.seats[p].zones {
			s.seats[p].zones[zone] = slices.Clip(entries) // so the first append copies
		}
	}
	for i, t := range things {
		var parts []Mention
		for _, c := range t.components() {
			p := s.piece(c)
			e := entry{id: s.newID(), card: c, seen: seenIn(zones[i], p.owner) | seenIn(t.zone, p.owner) | t.seen}
			zone := &s.seats[p.owner].zones[zones[i]] // 400.3
			*zone, d.arrived = append(*zone, e), append(d.arrived, e.id)
			s.strays = s.strays || p.kind != realCard
			if t.merged != nil {
				parts = append(parts, s.mention(s.inZone(e, zones[i])))
			}
		}
		if parts != nil {
			d.replaced = append(d.replaced, Event{Kind: Unmerged, Rule: "730.3", Subject: s.mention(t), Objects: parts})
		}
		if zones[i] == Graveyard {
			s.derived = nil
		}
	}
	for i := range d.replaced {
		s.unveil(d.replaced[i].Objects)
	}
	return d
}

// aftermath tells what a move that was logged as the given step sets off.
func (r *run) aftermath(d departure, step int) {
	r.hostsLeft(d.left, step)
	r.settle(step)
	r.raise(step, d.triggers)
}

// move moves objects as one step, which the event describes, and returns the new objects.
func (r *run) move(things []thing, to Zone, e Event) []ID {
	d := r.depart(things, to)
	if to >= Graveyard {
		r.unveil(e.Objects)
	}
	r.aftermath(d, r.log(append([]Event{e}, d.replaced...)...))
	return d.arrived
}

// unveil updates mentions of cards that everybody now sees. A filler card has its number by now.
func (s *state) unveil(mentions []Mention) {
	for i := range mentions {
		mentions[i].secret, mentions[i].Number = 0, int(s.piece(mentions[i].Card).number)
	}
}

// leaveStack ends a spell or ability, and tells where it went.
func (r *run) leaveStack(t thing, e Event) {
	e.Subject, e.Player = r.mention(t), t.controller
	if t.isAbility() {
		r.remove(t)
		r.log(e)
		return
	}
	e.Zone, _ = r.destination(t, Graveyard)
	r.move([]thing{t}, Graveyard, e)
}

func (r *run) sacrifice(things []thing, source Mention) {
	r.move(things, Graveyard, Event{
		Kind: Sacrificed, Rule: "701.21a", Player: things[0].controller, Source: source, Objects: r.mentions(things),
	})
}

// discard takes the rule and the source from e.
func (r *run) discard(cards []thing, e Event) {
	e.Kind, e.Player, e.Objects = Discarded, cards[0].owner, r.mentions(cards)
	r.move(cards, Graveyard, e)
}

func (r *run) destroy(things []thing, source Mention) {
	var doomed []thing
	var spared []Event
	for _, t := range things {
		if t.has(card.Indestructible) {
			spared = append(spared, Event{Kind: Indestructible, Rule: "702.12b", Subject: r.mention(t), Source: source})
		} else {
			doomed = append(doomed, t)
		}
	}
	d := r.depart(doomed, Graveyard)
	var events []Event
	if len(doomed) > 0 {
		events = []Event{{Kind: Destroyed, Rule: "701.8a", Source: source, Objects: r.mentions(doomed)}}
	}
	r.aftermath(d, r.log(slices.Concat(events, d.replaced, spared)...))
}

// newPiece adds a token or a copy of a spell to the game.
func (r *run) newPiece(def *card.Card, owner Player, kind pieceKind) CardID {
	if len(r.pieces) >= MaxCards {
		r.refuse(&Refusal{Reason: OverLimit, Amount: MaxCards})
	}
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
