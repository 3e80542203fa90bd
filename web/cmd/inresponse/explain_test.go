package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/ui/static"
)

const bestowScene = `A battlefield: Grizzly Bears, 3 Plains
A hand: Nyxborn Shieldmate
A casts Nyxborn Shieldmate bestowed targeting Grizzly Bears
`

func explainText(t *testing.T, text string, flags ...string) (status int, stdout, stderr string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a.scene")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	var out, errs strings.Builder
	status = run(append([]string{"explain", path}, flags...), &out, &errs)
	return status, out.String(), errs.String()
}

func TestExplain(t *testing.T) {
	for _, c := range []struct {
		name, extra, flags string
		status             int
		stdout, stderr     string
	}{
		{name: "every step", stdout: "from the hand to the stack. [601.2a]"},
		{name: "German", flags: "--lang de", stdout: "| Göttergabe-Kosten"},
		{name: "French story", flags: "--story --lang fr", stdout: "Vous lancez le Compagnon bouclier né de Nyx pour son coût de grâce"},
		{name: "unknown language", flags: "--lang es", status: 2, stderr: "en, de or fr"},
		{name: "two files", flags: "b.scene", status: 2, stderr: "one scene file"},
		{name: "failed expectation", extra: "expect A: 3 life", status: 1, stdout: "[702.103b]", stderr: "a.scene:4: "},
		{name: "two bad lines", extra: "A sings\nB dances", status: 1, stdout: "[702.103b]", stderr: "a.scene:5: "},
	} {
		status, stdout, stderr := explainText(t, bestowScene+c.extra, strings.Fields(c.flags)...)
		if status != c.status || !strings.Contains(stdout, c.stdout) || !strings.Contains(stderr, c.stderr) {
			t.Errorf("%s: status %d\n%s\n%s", c.name, status, stdout, stderr)
		}
	}
}

func TestExplainAsJSON(t *testing.T) {
	_, stdout, _ := explainText(t, bestowScene, "--json")
	var e static.Explanation
	if err := json.Unmarshal([]byte(stdout), &e); err != nil {
		t.Fatal(err)
	}
	entries := e.Branches[0].Entries
	if last := entries[len(entries)-1]; last.Name != "spell-cast" || last.Line != 3 || !slices.Contains(last.Rules, "702.103b") {
		t.Errorf("the last entry is %+v", last)
	}
}

func TestExplainNamesWhatBendsARule(t *testing.T) {
	const position = "\n\nA battlefield: Law, 2 Island, 2 Mountain, Giant Spider\nA hand: Shock, Counterspell, Spill\nA library: Memnite\n"
	const cards = "card: Spill\ncost: {R}\ntype: Sorcery\ntext: Cascade\ntext: You gain 1 life.\n\ncard: Law\ncost: {W}\ntype: Enchantment\ntext: "
	for _, c := range []struct{ law, play, says string }{
		{
			"Each creature assigns combat damage equal to its toughness rather than its power.", "A attacks with Giant Spider\ngo to end step",
			"Because of Law, Giant Spider assigns combat damage equal to its toughness. [510.1a]",
		},
		{
			"If you tap a permanent for mana, it produces twice as much of that mana instead.", "A casts Shock targeting B",
			"Because of Law, Mountain produces 2 times as much mana. [106.12b]",
		},
		{
			"{0}: Target creature assigns no combat damage this turn.", "A activates Law targeting Giant Spider\nresolve\nA attacks with Giant Spider\ngo to end step",
			"Giant Spider assigns no combat damage. [510.1a]",
		},
		{"Spells can't be countered.", "A casts Shock targeting B\nA casts Counterspell targeting Shock\nresolve", "Because of Law, Shock can’t be countered."},
		{"Each player can't cast more than one spell each turn.", "A casts Spill\nresolve", "offers to cast Memnite, but Law forbids that."},
		{
			"{0}: The next instant or sorcery spell you cast this turn has convoke.", "A activates Law\nresolve",
			"the next instant or sorcery spell you cast this turn has convoke",
		},
		{"Players skip their upkeep steps.", "go to B's draw step", "upkeep is skipped because of Law. [614.10]"},
	} {
		if status, stdout, stderr := explainText(t, cards+c.law+position+c.play); status != 0 || !strings.Contains(stdout, c.says) {
			t.Errorf("%s: status %d\n%s\n%s", c.law, status, stdout, stderr)
		}
	}
}
