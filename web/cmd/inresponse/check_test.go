package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/inresponse/engine"
)

func TestCheck(t *testing.T) {
	t.Chdir(t.TempDir())
	var rules [2]string
	for _, rule := range engine.Rules() {
		rules[rule.Edition()] += rule.Number() + ". Some text.\r\n"
	}
	for name, text := range map[string]string{
		"good/a.scene":      "expect A: 20 life",
		"good/deep/b.SCENE": "--- one\nA passes\n--- two\nexpect stack: empty",
		"good/._a.scene":    "\x00\x05",
		"good/notes.txt":    "not a scene",
		"bad/c.scene":       "expect A: 1 life\n--- one\n--- two\nA pases",
		"illegal.scene":     "A hand: 2 Forest\nA plays Forest\nA plays Forest",
		"unnamed.scene":     "card: Bog\ntype: Land\ntext: {T}, Pay 1 life: Add {B}.\n\nA battlefield: Forest, Bog, Memnite\nA hand: Doom Blade\nA casts Doom Blade targeting Memnite",
		"empty/notes.txt":   "",
		"blog/a.scene":      "expect A: 20 life",
		"blog/plain.md":     "No scene here.",
		"blog/one.md":       "# A title\r\n\r\nProse.\r\n\r\n```scene\r\nA hand: Forest\r\nA plays Forest\r\n```\r\n",
		"blog/two.md":       "---\ntitle: T\n---\n```scene\nA life: 3\n```\nProse.\n\n```scene\nexpect A: 3 life\n```\n",
		"bare.md":           "expect A: 20 life",
		"blank.scene":       "",
		"rules.txt":         rules[engine.Current],
		"2013.txt":          rules[engine.Of2013],
		"short.txt":         strings.Replace(rules[engine.Current], "702.103e", "See 702.103e", 1),
	} {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Symlink("someone@somewhere.1234", "good/.#a.scene"); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args   string
		status int
		says   []string
	}{
		{"check good", 0, []string{"2 passed, 0 failed\n"}},
		{"check bad good/a.scene", 1, []string{"c.scene:1: expected A: 1 life, but found: 20 life\n", "c.scene:4: ", `"passes"?`, "1 passed, 1 failed\n"}},
		{"check illegal.scene", 1, []string{"illegal.scene:3: The rules refuse this. ", "[305.2"}},
		{"check unnamed.scene", 1, []string{"{B} stays unpaid", "Bog could make the mana"}},
		{"check missing.scene empty", 1, []string{"missing.scene:1: ", "empty:1: this folder holds no", "0 passed, 2 failed\n"}},
		{"check blog/one.md bare.md", 0, []string{"2 passed, 0 failed\n"}},
		{"check blog/two.md", 1, []string{"two.md:10: expected A: 3 life, but found: 20 life\n0 passed, 1 failed\n"}},
		{"check blog", 0, []string{"one.md were not run; name that file to check them.\nThe scenes in " + filepath.Join("blog", "two.md"), "1 passed"}},
		{"explain blog/one.md", 0, []string{"You play Forest"}},
		{"explain blog/two.md", 1, []string{"two.md holds several scenes"}},
		{"check blank.scene", 1, []string{"blank.scene:1: this file is empty\n"}},
		{"check --rules rules.txt good --rules-2013 2013.txt", 0, []string{"2 passed, 0 failed\n"}},
		{"check good --rules short.txt", 1, []string{"rule 702.103e, which this file lacks\n2 passed, 1 failed\n"}},
		{"check --rules-2013 rules.txt", 1, []string{"rule 702.102e, which"}},
		{"check -- --rules", 1, []string{"--rules:1: "}},
		{"check", 2, []string{"name a scene", "Usage: inresponse check PATH..."}},
		{"check good --fast", 2, []string{"-fast"}},
		{"check good --help", 0, []string{"--rules FILE"}},
		{"help check", 0, []string{"--rules-2013 FILE"}},
		{"--help", 0, []string{"inresponse check PATH..."}},
		{"--version", 0, []string{"inresponse ", " go1."}},
		{"build -o out --url example.org", 2, []string{"such as https://"}},
		{"chekc", 2, []string{`no command "chekc"`}},
	} {
		var out strings.Builder
		if status := run(strings.Fields(c.args), &out, &out); status != c.status {
			t.Errorf("%s: status %d, want %d", c.args, status, c.status)
		}
		for _, want := range c.says {
			if !strings.Contains(out.String(), want) {
				t.Errorf("%s: no %q in:\n%s", c.args, want, &out)
			}
		}
	}
}
