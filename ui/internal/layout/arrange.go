package layout

import (
	"math"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/art"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

// Options say how to lay a view out. Words and Width are required.
type Options struct {
	Words *words.Words
	// The board fills Height, and is higher if it needs to be.
	Width, Height float64
	// Bottom is the player who sits nearest.
	Bottom engine.Player
	Light  bool
	// Game is for a whole game, whose board should fit the window: its cards get smaller before it gets higher.
	Game bool
	// Step is the one that led to the view, if any. What it is about is marked.
	Step  engine.Step
	Marks draft.Marks
}

const (
	edge = 8
	gap  = 6
	// narrow is the width under which the board is laid out for a phone.
	narrow = 520
	// leastWidth keeps the arithmetic sound in a frame that is too small to read anyway.
	leastWidth = 240
	// busy is the number of pieces beyond which an arrow's label would cover one.
	busy = 26
)

type arranger struct {
	Options
	view  *engine.View
	board *Board
	phone bool
	// stackOnTop puts the stack beside the far player's hidden hand, which leaves a phone's whole width to the permanents.
	stackOnTop bool
	// swarms lists the tokens that lie as one card, by the first of them.
	swarms map[engine.ID][]engine.Object
}

// Arrange lays a view out. From each edge to the middle lie a player's hand and piles, life and lands, and other
// permanents; the stack is beside them. For more than two players, see round.
func Arrange(view *engine.View, o Options) *Board {
	o.Width, o.Words = max(o.Width, leastWidth), o.Words.Players(len(view.Seats)).Among(timeline.InPlay(view))
	a := arranger{Options: o, view: view, board: &Board{Width: o.Width}, phone: o.Width < narrow}
	if o.Light {
		a.board.Theme = art.Light
	}
	if IsRound(view) {
		a.arrangeRound()
		return a.board
	}
	chips, groups := a.sortPermanents()
	far, near := o.Bottom.Opponent(), o.Bottom
	a.stackOnTop = o.Game && a.phone && len(view.Stack) <= mostOnTop && !slices.ContainsFunc(a.hand(far), faceUp)
	farSeat, nearSeat := a.seat(far, chips[far]), a.seat(near, chips[near])
	field := a.newField(groups[far], groups[near])

	seats := farSeat.height + nearSeat.height + 2*(edge+gap)
	a.board.Needs = math.Ceil(max(seats+field.needs(), a.either(380, 480)))
	a.board.Height = max(o.Height, a.board.Needs)

	a.placeSeat(farSeat, true)
	field.place(edge+farSeat.height+gap, a.board.Height-seats)
	a.placeSeat(nearSeat, false)
	if a.stackOnTop && len(view.Stack) > 0 {
		field.stackBesideHand(farSeat.spare)
	}
	a.mark()
	a.point()
	a.banner(field)
	return a.board
}

// either picks a measure by the width of the board.
func (a *arranger) either(phone, wide float64) float64 {
	if a.phone {
		return phone
	}
	return wide
}

// column is the width of the stack and the piles on a board that is no phone's.
func (a *arranger) column() float64 {
	if a.Width >= 680 && !a.Game && len(a.view.Battlefield) < busy {
		return 168
	}
	return 148
}

func (a *arranger) add(pieces ...Piece) { a.board.Pieces = append(a.board.Pieces, pieces...) }

func (p *Piece) among(ids ...engine.ID) bool {
	return slices.ContainsFunc(p.IDs, func(id engine.ID) bool { return slices.Contains(ids, id) })
}

// mark lights the pieces that the reader can use, and those that the step is about.
func (a *arranger) mark() {
	m, about := a.Marks, concerned(a.Step)
	for i := range a.board.Pieces {
		p := &a.board.Pieces[i]
		open := p.Key.Kind != Pile
		switch {
		case open && (p.among(m.Chosen...) || p.among(m.Held)):
			p.Glow = art.Chosen
		case p.among(m.Lit...):
			p.Glow = art.Legal
		case open && p.among(m.Refused):
			p.Glow = art.Harm
		case open && p.among(m.Inspected):
			p.Glow = art.Acting
		case m.Held != 0 || len(m.Lit) > 0:
		case p.Key.Kind != Lands && open && p.among(m.Ready...):
			p.Glow = art.Ready
		case p.Glow == art.Plain && p.Key.Zone != engine.Library && p.holdsAny(about):
			p.Glow = stepTone(a.Step)
		}
	}
}

// concerned returns what a step happened to.
func concerned(step engine.Step) []engine.Mention {
	var all []engine.Mention
	for _, e := range step.Events {
		all = append(append(all, e.Subject), e.Objects...)
	}
	return all
}

func (p *Piece) holdsAny(mentions []engine.Mention) bool {
	return slices.ContainsFunc(mentions, func(m engine.Mention) bool {
		return p.among(m.ID) || m.Ability == nil && p.Key.Kind != Ability && slices.Contains(p.cards, m.Card)
	})
}

func stepTone(step engine.Step) art.Tone {
	if step.StateBased || slices.ContainsFunc(step.Events, func(e engine.Event) bool {
		return e.Kind == engine.Damaged || e.Kind == engine.Destroyed
	}) {
		return art.Harm
	}
	return art.Acting
}

// point draws targets, blocks and the draft's arrows.
func (a *arranger) point() {
	arrow := func(from, to engine.ID, tone art.Tone, label string) {
		tail, ok := a.board.Find(from)
		head, found := a.board.Find(to)
		if len(a.board.Pieces) > busy {
			label = ""
		}
		if ok && found && tail.Key != head.Key {
			a.board.Arrows = append(a.board.Arrows, Arrow{From: tail.Key, To: head.Key, Tone: tone, Label: label})
		}
	}
	for i, o := range a.view.Stack {
		for _, target := range targetsOf(o) {
			label := ""
			if i == len(a.view.Stack)-1 && len(o.Targets) == 1 {
				label = a.Words.T("table.target")
			}
			arrow(o.ID, target, a.targetTone(o, target), label)
		}
	}
	for _, o := range a.view.Battlefield {
		for _, attacker := range append([]engine.ID{o.Blocking}, o.AlsoBlocking...) {
			if attacker != 0 {
				arrow(o.ID, attacker, art.Growth, a.Words.T("table.blocks"))
			}
		}
	}
	for _, attack := range a.attackArrows() {
		arrow(attack.From, attack.To, art.Harm, "")
	}
	if hint := a.Marks.Hint; a.Marks.Held == 0 {
		arrow(hint.From, hint.To, art.Ready, a.Words.T("table.hint"))
	}
	for _, drafted := range a.Marks.Arrows {
		arrow(drafted.From, drafted.To, art.Chosen, "")
	}
}

// targetsOf returns none for a spell that has ceased to be bestowed, since only an Aura needs one (702.103e).
func targetsOf(o engine.Object) []engine.ID {
	if o.Way.Bestowed && !o.Bestowed {
		return nil
	}
	return o.Targets
}

func (a *arranger) targetTone(o engine.Object, target engine.ID) art.Tone {
	switch {
	case isAura(o):
		return art.Arcane
	case slices.ContainsFunc(a.view.Battlefield, func(t engine.Object) bool { return t.ID == target && t.Controller == o.Controller }):
		return art.Growth
	}
	return art.Harm
}

// banner announces state-based actions on the middle line, with their cause if there is room.
func (a *arranger) banner(f *field) {
	height := a.either(24, 28)
	pill := art.Pill{Theme: a.board.Theme, Tone: art.Harm, Text: a.Words.Banner(a.Step)}
	if pill.Text == "" {
		return
	}
	if pill.Width(height) > f.width*1.15 {
		pill.Text = a.Words.T("table.state-based")
	}
	at := Point{edge + f.width/2, f.middle}
	if f.hasLane() {
		at.Y -= lane / 2
	}
	a.add(decoration("banner", pill, around(at, Size{min(pill.Width(height), f.width), height})))
}
