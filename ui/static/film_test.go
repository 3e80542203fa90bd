package static

import (
	"encoding/json"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/assets"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/layout"
	"example.com/inresponse/ui/internal/timeline"
)

func filmed(t *testing.T, file string) (*scene.Scene, Film, [2]reel) {
	t.Helper()
	text, err := fs.ReadFile(assets.Lessons, file)
	if err != nil {
		t.Fatal(err)
	}
	s, _ := scene.Parse(string(text))
	film, err := Languages()[0].Film(s, "p", nil)
	if err != nil {
		t.Fatal(err)
	}
	var reels [2]reel
	for i, data := range film.Reels {
		if err := json.Unmarshal(data, &reels[i]); err != nil {
			t.Fatal(err)
		}
	}
	return s, film, reels
}

func (r *reel) markup(pose int) string {
	var all strings.Builder
	for _, i := range r.Sprites[int(r.Poses[pose][0])].Shapes {
		all.WriteString(r.Shapes[i])
	}
	return all.String()
}

func TestTheFilmOfTheOpeningDemonstration(t *testing.T) {
	_, film, reels := filmed(t, "lessons/target-dies-in-response.scene")
	if table, hint, _ := strings.Cut(string(film.Posters[0]), `<g class="hint">`); strings.Contains(table, ">drag<") || !strings.Contains(hint, ">drag<") || strings.Contains(hint, "Bears") {
		t.Errorf("the poster's hint should hold the arrow and nothing else: %s", hint)
	}
	for _, r := range reels {
		var flagged, turned []string
		for _, i := range r.Branches[0] {
			f := r.Frames[i]
			if slices.ContainsFunc(f.Rest, func(pose int) bool { return strings.Contains(r.markup(pose), "State-based") }) {
				flagged = append(flagged, f.Told)
			}
			for _, glide := range f.Glides {
				if len(glide) == 3 && strings.Contains(r.markup(glide[0]), "Shieldmate") && strings.Contains(f.Told, "702.103e") {
					turned = append(turned, map[layout.Manner]string{layout.TurnsAway: "from ", layout.TurnsUp: "to "}[layout.Manner(glide[2])]+
						regexp.MustCompile(`Aura<|Soldier<`).FindString(r.markup(glide[0])))
				}
			}
		}
		if len(flagged) != 1 || !strings.Contains(flagged[0], "704.5g") || !strings.Contains(flagged[0], "state-based") {
			t.Errorf("the table flags a state-based action at %q, want only the lethal damage", flagged)
		}
		if want := []string{"from Aura<", "to Soldier<"}; !slices.Equal(turned, want) {
			t.Errorf("the Shieldmate turns %q, want %q", turned, want)
		}
		if a, b := r.Branches[0], r.Branches[1]; a[0] != b[0] || r.Frames[a[1]].Told != r.Frames[b[1]].Told || r.Frames[a[2]].Told == r.Frames[b[2]].Told {
			t.Errorf("the branches %v and %v should part after the Shieldmate is cast", a, b)
		}
	}
}

// The live table takes over from a frame, so it must open at that stop and lay the same pieces in the same places.
func TestEveryFrameIsWhatTheLiveTableOpensAt(t *testing.T) {
	files, _ := fs.Glob(assets.Lessons, "lessons/*.scene")
	l, frames := Languages()[0], 0
	for _, file := range files {
		s, film, reels := filmed(t, file)
		r := reels[0]
		size := filmTables[0]
		if err := json.Unmarshal(regexp.MustCompile(`height="(\d+)"`).FindSubmatch([]byte(film.Posters[0]))[1], &size.H); err != nil {
			t.Fatal(err)
		}
		for branch, indices := range r.Branches {
			for cursor, i := range indices {
				f := r.Frames[i]
				live, err := timeline.New(s, timeline.Options{Branch: branch, Step: f.Step, At: f.At})
				if err != nil {
					t.Fatal(err)
				}
				if at, of := live.Cursor(); at != cursor || of != len(indices)-1 {
					t.Fatalf("%s, branch %d: stop %d of %d opens as %d of %d", file, branch, cursor, len(indices)-1, at, of)
				}
				step, _ := live.Step()
				board := layout.Arrange(live.View(), layout.Options{Words: l.words, Width: size.W, Height: size.H, Step: step, Marks: live.Marks()})
				if !slices.EqualFunc(board.Sprites(), f.Rest, func(p layout.Piece, pose int) bool {
					x, y := p.Centre().X-r.Poses[pose][1], p.Centre().Y-r.Poses[pose][2]
					return x*x+y*y < .01
				}) {
					t.Errorf("%s, branch %d, stop %d: the live table looks different", file, branch, cursor)
				}
				frames++
			}
		}
	}
	if frames < 400 {
		t.Errorf("only %d frames were found", frames)
	}
}
