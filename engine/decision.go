package engine

import (
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// Decision is the question that a game waits on. A choice with one possible outcome is not asked, except for
// Priority, Attackers, Blockers and PayOrNot.
type Decision struct {
	Kind DecisionKind
	// Shape is all that it takes to answer. Kind only says which rule asks.
	Shape  Shape
	Player Player
	Rule   Rule
	// Source is the spell, ability or permanent that raises the question.
	Source Mention
	// Clause is the instruction of Source that asks, where Kind does not say it all.
	Clause card.Effect

	// Candidates are what may be chosen, from Min to Max of them.
	Candidates []Mention
	Min, Max   int
	// Shown are cards that the player looks at to decide, whether or not they are candidates.
	Shown []Mention
	// Slots go with the kinds that say so.
	Slots []Slot
	// Options go with PickOption, and Defenders, the players and planeswalkers that may be attacked, with Attackers.
	Options   []Option
	Defenders []Mention
	// Amount is the damage to assign, and Lethal what is lethal to each candidate (0 for the player).
	Amount int
	Lethal []int
	// Cost is what PayOrNot asks for, and Mana the mana in that.
	Cost  card.Cost
	Mana  card.Mana
	asked *askedCost

	// Default is a legal answer that does as little as the rules allow.
	Default Answer
	// Optional decisions accept No, and Assumable ones Assume.
	Optional, Assumable bool
}

// Shape is the form of a question and of its answer. Priority, the declarations of combat and mulligans have none.
type Shape uint8

// The shapes.
const (
	// PickObjects takes Choose with Min to Max of the Candidates.
	PickObjects Shape = iota + 1
	// PickTargets takes Choose with the targets for the Slots, in order.
	PickTargets
	// PickOption takes the Answer of one of the Options.
	PickOption
	// Arrange takes Choose with all the Candidates, in order.
	Arrange
	// Divide takes Assign: Amount among the Candidates.
	Divide
	// PayCost takes Pay or No. See Game.Preview.
	PayCost
)

// Option is one of a few answers.
type Option struct {
	Answer Answer
	// Clauses are the instructions that a Select stands for.
	Clauses []card.Effect
	// Modes are set where the option is a choice of modes.
	Modes Modes
	// Cast is set where the option is a way to cast a card. It has no targets or payment.
	Cast *Cast
}

func optionsOf(answers ...Answer) []Option {
	options := make([]Option, len(answers))
	for i, a := range answers {
		options[i].Answer = a
	}
	return options
}

// shaped returns the decision with the shape and the options that its kind implies.
func (d Decision) shaped() *Decision {
	switch d.Kind {
	case TriggerTargets, NewTargets:
		d.Shape = PickTargets
	case YesOrNo:
		d.Shape, d.Options = PickOption, optionsOf(Yes{}, No{})
	case MutateOrder, ScryChoice:
		d.Shape, d.Options = PickOption, optionsOf(Put{}, Put{Bottom: true})
	case ColorChoice:
		if d.Shape = PickOption; d.Options == nil {
			d.Options = colorOptions(ability.EveryColor)
		}
	case TriggerOrder:
		d.Shape = Arrange
	case DamageAssignment:
		d.Shape = Divide
	case PayOrNot:
		d.Shape = PayCost
	case HandSize, DiscardChoice, SacrificeChoice, LegendChoice, CopyChoice, HostChoice, BattlefieldChoice, HandChoice:
		d.Shape = PickObjects
	}
	return &d
}

// Slot is one instance of the word "target", or one creature that could block.
type Slot struct {
	// Wanted describes the target.
	Wanted card.Ref
	// For is the blocker, or the current target where targets are changed.
	For        Mention
	Candidates []Mention
	// MoreBlocks is how many attackers the blocker can block besides the first.
	MoreBlocks int
	// Min and Max are how many targets it takes. Apart says that they have to differ from those of the slots before.
	Min, Max int
	Apart    bool
	// PerOpponent says that no two of them may have the same controller.
	PerOpponent bool
	// OneOwner says that its targets all have to be one player's.
	OneOwner bool
}

// AnyNumber reports whether the slot takes from Min to Max targets and not exactly one.
func (s Slot) AnyNumber() bool { return s.Wanted.Kind == card.AnyNumberOfTargets }

// DecisionKind says what is asked, and so which Answer fits.
type DecisionKind uint8

// The kinds of decision.
const (
	// GameOver takes no answer.
	GameOver DecisionKind = iota
	// Priority takes Pass, PlayLand, Cast or Activate. See Game.Offers.
	Priority
	// KeepOrMulligan takes Mulligan, or Keep with Min of the Candidates.
	KeepOrMulligan
	// Attackers takes Attack. Candidates are the creatures that could attack, and may be none.
	Attackers
	// Blockers takes Block. Candidates are the attackers; Slots are the creatures that could block, and may be none.
	Blockers
	// DamageAssignment takes Assign: Amount from Source among the Candidates. It is Assumable.
	DamageAssignment
	// TriggerOrder takes Choose with all Candidates, first onto the stack first. It is Assumable.
	TriggerOrder
	// TriggerTargets takes Choose with the targets for Slots.
	TriggerTargets
	// NewTargets takes Choose with a target for each of Slots, old or new. It is Optional for a copy.
	NewTargets
	// ColorChoice takes ChooseColor.
	ColorChoice
	// YesOrNo takes Yes or No.
	YesOrNo
	// PayOrNot takes Pay or No. See Game.Preview.
	PayOrNot
	// MutateOrder takes Put: Source goes on top of or under the card Shown.
	MutateOrder
	// ScryChoice takes Put, for the card Shown. It is Assumable.
	ScryChoice

	// The remaining kinds take Choose with Min to Max of the Candidates, and are Optional if Min is 0.

	// HandSize asks what to discard in the cleanup step. It is Assumable.
	HandSize
	// DiscardChoice asks what to discard, from the player's own hand or from one that is Shown.
	DiscardChoice
	// SacrificeChoice asks what to sacrifice.
	SacrificeChoice
	// LegendChoice asks which legendary permanent to keep.
	LegendChoice
	// CopyChoice asks what Source enters as a copy of.
	CopyChoice
	// HostChoice asks what an Aura that was not cast as one will enchant.
	HostChoice
	// BattlefieldChoice asks which cards to put onto the battlefield.
	BattlefieldChoice
	// HandChoice asks which card to put into the hand.
	HandChoice

	// Asked is every other question. Its Shape says how to answer, and its Clause or its Rule what is asked.
	Asked
)

// seenBy blanks out the cards that v may not see, and keeps a default from giving them away.
func (d Decision) seenBy(v Viewer) Decision {
	d.Source = d.Source.seenBy(v)
	d.Candidates = allSeenBy(d.Candidates, v)
	d.Shown = allSeenBy(d.Shown, v)
	if d.Kind == BattlefieldChoice && v&(d.Player.Viewer()|allSeeing) == 0 {
		d.Candidates = nil // how many cards a search could find is a secret too
	}
	return d
}
