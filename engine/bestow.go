package engine

import (
	"example.com/inresponse/engine/internal/keyword"
)

// bestow is what rule 702.103 asks beyond its row in package keyword. The row makes the spell an Aura with enchant
// creature from the moment it is on the stack (702.103b). That form ends in four ways, each at its own time:
//
//	its target is illegal   as the spell starts to resolve     702.103e   targetIllegal
//	its host leaves         at once, even in mid-spell         702.103f   hostLost
//	its host is illegal     as a state-based action            702.103f   hostLost
//	it phases in unattached as it phases in                    702.103g   hostLost
type bestow struct{ usual }

var bestowed = castingNamed(keyword.Bestow)

// cite picks the number that a rule of bestow has in this edition.
func (e Edition) cite(today, first Rule) Rule {
	if e == Of2013 {
		return first
	}
	return today
}

func (bestow) rules(_ casting, e Edition) (cost, form Rule) {
	return e.cite("702.103a", "2013/702.102a"), e.cite("702.103b", "2013/702.102a")
}

// judge looks at the Aura spell (702.103d). In 2013 all this came before bestow was chosen, so it judges the creature.
func (bestow) judge(s *state, p *proposal) *Refusal {
	judged := p.spell
	if s.edition == Of2013 {
		judged = s.otherForm(p.spell)
	}
	refusal := s.mayCast(p, judged)
	if s.edition == Of2013 {
		// No ruling of that time speaks of bans and permissions, so it is our reading wherever it matters.
		_, then := s.permitted(p.from, judged)
		_, today := s.permitted(p.from, p.spell)
		if p.legal.interpretation = (then == nil) != (today == nil); then != nil {
			refusal.Interpretation = p.legal.interpretation
		}
	}
	rule := s.edition.cite("702.103d", "2013/702.102a")
	if p.legal.rules = with(p.legal.rules, rule); refusal != nil && refusal.Source.ID != 0 {
		refusal.Also = with(refusal.Also, rule)
	}
	return refusal
}

func (bestow) targetIllegal(r *run, spell thing, target Mention) bool {
	r.editOnStack(r.stackIndex(spell.id)).form = 0
	r.touch(readsElsewhere)
	r.cause = r.log(Event{
		Kind: UnbestowedTarget, Rule: r.edition.cite("702.103e", "2013/702.102d"), Also: []Rule{"608.3b"},
		Player: spell.controller, Subject: r.mention(spell), Source: target,
	})
	return true
}

func (bestow) hostLost(s *state, aura thing, loss hostLoss) (Event, bool) {
	e := Event{Player: aura.controller, Subject: s.mention(aura), Source: loss.host}
	switch {
	case loss.phasing:
		// It is an interpretation if the host is only phased out: 702.26i would attach the Aura to a permanent that
		// by 702.26b does not exist. Either way it is a creature before anybody gets priority.
		_, e.Interpretation = s.battlefieldIndex(aura.host)
		e.Kind, e.Rule, e.Also = UnbestowedPhasing, s.edition.cite("702.103g", "2013/702.102a"), []Rule{"702.26i"}
	case loss.illegal != "":
		e.Kind, e.Rule, e.Also = UnbestowedIllegal, s.edition.cite("702.103f", "2013/702.102e"), []Rule{loss.illegal}
	default:
		e.Kind, e.Rule, e.Also = UnbestowedHostLeft, s.edition.cite("702.103f", "2013/702.102a"), []Rule{"701.3d"}
	}
	return e, true
}

// retell cites bestow wherever a general rule comes out as it does because of it.
func (bestow) retell(s *state, e Event) []Event {
	cite := s.edition.cite
	form, host := cite("702.103b", "2013/702.102a"), cite("702.103f", "2013/702.102a")
	then := Event{Player: e.Player, Subject: e.Subject}
	if e.Subject.form != bestowed {
		e.Way.Bestowed = e.Way.Bestowed || e.Kind == EnteredAsCopy // 707.2: that is no copiable value
		return []Event{e}
	}
	switch e.Kind {
	case Proposed:
		then.Kind, then.Rule = BecameAura, form
	case Targeted:
		e.Also = []Rule{cite("702.103b", "2013/702.102b")}
	case SpellCast:
		e.Rule, e.Also = form, append([]Rule{e.Rule}, e.Also...)
	case Copied:
		then.Kind, then.Rule = CopyBestowed, cite("702.103c", "2013/702.102a")
	case EnteredAttached:
		e.Also = append([]Rule{form}, e.Also...)
	case Attached:
		// An interpretation: moved straight to another host, the Aura is never without one, although read word for
		// word 701.3d has it become unattached from the first.
		then.Kind, then.Rule, then.Also, then.Interpretation = StaysBestowed, host, []Rule{"701.3d"}, true
	case Unattached:
		if e.Rule == "704.5p" {
			e.Also, e.Way.Bestowed = []Rule{host}, true
		}
	}
	if then.Kind == "" {
		return []Event{e}
	}
	return []Event{e, then}
}

func (bestow) reword(s *state, refusal *Refusal) {
	refusal.Bestowed = true
	switch refusal.Reason {
	case NotACreature:
		refusal.Also = []Rule{s.formRule(bestowed)}
	case NoLegalTarget:
		refusal.Rule, refusal.Also = s.edition.cite("702.103b", "2013/702.102c"), []Rule{refusal.Rule}
	}
}

// form returns the form that a position gives a permanent, or says why it can't have it.
func (c Placed) form(def *definition, edition Edition) (casting, Reason, Rule) {
	switch {
	case !c.Bestowed:
		return 0, "", ""
	case def.base.text.keyword(keyword.Bestow) == nil:
		return 0, NoBestow, edition.cite("702.103a", "2013/702.102a")
	case c.Host == 0 && !c.PhasedOut:
		return 0, CantBeAttached, edition.cite("702.103f", "2013/702.102a")
	}
	return bestowed, "", ""
}

func (o *Object) showForm(form casting) { o.Bestowed = form == bestowed }
