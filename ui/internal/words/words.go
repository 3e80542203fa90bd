// Package words says what the engine did, asks and refuses, in English, German and French, and looks up every other
// message that a reader sees.
//
// Messages live in assets/messages/AREA.LANG.json, under flat ids that no two files share. A message is a string,
// or {"one": …, "other": …} if it takes a Count. It may hold:
//
//	{name}                    the argument of that name (lower-case letters); an object with its article
//	{name:acc} {name:dat}     a player or object in the German accusative or dative; {name:gen} after "wegen"
//	{name:of}                 an object as a German attribute: des „Blitzschlags“, von „Negieren“
//	{name:a}                  an object that is new to the reader, in the accusative: einen „Wald“, une Forêt
//	{name:name}               an object's name as printed, with no article
//	{name|you pass|he passes} for a player, the first choice for the reader's seat and the second for the opponent,
//	                          who goes by a letter if there are several (see Words.Players)
//	{name|is|are}             for objects, singular or plural. A name can be plural: les Grizzlis sont
//	{name||e|s|es}            for objects, masculine, feminine, masculine plural or feminine plural
//	{name#Ziel|Ziele}         for objects, one or several
//
// Mana stays as {2}{W}, for the views to draw. Write ids out in full where they are used, or as "area.group."+name:
// the tests look for them in the source.
package words

import (
	"slices"

	"example.com/inresponse/engine"
)

// Lang is a language's two-letter code.
type Lang string

// The languages.
const (
	English Lang = "en"
	German  Lang = "de"
	French  Lang = "fr"
)

// Langs lists the languages, English first.
func Langs() []Lang { return []Lang{English, German, French} }

// ParseLang reads a language tag such as "de" or "fr-CA". For any other language it returns English and false.
func ParseLang(tag string) (Lang, bool) {
	lang := baseOf(tag)
	if !slices.Contains(Langs(), lang) {
		return English, false
	}
	return lang, true
}

// Name returns the language's name for itself.
func (l Lang) Name() string {
	return map[Lang]string{English: "English", German: "Deutsch", French: "Français"}[l]
}

// Words speaks one language to the reader in one seat. It is immutable.
type Words struct {
	lang Lang
	seat engine.Player
	// several says that the reader has more than one opponent.
	several bool
	// namesakes lists the cards of each printed name.
	namesakes map[string][]engine.CardID
}

// New returns the words of a language, which call player A "you". An unknown language is English.
func New(lang Lang) *Words {
	if !slices.Contains(Langs(), lang) {
		lang = English
	}
	return &Words{lang: lang}
}

// Lang returns the language.
func (w *Words) Lang() Lang { return w.lang }

// Seat returns the same words, calling p "you".
func (w *Words) Seat(p engine.Player) *Words {
	seated := *w
	seated.seat = p
	return &seated
}

// Among returns the same words, adding "#2" to a name only if another of these cards shares it and is in play.
// Pass the cards of a moment, or for a whole story its Namesakes.
func (w *Words) Among(cards []engine.Mention) *Words {
	among := *w
	among.namesakes = map[string][]engine.CardID{}
	for _, m := range cards {
		if inPlay(m) {
			among.namesakes[m.Printed.Name] = append(among.namesakes[m.Printed.Name], m.Card)
		}
	}
	return &among
}

// T returns the message with that id, or the id itself if there is none.
func (w *Words) T(id string, args ...Arg) string {
	if text := w.optional(id, args...); text != "" {
		return text
	}
	return id
}

// wording is a message in the plural form for a count.
type wording struct {
	lang   Lang
	id     string
	count  int
	counts bool
}

var parsed memo[wording, message]

// optional returns the message with that id, or nothing.
func (w *Words) optional(id string, args ...Arg) string {
	f := wording{lang: w.lang, id: id}
	for _, a := range args {
		if a.counts {
			f.count, f.counts = a.count, true
		}
	}
	return parsed.of(f, func() message { return parse(w.lang, f.source()) }).with(args)
}
