package words

import (
	"reflect"
	"slices"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
)

// Cards returns the language for package cardtext, which writes whatever else is printed on a card.
func (w *Words) Cards() cardtext.Language { return cardtext.Language(w.lang) }

// CardName returns a card's name in the language, or the English one if it has no other.
func (w *Words) CardName(c *card.Card) string { return w.Cards().Name(c) }

// TypeLine writes an object's current types.
func (w *Words) TypeLine(c engine.Characteristics) string {
	line := w.Cards().TypeLine(c.Types, c.Subtypes)
	if c.AllCreatureTypes {
		return w.T("term.all-creature-types", Text("line", line))
	}
	return line
}

// RulesText writes an object's current abilities, or what an ability on the stack does, a paragraph each.
func (w *Words) RulesText(o engine.Object) []string {
	if o.Ability != nil {
		return w.paragraphs(o.Def, []card.Ability{o.Ability})
	}
	return w.paragraphs(o.Def, o.Abilities)
}

// Abilities can't be the key of a map, so each card has a list of those that it has been seen with.
type (
	cardIn struct {
		card *card.Card
		lang Lang
	}
	written struct {
		abilities  []card.Ability
		paragraphs []string
	}
)

var cardTexts memo[cardIn, []written]

func (w *Words) paragraphs(of *card.Card, abilities []card.Ability) []string {
	const mostKept = 8
	known, _ := cardTexts.get(cardIn{of, w.lang})
	i := slices.IndexFunc(known, func(k written) bool { return reflect.DeepEqual(k.abilities, abilities) })
	if i < 0 {
		i, known = 0, append([]written{{slices.Clone(abilities), w.withArticle(of, w.Cards().Abilities(of, abilities))}}, known[:min(len(known), mostKept-1)]...)
		cardTexts.put(cardIn{of, w.lang}, known)
	}
	return slices.Clone(known[i].paragraphs)
}

// withArticle gives a spell's name its article where a paragraph starts with it, as on the printed card: "La Foudre
// inflige". Package cardtext has written the verb in the singular.
func (w *Words) withArticle(of *card.Card, paragraphs []string) []string {
	if w.lang == English || of == nil || !of.Types.Has(card.Instant) && !of.Types.Has(card.Sorcery) {
		return paragraphs
	}
	spell := w.object(engine.Mention{Printed: of, Def: of, Zone: engine.Stack}, 1)
	subject := capital(strings.NewReplacer("„", "", "“", "").Replace(spell.in(nominative)))
	for i, paragraph := range paragraphs {
		if rest, ok := strings.CutPrefix(paragraph, w.CardName(of)+" "); ok && !spell.plural {
			paragraphs[i] = subject + " " + rest
		}
	}
	return paragraphs
}

// quote returns the text of an ability in quotation marks, and nothing for any other object.
func (w *Words) quote(m engine.Mention) string {
	if m.Ability == nil {
		return ""
	}
	return w.T("term.quote", Text("text", w.paragraphs(m.Def, []card.Ability{m.Ability})[0]))
}

// Clauses quotes some of the instructions of a spell or ability.
func (w *Words) Clauses(of engine.Mention, clauses ...card.Effect) string {
	quotes := make([]string, len(clauses))
	for i, clause := range clauses {
		quotes[i] = w.T("term.quote", Text("text", w.Cards().Effect(of.Def, clause)))
	}
	return w.List(quotes)
}

type keywordsIn struct {
	keywords card.Keyword
	lang     Lang
}

var keywordNames memo[keywordsIn, string]

// Keywords names a set of keywords.
func (w *Words) Keywords(k card.Keyword) string {
	if k == 0 {
		return ""
	}
	return keywordNames.of(keywordsIn{k, w.lang}, func() string { return w.Cards().Keyword(k) })
}

// Wanted describes a target as a card would ("target creature"), or an object that a cost asks for.
func (w *Words) Wanted(r card.Ref) string {
	if r.IsTarget() {
		return w.Cards().Ref(nil, r)
	}
	return w.Cards().Filter(r.Filter)
}

// changes says what a Modified event does to its objects.
func (w *Words) changes(e engine.Event) string {
	if len(e.Changes) == 0 {
		return ""
	}
	objects := w.What("objects", e.Objects...).lower()
	// A card says "you" for its controller, who need not be the reader.
	others := slices.DeleteFunc(slices.Clone(e.Changes), func(c card.Change) bool {
		_, control := c.(card.Control)
		return control
	})
	var clauses []string
	if len(others) < len(e.Changes) {
		clauses = append(clauses, w.T("step.changes.control", w.Who("player", e.Player), objects))
	}
	if len(others) > 0 {
		predicate := w.Cards().Predicate(others, objects.feminine, objects.plural)
		clauses = append(clauses, w.T("step.changes", objects, Text("changes", predicate)))
	}
	if w.lang == German { // they follow a colon
		return capital(w.List(clauses))
	}
	return w.List(clauses)
}

// Influence names the layer of one continuous effect, and says what its source does there.
func (w *Words) Influence(i engine.Influence) (layer, text string) {
	source := w.What("source", i.Source)
	if origin := w.optional("term.origin." + i.Rule.Number()); origin != "" {
		source = Text("source", origin)
	}
	text = w.T("term.influence", source, Text("change", w.predicate(i.Change)))
	if i.Waited {
		text += " " + w.T("term.influence.waited")
	}
	return w.T("term.layer." + i.Layer.Number()), text
}

// predicate says what a change does to an object. No card prints the two special cases in this form.
func (w *Words) predicate(change card.Change) string {
	switch change := change.(type) {
	case card.Control:
		return w.T("term.influence.control")
	case card.Gain:
		if enchant, ok := card.Find[card.Enchant](change.Abilities); ok {
			return w.T("term.influence.enchant", Text("ability", w.Cards().Ability(nil, enchant)))
		}
	}
	// The subject is "die Karte" or "cet objet".
	return w.Cards().Predicate([]card.Change{change}, w.lang == German, false)
}
