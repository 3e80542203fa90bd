package widget

import (
	"github.com/vugu/vugu"
	"github.com/vugu/vugu/js"
)

// Vugu's js package also compiles natively, for the tests.

// Typed returns the text of the field that an event came from.
func Typed(event vugu.DOMEvent) string { return event.JSEventTarget().Get("value").String() }

// Fill sets a field's text, and leaves the caret alone if it has that text. Vugu's own way takes at most 16 kB.
func Fill(field js.Value, text string) {
	if field.Get("value").String() != text {
		field.Set("value", text)
	}
}

// ReadFile hands on the start of the file that has been picked, as text.
func ReadFile(event vugu.DOMEvent, mostBytes int, then func(text string)) {
	input := event.JSEventTarget()
	file := input.Get("files").Index(0)
	if !file.Truthy() {
		return
	}
	var done js.Func
	done = js.FuncOf(func(_ js.Value, args []js.Value) any {
		done.Release()
		input.Set("value", "") // so that the same file can be picked again
		then(args[0].String())
		return nil
	})
	file.Call("slice", 0, mostBytes).Call("text").Call("then", done)
}

// Download offers a text as a file.
func Download(name, text string) {
	DownloadAddress(name, "data:text/plain;charset=utf-8,"+js.Global().Call("encodeURIComponent", text).String())
}

// DownloadAddress offers what an address holds as a file.
func DownloadAddress(name, address string) {
	link := js.Global().Get("document").Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
}
