package edit

import (
	"html"
	"math"
	"strconv"
	"strings"
	"syscall/js"
)

var document = js.Global().Get("document")

func query(selector string) js.Value { return document.Call("querySelector", selector) }

// browser is what has been done to the document, beside what Vugu does.
var browser struct {
	listening, dragging bool
	// marked is the line that was last marked as the table's, and mirrored what the page has of the mirror.
	marked   int
	mirrored []string
}

// mirror returns the markup for each line of the text. It lies under the field and wraps as that does, to number the
// lines and to mark some.
func (p *Page) mirror() []string {
	lines := strings.Split(p.Shown(), "\n")
	marks := make([]string, len(lines)+1)
	if n := p.Table().SourceLine(); n < len(marks) && !p.Stale() {
		marks[n] = "current"
	}
	for _, problem := range p.Problems() {
		marks[min(problem.Line, len(lines))] = "wrong"
	}
	for i, line := range lines {
		lines[i] = `<div class="` + marks[i+1] + `"><span>` + html.EscapeString(line) + "\n</span></div>"
	}
	return lines
}

// updateMirror replaces only the lines that have changed, so that typing in a long text stays quick.
func (p *Page) updateMirror() {
	old, now, first := browser.mirrored, p.mirror(), 0
	browser.mirrored = now
	for len(old) > 0 && len(now) > 0 && old[len(old)-1] == now[len(now)-1] {
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	for first < min(len(old), len(now)) && old[first] == now[first] {
		first++
	}
	mirror, changed := query(".mirror"), document.Call("createRange")
	changed.Call("setStart", mirror, first)
	changed.Call("setEnd", mirror, len(old))
	changed.Call("deleteContents")
	changed.Call("insertNode", changed.Call("createContextualFragment", strings.Join(now[first:], "")))
}

// Drawn moves the focus, the caret and the text's scroll position, which can't be done during a draw.
func (p *Page) Drawn() {
	if !browser.listening {
		browser.listening = true
		p.listenForDrags()
	}
	p.updateMirror()
	if target := query(`[data-do="` + p.focus + `"]`); target.Truthy() && !browser.dragging {
		// On a phone, the search field's keyboard would cover the card that has just been placed.
		touch := js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
		if p.focus != "search" || !touch {
			options := js.Global().Get("Object").New()
			options.Set("preventScroll", p.focus == "tools")
			target.Call("focus", options)
		}
	}
	if p.caret > 0 {
		lines := strings.Split(p.Shown(), "\n")
		end := units(strings.Join(lines[:min(p.caret, len(lines))], "\n"))
		field := query("[data-do=text]")
		field.Call("setSelectionRange", end, end)
		field.Call("focus")
		p.reveal = p.caret
	}
	if marked := p.Table().SourceLine(); marked != browser.marked {
		if browser.marked = marked; p.reveal == 0 && !query("[data-do=text]:focus").Truthy() {
			p.reveal = marked
		}
	}
	if line := query(".mirror").Get("children").Index(p.reveal - 1); line.Truthy() {
		// Only the text scrolls, since the page would take the table out of sight.
		source, top := query(".source"), line.Get("offsetTop").Float()
		least := top + 2*line.Get("offsetHeight").Float() - source.Get("clientHeight").Float()
		source.Set("scrollTop", min(max(source.Get("scrollTop").Float(), least), top))
	}
	p.focus, p.caret, p.reveal = "", 0, 0
}

// listenForDrags makes dragging a found card to a zone the same as pressing the one and then the other.
func (p *Page) listenForDrags() {
	const slop = 7
	var pressed, ghost js.Value
	var fromX, fromY float64
	listen := func(name string, f func(event js.Value, x, y float64)) {
		document.Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			if event := args[0]; event.Get("isPrimary").Bool() {
				f(event, event.Get("clientX").Float(), event.Get("clientY").Float())
			}
			return nil
		}))
	}
	zoneAt := func(x, y float64) js.Value {
		under := document.Call("elementFromPoint", x, y)
		if !under.Truthy() {
			return under
		}
		return under.Call("closest", ".zones .lit:not([aria-disabled])")
	}
	highlight := func(zone js.Value) {
		if last := query(".zones .over"); last.Truthy() {
			last.Get("classList").Call("remove", "over")
		}
		if zone.Truthy() {
			zone.Get("classList").Call("add", "over")
		}
	}
	end := func(zone js.Value) {
		if pressed = js.Null(); !browser.dragging {
			return
		}
		browser.dragging = false
		if ghost.Call("remove"); zone.Truthy() {
			zone.Call("click")
		} else {
			p.putDown()
			p.shell.Refresh()
		}
	}
	listen("pointerdown", func(event js.Value, x, y float64) {
		// What has just been typed must be on the table before a move is made there.
		if event.Get("target").Call("closest", "#table, .board, .side").Truthy() {
			p.Read()
		}
		if event.Get("button").Int() == 0 {
			pressed, fromX, fromY = event.Get("target").Call("closest", ".found .card"), x, y
		}
	})
	listen("pointermove", func(_ js.Value, x, y float64) {
		if !pressed.Truthy() || !browser.dragging && math.Hypot(x-fromX, y-fromY) < slop {
			return
		}
		if !browser.dragging {
			browser.dragging, ghost = true, pressed.Call("cloneNode", true)
			ghost.Set("className", "act card ghost")
			document.Get("body").Call("append", ghost)
			query("[data-do=search]").Call("blur") // so that a phone puts its keyboard away
			pressed.Call("click")
		}
		ghost.Get("style").Set("cssText", "left:"+strconv.Itoa(int(x))+"px;top:"+strconv.Itoa(int(y))+"px")
		highlight(zoneAt(x, y))
	})
	listen("pointerup", func(_ js.Value, x, y float64) { end(zoneAt(x, y)) })
	listen("pointercancel", func(js.Value, float64, float64) { end(js.Null()) })
}
