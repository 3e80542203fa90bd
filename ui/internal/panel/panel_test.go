package panel

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/widget/widgettest"
	"example.com/inresponse/ui/internal/words"
)

type screen struct {
	*Panel
	widgettest.Screen
}

func show(t *testing.T, text string) *screen {
	t.Helper()
	s := &screen{}
	sc, _ := scene.Parse(text)
	line, err := timeline.New(sc, timeline.Options{After: s.After})
	if err != nil {
		t.Fatal(err)
	}
	s.Panel = New(line, Options{})
	s.Render(t, s.Panel)
	return s
}

func TestAnAttackLeadsOnToBlocks(t *testing.T) {
	s := show(t, "A battlefield: Grizzly Bears\nB battlefield: Hill Giant")
	s.Press("to-attack", "pick", "confirm")
	s.Want("On to blocks")
	s.t.Inspect(s.t.View().Battlefield[0].ID)
	s.Rebuild()
	if s.Want("attacking"); strings.Contains(s.Text(), "can’t attack") {
		t.Errorf("an attacker is said to be unable to attack:\n%s", s.Text())
	}
	s.Press("close", "proceed")
	s.Want("Hill Giant can block")
}

func TestAHintAtARefusalHasAButton(t *testing.T) {
	s := show(t, "A battlefield: Grizzly Bears (new)\nrefused: A attacks with Grizzly Bears")
	s.Press("try-hint")
	s.Want("Not allowed.", "302.6")
}

func TestAuthorsMarkupStaysText(t *testing.T) {
	const attack = "<img src=x> {<b>}"
	s := show(t, "title: "+attack+"\nquestion: "+attack+"\nanswer: "+attack+"\nA hand: Forest\n--- "+attack+
		"\nA plays Forest\n> "+attack+"\n--- other")
	s.Press("reveal", "next")
	if strings.Contains(s.Markup, "<img") || strings.Contains(s.Markup, "<b>") || strings.Count(s.Text(), attack) != 5 {
		t.Errorf("the title, question, answer, branch and caption should be text:\n%s", s.Markup)
	}
}

func TestAnswerIsHiddenUntilAskedFor(t *testing.T) {
	s := show(t, "question: Really?\nanswer: Indeed.\nA hand: Forest\nA plays Forest")
	s.Press("find-out")
	if strings.Contains(s.Text()+s.narration(), "Indeed.") {
		t.Error("the answer shows before it is asked for")
	}
	s.Press("reveal")
	if s.Want("Indeed."); s.narration() != "Indeed." {
		t.Error("the answer alone should be narrated")
	}
}

func TestBillNamesEachLineAndItsRule(t *testing.T) {
	s := show(t, "A battlefield: 3 Island, Mind Stone, 2 Ornithopter\nA hand: Reverse Engineer\nB battlefield: Thalia, Guardian of Thraben")
	s.Press("use-")
	s.Want("Mana cost", "Increase from Thalia, Guardian of Thraben", "601.2f", "Mana value 5", "Left to pay: 4UU", "Mana / Improvise")
	s.Press("pay-")
	s.Want("Left to pay: 4U\n")
	s.Press("auto-pay", "confirm")
	s.Want("Reverse Engineer")
	if s.t.Draft().Prompt().Stage != draft.Acting {
		t.Errorf("the spell was not cast:\n%s", s.Text())
	}
}

func TestSheetsGiveWayToTheNextMove(t *testing.T) {
	s := show(t, "A battlefield: Grizzly Bears, 3 Plains\nA hand: Nyxborn Shieldmate\nA casts Nyxborn Shieldmate\nresolve")
	s.Press("next", "why-")
	s.Want("Why did that happen?")
	if s.Press("back"); s.openSheet() != noSheet {
		t.Error("the explanation of a step outlived it")
	}
	s.noCanvas = true
	s.Rebuild()
	s.Press("board-inspect-", "next")
	s.Want("Printed", "You cast Nyxborn Shieldmate")
}

func TestWaysShowTheirWholeCost(t *testing.T) {
	s := show(t, "A battlefield: 3 Mountain, Memnite\nA hand: Detective's Phoenix\nA graveyard: Grizzly Bears, Hill Giant")
	s.Press("use-")
	s.Want("Cast as a creature 2R", "Cast bestowed R, collect evidence 6")
}

func TestOldRulesAndFaultsAreLabelled(t *testing.T) {
	s := show(t, "rules: 2013\nA battlefield: Plains\nA hand: Nyxborn Shieldmate\nA casts Nyxborn Shieldmat")
	s.Want("Rules of 27 September 2013", "Everything else follows today’s rules", "The scene stops at line 4", "Nyxborn Shieldmate")
}

func TestLongLogShowsAWindow(t *testing.T) {
	s := show(t, "A hand: Forest\n"+strings.Repeat("go to upkeep\n", 4))
	s.Press("depth", "play")
	before := strings.Count(s.Markup, "\n")
	if at, _ := s.t.Cursor(); at < 2*logWindow {
		t.Fatalf("only %d steps", at)
	}
	if s.Press("earlier"); strings.Count(s.Markup, "\n") < before+logWindow {
		t.Error("earlier steps did not appear")
	}
}

// TestPressingAnything presses buttons at random in every sample scene. Nothing may panic, and every text must be whole.
func TestPressingAnything(t *testing.T) {
	files, _ := filepath.Glob("../../../engine/scene/testdata/*/*.scene")
	if len(files) == 0 {
		t.Fatal("no scenes")
	}
	unfinished := regexp.MustCompile(`\b(panel|term|ask|bill|refusal|step)\.[a-z]|[{}]|%!`)
	for i, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			s, random := show(t, string(text)), rand.New(rand.NewPCG(1, uint64(i)))
			s.language, s.noCanvas = words.Langs()[i%3], true
			for range 50 {
				key := s.Keys[random.IntN(len(s.Keys))]
				if s.openSheet() != noSheet && random.IntN(2) == 0 {
					key = "close"
				}
				if s.Press(key); unfinished.MatchString(s.Text()) {
					t.Fatalf("after %s, %q in:\n%s", key, unfinished.FindString(s.Text()), s.Text())
				}
				s.narration()
			}
		})
	}
}
