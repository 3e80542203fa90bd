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
