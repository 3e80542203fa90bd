package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// scope gives the words of an ability their meaning.
type scope struct {
	// this is the spell, or the ability's source as it is or last was. subject is being tested or changed.
	this, subject thing
	// actor is carrying out the action in hand.
	you, actor Player
	x          int
	// names is nil for a static ability.
	*names
}

func scopeOf(t thing) scope { return scope{this: t, you: t.controller, actor: t.controller} }

// names is what the words that point back mean.
type names struct {
	// targets go by the index of the word "target", and deeds by the ID of the action, with the event at 0.
	targets [][]ID
	deeds   []deed
	// self is the card that the source has become, if the ability can find it there (400.7e-f).
	self ID
	// votes are those that have been cast (701.38a).
	votes []ability.Ballot
	// resolves is set for those of a resolution, which alone may be written to. xWas is then what xIs came to.
	resolves bool
	// used is how often the ability has been activated, and has resolved, this turn.
	used [2]int
	xIs  ability.Amount
	xWas int
	// made is the step in which a delayed ability was created.
	made int
}

// deed is what an action named, and what came of it.
type deed struct {
	named [ability.To + 1][]ID
	// done are the objects that it acted on, as they are in their new zone (400.7j).
	done []ID
	// former are the same before they moved, and by is how much each player did.
	former []ID
	by     [maxPlayers]int
	// picked says that its objects were chosen as it was carried out.
	did, picked            bool
	amount, excess, wanted int
}

func (n *names) deed(id int) *deed {
	if n == nil || id >= len(n.deeds) {
		return &deed{}
	}
	return &n.deeds[id]
}

func (n *names) target(index int) []ID {
	if n == nil || index >= len(n.targets) {
		return nil
	}
	return n.targets[index]
}

func (n *names) clone() *names {
	if n == nil {
		return &names{}
	}
	return &names{targets: n.targets, deeds: slices.Clone(n.deeds), self: n.self, votes: n.votes, made: n.made, xIs: n.xIs, xWas: n.xWas}
}

// withEvent returns the names of an ability that an event triggers, or of an effect that replaces it.
func (n *names) withEvent(event deed) *names {
	made := n.clone()
	made.deeds = append([]deed{event}, made.deeds[min(1, len(made.deeds)):]...)
	return made
}

// members returns what a set holds, as it is or last was (608.2h).
func (s *state) members(set ability.Set, sc *scope) []thing {
	switch set := set.(type) {
	case nil:
		return nil
	case ability.This:
		return existing(sc.this)
	case ability.Subject:
		return existing(sc.subject)
	case ability.Host:
		return existing(s.lastKnown(sc.this.host))
	case ability.You:
		return sc.you.alone()
	case ability.ChosenPlayer: // nobody was chosen (607.5a)
		return nil
	case ability.Seat:
		return s.current([]ID{Player(set).ID()})
	case ability.Actor:
		return sc.actor.alone()
	case ability.Monarch:
		return s.monarch()
	case ability.Commanders:
		return s.commanderObjects(sc)
	case ability.Identity:
		return s.identity(sc.you)
	case ability.Defender:
		return s.defendingPlayer(sc).alone()
	case ability.Opponents, ability.Players:
		var players []thing
		for p := range s.apnap() {
			if s.includes(set, p.thing(), sc) {
				players = append(players, p.thing())
			}
		}
		return players
	case ability.ControllerOf:
		return s.playersOf(s.members(set.What, sc), func(t thing) Player { return t.controller })
	case ability.OwnerOf:
		return s.playersOf(s.members(set.What, sc), func(t thing) Player { return t.owner })
	case ability.All:
		return s.all(set.Of, sc)
	case ability.Union:
		var things []thing
		for _, part := range set {
			things = append(things, slices.DeleteFunc(slices.Clone(s.members(part, sc)), among(things))...)
		}
		return things
	case ability.Top:
		if set.Of == nil {
			return s.top(sc.actor, s.amount(set.N, sc))
		}
		var cards []thing
		for _, p := range s.members(set.Of, sc) {
			cards = append(cards, s.top(p.controller, s.amount(set.N, sc))...)
		}
		return cards
	case ability.Promised:
		return s.promised(sc.this)
	case ability.Linked:
		return s.linkedTo(sc.this)
	case *ability.Pronoun:
		return s.members(set.Means, sc)
	case *ability.Target:
		return s.lastKnownAll(sc.target(set.Index))
	case ability.Targeted:
		return s.lastKnownAll(sc.target(int(set)))
	case ability.Named:
		return s.lastKnownAll(sc.deed(set.ID).named[set.Role])
	case ability.Done:
		return s.lastKnownAll(sc.deed(int(set)).done)
	}
	return s.namedMembers(set, sc)
}

// includes reports whether a set holds an object or player. The object need not be in the game, or be there yet.
func (s *state) includes(set ability.Set, t thing, sc *scope) bool {
	switch set := set.(type) {
	case ability.This:
		return t.id == sc.this.id
	case ability.Host:
		return t.id == sc.this.host
	case ability.You:
		return t.id == sc.you.ID()
	case ability.Opponents:
		return t.isPlayer() && t.controller != sc.you
	case ability.Players:
		return t.isPlayer()
	case ability.All:
		return s.fits(t, set.Of, sc)
	case *ability.Pick: // a source of your choice has to fit still (609.7b)
		return s.fits(t, set.Of, sc)
	case ability.Next:
		return s.fits(t, set.Of, sc)
	case ability.Union:
		return slices.ContainsFunc(set, func(part ability.Set) bool { return s.includes(part, t, sc) })
	}
	return among(s.members(set, sc))(t)
}

// meaning returns the set that a word stands for.
func meaning(set ability.Set) ability.Set {
	if p, ok := set.(*ability.Pronoun); ok {
		return meaning(p.Means)
	}
	return set
}

func isThis(set ability.Set) bool {
	_, ok := meaning(set).(ability.This)
	return ok
}

func existing(t thing) []thing {
	if !t.exists() {
		return nil
	}
	return []thing{t}
}

func among(things []thing) func(thing) bool {
	return func(t thing) bool {
		return slices.ContainsFunc(things, func(other thing) bool { return other.id == t.id })
	}
}

// playersOf returns each player that goes with one of some objects, the active one first.
func (s *state) playersOf(things []thing, whose func(thing) Player) (players []thing) {
	for p := range s.apnap() {
		if slices.ContainsFunc(things, func(t thing) bool { return whose(t) == p }) {
			players = append(players, p.thing())
		}
	}
	return players
}

// defendingPlayer is 508.5: whom the creature in question attacks.
func (s *state) defendingPlayer(sc *scope) Player {
	if to := sc.deed(0).named[ability.To]; len(to) > 0 {
		if p, ok := s.player(to[0]); ok {
			return p
		}
		if t := s.lastKnown(to[0]); t.exists() && t.isPlaneswalker() && !t.attacking {
			return t.controller
		}
	}
	if sc.this.attacking {
		return sc.this.defender
	}
	return s.after(s.active)
}

// all returns every object and player that a filter describes.
func (s *state) all(f *ability.Filter, sc *scope) (found []thing) {
	s.visit(f, sc, func(t thing) {
		if t.zone.holdsCards() {
			t.object = new(*t.object)
		}
		found = append(found, t)
	})
	return found
}

// size counts the members of a set.
func (s *state) size(set ability.Set, sc *scope) (n int) {
	all, ok := set.(ability.All)
	if !ok {
		return len(s.members(set, sc))
	}
	s.visit(all.Of, sc, func(thing) { n++ })
	return n + s.departed(all.Of, sc)
}

// visit is all for a caller who keeps no card: one object stands in for each in turn.
func (s *state) visit(f *ability.Filter, sc *scope, found func(thing)) {
	consider := func(t thing) {
		if t.id != s.arriving && s.fits(t, f, sc) {
			found(t)
		}
	}
	if f.Noun&ability.Permanent != 0 {
		for t := range s.permanents() {
			consider(t)
		}
	}
	if f.Noun&(ability.OnStack|ability.StackAbility) != 0 {
		for i := range s.stack {
			consider(s.onStack(&s.stack[i]))
		}
	}
	if f.Noun&(ability.Card|ability.Player) == 0 {
		return
	}
	for p := range s.playersFrom(A) {
		if cards := s.seats[p].zones[f.Zone]; f.Noun&ability.Card != 0 && s.isWhose(p, f.Whose, sc) && len(cards) > 0 {
			o := &object{}
			for _, e := range cards {
				consider(s.standIn(o, e, Zone(f.Zone)))
			}
		}
		consider(p.thing())
	}
}

// link says that one of an object's abilities exiled a card (607.2a).
type link struct {
	source, card ID
	// copied is set if it had the ability from a copy effect.
	copied *definition
}

func (x *resolution) link(card ID) {
	l := link{x.this.id, card, x.this.copied}
	if x.resolving.exists() {
		l.copied = x.resolving.copied
	}
	x.editLedger().links = with(x.links, l)
}

// linkedTo leaves out what an object exiled with the abilities that it had before or as another copy (607.5), unless
// one of those is still on the stack.
func (s *state) linkedTo(source thing) (cards []thing) {
	for _, l := range s.links {
		if l.source == source.id && (l.copied == source.copied ||
			slices.ContainsFunc(s.stack, func(o object) bool { return o.choices.source == l.source && o.copied == l.copied })) {
			cards = append(cards, existing(s.find(l.card))...)
		}
	}
	return cards
}
