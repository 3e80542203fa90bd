package scene

import (
	"strings"
	"testing"
)

const duel = "A battlefield: 2 Mountain | A hand: Shock, Lightning Bolt | B battlefield: Memnite, Plains | B hand: Gods Willing | "

func TestStrike(t *testing.T) {
	const shock, bolt, gods = "A casts Shock targeting B | ", "A casts Lightning Bolt targeting A | ", "B casts Gods Willing targeting Memnite | "
	for name, c := range map[string]struct{ before, after string }{
		"with its caption and resolution": {"!" + shock + "> Ouch. | # mine | resolve | " + bolt + "resolve", "# mine | " + bolt + "resolve"},
		"a response":                      {shock + "!" + bolt + "resolve | > The Bolt. | resolve | > The Shock.", shock + "resolve | > The Shock."},
		"under a response":                {"!" + shock + bolt + "resolve all", bolt + "resolve all"},
		"with its answers":                {shock + "!" + gods + "resolve | B chooses red | B scries to the top | resolve", shock + "resolve"},
		"with its open question":          {"A passes | !" + gods + "resolve | B is deciding", "A passes"},
		"a branch's last move":            {"--- one | A passes |  | --- two | branch.de: zwei | !" + shock + "resolve all", "--- one | A passes"},
		"an expectation":                  {shock + "!expect B: 1 life | > Ouch.", shock + "> Ouch."},
	} {
		above, below, _ := strings.Cut(unfold(duel+c.before), "!")
		s, _ := Parse(above + below)
		if got := s.Strike(strings.Count(above, "\n") + 1); got != unfold(duel+c.after) {
			t.Errorf("%s: got\n%swant\n%s", name, got, unfold(duel+c.after))
		}
	}
}

func TestRecordForksOnlyWhereSomethingWouldBeLost(t *testing.T) {
	const shock, bolt = "A casts Shock targeting Memnite using Mountain #1 | ", "A casts Lightning Bolt targeting B using Mountain #2"
	const artist = "A battlefield: Blood Artist | "
	for name, c := range map[string]struct{ before, played, after string }{
		"a response":           {shock + "resolve", shock + bolt, shock + bolt},
		"in a branch":          {"--- a | " + shock + "resolve |  | --- b", shock + bolt, "--- a | " + shock + bolt + " |  | --- b"},
		"a new question":       {artist + shock + "resolve all | > Dead. | " + bolt, artist + shock + "resolve | A chooses B | resolve", artist + shock + "resolve all | > Dead. | A chooses B | " + bolt},
		"what has been judged": {shock + "resolve | expect Memnite: in graveyard", shock + bolt, ""},
	} {
		s, _ := Parse(unfold(duel + c.before))
		got, branch := s.Record(0, passing(t, unfold(duel+c.played)).Run(0).Games())
		if c.after == "" && branch != 1 || c.after != "" && got != unfold(duel+c.after) {
			t.Errorf("%s: got branch %d of\n%s", name, branch, got)
		}
		passing(t, got)
	}
}

func TestExpectReplaces(t *testing.T) {
	const shock, bolt = "A casts Shock targeting B | resolve | ", "A casts Lightning Bolt targeting B | resolve | "
	const first = "expect Shock: in graveyard | expect B: 18 life | expect stack: empty"
	const second = "expect Shock: in graveyard | expect Lightning Bolt: in graveyard | expect B: 15 life | expect stack: empty"
	for name, c := range map[string]struct{ before, after string }{
		"the same":           {shock + first, shock + first},
		"what fails":         {shock + "expect Memnite: tapped | expect B: 17 life", shock + first},
		"the same subject":   {shock + "expect b : not lost | expect Memnite: 1/1", shock + "expect Memnite: 1/1 | " + first},
		"an earlier result":  {shock + first + " | " + bolt + "# end", shock + bolt + "# end | " + second},
		"a check on the way": {shock + "expect B: 18 life | " + bolt + "# end", shock + "expect B: 18 life | " + bolt + "# end | " + second},
	} {
		s, _ := Parse(unfold(duel + c.before))
		if got, last := s.Expect(0); got != unfold(duel+c.after) || last != strings.Count(got, "\n") {
			t.Errorf("%s: got line %d of\n%s", name, last, got)
		}
	}
}
