package site

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/inresponse/engine"
)

const bolt = `A battlefield: Mountain
A hand: Lightning Bolt
A casts Lightning Bolt targeting B
resolve
expect B: 17 life
`

func TestArticles(t *testing.T) {
	t.Parallel()
	const markup = `<img src=x onerror="alert(1)">`
	built, err := Build(folder(map[string]string{
		"index.md": "# My blog\n\nRead [this](posts/burn%20spells.md#why) or [that](b.scene).",
		"posts/burn spells.md": "\ufeff---\r\ntitle: \"Burn\"\r\ndate: 2026-01-01\r\n---\r\nBolt *hurts*.\r\n\r\n## Why\r\n\r\n" +
			"![A flame](../flame.png) " + markup + "\r\n\r\n<!-- a note -->\r\n\r\n~~~Scene\r\n" + bolt + "~~~\r\n\r\n```go\r\nx := 1\r\n```",
		"posts/burn spells.de.md": "# Feuer\n\nDer Blitz.\n\n## Why",
		"flame.png":               "\x89PNG",
		"unused.txt":              "private",
		".drafts/broken.scene":    "nonsense",
		"a.scene":                 bolt,
		"b.scene":                 "title: " + markup + "\nquestion: " + markup + "\nanswer: " + markup + "\n" + bolt + "--- " + markup + "\nA passes\n> See 120.3a. " + markup,
		"course.md":               "# Order\n\n## Fire\nDE: Feuer\n> Hot.\n>de Heiß.\n\n* B.scene\n",
	}), Local, options)
	if err != nil {
		t.Fatal(err)
	}
	files := built.Files()
	checkLinks(t, files)
	holds(t, files, "index.html", "<h1>My blog</h1>", `href="./articles/posts/burn%20spells/#why"`, `href="./lessons/b/"`)
	holds(t, files, "articles/posts/burn spells/index.html", "<h1>Burn</h1>", `og:description" content="Bolt hurts."`,
		"<in-response", "Lightning Bolt deals 3 damage", `src="../../../files/flame.png"`, "&lt;img src=x", "x := 1")
	holds(t, files, "de/articles/posts/burn spells/index.html", "<h1>Feuer</h1>")
	holds(t, files, "fr/articles/posts/burn spells/index.html", `<article class="prose" lang="en">`, "Foudre")
	holds(t, files, "de/lessons/b/index.html", ">Feuer</a>", "Lektion 1 von 2", `See <a class="rule" href="../../../de/rules/120.3a/">`)
	holds(t, files, "lessons/a/index.html", "<h1>a</h1>", ">More</a>")
	for name, data := range files {
		for _, leak := range []string{"<img src=x", "a note", "private"} {
			if strings.Contains(string(data), leak) {
				t.Errorf("%s holds %s", name, leak)
			}
		}
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	wrong := strings.Replace(bolt, "17", "18", 1)
	for want, files := range map[string]map[string]string{
		"a.scene:5: ":                          {"a.scene": wrong},
		"a.md:11: ":                            {"a.md": "---\ntitle: x\n---\nText\n\n```scene\n" + wrong + "```"},
		"Grizzly Bears":                        {"a.scene": "A hand: Grizzly Baers"},
		"a.md:3: the link to gone.png":         {"a.md": "Text\n\n![x](gone.png)"},
		"a.md:1: the link to ../secret":        {"a.md": "[x](../secret)"},
		"a.md:3: the front matter is not YAML": {"a.md": "---\ntitle: x\n\ttags: y\n  - z: [\n---\nText"},
		"a.md:3: the title must be text":       {"a.md": "---\ntitle:\n- x\n---\nText"},
		"a.md:2: the front matter is not TOML": {"a.md": "+++\ntitle = x\n+++\nText"},
		"at most 32 MB":                        {"a.md": "[x](big)", "big": strings.Repeat("x", maxSource+1)},
		"a.md:1: this is not UTF-8":            {"a.md": "Gr\xe2ce"},
		"the same page as a.en.md":             {"a.md": "x", "a.en.md": "y"},
		"course.md:2: there is no file b.s":    {"a.scene": bolt, "course.md": "## One\n- b"},
		"course.md:3: a is listed twice":       {"a.scene": bolt, "course.md": "## One\n- a\n- a"},
		"course.md:2: expected":                {"a.scene": bolt, "course.md": "## One\na"},
		"found no .scene or .md file":          {"a.txt": bolt},
	} {
		if _, err := Build(folder(files), Local, options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestThePublishersRulesAreQuoted(t *testing.T) {
	t.Parallel()
	source := folder(map[string]string{"a.scene": bolt})
	with := func(text string) (*Site, error) {
		o := options
		o.Rules = filepath.Join(t.TempDir(), "rules.txt")
		if err := os.WriteFile(o.Rules, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		return Build(source, Local, o)
	}
	text := "\ufeffRules\r\r"
	for _, r := range engine.Rules() {
		text += r.Number() + ". Made-up wording of <" + r.Number() + ">.\r\r"
	}
	built, err := with(text)
	if err != nil {
		t.Fatal(err)
	}
	holds(t, built.Files(), "rules/120.3a/index.html", "Made-up wording of &lt;120.3a&gt;.")
	holds(t, built.Files(), "lessons/a/index.html", "Made-up wording of &lt;120.3a&gt;.")
	for text, want := range map[string]string{"100.1. A game.": "120.3a", "A letter": "holds no rule", "100.1 \xae": "not UTF-8"} {
		if _, err := with(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
