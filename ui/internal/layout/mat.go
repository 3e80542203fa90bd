package layout

import (
	"math"
	"slices"
	"strconv"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/art"
	"example.com/inresponse/ui/internal/objects"
	"example.com/inresponse/ui/internal/words"
)

const matPadding = 6

// mat is the room of one open seat.
type mat struct {
	player   engine.Player
	x, width float64
	// head is all but the permanents that lie as cards. Its Y counts from the top of the mat.
	head       []Piece
	headHeight float64
}

func (m mat) inner() float64 { return m.width - 2*matPadding }

// openSeats opens the seats that matter, the most pressing first, for as long as their cards can still be read.
func (r *round) openSeats() {
	comfortable, room := crowdFit-1, r.either(330, 400)
	if r.Game {
		comfortable, room = int(r.either(windowFit-2, crowdFit)), r.either(170, 270)
	}
	var open []engine.Player
	for _, p := range r.mattering() {
		asked := p.ID() == r.Marks.Opened || len(r.opponents) == 1
		if p == r.Bottom || slices.Contains(open, p) || !asked && !r.hasAnything(p) {
			continue
		}
		mats := r.matsFor(append(slices.Clone(open), p))
		if open == nil || r.farHeight(mats, comfortable) <= max(room, r.farHeight(r.mats, comfortable)) {
			open, r.mats = append(open, p), mats
		}
	}
}

// mattering lists the players whose seats should be open. It may repeat them.
func (r *round) mattering() (players []engine.Player) {
	m, all := r.Marks, slices.Concat(r.view.Battlefield, r.view.Stack)
	seatsOf := func(ids ...engine.ID) {
		for _, id := range ids {
			if o, found := objects.Find(r.view, id); found {
				players = append(players, r.seatOf(o))
			}
		}
	}
	if opened, ok := m.Opened.Player(); ok {
		players = append(players, opened)
	}
	seatsOf(m.Held, m.Inspected, m.Refused, m.Hint.From, m.Hint.To)
	seatsOf(m.Chosen...)
	seatsOf(m.Lit...)
	players = append(players, m.Concerned...)
	for _, o := range slices.Backward(all) {
		if o.Zone == engine.Stack {
			seatsOf(targetsOf(o)...)
		} else if o.Attacking {
			players = append(players, o.Controller, objects.Mention(r.view, o.Defender).Controller)
		}
	}
	seatsOf(m.Ready...)
	// Where no step has singled anybody out, the position as a whole matters. A game always does, if there is room.
	if len(m.Concerned) == 0 || r.Game && !r.phone || len(r.opponents) == 1 {
		players = append(players, r.opponents...)
	}
	return players
}

// seatOf returns the player at whose seat an object lies, which for an Aura or Equipment is its host's controller.
func (r *round) seatOf(o engine.Object) engine.Player {
	for p, groups := range r.groups {
		for _, g := range groups {
			if slices.ContainsFunc(g, func(member engine.Object) bool { return member.ID == o.ID }) {
				return engine.Player(p)
			}
		}
	}
	return o.Controller
}

func (r *round) hasAnything(p engine.Player) bool {
	side := &r.view.Seats[p]
	return len(r.groups[p])+len(r.lands[p])+len(side.Graveyard)+len(side.Exile)+len(side.Command) > 0 || slices.ContainsFunc(r.hand(p), faceUp)
}

// matsFor shares the width among the open seats, in the order of their strips. Two neighbours of three part where
// their strips do, unless halves make them lower.
func (r *round) matsFor(open []engine.Player) []mat {
	open = slices.DeleteFunc(slices.Clone(r.opponents), func(p engine.Player) bool { return !slices.Contains(open, p) })
	shared := func(border func(i int) float64) (mats []mat) {
		for i, p := range open {
			from, to := math.Round(edge+border(i)*(r.far+stripGap)), math.Round(edge+border(i+1)*(r.far+stripGap)-stripGap)
			mats = append(mats, r.newMat(p, from, to-from))
		}
		return mats
	}
	equal := shared(func(i int) float64 { return float64(i) / float64(len(open)) })
	if len(open) != 2 || len(r.opponents) != 3 || !slices.Contains(open, r.opponents[1]) {
		return equal
	}
	aligned := shared(func(i int) float64 { return [...]float64{0, float64(slices.Index(r.opponents, open[1])) / 3, 1}[i] })
	if r.farHeight(aligned, r.tightest()) <= r.farHeight(equal, r.tightest()) {
		return aligned
	}
	return equal
}

func (r *round) newMat(p engine.Player, x, width float64) mat {
	m := mat{player: p, x: x, width: width, headHeight: matPadding}
	cards := slices.DeleteFunc(r.hand(p), func(o engine.Object) bool { return !faceUp(o) })
	if fanned, height := r.fan(cards, x+matPadding, m.inner(), Size{min(112, m.inner()), leastTile + 2}); height > 0 {
		for i := range fanned {
			fanned[i].Y += matPadding
		}
		m.head, m.headHeight = fanned, m.headHeight+height+forward+2
	}
	rows := 2
	if r.Game {
		rows = 1
	}
	chips := slices.Concat(r.landChips(p, r.lands[p], m.inner()-r.either(pileChip, 0), rows), r.pool(p), r.pileChips(p))
	for i := range chips {
		chips[i].W = min(chips[i].W, m.inner())
		chips[i].Natural.W = chips[i].W
	}
	m.headHeight += flow(chips, m.headHeight, m.inner()).H
	for _, chip := range chips {
		chip.X += x + matPadding - edge
		m.head = append(m.head, chip)
	}
	return m
}

// pileChip is the width of an opponent's pile.
const pileChip = 88

// pileChips are the piles that hold anything. A library is one only if it is short, or a scene has named its cards.
func (r *round) pileChips(p engine.Player) (chips []Piece) {
	side := &r.view.Seats[p]
	add := func(zone engine.Zone, cards []engine.Object) {
		chips = append(chips, r.pile(p, zone, cards, Rect{W: pileChip, H: chipHeight}))
	}
	if len(side.Command) > 0 && !r.showsCommand(p) {
		add(engine.Command, side.Command)
		sprite := chips[0].Sprite.(art.Pile)
		sprite.Title, sprite.Count, sprite.Names = r.Words.T("seat.command"), "", words.ShortName(r.Words.Name(side.Command[0].Mention))
		if tax := objects.Tax(r.view, side.Command[0]); tax > 0 {
			sprite.Count = "+" + strconv.Itoa(tax)
		}
		if len(side.Command) > 1 {
			sprite.Count = "×" + strconv.Itoa(len(side.Command))
		}
		chips[0].Sprite = sprite
	}
	if len(side.Graveyard) > 0 {
		add(engine.Graveyard, side.Graveyard)
	}
	if len(side.Exile) > 0 {
		add(engine.Exile, side.Exile)
	}
	if len(side.Library) < 5 || !r.Game && slices.ContainsFunc(side.Library, func(o engine.Object) bool { return o.Number > 0 }) {
		add(engine.Library, side.Library)
	}
	return chips
}
