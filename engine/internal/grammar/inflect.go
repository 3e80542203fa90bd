package grammar

import (
	"slices"
	"strings"
)

type agreement struct {
	// gender is 'm', 'f', 'n' or 0 for none.
	gender      byte
	plural, you bool
}

// column picks among four forms: m, f, n, plural; in French m, f, m plural, f plural.
func (a agreement) column(lang Language) int {
	column := max(0, strings.IndexByte("mfn", a.gender))
	switch {
	case a.plural && lang == French:
		return column + 2
	case a.plural:
		return 3
	}
	return column
}

// The grammatical cases. French uses the first three, for its pronouns: subject, object, after a preposition.
const (
	nominative = iota
	accusative
	dative
	genitive
)

// form is what a phrase inherits from above. Articles and adjectives travel down to the noun, because only
// there is the gender known, and each of "ein Artefakt oder eine Verzauberung" needs its own.
type form struct {
	agreement
	grammaticalCase int
	article         string
	// In an adjective, () stands for the ending; French puts its feminine ending inside: blanc(he).
	before, after []string
	prefix        string
	flags         []string
	// owner is an agreement that was put aside by the option "owned". Templates ask it as they would a slot.
	owner agreement
}

const owner = "owner"

// "sein" agrees with what was last named, and "his" with a player. "one" is "un" with no word for the plural.
var articles = strings.Fields("ein kein dein sein his der all jed jen dies viel un one le tout chaque ce quel votre son")

// with applies one option. A case starts a new noun phrase, +word and &word add an adjective before and after
// the noun, and -word a prefix. A word that is none of these, nor a number, gender or article, is a flag.
func (f form) with(option string) form {
	if c := slices.Index([]string{"nom", "acc", "dat", "gen"}, option); c >= 0 {
		return form{grammaticalCase: c, owner: f.owner}
	}
	switch {
	case option == "pl", option == "sg":
		f.plural, f.you = option == "pl", false
	case option == "owned":
		f.owner = f.agreement
	case option == "to":
		// The dative after "wird zu", which keeps the subject's number.
		f.grammaticalCase = dative
	case option == "m", option == "f", option == "n":
		f.gender = option[0]
	case slices.Contains(articles, option):
		f.article = option
	case option[0] == '+':
		f.before = append(slices.Clip(f.before), option[1:])
	case option[0] == '&':
		f.after = append(slices.Clip(f.after), option[1:])
	case option[0] == '-':
		f.prefix += option[1:]
	default:
		f.flags = append(slices.Clip(f.flags), option)
	}
	return f
}

func (f form) has(flag string) bool { return slices.Contains(f.flags, flag) }

// German endings and articles, by case and column.
var (
	strongEndings = [4][4]string{{"er", "e", "es", "e"}, {"en", "e", "es", "e"}, {"em", "er", "em", "en"}, {"es", "er", "es", "er"}}
	weakEndings   = [4][4]string{{"e", "e", "e", "en"}, {"en", "e", "e", "en"}, {"en", "en", "en", "en"}, {"en", "en", "en", "en"}}
	germanThe     = [4][4]string{{"der", "die", "das", "die"}, {"den", "die", "das", "die"}, {"dem", "der", "dem", "den"}, {"des", "der", "des", "der"}}
)

var frenchArticles = map[string][4]string{
	"un":     {"un", "une", "des", "des"},
	"one":    {"un", "une"},
	"votre":  {"votre", "votre", "vos", "vos"},
	"son":    {"son", "sa", "ses", "ses"},
	"le":     {"le", "la", "les", "les"},
	"tout":   {"tout", "toute", "tous les", "toutes les"},
	"chaque": {"chaque", "chaque"},
	"ce":     {"ce", "cette", "ces", "ces"},
	"quel":   {"n'importe quel", "n'importe quelle"},
}

// pronouns are by language, case and column. polish joins a French object pronoun to its verb at the arrow.
var pronouns = [3][3][4]string{
	{{"it", "it", "it", "they"}, {"it", "it", "it", "them"}, {"it", "it", "it", "them"}},
	{{"er", "sie", "es", "sie"}, {"ihn", "sie", "es", "sie"}, {"ihm", "ihr", "ihm", "ihnen"}},
	{{"il", "elle", "ils", "elles"}, {"→le", "→la", "→les", "→les"}, {"lui", "elle", "eux", "elles"}},
}

func (f form) pronoun(lang Language) string {
	if f.you && lang == German {
		return [4]string{"du", "dich", "dir", "deiner"}[f.grammaticalCase]
	}
	return pronouns[lang][min(f.grammaticalCase, dative)][f.column(lang)]
}

// beforeNoun returns the article, adjectives and prefix. owner is asked for by the German possessive.
func (f form) beforeNoun(lang Language, owner func() agreement) string {
	var words []string
	switch lang {
	case German:
		article, ending := f.germanArticle(owner)
		words = append(words, article)
		for _, adjective := range f.before {
			words = append(words, strings.ReplaceAll(adjective, "()", ending))
		}
	case French:
		words = append(words, frenchArticles[f.article][f.column(French)])
		for _, adjective := range f.before {
			words = append(words, f.frenchAdjective(adjective))
		}
	}
	return strings.TrimLeft(strings.Join(append(words, f.prefix), " "), " ")
}

// determiner returns the article alone.
func (f form) determiner(lang Language) string {
	if lang == French {
		return frenchArticles[f.article][f.column(French)]
	}
	article, _ := f.germanArticle(func() agreement { return f.owner })
	return article
}

func (f form) afterNoun(lang Language) string {
	if lang != French {
		return ""
	}
	words := strings.Join(append([]string{""}, f.after...), " ")
	if f.has("target") {
		words += " ciblé(e)"
	}
	return f.frenchAdjective(words)
}

// germanArticle also returns the ending of the adjectives, which is strong unless the article has an ending.
func (f form) germanArticle(owner func() agreement) (article, adjectiveEnding string) {
	c, column := f.grammaticalCase, f.column(German)
	strong, weak := strongEndings[c][column], weakEndings[c][column]
	switch stem := f.article; {
	case stem == "", stem == "ein" && f.plural:
		return "", strong
	case stem == "der":
		return germanThe[c][column], weak
	case strings.HasSuffix(stem, "ein"), stem == "his":
		switch stem {
		case "his":
			stem = "sein"
		case "sein":
			stem = [4]string{"sein", "ihr", "sein", "ihr"}[owner().column(German)]
		}
		if c == nominative && column == 0 || c <= accusative && column == 2 {
			return stem, strong
		}
		return stem + strong, weak
	}
	return f.article + strong, weak
}

// germanNounEnding is for a noun that takes -s in the genitive and -n in the dative plural.
func (f form) germanNounEnding() string {
	switch {
	case f.grammaticalCase == genitive && !f.plural:
		return "s"
	case f.grammaticalCase == dative && f.plural:
		return "n"
	}
	return ""
}

func (f form) frenchAdjective(pattern string) string {
	stem, after, ok := strings.Cut(pattern, "(")
	if !ok {
		return pattern
	}
	feminine, after, _ := strings.Cut(after, ")")
	return stem + [4]string{"", feminine, "s", feminine + "s"}[f.column(French)] + f.frenchAdjective(after)
}
