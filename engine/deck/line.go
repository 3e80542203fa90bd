package deck

import (
	"regexp"
	"strconv"
	"strings"

	"example.com/inresponse/engine/pool"
)

var (
	// A mark is what sites write round a name: (M10) 146, [M10:146], <foil>, *F*, ^Have^, #tag and |M10|1.
	mark = regexp.MustCompile(`\([^()]*\)(?: (?:\w+-)?\d+\pL?[★†*]?(?: |$))?|\[[^\[\]]*\]|<[^<>]*>|\*\w+\*|\^[^^]*\^|[#|].*|[★†]`)
	// asideMark puts a single line outside the deck.
	asideMark  = regexp.MustCompile(`(?i)^sb ?:|\*cmdr\*|[\[,#]!?(?:sideboard|maybeboard|commander)\b|\{nodeck\}`)
	bullet     = regexp.MustCompile(`(?i)^(?:sb ?:|[-*•]) `)
	countFirst = regexp.MustCompile(`(?i)^(\d+)(?: ?[x×] |×|[ ,;]+)`)
	countLast  = regexp.MustCompile(`(?i)(?: [x×] ?(\d+)|[ ,;]+(\d+)[x×]?)$`)
)

// entry takes a line apart. counted is false for a name on its own, which is one card.
func entry(text string) (line Line, counted bool) {
	text = bullet.ReplaceAllString(strings.Replace(text, ":", ": ", 1), "")
	text = strings.Join(strings.Fields(mark.ReplaceAllString(strings.ReplaceAll(text, `"`, ""), " ")), " ")
	text = strings.Trim(text, " ,;")
	line = Line{Verdict: NotInPool, Count: 1}
	if m := countFirst.FindStringSubmatch(text); m != nil {
		line.Count, counted, text = number(m[1]), true, text[len(m[0]):]
		if strings.ContainsAny(m[0], ",;") {
			text = firstColumn(text)
		}
	}
	contradicts := false
	if m := countLast.FindStringSubmatch(text); m != nil {
		// After a leading count, a bare number is a collector number.
		contradicts = counted && m[1] != ""
		if !counted {
			line.Count, counted = number(m[1]+m[2]), true
		}
		text = strings.TrimSuffix(text, m[0])
	}
	line.Name = strings.TrimSpace(text)
	var found bool
	switch line.Card, found = pool.Find(line.Name); {
	case !found:
	case line.Card.Token:
		line.Verdict = Token
	case line.Count == 0, contradicts:
		line.Verdict = BadCount
	default:
		line.Verdict = Accepted
	}
	return line, counted
}

// firstColumn drops the set, price or note that follows a name in a spreadsheet's row. A row that names a second card
// stays whole, to be reported.
func firstColumn(row string) string {
	isCard := func(name string) bool {
		_, found := pool.Find(name)
		return found
	}
	for end := len(row); end > 0; {
		start := strings.LastIndexAny(row[:end], ",;")
		if isCard(row[:end]) {
			return row[:end]
		}
		if isCard(row[start+1 : end]) {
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
