package ask

import (
	"fmt"
	"slices"
	"strings"

	"example.com/inresponse/engine"
)

const (
	// perCard is what a line gains for each asked card that takes part.
	perCard = 60
	// genericShare is the percentage of its weight that an effect keeps if a card without abilities would do as well.
	genericShare = 60
	// aboutAsked puts what happens to an asked card before what happens to a prop.
	aboutAsked = 3
	// leastGain is what a line must add to those before it.
	leastGain = 10
	// Until there are fewLines, being far-fetched counts only half against a notable line.
	fewLines = 2
)

// lesson is an effect without what is incidental to it: which prop or player it was, and the numbers.
type lesson struct {
	kind            engine.EventKind
	rule            engine.Rule
	subject, source ref
	absent          bool
	reason          string
}

// isFootnote reports whether a lesson is worth a line of its own after the plain case, and not in its place.
func (l lesson) isFootnote() bool {
	return l.kind == despite && slices.Contains([]engine.Rule{summoningSickness, worksTapped, ownController, wasNotDeclared, staysInCombat}, l.rule)
}

// variation is a lesson with the numbers that matter, and the forms in which the asked cards took part.
type variation struct {
	lesson
	amount        int
	detail, forms string
}

func (f *finding) lesson(e *effect) lesson {
	who := func(r ref) ref {
		if r != 0 && !f.setup.is(r, asked) {
			return unseen
		}
		if i, isPiece := r.piece(); isPiece { // two of one card teach the same
			first := slices.IndexFunc(f.setup.pieces, func(p piece) bool { return p.card == f.setup.pieces[i].card })
			return pieceRef(first) | r&abilityOf
		}
		return r
	}
	l := lesson{kind: e.kind, rule: e.rule, subject: who(e.subject), source: who(e.source), absent: e.count < 0}
	switch e.kind {
	case refused:
		l.reason = e.detail
	case missed:
		l.kind, l.rule, l.source, l.absent = engine.Triggered, "", l.source*ref(count(l.source == l.subject)), true
		l.subject |= abilityOf
	case engine.Triggered:
		l.rule, l.source = "", 0
	}
	if slices.Contains(deaths, e.kind) && l.absent { // it is spared, from whatever
		l.kind, l.rule, l.source = engine.Destroyed, "", 0
	}
	return l
}

// variation counts a number only where the cards' meeting has changed it, and is not a matter of the props.
func (f *finding) variation(e *effect, forms string) variation {
	v := variation{lesson: f.lesson(e), forms: forms}
	if e.event == nil && e.kind != hasCounters && f.setup.is(e.subject, asked) || e.twin != nil && e.event != nil && e.kind != engine.Damaged || e.kind == engine.Countered || e.kind == isWith {
		v.amount, v.detail = e.amount, e.detail
	}
	return v
}

// forms says how the asked cards were cast or placed, as far as that changes what they are.
func (s *search) forms(f *finding) string {
	forms := make([]string, len(s.cards))
	for i, p := range f.setup.pieces[:len(s.cards)] {
		switch {
		case p.zone == engine.Gone:
			forms[i] = "-"
		case p.transformed:
			forms[i] = "transformed"
		case p.host != 0 && !isEquipment(p.card) && !isAura(p.card):
			forms[i] = fmt.Sprint(engine.Way{Bestowed: true})
		}
	}
	for _, a := range f.acts {
		if cast, ok := a.answer.(engine.Cast); ok && f.setup.is(a.object, asked) {
			if form := (engine.Way{Bestowed: cast.Way.Bestowed, Mutating: cast.Way.Mutating, Half: cast.Way.Half * engine.Half(count(cast.Way.Half > engine.LeftHalf))}); form != (engine.Way{}) {
				i, _ := a.object.piece()
				forms[i] = fmt.Sprint(form)
			}
		}
	}
	return strings.Join(forms, "|")
}

// candidate is a finding with what it could teach, the weightiest first.
type candidate struct {
	*finding
	topics []topic
	// bonus is at most 0, and less for each asked card that is missing.
	bonus int
	plays int
	// direct is set if one asked card targets another.
	direct bool
}

type topic struct {
	variation
	weight int
}

func (s *search) candidates() (all []*candidate) {
	// A lesson is generic if it is in its simplest line, whatever a longer one adds to the same end.
	generic := map[lesson]bool{}
	for _, f := range slices.SortedStableFunc(slices.Values(s.found), func(a, b *finding) int { return a.cost - b.cost }) {
		for i := range f.effects {
			if _, known := generic[f.lesson(&f.effects[i])]; !known {
				generic[f.lesson(&f.effects[i])] = f.effects[i].generic
			}
		}
		c, forms := &candidate{finding: f}, s.forms(f)
		for _, p := range f.setup.pieces[:len(s.cards)] {
			c.bonus -= perCard * count(p.zone == engine.Gone)
		}
		for _, a := range f.acts {
			translate(withPayment(a.answer, nil), func(id engine.ID) engine.ID {
				c.direct = c.direct || a.kind == using && ref(id) != a.object && f.setup.is(a.object, asked) && f.setup.is(ref(id), asked)
				return id
			})
			c.plays += count(a.kind == using || a.question == engine.Attackers || a.question == engine.Blockers && len(a.answer.(engine.Block).Blocks) > 0)
		}
		for i := range f.effects {
			t := topic{f.variation(&f.effects[i], forms), s.inHindsight(f, &f.effects[i])}
			if t.weight > plain && t.subject != unseen && t.subject != 0 {
				t.weight += aboutAsked
			}
			if (f.effects[i].generic || generic[t.lesson]) && t.weight > plain {
				t.weight = max(t.weight*genericShare/100, plain)
			}
			if t.weight > trace && !slices.ContainsFunc(c.topics, func(o topic) bool { return o.variation == t.variation }) {
				c.topics = append(c.topics, t)
			}
		}
		if slices.SortStableFunc(c.topics, func(a, b topic) int { return b.weight - a.weight }); c.topics != nil {
			all = append(all, c)
		}
	}
	return all
}

// syllabus is what the lines that have been chosen teach.
type syllabus struct {
	// lessons holds each with the cost of the first line that has it, and the forms of that line's cards.
	lessons    map[lesson]first
	variations map[variation]bool
}

type first struct {
	cost, plays int
	forms       string
}

// choose picks the lines to show. Each is the one that adds most to those before it, so lines with the same outcome
// count as one, and the simplest stands for them.
func (s *search) choose() (chosen []*finding) {
	candidates := s.candidates()
	if len(candidates) == 0 {
		return nil
	}
	plainest := slices.MinFunc(candidates, func(a, b *candidate) int { return a.plainness() - b.plainness() })
	taught := syllabus{map[lesson]first{}, map[variation]bool{}}
	hasPlainest, place := false, 0
	for len(chosen) < MostLines {
		var best *candidate
		var lead topic
		top := 0
		for _, c := range candidates {
			gain, t := c.gain(taught)
			further := max(c.cost-plainest.cost, -costSlight)
			if gain-further < leastGain && len(chosen) < fewLines && t.weight > notable+aboutAsked { // a short answer has room for it
				gain = min(gain+further/2, leastGain+further)
			}
			if gain -= further; gain >= leastGain && (best == nil || gain+c.bonus > top) {
				best, lead, top = c, t, gain+c.bonus
			}
		}
		if best == nil {
			break
		}
		for _, t := range best.topics {
			if _, known := taught.lessons[t.lesson]; !known {
				taught.lessons[t.lesson] = first{best.cost, best.plays, t.forms}
			}
			taught.variations[t.variation] = true
			hasPlainest = hasPlainest || t.lesson == plainest.topics[0].lesson && (t == lead || best.plays <= plainest.plays && best.cost < plainest.cost+costCombat)
		}
		if chosen = append(chosen, best.leading(lead)); lead.weight > notable {
			place = len(chosen)
		}
	}
	// Whoever asks has probably just played the one card against the other, so that is never left out.
	if !hasPlainest && (chosen == nil || plainest.topics[0].weight >= plain && len(chosen) < MostLines) {
		chosen = slices.Insert(chosen, place, plainest.leading(plainest.topics[0]))
	}
	return chosen
}

// plainness is least for the simplest line that has all the cards, and something to tell.
func (c *candidate) plainness() int {
	return 100*(c.cost-c.bonus+costOdd*count(c.topics[0].weight < plain)) - c.topics[0].weight
}

func (c *candidate) leading(t topic) *finding {
	f := *c.finding
	f.lead = t.lesson
	return &f
}

// gain is the weight of the best thing that a line adds, and a little for the next. A long line can't outdo a short
// one just by having more in it, nor does it gain by going on from something weightier that has been shown.
func (c *candidate) gain(taught syllabus) (gain int, lead topic) {
	best, second, repeated := 0, 0, 0
	for _, t := range c.topics {
		weight := t.weight
		switch earlier, known := taught.lessons[t.lesson]; {
		case taught.variations[t.variation]:
			repeated = max(repeated, weight)
			continue
		case !known:
		case earlier.forms != t.forms:
			weight = weight * 2 / 3
		case c.cost < earlier.cost+costActivating && c.plays == earlier.plays && weight >= plain: // much the same line ends with another number
			return max(weight, telling), t
		default:
			weight /= 3
		}
		if weight > best {
			lead = t
		}
		best, second = max(best, weight), max(second, min(best, weight)*count(!t.isFootnote()))
	}
	if repeated > lead.weight && lead.kind != engine.Attacked && lead.kind != isWith && !lead.isFootnote() {
		best -= min(repeated, telling) / 2
	}
	if lead.weight < telling-10 { // little is worth watching many plays for
		best -= costActivating * max(c.plays-FewestCards, 0)
	}
	return best + second/8 + 2*aboutAsked*count(c.direct && best >= notable), lead
}

// inHindsight weighs a wrong target by what the whole search has seen. It is telling only if the same card can be
// targeted in another form, and says nothing if it is only on the wrong side.
func (s *search) inHindsight(f *finding, e *effect) int {
	if e.kind != refused || e.detail != string(engine.WrongTarget) {
		return e.weight
	}
	r := f.end.refused
	own := r.Refusal.Subject.Controller == decider(r.Game)
	switch {
	case s.legal[aim{e.source.card(), e.subject, own}]:
		return telling
	case s.legal[aim{e.source.card(), e.subject, !own}]:
		return 0
	}
	return e.weight
}
