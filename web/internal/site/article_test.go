package site

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// articlePages renders only the English pages of some articles, by their names.
func articlePages(t *testing.T, source Source) map[string]string {
	t.Helper()
	c, err := read(source)
	if err != nil {
		t.Fatal(err)
	}
	b, pages := &builder{contents: c}, map[string]string{}
	for _, a := range c.articles {
		body, err := b.page(english(), a.address, "", "").article(a.versions[0])
		if err != nil {
			t.Fatal(err)
		}
		pages[a.versions[0].name] = string(body)
	}
	return pages
}

// A page shows every word that starts with KEEP, and none that starts with DROP.
func TestArticlesAsPeopleSaveThem(t *testing.T) {
	texts := map[string]string{
		"colon.md":      "---\ntitle: KEEPbestow: KEEPprimer\ndescription: {2}{W} KEEPcost\nauthor: @DROPme\n---\nKEEPbody",
		"quotes.md":     "---\nTitle: 'KEEPowner's'\n---\nKEEPbody",
		"nested.md":     "---\nseo:\n  title: DROPnested\ntags:\n- DROPtag\ntitle: KEEPtop\n...\nKEEPbody",
		"literal.md":    "\ufeff\r\n--- \r\ndescription: |\r\n  KEEPone\r\n  KEEPtwo\r\ndate: DROPdate\r\n---\t\r\n\r\nKEEPbody",
		"only.md":       "---\ntitle: KEEPalone\nlayout: DROPpost\n---",
		"empty.md":      "---\n---\nKEEPfirst\n\n---\n\nKEEPsecond",
		"rule.md":       "---\n\nKEEPnote: KEEPthis.\n\n---\n\nKEEPbody",
		"setext.md":     "---\nKEEPheading between rules\n---\nKEEPbody",
		"two titles.md": "---\ntitle: KEEPone\n---\n# KEEPother\n",
		"heading.md":    "# KEEPsee <https://KEEPhost.example> `KEEPcode` <!-- DROPnote -->\n",
		"comment.md":    "<!-- DROPnote --> KEEPafter\n\n<div>KEEPin <!-- DROPnote --></div>",
		"toml.md":       "+++ \ntitle = \"\"\"\nKEEPone\nKEEPtwo\"\"\" # DROPnote\n[params]\ntitle = 'DROPnested'\n+++\nKEEPbody",
	}
	saved, _ := os.ReadDir("testdata/articles")
	for _, file := range saved {
		text, _ := os.ReadFile("testdata/articles/" + file.Name())
		texts[file.Name()] = string(text)
	}
	pages := articlePages(t, folder(texts))
	if len(saved) == 0 || len(pages) != len(texts) {
		t.Fatalf("%d pages of %d articles, %d from testdata", len(pages), len(texts), len(saved))
	}
	for name, page := range pages {
		for _, word := range regexp.MustCompile(`(KEEP|DROP)\w+`).FindAllStringSubmatch(texts[name], -1) {
			if strings.Contains(page, word[0]) != (word[1] == "KEEP") {
				t.Errorf("%s, %s: %s", name, word[0], page)
			}
		}
	}
}

func TestHeadingsHaveIDsOfTheirOwn(t *testing.T) {
	page := articlePages(t, folder(map[string]string{
		"a.md": "## Göttergabe & *Grâce*\n## 授与\n## Why\n## Why\n## Why 1\n## Why\n## ?\n## Offline\n## Main\n## Chapter 1\n## Rules\n" +
			"[here](#offline) [there](b.md#main)",
		"b.md": "## Main",
	}))["a.md"]
	var ids []string
	for _, m := range regexp.MustCompile(` (?:id|href)="([^"]*)"`).FindAllStringSubmatch(page, -1) {
		ids = append(ids, m[1])
	}
	want := "göttergabe--grâce 授与 why why-1 why-1-1 why-2 heading offline-section main-section chapter-1-section rules " +
		"#offline-section ../../articles/b/#main-section"
	if got := strings.Join(ids, " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
