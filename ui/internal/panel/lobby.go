package panel

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"github.com/vugu/vugu"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/play"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/words"
)

// lobby is what has been chosen on the start screen.
type lobby struct {
	friend bool
	// first is 0 for a random first player, or else that player's number.
	first  int
	chosen [2]*play.Builder
	// editing is the deck in the builder, or nil.
	editing *play.Builder
	// deleted keep their rows for as long as the page lasts, so that they can be brought back.
	deleted []*deletion
	fault   error
}

// The names under which the choices for a new game are stored.
const (
	friendSetting = "against-friend"
	firstSetting  = "first-player"
	deckSetting   = "deck"
)

func rememberedLobby(room *play.Room) lobby {
	first, _ := strconv.Atoi(room.Settings.Get(firstSetting))
	l := lobby{friend: room.Settings.On(friendSetting), first: min(max(first, 0), 2)}
	decks, _ := room.Decks()
	for seat := range l.chosen {
		key := room.Settings.Get(numbered(deckSetting, seat))
		if at := slices.IndexFunc(decks, func(d *play.Builder) bool { return d.Key() == key }); at >= 0 {
			l.chosen[seat] = decks[at]
		}
	}
	return l
}

func (l *lobby) remember(settings *store.Memo) {
	settings.Switch(friendSetting, l.friend)
	settings.Set(firstSetting, strconv.Itoa(l.first))
	for seat, d := range l.chosen {
		settings.Set(numbered(deckSetting, seat), d.Key())
	}
}

// Lobby is the start screen: a new game, and the saved ones.
type Lobby struct {
	P *Panel

	decks []*play.Builder
	saved []savedRow
	// blocked is why nothing can be listed.
	blocked error
}

func (c *Lobby) state() *lobby { return &c.P.play.lobby }

// BeforeBuild is called by Vugu. It reads the storage each time, since another tab may have changed it.
func (c *Lobby) BeforeBuild() {
	room, l := c.P.play.room, c.state()
	if l.editing != nil {
		return
	}
	var unreadable []store.Item
	c.decks, unreadable = room.Decks()
	for seat, chosen := range l.chosen {
		at := slices.IndexFunc(c.decks, func(d *play.Builder) bool { return d.Is(chosen) })
		if at < 0 {
			at = 1 + seat
		}
		l.chosen[seat] = c.decks[at]
	}
	l.remember(room.Settings)
	c.saved, c.blocked = c.savedRows(unreadable)
}

// clipped shortens a user's text for a label.
func clipped(text string) string {
	const most = 100
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}

func (p *Panel) deckName(d *play.Builder) string {
	if d.Ready != "" {
		return p.w.T("play.deck.name." + d.Ready)
	}
	return clipped(cmp.Or(d.Name, p.w.T("play.deck.unnamed")))
}

// deckDetail gives a deck's colours, and what it does or how many cards it has.
func (p *Panel) deckDetail(d *play.Builder) string {
	var colors card.Color
	cards := d.List.Cards()
	for _, c := range cards {
		colors |= c.Colors()
	}
	var symbols string
	for i := range card.Colorless {
		symbols += when(colors&(card.White<<i) != 0, "{"+card.ManaTypes[i:i+1]+"}")
	}
	if d.Ready != "" {
		return joined(" ", symbols, p.w.T("play.deck.about."+d.Ready))
	}
	return joined(" ", symbols, p.w.T("play.cards", words.Count(len(cards))))
}

func (c *Lobby) seat(player engine.Player) string {
	if c.state().friend {
		return c.P.seatName(player)
	}
	return either(player == engine.A, c.P.w.Player(player), c.P.w.T("play.bot"))
}

func (c *Lobby) players() []group {
	w, l := c.P.w, c.state()
	var first []button
	for i, label := range []string{w.T("play.first.random"), c.seat(engine.A), c.seat(engine.B)} {
		first = append(first, option(numbered("first", i), label, l.first == i, func() { l.first = i }))
	}
	return []group{
		{w.T("play.against"), []button{
			option("bot", w.T("play.bot"), !l.friend, func() { l.friend = false }),
			option("friend", w.T("play.friend"), l.friend, func() { l.friend = true }),
		}},
		{w.T("play.first"), first},
	}
}

func (c *Lobby) deckChoices() []group {
	p, l := c.P, c.state()
	labels := [2]string{p.w.T("play.deck.yours"), p.w.T("play.deck.bots")}
	var groups []group
	for seat, label := range labels {
		if l.friend {
			label = p.w.T("play.deck.of", words.Text("name", p.seatName(engine.Player(seat))))
		}
		choices := group{label: label}
		for i, d := range c.decks {
			b := option(numbered(numbered("deck", seat), i), p.deckName(d), d == l.chosen[seat], func() { l.chosen[seat], l.fault = d, nil })
			b.detail = p.deckDetail(d)
			choices.buttons = append(choices.buttons, b)
		}
		groups = append(groups, choices)
	}
	return groups
}

var errSmallDeck = errors.New("the deck is too small")

func (c *Lobby) actions() []button {
	p, l := c.P, c.state()
	edit := func(d *play.Builder) { l.editing, l.fault = d, nil }
	mine := l.chosen[engine.A]
	return []button{
		{key: "start", class: "primary", label: p.w.T("play.start"), press: c.start},
		{key: "build", label: p.w.T("play.deck.new"), press: func() { edit(p.play.room.NewDeck("", "")) }},
		{key: "edit", label: p.w.T("play.deck.edit", words.Text("name", p.deckName(mine))), press: func() {
			if mine.Ready == "" {
				edit(mine)
				return
			}
			edit(p.play.room.NewDeck(p.w.T("play.deck.copy", words.Text("name", p.deckName(mine))), p.listOf(mine)))
		}},
	}
}

func (c *Lobby) start() {
	p, l := c.P, c.state()
	setup := play.Setup{
		Title: p.deckName(l.chosen[0]) + " – " + p.deckName(l.chosen[1]), Opponent: play.Bot,
		Starters: [][]engine.Player{{engine.A, engine.B}, {engine.A}, {engine.B}}[l.first],
	}
	if l.friend {
		setup.Opponent = play.Friend
	}
	for seat, d := range l.chosen {
		if setup.Decks[seat] = d.List.Cards(); !d.Playable() {
			l.fault = errSmallDeck
			return
		}
	}
	l.fault = p.play.room.Start(setup)
}

func (c *Lobby) importFile(event vugu.DOMEvent) {
	l, room := c.state(), c.P.play.room
	readFile(event, scene.MaxBytes+1, func(text string) { // one byte too many, for the reader to refuse
		l.fault = room.Import(text)
		c.P.Refresh()
	})
}

// fault says what has gone wrong, or returns "".
func (c *Lobby) fault() string {
	w := c.P.w
	var inScene *scene.Error
	var refusal *engine.Refusal
	switch err := cmp.Or(c.state().fault, c.blocked); {
	case err == nil:
		return ""
	case errors.Is(err, errSmallDeck):
		return w.T("play.deck.small", words.Count(play.LeastCards))
	case errors.Is(err, play.ErrEmpty):
		return w.T("play.import.failed")
	case errors.Is(err, play.ErrBranches):
		return w.T("play.import.branches")
	case errors.As(err, &inScene):
		return joined(" ", w.T("play.import.failed"), when(inScene.Line > 0, w.T("panel.broken", words.Int("line", inScene.Line))),
			clipped(w.SceneError(inScene)))
	case errors.As(err, &refusal):
		return w.Refusal(refusal).String()
	default:
		return w.T(store.Message(err))
	}
}
