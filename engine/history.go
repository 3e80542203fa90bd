package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// memory is an object that has left its zone or phased out, as it last was (608.2h).
type memory struct {
	thing
	// became is the object that it is in its new zone, if that holds cards.
	became ID
	// attached are the permanents that were attached to it.
	attached []thing
}

// lastKnown returns an object as it is or last was (113.7a), or a player, or nothing.
func (s *state) lastKnown(id ID) thing {
	if p, ok := s.player(id); ok {
		return p.thing()
	}
	if t := s.permanent(id); t.exists() || id == 0 {
		return t
	}
	if m, ok := s.memoryOf(id); ok {
		return m.thing
	}
	if m := s.crown.marker; m.exists() && m.id == id {
		return m
	}
	return s.find(id)
}

func (s *state) memoryOf(id ID) (memory, bool) {
	for _, m := range slices.Backward(s.past) {
		if m.id == id {
			return m, true
		}
	}
	return memory{}, false
}

func (s *state) lastKnownAll(ids []ID) (things []thing) {
	for _, id := range ids {
		if t := s.lastKnown(id); t.exists() {
			things = append(things, t)
		}
	}
	return things
}

// current returns those of the objects and players that still exist, as they are now.
func (s *state) current(ids []ID) (things []thing) {
	for _, id := range ids {
		if p, ok := s.player(id); ok {
			if !s.seats[p].lost || s.playersLeft() < 2 {
				things = append(things, p.thing())
			}
		} else if t := s.find(id); t.exists() && t.phased == phasedIn {
			things = append(things, t)
		}
	}
	return things
}

// keepTrackOf lets the abilities on the stack find the card of their event in the zone that it has gone on to (400.7k).
func (s *state) keepTrackOf(id ID) {
	m, _ := s.memoryOf(id)
	if now := s.find(m.became); !now.exists() || now.zone.isHidden() {
		return
	}
	for i := range s.stack {
		event := *s.stack[i].choices.names.deed(0)
		if at := slices.Index(event.done, id); at >= 0 {
			event.done = with(without(event.done, at), m.became)
			made := s.editChoices(i)
			made.names = made.names.withEvent(event)
		}
	}
}

// departed counts the players who have left the game, and whom a filter describes by what they did this turn (800.4i).
func (s *state) departed(f *ability.Filter, sc *scope) (n int) {
	if f.Noun != ability.Player || len(f.More) == 0 || slices.ContainsFunc(f.More, func(t ability.Test) bool { return !isOnRecord(t) }) {
		return 0
	}
	for i := range s.seats {
		if s.seats[i].lost && s.isSuchPlayer(Player(i).thing(), f, sc, true) {
			n++
		}
	}
	return n
}

// pastAttacks turns "each creature that attacked this turn" into the attacks, since those that have left count too (608.2i).
func pastAttacks(set ability.Set) *ability.Do {
	all, _ := set.(ability.All)
	if all.Of == nil || len(all.Of.More) != 1 || all.Of.Whose != nil || !isOnRecord(all.Of.More[0]) {
		return nil
	}
	compared, _ := all.Of.More[0].(ability.Compare)
	if happened, _ := compared.A.(ability.Happened); happened.Event == nil || happened.Event.Verb != ability.Attack || happened.Event.What == nil {
		return nil
	}
	attackers := *all.Of
	attackers.More = nil
	return &ability.Do{Verb: ability.Attack, What: ability.All{Of: &attackers}}
}

func isOnRecord(test ability.Test) bool {
	if either, ok := test.(ability.AnyOf); ok {
		return isOnRecord(either[0])
	}
	if _, attacked := test.(ability.WasAttacked); attacked {
		return true
	}
	compared, _ := test.(ability.Compare)
	_, happened := compared.A.(ability.Happened)
	return happened && compared.Op == ability.AtLeast
}

// forget drops the last known information that no effect can ask for, once nothing on the stack can.
func (s *state) forget() {
	var kept []memory
	for _, m := range s.past {
		if slices.ContainsFunc(s.effects, func(e *lasting) bool { return e.speaksOf(m.id) }) {
			kept = append(kept, m)
		}
	}
	s.past = kept
}

// happening is an action of this turn, and leads to the one before.
type happening struct {
	action
	before *happening
}

// remember adds to the turn's history those actions that any card of this game could ask about.
func (s *state) remember(done []action) {
	for _, a := range done {
		if a.verbs()&s.recalled != 0 {
			s.meter.spend(workToKeep)
			a.source, a.what, a.to, a.after = a.source.frozen(), a.what.frozen(), a.to.frozen(), a.after.frozen()
			s.history = &happening{a, s.history}
			s.touch(readsElsewhere)
		}
	}
}

// frozen returns a copy that no later change reaches.
func (t thing) frozen() thing {
	if !t.exists() {
		return t
	}
	return thing{new(*t.object), new(*t.traits)}
}

func (s *state) timesThisTurn(pattern *ability.Do, sc *scope) int {
	return s.thisTurn(ability.Happened{Event: pattern}, sc)
}

func (s *state) thisTurn(asked ability.Happened, sc *scope) (n int) {
	h := s.history
	if asked.LastTurn {
		h = s.lastHistory
	}
	// "Attacked with two creatures" counts each of them once, however many combats there were.
	_, creatures := asked.Event.What.(ability.All)
	var attackers []ID
	for ; h != nil; h = h.before {
		switch s.meter.spend(workToDerive); {
		case h.verb == ability.Draw && !h.what.exists(), !s.meets(&h.action, h.subject(asked.Event), asked.Event, sc):
		case asked.Much:
			n += h.n
		case h.verb == ability.Attack && creatures:
			if !slices.Contains(attackers, h.what.id) {
				attackers, n = append(attackers, h.what.id), n+1
			}
		default:
			n++
		}
	}
	return n
}

// isFirst reports whether its controller cast no spell of this kind earlier in the turn.
func (s *state) isFirst(spell thing, f *ability.Filter, sc *scope) bool {
	first := spell.id
	for h := s.history; h != nil; h = h.before {
		if h.verb == ability.Cast && h.player == spell.controller && s.fitsWith(h.what, f, sc, false) {
			first = h.what.id
		}
	}
	return first == spell.id
}
