package panel

import (
	"slices"
	"strings"
	"testing"
)

func TestTheSecondHalfOfADoubleTapCountsOnlyOnTheSameThing(t *testing.T) {
	for name, c := range map[string]struct {
		second tap
		counts bool
	}{
		"a button that took the place": {tap{300, 52, 705, "no attack"}, false},
		"the same button":              {tap{300, 52, 705, "to combat"}, true},
		"after a look at the new one":  {tap{700, 52, 705, "no attack"}, true},
		"another button beside it":     {tap{300, 150, 700, "end turn"}, true},
	} {
		var taps taps
		taps.press(tap{0, 50, 700, "to combat"})
		taps.release(80)
		if pressed := taps.press(c.second); pressed != c.counts || taps.click(c.second.on) != c.counts {
			t.Errorf("%s: it counts: %v", name, pressed)
		}
	}
}

func TestAButtonThatSlidesUnderAFingerIsNotClicked(t *testing.T) {
	var taps taps
	if taps.press(tap{1000, 50, 700, "a card"}); taps.click("the inspector’s button") {
		t.Error("the click counts")
	}
}

func TestQuestionsThatShareAButtonAreToldApart(t *testing.T) {
	s := show(t, "A battlefield: 4 Mountain, Ornithopter\nA hand: Saheeli's Directive")
	s.Press("use-")
	x := s.question()
	if s.Press("x-more"); s.question() != x {
		t.Error("raising X is no new question, and a double tap must raise it twice")
	}
	if s.Press("confirm"); s.question() == x {
		t.Error("a double tap on Continue would pay the bill")
	}
}

func TestTheBillKeepsItsButtons(t *testing.T) {
	s := show(t, "A battlefield: 2 Ornithopter, 3 Island, Memnite, Bonesplitter\nA hand: Reverse Engineer")
	s.Press("use-")
	payers := func() []string {
		return slices.DeleteFunc(slices.Clone(s.Keys), func(key string) bool { return !strings.HasPrefix(key, "pay-") })
	}
	first := payers()
	thopters, island, memnite, axe := first[0], first[1], first[2], first[3]
	for i, step := range [][2]string{
		{thopters, "2UU"}, {thopters, "1UU"}, {memnite, "UU"},
		{axe, "UU"}, // improvise pays only generic mana (702.126a)
		{island, "U"}, {thopters, "2U"},
	} {
		s.Press(step[0])
		if s.Want("Left to pay: "+step[1]+"\n", "Ornithopter ×2", "Island ×3"); !slices.Equal(payers(), first) {
			t.Fatalf("after press %d the buttons are %v, and were %v", i+1, payers(), first)
		}
		if refused := strings.Contains(s.Text(), "Not allowed"); refused != (step[0] == axe) {
			t.Errorf("press %d is refused: %v", i+1, refused)
		}
	}
}
