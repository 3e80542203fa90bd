//go:build !js

package panel

import (
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

const inBrowser = false

// picture has no canvas to paint on outside a browser.
func picture(*timeline.Timeline, *words.Words, bool) string { return "" }
