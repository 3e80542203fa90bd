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

const stripGap = 4

// strips returns a piece for each opponent, all of one height.
func (r *round) strips() (strips []Piece) {
	width, height := (r.far+stripGap)/float64(len(r.opponents))-stripGap, 0.0
	wordy := !slices.ContainsFunc(r.opponents, func(p engine.Player) bool { return !art.CountsFit(r.counts(p, true), width) }) && !r.phone
	for i, player := range r.opponents {
		side := &r.view.Seats[player]
		x := edge + float64(i)*(width+stripGap)
		sprite := art.Strip{
			Theme: r.board.Theme, Seat: uint8(player), Life: strconv.Itoa(side.Life), Name: r.Words.Player(player),
			Counts: r.counts(player, wordy), States: r.states(player), Active: r.view.Active == player, Lost: side.Lost,
			Open: slices.ContainsFunc(r.mats, func(m mat) bool { return m.player == player }),
		}
		if n := r.litAt(player); n > 0 && !sprite.Open {
			sprite.Counts = r.Words.T("seat.lit", words.Count(n))
		}
		p := piece(Key{Kind: Player, Player: player}, sprite, Rect{X: x, Y: edge, W: math.Round(x+width) - math.Round(x)})
		p.IDs, p.Name, p.Folded = []engine.ID{player.ID()}, sprite.Name, !sprite.Open && !side.Lost
		strips, height = append(strips, p), max(height, sprite.Height(p.W))
	}
	for i := range strips {
		strips[i].H, strips[i].Natural.H = height, height
	}
	return strips
}

// litAt counts the objects at a seat that can be chosen.
func (r *round) litAt(player engine.Player) (n int) {
	for _, id := range r.Marks.Lit {
		if o, found := objects.Find(r.view, id); found && o.Zone != engine.Stack && r.seatOf(o) == player {
			n++
		}
	}
	return n
}

// counts tells creatures and lands apart if it may be wordy.
func (r *round) counts(player engine.Player, wordy bool) string {
	w, side := r.Words, &r.view.Seats[player]
	var all, creatures, lands int
	for _, o := range objects.In(r.view, player, engine.Battlefield) {
		if all++; o.Types.Has(card.Creature) {
			creatures++
		} else if o.Types.Has(card.Land) {
			lands++
		}
	}
	parts := []string{w.T("seat.hand", words.Int("n", len(side.Hand)))}
	count := func(n int, id string) {
		if n > 0 {
			parts = append(parts, w.T(id, words.Count(n)))
		}
	}
	switch {
	case side.Lost:
		return ""
	case wordy:
		count(creatures, "seat.creatures")
		count(lands, "seat.lands")
		count(all-creatures-lands, "seat.others")
	default:
		parts = append(parts, w.T("seat.permanents", words.Int("n", all)))
	}
	return strings.Join(parts, " · ")
}

// states says what holds of a player beside their life.
func (a *arranger) states(player engine.Player) (states art.States) {
	w, view := a.Words, a.view
	if view.Seats[player].Lost {
		return states.With(w.T("seat.left"), art.Plain)
	}
	if view.Active == player && view.Turn > 0 {
		states = states.With(w.T("seat.turn", w.Who("player", player)), art.Ready)
	}
	if a.Marks.Priority == player.ID() {
		states = states.With(w.T("seat.priority"), art.Acting)
	}
	if n := objects.Attackers(view, player); n > 0 {
		states = states.With(w.T("seat.attacked", words.Int("n", n)), art.Harm)
	}
	for _, s := range a.standing(player) {
		states = states.With(s.Text, s.Tone)
	}
	return states
}

// standing are the states of a player that outlast the turn.
func (a *arranger) standing(player engine.Player) (tags []art.Tag) {
	w := a.Words
	if a.view.Monarch == player.ID() {
		tags = append(tags, art.Tag{Text: w.T("seat.monarch"), Tone: art.Arcane})
	}
	for _, pile := range a.view.Seats[player].Piles {
		tag := a.pileTag(pile)
		tags = append(tags, art.Tag{Text: tag.Short, Tone: tag.Tone})
	}
	if time := w.Daytime(a.view); time != "" && player == a.view.Active {
		tags = append(tags, art.Tag{Text: time, Tone: art.Arcane})
	}
	for _, hit := range objects.CommanderDamage(a.view, player) {
		tags = append(tags, art.Tag{Text: w.ShortHit(a.view, hit), Tone: art.Harm})
	}
	return tags
}

// gather has each strip stand for whatever of its seat lies nowhere else, so that arrows and moving cards find it.
func (r *round) gather() {
	shown := map[engine.ID]bool{}
	for _, p := range r.board.Pieces {
		for _, id := range p.IDs {
			shown[id] = true
		}
	}
	for _, o := range r.view.Objects() {
		if shown[o.ID] {
			continue
		}
		key := Key{Kind: Player, Player: r.seatOf(o)}
		strip := &r.board.Pieces[slices.IndexFunc(r.board.Pieces, func(p Piece) bool { return p.Key == key })]
		strip.Holds, strip.cards = append(strip.Holds, o.ID), append(strip.cards, o.Card)
	}
}
