package e2e

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// found types a query into the search page, and returns the addresses that it then shows, in their order.
func (p *page) found(query string) []string {
	p.t.Helper()
	return eval[[]string](p, `(field => {
		field.value = %q;
		field.dispatchEvent(new Event("input"));
		return [...document.querySelectorAll("#results li:not([hidden]) a")].map(a => a.getAttribute("href").match(/(lessons|cards|rules)\/.*/)[0]);
	})(document.querySelector("main input"))`, query)
}

func TestSearchFindsTheLessonThatAnswers(t *testing.T) {
	home := serve(t, hosting(courseFiles(t), strictPolicy, nil)) + sitePath
	p := open(t, "about:blank", device{})
	for _, file := range []string{"questions-tuning.tsv", "questions-fresh.tsv"} {
		text, err := os.ReadFile("testdata/" + file)
		p.check(err)
		asked, first, near := 0, 0, 0
		for lang, folder := range map[string]string{"en": "", "de": "de/", "fr": "fr/"} {
			p.do(chromedp.Navigate(home + folder + "search/"))
			for line := range strings.Lines(string(text)) {
				fields := strings.Split(strings.TrimSpace(line), "\t")
				if fields[0] != lang {
					continue
				}
				rank := slices.IndexFunc(p.found(fields[2]), func(address string) bool {
					return slices.Contains(strings.Fields(fields[1]), strings.Trim(strings.TrimPrefix(address, "lessons"), "/"))
				})
				switch asked++; rank {
				case 0:
					first, near = first+1, near+1
				case 1, 2:
					near++
				default:
					t.Logf("missed: %s", fields[2])
				}
			}
		}
		t.Logf("%s: of %d questions, %d find their lesson first and %d among the first three", file, asked, first, near)
		if asked < 30 || near*10 < asked*9 {
			t.Errorf("%s: fewer than 90%%", file)
		}
	}

	p.do(chromedp.Navigate(home + "search/"))
	for query, want := range map[string]string{
		"can I tap an artifact for mana and also for improvise?":  "lessons/mana-or-improvise/",
		"what happens if the creature dies in response to bestow": "lessons/target-dies-in-response/",
		"bestow creature dies": "lessons/the-host-dies/",
		"boon sat":             "cards/boon-satyr/",
		"702.103e":             "rules/702.103e/",
		"702.103":              "rules/702.103/",
	} {
		if got := p.found(query); len(got) == 0 || got[0] != want {
			t.Errorf("%q finds %v, want %s first", query, got, want)
		}
	}
	few := len(p.found("bestow"))
	p.click("#lessons button", "")
	p.wait(`document.querySelectorAll("#results li:not([hidden])").length > %d`, few)
}
