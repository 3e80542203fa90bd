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
	if t.zone != Hand || t.owner != r.priority {
		r.use(r.landLeave(r.priority, t))
	}
	r.putLand(r.priority, t)
}

// landLeave returns what lets a player play a land from where it lies, or nil.
func (s *state) landLeave(p Player, t thing) (best *decree) {
	for _, d := range s.permissions(t, p) {
		if d.terms().Lands && (best == nil || best.terms().Once) {
			best = d
		}
	}
	return best
}

func (r *run) putLand(p Player, t thing) {
	r.seats[p].landsPlayed++
	enter := r.entering(t, p)
	r.perform([]action{enter}, r.plainly(Event{Kind: LandPlayed, Rule: "305.1"}))
	r.noticeFeat(ability.PlaysLand, p, r.permanent(enter.entry.id))
}

func (s *state) cantPlay(p Player, t thing) *Refusal {
	allowed := t.zone == Hand && t.owner == p || s.landLeave(p, t) != nil
	switch timing := s.notSorceryTime(p); {
	case !t.Types.Has(card.Land):
		return s.refusalOf(t, p, NotALand, "305.1")
	case t.owner != p && !allowed:
		return s.refusalOf(t, p, OthersCard, "305.1")
	case !allowed:
		return s.refusalOf(t, p, NoPermission, "305.1")
	case s.isUnder(ability.PlaysNoLands, p):
		by, _ := s.lawgiver(ability.PlaysNoLands, p)
		return &Refusal{Reason: NoLandsAllowed, Rule: "101.2", Player: p, Subject: s.mention(t), Source: by}
	case timing != "":
		return s.refusalOf(t, p, timing, "305.1")
	}
	return s.hasLandPlay(p, t)
}
