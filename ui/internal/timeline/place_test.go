package timeline

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/assets"
	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/draft"
)

// reopened opens what a reader shares, by way of its fragment.
func (r *reader) reopened(link scene.Link) *reader {
	r.test.Helper()
	link, err := scene.ParseLink(link.Fragment())
	if err != nil {
		r.test.Fatal(err)
	}
	return read(r.test, link.Text, Options{Branch: link.Branch, Step: link.Step, At: link.At, Reader: true})
}

// seen is what a stop shows beside the table.
func (r *reader) seen() string {
	entry := r.Log(1)[0]
	text := fmt.Sprint("what-if ", r.Line().WhatIf, " of ", len(r.Lines()), " lines, depth ", r.Depth(), ", stage ", r.draft.Prompt().Stage)
	if entry.Step != nil {
		text += fmt.Sprint(", step ", entry.Step.Number)
	}
	if entry.Attempt != nil {
		text += fmt.Sprint(", refused ", entry.Attempt.Move.Answer)
	}
	return text
}

func (r *reader) wantEveryStopToReopen(sameCount bool, depths ...Depth) {
	r.test.Helper()
	for _, depth := range depths {
		r.SetDepth(depth)
		for i := range r.stops {
			r.Seek(i)
			again := r.reopened(r.Link())
			got, want := again.seen(), r.seen()
			if sameCount {
				got, want = got+fmt.Sprint(again.Cursor()), want+fmt.Sprint(r.Cursor())
			}
			if got != want || !reflect.DeepEqual(again.View(), r.View()) {
				r.test.Fatalf("stop %d opens with\n%s, want\n%s, or on another table: %+v", i, got, want, r.Link())
			}
		}
	}
}

func eachLesson(t *testing.T, test func(t *testing.T, text string)) {
	paths, _ := fs.Glob(assets.Lessons, "lessons/*.scene")
	if len(paths) == 0 {
		t.Fatal("there are no lessons")
	}
	for _, path := range paths {
		text, _ := fs.ReadFile(assets.Lessons, path)
		t.Run(path, func(t *testing.T) { test(t, string(text)) })
	}
}

func TestEveryStopOfEveryLessonReopens(t *testing.T) {
	eachLesson(t, func(t *testing.T, text string) {
		r := read(t, text, Options{Reader: true})
		for _, line := range r.Lines() {
			r.Follow(line)
			r.wantEveryStopToReopen(true, Story, EveryStep)
		}
	})
}

// stray passes or plays whatever can be played, from any stop.
func (r *reader) stray(random *rand.Rand, moves int) {
	r.Seek(random.IntN(len(r.stops)))
	for range moves {
		drafting{r.Timeline}.CatchUp()
		switch prompt := r.draft.Prompt(); {
		case prompt.Stage == draft.Over:
		case prompt.Stage != draft.Acting:
			r.draft.Answer(prompt.Decision.Default)
		case len(prompt.Playable) > 0 && random.IntN(2) == 0:
			offers := r.here().game.Offers()
			if len(offers) > 0 {
				r.draft.Answer(offers[random.IntN(len(offers))].Answer)
			}
		default:
			r.Proceed()
		}
		r.wait()
	}
}

func TestEveryStopOfAWhatIfReopens(t *testing.T) {
	whatIfs := 0
	eachLesson(t, func(t *testing.T, text string) {
		random := rand.New(rand.NewPCG(uint64(len(text)), 1))
		r := read(t, text, Options{Reader: true})
		for range 2 { // the second starts from a text that holds the first
			if r.stray(random, 3); r.Line().WhatIf > 0 {
				whatIfs++
			}
			r.wantEveryStopToReopen(false, Story)
			r = r.reopened(r.Link())
		}
	})
	if whatIfs < 40 {
		t.Errorf("only %d plays were what-ifs", whatIfs)
	}
}

func TestAPlaceWithAnotherStepGoesToThatStep(t *testing.T) {
	r := read(t, opening, Options{})
	r.SetDepth(EveryStep)
	r.Seek(2)
	link := r.Link()
	link.Step = 1000
	if again := r.reopened(link); !again.AtEnd() || again.Depth() != Story {
		t.Errorf("it opens with %s", again.seen())
	}
}

func TestPlayingOnFromTheEndIsAWhatIfInTheLinkToo(t *testing.T) {
	r := read(t, "answer: Yes.\nA hand: Forest, Memnite\nA plays Forest\n", Options{Step: 1000})
	r.drag("Memnite", "")
	r.wait()
	for _, link := range []scene.Link{r.Link(), r.Alone(r.Link())} {
		if again := r.reopened(link); again.Line().WhatIf != 1 || !reflect.DeepEqual(again.View(), r.View()) {
			t.Errorf("it opens with %s from:\n%s", again.seen(), link.Text)
		}
	}
}

func TestAReleasedLinksWhatIfIsKnownAsOne(t *testing.T) {
	const text = "A hand: Forest, Memnite\n--- as written\nA plays Forest\n\n--- played\nA casts Memnite\n"
	if r := read(t, text, Options{Branch: 1, Reader: true}); r.Line().WhatIf != 1 || !r.Lines()[0].AsWritten() {
		t.Errorf("it opens with %s", r.seen())
	}
	if r := read(t, text+"answer: Mine.\n", Options{Branch: 1, Reader: true}); r.Line().WhatIf != 0 {
		t.Error("a branch with an answer of its own is taken for a what-if")
	}
}

func TestWhatIfsAreRecalledOnce(t *testing.T) {
	r := read(t, opening, Options{})
	r.drag(shieldmate, "")
	r.wait()
	fresh := read(t, opening, Options{Branch: 1, Reader: true})
	fresh.Recall(r.Link().Text)
	fresh.Recall(r.Link().Text)
	if lines := fresh.Lines(); len(lines) != 3 || fresh.Line() != lines[1] || len(lines[2].path) != len(r.Line().path) {
		t.Errorf("%d lines, on %v", len(lines), fresh.Line().Name)
	}
	other := read(t, strings.Replace(opening, "3 Plains", "4 Plains", 1), Options{})
	if other.Recall(r.Link().Text); len(other.Lines()) != 2 {
		t.Error("a what-if has come into another position")
	}
}

func TestPayingWithAnIdenticalObjectStaysOnTheLine(t *testing.T) {
	const play = "\nA hand: 2 Reverse Engineer\nA casts Reverse Engineer improvising with Ornithopter #1"
	for position, want := range map[string]int{
		"A battlefield: 4 Island, 2 Ornithopter":                                                    0,
		"A battlefield: 4 Island, Ornithopter, Ornithopter (1 damage)":                              1,
		"A battlefield: 4 Island, 2 Ornithopter, Bonesplitter (tapped, attached to Ornithopter #2)": 1,
	} {
		r := read(t, position+play, Options{})
		cards := r.all("Reverse Engineer")
		thopter := r.all("Ornithopter")[1]
		r.draft.Answer(engine.Cast{Card: cards[1].ID, Payment: engine.Payment{{ID: thopter.ID, Use: engine.Improvising}}})
		if cast := slices.ContainsFunc(r.all("Reverse Engineer"), func(o engine.Object) bool { return o.Zone == engine.Stack }); !cast || r.Line().WhatIf != want {
			t.Errorf("%s: what-if %d, want %d (refusal: %v)", position, r.Line().WhatIf, want, r.draft.Refusal())
		}
	}
}

func TestACaptionOfOneStepIsShownThere(t *testing.T) {
	r := read(t, strings.Replace(opening, "resolve all", "resolve all\nat 704.5g > They die.", 1), Options{})
	for !slices.Contains(r.told(), "704.5g") {
		r.Next()
	}
	if captions := r.Log(1)[0].Captions; len(captions) != 1 || captions[0].In("en") != "They die." {
		t.Errorf("captions: %v", captions)
	}
}
