package timeline

import (
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/objects"
)

func forFour(t *testing.T, lines string) (*Timeline, func(name string) engine.ID) {
	t.Helper()
	sc, _ := scene.Parse("players: 4\n" + strings.ReplaceAll(lines, " | ", "\n"))
	line, err := New(sc, Options{After: func(time.Duration, func()) {}})
	if err != nil || line.Line().Broken != nil {
		t.Fatal(err, line.Line().Broken)
	}
	return line, func(name string) engine.ID {
		_, last := line.Cursor()
		if line.Playing() {
			line.Seek(last)
		}
		o, _ := objects.Search(line.View(), func(o *engine.Object) bool { return o.Def.Name == name })
		return o.ID
	}
}

func TestTheReaderRespondsFromAnySeat(t *testing.T) {
	line, id := forFour(t, "A battlefield: Mountain | A hand: Shock | B battlefield: Forest, Memnite | B hand: Giant Growth | D battlefield: Mountain | D hand: Lightning Bolt")
	for _, cast := range [][2]string{{"Shock", "Memnite"}, {"Lightning Bolt", "Memnite"}, {"Giant Growth", "Memnite"}} {
		line.Draft().PickUp(id(cast[0]))
		line.Draft().DropOn(id(cast[1]))
	}
	for _, want := range []string{"A casts Shock", "D casts Lightning Bolt", "B casts Giant Growth"} {
		if !strings.Contains(line.Text(), want) {
			t.Errorf("%q is not in\n%s", want, line.Text())
		}
	}
}

func TestAnAttackIsAimedInEitherOrder(t *testing.T) {
	b, c, d := engine.B.ID(), engine.C.ID(), engine.D.ID()
	for name, aim := range map[string]func(line *Timeline, bears, giant, wall engine.ID){
		"creatures first": func(line *Timeline, bears, giant, _ engine.ID) {
			for _, id := range []engine.ID{bears, c, giant, d} {
				line.Draft().Tap(id)
			}
		},
		"defenders first": func(line *Timeline, bears, giant, _ engine.ID) {
			for _, id := range []engine.ID{c, bears, d, giant} {
				line.Draft().Tap(id)
			}
		},
		"dragged": func(line *Timeline, bears, giant, wall engine.ID) {
			for _, drag := range [][2]engine.ID{{giant, b}, {bears, wall}, {giant, d}} {
				line.Draft().PickUp(drag[0])
				line.Draft().DropOn(drag[1])
			}
		},
	} {
		line, id := forFour(t, "A battlefield: Grizzly Bears, Hill Giant | C battlefield: Memnite (tapped)")
		line.GoTo(engine.DeclareAttackers)
		aim(line, id("Grizzly Bears"), id("Hill Giant"), id("Memnite"))
		line.Draft().Confirm()
		lines := strings.Split(line.Text(), "\n")
		if !slices.Contains(lines, "A attacks C with Grizzly Bears") || !slices.Contains(lines, "A attacks D with Hill Giant") {
			t.Errorf("%s:\n%s", name, line.Text())
		}
	}
}
