package engine

// act carries out what the player with priority does, up to the next time that somebody has priority (117).
func (r *run) act(a Answer) {
	switch a := a.(type) {
	case Pass:
		r.pass()
		return
	case Concede:
		if r.concede(a.Player); r.over {
			return
		}
	case PlayLand:
		r.playLand(a)
	case Cast:
		r.cast(a)
	case Activate:
		r.activate(a)
	case Attack:
		r.refuse(&Refusal{Reason: NotTimeToAttack, Rule: "508.1", Player: r.priority})
	case Block:
		r.refuse(&Refusal{Reason: NotTimeToBlock, Rule: "509.1", Player: r.priority})
	default:
		r.refuse(&Refusal{Reason: NotAsked, Rule: "117.1", Player: r.priority})
	}
	r.loop = loopWatch{}
	r.passes = 0 // 117.3c: the same player has priority again
	r.beforePriority()
}

func (r *run) pass() {
	passer := r.priority
	r.log(Event{Kind: Passed, Rule: "117.3d", Player: passer})
	if r.passes++; int(r.passes) < r.playersLeft() {
		r.priority = r.after(passer)
		return
	}
	r.passes = 0
	if len(r.stack) == 0 { // 117.4
		r.advance()
		return
	}
	if r.resolveTop(); r.upcoming.ends {
		r.skipToCleanup()
		return
	}
	r.priority = r.active // 117.3b
	r.beforePriority()
	r.watchForLoop()
}

// beforePriority is 117.5. It reports whether anything happened.
func (r *run) beforePriority() bool {
	happened := false
	r.settle(r.stepCount)
	r.raise(r.stepCount, nil, r.stateTriggers())
	for !r.over && (r.dismissAll() || r.stateBasedActions() || r.stackTriggers()) {
		happened = true
	}
	if !r.over && r.seats[r.priority].lost { // 800.4a, 800.4j
		r.priority = r.after(r.priority)
	}
	r.revealTops()
	if len(r.stack) == 0 {
		r.dropLeaves()
		r.forget()
	}
	if !r.quiet {
		r.noteSpoiledTargets()
	}
	return happened
}
