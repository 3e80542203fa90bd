package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// This file has what follows from tapping a permanent for mana (106.12).

// windfall is how many times as much a permanent produces, and the mana abilities that it triggers (605.1b).
type windfall struct {
	times int
	// by multiply it.
	by, more []*decree
}

func (w windfall) isNone() bool { return w.times == 1 && len(w.more) == 0 }

// windfallOf is asked before the ability is activated. What it sacrifices is no longer enchanted as it resolves.
func (s *state) windfallOf(t thing, m *manaAbility) windfall {
	w := windfall{times: 1}
	if !s.derive().enriches {
		return w
	}
	for d, c := range decreesOf[ability.Manifold](s, thing{}) {
		if m.tap && s.covers(d, t) {
			w.times, w.by = min(w.times*c.Times, MaxX), append(w.by, d)
		}
	}
	for d, more := range decreesOf[ability.MoreMana](s, thing{}) {
		if !m.tap && !more.AnyAbility {
			continue
		}
		if _, onHost := d.what.(ability.Host); s.covers(d, t) && (!m.sacrificeThis || !onHost && (d.made != nil || d.this.id != t.id)) {
			w.more = append(w.more, d)
		}
	}
	return w
}

// bonus returns what a triggered mana ability adds to some mana that was produced.
func (s *state) bonus(d *decree, produced card.Mana) yield {
	more := d.Change.(ability.MoreMana)
	y := s.yieldOf(more.Add, &d.scope)
	if more.Same {
		y.among &= yield{fixed: produced}.types()
	}
	if y.among == 0 {
		y.n = 0
	}
	return y
}

// outcomes returns each amount of mana that a yield can come to.
func (s *state) outcomes(y yield) []card.Mana {
	all := []card.Mana{y.fixed}
	rounds, each := min(y.n, 1), y.n
	if y.mixed {
		rounds, each = y.n, 1
	}
	for range rounds {
		var picks []card.Mana
		for kind := range card.ManaTypes {
			if y.among>>kind&1 != 0 {
				picks = append(picks, card.Mana{})
				picks[len(picks)-1].Typed[kind] = each
			}
		}
		all = s.sums(all, picks)
	}
	return all
}

func (s *state) sums(first, second []card.Mana) (all []card.Mana) {
	for _, a := range first {
		for _, b := range second {
			if s.meter.spend(len(all)); !slices.Contains(all, a.Plus(b)) {
				all = append(all, a.Plus(b))
			}
		}
	}
	return all
}

// enriched returns a supply with a way for each thing that tapping it can come to.
func (s *state) enriched(sup supply) supply {
	if !s.derive().enriches || !slices.ContainsFunc(sup.ways, func(w *supplyWay) bool { return !s.windfallOf(sup.thing, w.of).isNone() }) {
		return sup
	}
	rich := supply{thing: sup.thing}
	for _, printed := range sup.ways {
		way, gain := *printed, s.windfallOf(sup.thing, printed.of)
		for _, own := range s.outcomes(way.yield) {
			extras := []card.Mana{{}}
			for _, d := range gain.more {
				extras = s.sums(extras, s.outcomes(s.bonus(d, own)))
			}
			for _, way.extra = range extras {
				way.yield = yield{fixed: times(own, gain.times), only: way.only}
				rich.ways, rich.options = append(rich.ways, new(way)), append(rich.options, append(way.units(), yield{fixed: way.extra}.units()...))
			}
		}
	}
	return rich
}

func (w windfall) rules() []Rule {
	if w.times > 1 {
		return []Rule{"106.12b"}
	}
	return nil
}

// addBonus resolves triggered mana abilities, which do not use the stack (605.4a).
func (r *run) addBonus(p Player, extra card.Mana, by ...*decree) {
	if extra == (card.Mana{}) {
		return
	}
	how := Event{Rule: "605.4a"}
	for _, d := range by {
		how.Objects = append(how.Objects, r.author(d))
	}
	r.perform([]action{{verb: ability.AddMana, player: p, mana: extra}}, r.plainly(how))
}

// noticeTapping is 106.12a, for the abilities that are no mana abilities.
func (r *run) noticeTapping(p Player, t thing, m *manaAbility) {
	if m.tap && (r.watched()|r.recalled)&(1<<ability.Feat) != 0 {
		r.notice(r.stepCount, action{verb: ability.Feat, feat: ability.TapsForMana, player: p, what: t, n: 1})
	}
}

// withBonus follows the mana that an ability on the stack adds with what that triggers.
func (x *resolution) withBonus(a action) []action {
	actions := []action{a}
	if x.resolving.exists() && x.resolving.isAbility() {
		for _, d := range x.windfallOf(x.this, &manaAbility{}).more {
			if more := x.chooseMana(x.bonus(d, a.mana), a.player); more != (card.Mana{}) {
				actions = append(actions, action{verb: ability.AddMana, player: a.player, mana: more})
			}
		}
	}
	return actions
}
