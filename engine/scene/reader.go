package scene

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/internal/names"
)

// punctuation holds the marks that are tokens of their own.
const punctuation = ",;:()#="

// token is a word or a mark: folded, and where it lies in the line.
type token struct {
	key        string
	start, end int
}

func (t token) isMark() bool { return len(t.key) == 1 && strings.Contains(punctuation, t.key) }

// reader reads one line. Its first error sticks and skips the rest, so that callers need not check each call.
type reader struct {
	line    string
	tokens  []token
	pos     int
	lexicon *lexicon
	// form is the shape of the line being read, for messages.
	form string
	err  *Error
	// continues is set for a line that goes on with a list, and so has no colon.
	continues bool

	references []*reference
	// lastPlayer is the last in turn order of those that the line names.
	lastPlayer engine.Player
}

func newReader(line string, x *lexicon) *reader {
	r := &reader{line: line, lexicon: x}
	body := strings.TrimSuffix(line, ".")
	for start := 0; start < len(body); {
		length := strings.IndexFunc(body[start:], func(c rune) bool {
			return unicode.IsSpace(c) || strings.ContainsRune(punctuation, c)
		})
		switch length {
		case -1:
			length = len(body) - start
		case 0:
			_, length = utf8.DecodeRuneInString(body[start:])
		}
		if startsComment(body, start) {
			break
		}
		if key := names.Fold(body[start : start+length]); key != "" {
			r.tokens = append(r.tokens, token{key, start, start + length})
		}
		start += length
	}
	return r
}

// startsComment tells "# why" at the end of a line from the number in "Forest # 2".
func startsComment(line string, at int) bool {
	rest, marked := strings.CutPrefix(line[at:], "# ")
	rest = strings.TrimSpace(rest)
	return marked && at > 0 && rest != "" && (rest[0] < '0' || rest[0] > '9')
}

// tidy makes one space of every run of them. The narrow no-break space stays, as French punctuation needs it.
func tidy(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(c rune) bool { return unicode.IsSpace(c) && c != '\u202f' }), " ")
}

func (r *reader) done() bool { return r.pos >= len(r.tokens) }

func (r *reader) peek() string {
	if r.done() {
		return ""
	}
	return r.tokens[r.pos].key
}

func (r *reader) fail(err *Error) {
	if r.err == nil {
		r.err = err
	}
	r.pos = len(r.tokens)
}

// span returns some tokens as they were typed.
func (r *reader) span(from, to int) string {
	if to = min(to, len(r.tokens)); from >= to {
		return ""
	}
	return tidy(r.line[r.tokens[from].start:r.tokens[to-1].end])
}

// phraseEnd returns the index of the next mark, or the end of the line.
func (r *reader) phraseEnd() int {
	end := r.pos
	for end < len(r.tokens) && !r.tokens[end].isMark() {
		end++
	}
	return end
}

// phrase returns the words up to the next mark, or else that mark.
func (r *reader) phrase() string { return r.span(r.pos, max(r.phraseEnd(), r.pos+1)) }

// text returns the rest of the line after the last token taken, as plain text.
func (r *reader) text() string {
	if r.err != nil {
		return ""
	}
	text := r.line[r.tokens[r.pos-1].end:]
	r.pos = len(r.tokens)
	return tidy(text)
}

// take moves past the words, or the longest of their synonyms, if they come next.
func (r *reader) take(words string) bool {
	end := r.endOf(words)
	for _, other := range synonyms[words] {
		end = max(end, r.endOf(other))
	}
	if end > 0 {
		r.pos = end
	}
	return end > 0
}

// endOf returns the index of the token after the words, or 0 if they don't come next.
func (r *reader) endOf(words string) int {
	pos := r.pos
	for ; words != ""; pos++ {
		// Most words already differ in their first letter.
		if pos == len(r.tokens) || r.tokens[pos].key[0]|' ' != words[0]|' ' && words[0] < utf8.RuneSelf {
			return 0
		}
		var word string
		word, words, _ = strings.Cut(words, " ")
		if key := r.tokens[pos].key; key != word && key != names.Fold(word) {
			return 0
		}
	}
	return pos
}

// noun takes a word in the singular or the plural.
func (r *reader) noun(word string) bool { return r.take(word) || r.take(word+"s") }

func (r *reader) separator() bool {
	marked := r.take(",") || r.take(";")
	return r.take("&") || r.unlessCard("and") || marked
}

// each reads a list. It allows a separator after the last item.
func (r *reader) each(item func()) {
	for item(); r.separator() && !r.done(); {
		item()
	}
}

// oneOf takes one of the options, and returns its index. Where none comes it fails, and returns 0.
func (r *reader) oneOf(options ...string) int {
	for i, option := range options {
		if r.take(option) {
			return i
		}
	}
	r.unknown(options)
	return 0
}

// unknown fails where one of the options should have come.
func (r *reader) unknown(options []string) {
	expected := `"` + strings.Join(options, `", "`) + `"`
	if r.done() {
		r.fail(fail(missingWord, expected))
		return
	}
	nearest := r.nearest(options)
	if nearest != "" && len(options) > 4 { // a long list would bury the suggestion
		r.fail(fail(misspeltWord, r.phrase()).suggest(nearest))
		return
	}
	r.fail(fail(unknownWord, r.phrase(), expected).suggest(nearest))
}

// nearest returns the option that the next words were most likely meant to be.
func (r *reader) nearest(options []string) string {
	for words := 3; words > 0; words-- {
		var long []string
		for _, option := range options {
			if len(strings.Fields(option)) >= words {
				long = append(long, option)
			}
		}
		if best := names.Nearest(r.span(r.pos, min(r.pos+words, r.phraseEnd())), long); best != "" {
			return best
		}
	}
	return ""
}

func (r *reader) atNumber() bool {
	digits := strings.TrimPrefix(r.peek(), "-")
	return digits != "" && strings.Trim(digits, "0123456789") == ""
}

func (r *reader) number(least, most int) int {
	if n, found := r.spelled(); found {
		r.pos--
		return r.digits(strconv.Itoa(n), least, most)
	}
	if !r.atNumber() {
		r.fail(failAbout(missingNumber, formTerm(r.form)))
		return least
	}
	return r.digits(r.peek(), least, most)
}

// digits takes the next token, of which the given part is a number.
func (r *reader) digits(digits string, least, most int) int {
	r.pos++
	n, err := strconv.Atoi(digits)
	if err != nil || n < least || n > most {
		r.fail(fail(outOfRange, digits, strconv.Itoa(least), strconv.Itoa(most)))
		return least
	}
	return n
}
