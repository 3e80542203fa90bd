package draft

import (
	"slices"

	"example.com/inresponse/engine"
)

// Stage says what the reader is being asked.
type Stage uint8

// The stages.
const (
	// Watching asks nothing: steps are playing, or the decision is another seat's.
	Watching Stage = iota
	// Acting is priority with nothing picked up.
	Acting
	// Holding has a card picked up, and ChoosingWay has it dropped where several of its Ways fit.
	Holding
	ChoosingWay
	// ChoosingModes picks several modes. Ways then has one for each choice that could be made.
	ChoosingModes
	ChoosingX
	// Targeting fills Slot, for a spell, an ability or a decision.
	Targeting
	// Paying shows the bill.
	Paying
	// Deciding is any other decision.
	Deciding
	// Over is the end of the game.
	Over
)

// Prompt is the question before the reader and the answer so far. Views read it and must not change it.
type Prompt struct {
	Stage    Stage
	Decision engine.Decision
	// Playable goes with Acting.
	Playable []Playable

	// Held is the card being played, or the source of the decision.
	Held engine.Mention
	Ways []Way
	// modes are those chosen so far.
	modes engine.Modes
	// Play is the Cast, Activate or Pay so far, Payment is its payment, and Preview is the engine's verdict.
	Play    engine.Answer
	X       int
	Payment engine.Payment
	Preview engine.Preview
	// Either lists the uses of one object between which the reader has to choose.
	Either engine.Payment

	// Slots are the targets to choose, and Slot is the index of the one in question.
	Slots []engine.Slot
	Slot  int
	// Chosen are the targets so far, or the candidates that have been picked.
	Chosen []engine.ID
	// Defenders says whom each chosen attacker attacks, and Defender whom the next will.
	Defenders []engine.ID
	Defender  engine.ID
	Blocks    []engine.Blocker
	// Blocker has been picked and needs an attacker.
	Blocker engine.ID
	// Shares is the damage assigned to each of the decision's candidates.
	Shares []int
}

// Playable is a card that can legally be used now.
type Playable struct {
	Player engine.Player
	Object engine.Mention
}

// Way is one way to use the held card, open or refused.
type Way struct {
	engine.Offer
	Player engine.Player
	game   *engine.Game
	// choices are the ways that it stands for until the modes are chosen.
	choices []Way
}

// Reset throws away the answer so far, and starts an empty one if the table asks for one.
func (d *Draft) Reset() {
	d.progress = progress{}
	game := d.table.Asked()
	if game == nil {
		return
	}
	decision := game.Decision(d.table.Viewer())
	d.game, d.Decision, d.Held = game, decision, decision.Source
	switch kind := decision.Kind; {
	case kind == engine.GameOver:
		d.Stage = Over
	case !d.table.Plays(decision.Player):
		d.progress = progress{}
	case kind == engine.Priority:
		d.Stage, d.Held, d.Playable = Acting, engine.Mention{}, d.table.Playable()
	case kind == engine.Attackers:
		d.startAttack()
	case decision.Shape == engine.PayCost:
		d.Stage, d.Play = Paying, engine.Pay{}
		d.Preview = game.Preview(d.Play)
	case decision.Shape == engine.PickTargets:
		d.Stage, d.Slots = Targeting, decision.Slots
	case decision.Shape == engine.Divide:
		d.Stage, d.Shares = Deciding, defaultShares(decision)
	default:
		d.Stage = Deciding
	}
}

func ids(mentions []engine.Mention) []engine.ID {
	found := make([]engine.ID, len(mentions))
	for i, m := range mentions {
		found[i] = m.ID
	}
	return found
}

func among(mentions []engine.Mention, id engine.ID) bool {
	return slices.ContainsFunc(mentions, func(m engine.Mention) bool { return m.ID == id })
}

// toggled returns a copy of list with id taken out if it was there, and added if not.
func toggled(list []engine.ID, id engine.ID) []engine.ID {
	if i := slices.Index(list, id); i >= 0 {
		return slices.Concat(list[:i], list[i+1:])
	}
	return append(slices.Clone(list), id)
}
