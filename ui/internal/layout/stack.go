package layout

import (
	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/art"
)

// mostListed is how many objects of the stack keep their names showing, however high that makes the board.
const mostListed = 12

// mostOnTop is how many of them fit beside the far hand.
const mostOnTop = 2

// leastTile is the height of the lowest card that still has a picture over its type line.
const leastTile = 72

func (f *field) stackCard() Size {
	w := f.column - f.either(8, 20)
	return Size{w, w * 1.4}
}

func (f *field) stackNeeds() float64 {
	if f.column == 0 {
		return 0
	}
	size := f.stackCard()
	if f.phone && IsRound(f.view) {
		size.H = max(leastTile, size.W)
		if !f.Game && len(f.view.Stack) > 1 { // both type lines show
			size.H = 2*leastTile + gap
		}
	}
	return art.TrayTitle + 16 + max(size.H, leastTile+art.TitleHeight(size.W)*float64(min(len(f.view.Stack)-1, mostListed)))
}

// stackInColumn lists the objects with the top one last. As room runs out they lose their rules text, those
// below first, so that each type line still shows. After that each lies over the lower part of the one before.
func (f *field) stackInColumn(r Rect) {
	f.add(decoration("stack", art.Tray{Theme: f.board.Theme, Title: f.Words.T("table.stack")}, r))
	size, under := f.stackCard(), float64(len(f.view.Stack)-1)
	room := r.H - art.TrayTitle - 12
	top := size.H
	if top+under*(leastTile+gap) > room {
		top = min(size.W, max(leastTile, (room-under*gap)/(under+1)))
	}
	stride := min(size.H+2*gap, (room-top)/max(under, 1))
	lower := size.H
	if stride < size.H+gap {
		lower = min(size.W, max(leastTile, stride-gap))
		stride = min(stride, lower+2*gap)
	}
	y := r.Y + art.TrayTitle + 2 + (room-top-stride*under)/2
	for i, o := range f.view.Stack {
		at := Rect{r.X + (r.W-size.W)/2, y + stride*float64(i), size.W, lower}
		if i == len(f.view.Stack)-1 {
			at.H = top
		}
		f.add(f.card(o, at, false))
	}
}

// stackInLane is for a crowded phone. The top of the stack is on the right.
func (f *field) stackInLane(r Rect) {
	tray := art.Tray{Theme: f.board.Theme}
	if len(f.view.Stack) == 0 {
		tray.Title = f.Words.T("table.stack")
	}
	f.add(decoration("stack", tray, r))
	size, under := Size{84, leastTile + 2}, float64(len(f.view.Stack)-1)
	room := r.W - 2*gap - size.W
	stride := min(size.W+gap, room/max(under, 1))
	x := r.X + gap + (room-stride*under)/2
	for i, o := range f.view.Stack {
		f.add(f.card(o, Rect{x + stride*float64(i), r.Y + (r.H-size.H)/2, size.W, size.H}, false))
	}
}

// stackBesideHand is a lane with its name under the far player's bunched hand.
func (f *field) stackBesideHand(r Rect) {
	const height = 20
	f.stackInLane(r)
	name := art.Pill{Theme: f.board.Theme, Tone: art.Arcane, Text: f.Words.Zone(engine.Stack)}
	f.add(decoration("stack name", name, Rect{edge, r.Y + r.H - height - 3, bunched + gap, height}))
}
