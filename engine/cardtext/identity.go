package cardtext

import (
	"regexp"
	"strings"

	"example.com/inresponse/engine/card"
)

var (
	reminder   = regexp.MustCompile(`\([^()]*\)`)
	manaSymbol = regexp.MustCompile(`\{[^{}]*\}`)
)

// Identity returns the card's colour identity (903.4): the colours of the mana symbols in its costs and its text, on
// all faces and without reminder text, and those that it is by an indicator or by its own ability. It goes by the
// words alone, so it also holds for a card that Read refuses.
func (s Source) Identity() (identity card.Color) {
	text := reminder.ReplaceAllString(s.Text, "")
	symbols := strings.ToUpper(s.Cost + strings.Join(manaSymbol.FindAllString(text, -1), ""))
	for i, letter := range "WUBRG" {
		color := card.White << i
		if strings.ContainsRune(symbols, letter) || strings.Contains(s.Color, English.Color(color)) || s.says(text, "is all colors") ||
			s.says(text, "is "+English.Color(color)) {
			identity |= color
		}
	}
	return identity
}

// says reports whether a text has a paragraph that says just this of the card.
func (s Source) says(text, what string) bool {
	short, _, _ := strings.Cut(s.Name, ",")
	for line := range strings.Lines(text) {
		subject, found := strings.CutSuffix(strings.TrimSpace(line), " "+what+".")
		if found && (subject == s.Name || subject == short || strings.HasPrefix(subject, "This ")) {
			return true
		}
	}
	return false
}
