package found

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/ask"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/words"
)

const (
	// An outcome has up to mostPoints sentences. Each after the first has at least a share of its weight.
	mostPoints = 3
	leastShare = 3
	// roomy is the length past which an outcome takes no further sentence.
	roomy = 110
)

// points picks what the outcome tells, in the order in which it comes about.
func (t *teller) points() (chosen []ask.Point) {
	english := *t
	english.w = words.New(words.English)
	var said []string
	for _, p := range t.toTell() {
		text, _ := english.point(p)
		switch {
		case len(chosen) == mostPoints, len(chosen) > 0 && p.Weight*leastShare < chosen[0].Weight:
		case len(strings.Join(said, " ")) > roomy && p.Weight < chosen[0].Weight && chosen[len(chosen)-1].Event.Kind != engine.Triggered:
		case text == "", slices.Contains(said, text), slices.ContainsFunc(chosen, func(c ask.Point) bool { return t.implies(c, p) }):
		default:
			chosen, said = append(chosen, p), append(said, text)
		}
	}
	return slices.DeleteFunc(slices.Clone(chosen), func(p ask.Point) bool {
		if (p.Kind == ask.Misses || p.Kind == ask.Despite) && p.Order != chosen[0].Order { // it speaks of the event before it
			return !slices.ContainsFunc(chosen, func(c ask.Point) bool { return c.Order == p.Order-1 })
		}
		// Where a card ends up goes without saying once an event has told it.
		return p.Kind == ask.Ends && slices.ContainsFunc(chosen, func(c ask.Point) bool { return c.Kind == ask.Happens && t.implies(c, p) })
	})
}

// goesWithoutSaying is what the heading has said, or what is incidental to the main point.
func (t *teller) goesWithoutSaying(p ask.Point) bool {
	main := t.Points[0]
	if main.Kind == ask.Outlives && p.Kind == ask.Happens && p.Subject.Card == main.Subject.Card && p.Order < main.Order {
		return true // how the source has gone
	}
	if p.Kind == ask.Has || p.Kind == ask.Ends || p.Kind == ask.Becomes && !t.isAsked(p.Object.Card) && main.Kind != ask.Becomes {
		text, rule := t.state(p)
		subject := t.w.What("subject", p.Object.Mention)
		return text == t.w.T("found.own-abilities", subject) || text == t.w.T("found.stays", subject) || p.Kind == ask.Becomes && rule == ""
	}
	switch p.Event.Kind {
	case engine.Attached, engine.EnteredAttached:
		return slices.ContainsFunc(t.Plays, func(play ask.Play) bool {
			return words.MoveOf(play.Game, play.Answer, engine.Omniscient).Card.Card == p.Subject.Card
		})
	case engine.Modified:
		return slices.ContainsFunc(t.Points, func(o ask.Point) bool { return o.Kind == ask.Becomes && o.Object.Card == p.Subject.Card })
	}
	return p.Kind == ask.Fails && p.Event.Kind != engine.Triggered && !t.isAsked(p.Subject.Card) && main.Kind != ask.Fails && main.Kind != ask.Outlives
}

// toTell has a changed number stand for the replacement effects that have changed it, with their rule.
func (t *teller) toTell() []ask.Point {
	replaces := func(p ask.Point) bool {
		return p.Kind == ask.Happens && (p.Event.Kind == engine.Replaced && p.Event.Rule != "615.1" || p.Event.Rule == "616.1")
	}
	points := slices.DeleteFunc(slices.Clone(t.Points), t.goesWithoutSaying)
	if len(points) == 0 {
		return t.Points
	}
	first := slices.IndexFunc(points, replaces)
	number := slices.IndexFunc(points, func(p ask.Point) bool { return p.Kind == ask.Happens && p.Otherwise != nil && !replaces(p) })
	if first < 0 || number < 0 {
		return points
	}
	result := points[number]
	result.Event.Rule, result.Weight = points[first].Event.Rule, points[first].Weight
	return slices.Insert(slices.DeleteFunc(slices.Delete(points, number, number+1), replaces), min(first, number), result)
}

// implies reports whether a point that is told leaves nothing for another to say.
func (t *teller) implies(told, p ask.Point) bool {
	about := func(p ask.Point) engine.CardID { return cmp.Or(p.Subject.Card, p.Object.Card) }
	same := about(told) == about(p) && about(p) != 0
	switch {
	case told.Kind == ask.Persists && p.Kind == ask.Has:
		return same
	case p.Kind == ask.Becomes && told.Kind == ask.Becomes && !t.isAsked(about(p)) && !t.isAsked(about(told)):
		return true
	case p.Kind == ask.Ends && p.Object.Controller != p.Object.Owner && t.end().Turn() > 1: // the news is that it lasts
		return false
	case p.Kind == ask.Ends && (p.Object.Zone != engine.Battlefield || told.Kind == ask.Happens):
		return same
	case p.Event.Kind == engine.Modified && told.Event.Kind == engine.ControlChanged:
		return true
	case p.Event.Kind == told.Event.Kind && p.Event.Kind == engine.ExiledInstead:
		return !p.Subject.Printed.Types.Has(card.PermanentTypes)
	case p.Kind == ask.Becomes, p.Event.Kind == engine.Entered:
		return same && (told.Kind == ask.Becomes || t.isArrival(told) || (told.Kind == ask.Fails || told.Event.Kind == engine.Entered) && p.Kind == ask.Becomes)
	case p.Event.Kind == engine.TargetIllegal:
		return t.isArrival(told) || told.Event.Kind == engine.Fizzled && (p.Event.Also == nil || slices.Contains(p.Event.Also, "400.7"))
	case p.Kind == ask.Fails && told.Kind == ask.Fails && told.Event.Kind == engine.Attacked, p.Event.Kind == engine.Did:
		return true
	case p.Event.Kind == engine.Damaged:
		return same && (told.Event.Kind == engine.LethalDamage || told.Event.Rule == "120.3c")
	case p.Event.Kind == engine.Replaced:
		return told.Event.Kind == engine.Replaced && told.Event.Source.Card == p.Event.Source.Card
	}
	return false
}

func (t *teller) isArrival(p ask.Point) bool {
	return p.Kind == ask.Happens && arrivals[p.Event.Kind] != "" && (p.Event.Kind != engine.Entered || t.isAsked(p.Subject.Card))
}

// arrivals are the events after which the news is what kind of creature something is.
var arrivals = map[engine.EventKind]string{
	engine.UnbestowedTarget: "found.enters-as", engine.StoppedMutating: "found.enters-as", engine.Entered: "found.enters-as",
	engine.UnbestowedHostLeft: "found.stays-as", engine.UnbestowedIllegal: "found.falls-off", engine.UnbestowedPhasing: "found.phases-in-as",
}

// outcome tells what comes of the line, and cites the rule for the main point.
func (t *teller) outcome() string {
	points := t.points()
	type told struct {
		order int
		text  string
	}
	var all []told
	cited := false
	for i, p := range points {
		text, rule := t.point(p)
		if !cited && i < 2 && rule != "" {
			text, cited = strings.TrimSuffix(text, ".")+" ("+words.RuleNumber(rule)+").", true
		}
		all = append(all, told{p.Order, strings.TrimSpace(text + " " + t.sequel(p, points))})
	}
	slices.SortStableFunc(all, func(a, b told) int { return cmp.Compare(a.order, b.order) })
	var sentences []string
	for _, s := range all {
		sentences = append(sentences, s.text)
	}
	if t.w.Lang() == words.English {
		return articles.Replace(strings.Join(sentences, " "))
	}
	return strings.Join(sentences, " ")
}

// articles are for the sizes that are spoken with a vowel first.
var articles = strings.NewReplacer(" a 8/", " an 8/", " a 11/", " an 11/", " a 18/", " an 18/")

// sequel says what a number would otherwise have been, or that a creature lives through its damage.
func (t *teller) sequel(p ask.Point, told []ask.Point) string {
	if p.Kind != ask.Happens {
		return ""
	}
	if p.Otherwise != nil && p.Cause != 0 && numberOf(*p.Otherwise) > 0 && numberOf(*p.Otherwise) != numberOf(p.Event) {
		return t.w.T("found.without", t.cause(p), words.Int("number", numberOf(*p.Otherwise)))
	}
	alone := !slices.ContainsFunc(told, func(o ask.Point) bool { return o.Subject.Card == p.Subject.Card && o.Event.Kind != engine.Damaged })
	if o := t.atEnd(p.Subject.Card); p.Event.Kind == engine.Damaged && alone && o.ID == p.Subject.ID && o.Types.Has(card.Creature) {
		if slices.ContainsFunc(told, func(other ask.Point) bool { return other.Kind == ask.Becomes && other.Object.Card == o.Card }) {
			return t.w.T("found.survives", t.w.What("subject", o.Mention))
		}
		return t.w.T("found.survives-as", t.w.What("subject", o.Mention), size(o))
	}
	return ""
}

func numberOf(e engine.Event) int {
	if e.Kind == engine.Created {
		return len(e.Objects)
	}
	return e.Amount
}

func (t *teller) cause(p ask.Point) words.Arg {
	if p.Cause == 0 { // as for a token
		return words.Text("cause", "")
	}
	return words.Text("cause", t.w.T("term.name", words.Text("name", t.w.CardName(t.Position.Cards[p.Cause-1].Card))))
}

// atEnd returns a card as it ends up.
func (t *teller) atEnd(id engine.CardID) engine.Object {
	for _, o := range t.end().Now().Table(engine.Omniscient).Objects() {
		if o.Card == id && o.Ability == nil {
			return o
		}
	}
	return engine.Object{}
}

var places = map[engine.Zone]string{
	engine.Gone: "gone", engine.Library: "library", engine.Hand: "hand", engine.Graveyard: "graveyard", engine.Exile: "exile",
	engine.Stack: "stack", engine.Command: "command",
}

var despites = map[engine.Rule]string{
	"702.12b": "indestructible", "702.11b": "hexproof", "702.18a": "shroud", "702.16a": "protection",
	"701.19a": "regeneration", "701.19c": "regeneration", "302.6": "sick", "611.3b": "tapped", "400.3": "owner", "601.2i": "cast",
	"303.4e": "control", "508.1a": "attack", "506.4b": "combat",
}

func size(o engine.Object) words.Arg {
	return words.Text("size", strconv.Itoa(o.Power)+"/"+strconv.Itoa(o.Toughness))
}

func (t *teller) point(p ask.Point) (text string, rule engine.Rule) {
	w, e := t.w, p.Event
	subject := w.What("subject", p.Subject)
	switch p.Kind {
	case ask.Forbidden:
		refusal := w.Refusal(t.Plays[len(t.Plays)-1].Refusal)
		return w.T("found.forbidden", words.Text("reason", refusal.Text)), refusal.Rule
	case ask.Costs:
		return w.T("found.costs", subject, words.Mana("mana", e.Mana), words.Mana("otherwise", p.Otherwise.Mana)), e.Rule
	case ask.Outlives:
		return w.T("found.outlives", subject), e.Rule
	case ask.Misses:
		return w.T("found.misses."+string(e.Kind), subject), e.Rule
	case ask.Despite:
		return w.T("found.despite."+despites[e.Rule], subject, t.cause(p), w.Who("player", p.Subject.Controller)), e.Rule
	case ask.Persists:
		return w.T("found.persists", w.What("source", p.Subject), w.What("subject", p.Object.Mention), words.Text("type", w.TypeLine(p.Object.Characteristics))), e.Rule
	case ask.Allowed:
		return w.T("found.allowed", t.cause(p)), ""
	case ask.Fails:
		return t.failure(p), e.Rule
	case ask.Becomes, ask.Has, ask.Ends:
		return t.state(p)
	}
	if o := p.Object; t.isArrival(p) && o.Zone == engine.Battlefield && o.Types.Has(card.Creature) {
		return w.T(arrivals[e.Kind], w.What("subject", o.Mention), size(o)), e.Rule
	}
	switch e.Kind {
	case engine.Triggered:
		return w.T("found.triggers", subject, words.Count(p.Times)), e.Rule
	case engine.TargetIllegal: // that it has left is in the heading
		e.Also = slices.DeleteFunc(slices.Clone(e.Also), func(r engine.Rule) bool { return r == "400.7" })
	case engine.Attacked:
		return w.T("found.can-attack", subject), "302.6"
	case engine.Drew:
		return w.T("found.draws", w.Who("player", e.Player), words.Count(p.Times)), e.Rule
	case engine.Replaced:
		if e.Rule == "615.1" {
			return w.T("found.prevents", w.What("source", e.Source), subject), e.Rule
		}
	case engine.Created:
		n := len(e.Objects) * max(p.Times, 1)
		return w.T("found.creates", w.Who("player", e.Player), words.Count(n), words.Text("name", w.CardName(p.Subject.Printed))), e.Rule
	case engine.LifeGained, engine.LifeLost:
		if p.Otherwise == nil {
			e.Amount *= max(p.Times, 1)
		}
	}
	e.Assumed = false
	return w.Event(e).Text, e.Rule
}

func (t *teller) failure(p ask.Point) string {
	w, e := t.w, p.Event
	subject, source := w.What("subject", p.Subject), w.What("source", e.Source)
	switch e.Kind {
	case engine.Triggered:
		return w.T("found.no-trigger", subject)
	case engine.Destroyed, engine.LethalDamage, engine.Deathtouched, engine.ZeroToughness, engine.Sacrificed:
		if o := t.atEnd(p.Subject.Card); o.Types.Has(card.Creature) && o.Zone == engine.Battlefield {
			return w.T("found.survives-as", w.What("subject", o.Mention), size(o))
		}
		return w.T("found.survives", subject)
	case engine.EnteredTapped:
		return w.T("found.untapped", subject)
	case engine.EnteredCounters, engine.CountersPut:
		return w.T("found.no-counters", subject)
	case engine.Damaged:
		return w.T("found.no-damage", subject, source)
	case engine.LifeGained:
		return w.T("found.no-life", w.Who("player", e.Player))
	case engine.Drew:
		return w.T("found.no-draw", w.Who("player", e.Player), source)
	case engine.LostByLife, engine.LostByDrawing, engine.LostByPoison:
		return w.T("found.not-lost", w.Who("player", e.Player))
	case engine.Created:
		return w.T("found.no-token", w.Who("player", e.Player), words.Text("name", w.CardName(p.Subject.Printed)))
	case engine.LifeLost:
		return w.T("found.no-loss", w.Who("player", e.Player))
	case engine.Attacked:
		return w.T("found.no-attack", subject)
	case engine.Exiled:
		return w.T("found.not-exiled", subject)
	case engine.Entered:
		return w.T("found.no-entry", subject)
	}
	return ""
}

// state tells how a permanent ends up, and cites the layer in which it was last changed.
func (t *teller) state(p ask.Point) (text string, rule engine.Rule) {
	w, o := t.w, p.Object
	subject := w.What("subject", o.Mention)
	if o.Zone != engine.Battlefield {
		return w.T("found.goes", subject, words.Text("to", w.T("term.to."+places[o.Zone]))), ""
	}
	in, _ := t.end().Now().Inspect(o.ID, engine.Omniscient)
	printed := in.Copiable
	for _, i := range in.Influences {
		if rule != ask.Dependency && i.Layer != "613.11" && (i.Layer != "613.1f" && i.Layer != "613.1e" || rule == "") {
			rule = i.Layer
		}
		if i.Waited {
			rule = ask.Dependency
		}
	}
	switch {
	case p.Kind == ask.Has && len(o.Abilities) == 0 && len(printed.Abilities) > 0:
		return w.T("found.no-abilities", subject), "613.1f"
	case p.Kind == ask.Has && o.Keywords&^printed.Keywords != 0:
		return w.T("found.has", subject, words.Text("keywords", w.Keywords(o.Keywords&^printed.Keywords))), "613.1f"
	case p.Kind == ask.Has && printed.Keywords&^o.Keywords != 0:
		return w.T("found.lacks", subject, words.Text("keywords", w.Keywords(printed.Keywords&^o.Keywords))), "613.1f"
	case p.Kind == ask.Has && len(o.Abilities) > len(printed.Abilities):
		text := w.RulesText(o)
		return w.T("found.has", subject, words.Text("keywords", w.T("term.quote", words.Text("text", text[len(text)-1])))), "613.1f"
	case p.Kind == ask.Has && len(o.Abilities) < len(printed.Abilities):
		return w.T("found.fewer-abilities", subject), "613.1f"
	case p.Kind == ask.Has:
		return w.T("found.own-abilities", subject), ""
	case p.Kind == ask.Ends && o.Controller != o.Owner:
		return w.T("found.controls", subject, w.Who("player", o.Controller)), ""
	case p.Kind == ask.Ends && len(o.Piles) > 0:
		return w.T("found.counters", subject, words.Count(o.Piles[0].N), words.Text("counter", o.Piles[0].Name)), ""
	case p.Kind == ask.Ends:
		return w.T("found.stays", subject), ""
	}
	asPrinted := o.Types == printed.Types && slices.Equal(o.Subtypes, printed.Subtypes)
	typeLine := words.Text("type", w.TypeLine(o.Characteristics))
	switch isCreature := o.Types.Has(card.Creature); {
	case isCreature && (asPrinted || !printed.Types.Has(card.Creature)):
		return w.T("found.is-creature", subject, size(o)), rule
	case isCreature:
		return w.T("found.is-sized", subject, typeLine, size(o)), rule
	case asPrinted:
		return w.T("found.is-only", subject, typeLine), ""
	}
	return w.T("found.is", subject, typeLine), rule
}
