package table

import (
	"slices"
	"testing"
	"time"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/art"
	"example.com/inresponse/ui/internal/layout"
	"example.com/inresponse/ui/internal/timeline"
)

// bench is a stage with a clock of its own.
type bench struct {
	stage
	t   *testing.T
	now time.Time
}

func newBench(t *testing.T, still bool) *bench {
	sc, _ := scene.Parse("A battlefield: Grizzly Bears, 3 Plains\nA hand: Nyxborn Shieldmate\nB battlefield: Mountain\nB hand: Shock")
	line, err := timeline.New(sc, timeline.Options{After: func(time.Duration, func()) {}})
	if err != nil {
		t.Fatal(err)
	}
	b := &bench{t: t, now: time.Unix(1, 0)}
	b.show(line)
	refresh := func() {
		b.arrange(surroundings{size: layout.Size{W: 640, H: 520}, still: still}, b.now)
		b.tick(0)
	}
	line.OnChange(refresh)
	refresh()
	return b
}

func (b *bench) tick(d time.Duration) {
	b.now = b.now.Add(d)
	b.next(b.now)
	b.drawn(b.now)
}

func (b *bench) piece(board *layout.Board, name string) layout.Piece {
	b.t.Helper()
	i := slices.IndexFunc(board.Pieces, func(p layout.Piece) bool { return p.Name == name })
	if i < 0 {
		b.t.Fatalf("no piece is named %s", name)
	}
	return board.Pieces[i]
}

func (b *bench) carry(name, to string) layout.Point {
	at := b.piece(b.board, to).Centre()
	b.down(1, b.piece(b.board, name).Centre())
	b.move(at)
	b.tick(time.Second)
	return at
}

const shieldmate = "Nyxborn Shieldmate"

func TestADropGoesWhereItIsReleased(t *testing.T) {
	for _, c := range []struct {
		onto  string
		where place
		want  engine.Zone
	}{
		{"Grizzly Bears", onTable, engine.Stack},
		{"Grizzly Bears", elsewhere, engine.Hand},
		{"Grizzly Bears", onBill, engine.Hand},
		{"Shock", onTable, engine.Hand},
		{"Mountain", onTable, engine.Hand},
	} {
		b := newBench(t, false)
		b.up(b.carry(shieldmate, c.onto), c.where)
		if got := b.piece(b.board, shieldmate).Zone; got != c.want || b.timeline.Marks().Held != 0 {
			t.Errorf("%+v: it is in zone %d, and %d is held", c, got, b.timeline.Marks().Held)
		}
	}
}

func TestARefusedCardSpringsBackFromThePointer(t *testing.T) {
	b := newBench(t, false)
	home := b.piece(b.board, shieldmate).Rect
	at := b.carry(shieldmate, "Mountain")
	carried := b.piece(b.frame, shieldmate).Rect
	b.up(at, onTable)
	if b.timeline.Draft().Refusal() == nil || b.piece(b.frame, shieldmate).Rect != carried {
		t.Error("it should be refused, and start from where it was let go")
	}
	if b.tick(time.Second); b.piece(b.frame, shieldmate).Rect != home || b.tween != nil {
		t.Error("it has not come to rest in the hand")
	}
}

func TestASecondPointerIsIgnored(t *testing.T) {
	b := newBench(t, false)
	b.carry(shieldmate, "Grizzly Bears")
	if b.down(2, b.piece(b.board, "Shock").Centre()) || b.holds(2) || !b.holds(1) {
		t.Error("the second pointer took over")
	}
}

func TestAnAbandonedDragPlaysNothing(t *testing.T) {
	b := newBench(t, false)
	b.carry(shieldmate, "Grizzly Bears")
	if b.abandon(); b.holds(1) || b.timeline.Marks().Held != 0 || b.piece(b.board, shieldmate).Zone != engine.Hand {
		t.Error("the card is not back in the hand")
	}
}

func TestInspectingWaitsForTheEndOfADrag(t *testing.T) {
	b := newBench(t, false)
	bears := b.carry(shieldmate, "Grizzly Bears")
	if b.inspect(bears); b.timeline.Marks().Inspected != 0 {
		t.Error("the inspector opened in mid-drag")
	}
	b.abandon()
	if b.inspect(bears); b.timeline.Marks().Inspected != b.piece(b.board, "Grizzly Bears").IDs[0] {
		t.Error("the inspector did not open")
	}
}

func TestNothingMovesWithReducedMotion(t *testing.T) {
	for _, still := range []bool{false, true} {
		b := newBench(t, still)
		b.up(b.carry(shieldmate, "Grizzly Bears"), onTable)
		if b.moving(b.now) == still {
			t.Errorf("reduced motion: %v, moving: %v", still, b.moving(b.now))
		}
	}
}

func TestTapsOnLandsPayOneByOneAndThenTakeAllBack(t *testing.T) {
	b := newBench(t, true)
	b.timeline.Draft().SetAlwaysBill(true)
	b.up(b.carry(shieldmate, "Grizzly Bears"), onTable)
	at := b.piece(b.board, "Plains").Centre()
	for _, want := range []int{1, 2, 3, 0} {
		b.down(1, at)
		if b.up(at, onTable); len(b.timeline.Draft().Prompt().Payment) != want {
			t.Fatalf("the payment is %v, want %d lands", b.timeline.Draft().Prompt().Payment, want)
		}
	}
}

func TestNoFrameShowsWhatWasNotPaintedBeforehand(t *testing.T) {
	type texture struct {
		sprite art.Sprite
		size   layout.Size
	}
	b, painted, frames := newBench(t, false), map[texture]bool{}, 0
	watch := func() {
		for _, p := range b.coming() {
			painted[texture{p.Sprite, p.Natural}] = true
		}
		for range 60 {
			for _, p := range b.frame.Sprites() {
				if !painted[texture{p.Sprite, p.Natural}] {
					t.Fatalf("frame %d has to paint %+v", frames, p.Sprite)
				}
			}
			frames++
			b.tick(16 * time.Millisecond)
		}
	}
	b.timeline.OnChange(watch)
	watch()
	b.up(b.carry(shieldmate, "Grizzly Bears"), onTable)
	b.up(b.carry("Shock", "Grizzly Bears"), onTable)
	for range 8 {
		b.timeline.Next()
	}
	if b.piece(b.board, shieldmate).Zone != engine.Battlefield {
		t.Error("the Aura has not become a creature")
	}
}
