// Package lobby is the start screen of whole games, with the saved games and the deck builder.
package lobby

//go:generate go tool vugugen -s -skip-go-mod -skip-main

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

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

	friend bool
	// first is 0 for a random first player, or else that player's number.
	first  int
	chosen [2]*play.Builder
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

// The names under which the choices for a new game are stored.
const (
	friendSetting = "against-friend"
	firstSetting  = "first-player"
	deckSetting   = "deck"
)

// New makes a panel the page for whole games, with the choices that were last made.
func New(shell *panel.Panel, room *play.Room) *Lobby {
	first, _ := strconv.Atoi(room.Settings.Get(firstSetting))
	c := &Lobby{shell: shell, room: room, friend: room.Settings.On(friendSetting), first: min(max(first, 0), 2)}
	decks, _ := room.Decks()
	for seat := range c.chosen {
		key := room.Settings.Get(widget.Numbered(deckSetting, seat))
		if at := slices.IndexFunc(decks, func(d *play.Builder) bool { return d.Key() == key }); at >= 0 {
			c.chosen[seat] = decks[at]
		}
	}
	room.Cards.OnChange(func(found bool) {
		if found && c.consulting != nil {
			c.consulting.Reconsider()
		}
	})
	shell.Play(room, c)
	return c
}

func (c *Lobby) remember(settings *store.Memo) {
	settings.Switch(friendSetting, c.friend)
	settings.Set(firstSetting, strconv.Itoa(c.first))
	for seat, d := range c.chosen {
		settings.Set(widget.Numbered(deckSetting, seat), d.Key())
	}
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
	for seat, chosen := range c.chosen {
		at := slices.IndexFunc(c.decks, func(d *play.Builder) bool { return d.Is(chosen) })
		if at < 0 {
			at = 1 + seat
		}
		c.chosen[seat] = c.decks[at]
	}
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
	cards := d.List.Cards()
	for _, c := range cards {
		colors |= c.Colors()
	}
	var symbols string
	for i := range card.Colorless {
		symbols += widget.When(colors&(card.White<<i) != 0, "{"+card.ManaTypes[i:i+1]+"}")
	}
	if d.Ready != "" {
		return widget.Joined(" ", symbols, c.words().T("play.deck.about."+d.Ready))
	}
	return widget.Joined(" ", symbols, c.words().T("play.cards", words.Count(len(cards))))
}

func (c *Lobby) seat(player engine.Player) string {
	if c.friend {
		return c.shell.SeatName(player)
	}
	return widget.Either(player == engine.A, c.words().Player(player), c.words().T("play.bot"))
}

func (c *Lobby) players() []widget.Group {
	w := c.words()
	var first []widget.Button
	for i, label := range []string{w.T("play.first.random"), c.seat(engine.A), c.seat(engine.B)} {
		first = append(first, widget.Option(widget.Numbered("first", i), label, c.first == i, func() { c.first = i }))
	}
	return []widget.Group{
		{Label: w.T("play.against"), Buttons: []widget.Button{
			widget.Option("bot", w.T("play.bot"), !c.friend, func() { c.friend = false }),
			widget.Option("friend", w.T("play.friend"), c.friend, func() { c.friend = true }),
		}},
		{Label: w.T("play.first"), Buttons: first},
	}
}

func (c *Lobby) deckChoices() []widget.Group {
	labels := [2]string{c.words().T("play.deck.yours"), c.words().T("play.deck.bots")}
	var groups []widget.Group
	for seat, label := range labels {
		if c.friend {
			label = c.words().T("play.deck.of", words.Text("name", c.shell.SeatName(engine.Player(seat))))
		}
		choices := widget.Group{Label: label}
		for i, d := range c.decks {
			b := widget.Option(widget.Numbered(widget.Numbered("deck", seat), i), c.deckName(d), d == c.chosen[seat], func() { c.chosen[seat], c.fault = d, nil })
			b.Detail = c.deckDetail(d)
			choices.Buttons = append(choices.Buttons, b)
		}
		groups = append(groups, choices)
	}
	return groups
}

var errSmallDeck = errors.New("the deck is too small")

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

func (c *Lobby) start() {
	setup := play.Setup{
		Title: c.deckName(c.chosen[0]) + " – " + c.deckName(c.chosen[1]), Opponent: play.Bot,
		Starters: [][]engine.Player{{engine.A, engine.B}, {engine.A}, {engine.B}}[c.first],
	}
	if c.friend {
		setup.Opponent = play.Friend
	}
	for seat, d := range c.chosen {
		if setup.Decks[seat] = d.List.Cards(); !d.Playable() {
			c.fault = errSmallDeck
			return
		}
	}
	c.fault = c.room.Start(setup)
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
