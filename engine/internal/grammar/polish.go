package grammar

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// polish turns rendered words into text as it is printed: it does what each language does where two words meet.
func polish(words string, lang Language) string {
	switch lang {
	case German:
		words = germanSpelling()(words)
	case French:
		words = frenchSpelling()(words)
	default:
		words = englishSpelling(words)
	}
	var b strings.Builder
	capital := false
	for _, r := range words {
		if capital {
			r = unicode.ToUpper(r)
		}
		if capital = r == '^'; !capital {
			b.WriteRune(r)
		}
	}
	return b.String()
}

var englishJoints = strings.NewReplacer(
	"of target other ", "of other target ", "target other ", "another target ", "a other ", "another ",
	"a creature that's equipped", "an equipped creature",
	"your libraries", "your library", "your graveyards", "your graveyard", "your hands", "your hand",
	"their libraries", "their library", "their graveyards", "their graveyard", "their hands", "their hand",
	"opponents' graveyards", "opponents' graveyards", "opponents' graveyard", "opponents' graveyards",
	`'".`, `.'"`, `".`, `."`,
)

func englishSpelling(text string) string {
	words := strings.Split(englishJoints.Replace(text), " ")
	for i, next := range words[1:] {
		if (words[i] == "a" || strings.HasSuffix(words[i], "^a")) && soundsLikeVowel(next) {
			words[i] += "n"
		}
	}
	return strings.Join(words, " ")
}

func soundsLikeVowel(word string) bool {
	startsWith := func(starts ...string) bool {
		return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(word, start) })
	}
	return word != "" && strings.Contains("aeiouAEIOUX8", word[:1]) && !startsWith("uni", "Uni") || startsWith("11/", "18/", "hour", "honor")
}

// possessor finds ⟨words⟩, which German and French put behind the noun that follows. One may hold another.
const possessor = `⟨([^⟨⟩]*)⟩ (\pL+)`

var germanSpelling = rewriter(
	`[‹›]`, "",
	possessor, "$2 $1", possessor, "$2 $1",
	` +`, " ",
	// A relative clause ends in a comma, unless other punctuation follows.
	`(?:, ?)+([,.:;“]|$)`, "$1",
	` ([,.;]|$)`, "$1",
	` nicht ein`, " kein",
	` (in diesem Zug|bis zum Ende (?:des|deines nächsten) Zuges) (ihn|sie|es) `, " $2 $1 ",
	` von ihnen`, " davon",
	` in (deiner|seiner|der) Hand`, " auf $1 Hand",
	` Höhe ([\dX]|\pL+mal )`, " Höhe von $1",
	`“\.`, ".“",
)

const frenchVowel = `([aeiouéèêîAEIOUÉÎ]|[hH][^é])`

var frenchSpelling = rewriter(
	possessor, "$2 $1", possessor, "$2 $1",
	`ez →`, "ez-",
	// The pronoun goes before an infinitive last, since it does not contract with "de" as the article does.
	`(\pL+) →(\w+)`, "→$2 $1",
	`(^|[ ^→])(?:le|la) `+frenchVowel, "${1}l'$2",
	`(^|[ ^])(d|qu|n)e `+frenchVowel, "$1$2'$3",
	`(^|[ ^])ce `+frenchVowel, "${1}cet $2",
	` sa `+frenchVowel, " son $1",
	` de des `, " de ",
	`(^|[ ^])([sS])i il`, "$1$2'il",
	`(inflige\pL*) ((?:\S+|autant de) blessures?(?: de combat)?) à vous([,.]|$| ce )`, "vous $1 $2$3",
	`être infligées à vous([,.]|$| ce | sont | par )`, "vous être infligées$1",
	` de le `, " du ",
	` de les `, " des ",
	` à le `, " au ",
	` à les `, " aux ",
	`→`, "",
	` »\.`, ". »",
)

// rewriter takes patterns and their replacements in turn, and compiles them when they are first used.
func rewriter(pairs ...string) func() func(string) string {
	return sync.OnceValue(func() func(string) string {
		var patterns []*regexp.Regexp
		for i := 0; i < len(pairs); i += 2 {
			patterns = append(patterns, regexp.MustCompile(pairs[i]))
		}
		return func(s string) string {
			for i, pattern := range patterns {
				s = pattern.ReplaceAllString(s, pairs[2*i+1])
			}
			return s
		}
	})
}

// withoutEndings turns a statement into what follows "you may have".
var withoutEndings = strings.NewReplacer(
	" gets ", " get ", " gains ", " gain ", " deals ", " deal ", " loses ", " lose ", " becomes ", " become ", " draws ", " draw ",
	" discards ", " discard ", " mills ", " mill ", " fights ", " fight ", " sacrifices ", " sacrifice ", " creates ", " create ",
	" blocks ", " block ", " attacks ", " attack ", " reveals ", " reveal ",
)
