//go:build fetched

package live

import "syscall/js"

func lessonNames() (names []string) {
	keys := js.Global().Get("Object").Call("keys", js.Global().Get("inresponseData").Get("lessons"))
	for i := range keys.Length() {
		names = append(names, keys.Index(i).String())
	}
	return names
}

// lesson looks among those that the page has fetched. It does so before any request that could need one.
func lesson(name string) (text string, found bool) {
	value := js.Global().Get("inresponseData").Get("lessons").Get(name)
	return value.String(), value.Type() == js.TypeString
}
