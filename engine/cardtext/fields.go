package cardtext

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/grammar"
	"example.com/inresponse/engine/internal/unread"
)

// These read the fields of a Source other than its rules text.

func readCost(c *card.Card, text string) *unread.Fault {
	symbols := strings.Join(strings.Fields(text), "")
	if symbols == "" {
		return nil
	}
	if !strings.ContainsAny(symbols, "{}") {
		symbols = braced(symbols)
	}
	cost, err := card.ParseMana(symbols)
	if err == nil {
		c.Cost = &cost
		return unread.LandCost.If(c.Types.Has(card.Land))
	}
	for symbol := range strings.SplitAfterSeq(text, "}") {
		if strings.HasPrefix(symbol, "{") && strings.HasPrefix(symbol, "{2/") || strings.EqualFold(symbol, "{S}") {
			return unread.Unsupported.Of(symbol)
		}
	}
	return unread.Cost.Of(text)
}

// braced turns "12G" into "{12}{G}".
func braced(bare string) string {
	var symbols strings.Builder
	for bare != "" {
		n := max(1, len(bare)-len(strings.TrimLeft(bare, "0123456789")))
		symbols.WriteString("{" + bare[:n] + "}")
		bare = bare[n:]
	}
	return symbols.String()
}

func readColor(c *card.Card, text string) *unread.Fault {
	if grammar.Tidy(text) == "" {
		return nil
	}
	parts := []string{text}
	if strings.Count(text, " and ") > 1 {
		parts = strings.Split(text, " and ")
	}
	for _, part := range parts {
		color, ok := grammar.ReadPart(grammar.Colors, part).(card.Color)
		if !ok {
			return unread.Color.Of(text)
		}
		c.Color |= color
	}
	return nil
}

func readSize(c *card.Card, text string) *unread.Fault {
	if c.Types.Has(card.Planeswalker) {
		var ok bool
		c.Loyalty, ok = number(strings.TrimSpace(text))
		return unread.NeedsLoyalty.If(!ok || c.Loyalty < 0 || c.Types.Has(card.Creature))
	}
	if !c.HasSize() {
		return unread.NeedlessSize.If(strings.TrimSpace(text) != "")
	}
	power, toughness, _ := strings.Cut(grammar.Tidy(text), "/")
	power, toughness = strings.TrimSpace(power), strings.TrimSpace(toughness)
	side := func(text string) (int, bool) {
		if !strings.Contains(text, "*") {
			return number(text)
		}
		c.StarredSize = power + "/" + toughness
		n, plus := number(strings.Trim(text, "*+")) // without its ability the star is 0 (208.2a)
		return n, text == "*" || plus && strings.Count(text, "*") == 1
	}
	var powerOK, toughnessOK bool
	c.Power, powerOK = side(power)
	c.Toughness, toughnessOK = side(toughness)
	return unread.NeedsSize.If(!powerOK || !toughnessOK)
}

func number(text string) (int, bool) {
	n, err := strconv.Atoi(text)
	return n, err == nil && text[0] != '+' && -999 <= n && n <= 999
}

const dashes = "—–-"

func readTypeLine(c *card.Card, text string) *unread.Fault {
	types, subtypes := grammar.Tidy(text), ""
	if dash := strings.IndexAny(types, dashes); dash >= 0 {
		types, subtypes = types[:dash], types[dash:]
	}
	for _, word := range strings.Fields(types) {
		switch t := grammar.TypeNamed(strings.ToLower(word)); {
		case t == card.Battle:
			return unread.Unsupported.Of(word)
		case t != 0:
			c.Types |= t
		case strings.EqualFold(word, "token"):
			c.Token = true
		default:
			return unread.Type.Of(word)
		}
	}
	main, spell := c.Types&^c.Types.Super()&^card.Kindred, c.Types&(card.Instant|card.Sorcery)
	if main == 0 || spell != 0 && (c.Token || main != card.Instant && main != card.Sorcery) {
		return unread.TypeMix.Of("")
	}
	for _, word := range subtypeWords(subtypes) {
		switch subtype := grammar.SubtypeNamed(word); {
		case subtype == "", strings.ContainsFunc(word, notInName):
			return unread.Unsupported.Of(word)
		case !c.Types.Allows(subtype) && (subtype.Of() != card.Planeswalker || !c.Types.Has(card.Creature)): // an author may invent that
			return unread.WrongSubtype.Of(word)
		case c.Types.Has(card.Creature) && (subtype == card.Aura || subtype == card.Equipment && !c.Types.Has(card.Artifact)):
			return unread.Attached.Of("")
		case !slices.Contains(c.Subtypes, subtype):
			c.Subtypes = append(c.Subtypes, subtype)
		}
	}
	return nil
}

// subtypeWords splits what follows the dash. One creature type has two words (205.3m).
func subtypeWords(text string) []string {
	var words []string
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '—' || r == '–' }) {
		switch word = strings.Trim(word, "-"); {
		case word == "":
		case len(words) > 0 && strings.EqualFold(words[len(words)-1]+word, "timelord"):
			words[len(words)-1] = "Time Lord"
		default:
			words = append(words, word)
		}
	}
	return words
}

func notInName(r rune) bool { return !unicode.IsLetter(r) && !strings.ContainsRune("-' ", r) }
