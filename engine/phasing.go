package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// phasing is a permanent's status under 702.26.
type phasing uint8

const (
	phasedIn phasing = iota
	outDirectly
	outIndirectly
	// asEmblem marks an emblem. Like what is phased out it is no permanent, but its abilities work.
	asEmblem
)

// phaseOut phases permanents out, and what is attached to them with them (702.26g).
func (r *run) phaseOut(things []thing, source Mention) {
	if len(things) == 0 {
		return
	}
	all := slices.Clone(things)
	var indirect []ID
	var events []Event
	for i := 0; i < len(all); i++ {
		for t := range r.permanents() {
			if t.host == all[i].id && !slices.Contains(indirect, t.id) {
				all, indirect = append(all, t), append(indirect, t.id)
				e := Event{Kind: PhasedOutWith, Rule: "702.26g", Subject: r.mention(t), Source: r.mention(all[i])}
				if slices.Contains(idsOf(things), t.id) {
					e.Also = []Rule{"702.26h"}
				}
				events = append(events, e)
			}
		}
	}
	// 702.26h: what would phase out both ways does so indirectly.
	direct := slices.DeleteFunc(slices.Clone(things), func(t thing) bool { return slices.Contains(indirect, t.id) })
	events = slices.Insert(events, 0, Event{Kind: PhasedOut, Rule: "702.26b", Source: source, Objects: r.mentions(direct)})
	actions := action{verb: ability.PhaseOut}.each(slices.Concat(direct, all[len(things):]))
	for i := range actions {
		if a := &actions[i]; i >= len(direct) {
			a.to = r.permanent(a.what.host)
		}
	}
	r.perform(actions, always(events...))
}

// phaseAway phases one permanent out, indirectly if it goes with its host.
func (s *state) phaseAway(a *action) {
	s.past = with(s.past, memory{thing: a.what.frozen()}) // 702.26b: it no longer exists, so abilities use what it last was
	o := s.edit(a.what.id)
	if o.phased = outDirectly; a.to.exists() {
		o.phased = outIndirectly
	}
	o.leaveCombat()
}

// phaseIn brings back what phased out under the active player's control (502.1), or that of players who have
// left and whose turns have been passed over (702.26n).
func (r *run) phaseIn(active Player, passed []Player) {
	var ids []ID
	for _, o := range r.battlefield {
		if o.phased == outDirectly && (o.settled == active || slices.Contains(passed, o.settled)) {
			ids = append(ids, o.id)
		}
	}
	if len(ids) == 0 {
		return
	}
	for i := 0; i < len(ids); i++ {
		r.edit(ids[i]).phased = phasedIn
		for _, o := range r.battlefield {
			if o.phased == outIndirectly && o.host == ids[i] {
				ids = append(ids, o.id)
			}
		}
	}
	step := r.log(Event{Kind: PhasedIn, Rule: "702.26a", Also: []Rule{"502.1"}, Player: active, Objects: r.mentionIDs(ids)})

	var events []Event
	for _, id := range ids {
		if t := r.permanent(id); !r.permanent(t.host).exists() { // 702.26i
			if e, ok := t.form.hooks().hostLost(r.state, t, hostLoss{phasing: true}); ok {
				events = append(events, e)
			} else {
				r.unattach(id)
			}
		}
	}
	r.free(events, step)
	r.settle(step)
}
