package engine

import "example.com/inresponse/engine/card"

// cantAttach returns the rule that keeps a permanent off a host, or "" if it may be attached to it (701.3a).
func (s *state) cantAttach(t, host thing) Rule {
	isAura := t.HasSubtype(card.Aura)
	switch {
	case t.isCreature() || !isAura && !t.HasSubtype(card.Equipment):
		return "701.3b"
	case host.id == t.id:
		return "303.4d"
	case isAura && !s.enchants(t, host):
		return "702.5a"
	case !isAura && !host.isCreature():
		return "301.5"
	case host.Protection&t.Colors == 0:
		return ""
	case isAura:
		return "702.16c"
	}
	return "702.16d"
}

// enchants reports whether a host fits every enchant ability of an Aura (702.5c).
func (s *state) enchants(aura, host thing) bool {
	sc, found := scopeOf(aura), false
	for _, a := range aura.Abilities {
		if enchant, ok := a.(card.Enchant); ok {
			if found = true; !s.fits(host, &enchant.What, &sc) {
				return false
			}
		}
	}
	return found
}

func (r *run) attach(t, host thing) {
	e := Event{Kind: Attached, Rule: "701.3a", Player: t.controller, Subject: r.mention(t), Source: r.mention(host)}
	if why := r.cantAttach(t, host); why != "" || t.host == host.id {
		e.Kind, e.Rule = NotAttached, "701.3b"
		if why == "" {
			e.Kind = AlreadyAttached
		} else if why != e.Rule {
			e.Also = []Rule{why}
		}
		r.log(e)
		return
	}
	events := []Event{e}
	if t.bestowed != 0 {
		events = append(events, r.staysBestowed(t))
	}
	o := r.edit(t.id)
	o.host, o.since = host.id, r.tick() // 701.3c
	r.settle(r.log(events...))
}
