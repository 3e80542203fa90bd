package raster

import (
	"math"
	"testing"

	"example.com/inresponse/ui/internal/art"
)

// The expected areas are worked out by geometry.
func TestShapesCoverTheirArea(t *testing.T) {
	const white = 0xffffffff
	fill := func(outline string) art.Path { return art.Path{D: outline, Fill: art.Paint{From: white, To: white}} }
	for name, c := range map[string]struct {
		shape art.Shape
		area  float64
	}{
		"box":       {fill("M10 10h40v20H10z"), 800},
		"polygon":   {fill("m10,10 40,0-40,20z"), 400},
		"disc":      {fill("M20 50a30 30 0 1 0 60 0a30 30 0 1 0-60 0z"), 900 * math.Pi},
		"quarter":   {fill("M10 10h40a40 20 0 0 1-40 20z"), 200 * math.Pi},
		"large arc": {fill("M50 50h30a30 30 0 1 0-30 30z"), 675 * math.Pi},
		"parabola":  {fill("M10 10q30 90 60 0z"), 1800},
		"hole":      {fill("M10 10h40v40h-40zM20 20h10v10h-10z"), 1500},
		"stroke":    {art.Path{D: "M10 50h30 30", Stroke: white, Width: 4}, 240 + 4*math.Pi},
		"dashes":    {art.Path{D: "M10 50h25h25", Stroke: white, Width: 2, Dash: 10}, (10+10+6)*2 + 3*math.Pi},
		"gradient":  {art.Path{D: "M0 0h50v50H0z", Fill: art.Paint{From: 0x000000ff, To: white, Y1: 50}}, 1250},
		"group":     {art.Group{X: 50, Y: 50, Angle: 90, Scale: 2, Fade: .5, Clip: "M0 0h10v10H0z", Shapes: art.Picture{fill("M5 0h20v20H5z")}}, 100},
	} {
		pixels, area := Paint(art.Picture{c.shape}, 200, 200, 2), 0.0
		for i := 0; i < len(pixels.Pix); i += 4 {
			area += float64(pixels.Pix[i]) / 0xff / 4
		}
		if math.Abs(area/c.area-1) > .03 {
			t.Errorf("%s covers %.0f, want %.0f", name, area, c.area)
		}
	}
}

func TestTextKeepsToItsRoom(t *testing.T) {
	lines := letters(art.Text{Text: "HÉLÈNE’S WIDE NAME", X: 50, Y: 20, Font: art.Font{Size: 20}, Align: art.Middle, MaxWidth: 60})
	at := place{turn: 1, bounds: Paint(nil, 200, 200, 1).Rect}
	if b := at.boundsOf(lines); b.Min.X < 20 || b.Max.X > 81 || b.Dx() < 55 || b.Max.Y != 28 {
		t.Errorf("the text covers %v", b)
	}
}
