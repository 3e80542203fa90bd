package engine_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/internal/playtest"
)

// source is what a permanent is worth in a payment, written out from its card and sharing nothing with the engine.
type source struct {
	name string
	// makes is what it taps for; "*" is one mana of any colour, for which it is sacrificed.
	makes              string
	artifact, creature bool
	color              string

	tapped, sick bool
	// host is 1 + the index of what it is bestowed on.
	host int
}

var sources = []source{
	{name: "Island", makes: "U"},
	{name: "Mountain", makes: "R"},
	{name: "Plains", makes: "W"},
	{name: "Darksteel Citadel", makes: "C", artifact: true},
	{name: "Sol Ring", makes: "CC", artifact: true},
	{name: "Lotus Petal", makes: "*", artifact: true},
	{name: "Llanowar Elves", makes: "G", creature: true, color: "G"},
	{name: "Ornithopter", artifact: true, creature: true},
	{name: "Hopeful Eidolon", creature: true, color: "W"},
	{name: "Bonesplitter", artifact: true},
	{name: "Ashnod's Altar", artifact: true},
	{name: "Inspiring Statuary", artifact: true},
	{name: "Ironheart, Clever Champion", artifact: true, creature: true, color: "U"},
	{name: "Sphere of Resistance", artifact: true},
	{name: "Trinisphere", artifact: true},
}

// spell is no artifact and no creature, so that Statuary and Ironheart both give it improvise.
type spell struct {
	name                             string
	generic                          int
	typed                            string
	x, improvise, convoke, sacrifice bool
}

var spells = []spell{
	{name: "Reverse Engineer", generic: 3, typed: "UU", improvise: true},
	{name: "Saheeli's Directive", typed: "RRR", x: true, improvise: true},
	{name: "Battle at the Bridge", typed: "B", x: true, improvise: true},
	{name: "Organic Extinction", generic: 8, typed: "WW", improvise: true},
	{name: "Spatial Contortion", generic: 1, typed: "C"},
	{name: "Shrapnel Blast", generic: 1, typed: "R", sacrifice: true},
	{name: "Clever Concealment", generic: 2, typed: "WW", convoke: true},
	{name: "Divination", generic: 2, typed: "U"},
	{name: "Lightning Bolt", typed: "R"},
}

// What one permanent does in a brute-force payment. It may do several.
const (
	tapsForMana = 1 << iota
	feedsAltar
	improvises
	convokes
	isSacrificed
	allRoles
)

// payable tries every role for every permanent.
func payable(board []source, s spell, x int) bool {
	generic := s.generic + x
	has := func(name string, untapped bool) bool {
		return slices.ContainsFunc(board, func(p source) bool { return p.name == name && (!untapped || !p.tapped) })
	}
	for _, p := range board {
		if p.name == "Sphere of Resistance" {
			generic++
		}
	}
	if has("Trinisphere", true) {
		generic = max(generic, 3-len(s.typed))
	}
	roles := make([]int, len(board))
	var try func(i int) bool
	try = func(i int) bool {
		if i == len(board) {
			return pays(board, roles, s, generic)
		}
		p := board[i]
		for role := range allRoles {
			is := func(r int) bool { return role&r != 0 }
			taps := role & (tapsForMana | improvises | convokes)
			gone := is(feedsAltar) || is(tapsForMana) && p.makes == "*"
			creature := p.creature && (p.host == 0 || roles[p.host-1]&feedsAltar != 0)
			switch {
			case taps&(taps-1) != 0, taps != 0 && p.tapped,
				gone && is(improvises|convokes|isSacrificed),
				is(tapsForMana) && (p.makes == "" || p.sick && p.creature),
				is(feedsAltar) && (!creature || !has("Ashnod's Altar", false)),
				is(improvises|isSacrificed) && !p.artifact,
				is(convokes) && (!creature || !s.convoke),
				is(isSacrificed) && !s.sacrifice:
				continue
			}
			if roles[i] = role; try(i + 1) {
				return true
			}
		}
		return false
	}
	return try(0)
}

func pays(board []source, roles []int, s spell, generic int) bool {
	var units string // a letter for each mana or tap: its colour, "*" for any, "1" for generic only
	improvise, improvised, sacrifices := s.improvise, false, 0
	for i, p := range board {
		role := roles[i]
		if role&tapsForMana != 0 {
			units += p.makes
		}
		if role&feedsAltar != 0 {
			units += "CC"
		} else if p.name == "Inspiring Statuary" || strings.HasPrefix(p.name, "Ironheart") {
			improvise = true
		}
		if role&improvises != 0 || role&convokes != 0 && p.color == "" {
			units += "1"
		} else if role&convokes != 0 {
			units += p.color
		}
		improvised = improvised || role&improvises != 0
		sacrifices += role & isSacrificed / isSacrificed
	}
	if improvised && !improvise || s.sacrifice && sacrifices != 1 {
		return false
	}
	for _, symbol := range strings.Split(s.typed, "") {
		if !strings.Contains(units, symbol) && symbol != "C" {
			symbol = "*"
		}
		if !strings.Contains(units, symbol) {
			return false
		}
		units = strings.Replace(units, symbol, "", 1)
	}
	return len(units) >= generic
}

func drawBoard(t *rapid.T) []source {
	var board []source
	for range rapid.IntRange(2, 8).Draw(t, "size") {
		p := sources[rapid.Uint32().Draw(t, "source")%uint32(len(sources))]
		if strings.HasPrefix(p.name, "Ironheart") && slices.ContainsFunc(board, func(o source) bool { return o.name == p.name }) {
			continue // the legend rule
		}
		state := rapid.IntRange(0, 9).Draw(t, "state")
		if p.tapped, p.sick = state == 8, state == 9; p.name == "Hopeful Eidolon" && state%2 == 0 {
			p.host = 1 + slices.IndexFunc(board, func(o source) bool { return o.creature && o.host == 0 })
		}
		board = append(board, p)
	}
	return board
}

func TestPaymentsAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			checkPayments(t, drawBoard(t))
		}
	})
}

func checkPayments(t *rapid.T, board []source) {
	position := engine.Position{Life: [2]int{20, 20}}
	for _, p := range board {
		position.Cards = append(position.Cards, engine.Placed{
			Card: playtest.Card(p.name), Zone: engine.Battlefield, Tapped: p.tapped, New: p.sick, Bestowed: p.host != 0, Host: p.host,
		})
	}
	for _, s := range spells {
		position.Cards = append(position.Cards, engine.Placed{Card: playtest.Card(s.name), Zone: engine.Hand})
	}
	target := engine.Placed{Card: playtest.Card("Hill Giant"), Owner: engine.B, Zone: engine.Battlefield}
	position.Cards = append(position.Cards, target)
	g, refusal := engine.New(position)
	if refusal != nil {
		t.Fatal(refusal)
	}

	offers := g.Offers()
	for _, s := range spells {
		at := slices.IndexFunc(offers, func(o engine.Offer) bool { return o.Object.Def.Name == s.name })
		if want := payable(board, s, 0); want != (at >= 0) {
			t.Fatalf("%s on %+v: offered is %v, payable is %v", s.name, board, at >= 0, want)
		}
		if at < 0 {
			continue
		}
		cast := offers[at].Answer.(engine.Cast)
		if cast.Payment = nil; s.x {
			cast.X = g.Preview(cast).MaxX
			if !payable(board, s, cast.X) || payable(board, s, cast.X+1) {
				t.Fatalf("%s on %+v: the largest X is not %d", s.name, board, cast.X)
			}
		}
		cast.Payment = g.Preview(cast).Auto
		if _, refusal := g.Answer(cast); refusal != nil {
			t.Fatalf("%s on %+v: the automatic payment %v is refused: %v", s.name, board, cast.Payment, refusal)
		}
	}
}
