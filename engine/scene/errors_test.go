package scene

import (
	"strings"
	"testing"
)

const table = `A battlefield: Grizzly Bears, 4 Forest, Plains, Mountain
A hand: Leafcrown Dryad, Gods Willing, Nyxborn Hydra, Shrapnel Blast
B battlefield: Mountain, Hill Giant
B hand: Lightning Bolt
`

// mistakes mark the line at fault with a "!".
var mistakes = []struct {
	text    string
	code    Code
	message string
}{
	{"format: 1\n--- later\n!format: 2\nA juggles", formatTooNew, "has format 2, and this program knows format 1"},
	{"!titel: Bestow", unknownLine, `did you mean "title"?`},
	{"!casts Murder", unknownLine, `did you mean "A casts"?`},
	{"!C casts Murder", absentPlayer, `"players: 3" or "players: 4" adds C and D`},
	{"!1. Alice casts Murder", notAPlayer, `"Alice" is not a player; the players are A and B`},
	{"!My hand: Murder", notAPlayer, `"My"`},
	{"!Player 2's battlefield: Forest", notAPlayer, `"Player 2's"`},
	{"!I attack with Memnite", notAPlayer, `"I"`},
	{"!turn: my upkeep", notAPlayer, `"my"`},
	{"!go to opponent's upkeep", notAPlayer, `"opponent's"`},
	{"!A casts Shock targeting the opponent", notAPlayer, `"the opponent"`},
	{"!expect Bob: 18 life", notAPlayer, `"Bob"`},
	{"A hand:\n!- Grizly Bears", unknownCard, `did you mean "Grizzly Bears"?`},
	{"A hand: Shock\n!Plains", strayLine, ""},
	{"!A deck:\nA keeps", missingName, ""},
	{"!A battlefield: Forest (tapped, untapped)", clauseTwice, ""},
	{"!A battlefield: Nimbus Naiad (bestowed)", missingName, "bestowed on NAME"},
	{"!A battlefield: 2 Forest x3", leftOver, ""},
	{"!go to main phase", misspeltWord, ""},
	{"!-- a branch", unknownLine, `did you mean "---"?`},
	{"!\x1b[32mresolve", unknownLine, "\"\ufffd[32mresolve"},
	{"!.", strayLine, ""},
	{"!My example", strayLine, `a title with "title:"`},
	{"!title.es: Hola", unknownWord, `"en", "de", "fr"`},
	{"!A draws a card", unknownAction, `"resolve" and "go to" move the game on`},
	{"!A taps Forest", unknownAction, "lands pay by themselves"},
	{"!A pases", misspeltWord, `did you mean "passes"?`},
	{"!A creatures: Memnite", unknownWord, `expected "battlefield", "hand"`},
	{"!A battlefeild: Forest", misspeltWord, `did you mean "battlefield"?`},
	{"!A battlefield: Forest (taped)", misspeltWord, `did you mean "tapped"?`},
	{"!turn: B's end stop", misspeltWord, `did you mean "end step"?`},
	{"!rules: 2014", unknownWord, `"current", "2013"`},
	{"!A battlefield: Forest (tapped", missingWord, `")"`},
	{"!A battlefield: Grizly Bears", unknownCard, `no card is named "Grizly Bears"; did you mean "Grizzly Bears"?`},
	{"!A battlefield: Forest Plains", leftOver, `"Plains"`},
	{"!A battlefield: Forest,, Plains", missingName, ""},
	{"!A battlefield: Forest #2", plainName, ""},
	{"!A battlefield: 0 Forest", outOfRange, "from 1 to 1000"},
	{"!A battlefield: 99999999999999999999 Forest", outOfRange, ""},
	{"!A battlefield: 1000 Forest, 1000 Plains, Island", tooManyCards, ""},
	{"!A battlefield: Memnite (1 damage, 0 damage)", clauseTwice, ""},
	{"!A life: many", missingNumber, "A life: 12"},
	{"!seed: -1", outOfRange, ""},
	{"A life: 3\n!A life: 4", saidTwice, "line 1"},
	{"!branch.de: Zweig", outsideBranch, ""},
	{"!turn: A's declare blockers step", cantStartThere, ""},
	{"turn: A's upkeep\n!first: B", turnAndFirst, ""},
	{"A deck: 40 Forest\n!A hand: Forest", deckAndZones, ""},
	{"A hand: Memnite\n!A battlefield: Holy Strength (attached to Memnite)", noHost, ""},
	{"A battlefield: Memnite, Memnite (tapped)\n!A battlefield: Holy Strength (attached to Memnite)", ambiguous, "Memnite #1, Memnite #2"},
	{"A battlefield: Memnite\n!A battlefield: Holy Strength (bestowed on Memnite)\nA hand: Forest", badPosition, "702.103a"},
	{"!A battlefield: Memnite (1 damage)\nA hand: Forest", badPosition, "704.5g"},
	{"!B life: 0\nA hand: Forest", badPosition, "704.5a"},
	{"!A hand: Forest (tapped)", badPosition, ""},
	{"!A battlefield: Murder", badPosition, ""},
	{"A passes\n!A hand: Forest", setupTooLate, ""},
	{"expect A: 20 life\n--- branch\n!turn: B's upkeep", setupTooLate, ""},
	{"!\xff\xfeA\x00", notUTF8, ""},
	{"!# " + strings.Repeat("x", maxLineBytes), lineTooLong, ""},
	{strings.Repeat("\n", maxLines) + "!A passes", tooManyLines, ""},
	{strings.Repeat("---\n", maxBranches) + "!---", tooManyBranches, ""},

	{"!cost: {1}", outsideCard, ""},
	{"!card: 3 Bears\ntype: Artifact", badCardName, ""},
	{"!card: Nothing\ntype: Artifact", badCardName, ""},
	{"card: Rock\ntype: Artifact\n!card: Rock\ntype: Artifact", cardTwice, ""},
	{"!card: Rock\ncost: two\ntype: Artifact", unreadCard, "two"},
	{"card: Rock\ntype: Artifact\ntext: Indestructible\n!text: Roll a die.\nA hand: Rock", unreadText, "Roll a die"},
	{strings.Repeat("card: Rock\n", maxOwnCards) + "!card: Rock", tooManyOwnCards, ""},

	{table + "!A casts Leafcrown Dryad bestowd", misspeltWord, `did you mean "bestowed"?`},
	{table + "!A casts Leafcrwn Dryad bestowed", unknownCard, `"Leafcrwn Dryad"; did you mean "Leafcrown Dryad"?`},
	{table + "!A casts Leafcrown Dryad paying 3 life", oddLife, ""},
	{table + "!A casts Leafcrown Dryad bestowed bestowed", clauseTwice, ""},
	{table + "!A casts Nyxborn Hydra with X=1000", outOfRange, ""},
	{table + "!A casts Leafcrown Dryad bestowed", missingTargets, ""},
	{table + "!refused: A casts Leafcrown Dryad bestowed", missingTargets, ""},
	{table + "!A casts Nyxborn Hydra", missingX, ""},
	{table + "A battlefield: Memnite\n!A casts Shrapnel Blast targeting B", missingCost, `"sacrificing"`},
	{table + "!A casts Shrapnel Blast targeting B", refused, ""},
	{table + "!A casts Leafcrown Dryad with X=0", refused, "no-x"},
	{table + "!A casts Leafcrown Dryad using 3 Forest", refused, "surplus"},
	{table + "!A casts Leafcrown Dryad using 5 Forest", tooFewCards, ""},
	{table + "!refused: A casts Leafcrown Dryad", notRefused, ""},
	{table + "!refused: A casts Leafcrown Dryd", unknownCard, ""},
	{table + "!refused: A casts Murder", notInScene, ""},
	{table + "!refused: A casts Leafcrown Dryad #2", notInScene, ""},
	{table + "A battlefield: Future Sight\n!A plays Wastes", notInScene, ""},
	{table + "!refused: resolve", notRefusable, ""},
	{table + "!assumed: A passes", notAssumable, ""},
	{table + "B battlefield: Grizzly Bears\n!B casts Lightning Bolt targeting Grizzly Bears", ambiguous, "Grizzly Bears #2 (B's, on battlefield)"},
	{table + "A battlefield: Grizzly Bears (1 damage)\n!A attacks with Grizzly Bears", ambiguous, "1 damage"},
	{table + "A battlefield: Grizzly Bears, Bonesplitter (attached to Grizzly Bears #2)\n!A attacks with Grizzly Bears", ambiguous, ""},
	{table + "!B casts Lightning Bolt targeting Grizzly Bears's ability", noAbility, ""},
	{table + "A battlefield: Lithoform Engine\n!A activates Lithoform Engine", whichAbility, "has 3"},
	{table + "A casts Leafcrown Dryad\nA passes\n!A casts Gods Willing targeting Grizzly Bears", wouldResolve, ""},
	{table + "A passes\n!refused: A casts Leafcrown Dryad", wouldEndStep, ""},
	{table + "!resolve", emptyStack, ""},
	{table + "!go to declare blockers step", stepSkipped, ""},
	{"A deck: 40 Forest\nB deck: 40 Plains\nA keeps\nB keeps\n!go to draw step", stepSkipped, ""},
	{table + "B concedes\n!A passes", gameOver, ""},
	{table + "A casts Gods Willing targeting Grizzly Bears\n!resolve", openQuestion, "A must choose a colour for Gods Willing"},
	{table + "A casts Gods Willing targeting Grizzly Bears\nresolve\n!A passes", openQuestion, "colour"},
	{table + "A casts Gods Willing targeting Grizzly Bears\nresolve\n!go to end step", openQuestion, "colour"},
	{table + "A casts Gods Willing targeting Grizzly Bears\nresolve\n!B chooses red", wrongAnswer, "A must choose a colour"},
	{table + "A casts Gods Willing targeting Grizzly Bears\nresolve\n!A chooses yes", refused, "A must choose a colour"},
	{table + "!A chooses gren", unknownCard, `did you mean "green"?`},
	{table + "!A chooses red", noQuestion, ""},
	{table + "!refused: A chooses red", noQuestion, ""},
	{table + "!A scries to the bottom", noQuestion, ""},
	{table + "!B attacks with Hill Giant", refused, ""},
	{"A deck: 40 Forest\n!B deck: 40 Plains", openQuestion, "A must keep the hand"},
	{table + "!A attacks with 999 Forest, 999 Forest, 9 Forest", tooManyCards, ""},

	{table + "!expect Forest: tapped", ambiguous, "Forest #4"},
	{table + "!expect Grizzly Bears: not Soldeir", unknownFact, `did you mean "Soldier"?`},
	{table + "!expect Grizzly Bears: not has flyng", unknownFact, `did you mean "has flying"?`},
	{table + "!expect Grizzly Bears:", missingFact, ""},
	{table + "!expect A: 2 cretures", unknownFact, `did you mean "creature"?`},
	{table + "!expect stak: empty", unknownCard, `did you mean "stack"?`},
	{table + "!expect rule bestow", notARule, ""},
	{table + "!expect Grizzly Bears: 2/2, 3/3, Aura", unmet, "expected Grizzly Bears: 3/3, Aura, but found: on battlefield, green, creature, Bear, 2/2"},
	{table + "!expect Leafcrown Dryad: untapped, unattached, 0 damage, 0 +1/+1 counters, controlled by A", unmet,
		"untapped, unattached, 0 damage, 0 +1/+1 counters, controlled by A, but"},
	{table + "!expect A: 19 life, 4 cards in hand, won", unmet, "19 life, won, but found: 20 life"},
	{table + "!expect stack: 1 object", unmet, "found: empty"},
	{table + "A concedes\n!expect draw", unmetDraw, ""},
	{table + "A passes\n!expect rule 117.3", ruleNotCited, ""},
	{table + "A passes\n!at 117.3d #2 > Again.", noSuchStep, `"117.3d #2"`},
	{table + "A passes\n--- later\n!expect no rule 117.3d", ruleCited, ""},
}

func TestMistakes(t *testing.T) {
	for _, m := range mistakes {
		before, after, _ := strings.Cut(m.text, "!")
		line := strings.Count(before, "\n") + 1
		s, _ := Parse(before + after)
		failures := s.Check()
		if len(failures) != 1 || failures[0].Code != m.code || failures[0].Line != line || !strings.Contains(failures[0].Message(), m.message) {
			t.Errorf("%.300s\nwant %s at line %d with %q, got %v", after, m.code, line, m.message, failures)
		} else if strings.Contains(failures[0].Message(), "{0}") {
			t.Errorf("an argument is missing: %v", failures[0])
		}
	}
}

func TestErrorNamesFileAndLine(t *testing.T) {
	s, err := Parse("\nA hand: Forrest\nA hand: Plainz")
	s.Errors[0].File = "a.scene"
	if want := `a.scene:2: no card is named "Forrest"; did you mean "Forest"?`; len(s.Errors) != 2 || err.Error() != want {
		t.Errorf("got %v, want %s and one more", s.Errors, want)
	}
}
