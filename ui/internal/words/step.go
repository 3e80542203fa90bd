package words

import (
	"slices"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// Sentence is an event or a refusal in words.
type Sentence struct {
	// Lead, if any, stands in bold before Text: "State-based action."
	Lead string
	// Text says so itself if the result is an interpretation or the choice was assumed.
	Text string
	// Note, if any, is a second line that says why a key step matters.
	Note string
	Rule engine.Rule
	Also []engine.Rule
	// Story is false for what only a judge wants to read.
	Story                   bool
	Interpretation, Assumed bool
}

// String returns the lead and the text.
func (s Sentence) String() string { return strings.TrimSpace(s.Lead + " " + s.Text) }

// Step returns a sentence for each of the step's events.
func (w *Words) Step(s engine.Step) []Sentence {
	sentences := make([]Sentence, len(s.Events))
	last := -1
	for i, e := range s.Events {
		switch sentences[i] = w.Event(e); {
		case !s.StateBased:
		case IsReplacement(e):
			sentences[i].Lead = w.T("step.replacement")
		default:
			sentences[i].Lead, last = w.T("step.state-based"), i
		}
	}
	if last >= 0 && sentences[last].Note == "" {
		sentences[last].Note = w.T("step.note.state-based")
	}
	return sentences
}

// IsReplacement reports whether an event tells how the others of its step were replaced. It is no state-based
// action, even where they are.
func IsReplacement(e engine.Event) bool {
	return e.Kind == engine.ExiledInstead || e.Kind == engine.Replaced || e.Rule == "616.1"
}

// Banner sums up a check of state-based actions in a few words, and returns nothing for any other step.
func (w *Words) Banner(s engine.Step) string {
	if !s.StateBased {
		return ""
	}
	var causes []string
	for _, e := range s.Events {
		if cause := w.optional("step.banner." + string(e.Kind)); cause != "" && !slices.Contains(causes, cause) {
			causes = append(causes, cause)
		}
	}
	if causes == nil {
		return w.T("term.state-based")
	}
	return w.T("term.state-based.causes", Text("causes", strings.Join(causes, ", ")))
}

// Event returns one event as a sentence. Step also marks state-based actions.
func (w *Words) Event(e engine.Event) Sentence {
	count := e.Amount
	switch e.Kind {
	case engine.Created:
		count = len(e.Objects)
	case engine.CountersChanged:
		count = max(count, -count)
	}
	subject := w.What("subject", e.Subject)
	args := []Arg{
		w.Who("player", e.Player), subject, w.What("source", e.Source),
		w.What("objects", e.Objects...), Count(count), Int("toughness", e.Toughness), Mana("mana", e.Mana),
		Text("color", w.Color(e.Color)), Text("name", w.Chosen(e.Name)), Text("keyword", w.Keywords(e.Keyword)),
		Text("to", w.T("term.to."+zones[e.Zone])), Text("from", w.T("term.from."+zones[e.Zone])),
		Text("phase", w.Turn(e.Player, e.Phase)), Text("way", w.manner(e.Way, subject.noun)), Text("changes", w.changes(e)),
		Text("counter", w.Cards().Counter(e.Counter)), Text("cost", w.BillAmount(e.Bill)),
	}
	variants, targets := w.eventVariants(e), ""
	if len(e.Objects) > 0 {
		targets = w.variant("step.targeting", variants, args)
	}
	price := ""
	if !e.Way.Free || e.Mana != (card.Mana{}) {
		alternative := e.Way.Bestowed || e.Way.Mutating || e.Way.Flashback
		price = w.T(either(alternative, "step.price.alternative", "step.price"), Mana("mana", e.Mana))
	}
	args = append(args, Text("targets", targets), Text("price", price))
	s := Sentence{
		Text: w.variant("step."+string(e.Kind), variants, args),
		Note: w.optionalVariant("step.note."+string(e.Kind), variants, args),
		Rule: e.Rule, Also: e.Also, Story: told(e), Interpretation: e.Interpretation, Assumed: e.Assumed,
	}
	if e.Clause != nil {
		s.Text += " " + w.Clauses(e.Source, e.Clause)
	}
	switch e.Kind {
	case engine.SpellCast:
		if e.Way.Bestowed {
			s.Text += " " + w.T("step.aura-spell")
		}
	case engine.AbilityUsed, engine.TriggerStacked:
		s.Note = w.quote(e.Subject)
	case engine.CostLocked:
		if !s.Story {
			s.Note = ""
		}
	case engine.TargetIllegal, engine.UnbestowedIllegal, engine.AuraIllegal, engine.Unattached, engine.NotAttached:
		for _, why := range e.Also {
			s.Text = strings.TrimSpace(s.Text + " " + w.optional("step.because."+string(why)))
		}
	}
	return w.qualified(s)
}

func (w *Words) qualified(s Sentence) Sentence {
	if s.Assumed {
		s.Text += " " + w.T("term.assumed")
	}
	if s.Interpretation {
		s.Text += " " + w.T("term.interpretation")
	}
	return s
}

// variant returns the message "id.v" for the first of the variants that has one, or else the message id.
func (w *Words) variant(id string, variants []string, args []Arg) string {
	if text := w.optionalVariant(id, variants, args); text != "" {
		return text
	}
	return id
}

func (w *Words) optionalVariant(id string, variants []string, args []Arg) string {
	for _, v := range variants {
		if text := w.optional(id+"."+v, args...); text != "" {
			return text
		}
	}
	return w.optional(id, args...)
}

// circumstance is a variant of a message, and whether it fits.
type circumstance struct {
	variant string
	holds   bool
}

func holding(circumstances ...circumstance) []string {
	var variants []string
	for _, c := range circumstances {
		if c.holds {
			variants = append(variants, c.variant)
		}
	}
	return variants
}

func (w *Words) eventVariants(e engine.Event) []string {
	return holding(
		circumstance{"you", e.Subject.ID == w.seat.ID()},
		circumstance{"player", len(e.Objects) == 1 && isPlayer(e.Objects[0])},
		circumstance{"draw", e.Kind == engine.Forbidden && e.Zone == engine.Hand},
		circumstance{"entry", e.Kind == engine.Forbidden && e.Zone == engine.Battlefield},
		circumstance{"counters", e.Kind == engine.Forbidden && e.Counter != "" && !isPlayer(e.Subject)},
		circumstance{"whom", e.Kind == engine.Attacked && present(e.Subject)},
		circumstance{"banned", e.Kind == engine.NotCast && present(e.Subject)},
		circumstance{"left", e.Rule == "800.4a" && e.Zone == engine.Gone},
		circumstance{"ability", e.Subject.Ability != nil},
		circumstance{"flash", slices.Contains(e.Also, "601.3b")},
		circumstance{"ruled", e.Kind == engine.ExiledInstead && !present(e.Source) && e.Rule != "702.34a"},
		circumstance{"lifelink", e.Rule == "702.15b"},
		circumstance{"clash", e.Rule == "701.30a"},
		circumstance{"loop", e.Rule == "104.4b"},
		circumstance{"open", e.Rule == "611.2c"},
		circumstance{"prevention", e.Rule == "615.1"},
		circumstance{"zero", slices.Contains(e.Also, "107.1b")},
		circumstance{"fewer", e.Amount < 0},
		circumstance{"besides", len(besides(e.Bill)) > 0},
		circumstance{"token", e.Rule == "704.5d"},
		circumstance{"mana", e.Mana != card.Mana{}},
		circumstance{"own", present(e.Source) && e.Source.Card == e.Subject.Card},
		circumstance{"sourced", present(e.Source)},
		circumstance{"bestowed", e.Way.Bestowed},
		circumstance{"fruitless", e.Kind == engine.Searched && isPlayer(e.Subject) && len(e.Objects) == 0},
		circumstance{"foreign", e.Kind == engine.Searched && isPlayer(e.Subject)},
		circumstance{"none", len(e.Objects) == 0},
		circumstance{"several", w.several},
		circumstance{"gone", e.Zone == engine.Gone},
	)
}

func isPlayer(m engine.Mention) bool {
	_, is := m.ID.Player()
	return is
}

func present(m engine.Mention) bool { return m.ID != 0 || m.Card != 0 || m.Printed != nil }
