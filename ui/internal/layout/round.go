package layout

import (
	"math"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/art"
	"example.com/inresponse/ui/internal/objects"
)

// IsRound reports whether a view is laid out with a strip for each opponent.
func IsRound(view *engine.View) bool { return len(view.Seats) > 2 || view.Commander }

// round is the table for three or four, and for Commander. The opponents' strips lie along the far edge in turn
// order and never move, so that a card can be dragged along them. The mats of the open seats share the room below.
type round struct {
	*arranger
	opponents []engine.Player
	lands     [mostSeats][]engine.Object
	groups    [mostSeats][]group
	// far is the width of the strips and mats together, and near that of the near permanents.
	far, near float64
	mats      []mat
	// stack has the column, which on a phone lies beside the near permanents alone.
	stack *field
}

const mostSeats = 4

func (a *arranger) arrangeRound() {
	r := &round{arranger: a, opponents: objects.Around(a.view, a.Bottom)[1:]}
	r.lands, r.groups = a.sortPermanents()
	a.swarms = map[engine.ID][]engine.Object{}
	for p, groups := range r.groups {
		r.groups[p] = a.swarm(groups)
	}
	r.divide()
	r.openSeats()
	strips, nearSeat, states := r.strips(), a.seat(a.Bottom, r.lands[a.Bottom]), a.states(a.Bottom)
	statesHeight := states.Height(a.Width - 2*edge)

	top := edge + strips[0].H + art.Neck
	fixed := top + statesHeight + nearSeat.height + edge + 2
	tightest := r.tightest()
	a.board.Needs = math.Ceil(max(fixed+r.heightAt(tightest, tightest), a.either(380, 480)))
	if !a.phone {
		a.board.Needs = max(a.board.Needs, math.Ceil(fixed-top+edge+r.stack.stackNeeds()))
	}
	a.board.Height = max(a.Height, a.board.Needs)
	bottom := a.board.Height - fixed + top

	r.place(top, bottom, strips)
	a.placeSeat(nearSeat, false)
	a.add(decoration("states", states, r.overLife(nearSeat, states)))
	r.gather()
	a.mark()
	a.point()
	a.banner(r.stack)
}

// overLife is the place of the near player's states: over the life and lands, and clear of a hand that lies beside them.
func (r *round) overLife(s seat, states art.States) Rect {
	chips, width := 0.0, r.Width-2*edge
	for _, p := range s.pieces {
		if p.Key.Kind != Card && (p.Key.Kind != Pile || p.Zone == engine.Battlefield) {
			chips = max(chips, p.Y+p.H)
		}
	}
	for _, p := range s.pieces {
		if p.Key.Kind == Card && p.Y+p.H > chips {
			width = min(width, p.X-edge-gap)
		}
	}
	height := states.Height(width)
	return Rect{edge, r.board.Height - edge - chips - height - 1, width, height}
}

// divide shares the width between the seats and the stack.
func (r *round) divide() {
	whole, mine := r.Width-2*edge, len(r.groups[r.Bottom])
	r.stack = &field{arranger: r.arranger, column: r.column()}
	switch {
	case !r.phone:
		r.stack.column = min(r.stack.column, max(140, r.Width*.19))
	case mine > 8 && len(r.view.Stack) == 0:
		r.stack.column = 0
	case r.Game || mine > 4:
		r.stack.column = 80
	default:
		r.stack.column = 106
	}
	r.far, r.near = whole, whole
	if r.stack.column > 0 {
		r.near -= r.stack.column + gap
	}
	if r.stack.width = whole; !r.phone {
		r.far, r.stack.width = r.near, r.near
	}
}

// tightest is the last of the fits that may be used.
func (r *round) tightest() int {
	most := len(slices.MaxFunc(r.groups[:], func(x, y []group) int { return len(x) - len(y) }))
	switch {
	case r.Game && r.phone:
		return windowFit
	case r.Game, most > 6:
		return crowdFit
	}
	return manyFit
}

// fitting returns the first fit from i on at which each group is narrow enough, with its rows.
func fitting(i int, groups []group, width float64) (size fit, rows []row, height float64) {
	for _, size = range fits[i:] {
		var ok bool
		if rows, height, ok = size.pack(groups, width); ok {
			break
		}
	}
	return size, rows, height
}

func (r *round) farHeight(mats []mat, i int) (height float64) {
	for _, m := range mats {
		_, _, rows := fitting(i, r.groups[m.player], m.inner())
		height = max(height, m.headHeight+rows+matPadding)
	}
	return height
}

func (r *round) nearHeight(i int) float64 {
	_, _, height := fitting(i, r.groups[r.Bottom], r.near)
	if r.phone && r.stack.column > 0 {
		return max(height, r.stack.stackNeeds())
	}
	return height
}

// between is kept free between the mats and the near permanents.
func (r *round) between() float64 {
	if r.Game && r.phone {
		return rowGap
	}
	return aisle - rowGap
}

func (r *round) heightAt(far, near int) float64 {
	return r.farHeight(r.mats, far) + r.between() + r.nearHeight(near)
}

// sizes returns the largest cards that fit on both sides. The near ones then take what is left.
func (r *round) sizes(height float64) (far, near int) {
	largest := slices.IndexFunc(fits, func(f fit) bool { return f.W <= r.either(110, 124) })
	for far = largest; far < r.tightest() && r.heightAt(far, far) > height; {
		far++
	}
	for near = largest; near < far && r.heightAt(far, near) > height; {
		near++
	}
	return far, near
}

func (r *round) place(top, bottom float64, strips []Piece) {
	far, near := r.sizes(bottom - top)
	farHeight, nearHeight := r.farHeight(r.mats, far), r.nearHeight(near)
	// The sides meet in the middle unless one needs more than its half.
	height := bottom - top - r.between()
	line := top + min(max(height/2, farHeight), height-nearHeight)

	for _, m := range r.mats {
		strip := strips[slices.Index(r.opponents, m.player)]
		ground := art.Mat{Theme: r.board.Theme, Seat: uint8(m.player), From: max(strip.X-m.x, 0), To: min(strip.X+strip.W-m.x, m.width)}
		r.add(piece(Key{Player: m.player, text: "mat"}, ground, Rect{m.x, top, m.width, line - top}))
	}
	r.add(strips...)
	for _, m := range r.mats {
		for _, p := range m.head {
			p.Y += math.Round(top)
			r.add(p)
		}
		size, rows, used := fitting(far, r.groups[m.player], m.inner())
		y := line - matPadding - (line-top-m.headHeight-matPadding-used)/3
		for _, row := range rows {
			r.placeRow(row, size, m.x+matPadding, m.inner(), y, 1)
			y -= row.H + rowGap
		}
	}

	r.stack.middle = line + r.between()/2
	line += r.between()
	size, rows, used := fitting(near, r.groups[r.Bottom], r.near)
	y := line + (bottom-line-used)/3 + rowGap/2
	for _, row := range rows {
		r.placeRow(row, size, edge, r.near, y+row.H, -1)
		y += row.H + rowGap
	}
	if column := r.stack.column; column > 0 {
		from := r.either(line, edge)
		r.stack.stackInColumn(Rect{r.Width - edge - column, from, column, bottom - from})
	}
}
