package table

import (
	"fmt"
	"syscall/js"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/layout"
)

// overlay takes the pointer in Ebitengine's place, whose own input traps the wheel and scrolling, and misses quick
// clicks. It has a box over each piece: those of movable pieces keep a finger from scrolling the page.
type overlay struct {
	element js.Value
	boxes   []js.Value
}

func newOverlay(t *Table) overlay {
	element := document.Call("createElement", "div")
	element.Set("className", "overlay")
	t.container.Call("append", element)

	point := func(event js.Value) layout.Point {
		box := element.Call("getBoundingClientRect")
		return t.placing.onBoard(layout.Point{X: event.Get("clientX").Float() - box.Get("left").Float(), Y: event.Get("clientY").Float() - box.Get("top").Float()})
	}
	listen := func(name string, f func(event js.Value)) { element.Call("addEventListener", name, callback(f)) }
	follow := func(name string, f func(event js.Value)) {
		listen(name, func(event js.Value) {
			if t.holds(event.Get("pointerId").Int()) {
				f(event)
				element.Get("classList").Call("toggle", "dragging", t.press.dragging)
				t.redraw()
			}
		})
	}
	listen("pointerdown", func(event js.Value) {
		// A page passes on a drag that began on its picture. That pointer is not ours to capture, and may be gone.
		if event.Get("button").Int() == 0 && t.down(event.Get("pointerId").Int(), point(event)) && event.Get("isTrusted").Bool() {
			element.Call("setPointerCapture", event.Get("pointerId"))
		}
	})
	follow("pointermove", func(event js.Value) { t.move(point(event)) })
	follow("pointerup", func(event js.Value) { t.up(point(event), placeOf(event, element)) })
	follow("pointercancel", func(js.Value) { t.abandon() })
	follow("lostpointercapture", func(event js.Value) {
		if event.Get("target").Equal(element) {
			t.abandon()
		}
	})
	listen("contextmenu", func(event js.Value) {
		event.Call("preventDefault")
		t.inspect(point(event))
	})
	window.Call("addEventListener", "keydown", callback(func(event js.Value) {
		if event.Get("key").String() == "Escape" {
			t.abandon()
			element.Get("classList").Call("remove", "dragging")
		}
	}))
	return overlay{element: element}
}

func placeOf(event, overlay js.Value) place {
	under := document.Call("elementFromPoint", event.Get("clientX"), event.Get("clientY"))
	switch {
	case !under.Truthy():
		return elsewhere
	case overlay.Call("contains", under).Bool():
		return onTable
	case under.Call("closest", ".bill").Truthy():
		return onBill
	}
	return elsewhere
}

var zoneNames = [...]string{
	engine.Library: "library", engine.Hand: "hand", engine.Graveyard: "graveyard", engine.Exile: "exile",
	engine.Battlefield: "battlefield", engine.Stack: "stack", engine.Command: "command",
}

// cover fits the boxes to the board. They are reused, since a touch ends if its element is removed.
func (o *overlay) cover(s *stage, placed placing) {
	o.element.Call("toggleAttribute", "data-playing", s.timeline.Playing())
	n := 0
	for _, p := range s.board.Pieces {
		if p.Key.Kind == layout.Decoration {
			continue
		}
		if n == len(o.boxes) {
			o.boxes = append(o.boxes, document.Call("createElement", "div"))
			o.element.Call("append", o.boxes[n])
		}
		box, r := o.boxes[n], placed.inContainer(p.Bounds())
		box.Get("style").Set("cssText", fmt.Sprintf("left:%gpx;top:%gpx;width:%gpx;height:%gpx", r.X, r.Y, r.W, r.H))
		box.Get("classList").Call("toggle", "movable", s.movable(p) != 0)
		box.Get("classList").Call("toggle", "folded", p.Folded)
		box.Call("setAttribute", "data-name", p.Name)
		box.Call("setAttribute", "data-zone", zoneNames[p.Zone])
		n++
	}
	for _, box := range o.boxes[n:] {
		box.Get("style").Set("cssText", "display:none")
		box.Call("removeAttribute", "data-name")
	}
}
