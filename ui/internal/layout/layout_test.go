package layout

import (
	"bytes"
	"compress/gzip"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/art"
	"example.com/inresponse/ui/internal/words"
)

const demonstration = `A battlefield: Grizzly Bears, 3 Plains
A hand: Nyxborn Shieldmate
B battlefield: Mountain
B hand: Lightning Bolt
A casts Nyxborn Shieldmate bestowed targeting Grizzly Bears
B casts Lightning Bolt targeting Grizzly Bears
resolve all`

const odd = `A battlefield: Grizzly Bears (1 damage, 2 +1/+1 counters), Nimbus Naiad (bestowed on Grizzly Bears)
A battlefield: Hopeful Eidolon (bestowed on Grizzly Bears), Bonesplitter (tapped, attached to Grizzly Bears)
A battlefield: Servo (token, new), Hill Giant (phased out), 2 Forest, 3 Island, Plains (tapped), Sol Ring
A hand: Leafcrown Dryad, Far // Away, Giant Growth
A graveyard: Shock, Detective's Phoenix
A exile: Murder
B battlefield: Serra Angel (tapped), Blood Artist, Pacifism (attached to Grizzly Bears), 2 Mountain, Swamp
B hand: Lightning Bolt, Shock
A activates Sol Ring
A casts Giant Growth targeting Servo
B casts Lightning Bolt targeting Servo
B casts Shock targeting A
resolve`

const crowded = `A battlefield: 12 Grizzly Bears, 8 Eidolon of Countless Battles, 10 Ornithopter (tapped)
A hand: 12 Boon Satyr
B battlefield: 10 Servo (token), 10 Hill Giant (1 damage), 4 Swamp, 3 Mountain (tapped), 3 Mountain
B hand: Lightning Bolt
B casts Lightning Bolt targeting Grizzly Bears #3`

// moment is a view and the step that led to it.
type moment struct {
	view *engine.View
	step engine.Step
}

func play(t testing.TB, text string, viewer engine.Viewer) []moment {
	t.Helper()
	sc, err := scene.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	run := sc.Run(0)
	if run.Err != nil {
		t.Fatal(run.Err)
	}
	moments := []moment{{view: run.Start.Now().View(viewer)}}
	for _, game := range run.Games()[1:] {
		for _, step := range game.Steps(viewer) {
			moments = append(moments, moment{game.After(step.Number).View(viewer), step})
		}
	}
	return moments
}

func (m moment) at(width float64) *Board {
	return Arrange(m.view, Options{Words: words.New(words.English), Width: width, Step: m.step})
}

// find returns the moments before and after the first step with such an event.
func find(t *testing.T, moments []moment, kind engine.EventKind) (before, after moment) {
	t.Helper()
	i := slices.IndexFunc(moments, func(m moment) bool {
		return slices.ContainsFunc(m.step.Events, func(e engine.Event) bool { return e.Kind == kind })
	})
	if i < 1 {
		t.Fatalf("no step is %s", kind)
	}
	return moments[i-1], moments[i]
}

func named(t *testing.T, b *Board, name string) Piece {
	t.Helper()
	i := slices.IndexFunc(b.Pieces, func(p Piece) bool { return p.Name == name })
	if i < 0 {
		t.Fatalf("no piece is named %s", name)
	}
	return b.Pieces[i]
}

func TestEverythingIsOnTheBoardAndCanBePointedAt(t *testing.T) {
	for name, text := range map[string]string{"demonstration": demonstration, "odd": odd, "crowded": crowded} {
		for i, m := range play(t, text, engine.Omniscient) {
			for j, width := range []float64{320, 360, 424, 520, 640, 1000} {
				lang, bottom := words.Langs()[(i+j)%3], engine.Player((i+j)%2)
				b := Arrange(m.view, Options{Words: words.New(lang), Width: width, Bottom: bottom, Step: m.step})
				if fault := faultOf(b, m.view, 56); fault != "" {
					t.Errorf("%s, step %d, %v wide, %s: %s", name, m.step.Number, width, lang, fault)
				}
			}
		}
	}
}

func TestAGameKeepsAllInReachAndFitsAPhone(t *testing.T) {
	game := func(m moment, width float64) *Board {
		return Arrange(m.view, Options{Words: words.New(words.German), Width: width, Game: true, Step: m.step})
	}
	for _, text := range []string{odd, crowded} {
		for _, m := range play(t, text, engine.Omniscient) {
			// The far hand is open, or else used up: the stack lies between the sides, or on top.
			for _, width := range []float64{320, 360, 640} {
				if fault := faultOf(game(m, width), m.view, 44); fault != "" {
					t.Errorf("step %d, %v wide: %s", m.step.Number, width, fault)
				}
			}
		}
	}
	const midGame = `A battlefield: 4 Serra Angel, 3 Plains, 3 Forest (tapped)
A hand: 4 Boon Satyr
B battlefield: 10 Hill Giant, 3 Swamp, 3 Mountain
B hand: 5 Shock
B casts Shock targeting A`
	moments := play(t, midGame, engine.A.Viewer())
	first, last := game(moments[0], 360), game(moments[len(moments)-1], 360)
	angel := named(t, first, "Serra-Engel #2")
	if first.Needs > 480 || named(t, last, angel.Name).Rect != angel.Rect {
		t.Errorf("it needs %v pixels, want 480 at most, and a spell must move no permanent", first.Needs)
	}
	if face, _ := angel.Sprite.(art.Face); !strings.EqualFold(face.Keywords, "Fliegend, Wachsamkeit") {
		t.Errorf("the Angel's keywords are %q", face.Keywords)
	}
}

func faultOf(b *Board, view *engine.View, least float64) string {
	for _, o := range view.Objects() {
		if _, ok := b.Find(o.ID); !ok {
			return fmt.Sprintf("object %d is missing", o.ID)
		}
	}
	keys := map[Key]bool{}
	for _, p := range b.Pieces {
		if keys[p.Key] {
			return "two pieces share the key of " + p.Name
		}
		keys[p.Key] = true
		if p.Sprite == (art.Back{}) {
			continue // a hidden hand may be bunched
		}
		if p.Rect = p.Bounds(); p.X < 0 || p.Y < 0 || p.X+p.W > b.Width || p.Y+p.H > b.Height {
			return fmt.Sprintf("%s is off the board, at %v", p.Name, p.Rect)
		}
		if hit, _ := b.At(Point{p.X + p.W/2, p.Y + 9}); p.Key.Kind != Decoration && hit.Key != p.Key {
			return fmt.Sprintf("the name of %s is covered by %s", p.Name, hit.Name)
		}
		if _, open := p.Sprite.(art.Face); open && (p.W < least || p.H < 40) {
			return fmt.Sprintf("%s is too small to read or touch: %v", p.Name, p.Rect)
		}
	}
	return ""
}

func TestEitherSeatCanBeNearest(t *testing.T) {
	start := play(t, demonstration, engine.Omniscient)[0]
	for bottom, order := range [][]string{
		engine.A: {"Lightning Bolt", "Grizzly Bears", "Nyxborn Shieldmate"},
		engine.B: {"Nyxborn Shieldmate", "Grizzly Bears", "Lightning Bolt"},
	} {
		b := Arrange(start.view, Options{Words: words.New(words.English), Width: 640, Bottom: engine.Player(bottom)})
		for i := range 2 {
			if upper, lower := named(t, b, order[i]), named(t, b, order[i+1]); upper.Y+upper.H > lower.Y {
				t.Errorf("with %v nearest, %s is not above %s", engine.Player(bottom), upper.Name, lower.Name)
			}
		}
	}
}

func TestAFaceShowsWhatTheCardIsNow(t *testing.T) {
	before, after := find(t, play(t, demonstration, engine.Omniscient), engine.UnbestowedTarget)
	aura := named(t, before.at(640), "Nyxborn Shieldmate").Sprite.(art.Face)
	if !aura.Aura || aura.TypeLine != "Enchantment — Aura" || aura.Size != "" || aura.Tags[1].Text != "target gone" {
		t.Errorf("as an Aura: %+v", aura)
	}
	creature := named(t, after.at(640), "Nyxborn Shieldmate").Sprite.(art.Face)
	if creature.Aura || creature.TypeLine != "Enchantment Creature — Human Soldier" || creature.Size != "1/2" || creature.Tags[0].Text != "" {
		t.Errorf("as a creature: %+v", creature)
	}

	tween := Between(before.at(640), after.at(640), &after.step)
	for share, want := range map[time.Duration]art.Face{1: aura, 3: creature} {
		if p := named(t, tween.At(tween.Duration/4*share), "Nyxborn Shieldmate"); p.Sprite != want || p.Fade != 0 {
			t.Errorf("%d/4 of the way it shows %+v", share, p.Sprite)
		}
	}
}

func TestADyingCardTravelsToItsGraveyardAndLeavesAGhost(t *testing.T) {
	before, after := find(t, play(t, demonstration, engine.Omniscient), engine.LethalDamage)
	from, to := before.at(640), after.at(640)
	home := named(t, from, "Grizzly Bears")
	grave, _ := to.Find(after.view.Players[engine.A].Graveyard[0].ID)
	tween := Between(from, to, &after.step)
	if p := named(t, tween.At(tween.Duration/4), "Grizzly Bears"); p.Rect != home.Rect || p.Glow != art.Harm {
		t.Errorf("at first it should stay, marked, but is %+v", p)
	}
	if p := named(t, tween.At(tween.Duration-1), "Grizzly Bears"); grave.distance(p.Centre()) > 0 || p.Fade < .99 {
		t.Errorf("at last it is at %v, not fading into %v", p.Rect, grave.Rect)
	}

	if hit, ok := to.At(home.Centre()); ok {
		t.Errorf("%s can be pointed at where the Bears were", hit.Name)
	}
	picture := SVG(after.view, Options{Words: words.New(words.English), Width: 640, Step: after.step})
	for _, want := range []string{"lethal damage", "3 damage", "→ Graveyard"} {
		if !strings.Contains(picture, want) {
			t.Errorf("the picture lacks %q", want)
		}
	}
}

func TestLandsThatAreAlikeShareAChip(t *testing.T) {
	b := play(t, "A battlefield: 2 Forest, Island, Forest (tapped), Forest", engine.Omniscient)[0].at(640)
	var labels []string
	for _, p := range b.Pieces {
		if chip, ok := p.Sprite.(art.Lands); ok {
			labels = append(labels, chip.Label+chip.Tapped)
		}
	}
	if want := []string{"{G} Forest ×3", "Forest{T} tapped", "{U} Island"}; !slices.Equal(labels, want) {
		t.Errorf("got %q, want %q", labels, want)
	}
}

func TestHiddenCardsStayHidden(t *testing.T) {
	start := play(t, demonstration, engine.A.Viewer())[0]
	picture := SVG(start.view, Options{Words: words.New(words.English), Width: 640})
	if strings.Contains(picture, "Bolt") || !strings.Contains(picture, "Shieldmate") {
		t.Error("A should see their own hand and not B's")
	}
	if p, _ := start.at(640).Find(start.view.Players[engine.B].Hand[0].ID); p.Sprite != (art.Back{}) {
		t.Errorf("B's card is drawn as %+v", p.Sprite)
	}
}

func TestArrowsReachTheirTargets(t *testing.T) {
	_, cast := find(t, play(t, demonstration, engine.Omniscient), engine.SpellCast)
	for _, width := range []float64{320, 360, 640} {
		b := cast.at(width)
		sprites := b.Sprites()
		i := slices.IndexFunc(sprites, func(p Piece) bool { dart, _ := p.Sprite.(art.Dart); return dart.Head })
		if i < 0 || named(t, b, "Grizzly Bears").distance(sprites[i].Centre()) > 15 {
			t.Errorf("%v wide, no arrow ends at the Bears", width)
		}
	}
}

func TestTheSVGIsWellFormedAndSmall(t *testing.T) {
	_, cast := find(t, play(t, odd, engine.Omniscient), engine.SpellCast)
	picture := SVG(cast.view, Options{Words: words.New(words.French), Width: 640, Step: cast.step})
	for decoder := xml.NewDecoder(strings.NewReader(picture)); ; {
		if _, err := decoder.Token(); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
	}
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	if _, err := w.Write([]byte(picture)); errors.Join(err, w.Close()) != nil {
		t.Fatal(err)
	}
	if t.Log(zipped.Len(), "bytes"); zipped.Len() > 16_000 {
		t.Errorf("%d bytes gzipped leave too little of a page's 40 kB", zipped.Len())
	}
}

func BenchmarkArrange(b *testing.B) {
	moments := play(b, crowded, engine.Omniscient)
	for b.Loop() {
		moments[len(moments)-1].at(360)
	}
}

func BenchmarkFrame(b *testing.B) {
	moments := play(b, crowded, engine.Omniscient)
	tween := Between(moments[0].at(360), moments[len(moments)-1].at(360), nil)
	for b.Loop() {
		tween.At(tween.Duration / 2).Sprites()
	}
}
