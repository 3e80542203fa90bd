package panel

import (
	"strconv"
	"syscall/js"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/domrender"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

var document = js.Global().Get("document")

// Mount puts the panel in place of an element, draws it, and keeps it drawn. The page's language, theme and lack of
// a canvas are the lang, data-theme and data-canvas attributes of its root element.
func (p *Panel) Mount(selector string) error {
	renderer, err := domrender.New(selector)
	if err != nil {
		return err
	}
	env, err := vugu.NewBuildEnv(renderer.EventEnv())
	if err != nil {
		return err
	}
	page := &page{Panel: p, renderer: renderer, env: env}
	page.scrollLater = js.FuncOf(func(js.Value, []js.Value) any {
		page.scrollDue = false
		page.scroll()
		return nil
	})
	if err := page.draw(); err != nil {
		return err
	}
	p.guardTaps()
	document.Call("addEventListener", "keydown", js.FuncOf(func(_ js.Value, args []js.Value) any {
		page.pointing = false
		p.key(args[0])
		return nil
	}))
	document.Call("addEventListener", "pointerdown", js.FuncOf(func(js.Value, []js.Value) any {
		page.pointing = true
		return nil
	}), true)
	go func() {
		for renderer.EventWait() {
			p.Refresh()
		}
	}()
	go func() {
		for range p.dirty {
			if err := page.draw(); err != nil {
				panic(err)
			}
		}
	}()
	return nil
}

// page does what Vugu leaves to us: focus, scrolling and narration.
type page struct {
	*Panel
	renderer *domrender.JSRenderer
	env      *vugu.BuildEnv
	// scrollLater waits until the gesture has been handled, since measuring the log makes the browser lay the page out.
	scrollLater js.Func
	scrollDue   bool

	drawn      bool
	shownSheet string
	shownPlace string
	shownHeld  engine.ID
	// opener is the key of the button that opened the sheet, which gets the focus back.
	opener string
	// parked is the key of the control that holds the focus only because the prompt had none to offer.
	parked string
	// asked is the prompt's last question.
	asked string
	// pointing says that a pointer was used last. A field that was typed in still looks like the keyboard's then, and
	// following the focus would scroll the table from under a drag.
	pointing bool
}

func query(selector string) js.Value { return document.Call("querySelector", selector) }

func attribute(element js.Value, name string) string {
	if value := element.Call("getAttribute", name); value.Truthy() {
		return value.String()
	}
	return ""
}

func (p *Panel) publish() {
	root := document.Get("documentElement")
	root.Set("lang", p.Language())
	root.Call("setAttribute", "data-theme", widget.Either(p.light, "light", "dark"))
}

func (p *page) draw() error {
	root := document.Get("documentElement")
	p.language, _ = words.ParseLang(attribute(root, "lang"))
	p.light = attribute(root, "data-theme") == "light"
	p.noCanvas = attribute(root, "data-canvas") == "off"

	if question := p.question(); question != p.asked {
		// An opened dock would cover what the next question is about.
		p.asked, p.wholeLog = question, p.wholeLog && (p.game() == nil || !p.t.AtEnd())
	}

	focused := document.Get("activeElement")
	ours := document.Call("hasFocus").Bool() && focused.Truthy() && focused.Call("closest", "#panel").Truthy()
	key, keyboard := "", false
	if ours {
		key, keyboard = attribute(focused, "data-do"), !p.pointing && focused.Call("matches", ":focus-visible").Bool()
	}
	if err := p.renderer.Render(p.env.RunBuild(p.Panel)); err != nil {
		return err
	}
	document.Set("title", p.title())
	p.showSheet()
	if ours {
		p.scroll()
		p.refocus(key, keyboard)
	} else if !p.scrollDue {
		p.scrollDue = true
		js.Global().Call("setTimeout", p.scrollLater)
	}
	if p.edit != nil {
		p.edit.Drawn()
	}
	if p.asker != nil {
		p.asker.Drawn()
	}
	p.shownSheet, p.shownHeld = p.sheetKey(), p.t.Draft().Prompt().Held.ID
	if news := p.narration(); news != "" && p.drawn {
		query(".narration").Set("textContent", news)
	}
	p.drawn = true
	return nil
}

// refocus keeps the focus on the same button, which Vugu may have moved, or else passes it to what comes next.
func (p *page) refocus(key string, keyboard bool) {
	keyed := func(key string) string { return `[data-do=` + strconv.Quote(key) + `]` }
	wanted := []string{
		keyed(key), ".sheet h2", ".prompt input", ".prompt .lit", ".prompt .card", ".prompt .primary", ".prompt .group .act",
		".lobby h1", ".curtain .act", ".prompt .act", ".game .prompt", keyed("next"),
	}
	parked := p.parked == key
	p.parked = ""
	switch sheet := p.sheetKey(); {
	case parked && sheet == "" && query(keyed(key)+"[aria-disabled]").Truthy():
		wanted = wanted[1:]
	case sheet == "" && p.t.Draft().Prompt().Held.ID != p.shownHeld && p.t.Draft().Prompt().Stage == draft.Holding:
		wanted = wanted[1:]
	case sheet == p.shownSheet:
	case sheet == "":
		wanted = append([]string{keyed(p.opener)}, wanted...)
	default:
		if p.shownSheet == "" {
			p.opener = key
		}
		wanted = wanted[1:]
	}
	for _, selector := range wanted {
		if element := query(selector); element.Truthy() && element.Get("offsetParent").Truthy() {
			options := js.Global().Get("Object").New()
			options.Set("preventScroll", !keyboard || element.Equal(document.Get("activeElement")))
			element.Call("focus", options)
			if selector == keyed("next") && (parked || key != "next") {
				p.parked = "next"
			}
			return
		}
	}
}

// showSheet is all that moves the page around the panel, and only to a sheet that the reader has asked for.
func (p *page) showSheet() {
	if sheet := p.sheetKey(); sheet != "" && sheet != p.shownSheet {
		options := js.Global().Get("Object").New()
		options.Set("block", "nearest")
		query(".sheet-head").Call("scrollIntoView", options)
	}
}

// scroll brings the current sentence into view, inside the panel.
func (p *page) scroll() {
	at, _ := p.t.Cursor()
	place := p.sheetKey() + " " + strconv.Itoa(at) + " " + strconv.Itoa(int(p.t.Draft().Prompt().Stage))
	if place != p.shownPlace || p.t.Draft().Refusal() != nil {
		query(".side").Set("scrollTop", 0)
	}
	story, current := query(".story"), query(".log .current")
	height := 0
	if current.Truthy() {
		height = current.Get("offsetHeight").Int()
	}
	query("#panel").Get("parentElement").Get("style").Call("setProperty", "--current-height", strconv.Itoa(height)+"px")
	if current.Truthy() && (place != p.shownPlace || !story.Call("matches", ":hover, :focus-within").Bool()) {
		story.Set("scrollTop", current.Get("offsetTop"))
	}
	if place != p.shownPlace && p.game() != nil && p.sheetKey() == "" {
		uncoverHand()
	}
	p.shownPlace = place
}

// uncoverHand scrolls a table that is too high for a phone's window until its near edge is clear of the dock.
func uncoverHand() {
	table, dock := query("#table").Call("getBoundingClientRect"), query(".side").Call("getBoundingClientRect")
	covered := table.Get("bottom").Float() - dock.Get("top").Float()
	if covered > 1 && dock.Get("left").Float() < 1 && !query(".risen, .whole, .warning").Truthy() {
		js.Global().Call("scrollBy", 0, covered)
	}
}

// key handles Escape and the arrows. Everything else is ordinary buttons.
func (p *Panel) key(event js.Value) {
	for _, modifier := range []string{"altKey", "ctrlKey", "metaKey", "shiftKey"} {
		if event.Get(modifier).Truthy() {
			return
		}
	}
	target := event.Get("target")
	typing := target.Get("closest").Truthy() && target.Call("closest", "input, textarea, select").Truthy()
	switch key := event.Get("key").String(); {
	case key == "Escape":
		p.escape()
	case key == "ArrowRight" && !typing:
		p.t.Next()
	case key == "ArrowLeft" && !typing:
		p.t.Back()
	}
	p.Refresh()
}

// escape closes whatever is on top.
func (p *Panel) escape() {
	switch {
	case p.edit != nil && p.edit.Escape():
	case p.openSheet() != noSheet:
		p.CloseSheet()
	default:
		p.t.Draft().Cancel()
	}
}

// sheetKey tells open sheets apart, and is empty if none is open.
func (p *Panel) sheetKey() string {
	switch sheet := p.openSheet(); sheet {
	case noSheet:
		return ""
	case inspectorSheet:
		inspected, _ := p.t.Inspected()
		return widget.Numbered("card", inspected.Object.Card)
	case guestSheet:
		return p.guest.title
	case whySheet:
		return widget.Numbered("why", p.why.step)
	default:
		return widget.Numbered("sheet", sheet)
	}
}
