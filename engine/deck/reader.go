package deck

import (
	"cmp"
	"slices"
	"strings"
)

var (
	lineEnd = pattern("\r\n|[\r\n\u2028]")
	comment = pattern("^(//|#|```|sep=.?$|LAYOUT |[-=_*~|: ]+$)")
	// otherHeading is the shape of a category that its author has named: "Removal (8)", "Ramp:", "[Ramp]".
	// It also fits a list's details.
	otherHeading = pattern(`(\(\d+\)|:)$|^\[[^\[\]]*\]$|^(?i:name|deck|author|format) ?[:=]`)
	deckName     = pattern(`(?i)^[/# ]*(?:(?:deck ?)?name ?[:= ]|deck ?:) ?(.+)`)
	// labelled is a heading and a card in one line: "Commander: Kestia, the Cultivator".
	labelled = pattern(`^([^:]+): ?(.+)`)
)

// reader gives each line of a list its verdict.
type reader struct {
	*lexicon
	sections
	lines []Line
	name  string
	// table is set below a spreadsheet's header.
	table *table
	// gaps are the indices of the lines of cards that a blank line divides from the cards above.
	gaps             []int
	sawCards, marked bool
	// doubtful are the indices of lines such as "Ramp (4)", and styles holds the ways in which cards were counted.
	doubtful []int
	styles   style
	// bare are the indices of unknown words without a count below a blank line. bareCards says that others lack one too.
	bare      []int
	bareCards bool
}

// read stops when it has more than MaxLines.
func (r *reader) read(text string) {
	tagged := taggedList().MatchString(text)
	for start, number := 0, 1; start < len(text) && len(r.lines) <= MaxLines; {
		rest := text[start:]
		length := len(rest)
		if at := lineEnd().FindStringIndex(rest); at != nil {
			length = at[0]
		}
		var line Line
		var parts []string
		if tagged && strings.HasPrefix(spaced(rest[:length]), "<") {
			parts = element().FindStringSubmatch(rest)
		}
		if parts != nil {
			length, line = len(parts[0]), r.readElement(parts[1], parts[2], parts[3])
		} else {
			if r.table != nil {
				length = r.table.rowLength(rest, length)
			}
			line = r.readLine(rest[:length])
		}
		if line.Verdict != 0 {
			line.Number, line.Text, line.start, line.end = number, spaced(rest[:length]), start, start+length
			r.lines, r.afterBlank = append(r.lines, line), false
		}
		length += breakAt(rest[length:])
		number += len(lineEnd().FindAllStringIndex(rest[:length], -1))
		start += length
	}
	r.settleDoubts()
	r.settleBareHeadings()
	r.findUnmarkedSideboard()
}

// breakAt returns the length of the end of line that text starts with, with any spaces before it.
func breakAt(text string) int {
	rest := strings.TrimLeft(text, " \t")
	if at := lineEnd().FindStringIndex(rest[:min(len(rest), len("\u2028"))]); at != nil && at[0] == 0 {
		return len(text) - len(rest) + at[1]
	}
	return 0
}

func spaced(text string) string {
	plain := func(r rune) rune {
		switch {
		case r == '\ufeff':
			return -1
		case r >= '０' && r <= '９':
			return r - '０' + '0'
		}
		return r
	}
	return strings.Join(strings.Fields(strings.Map(plain, text)), " ")
}

// readLine gives no verdict on a blank line.
func (r *reader) readLine(raw string) Line {
	raw = strings.ReplaceAll(raw, "\ufeff", "")
	text := spaced(raw)
	// A spreadsheet writes an empty row as its separators.
	if strings.Trim(text, `,;" `) == "" {
		r.blank()
		return Line{}
	}
	if t := r.header(raw); t != nil && !slices.ContainsFunc(t.cells(raw), r.isCard) {
		r.table = t
		r.enter(category, 0)
		return Line{Verdict: Heading}
	}
	if r.table != nil && !comment().MatchString(text) {
		if line, marked, isRow := r.table.row(raw); isRow {
			return r.place(line, marked)
		}
	}
	return r.readPlain(text)
}

func (r *reader) readPlain(text string) Line {
	line, counted := r.entry(text)
	s, known := heading(text)
	if m := labelled().FindStringSubmatch(text); m != nil && !known && !line.isKnown() && !strings.EqualFold(m[1], "SB") {
		if s, _ := heading(m[1]); s.isAside() {
			r.begin(s, 0)
			line, _ = r.entry(m[2])
			return r.place(line, s)
		}
	}
	unknown := !line.isKnown() && counted&^inBrackets == 0
	switch name := deckName().FindStringSubmatch(text); {
	case known:
		r.enter(s, statedSize(text))
	case name != nil && !line.isKnown() && !r.sawCards:
		r.name = cmp.Or(r.name, name[1])
	case !line.isKnown() && strings.Trim(headingCount().ReplaceAllString(text, ""), " (),;.") == "":
		r.enter(category, 0)
	case comment().MatchString(text):
		if r.section.isShort() {
			r.enter(category, 0)
		}
	case unknown && otherHeading().MatchString(text):
		if counted == inBrackets && r.section == mainDeck {
			r.doubtful = append(r.doubtful, len(r.lines))
		}
		r.enter(category, 0)
	case r.section == about && (!line.isKnown() || counted == 0), unknown && r.isTitle(line.Name):
	case counted == 0 && unknown && r.afterBlank && r.styles == beside && !r.bareCards:
		r.bare = append(r.bare, len(r.lines))
		r.enter(category, 0)
	default:
		r.styles, r.bareCards = r.styles|counted, r.bareCards || counted == 0
		return r.place(line, markedAs(text))
	}
	return Line{Verdict: Heading}
}

// isTitle is true of the first line, unless it looks like a slip for a card's name.
func (r *reader) isTitle(name string) bool {
	if len(r.lines) > 0 {
		return false
	}
	meant, _ := r.suggestion(name)
	return meant == ""
}

// place puts a line of cards into the section that it is marked for, or else the current one.
func (r *reader) place(line Line, marked section) Line {
	if in := cmp.Or(marked, r.hold(line)); in.isAside() {
		line.own, line.Verdict, line.Commander, r.marked = line.Verdict, Sideboard, in == commander, true
	}
	if line.afterGap = r.afterBlank && r.sawCards; line.afterGap {
		r.gaps = append(r.gaps, len(r.lines))
	}
	r.sawCards = true
	return line
}

// settleDoubts takes "Black Lotus (4)" for a card, and not a heading, if that is how the list counts its cards.
func (r *reader) settleDoubts() {
	if r.styles != inBrackets {
		return
	}
	for _, i := range r.doubtful {
		line := &r.lines[i]
		asked, _ := r.entry(line.Text)
		line.Verdict, line.Count, line.Name = NotInPool, asked.Count, asked.Name
	}
}

// settleBareHeadings takes "Ramp" for a card after all, unless it tops a group and the list counts all of its cards.
func (r *reader) settleBareHeadings() {
	for _, i := range r.bare {
		line := &r.lines[i]
		topsGroup := i+1 < len(r.lines) && r.lines[i+1].Number == line.Number+1 && r.lines[i+1].Verdict != Heading
		if r.bareCards || !topsGroup || len(r.bare) < 2 {
			line.Verdict, line.Count, line.Name = NotInPool, 1, line.Text
		}
	}
}

// The sizes of a deck and a sideboard (100.2, 100.4a).
const (
	limitedDeck     = 40
	constructedDeck = 60
	maxSideboard    = 15
)

// findUnmarkedSideboard applies AfterGap. A list with more gaps than one is merely spaced out.
func (r *reader) findUnmarkedSideboard() {
	if r.marked || len(r.gaps) != 1 {
		return
	}
	size := func(lines []Line) (n int) {
		for _, line := range lines {
			n += line.Count
		}
		return n
	}
	deck, rest := size(r.lines[:r.gaps[0]]), r.lines[r.gaps[0]:]
	if deck != limitedDeck && deck < constructedDeck || size(rest) > maxSideboard {
		return
	}
	for i := range rest {
		if rest[i].Verdict != Heading {
			rest[i].own, rest[i].Verdict = rest[i].Verdict, AfterGap
		}
	}
}
