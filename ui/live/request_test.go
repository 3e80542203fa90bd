package live

import (
	"strings"
	"testing"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/words"
)

func TestTheExamplesOpen(t *testing.T) {
	for _, name := range examples {
		if _, err := (Request{Lesson: name}).open(words.New(words.English)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

const branched = "A hand: Memnite\n--- cast\nA casts Memnite\n--- Not yet\nbranch.de: Noch nicht\n--- 0"

func TestBranchesAreFoundByNameOrIndex(t *testing.T) {
	link := scene.Link{Text: branched, Branch: 1}.Fragment()
	for typed, want := range map[string]int{"": 1, "cast": 0, " not  YET ": 1, "noch nicht": 1, "1": 1, "0": 2} {
		line, err := Request{Link: link, Branch: typed}.open(words.New(words.English))
		if err != nil {
			t.Fatalf("%q: %v", typed, err)
		}
		if got := line.Place().Branch; got != want {
			t.Errorf("%q opens branch %d, want %d", typed, got, want)
		}
	}
}

func TestBadRequestsNameTheCause(t *testing.T) {
	for want, r := range map[string]Request{
		"no lesson named “../messages”": {Lesson: "../messages"},
		"no branch “3”":                 {Scene: branched, Branch: "3"},
		"no branch “-1”":                {Scene: branched, Branch: "-1"},
		"“last” is not the number":      {Scene: branched, Step: "last"},
		"link":                          {Link: scene.Link{Text: branched}.Fragment()[:20]},
		"Line 2:":                       {Scene: "\nA hand: Grizzly Baers"},
	} {
		if _, err := r.open(words.New(words.English)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", r, err, want)
		}
	}
}
