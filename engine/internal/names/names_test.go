package names_test

import (
	"strings"
	"testing"

	"example.com/inresponse/engine/internal/names"
)

func TestFold(t *testing.T) {
	for _, alike := range [][]string{
		{"Grizzlybären", "grizzlybaeren", "GRIZZLYBAREN", "Grizzlyba\u0308ren"},
		{"Weißer Ritter", "weisser  ritter", "\ufeff WEIẞER\u00a0Ritter\t"},
		{"cœur", "coeur", "CŒUR"},
		{"Æther", "Aether", "Äther"},
		{"Garruk's", "Garruk’s", "Garruks"},
	} {
		for _, other := range alike[1:] {
			if a, b := names.Fold(alike[0]), names.Fold(other); a != b {
				t.Errorf("%q folds to %q, but %q to %q", alike[0], a, other, b)
			}
		}
	}
	if got := names.Fold("Thalia, Guardian #2"); got != "thalia, guardian #2" {
		t.Errorf("punctuation is lost: %q", got)
	}
}

func TestNearest(t *testing.T) {
	candidates := []string{"Shock", "Lightning Bolt", "Lightning Greaves", "Thalia, Guardian of Thraben", "Far"}
	for typed, want := range map[string]string{
		"shokc":                      "Shock",
		"lightening bolt":            "Lightning Bolt",
		"Thalia":                     "Thalia, Guardian of Thraben",
		"Black Lotus":                "",
		"a":                          "",
		strings.Repeat("Shock", 999): "",
	} {
		if got := names.Nearest(typed, candidates); got != want {
			t.Errorf("Nearest(%.20q) = %q, want %q", typed, got, want)
		}
	}
}
