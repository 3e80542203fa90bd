// Package lookuptest joins a catalogue to a mock of Scryfall, with a clock that only the test moves.
package lookuptest

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/inresponse/internal/scryfalltest"
	"example.com/inresponse/ui/internal/lookup"
	"example.com/inresponse/ui/internal/store"
)

// Network stands in for the browser. It opens no socket.
type Network struct {
	scryfalltest.Mock
	Time time.Time
	// Status, unless it is nil, is that of every reply.
	Status *int
	// Sent are the requests so far, and SentAt their times.
	Sent   []lookup.Request
	SentAt []time.Time

	files  map[string][]byte
	timers []timer
}

type timer struct {
	at time.Time
	f  func()
}

const travel = 20 * time.Millisecond

// Scryfall returns a catalogue that asks the mock.
func (n *Network) Scryfall(local store.Storage) *lookup.Cards {
	return n.open(lookup.Page{Local: local, Scryfall: "http://scryfall.invalid"})
}

// Published returns a catalogue of the mock's cards as static files.
func (n *Network) Published(local store.Storage) *lookup.Cards {
	n.files = map[string][]byte{}
	scryfalltest.Index().Publish(func(name string, data []byte) { n.files["catalogue/"+name] = data })
	return n.open(lookup.Page{Local: local, Files: "catalogue/", Scryfall: "http://scryfall.invalid"})
}

func (n *Network) open(p lookup.Page) *lookup.Cards {
	if n.Time.IsZero() {
		n.Time = time.Unix(1e9, 0)
	}
	p.Now, p.After, p.Fetch = func() time.Time { return n.Time }, n.after, n.fetch
	return lookup.New(p)
}

func (n *Network) after(d time.Duration, f func()) {
	n.timers = append(n.timers, timer{n.Time.Add(d), f})
	slices.SortStableFunc(n.timers, func(a, b timer) int { return a.at.Compare(b.at) })
}

func (n *Network) fetch(r lookup.Request, done func(lookup.Reply)) {
	n.Sent, n.SentAt = append(n.Sent, r), append(n.SentAt, n.Time)
	reply := lookup.Reply{Status: http.StatusOK, Body: n.files[r.Address]}
	if n.Status != nil {
		reply = lookup.Reply{Status: *n.Status}
	} else if reply.Body == nil {
		w, request := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, r.Address, strings.NewReader(r.Body))
		request.Header.Set("Content-Type", "application/json")
		n.ServeHTTP(w, request)
		seconds, _ := strconv.Atoi(w.Header().Get("Retry-After"))
		reply = lookup.Reply{Status: w.Code, Body: w.Body.Bytes(), RetryAfter: time.Duration(seconds) * time.Second}
	}
	n.after(travel, func() { done(reply) })
}

// Wait lets some time pass.
func (n *Network) Wait(d time.Duration) {
	end := n.Time.Add(d)
	for len(n.timers) > 0 && !n.timers[0].at.After(end) {
		next := n.timers[0]
		n.Time, n.timers = next.at, n.timers[1:]
		next.f()
	}
	n.Time = end
}

// Settle lets all that is due happen.
func (n *Network) Settle() { n.Wait(10 * time.Minute) }
