// Package scryfalltest is a mock of Scryfall's API, with invented cards in the shapes of its replies.
package scryfalltest

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"

	"example.com/inresponse/engine/catalog"
)

//go:embed cards.jsonl
var printings string

type printing struct {
	catalog.Entry
	json string
}

func all() (cards []printing) {
	for line := range strings.Lines(printings) {
		p := printing{json: line}
		if err := json.Unmarshal([]byte(line), &p.Entry); err != nil {
			panic(err)
		}
		cards = append(cards, p)
	}
	return cards
}

// Index returns the mock's cards as a catalogue.
func Index() *catalog.Index {
	var x catalog.Index
	for _, p := range all() {
		x.Add(p.Entry)
	}
	return &x
}

// Mock is the API. The zero value is ready.
type Mock struct {
	lock    sync.Mutex
	asked   []string
	mishaps []http.HandlerFunc
}

// Asked returns the path and query of each request so far.
func (m *Mock) Asked() []string {
	m.lock.Lock()
	defer m.lock.Unlock()
	return slices.Clone(m.asked)
}

// Fail has the next request answered in another way.
func (m *Mock) Fail(how http.HandlerFunc) {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.mishaps = append(m.mishaps, how)
}

// Answer is a reply for Fail.
func Answer(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

// Limited is a 429 that asks for a pause of some seconds.
func Limited(seconds int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Retry-After", fmt.Sprint(seconds))
		Answer(429, `{"object":"error","code":"rate_limited","status":429,"details":"Slow down."}`)(w, r)
	}
}

var (
	notFound   = Answer(404, `{"object":"error","code":"not_found","status":404,"details":"Nothing matches."}`)
	badRequest = Answer(400, `{"object":"error","code":"bad_request","status":400,"details":"That is not allowed."}`)
)

func (m *Mock) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Access-Control-Allow-Origin", "*")
	w.Header().Set("Access-Control-Allow-Headers", "Content-Type")
	w.Header().Set("Access-Control-Expose-Headers", "Retry-After")
	w.Header().Set("Content-Type", "application/json")
	if r.Method == http.MethodOptions {
		return
	}
	m.lock.Lock()
	m.asked = append(m.asked, r.URL.RequestURI())
	answer := http.HandlerFunc(route)
	if len(m.mishaps) > 0 {
		answer, m.mishaps = m.mishaps[0], m.mishaps[1:]
	}
	m.lock.Unlock()
	answer(w, r)
}

func route(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	send := func(format string, found ...string) {
		fmt.Fprint(w, strings.ReplaceAll(fmt.Sprintf(format, strings.Join(found, ",")), "$HOST", "http://"+r.Host))
	}
	var found []string
	switch r.URL.Path {
	case "/cards/autocomplete":
		for _, p := range all() {
			if p.Lang == "en" && strings.Contains(catalog.Key(p.Name), catalog.Key(query.Get("q"))) {
				found = append(found, fmt.Sprintf("%q", p.Name))
			}
		}
		send(`{"object":"catalog","data":[%s]}`, found...)
	case "/cards/search":
		phrase, filter, _ := strings.Cut(strings.TrimPrefix(query.Get("q"), `"`), `"`)
		for _, p := range all() {
			if strings.Contains(filter, "lang:"+p.Lang) && strings.Contains(catalog.Key(p.PrintedName+"|"+p.Name), catalog.Key(phrase)) {
				found = append(found, p.json)
			}
		}
		if found == nil {
			notFound(w, r)
			return
		}
		send(`{"object":"list","has_more":false,"data":[%s]}`, found...)
	case "/cards/named":
		if p, ok := named(query.Get("exact")+query.Get("fuzzy"), query.Has("fuzzy")); ok {
			send("%s", p.json)
		} else {
			notFound(w, r)
		}
	case "/cards/collection":
		var asked struct{ Identifiers []struct{ Name string } }
		if json.NewDecoder(r.Body).Decode(&asked) != nil || len(asked.Identifiers) > 75 || r.Header.Get("Content-Type") != "application/json" {
			badRequest(w, r)
			return
		}
		var missing []string
		for _, id := range asked.Identifiers {
			if p, ok := named(id.Name, false); ok {
				found = append(found, p.json)
			} else {
				name, _ := json.Marshal(id.Name)
				missing = append(missing, `{"name":`+string(name)+`}`)
			}
		}
		send(`{"object":"list","not_found":[%s],`, missing...)
		send(`"data":[%s]}`, found...)
	case "/pictures/front.svg", "/pictures/back.svg":
		w.Header().Set("Content-Type", "image/svg+xml")
		send(`<svg xmlns="http://www.w3.org/2000/svg" width="488" height="680"><path d="M0 0h488v680H0z" fill="#567"/>%s</svg>`)
	default:
		notFound(w, r)
	}
}

// named knows English names and faces, and if fuzzy also printed names and slips.
func named(name string, fuzzy bool) (printing, bool) {
	var names []catalog.Name
	cards := all()
	for i, p := range cards {
		spellings := p.Spellings()
		if p.Lang != "en" {
			spellings = []catalog.Name{{Name: p.PrintedName}}
		}
		for _, n := range spellings {
			if p.Lang == "en" && catalog.Key(n.Name) == catalog.Key(name) {
				return p, true
			}
			names = append(names, catalog.Name{Name: n.Name, Of: strings.Repeat(".", i)})
		}
	}
	closest, found := catalog.Closest(names, name)
	return cards[len(closest.Of)], found && fuzzy
}
