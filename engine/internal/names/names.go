// Package names matches words and card names as people type them.
package names

import (
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// accented lists the letters that lose a mark. Unicode's full tables would weigh more than the card pool.
var accented = map[rune]string{
	'à': "a", 'á': "a", 'â': "a", 'ã': "a", 'ä': "a", 'å': "a", 'æ': "a", 'ç': "c",
	'è': "e", 'é': "e", 'ê': "e", 'ë': "e", 'ì': "i", 'í': "i", 'î': "i", 'ï': "i", 'ñ': "n",
	'ò': "o", 'ó': "o", 'ô': "o", 'õ': "o", 'ö': "o", 'ø': "o", 'œ': "o", 'ß': "ss",
	'ù': "u", 'ú': "u", 'û': "u", 'ü': "u", 'ý': "y", 'ÿ': "y",
}

// Fold returns text in a form for comparing, not for showing: lower case, single spaces, and no apostrophes,
// accents or invisible characters. An e after a, o or u goes too, so that ä, ae and a are all alike.
func Fold(text string) string { return strings.Join(strings.Fields(fold(text, false)), " ") }

// Key folds a name and also drops its spaces and punctuation, so that "Far/Away" is "Far // Away".
func Key(name string) string { return fold(name, true) }

// Words returns the folded words of a text, without its punctuation.
func Words(text string) []string {
	return strings.FieldsFunc(fold(text, false), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func fold(text string, bare bool) string {
	var b strings.Builder
	b.Grow(len(text))
	var last rune
	put := func(r rune) {
		if r == 'e' && (last == 'a' || last == 'o' || last == 'u') {
			return
		}
		if last = r; !bare || unicode.IsLetter(r) || unicode.IsDigit(r) {
			b.WriteRune(r)
		}
	}
	for _, r := range text {
		if r = unicode.ToLower(r); r >= 'a' && r <= 'z' || r == ' ' { // most are, and the lookups below are slow
			put(r)
			continue
		}
		switch plain, marked := accented[r]; {
		case marked:
			for _, p := range plain {
				put(p)
			}
		case unicode.IsSpace(r):
			put(' ')
		case strings.ContainsRune("'’‘ʼ`´′", r), unicode.In(r, unicode.Mn, unicode.Cf):
		default:
			put(r)
		}
	}
	return b.String()
}

// maxTyped is longer than any name, and bounds the work of Nearest.
const maxTyped = 200

// Nearest returns the candidate that typed is most likely a slip for or a part of, or "" if none is close.
// Of equally close candidates the first wins.
func Nearest(typed string, candidates []string) string {
	var x Index[struct{}]
	for _, candidate := range candidates {
		x.Add(candidate, struct{}{})
	}
	return x.Nearest(typed)
}

// Index finds values by name. The zero value is empty and ready.
type Index[T any] struct {
	byKey map[string]T
	// names and their keys are in the order of filing.
	names, keys []string
}

// Add files a value under a name. It does nothing, and reports false, if the name is empty or taken.
func (x *Index[T]) Add(name string, value T) bool {
	key := Key(name)
	if _, taken := x.byKey[key]; taken || key == "" {
		return false
	}
	if x.byKey == nil {
		x.byKey = map[string]T{}
	}
	x.byKey[key] = value
	x.names, x.keys = append(x.names, name), append(x.keys, key)
	return true
}

// Find returns the value whose name has the same Key, or else whose name's plural in -s has.
func (x *Index[T]) Find(name string) (T, bool) {
	var none T
	if x.byKey == nil {
		return none, false
	}
	key := Key(name)
	for _, ending := range [][2]string{{"", ""}, {"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}} {
		if stem, ok := strings.CutSuffix(key, ending[0]); ok {
			if value, found := x.byKey[stem+ending[1]]; found {
				return value, true
			}
		}
	}
	return none, false
}

// Nearest returns the filed name closest to typed, or "".
func (x *Index[T]) Nearest(typed string) string {
	key := Key(typed)
	if len(key) > maxTyped {
		return ""
	}
	best, least := "", min(max(2, len(key)/3)+1, len(key))
	for i, other := range x.keys {
		distance := max(len(key)-len(other), len(other)-len(key))
		if distance < least {
			distance = levenshtein.ComputeDistance(key, other)
		}
		if len(key) >= 4 && strings.Contains(other, key) {
			distance = min(distance, 2)
		}
		if distance < least {
			best, least = x.names[i], distance
		}
	}
	return best
}
