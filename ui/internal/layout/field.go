package layout

import (
	"slices"
	"strconv"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/art"
)

// group is a permanent, then whatever is attached to it, directly or not.
type group []engine.Object

// sortPermanents returns each player's plain lands, and groups of the other permanents with creatures first.
func (a *arranger) sortPermanents() (lands [mostSeats][]engine.Object, groups [mostSeats][]group) {
	present, attached := map[engine.ID]bool{}, map[engine.ID][]engine.Object{}
	permanents := a.withGhosts()
	for _, o := range permanents {
		present[o.ID] = true
		attached[o.AttachedTo] = append(attached[o.AttachedTo], o)
	}
	placed := map[engine.ID]bool{}
	// The second round takes Auras that enchant each other in a ring.
	for _, hostsOnly := range []bool{true, false} {
		for _, o := range permanents {
			if placed[o.ID] || hostsOnly && present[o.AttachedTo] {
				continue
			}
			g := group{o}
			placed[o.ID] = true
			for i := 0; i < len(g); i++ {
				for _, under := range attached[g[i].ID] {
					if !placed[under.ID] {
						g, placed[under.ID] = append(g, under), true
					}
				}
			}
			plain := len(g) == 1 && o.Zone == engine.Battlefield && !o.PhasedOut && len(o.Piles) == 0
			if plain && o.Types.Has(card.Land) && !o.Types.Has(card.Creature) {
				lands[o.Controller] = append(lands[o.Controller], o)
			} else {
				groups[o.Controller] = append(groups[o.Controller], g)
			}
		}
	}
	for _, side := range groups {
		slices.SortStableFunc(side, func(x, y group) int { return int(y[0].Types&card.Creature) - int(x[0].Types&card.Creature) })
	}
	return lands, groups
}

// fit is one way to set cards: their size, and how much of an attached card's width shows beside its host.
type fit struct {
	Size
	spread float64
}

// fits go from the best to the tightest.
var fits = []fit{
	{Size{160, 224}, .85}, {Size{140, 196}, .85}, {Size{124, 174}, .85}, {Size{110, 154}, .85}, {Size{98, 137}, .85}, {Size{110, 154}, .2},
	{Size{92, 124}, .85}, {Size{92, 124}, .15}, {Size{104, 100}, .7}, {Size{104, 100}, .1}, {Size{88, 84}, .1},
	{Size{76, 72}, .06}, {Size{63, 72}, 0}, {Size{63, 56}, 0}, {Size{52, 68}, 0}, {Size{52, 50}, 0}, {Size{44, 44}, 0},
}

// The tightest fit for a few permanents, for many, for a crowd, and for a game that has to stay in a phone's window.
const fewFit, manyFit, crowdFit, windowFit = 9, 11, 13, 16

// sideways is the box of a tapped card before it is turned. It then takes no more room than it had, so that tapping
// moves nothing else.
func (f fit) sideways() Size {
	long := f.W + (f.space()-gap)*.8
	return Size{max(long*.72, min(f.H-4, long*.9, 76)), long}
}

func (f fit) of(g group) Size {
	n := float64(len(g) - 1)
	return Size{f.W + f.shift(g)*n, f.H + art.TitleHeight(f.W)*n}
}

// shift is how far each attached card lies to the left of the one above it.
func (f fit) shift(g group) float64 { return f.W * f.spread / max(1, float64(len(g)-1)/2) }

func (f fit) space() float64 { return max(gap, f.W*.2-9.2) }

// row is groups side by side.
type row struct {
	groups []group
	Size
}

// pack breaks groups into rows. It returns their height, and whether each group was narrow enough.
func (f fit) pack(groups []group, width float64) (rows []row, height float64, ok bool) {
	ok = true
	for _, g := range groups {
		size := f.of(g)
		ok = ok && size.W <= width
		if len(rows) == 0 || rows[len(rows)-1].W+f.space()+size.W > width {
			rows = append(rows, row{Size: Size{W: -f.space()}})
		}
		r := &rows[len(rows)-1]
		r.groups, r.W, r.H = append(r.groups, g), r.W+f.space()+size.W, max(r.H, size.H)
	}
	for _, r := range rows {
		height += r.H + rowGap
	}
	return rows, height, ok
}

const (
	rowGap = 8
	// breathing is kept between the permanents and the seats, where there is room.
	breathing = 24
	// aisle is kept free between the sides, for the banner and for attackers to step into.
	aisle = 28
	// lane is the height of the stack where it lies between the sides.
	lane = 84
)

// field is the battlefield and the stack, between the two seats.
type field struct {
	*arranger
	far, near []group
	// width is the battlefield's, and column the stack's. Without a column, the stack lies in the aisle or on top.
	width, column, aisle float64
	// tightest is the last of the fits that this many permanents may be given.
	tightest int
	middle   float64
}

func (a *arranger) newField(far, near []group) *field {
	f := &field{arranger: a, far: far, near: near, aisle: aisle, column: a.column(), tightest: manyFit}
	switch most := max(len(far), len(near)); {
	case a.stackOnTop:
		f.column, f.aisle, f.tightest = 0, 2*rowGap, windowFit
	case a.phone && a.Game:
		f.column, f.aisle, f.tightest = 0, lane+gap, windowFit
	case a.phone && most > 6:
		f.column, f.aisle, f.tightest = 0, lane+gap, crowdFit
	case a.phone && most > 2:
		f.column = 98
	case a.phone:
		f.column = 120
	case most > 18, a.Game:
		f.tightest = crowdFit
	case most <= 6:
		f.tightest = fewFit
	}
	if f.width = a.Width - 2*edge; f.column > 0 {
		f.width -= f.column + gap
	}
	return f
}

func (f *field) hasLane() bool { return f.column == 0 && !f.stackOnTop && !IsRound(f.view) }

func (f *field) heightAt(size fit) (height float64, ok bool) {
	_, far, farOK := size.pack(f.far, f.width)
	_, near, nearOK := size.pack(f.near, f.width)
	return far + f.aisle + near, farOK && nearOK
}

func (f *field) needs() float64 {
	height, _ := f.heightAt(fits[f.tightest])
	return max(height, f.stackNeeds())
}

// place sets the largest cards that fit, with the front rows facing each other across the aisle.
func (f *field) place(top, height float64) {
	size, slack := fits[f.tightest], .12
	if f.Game {
		slack = 0
	}
	for _, candidate := range fits[:f.tightest] {
		if h, ok := f.heightAt(candidate); ok && h+candidate.H*slack <= height && candidate.W <= f.Width/3.2 && candidate.W <= f.either(124, 160) {
			size = candidate
			break
		}
	}
	farRows, farHeight, _ := size.pack(f.far, f.width)
	nearRows, nearHeight, _ := size.pack(f.near, f.width)
	// The middle line is in the middle unless one side needs more than its half.
	margin := f.aisle/2 + min((height-farHeight-nearHeight-f.aisle)/2, breathing)
	f.middle = top + min(max(height/2, farHeight+margin), height-nearHeight-margin)
	if !f.hasLane() {
		f.add(decoration("divider", art.Divider{Theme: f.board.Theme}, Rect{edge, f.middle - 1, f.width, 2}))
	}

	y := f.middle - f.aisle/2 - (f.middle-f.aisle/2-top-farHeight)/4 - rowGap/2
	for _, r := range farRows {
		f.placeRow(r, size, edge, f.width, y, 1)
		y -= r.H + rowGap
	}
	y = f.middle + f.aisle/2 + (top+height-f.middle-f.aisle/2-nearHeight)/4 + rowGap/2
	for _, r := range nearRows {
		f.placeRow(r, size, edge, f.width, y+r.H, -1)
		y += r.H + rowGap
	}
	if f.column > 0 {
		f.stackInColumn(Rect{f.Width - edge - f.column, top + 2, f.column, height - 4})
	} else if f.hasLane() {
		f.stackInLane(Rect{edge, f.middle - lane/2, f.width, lane})
	}
}

// placeRow stands a row on a line. ahead is 1 if the opponent is below, and -1 if above.
func (a *arranger) placeRow(r row, size fit, left, width, bottom, ahead float64) {
	x := left + max(0, width-r.W)/2
	for _, g := range r.groups {
		x += size.of(g).W
		host := Rect{x - size.W, bottom - size.H, size.W, size.H}
		if g[0].Attacking || slices.Contains(a.Marks.Chosen, g[0].ID) && a.view.Phase == engine.DeclareAttackers {
			host.Y += ahead * min(10, size.H/14)
		}
		for i, o := range slices.Backward(g) {
			at := host
			at.X, at.Y = at.X-size.shift(g)*float64(i), at.Y-art.TitleHeight(size.W)*float64(i)
			if o.Zone != engine.Battlefield {
				a.add(a.ghost(o, at))
				continue
			}
			var whose []art.Tag
			if o.Controller != g[0].Controller {
				whose = append(whose, art.Tag{Text: a.Words.Player(o.Controller), Tone: art.Acting})
			}
			if tag, attacks := a.attackTag(o); attacks {
				whose = append(whose, tag)
			}
			swarm := a.swarms[o.ID]
			if swarm != nil {
				whose, o.Number = slices.Insert(whose, 0, art.Tag{Text: "×" + strconv.Itoa(len(swarm)), Tone: art.Acting}), 0
			}
			p := a.card(o, at, i > 0 && size.shift(g) < size.W*.7, whose...)
			for _, other := range swarm[min(1, len(swarm)):] {
				p.IDs, p.cards = append(p.IDs, other.ID), append(p.cards, other.Card)
			}
			if face, ok := p.Sprite.(art.Face); ok && o.Tapped && i == 0 {
				face.Sideways = true
				turned := piece(p.Key, face, around(at.Centre(), size.sideways()))
				p.Rect, p.Natural, p.Sprite, p.Angle = turned.Rect, turned.Natural, face, quarter
			}
			if o.Attacking {
				p.Glow = art.Harm
			}
			a.add(p)
		}
		x += size.space()
	}
}
