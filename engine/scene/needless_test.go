package scene

import "testing"

func TestALineMustAgreeWithAChoiceThatWasNotAsked(t *testing.T) {
	const start = "card: Toll\ncost: {B}\ntype: Sorcery\ntext: Target player sacrifices a creature.\n" +
		"A battlefield: Swamp, Ornithopter\nA hand: Toll\nB battlefield: Memnite\nA casts Toll targeting B\nresolve\n"
	for lines, fails := range map[string]bool{
		"B chooses Memnite":                    false,
		"A chooses Memnite":                    true,
		"B chooses Ornithopter":                true,
		"B chooses nothing":                    true,
		"B chooses Memnite\nB chooses Memnite": true,
		"go to end step\nB chooses Memnite":    true,
	} {
		s, _ := Parse(start + lines)
		if errs := s.Check(); (len(errs) > 0) != fails {
			t.Errorf("%q: %v", lines, errs)
		}
	}
}
