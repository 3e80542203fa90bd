package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
)

// Being bestowed is a continuous effect on one object, from the moment it is put on the stack (702.103b).
// It ends in four ways, each at its own time:
//
//	its target is illegal   as the spell starts to resolve     702.103e   unbestowSpell
//	its host leaves         at once, even in mid-spell         702.103f   hostsLeft
//	its host is illegal     as a state-based action            702.103f   illegalHost
//	it phases in unattached as it phases in                    702.103g   phasedInUnattached

var (
	auraEnchantment = card.Become{Types: card.Enchantment, Subtypes: []card.Subtype{card.Aura}}
	enchantCreature = card.Gain{Abilities: []card.Ability{card.Enchant{What: creatures}}}
	bestowChanges   = []card.Change{auraEnchantment, enchantCreature}
)

func (t *traits) becomeAura() {
	t.become(&auraEnchantment)
	t.gain(enchantCreature.Abilities)
}

// bestowEffect returns the effect that makes the permanent at an index an Aura.
func (s *state) bestowEffect(i int) continuous {
	c := newContinuous(s.battlefield[i].bestowed, bestowChanges)
	c.objects, c.source, c.rule = []ID{s.battlefield[i].id}, i, s.edition.cite("702.103b", "2013/702.102a")
	return c
}

func (r *run) unbestowSpell(spell thing, target Mention, cause int) int {
	subject := r.mention(spell)
	r.editOnStack(r.stackIndex(spell.id)).bestowed = 0
	return r.logAfter(cause, Event{
		Kind: UnbestowedTarget, Rule: r.edition.cite("702.103e", "2013/702.102d"), Also: []Rule{"608.3b"},
		Player: spell.controller, Subject: subject, Source: target,
	})
}

// hostsLeft frees the bestowed Auras of permanents that have just left the battlefield. Leaving unattaches them
// (701.3d), so they do not wait for state-based actions as other Auras do.
func (r *run) hostsLeft(hosts []thing, cause int) {
	var events []Event
	for i := range r.battlefield {
		o := &r.battlefield[i]
		if o.bestowed == 0 || o.phased != phasedIn {
			continue
		}
		if at := slices.IndexFunc(hosts, func(t thing) bool { return t.id == o.host }); at >= 0 {
			aura := r.at(i)
			events = append(events, Event{
				Kind: UnbestowedHostLeft, Rule: r.edition.cite("702.103f", "2013/702.102a"), Also: []Rule{"701.3d"},
				Player: aura.controller, Subject: r.mention(aura), Source: r.mention(hosts[at]),
			})
		}
	}
	for _, e := range events {
		r.unattach(e.Subject.ID)
	}
	if len(events) > 0 {
		r.logAfter(cause, events...)
	}
}

func (s *state) illegalHost(aura thing, why Rule) Event {
	return Event{
		Kind: UnbestowedIllegal, Rule: s.edition.cite("702.103f", "2013/702.102e"), Also: []Rule{why},
		Player: aura.controller, Subject: s.mention(aura), Source: s.mentionID(aura.host),
	}
}

// phasedInUnattached is an interpretation if the host is only phased out: 702.26i would attach the Aura to a
// permanent that by 702.26b does not exist. Either way it is a creature before anybody gets priority.
func (s *state) phasedInUnattached(aura thing, hostPhasedOut bool) Event {
	return Event{
		Kind: UnbestowedPhasing, Rule: s.edition.cite("702.103g", "2013/702.102a"), Also: []Rule{"702.26i"},
		Interpretation: hostPhasedOut, Player: aura.controller, Subject: s.mention(aura),
	}
}

// staysBestowed is an interpretation. Moved straight to another host, the Aura is never without one, although
// read word for word 701.3d has it become unattached from the first.
func (s *state) staysBestowed(aura thing) Event {
	return Event{
		Kind: StaysBestowed, Rule: s.edition.cite("702.103f", "2013/702.102a"), Also: []Rule{"701.3d"},
		Interpretation: true, Player: aura.controller, Subject: s.mention(aura),
	}
}

// unattach is the one way in which a permanent becomes unattached and stays, so it also ends being bestowed (702.103f).
func (s *state) unattach(id ID) {
	o := s.edit(id)
	o.host, o.bestowed = 0, 0
}
