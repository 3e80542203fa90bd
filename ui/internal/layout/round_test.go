package layout

import (
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/art"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

const four = `game: commander
players: 4
A command: Serra Angel (cast 2 times)
A battlefield: Grizzly Bears; Hill Giant; Memnite; Nimbus Naiad (bestowed on Hill Giant); 3 Plains
A hand: Nyxborn Shieldmate
B battlefield: Servo (token); 2 Swamp
B commander damage: 17 from Serra Angel
C battlefield: Giant Spider; Mountain
C hand: Lightning Bolt
D battlefield: Ornithopter; Sol Ring; Island
D graveyard: Murder
A casts Nyxborn Shieldmate bestowed targeting Grizzly Bears
C casts Lightning Bolt targeting Grizzly Bears
resolve all
A attacks B with Hill Giant
A attacks C with Memnite
C blocks Memnite with Giant Spider
go to second main phase
D concedes`

const crowdedFour = `game: commander
players: 4
A command: Serra Angel
A battlefield: 12 Grizzly Bears; 3 Plains; 2 Forest (tapped); Island; Swamp; Mountain; Darksteel Citadel
A hand: 6 Boon Satyr; Shock
B battlefield: 14 Servo (token); 4 Swamp; 3 Mountain (tapped); Island; Darksteel Citadel
B command: Giant Spider
C battlefield: 12 Hill Giant; 7 Forest
C graveyard: Murder
C exile: Shock
D battlefield: 10 Memnite; 8 Island
A casts Shock #1 targeting Memnite #3`

func open(t *testing.T, text string) *timeline.Timeline {
	t.Helper()
	sc, _ := scene.Parse(text)
	line, err := timeline.New(sc, timeline.Options{After: func(time.Duration, func()) {}})
	if err != nil || line.Line().Broken != nil {
		t.Fatal(err, line.Line().Broken)
	}
	return line
}

func arranged(line *timeline.Timeline, o Options) *Board {
	o.Step, _ = line.Step()
	if o.Marks = line.Marks(); o.Words == nil {
		o.Words = words.New(words.English)
	}
	return Arrange(line.View(), o)
}

func seekTo(t *testing.T, line *timeline.Timeline, kind engine.EventKind) {
	t.Helper()
	for at, last := line.Cursor(); at < last; at++ {
		line.Next()
		if step, _ := line.Step(); slices.ContainsFunc(step.Events, func(e engine.Event) bool { return e.Kind == kind }) {
			return
		}
	}
	t.Fatalf("no step is %s", kind)
}

func openSeats(b *Board) (letters string) {
	for _, p := range b.Pieces {
		if strip, is := p.Sprite.(art.Strip); is && strip.Open {
			letters += p.Key.Player.String()
		}
	}
	return letters
}

func TestEverythingOfFourSeatsIsInReach(t *testing.T) {
	three := strings.NewReplacer("players: 4", "players: 3", "\nD ", "\n# ").Replace(four)
	for name, text := range map[string]string{"three": three, "four": four, "crowded": crowdedFour, "two": "game: commander\nA command: Memnite\nB command: Hill Giant"} {
		line := open(t, text)
		for i, last := line.Cursor(); i <= last; i++ {
			line.Seek(i)
			for j, width := range []float64{320, 360, 520, 688, 848} {
				o := Options{Words: words.New(words.Langs()[(i+j)%3]), Width: width, Bottom: engine.Player((i + j) % line.Players()), Game: j%2 != i%2}
				if fault := faultOf(arranged(line, o), line.View(), 44); fault != "" {
					t.Errorf("%s, stop %d, %v wide, for %v: %s", name, i, width, o.Bottom, fault)
				}
			}
		}
	}
}

func TestTheSeatsThatMatterAreOpen(t *testing.T) {
	for _, width := range []float64{360, 848} {
		line := open(t, four)
		want := func(when, seats string) {
			t.Helper()
			if got := openSeats(arranged(line, Options{Width: width})); got != seats {
				t.Errorf("%v wide, %s: %q are open, want %q", width, when, got, seats)
			}
		}
		want("at the start", "BCD")
		seekTo(t, line, engine.Damaged)
		want("when C's Bolt resolves", "C")
		line.OpenSeat(engine.D)
		want("once D's is opened", "CD")
		seekTo(t, line, engine.Attacked)
		want("in an attack on two", "BC")
	}
}

func TestCommandersOfOneNameAreToldApart(t *testing.T) {
	line := open(t, `game: commander
players: 4
A command: Serra Angel
C command: Serra Angel
D command: Giant Spider
B commander damage: 17 from A's Serra Angel, 4 from C's Serra Angel, 2 from Giant Spider`)
	w := words.New(words.English).Players(4)
	states := string(named(t, arranged(line, Options{Width: 1280, Words: w}), "Player B").Sprite.(art.Strip).States)
	states += strings.Join(w.Standing(line.View(), engine.B), "; ")
	for _, want := range []string{"Serra Angel (You) 17/21", "Serra Angel (C) 4/21", "Giant Spider 2/21", "(You); 4 commander damage from", "(Player C); 2"} {
		if !strings.Contains(states, want) {
			t.Errorf("%q lacks %q", states, want)
		}
	}
}

func TestStripsAndArrowsSayWhoAttacksWhom(t *testing.T) {
	line := open(t, four)
	seekTo(t, line, engine.Attacked)
	b := arranged(line, Options{Width: 360})
	for attacker, defender := range map[string]string{"Hill Giant": "Player B", "Memnite": "Player C"} {
		from, to := named(t, b, attacker), named(t, b, defender)
		if !slices.Contains(b.Arrows, Arrow{From: from.Key, To: to.Key, Tone: art.Harm}) || from.Sprite.(art.Face).Tags[0].Text != "→ "+defender {
			t.Errorf("nothing says that %s attacks %s", attacker, defender)
		}
	}
	if states := string(named(t, b, "Player B").Sprite.(art.Strip).States); !strings.Contains(states, "Serra Angel 17/21") || !strings.Contains(states, "attacked by 1") {
		t.Errorf("B's strip says %q", states)
	}
	if tag := named(t, b, "Serra Angel").Sprite.(art.Face).Tags[0]; tag.Text != "tax {4}" {
		t.Errorf("the commander's tag is %q", tag.Text)
	}
}

func TestAGameOfFourFitsAPhone(t *testing.T) {
	sc, _ := scene.Parse(crowdedFour)
	view := sc.Run(0).Start.Now().View(engine.A.Viewer())
	if b := Arrange(view, Options{Words: words.New(words.English), Width: 360, Game: true}); b.Needs > 523 {
		t.Errorf("it needs %v pixels, and a window of 740 has 523", b.Needs)
	}
}
