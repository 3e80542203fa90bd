package e2e

import (
	"strconv"
	"testing"
)

func TestAttackingAndBlocking(t *testing.T) {
	p := openScene(t, "turn: A's beginning of combat\nA battlefield: Hill Giant, Grizzly Bears\nB battlefield: Giant Spider", device{})
	p.press("proceed")
	p.drag(p.piece("Hill Giant", "battlefield").centre(), p.piece("Opponent", "").centre())
	p.settle()
	p.tap(p.piece(bears, "battlefield").centre())
	p.settle()
	p.shot("attackers")
	p.press("confirm")
	for p.count("[data-do^=block]") == 0 {
		p.press("proceed")
	}
	p.drag(p.piece("Giant Spider", "battlefield").centre(), p.piece(bears, "battlefield").centre())
	p.settle()
	p.shot("blockers")
	p.press("confirm")
	p.shot("blocked")
	for p.count(pieceSelector(bears, "battlefield")) > 0 {
		p.press("proceed")
	}
	p.waitLog("704.5g")
	p.wantDrawn("Giant Spider", "battlefield", false)
}

func TestCastingFromTheTopOfTheLibrary(t *testing.T) {
	p := openScene(t, "A battlefield: Future Sight, Grizzly Bears, 3 Plains\nA library: Nyxborn Shieldmate", device{})
	p.wantDrawn(shieldmate, "library", false)
	p.shot("top")
	p.drag(p.piece(shieldmate, "library").centre(), p.piece(bears, "battlefield").centre())
	p.waitLog("702.103b")
	p.settle()
	p.wantDrawn(shieldmate, "battlefield", true)
}

const oddBoard = `A battlefield: Grizzly Bears (1 damage, 2 +1/+1 counters), Nimbus Naiad (bestowed on Grizzly Bears)
A battlefield: Hopeful Eidolon (bestowed on Grizzly Bears), Bonesplitter (tapped, attached to Grizzly Bears)
A battlefield: Servo (token, new), Hill Giant (phased out), 2 Forest, 3 Island, Plains (tapped), Sol Ring
A hand: Leafcrown Dryad, Far // Away, Double Major, Giant Growth
A graveyard: Shock, Detective's Phoenix
A exile: Murder
B battlefield: Serra Angel (tapped), Blood Artist, Pacifism (attached to Grizzly Bears), 2 Mountain, Swamp
B hand: Lightning Bolt, Shock
A activates Sol Ring
A casts Giant Growth targeting Servo
B casts Lightning Bolt targeting Servo
B casts Shock targeting A
`

const crowdedBoard = `A battlefield: 4 Grizzly Bears, 3 Nyxborn Shieldmate, 3 Ornithopter (tapped), 2 Serra Angel, 2 Mind Stone
A battlefield: Eidolon of Countless Battles, Chromanticore, Glorious Anthem, Sol Ring, Nimbus Naiad (bestowed on Chromanticore), Memnite
A battlefield: 4 Plains, 3 Forest, 2 Island (tapped), Mutavault
A hand: Giant Growth, Boon Satyr, Celestial Archon, Counterspell, Plains, Metallic Rebuke, Hypnotic Siren
B battlefield: 5 Servo (token), 4 Hill Giant (1 damage), 3 Black Knight, 3 Giant Spider, 2 Herald of Torment, 3 Llanowar Elves
B battlefield: 5 Swamp, 5 Mountain
B hand: Lightning Bolt, Murder, Shock
A casts Giant Growth targeting Memnite
B casts Lightning Bolt targeting Memnite
`

func TestOddAndCrowdedBoards(t *testing.T) {
	for name, text := range map[string]string{"odd": oddBoard, "crowded": crowdedBoard} {
		t.Run(name, func(t *testing.T) {
			p := openScene(t, text, device{still: true, scale: 1.5})
			for p.count("[data-do=next][aria-disabled=true]") == 0 {
				p.press("next")
			}
			for _, width := range []int64{1000, 720, 360} {
				p.resize(width, 1300)
				p.wait(`(c => Math.abs(c.width - 1.5 * c.clientWidth) < 1)(document.querySelector("canvas"))`)
				p.settle()
				p.shot(strconv.Itoa(int(width)))
				p.wantDrawn("Nimbus Naiad", "battlefield", true)
				p.wantDrawn(bolt, "stack", false)
			}
		})
	}
}
