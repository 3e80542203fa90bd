package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
)

// top returns up to n cards from the top of a library.
func (s *state) top(p Player, n int) []thing {
	library := s.seats[p].zones[Library]
	return s.allInZone(library[:min(max(n, 0), len(library))], Library)
}

// show lets a viewer see up to n cards from the start of a hidden zone, for as long as they can be told apart.
func (s *state) show(p Player, zone Zone, n int, v Viewer) {
	entries := s.seats[p].zones[zone]
	n = min(max(n, 0), len(entries))
	if slices.ContainsFunc(entries[:n], func(e entry) bool { return e.seen&v != v }) {
		entries = slices.Clone(entries)
		for i := range n {
			entries[i].seen |= v
		}
		s.seats[p].zones[zone] = entries
	}
}

// revealTops is 401.5. It is not called while a spell is being cast.
func (s *state) revealTops() {
	for source := range abilitiesInPlay[card.RevealTop](s) {
		s.show(source.controller, Library, 1, everyone)
	}
}

// draw draws cards one at a time (121.2), and tells them as one step.
func (r *run) draw(p Player, n int, rule Rule, source Mention) {
	var drawn []Mention
	for len(drawn) < n && len(r.seats[p].zones[Library]) > 0 {
		r.revealTops()
		r.depart(r.top(p, 1), Hand)
		hand := r.seats[p].zones[Hand]
		drawn = append(drawn, r.mention(r.inZone(hand[len(hand)-1], Hand)))
	}
	r.revealTops()
	var events []Event
	if len(drawn) > 0 {
		events = append(events, Event{Kind: Drew, Rule: rule, Player: p, Source: source, Objects: drawn})
	}
	if len(drawn) < n {
		r.seats[p].drewNothing = true
		events = append(events, Event{Kind: DrewNothing, Rule: "121.4", Player: p, Source: source})
	}
	r.log(events...)
}

func (r *run) shuffleLibrary(p Player, rule Rule) {
	library := slices.Clone(r.seats[p].zones[Library])
	shuffle(&r.random, library)
	for i := range library {
		library[i].seen = 0
	}
	r.seats[p].zones[Library] = library
	r.log(Event{Kind: Shuffled, Rule: rule, Player: p})
}

// scry is "Scry 1" (701.22a).
func (x *resolution) scry() {
	library := &x.seats[x.you].zones[Library]
	if len(*library) == 0 {
		return
	}
	x.show(x.you, Library, 1, x.you.Viewer())
	top := x.mention(x.top(x.you, 1)[0])
	put, assumed := askFor[Put](x.run, Decision{
		Kind: ScryChoice, Player: x.you, Rule: "701.22a", Source: x.source, Shown: []Mention{top},
		Default: Put{}, Assumable: true,
	})
	e := Event{Kind: ScriedTop, Rule: "701.22a", Assumed: assumed, Player: x.you, Subject: top, Source: x.source}
	if put.Bottom {
		e.Kind, *library = ScriedBottom, with((*library)[1:], (*library)[0])
	}
	x.log(e)
}

func (x *resolution) millAndTake(e card.MillAndTake) {
	cards := x.top(x.you, x.count(e.Count))
	if len(cards) == 0 {
		return
	}
	// 701.17c: the cards are found in whichever public zone they went to.
	milled := x.current(x.move(cards, Graveyard, Event{
		Kind: Milled, Rule: "701.17a", Player: x.you, Source: x.source, Objects: x.mentions(cards),
	}))
	d := Decision{Kind: HandChoice, Player: x.you, Rule: "608.2d", Source: x.source, Max: 1, Shown: x.mentions(milled)}
	if taken := x.choose(d, x.fitting(milled, &e.Card, &x.scope)); len(taken) > 0 {
		x.returnToHand(taken)
	}
}

func (x *resolution) revealAndPut(e card.RevealAndPut) {
	n := x.count(e.Count)
	x.show(x.you, Library, n, everyone)
	revealed := x.top(x.you, n)
	if len(revealed) == 0 {
		return
	}
	x.log(Event{Kind: Revealed, Rule: "701.20a", Player: x.you, Source: x.source, Objects: x.mentions(revealed)})
	d := Decision{Kind: BattlefieldChoice, Player: x.you, Rule: "608.2d", Source: x.source, Max: n, Shown: x.mentions(revealed)}
	x.putOntoBattlefield(x.choose(d, x.fitting(revealed, &e.Cards, &x.scope)))
	if rest := x.current(idsOf(revealed)); len(rest) > 0 {
		x.move(rest, Graveyard, Event{Kind: Milled, Rule: "608.2c", Player: x.you, Source: x.source, Objects: x.mentions(rest)})
	}
}

func (x *resolution) search(e card.Search) {
	x.show(x.you, Library, MaxCards, x.you.Viewer())
	// 701.23b: a search for a stated quality may fail to find.
	d := Decision{Kind: BattlefieldChoice, Player: x.you, Rule: "701.23a", Source: x.source, Max: 1}
	found := x.choose(d, x.fitting(x.cardsIn(x.you, Library), &e.Card, &x.scope))
	objects := x.mentions(found)
	x.unveil(objects)
	x.log(Event{Kind: Searched, Rule: "701.23a", Player: x.you, Source: x.source, Objects: objects})
	x.putOntoBattlefield(found)
	x.shuffleLibrary(x.you, "701.24a")
}
