// Command wasm is the live table in the browser. It only joins package live to the page's loader, through the
// object that the loader leaves in inresponseBridge.
package main

import (
	"syscall/js"

	"example.com/inresponse/ui/live"
)

func main() {
	bridge := js.Global().Get("inresponseBridge")
	app := live.New(func(p live.Place) { bridge.Call("changed", p.Scene, p.Branch, p.Step, p.At) })

	exports := js.Global().Get("Object").New()
	export := func(name string, f func(arg js.Value) js.Value) {
		exports.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any { return f(args[0]) }))
	}
	export("open", func(request js.Value) js.Value {
		field := func(name string) string { return request.Get(name).String() }
		err := app.Open(live.Request{
			Scene: field("scene"), Link: field("link"), Lesson: field("lesson"), Branch: field("branch"), Step: field("step"),
			At: field("at"), Page: field("page"), More: request.Get("more").Truthy(),
		})
		if err != nil {
			return js.ValueOf(err.Error())
		}
		return js.ValueOf("")
	})
	export("press", func(control js.Value) js.Value { return js.ValueOf(app.Do(control.String())) })
	export("refresh", func(js.Value) js.Value { app.Refresh(); return js.Undefined() })
	bridge.Call("started", exports)
	app.Run(func(fault error) { bridge.Call("undrawn", fault.Error()) })
}
