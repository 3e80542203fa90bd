package art

import (
	"strings"
	"testing"
)

func TestASheetWritesOnceWhatIsAlike(t *testing.T) {
	sheet := NewSheet("p")
	card := Group{Clip: "M0 0h9v9z", Shapes: Picture{Path{D: "M1 2h3", Fill: solid(ink)}}}
	first := sheet.Draw(Picture{card, Path{D: "M4 5h6", Fill: solid(black)}}, Picture{card, Path{D: "M4 5h6", Fill: solid(white)}})
	got := strings.Join(append(first, sheet.Draw(Picture{card}, Picture{card})...), "")
	for part, want := range map[string]int{`<use href="#p0"/>`: 2, `<g class="dark"><path d="M4`: 1, `<g class="light"><path d="M4`: 1, "M1 2h3": 0} {
		if n := strings.Count(got, part); n != want {
			t.Errorf("%s stands %d times in %s, want %d", part, n, got, want)
		}
	}
	if defs := sheet.Defs(); strings.Count(defs, "M1 2h3") != 1 || !strings.Contains(defs, `id="p0"`) {
		t.Errorf("the definitions are %s", defs)
	}
}
