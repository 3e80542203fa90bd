package e2e

import (
	"fmt"
	"strings"
	"testing"
)

// screens are the two sizes at which a table for four has to be clear.
var screens = map[string]device{
	"phone":   {width: 360, height: 740, scale: 2, touch: true, still: true},
	"desktop": {width: 1280, height: 800, still: true},
}

func onBothScreens(t *testing.T, test func(t *testing.T, d device)) {
	for name, d := range screens {
		t.Run(name, func(t *testing.T) { test(t, d) })
	}
}

const fourPlayers = `game: commander
players: 4
A command: Kestia, the Cultivator (cast 1 time)
A battlefield: Grizzly Bears, Hill Giant, 3 Forest, 3 Plains, 2 Island, Mountain
A hand: Lightning Bolt
B battlefield: Thalia, Guardian of Thraben (commander); 3 Plains; 2 Memnite; Sol Ring
B life: 31
C command: Ironheart, Clever Champion (cast 2 times)
C battlefield: Giant Spider, Ornithopter, Mind Stone, Bonesplitter, 4 Island
D battlefield: Serra Angel, Black Knight, Llanowar Elves, Blood Artist, 2 Swamp, 2 Forest
D graveyard: Murder
D commander damage: 7 from Thalia, Guardian of Thraben
`

// strip measures the strip of the opponent with that letter.
func (p *page) strip(letter string) box {
	p.t.Helper()
	return p.piece("Player "+letter, "")
}

func (p *page) folded(letter string) bool {
	p.t.Helper()
	return p.count(pieceSelector("Player "+letter, "")+".folded") > 0
}

func TestASeatOpensOnATapAndUnderADraggedCard(t *testing.T) {
	p := openScene(t, fourPlayers, screens["phone"])
	p.shot("start")
	for _, seat := range [][2]string{{"D", "Serra Angel"}, {"B", "Sol Ring"}} {
		if !p.folded(seat[0]) {
			t.Fatalf("%s is open already: %s", seat[0], p.position())
		}
		p.wantGone(seat[1], "battlefield")
		p.tap(p.strip(seat[0]).centre())
		p.wantDrawn(seat[1], "battlefield", false)
		p.shot("tapped-" + seat[0])
	}
	p.wantGone("Serra Angel", "battlefield")
	p.piece(bolt, "hand")
	p.carry(p.seen("document", pieceSelector(bolt, "hand")).centre(), p.seen("document", pieceSelector("Player D", "")).centre())
	p.wait(`document.querySelector(%q)`, pieceSelector("Black Knight", "battlefield"))
	knight := p.seen("document", pieceSelector("Black Knight", "battlefield")).centre()
	p.move(knight)
	p.shot("dragging")
	p.release(knight)
	p.waitLog("targeting Black Knight")
}

func TestAnAttackOnTwoOpponents(t *testing.T) {
	onBothScreens(t, func(t *testing.T, d device) {
		p := openScene(t, strings.Replace(fourPlayers, "A hand: Lightning Bolt\n", "", 1), d)
		p.press("to-attack")
		p.drag(p.piece(bears, "battlefield").centre(), p.strip("B").centre())
		p.settle()
		p.tap(p.piece("Hill Giant", "battlefield").centre())
		p.settle()
		p.tap(p.strip("C").centre())
		p.settle()
		p.shot("drafted")
		p.press("confirm")
		p.shot("declared")
		p.push("menu", "menu-board", "close")
		p.wantText(".board", "attacking Player B", "attacking Player C", "attacked by 1", "your turn", "priority", "7 commander damage from Thalia", "tax")
		p.shot("text")
		p.wantUsable(false)
	})
}

func TestTheTaxIsOnTheBill(t *testing.T) {
	onBothScreens(t, func(t *testing.T, d device) {
		p := openScene(t, "game: commander\nplayers: 3\nA command: Ironheart, Clever Champion (cast 1 time)\n"+
			"A battlefield: 4 Island, 3 Ornithopter\nB battlefield: Giant Spider\nC command: Kestia, the Cultivator", d)
		p.wantDrawn("Ironheart", "command", false)
		p.shot("start")
		p.drag(p.piece("Ironheart", "command").centre(), p.piece("Ornithopter #1", "battlefield").centre())
		p.waitLeft("6U")
		p.wantText(".ledger", "Commander tax", "903.8")
		for i := range 3 {
			p.settle()
			p.tap(p.piece(fmt.Sprint("Ornithopter #", i+1), "battlefield").centre())
			p.waitLeft(fmt.Sprint(5-i, "U"))
		}
		p.shot("bill")
		p.press("confirm")
		p.wantDrawn("Ironheart", "battlefield", false)
		p.wantGone("Ironheart", "command")
	})
}

func TestTheEditorSetsUpCommanderForFour(t *testing.T) {
	onBothScreens(t, func(t *testing.T, d device) {
		p := openTable(t, "?page=edit", d)
		p.push("players", "players-4", "commander")
		p.waitSource("game: commander")
		p.shot("players")
		p.push("close")
		p.hit("search")
		p.write("Kestia")
		p.click(".found .card", "Kestia")
		p.zone("D", "Command")
		p.shot("zones")
		p.wantUsable(false)
		p.tap(p.zone("A", "Command"))
		p.waitSource("A command: Kestia, the Cultivator")
		p.settle()
		p.place("Hill Giant", "Hill Giant", "D", "Battlefield", false)
		p.waitSource("D battlefield: Hill Giant")
		p.tap(p.piece("Kestia", "command").centre())
		p.push("states", "more-casts", "more-dealt-3")
		p.waitSource("(cast 1 time)")
		p.waitSource("D commander damage: 1 from Kestia")
		p.shot("states")
		p.wantUsable(false)
	})
}
