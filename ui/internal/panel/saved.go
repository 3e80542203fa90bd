package panel

import (
	"cmp"
	"slices"
	"sort"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/play"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/words"
)

// savedRow is a saved game, or a record that can't be read.
type savedRow struct {
	title, note string
	deleted     bool
	buttons     []button
}

// record is an item with the shelf that it lies on.
type record struct {
	store.Item
	shelf *store.Shelf
	// kind is the id of the message that says what it is, and file the name of its export.
	kind, file string
}

// deletion is what Undo brings back: a record from the list, or a deck from the builder.
type deletion struct {
	record record
	deck   *play.Builder
	title  string
}

func (d *deletion) name() words.Arg { return words.Text("name", d.title) }

// savedRows leaves a deleted record in its place, so that no other row comes under the finger.
func (c *Lobby) savedRows(unreadableDecks []store.Item) ([]savedRow, error) {
	room := c.P.play.room
	games, decks := room.Shelves()
	items, err := games.List()
	var records []record
	for _, item := range items {
		records = append(records, record{item, games, "play.game", "game.scene"})
	}
	for _, item := range unreadableDecks {
		records = append(records, record{item, decks, "play.deck", "deck.txt"})
	}
	gone := map[string]*deletion{}
	for _, d := range c.state().deleted {
		if d.deck == nil && !slices.ContainsFunc(records, func(r record) bool { return r.ID == d.record.ID }) {
			records, gone[d.record.ID] = append(records, d.record), d
		}
	}
	sort.SliceStable(records, func(i, j int) bool { return records[i].Before(records[j].Item) })
	rows := make([]savedRow, len(records))
	for i, r := range records {
		rows[i] = c.row(r, numbered("saved", i), gone[r.ID])
	}
	return rows, err
}

func (c *Lobby) row(r record, key string, gone *deletion) savedRow {
	p, l := c.P, c.state()
	row := savedRow{title: p.w.T(r.kind), note: p.w.T(store.Message(r.Err)), deleted: gone != nil}
	if r.Err == nil {
		row.title = clipped(cmp.Or(play.Title(r.Item), row.title))
		row.note = joined(" · ", p.standing(p.play.room.Standing(r.Item)), r.Saved.Format("2006-01-02 15:04"))
		row.buttons = []button{{key: "open-" + key, class: "card", label: p.w.T("play.continue"), press: func() { l.fault = p.play.room.Open(r.Item) }}}
	}
	row.buttons = append(row.buttons,
		button{key: "export-" + key, label: p.w.T("play.export"), press: func() { download(r.file, r.Text) }},
		button{key: "delete-" + key, label: p.w.T("play.delete"), press: func() {
			if l.fault = r.shelf.Delete(r.ID); l.fault == nil {
				l.deleted = append(l.deleted, &deletion{record: r})
			}
		}},
	)
	if gone != nil {
		// Undo takes the place of the first button, so the second click of a double click finds a disabled one.
		last := &row.buttons[len(row.buttons)-1]
		row.buttons[0], last.label, last.disabled = c.undo(gone), p.w.T("play.deleted"), true
	}
	return row
}

func (c *Lobby) undo(d *deletion) button {
	l := c.state()
	return button{key: numbered("undo", slices.Index(l.deleted, d)), class: "primary", label: c.P.w.T("play.undo"), press: func() {
		if d.deck != nil {
			d.deck.Set(d.deck.Name, d.deck.Text)
			l.chosen[engine.A] = d.deck
		} else if l.fault = d.record.shelf.Restore(d.record.Item); l.fault != nil {
			return
		}
		l.deleted = slices.DeleteFunc(l.deleted, func(other *deletion) bool { return other == d })
	}}
}

// deleteDeckButton leads from the builder back to the start screen, which offers the deck again.
func (p *Panel) deleteDeckButton(d *play.Builder) button {
	l := &p.play.lobby
	return button{key: "delete-deck", label: p.w.T("play.delete"), press: func() {
		kept := d.Kept()
		if l.editing, l.fault = nil, d.Delete(); l.fault == nil && kept {
			l.deleted = append(l.deleted, &deletion{deck: d, title: p.deckName(d)})
		}
	}}
}

func (c *Lobby) deletedDecks() []*deletion {
	l := c.state()
	return slices.DeleteFunc(slices.Clone(l.deleted), func(d *deletion) bool { return d.deck == nil || l.editing != nil })
}

// standing tells a saved game from the others.
func (p *Panel) standing(s play.Standing) string {
	return joined(" · ", p.w.T("play.saved.against."+string(s.Opponent)), p.turnName(s.Turn), p.outcome(s))
}

func (p *Panel) turnName(turn int) string {
	return either(turn == 0, p.w.T("play.opening"), p.w.T("play.turn", words.Int("number", turn)))
}

// outcome says how a game has ended, or returns "".
func (p *Panel) outcome(s play.Standing) string {
	winner := engine.A
	switch s.Result {
	case "":
		return ""
	case play.Drawn:
		return p.w.T("play.drawn")
	case play.WonByB:
		winner = engine.B
	}
	if s.Opponent == play.Friend {
		return p.w.T("play.won.named", words.Text("name", p.seatName(winner)))
	}
	return p.w.T("play.won", p.w.Who("player", winner))
}
