package static

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/art"
	"example.com/inresponse/ui/internal/layout"
)

// reel is every stop of a scene on a table of one size. Whatever repeats stands once, and is referred to by its index.
type reel struct {
	Defs    string       `json:"defs"`
	Shapes  []string     `json:"shapes"`
	Sprites []reelSprite `json:"sprites"`
	// A pose is a sprite, its centre, its angle and its fade, and its size if that is not the sprite's.
	Poses  [][]float64 `json:"poses"`
	Frames []reelFrame `json:"frames"`
	// Branches list their frames.
	Branches [][]int `json:"branches"`

	sheet   *art.Sheet
	sprites map[sizedSprite]int
	poses   map[[7]float64]int
}

type sizedSprite struct {
	sprite art.Sprite
	size   layout.Size
}

type reelSprite struct {
	W      float64 `json:"w"`
	H      float64 `json:"h"`
	Shapes []int   `json:"shapes"`
}

type reelFrame struct {
	// Step and At open the live table here.
	Step int    `json:"step"`
	At   string `json:"at"`
	Turn string `json:"turn"`
	Told string `json:"told"`
	// Pause and Time are in milliseconds: how long to stay, and how long to get here. Wait is a share of Time.
	Pause int64   `json:"pause"`
	Time  int64   `json:"time"`
	Wait  float64 `json:"wait"`
	// Glides lead here from the frame before: two poses and a layout.Manner, or one pose that stays. Rest is what then
	// lies on the table.
	Glides [][]int `json:"glides"`
	Rest   []int   `json:"rest"`
	// Movable are the boxes of what the reader could pick up.
	Movable []box `json:"movable"`
}

func (l Language) reel(branches [][]filmStop, size layout.Size, sheet *art.Sheet, link func(engine.Rule) string) ([]byte, error) {
	r := reel{sheet: sheet, sprites: map[sizedSprite]int{}, poses: map[[7]float64]int{}}
	for _, stops := range branches {
		var frames []int
		var before [2]*layout.Board
		for _, stop := range stops {
			boards := l.boards(stop, size)
			frame := r.frame(before, boards, stop)
			frame.Turn, frame.Told = stop.words.Turn(stop.view.Active, stop.view.Phase), string(l.HTML(stop.told(), EveryStep, link))
			i := slices.IndexFunc(r.Frames, frame.equal)
			if i < 0 {
				i, r.Frames = len(r.Frames), append(r.Frames, frame)
			}
			frames, before = append(frames, i), boards
		}
		r.Branches = append(r.Branches, frames)
	}
	r.Defs = r.sheet.Defs()
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(r)
	return out.Bytes(), err
}

func (f reelFrame) equal(other reelFrame) bool {
	return f.At == other.At && f.Told == other.Told && f.Pause == other.Pause && slices.Equal(f.Rest, other.Rest) &&
		slices.EqualFunc(f.Glides, other.Glides, slices.Equal)
}

// frame takes boards in the dark theme and in the light one, which have the same pieces.
func (r *reel) frame(before, now [2]*layout.Board, stop filmStop) reelFrame {
	f := reelFrame{Step: stop.place.Step, At: stop.place.At, Glides: [][]int{}, Movable: movable(now[0], stop)}
	light := now[1].Sprites()
	for i, p := range now[0].Sprites() {
		f.Rest = append(f.Rest, r.pose(p, light[i].Sprite))
	}
	if before[0] == nil {
		return f
	}
	tween := layout.Between(before[0], now[0], stop.entry.Step)
	f.Pause, f.Time, f.Wait = stop.pause.Milliseconds(), tween.Duration.Milliseconds(), tween.Wait()
	if f.Time == 0 {
		return f
	}
	lightGlides := layout.Between(before[1], now[1], stop.entry.Step).Glides()
	for i, g := range tween.Glides() {
		glide := []int{r.pose(g.From, lightGlides[i].From.Sprite), r.pose(g.To, lightGlides[i].To.Sprite), int(g.Manner)}
		if glide[0] == glide[1] && g.Manner == layout.Glides {
			glide = glide[:1]
		}
		f.Glides = append(f.Glides, glide)
	}
	return f
}

// box is a left, a top, a width and a height.
type box [4]int

func movable(b *layout.Board, stop filmStop) []box {
	boxes := []box{}
	for _, id := range stop.marks.Movable {
		if p, found := b.Find(id); found {
			r := p.Bounds()
			boxes = append(boxes, box{int(r.X), int(r.Y), int(r.W), int(r.H)})
		}
	}
	return boxes
}

func (r *reel) pose(p layout.Piece, light art.Sprite) int {
	size := p.Natural
	sprite, drawn := r.sprites[sizedSprite{p.Sprite, size}]
	if !drawn {
		sprite = len(r.Sprites)
		r.sprites[sizedSprite{p.Sprite, size}] = sprite
		dark := p.Sprite.Draw(size.W, size.H)
		other := dark
		if light != p.Sprite {
			other = light.Draw(size.W, size.H)
		}
		var shapes []int
		for _, shape := range r.sheet.Draw(dark, other) {
			i := slices.Index(r.Shapes, shape)
			if i < 0 {
				i, r.Shapes = len(r.Shapes), append(r.Shapes, shape)
			}
			shapes = append(shapes, i)
		}
		r.Sprites = append(r.Sprites, reelSprite{size.W, size.H, shapes})
	}
	pose := [7]float64{float64(sprite), p.Centre().X, p.Centre().Y, math.Round(p.Angle), p.Fade, p.W, p.H}
	for i, n := range pose {
		pose[i] = math.Round(n*10) / 10
	}
	i, known := r.poses[pose]
	if !known {
		i = len(r.Poses)
		r.poses[pose], r.Poses = i, append(r.Poses, pose[:])
		if (layout.Size{W: p.W, H: p.H}) == size {
			r.Poses[i] = pose[:5]
		}
	}
	return i
}
