package layout

import (
	"example.com/inresponse/ui/internal/art"
)

// mostListed is how many objects of the stack keep their names showing, however high that makes the board.
const mostListed = 12

func (f *field) stackCard() Size {
	w := f.column - f.either(8, 20)
	return Size{w, w * 1.4}
}

func (f *field) stackNeeds() float64 {
	if f.column == 0 {
		return 0
	}
	size := f.stackCard()
	return art.TrayTitle + size.H + 16 + art.TitleHeight(size.W)*float64(min(max(len(f.view.Stack)-1, 1), mostListed))
}

// stackInColumn lays each object over the lower part of the one before, so that every name shows.
func (f *field) stackInColumn(r Rect) {
	f.add(decoration("stack", art.Tray{Theme: f.board.Theme, Title: f.Words.T("table.stack")}, r))
	size, under := f.stackCard(), float64(len(f.view.Stack)-1)
	room := r.H - art.TrayTitle - 12 - size.H
	stride := min(size.H+10, room/max(under, 1))
	y := r.Y + art.TrayTitle + 2 + (room-stride*under)/2
	for i, o := range f.view.Stack {
		f.add(f.card(o, Rect{r.X + (r.W-size.W)/2, y + stride*float64(i), size.W, size.H}, false))
	}
}

// stackInLane is for a crowded phone. The top of the stack is on the right.
func (f *field) stackInLane(r Rect) {
	tray := art.Tray{Theme: f.board.Theme}
	if len(f.view.Stack) == 0 {
		tray.Title = f.Words.T("table.stack")
	}
	f.add(decoration("stack", tray, r))
	size, under := Size{84, r.H - 10}, float64(len(f.view.Stack)-1)
	room := r.W - 2*gap - size.W
	stride := min(size.W+gap, room/max(under, 1))
	x := r.X + gap + (room-stride*under)/2
	for i, o := range f.view.Stack {
		f.add(f.card(o, Rect{x + stride*float64(i), r.Y + 5, size.W, size.H}, false))
	}
}
