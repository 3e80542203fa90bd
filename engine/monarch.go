package engine

import (
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/marker"
)

// crown is the designation of 725. Its zero value is a game that has had no monarch.
type crown struct {
	// wearer is the monarch.
	wearer ID
	// marker stands for the source that the monarch's abilities lack (725.2).
	marker thing
}

// enthrone makes a player the monarch, and so nobody else (725.3).
func (s *state) enthrone(p Player) {
	c := &s.editLedger().crown
	if !c.marker.exists() {
		def := tokenDefinition(marker.Monarch)
		s.pieces = with(s.pieces, piece{printed: def, number: 1, owner: p, kind: emblem})
		c.marker.object = &object{id: s.newID(), card: CardID(len(s.pieces)), def: def, owner: p}
	}
	c.wearer, c.marker.traits = p.ID(), &c.marker.def.resting[p]
	s.stale()
}

// monarch returns the monarch, unless there is none.
func (s *state) monarch() []thing {
	if p, ok := s.player(s.crown.wearer); ok && !s.seats[p].lost {
		return p.alone()
	}
	return nil
}

// coronate does nothing to the player who is the monarch already.
func (r *run) coronate(p Player, source Mention, rule Rule) {
	if r.crown.wearer != p.ID() {
		r.enthrone(p)
		r.settle(r.log(Event{Kind: BecameMonarch, Rule: rule, Player: p, Source: source}))
		r.noticeFeat(ability.BecomesMonarch, p, thing{})
	}
}

// succession is 725.4.
func (r *run) succession() {
	if p, ok := r.player(r.crown.wearer); !ok || !r.seats[p].lost {
		return
	}
	heir := r.active
	if r.seats[heir].lost {
		heir = r.after(heir)
	}
	r.coronate(heir, Mention{}, "725.4")
}

// crownText holds the triggered abilities of being the monarch, if anybody is (725.2).
func (s *state) crownText() *text {
	if s.crown.wearer == 0 {
		return noText
	}
	return s.crown.marker.text
}
