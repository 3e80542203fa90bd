package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/inresponse/web/internal/bulk"
	"example.com/inresponse/web/internal/runtime"
)

// TestMain keeps every test from the user's own cache, and from the real service.
func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "inresponse-test")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(home)
	userCache = func() bulk.Cache { return bulk.Cache(home) }
	os.Setenv("INRESPONSE_SCRYFALL", "http://127.0.0.1:0")
	m.Run()
}

func emptyCache(t testing.TB) {
	before, folder := userCache, t.TempDir()
	userCache = func() bulk.Cache { return bulk.Cache(folder) }
	t.Cleanup(func() { userCache = before })
}

// The cards are invented, in the shapes that Scryfall sends.
const inventedCards = `{"object":"card","name":"Stray Sparks","layout":"normal","set":"aaa","edhrec_rank":12,"mana_cost":"{R}","type_line":"Instant","oracle_text":"Stray Sparks deals 4 damage to any target."}
{"object":"card","name":"Riddle Beast","layout":"normal","set":"aaa","edhrec_rank":900,"mana_cost":"{1}","type_line":"Creature — Beast","power":"1","toughness":"1","oracle_text":"Flying\nRiddle Beast sings 2 songs."}
{"object":"card","name":"Riddle Bird","layout":"normal","set":"bbb","mana_cost":"{1}","type_line":"Creature — Bird","power":"1","toughness":"1","oracle_text":"Riddle Bird sings 3 songs."}
{"object":"card","name":"Hither // Yon","layout":"split","set":"bbb","card_faces":[{"name":"Hither","mana_cost":"{U}","type_line":"Instant","oracle_text":"Draw a card."},{"name":"Yon","mana_cost":"{R}","type_line":"Instant","oracle_text":"Draw two cards."}]}
{"object":"card","name":"Mole","layout":"token","set":"taaa","type_line":"Token Creature — Mole"}
`

const sparksScene = "A battlefield: Mountain\nA hand: Stray Sparks\nA casts Stray Sparks targeting B\nresolve\nexpect B: 16 life\n"

func saved(t testing.TB, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func wantRun(t testing.TB, status int, want string, args ...string) {
	t.Helper()
	var out bytes.Buffer
	if got := run(args, &out, &out); got != status || !strings.Contains(out.String(), want) {
		t.Errorf("%q: status %d, want %d and %q in:\n%s", args, got, status, want, &out)
	}
}

func TestCommandsTakeCardsFromAFile(t *testing.T) {
	cards, scene := saved(t, "cards.jsonl", inventedCards), saved(t, "sparks.scene", sparksScene)
	for _, args := range [][]string{{"check", scene}, {"explain", scene}, {"cards", "Stray Sparks"}, {"cards", "--coverage"}} {
		wantRun(t, 1, "inresponse cards --fetch", args...)
	}
	wantRun(t, 0, "1 passed", "check", scene, "--cards", cards)
	wantRun(t, 0, "4 damage", "explain", scene, "--cards", cards)
	wantRun(t, 0, "Yon {R}\nInstant\nDraw two cards.", "cards", "hither", "--cards", cards)
	wantRun(t, 1, `did you mean "Stray Sparks"`, "cards", "Stray", "Spraks", "--cards", cards)
	wantRun(t, 1, `Riddle Beast cannot be played yet, because of: "Riddle Beast sings 2 songs`, "cards", "Riddle Beast", "--cards", cards)
	wantRun(t, 1, ":1: Riddle Beast cannot be played yet", "check", saved(t, "x.scene", "A hand: Riddle Beast"), "--cards", cards)
	wantRun(t, 1, "not a Scryfall-style", "check", scene, "--cards", scene)
}

func TestABuiltSceneCarriesItsCardsAndNoOthers(t *testing.T) {
	cards, scene, out := saved(t, "cards.jsonl", inventedCards), saved(t, "sparks.scene", sparksScene), t.TempDir()
	wantRun(t, 1, "inresponse cards --fetch", "build", scene, "-o", out)
	wantRun(t, 0, "Wrote", "build", scene, "-o", out, "--cards", cards)
	page, _ := os.ReadFile(filepath.Join(out, "lessons", "sparks", "index.html"))
	if !bytes.Contains(page, []byte("text: Stray Sparks deals 4 damage")) || bytes.Contains(page, []byte("Riddle")) {
		t.Errorf("the page is:\n%s", page)
	}
}

func TestCoverageCountsWhatCanBePlayed(t *testing.T) {
	cards := saved(t, "cards.jsonl", inventedCards)
	for _, want := range []string{"All cards: 2 of 4 can be played (50.0%)", "up to 1000): 1 of 2", "2      1            ~ sings N songs"} {
		wantRun(t, 0, want, "cards", "--coverage", "--cards", cards)
	}
	wantRun(t, 0, `{"name":"Stray Sparks","playable":true}`+"\n"+`{"name":"Riddle Beast","playable":false,"unread":"Riddle Beast sings 2 songs`,
		"cards", "--coverage", "--json", "--set", "AAA", "--cards", cards)
	wantRun(t, 0, "All cards: 1 of 2", "cards", "--coverage", "--set", "bbb", "--cards", cards)
	wantRun(t, 1, `in the set "taaa"`, "cards", "--coverage", "--set", "taaa", "--cards", cards)
	wantRun(t, 2, "go with --coverage", "cards", "--json")
}

func gzipped(write func(io.Writer)) []byte {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	write(w)
	_ = w.Close() // a buffer takes every write
	return out.Bytes()
}

// mockScryfall names a bulk file as the service does, and leaves sending it to the handler.
func mockScryfall(t *testing.T, file http.HandlerFunc) string {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /bulk-data/oracle-cards", func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Accept") == "" || !strings.HasPrefix(r.UserAgent(), "InResponse/") {
			http.Error(w, `{"object":"error","code":"bad_request"}`, http.StatusBadRequest)
			return
		}
		fmt.Fprintf(w, `{"object":"bulk_data","type":"oracle_cards","jsonl_download_uri":"http://%s/today.jsonl.gz"}`, r.Host)
	})
	mux.HandleFunc("GET /today.jsonl.gz", file)
	mux.HandleFunc("GET /busy/", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTooManyRequests) })
	mux.HandleFunc("GET /garbled/", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>") })
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL
}

func TestFetchedCardsAreFoundAndOutlastAFailedFetch(t *testing.T) {
	emptyCache(t)
	file := gzipped(func(w io.Writer) { fmt.Fprint(w, inventedCards) })
	sending := func(body []byte, length int) string {
		return mockScryfall(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", strconv.Itoa(length))
			_, _ = w.Write(body)
		})
	}
	good, scene := sending(file, len(file)), saved(t, "sparks.scene", sparksScene)
	wantRun(t, 0, "100% of 0.0 MB\n4 cards", "cards", "--fetch", "--scryfall", good)
	for want, service := range map[string]string{
		"cut off":                sending(file[:100], len(file)),
		"the download is broken": sending(file[:100], 100),
		"wait a minute":          good + "/busy",
		"names no file":          good + "/garbled",
		"503":                    mockScryfall(t, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) }),
		"cannot reach":           os.Getenv("INRESPONSE_SCRYFALL"),
	} {
		wantRun(t, 1, want, "cards", "--fetch", "--scryfall", service)
		wantRun(t, 0, "1 passed", "check", scene)
	}
	silent := mockScryfall(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	_, err := userCache().Fetch(t.Context(), bulk.Download{Service: silent, Patience: 50 * time.Millisecond})
	if left, _ := filepath.Glob(filepath.Join(string(userCache()), "*.part")); err == nil || !strings.Contains(err.Error(), "stopped answering") || left != nil {
		t.Errorf("a silent service gives %v, and leaves %v", err, left)
	}
}

func TestWaysOfLookingUpThatCannotWorkAreRefused(t *testing.T) {
	emptyCache(t)
	if _, err := runtime.Files(); err != nil {
		t.Skip(err)
	}
	out := filepath.Join(t.TempDir(), "out")
	wantRun(t, 2, "needs a catalogue", "build", "--all-cards", "-o", out)
	wantRun(t, 2, "do not go with --single-file", "build", "--all-cards", "--single-file", "-o", out)
	wantRun(t, 2, "--scryfall: give a whole address", "build", "--scryfall", "scryfall", "-o", out)
}
