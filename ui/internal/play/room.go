// Package play runs whole games on a timeline, and keeps the saved games and decks. It knows no browser.
package play

import (
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/deck"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/lookup"
	"example.com/inresponse/ui/internal/store"
)

// Page is what a Room needs of the page around it.
type Page struct {
	// Local lasts and is shared by all tabs, and Tab outlives a reload.
	Local, Tab store.Storage
	// Cards finds those outside the pool. It may be nil.
	Cards *lookup.Cards
	// After runs f later, where it may block.
	After func(d time.Duration, f func())
	// GiveWay blocks until the browser has had its turn.
	GiveWay func()
	// Changed is called when the room shows another game or none, or has a new warning.
	Changed func()
	// Saved is given the game's text after each move, whether or not it could be stored.
	Saved func(text string)
	// Thought, if set, is told how long the bot took over each answer.
	Thought func(time.Duration)
}

// Room is the play page: a game, or the choice of one.
type Room struct {
	Page
	// Commander says which kind of game is being set up, and so how deck lists are read.
	Commander    bool
	games, decks *store.Shelf
	// Settings are the player's, and cursors say where this tab looks at each game.
	Settings, cursors *store.Memo
	standings         map[string]Standing
	game              *Game
	// unstored are the decks that could not be saved, which last as long as the page.
	unstored []*Builder
	reader   deck.Reader
}

// The tab remembers the ID of its game under tabKey, or inLobby.
const (
	tabKey  = "inresponse/playing"
	inLobby = "-"
)

// NewRoom returns a room without a game.
func NewRoom(p Page) *Room {
	if p.Cards == nil {
		p.Cards = lookup.None()
	}
	return &Room{
		Page: p, games: store.New(p.Local, "game"), decks: store.New(p.Local, "deck"),
		Settings: store.NewMemo(p.Local, "setting"), cursors: store.NewMemo(p.Tab, "cursor"), standings: map[string]Standing{},
	}
}

// Game returns the game being played, or nil.
func (r *Room) Game() *Game { return r.game }

// Resume opens the game that this tab had before a reload, or in a new tab the latest if it is not over.
func (r *Room) Resume() {
	// Whatever fails here, the list of saved games says.
	id, _ := r.Tab.Get(tabKey)
	items, _ := r.games.List()
	at := slices.IndexFunc(items, func(item store.Item) bool { return item.Err == nil && (id == "" || item.ID == id) })
	if at >= 0 {
		if g, err := r.load(items[at].Text, items[at]); err == nil && (id != "" || !g.Over()) {
			g.returnToCursor()
			r.enter(g)
			r.remember(items[at].ID)
			return
		}
	}
	r.Changed()
}

func (r *Room) remember(id string) {
	if id != "" {
		_ = r.Tab.Set(tabKey, id) // without it, a reload opens the latest game
	}
}

func (r *Room) enter(g *Game) {
	if r.game != nil {
		r.game.Save()
	}
	r.game = g
	r.Changed()
	if g != nil {
		g.changed()
	}
}

// Leave puts the game away.
func (r *Room) Leave() {
	r.enter(nil)
	r.remember(inLobby)
}

// Setup is what a new game needs. Player A is the reader.
type Setup struct {
	Title    string
	Opponent Opponent
	// Decks has one for each player, from two to four.
	Decks     []Deck
	Commander bool
	// Starters are the players among whom the first is drawn.
	Starters []engine.Player
}

// Deck is what a player brings. Outside Commander, the commanders are cards like the others.
type Deck struct{ Cards, Commanders []*card.Card }

const startingLife, commanderLife = 20, 40 // 103.4, 903.7

// Start shuffles and deals.
func (r *Room) Start(s Setup) error {
	p := engine.Position{Seed: uint64(rand.Uint32()), Active: s.Starters[rand.IntN(len(s.Starters))], Commander: s.Commander}
	var players []engine.Other
	for owner, d := range s.Decks {
		if !s.Commander {
			players = append(players, engine.Other{Life: startingLife, Deck: slices.Concat(d.Commanders, d.Cards)})
			continue
		}
		players = append(players, engine.Other{Life: commanderLife, Deck: d.Cards})
		for _, c := range d.Commanders {
			p.Cards = append(p.Cards, engine.Placed{Card: c, Owner: engine.Player(owner), Zone: engine.Command, Commander: true})
		}
	}
	p.SetPlayers(players)
	start, refusal := engine.New(p)
	if refusal != nil {
		return refusal
	}
	title := "title: " + strings.Join(strings.Fields(s.Title), " ") + "\n"
	return r.Import(note("opponent", string(s.Opponent)) + title + markTaken(scene.Write(p, []*engine.Game{start})))
}

// Import plays on from the end of a scene, as a new saved game.
func (r *Room) Import(text string) error {
	g, err := r.load(text, store.Item{})
	if err != nil {
		return err
	}
	r.enter(g)
	if g.Timeline.Line().Broken == nil {
		g.store(g.Text())
		return nil
	}
	g.store(text) // whole, and play goes on in another place
	g.slot = r.games.Slot(store.Item{})
	return nil
}

// Open goes on with a saved game.
func (r *Room) Open(item store.Item) error {
	g, err := r.load(item.Text, item)
	if err == nil {
		r.enter(g)
		r.remember(item.ID)
	}
	return err
}

// Games lists the saved games, the latest first.
func (r *Room) Games() ([]store.Item, error) { return r.games.List() }

// Shelves returns where the games and the decks lie, for deleting and restoring them.
func (r *Room) Shelves() (games, decks *store.Shelf) { return r.games, r.decks }

// Key names a deck from one visit to the next. It is empty for one that has not been stored.
func (b *Builder) Key() string {
	if b.Ready != "" {
		return b.Ready
	}
	return b.slot.ID()
}
