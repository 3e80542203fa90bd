package words

import (
	"testing"

	"example.com/inresponse/engine/scene"
)

func TestNamesakesHaveBeenInPlayTogether(t *testing.T) {
	const start = "A battlefield: 2 Mountain\nA hand: 2 Shock\nA casts Shock #1 targeting B\n"
	for plays, want := range map[string]int{
		"resolve\nA casts Shock #2 targeting B\nresolve": 0,
		"A casts Shock #2 targeting B\nresolve all":      2,
	} {
		sc, err := scene.Parse(start + plays)
		if err != nil {
			t.Fatal(err)
		}
		run := sc.Run(0)
		got := 0
		for _, m := range Namesakes(run.Games()) {
			if m.Printed.Name == "Shock" {
				got++
			}
		}
		if run.Err != nil || got != want {
			t.Errorf("%q: %d Shocks need a number, want %d (%v)", plays, got, want, run.Err)
		}
	}
}
