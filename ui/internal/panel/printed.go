package panel

import (
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/lookup"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// Printed shows a card as it is printed, from Scryfall, to a reader who asks for it.
type Printed struct {
	P  *Panel
	Of *card.Card

	picture      lookup.Picture
	wanted, come bool
	// failed is the card whose picture did not load.
	failed *card.Card
}

// BeforeBuild is called by Vugu.
func (c *Printed) BeforeBuild() {
	c.picture, c.wanted, c.come = c.P.Cards().Picture(c.Of.Name)
	if c.failed == c.Of {
		c.picture.Faces = nil
	}
}

func (c *Printed) rows() []widget.Row {
	w, cards := c.P.w, c.P.Cards()
	switch {
	case !c.wanted:
		return []widget.Row{{Class: "offer", Note: widget.When(!cards.Allowed(), w.T("lookup.offer.note")), Buttons: []widget.Button{
			{Key: "printed", Label: w.T("lookup.picture"), Press: func() {
				cards.WantPicture(c.Of.Name)
				cards.Allow(true)
			}},
		}}}
	case !c.come:
		return cards.Notice(w, "printed")
	case c.failed == c.Of:
		return []widget.Row{{Class: "refused", Note: w.T("lookup.picture.failed"), Buttons: []widget.Button{
			{Key: "printed-again", Label: w.T("lookup.retry"), Press: func() { c.failed = nil }},
		}}}
	case c.picture.Faces == nil:
		return []widget.Row{{Class: "remark", Note: w.T("lookup.picture.none")}}
	}
	return nil
}

func (c *Printed) alt() string {
	return c.P.w.T("lookup.picture.alt", words.Text("name", c.P.w.CardName(c.Of)))
}

func (c *Printed) credit() string {
	return c.P.w.T("lookup.picture.artist", words.Text("name", widget.Clipped(c.picture.Artist)))
}

// hasPrinting is false of a token, an ability and a filler card.
func (c *Inspector) hasPrinting() bool {
	o := c.it.Object
	return c.P.Cards().Outside() && o.Ability == nil && o.Printed != nil && !o.Printed.Token && o.Number > 0
}
