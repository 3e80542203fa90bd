package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/marker"
)

// Forbidden is an event: Source keeps what is due from happening to Player. That may be a draw, for which Zone is
// Hand, the entering of Subject, for which it is Battlefield, or the putting of a Counter on Subject.
const Forbidden EventKind = "forbidden"

// SpeedChanged is an event: Player's speed is Amount.
const SpeedChanged EventKind = "speed-changed"

// lawgiver returns what puts a player under a law, if anything does.
func (s *state) lawgiver(law ability.Law, p Player) (Mention, bool) {
	if laws := s.laws(law, p.thing()); len(laws) > 0 {
		return s.author(laws[0]), true
	}
	return Mention{}, false
}

// forbids reports whether a law stands in a player's way, and tells so if it does (101.2).
func (r *run) forbids(law ability.Law, p Player) bool {
	by, under := r.lawgiver(law, p)
	if under {
		e := Event{Kind: Forbidden, Rule: "101.2", Player: p, Source: by}
		if law == ability.DrawsNothing || law == ability.DrawsOnlyOne {
			e.Zone = Hand
		}
		r.log(e)
	}
	return under
}

// handLimit is 402.2, with the effects on it in timestamp order (613.11).
func (s *state) handLimit(p Player) int {
	var applied []*decree
	for d, c := range decreesOf[ability.Change](s, thing{}) {
		law, _ := c.(ability.Law)
		if _, limits := c.(ability.HandLimit); (limits || law == ability.NoHandLimit) && s.covers(d, p.thing()) {
			applied = append(applied, d)
		}
	}
	slices.SortStableFunc(applied, func(a, b *decree) int { return int(a.timestamp() - b.timestamp()) })
	n := handSize
	for _, d := range applied {
		switch limit, limits := d.Change.(ability.HandLimit); {
		case !limits:
			n = 2 * MaxCards
		case limit.Is != 0:
			n = limit.Is
		default:
			n += limit.By
		}
	}
	return max(n, 0)
}

func (d *decree) timestamp() timestamp {
	if d.made != nil {
		return d.made.since
	}
	return d.this.since
}

// hostOf returns the permanent or player that something is attached to, or nothing.
func (s *state) hostOf(t thing) thing {
	if p, ok := s.player(t.host); ok && !s.seats[p].lost {
		return p.thing()
	}
	return s.permanent(t.host)
}

// startEngines is 702.179a, for a player without speed.
func (s *state) startEngines(p Player, source Mention) Event {
	def := tokenDefinition(marker.Speed)
	s.pieces = with(s.pieces, piece{printed: def, number: s.nextNumber(def.Name), owner: p, kind: emblem})
	s.battlefield = with(s.battlefield, &object{
		id: s.newID(), card: CardID(len(s.pieces)), def: def, zone: Command, owner: p, byDefault: p, settled: p,
		since: s.tick(), phased: asEmblem, counters: piles{}.plus("speed", 1),
	})
	s.seats[p].speed, s.ownsBattlefield = 1, true
	s.stale()
	return Event{Kind: SpeedChanged, Rule: "702.179a", Player: p, Source: source, Amount: 1}
}

func (x *resolution) speedUp() {
	x.seats[x.you].speed++
	x.addCounters(x.this, "speed", 1)
	x.settle(x.log(Event{Kind: SpeedChanged, Rule: "702.179d", Player: x.you, Amount: int(x.seats[x.you].speed)}))
}
