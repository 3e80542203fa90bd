package scene

import (
	"fmt"
	"strings"
	"testing"
)

func TestLimits(t *testing.T) {
	for want, text := range map[Code]string{
		tooLarge:      strings.Repeat("#\n", MaxBytes),
		tooManyErrors: strings.Repeat("what\n", 1000),
		tooManyMoves:  "A filler: 900\nB filler: 900\n" + strings.Repeat("go to A's upkeep\n", 800),
	} {
		s, _ := Parse(text)
		if failures := s.Check(); len(failures) == 0 || failures[len(failures)-1].Code != want ||
			!strings.ContainsAny(failures[len(failures)-1].Message(), "123456789") {
			t.Errorf("want %s, got %.200s", want, fmt.Sprint(failures))
		}
	}
	if s, _ := Parse(""); s.Run(1).Err.Code != noSuchBranch {
		t.Error("a branch that is not there ran")
	}
}

// Each of these is within the limits on size, and would take minutes or gigabytes.
func TestCostlyScenesAreStopped(t *testing.T) {
	const echo = "card: Echo\ncost: {0}\ntype: Creature — Spirit\nsize: 1/1\n"
	const aimed = "text: Whenever this creature becomes the target of a spell or ability, put a +1/+1 counter on target creature.\n"
	for _, c := range []struct {
		name, text string
		want       Code
	}{
		{"dependency", "A battlefield: 900 Opalescence, 900 Humility", tooMuchWork},
		{"triggers", "A battlefield: 1000 Blood Artist, 900 Memnite, 4 Plains\nA hand: Wrath of God\nA casts Wrath of God\nresolve", tooMuchWork},
		{"payments", `A battlefield: 30 Ashnod's Altar, 30 Memnite, Sol Ring, Forest
A hand: Nyxborn Hydra
refused: A casts Nyxborn Hydra with X=60 using 30 Ashnod's Altar sacrificing 30 Memnite, Sol Ring`, tooMuchWork},
		{"branches", "A battlefield: 50 Opalescence, 50 Humility\n" + strings.Repeat("---\nA passes\n", maxBranches), tooMuchWork},
		{"effects", echo + "text: {0}: This creature gets +1/+0 until end of turn.\nA battlefield: Echo\n" +
			strings.Repeat("A activates Echo\nresolve\n", 6000), tooMuchWork},
		{"the stack", echo + aimed + aimed + "A battlefield: Echo, Forest\nA hand: Giant Growth\nA casts Giant Growth targeting Echo", overLimit},
		{"tokens", "A battlefield: 1000 Forest, 950 Plains, 9 Springheart Nantuko\nA hand: Island\nA plays Island\nresolve all", overLimit},
	} {
		s, err := Parse(c.text)
		if failures := s.Check(); err != nil || len(failures) != 1 || failures[0].Code != c.want {
			t.Errorf("%s: want %s, got %v and %.200s", c.name, c.want, err, fmt.Sprint(failures))
		}
	}
}

func TestALargeTableIsPlayed(t *testing.T) {
	passing(t, `A battlefield: Memnite, 1000 Nyxborn Rollicker (bestowed on Memnite), 3 Swamp, 500 Soul Warden
A hand: Murder, Ornithopter
A casts Ornithopter
resolve all
A casts Murder targeting Memnite
resolve
expect A: 1501 creatures, 520 life`)
}
