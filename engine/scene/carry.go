package scene

import (
	"maps"
	"math"
	"slices"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/names"
)

// maxRepairs bounds the texts that Carry tries out, each of which it has to play.
const maxRepairs = 60

// Carry takes a later text of the scene. Where its position differs, the lines that it has kept get the numbers by which
// they still mean the same cards, and pay with other lands where theirs no longer serve. No line is added or removed.
// whole is false if the text can't be read, or if a branch now stops sooner than it did.
func (s *Scene) Carry(text string) (carried string, whole bool) { return s.carry(text, nil) }

// carry may be told which cards of a branch's roster have been removed.
func (s *Scene) carry(text string, removed func(branch int) []int) (string, bool) {
	now, err := Parse(text)
	if err != nil {
		return text, false
	}
	if len(s.Errors) > 0 || len(s.Branches) != len(now.Branches) || slices.Equal(s.setupLines(), now.setupLines()) {
		return text, true
	}
	old, _ := Parse(s.Source)
	c := &carrier{now: now}
	stopped := c.survey(old, removed)
	best := c.try(plan{})
	for improved := true; improved && best.failing > 0; {
		improved = false
		for _, p := range c.repairs(best) {
			if c.tries < maxRepairs && !improved {
				if next := c.try(p); next.reach > best.reach {
					best, improved = next, true
				}
			}
		}
	}
	return best.text, best.stopped <= stopped
}

func (s *Scene) setupLines() (lines []string) {
	for _, st := range s.statements {
		if st != nil && (st.verb.role == setting || st.verb.role == defining) {
			lines = append(lines, s.Line(st.line))
		}
	}
	return lines
}

// carrier rewrites the names of a text whose position has changed.
type carrier struct {
	now      *Scene
	mentions []mention
	tries    int
}

// mention is a name of the new text, with what it meant in the old.
type mention struct {
	*reference
	line    int
	numbers []int
	cards   *renumbering
	// paying says that it is in a "using" clause.
	paying bool
}

func (m mention) isPayingLand() bool { return m.paying && m.name.card.Types.Has(card.Land) }

// survey fills in the mentions, and counts the old branches that stop at an error.
func (c *carrier) survey(old *Scene, removed func(int) []int) (stopped int) {
	var all []map[string]*renumbering
	var work int64
	for branch := range old.Branches {
		var gone []int
		if removed != nil {
			gone = removed(branch)
		}
		var cards []engine.Mention
		if work < maxWork {
			run := old.trace(branch)
			if run.Start != nil {
				cards, work = run.End().Cards(), work+run.Start.Work()
			}
			if run.Err != nil {
				stopped++
			}
		}
		byName := renumberings(old.roster(branch), c.now.roster(branch), gone, cards)
		all = append(all, byName)
		note := func(was, is *reference, line int, paying bool) {
			r := byName[was.name.card.Name]
			if r == nil || slices.ContainsFunc(c.mentions, func(m mention) bool { return m.reference == is }) {
				return
			}
			m := mention{is, line, was.numbersIn(cards, r.old), r, paying}
			for _, n := range m.numbers {
				r.used[n] = true
			}
			c.mentions = append(c.mentions, m)
		}
		for _, r := range byName {
			for _, was := range r.old {
				if is := r.became[was.number]; was.host != nil && was.host.typed() == is.host.typed() {
					note(was.host, is.host, is.line, false)
				}
			}
		}
		for _, parts := range [][2]*part{{&old.trunk, &c.now.trunk}, {&old.Branches[branch].part, &c.now.Branches[branch].part}} {
			rest := parts[0].script
			for _, st := range parts[1].script {
				i := slices.IndexFunc(rest, func(was *statement) bool { return old.Line(was.line) == c.now.Line(st.line) })
				if i < 0 || len(rest[i].references) != len(st.references) {
					continue
				}
				for j, ref := range st.references {
					note(rest[i].references[j], ref, st.line, slices.Contains(usingClause(st), ref))
				}
				rest = rest[i+1:]
			}
		}
	}
	agree(all)
	return stopped
}

// renumberings compares two rosters name by name. cards are those at the end of the old branch.
func renumberings(old, now roster, gone []int, cards []engine.Mention) map[string]*renumbering {
	byName := map[string]*renumbering{}
	of := func(name string) *renumbering {
		if byName[name] == nil {
			byName[name] = &renumbering{used: map[int]bool{}}
		}
		return byName[name]
	}
	for name, group := range old.byName(nil) {
		of(name).old = group
	}
	for name, group := range now.byName(nil) {
		of(name).now = group
	}
	for _, m := range cards {
		r := of(m.Printed.Name)
		r.arisen = max(r.arisen, m.Number-len(r.old))
	}
	kept := old.byName(gone)
	for name, r := range byName {
		r.became = successors(kept[name], r.now)
		r.shared, r.wasShared = len(r.now)+r.arisen > 1, len(r.old)+r.arisen > 1
		r.unsettled = !slices.EqualFunc(r.old, r.now, listed.alike)
	}
	return byName
}

// agree makes the branches see a name alike, since the lines above them are everybody's.
func agree(branches []map[string]*renumbering) {
	all := map[string]renumbering{}
	for _, byName := range branches {
		for name, r := range byName {
			sum := all[name]
			if sum.used == nil {
				sum.used = map[int]bool{}
			}
			maps.Copy(sum.used, r.used)
			sum.shared, sum.wasShared, sum.unsettled = sum.shared || r.shared, sum.wasShared || r.wasShared, sum.unsettled || r.unsettled
			all[name] = sum
		}
	}
	for _, byName := range branches {
		for name, r := range byName {
			sum := all[name]
			r.used, r.shared, r.wasShared, r.unsettled = sum.used, sum.shared, sum.wasShared, sum.unsettled
		}
	}
}

// usingClause returns the names that follow "using".
func usingClause(st *statement) (clause []*reference) {
	end := 0
	for _, ref := range st.references {
		between := names.Words(ref.line[min(end, ref.itemStart):ref.itemStart])
		switch {
		case len(between) > 0 && between[len(between)-1] == useWords[engine.ForMana]:
			clause = append(clause, ref)
		case clause != nil && len(between) > 0 && between[0] != "and":
			return clause
		case clause != nil:
			clause = append(clause, ref)
		}
		end = ref.itemEnd
	}
	return clause
}

// plan is how far a carrier goes beyond renumbering.
type plan struct {
	// standIns has cards that are alike take the part of those that were lost.
	standIns bool
	// spelt are the lines whose names all get numbers.
	spelt []int
	// unpaid are the lands that their lines no longer name.
	unpaid []*reference
}

// tryout is a plan tried out.
type tryout struct {
	plan
	text string
	// stopped counts the branches that stop at an error, and reach adds up how far all of them get.
	stopped int
	reach   int64
	// failing is the first line at fault that names a card, or 0.
	failing int
}

func (c *carrier) try(p plan) tryout {
	c.tries++
	o := tryout{plan: p, text: c.write(p)}
	s, _ := Parse(o.text)
	for _, run := range s.runs() {
		if run.Err == nil {
			o.reach += math.MaxInt32
			continue
		}
		o.stopped++
		o.reach += int64(run.Err.Line)
		if o.failing == 0 && slices.ContainsFunc(c.mentions, func(m mention) bool { return m.line == run.Err.Line }) {
			o.failing = run.Err.Line
		}
	}
	return o
}

// repairs lists the plans that might get past the line at fault, the smallest change first.
func (c *carrier) repairs(o tryout) (plans []plan) {
	var lands, lost []*reference
	for _, m := range c.mentions {
		if m.line == o.failing && m.isPayingLand() && !slices.Contains(o.unpaid, m.reference) {
			if lands = append(lands, m.reference); slices.ContainsFunc(m.numbers, m.cards.lost) {
				lost = append(lost, m.reference)
			}
		}
	}
	if !o.standIns {
		plans = append(plans, plan{true, o.spelt, o.unpaid})
	}
	plans = append(plans, plan{o.standIns, append(slices.Clone(o.spelt), o.failing), o.unpaid})
	without := func(refs ...*reference) {
		if len(refs) > 0 {
			plans = append(plans, plan{o.standIns, o.spelt, slices.Concat(o.unpaid, refs)})
		}
	}
	without(lost...)
	for _, land := range slices.Backward(lands) {
		without(land)
	}
	without(lands...)
	return plans
}

func (c *carrier) write(p plan) string {
	splices := map[int][]splice{}
	for _, m := range c.mentions {
		if s, changed := m.rewritten(p); changed {
			splices[m.line] = append(splices[m.line], s)
		}
	}
	for _, m := range c.mentions {
		if slices.Contains(p.unpaid, m.reference) {
			splices[m.line] = withoutLands(usingClause(c.now.statements[m.line-1]), p.unpaid, splices[m.line])
		}
	}
	if len(splices) == 0 {
		return c.now.Source
	}
	lines := slices.Clone(c.now.lines)
	for n, all := range splices {
		lines[n-1] = spliced(lines[n-1], all)
	}
	return c.now.join(lines)
}

func (m mention) rewritten(p plan) (s splice, changed bool) {
	r, numbered := m.cards, m.name.number > 0
	anyWillDo := m.isPayingLand() && r.wasShared
	if m.numbers == nil || !numbered && !slices.Contains(p.spelt, m.line) && (!r.unsettled || anyWillDo) {
		return s, false
	}
	numbers := make([]int, len(m.numbers))
	for i, n := range m.numbers {
		if p.standIns {
			n = r.standIn(n)
		}
		if numbers[i] = r.number(n); numbers[i] == 1 && !r.shared && (r.wasShared || !numbered) {
			numbers[i] = 0
		}
	}
	return m.renamed(numbers), numbers[0] != m.name.number
}

// withoutLands replaces a line's splices within its "using" clause by one that leaves some lands out.
func withoutLands(clause, unpaid []*reference, splices []splice) []splice {
	first, last := clause[0], clause[len(clause)-1]
	start := len(strings.TrimRight(first.line[:first.itemStart], " \t\u00a0")) - len(useWords[engine.ForMana])
	whole := splice{ref: first, start: len(strings.TrimRight(first.line[:start], " \t\u00a0,;")), end: last.itemEnd}
	if slices.ContainsFunc(splices, func(s splice) bool { return s.start == whole.start }) {
		return splices
	}
	var items []string
	for _, ref := range clause {
		s := splice{start: ref.itemStart, end: ref.itemStart}
		if i := slices.IndexFunc(splices, func(s splice) bool { return s.ref == ref }); i >= 0 {
			s, splices = splices[i], slices.Delete(slices.Clone(splices), i, i+1)
		}
		if !slices.Contains(unpaid, ref) {
			items = append(items, ref.line[ref.itemStart:s.start]+s.text+ref.line[s.end:ref.itemEnd])
		}
	}
	if items != nil {
		whole.text = " " + useWords[engine.ForMana] + " " + joinList(items)
	}
	return append(splices, whole)
}
