package table

import (
	"math"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/layout"
)

// slop is how far a pointer may stray and still tap.
const slop = 7

// press is the one pointer that is down. Others are ignored until it lifts.
type press struct {
	down     bool
	pointer  int
	from, at layout.Point
	piece    layout.Piece
	// strayed says that it is no longer a tap, and dragging that it carries the piece, or aims an arrow from it.
	strayed, dragging, aiming bool
}

// place is where a pointer was released.
type place uint8

const (
	onTable place = iota
	onBill
	elsewhere
)

// pick returns the first of a piece's objects that is in one of the lists, trying the lists in order.
func pick(p layout.Piece, lists ...[]engine.ID) engine.ID {
	for _, list := range lists {
		if i := slices.IndexFunc(p.IDs, func(id engine.ID) bool { return slices.Contains(list, id) }); i >= 0 {
			return p.IDs[i]
		}
	}
	return 0
}

// movable returns the object that dragging the piece would pick up, if any.
func (s *stage) movable(p layout.Piece) engine.ID {
	if p.Key.Kind == layout.Pile {
		return 0
	}
	return pick(p, s.timeline.Marks().Movable)
}

// down reports whether it takes the pointer.
func (s *stage) down(pointer int, at layout.Point) bool {
	if s.press.down || s.board == nil {
		return false
	}
	piece, _ := s.board.At(at)
	s.press = press{down: true, pointer: pointer, from: at, at: at, piece: piece}
	return true
}

func (s *stage) holds(pointer int) bool { return s.press.down && s.press.pointer == pointer }

func (s *stage) move(at layout.Point) {
	p := &s.press
	if under, _ := s.board.At(at); p.dragging && under.Folded && s.timeline.Marks().Opened != under.IDs[0] {
		s.timeline.OpenSeat(under.Key.Player)
	}
	if p.at = at; p.strayed || math.Hypot(at.X-p.from.X, at.Y-p.from.Y) < slop {
		return
	}
	p.strayed = true
	if id := s.movable(p.piece); id != 0 {
		p.dragging = true
		p.aiming = p.piece.Key.Kind == layout.Card && p.piece.Zone == engine.Battlefield &&
			s.timeline.Draft().Prompt().Stage != draft.Paying
		s.timeline.Draft().PickUp(id)
	}
}

func (s *stage) up(at layout.Point, where place) {
	s.move(at)
	p, t := s.press, s.timeline
	s.press = press{}
	under, _ := s.board.At(at)
	marks := t.Marks()
	switch {
	case !p.strayed:
		s.tap(p.piece)
	case !p.dragging:
	case where == onBill:
		t.Draft().DropOnBill()
	case where == elsewhere, under.Key == p.piece.Key && !p.aiming, under.Zone == engine.Hand:
		t.Draft().PutDown()
	case under.Key.Kind == layout.Pile && under.Zone == engine.Battlefield && pick(under, marks.Lit) != 0:
		t.ShowZone(under.Key.Player, under.Zone) // the card stays held until one of the lands is picked
	case under.Key.Kind == layout.Pile:
		t.Draft().DropOn(pick(under, marks.Lit))
	default:
		t.Draft().DropOn(pick(under, marks.Lit, under.IDs))
	}
}

func (s *stage) tap(p layout.Piece) {
	if p.Key.Kind == layout.Pile {
		s.timeline.ShowZone(p.Key.Player, p.Key.Zone)
		return
	}
	if p.Key.Kind == layout.Player && layout.IsRound(s.view) {
		s.tapSeat(p)
		return
	}
	// Each tap on a chip of lands chooses one more, and the tap after the last puts them all back.
	marks := s.timeline.Marks()
	open := slices.DeleteFunc(slices.Clone(marks.Lit), func(id engine.ID) bool { return slices.Contains(marks.Chosen, id) })
	if len(p.IDs) < 2 || pick(p, open) != 0 || pick(p, marks.Chosen) == 0 {
		s.timeline.Draft().Tap(pick(p, open, marks.Movable, p.IDs))
		return
	}
	for _, id := range marks.Chosen {
		if slices.Contains(p.IDs, id) {
			s.timeline.Draft().Tap(id)
		}
	}
}

// tapSeat opens a folded seat, and lists an open one. It chooses a player who can be chosen, unless the tap may be
// meant for something that lies folded away.
func (s *stage) tapSeat(p layout.Piece) {
	t, lit := s.timeline, s.timeline.Marks().Lit
	chooses := pick(p, lit) != 0
	if p.Folded {
		chooses = chooses && !slices.ContainsFunc(p.Holds, func(id engine.ID) bool { return slices.Contains(lit, id) })
		t.OpenSeat(p.Key.Player)
	}
	if chooses {
		t.Draft().Tap(p.IDs[0])
	} else if !p.Folded {
		t.ShowSeat(p.Key.Player)
	}
}

// abandon ends the press without its effect.
func (s *stage) abandon() {
	dragging := s.press.dragging
	if s.press = (press{}); dragging {
		s.timeline.Draft().PutDown()
	}
}

func (s *stage) inspect(at layout.Point) {
	if s.board == nil || s.press.dragging {
		return
	}
	s.abandon()
	if p, ok := s.board.At(at); ok && p.Key.Kind != layout.Pile {
		s.timeline.Inspect(p.IDs[0])
	}
}
