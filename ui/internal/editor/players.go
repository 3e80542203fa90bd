package editor

import (
	"slices"
	"strings"
)

// SetHeader gives the position a line such as "players: 4" in place of those with that key, or with an empty value
// none. The moves are carried over as far as they can be.
func (e *Editor) SetHeader(key, value string) {
	e.Read()
	lines := e.lines()
	keyOf := func(line string) string {
		key, _, _ := strings.Cut(strings.ToLower(line), ":")
		key, _, _ = strings.Cut(strings.TrimSpace(key), ".")
		return key
	}
	lines = slices.DeleteFunc(lines, func(line string) bool { return keyOf(line) == key && strings.Contains(line, ":") })
	if value != "" {
		heading := []string{"format", "title", "question", "answer", "game", "players"}
		at := 0
		for i, line := range lines {
			if slices.Contains(heading, keyOf(line)) {
				at = i + 1
			} else if tidy(line) != "" && !strings.HasPrefix(tidy(line), "#") {
				break
			}
		}
		lines = slices.Insert(lines, at, key+": "+value)
	}
	e.rewrite(lines)
}
