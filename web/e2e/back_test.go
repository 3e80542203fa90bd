package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
)

// awayAndBack leaves for another page and goes Back, which must bring the very same page out of the browser's cache.
func (p *page) awayAndBack(elsewhere string) {
	p.t.Helper()
	p.run(`globalThis.restored = false; addEventListener("pageshow", e => restored = e.persisted)`)
	p.do(chromedp.Navigate(elsewhere))
	p.run(`setTimeout(() => history.back())`)
	p.reach(`location.href != %q`, elsewhere)
	if !eval[bool](p, `Boolean(globalThis.restored)`) {
		p.t.Fatal("the page was loaded again: ", eval[string](p, `JSON.stringify(performance.getEntriesByType("navigation")[0].notRestoredReasons)`))
	}
}

func TestBackFromTheCache(t *testing.T) {
	elsewhere := serve(t, hosting(nil, "", articleWith("Elsewhere"))) + "/"
	t.Run("an embed plays on", func(t *testing.T) {
		p, _ := openArticle(t, "", embedScript+"<in-response></in-response>", device{still: true})
		p.playsOnAClick()
		step := eval[int](p, firstEmbed+".place.step")
		p.awayAndBack(elsewhere)
		p.run(firstEmbed + ".next()")
		p.wait(`%s.place.step > %d && %s.querySelector("html:not([data-canvas=off]) [data-rest]")`, firstEmbed, step, embedded)
	})
	t.Run("a game plays on and is saved", func(t *testing.T) {
		p := openLobby(t, device{still: true})
		p.importGame("A hand: Forest, Memnite, Ornithopter")
		p.waitAsked()
		p.playCard("Forest")
		p.waitSaved("A plays Forest")
		p.awayAndBack(elsewhere)
		p.waitAsked()
		p.playCard("Memnite")
		p.waitSaved("A casts Memnite")
		p.wantDrawn("Memnite", "battlefield", false)
		if games := p.savedGames(); len(games) != 1 {
			t.Errorf("%d games are saved, want the one", len(games))
		}
	})
}
