package engine

import (
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// playLand is 305.1.
func (r *run) playLand(a PlayLand) {
	t := r.find(a.Card)
	if !t.exists() {
		r.refuse(&Refusal{Reason: NoSuchObject, Rule: "400.7", Player: r.priority})
	}
	if a.Back {
		if t.def.Layout != card.Modal {
			r.refuse(r.refusalOf(t, r.priority, NoSuchFace, "712.12"))
		}
		t = t.face(RightHalf)
	}
	r.refuse(r.cantPlay(r.priority, t))
	r.seats[r.priority].landsPlayed++
	enter := r.entering(t, r.priority)
	r.perform([]action{enter}, r.plainly(Event{Kind: LandPlayed, Rule: "305.1"}))
	r.noticeFeat(ability.PlaysLand, r.priority, r.permanent(enter.entry.id))
}

func (s *state) cantPlay(p Player, t thing) *Refusal {
	allowed := t.zone == Hand && t.owner == p
	for _, d := range s.permissions(t, p) {
		allowed = allowed || d.Change.(ability.MayCast).Lands
	}
	switch timing := s.notSorceryTime(p); {
	case !t.Types.Has(card.Land):
		return s.refusalOf(t, p, NotALand, "305.1")
	case t.owner != p && !allowed:
		return s.refusalOf(t, p, OthersCard, "305.1")
	case !allowed:
		return s.refusalOf(t, p, NoPermission, "305.1")
	case timing != "":
		return s.refusalOf(t, p, timing, "305.1")
	case s.seats[p].landsPlayed > len(s.laws(ability.ExtraLand, p.thing())):
		return s.refusalOf(t, p, LandAlreadyPlayed, "305.2")
	}
	return nil
}
