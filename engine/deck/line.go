package deck

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	// A mark is what sites write round a name: (M10) 146, [M10:146], <foil>, *F*, ^Have^, #tag and |M10|1.
	mark = pattern(`\([^()]*\)(?: [\pL-]*\d[\pL\d/-]*[★†*]?(?: |$))?|\[[^\[\]]*\]|<[^<>]*>|\*\w+\*|\^[^^]*\^|[#|].*|[★†]`)
	// commanderMark and asideMark put a single line outside the deck.
	commanderMark = pattern(`(?i)\*cmdr\*|[\[,#] ?!?commander ?(?:[\],{#]|$)`)
	asideMark     = pattern(`(?i)^sb ?:|[\[,#] ?!?(?:sideboard|maybeboard|companion) ?(?:[\],{#]|$)|\{nodeck\}`)
	noDeckMark    = pattern(`(?i)\{nodeck\}`)
	bullet        = pattern(`(?i)^(?:sb ?:|[-–*•+]) |^\d+[.)] (x?\d)`)
	// ornaments are a forum's link to a card, Markdown's bold, and a spreadsheet's quotes.
	ornaments       = strings.NewReplacer("[[", "", "]]", "", "**", "", `"`, "")
	countFirst      = pattern(`^(?:(\d+)(?: ?[xX*] | ?×|[ ,;:]+)|[xX×](\d+) |(\d+)x(\p{Lu}))`)
	countBracket    = pattern(`(?i)[(\[][x×]?(\d+)[x×]?[)\]]`)
	countWithSign   = pattern(`(?i)(?: x| ?[×*]) ?(\d+)$| (\d+)[x×]$`)
	numberBeforeSet = pattern(`\pL.* \d+ \(\w+\)`)
	countLast       = pattern(`[ ,;]+(\d+)$`)
)

// markedAs returns the section that a line's own marks put it in, or mainDeck if it has none.
func markedAs(text string) section {
	switch {
	case commanderMark().MatchString(text) && !noDeckMark().MatchString(text):
		return commander
	case asideMark().MatchString(text):
		return sideboard
	}
	return mainDeck
}

// style is a set of ways to write a count. It is empty for a name on its own, which is one card.
type style uint8

const (
	beside style = 1 << iota
	inBrackets
)

// entry takes a line apart.
func (x *lexicon) entry(text string) (Line, style) {
	text = spaced(ornaments.Replace(strings.Replace(text, ":", ": ", 1)))
	text = bullet().ReplaceAllString(text, "$1")
	if line, counted, is := x.oddlyNamed(text); is {
		return line, counted
	}
	var counts []int
	take := func(count *regexp.Regexp) {
		if m := count.FindStringSubmatch(text); m != nil {
			counts, text = append(counts, number(strings.Join(m[1:], ""))), strings.TrimSuffix(text, m[0])
		}
	}
	take(countWithSign())
	bracket := countBracket().FindStringSubmatch(text)
	endsInNumber := numberBeforeSet().MatchString(text)
	text = withoutMarks(text)
	take(countWithSign())
	if m := countFirst().FindStringSubmatch(text); m != nil {
		counts, text = append(counts, number(m[1]+m[2]+m[3])), m[4]+text[len(m[0]):]
		if strings.ContainsAny(m[0], ",;") {
			text = x.firstColumn(text)
		}
	}
	if len(counts) == 0 {
		take(countLast())
	}
	// Beside a count, any other number is a collector number. Those follow the set: "Pip-Boy 3000 (PIP) 23".
	if bare := countLast().ReplaceAllString(text, ""); !endsInNumber || !x.isCard(text) && x.isCard(bare) {
		text = bare
	}
	switch {
	case len(counts) == 1:
		return x.judged(counts[0], text), beside
	case len(counts) > 1:
		line := x.judged(0, text)
		line.Count = counts[len(counts)-1]
		return line, beside
	case bracket != nil:
		return x.judged(number(bracket[1]), text), inBrackets
	}
	return x.judged(1, text), 0
}

// oddlyNamed finds a catalogue's card whose name holds what looks like a count or a mark, as "Pip-Boy 3000" does.
func (x *lexicon) oddlyNamed(text string) (Line, style, bool) {
	if x.catalog == nil {
		return Line{}, 0, false
	}
	count, counted := 1, style(0)
	if m := countFirst().FindStringSubmatch(text); m != nil {
		count, counted, text = number(m[1]+m[2]+m[3]), beside, m[4]+text[len(m[0]):]
	}
	line := x.judged(count, text)
	return line, counted, line.Entry != nil
}

func withoutMarks(text string) string {
	return strings.Trim(spaced(mark().ReplaceAllString(text, " ")), " ,;")
}

// firstColumn drops the set, price or note that follows a name in a spreadsheet's row. A row that names a second card
// stays whole, to be reported.
func (x *lexicon) firstColumn(row string) string {
	for end := len(row); end > 0; {
		start := strings.LastIndexAny(row[:end], ",;")
		if x.isCard(row[:end]) {
			return row[:end]
		}
		if x.isCard(row[start+1 : end]) {
			break
		}
		end = start
	}
	return row
}

// number caps a count where sums of counts are still far from overflow.
func number(digits string) int {
	n, _ := strconv.ParseUint(digits, 10, 16) // on overflow n is the largest value
	return int(n)
}
