// Package draft builds the reader's answer to one decision, gesture by gesture. The canvas and the buttons send it the
// same intents, and the engine judges each part.
package draft

import (
	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/words"
)

// Table is the play in which answers are drafted.
type Table interface {
	View() *engine.View
	Viewer() engine.Viewer
	// Plays reports whether the reader plays that seat.
	Plays(engine.Player) bool

	// Asked returns the game whose decision is on show, or nil while steps are being told.
	Asked() *engine.Game
	// CatchUp skips what is still to be told, where that is allowed. CanCatchUp says that the reader would then have priority.
	CatchUp()
	CanCatchUp() bool
	// WithPriority returns the game in which a player holds priority over this same table, or nil.
	WithPriority(engine.Player) *engine.Game
	Playable() []Playable
	// Give answers the decision of a game from Asked or WithPriority, and plays on.
	Give(*engine.Game, engine.Answer) *engine.Refusal

	// Hint is the move that is suggested, and Attempt the refused one that the scene makes next.
	Hint() (words.Move, bool)
	Attempt() (words.Move, *engine.Refusal)

	// Inspect opens the inspector on an object, or with 0 closes it.
	Inspect(engine.ID)
	Changed()
}

// Draft is the answer being built.
type Draft struct {
	progress
	table      Table
	refusal    *engine.Refusal
	alwaysBill bool
}

// progress is what a new answer starts without.
type progress struct {
	prompt
	// game is what the answer will be given to.
	game *engine.Game
	// onto is where the card was dropped, until a slot takes it.
	onto engine.ID
	// slotStart is the index in Chosen of the current slot's first target.
	slotStart int
	// carried is being dragged to the bill, an attacker or a target.
	carried engine.ID
	aiming  aiming
}

// prompt leaves the name Prompt to the method.
type prompt = Prompt

// New returns a draft that asks nothing until it is Reset.
func New(t Table) *Draft { return &Draft{table: t} }

// Prompt returns what the reader is being asked.
func (d *Draft) Prompt() Prompt { return d.prompt }

// Game returns the game that the answer will be given to, or nil.
func (d *Draft) Game() *engine.Game { return d.game }

// Refusal returns why the last intent was refused, or nil.
func (d *Draft) Refusal() *engine.Refusal { return d.refusal }

// Clear is a Reset that also forgets the refusal.
func (d *Draft) Clear() {
	d.refusal = nil
	d.Reset()
}

// commit gives an answer, or keeps the refusal and the draft.
func (d *Draft) commit(game *engine.Game, a engine.Answer) { d.refusal = d.table.Give(game, a) }
