//go:build !(js && fetched)

package live

import (
	"io/fs"
	"strings"

	"example.com/inresponse/assets"
)

func lessonNames() (names []string) {
	entries, _ := fs.ReadDir(assets.Lessons, "lessons") // they are compiled in
	for _, e := range entries {
		if name, isScene := strings.CutSuffix(e.Name(), ".scene"); isScene {
			names = append(names, name)
		}
	}
	return names
}

func lesson(name string) (text string, found bool) {
	data, err := fs.ReadFile(assets.Lessons, "lessons/"+name+".scene")
	return string(data), err == nil
}
