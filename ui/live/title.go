package live

import (
	"strings"

	"example.com/inresponse/engine/scene"
)

// titleOf reads only the title lines at the top of a lesson, since the rest would hold up the first picture.
func titleOf(lesson string) func(language string) string {
	var titles string
	for line := range strings.Lines(lesson) {
		if !strings.HasPrefix(line, "title") {
			break
		}
		titles += line
	}
	sc, _ := scene.Parse(titles)
	return sc.Title.In
}
