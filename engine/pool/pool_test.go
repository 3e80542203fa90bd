package pool_test

import (
	"maps"
	"slices"
	"testing"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/pool"
)

// TestEveryNameFindsItsCard also fails if two cards' names fold to the same key.
func TestEveryNameFindsItsCard(t *testing.T) {
	for _, c := range pool.All() {
		for _, face := range append([]*card.Card{c}, c.Halves...) {
			for _, name := range []string{face.Name, face.German, face.French} {
				if found, _ := pool.Find(name); name != "" && found != c {
					t.Errorf("%q finds %v, want %s", name, found, c.Name)
				}
			}
		}
	}
}

func TestFind(t *testing.T) {
	for typed, want := range map[string]string{
		"  garruk’s\u00a0HORDE":      "Garruk's Horde",
		"Garruks Horde":              "Garruk's Horde",
		"Grizzlybaeren":              "Grizzly Bears",
		"Weisser Ritter":             "White Knight",
		"Nantuko coeur de printemps": "Springheart Nantuko",
		"Forests":                    "Forest",
		"Away":                       "Far // Away",
		"Grizzly":                    "",
		"":                           "",
	} {
		if c, ok := pool.Find(typed); ok != (want != "") || ok && c.Name != want {
			t.Errorf("Find(%q) = %v, want %q", typed, c, want)
		}
	}
}

func TestGroups(t *testing.T) {
	counts := map[pool.Group]int{}
	for _, c := range pool.All() {
		group := pool.GroupOf(c)
		counts[group]++
		if _, bestow := card.Find[card.Bestow](c.Abilities); bestow != (group == pool.Bestow) {
			t.Errorf("%s is in the group %s", c.Name, group)
		}
		if slices.Contains(c.Abilities, card.Ability(card.Improvise)) && group != pool.Improvise {
			t.Errorf("%s is in the group %s", c.Name, group)
		}
	}
	if want := (map[pool.Group]int{pool.Bestow: 43, pool.Improvise: 26, pool.Support: 107, pool.Staple: counts[pool.Staple]}); !maps.Equal(counts, want) {
		t.Errorf("got %v, want %v", counts, want)
	}
	if group := pool.GroupOf(&card.Card{Name: "Shock"}); group != "" {
		t.Errorf("a card of one's own is in the group %q", group)
	}
}
