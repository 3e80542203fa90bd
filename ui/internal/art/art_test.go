package art

import (
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/pool"
)

func TestEveryCardHasAPictureOfItsOwn(t *testing.T) {
	seen := map[string]string{}
	for _, c := range pool.All() {
		draw := func() string { return SVG(Picture{illustration(SubjectOf(c), false, 0, 0, 120, 70)}, 120, 70, "") }
		picture := draw()
		if other, taken := seen[picture]; taken {
			t.Errorf("%s looks like %s", c.Name, other)
		}
		seen[picture] = c.Name
		if picture != draw() || strings.Contains(picture, "NaN") {
			t.Errorf("the picture of %s is unstable or broken", c.Name)
		}
	}
}

func TestFiguresStayInTheirSquare(t *testing.T) {
	for _, m := range motifs {
		for _, polygon := range m.figure.polygons() {
			outside := func(p point) bool { return max(p.x, -p.x, p.y, -p.y) > 53 || p == point{-50, -50} }
			if len(polygon) < 3 || slices.ContainsFunc(polygon, outside) {
				t.Errorf("the figure for %q has the polygon %v", m.words, polygon)
			}
		}
	}
}

func texts(p Picture) []Text {
	var all []Text
	for _, shape := range p {
		if text, ok := shape.(Text); ok {
			all = append(all, text)
		}
	}
	return all
}

func TestLongWordsStayOnTheCard(t *testing.T) {
	face := Face{
		Name: strings.Repeat("Donaudampfschiff", 9), TypeLine: "Legendäre Verzauberungskreatur — Mensch, Soldat, Zauberer",
		Text: strings.Repeat("{T}, {2}{W}: Verhindere den Schaden. ", 40), Size: "1000/1000", Tags: [4]Tag{{Text: "1000 Schaden"}},
	}
	for _, size := range [][2]float64{{56, 56}, {76, 72}, {104, 100}, {92, 124}, {160, 224}} {
		for _, text := range texts(face.Draw(size[0], size[1])) {
			left := text.X - text.MaxWidth*float64(text.Align)/2
			if left < -Margin || left+text.MaxWidth > size[0]+4 || text.Y > size[1]+4 || text.MaxWidth <= 0 {
				t.Errorf("on %v, %+v sticks out", size, text)
			}
		}
	}
}

func TestTextStaysText(t *testing.T) {
	picture := SVG(Face{Name: "<b>&", Text: `{<i>} "}{`}.Draw(140, 196), 140, 196, `"><script>`)
	for _, markup := range []string{"<b>", "<i>", "<script>"} {
		if strings.Contains(picture, markup) {
			t.Errorf("%s got through", markup)
		}
	}
	if !strings.Contains(picture, "&lt;b&gt;&amp;") {
		t.Error("the name is missing")
	}
}

func TestRuns(t *testing.T) {
	if got, want := runs("{T}: Add {C}{C}. {"), []string{"{T}", ": Add ", "{C}", "{C}", ". {"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryTypeLineIsWhole(t *testing.T) {
	for _, c := range pool.All() {
		for _, language := range []cardtext.Language{"en", "de", "fr"} {
			face := Face{Name: "-", TypeLine: language.TypeLine(c.Types, c.Subtypes)}
			for _, size := range [][2]float64{{76, 72}, {88, 84}, {92, 124}, {112, 74}, {124, 92}, {160, 224}} {
				picture, written := face.Draw(size[0], size[1]), ""
				for _, text := range texts(picture)[1:] {
					written += text.Text + " "
					// Where SVG is not told a length, the widest font has to fit.
					fixed := strings.Contains(SVG(Picture{text}, 1, 1, ""), "textLength")
					if text.X+text.MaxWidth > size[0] || text.Y > size[1] || !fixed && text.Font.Width(text.Text)*widest > text.MaxWidth {
						t.Errorf("on %v, %q sticks out", size, text.Text)
					}
				}
				for word := range strings.FieldsSeq(face.TypeLine) {
					if word != "—" && word != ":" && !strings.Contains(written, word) {
						t.Errorf("on %v, %q is cut to %q", size, face.TypeLine, written)
					}
				}
			}
		}
	}
}
