package lobby

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/play"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

const mostPlayers = 4

// setup holds the choices for a new game. Commander has its own.
type setup struct {
	players int
	// friends says which seats the bot does not have.
	friends [mostPlayers]bool
	// first is 0 for a random first player, or else that player's number.
	first  int
	chosen [mostPlayers]*play.Builder
}

// The names under which they are stored. Those for Commander start with "commander-".
const (
	commanderSetting = "commander"
	playersSetting   = "players"
	friendSetting    = "against-friend"
	firstSetting     = "first-player"
	deckSetting      = "deck"
)

func (c *Lobby) setting(name string) string {
	return widget.When(c.room.Commander, "commander-") + name
}

// ofSeat leaves the name as it is for the first opponent.
func ofSeat(name string, seat int) string {
	return widget.Either(seat == 1, name, widget.Numbered(name, seat))
}

// recall takes up the choices that were last made for a kind of game.
func (c *Lobby) recall(commander bool) {
	settings := c.room.Settings
	c.room.Commander, c.setup = commander, setup{players: 2}
	if n, err := strconv.Atoi(settings.Get(c.setting(playersSetting))); err == nil {
		c.players = min(max(n, 2), mostPlayers)
	} else if commander {
		c.players = mostPlayers
	}
	c.first, _ = strconv.Atoi(settings.Get(c.setting(firstSetting)))
	decks, _ := c.room.Decks()
	for seat := range c.chosen {
		c.friends[seat] = seat > 0 && settings.On(c.setting(ofSeat(friendSetting, seat)))
		key := settings.Get(c.setting(widget.Numbered(deckSetting, seat)))
		if at := slices.IndexFunc(decks, func(d *play.Builder) bool { return d.Key() == key }); at >= 0 {
			c.chosen[seat] = decks[at]
		}
	}
}

func (c *Lobby) remember(settings *store.Memo) {
	settings.Switch(commanderSetting, c.room.Commander)
	settings.Set(c.setting(playersSetting), strconv.Itoa(c.players))
	settings.Set(c.setting(firstSetting), strconv.Itoa(c.first))
	for seat, d := range c.chosen[:c.players] {
		if settings.Set(c.setting(widget.Numbered(deckSetting, seat)), d.Key()); seat > 0 {
			settings.Switch(c.setting(ofSeat(friendSetting, seat)), c.friends[seat])
		}
	}
}

// settle finds the chosen decks among those that have just been listed, and gives a ready one to a seat without.
func (c *Lobby) settle() {
	ready := slices.IndexFunc(append(slices.Clone(c.decks), &play.Builder{}), func(d *play.Builder) bool { return d.Ready == "" })
	for seat, chosen := range c.chosen {
		at := slices.IndexFunc(c.decks, func(d *play.Builder) bool { return d.Is(chosen) })
		if at < 0 {
			at = (1 + seat) % max(ready, 1)
		}
		c.chosen[seat] = c.decks[at]
	}
	if c.first < 0 || c.first > c.players {
		c.first = 0
	}
}

// take makes a deck the reader's, in the kind of game that it is meant for.
func (c *Lobby) take(d *play.Builder) {
	if d.List.IsCommander() && !c.room.Commander {
		c.recall(true)
	}
	c.chosen[engine.A] = d
}

func (c *Lobby) opponent() play.Opponent {
	var seats []play.Opponent
	for _, friend := range c.friends[1:c.players] {
		if seats = append(seats, play.Bot); friend {
			seats[len(seats)-1] = play.Friend
		}
	}
	return play.Opponents(seats...)
}

func (c *Lobby) seat(player engine.Player) string {
	switch alone := !c.opponent().HasFriend(); {
	case alone && player == engine.A:
		return c.words().Player(player)
	case alone && c.players == 2:
		return c.words().T("play.bot")
	}
	return c.shell.SeatName(player, c.players)
}

func (c *Lobby) table() []widget.Group {
	w := c.words()
	kind := func(key, label string, commander bool) widget.Button {
		return widget.Option(key, label, c.room.Commander == commander, func() {
			c.fault = nil
			c.recall(commander)
		})
	}
	groups := []widget.Group{
		{Label: w.T("play.game"), Buttons: []widget.Button{kind("ordinary", w.T("seat.ordinary"), false), kind("commander", w.T("seat.format"), true)}},
		{Label: w.T("seat.players")},
	}
	first := []widget.Button{widget.Option("first-0", w.T("play.first.random"), c.first == 0, func() { c.first = 0 })}
	for n := 1; n <= mostPlayers; n++ {
		seat := n - 1
		if n > 1 {
			groups[1].Buttons = append(groups[1].Buttons, widget.Option(widget.Numbered("players", n), strconv.Itoa(n), c.players == n, func() { c.players = n }))
		}
		if n > c.players {
			continue
		}
		name := c.seat(engine.Player(seat))
		if first = append(first, widget.Option(widget.Numbered("first", n), name, c.first == n, func() { c.first = n })); n > 1 {
			groups = append(groups, widget.Group{Label: widget.Either(c.players == 2, w.T("play.against"), name), Buttons: []widget.Button{
				widget.Option(ofSeat("bot", seat), w.T("play.bot"), !c.friends[seat], func() { c.friends[seat] = false }),
				widget.Option(ofSeat("friend", seat), w.T(widget.Either(c.players == 2, "play.friend", "commander.friend")), c.friends[seat], func() { c.friends[seat] = true }),
			}})
		}
	}
	return append(groups, widget.Group{Label: w.T("play.first"), Buttons: first})
}

// described is how many seats show what each deck is about. Among more than two, the names must do for the others.
func (c *Lobby) described() int {
	if c.players == 2 {
		return 2
	}
	return 1
}

func (c *Lobby) deckChoices(from, to int) []widget.Group {
	w := c.words()
	var groups []widget.Group
	for seat := from; seat < to; seat++ {
		choices := widget.Group{Label: w.T("play.deck.of", words.Text("name", c.seat(engine.Player(seat))))}
		if !c.opponent().HasFriend() && (seat == 0 || c.players == 2) {
			choices.Label = w.T(widget.Either(seat == 0, "play.deck.yours", "play.deck.bots"))
		}
		for i, d := range c.decks {
			b := widget.Option(widget.Numbered(widget.Numbered("deck", seat), i), c.deckName(d), d == c.chosen[seat], func() { c.chosen[seat], c.fault = d, nil })
			if seat < c.described() {
				b.Detail = c.deckDetail(d)
			}
			choices.Buttons = append(choices.Buttons, b)
		}
		groups = append(groups, choices)
	}
	return groups
}

// mostFaults is how many causes the start screen names for one deck. The builder has them all.
const mostFaults = 3

// illegal warns of the chosen decks that break the rules of Commander. They can still be played.
func (c *Lobby) illegal() (rows []widget.Row) {
	w := c.words()
	for seat, d := range c.chosen[:c.players] {
		causes := c.causes(d)
		if len(causes) == 0 || slices.Index(c.chosen[:], d) < seat {
			continue
		}
		if more := len(causes) - mostFaults; more > 1 {
			causes = append(causes[:mostFaults], w.T("seat.illegal.more", words.Count(more)))
		}
		rows = append(rows, widget.Row{Class: "refused", Title: w.T("seat.illegal", words.Text("name", c.deckName(d))), Note: strings.Join(causes, " "), Buttons: []widget.Button{
			{Key: widget.Numbered("mend-deck", seat), Label: w.T("seat.illegal.mend"), Press: func() { c.editing, c.fault = d, nil }},
		}})
	}
	return rows
}

// causes says why a deck is not legal in Commander, if that is what it is for, and how many of its cards are left out.
func (c *Lobby) causes(d *play.Builder) (causes []string) {
	if !d.ForCommander || d.Err != nil || len(d.List.Lines) == 0 {
		return nil
	}
	for _, fault := range d.List.Faults() {
		causes = append(causes, c.words().DeckFault(fault)+" ("+fault.Rule+")")
	}
	if n := d.Lacking(); n > 0 && c.editing == nil {
		causes = slices.Insert(causes, 0, c.words().T("seat.illegal.lacking", words.Count(n)))
	}
	return causes
}

var errSmallDeck = errors.New("the deck is too small")

func (c *Lobby) start() {
	setup := play.Setup{Opponent: c.opponent(), Commander: c.room.Commander}
	var names []string
	for seat, d := range c.chosen[:c.players] {
		if !d.Playable() {
			c.fault = errSmallDeck
			return
		}
		names, setup.Decks = append(names, c.deckName(d)), append(setup.Decks, d.Deck())
		if c.first == 0 || c.first == seat+1 {
			setup.Starters = append(setup.Starters, engine.Player(seat))
		}
	}
	setup.Title = strings.Join(names, " – ")
	c.fault = c.room.Start(setup)
}
