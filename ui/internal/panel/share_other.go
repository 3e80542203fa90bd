//go:build !js

package panel

import (
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

const inBrowser = false

// Outside a browser there is no address to link to, and no canvas to paint on.

func (c *Share) text() string { return "" }
func (c *Share) savePage()    {}

func (p *Panel) sitePage(string) string { return "" }

func picture(*timeline.Timeline, *words.Words, bool) string { return "" }
