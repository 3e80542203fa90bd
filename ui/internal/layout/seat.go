package layout

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/art"
	"example.com/inresponse/ui/internal/objects"
	"example.com/inresponse/ui/internal/words"
)

const (
	chipHeight = 30
	// forward is how far a card that could respond comes out of the hand.
	forward = 7
	// mostOpen is how many cards of a pile lie open beside the hand. The panel lists the rest.
	mostOpen = 4
	// bunched is the width of a hidden hand that has made room for the stack.
	bunched = 52
)

// seat is the band along one player's edge. Its pieces' Y counts from that edge towards the middle.
type seat struct {
	pieces []Piece
	height float64
	// spare is the room that the far seat leaves to the stack.
	spare Rect
}

func faceUp(o engine.Object) bool { return o.Def != nil }

func (a *arranger) placeSeat(s seat, top bool) {
	for _, p := range s.pieces {
		if p.Y = math.Round(p.Y + edge); !top {
			p.Y = math.Round(a.board.Height) - p.Y - p.H
		}
		a.add(p)
	}
}

// seat puts the hand beside life and lands where both fit one band, and otherwise nearer the edge than they are.
func (a *arranger) seat(player engine.Player, lands []engine.Object) seat {
	pileWidth := a.either(92, a.column())
	room := a.Width - 2*edge - pileWidth - gap
	tile := Size{a.either(112, 124), a.either(74, 92)}
	hand, chips := a.hand(player), a.chips(player, lands)

	handWidth := float64(len(hand)) * (tile.W + gap)
	s := seat{height: tile.H}
	steady := a.Game && a.phone // life and lands keep their row, however small the hand
	switch used := flow(chips, 0, room-handWidth); {
	case a.stackOnTop && player != a.Bottom:
		if s.spare = (Rect{edge + bunched + gap, edge - 3, room - bunched - gap, tile.H + 6}); len(a.view.Stack) > 0 {
			room = bunched
		}
		s.pieces, _ = a.fan(hand, edge, room, tile)
		s.height = tile.H + gap + flow(chips, tile.H+gap, a.Width-2*edge).H
	case !steady && used.H <= tile.H && used.W <= room-handWidth:
		left := (used.W + room - handWidth + 2*gap) / 2
		s.pieces, _ = a.fan(hand, edge+left, handWidth-gap, tile)
	default:
		var top float64
		if s.pieces, top = a.fan(hand, edge, room, tile); top > 0 && steady {
			top += gap + 2
		} else if top > 0 {
			top += gap + forward // a card that comes forward stays clear of the chips
		}
		if steady {
			top = max(top, tile.H+gap+2)
		}
		// Beyond the piles, a row may take the whole width.
		width := room
		if top >= tile.H {
			width = a.Width - 2*edge
		}
		s.height = max(tile.H, top+flow(chips, top, width).H)
	}
	s.pieces = slices.Concat(a.piles(player, Rect{a.Width - edge - pileWidth, 0, pileWidth, tile.H}), chips, s.pieces)
	return s
}

// flow sets pieces in rows from y, and returns the size that they take.
func flow(pieces []Piece, y, width float64) Size {
	var used Size
	x, row := 0.0, 0.0
	for i := range pieces {
		p := &pieces[i]
		if x > 0 && x+p.W > width {
			x, row = 0, row+chipHeight+gap
		}
		p.X, p.Y = edge+x, y+row
		used = Size{max(used.W, x+p.W), row + chipHeight}
		x += p.W + gap
	}
	return used
}

// hand returns a player's hand, then the cards of other zones that matter now: those that can be played or chosen,
// targets, and a revealed top card.
func (a *arranger) hand(player engine.Player) []engine.Object {
	side := &a.view.Seats[player]
	cards := slices.Clone(side.Hand)
	wanted := slices.Concat([]engine.ID{a.Marks.Held}, a.Marks.Chosen)
	for _, o := range a.view.Stack {
		wanted = append(wanted, o.Targets...)
	}
	wanted = slices.Concat(wanted, a.Marks.Ready, a.Marks.Lit)
	piled := slices.Concat(side.Graveyard, side.Exile)
	var open []engine.ID
	for _, id := range wanted {
		if len(open) < mostOpen && !slices.Contains(open, id) && slices.ContainsFunc(piled, func(o engine.Object) bool { return o.ID == id }) {
			open = append(open, id)
		}
	}
	for _, o := range piled {
		if slices.Contains(open, o.ID) {
			cards = append(cards, o)
		}
	}
	if side.TopRevealed && len(side.Library) > 0 {
		cards = append(cards, side.Library[0])
	}
	if a.showsCommand(player) {
		cards = append(cards, side.Command...)
	}
	return cards
}

// showsCommand reports whether a command zone lies open beside the hand. On a mat it does only in a scene, in its
// player's turn.
func (a *arranger) showsCommand(player engine.Player) bool {
	return player == a.Bottom || !IsRound(a.view) || !a.Game && player == a.view.Active
}

// fan centres cards in rows, smaller if they are many. Cards that lie face down overlap instead.
func (a *arranger) fan(cards []engine.Object, left, width float64, tile Size) (pieces []Piece, height float64) {
	if len(cards) == 0 {
		return nil, 0
	}
	const space, mostRows = 4, 3
	n, leastCard := float64(len(cards)), 56.0
	if a.Game && n > 8 { // a third row would come out of the battlefield
		leastCard = 46
	}
	rows := min(mostRows, math.Ceil(n/math.Floor((width+space)/(leastCard+space))))
	if !slices.ContainsFunc(cards, faceUp) {
		rows, tile = 1, Size{34, 46}
	}
	perRow := math.Ceil(n / rows)
	tile.W = min(tile.W, max(leastCard, math.Floor((width+space)/perRow-space)))
	if rows > 1 {
		tile.W = min(tile.W, 74)
	}
	if tile.W < 76 {
		tile.H = min(tile.H, 58)
	}
	stride := min(tile.W+space, (width-tile.W)/max(perRow-1, 1))
	left += (width - tile.W - stride*(perRow-1)) / 2
	for i, o := range cards {
		row, column := i/int(perRow), i%int(perRow)
		r := Rect{left + float64(column)*stride, float64(row) * (tile.H + space), tile.W, tile.H}
		height = r.Y + r.H
		if ready := o.ID == a.Marks.Held || len(a.view.Stack) > 0 && slices.Contains(a.Marks.Ready, o.ID); ready && row == int(rows)-1 {
			r.Y += forward
		}
		switch {
		case o.Zone == engine.Hand && (o.Owner == a.Bottom || !IsRound(a.view)): // on a mat it would pass for a permanent
			pieces = append(pieces, a.card(o, r, false))
		case o.Zone == engine.Library:
			pieces = append(pieces, a.card(o, r, false, art.Tag{Text: a.Words.T("table.tag.top"), Tone: art.Acting}))
		case o.Zone == engine.Command:
			tags := []art.Tag{{Text: a.Words.T("seat.commander"), Short: a.Words.T("commander.short"), Obscure: true, Tone: art.Acting}}
			if tax := objects.Tax(a.view, o); tax > 0 {
				tags = slices.Insert(tags, 0, art.Tag{Text: a.Words.T("seat.tax", words.Mana("mana", card.Mana{Generic: tax})), Short: "+{" + strconv.Itoa(tax) + "}", Obscure: true, Tone: art.Acting})
			}
			pieces = append(pieces, a.card(o, r, false, tags...))
		default:
			pieces = append(pieces, a.card(o, r, false, art.Tag{Text: a.Words.Zone(o.Zone), Tone: art.Acting}))
		}
	}
	return pieces, height
}

// chips returns a player's life, lands and mana pool, sized but not placed.
func (a *arranger) chips(player engine.Player, lands []engine.Object) []Piece {
	side := &a.view.Seats[player]
	life := art.Life{
		Theme: a.board.Theme, Total: strconv.Itoa(side.Life), Name: a.Words.Player(player),
		Active: a.view.Active == player, Lost: side.Lost,
	}
	p := piece(Key{Kind: Player, Player: player}, life, Rect{W: life.Width(), H: chipHeight})
	p.IDs, p.Name = []engine.ID{player.ID()}, life.Name
	chips := slices.Concat([]Piece{p}, a.landChips(player, lands, a.Width-2*edge-p.W-gap, int(a.either(1, 2))), a.pool(player))
	for i, tag := range a.standing(player) {
		if pill := (art.Pill{Theme: a.board.Theme, Tone: tag.Tone, Text: tag.Text}); !IsRound(a.view) {
			chips = append(chips, piece(Key{Player: player, number: int32(i), text: "standing"}, pill, Rect{W: pill.Width(chipHeight), H: chipHeight}))
		}
	}
	return chips
}

func (a *arranger) pool(player engine.Player) []Piece {
	mana := a.view.Seats[player].Pool
	if mana == (card.Mana{}) {
		return nil
	}
	pool := art.Pill{Theme: a.board.Theme, Tone: art.Ready, Text: a.Words.T("table.pool", words.Text("mana", poolSymbols(mana)))}
	return []Piece{piece(Key{Player: player, text: "pool"}, pool, Rect{W: min(pool.Width(chipHeight), 200), H: chipHeight})}
}

// poolSymbols counts a type of mana once there is too much of it to show each symbol.
func poolSymbols(pool card.Mana) string {
	var b strings.Builder
	for i, n := range pool.Typed {
		if symbol := "{" + card.ManaTypes[i:i+1] + "}"; n > 3 {
			b.WriteString(symbol + "×" + strconv.Itoa(n) + " ")
		} else {
			b.WriteString(strings.Repeat(symbol, n))
		}
	}
	return strings.TrimSpace(b.String())
}

// piles shares a column between library, graveyard and, if it has cards, exile.
func (a *arranger) piles(player engine.Player, r Rect) []Piece {
	const lowest, space = art.PileLine + art.PilePadding, 3
	side := &a.view.Seats[player]
	var pieces []Piece
	pile := func(zone engine.Zone, cards []engine.Object, height float64) {
		p := a.pile(player, zone, cards, Rect{r.X, r.Y, r.W, min(height, lowest+art.PileLine*float64(len(cards)))})
		pieces, r.Y, r.H = append(pieces, p), r.Y+p.H+space, r.H-p.H-space
	}
	pile(engine.Library, side.Library, lowest)
	switch {
	case len(side.Exile) == 0:
	case len(side.Graveyard) == 0:
		pile(engine.Exile, side.Exile, r.H-lowest-space)
	case r.H >= 2*(lowest+art.PileLine):
		pile(engine.Exile, side.Exile, (r.H-space)/2)
	default:
		pile(engine.Exile, side.Exile, lowest)
	}
	pile(engine.Graveyard, side.Graveyard, r.H)
	return pieces
}

func (a *arranger) pile(player engine.Player, zone engine.Zone, cards []engine.Object, r Rect) Piece {
	sprite := art.Pile{Theme: a.board.Theme, Title: a.Words.Zone(zone), Count: strconv.Itoa(len(cards))}
	p := piece(Key{Kind: Pile, Player: player, Zone: zone}, nil, r)
	for i, o := range slices.Backward(cards) {
		p.IDs, p.cards = append(p.IDs, o.ID), append(p.cards, o.Card)
		if zone != engine.Library && o.Def != nil && len(cards)-i <= mostOpen {
			sprite.Names += a.Words.Name(o.Mention) + "\n"
		}
	}
	p.Sprite, p.Name, p.Zone = sprite, sprite.Title, zone
	return p
}
