package grammar

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// Babble makes up English text from the rows of a category, and reports false if that goes on too long.
func Babble(r *rand.Rand, name string) (string, bool) {
	words, ok := babble(r, table()[name], 40)
	return strings.ReplaceAll(strings.Join(words, " "), "- ", "-"), ok
}

func babble(r *rand.Rand, c *category, depth int) ([]string, bool) {
	if c.read != nil {
		samples := slices.DeleteFunc([]string{"1", "2", "8", "{2}", "{g}", "{1}{u}", "{e}{e}", "elf", "angels", "aura", "forest", "ii"}, func(s string) bool {
			_, used := c.read(split(s))
			return used == 0
		})
		if len(samples) == 0 {
			return nil, false
		}
		return []string{samples[r.IntN(len(samples))]}, true
	}
	chosen := c.rows[r.IntN(len(c.rows))]
	// Most adjectives are passed over, or hardly a noun would be reached.
	for chosen.writeOnly || strings.HasSuffix(chosen.text[English], ".adjectives>") && len(c.rows) > 1 && r.IntN(6) > 0 {
		chosen = c.rows[r.IntN(len(c.rows))]
	}
	var words []string
	for left := chosen.text[English]; left != ""; {
		var phrases [][]string
		if phrases, left = cutPhrases(left); len(phrases) > 1 || len(phrases[0]) > 0 {
			words = append(words, phrases[r.IntN(len(phrases))]...)
		}
		if left == "" {
			break
		}
		if depth == 0 {
			return nil, false
		}
		var slot *category
		slot, left = chosen.cutSlot(left)
		inner, ok := babble(r, slot, depth-1)
		if words = append(words, inner...); !ok {
			return nil, false
		}
	}
	return words, true
}
