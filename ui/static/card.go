package static

import (
	"html/template"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/ui/internal/layout"
)

// Card is a card as printed. Mana is written as {2}{W}.
type Card struct {
	Name, Cost, TypeLine, Size string
	Text                       []string
}

// Card writes a card.
func (l Language) Card(c *card.Card) Card {
	text := cardtext.Language(l.Code())
	printed := Card{
		Name: text.Name(c), TypeLine: text.TypeLine(c.Types, c.Subtypes), Size: layout.PrintedSize(c), Text: text.Text(c),
	}
	if c.Cost != nil {
		printed.Cost = c.Cost.String()
	}
	return printed
}

// CardPicture draws a card as one <svg> element.
func (l Language) CardPicture(c *card.Card) template.HTML {
	return template.HTML(layout.CardSVG(c, l.words))
}
