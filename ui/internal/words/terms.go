package words

import (
	"html"
	"regexp"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

var (
	zones = [...]string{
		engine.Gone: "gone", engine.Library: "library", engine.Hand: "hand", engine.Graveyard: "graveyard",
		engine.Exile: "exile", engine.Battlefield: "battlefield", engine.Stack: "stack", engine.Command: "command",
	}
	phases = [...]string{
		engine.Pregame: "pregame", engine.UntapStep: "untap", engine.Upkeep: "upkeep", engine.DrawStep: "draw",
		engine.FirstMain: "first-main", engine.BeginningOfCombat: "beginning-of-combat",
		engine.DeclareAttackers: "attackers", engine.DeclareBlockers: "blockers", engine.CombatDamage: "damage",
		engine.EndOfCombat: "end-of-combat", engine.SecondMain: "second-main", engine.EndStep: "end",
		engine.Cleanup: "cleanup",
	}
	colors = [...]string{"white", "blue", "black", "red", "green"}
)

// Zone labels a zone: "Graveyard".
func (w *Words) Zone(z engine.Zone) string { return w.T("term.zone." + zones[z]) }

// Phase labels a step or main phase: "First main phase".
func (w *Words) Phase(p engine.Phase) string { return w.T("term.phase." + phases[p]) }

// Turn says where the game stands: "Your first main phase".
func (w *Words) Turn(active engine.Player, p engine.Phase) string {
	return w.T("term.turn."+phases[p], w.Who("player", active))
}

// Color names a set of colours in lower case: "white and blue", "colorless".
func (w *Words) Color(c card.Color) string {
	var names []string
	for i, name := range colors {
		if c&(1<<i) != 0 {
			names = append(names, w.T("term.color."+name))
		}
	}
	if names == nil {
		return w.T("term.colorless")
	}
	return w.List(names)
}

// Edition names an edition of the rules by its date.
func (w *Words) Edition(e engine.Edition) string {
	if e == engine.Of2013 {
		return w.T("term.edition.2013")
	}
	return w.T("term.edition.current")
}

// Rule explains a rule in our own words, or a keyword's by its definition. It returns nothing for one that is not
// among engine.Rules.
func (w *Words) Rule(r engine.Rule) string {
	name, meaning := r.Keyword()
	if text := w.optional("rule." + string(r)); text != "" || name == "" {
		return text
	}
	keyword := Text("keyword", w.T("term.quote", Text("text", w.Cards().KeywordNamed(name))))
	if meaning == nil {
		return w.T("term.keyword.cost", keyword)
	}
	return w.T("term.keyword.means", keyword, Text("meaning", w.T("term.quote", Text("text", w.Cards().Ability(nil, meaning)))))
}

// RuleNumber returns "702.103e", or "702.102d (2013)" for a rule of the old edition.
func RuleNumber(r engine.Rule) string {
	if r.Edition() == engine.Of2013 {
		return r.Number() + " (2013)"
	}
	return r.Number()
}

// Markup escapes a text, and has each mana symbol drawn from what is between its braces. A span of class "cost" keeps
// a line from breaking inside a cost, or between it and its comma.
func Markup(text string, draw func(symbol string) string) string {
	var out strings.Builder
	text = html.EscapeString(text)
	found, end := symbol.FindAllStringIndex(text, -1), 0
	for i, at := range found {
		if i == 0 || found[i-1][1] < at[0] {
			out.WriteString(text[end:at[0]] + `<span class="cost">`)
		}
		out.WriteString(draw(text[at[0]+1 : at[1]-1]))
		if end = at[1]; i == len(found)-1 || found[i+1][0] > end {
			end = len(text) - len(strings.TrimLeft(text[end:], ",.)"))
			out.WriteString(text[at[1]:end] + "</span>")
		}
	}
	return out.String() + text[end:]
}

var symbol = regexp.MustCompile(`\{([0-9]+|[WUBRGCSXTQE]|[2WUBRGC](?:/[WUBRGP])+)\}`)
