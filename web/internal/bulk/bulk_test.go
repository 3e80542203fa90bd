package bulk

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/inresponse/engine/catalog"
)

const (
	idol = `{"object":"card","name":"Mossy Idol","mana_cost":"{2}","type_line":"Artifact","prices":{"usd":null}}`
	mole = `{"object":"card","name":"Mole","layout":"token","type_line":"Token Creature — Mole"}`
)

func packed(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return out.String()
}

func written(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "cards")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestEveryFormOfTheFileGivesTheSameCards(t *testing.T) {
	for _, text := range []string{idol + "\n" + mole + "\n", "\ufeff\r\n" + mole + "\r\n\r\n" + idol, "[\n" + idol + ",\n" + mole + "\n]\n"} {
		for _, file := range []string{text, packed(text)} {
			if cards, err := Cache("").Open(written(t, file)); err != nil || len(cards.All()) != 1 || cards.All()[0].Cost != "{2}" {
				t.Errorf("%q: %v", file, err)
			}
		}
	}
}

func TestABadFileSaysWhy(t *testing.T) {
	long := `{"name":"Mossy Idol","flavor_text":"` + strings.Repeat("a", maxObject/2) + `"}`
	for want, file := range map[string]string{
		"no cards":                  "",
		"only tokens":               mole,
		"cut off after 1 entries":   idol + "\n" + idol[:40],
		"cut off":                   packed(idol + idol)[:60],
		"entry 2: it has no name":   idol + `{"object":"error"}`,
		"entry 1":                   `{"name": 3}`,
		"limit of 4 MiB for a line": packed(idol + strings.Repeat(" ", 2*maxObject) + idol),
		"limit of 256 MiB":          strings.Repeat(packed(long), 2+smallBytes/len(long)),
	} {
		if _, err := Cache("").Open(written(t, file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTheCacheFollowsTheFile(t *testing.T) {
	cache, path := Cache(t.TempDir()), written(t, idol)
	wantCost := func(want string) {
		t.Helper()
		if cards, err := cache.Open(path); err != nil || cards.All()[0].Cost != want {
			t.Fatalf("want the cost %s: %v", want, err)
		}
	}
	wantCost("{2}")
	info, _ := os.Stat(path)
	if _, err := recall(cache.extractOf(path), stampOf(info)); err != nil {
		t.Fatalf("nothing is cached: %v", err)
	}
	wantCost("{2}")
	for file, text := range map[string]string{path: strings.Replace(idol, "{2}", "{12}", 1), cache.extractOf(path): "damaged"} {
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	wantCost("{12}")
}

func FuzzCatalogue(f *testing.F) {
	f.Add(idol + "\n" + mole)
	f.Add(packed("[" + idol + "]"))
	f.Add(`{"data":[{"name":"A // B","layout":"split","card_faces":[{"name":"A","mana_cost":"{R}","type_line":"Instant"},{"name":"B"}]}]}`)
	f.Fuzz(func(t *testing.T, file string) {
		var cards catalog.Index
		_ = each(strings.NewReader(file), int64(len(file)), func(e catalog.Entry) error {
			cards.Add(e)
			return nil
		})
		for _, e := range cards.All() {
			if found, _ := cards.Find(e.Name); fmt.Sprint(found) != fmt.Sprint(e) {
				t.Errorf("%q finds %+v", e.Name, found)
			}
			if c, err := e.Card(); (c == nil) == (err == nil) {
				t.Errorf("%+v is read as %v with the error %v", e, c, err)
			}
		}
	})
}
