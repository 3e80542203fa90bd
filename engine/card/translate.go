package card

import "strings"

// Translate gives a card that is not yet in use its printed names, and a split card's halves theirs.
func (c *Card) Translate(german, french string) {
	c.German, c.French = german, french
	part := func(name string, i int) string {
		if parts := strings.Split(name, "//"); len(parts) == len(c.Halves) {
			return strings.TrimSpace(parts[i])
		}
		return ""
	}
	for i, half := range c.Halves {
		half.German, half.French = part(german, i), part(french, i)
	}
}
