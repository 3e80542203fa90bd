package scene

import (
	"strings"
	"testing"

	"example.com/inresponse/engine"
)

// Each way of writing the scene must be written back as the first is.
func TestWaysOfSayingTheSame(t *testing.T) {
	const position = "A battlefield: Grizzly Bears, 3 Plains\nA hand: Nyxborn Shieldmate\n"
	const hydra = "A battlefield: Memnite, 5 Forest\nA hand: Nyxborn Hydra\n"
	for _, ways := range [][]string{
		{
			"A battlefield: Memnite (tapped, 1 +1/+1 counter), 2 Forest, Plains\nA life: 12",
			"* Player A's battlefield: a Memnite (tapped) (with a +1/+1 counter), two Forests, and Plains (untapped)\nA's life total: 12",
			"```scene\n// a note\nA board: Memnite (+1/+1 counter and tapped) & Forest x2 and Plains # lands\nA hand: none\nB hand: (empty)\nA life: 12 life\n```",
			"A battlefield:\n- Memnite (tapped, one +1/+1 counter)\n\n• 2 Forest\n- Plains\nA graveyard: -\nA life: 12",
			"A battlefield: Memnite (tapped, 1 +1/+1 counter),\n  2 Forest,\n  Plains\nA life: 12",
		},
		{"A deck: 40 Forest\nB deck: 40 Plains\nA keeps\nB keeps", "A deck:\n20 Forest\n20 Forest\nB deck: Plains x 40\nA keep\nB keeps"},
		{
			"A battlefield: Memnite (new), Nimbus Naiad (bestowed on Memnite)",
			"A battlefield: Memnite (summoning sick), Nimbus Naiad (bestowed, attached to the Memnite)",
		},
		{
			position + "A casts Nyxborn Shieldmate bestowed targeting Grizzly Bears\nresolve all",
			position + "1) A cast Nyxborn Shieldmate for its bestow cost, targeting the Grizzly Bears.\n2) Resolve the stack",
			position + "A bestows Nyxborn Shieldmate onto Grizzly Bears\nthen A passes priority\nPlayer B: pass",
			position + "A casts Nyxborn Shieldmate (bestow) on Grizzly Bears paying with three Plains\nresolves",
			position + "A casts Nyxborn Shieldmate using bestow targeting Grizzly Bears and using 3 Plains\nresolve everything",
		},
		{hydra + "A casts Nyxborn Hydra with X=2", hydra + "A casts Nyxborn Hydra (X=2)", hydra + "In response, A casts Nyxborn Hydra where X is two"},
		{hydra + "A attacks with Memnite", hydra + "A attacks B with Memnite"},
		{"turn: B's first main phase\ngo to A's draw step", "turn: B\ngo to A's next draw", "turn: B's turn, precombat main phase\nmove to the draw step"},
		{"card: And Then\ntype: Artifact\nA hand: Forest, And Then", "- card: And Then\n- type: Artifact\n- A hand: Forest and And Then"},
	} {
		var want string
		for i, text := range ways {
			s, _ := Parse(text)
			if failures := s.Check(); failures != nil {
				t.Errorf("%v in\n%s", failures, text)
				continue
			}
			run := s.Run(0)
			got := Write(run.Position, run.Games())
			if i == 0 {
				want = got
			} else if got != want {
				t.Errorf("%s\nis\n%s\nwant\n%s", text, got, want)
			}
		}
	}
}

func TestWaysOfExpecting(t *testing.T) {
	const position = "A battlefield: Ornithopter (1 +1/+1 counter), Forest (tapped)\nA graveyard: Shock\nB life: 18\n"
	for holds, fails := range map[string]string{
		"Ornithopter: on the battlefield and untapped":       "Ornithopter: on the battlefield and tapped",
		"Ornithopter is a 1/3 artifact creature with flying": "Ornithopter is a 1/3 artifact creature with reach",
		"Ornithopter: +1/+1 counter, no damage":              "Ornithopter: no counters",
		"Ornithopter has a +1/+1 counter and flying":         "Ornithopter has two +1/+1 counters",
		"Ornithopter: doesn't have trample, not an Aura":     "Ornithopter: does not have flying",
		"that Shock is in the graveyard":                     "Shock: exiled",
		"player B has 18 life and no creatures":              "A: no creatures",
		"B: life 18, no cards in their hand":                 "B is at 20 life",
		"A: a tapped land and one card in the graveyard":     "A wins",
		"the stack is empty":                                 "a draw",
	} {
		for text, want := range map[string]int{holds: 0, fails: 1} {
			s, err := Parse(position + "expect " + text)
			if failures := s.Check(); err != nil || len(failures) != want {
				t.Errorf("expect %s: %v", text, failures)
			}
		}
	}
}

func TestAPositionInOtherWordsCanBeEdited(t *testing.T) {
	parsed := func(text string) *Scene {
		s, err := Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	placed := func(text string) string {
		text, _ = parsed(text).Place(0, engine.A, engine.Hand, 1, "Shock")
		return text
	}
	for _, c := range [][2]string{
		{placed("- A hand: none"), "- A hand: Shock"},
		{placed("A hand:\n- Forest # a land"), "A hand:\n- Forest, Shock # a land"},
		{parsed("A hand: Shock,\n  Forest").Remove(0, 1), "A hand: ,\n  Forest"},
		{parsed("A hand: Forest x3").Remove(0, 1), "A hand: 2 Forest"},
	} {
		if got := strings.TrimSpace(parsed(c[0]).Source); got != c[1] {
			t.Errorf("got %q, want %q", got, c[1])
		}
	}
}
