package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// cantAttach returns the rule that keeps a permanent off a host, or "" if it may be attached to it (701.3a).
func (s *state) cantAttach(t, host thing) Rule {
	isAura := t.HasSubtype(card.Aura)
	switch {
	case t.isCreature() && t.text.keyword(keyword.Reconfigure) == nil, !isAura && !t.HasSubtype(card.Equipment):
		return "701.3b"
	case host.id == t.id:
		return "303.4d"
	case isAura && t.text.keyword(keyword.Enchant) == nil:
		return "303.4"
	case isAura && !s.enchants(t, host):
		return "702.5a"
	case !isAura && !host.isCreature():
		return "301.5"
	case !s.isProtected(host, t), s.spares(host, t):
		return ""
	case isAura:
		return "702.16c"
	}
	return "702.16d"
}

// enchants reports whether a host fits every enchant ability of an Aura (702.5c).
func (s *state) enchants(aura, host thing) bool {
	sc := scopeOf(aura)
	for _, k := range linesOf[*ability.Keyword](aura.text) {
		if k.Name == keyword.Enchant && !s.fits(host, k.Of, &sc) {
			return false
		}
	}
	return true
}

// attachedTo returns what is attached to a permanent, or was as that left the battlefield (608.2h).
func (s *state) attachedTo(host thing) (attached []thing) {
	if _, there := s.battlefieldIndex(host.id); !there && host.zone == Battlefield {
		if m, left := s.memoryOf(host.id); left {
			return m.attached
		}
	}
	for t := range s.permanents() {
		if t.host == host.id {
			attached = append(attached, t)
		}
	}
	return attached
}

// attachedToAny returns what is attached to each host, if any of some objects is a permanent.
func (s *state) attachedToAny(things []thing) (byHost map[ID][]thing) {
	if !slices.ContainsFunc(things, func(t thing) bool { return t.zone == Battlefield }) {
		return nil
	}
	for i := range s.battlefield {
		if o := s.battlefield[i]; o.host != 0 && o.phased == phasedIn {
			if byHost == nil {
				byHost = map[ID][]thing{}
			}
			byHost[o.host] = append(byHost[o.host], s.at(i))
		}
	}
	return byHost
}

// oneHost has the player choose, where "it" has become several tokens that differ (301.5c).
func (x *resolution) oneHost(do *ability.Do) []thing {
	hosts := x.objects(do.To)
	if _, picks := do.To.(*ability.Pick); !picks && slices.ContainsFunc(hosts, func(t thing) bool { return t.def != hosts[0].def }) {
		return x.chooseFor(do, "608.2d", x.you, 1, 1, hosts)
	}
	return hosts
}

// attachments attaches permanents to a host, and tells why it can't where it can't (701.3).
func (r *run) attachments(things, hosts []thing) (actions []action) {
	if len(hosts) == 0 || hosts[0].zone != Battlefield {
		return nil
	}
	for _, t := range things {
		e := Event{Kind: NotAttached, Rule: "701.3b", Player: t.controller, Subject: r.mention(t), Source: r.mention(hosts[0])}
		switch why := r.cantAttach(t, hosts[0]); {
		case why == "" && t.host != hosts[0].id:
			actions = append(actions, action{verb: ability.Attach, player: t.controller, what: t, to: hosts[0], n: 1})
			continue
		case why == "":
			e.Kind = AlreadyAttached
		case why != e.Rule:
			e.Also = []Rule{why}
		}
		r.log(e)
	}
	return actions
}

// unattach is the one way in which a permanent becomes unattached and stays. A form that made it an Aura ends.
func (s *state) unattach(id ID) {
	if _, there := s.battlefieldIndex(id); there {
		o := s.edit(id)
		o.host, o.form = 0, 0
	}
}

// hostsLeft frees what has a form that outlives its host. Leaving unattaches it (701.3d), so it does not wait for
// state-based actions as other Auras do.
func (r *run) hostsLeft(done []action, cause int) {
	var events []Event
	for i := range r.battlefield {
		o := r.battlefield[i]
		if o.form == 0 || o.phased != phasedIn {
			continue
		}
		if at := slices.IndexFunc(done, func(a action) bool { return a.moves() && a.what.idOrNone() == o.host }); at >= 0 {
			if e, ok := o.form.hooks().hostLost(r.state, r.at(i), hostLoss{host: r.mention(done[at].what)}); ok {
				events = append(events, e)
			}
		}
	}
	r.free(events, cause)
}

// free unattaches the subjects of some events, and tells them.
func (r *run) free(events []Event, cause int) {
	for _, e := range events {
		r.unattach(e.Subject.ID)
	}
	if len(events) > 0 {
		r.logAfter(cause, events...)
	}
}
