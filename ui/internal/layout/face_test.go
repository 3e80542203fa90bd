package layout

import (
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/words"
)

func TestAFaceDownCardIsNamedOnlyToWhoMayLook(t *testing.T) {
	sc, _ := scene.Parse("A battlefield: Hill Giant (manifested)")
	for viewer, want := range map[engine.Viewer]string{engine.A.Viewer(): "(Hill Giant)", engine.B.Viewer(): "Face-down creature"} {
		view := sc.Run(0).End().Now().View(viewer)
		if face := faceOf(view.Battlefield[0], words.New(words.English)); face.Name != want || !face.Hidden {
			t.Errorf("%+v, want %s", face, want)
		}
	}
}
