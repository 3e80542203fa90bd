package cardtext_test

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"reflect"
	"strings"
	"testing"

	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/pool"
)

type printed struct {
	Name, Power, Toughness string
	Cost                   string    `json:"mana_cost"`
	TypeLine               string    `json:"type_line"`
	Text                   string    `json:"oracle_text"`
	Faces                  []printed `json:"card_faces"`
	German                 *printed  `json:"de"`
	French                 *printed  `json:"fr"`
}

// TestOracleTexts needs Wizards' own texts, which are not ours to keep in the repository.
func TestOracleTexts(t *testing.T) {
	data, err := os.ReadFile("../../../shared/reference/cards.json")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("there are no reference files beside the checkout")
	}
	var cards []printed
	if err := errors.Join(err, json.Unmarshal(data, &cards)); err != nil || len(cards) == 0 {
		t.Fatalf("no cards: %v", err)
	}
	for _, p := range cards {
		want, ok := pool.Find(p.Name)
		if !ok {
			t.Errorf("%s is not in the pool", p.Name)
			continue
		}
		s := cardtext.Source{Name: p.Name, Cost: p.Cost, TypeLine: p.TypeLine, Text: p.Text}
		if p.Power != "" {
			s.Size = p.Power + "/" + p.Toughness
		}
		if len(p.Faces) == 2 {
			s.Text = p.Faces[0].Text + "\n//\n" + p.Faces[1].Text
		}
		if got, err := cardtext.Read(s); err != nil || !reflect.DeepEqual(got, untranslated(want)) {
			t.Errorf("%s: got %+v, %v; want %+v", p.Name, got, err, want)
		}
		for lang, translation := range map[cardtext.Language]*printed{cardtext.German: p.German, cardtext.French: p.French} {
			if translation == nil {
				translation = &printed{Name: p.Name}
			}
			if got := lang.Name(want); got != translation.Name {
				t.Errorf("%s in %s is %q, want %q", p.Name, lang, got, translation.Name)
			}
			// Errata have changed some subtypes since they were printed, so only the types are compared.
			types, _, _ := strings.Cut(strings.ReplaceAll(translation.TypeLine, " : ", " — "), " — ")
			if got := lang.TypeLine(want.Types, nil); types != "" && got != types && !strings.Contains(types, ",") {
				t.Errorf("%s in %s is a %q, want %q", p.Name, lang, got, types)
			}
		}
	}
}
