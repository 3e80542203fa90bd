// Package static renders scenes without a browser: their steps as data, text and HTML, and their positions as SVG.
// It says the same as the live table, in the same words.
package static

import (
	"fmt"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/words"
)

// Language renders in one language. It is safe for concurrent use.
type Language struct{ words *words.Words }

// Languages returns every language, English first.
func Languages() []Language {
	var all []Language
	for _, lang := range words.Langs() {
		all = append(all, Language{words.New(lang)})
	}
	return all
}

// In returns the language with a tag such as "de" or "fr-CA".
func In(tag string) (Language, error) {
	lang, ok := words.ParseLang(tag)
	if !ok {
		return Language{}, fmt.Errorf("there is no language %q: choose en, de or fr", tag)
	}
	return Language{words.New(lang)}, nil
}

// Code returns "en", "de" or "fr".
func (l Language) Code() string { return string(l.words.Lang()) }

// Name returns the language's name for itself.
func (l Language) Name() string { return l.words.Lang().Name() }

// Arg is a named argument of a message.
type Arg struct{ arg words.Arg }

// With fills {name} with a text.
func With(name, text string) Arg { return Arg{words.Text(name, text)} }

// Count fills {count}, and picks the plural form.
func Count(n int) Arg { return Arg{words.Count(n)} }

// Message returns a message of the catalogues in package assets as plain text, or the id if there is none.
func (l Language) Message(id string, args ...Arg) string {
	inner := make([]words.Arg, len(args))
	for i, a := range args {
		inner[i] = a.arg
	}
	return l.words.T(id, inner...)
}

// Rule is a rule that a step cites.
type Rule struct {
	// ID is the number, after "2013/" for a rule of that edition.
	ID engine.Rule `json:"id"`
	// Label is "702.103e", or "702.102d (2013)".
	Label   string `json:"label"`
	Edition string `json:"edition"`
	// Explanation is in our own words. It is empty for a rule that is not among Rules.
	Explanation string `json:"explanation"`
}

// Rule explains a rule.
func (l Language) Rule(r engine.Rule) Rule {
	return Rule{ID: r, Label: words.RuleNumber(r), Edition: l.words.Edition(r.Edition()), Explanation: l.words.Rule(r)}
}

// Rules returns every rule that has an explanation, in order.
func (l Language) Rules() []Rule {
	var rules []Rule
	for _, r := range engine.Rules() {
		rules = append(rules, l.Rule(r))
	}
	return rules
}
