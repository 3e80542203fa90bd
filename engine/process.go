package engine

import (
	"fmt"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// process carries out a verb that the rules spell out in other actions. It returns those that happen at once with
// the other players' own.
func (x *resolution) process(do *ability.Do, a action, actor thing, what []thing) []action {
	did := true
	switch do.Verb {
	case ability.Look:
		x.lookAt(a.player, what)
		x.tellDid(do, "701.20e", a.player, x.stillThere(what))
	case ability.Choose:
		x.tellDid(do, "608.2d", a.player, what)
	case ability.Fight:
		return x.fight(do, actor)
	case ability.Surveil:
		x.surveil(do, a.player, a.n)
	case ability.Explore:
		x.explore(do, actor)
	case ability.Connive:
		x.connive(do, actor, a.n)
	case ability.Endure:
		x.endure(do, actor, a.n)
	case ability.Clash:
		did = x.clash(do, a.player)
	case ability.FlipCoin:
		did = x.flip(a.player)
	case ability.Populate:
		x.populate(do, a.player)
	case ability.Learn:
		x.learn(do, a.player)
	case ability.TapOrUntap: // only one of the two is possible (608.2d)
		for _, t := range what {
			if a.verb = ability.Tap; t.tapped {
				a.verb = ability.Untap
			}
			x.performAny(a.each(existing(x.permanent(t.id))), Event{Source: x.source})
		}
	case ability.LeaveCombat:
		for _, t := range what {
			if t.zone == Battlefield && t.inCombat() {
				x.mark(t.id).leaveCombat()
				x.settle(x.log(Event{Kind: RemovedFromCombat, Rule: "506.4", Player: t.controller, Subject: x.mention(t)}))
			}
		}
	case ability.Exchange:
		did = x.exchangeControl(do, what)
	case ability.SetLife: // 119.5
		if a.verb, a.n = ability.GainLife, a.n-x.seats[a.player].life; a.n < 0 {
			a.verb, a.n = ability.LoseLife, -a.n
		}
		if a.n > 0 {
			return []action{a}
		}
	case ability.Win:
		if !x.forbids(ability.CantWin, a.player) {
			x.defeat(x.opponents(a.player), "104.2b")
		}
	case ability.Lose:
		if !x.forbids(ability.CantLose, a.player) {
			x.defeat([]ID{a.player.ID()}, "104.3e")
		}
	default:
		panic(fmt.Sprintf("unchecked verb %d", do.Verb))
	}
	deed := x.deedOf(do.ID)
	deed.done, deed.amount = with(deed.done, idsOf(what)...), deed.amount+len(what)
	if did && (do.What == nil || len(what) > 0) {
		deed.did, deed.by[a.player] = true, max(len(what), 1)
	}
	return nil
}

// tellDid quotes an instruction, unless it has found nothing to act on.
func (x *resolution) tellDid(do *ability.Do, rule Rule, p Player, things []thing) {
	if len(things) > 0 || do.What == nil {
		x.log(Event{Kind: Did, Rule: rule, Player: p, Source: x.source, Objects: x.mentions(things), Clause: showClause(do)})
	}
}

func (s *state) lookAt(p Player, cards []thing) {
	ids := idsOf(cards)
	for owner := range s.apnap() {
		for _, zone := range [...]Zone{Hand, Library} {
			s.showEach(owner, zone, p.Viewer(), func(_ int, e entry) bool { return slices.Contains(ids, e.id) })
		}
	}
}

// fight is 701.14. Where two are named together, each is the actor in turn.
func (x *resolution) fight(do *ability.Do, actor thing) []action {
	pair := x.current(idsOf(slices.Concat(x.members(do.Who, &x.scope), x.members(do.To, &x.scope))))
	if len(pair) != 2 || actor.id != pair[0].id ||
		slices.ContainsFunc(pair, func(t thing) bool { return t.zone != Battlefield || !t.isCreature() }) { // 701.14b
		return nil
	}
	x.tellDid(do, "701.14a", actor.controller, pair)
	if pair[0].id == pair[1].id { // 701.14c
		return slices.DeleteFunc(hits(pair[0], pair[:1], 2*pair[0].Power), func(a action) bool { return a.n <= 0 })
	}
	return slices.DeleteFunc(slices.Concat(hits(pair[0], pair[1:], pair[0].Power), hits(pair[1], pair[:1], pair[1].Power)), func(a action) bool { return a.n <= 0 })
}

// chooseFor has a player pick some objects for a process.
func (x *resolution) chooseFor(do *ability.Do, rule Rule, p Player, least, most int, things []thing) []thing {
	return x.choose(Decision{Kind: Asked, Shape: PickObjects, Player: p, Rule: rule, Source: x.source, Clause: showClause(do), Min: least, Max: most}, things)
}

// surveil is 701.25a.
func (x *resolution) surveil(do *ability.Do, p Player, n int) {
	x.show(p, Library, n, p.Viewer())
	cards := x.top(p, n)
	buried := x.chooseFor(do, "701.25a", p, 0, n, cards)
	kept := x.arrange(Decision{Player: p, Rule: "401.4", Source: x.source, Clause: showClause(do)},
		x.mentions(slices.DeleteFunc(slices.Clone(cards), among(buried))))
	x.putOnTop(p, mentionedIDs(kept))
	x.tellDid(do, "701.25a", p, nil)
	x.performAny(byOwner(ability.Move, Graveyard, buried), Event{Source: x.source, Rule: "701.25a"})
	x.noticeFeat(ability.Surveils, p, thing{})
}

// putOnTop moves cards within a library, where they stay the same objects.
func (s *state) putOnTop(p Player, ids []ID) {
	library := slices.Clone(s.seats[p].zones[Library])
	place := func(e entry) int {
		if i := slices.Index(ids, e.id); i >= 0 {
			return i
		}
		return len(ids)
	}
	slices.SortStableFunc(library, func(a, b entry) int { return place(a) - place(b) })
	s.seats[p].zones[Library] = library
}

// grow puts +1/+1 counters on a permanent, if it is still there.
func (x *resolution) grow(t thing, n int, rule Rule) {
	if n > 0 {
		counters := action{verb: ability.AddCounters, player: t.controller, counter: ability.PlusOne, n: n}
		x.performAny(counters.each(existing(x.permanent(t.id))), Event{Source: x.source, Also: []Rule{rule}})
	}
}

// explore is 701.44.
func (x *resolution) explore(do *ability.Do, t thing) {
	p := t.controller
	x.tellDid(do, "701.44a", p, existing(t))
	x.reveal(do, p, x.top(p, 1))
	top := x.top(p, 1)
	if len(top) > 0 && top[0].Types.Has(card.Land) {
		x.performAny(byOwner(ability.Move, Hand, top), Event{Source: x.source, Rule: "701.44a"})
	} else {
		x.grow(t, 1, "701.44a")
		x.performAny(byOwner(ability.Move, Graveyard, x.chooseFor(do, "701.44a", p, 0, 1, top)), Event{Source: x.source, Rule: "701.44a"})
	}
	x.noticeFeat(ability.Explores, p, x.lastKnown(t.id))
}

// connive is 701.50.
func (x *resolution) connive(do *ability.Do, t thing, n int) {
	p := t.controller
	x.tellDid(do, "701.50a", p, existing(t))
	x.draw([]action{{verb: ability.Draw, player: p, n: n}}, Event{Source: x.source})
	cards := x.choose(Decision{Kind: DiscardChoice, Player: p, Rule: "701.9b", Source: x.source, Min: n, Max: n}, x.cardsIn(p, Hand))
	x.performAny(byOwner(ability.Discard, Graveyard, cards), Event{Source: x.source})
	x.grow(t, len(slices.DeleteFunc(slices.Clone(cards), func(c thing) bool { return c.Types.Has(card.Land) })), "701.50a")
	x.noticeFeat(ability.Connives, p, x.lastKnown(t.id))
}

var enduringSpirit = &card.Card{Name: "Spirit", German: "Geist", French: "Esprit", Token: true, Color: card.White, Types: card.Creature, Subtypes: []card.Subtype{"Spirit"}}

// endure is 701.63a. Choosing the permanent stands for the counters.
func (x *resolution) endure(do *ability.Do, t thing, n int) {
	if len(x.chooseFor(do, "701.63a", t.controller, 0, 1, existing(x.permanent(t.id)))) > 0 {
		x.grow(t, n, "701.63a")
		return
	}
	x.createOne(t.controller, tokenDefinition(enduringSpirit).ofSize(n, n), "701.63a")
}

func (x *resolution) createOne(p Player, def *definition, rule Rule) {
	x.performAny([]action{{verb: ability.Create, player: p, n: 1, entry: &arrival{object: object{def: def}, by: x.source}}}, Event{Source: x.source, Also: []Rule{rule}})
}

// ofSize returns a token whose size was worked out as it was created.
func (d *definition) ofSize(power, toughness int) *definition {
	c := *d.Card
	c.Power, c.Toughness = power, toughness
	return newDefinition(&c, d.base.text)
}

// populate is 701.36.
func (x *resolution) populate(do *ability.Do, p Player) {
	tokens := x.all(&ability.Filter{Noun: ability.Permanent, Types: card.Creature, Is: ability.Token, Whose: ability.Actor{}}, &x.scope)
	for _, t := range x.chooseFor(do, "701.36a", p, 1, 1, tokens) {
		x.createOne(p, t.def, "701.36a")
	}
}

// learn is 701.48a. No player has cards outside the game.
func (x *resolution) learn(do *ability.Do, p Player) {
	x.tellDid(do, "701.48a", p, nil)
	if cards := x.choose(Decision{Kind: DiscardChoice, Player: p, Rule: "701.48a", Source: x.source, Max: 1}, x.cardsIn(p, Hand)); len(cards) > 0 {
		x.performAny(byOwner(ability.Discard, Graveyard, cards), Event{Source: x.source})
		x.draw([]action{{verb: ability.Draw, player: p, n: 1}}, Event{Source: x.source})
	}
}

// clash is 701.30. It reports whether the player has won.
func (x *resolution) clash(do *ability.Do, p Player) bool {
	rivals := append(x.chooseFor(do, "701.30b", p, 1, 1, x.current(x.opponents(p))), p.thing())
	players := x.playersOf(rivals, func(t thing) Player { return t.controller })
	own, best := -1, -1
	for _, t := range players {
		x.reveal(do, t.controller, x.top(t.controller, 1))
		for _, top := range x.top(t.controller, 1) {
			if t.controller == p {
				own = top.ManaValue
			} else {
				best = top.ManaValue
			}
		}
	}
	for _, t := range players {
		for _, top := range x.top(t.controller, 1) {
			e := Event{Kind: ScriedTop, Rule: "701.30a", Player: t.controller, Source: x.source, Subject: x.mention(top)}
			put, assumed := askFor[Put](x.run, Decision{
				Kind: ScryChoice, Player: t.controller, Rule: e.Rule, Source: x.source, Shown: []Mention{e.Subject}, Default: Put{}, Assumable: true,
			})
			if library := &x.seats[t.controller].zones[Library]; put.Bottom {
				*library, e.Kind = slices.Concat((*library)[1:], (*library)[:1]), ScriedBottom
			}
			e.Assumed = assumed
			x.log(e)
		}
	}
	return own > best
}

// flip is 705.2. Which side is called makes no difference, so it is not asked.
func (x *resolution) flip(p Player) bool {
	e := Event{Kind: LostFlip, Rule: "705.2", Player: p, Source: x.source}
	if x.random.next()&1 == 0 {
		e.Kind = WonFlip
	}
	x.log(e)
	return e.Kind == WonFlip
}

var gainControl = []ability.Change{ability.Control{}}

// exchangeControl is 701.12a-b.
func (x *resolution) exchangeControl(do *ability.Do, pair []thing) bool {
	if len(pair) != 2 || pair[0].zone != Battlefield || pair[1].zone != Battlefield || pair[0].controller == pair[1].controller {
		return false
	}
	for i, t := range pair {
		e := x.lasting(do, ability.Duration{})
		e.you, e.objects, e.changes = pair[1-i].controller, []ID{t.id}, compile(gainControl)
		x.begin(e)
	}
	x.tellDid(do, "701.12b", x.you, pair)
	x.settle(x.stepCount)
	return true
}

// defeat has players lose at once, because an effect says so or says that their opponent wins.
func (x *resolution) defeat(players []ID, rule Rule) {
	var actions []action
	var events []Event
	for _, t := range x.current(players) {
		actions = append(actions, action{verb: loseTheGame, player: t.controller})
		events = append(events, Event{Kind: LostByEffect, Rule: rule, Player: t.controller, Source: x.source})
	}
	x.perform(actions, always(events...))
	if x.endGame(x.stepCount); x.over {
		panic(stop{})
	}
}

// The events of these processes.
const (
	WonFlip      EventKind = "won-flip"       // Player
	LostFlip     EventKind = "lost-flip"      // Player
	LostByEffect EventKind = "lost-by-effect" // Player, because of Source
)
