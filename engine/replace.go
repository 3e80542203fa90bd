package engine

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// replacement is a replacement or prevention effect that could apply to an action (614, 615).
type replacement struct {
	replacementID
	scope
	source Mention
	// rule is set for one that a rule makes.
	rule Rule
}

// replacementID tells effects apart, since each applies to an event only once (614.5).
type replacementID struct {
	*ability.Replace
	// holder has it as its ability with that index. For the effect of a resolved spell, index is its timestamp.
	holder ID
	index  int
}

// substitute is instructions that are followed in the place of an action, with the effects that have had their turn.
type substitute struct {
	replacement
	do      []ability.Instruction
	applied []replacementID
}

var (
	exileByRule   = &ability.Replace{With: &ability.Do{Into: ability.InExile}}
	preventDamage = &ability.Replace{}
)

// replace applies effects to an action until none is left (616.1f). It reports whether the action still happens.
func (r *run) replace(b *batch, a *action) bool {
	applied, given := slices.Clip(r.applied), a.counters
	if a.verb == ability.Damage {
		r.noteUnprevented(b, a)
	}
	var order []ID
	for {
		if r.concessions > 0 && r.isVoid(*a) {
			return false
		}
		effects := r.replacements(a, applied)
		if len(effects) == 0 {
			return true
		}
		concessions := r.concessions
		e := r.nextReplacement(b, a, effects, applied, &order)
		if r.concessions > concessions { // some of the effects may have ended
			continue
		}
		applied = append(applied, e.replacementID)
		switch {
		case e.copies():
			r.enterAsCopy(b, a, &e, given)
		case e.With != nil && e.With.Chooses != 0:
			r.chooseAsItEnters(b, a, &e)
		case e.With != nil && e.With.Verb == ability.Reveal:
			r.amplify(b, a, &e)
		case e.With != nil && e.With.How&ability.Devours != 0:
			r.devour(a, &e)
		case e.Optional && !r.isWanted(a, &e):
			if e.With != nil && e.With.How&ability.OrHaste != 0 {
				r.riot(b, a, &e)
			}
		case len(e.Unless.Actions) > 0 && r.averts(a, &e):
		case !r.applyEffect(b, a, &e, applied):
			return false
		}
	}
}

func (e *replacement) prevents() bool { return e.Replace == preventDamage || e.IsPrevention() }

func (e *replacement) copies() bool { return e.With != nil && e.With.Like != nil }

// replacements returns the effects that would apply to an action, but for some.
func (s *state) replacements(a *action, applied []replacementID) []replacement {
	return slices.DeleteFunc(s.awaiting(a, applied), func(e replacement) bool {
		return e.prevents() && len(e.Then) == 0 && s.isUnpreventable(a) // 615.12
	})
}

// awaiting is replacements as if all damage could be prevented.
func (s *state) awaiting(a *action, applied []replacementID) (found []replacement) {
	byRule := func(replace *ability.Replace, t thing, rule Rule) {
		if id := (replacementID{Replace: replace}); !slices.Contains(applied, id) {
			found = append(found, replacement{id, scopeOf(t), s.mention(t), rule})
		}
	}
	consider := func(id replacementID, sc scope, source func() Mention) {
		if !slices.Contains(applied, id) && s.wouldMeet(a, id.Would, &sc) {
			sc.names = sc.withEvent(a.deed(id.Would))
			if e := (replacement{replacementID: id, scope: sc}); s.holds(id.If, &sc) && !s.isIdle(&e, a) {
				e.source = source()
				found = append(found, e)
			}
		}
	}
	of := func(t thing, sc scope, ownOnly bool) {
		for i, l := range t.text.lines {
			if replace, ok := l.Ability.(*ability.Replace); ok && (!ownOnly || isThis(replace.Would.What)) {
				consider(replacementID{replace, t.id, i}, sc, func() Mention { return s.mention(t) })
			}
		}
	}

	switch v := a.verbs(); {
	case a.verb == ability.Damage && s.isProtected(a.to, a.source):
		byRule(preventDamage, a.to, "702.16e")
	case a.isFinal():
		byRule(exileByFinality, a.what, "122.1h")
	case a.enters() && a.after.exists(): // 614.12
		sc := scopeOf(a.after)
		sc.x = a.entry.x // 107.3m
		of(a.after, sc, true)
	case a.moves() && !a.enters():
		if rule := exiledInstead(a.what, a.into); rule != "" {
			byRule(exileByRule, a.what, rule)
		}
		if a.what.zone != Battlefield && a.what.text.replaces&v != 0 {
			of(a.what, scopeOf(a.what), true)
		}
	}
	if a.verbs()&s.replaced() == 0 {
		return found
	}
	for t := range s.notables() {
		of(t, scopeOf(t), false)
	}
	for _, t := range s.stillBuried() {
		for i, l := range t.text.lines {
			if replace, ok := l.Ability.(*ability.Replace); ok && ability.WorksInGraveyard(replace) {
				consider(replacementID{replace, t.id, i}, scopeOf(t), func() Mention { return s.mention(t) })
			}
		}
	}
	for _, e := range s.effects {
		if e.replace != nil && (e.against == 0 || e.against == a.source.idOrNone()) {
			consider(replacementID{e.replace, e.source, int(e.since)}, s.scopeOfEffect(e), func() Mention { return e.origin })
		}
	}
	return found
}

// wouldMeet is meets for an action that is yet to happen. "A card" is what the object would be in its new zone.
func (s *state) wouldMeet(a *action, pattern *ability.Do, sc *scope) bool {
	subject := a.what
	if all, _ := pattern.What.(ability.All); a.enters() {
		subject = a.after
	} else if all.Of != nil && all.Of.Noun == ability.Card && a.moves() && a.into.holdsCards() && !subject.zone.holdsCards() {
		subject = s.inZone(entry{id: subject.id, card: subject.card}, a.into)
	}
	return s.meets(a, subject, pattern, sc)
}

// amend changes an action as an effect says.
func (s *state) amend(a *action, e *replacement) {
	with := e.With
	if a.how |= with.How &^ (ability.Wording | ability.EntersUntapped); with.How&ability.EntersUntapped != 0 {
		a.how &^= ability.EntersTapped
	}
	if with.As != 0 {
		a.entry.designations |= with.As
	}
	if with.Into != 0 {
		a.into = Zone(with.Into)
	}
	switch {
	case a.verb == ability.Create:
		s.amendTokens(a, e)
	case with.To != nil:
		a.to = s.newRecipient(e)
	case with.N == nil:
	case e.Prevents:
		a.n = min(s.count(with.N, &e.scope), a.n)
	case a.enters():
		a.counters = a.counters.plus(with.Counter, s.count(with.N, &e.scope))
	default:
		a.n = s.count(with.N, &e.scope)
	}
}

// nextReplacement is 616.1. The player's order holds until an effect turns up that it does not name.
func (r *run) nextReplacement(b *batch, a *action, effects []replacement, applied []replacementID, order *[]ID) replacement {
	if at := slices.IndexFunc(effects, func(e replacement) bool { return e.copies() }); at >= 0 { // 616.1c
		return effects[at]
	}
	var sources []Mention
	for _, e := range effects {
		if !slices.Contains(mentionedIDs(sources), e.source.ID) {
			sources = append(sources, e.source)
		}
	}
	if slices.ContainsFunc(sources, func(m Mention) bool { return !slices.Contains(*order, m.ID) }) {
		*order = mentionedIDs(sources)
		if len(sources) > 1 && r.orderMatters(*a, applied) {
			p, subject := a.affected()
			sources = r.arrange(Decision{Player: p, Rule: "616.1", Source: r.mention(subject)}, sources)
			*order = mentionedIDs(sources)
			b.notes = append(b.notes, Event{Kind: Chose, Rule: "616.1", Player: p, Objects: sources})
		} else if len(sources) > 1 {
			p, _ := a.affected()
			r.force(p, sources)
		}
	}
	return slices.MinFunc(effects, func(a, b replacement) int {
		return slices.Index(*order, a.source.ID) - slices.Index(*order, b.source.ID)
	})
}

// affected returns the player who orders the effects on an action, and the object that it affects, if any.
func (a *action) affected() (Player, thing) {
	switch {
	case a.verb == ability.Damage:
		return a.to.controller, a.to
	case a.what.exists() && !a.enters():
		return a.what.controller, a.what
	}
	return a.player, a.what
}

// outcome is what can differ when the effects on an action are applied in another order.
type outcome struct {
	to       ID
	n        int
	into     Zone
	how      ability.Manner
	counters string
	// open is the effect that ended it with instructions or a choice.
	open *ability.Replace
	by   Player
}

// orderMatters tries every order of the effects on an action.
func (s *state) orderMatters(a action, applied []replacementID) bool {
	outcomes := map[outcome]bool{}
	var try func(a action, applied []replacementID)
	try = func(a action, applied []replacementID) {
		s.meter.spend(workToKeep)
		effects := s.replacements(&a, applied)
		if len(effects) == 0 {
			outcomes[outcome{n: a.n, to: a.to.idOrNone(), into: a.into, how: a.how, counters: fmt.Sprint(a.counters, a.tally())}] = true
		}
		for i, e := range effects {
			same := func(other replacement) bool { return other.Replace == e.Replace && other.you == e.you }
			switch next := a; {
			case len(outcomes) > 1, slices.ContainsFunc(effects[:i], same):
			case e.Optional, e.Once, len(e.Instead)+len(e.Then) > 0, e.Next != nil:
				outcomes[outcome{n: a.n, open: e.Replace, by: e.you}] = true
			case e.With == nil:
				outcomes[outcome{}] = true
			default:
				if s.amend(&next, &e); next.n <= 0 {
					outcomes[outcome{}] = true
				} else {
					try(next, with(applied, e.replacementID))
				}
			}
		}
	}
	try(a, applied)
	return len(outcomes) > 1
}

// destination foresees where an object would go, if no effect offers a choice.
func (s *state) destination(t thing, verb ability.Verb, to Zone) Zone {
	a := action{verb: verb, player: t.controller, what: t, n: 1, into: to}
	for applied := []replacementID(nil); ; {
		effects := s.replacements(&a, applied)
		if len(effects) == 0 {
			return a.into
		}
		s.amend(&a, &effects[0])
		applied = append(applied, effects[0].replacementID)
	}
}

// tellReplaced says what an effect did to an action, which no longer happens if after is nil. It has no Kind
// where there is nothing to say yet.
func (s *state) tellReplaced(a, after *action, e *replacement) Event {
	switch {
	case e.Replace == preventDamage:
		from := a.to.Protection & a.source.Colors
		return Event{
			Kind: DamagePrevented, Rule: e.rule, Player: a.player, Subject: e.source, Source: s.mention(a.source),
			Amount: a.n, Color: from & -from,
		}
	case e.Replace == exileByRule:
		return Event{Kind: ExiledInstead, Rule: e.rule, Objects: []Mention{e.source}}
	case after != nil && a.verb == ability.Discard && e.Would.Verb == ability.Discard && after.into == Exile:
		return Event{Kind: ExiledInstead, Rule: "702.35a", Objects: []Mention{s.mention(a.what)}}
	case after != nil && a.into == Graveyard && after.into == Exile:
		return Event{Kind: ExiledInstead, Rule: cmp.Or(e.rule, "614.1a"), Source: e.source, Objects: []Mention{s.mention(a.what)}}
	case after != nil && after.enters() && a.how&^after.how&ability.EntersTapped == 0:
		if after.how&^a.how&ability.EntersTapped == 0 {
			return Event{}
		}
		return Event{Kind: EnteredTapped, Rule: "614.1d", Player: a.player, Subject: s.mention(a.after), Source: e.source}
	}
	p, subject := a.affected()
	told := Event{Kind: Replaced, Rule: "614.1a", Player: p, Subject: s.mention(subject), Source: e.source, Clause: showClause(e.Replace)}
	switch {
	case e.IsPrevention():
		told.Rule = "615.1"
	case e.With != nil && e.With.To != nil:
		told.Rule = "614.9"
	case told.Subject.ID == told.Source.ID: // a card shows itself to have its own ability apply
		told.Subject.secret, told.Source.secret = 0, 0
	}
	return told
}

// note adds an event to a batch's notes. Cards that one effect exiles share a sentence.
func (b *batch) note(e Event) {
	last := len(b.notes) - 1
	switch {
	case e.Kind == "":
	case e.Kind == ExiledInstead && last >= 0 && b.notes[last].Rule == e.Rule && b.notes[last].Source.ID == e.Source.ID:
		b.notes[last].Objects = append(b.notes[last].Objects, e.Objects...)
	default:
		b.notes = append(b.notes, e)
	}
}

// substitute follows the instructions that have taken the place of an action (614.6).
func (r *run) substitute(sub substitute, cause int) {
	applied, outer := r.applied, r.cause
	r.applied, r.cause = sub.applied, cause
	x := &resolution{run: r, scope: sub.scope, source: sub.source}
	x.followAll(sub.do)
	r.applied, r.cause = applied, outer
}
