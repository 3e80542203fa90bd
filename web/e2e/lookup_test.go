package e2e

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/internal/scryfalltest"
	"example.com/inresponse/web/internal/runtime"
	"example.com/inresponse/web/internal/site"
)

// siteLookingUp builds a small site with its own way of finding cards.
func siteLookingUp(t testing.TB, o site.Options) site.Files {
	var err error
	if o.Table, err = runtime.Files(); err != nil {
		t.Fatal(err)
	}
	built, err := site.Build(site.Source{Files: oneLesson.FS()}, site.Hosted, o)
	if err != nil {
		t.Fatal(err)
	}
	defer built.Close()
	return built.Files()
}

// hostWithScryfall serves a mock, and a site that may ask it under the policy that the docs give.
func hostWithScryfall(t testing.TB) (mock *scryfalltest.Mock, service, host *httptest.Server) {
	runAlongside(t)
	mock = &scryfalltest.Mock{}
	service = httptest.NewServer(mock)
	policy := fmt.Sprintf("%s; connect-src 'self' %s; img-src 'self' %[2]s", strictPolicy, service.URL)
	host = httptest.NewServer(hosting(siteLookingUp(t, site.Options{Scryfall: service.URL}), policy, nil))
	t.Cleanup(service.Close)
	t.Cleanup(host.Close)
	return mock, service, host
}

func TestThreeCardsFromScryfallPlayWithTheNetworkOff(t *testing.T) {
	mock, service, host := hostWithScryfall(t)
	// The mock's 404s are logged as errors.
	p := open(t, host.URL+sitePath+"table/?page=edit", device{still: true, noisy: true, width: 1280, script: hurry})
	p.settle()
	p.hit("search")
	p.write("moosw")
	p.box(control("search-allow"), "Look it up on Scryfall")
	p.shot("offer")
	if asked := mock.Asked(); asked != nil {
		t.Fatalf("before the yes: %v", asked)
	}
	p.push("search-allow")
	p.box(".found .card", "Mooswächter")
	p.shot("found")
	p.place("", "Mooswächter", "B", "Battlefield", false)
	p.rewrite("A battlefield: 2 Plains, Mountain\nA hand: Cinder Dart, Ysolde, Lantern Keeper\nB battlefield: Moss Warden\n" +
		"A casts Ysolde, Lantern Keeper\nresolve all\n")
	p.waitText(".folded", "3 looked-up cards")
	p.settle()
	p.drag(p.piece("Cinder Dart", "hand").centre(), p.piece("Moss Warden", "battlefield").centre())
	p.waitSource("A casts Cinder Dart targeting Moss Warden")
	p.waitText(".log", "destroyed")
	p.settle()
	p.hit("folded")
	p.shot("played")
	if text := eval[string](p, sourceField+".value"); strings.Contains(text, "card:") {
		t.Errorf("the definitions are not folded away:\n%s", text)
	}
	p.hit("share")
	link := p.shared("link")
	p.close()

	fresh := open(t, host.URL+sitePath, device{still: true, noisy: true, script: hurry + withoutWebGL})
	fresh.reachOffline("ready")
	service.Close()
	host.Close()
	fresh.do(chromedp.Navigate(link))
	fresh.reach(`document.querySelector(".log")`)
	for _, want := range []string{"2 life", "3 damage to Moss Warden"} {
		if story := fresh.story(); !strings.Contains(story, want) {
			t.Errorf("%q is not in: %s", want, story)
		}
	}
}

func TestADeckListOutlastsARateLimit(t *testing.T) {
	mock, _, host := hostWithScryfall(t)
	p := open(t, host.URL+sitePath+"table/?page=play", device{width: 360, height: 740, touch: true, still: true, noisy: true, script: hurry + withoutWebGL})
	p.reach(`document.querySelector(".lobby")`)
	p.push("build")
	p.hit("deck-text")
	p.write("30 Forest\n20 Moss Warden\n4 Ebb // Surge\n4 Moss Riddle\n1 Dusk Pupil\n1 Nothing Real")
	mock.Fail(scryfalltest.Limited(1))
	p.box(control("list-allow"), "")
	p.shot("offer")
	p.push("list-allow")
	p.waitText(".notes", "too many requests")
	p.shot("limited")
	p.push("list-retry")
	p.box(control("swap"), "Swap the other 6")
	p.wantText(".builder", "54 of 60 cards can be played", "Hum a tune <img src=x", "No card has this name")
	p.shot("list")
	p.push("swap", "deck-scryfall")
	p.waitText(".builder-bar", "60 cards.")
	p.wait(`document.querySelector("[data-do=deck-scryfall]").ariaPressed == "false"`)
	if asked := mock.Asked(); len(asked) != 3 || p.count(".builder img") > 0 {
		t.Errorf("want the batch twice and one guess, and no markup: %v", asked)
	}
}

func TestTheInspectorShowsThePrintedCard(t *testing.T) {
	mock, _, host := hostWithScryfall(t)
	const text = "A battlefield: Moss Warden\ncard: Moss Warden\ntype: Creature — Elf\nsize: 2/3\ntext: Reach\n"
	p := open(t, host.URL+sitePath+"table/#"+scene.Link{Text: text}.Fragment(), device{width: 360, height: 740, still: true, script: hurry + withoutWebGL})
	p.settle()
	p.click(".board button", "Moss Warden")
	p.box(control("printed"), "")
	if asked := mock.Asked(); asked != nil {
		t.Fatalf("before the yes: %v", asked)
	}
	p.shot("offer")
	p.push("printed")
	p.wait(`document.querySelector(".printed img")?.naturalWidth == 488`)
	p.box(".printed figcaption", "Test Pattern")
	p.shot("printed")
}

func TestAPublishedCatalogueNeedsNoOtherOrigin(t *testing.T) {
	runAlongside(t)
	var lock sync.Mutex
	var fetched []string
	host := hosting(siteLookingUp(t, site.Options{AllCards: scryfalltest.Index()}), strictPolicy, nil)
	home := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "/catalogue/") {
			lock.Lock()
			fetched = append(fetched, r.URL.Path)
			lock.Unlock()
		}
		host.ServeHTTP(w, r)
	}))
	p := open(t, home+sitePath+"fr/search/?q=garde+des+mousses", device{width: 360, height: 740, touch: true, still: true, script: hurry + withoutWebGL})
	p.box("#look-up a", "garde des mousses")
	p.shot("search")
	p.click("#look-up a", "")
	p.reach(`document.querySelector(".found .far")`)
	p.shot("found")
	p.click(".found .far", "Garde des mousses")
	p.click(`[data-do^="drop-A"]`, "")
	p.waitSource("A battlefield: Moss Warden")
	lock.Lock()
	defer lock.Unlock()
	if len(fetched) != 2 {
		t.Errorf("want one file of names and one of cards: %v", fetched)
	}
}

// BenchmarkSuggestion times from a key to the changed list of names, in a catalogue of 34,000 cards in three languages.
// Their words start as unevenly as real ones, so the file that is searched has some 1,500 names.
func BenchmarkSuggestion(b *testing.B) {
	var cards catalog.Index
	random := rand.New(rand.NewPCG(1, 2))
	name := func() string {
		letters := []byte("xxxxxxx xxxxxx xxxxx")
		for i, letter := range letters {
			if letter == 'x' {
				letters[i] = byte('a' + random.IntN(26))
			}
		}
		if random.IntN(100) == 0 {
			copy(letters, "zch")
		}
		return string(letters)
	}
	for range 34_000 {
		cards.Add(catalog.Entry{Face: catalog.Face{Name: name(), TypeLine: "Land"}, German: name(), French: name()})
	}
	p := open(b, serve(b, hosting(siteLookingUp(b, site.Options{AllCards: &cards}), strictPolicy, nil))+sitePath+"table/?page=edit&card=zch", device{width: 1280})
	p.settle()
	p.box(".found .far", "zch")
	var times []float64
	for i := 0; b.Loop(); i++ {
		times = append(times, eval[float64](p, `new Promise(done => {
			const field = document.querySelector("[data-do=search]"), start = performance.now(), typed = %q;
			new MutationObserver((_, observer) => {
				if (!document.querySelector(".found .far")?.textContent.startsWith(typed)) return;
				observer.disconnect();
				done(performance.now() - start);
			}).observe(document.querySelector(".found"), {subtree: true, childList: true, characterData: true});
			field.value = typed;
			field.dispatchEvent(new Event("input"));
		})`, "zch"+string("bcdfgklmnp"[i%10])))
	}
	reportTimes(b, "suggestion", times)
}
