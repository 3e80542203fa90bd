package panel

import (
	"syscall/js"

	"example.com/inresponse/ui/internal/widget"
)

// guardTaps stops stray taps before the panel or the table hears of them.
func (p *Panel) guardTaps() {
	var t taps
	under := func(event js.Value) string {
		element := event.Get("target").Call("closest", "[data-do], [data-name]")
		if !element.Truthy() {
			return ""
		}
		return attribute(element, "data-do") + attribute(element, "data-name") + attribute(element, "data-zone") +
			widget.When(element.Call("closest", ".prompt").Truthy(), p.question())
	}
	listen := func(name string, counts func(event js.Value) bool) {
		document.Get("body").Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			if !counts(args[0]) {
				args[0].Call("stopPropagation")
				args[0].Call("preventDefault")
			}
			return nil
		}), true)
	}
	listen("pointerdown", func(event js.Value) bool {
		return t.press(tap{event.Get("timeStamp").Float(), event.Get("clientX").Float(), event.Get("clientY").Float(), under(event)})
	})
	listen("pointerup", func(event js.Value) bool {
		t.release(event.Get("timeStamp").Float())
		return true
	})
	listen("click", func(event js.Value) bool {
		widget.Aimed = attribute(event.Get("target"), "data-do")
		// A click by a key or a screen reader has a count of 0.
		return event.Get("detail").Int() == 0 || t.click(under(event))
	})
}
