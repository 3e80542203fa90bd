package ask

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/needs"
	"example.com/inresponse/engine/pool"
)

// cupboard holds the plain cards that positions are filled with. The first that fits is taken.
var cupboard = sync.OnceValue(func() []*card.Card {
	return fromPool("Grizzly Bears", "Silvercoat Lion", "Elite Vanguard", "Hill Giant", "Goblin Piker", "Walking Corpse",
		"Ornithopter", "Memnite", "Short Sword", "Giant Spider", "Serra Angel", "Forest", "Plains", "Island", "Swamp", "Mountain",
		"Darksteel Citadel", "Efficient Construction", "Holy Strength", "Servo", "Treasure", "Shock", "Divination", "Murder", "Naturalize",
		"Giant Growth", "Battlegrowth", "Raise the Alarm", "Sacred Nectar", "Mind Rot", "Tome Scour", "Diabolic Edict", "Duress")
})

// basics are in the order of card.ManaTypes.
var basics = sync.OnceValue(func() []*card.Card {
	return fromPool("Plains", "Island", "Swamp", "Mountain", "Forest", "Wastes")
})

func fromPool(names ...string) (cards []*card.Card) {
	for _, name := range names {
		if c, ok := pool.Find(name); ok {
			cards = append(cards, c)
		}
	}
	return cards
}

// wish is a want with the props that would meet it.
type wish struct {
	needs.Want
	props []*card.Card
}

// wishesOf leaves out of the props any namesake of an asked card, so that a heading can't be misread.
func (s *search) wishesOf(p *needs.Profile) (wishes []wish) {
	for _, w := range p.Wants {
		var props []*card.Card
		for _, c := range cupboard() {
			if !slices.ContainsFunc(s.cards, func(a Card) bool { return a.Name == c.Name }) && canLie(c, w.Zone) && w.Fits(c) {
				if props = append(props, c); w.Play && !isPermanent(c) { // testing a spell may take reading its text
					break
				}
			}
		}
		if slices.ContainsFunc(s.cards, func(a Card) bool { return s.profile(a.Card).SetsSize }) { // on a larger one the change shows
			slices.SortStableFunc(props, func(a, b *card.Card) int { return count(b.Power == 3) - count(a.Power == 3) })
		}
		wishes = append(wishes, wish{w, props})
	}
	return wishes
}

func canLie(c *card.Card, zone engine.Zone) bool {
	if zone == engine.Battlefield {
		return c.Types.IsPermanent() && !isAura(c)
	}
	return !c.Token && zone != engine.Command // no game of Commander is set up
}

// players returns who is meant by a side of somebody's card.
func players(side needs.Side, of engine.Player) []engine.Player {
	switch side {
	case needs.Own:
		return []engine.Player{of}
	case needs.Opposing:
		return []engine.Player{of.Opponent()}
	}
	return []engine.Player{of, of.Opponent()}
}

// plainestFew is how many of the props that fit a wish can stand for each other.
const plainestFew = 4

// provide gives a player props for a wish, unless they have enough, and returns one of them. Each player and zone
// gets other cards as far as that goes, so that names tell them apart.
func (of *setup) provide(w wish, to engine.Player) (one ref) {
	have := 0
	for i, p := range of.pieces {
		if p.role == prop && p.owner == to && p.zone == w.Zone && slices.Contains(w.props[:min(len(w.props), plainestFew)], p.card) {
			have, one = have+1, pieceRef(i)
		}
	}
	if have >= w.Count || len(w.props) == 0 || w.Zone == engine.Library && of.brink.library[to] {
		return one
	}
	fresh := slices.IndexFunc(w.props[:min(len(w.props), plainestFew)], func(c *card.Card) bool {
		return !slices.ContainsFunc(of.pieces, func(p piece) bool { return p.card == c && (p.owner != to || p.zone != w.Zone) })
	})
	for ; have < w.Count && len(of.pieces) < mostPieces/2; have++ {
		of.pieces = append(of.pieces, piece{card: w.props[max(fresh, 0)], role: prop, owner: to, zone: w.Zone})
	}
	return pieceRef(len(of.pieces) - 1)
}

// price is a cost in lands: generic ones, and some of each type.
type price struct {
	generic int
	typed   [len(card.ManaTypes)]int
}

// usualX is the value that X is given.
const usualX = 2

// priceOf pays a symbol that leaves a choice in the first way that it shows.
func priceOf(m card.Mana) (p price) {
	for symbol := range strings.FieldsFuncSeq(m.String(), func(r rune) bool { return r == '{' || r == '}' }) {
		n, err := strconv.Atoi(symbol)
		switch t := strings.IndexByte(card.ManaTypes, symbol[0]); {
		case t >= 0:
			p.typed[t]++
		case err == nil:
			p.generic += n
		default:
			p.generic += usualX
		}
	}
	return p
}

// dearest returns a price that covers any one of some costs.
func dearest(costs []card.Mana) (most price) {
	for _, m := range costs {
		p := priceOf(m)
		most.generic = max(most.generic, p.generic)
		for t, n := range p.typed {
			most.typed[t] = max(most.typed[t], n)
		}
	}
	return most
}

func (p *price) add(more price) {
	p.generic += more.generic
	for t, n := range more.typed {
		p.typed[t] += n
	}
}

// addLands gives both players all the lands that they could use. Those for generic mana come first, since the
// earliest pay, and a later spell must still find its colours.
func (s *search) addLands(of *setup) {
	var due [2]price
	tax := 0
	for _, p := range of.pieces {
		if p.zone != engine.Gone && p.role != prop {
			profile := s.profile(p.card)
			if p.zone != engine.Battlefield {
				due[p.owner].add(dearest(profile.Casting))
			}
			due[p.owner].add(dearest(profile.Using))
			tax += profile.Tax
		}
	}
	for owner, p := range due {
		add := func(t, n int) {
			for range min(n, (mostPieces-len(of.pieces))/2) {
				of.pieces = append(of.pieces, piece{card: basics()[t], role: mana, owner: engine.Player(owner), zone: engine.Battlefield})
			}
		}
		add(slices.Index(p.typed[:], slices.Max(p.typed[:])), p.generic+tax)
		for t, n := range p.typed {
			add(t, n)
		}
	}
}
