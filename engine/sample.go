package engine

import (
	"cmp"
	"slices"
	"sort"

	"example.com/inresponse/engine/card"
)

// redeal deals the cards that a player has not seen again, once a run has taken a number of answers.
// Up to there the run needs the true cards, or the earlier answers might not fit.
type redeal struct {
	after  int
	player Player
	seed   uint64
	// blind puts blanks in the place of the other players' cards.
	blind bool
}

// Sample returns a quiet game that looks the same to p, with the cards that p has not seen dealt again among
// their owner's hand and library, and with a new seed. It depends on which cards those are, not on where they lie.
func (g *Game) Sample(p Player, seed uint64) *Game {
	return g.dealtAgain(redeal{player: p, seed: seed})
}

// Guess is Sample for a player who does not know the others' deck lists. Each of their cards that p has not seen is a
// blank that can't be played, but for a commander, so it depends on nothing but what p can know.
func (g *Game) Guess(p Player, seed uint64) *Game {
	return g.dealtAgain(redeal{player: p, seed: seed, blind: true})
}

var blank = newDefinition(&card.Card{Name: "Unknown", Types: card.Sorcery}, noText)

func (g *Game) dealtAgain(deal redeal) *Game {
	deal.after = len(g.recipe.answers)
	if g.question == nil {
		s := g.now.clone()
		s.redeal(deal)
		return &Game{now: s, quiet: true}
	}
	again := g.recipe
	again.redeals = with(again.redeals, deal)
	sample, _ := again.game(true, 0) // these answers were accepted before
	for _, list := range [][]Mention{sample.question.Candidates, sample.question.Shown} {
		for i, m := range list {
			if m.secret != 0 {
				list[i] = sample.now.mentionID(m.ID)
			}
		}
	}
	return sample
}

func (s *state) redeal(deal redeal) {
	s.random, s.offered = random(deal.seed), offerCache{}
	s.pieces = slices.Clone(s.pieces)
	defer s.touch(readsElsewhere)
	for owner := range s.seats {
		var places []CardID
		var unseen []piece
		add := func(c CardID) {
			p := s.piece(c)
			if deal.blind && p.owner != deal.player && p.commander == 0 {
				p = piece{printed: blank, owner: p.owner}
			}
			places, unseen = append(places, c), append(unseen, p)
		}
		for _, zone := range [...]Zone{Hand, Library, Exile} {
			for _, e := range s.seats[owner].zones[zone] {
				if e.seen&deal.player.Viewer() == 0 {
					add(e.card)
				}
			}
		}
		concealed := s.hiddenFrom(deal.player, Player(owner))
		for _, o := range concealed {
			add(o.card)
		}
		sort.SliceStable(unseen, func(i, j int) bool {
			a, b := &unseen[i], &unseen[j]
			return cmp.Or(cmp.Compare(a.printed.Name, b.printed.Name), cmp.Compare(a.number, b.number)) < 0
		})
		shuffle(&s.random, unseen)
		for i, c := range places {
			s.pieces[c-1] = unseen[i]
		}
		for _, o := range concealed {
			o.faceUp = s.piece(o.card).printed.front()
		}
	}
}
