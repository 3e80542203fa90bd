package engine

import (
	"math/bits"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

func (l *line) chapters() ability.Chapters {
	if a, ok := l.Ability.(*ability.Triggered); ok {
		return a.Chapters
	}
	return 0
}

// finalChapter is 714.2d, and 0 for what is no Saga.
func (t thing) finalChapter() (final int) {
	if t.Types.Has(card.Enchantment) && t.HasSubtype(card.Saga) {
		for _, l := range t.text.lines {
			final = max(final, bits.Len8(uint8(l.chapters())))
		}
	}
	return final
}

// advanceSagas is 714.3c.
func (r *run) advanceSagas() {
	if r.watched()&(1<<ability.AddCounters) == 0 {
		return
	}
	var actions []action
	for t := range r.notables() {
		if t.controller == r.active && t.finalChapter() > 0 {
			actions = append(actions, action{verb: ability.AddCounters, player: r.active, what: t, n: 1, counter: ability.Lore, rule: "714.3c"})
		}
	}
	r.performAny(actions, Event{})
}

// byChapter has a chapter ability trigger once for each of its numbers that the lore counters have reached (714.2b-c),
// and an ability that waits for "a counter" once for each.
func byChapter(triggers []trigger, done []action) []trigger {
	if !slices.ContainsFunc(triggers, func(t trigger) bool { return t.chapters() != 0 || t.pattern != nil && t.pattern.EachOne }) {
		return triggers
	}
	var all []trigger
	for _, t := range triggers {
		times := 1
		if t.pattern != nil && t.pattern.EachOne {
			times = min(done[t.event].n, MaxCards+1)
		} else if t.chapters() != 0 {
			now := done[t.event].after.counters.of(ability.Lore)
			times = bits.OnesCount8(uint8(t.chapters() & (1<<now - 1) >> max(now-done[t.event].n, 0)))
		}
		all = append(all, slices.Repeat([]trigger{t}, times)...)
	}
	return all
}

// dueSaga is 704.5s.
func (s *state) dueSaga(d *due, t thing) {
	tells := func(o object) bool { return o.choices.source == t.id && o.choices.line.chapters() != 0 }
	if final := t.finalChapter(); final > 0 && t.counters.of(ability.Lore) >= final && !slices.ContainsFunc(s.stack, tells) && !slices.ContainsFunc(s.waiting, tells) {
		d.bury(t, ability.Sacrifice)
		d.events = append(d.events, Event{Kind: SagaEnded, Rule: "704.5s", Player: t.controller, Subject: s.mention(t)})
	}
}
