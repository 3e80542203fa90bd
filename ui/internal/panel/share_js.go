package panel

import (
	"example.com/inresponse/ui/internal/art"
	"example.com/inresponse/ui/internal/layout"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

const inBrowser = true

// picture returns the table at the cursor as the data URL of a PNG.
func picture(t *timeline.Timeline, w *words.Words, light bool) string {
	step, _ := t.Step()
	board := layout.Arrange(t.View(), layout.Options{Words: w, Width: 720, Light: light, Step: step})
	return art.NewCanvas().PNG(board.Picture(), board.Width, board.Height, 2)
}
