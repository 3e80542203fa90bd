package play

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/bot"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/timeline"
)

// seeded plays some turns of a game between two ready decks, now and then passing until the next turn or taking full
// control. visit is called whenever the player is asked.
func seeded(t *testing.T, opponent Opponent, seed uint64, turns int, visit func(*tab)) *tab {
	random := rand.New(rand.NewPCG(seed, 0))
	b := openTab(t, &store.Memory{}, &store.Memory{})
	decks, _ := b.Decks()
	p := engine.Position{Seed: seed, Life: [2]int{20, 20}}
	p.Decks[engine.A], p.Decks[engine.B] = decks[seed%4].List.Cards(), decks[(seed+1)%4].List.Cards()
	start, _ := engine.New(p)
	if err := b.Import(note("opponent", string(opponent)) + scene.Write(p, []*engine.Game{start})); err != nil {
		t.Fatal(err)
	}
	for b.wait(); !b.game.Over() && b.line().End().Turn() < turns; b.wait() {
		b.sit()
		visit(b)
		b.game.SetFullControl(random.IntN(8) == 0)
		end := b.line().End()
		if a := (bot.Bot{Nodes: 100}).Answer(end); a == (engine.Pass{}) && random.IntN(4) == 0 {
			b.game.PassUntil(Goal{Turn: end.Turn() + 2})
		} else {
			b.answer(a)
		}
	}
	b.sit()
	return b
}

func (b *tab) sit() {
	if p, waiting := b.game.Waiting(); waiting {
		b.line().Sit(p)
	}
}

// shown is what lies open at the cursor, and the highlighted step. A short scene has other IDs and numbers.
func shown(t *timeline.Timeline) string {
	v := t.View()
	text := fmt.Sprintln("bottom", t.Bottom(), "depth", t.Depth(), v.Active, v.Phase)
	for _, seat := range v.Players {
		text += fmt.Sprintln(seat.Life, seat.Pool, len(seat.Hand), len(seat.Library), len(seat.Graveyard))
	}
	for _, o := range v.Objects() {
		if o.Zone == engine.Battlefield || o.Zone == engine.Stack {
			text += fmt.Sprintln(o.Zone, o.Def.Name, o.Controller, o.Tapped, o.Damage, o.Attacking, o.Power, o.Toughness, o.Types)
		}
	}
	if step, ok := t.Step(); ok {
		text += fmt.Sprintln(step.Events[0].Kind, step.Rules())
	}
	return text
}

func TestEveryStopOfAGameReopens(t *testing.T) {
	for i, opponent := range []Opponent{Bot, Friend} {
		line := seeded(t, opponent, uint64(i+1), 9, func(*tab) {}).line()
		if opponent == Friend {
			line.Sit(engine.B)
		}
		for _, depth := range []timeline.Depth{timeline.Story, timeline.EveryStep} {
			line.SetDepth(depth)
			for at := range line.WholeLog() {
				line.Seek(at)
				link, _ := scene.ParseLink(line.Link().Fragment())
				sc, _ := scene.Parse(link.Text)
				opened, err := timeline.New(sc, timeline.Options{Step: link.Step, At: link.At, Reader: true})
				if err != nil {
					t.Fatal(err)
				}
				// Where the sender had no sentence highlighted, the link may still tell the last one.
				if got, want := shown(opened), shown(line); !strings.HasPrefix(got, want) {
					t.Fatalf("stop %d opens with\n%s\nwant\n%s\nat %s of\n%s", at, got, want, link.At, link.Text)
				}
			}
		}
	}
}

func TestAReloadKeepsTheLogAndTakesBackOnlyWhatWasAsked(t *testing.T) {
	for i, opponent := range []Opponent{Bot, Friend} {
		var asked [2][]int
		b := seeded(t, opponent, uint64(i+3), 10, func(b *tab) {
			me := b.line().Bottom()
			asked[me] = append(asked[me], b.line().Answers())
		})
		me, log := b.line().Bottom(), b.line().WholeLog()
		b = b.reload()
		if b.sit(); !reflect.DeepEqual(b.line().WholeLog(), log) {
			t.Errorf("the log had %d entries, and has %d or others", len(log), len(b.line().WholeLog()))
		}
		for n := len(asked[me]) - 1; n >= 0; n-- {
			if b.game.TakeBack(); b.line().Answers() != asked[me][n] {
				t.Fatalf("taken back to answer %d, want %d of %v", b.line().Answers(), asked[me][n], asked[me])
			}
		}
	}
}

func TestAReloadKeepsFullControlAndThePastOnShow(t *testing.T) {
	b := seeded(t, Bot, 1, 4, func(*tab) {})
	b.game.SetFullControl(true)
	b.line().Seek(5)
	again := b.reload()
	if at, _ := again.line().Cursor(); at != 5 || !again.game.FullControl() {
		t.Errorf("at stop %d, full control: %v", at, again.game.FullControl())
	}
}

func TestTheBotWaitsAtItsBadLine(t *testing.T) {
	b := openTab(t, &store.Memory{}, &store.Memory{})
	if err := b.Import("turn: B's first main phase\nB hand: Forest, Plains\nB plays Forest\nB plays Plains\n"); err != nil {
		t.Fatal(err)
	}
	b.wait()
	if broken := b.line().Line().Broken; broken == nil || broken.Line != 4 || b.line().End().Turn() != 1 {
		t.Fatalf("in turn %d, broken: %v", b.line().End().Turn(), broken)
	}
	b.game.PlayOn()
	if b.wait(); b.line().Line().Broken != nil || b.line().End().Turn() == 1 {
		t.Error("the game does not go on")
	}
}

func TestASavedGameSaysHowItStands(t *testing.T) {
	b := playing(t, "# opponent: friend | A hand: Forest | go to B's upkeep | B concedes")
	want := Standing{Friend, 2, WonBy(engine.A)}
	saved := b.wantSaved(1)[0]
	released := store.Item{Text: "# opponent: friend\n" + b.line().Text()}
	for _, item := range []store.Item{saved, released} {
		if got := b.Standing(item); got != want {
			t.Errorf("got %v, want %v of:\n%s", got, want, item.Text)
		}
	}
}
