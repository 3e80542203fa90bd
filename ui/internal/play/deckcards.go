package play

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/engine/deck"
	"example.com/inresponse/engine/pool"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/lookup"
)

// cardLine starts a line that carries a catalogue's card. Other programs take it for a comment.
const cardLine = "// card: "

// MaxDeckFile leaves room for the cards that a list carries.
const MaxDeckFile = 8 * deck.MaxBytes

// SplitDeck divides what Whole has written into the list and its cards.
func SplitDeck(whole string) (list string, cards []catalog.Entry) {
	lines := strings.Split(whole, "\n")
	lines = slices.DeleteFunc(lines, func(line string) bool {
		var e catalog.Entry
		data, is := strings.CutPrefix(line, cardLine)
		if is = is && json.Unmarshal([]byte(data), &e) == nil && e.IsCard(); is {
			cards = append(cards, e)
		}
		return is
	})
	return strings.Join(lines, "\n"), cards
}

// Whole returns the list with the text of each card that it took from a catalogue.
func (b *Builder) Whole() string {
	whole, written := b.Text, map[string]bool{}
	var entries []catalog.Entry
	for _, line := range b.List.Lines {
		if line.Entry != nil {
			entries = append(entries, *line.Entry)
		}
	}
	if b.List.Lines == nil && b.Err != nil { // until the list is mended, any of them may be needed
		entries = b.carried.All()
	}
	for _, e := range entries {
		if !written[e.Name] {
			data, _ := json.Marshal(e) // strings and numbers can't fail
			whole, written[e.Name] = whole+"\n"+cardLine+string(data), true
		}
	}
	return whole
}

// markTaken says in a new game's text that the cards which it defines came from a catalogue, so the editor folds them.
func markTaken(game string) string {
	paragraphs := strings.Split(game, "\n\n")
	for i, paragraph := range paragraphs {
		if strings.HasPrefix(paragraph, "card: ") {
			paragraphs[i] = strings.TrimSpace(scene.Taken{Lines: []string{paragraph}}.String())
		}
	}
	return strings.Join(paragraphs, "\n\n")
}

// carriedFirst keeps a deck's cards as they were when it took them.
type carriedFirst struct {
	carried *catalog.Index
	catalog.Catalog
}

func (c carriedFirst) Find(name string) (catalog.Entry, bool) {
	if e, found := c.carried.Find(name); found {
		return e, true
	}
	return c.Catalog.Find(name)
}

func (b *Builder) list(text string) (deck.List, error) {
	if b.Ready != "" {
		return deck.Read(text)
	}
	return b.room.reader.Read(text, carriedFirst{&b.carried, b.room.Cards})
}

// Deck returns the cards that can be played.
func (b *Builder) Deck() Deck { return Deck{Cards: b.List.Cards(), Commanders: b.List.Commanders()} }

// Wishes returns the names in the deck that no card has so far.
func (b *Builder) Wishes() (wishes []lookup.Wish) {
	lines := b.List.Lines
	// In a list without counts, an unknown first name has been taken for the title.
	if len(lines) > 1 && lines[0].Verdict == deck.Heading && lines[1].Name == lines[1].Text && !strings.ContainsAny(lines[0].Text, ":#<[=") && !strings.HasPrefix(lines[0].Text, "//") {
		wishes = append(wishes, lookup.Wish{lines[0].Text})
	}
	for _, line := range lines {
		if line.Verdict != deck.NotInPool {
			continue
		}
		w := lookup.Wish{line.Name}
		// A spreadsheet's row goes on after the name.
		if end := strings.IndexAny(line.Name, ",;"); end > 0 && !strings.HasPrefix(line.Name[end:], ", ") {
			w = append(w, line.Name[:end])
		}
		wishes = append(wishes, w)
	}
	return wishes
}

// Reconsider reads the list again, since the catalogue may know more of its names now.
func (b *Builder) Reconsider() {
	before := b.Whole()
	if b.read(b.Text); b.Whole() != before {
		b.Set(b.Name, b.Text)
	}
}

func isLacking(line deck.Line) bool {
	return (line.Verdict == deck.Unplayable || line.Verdict == deck.NotInPool) && line.Count > 0
}

// Lacking counts the cards that the deck asks for and can't play.
func (b *Builder) Lacking() (n int) {
	for _, line := range b.List.Lines {
		if isLacking(line) {
			n += line.Count
		}
	}
	return n
}

// basicLands are in the order of the colours.
var basicLands = []string{"Plains", "Island", "Swamp", "Mountain", "Forest"}

// SwapForLands puts basic lands in the place of those cards, of the colours whose spells have the fewest lands each.
func (b *Builder) SwapForLands(name func(*card.Card) string) {
	spells, lands := make([]int, len(basicLands)), make([]int, len(basicLands))
	for _, c := range b.List.Cards() {
		for i, land := range basicLands {
			if c.Colors()&(card.White<<i) != 0 {
				spells[i]++
			}
			if slices.Contains(c.Subtypes, card.Subtype(land)) {
				lands[i]++
			}
		}
	}
	text := b.Text
	for _, line := range slices.Backward(b.List.Lines) {
		if !isLacking(line) || line.Commander {
			continue
		}
		neediest := slices.MaxFunc([]int{0, 1, 2, 3, 4}, func(i, j int) int {
			return cmp.Or(cmp.Compare(spells[i]*(lands[j]+1), spells[j]*(lands[i]+1)), cmp.Compare(lands[i], lands[j]))
		})
		land, _ := pool.Find(basicLands[neediest])
		text = line.Replace(text, strconv.Itoa(line.Count)+" "+name(land))
		lands[neediest] += line.Count
	}
	b.edit(text, partsOf(b.written))
}
