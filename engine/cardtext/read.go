package cardtext

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/inresponse/engine/card"
)

// Source is a card in English, as a card database shows it.
// For a split card, " // " divides Name, Cost and TypeLine, and a line "//" divides Text.
type Source struct {
	Name string
	// Cost is "{2}{G}" or "2G", or empty for no mana cost.
	Cost string
	// Color is for a token or a colour indicator (204): "white and black". It is usually empty.
	Color    string
	TypeLine string
	// Size is "2/3" or "*/*" for a creature, and otherwise empty.
	Size string
	// Text has a paragraph on each line.
	Text string
}

// Error says why a card could not be read.
type Error struct {
	// Line is the line of Source.Text, from 1. It is 0 for a fault in another field or in the card as a whole.
	Line int
	// Quote is the sentence or field at fault.
	Quote  string
	Reason string
}

func (e *Error) Error() string { return fmt.Sprintf("cannot read “%s”: %s", e.Quote, e.Reason) }

// The limits of a Source, in characters. The longest real rules text has about 1,000.
const (
	maxField     = 150
	maxParagraph = 600
	maxText      = 2000
)

func refuse(line int, quote, format string, args ...any) *Error {
	if letters := []rune(quote[:min(len(quote), 4*maxParagraph)]); len(letters) > maxParagraph {
		quote = string(letters[:60]) + "…"
	}
	return &Error{Line: line, Quote: quote, Reason: fmt.Sprintf(format, args...)}
}

// SourceOf returns the English text from which Read makes the card again, without its translated names.
func SourceOf(c *card.Card) Source {
	s := Source{Name: c.Name, TypeLine: English.TypeLine(c.Types, c.Subtypes), Text: strings.Join(English.Text(c), "\n")}
	if len(c.Halves) == 2 {
		left, right := SourceOf(c.Halves[0]), SourceOf(c.Halves[1])
		s.Cost, s.TypeLine = left.Cost+" // "+right.Cost, left.TypeLine+" // "+right.TypeLine
		return s
	}
	if c.Cost != nil {
		s.Cost = c.Cost.String()
	}
	if c.Color != 0 {
		s.Color = English.Color(c.Color)
	}
	if c.Token {
		s.TypeLine = "Token " + s.TypeLine
	}
	if _, defined := card.Find[card.DefinedSize](c.Abilities); defined {
		s.Size = "*/*"
	} else if c.Types.Has(card.Creature) {
		s.Size = fmt.Sprintf("%d/%d", c.Power, c.Toughness)
	}
	return s
}

// Read makes a card from its English text. It refuses, with an *Error, any sentence that it does not know and
// anything that the engine would not run as written: it never leaves something out.
func Read(s Source) (*card.Card, error) {
	c, err := read(s)
	if err != nil {
		return nil, err
	}
	return c, nil
}

func read(s Source) (*card.Card, *Error) {
	for _, field := range []string{s.Name, s.Cost, s.Color, s.TypeLine, s.Size} {
		if utf8.RuneCountInString(field) > maxField {
			return nil, refuse(0, field, "it is longer than %d characters", maxField)
		}
	}
	if utf8.RuneCountInString(s.Text) > maxText {
		return nil, refuse(0, s.Text, "the rules text is longer than %d characters", maxText)
	}
	if strings.Contains(s.TypeLine, halfBreak) {
		return readSplit(s)
	}
	return readFace(s, false)
}

var halfBreakLine = regexp.MustCompile(`(?m)^[ \t]*//[ \t\r]*$`)

func readSplit(s Source) (*card.Card, *Error) {
	names, costs, types := strings.Split(s.Name, halfBreak), strings.Split(s.Cost, halfBreak), strings.Split(s.TypeLine, halfBreak)
	texts := halfBreakLine.Split(s.Text, -1)
	if len(names) != 2 || len(costs) != 2 || len(types) != 2 || len(texts) != 2 {
		return nil, refuse(0, s.Name, "a split card has // once in each of its name, cost and type line, and as a line of its text")
	}
	// The right half keeps its line numbers.
	texts[1] = strings.Repeat("\n", strings.Count(texts[0], "\n")) + texts[1]
	var halves [2]*card.Card
	for i := range halves {
		half, err := readFace(Source{names[i], costs[i], s.Color, types[i], s.Size, texts[i]}, true)
		if err != nil {
			return nil, err
		}
		if half.Cost == nil || half.Color != 0 || half.Types.Has(card.PermanentTypes) {
			return nil, refuse(0, half.Name, "each half of a split card must be an instant or sorcery with a mana cost and no colour indicator")
		}
		halves[i] = half
	}
	if fuses := func(c *card.Card) bool { return slices.Contains(c.Abilities, card.Ability(card.Fuse)) }; fuses(halves[0]) != fuses(halves[1]) {
		return nil, refuse(0, "Fuse", "it must stand on both halves")
	}
	return card.Split(halves[0], halves[1]), nil
}

func readFace(s Source, half bool) (*card.Card, *Error) {
	c := &card.Card{Name: strings.Join(strings.Fields(s.Name), " ")}
	if c.Name == "" || !utf8.ValidString(c.Name) || strings.ContainsFunc(c.Name, unicode.IsControl) {
		return nil, refuse(0, s.Name, "a card needs a name of printable characters")
	}
	for _, err := range []*Error{readTypeLine(c, s.TypeLine), readCost(c, s.Cost), readColor(c, s.Color), readSize(c, s.Size)} {
		if err != nil {
			return nil, err
		}
	}
	var origins []origin
	for i, line := range strings.Split(s.Text, "\n") {
		from := origin{line: i + 1, text: tidy(line)}
		if from.text == "" {
			continue
		}
		list, err := readParagraph(from, c.Name)
		if err != nil {
			return nil, err
		}
		c.Abilities = append(c.Abilities, list...)
		origins = append(origins, slices.Repeat([]origin{from}, len(list))...)
	}
	for i, from := range origins {
		reason := checkAbility(c, i, from.text, half)
		if reason == "" && English.Ability(c, c.Abilities[i]) == unwritable {
			reason = "these words do not go together"
		}
		if reason != "" {
			return nil, refuse(from.line, from.text, "%s", reason)
		}
	}
	if _, defined := card.Find[card.DefinedSize](c.Abilities); defined != strings.Contains(s.Size, "*") {
		return nil, refuse(0, s.Size, "the size is */* exactly when an ability says what power and toughness are each equal to")
	}
	if _, enchants := card.Find[card.Enchant](c.Abilities); !enchants && slices.Contains(c.Subtypes, card.Aura) {
		return nil, refuse(0, s.TypeLine, "an Aura needs a line such as “Enchant creature” (303.4a)")
	}
	return c, nil
}

// origin is a tidied paragraph and its line.
type origin struct {
	line int
	text string
}

// Inside quotes ~ is the permanent that was given the ability, so the giver must not be named there.
var giverInQuotes = regexp.MustCompile(`(?i)^[^"]*("[^"]*"[^"]*)*"[^"]*(~|\bthis (aura|equipment)\b)`)

func readParagraph(from origin, name string) (abilities, *Error) {
	if utf8.RuneCountInString(from.text) > maxParagraph {
		return nil, refuse(from.line, from.text, "a paragraph is at most %d characters long", maxParagraph)
	}
	var failure *Error
	// A card may be named by an ordinary word of its text, such as Destroy or Flying.
	for _, text := range slices.Compact([]string{withoutName(from.text, name), from.text}) {
		if giverInQuotes.MatchString(text) {
			failure = refuse(from.line, from.text, "an ability in quotes can speak only of the permanent that has it, as “this creature”")
			continue
		}
		text = fold(rewritten(strings.ToLower(modernize(text)), older()))
		bare := strings.TrimSuffix(text, ".")
		list, furthest, ok := parse[abilities]("paragraph", bare+".")
		if !ok {
			list, _, ok = parse[abilities]("paragraph", bare)
		}
		if ok {
			return list, nil
		}
		if failure == nil {
			failure = stoppedAt(from, text, min(furthest, len(text)))
		}
	}
	return nil, failure
}

// stoppedAt quotes the sentence that holds a position in the folded text.
func stoppedAt(from origin, folded string, at int) *Error {
	sentences := strings.SplitAfter(from.text, ". ")
	sentence := strings.TrimSpace(sentences[min(strings.Count(folded[:at], ". "), len(sentences)-1)])
	start := strings.LastIndexAny(folded[:at], ` "`) + 1
	word, _, _ := strings.Cut(folded[start:], " ")
	if word = strings.TrimRight(word, `.,:"`); word == "" || !strings.Contains(strings.ToLower(sentence), word) {
		return refuse(from.line, sentence, "this wording is not supported")
	}
	if strings.HasPrefix(folded[at:], ".") {
		return refuse(from.line, sentence, "no supported wording ends at “%s”", word)
	}
	return refuse(from.line, sentence, "no supported wording goes on with “%s”", word)
}

var bareSymbol = regexp.MustCompile(`\d+|.`)

func readCost(c *card.Card, text string) *Error {
	symbols := strings.Join(strings.Fields(text), "")
	if symbols == "" {
		return nil
	}
	if !strings.ContainsAny(symbols, "{}") {
		symbols = bareSymbol.ReplaceAllString(symbols, "{$0}")
	}
	cost, err := card.ParseMana(symbols)
	switch {
	case err != nil:
		return refuse(0, text, "%v", err)
	case c.Types.Has(card.Land):
		return refuse(0, text, "a land is played, not cast, and has no mana cost (305.1)")
	}
	c.Cost = &cost
	return nil
}

func readColor(c *card.Card, text string) *Error {
	if tidy(text) == "" {
		return nil
	}
	var ok bool
	if c.Color, _, ok = parse[card.Color]("colors", fold(tidy(text))); !ok {
		return refuse(0, text, "colours are written like “white and black”")
	}
	return nil
}

var size = regexp.MustCompile(`^(?:(-?\d{1,3}) ?/ ?(-?\d{1,3})|\* ?/ ?\*)$`)

func readSize(c *card.Card, text string) *Error {
	m := size.FindStringSubmatch(tidy(text))
	switch creature := c.Types.Has(card.Creature); {
	case !creature && strings.TrimSpace(text) != "":
		return refuse(0, text, "only a creature has power and toughness")
	case creature && m == nil:
		return refuse(0, strings.TrimSpace(c.Name+" "+text), "a creature needs power and toughness, such as 2/3 or */*")
	case creature && m[1] != "":
		c.Power, _ = strconv.Atoi(m[1])
		c.Toughness, _ = strconv.Atoi(m[2])
	}
	return nil
}

var typeLineWord = regexp.MustCompile(`(?i)time lord|[^\s—–-]+(-[^\s—–-]+)*`)

func readTypeLine(c *card.Card, text string) *Error {
	types, rest := tidy(text), ""
	if dash := strings.IndexAny(types, "—–-"); dash >= 0 {
		types, rest = types[:dash], types[dash:]
	}
	for _, word := range strings.Fields(types) {
		switch t := typeNamed(strings.ToLower(word)); {
		case t != 0:
			c.Types |= t
		case strings.EqualFold(word, "token"):
			c.Token = true
		default:
			return refuse(0, text, "“%s” is not a supported card type; subtypes follow a dash, as in “Creature — Bear”", word)
		}
	}
	spell := c.Types & (card.Instant | card.Sorcery)
	if c.Types&^card.Supertypes == 0 || spell != 0 && (c.Token || c.Types != card.Instant && c.Types != card.Sorcery) {
		return refuse(0, text, "a card is an instant, a sorcery, or a permanent of at least one type")
	}
	for _, word := range typeLineWord.FindAllString(rest, -1) {
		named := func(known string) bool { return strings.EqualFold(known, word) }
		// A creature may have a type of its author's invention.
		subtype, known := card.Subtype(capitalized(word)), slices.Concat(otherSubtypes, creatureTypes)
		if i := slices.IndexFunc(known, named); i >= 0 {
			subtype = card.Subtype(known[i])
		}
		switch {
		case slices.ContainsFunc(unsupportedSubtypes, named), strings.ContainsFunc(word, notInName):
			return refuse(0, text, "the subtype “%s” is not supported", word)
		case !c.Types.Has(subtype.Of()):
			return refuse(0, text, "“%s” is not a subtype of this card's types (205.3d)", word)
		case c.Types.Has(card.Creature) && (subtype == card.Aura || subtype == card.Equipment):
			return refuse(0, text, "a creature can't be attached as an %s (303.4d, 301.5c); a card with bestow is an Enchantment Creature", subtype)
		case !slices.Contains(c.Subtypes, subtype):
			c.Subtypes = append(c.Subtypes, subtype)
		}
	}
	return nil
}

func notInName(r rune) bool { return !unicode.IsLetter(r) && !strings.ContainsRune("-' ", r) }
