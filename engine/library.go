package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// top returns up to n cards from the top of a library.
func (s *state) top(p Player, n int) []thing {
	library := s.seats[p].zones[Library]
	return s.allInZone(library[:min(max(n, 0), len(library))], Library)
}

// show lets a viewer see up to n cards from the start of a hidden zone, for as long as they can be told apart.
func (s *state) show(p Player, zone Zone, n int, v Viewer) {
	s.showEach(p, zone, v, func(i int, _ entry) bool { return i < n })
}

func (s *state) showEach(p Player, zone Zone, v Viewer, shows func(int, entry) bool) {
	entries, owned := s.seats[p].zones[zone], false
	for i, e := range entries {
		if e.seen&v != v && shows(i, e) {
			if !owned {
				entries, owned = slices.Clone(entries), true
			}
			entries[i].seen |= v
		}
	}
	s.seats[p].zones[zone] = entries
}

// topSeers returns who may see the top card of a player's library at any time.
func (s *state) topSeers(p Player) (v Viewer) {
	for d, top := range decreesOf[ability.TopRevealed](s, thing{}) {
		if !s.covers(d, p.thing()) {
			continue
		}
		if !top.Privately {
			return everyone
		}
		v = p.Viewer()
	}
	return v
}

// revealTops is 401.5. It is not called while a spell is being cast.
func (s *state) revealTops() {
	if len(s.derive().decrees) == 0 {
		return
	}
	for p := range s.apnap() {
		if s.isUnder(ability.ShowsHand, p) {
			s.show(p, Hand, MaxCards, everyone)
		}
		if v := s.topSeers(p); v != 0 {
			s.show(p, Library, 1, v)
		}
	}
}

// drawCards has a player draw for a rule.
func (r *run) drawCards(p Player, n int, rule Rule) {
	r.draw([]action{{verb: ability.Draw, player: p, n: n}}, Event{Rule: rule})
}

func (s *state) canDraw(p Player, n int) bool {
	return !s.isUnder(ability.DrawsNothing, p) && (n < 2 && !s.seats[p].hasDrawn || !s.isUnder(ability.DrawsOnlyOne, p))
}

// draw has each player in turn draw their cards one at a time (121.2). They are told as one step, unless an effect
// could come between them.
func (r *run) draw(orders []action, how Event) (done []action) {
	for _, order := range orders {
		for left := order.n; left > 0; {
			if r.forbids(ability.DrawsNothing, order.player) || r.seats[order.player].hasDrawn && r.forbids(ability.DrawsOnlyOne, order.player) {
				break
			}
			n, dredgers, miracle := left, r.dredgers(order.player), r.isMiracleNext(order.player)
			if r.dredges(order.player, dredgers) {
				left--
				continue
			}
			if r.replaced()&(1<<ability.Draw) != 0 || len(dredgers) > 0 || miracle || r.isUnder(ability.DrawsOnlyOne, order.player) {
				n = 1
			}
			if v := r.topSeers(order.player); v != 0 {
				r.show(order.player, Library, n+1, v)
			}
			draws := byOwner(ability.Draw, Hand, r.top(order.player, n))
			if len(draws) < n { // 121.4
				draws = append(draws, action{verb: ability.Draw, player: order.player, n: 1})
			}
			draws[0].stepsFirst = r.phase == DrawStep && order.player == r.active && !r.drewInStep
			drawn := r.perform(draws, r.plainly(how))
			if left -= n; done == nil {
				done = drawn
			} else {
				done = append(done, drawn...)
			}
			if miracle {
				r.offerMiracle(drawn)
			}
		}
	}
	return done
}

func (r *run) shuffleLibrary(p Player, rule Rule) {
	library := slices.Clone(r.seats[p].zones[Library])
	shuffle(&r.random, library)
	for i := range library {
		library[i].seen = 0
	}
	r.seats[p].zones[Library] = library
	r.log(Event{Kind: Shuffled, Rule: rule, Player: p})
	r.noticeFeat(ability.Shuffles, p, thing{})
}

// scry is 701.22a.
func (x *resolution) scry(do *ability.Do, p Player, n int) {
	x.show(p, Library, n, p.Viewer())
	cards := x.top(p, n)
	if len(cards) == 0 {
		return
	}
	top, bottom := x.mentions(cards), []Mention(nil)
	d := Decision{Kind: Asked, Shape: PickObjects, Player: p, Rule: "701.22a", Source: x.source, Shown: top, Max: n}
	e := Event{Kind: Did, Rule: "701.22a", Player: p, Source: x.source}
	if len(cards) == 1 {
		d.Kind, d.Max, d.Default, d.Assumable = ScryChoice, 0, Put{}, true
		put, assumed := askFor[Put](x.run, d)
		if e.Kind, e.Assumed, e.Subject = ScriedTop, assumed, top[0]; put.Bottom {
			e.Kind, top, bottom = ScriedBottom, nil, top
		}
	} else {
		d.Clause, e.Clause = showClause(do), showClause(do)
		under := x.choose(d, cards)
		d.Shown, d.Rule = nil, "401.4"
		bottom, top = x.arrange(d, x.mentions(under)), x.arrange(d, x.mentions(slices.DeleteFunc(slices.Clone(cards), among(under))))
	}
	if x.seats[p].lost {
		return
	}
	library := x.seats[p].zones[Library]
	entries := func(cards []Mention) (list []entry) {
		for _, m := range cards {
			list = append(list, library[slices.IndexFunc(library, func(e entry) bool { return e.id == m.ID })])
		}
		return list
	}
	x.seats[p].zones[Library] = slices.Concat(entries(top), library[len(cards):], entries(bottom))
	x.log(e)
}

// inChosenOrder has the cards that go into a library together arranged, top first: by their owner (401.4), or by the
// player who is told to. It returns them in the order in which they have to be put there.
func (x *resolution) inChosenOrder(do *ability.Do, cards []thing) (ordered []thing) {
	for p := range x.apnap() {
		own := slices.DeleteFunc(slices.Clone(cards), func(t thing) bool { return t.owner != p })
		d := Decision{Player: p, Rule: "401.4", Source: x.source, Clause: showClause(do)}
		switch {
		case do.How&ability.InRandomOrder != 0:
			shuffle(&x.random, own)
			for _, t := range own {
				if t.zone == Library && len(own) > 1 {
					t.seen = 0
				}
			}
		case do.How&ability.ShuffledIn == 0:
			if do.How&ability.InAnyOrder != 0 {
				d.Player = x.actor
			}
			own = x.current(mentionedIDs(x.arrange(d, x.mentions(own))))
		}
		ordered = append(ordered, own...)
	}
	if do.How&ability.OnTop != 0 {
		slices.Reverse(ordered)
	}
	return ordered
}

// reveal is 701.20a. That a hand is empty is worth telling.
func (x *resolution) reveal(do *ability.Do, p Player, cards []thing) {
	if _, whole := do.What.(ability.All); len(cards) == 0 && !whole {
		return
	}
	ids := idsOf(cards)
	for owner := range x.apnap() {
		for _, zone := range [...]Zone{Hand, Library} {
			x.showEach(owner, zone, everyone, func(_ int, e entry) bool { return slices.Contains(ids, e.id) })
		}
	}
	x.log(Event{Kind: Revealed, Rule: "701.20a", Player: p, Source: x.source, Objects: x.mentions(x.current(ids))})
}

// tellFound keeps what a search finds secret (701.23e), unless it is about to enter the battlefield.
func (x *resolution) tellFound(do *ability.Do, p Player, found []thing) {
	objects := x.mentions(found)
	if x.goesOntoBattlefield(do) {
		x.unveil(objects)
	}
	e := Event{Kind: Searched, Rule: "701.23a", Player: p, Source: x.source, Objects: objects}
	if owner := x.searched(do); do.To != nil && owner != p {
		e.Subject = x.mentionID(owner.ID())
	}
	if x.log(e); e.Subject.ID == 0 && x.searchDepth(do) > 0 { // the triggers say "their library"
		x.noticeFeat(ability.Searches, p, thing{})
	}
}
