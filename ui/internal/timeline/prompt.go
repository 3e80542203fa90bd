package timeline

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
	// Draft is the Cast, Activate or Pay so far, Payment is its payment, and Preview is the engine's verdict.
	Draft   engine.Answer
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
	Blocks []engine.Blocker
	// Blocker has been picked and needs an attacker.
	Blocker engine.ID
	// Shares is the damage assigned to each of the decision's candidates.
	Shares []int
}

// Way is one way to use the held card, open or refused.
type Way struct {
	engine.Offer
	Player engine.Player
	at     *node
}

// draft is the Prompt with what only the timeline needs.
type draft struct {
	Prompt
	// at is the node that the answer will be given at.
	at *node
	// onto is where the card was dropped, until a slot takes it.
	onto engine.ID
	// slotStart is the index in Chosen of the current slot's first target.
	slotStart int
	// carried is being dragged to the bill, an attacker or a target.
	carried engine.ID
}

// Prompt returns what the reader is being asked.
func (t *Timeline) Prompt() Prompt { return t.draft.Prompt }

// Refusal returns why the last intent was refused, or nil.
func (t *Timeline) Refusal() *engine.Refusal { return t.refusal }

// redraft starts an empty answer to the decision at the cursor.
func (t *Timeline) redraft() {
	t.draft = draft{}
	if t.stops[t.cursor].done == wholeNode && !t.Playing() && (t.match == nil || t.AtEnd() && t.here() == t.line.end()) {
		t.ask(t.here())
	}
}

func (t *Timeline) ask(n *node) {
	decision := n.game.Decision(t.viewer)
	t.draft = draft{at: n, Prompt: Prompt{Decision: decision, Held: decision.Source}}
	d := &t.draft
	switch kind := decision.Kind; {
	case kind == engine.GameOver:
		d.Stage = Over
	case !t.plays(decision.Player):
		t.draft = draft{}
	case kind == engine.Priority:
		d.Stage, d.Held, d.Playable = Acting, engine.Mention{}, t.playable(n)
	case decision.Shape == engine.PayCost:
		d.Stage, d.Draft = Paying, engine.Pay{}
		d.Preview = n.game.Preview(d.Draft)
	case decision.Shape == engine.PickTargets:
		d.Stage, d.Slots = Targeting, decision.Slots
	case decision.Shape == engine.Divide:
		d.Stage, d.Shares = Deciding, defaultShares(decision)
	default:
		d.Stage = Deciding
	}
}

// catchUp moves on to the next decision, for a reader who acts while steps are still being told.
func (t *Timeline) catchUp() {
	if t.draft.Stage != Watching || t.match != nil {
		return
	}
	t.pause()
	if at := t.stops[t.cursor]; at.done != wholeNode {
		t.moveTo(t.stopAt(stop{node: at.node, done: wholeNode}))
	} else {
		t.redraft()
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
