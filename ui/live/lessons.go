//go:build !(js && fetched)

package live

import (
	"io/fs"

	"example.com/inresponse/assets"
)

func lesson(name string) (text string, found bool) {
	data, err := fs.ReadFile(assets.Lessons, "lessons/"+name+".scene")
	return string(data), err == nil
}
