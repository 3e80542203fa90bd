package engine

// Forced returns the choices of objects, players or modes that the last answer led to, and that were not asked
// because they had one outcome. That is their Default, and all of their Candidates or Options. An omniscient viewer
// sees them, and a Quiet game has none.
func (g *Game) Forced() []Decision { return g.forced }

// force notes a choice that is not asked, unless the run is only playing up to its latest answer again.
func (r *run) force(p Player, chosen []Mention, options ...Option) {
	if r.quiet || r.taken < len(r.answers) {
		return
	}
	d := Decision{Kind: Asked, Shape: Arrange, Player: p, Candidates: chosen, Default: Choose{IDs: mentionedIDs(chosen)}}
	if len(options) > 0 {
		d.Shape, d.Options, d.Default = PickOption, options, options[0].Answer
	}
	r.forced = append(r.forced, d)
}
