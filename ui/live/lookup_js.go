package live

import (
	"strconv"
	"syscall/js"
	"time"

	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/ui/internal/lookup"
	"example.com/inresponse/ui/internal/store"
)

// newCards takes its addresses from the page that a build has written, so that no link can change them.
func newCards() *lookup.Cards {
	p := lookup.Page{
		Local: store.Local, Scryfall: catalog.Scryfall, Fetch: fetch, Now: time.Now,
		After: func(d time.Duration, f func()) { time.AfterFunc(d, f) },
	}
	dataset := root().Get("dataset")
	if address := dataset.Get("scryfall"); !address.IsUndefined() {
		p.Scryfall = address.String()
	}
	if address := dataset.Get("catalogue"); address.Truthy() {
		p.Files = address.String()
	}
	return lookup.New(p)
}

// askedCard returns the name that the address wants the editor to search for.
func askedCard() string {
	address := js.Global().Get("location").Get("href")
	if given := root().Get("dataset").Get("address"); given.Truthy() {
		address = given
	}
	name := js.Global().Get("URL").New(address, "file:///").Get("searchParams").Call("get", "card")
	if name.IsNull() {
		return ""
	}
	return name.String()
}

// await blocks until a promise is settled.
func await(promise js.Value) (result js.Value, fulfilled bool) {
	settled := make(chan bool, 1)
	handler := func(ok bool) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			result = args[0]
			settled <- ok
			return nil
		})
	}
	yes, no := handler(true), handler(false)
	defer yes.Release()
	defer no.Release()
	promise.Call("then", yes, no)
	fulfilled = <-settled
	return result, fulfilled
}

func fetch(r lookup.Request, done func(lookup.Reply)) { go func() { done(exchange(r)) }() }

func exchange(r lookup.Request) lookup.Reply {
	object := js.Global().Get("Object")
	options, headers := object.New(), object.New()
	signal := js.Global().Get("AbortSignal").Call("timeout", lookup.Patience.Milliseconds())
	headers.Set("Accept", "application/json")
	options.Set("headers", headers)
	options.Set("signal", signal)
	options.Set("referrerPolicy", "no-referrer")
	if r.Body != "" {
		headers.Set("Content-Type", "application/json")
		options.Set("method", "POST")
		options.Set("body", r.Body)
	}
	failed := func() lookup.Reply {
		if signal.Get("aborted").Bool() {
			return lookup.Reply{Status: lookup.TimedOut}
		}
		return lookup.Reply{Status: lookup.Unreachable}
	}
	response, ok := await(js.Global().Call("fetch", r.Address, options))
	if !ok {
		return failed()
	}
	buffer, ok := await(response.Call("arrayBuffer"))
	if !ok {
		return failed()
	}
	// One byte too many is enough to have it refused.
	body := make([]byte, min(buffer.Get("byteLength").Int(), lookup.MaxReply+1))
	js.CopyBytesToGo(body, js.Global().Get("Uint8Array").New(buffer))
	seconds, _ := strconv.Atoi(response.Get("headers").Call("get", "Retry-After").String())
	return lookup.Reply{Status: response.Get("status").Int(), Body: body, RetryAfter: time.Duration(seconds) * time.Second}
}
