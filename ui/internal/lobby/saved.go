package lobby

import (
	"cmp"
	"slices"
	"sort"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/play"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// savedRow is a saved game, or a record that can't be read.
type savedRow struct {
	title, note string
	deleted     bool
	buttons     []widget.Button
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
	room := c.room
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
	for _, d := range c.deleted {
		if d.deck == nil && !slices.ContainsFunc(records, func(r record) bool { return r.ID == d.record.ID }) {
			records, gone[d.record.ID] = append(records, d.record), d
		}
	}
	sort.SliceStable(records, func(i, j int) bool { return records[i].Before(records[j].Item) })
	rows := make([]savedRow, len(records))
	for i, r := range records {
		rows[i] = c.row(r, widget.Numbered("saved", i), gone[r.ID])
	}
	return rows, err
}

func (c *Lobby) row(r record, key string, gone *deletion) savedRow {
	row := savedRow{title: c.words().T(r.kind), note: c.words().T(store.Message(r.Err)), deleted: gone != nil}
	if r.Err == nil {
		row.title = widget.Clipped(cmp.Or(play.Title(r.Item), row.title))
		row.note = widget.Joined(" · ", c.shell.Standing(c.room.Standing(r.Item)), r.Saved.Format("2006-01-02 15:04"))
		row.buttons = []widget.Button{{Key: "open-" + key, Class: "card", Label: c.words().T("play.continue"), Press: func() { c.fault = c.room.Open(r.Item) }}}
	}
	row.buttons = append(row.buttons,
		widget.Button{Key: "export-" + key, Label: c.words().T("play.export"), Press: func() { widget.Download(r.file, r.Text) }},
		widget.Button{Key: "delete-" + key, Label: c.words().T("play.delete"), Press: func() {
			if c.fault = r.shelf.Delete(r.ID); c.fault == nil {
				c.deleted = append(c.deleted, &deletion{record: r})
			}
		}},
	)
	if gone != nil {
		// Undo takes the place of the first button, so the second click of a double click finds a disabled one.
		last := &row.buttons[len(row.buttons)-1]
		row.buttons[0], last.Label, last.Disabled = c.undo(gone), c.words().T("play.deleted"), true
	}
	return row
}

func (c *Lobby) undo(d *deletion) widget.Button {
	return widget.Button{Key: widget.Numbered("undo", slices.Index(c.deleted, d)), Class: "primary", Label: c.words().T("play.undo"), Press: func() {
		if d.deck != nil {
			d.deck.Set(d.deck.Name, d.deck.Text)
			c.chosen[engine.A] = d.deck
		} else if c.fault = d.record.shelf.Restore(d.record.Item); c.fault != nil {
			return
		}
		c.deleted = slices.DeleteFunc(c.deleted, func(other *deletion) bool { return other == d })
	}}
}

// deleteDeckButton leads from the builder back to the start screen, which offers the deck again.
func (c *Lobby) deleteDeckButton(d *play.Builder) widget.Button {
	return widget.Button{Key: "delete-deck", Label: c.words().T("play.delete"), Press: func() {
		kept := d.Kept()
		c.consulting = nil
		if c.editing, c.fault = nil, d.Delete(); c.fault == nil && kept {
			c.deleted = append(c.deleted, &deletion{deck: d, title: c.deckName(d)})
		}
	}}
}

func (c *Lobby) deletedDecks() []*deletion {
	return slices.DeleteFunc(slices.Clone(c.deleted), func(d *deletion) bool { return d.deck == nil || c.editing != nil })
}
