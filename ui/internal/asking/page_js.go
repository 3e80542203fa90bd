package asking

import "syscall/js"

// Drawn moves the focus and the page, which can't be done during a draw.
func (p *Page) Drawn() {
	focus, reveal := p.focus, p.reveal
	p.focus, p.reveal = "", ""
	call := func(selector, method, option string, value js.Value) {
		options := js.Global().Get("Object").New()
		options.Set(option, value)
		js.Global().Get("document").Call("querySelector", selector).Call(method, options)
	}
	if focus != "" {
		call(focus, "focus", "preventScroll", js.ValueOf(true))
	}
	if reveal != "" {
		call(reveal, "scrollIntoView", "block", js.ValueOf("nearest"))
	}
}
