package panel

import (
	"cmp"
	"errors"
	"slices"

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
	// doomed is the key of the delete button that has been pressed once.
	doomed string
	fault  error
}

// Lobby is the start screen: a new game, and the saved ones.
type Lobby struct {
	P *Panel

	decks []*play.Builder
	saved []savedRow
	// blocked is why nothing can be listed.
	blocked error
}

// savedRow is a saved game, or a record that can't be read.
type savedRow struct {
	title, note string
	buttons     []button
}

func (c *Lobby) state() *lobby { return &c.P.play.lobby }

// BeforeBuild is called by Vugu. It reads the storage each time, since another tab may have changed it.
func (c *Lobby) BeforeBuild() {
	room, l := c.P.play.room, c.state()
	if l.editing != nil {
		return
	}
	var games, unreadable []store.Item
	c.decks, unreadable = room.Decks()
	for seat, chosen := range l.chosen {
		at := slices.IndexFunc(c.decks, func(d *play.Builder) bool { return d.Is(chosen) })
		if at < 0 {
			at = 1 + seat
		}
		l.chosen[seat] = c.decks[at]
	}
	games, c.blocked = room.Games()
	c.saved = nil
	for _, item := range games {
		c.saved = append(c.saved, c.row(item, c.P.w.T("play.game"), "game.scene", room.DeleteGame))
	}
	for _, item := range unreadable {
		c.saved = append(c.saved, c.row(item, c.P.w.T("play.deck"), "deck.txt", room.DeleteDeck))
	}
}

func (c *Lobby) row(item store.Item, kind, file string, remove func(id string) error) savedRow {
	p, key := c.P, func(verb string) string { return verb + "-" + numbered("saved", len(c.saved)) }
	row := savedRow{title: kind, note: p.w.T(store.Message(item.Err))}
	if item.Err == nil {
		row.title, row.note = clipped(cmp.Or(play.Title(item), kind)), item.Saved.Format("2006-01-02 15:04")
		row.buttons = []button{{key: key("open"), class: "card", label: p.w.T("play.continue"), press: func() {
			c.state().fault = p.play.room.Open(item)
		}}}
	}
	row.buttons = append(row.buttons,
		button{key: key("export"), label: p.w.T("play.export"), press: func() { download(file, item.Text) }},
		p.deleteButton(key("delete"), func() error { return remove(item.ID) }),
	)
	return row
}

// deleteButton has to be pressed twice.
func (p *Panel) deleteButton(key string, remove func() error) button {
	l := &p.play.lobby
	if l.doomed != key {
		return button{key: key, label: p.w.T("play.delete"), press: func() { l.doomed = key }}
	}
	return button{key: key, class: "harm", label: p.w.T("play.delete.really"), press: func() { l.doomed, l.fault = "", remove() }}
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
	edit := func(d *play.Builder) { l.editing, l.fault, l.doomed = d, nil, "" }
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
