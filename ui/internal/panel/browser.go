package panel

import (
	"github.com/vugu/vugu"
	"github.com/vugu/vugu/js"
)

// What components need of the browser beyond markup. Vugu's js package also compiles natively, for the tests.

// typed returns the text of the field that an event came from.
func typed(event vugu.DOMEvent) string { return event.JSEventTarget().Get("value").String() }

// fill sets a field's text, and leaves the caret alone if it has that text. Vugu's own way takes at most 16 kB.
func fill(field js.Value, text string) {
	if field.Get("value").String() != text {
		field.Set("value", text)
	}
}

// readFile hands on the start of the file that has been picked, as text.
func readFile(event vugu.DOMEvent, mostBytes int, then func(text string)) {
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

// download offers a text as a file.
func download(name, text string) {
	downloadAddress(name, "data:text/plain;charset=utf-8,"+js.Global().Call("encodeURIComponent", text).String())
}

func downloadAddress(name, address string) {
	link := js.Global().Get("document").Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
}
