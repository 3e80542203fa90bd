package ask

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine"
)

// finding is a line in which the cards affect each other.
type finding struct {
	setup *setup
	// without holds the pieces that it does not need.
	without pieceSet
	acts    []*act
	end     *play
	cost    int
	effects []effect
	// lead is the lesson for which it was chosen.
	lead lesson
}

// effect is a fact that two cards bring about together, or with a negative count keep from happening.
type effect struct {
	note
	count  int
	weight int
	// twin is the same thing with another number, on the other side of the comparison.
	twin *note
	// but is the asked card without which an absent fact, or the twin, would hold.
	but ref
	// generic is set if it would be just the same with one of the cards blank.
	generic bool
}

func (s *search) judge(n *node) {
	acts := n.acts()
	for i, p := range n.setup.pieces {
		r := pieceRef(i)
		idle := p.zone != engine.Battlefield && p.zone != engine.Gone && (p.role == asked || p.role == spur)
		if idle && n.play.refused == nil && !n.play.has(func(o *note) bool { return o.subject.card() == r || o.source.card() == r }) {
			return
		}
	}
	if n.play.refused == nil {
		acts = append(acts, &act{kind: ending, at: momentOf(n.play.game), calm: true})
	}
	f := &finding{setup: n.setup, acts: acts, cost: n.cost}
	if n.depth == 0 { // there is nothing to watch
		f.cost += costActivating
	}
	if s.compare(f) {
		s.markGeneric(f)
		s.found = append(s.found, f)
	}
}

// markGeneric plays a line again with each asked permanent's abilities left off.
func (s *search) markGeneric(f *finding) {
	for i, c := range s.cards {
		if s.blanks[i] == nil || f.setup.pieces[i].zone == engine.Gone || f.effects[0].weight <= plain || c.Token {
			continue
		}
		end := s.replay(s.stage(f.setup, f.without.with(blankBit(i))), f.acts)
		if end == nil {
			continue
		}
		for j := range f.effects {
			e := &f.effects[j]
			same := func(o *note) bool { return o.fact == e.fact }
			holds := end.has(same) || e.event == nil && e.kind != refused && slices.ContainsFunc(s.stateOf(end), func(o note) bool { return same(&o) })
			e.generic = e.generic || e.count > 0 && holds || e.count < 0 && !holds && e.subject == pieceRef(i) && slices.Contains(deaths, e.kind)
		}
	}
}

// compare finds a line's effects, and reports whether they tie all its asked cards together.
//
// For two cards, a fact is counted in the line, taken away as often as it holds without the one and without the
// other, and added back as often as it holds without both. What either card brings about alone then comes to 0.
func (s *search) compare(f *finding) bool {
	if f.end = s.replay(s.stage(f.setup, f.without), f.acts); f.end == nil {
		return false
	}
	without := func(cards ...int) *play {
		set := f.without
		for _, i := range cards {
			set = set.with(i)
		}
		return s.replay(s.stage(f.setup, set), f.acts)
	}
	f.effects = nil
	var present []int
	group := make([]int, len(s.cards))
	for i := range s.cards {
		if group[i] = i; f.setup.pieces[i].zone != engine.Gone {
			present = append(present, i)
		}
	}
	for n, i := range present {
		for _, j := range present[:n] {
			effects := s.difference([...]*play{f.end, without(i), without(j), without(i, j)}, pieceRef(i), pieceRef(j))
			s.weigh(f, effects)
			for _, e := range effects {
				if e.weight == 0 {
					continue
				}
				if from, to := group[i], group[j]; from != to {
					for k := range group {
						if group[k] == from {
							group[k] = to
						}
					}
				}
				if !slices.ContainsFunc(f.effects, func(other effect) bool { return other.fact == e.fact }) {
					f.effects = append(f.effects, e)
				}
			}
		}
	}
	slices.SortStableFunc(f.effects, func(a, b effect) int { return cmp.Compare(b.weight, a.weight) })
	if f.end.refused != nil && !slices.ContainsFunc(f.effects, func(e effect) bool { return e.kind == refused }) {
		return false
	}
	return !slices.ContainsFunc(present, func(i int) bool { return group[i] != group[present[0]] })
}

// difference returns the facts that do not cancel out, in the order in which they come about. The plays are
// with both cards, without the one, without the other, and with neither.
func (s *search) difference(plays [4]*play, one, other ref) (effects []effect) {
	s.spend(workToJudge)
	if s.places == nil {
		s.places = map[fact]int{}
	}
	clear(s.places)
	all := s.tally[:0]
	var lacking ref
	add := func(notes []note, sign int) {
		for i := range notes {
			at, known := s.places[notes[i].fact]
			if !known {
				at, s.places[notes[i].fact], all = len(all), len(all), append(all, effect{note: notes[i], but: lacking})
			}
			all[at].count += sign
		}
	}
	for i, p := range plays {
		lacking = [...]ref{0, one, other, 0}[i]
		sign := [...]int{1, -1, -1, 1}[i]
		if p != nil && plays[0].refused == nil {
			add(s.stateOf(p), sign)
		}
		for ; p != nil; p = p.prev {
			add(p.notes, sign)
		}
		if i == 0 {
			for j := range all {
				all[j].weight = all[j].count
			}
		}
	}
	// Until it is weighed, an effect's weight says how often its fact holds in the line itself.
	for _, e := range all {
		if e.count < 0 || e.count > 0 && e.weight > 0 {
			effects = append(effects, e)
		}
	}
	s.tally = all
	slices.SortStableFunc(effects, func(a, b effect) int { return cmp.Compare(a.step, b.step) })
	return effects
}
