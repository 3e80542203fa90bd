package words

import (
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// Marks says how an object lies, and what it carries besides damage and +1/+1 counters.
func (w *Words) Marks(o engine.Object) (marks []string) {
	if o.FaceUp != nil {
		marks = append(marks, w.T("mark.hidden", Text("name", w.CardName(o.FaceUp))))
	}
	if o.Transformed {
		marks = append(marks, w.T("mark.transformed"))
	}
	marks = append(marks, w.Designations(o)...)
	if o.Level > 0 {
		marks = append(marks, w.T("mark.level", Int("n", o.Level)))
	}
	for _, pile := range o.Piles {
		if pile.Name != "+1/+1" {
			marks = append(marks, w.Pile(pile))
		}
	}
	return marks
}

// Designations names the markers that a permanent has.
func (w *Words) Designations(o engine.Object) (marks []string) {
	if o.Prepared {
		marks = append(marks, w.T("mark.prepared"))
	}
	if o.RingBearer {
		marks = append(marks, w.T("mark.ring-bearer"))
	}
	if o.Locked != 0 {
		marks = append(marks, w.T(either(o.Locked == engine.Fused, "mark.locked", "mark.half-locked")))
	}
	return marks
}

// Pile is "2 charge counters".
func (w *Words) Pile(p engine.Pile) string {
	return w.T("mark.pile", Count(p.N), Text("counter", w.Cards().Counter(p.Name)))
}

// Daytime is "day" or "night", or nothing.
func (w *Words) Daytime(view *engine.View) string {
	if !view.Day && !view.Night {
		return ""
	}
	return w.T(either(view.Day, "mark.day", "mark.night"))
}

// OtherFace returns the name and the lines of what a card has besides the face that counts now, or nothing.
func (w *Words) OtherFace(o engine.Object) (name string, lines []string) {
	c := o.FaceUp
	if o.Locked != 0 && len(o.Printed.Halves) == 2 {
		if o.Locked == engine.Fused {
			return w.CardName(o.Printed), w.Cards().Text(o.Printed)
		}
		c = o.Printed.Halves[o.Locked-engine.LeftHalf]
	}
	if whole := o.Printed; whole != nil && whole.Layout != "" && o.Ability == nil {
		if c = whole.Halves[1]; c == o.Def {
			c = whole.Halves[0]
		}
	}
	if c == nil {
		return "", nil
	}
	heading := w.Cards().TypeLine(c.Types, c.Subtypes)
	if c.Cost != nil {
		heading = c.Cost.String() + " " + heading
	}
	return w.CardName(c), append([]string{strings.TrimSpace(heading + " " + w.PrintedSize(c))}, w.Cards().Text(c)...)
}

// PrintedSize is a card's power and toughness or its loyalty, or nothing.
func (w *Words) PrintedSize(c *card.Card) string {
	switch {
	case c.HasSize():
		return strconv.Itoa(c.Power) + "/" + strconv.Itoa(c.Toughness)
	case c.Loyalty > 0:
		return w.T("mark.loyalty", Int("n", c.Loyalty))
	}
	return ""
}
