package scene

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/compat"
	"example.com/inresponse/engine/internal/names"
	"example.com/inresponse/engine/pool"
)

var cardVerbs = []verb{
	{words: "card", form: "card: NAME", role: defining, read: readField},
	{words: "cost", form: "cost: {2}{G}", role: defining, read: readField},
	{words: "type", form: "type: Creature — Bear", role: defining, read: readField},
	{words: "size", form: "size: 2/2", role: defining, read: readField},
	{words: "color", form: "color: white and black", role: defining, read: readField},
	{words: "layout", form: "layout: transform", role: defining, read: readField},
	{words: "text", form: "text: RULES TEXT", role: defining, read: readField},
	{words: "from", form: takenLine, role: defining, read: readField},
}

func readField(r *reader, st *statement) {
	r.oneOf(":")
	if st.text = r.text(); st.language != "" && st.language != "de" && st.language != "fr" {
		r.fail(fail(unknownLine, "card."+st.language).suggest("card.de"))
	}
}

// definition is a "card:" line and the lines that belong to it.
type definition struct {
	fields map[string]*statement
	text   []*statement
}

// readOwnCards reads the definitions ahead of the other lines, as a card is known in the whole scene. It returns
// the errors by line.
func (s *Scene) readOwnCards() (*lexicon, map[int]*Error) {
	x, errs := &lexicon{}, map[int]*Error{}
	var all []*definition
	for n := 1; n <= len(s.lines); n++ {
		first, _, _ := strings.Cut(withoutBullet(s.Line(n)), ":")
		first = names.Fold(first)
		if first != "card.de" && first != "card.fr" && !slices.ContainsFunc(cardVerbs, func(v verb) bool { return v.words == first }) {
			continue
		}
		st := readStatement(s.Line(n), n, x)
		if first == "card" {
			all = append(all, &definition{fields: map[string]*statement{}})
		}
		if len(all) == 0 {
			errs[n] = fail(outsideCard, first)
			continue
		}
		switch d := all[len(all)-1]; {
		case len(all) > maxOwnCards:
			s.fatal = fail(tooManyOwnCards, strconv.Itoa(maxOwnCards)).at(n)
			return x, errs
		case first == "text":
			d.text = append(d.text, st)
		case d.fields[first] != nil:
			errs[n] = fail(saidTwice, first, strconv.Itoa(d.fields[first].line))
		default:
			d.fields[first] = st
		}
	}
	for _, d := range all {
		if err := x.define(d); err != nil {
			errs[err.Line] = err
		}
	}
	for _, c := range x.defined {
		for _, token := range tokensOf(c) {
			if x.file(token.Name, token); token.Layout != "" {
				x.file(token.Halves[0].Name, token)
			}
		}
	}
	for _, c := range x.defined {
		for _, face := range append([]*card.Card{c}, c.Halves...) {
			for _, name := range []string{face.Name, face.German, face.French} {
				if _, taken := pool.Find(name); !taken && canBeNamed(name) {
					x.file(name, c)
				}
			}
		}
	}
	return x, errs
}

// namingFaces leaves out a prepare spell, whose name may be that of another card.
func namingFaces(c *card.Card) []*card.Card {
	if c.Layout == card.Preparation {
		return c.Halves[:1]
	}
	return c.Halves
}

func (x *lexicon) define(d *definition) *Error {
	field := func(key string) string {
		if st := d.fields[key]; st != nil {
			return st.text
		}
		return ""
	}
	name, line := field("card"), d.fields["card"].line
	if !canBeNamed(name) {
		return fail(badCardName, name).at(line)
	}
	source := cardtext.Source{Name: name, Cost: field("cost"), TypeLine: field("type"), Size: field("size"), Color: field("color")}
	source.Layout = card.Layout(strings.ToLower(field("layout")))
	var text strings.Builder
	for _, st := range d.text {
		text.WriteString(st.text + "\n")
	}
	source.Text = text.String()
	c, readErr := cardtext.Read(source)
	var err *Error
	if why, refused := errors.AsType[*cardtext.Error](readErr); refused {
		// The name stays known, so that its uses raise no further errors. No branch starts.
		c, err = &card.Card{Name: name}, d.explain(why).at(line)
	}
	c.Translate(field("card.de"), field("card.fr"))
	for _, face := range append([]*card.Card{c}, namingFaces(c)...) {
		if !x.file(face.Name, c) {
			return fail(cardTwice, face.Name).at(line)
		}
	}
	x.defined = append(x.defined, c)
	return err
}

// reasonCodes make the reasons for refusing a card part of Messages.
var reasonCodes = func() map[string]Code {
	all := map[string]Code{}
	for kind, english := range cardtext.Reasons() {
		all[kind] = code("term.unread."+kind, english)
	}
	return all
}()

// explain puts a fault in the rules text at its line.
func (d *definition) explain(why *cardtext.Error) *Error {
	c := reasonCodes[why.Code]
	reason := term{code: c, words: messages[c], args: []term{{plain: why.Words}}}
	if 0 < why.Line && why.Line <= len(d.text) {
		return failAbout(unreadText, term{plain: why.Quote}, reason).at(d.text[why.Line-1].line)
	}
	return failAbout(unreadCard, term{plain: d.fields["card"].text}, reason)
}

// tokensOf returns a card if it is a token, and the tokens that it and they can create.
func tokensOf(c *card.Card) (tokens []*card.Card) {
	if c.Token {
		tokens = append(tokens, c)
	}
	if c.Layout != "" {
		tokens = append(tokens, tokensOf(c.Halves[1])...)
	}
	for _, a := range compat.Split(c.Abilities) {
		lowered, _ := compat.Lower(a) // it has been read, so it can be played
		var visit func(ability.Part) bool
		visit = func(p ability.Part) bool {
			if d, ok := p.(*ability.Do); ok && d.Token != nil {
				tokens = append(tokens, tokensOf(d.Token)...)
			}
			if k, ok := p.(*ability.Keyword); ok {
				for _, meant := range k.Means {
					ability.Walk(meant, visit)
				}
			}
			return true
		}
		ability.Walk(lowered, visit)
	}
	return tokens
}

// canBeNamed says that no line could take the name for a count, a player, a clause or an answer.
func canBeNamed(name string) bool {
	r := newReader(name, &lexicon{})
	if r.done() || len(r.tokens) > maxNameTokens || r.tokens[0].isMark() || !strings.ContainsFunc(name, unicode.IsLetter) {
		return false
	}
	if last := r.tokens[len(r.tokens)-1]; last.isMark() && last.key != ")" || strings.Contains(name, "#") {
		return false
	}
	// A number may start a name only if it can't be a count, as in "1996" or "70,000".
	if r.count(); r.pos > 0 && !r.done() && !r.tokens[r.pos].isMark() {
		return false
	}
	var words names.Index[bool]
	for _, word := range slices.Concat(answerWords, clauseStarts, []string{
		"A", "B", "with", "unchanged", "draw", "stack", "rule", "top card", "library card",
	}) {
		words.Add(word, true)
	}
	_, reserved := words.Find(name)
	return !reserved
}

// ownCardLines defines the cards of a position that the pool lacks, and the tokens of a later one that none of them makes.
func ownCardLines(p engine.Position, later ...engine.Placed) []string {
	cards := slices.Concat(p.Decks[:]...)
	for _, c := range slices.Concat(p.Cards, later) {
		cards = append(cards, c.Card)
	}
	var lines, defined []string
	for _, c := range cards {
		if known, _ := pool.Find(c.Name); known == c || slices.Contains(defined, c.Name) {
			continue
		}
		defined = append(defined, c.Name)
		if later != nil {
			for _, token := range tokensOf(c) {
				defined = append(defined, token.Name)
			}
		}
		lines = append(lines, definitionLines(cardtext.SourceOf(c), c)...)
	}
	return lines
}
