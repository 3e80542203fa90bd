package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func askFor(t *testing.T, args ...string) (status int, stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	return run(append([]string{"ask"}, args...), &out, &errs), out.String(), errs.String()
}

func TestAskPrintsASceneForTheOtherCommands(t *testing.T) {
	dir := t.TempDir()
	cards, file := filepath.Join(dir, "cards.jsonl"), filepath.Join(dir, "asked.scene")
	const ruin = `{"name": "Sudden Ruin", "mana_cost": "{B}", "type_line": "Instant", "oracle_text": "Destroy target creature."}`
	if err := os.WriteFile(cards, []byte(ruin), 0o600); err != nil {
		t.Fatal(err)
	}
	_, text, errs := askFor(t, "boon satyr", "sudden ruin", "--cards", cards)
	for _, want := range []string{
		"Sudden Ruin on Grizzly Bears in response\n", "answer: Boon Satyr enters as a 4/2 creature (702.103e).\n", "answer.de: ", "branch.fr: ",
		"expect rule 702.103e\n", "refused: B casts Sudden Ruin targeting Boon Satyr\n", "text: Destroy target creature.\n",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in:\n%s%s", want, text, errs)
		}
	}
	if _, again, _ := askFor(t, "Boon Satyr", "Sudden Ruin", "--cards", cards); again != text {
		t.Errorf("a second answer differs:\n%s", again)
	}
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, command := range []string{"check", "explain"} {
		var out strings.Builder
		if run([]string{command, file}, &out, &out) != 0 {
			t.Errorf("%s: %s", command, out.String())
		}
	}
}

func TestAskTakesWhatIsSaidOfTheCards(t *testing.T) {
	_, text, _ := askFor(t, "Lightning Bolt", "--theirs", "Lightning Bolt", "--mine", "Serra Angel", "--battlefield", "Serra Angel", "--lang", "de")
	branches := strings.Split(text, "\n--- ")[1:]
	for _, b := range branches {
		if !strings.Contains(b, "B hand: Lightning Bolt") || strings.Contains(b, "casts Serra Angel") || !strings.Contains(b, "Serra Angel") {
			t.Errorf("this branch sets the cards up otherwise:\n%s", b)
		}
	}
	if len(branches) == 0 || !strings.Contains(text, "title: Blitzschlag und Serra-Engel\n") {
		t.Errorf("no German lines:\n%s", text)
	}
}

func TestAskTakesNamesWithoutQuotes(t *testing.T) {
	for _, args := range [][]string{{"boon satyr vs doom blade"}, strings.Fields("Boon Satyr, Doom Blade"), strings.Fields("boon satyr and doom blade")} {
		if status, text, errs := askFor(t, args...); status != 0 || !strings.Contains(text, "title: Boon Satyr and Doom Blade\n") {
			t.Errorf("%q: status %d, %s%s", args, status, text, errs)
		}
	}
}

func TestAskDropsNoNameAndAdvisesOnce(t *testing.T) {
	status, _, errs := askFor(t, "Shock", "Clone", "Stray Sparks", "Riddle Beast")
	if status != 1 || !strings.Contains(errs, "Stray Sparks") || !strings.Contains(errs, "Riddle Beast") || strings.Count(errs, noCatalogue) != 1 {
		t.Errorf("status %d:\n%s", status, errs)
	}
}

func TestAskSaysNoneFound(t *testing.T) {
	status, text, _ := askFor(t, "Divination", "Sol Ring", "--theirs", "Sol Ring", "--mine", "Divination")
	if status != 0 || !strings.Contains(text, "answer: None found") || !strings.Contains(text, "A hand: Divination") || strings.Contains(text, "---") {
		t.Errorf("status %d:\n%s", status, text)
	}
}

func TestAskRefusesWhatItCannotUse(t *testing.T) {
	for want, args := range map[string][]string{
		"two to four cards":    {"Shock"},
		"name two to four":     {"Shock", "Murder", "Negate", "Clone", "Humility"},
		"Boon Satyr":           {"Boon Satir", "Shock"},
		`"Exile" is not`:       {"Shock", "Clone", "Exile"},
		"not a permanent card": {"Shock", "Clone", "--battlefield", "Shock"},
		"says again":           {"Shock", "Clone", "--mine", "Clone", "--theirs", "Clone"},
		"no language":          {"Shock", "Clone", "--lang", "es"},
	} {
		if status, text, errs := askFor(t, args...); status == 0 || text != "" || !strings.Contains(errs, want) {
			t.Errorf("%q: status %d, %s%s", args, status, text, errs)
		}
	}
}
