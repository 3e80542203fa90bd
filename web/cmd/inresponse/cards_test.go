package main

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/inresponse/engine/pool"
)

func runCards(args ...string) (int, string) {
	var out bytes.Buffer
	status := run(append([]string{"cards"}, args...), &out, &out)
	return status, out.String()
}

func TestCardsListsAndShows(t *testing.T) {
	if status, out := runCards(); status != 0 || strings.Count(out, "\n") != len(pool.All()) || strings.Count(out, " bestow\n") != 43 {
		t.Errorf("status %d:\n%s", status, out)
	}
	want := "Nimbus-Najade {2}{U}\nVerzauberungskreatur — Nymphe\nGöttergabe {4}{U}\nFliegend\n" +
		"Die verzauberte Kreatur erhält +2/+2 und hat Flugfähigkeit.\n2/2\n"
	if status, out := runCards("nimbus", "naiad", "--lang", "de"); status != 0 || out != want {
		t.Errorf("status %d:\n%s", status, out)
	}
	if status, out := runCards("Grizzly", "Beers"); status != 1 || !strings.Contains(out, `"Grizzly Beers" is not in the pool; did you mean "Grizzly Bears"`) {
		t.Errorf("a misspelt name without quotes: status %d, %s", status, out)
	}
	if status, out := runCards("Shock", "Nimbus Niad"); status != 1 || !strings.Contains(out, `did you mean "Nimbus Naiad"`) {
		t.Errorf("status %d:\n%s", status, out)
	}
	for _, args := range [][]string{{"--lang", "xx"}, {"--pool-only"}, {"--compare", "a.json", "b.json"}} {
		if status, _ := runCards(args...); status != 2 {
			t.Errorf("%q: status %d, want 2", args, status)
		}
	}
}

const (
	scryfallScarhide = `{"object":"card","name":"Gnarled Scarhide","mana_cost":"{B}","colors":["B"],"power":"2","toughness":"1",` +
		`"type_line":"Enchantment Creature — Minotaur","prices":{"usd":null},` +
		`"oracle_text":"Bestow {3}{B} (A reminder.)\nGnarled Scarhide can't block.\nEnchanted creature gets +2/+1 and can't block."}`
	scryfallSplit = `{"name":"Far // Away","mana_cost":"{1}{U} // {2}{B}","type_line":"Instant // Instant","card_faces":[` +
		`{"name":"Far","mana_cost":"{1}{U}","type_line":"Instant","oracle_text":"Return target creature to its owner's hand.\nFuse"},` +
		`{"name":"Away","mana_cost":"{2}{B}","type_line":"Instant","oracle_text":"Target player sacrifices a creature.\nFuse"}]}`
	scryfallInsect = `{"name":"Insect","mana_cost":"","type_line":"Token Creature — Insect","colors":["G"],"power":"1","toughness":"1"}`
)

func TestCardsCompare(t *testing.T) {
	array := func(cards ...string) string { return "[\n" + strings.Join(cards, ",\n") + "\n]\n" }
	changed := func(old, replacement string) string {
		return array(strings.Replace(scryfallScarhide, old, replacement, 1))
	}
	otherInsect := strings.Replace(scryfallInsect, `"G"`, `"B"`, 1)
	errata := strings.Replace(scryfallScarhide, "+2/+1", "+2/+2", 1)
	for name, test := range map[string]struct {
		file   string
		status int
		want   string
	}{
		"array":            {array(scryfallScarhide, scryfallSplit), 0, "2 same, 0 different, 0 missing"},
		"search result":    {`{"object":"list","has_more":false,"data":` + array(scryfallScarhide, scryfallSplit) + `}`, 0, "2 same"},
		"one card a line":  {scryfallScarhide + "\r\n" + scryfallSplit + "\r\n", 0, "2 same"},
		"byte-order mark":  {"\ufeff" + array(scryfallScarhide), 0, "1 same"},
		"printings":        {array(scryfallScarhide, scryfallScarhide), 0, "1 same"},
		"tokens of a name": {array(otherInsect, scryfallInsect, otherInsect), 0, "1 same"},
		"one odd printing": {array(scryfallScarhide, errata, scryfallScarhide), 1, "the text differs"},
		"cost":             {changed(`"{B}"`, `"{1}{B}"`), 1, "the cost differs\n  pool: {B}\n  file: {1}{B}"},
		"type":             {changed("Enchantment Creature", "Creature"), 1, "the type line differs"},
		"subtype":          {changed("Minotaur", "Ox"), 1, "the type line differs"},
		"power":            {changed(`"2"`, `"3"`), 1, "the size differs"},
		"toughness":        {changed(`"1"`, `"*"`), 1, "the size differs"},
		"colour":           {array(otherInsect), 1, "the colour differs"},
		"bestow cost":      {changed("{3}{B}", "{4}{B}"), 1, "the text differs"},
		"extra ability":    {changed(`\nEnch`, `\nHaste\nEnch`), 1, "the text differs"},
		"lost ability":     {changed(`\nGnarled Scarhide can't block.`, ""), 1, "the text differs"},
		"half":             {array(strings.Replace(scryfallSplit, "Target player", "Each player", 1)), 1, "Away: the text differs"},
		"missing":          {changed("Gnarled Scarhide", "Gnarled Mass"), 1, "Gnarled Mass: missing from the pool"},
		"empty":            {"[]", 1, "no cards"},
		"cut off":          {"[" + scryfallScarhide, 1, "not a Scryfall-style"},
		"two arrays":       {array(scryfallScarhide) + array(errata), 1, "follows the cards"},
		"error object":     {`{"object":"error","status":404}`, 1, "has no name"},
		"not JSON":         {"4 Shock", 1, "not a Scryfall-style"},
	} {
		path := filepath.Join(t.TempDir(), "cards.json")
		if err := os.WriteFile(path, []byte(test.file), 0o600); err != nil {
			t.Fatal(err)
		}
		if status, out := runCards("--compare", path); status != test.status || !strings.Contains(out, test.want) {
			t.Errorf("%s: status %d:\n%s", name, status, out)
		}
	}
}

func TestCardsCompareBulkFile(t *testing.T) {
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	if _, err := zip.Write([]byte(scryfallScarhide + "\n" + `{"name":"Gnarled Mass"}`)); err != nil || zip.Close() != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "cards.jsonl.gz")
	if err := os.WriteFile(path, packed.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	status, out := runCards("--compare", path, "--pool-only")
	if status != 1 || strings.Contains(out, "Gnarled") || !strings.Contains(out, "Shock: missing from the file") || !strings.Contains(out, "1 same") {
		t.Errorf("status %d:\n%s", status, out)
	}
}
