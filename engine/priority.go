package engine

// act carries out what the player with priority does, up to the next time that somebody has priority (117).
func (r *run) act(a Answer) {
	switch a := a.(type) {
	case Pass:
		r.pass()
		return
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
	r.passed = false // 117.3c: the same player has priority again
	r.beforePriority()
}

func (r *run) pass() {
	passer := r.priority
	r.log(Event{Kind: Passed, Rule: "117.3d", Player: passer})
	if r.passed = !r.passed; r.passed {
		r.priority = passer.Opponent()
		return
	}
	if len(r.stack) == 0 { // 117.4
		r.advance()
		return
	}
	r.resolveTop()
	r.priority = r.active // 117.3b
	r.beforePriority()
}

// beforePriority is 117.5. It reports whether anything happened.
func (r *run) beforePriority() bool {
	happened := false
	for !r.over && (r.stateBasedActions() || r.stackTriggers()) {
		happened = true
	}
	r.revealTops()
	if len(r.stack) == 0 {
		r.past = nil
	}
	if !r.quiet {
		r.noteSpoiledTargets()
	}
	return happened
}
