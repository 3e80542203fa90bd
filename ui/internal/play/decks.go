package play

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.com/inresponse/assets"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/engine/deck"
	"example.com/inresponse/ui/internal/store"
)

// LeastCards is the smallest deck that the rules allow in any format (100.2b).
const LeastCards = 40

// Builder is a deck: its name and its list as typed, which every change edits line by line, so that no line is lost.
type Builder struct {
	// Ready names a ready-made deck, which can only be copied, and is "" for a player's own.
	Ready      string
	Name, Text string
	List       deck.List
	// Err is why the list is refused as a whole.
	Err error
	// ForCommander says that the list is read and judged as a Commander deck.
	ForCommander bool

	// written is the list before any commander has been looked for in it.
	written deck.List
	// carried are the cards that the deck has taken from a catalogue.
	carried catalog.Index
	room    *Room
	slot    *store.Slot
	fault   error
}

// lineEnds makes the text what a text field would hold.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n")

func (b *Builder) read(text string) {
	text, cards := SplitDeck(lineEnds.Replace(text))
	for _, e := range cards {
		b.carried.Add(e)
	}
	b.Text = text
	b.written, b.Err = b.list(text)
	b.List, b.ForCommander = b.written, b.Ready == "" && b.room.Commander || b.written.IsCommander()
	if b.ForCommander {
		b.List = b.written.AsCommander()
	}
	for _, line := range b.List.Lines {
		if e := line.Entry; e != nil && !slices.ContainsFunc(b.carried.All(), func(had catalog.Entry) bool { return had.Name == e.Name }) {
			b.carried.Add(*e)
		}
	}
}

// Decks returns the ready-made decks for the kind of game and the player's own, and the stored decks that can't be read.
func (r *Room) Decks() (decks []*Builder, unreadable []store.Item) {
	pattern := "decks/*.txt"
	if r.Commander {
		pattern = "decks/commander/*.txt"
	}
	files, _ := fs.Glob(assets.Decks, pattern) // they are embedded, and a test reads each
	for _, file := range files {
		text, _ := fs.ReadFile(assets.Decks, file)
		b := &Builder{Ready: strings.TrimSuffix(path.Base(file), ".txt")}
		b.read(string(text))
		decks = append(decks, b)
	}
	decks = append(decks, r.unstored...)
	items, _ := r.decks.List() // the list of saved games says if the storage is blocked
	for _, item := range items {
		name, text, _ := strings.Cut(item.Text, "\n")
		switch {
		case item.Err != nil:
			unreadable = append(unreadable, item)
		case !slices.ContainsFunc(r.unstored, func(b *Builder) bool { return b.slot.ID() == item.ID }):
			b := &Builder{Name: name, room: r, slot: r.decks.Slot(item)}
			b.read(text)
			decks = append(decks, b)
		}
	}
	return decks, unreadable
}

// NewDeck returns a deck of the player's own, which is saved from its first change on.
func (r *Room) NewDeck(name, text string) *Builder {
	b := &Builder{Name: name, room: r, slot: r.decks.Slot(store.Item{})}
	b.read(text)
	return b
}

// Kept reports whether Decks lists a deck of the player's own.
func (b *Builder) Kept() bool { return b.slot.ID() != "" || b.fault != nil }

// DeleteDeck removes a stored deck for good.
func (r *Room) DeleteDeck(id string) error { return r.decks.Delete(id) }

// Delete removes a deck of the player's own for good.
func (b *Builder) Delete() error {
	b.room.unstored = slices.DeleteFunc(b.room.unstored, b.Is)
	if b.slot.ID() == "" {
		return nil
	}
	return b.room.DeleteDeck(b.slot.ID())
}

// Is reports whether two values stand for the same deck.
func (b *Builder) Is(other *Builder) bool {
	if other == nil || b.Ready != "" || other.Ready != "" {
		return other != nil && b.Ready == other.Ready
	}
	return b == other || b.slot.ID() != "" && b.slot.ID() == other.slot.ID()
}

// Playable reports whether the deck has enough cards.
func (b *Builder) Playable() bool { return len(b.List.Cards()) >= LeastCards }

// Warning returns the id of the message about saving that the player should see, or "".
func (b *Builder) Warning() string { return warningOf(b.slot, b.fault) }

// Set changes the name and the list. A deck takes the name that its list newly gives, unless it has another.
func (b *Builder) Set(name, text string) {
	given := b.List.Name
	b.read(text)
	if b.List.Name != given && b.List.Name != "" && (name == "" || name == given) {
		name = b.List.Name
	}
	b.Name = strings.ReplaceAll(name, "\n", " ")
	b.room.unstored = slices.DeleteFunc(b.room.unstored, b.Is)
	if b.fault = b.slot.Save(b.Name + "\n" + b.Whole()); b.fault != nil {
		b.room.unstored = append(b.room.unstored, b)
	}
}

// Count returns how many copies of a card the deck holds.
func (b *Builder) Count(c *card.Card) int {
	n := 0
	for _, line := range b.List.Lines {
		if line.Verdict == deck.Accepted && line.Card.Name == c.Name {
			n += line.Count
		}
	}
	return n
}
