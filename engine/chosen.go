package engine

import (
	"math/bits"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/grammar"
)

// ChooseName picks a creature type, a basic land type or a card name, in English. The Options of its decision have
// those that occur in the game, and any other will do as well.
type ChooseName struct{ Name string }

func (ChooseName) isAnswer() {}

var choiceRules = [...]Rule{
	ability.AColor: "105.4", ability.ACreatureType: "205.3e", ability.ABasicLandType: "305.6", ability.ACardName: "201.4",
	ability.ANonlandName: "201.4", ability.APlayer: "607.2d", ability.AnOpponent: "607.2d",
}

var basicLandTypes = []card.Subtype{card.Plains, card.Island, card.Swamp, card.Mountain, card.Forest}

// chooseWord has a player make a choice that other text speaks of, and returns the event that tells it.
func (r *run) chooseWord(choice ability.Choice, p Player, source Mention, clause ability.Instruction) (string, Event) {
	if choice >= ability.ButWhite {
		x := &resolution{run: r, source: source}
		kind := x.chooseType(p, ability.EveryColor&^(1<<(choice-ability.ButWhite)))
		return ability.ColorWords[kind], Event{Kind: ChoseColor, Rule: choiceRules[ability.AColor], Player: p, Source: source, Color: 1 << kind}
	}
	d := Decision{Kind: Asked, Shape: PickOption, Player: p, Rule: choiceRules[choice], Source: source, Clause: showClause(clause)}
	told := Event{Kind: ChoseName, Rule: d.Rule, Player: p, Source: source}
	switch choice {
	case ability.AColor:
		told.Kind, told.Color = ChoseColor, r.chooseColor(p, source, d.Rule)
		return ability.ColorWords[bits.TrailingZeros8(uint8(told.Color))], told
	case ability.APlayer, ability.AnOpponent:
		players := r.current(r.opponents(p))
		if d.Shape, d.Min, d.Max = PickObjects, 1, 1; choice == ability.APlayer {
			players = append(players, p.thing())
		}
		chosen := r.choose(d, players)
		told.Kind, told.Subject = ChosePlayer, r.mention(chosen[0])
		return chosen[0].controller.String(), told
	}
	for _, word := range r.wordsInGame(choice) {
		d.Options = append(d.Options, Option{Answer: ChooseName{word}})
	}
	if len(d.Options) == 0 {
		return "", Event{Kind: NoEffect, Rule: "609.3", Player: p, Source: source}
	}
	d.Default = d.Options[0].Answer
	a, _ := askFor[ChooseName](r, d)
	if !r.canBeChosen(choice, a.Name, p) {
		r.refuse(&Refusal{Reason: NotSuchAName, Rule: d.Rule, Player: p, Source: source})
	}
	told.Name = a.Name
	return a.Name, told
}

// wordsInGame returns the types or names that are worth choosing: those on the battlefield, then the others, each
// in alphabetical order, which gives away no card's place.
func (s *state) wordsInGame(choice ability.Choice) []string {
	var present, others []string
	add := func(to *[]string, def *definition) {
		var words []string
		switch choice {
		case ability.ACreatureType:
			for _, subtype := range def.Subtypes {
				words = append(words, string(subtype))
			}
		case ability.ACardName, ability.ANonlandName:
			if words = def.names(); def.Layout != "" {
				words = append(words, def.Halves[1].Name)
			}
		}
		*to = append(*to, words...)
	}
	for t := range s.permanents() {
		add(&present, t.def)
	}
	for _, p := range s.pieces {
		add(&others, p.printed)
	}
	s.meter.spend(len(others) * workToShow)
	for _, subtype := range append(slices.Clip(basicLandTypes), card.Human) { // so that there is always one
		if choice != ability.ACardName && choice != ability.ANonlandName {
			others = append(others, string(subtype))
		}
	}
	slices.Sort(present)
	slices.Sort(others)
	present = slices.Compact(present)
	others = slices.DeleteFunc(slices.Compact(others), func(word string) bool { return slices.Contains(present, word) })
	return slices.DeleteFunc(append(present, others...), func(word string) bool { return !s.canBeChosen(choice, word, A) })
}

// names is 201.2, 708.2a, 709.4a and 712.8a.
func (d *definition) names() []string {
	if d = d.front(); d.conceals != 0 || d.whole != nil && d.whole.doors != nil && d == d.whole.doors[0] {
		return nil
	}
	if len(d.halves) == 2 {
		return []string{d.halves[0].Name, d.halves[1].Name}
	}
	return []string{d.Name}
}

func (s *state) canBeChosen(choice ability.Choice, word string, by Player) bool {
	switch choice {
	case ability.AColor:
		return ability.ColorCalled(word) != 0
	case ability.ACreatureType:
		return card.Subtype(word).Of() == card.Creature && slices.Contains(grammar.Subtypes(), card.Subtype(word))
	case ability.ABasicLandType:
		return slices.Contains(basicLandTypes, card.Subtype(word))
	case ability.APlayer, ability.AnOpponent:
		for p := range s.apnap() {
			if p.String() == word {
				return choice == ability.APlayer || p != by
			}
		}
		return false
	}
	return word != "" && !slices.ContainsFunc(s.pieces, func(p piece) bool {
		return p.printed.Name == word && (p.printed.Token || p.printed.halves != nil || choice == ability.ANonlandName && p.printed.Types.Has(card.Land))
	})
}

// choice returns what a permanent has its controller choose as it enters, or 0.
func (t *text) choice() ability.Choice {
	for _, r := range linesOf[*ability.Replace](t) {
		if r.With != nil && r.With.Chooses != 0 {
			return r.With.Chooses
		}
	}
	return 0
}

// chooseAsItEnters is 614.12a.
func (r *run) chooseAsItEnters(b *batch, a *action, e *replacement) {
	word, told := r.chooseWord(e.With.Chooses, a.player, r.mentionEntering(a), e.Replace)
	told.Also, a.entry.chosen = []Rule{"614.12a"}, word
	a.after = r.asIfEntered(&a.entry.object)
	r.amend(a, e)
	b.note(told)
}

type filling[T comparable] struct {
	in   T
	word string
}

var (
	filledTexts        memo[filling[*text], *text]
	filledInstructions memo[filling[ability.Instruction], ability.Instruction]
)

// filled returns a text with the word that was chosen for it.
func (t *text) filled(word string) *text {
	return filledTexts.of(filling[*text]{t, word}, func(filling[*text]) *text {
		return t.rewritten(func(a ability.Ability) ability.Ability { return ability.Filled(a, word) }, nil)
	})
}

// rewritten returns a text with other words. Its abilities are shown as before, unless show is set.
func (t *text) rewritten(change func(ability.Ability) ability.Ability, show func(ability.Ability) card.Ability) *text {
	made := &text{}
	for _, l := range t.lines {
		if l.rule != "" { // its keyword brings it along
			continue
		}
		a, shown, first := change(l.Ability), l.shown, len(made.lines)
		if show != nil && a != l.Ability {
			shown = show(a)
		}
		made.shown = append(made.shown, shown)
		made.add(a, shown, "")
		for _, added := range made.lines[first:] {
			added.since = l.since
		}
	}
	return made
}

// withChoice returns an instruction with the word that an earlier one has had chosen.
func (x *resolution) withChoice(i ability.Instruction) ability.Instruction {
	if _, isList := i.(ability.Clauses); x.chosen == "" || i == nil || isList {
		return i
	}
	return filledInstructions.of(filling[ability.Instruction]{i, x.chosen}, func(filling[ability.Instruction]) ability.Instruction {
		return ability.Filled(i, x.chosen)
	})
}

// wrongChoice says why a permanent can't have been placed with what it says was chosen, or nothing.
func (s *state) wrongChoice(c Placed, def *definition) Reason {
	by, _ := c.controller()
	switch choice := def.base.text.choice(); {
	case c.Zone != Battlefield, choice == 0 && c.Chosen == "":
	case c.Chosen == "":
		return ChoiceMissing
	case choice == 0 || !s.canBeChosen(choice, c.Chosen, by):
		return ChoiceImpossible
	}
	return ""
}
