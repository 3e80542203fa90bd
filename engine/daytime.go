package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// daytime is the game's designation (731.1). The zero value is neither.
type daytime uint8

const (
	day daytime = iota + 1
	night
)

// tellsTime reports whether a text can make it day by being on the battlefield.
func (t *text) tellsTime() bool {
	return t.keyword(keyword.Daybound) != nil || t.keyword(keyword.Daybreak) != nil
}

// become makes it day or night, unless it is.
func (r *run) become(cause int, now daytime, rule Rule) {
	if r.daytime == now {
		return
	}
	told, changes := Event{Kind: BecameDay, Rule: rule, Player: r.active}, r.daytime != 0
	if r.daytime = now; now == night {
		told.Kind = BecameNight
	}
	r.stale()
	step := r.logAfter(cause, told)
	if r.settle(step); changes {
		r.notice(step, action{verb: ability.Feat, feat: ability.DayTurns, player: r.active, n: 1})
	}
}

// checkDaytime is 731.2, given whose turn the last one was.
func (r *run) checkDaytime(last Player) {
	switch cast := r.castLastTurn[last]; {
	case r.daytime == day && cast == 0:
		r.become(r.cause, night, "731.2a")
	case r.daytime == night && cast >= 2:
		r.become(r.cause, day, "731.2b")
	}
}

// impliedDaytime is 702.145d and 702.145g.
func (s *state) impliedDaytime() (implied daytime, rule Rule) {
	for t := range s.permanents() {
		switch {
		case t.text.keyword(keyword.Daybound) != nil:
			return day, "702.145d"
		case t.text.keyword(keyword.Nightbound) != nil:
			implied, rule = night, "702.145g"
		case implied == 0 && t.text.keyword(keyword.Daybreak) != nil:
			implied, rule = day, "731.1"
		}
	}
	return implied, rule
}

// keepTime is what daybound and nightbound do at any time (702.145c-g).
func (r *run) keepTime(cause int) {
	if r.daytime == 0 {
		now, rule := r.impliedDaytime()
		r.become(cause, now, rule)
		return
	}
	name, rule := keyword.Daybound, Rule("702.145c")
	if r.daytime == day {
		name, rule = keyword.Nightbound, "702.145f"
	}
	r.turnOver(cause, slices.DeleteFunc(r.allPermanents(), func(t thing) bool {
		return t.transformed != (r.daytime == day) || t.text.keyword(name) == nil || !r.canTransform(t)
	}), rule)
}

func (s *state) hasAspect(a ability.Aspect, subject thing) bool {
	switch most := slices.Max(s.castLastTurn[:]); a {
	case ability.FaceDown:
		return subject.faceUp != nil
	case ability.IsDay:
		return s.daytime == day
	case ability.IsNight:
		return s.daytime == night
	case ability.InExtraTurn:
		return s.upcoming.isExtra
	case ability.QuietLastTurn:
		return most == 0
	default:
		return most >= 2
	}
}
