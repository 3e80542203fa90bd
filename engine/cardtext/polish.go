package cardtext

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// A rewrite replaces every match of a pattern.
type rewrite struct {
	pattern *regexp.Regexp
	with    string
}

func rewrites(patternsAndReplacements ...string) []rewrite {
	var all []rewrite
	for i := 0; i < len(patternsAndReplacements); i += 2 {
		all = append(all, rewrite{regexp.MustCompile(patternsAndReplacements[i]), patternsAndReplacements[i+1]})
	}
	return all
}

func rewritten(s string, all []rewrite) string {
	for _, r := range all {
		s = r.pattern.ReplaceAllString(s, r.with)
	}
	return s
}

// spelling holds what each language does where two words meet.
var spelling = sync.OnceValue(func() [3][]rewrite {
	const vowel = `([aeiouéèêîAEIOUÉÎ]|[hH][^é])`
	return [3][]rewrite{
		rewrites(
			`of target other`, "of other target",
			`\btarget other`, "another target",
			`\ba other`, "another",
			`\ba ([aeiouAEIOX8]|1[18]/)`, "an $1",
			`"\.`, `."`,
		),
		rewrites(
			`[‹›]`, "",
			` +`, " ",
			// A relative clause ends in a comma, unless other punctuation follows.
			`, ?([,.:“]|$)`, "$1",
			` ([,.]|$)`, "$1",
			`“\.`, ".“",
		),
		rewrites(
			`ez →`, "ez-",
			// The pronoun goes before an infinitive last, since it does not contract with "de" as the article does.
			`(\pL+) →(\w+)`, "→$2 $1",
			`(^|[ ^→])(?:le|la) `+vowel, "${1}l'$2",
			`(^|[ ^])(d|qu|n)e `+vowel, "$1$2'$3",
			`(^|[ ^])ce `+vowel, "${1}cet $2",
			` si il`, " s'il",
			` de le `, " du ",
			` de les `, " des ",
			` à le `, " au ",
			` à les `, " aux ",
			`→`, "",
			` »\.`, ". »",
		),
	}
})

// polish turns rendered words into text as it is printed.
func polish(words string, lang Language) string {
	var b strings.Builder
	capital := false
	for _, r := range rewritten(words, spelling()[lang.column()]) {
		if capital {
			r = unicode.ToUpper(r)
		}
		if capital = r == '^'; !capital {
			b.WriteRune(r)
		}
	}
	return b.String()
}
