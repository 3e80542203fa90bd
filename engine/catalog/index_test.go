package catalog

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/engine/card"
)

// The cards are invented, in the shapes that Scryfall sends.
const printings = `
{"name": "Mossy Idol", "layout": "normal", "lang": "en", "set": "aaa", "mana_cost": "{2}", "type_line": "Artifact", "edhrec_rank": 7}
{"name": "Mossy Idol", "layout": "normal", "lang": "de", "set": "bbb", "printed_name": "Moosgötze", "type_line": "Artifact"}
{"name": "Mossy Idol", "layout": "token", "set": "taaa", "type_line": "Token Artifact"}
{"name": "Mole", "layout": "token", "type_line": "Token Creature — Mole"}
{"name": "Idol Art // Idol Art", "layout": "art_series", "card_faces": [{"name": "Idol Art", "type_line": "Card"}, {"name": "Idol Art", "type_line": "Card"}]}
{"name": "Bog Imp King // Bog Imp King", "layout": "reversible_card", "card_faces": [
  {"name": "Bog Imp King", "mana_cost": "{B}", "type_line": "Creature — Imp", "oracle_text": "Flying", "power": "1", "toughness": "2"},
  {"name": "Bog Imp King", "mana_cost": "{B}", "type_line": "Creature — Imp", "oracle_text": "Flying", "power": "1", "toughness": "2"}]}
{"name": "Hither // Yon", "layout": "split", "lang": "fr", "card_faces": [
  {"name": "Hither", "printed_name": "Ici", "mana_cost": "{U}", "type_line": "Instant", "oracle_text": "Draw a card."},
  {"name": "Yon", "printed_name": "Là-bas", "mana_cost": "{R}", "type_line": "Instant", "oracle_text": "Draw a card."}]}
{"name": "Ebb // Flood Tide", "layout": "unheard_of", "card_faces": [
  {"name": "Ebb", "mana_cost": "{U}", "type_line": "Instant", "oracle_text": "Draw a card."},
  {"name": "Flood Tide", "mana_cost": "{R}", "type_line": "Instant", "oracle_text": "Draw a card."}]}
{"name": "Yon", "layout": "normal", "mana_cost": "", "color_indicator": ["G", "W"], "type_line": "Creature — Elf", "power": "1", "toughness": "1"}`

func filled(t *testing.T) *Index {
	var x Index
	for decoder := json.NewDecoder(strings.NewReader(printings)); decoder.More(); {
		var e Entry
		if err := decoder.Decode(&e); err != nil {
			t.Fatal(err)
		}
		x.Add(e)
	}
	return &x
}

func TestCardsAreFoundByAnyOfTheirNames(t *testing.T) {
	x := filled(t)
	for typed, want := range map[string]string{
		"mossy idols": "Mossy Idol", "Moosgoetze": "Mossy Idol", "Bog Imp King": "Bog Imp King", "hither/yon": "Hither // Yon",
		"la-bas": "Hither // Yon", "Flood Tide": "Ebb // Flood Tide", "yon": "Yon", "Mole": "", "Idol Art": "",
	} {
		if e, _ := x.Find(typed); e.Name != want {
			t.Errorf("%s finds %q, want %q", typed, e.Name, want)
		}
	}
	if idol, _ := x.Find("Mossy Idol"); !slices.Equal(idol.Sets, []string{"aaa", "bbb"}) || idol.Rank != 7 || x.Nearest("Mosy Idol") != idol.Name {
		t.Errorf("got %+v", idol)
	}
}

func TestAnEntryIsReadOnlyAsWhatItIs(t *testing.T) {
	for _, e := range filled(t).All() {
		c, err := e.Card()
		if (err != nil) != (e.Layout == "unheard_of") {
			t.Errorf("%s: %v", e.Name, err)
		}
		if e.Name == "Yon" && c.Colors() != card.Green|card.White || e.Layout == "split" && c.Halves[1].French != "Là-bas" {
			t.Errorf("got %+v", c)
		}
	}
}
