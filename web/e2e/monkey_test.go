package e2e

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/scene"
)

const playground = `A battlefield: Grizzly Bears, Memnite, Leafcrown Dryad (bestowed on Memnite), Bonesplitter, 5 Plains, 4 Forest, 4 Island
A hand: Nyxborn Shieldmate, Boon Satyr, Giant Growth, Reverse Engineer, Unsummon, Forest
A library: Nimbus Naiad, Ornithopter, Gods Willing, 9 Plains
B battlefield: Hill Giant, Blood Artist, 5 Mountain, 4 Swamp
B hand: Lightning Bolt, Murder, Shock, Nyxborn Rollicker, Pyroclasm
B library: 9 Shock
`

// watchPlace keeps where the table last said that the reader is, in the global `place`.
func (p *page) watchPlace() {
	p.t.Helper()
	p.run(`const tell = inresponseBridge.changed;
		inresponseBridge.changed = (Text, Branch, Step, At) => { globalThis.place = {Text, Branch, Step, At}; tell(Text, Branch, Step, At) }`)
}

// fewFrames has the table draw some eight frames a second. In software, sixty take a whole core.
const fewFrames = `{
	const request = requestAnimationFrame;
	globalThis.requestAnimationFrame = f => setTimeout(() => request(f), 100);
}`

// TestMonkey never waits for an animation to end. Now and then it has the native engine play the scene that the
// table has written, and holds the text board against that.
func TestMonkey(t *testing.T) {
	for seed, d := range []device{{realTime: true}, {realTime: true, width: 400, height: 1100, touch: true}} {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			d.script = fewFrames
			p, rng := openScene(t, playground, d), rand.New(rand.NewPCG(uint64(seed), 1))
			p.watchPlace()
			p.cast(shieldmate, bears)
			boards := map[string]bool{}
			for range 8 {
				for range 15 {
					p.fidget(rng)
				}
				boards[p.wantTheEnginesBoard()] = true
			}
			if len(boards) < 3 {
				t.Errorf("the monkey reached only %d different boards", len(boards))
			}
		})
	}
}

func (p *page) fidget(rng *rand.Rand) {
	p.t.Helper()
	somewhere := func() spot { return spot{rng.Float64() * float64(p.width), rng.Float64() * float64(p.height)} }
	on := func(selector string) spot {
		spots := eval[[]spot](p, `[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).map(e => e.getBoundingClientRect())
			.map(r => ({X: r.x + r.width / 2, Y: r.y + r.height / 2})).filter(s => document.elementFromPoint(s.X, s.Y)?.closest(%[1]q))`, selector)
		if len(spots) == 0 {
			return spot{}
		}
		return spots[rng.IntN(len(spots))]
	}
	const piece, permanent, movable = ".overlay > [data-name]", ".overlay > [data-zone=battlefield]", ".overlay > .movable"
	switch n := rng.IntN(20); {
	case n < 5:
		p.drag(on(movable), on(permanent))
	case n < 6:
		p.drag(on(movable), somewhere())
	case n < 9:
		p.tap(on(piece))
	case n < 16:
		p.tap(on(".prompt button, [data-do=close]"))
	case n < 17:
		p.tap(on("[data-do=next], [data-do=back], [data-do=play], [data-do=depth]"))
	case n < 19:
		p.do(chromedp.KeyEvent([]string{kb.Escape, kb.ArrowLeft, kb.ArrowRight}[rng.IntN(3)]))
	default:
		p.carry(on(movable), on(permanent))
		p.resize(p.width-10, p.height)
		p.release(on(permanent))
	}
}

// wantTheEnginesBoard opens the text board, compares it, closes it again and returns it.
func (p *page) wantTheEnginesBoard() string {
	p.t.Helper()
	toggle := func() {
		p.do(chromedp.KeyEvent(kb.Escape))
		for _, control := range []string{"menu", "menu-board", "close"} {
			p.run(`document.querySelector("[data-do=%s]")?.click()`, control)
		}
	}
	toggle()
	defer toggle()
	// The place is told a moment after each step.
	var place scene.Link
	var got, want string
	if !eventually(func() bool {
		place = eval[scene.Link](p, "place")
		got, want = p.textBoard(), boardOf(p.replay(place))
		return got == want
	}) {
		p.t.Fatalf("the text board has\n%s\n\nand the engine\n%s\n\nat step %d (%s) of branch %d in\n%s", got, want, place.Step, place.At, place.Branch, place.Text)
	}
	return got
}

func (p *page) replay(place scene.Link) *engine.View {
	p.t.Helper()
	s, err := scene.Parse(place.Text)
	p.check(err)
	run := s.Run(place.Branch)
	if run.Err != nil {
		p.t.Fatalf("%v in\n%s", run.Err, place.Text)
	}
	moment := run.Start.Now()
	for _, g := range run.Games() {
		if steps := g.Steps(engine.Omniscient); len(steps) > 0 && steps[0].Number <= place.Step {
			// After its last step a game may have gone on to a question, such as that for a trigger's target.
			if moment = g.Now(); place.Step < steps[len(steps)-1].Number {
				moment = g.After(place.Step)
			}
		}
	}
	return moment.View(engine.Omniscient)
}

// boardOf and textBoard write a table in the same form: a line for each player, card and the stack, sorted.
func boardOf(view *engine.View) string {
	lines := []string{fmt.Sprint("stack ", len(view.Stack))}
	for player, seat := range view.Players {
		lines = append(lines, fmt.Sprint(player, " life ", seat.Life))
		mine := slices.DeleteFunc(slices.Clone(view.Battlefield), func(o engine.Object) bool { return int(o.Controller) != player })
		for zone, objects := range map[string][]engine.Object{"Battlefield": mine, "Hand": seat.Hand, "Graveyard": seat.Graveyard, "Exile": seat.Exile} {
			for _, o := range objects {
				size := ""
				if o.Types.Has(card.Creature) {
					size = fmt.Sprintf("%d/%d", o.Power, o.Toughness)
				}
				lines = append(lines, fmt.Sprint(player, zone, o.Def.Name, size, o.Tapped, o.AttachedTo != 0))
			}
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

var (
	boardLife = regexp.MustCompile(`(-?\d+) life`)
	boardName = regexp.MustCompile(`^(.*?)(?: #\d+| ×(\d+))? ?$`)
	boardSize = regexp.MustCompile(`-?\d+/-?\d+`)
)

func (p *page) textBoard() string {
	p.t.Helper()
	type item struct{ Zone, Label, Detail string }
	type area struct {
		Title string
		Items []item
	}
	areas := eval[[]area](p, `[...document.querySelectorAll(".board .seat")].map(seat => ({
		Title: seat.querySelector("h2").textContent,
		Items: [...seat.querySelectorAll("li > button:first-child")].map(b => ({
			Zone: b.closest(".group").querySelector("h3")?.textContent ?? "", Label: b.firstChild.data, Detail: b.querySelector("small").textContent,
		})),
	}))`)
	if len(areas) != 3 {
		return "no board"
	}
	lines := []string{fmt.Sprint("stack ", len(areas[1].Items))}
	for player, seat := range []area{areas[2], areas[0]} {
		lines = append(lines, fmt.Sprint(player, " life ", boardLife.FindStringSubmatch(seat.Title)[1]))
		for _, it := range seat.Items {
			name := boardName.FindStringSubmatch(it.Label)
			copies, _ := strconv.Atoi(name[2])
			line := fmt.Sprint(player, it.Zone, name[1], boardSize.FindString(it.Detail), strings.Contains(it.Detail, "tapped"), strings.Contains(it.Detail, "attached to"))
			lines = append(lines, slices.Repeat([]string{line}, max(copies, 1))...)
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}
