package live

import (
	"testing"

	"example.com/inresponse/engine/scene"
)

func TestTheExamplesHaveTheirTitles(t *testing.T) {
	for _, name := range examples {
		text, _ := lesson(name)
		sc, _ := scene.Parse(text)
		for _, language := range []string{"en", "de", "fr"} {
			if got := titleOf(text)(language); got == "" || got != sc.Title.In(language) {
				t.Errorf("%s is titled %q in %s", name, got, language)
			}
		}
	}
}
