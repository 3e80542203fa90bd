package ask

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/needs"
)

// Costs say how far-fetched a line is. The search takes the cheapest first, and a cheaper line ranks higher.
const (
	costInHand    = 10
	costInPlay    = 8
	costAttached  = 12
	costElsewhere = 12
	costAbsent    = 30
	costSpur      = 20
	// costOdd is for what a player would rarely do, such as harming their own creature.
	costOdd = 30
	// costSlight sets apart what is only a little less usual.
	costSlight = 2
)

// seat is where one asked card starts.
type seat struct {
	owner engine.Player
	zone  engine.Zone
	// host is an asked card to lie on. onProp is set in its place for a plain one, which is the second choice if frail.
	host          ref
	onProp, frail bool
	transformed   bool
	cost          int
}

// sketch is a setup before it has its props and lands.
type sketch struct {
	seats    []seat
	spur     piece
	active   engine.Player
	reversed bool
	brink    brink
	cost     int
}

// setups lists the ways to lay the cards out, the cheapest first.
func (s *search) setups() (all []sketch) {
	choices := make([][]seat, len(s.cards))
	for i := range choices {
		choices[i] = s.seats(i)
	}
	var fill func(seats []seat)
	fill = func(seats []seat) {
		if len(seats) < len(s.cards) {
			for _, next := range choices[len(seats)] {
				fill(append(slices.Clip(seats), next))
			}
		} else if cost, ok := s.costOf(seats); ok {
			all = append(all, sketch{seats: seats, cost: cost})
		}
	}
	fill(nil)
	slices.SortStableFunc(all, func(a, b sketch) int { return cmp.Compare(a.cost, b.cost) })
	return all
}

// owners keeps the first card with A unless anybody's is given, since the other half of the setups would mirror these.
func (s *search) owners(i int) []engine.Player {
	if p, given := s.cards[i].Owner.Player(); given {
		return []engine.Player{p}
	}
	if i == 0 && !slices.ContainsFunc(s.cards, func(c Card) bool { return c.Owner != 0 }) {
		return []engine.Player{engine.A}
	}
	return []engine.Player{engine.A, engine.B}
}

// others reports whether something holds of another asked card.
func (s *search) others(i int, holds func(*needs.Profile) bool) bool {
	for j, c := range s.cards {
		if j != i && holds(s.profile(c.Card)) {
			return true
		}
	}
	return false
}

func (s *search) seats(i int) (all []seat) {
	c, p := s.cards[i], s.profile(s.cards[i].Card)
	var places []seat
	if c.Types.IsPermanent() {
		cost := costInPlay
		if p.Arrives && !c.InPlay { // placed, it would lack what it enters with
			cost += costOdd
		}
		if !isAura(c.Card) {
			places = append(places, seat{zone: engine.Battlefield, cost: cost})
		}
		if c.Layout == card.Transforming && isPermanent(c.Halves[1]) && !isAura(c.Halves[1]) {
			places = append(places, seat{zone: engine.Battlefield, transformed: true, cost: costInPlay + 2*costSlight})
		}
		if cost += costAttached - costInPlay; p.Wears != nil {
			places = append(places, seat{zone: engine.Battlefield, onProp: true, cost: cost})
			if s.others(i, func(o *needs.Profile) bool { return o.Hurts }) {
				places = append(places, seat{zone: engine.Battlefield, onProp: true, frail: true, cost: cost + costSlight})
			}
			for j, host := range s.cards {
				if j != i && p.Wears(host.Card) {
					places = append(places, seat{zone: engine.Battlefield, host: pieceRef(j), cost: cost})
				}
			}
		}
	}
	if c.InPlay && p.Arrives && !canBePlaced(c.Card) {
		places = []seat{{zone: engine.Hand, cost: costInHand}}
	}
	if !c.InPlay && !c.Token {
		places = append(places, seat{zone: engine.Hand, cost: costInHand})
		for _, zone := range []engine.Zone{engine.Graveyard, engine.Library} {
			if slices.Contains(p.From, zone) || s.others(i, func(o *needs.Profile) bool { return o.Looks(zone) }) {
				places = append(places, seat{zone: zone, cost: costElsewhere})
			}
		}
	}
	for _, owner := range s.owners(i) {
		for _, place := range places {
			place.owner = owner
			all = append(all, place)
		}
	}
	if len(s.cards) > FewestCards {
		all = append(all, seat{cost: costAbsent})
	}
	return all
}

// canBePlaced reports false for a permanent that needs the counters or choices with which it enters.
func canBePlaced(c *card.Card) bool {
	_, refusal := engine.New(engine.Position{Life: [2]int{life, life}, Cards: []engine.Placed{{Card: c, Zone: engine.Battlefield}}})
	return refusal == nil || refusal.Reason != engine.ChoiceMissing && isAura(c)
}

// costOf reports false for seats that make no position.
func (s *search) costOf(seats []seat) (cost int, ok bool) {
	var count [2]int
	active := 0
	for _, at := range seats {
		if at.zone != engine.Gone {
			count[at.owner]++
		}
	}
	for i, at := range seats {
		p := s.profile(s.cards[i].Card)
		if cost += at.cost; at.zone == engine.Gone {
			continue
		}
		if at.zone == engine.Hand || at.zone == engine.Battlefield || slices.Contains(p.From, at.zone) {
			active++
		}
		if j, attached := at.host.piece(); attached {
			if host := seats[j]; host.zone != engine.Battlefield || host.host != 0 || host.onProp {
				return 0, false
			}
			cost += s.oddness(s.cards[i].Card, at.owner == seats[j].owner)
		}
		switch alone := count[at.owner] == 1; {
		case p.Harms && !p.Helps && count[at.owner.Opponent()] == 0:
			cost += 2 * costSlight
		case alone && !p.Harms && !s.others(i, func(o *needs.Profile) bool { return o.Harms }):
			cost += costSlight / 2
		}
	}
	return cost, active > 0 && count[engine.A]+count[engine.B] >= FewestCards
}

// oddness is the cost of aiming a card at something of its controller's, or of the other player's.
func (s *search) oddness(c *card.Card, own bool) int {
	switch p := s.profile(c); {
	case p.Harms && p.Helps && !own:
		return costSlight
	case p.Harms != p.Helps && p.Harms == own:
		return costOdd
	}
	return 0
}

// variants gives a sketch each spur, each player's turn, and each order of timestamps or brink that could matter.
func (s *search) variants(k sketch) (all []sketch) {
	for _, spurred := range append([]sketch{k}, s.spurred(k)...) {
		for _, spurred.active = range []engine.Player{engine.A, engine.B} {
			v := spurred
			cost, ok := s.turnCost(v)
			if v.cost += cost; !ok {
				continue
			}
			all = append(all, v)
			if edge := v; s.brinkOf(v) != (brink{}) {
				edge.brink, edge.cost = s.brinkOf(v), v.cost+costSlight
				all = append(all, edge)
			}
			if s.shapers(v) > 1 {
				v.reversed, v.cost = true, v.cost+costSlight
				all = append(all, v)
			}
		}
	}
	return all
}

func (s *search) brinkOf(k sketch) (b brink) {
	for i, at := range k.seats {
		if p := s.profile(s.cards[i].Card); at.zone != engine.Gone {
			b.life[at.owner], b.library[at.owner] = b.life[at.owner] || p.Life, b.library[at.owner] || p.Library
		}
	}
	return b
}

// shapers counts the permanents whose effects could depend on their order.
func (s *search) shapers(k sketch) (n int) {
	for i, at := range k.seats {
		if at.zone == engine.Battlefield && s.profile(s.cards[i].Card).Shapes {
			n++
		}
	}
	return n
}

// spurred adds to a sketch each spur that one of its cards waits for. One that several wait for is cheaper, and one
// that an asked card could stand in for is dearer.
func (s *search) spurred(k sketch) (all []sketch) {
	for i, at := range k.seats {
		for _, w := range s.wishes[i] {
			if !w.Play || len(w.props) == 0 || at.zone == engine.Gone {
				continue
			}
			for n, owner := range players(w.Side, at.owner) {
				v := k
				v.spur = piece{card: w.props[0], role: spur, owner: owner, zone: engine.Hand}
				v.cost += costSpur + n*costSlight + s.spurCost(k, i, w)
				if same := slices.IndexFunc(all, func(other sketch) bool { return other.spur == v.spur }); same < 0 {
					all = append(all, v)
				} else {
					all[same].cost = min(all[same].cost, v.cost)
				}
			}
		}
	}
	return all
}

func (s *search) spurCost(k sketch, i int, w wish) (cost int) {
	for j, other := range s.cards {
		switch p := s.profile(other.Card); {
		case j == i:
		case slices.Contains(p.Aims, engine.Stack) && p.Concerns(w.props[0], engine.Stack): // it needs a spell to answer
			cost = -costSpur / 2
		case w.Fits(other.Card) && (k.seats[j].zone != engine.Battlefield || !slices.Contains(s.profile(s.cards[i].Card).Aims, engine.Stack)),
			len(s.profile(w.props[0]).Aims) > 0 && p.Harms && other.Types.Has(card.Instant|card.Sorcery):
			return costOdd
		case slices.ContainsFunc(s.wishes[j], func(o wish) bool { return o.Play && slices.Contains(o.props, w.props[0]) }):
			cost = -costSpur / 2
		}
	}
	return cost
}

// turnCost reports false if the other player's turn would show all the same.
func (s *search) turnCost(k sketch) (cost int, ok bool) {
	var gains, must, timing [2]bool
	for i, at := range k.seats {
		c, p := s.cards[i].Card, s.profile(s.cards[i].Card)
		if at.zone == engine.Gone {
			continue
		}
		must[at.owner] = must[at.owner] || at.zone == engine.Hand && !isQuick(c) && !s.others(i, func(o *needs.Profile) bool { return o.Looks(engine.Hand) })
		gains[at.owner] = gains[at.owner] || !c.Types.Has(card.Instant)
		timing[at.owner] = timing[at.owner] || p.Timing
		if p.Combat && !c.Types.Has(card.Creature) {
			gains = [2]bool{true, true}
		}
	}
	waiting := k.active.Opponent()
	if k.spur.card != nil && !isQuick(k.spur.card) {
		if gains[k.spur.owner] = true; k.spur.owner == waiting {
			return 0, false
		}
	}
	cost = int(k.active)
	switch {
	case timing[waiting]:
		return cost, true
	case must[waiting]:
		return cost + costOdd, must[k.active]
	}
	return cost, gains[k.active] || k.active == engine.A && !gains[engine.B]
}

// build gives a sketch its props and lands.
func (s *search) build(k sketch) *setup {
	of := &setup{active: k.active, reversed: k.reversed, brink: k.brink, cost: k.cost}
	for i, at := range k.seats {
		of.pieces = append(of.pieces, piece{card: s.cards[i].Card, owner: at.owner, zone: at.zone, host: at.host, transformed: at.transformed})
	}
	if k.spur.card != nil {
		of.pieces = append(of.pieces, k.spur)
	}
	for i, at := range k.seats {
		if at.onProp {
			host := of.provide(s.hostWish(i, at.frail), s.hostOwner(i, at.owner))
			of.pieces[i].host = host
		}
	}
	meet := func(wishes []wish, owner engine.Player) {
		for _, w := range wishes {
			for _, p := range players(w.Side, owner) {
				if !w.Play {
					of.provide(w, p)
				}
			}
		}
	}
	for i, at := range k.seats {
		if at.zone != engine.Gone {
			meet(s.wishes[i], at.owner)
			if s.fights(i) {
				of.provide(s.creature, at.owner.Opponent())
			}
		}
	}
	if k.spur.card != nil && len(s.profile(k.spur.card).Aims) > 0 {
		meet([]wish{s.creature}, k.spur.owner)
	}
	s.addLands(of)
	return of
}

func (s *search) fights(i int) bool {
	p := s.profile(s.cards[i].Card)
	return p.Combat || p.Wears != nil
}

func (s *search) hostOwner(i int, owner engine.Player) engine.Player {
	if p := s.profile(s.cards[i].Card); p.Harms && !p.Helps {
		return owner.Opponent()
	}
	return owner
}

func (s *search) hostWish(i int, frail bool) wish {
	wears := s.profile(s.cards[i].Card).Wears
	want := needs.Want{Zone: engine.Battlefield, Count: 1, Fits: func(c *card.Card) bool { return wears(c) && (!frail || c.Toughness == 1) }}
	return s.wishesOf(&needs.Profile{Wants: []needs.Want{want}})[0]
}

// toTry is the position for a reader to go on in: every card in hand that may be, and all that it could need.
func (s *search) toTry() engine.Position {
	var k sketch
	for i, c := range s.cards {
		owners := s.owners(i)
		at := seat{owner: owners[0], zone: engine.Hand}
		if s.profile(c.Card).Harms && isQuick(c.Card) {
			at.owner = owners[len(owners)-1]
		}
		if c.InPlay || c.Token {
			at.zone, at.onProp = engine.Battlefield, isAura(c.Card)
		}
		k.seats = append(k.seats, at)
	}
	of := s.build(k)
	if s.stage(of, pieceSet{}).start == nil { // as for a creature with no toughness
		for i, c := range s.cards {
			if !c.Token {
				k.seats[i].zone, k.seats[i].onProp = engine.Hand, false
			}
		}
		of = s.build(k)
	}
	return of.tidy().lay(pieceSet{}).position
}

// tidy returns the setup with like lands side by side. Its refs are no longer the same.
func (of *setup) tidy() *setup {
	tidy := &setup{pieces: slices.Clone(of.pieces), active: of.active, reversed: of.reversed, brink: of.brink}
	if first := slices.IndexFunc(tidy.pieces, func(p piece) bool { return p.role == mana }); first >= 0 {
		slices.SortStableFunc(tidy.pieces[first:], func(a, b piece) int { return cmp.Compare(a.card.Name, b.card.Name) })
	}
	return tidy
}
