package engine

import "example.com/inresponse/engine/internal/ability"

// settle notices what a change has done by way of continuous effects: the end of one (611.2b), a change of
// control (302.6), and with it or with the loss of the creature type, removal from combat (506.4).
func (r *run) settle(cause int) {
	if !r.unsettled {
		return
	}
	for r.lapse(cause) {
	}
	if r.hasCopies {
		r.applyCopies()
	}
	var events []Event
	for t := range r.permanents() {
		changed := t.settled != t.controller
		if changed {
			o := r.mark(t.id)
			o.settled, o.sick, o.upkeeps = t.controller, true, 0
			r.noteBreak(t.id, false)
			o.designations &^= ability.RingBearer // 701.54a
			if t.text.holds&tieredAbility != 0 {
				r.stale()
			}
			events = append(events, Event{Kind: ControlChanged, Rule: "613.1b", Player: t.controller, Subject: r.mention(t)})
		}
		if r.losesWalker(t) {
			events = append(events, Event{Kind: AttacksNothing, Rule: "506.4c", Subject: r.mention(t)})
		}
		if t.partner != 0 && r.parts(t, changed) {
			events = append(events, Event{Kind: Unpaired, Rule: "702.95e", Subject: r.mention(t)})
		}
		if t.text.holds&standingAbility != 0 {
			events = append(events, r.honors(t)...)
		}
		if t.inCombat() && (changed || !t.isCreature()) {
			r.mark(t.id).leaveCombat()
			events = append(events, Event{Kind: RemovedFromCombat, Rule: "506.4", Subject: r.mention(t)})
		}
	}
	if r.unsettled = false; len(events) > 0 {
		r.logAfter(cause, events...)
		r.unsettled = true
		r.settle(cause)
	}
	if r.keepsTime {
		r.keepTime(cause)
	}
}
