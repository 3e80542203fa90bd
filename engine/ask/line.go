package ask

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/inresponse/engine"
)

// trim takes out of a finding's position every prop and land without which it still teaches the same.
func (s *search) trim(found *finding) *finding {
	f := *found
	s.compare(&f)
	try := func(without pieceSet) bool {
		smaller := f
		smaller.without = without
		ok := without != f.without && s.compare(&smaller) && smaller.teaches(&f) && s.playsAll(&smaller)
		if ok { // what only comes of the smaller position is no news
			smaller.effects = slices.DeleteFunc(smaller.effects, func(e effect) bool {
				return !slices.ContainsFunc(f.effects, func(o effect) bool { return o.kind == e.kind && f.lesson(&o).subject == f.lesson(&e).subject })
			})
			f = smaller
		}
		return ok
	}
	spare := func(is func(r ref, p piece) bool) (set pieceSet, each []int) {
		set = f.without
		for i, p := range slices.Backward(f.setup.pieces) {
			r := pieceRef(i)
			if !set.has(i) && is(r, p) && !slices.ContainsFunc(f.setup.pieces, func(o piece) bool { return o.host == r }) {
				set, each = set.with(i), append(each, i)
			}
		}
		return set, each
	}
	for _, is := range []func(ref, piece) bool{
		func(_ ref, p piece) bool { return p.role == prop || p.role == spur },
		func(r ref, p piece) bool { return p.role == mana && !s.paid(f.end, r) },
	} {
		all, each := spare(is)
		if f.end.refused != nil && len(each) > 0 && f.setup.pieces[each[0]].role == mana {
			all, each = s.keepFor(&f, all, each)
		}
		if !try(all) {
			for _, i := range each {
				try(f.without.with(i))
			}
		}
	}
	return &f
}

// keepFor takes out of the spare lands those that would pay for a refused play, lest it seem to lack the mana.
func (s *search) keepFor(f *finding, spare pieceSet, each []int) (pieceSet, []int) {
	last := f.acts[len(f.acts)-1]
	i, isPiece := last.object.piece()
	if !isPiece || last.kind != using && last.question != engine.PayOrNot {
		return spare, each
	}
	p := s.profile(f.setup.pieces[i].card)
	due := price{generic: p.Tax}
	if cast, isCast := last.answer.(engine.Cast); isCast && len(p.Casting) > 0 {
		due = dearest(p.Casting[:1+(len(p.Casting)-1)*count(cast.Way != engine.Way{})])
	} else if last.kind == using {
		due = dearest(p.Using)
	}
	spare = f.without
	each = slices.DeleteFunc(each, func(i int) bool {
		land := f.setup.pieces[i]
		switch t := slices.Index(basics(), land.card); {
		case land.owner != last.player:
		case due.typed[t] > 0:
			due.typed[t]--
			return true
		case due.generic > 0:
			due.generic--
			return true
		}
		spare = spare.with(i)
		return false
	})
	return spare, each
}

// paid reports whether a land has been tapped for mana.
func (s *search) paid(end *play, land ref) bool {
	for p := end; p.prev != nil; p = p.prev {
		for _, c := range paymentOf(p.game.Answered()) {
			if p.refused == nil && s.find(p.prev, c.ID).ref == land {
				return true
			}
		}
	}
	return false
}

// severalTimes is enough to show that an ability triggers again and again.
const severalTimes = 3

// teaches reports whether a finding has the other's weightier effects.
func (f *finding) teaches(other *finding) bool {
	return !slices.ContainsFunc(other.effects, func(e effect) bool {
		matters := e.weight > trace && (f.setup.is(e.subject, asked) || f.lesson(&e) == f.lead || e.weight >= min(notable-5, other.effects[0].weight))
		return matters && !slices.ContainsFunc(f.effects, func(own effect) bool {
			return f.lesson(&own) == other.lesson(&e) && own.amount == e.amount && own.detail == e.detail && own.weight >= e.weight &&
				(e.kind != engine.Triggered || own.count >= min(e.count, severalTimes))
		})
	})
}

// playsAll reports whether every cast, activation, attack and block of a finding is made as it was meant.
func (s *search) playsAll(f *finding) bool {
	p := f.end.stage.start
	for _, a := range f.acts {
		next := s.do(p, a)
		declares := a.question == engine.Attackers || a.question == engine.Blockers
		if a.kind == using && !f.without.has(pieceOr(a.object)) || declares || a.forbidden {
			lacks := false
			helpers := slices.DeleteFunc(slices.Clone(paymentOf(a.answer)), func(c engine.Contribution) bool { return !helps(c.Use) })
			if !slices.ContainsFunc(f.effects, func(e effect) bool { return e.kind == missed }) { // else their number is the point
				helpers = slices.CompactFunc(helpers, func(a, b engine.Contribution) bool { return a.Use == b.Use })
			}
			translate(withPayment(a.answer, helpers), func(id engine.ID) engine.ID {
				lacks = lacks || f.without.has(pieceOr(ref(id)))
				return id
			})
			if next == p || lacks || a.forbidden != (next.refused != nil) {
				return false
			}
		}
		p = next
	}
	return true
}

// pieceOr returns a ref's piece, or else the first, which is never trimmed.
func pieceOr(r ref) int {
	i, ok := r.piece()
	return i * count(ok)
}

// line spells a finding out.
func (s *search) line(f *finding) Line {
	st := f.end.stage
	l := Line{Position: st.position}
	for i := range s.cards {
		l.Cards = append(l.Cards, st.cardOf(pieceRef(i)))
	}
	for p := f.end; p != nil; p = p.prev {
		if p.refused == nil {
			l.Games = append(l.Games, p.game)
		}
	}
	slices.Reverse(l.Games)
	p := st.start
	for _, a := range f.acts {
		next := s.do(p, a)
		switch {
		case next == p:
		case next.refused != nil:
			l.Plays = append(l.Plays, *next.refused)
		case a.told:
			l.Plays = append(l.Plays, Play{Game: next.prev.game, Answer: next.game.Answered()})
		}
		p = next
	}
	effects := slices.Clone(f.effects)
	if i := slices.IndexFunc(effects, func(e effect) bool { return f.lesson(&e) == f.lead }); i > 0 {
		lead := effects[i]
		effects = slices.Insert(slices.Delete(effects, i, i+1), 0, lead)
	}
	for _, e := range effects {
		if point, ok := s.point(f, e); ok {
			l.Points = append(l.Points, point)
			if around, ok := f.around(e); ok && (len(l.Points) == 1 || e.kind == missed || e.kind == despite || e.kind == engine.Triggered && e.count > 0) {
				context, _ := s.point(f, effect{note: around, count: 1, weight: e.weight})
				l.Points = append(l.Points, context)
			}
		}
	}
	return l
}

// asides say nothing of what has happened.
var asides = []engine.EventKind{
	missed, despite, allowed, outlived, engine.Chose, engine.Attacked, engine.TriggeredAgain, engine.TargetIllegal, engine.Fizzled, engine.Did,
	engine.EffectBegan,
}

// around finds what it takes to understand an effect, whether or not that needs both cards: what an ability goes on
// to do, or what has happened in the place of something else.
func (f *finding) around(e effect) (found note, ok bool) {
	if e.kind == missed || e.kind == despite {
		e.fact = fact{kind: e.event.Kind, rule: e.event.Rule, subject: cmp.Or(e.source, e.subject)}
		return e.note, true
	}
	f.end.has(func(o *note) bool {
		weight := weightOf(o.kind)
		fits := false
		switch {
		case o.event == nil || weight < plain || slices.Contains(asides, o.kind) || o.subject == unseen && o.kind != engine.Drew:
		case e.count < 0:
			fits = o.source.card() == e.but && e.but != 0
		case e.kind == engine.Replaced:
			fits = (o.step == e.step || o.step == e.step+1) && o.kind != engine.Replaced
		case e.kind == engine.Triggered || e.kind == engine.TriggeredAgain || e.kind == outlived:
			fits = (o.source.card() == e.subject.card() || o.kind == engine.Copied) && o.step >= e.step && o.kind != engine.Triggered
		}
		if fits && (!ok || cmp.Or(min(weightOf(found.kind), telling)-min(weight, telling), o.step-found.step) < 0) {
			found, ok = *o, true
		}
		return false
	})
	return found, ok
}

func (s *search) point(f *finding, e effect) (p Point, ok bool) {
	p = Point{Order: e.step, Weight: e.weight, Cause: f.end.stage.cardOf(e.but)}
	if e.twin != nil {
		p.Otherwise = e.twin.event
	}
	f.end.has(func(o *note) bool {
		p.Times += count(o.fact == e.fact || e.kind == engine.Drew && o.kind == e.kind && o.source == e.source && o.event.Player == e.event.Player)
		return false
	})
	if e.kind == engine.Triggered {
		p.Times = f.end.mostTriggered(e.fact)
	}
	if e.event != nil {
		p.Event, p.Subject = *e.event, *e.about
	}
	switch {
	case e.kind == refused:
		p.Kind = Forbidden
	case e.count < 0:
		p.Kind = Fails
		// The event is of another game, whose cards and steps have other numbers.
		p.Event.Rule, p.Order = "", 1<<18
		p.Subject.Card, p.Event.Source.Card = f.end.stage.cardOf(e.subject.card()), f.end.stage.cardOf(e.source.card())
	case e.kind == missed:
		p.Kind, p.Order, p.Subject = Misses, p.Order+1, f.mention(e.subject)
		p.Event = engine.Event{Kind: [...]engine.EventKind{engine.Triggered, engine.Replaced}[e.amount], Rule: e.rule}
	case e.kind == despite:
		p.Kind, p.Order, p.Event = Despite, p.Order+1, engine.Event{Rule: e.rule}
		p.Cause = f.end.stage.cardOf(e.subject.card())
	case e.kind == outlived:
		p.Kind, p.Event.Rule = Outlives, "113.7a"
	case e.kind == engine.CostLocked:
		p.Kind = Costs
	case e.kind == allowed:
		p.Kind, p.Cause = Allowed, f.end.stage.cardOf(e.source)
	case e.event == nil:
		p.Kind = map[engine.EventKind]PointKind{isOfType: Becomes, isOfSize: Becomes, isAbleTo: Has, isIn: Ends, isWith: Ends, hasCounters: Ends, persists: Persists}[e.kind]
		if e.kind == persists {
			p.Subject, p.Event.Rule = f.mention(e.source), e.rule
		}
		each(s.table(f.end), func(o *engine.Object) {
			if s.refOf(f.end.stage, o.Mention) == e.subject {
				p.Object = *o
			}
		})
	}
	if p.Kind == Happens && e.event != nil {
		p.Object = s.justAfter(f, e)
	}
	return p, e.weight > trace
}

// mention names an asked card.
func (f *finding) mention(r ref) engine.Mention {
	c := f.setup.pieces[pieceOr(r)].card
	return engine.Mention{Card: f.end.stage.cardOf(r), Printed: c, Def: c}
}

// mostTriggered counts the triggerings of one ability, where a fact stands for all those of a card.
func (p *play) mostTriggered(triggered fact) (most int) {
	times := map[string]int{}
	p.has(func(o *note) bool {
		if o.fact == triggered {
			ability := fmt.Sprint(o.about.Ability)
			times[ability]++
			most = max(most, times[ability])
		}
		return false
	})
	return most
}

// justAfter returns the card that an event is about, as it is when a player next has to decide.
func (s *search) justAfter(f *finding, e effect) (found engine.Object) {
	for p := f.end; p != nil; p = p.prev {
		if slices.ContainsFunc(p.notes, func(o note) bool { return o.event == e.event }) {
			each(s.table(p), func(o *engine.Object) {
				if o.Card == e.about.Card && o.Ability == nil {
					found = *o
				}
			})
		}
	}
	return found
}
