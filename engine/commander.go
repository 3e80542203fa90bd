package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/internal/ability"
)

const (
	taxPerCast            = 2  // 903.8
	deadlyCommanderDamage = 21 // 903.10a
	mostCommanders        = 2  // 702.124g
)

// Commander is what the game remembers of one commander, wherever that card is (903.3).
type Commander struct {
	// Card names the card, and does not say where it is.
	Card Mention
	// Casts counts how often it was cast from the command zone, and Damage its combat damage to each player.
	Casts  int
	Damage [maxPlayers]int
}

// Tax returns the generic mana that casting it from the command zone costs more (903.8).
func (c Commander) Tax() int { return taxPerCast * c.Casts }

type commander struct {
	Commander
	// asked is the object that it was when its owner last left it in a graveyard or in exile (903.9a).
	asked ID
}

// designate makes the card that has just been placed a commander.
func (s *state) designate(c Placed, id ID) {
	p := &s.pieces[len(s.pieces)-1]
	name := Mention{Printed: c.Card, Def: c.Card, Number: int(p.number), Owner: c.Owner, Controller: c.Owner, Zone: Command}
	s.editLedger().commanders = with(s.commanders, commander{Commander{name, c.Casts, c.DamageTo}, id})
	p.commander = uint8(len(s.commanders))
}

// checkCommanders refuses commanders that no game could have.
func (p *Position) checkCommanders() *Refusal {
	var count [maxPlayers]int
	for i, c := range p.Cards {
		if !c.Commander && c.Zone != Command && c.Casts == 0 && c.DamageTo == [maxPlayers]int{} {
			continue
		}
		refusal := &Refusal{Reason: NotACommander, Rule: "903.3", Player: c.Owner, Subject: c.mention(CardID(i + 1))}
		switch count[c.Owner]++; {
		case !p.Commander:
			refusal.Reason = NoCommanders
		case !c.Commander || c.Token || c.Card.Token || c.Filler || c.Casts < 0 || slices.Min(c.DamageTo[:]) < 0:
		case count[c.Owner] > mostCommanders:
			refusal.Reason, refusal.Rule = ThirdCommander, "702.124g"
		default:
			continue
		}
		return refusal
	}
	return nil
}

// commandersIn returns the indices of the commanders among the cards of an object (903.3c).
func (s *state) commandersIn(t thing) (found []int) {
	if len(s.commanders) == 0 || t.isPlayer() || t.isAbility() {
		return nil
	}
	for _, c := range t.components() {
		if n := s.piece(c).commander; n != 0 {
			found = append(found, int(n)-1)
		}
	}
	return found
}

func (s *state) isCommander(t thing) bool { return s.commandersIn(t) != nil }

func (s *state) editCommander(i int) *commander {
	s.editLedger().commanders = slices.Clone(s.commanders)
	return &s.commanders[i]
}

func (s *state) commandersOf(p Player) (own []Commander) {
	for _, c := range s.commanders {
		if c.Card.Owner == p {
			own = append(own, c.Commander)
		}
	}
	return own
}

func (s *state) commanderCasts(p Player) (n int) {
	for _, c := range s.commandersOf(p) {
		n += c.Casts
	}
	return n
}

// commanderObjects finds your commanders in any zone (903.3e).
func (s *state) commanderObjects(sc *scope) []thing {
	things := s.all(&ability.Filter{Noun: ability.Permanent | ability.OnStack}, sc)
	for zone := range s.seats[sc.you].zones {
		things = append(things, s.cardsIn(sc.you, Zone(zone))...)
	}
	return slices.DeleteFunc(things, func(t thing) bool { return t.owner != sc.you || !s.isCommander(t) })
}

var identities memo[*card.Card, card.Color]

// identity returns a stand-in that has the colour identity of a player's commanders as its colours (903.4, 702.124c).
func (s *state) identity(p Player) []thing {
	standIn := p.thing().frozen()
	for _, c := range s.commandersOf(p) {
		standIn.Colors |= identities.of(c.Card.Printed, func(c *card.Card) card.Color { return cardtext.SourceOf(c).Identity() })
	}
	return []thing{standIn}
}

// fromCommandZone yields the triggered abilities that work there (113.6b), to a function that tries them.
func (s *state) fromCommandZone(try func(*line, scope)) {
	for p := range s.apnap() {
		for _, t := range s.cardsIn(p, Command) {
			for l, a := range linesOf[*ability.Triggered](t.text) {
				if a.WorksInCommandZone() {
					try(l, scopeOf(t))
				}
			}
		}
	}
}

// addTax is 903.8. It is an additional cost, so it goes on top of an alternative one too (118.9d).
func (c *charge) addTax() {
	for _, i := range c.commandersIn(c.from) {
		if taxed := c.commanders[i]; c.from.zone == Command && taxed.Casts > 0 {
			c.add(item{Kind: CommanderTax, Rule: "903.8", Source: c.purpose, cost: generic(taxed.Tax()), Amount: taxed.Casts})
		}
	}
}

// raiseTax counts a card that has been cast.
func (s *state) raiseTax(from thing) {
	for _, i := range s.commandersIn(from) {
		if from.zone == Command {
			s.editCommander(i).Casts++
			s.touch(readsElsewhere)
		}
	}
}

// tallyCommanderDamage counts damage that has been dealt, if 903.10a asks about it.
func (s *state) tallyCommanderDamage(b *batch, a *action) {
	if a.how&ability.InCombat == 0 || !a.to.isPlayer() {
		return
	}
	for _, i := range s.commandersIn(a.source) {
		c, p := s.editCommander(i), a.to.controller
		c.Damage[p] += a.n
		b.note(Event{Kind: CommanderDamage, Rule: "903.10a", Player: p, Source: c.Card, Amount: c.Damage[p]})
	}
}

// deadlyCommander returns the index of a commander that has dealt a player too much damage, or -1.
func (s *state) deadlyCommander(p Player) int {
	return slices.IndexFunc(s.commanders, func(c commander) bool { return c.Damage[p] >= deadlyCommanderDamage })
}

func (s *state) lostByCommander(p Player) Event {
	c := s.commanders[s.deadlyCommander(p)]
	return Event{Kind: LostByCommander, Rule: "704.6c", Also: []Rule{"903.10a"}, Player: p, Source: c.Card, Amount: c.Damage[p]}
}

// offerCommandZone adds 903.9a to a check of state-based actions. It reports false at a concession.
func (r *run) offerCommandZone(d *due) bool {
	if len(r.commanders) == 0 {
		return true
	}
	asked := map[int]ID{}
	for p := range r.apnap() {
		if slices.ContainsFunc(d.actions, func(a action) bool { return a.verb == loseTheGame && a.player == p }) {
			continue // wherever it went, it would leave the game
		}
		for _, zone := range [...]Zone{Graveyard, Exile} {
			for _, e := range r.seats[p].zones[zone] {
				i := int(r.piece(e.card).commander) - 1
				if i < 0 || r.commanders[i].asked == e.id {
					continue
				}
				t := r.inZone(e, zone)
				told := Event{Kind: CommanderStays, Rule: "903.9a", Also: []Rule{"704.6d"}, Player: p, Subject: r.mention(t), Zone: zone}
				if r.concededAt(r.commandZoneQuestion(t, told.Rule)) {
					return false
				}
				if r.wantsCommandZone(t, told.Rule) {
					told.Kind = CommanderReturned
					d.actions = append(d.actions, action{verb: ability.Move, player: p, what: t, n: 1, into: Command})
				}
				asked[i], d.events = e.id, append(d.events, told)
			}
		}
	}
	for i, id := range asked {
		r.editCommander(i).asked = id
	}
	return true
}

// divertCommander is 903.9b. It comes after the other replacement effects, since it can apply again after each.
func (r *run) divertCommander(b *batch, a *action) {
	if !a.moves() || !a.into.isHidden() || a.into == a.what.zone || !r.isCommander(a.what) || !r.wantsCommandZone(a.what, "903.9b") {
		return
	}
	told := Event{Kind: CommanderDiverted, Rule: "903.9b", Player: a.what.owner, Subject: r.mention(a.what), Zone: a.into}
	told.Subject.secret = 0
	b.note(told)
	if a.divertedFrom, a.into = a.into, Command; a.verb == ability.Draw {
		a.verb = ability.Move
	}
}

func (s *state) commandZoneQuestion(t thing, rule Rule) Decision {
	d := Decision{Kind: YesOrNo, Player: t.owner, Rule: rule, Source: s.mention(t), Default: No{}, Optional: true}
	if d.Source.secret != 0 {
		d.Source.secret |= t.owner.Viewer()
	}
	return d
}

func (r *run) wantsCommandZone(t thing, rule Rule) bool {
	d := r.commandZoneQuestion(t, rule)
	a, _ := r.ask(d)
	if _, no := a.(No); no {
		return false
	}
	answerAs[Yes](r, a, &d)
	return true
}

// zoneFor returns where one card of an object goes. Only a commander goes to the command zone (903.9c).
func (a *action) zoneFor(p piece) Zone {
	if a.divertedFrom != Gone && p.commander == 0 {
		return a.divertedFrom
	}
	return a.into
}
