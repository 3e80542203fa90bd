package scene

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/engine"
)

func transcript(run *Run) (moves []string) {
	for _, m := range run.Moves {
		kind := strings.TrimPrefix(fmt.Sprintf("%T", m.Game.Answered()), "engine.")
		if m.Implied {
			kind = "(" + kind + ")"
		}
		moves = append(moves, strings.TrimSpace(fmt.Sprint(m.Line, " ", kind, " ", m.Caption.In("de"))))
	}
	return moves
}

func TestMovesKnowTheirLines(t *testing.T) {
	s := passing(t, table+`> Before.
A casts Gods Willing targeting Grizzly Bears
> One.
>de Eins.
>de Zwei.
--- answered
branch.de: beantwortet
refused: B casts Lightning Bolt targeting Mountain #1
> No.
B casts Lightning Bolt targeting B
resolve all
> de facto
A chooses red
> Red.`)
	run := s.Run(0)
	want := []string{
		"6 Cast Eins. Zwei.", "14 (Pass)", "14 Cast", "15 (Pass)", "15 (Pass)", "15 (Pass)", "15 (Pass) de facto",
		"17 ChooseColor Red.", "17 (Put)",
	}
	if got := transcript(run); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if run.Shared != 1 || run.Intro.In("fr") != "Before." || s.Branches[0].Name.In("de") != "beantwortet" {
		t.Errorf("shared %d, intro %v, name %v", run.Shared, run.Intro, s.Branches[0].Name)
	}
	a := run.Attempts[0]
	if a.After != 1 || a.Line != 12 || a.Caption.In("") != "No." || a.Player != engine.B || a.Refusal.Reason != engine.WrongTarget {
		t.Errorf("attempt %+v", a)
	}
}

func TestTexts(t *testing.T) {
	s := passing(t, "title: <b>One:</b>  two.\ntitle.de: Eins\nanswer: Yes\n--- a\n--- b\nanswer: No")
	got := []string{s.Title.In("en"), s.Title.In("de"), s.Question.In("de"), s.Branches[0].Answer.In("fr"), s.Branches[1].Answer.In("en")}
	if want := []string{"<b>One:</b> two.", "Eins", "", "Yes", "No"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFailingLineLeavesWhatRanBefore(t *testing.T) {
	for _, bad := range []string{"B casts Lightning Bolt targeting Forest #1", "B casts Lihgtning Bolt", "go to combat damage step"} {
		s, _ := Parse(table + "A casts Leafcrown Dryad\n" + bad + "\nresolve")
		if run := s.Run(0); run.Err == nil || run.Err.Line != 6 || !slices.Equal(transcript(run), []string{"5 Cast"}) {
			t.Errorf("%s: error %v after %q", bad, run.Err, transcript(run))
		}
	}
}

// Where no object can serve, the nearest goes to the engine.
func TestARefusalBlamesTheRightCard(t *testing.T) {
	const position = `card: Rod
cost: {1}
type: Artifact
text: Activated abilities of artifacts can't be activated.
text: You may play lands from your graveyard.

A battlefield: Rod, Sol Ring
A hand: Mind Stone
A graveyard: Memnite
refused: `
	for line, want := range map[string]string{"A casts Mind Stone using Sol Ring": "Rod", "A casts Memnite": ""} {
		var got string
		if source := passing(t, position+line).Run(0).Attempts[0].Refusal.Source; source.Printed != nil {
			got = source.Printed.Name
		}
		if got != want {
			t.Errorf("%s: blames %q, want %q", line, got, want)
		}
	}
}

func TestRefusalsHaveTheRightReason(t *testing.T) {
	const position = `B graveyard: Leafcrown Dryad, Memnite, Gladecover Scout
B battlefield: Memnite, Gladecover Scout
A graveyard: Leafcrown Dryad
A battlefield: Memnite (tapped), 5 Island, Grizzly Bears (new), Forest
A hand: Leafcrown Dryad, Foundry Assembler
refused: `
	for line, want := range map[string]engine.Reason{
		"A casts Foundry Assembler improvising with Memnite":          engine.IsTapped,
		"A casts Leafcrown Dryad kicked":                              engine.NoKicker,
		"A casts Leafcrown Dryad bestowed targeting Gladecover Scout": engine.HasHexproof,
		"A attacks with Grizzly Bears":                                engine.SummoningSick,
		"A attacks with Memnite":                                      engine.IsTapped,
	} {
		if got := passing(t, position+line).Run(0).Attempts[0].Refusal.Reason; got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func TestAssumedChoicesSaySo(t *testing.T) {
	const scrying = table + "A casts Gods Willing targeting Grizzly Bears\nresolve\nA chooses red\n"
	for line, want := range map[string]bool{
		"": true, "A scries to the top": false, "assumed: A scries to the top": true, "assumed: A scries to the bottom": false,
	} {
		if got := wasAssumed(passing(t, scrying+line).Run(0).End()); got != want {
			t.Errorf("%q: assumed is %v", line, got)
		}
	}
}

// The table does not offer this payment, so it is not among the scenes that are also played by hand.
func TestWhatIsSacrificedForManaCanBeEvidence(t *testing.T) {
	passing(t, `A battlefield: Memnite, Mountain, Ashnod's Altar, Garruk's Horde, Sphere of Resistance
A graveyard: Detective's Phoenix
--- it is in the graveyard in time
A casts Detective's Phoenix bestowed targeting Memnite using Ashnod's Altar sacrificing Garruk's Horde exiling Garruk's Horde
expect Garruk's Horde: in exile
--- it never gets there
B battlefield: Rest in Peace
refused: A casts Detective's Phoenix bestowed targeting Memnite using Ashnod's Altar sacrificing Garruk's Horde exiling Garruk's Horde
--- it is not sacrificed
refused: A casts Detective's Phoenix bestowed targeting Memnite using Ashnod's Altar sacrificing Memnite exiling Garruk's Horde`)
}
