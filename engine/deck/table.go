package deck

import (
	"cmp"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"example.com/inresponse/engine/internal/names"
)

// column is what a spreadsheet's column holds. Of two that hold the name, the later in this list wins.
type column uint8

const (
	otherColumn column = iota
	countColumn
	// sectionColumn says "main" or "side", and asideColumn and commanderColumn "yes" or "no".
	sectionColumn
	asideColumn
	commanderColumn
	// numberColumn holds numbers that are no count.
	numberColumn
	cardColumn
	nameColumn
	cardNameColumn
)

var columnTitles = sync.OnceValue(func() *names.Index[column] {
	return index[column]([]string{
		countColumn: "count, quantity, quantityX, qty, total qty, amount, copies, Anzahl, Anz, Menge, Stück, " +
			"quantité, qté, nombre, nb, exemplaires",
		sectionColumn:   "board, section, category, zone",
		asideColumn:     "sideboard, sideboarded, is sideboard, maybeboard, companion, réserve",
		commanderColumn: "commander, is commander",
		numberColumn:    "collector number, collector, card number, id, multiverse id, cmc, mana value, price, power, toughness",
		cardColumn:      "card, Karte, carte",
		nameColumn:      "name, nom",
		cardNameColumn:  "card name, Kartenname, nom de la carte",
	})
})

// table is the header of a spreadsheet.
type table struct {
	*lexicon
	separator rune
	columns   []column
	// name is the index of its column, or -1 if that is missing.
	name int
}

// header returns the table that a line starts, or nil.
func (x *lexicon) header(line string) *table {
	for _, separator := range "\t;,|" {
		t := &table{lexicon: x, separator: separator}
		for _, title := range t.cells(line) {
			c, _ := columnTitles().Find(title)
			t.columns = append(t.columns, c)
		}
		if len(t.columns) > 1 && slices.Max(t.columns) >= cardColumn {
			t.name = slices.Index(t.columns, slices.Max(t.columns))
			return t
		}
		// A title that we don't know may be that of the names.
		if len(t.columns) > 1 && slices.Contains(t.columns, countColumn) && !slices.Contains(t.columns, otherColumn) {
			t.name = -1
			return t
		}
	}
	return nil
}

func (t *table) cells(row string) []string {
	r := csv.NewReader(strings.NewReader(row))
	r.Comma, r.LazyQuotes, r.TrimLeadingSpace = t.separator, true, t.separator != '\t'
	cells, _ := r.Read() // with lazy quotes, only an empty row fails
	for i, cell := range cells {
		if cells[i] = spaced(cell); exponent().MatchString(cells[i]) {
			n, _ := strconv.ParseFloat(cells[i], 64)
			cells[i] = strconv.FormatFloat(n, 'f', -1, 64)
		}
	}
	return cells
}

// rowLength returns the length of the row that text starts with, which is that of its line unless a quoted cell
// goes on in the next.
func (t *table) rowLength(text string, line int) int {
	if strings.Count(text[:line], `"`)%2 == 0 {
		return line
	}
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord = t.separator, len(t.columns)
	if _, err := r.Read(); err != nil {
		return line
	}
	return len(strings.TrimRight(text[:r.InputOffset()], "\r\n"))
}

var (
	countCell = pattern(`(?i)^[x×]? ?(\d+)(?:[.,]0+)? ?[x×]?$`)
	exponent  = pattern(`^\d(?:\.\d+)?[eE]\+?0*\d$`)
	yes       = pattern(`(?i)^(?:yes|y|true|1|x|ja|wahr|oui|vrai)$`)
)

// row reads a row by its columns. It leaves to the caller a heading, and a line such as "4 Shock" that was typed
// between the rows.
func (t *table) row(text string) (line Line, marked section, isRow bool) {
	cells := t.cells(text)
	filled := len(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" }))
	if len(cells) <= t.name || filled < 2 && len(cells) < len(t.columns) || t.isPlain(text) {
		return line, mainDeck, false
	}
	if t.lacksName(cells) {
		return Line{Verdict: NoName}, mainDeck, true
	}
	if t.name < 0 {
		return line, mainDeck, false
	}
	// Whoever types a row leaves out the quotes round "Thalia, Guardian of Thraben".
	if len(cells) > len(t.columns) && !t.isCard(cells[t.name]) && t.isCard(cells[t.name]+cells[t.name+1]) {
		cells = slices.Replace(cells, t.name, t.name+2, cells[t.name]+", "+cells[t.name+1])
	}
	name := withoutMarks(ornaments.Replace(cells[t.name]))
	if !t.isCard(name) {
		plain, _ := t.entry(spaced(text))
		if _, known := heading(name); known || name == "" || filled < 2 || plain.isKnown() {
			return line, mainDeck, false
		}
	}
	counted := slices.Index(t.columns, countColumn)
	count := 0
	if counted < 0 {
		count = 1
	}
	for i, cell := range cells[:min(len(cells), len(t.columns))] {
		m := countCell().FindStringSubmatch(cell)
		switch c := t.columns[i]; {
		case i == counted && m != nil:
			count = number(m[1])
		case counted < 0 && c == otherColumn && m != nil:
			// It may be the count, under a title that we don't know.
			count = 0
		case c == sectionColumn:
			first, _, _ := strings.Cut(cell, ",")
			if s, _ := heading(first); s.isAside() && marked != commander {
				marked = s
			}
		case c == asideColumn && yes().MatchString(cell):
			marked = cmp.Or(marked, sideboard)
		case c == commanderColumn && yes().MatchString(cell):
			marked = commander
		}
	}
	return t.judged(count, name), marked, true
}

// lacksName is true of a row with a count and no name, unless it is a sum or has a card in another column.
func (t *table) lacksName(cells []string) bool {
	counted := slices.Index(t.columns, countColumn)
	if t.name >= 0 && cells[t.name] != "" || counted < 0 || counted >= len(cells) || !countCell().MatchString(cells[counted]) {
		return false
	}
	others := 0
	for i, cell := range cells {
		if _, isHeading := heading(cell); t.isCard(cell) || isHeading && (i >= len(t.columns) || t.columns[i] != sectionColumn) {
			return false
		}
		if strings.ContainsFunc(cell, unicode.IsLetter) && i != counted {
			others++
		}
	}
	return others > 0
}

// isPlain is true of a count, a space and a card's name.
func (t *table) isPlain(text string) bool {
	count, name, _ := strings.Cut(text, " ")
	return countCell().MatchString(count) && t.isCard(name)
}
