package engine

import (
	"math/bits"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// Modes is a set of the modes of a spell or ability (700.2). The lowest bit is the first as printed.
type Modes uint16

// Numbers returns the modes, counted from 1.
func (m Modes) Numbers() (numbers []int) {
	for ; m != 0; m &= m - 1 {
		numbers = append(numbers, bits.TrailingZeros16(uint16(m))+1)
	}
	return numbers
}

// modal returns the choice that an ability offers, or nil.
func (l *line) modal() *ability.Modal {
	if do := l.instructions(); len(do) == 1 {
		m, _ := do[0].(*ability.Modal)
		return m
	}
	return nil
}

// modeChoices returns each set of modes that some abilities allow together. Their modes are counted on from one
// to the next. Where none is modal, that is just the empty set.
func modeChoices(lines ...*line) []Modes {
	choices, printed := noModes, 0
	for _, l := range lines {
		m := l.modal()
		if m == nil {
			continue
		}
		var longer []Modes
		for _, earlier := range choices {
			for own := range Modes(1) << len(m.Modes) {
				if n := bits.OnesCount16(uint16(own)); n >= m.Min && n <= m.Max {
					longer = append(longer, earlier|own<<printed)
				}
			}
		}
		choices, printed = longer, printed+len(m.Modes)
	}
	return choices
}

var noModes = []Modes{0}

// wrongModes refuses a set of modes that the abilities do not allow (601.2b), but for its Player and Subject.
func wrongModes(chosen Modes, lines ...*line) *Refusal {
	choices := modeChoices(lines...)
	if slices.Contains(choices, chosen) {
		return nil
	}
	least, most, n := MaxCards, 0, len(chosen.Numbers())
	for _, c := range choices {
		least, most = min(least, len(c.Numbers())), max(most, len(c.Numbers()))
	}
	switch {
	case n < least:
		return &Refusal{Reason: TooFew, Rule: "601.2b", Amount: least}
	case n > most && most > 0:
		return &Refusal{Reason: TooMany, Rule: "601.2b", Amount: most}
	}
	return &Refusal{Reason: NoSuchWay, Rule: "601.2b"}
}

// addModes makes the chosen modes of an ability part of what an object does. It has only their targets (700.2c).
func (c *choices) addModes(m *ability.Modal) {
	do := chosenOf(m, c.way.Modes>>c.printedModes)
	c.printedModes += uint8(len(m.Modes))
	c.addPart(do, targetsIn(ability.Clauses(do)))
}

// modeClauses quotes some modes of some abilities.
func modeClauses(modes Modes, lines ...*line) (quoted []card.Effect) {
	for _, l := range lines {
		if m := l.modal(); m != nil {
			for _, in := range chosenOf(m, modes) {
				quoted = append(quoted, showClause(in))
			}
			modes >>= len(m.Modes)
		}
	}
	return quoted
}

// chosenOf returns the instructions of some modes, in printed order.
func chosenOf(m *ability.Modal, modes Modes) (do []ability.Instruction) {
	for i, mode := range m.Modes {
		if modes>>i&1 != 0 {
			do = append(do, mode...)
		}
	}
	return do
}

// tellModes says what was chosen, if anything.
func (r *run) tellModes(cause int, t thing, rule Rule) {
	var events []Event
	lines := t.text.spell
	if t.isAbility() {
		lines = []*line{t.choices.line}
	}
	for _, clause := range modeClauses(t.choices.way.Modes, lines...) {
		events = append(events, Event{Kind: Chose, Rule: rule, Player: t.controller, Subject: r.mention(t), Source: r.mention(t), Clause: clause})
	}
	if len(events) > 0 {
		r.logAfter(cause, events...)
	}
}

// withModesChosen returns a triggered ability with modes that have legal targets, if it has any such (700.2b).
func (r *run) withModesChosen(t thing) thing {
	var ways, open []thing
	for _, modes := range modeChoices(t.choices.line) {
		made := *t.choices
		made.way.Modes = modes
		made.add(made.line)
		ways = append(ways, thing{t.withChoices(&made), t.traits})
	}
	if len(ways) == 1 {
		return ways[0]
	}
	d := Decision{Kind: Asked, Shape: PickOption, Player: t.controller, Rule: "603.3", Source: r.mention(t), Default: Select{}}
	for _, way := range ways {
		if _, refusal := r.firstTargets(way, r.slots(way)); refusal == nil {
			modes := way.choices.way.Modes
			d.Options = append(d.Options, Option{Answer: Select{len(open)}, Clauses: modeClauses(modes, t.choices.line), Modes: modes})
			open = append(open, way)
		}
	}
	if len(open) == 0 || r.seats[t.controller].lost {
		return ways[0]
	}
	if len(open) > 1 && r.concededAt(d) {
		return r.withModesChosen(t)
	}
	t = open[r.selectOption(d)]
	r.tellModes(t.choices.step, t, d.Rule)
	return t
}

// selectOption returns the index of the option that a player selects. It asks only if there are several.
func (r *run) selectOption(d Decision) int {
	if len(d.Options) == 1 {
		r.force(d.Player, nil, d.Options...)
		return 0
	}
	a, _ := askFor[Select](r, d)
	if a.Option < 0 || a.Option >= len(d.Options) {
		r.refuse(&Refusal{Reason: NotAsked, Rule: d.Rule, Player: d.Player, Source: d.Source})
	}
	return a.Option
}
