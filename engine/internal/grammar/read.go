package grammar

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/unread"
)

// Category is a kind of phrase that can be read and written by itself.
type Category string

// The categories, with the type of their values.
const (
	Paragraph   Category = "paragraph"      // []ability.Ability
	Instruction Category = "anyInstruction" // ability.Instruction, without its full stop
	Predicate   Category = "anyChanges"     // []ability.Change
	Cost        Category = "cost"           // ability.Cost
	Filter      Category = "anyFilter"      // *ability.Filter
	Set         Category = "anySet"         // ability.Set
	Keywords    Category = "keywordList"    // []ability.Ability
	KeywordName Category = "keywordName"    // string
	Colors      Category = "colors"         // card.Color
)

// Read returns the abilities in a tidied paragraph of the card with that name, with their words bound. It refuses
// a paragraph with a word left over, with two readings, or with a word that points back to nothing.
func Read(paragraph, name string) ([]ab.Ability, *unread.Fault) {
	words := withStopsAfterQuotes(split(paragraph))
	named := withoutName(words, name)
	list, fault := readWords(paragraph, named)
	// A card may be named by an ordinary word of its text, such as Destroy or Flying.
	if fault != nil && !slices.Equal(named, words) {
		if list, other := readWords(paragraph, words); other == nil {
			return list, nil
		}
	}
	return list, fault
}

func readWords(paragraph string, words []word) ([]ab.Ability, *unread.Fault) {
	words = withoutLabel(respell(words, respellingsByWord()))
	p, readings := parse(Paragraph, words)
	switch {
	case len(readings) == 0:
		return nil, p.stopped(paragraph)
	case namesGiver(words):
		return nil, unread.Quotes.Of("")
	}
	var found [][]ab.Ability
	var fault *unread.Fault
	for _, reading := range readings {
		list, _ := reflect.TypeAssert[[]ab.Ability](copyWith(reflect.ValueOf(reading), reflect.Value{}))
		if unbound := bind(list); unbound != nil {
			fault = cmp.Or(fault, unbound)
		} else if len(found) == 0 || !ab.InMeaning.Same(found[0], list) {
			found = append(found, list)
		}
	}
	switch {
	case len(found) > 1 || p.overflowed:
		return nil, unread.TwoReadings.Of("")
	case len(found) == 0:
		return nil, fault
	}
	return found[0], nil
}

// withStopsAfterQuotes gives a sentence that ends inside quotes a full stop of its own, if another follows.
func withStopsAfterQuotes(words []word) []word {
	for i := len(words) - 2; i > 0; i-- {
		if next := words[i+1]; words[i].text == `"` && words[i-1].text == "." && next.printed != next.text && next.printed != "" {
			words = slices.Insert(words, i+1, word{text: ".", start: words[i].end, end: words[i].end})
		}
	}
	return words
}

func bind(list []ab.Ability) (fault *unread.Fault) {
	for _, a := range list {
		fault = cmp.Or(fault, ab.Bind(a))
	}
	return fault
}

// namesGiver reports whether a quoted ability names the card that grants it. There This is what has the ability.
func namesGiver(words []word) bool {
	quoted := false
	for i, w := range words {
		quoted = quoted != (w.text == `"`)
		if quoted && (w.text == "~" || (w.text == "aura" || w.text == "equipment") && words[i-1].text == "this") {
			return true
		}
	}
	return false
}

// ReadPart returns what a phrase describes, or nil. Its words are not bound.
func ReadPart(c Category, text string) ab.Part {
	if _, readings := parse(c, respell(split(Tidy(text)), respellingsByWord())); len(readings) > 0 {
		return readings[0]
	}
	return nil
}

// stopped quotes the words from where the text stopped making sense to the end of their clause.
func (p *parser) stopped(paragraph string) *unread.Fault {
	if len(p.words) == 0 {
		return unread.Wording.Of(paragraph)
	}
	if p.furthest <= 3 && isFlavor(p.words) {
		return unread.Flavor.Of("")
	}
	at, kind := min(p.furthest, len(p.words)-1), unread.Wording
	if at > 0 && (p.clash.end == at || p.words[at].text == ":") { // the parts of a cost are only joined at its end
		start := p.words[p.clash.start].start
		if p.clash.end != at {
			start = strings.LastIndexByte(paragraph[:p.words[at].start], '"') + 1
		}
		return &unread.Fault{Kind: unread.Clash, Words: paragraph[start:max(start, p.words[at-1].end)], At: start, Local: true}
	}
	if at > 0 && p.words[at].text == "." {
		at, kind = at-1, unread.Unfinished
	}
	// The quote starts with a whole word as the author sees it, such as "can't" or "+1/+1", and not with a comma.
	for at+1 < len(p.words) && strings.Contains(",:;—", p.words[at].text) {
		at++
	}
	start := strings.LastIndexByte(paragraph[:p.words[at].start], ' ') + 1
	quote := paragraph[start:]
	if end := strings.IndexAny(paragraph[p.words[at].end:], ".,:;•"); end >= 0 {
		quote = paragraph[start : p.words[at].end+end]
	}
	if words := strings.Fields(quote); len(words) > maxQuoted {
		quote = strings.Join(words[:maxQuoted], " ") + " …"
	}
	return &unread.Fault{Kind: kind, Words: strings.Trim(quote, `" `), At: start, Local: true}
}

const maxQuoted = 8

// gameWords are words of which nearly every sentence of rules text has one.
var gameWords = strings.Fields(`~ { : • target creature creatures permanent permanents spell spells card cards player players opponent opponents
	damage mana counter counters token tokens turn land lands artifact artifacts enchantment enchantments battlefield graveyard graveyards library
	whenever cast draw gain lose control controls block attack enters abilities combat commander choose sacrifice exile flip roll
	upkeep step steps untap size life pay revealed deck vote game cost ability`)

// isFlavor guesses whether a paragraph that could not be read is flavor text (207.2b): speech, its speaker, or a
// sentence that has nothing to do with the game.
func isFlavor(words []word) bool {
	if strings.Contains(`"—*_`, words[0].text) {
		return true
	}
	last := words[len(words)-1]
	return len(words) > 5 && last.start < last.end &&
		!slices.ContainsFunc(words, func(w word) bool { return slices.Contains(gameWords, w.text) || isDigits(w.text) })
}
