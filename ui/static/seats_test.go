package static_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/ui/static"
)

func TestAnExplanationForFourNamesEachPlayer(t *testing.T) {
	const text = "players: 4\nC battlefield: Mountain\nC hand: Shock\nC casts Shock targeting D\nresolve"
	for tag, want := range map[string]string{"en": "Player D", "de": "Spieler D", "fr": "joueur D"} {
		_, e := explain(t, tag, text)
		entries := e.Branches[0].Entries
		damage := entries[slices.IndexFunc(entries, func(e static.Entry) bool { return e.Name == "damaged" })]
		if !strings.Contains(damage.Text, want) {
			t.Errorf("%s: %q does not name %s", tag, damage.Text, want)
		}
	}
}
