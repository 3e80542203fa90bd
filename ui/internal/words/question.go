package words

import (
	"cmp"
	"math/bits"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

var questions = map[engine.DecisionKind]string{
	engine.GameOver: "ask.game-over", engine.Priority: "ask.priority", engine.KeepOrMulligan: "ask.keep",
	engine.Attackers: "ask.attackers", engine.Blockers: "ask.blockers", engine.DamageAssignment: "ask.assign",
	engine.TriggerOrder: "ask.order", engine.TriggerTargets: "ask.targets", engine.NewTargets: "ask.new-targets",
	engine.ColorChoice: "ask.color", engine.YesOrNo: "ask.may", engine.PayOrNot: "ask.pay",
	engine.MutateOrder: "ask.mutate", engine.ScryChoice: "ask.scry", engine.HandSize: "ask.hand-size",
	engine.DiscardChoice: "ask.discard", engine.SacrificeChoice: "ask.sacrifice", engine.LegendChoice: "ask.legend",
	engine.CopyChoice: "ask.copy", engine.HostChoice: "ask.host", engine.BattlefieldChoice: "ask.battlefield",
	engine.HandChoice: "ask.hand", engine.Asked: "ask.pick",
}

// Question puts a decision to the reader, and says whose it is.
func (w *Words) Question(d engine.Decision) string {
	count := d.Max
	switch d.Kind {
	case engine.DamageAssignment:
		count = d.Amount
	case engine.KeepOrMulligan:
		count = d.Min
	}
	variants := holding(
		circumstance{"none", count == 0},
		circumstance{"optional", d.Optional},
	)
	question := w.variant(questionOf(d), variants, []Arg{
		w.Who("player", d.Player), w.What("source", d.Source), w.What("shown", d.Shown...), Count(count),
		Mana("mana", d.Mana), Text("cost", w.Cards().Cost(d.Cost)),
	})
	switch {
	case d.Source.Ability != nil && (d.Kind == engine.YesOrNo || d.Kind == engine.PayOrNot):
		return question + " " + w.quote(d.Source)
	case d.Clause != nil:
		return question + " " + w.Clauses(d.Source, d.Clause)
	}
	return question
}

// questionOf goes by the shape where a decision has no kind of its own.
func questionOf(d engine.Decision) string {
	if d.Kind == engine.PayOrNot && d.Cost != (card.Cost{Mana: d.Mana}) && d.Cost != (card.Cost{}) {
		return "ask.pay.cost"
	}
	switch {
	case d.Rule == "903.9a", d.Rule == "903.9b":
		return "ask.command-zone"
	case d.Kind == engine.YesOrNo && d.Rule == "502.3":
		return "ask.untap"
	case d.Kind == engine.YesOrNo && d.Rule == "103.6a":
		return "ask.opening"
	case d.Kind == engine.YesOrNo && d.Rule == "305.1":
		return "ask.play-now"
	case d.Kind == engine.YesOrNo && d.Rule == "608.2g":
		return "ask.cast-now"
	case d.Kind == engine.YesOrNo && d.Rule == "702.52a":
		return "ask.dredge"
	case d.Kind == engine.YesOrNo && d.Rule == "702.94a":
		return "ask.miracle"
	case d.Kind != engine.Asked:
	case d.Rule == "601.2b":
		return "ask.way"
	case d.Rule == "616.1":
		return "ask.apply"
	case d.Rule == "701.22a":
		return "ask.bottom"
	case d.Shape == engine.Arrange:
		return "ask.arrange"
	}
	return questions[d.Kind]
}

// Option labels one of the options of a decision.
func (w *Words) Option(d engine.Decision, o engine.Option) string {
	if color, ok := o.Answer.(engine.ChooseColor); ok {
		var symbol card.Mana
		symbol.Typed[min(bits.TrailingZeros8(uint8(color.Color)), card.Colorless)] = 1
		return symbol.String() + " " + w.Answer(color)
	}
	if o.Cast != nil {
		label := w.Offer(engine.Offer{Object: d.Source, Answer: *o.Cast, Clauses: o.Clauses})
		return label + either(o.Cast.X > 0, " (X = "+strconv.Itoa(o.Cast.X)+")", "")
	}
	return either(o.Clauses == nil, w.Answer(o.Answer), w.Clauses(d.Source, o.Clauses...))
}

// Manners lists how a spell is cast: "bestowed", "kicked".
func (w *Words) Manners(way engine.Way) []string { return w.manners(way, noun{}) }

func (w *Words) manners(way engine.Way, spell noun) []string {
	names := holding(
		circumstance{"bestowed", way.Bestowed}, circumstance{"mutating", way.Mutating},
		circumstance{"flashback", way.Flashback}, circumstance{"free", way.Free},
		circumstance{"kicked", way.Kicked}, circumstance{"fused", way.Half == engine.Fused},
	)
	for i, name := range names {
		names[i] = w.T("term.way."+name, Arg{name: "card", noun: spell})
	}
	for name := range strings.FieldsFuncSeq(way.Keywords, func(r rune) bool { return r == ',' }) {
		names = append(names, cmp.Or(w.optional("term.way."+name), w.T("term.way.keyword", Text("keyword", w.Cards().KeywordNamed(name)))))
	}
	if last := len(names) - 1; last >= 0 && way.Again > 0 {
		names[last] += " " + w.T("term.way.times", Count(way.Again+1))
	} else if last >= 0 && way.Discount > 0 {
		names[last] += " " + w.T("term.way.discount", Mana("mana", card.Mana{Generic: way.Discount}))
	}
	if way.Doubled != 0 {
		var places []string
		for _, n := range engine.Modes(way.Doubled).Numbers() {
			places = append(places, strconv.Itoa(n))
		}
		names = append(names, w.T("term.way.doubled", Text("places", strings.Join(places, ", "))))
	}
	if last := len(names) - 1; last >= 0 && way.Further > 0 {
		names[last] += " " + w.T("term.way.further", Int("place", way.Further+1))
	}
	if last := len(names) - 1; last >= 0 && way.Granted {
		names[last] += " " + w.T("term.way.granted")
	}
	return names
}

// manner is what follows a spell's name in a sentence, with its leading space, or nothing.
func (w *Words) manner(way engine.Way, spell noun) string {
	return strings.TrimSuffix(" "+w.List(w.manners(way, spell)), " ")
}

// Way labels one way to cast a card: "Cast bestowed", "Cast as a creature", "Cast Far".
func (w *Words) Way(way engine.Way, c *card.Card) string {
	manner := Text("way", w.manner(way, noun{}))
	if half := halfOf(way, c); half != c {
		return w.T("ask.cast.named", Text("card", w.T("term.name", Text("name", w.CardName(half)))), manner)
	}
	if manner.in(nominative) == "" && c != nil {
		_, bestow := card.Find[card.Bestow](c.Abilities)
		_, mutate := card.Find[card.Mutate](c.Abilities)
		if bestow || mutate {
			return w.T("ask.cast.creature")
		}
	}
	return capital(strings.TrimSpace(w.T("ask.cast", manner)))
}

func halfOf(way engine.Way, c *card.Card) *card.Card {
	if c != nil && len(c.Halves) == 2 && (way.Half == engine.LeftHalf || way.Half == engine.RightHalf) {
		return c.Halves[way.Half-engine.LeftHalf]
	}
	return c
}

// Offer labels one way to use a card, for a menu that already names the card: "Cast bestowed", "Play".
func (w *Words) Offer(o engine.Offer) string {
	return strings.TrimSpace(w.use(o) + " " + w.Clauses(o.Object, o.Clauses...))
}

func (w *Words) use(o engine.Offer) string {
	switch answer := o.Answer.(type) {
	case engine.Cast:
		return w.Way(answer.Way, o.Object.Printed)
	case engine.Activate:
		if o.ManaAbility {
			return w.T("ask.activate.mana")
		}
		if o.Special && o.Object.Zone == engine.Battlefield {
			return w.T(either(isRoom(o.Object), "ask.unlock", "ask.turn-up")) + either(o.Keyword == "", "", " ("+w.Cards().KeywordNamed(o.Keyword)+")")
		}
		if o.Keyword != "" && o.Object.Zone != engine.Battlefield {
			return capital(w.Cards().KeywordNamed(o.Keyword))
		}
		return w.T("ask.activate")
	case engine.PlayLand:
		if c := o.Object.Printed; c != nil && c.Layout != "" {
			return w.T("ask.play.named", Text("name", w.T("term.name", Text("name", w.CardName(landFace(answer, c))))))
		}
	}
	return w.T("ask.play")
}

func landFace(a engine.PlayLand, c *card.Card) *card.Card {
	if a.Back {
		return c.Halves[1]
	}
	return c.Halves[0]
}
