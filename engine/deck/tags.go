package deck

import (
	"cmp"
	"strconv"
	"strings"

	"example.com/inresponse/engine/internal/names"
)

// Magic Online, Cockatrice and OCTGN save decks as XML. Their tags are read one by one, since the deck page puts
// plain lines between them, and since encoding/xml would add 26 kB to the WebAssembly.
var (
	taggedList = pattern(`(?i)<(?:\?xml|deck|cards|cockatrice_deck)\b`)
	// element is a comment, or a tag with any text that it closes round.
	element   = pattern(`^[\s\x{feff}]*?(?:<!--(?s:.*?)-->|<([^\s<>]+)([^<>]*)>(?:([^<>\r\n]*[^<>\s][^<>]*)</[^<>]*>)?)`)
	attribute = pattern(`(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)')`)
	entity    = pattern(`&(#?\w+);`)
)

var entities = map[string]string{"amp": "&", "apos": "'", "quot": `"`, "lt": "<", "gt": ">"}

func unescaped(text string) string {
	return spaced(entity().ReplaceAllStringFunc(text, func(whole string) string {
		name := whole[1 : len(whole)-1]
		digits, base := strings.TrimPrefix(name, "#"), 10
		if hex, is := strings.CutPrefix(digits, "x"); is {
			digits, base = hex, 16
		}
		if code, err := strconv.ParseInt(digits, base, 32); err == nil {
			return string(rune(code))
		}
		return cmp.Or(entities[name], whole)
	}))
}

// readElement takes the parts of a match of element.
func (r *reader) readElement(tag, attributes, content string) Line {
	values := map[string]string{}
	for _, m := range attribute().FindAllStringSubmatch(attributes, -1) {
		values[strings.ToLower(m[1])] = unescaped(m[2] + m[3])
	}
	name, count := cmp.Or(values["name"], unescaped(content)), cmp.Or(values["quantity"], values["number"], values["qty"])
	switch tag = names.Key(tag); {
	case (tag == "card" || tag == "cards") && name+count != "":
		marked := mainDeck
		if yes().MatchString(values["sideboard"]) {
			marked = sideboard
		}
		return r.place(r.judged(number(count), name), marked)
	case tag == "zone" || tag == "section":
		if name != "" {
			s, _ := heading(name)
			r.begin(s, 0)
		}
	case tag == "deckname":
		r.name = cmp.Or(r.name, name)
	}
	return Line{Verdict: Heading}
}
