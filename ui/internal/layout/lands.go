package layout

import (
	"slices"
	"strconv"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/art"
	"example.com/inresponse/ui/internal/words"
)

// landChips keeps lands to some rows. Those of a Commander deck are mostly unlike, so where they would take more, the
// nonbasic ones and then all become heaps, which are listed on a tap. A land that is in use stays apart.
func (a *arranger) landChips(player engine.Player, lands []engine.Object, width float64, rows int) []Piece {
	busy := slices.Concat(a.Marks.Ready, []engine.ID{a.Marks.Held})
	var chips []Piece
	for _, heaped := range []func(engine.Object) bool{
		func(engine.Object) bool { return false },
		func(o engine.Object) bool { return !o.Types.Has(card.Basic) },
		func(engine.Object) bool { return true },
	} {
		var apart, untapped, tapped []engine.Object
		for _, o := range lands {
			switch {
			case !heaped(o) || slices.Contains(busy, o.ID):
				apart = append(apart, o)
			case o.Tapped:
				tapped = append(tapped, o)
			default:
				untapped = append(untapped, o)
			}
		}
		chips = slices.Concat(a.lands(player, apart), a.heap(player, untapped), a.heap(player, tapped))
		if !IsRound(a.view) || len(lands) < 3 || flow(chips, 0, width).H <= float64(rows)*(chipHeight+gap) {
			break
		}
	}
	return chips
}

// heap is a pile of lands that are all tapped or all untapped.
func (a *arranger) heap(player engine.Player, lands []engine.Object) []Piece {
	if len(lands) == 0 {
		return nil
	}
	chip := art.Lands{Label: a.Words.T("seat.lands", words.Count(len(lands)))}
	if lands[0].Tapped {
		chip.Tapped = "{T} " + a.Words.T("table.tag.tapped")
	}
	key := Key{Kind: Pile, Player: player, Zone: engine.Battlefield, text: strconv.FormatBool(lands[0].Tapped)}
	p := piece(key, nil, Rect{W: chip.Width(), H: chipHeight})
	p.Name, p.Zone = chip.Label, engine.Battlefield
	a.fill(&p, chip, lands)
	return []Piece{p}
}

// fill has a chip stand for some lands.
func (a *arranger) fill(p *Piece, chip art.Lands, lands []engine.Object) {
	for _, o := range lands {
		p.IDs, p.cards = append(p.IDs, o.ID), append(p.cards, o.Card)
		if slices.Contains(a.Marks.Chosen, o.ID) {
			chip.Chosen++
		}
	}
	p.Sprite = chip
}

// lands makes one chip of lands that are alike. Choosing some of them moves no chip, since more taps will follow.
func (a *arranger) lands(player engine.Player, lands []engine.Object) []Piece {
	type sort struct {
		name   string
		colors card.Color
		tapped bool
	}
	var sorts []sort
	var names []string
	members := map[sort][]engine.Object{}
	for _, o := range lands {
		s := sort{a.Words.CardName(o.Def), art.SubjectOf(&card.Card{Subtypes: o.Subtypes}).Colors, o.Tapped}
		if members[s] == nil {
			sorts, names = append(sorts, s), append(names, s.name)
		}
		members[s] = append(members[s], o)
	}
	// Untapped lands keep their place, and those that leave them line up behind.
	rank := func(s sort) int {
		r := 2 * slices.Index(names, s.name)
		if s.tapped {
			return r + 1
		}
		return r
	}
	slices.SortStableFunc(sorts, func(x, y sort) int { return rank(x) - rank(y) })

	var chips []Piece
	for _, s := range sorts {
		chip := art.Lands{Label: s.name, Colors: s.colors}
		n, first := len(members[s]), members[s][0]
		if n > 1 {
			chip.Label += " ×" + strconv.Itoa(n)
		}
		symbol := ""
		if i := first.Subtypes; len(i) == 1 && i[0].ManaType() >= 0 {
			symbol = "{" + string(card.ManaTypes[i[0].ManaType()]) + "} "
		}
		switch {
		case a.Game && (a.phone || IsRound(a.view)) && symbol != "" && first.Types.Has(card.Basic):
			chip.Label = symbol + "×" + strconv.Itoa(n)
		case !s.tapped:
			chip.Label = symbol + chip.Label
		}
		if s.tapped {
			chip.Tapped = "{T} " + a.Words.T("table.tag.tapped")
		}
		key := Key{Kind: Lands, Player: player, number: int32(rank(s)%2) + 2*int32(s.colors), text: s.name}
		p := piece(key, chip, Rect{W: min(chip.Width(), a.either(130, 200)), H: chipHeight})
		p.Name, p.Zone = s.name, engine.Battlefield
		a.fill(&p, chip, members[s])
		chips = append(chips, p)
	}
	return chips
}
