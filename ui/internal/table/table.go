// Package table is the live picture: an Ebitengine canvas that draws the layout, under an overlay that turns
// gestures into the timeline's intents. It holds no game logic.
package table

import (
	"slices"
	"time"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/layout"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

// surroundings are what the picture depends on besides the timeline.
type surroundings struct {
	size  layout.Size
	lang  words.Lang
	light bool
	// still is the reader's wish for reduced motion.
	still bool
}

// stage is what is on show and what is moving. It knows no browser.
type stage struct {
	timeline *timeline.Timeline
	around   surroundings

	// board is where things come to rest, for view. frame is what was last drawn.
	board, frame *layout.Board
	view         *engine.View
	// height is the most that any view of this scene has needed at this width. It shrinks only between the turns
	// of a whole game, or the page would jump about under the reader's finger.
	height float64

	tween *layout.Tween
	// began is zero until the tween's first frame is drawn, which waits for new faces to be painted.
	began time.Time
	step  *engine.Step

	press press
}

// show turns to another scene.
func (s *stage) show(t *timeline.Timeline) { *s = stage{timeline: t, around: s.around} }

// arrange lays the timeline's view out again, and sets things moving towards it.
func (s *stage) arrange(around surroundings, now time.Time) {
	t := s.timeline
	if around.size.W != s.around.size.W {
		s.height, s.frame, s.tween = 0, nil, nil
	}
	s.around = around
	view := t.View()
	if t.IsGame() && s.view != nil && s.view.Turn != view.Turn {
		s.height = 0
	}
	step, stepping := t.Step()
	s.board = layout.Arrange(view, layout.Options{
		Words: words.New(around.lang).Seat(t.Bottom()),
		Width: around.size.W, Height: max(around.size.H, s.height), Light: around.light,
		Bottom: t.Bottom(), Game: t.IsGame(), Step: step, Marks: t.Marks(),
	})
	s.height = max(s.height, s.board.Needs)

	moved := view != s.view
	s.view = view
	switch {
	case s.frame == nil || around.still:
		s.tween = nil
	case !moved && s.step != nil && s.moving(now):
		// Only the marks have changed, so the step plays on.
		s.tween = layout.Between(s.tween.From(), s.board, s.step)
	default:
		if s.step = nil; moved && stepping && t.Stepped() {
			s.step = &step
		}
		s.tween, s.began = layout.Between(s.frame, s.board, s.step), time.Time{}
	}
}

func (s *stage) elapsed(now time.Time) time.Duration {
	if s.began.IsZero() {
		return 0
	}
	return now.Sub(s.began)
}

func (s *stage) moving(now time.Time) bool {
	return s.tween != nil && s.elapsed(now) < s.tween.Duration
}

// next returns the frame to draw.
func (s *stage) next(now time.Time) *layout.Board {
	if s.frame = s.board; s.moving(now) {
		s.frame = s.tween.At(s.elapsed(now))
	} else {
		s.tween = nil
	}
	if p := s.press; p.dragging {
		s.frame = s.frame.Carrying(p.piece.Key, p.at, p.aiming)
	}
	return s.frame
}

// coming returns a sample of each sprite that the frames up to the next arrangement can show.
func (s *stage) coming() []layout.Piece {
	board := s.board
	if p := s.press; p.dragging {
		// Far enough away for an arrow to have a shaft.
		board = board.Carrying(p.piece.Key, layout.Point{X: board.Width * 2}, p.aiming)
	}
	if s.tween == nil {
		return board.Sprites()
	}
	// A card that turns over shows another face in each half.
	quarter := s.tween.Duration / 4
	return slices.Concat(board.Sprites(), s.tween.At(quarter).Sprites(), s.tween.At(3*quarter).Sprites())
}

// drawn starts the tween's clock.
func (s *stage) drawn(now time.Time) {
	if s.began.IsZero() {
		s.began = now
	}
}
