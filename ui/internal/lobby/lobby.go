// Package lobby is the start screen of whole games, with the saved games and the deck builder.
package lobby

//go:generate go tool vugugen -s -skip-go-mod -skip-main

import (
	"cmp"
	"errors"
	"slices"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/js"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/panel"
	"example.com/inresponse/ui/internal/play"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// Lobby is the start screen: a new game, and the saved ones.
type Lobby struct {
	shell *panel.Panel
	room  *play.Room

	setup
	// editing is the deck in the builder, or nil.
	editing *play.Builder
	builder *Builder
	// consulting is the deck that last asked the catalogue, whose cards may come after the builder has closed.
	consulting *play.Builder
	// deleted keep their rows for as long as the page lasts, so that they can be brought back.
	deleted []*deletion
	fault   error

	// These are read before each build. blocked is why nothing can be listed.
	decks   []*play.Builder
	saved   []savedRow
	blocked error
	// building says that the builder was on show at the last draw.
	building bool
}

// New makes a panel the page for whole games, with the choices that were last made.
func New(shell *panel.Panel, room *play.Room) *Lobby {
	c := &Lobby{shell: shell, room: room}
	c.recall(room.Settings.On(commanderSetting))
	room.Cards.OnChange(func(found bool) {
		if found && c.consulting != nil {
			c.consulting.Reconsider()
		}
	})
	shell.Play(room, c)
	return c
}

func (c *Lobby) words() *words.Words { return c.shell.Words() }

// showTop has the start screen and the builder each begin at their top.
func (c *Lobby) showTop() {
	if building := c.editing != nil; building != c.building {
		c.building = building
		js.Global().Call("scrollTo", 0, 0)
	}
}

// BeforeBuild is called by Vugu. It reads the storage each time, since another tab may have changed it.
func (c *Lobby) BeforeBuild() {
	room := c.room
	if c.editing != nil {
		c.builder = cmp.Or(c.builder, &Builder{L: c})
		return
	}
	c.builder = nil
	var unreadable []store.Item
	c.decks, unreadable = room.Decks()
	c.settle()
	c.remember(room.Settings)
	c.saved, c.blocked = c.savedRows(unreadable)
}

func (c *Lobby) deckName(d *play.Builder) string {
	if d.Ready != "" {
		return c.words().T("play.deck.name." + d.Ready)
	}
	return widget.Clipped(cmp.Or(d.Name, c.words().T("play.deck.unnamed")))
}

// deckDetail gives a deck's colours, and what it does or how many cards it has.
func (c *Lobby) deckDetail(d *play.Builder) string {
	var colors card.Color
	cards := slices.Concat(d.List.Commanders(), d.List.Cards())
	for _, c := range cards {
		colors |= c.Colors()
	}
	var symbols string
	for i := range card.Colorless {
		symbols += widget.When(colors&(card.White<<i) != 0, "{"+card.ManaTypes[i:i+1]+"}")
	}
	var parts []string
	for _, commander := range d.List.Commanders() {
		parts = append(parts, c.words().CardName(commander))
	}
	if d.Ready != "" {
		parts = append(parts, c.words().T("play.deck.about."+d.Ready))
	} else {
		parts = append(parts, c.words().T("play.cards", words.Count(len(cards))))
	}
	return widget.Joined(" ", symbols, widget.Joined(" · ", parts...))
}

func (c *Lobby) actions() []widget.Button {
	edit := func(d *play.Builder) { c.editing, c.fault = d, nil }
	mine := c.chosen[engine.A]
	return []widget.Button{
		{Key: "start", Class: "primary", Label: c.words().T("play.start"), Press: c.start},
		{Key: "build", Label: c.words().T("play.deck.new"), Press: func() { edit(c.room.NewDeck("", "")) }},
		{Key: "edit", Label: c.words().T("play.deck.edit", words.Text("name", c.deckName(mine))), Press: func() {
			if mine.Ready == "" {
				edit(mine)
				return
			}
			edit(c.room.NewDeck(c.words().T("play.deck.copy", words.Text("name", c.deckName(mine))), c.listOf(mine)))
		}},
	}
}

func (c *Lobby) importFile(event vugu.DOMEvent) {
	room := c.room
	widget.ReadFile(event, scene.MaxBytes+1, func(text string) { // one byte too many, for the reader to refuse
		c.fault = room.Import(text)
		c.shell.Refresh()
	})
}

// warning says what has gone wrong, or returns "".
func (c *Lobby) warning() string {
	w := c.words()
	var inScene *scene.Error
	var refusal *engine.Refusal
	switch err := cmp.Or(c.fault, c.blocked); {
	case err == nil:
		return ""
	case errors.Is(err, errSmallDeck):
		return w.T("play.deck.small", words.Count(play.LeastCards))
	case errors.Is(err, play.ErrEmpty):
		return w.T("play.import.failed")
	case errors.Is(err, play.ErrBranches):
		return w.T("play.import.branches")
	case errors.As(err, &inScene):
		return widget.Joined(" ", w.T("play.import.failed"), widget.When(inScene.Line > 0, w.T("panel.broken", words.Int("line", inScene.Line))),
			widget.Clipped(w.SceneError(inScene)))
	case errors.As(err, &refusal):
		return w.Refusal(refusal).String()
	default:
		return w.T(store.Message(err))
	}
}
