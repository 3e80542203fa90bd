package layout

import (
	"slices"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/art"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/words"
)

func TestATappedCardLiesOnItsSideAndMovesNoOther(t *testing.T) {
	for i, others := range []string{"", ", 4 Memnite", ", 20 Memnite", ", 11 Memnite", ", 6 Memnite", ", 15 Memnite"} {
		for _, width := range []float64{360, 900} {
			board := func(state string) *Board {
				view := play(t, "A battlefield: Hill Giant"+state+", Ornithopter"+others, engine.Omniscient)[0].view
				return Arrange(view, Options{Words: words.New(words.English), Width: width, Height: 520, Game: i%2 == 1})
			}
			before, after := board(""), board(" (tapped)")
			giant, next := named(t, after, "Hill Giant"), named(t, after, "Ornithopter")
			box := giant.Bounds()
			if giant.Angle != 90 || box.W <= box.H || next.Rect != named(t, before, "Ornithopter").Rect || next.Y < box.Y+box.H && box.X+box.W > next.X {
				t.Errorf("%v wide%s: the Giant is at %v, turned by %v, beside %v", width, others, box, giant.Angle, next.Rect)
			}
		}
	}
}

func TestTheOpponentsMoveGetsAnArrow(t *testing.T) {
	_, cast := find(t, play(t, demonstration, engine.Omniscient), engine.SpellCast)
	hint := draft.Arrow{From: cast.view.Players[engine.B].Hand[0].ID, To: named(t, cast.at(360), "Grizzly Bears").IDs[0]}
	for _, width := range []float64{352, 360, 690} {
		b := Arrange(cast.view, Options{Words: words.New(words.English), Width: width, Step: cast.step, Marks: draft.Marks{Hint: hint}})
		sprites := b.Sprites()
		head := slices.IndexFunc(sprites, func(p Piece) bool { return p.Sprite == art.Dart{Tone: art.Ready, Head: true} })
		labelled := slices.ContainsFunc(sprites, func(p Piece) bool { return p.Sprite == art.Pill{Tone: art.Ready, Text: "drag"} })
		if head < 0 || !labelled || named(t, b, "Grizzly Bears").distance(sprites[head].Centre()) > 15 {
			t.Errorf("%v wide, no labelled arrow leads to the Bears", width)
		}
	}
}

func TestChoosingMovesNothing(t *testing.T) {
	view := play(t, "A battlefield: 3 Island, 2 Mountain, 2 Ornithopter\nA hand: Reverse Engineer", engine.Omniscient)[0].view
	for _, game := range []bool{false, true} {
		o := Options{Words: words.New(words.French), Width: 360, Height: 520, Game: game}
		before := Arrange(view, o)
		for _, permanent := range view.Battlefield {
			o.Marks.Chosen = append(o.Marks.Chosen, permanent.ID)
			if !slices.EqualFunc(before.Pieces, Arrange(view, o).Pieces, func(a, b Piece) bool { return a.Rect == b.Rect }) {
				t.Errorf("choosing %d permanents moved a piece", len(o.Marks.Chosen))
			}
		}
	}
}
