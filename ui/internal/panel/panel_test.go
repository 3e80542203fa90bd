package panel

import (
	"html"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/vugu/vugu"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

// screen is the panel as Vugu builds it, with autoplay run out after every press.
type screen struct {
	*Panel
	test   *testing.T
	env    *vugu.BuildEnv
	timers []func()

	markup  string
	keys    []string
	buttons map[string]func(vugu.DOMEvent)
}

func show(t *testing.T, text string) *screen {
	t.Helper()
	s := &screen{test: t}
	sc, _ := scene.Parse(text)
	line, err := timeline.New(sc, timeline.Options{After: func(_ time.Duration, f func()) { s.timers = append(s.timers, f) }})
	if err != nil {
		t.Fatal(err)
	}
	s.Panel = New(line, Options{})
	if s.env, err = vugu.NewBuildEnv(); err != nil {
		t.Fatal(err)
	}
	s.build()
	return s
}

func (s *screen) build() {
	results := s.env.RunBuild(s.Panel)
	var markup strings.Builder
	s.keys, s.buttons = nil, map[string]func(vugu.DOMEvent){}
	var walk func(n *vugu.VGNode)
	walk = func(n *vugu.VGNode) {
		if n.Component != nil {
			n = results.ResultFor(n.Component).Out[0]
		}
		for _, a := range n.Attr {
			if a.Key == "data-do" && n.Data == "button" {
				if s.buttons[a.Val] != nil {
					s.test.Fatalf("two buttons have the key %s, so the focus could jump", a.Val)
				}
				s.keys, s.buttons[a.Val] = append(s.keys, a.Val), n.DOMEventHandlerSpecList[0].Func
			}
		}
		if n.InnerHTML != nil {
			markup.WriteString(*n.InnerHTML + "\n")
		}
		for child := n.FirstChild; child != nil; child = child.NextSibling {
			walk(child)
		}
	}
	walk(results.Out.Out[0])
	s.markup = markup.String()
}

var tag = regexp.MustCompile(`<[^>]*>`)

func (s *screen) text() string { return html.UnescapeString(tag.ReplaceAllString(s.markup, "")) }

// press presses, for each prefix in turn, the first button whose key starts with it.
func (s *screen) press(prefixes ...string) {
	s.test.Helper()
	for _, prefix := range prefixes {
		key := prefix
		for i := 0; s.buttons[key] == nil; i++ {
			if i == len(s.keys) {
				s.test.Fatalf("no button %s among %v", prefix, s.keys)
			}
			if strings.HasPrefix(s.keys[i], prefix) {
				key = s.keys[i]
			}
		}
		s.buttons[key](nil)
		for ; len(s.timers) > 0; s.timers = s.timers[1:] {
			s.timers[0]()
		}
		s.build()
	}
}

func (s *screen) want(texts ...string) {
	s.test.Helper()
	for _, text := range texts {
		if !strings.Contains(s.text(), text) {
			s.test.Errorf("%q is not in:\n%s", text, s.text())
		}
	}
}

func TestAnAttackLeadsOnToBlocks(t *testing.T) {
	s := show(t, "A battlefield: Grizzly Bears\nB battlefield: Hill Giant")
	s.press("to-attack", "pick", "confirm")
	s.want("On to blocks")
	s.t.Inspect(s.t.View().Battlefield[0].ID)
	s.build()
	if s.want("attacking"); strings.Contains(s.text(), "can’t attack") {
		t.Errorf("an attacker is said to be unable to attack:\n%s", s.text())
	}
	s.press("close", "proceed")
	s.want("Hill Giant can block")
}

func TestAHintAtARefusalHasAButton(t *testing.T) {
	s := show(t, "A battlefield: Grizzly Bears (new)\nrefused: A attacks with Grizzly Bears")
	s.press("try-hint")
	s.want("Not allowed.", "302.6")
}

func TestAuthorsMarkupStaysText(t *testing.T) {
	const attack = "<img src=x> {<b>}"
	s := show(t, "title: "+attack+"\nquestion: "+attack+"\nanswer: "+attack+"\nA hand: Forest\n--- "+attack+
		"\nA plays Forest\n> "+attack+"\n--- other")
	s.press("reveal", "next")
	if strings.Contains(s.markup, "<img") || strings.Contains(s.markup, "<b>") || strings.Count(s.text(), attack) != 5 {
		t.Errorf("the title, question, answer, branch and caption should be text:\n%s", s.markup)
	}
}

func TestAnswerIsHiddenUntilAskedFor(t *testing.T) {
	s := show(t, "question: Really?\nanswer: Indeed.\nA hand: Forest\nA plays Forest")
	s.press("find-out")
	if strings.Contains(s.text()+s.narration(), "Indeed.") {
		t.Error("the answer shows before it is asked for")
	}
	s.press("reveal")
	if s.want("Indeed."); s.narration() != "Indeed." {
		t.Error("the answer alone should be narrated")
	}
}

func TestBillNamesEachLineAndItsRule(t *testing.T) {
	s := show(t, "A battlefield: 3 Island, Mind Stone, 2 Ornithopter\nA hand: Reverse Engineer\nB battlefield: Thalia, Guardian of Thraben")
	s.press("use-")
	s.want("Mana cost", "Increase from Thalia, Guardian of Thraben", "601.2f", "Mana value 5", "Left to pay: 4UU", "Mana / Improvise")
	s.press("pay-")
	s.want("Left to pay: 4U\n")
	s.press("auto-pay", "confirm")
	s.want("Reverse Engineer")
	if s.t.Prompt().Stage != timeline.Acting {
		t.Errorf("the spell was not cast:\n%s", s.text())
	}
}

func TestSheetsGiveWayToTheNextMove(t *testing.T) {
	s := show(t, "A battlefield: Grizzly Bears, 3 Plains\nA hand: Nyxborn Shieldmate\nA casts Nyxborn Shieldmate\nresolve")
	s.press("next", "why-")
	s.want("Why did that happen?")
	if s.press("back"); s.openSheet() != noSheet {
		t.Error("the explanation of a step outlived it")
	}
	s.noCanvas = true
	s.build()
	s.press("board-inspect-", "next")
	s.want("Printed", "You cast Nyxborn Shieldmate")
}

func TestWaysShowTheirWholeCost(t *testing.T) {
	s := show(t, "A battlefield: 3 Mountain, Memnite\nA hand: Detective's Phoenix\nA graveyard: Grizzly Bears, Hill Giant")
	s.press("use-")
	s.want("Cast as a creature 2R", "Cast bestowed R, collect evidence 6")
}

func TestOldRulesAndFaultsAreLabelled(t *testing.T) {
	s := show(t, "rules: 2013\nA battlefield: Plains\nA hand: Nyxborn Shieldmate\nA casts Nyxborn Shieldmat")
	s.want("Rules of 27 September 2013", "Everything else follows today’s rules", "The scene stops at line 4", "Nyxborn Shieldmate")
}

func TestLongLogShowsAWindow(t *testing.T) {
	s := show(t, "A hand: Forest\n"+strings.Repeat("go to upkeep\n", 4))
	s.press("depth", "play")
	before := strings.Count(s.markup, "\n")
	if at, _ := s.t.Cursor(); at < 2*logWindow {
		t.Fatalf("only %d steps", at)
	}
	if s.press("earlier"); strings.Count(s.markup, "\n") < before+logWindow {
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
				key := s.keys[random.IntN(len(s.keys))]
				if s.openSheet() != noSheet && random.IntN(2) == 0 {
					key = "close"
				}
				if s.press(key); unfinished.MatchString(s.text()) {
					t.Fatalf("after %s, %q in:\n%s", key, unfinished.FindString(s.text()), s.text())
				}
				s.narration()
			}
		})
	}
}
