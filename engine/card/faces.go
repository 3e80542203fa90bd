package card

// Layout says how the two Halves of a card go together. It is empty for a split card, and for a card with one face.
type Layout string

// The layouts. In each, the card by itself has the characteristics of its first half.
const (
	// Transforming is a nonmodal double-faced card (712.2), and Modal a modal one (712.3).
	Transforming Layout = "transform"
	Modal        Layout = "modal"
	// Adventurer has a second half that is an Adventure (715) or an Omen (720).
	Adventurer Layout = "adventure"
	// Preparation has a second half of which only copies are cast (722).
	Preparation Layout = "prepare"
)

// Pair joins two faces into a card that goes by both their names, and is otherwise the first (712.8a, 715.4).
func Pair(layout Layout, first, second *Card) *Card {
	whole := *first
	whole.Name, whole.German, whole.French = first.Name+" // "+second.Name, bothNames(first.German, second.German), bothNames(first.French, second.French)
	whole.Layout, whole.Halves = layout, []*Card{first, second}
	return &whole
}

func bothNames(first, second string) string {
	if first == "" || second == "" {
		return ""
	}
	return first + " // " + second
}

// IsDoubleFaced is 712.1.
func (c *Card) IsDoubleFaced() bool { return c.Layout == Transforming || c.Layout == Modal }
