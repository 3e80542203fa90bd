package engine

import (
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/compat"
)

// LevelGained is an event: Subject, a Class, has level Amount.
const LevelGained EventKind = "level-gained"

// WrongLevel refuses to gain any level but the next.
const WrongLevel Reason = "wrong-level"

// level is 716.2d.
func (o *object) level() int { return 1 + int(o.levelsGained) }

func (s *state) hasReached(o *object, t *ability.Tier) bool {
	n := o.level()
	switch t.Of {
	case ability.LevelCounters:
		n = o.counters.of(ability.Level)
	case ability.Speed:
		n = int(s.seats[o.settled].speed)
	case ability.ChargeCounters:
		n = o.counters.of(ability.Charge)
	}
	return n >= t.Min && (t.Max == 0 || n <= t.Max)
}

func (t *text) addTier(l *line, tier *ability.Tier) {
	l.tier, t.holds = &text{}, t.holds|tieredAbility
	for _, a := range tier.Abilities {
		shown := l.shown
		if _, isKeyword := a.(*ability.Keyword); isKeyword {
			shown = compat.Raise(a)
			l.tier.shown = append(l.tier.shown, shown)
		}
		l.tier.add(a, shown, "")
	}
}

// withTiers adds what a permanent's own tiers give it. No effect can change which those are, and whatever takes the
// tiers away takes these too, so they can be there before the layers begin.
func (s *state) withTiers(t *text, o *object) *text {
	all := t
	for l, tier := range linesOf[*ability.Tier](t) {
		if s.hasReached(o, tier) {
			all = all.plus(l.tier)
		}
	}
	return all
}

// skipsLevel is 716.2a.
func skipsLevel(source thing, a *ability.Activated) bool {
	do, ok := a.Do[0].(*ability.Do)
	return ok && do.Verb == ability.GainLevel && do.N != ability.Amount(ability.N(source.level()+1))
}

func (x *resolution) gainLevel(things []thing, level int) {
	for _, t := range things {
		x.edit(t.id).levelsGained = uint8(level - 1)
		step := x.log(Event{Kind: LevelGained, Rule: "716.2a", Player: t.controller, Subject: x.mention(t), Amount: level})
		feat := action{verb: ability.Feat, feat: ability.ReachesLevel + ability.FeatKind(level), player: t.controller, what: t, n: 1}
		x.react(step, []action{feat}, nil)
	}
}

// station is 702.184a.
func (x *resolution) station(t thing) {
	power := total(x.lastKnownAll(x.deed(0).named[ability.What]), func(crew thing) int { return crew.Power })
	if power > 0 {
		x.performAny(puttings(x.you, t, piles{}.plus(ability.Charge, power)), Event{Source: x.source, Also: []Rule{"702.184a"}})
	}
}
