package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// The events that say why something turns out otherwise than a reader would expect. Source is the cause of each.
const (
	NotPrevented   EventKind = "not-prevented"     // the damage to Subject
	SearchLimited  EventKind = "search-limited"    // to the top four cards
	LifeKept       EventKind = "life-kept"         // Player's, in spite of damage
	LifeStopsAtOne EventKind = "life-stops-at-one" // likewise
	DealtAsInfect  EventKind = "dealt-as-infect"   // damage to Player
	DealsToughness EventKind = "deals-toughness"   // Subject, in combat
	AssignsNothing EventKind = "assigns-nothing"   // likewise
	ManaMultiplied EventKind = "mana-multiplied"   // Subject produced Amount times as much
	Spared         EventKind = "spared"            // Player does not lose the game
)

// invoke reports whether a law is in force for a player. If so, it notes an event that names its author.
func (s *state) invoke(b *batch, law ability.Law, p Player, kind EventKind, rule Rule) bool {
	by, under := s.lawgiver(law, p)
	if under && !slices.ContainsFunc(b.notes, func(e Event) bool { return e.Kind == kind && e.Player == p }) {
		b.note(Event{Kind: kind, Rule: rule, Player: p, Source: by})
	}
	return under
}

// peril says of each player whether a state-based action would have them lose (704.5a-c).
func (s *state) peril() (losing [maxPlayers]bool) {
	for p := range s.seats {
		seat := &s.seats[p]
		losing[p] = seat.life <= 0 || seat.drewNothing || len(seat.counters) > 0 && seat.counters.of("poison") >= deadlyPoison
	}
	return losing
}

// noteSpared tells why a player who has just come into peril will not lose.
func (s *state) noteSpared(b *batch, before [maxPlayers]bool) {
	for i, losing := range s.peril() {
		if p := Player(i); losing && !before[p] && !s.invoke(b, ability.CantLose, p, Spared, "101.2") &&
			!s.seats[p].drewNothing && s.seats[p].counters.of("poison") < deadlyPoison {
			s.invoke(b, ability.SurvivesZero, p, Spared, "101.2")
		}
	}
}

// preventionBan returns what says that some damage can't be prevented, if anything does (615.12).
func (s *state) preventionBan(a *action) (Mention, bool) {
	for d, c := range decreesOf[ability.Unprevented](s, thing{}) {
		if (!c.InCombat || a.how&ability.InCombat != 0) && (c.By == nil || a.source.exists() && s.includes(c.By, a.source, &d.scope)) {
			return s.author(d), true
		}
	}
	if by, under := s.lawgiver(ability.Unpreventable, a.player); under {
		return by, true
	}
	if a.how&ability.Unstoppable != 0 {
		return s.mention(a.source), true
	}
	return Mention{}, false
}

func (s *state) isUnpreventable(a *action) bool {
	_, banned := s.preventionBan(a)
	return banned
}

// noteUnprevented tells of that ban where it makes a difference.
func (r *run) noteUnprevented(b *batch, a *action) {
	ban, banned := r.preventionBan(a)
	if banned && (a.to.counters.of(ability.Shield) > 0 ||
		slices.ContainsFunc(r.awaiting(a, r.applied), func(e replacement) bool { return e.prevents() })) {
		b.note(Event{Kind: NotPrevented, Rule: "615.12", Player: a.to.controller, Subject: r.mention(a.to), Source: ban})
	}
}

func (x *resolution) tellSearchLimit(do *ability.Do) {
	if by, under := x.lawgiver(ability.SearchesFour, x.actor); under && x.searchDepth(do) > 0 {
		x.log(Event{Kind: SearchLimited, Rule: "614.1a", Player: x.actor, Source: by})
	}
}

// tellCombatPower is for a creature that does not assign its power (510.1a).
func (r *run) tellCombatPower(t thing) {
	kind, by := AssignsNothing, t.exception(ability.DealsNoDamage)
	if by == nil && t.Power != t.Toughness {
		kind, by = DealsToughness, t.exception(ability.DealsToughness)
	}
	if by != nil {
		r.log(Event{Kind: kind, Rule: "510.1a", Player: t.controller, Subject: r.mention(t), Source: r.sourceOf(by)})
	}
}

func (r *run) tellWindfall(w windfall, t thing) {
	for _, d := range w.by {
		r.log(Event{
			Kind: ManaMultiplied, Rule: "106.12b", Player: t.controller, Subject: r.mention(t), Source: r.author(d), Amount: d.Change.(ability.Manifold).Times,
		})
	}
}
