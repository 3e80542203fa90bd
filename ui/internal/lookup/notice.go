package lookup

import (
	"errors"
	"math"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// Notice is for a place that is waiting for an answer: the offer to look it up, how that is going, or why it has
// stopped. The key starts those of its buttons.
func (c *Cards) Notice(w *words.Words, key string) []widget.Row {
	who := words.Text("who", widget.Either(c.Outside(), "Scryfall", w.T("lookup.site")))
	switch rest := c.restUntil.Sub(c.page.Now()); {
	case c.source == nil:
		return nil
	case !c.Allowed():
		return []widget.Row{{Class: "offer", Note: w.T("lookup.offer.note"), Buttons: []widget.Button{
			{Key: key + "-allow", Class: "primary", Label: w.T("lookup.offer"), Press: func() { c.Allow(true) }},
		}}}
	case c.fault != "":
		return []widget.Row{{Class: "refused", Note: w.T(string(c.fault), who), Buttons: []widget.Button{
			{Key: key + "-retry", Label: w.T("lookup.retry"), Press: c.Retry},
		}}}
	case rest > 0:
		return []widget.Row{{Class: "remark", Note: w.T("lookup.resting", words.Int("seconds", int(math.Ceil(rest.Seconds()))))}}
	}
	return []widget.Row{{Class: "remark", Note: w.T(widget.Either(c.Outside(), "lookup.asking", "lookup.loading"))}}
}

// Stopped reports whether nothing more will come until the visitor presses the Notice's button.
func (c *Cards) Stopped() bool { return c.source != nil && (!c.Allowed() || c.fault != "") }

// Picking reports whether a card that has been picked is still to come.
func (c *Cards) Picking() bool { return c.picked.then != nil }

// Settings give and withdraw the yes, and drop the cards that have been kept.
func (c *Cards) Settings(w *words.Words, key string) widget.Group {
	g := widget.Group{Label: w.T("lookup.settings")}
	if c.Outside() {
		g.Buttons = append(g.Buttons, widget.Option(key+"-scryfall", w.T("lookup.allow"), c.Allowed(), func() { c.Allow(!c.Allowed()) }))
	}
	if !c.isEmpty() {
		g.Buttons = append(g.Buttons, widget.Button{Key: key + "-forget", Label: w.T("lookup.forget"), Press: c.forget})
	}
	return g
}

// Refusal says why a card can't be played, with the sentence that stops it.
func Refusal(w *words.Words, e catalog.Entry, why *cardtext.Error) string {
	if len(e.Faces) > 0 && why.Quote == e.Source().TypeLine {
		return w.T("lookup.refused.faces", words.Text("text", why.Quote))
	}
	return w.T("lookup.refused", words.Text("text", why.Quote))
}

// Verdict is why a card that has been picked is not added, in whichever language the reader has then.
type Verdict func(*words.Words) widget.Row

// Take is Pick for a card that is to be played. It hands on either the card or a Verdict.
func (c *Cards) Take(name catalog.Name, then func(*card.Card, Verdict)) {
	c.Pick(name.English(), func(e catalog.Entry, found bool) {
		if found {
			then(Playable(name.Name, e))
			return
		}
		then(nil, func(w *words.Words) widget.Row {
			return widget.Row{Class: "refused", Title: name.Name, Note: w.T("lookup.deck.unknown")}
		})
	})
}

// Playable reads a card that goes by some name, or else gives the Verdict on it.
func Playable(name string, e catalog.Entry) (*card.Card, Verdict) {
	c, err := e.Card()
	if err == nil {
		return c, nil
	}
	return nil, func(w *words.Words) widget.Row {
		row := widget.Row{Class: "refused", Title: name, Note: w.T("lookup.deck.unknown")}
		if why, refused := errors.AsType[*cardtext.Error](err); refused {
			row.Note = Refusal(w, e, why)
		}
		return row
	}
}
