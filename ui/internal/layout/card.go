package layout

import (
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/ui/internal/art"
	"example.com/inresponse/ui/internal/words"
)

// CardSVG draws a card as printed, as one <svg> element.
func CardSVG(c *card.Card, w *words.Words) string {
	const width, height, margin = 230, 322, 12
	language := cardtext.Language(w.Lang())
	face := art.Face{
		Subject: art.SubjectOf(c), Name: w.CardName(c), Colors: c.Colors(), Size: PrintedSize(c),
		TypeLine: language.TypeLine(c.Types, c.Subtypes), Text: strings.Join(language.Text(c), "\n"),
	}
	if c.Cost != nil {
		face.Cost = c.Cost.String()
	}
	picture := art.Picture{art.Group{X: margin, Y: margin, Shapes: face.Draw(width, height)}}
	return art.SVG(picture, width+2*margin, height+2*margin, face.Name)
}

// PrintedSize returns "2/2", "*/*", or nothing for a card that is no creature.
func PrintedSize(c *card.Card) string {
	if !c.Types.Has(card.Creature) {
		return ""
	}
	return c.Size()
}
