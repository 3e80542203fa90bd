package e2e

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// found types queries into the search page, and returns the addresses that it shows for each, in their order. The
// browser lays none of these lists out but the last.
func (p *page) found(queries ...string) [][]string {
	p.t.Helper()
	list, err := json.Marshal(queries)
	p.check(err)
	return eval[[][]string](p, `%s.map(query => {
		const field = document.querySelector("main input");
		field.value = query;
		field.dispatchEvent(new Event("input"));
		return [...document.querySelectorAll("#results li:not([hidden]) a")].map(a => a.getAttribute("href").match(/(lessons|cards|rules)\/.*/)[0]);
	})`, list)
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
			lessons, questions := []string{}, []string{}
			for line := range strings.Lines(string(text)) {
				if fields := strings.Split(strings.TrimSpace(line), "\t"); fields[0] == lang {
					lessons, questions = append(lessons, fields[1]), append(questions, fields[2])
				}
			}
			for i, found := range p.found(questions...) {
				rank := slices.IndexFunc(found, func(address string) bool {
					return slices.Contains(strings.Fields(lessons[i]), strings.Trim(strings.TrimPrefix(address, "lessons"), "/"))
				})
				switch asked++; rank {
				case 0:
					first, near = first+1, near+1
				case 1, 2:
					near++
				default:
					t.Logf("missed: %s", questions[i])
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
		if got := p.found(query)[0]; len(got) == 0 || got[0] != want {
			t.Errorf("%q finds %v, want %s first", query, got, want)
		}
	}
	few := len(p.found("bestow")[0])
	p.click("#lessons button", "")
	p.wait(`document.querySelectorAll("#results li:not([hidden])").length > %d`, few)
}
