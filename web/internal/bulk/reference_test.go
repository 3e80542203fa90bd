package bulk

import (
	"errors"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"testing"

	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/engine/pool"
	"example.com/inresponse/engine/scene"
)

// plainName is one that only the full checks take the time for.
var plainName = regexp.MustCompile(`^[A-Za-z ',-]+$`)

// referenceCards returns the real cards, and those of them whose names are to be tried.
func referenceCards(t *testing.T) (*catalog.Index, []catalog.Entry) {
	real, err := Cache("").Open("../../../../shared/reference/oracle.jsonl.gz")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the reference cards do not lie beside the checkout")
	} else if err != nil {
		t.Fatal(err)
	}
	cards := real.All()
	if os.Getenv("INRESPONSE_ALL_CHECKS") == "" {
		cards = slices.DeleteFunc(slices.Clone(cards), func(e catalog.Entry) bool { return plainName.MatchString(e.Name) })
	}
	return real, cards
}

// Each name is given to a plain artifact, so that only the name can be at fault.
func TestEveryRealNameWorksInAScene(t *testing.T) {
	real, cards := referenceCards(t)
	for some := range slices.Chunk(cards, 50) {
		var plain catalog.Index
		var position, play string
		for _, e := range some {
			if found, _ := real.Find(e.Name); found.Name != e.Name {
				t.Errorf("%s finds %s", e.Name, found.Name)
			}
			all := e.Names()
			for _, name := range slices.Concat(all[0], all[1]) {
				c, pooled := pool.Find(name)
				if pooled && c.Name != e.Name && name == e.Name {
					t.Errorf("%s is taken for the pool's %s", name, c.Name)
				}
				if _, twice := plain.Find(name); !pooled && !twice {
					plain.Add(catalog.Entry{Face: catalog.Face{Name: name, Cost: "{1}", TypeLine: "Artifact"}})
					position += "A hand: " + name + ", Forest\n"
					play += "refused: A casts " + name + "\nexpect " + name + ": in hand\n"
				}
			}
		}
		s, _ := scene.ParseWith(position+play, &plain)
		for _, failure := range s.Check() {
			t.Errorf("%s: %v", s.Line(failure.Line), failure)
		}
	}
}

func TestRealNamesThatAreHardToTellApartOrToEnd(t *testing.T) {
	real, _ := referenceCards(t)
	var plain catalog.Index
	for _, name := range []string{"The Mind Stone", "Flux", "The Flux", "Welcome to . . ."} {
		e, found := real.Find(name)
		if !found {
			t.Fatal(name, "is not found")
		}
		plain.Add(catalog.Entry{Face: catalog.Face{Name: e.Name, Cost: "{1}", TypeLine: "Artifact"}})
	}
	s, _ := scene.ParseWith("A hand: Mind Stone, Flux\nA graveyard: the mind stone, The Flux\n"+
		"expect Mind Stone: in hand\nexpect Flux: in hand\nexpect The Mind Stone: in graveyard\nexpect The Flux: in graveyard", &plain)
	for _, failure := range s.Check() {
		t.Errorf("%s: %v", s.Line(failure.Line), failure)
	}
	for _, line := range []string{"A hand: Welcome to . . .", "A hand: Welcome to . . ., Forest", "A hand: Welcome to ...", "A hand: Welcome to …", "A hand: Jurassic Park"} {
		// Whether it can be played is not the point.
		if s, _ := scene.ParseWith(line, real); len(s.Errors) > 0 && s.Errors[0].Code != "unplayable" {
			t.Errorf("%s: %v", line, s.Errors[0])
		}
	}
}
