package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// pastedCommander is in the form of Moxfield's export for Arena. The Mountain is outside Kestia's colours.
const pastedCommander = "Commander\n1 Kestia, the Cultivator (C18) 42\n\nDeck\n1 Sol Ring (C21) 263\n1 Nimbus Naiad (THS) 56 *F*\n" +
	"1 Mountain\n32 Forest\n32 Plains\n32 Island\n"

func TestAPastedCommanderDeckPlaysThreeBots(t *testing.T) {
	onBothScreens(t, func(t *testing.T, d device) {
		p := openLobby(t, d)
		p.push("commander")
		p.box(control("players-4")+"[aria-pressed=true]", "")
		p.shot("lobby")
		p.wantUsable(false)
		p.push("build")
		p.hit("deck-text")
		p.write(pastedCommander)
		p.waitText(".builder", "903.5")
		p.shot("builder")
		p.push("built")
		p.wantText(".illegal", "Mountain", "903.5")
		p.box(".illegal li", "")
		p.shot("illegal")
		p.push("first-1", "start")
		p.waitSaved("A command: Kestia, the Cultivator")
		p.skipToQuestion()
		p.shot("opening")
		p.push("confirm")
		p.waitText("h1", "Turn 1")
		p.waitAsked()
		p.shot("first-turn")
		p.seen("document", ".overlay > [data-name], .actions > .act")
		p.piece("Kestia", "command")

		p.push("end-turn")
		p.waitText("body", "discard")
		p.waitAsked()
		p.push("hint", "follow-hint")
		p.reach(`(document.querySelector("[data-do=skip-round]")?.click(), document.querySelector("h1").innerText == "Turn 5" && %s)`, asked)
		p.shot("fifth-turn")
		p.waitSaved("# turn: 5")
		before := p.position()
		p.do(chromedp.Reload())
		if p.waitAsked(); p.position() != before {
			t.Errorf("before the reload:\n%s\nafter it:\n%s", before, p.position())
		}
		p.push("take-back")
		p.waitText("h1", "Turn 1")

		p.push("menu", "moment-link")
		p.wait(`%s?.value.includes("#s1.")`, sharedField)
		p.do(chromedp.Navigate(eval[string](p, sharedField+".value")))
		p.reach(`!location.search.includes("page=play") && document.querySelector(%q)`, pieceSelector("Player D", ""))
		p.piece("Kestia", "command")
	})
}

func TestThreeFriendsAndABotKeepTheirHandsHidden(t *testing.T) {
	p := openLobby(t, screens["phone"])
	secrets := []string{"Serra Angel", "Murder", "Pacifism", "Boon Satyr"}
	text := "# opponent: friend bot friend | game: commander | players: 4"
	for i, secret := range secrets {
		text += fmt.Sprintf(" | %c hand: Island, %s", 'A'+i, secret)
	}
	p.importGame(text)
	wantKnown := func(want ...string) {
		t.Helper()
		p.settle()
		markup := eval[string](p, "document.body.innerHTML")
		for _, name := range secrets {
			if shown := strings.Contains(markup, name); shown != slices.Contains(want, name) {
				t.Fatalf("%s is on the page: %v\n%s", name, shown, p.text("body"))
			}
		}
	}
	for _, seat := range []int{0, 1, 3, 0} {
		letter := string(rune('A' + seat))
		p.waitText(".curtain", "Hand the device to Player "+letter)
		wantKnown()
		p.push("sit")
		p.waitAsked()
		wantKnown(secrets[seat])
		p.shot(letter)
		p.tap(p.strip("C").centre())
		p.settle()
		if p.count(".sheet") == 0 {
			p.tap(p.strip("C").centre())
		}
		p.waitText(".sheet", "hidden card")
		wantKnown(secrets[seat])
		p.push("close", "end-turn")
	}
}

func TestTheReadyDecksPlayTwoRoundsByHints(t *testing.T) {
	onBothScreens(t, func(t *testing.T, d device) {
		p := openLobby(t, d)
		p.push("commander", "first-1", "start")
		for turn := 1; turn < 9; {
			p.reach(`(document.querySelector("[data-do=skip-round], [data-do=skip]")?.click(), %s)`, asked)
			now := eval[int](p, `Number(document.querySelector("h1").innerText.match(/\d+/)?.[0] ?? 0)`)
			if now > turn {
				turn = now
				p.shot(fmt.Sprint("turn-", turn))
			}
			p.push("hint", "follow-hint")
		}
	})
}
