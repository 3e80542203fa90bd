package deck_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/deck"
	"example.com/inresponse/engine/pool"
)

const clean = "4 Nimbus Naiad\n2 Thalia, Guardian of Thraben\n1 Far // Away\n53 Island\n"

// exports are the deck above, with a sideboard of Shocks where the format has one.
var exports = map[string]string{
	"clean": clean,
	"Arena": "About\nName Shock and Awe\n\nCompanion\n1 Shock (M21) 159\n\nDeck\n4 Nimbus Naiad (THS) 56\n" +
		"2 Thalia, Guardian of Thraben (VOW) 38\n1 Far // Away (DGM) 127\n53 Island (ANB) 113\n\nSideboard\n3 Shock (M21) 159\n",
	"Magic Online": "4 Nimbus Naiad\r\n2 Thalia, Guardian of Thraben\r\n1 Far/Away\r\n53 Island\r\n\r\n3 Shock\r\n",
	"foil marks": "4 Nimbus Naiad (PLST) THS-56 *F*\n2 Thalia, Guardian of Thraben (SLD) 37★ *E*\n1 Far / Away (DGM) 127p\n" +
		"53 Island <251> [THB] (F)\n\nSIDEBOARD:\n3 Shock\n",
	"categories in line": "4x Nimbus Naiad (ths) 56 *F* [Creature] ^Have,#37d67a^\n3x Shock (m21) 159 [Maybeboard{noDeck}{noPrice},Burn]\n" +
		"2x Thalia, Guardian of Thraben (dka) 24 [Tax]\n1x Far // Away #removal\n53x Island\n",
	"sorted headings": "Creatures (6)\n4 Nimbus Naiad\n2 Thalia, Guardian of Thraben\n\n53 LANDS\n53 Island\n\n" +
		"Sideboard (3)\nInstants (3)\n3 Shock\n\nTricks (1)\n1 Far // Away\n\n60 cards\n",
	"set first": "// My deck\n//Main\n4 [THS#56] Nimbus Naiad #!Foil\n2 [DKA:24] Thalia, Guardian of Thraben\n1 [DGM] Far // Away\n" +
		"// 4 Murder\n53 Island\nSB: 2 [M21] Shock\nSB:1 Shock\n",
	"Forge": "[metadata]\nName=Shock\n[Main]\n4 Nimbus Naiad|THS|1\n2 Thalia, Guardian of Thraben+|DKA\n1 Far // Away|DGM\n" +
		"53 Island|THS|2\n[Sideboard]\n3 Shock|M21\n",
	"German": "Deck\n4 Nimbus-Najade (THS) 56\n2 Thalia, Waechterin von Thraben\n1 Weit // Weg\n\nLänder\n53 Insel\n\nSideboard\n3 Schock",
	"French": "4 Naiade des nimbus\n2 Thalia, gardienne de Thraben\n1 Lointain // Distant\n53 ile\nRéserve :\n3 Choc",
	"typed": "\ufeffMy blue pile\n\n- 2 x nimbus\u00a0naiad\n\nNIMBUS NAIAD x2\n\n2× Thalia Guardian of Thraben\n\nFar\n\n" +
		"-----\n\t50\tIslands  \n\nIsland 3",
	"more columns": "sep=,\nCount,Name,Edition,Foil\n4,Nimbus Naiad,THS,\n2,\"Thalia, Guardian of Thraben\",DKA,foil\n1;Far // Away;DGM;0,25\n53,Island,M21,264\n",
	"chat":         "```\n" + clean + "```\n",
	"spreadsheet":  "Quantity;Name\n4;Nimbus Naiad;;\n;;\n\"2\",\"Thalia, Guardian of Thraben\"\nFar // Away,1\n53,Island\n",
}

func TestExports(t *testing.T) {
	for name, text := range exports {
		list, err := deck.Read(text)
		got := strings.SplitAfter(deck.Write(list.Cards(), cardtext.English), "\n")
		want := strings.SplitAfter(clean, "\n")
		if slices.Sort(got); err != nil || !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
		for _, line := range list.Lines {
			if line.Verdict != deck.Accepted && !line.Verdict.SetAside() {
				t.Errorf("%s: %+v", name, line)
			}
		}
	}
}

func TestARowOfTwoCardsIsReported(t *testing.T) {
	for _, text := range []string{"4 Shock, 4 Murder", "4,Shock,4,Murder"} {
		if list, _ := deck.Read(text); list.Lines[0].Verdict != deck.NotInPool {
			t.Errorf("%s: %+v", text, list.Lines[0])
		}
	}
}

func TestVerdicts(t *testing.T) {
	list, err := deck.Read("Lightning Blot\n\n4 Black Lotus (LEA) 232\n0 Shock\n2 Shock x3\n1 Servo\nLands\n2 Forest\nWho knows\nSideboard\n1 Duress")
	forest, _ := pool.Find("Forest")
	if err != nil || !slices.Equal(list.Cards(), []*card.Card{forest, forest}) {
		t.Fatalf("got %v, %v", list.Cards(), err)
	}
	type verdict struct {
		number     int
		verdict    deck.Verdict
		suggestion string
	}
	var got []verdict
	for _, line := range list.Lines {
		got = append(got, verdict{line.Number, line.Verdict, line.Suggestion})
	}
	want := []verdict{
		{1, deck.NotInPool, "Lightning Bolt"}, {3, deck.NotInPool, ""}, {4, deck.BadCount, ""}, {5, deck.BadCount, ""},
		{6, deck.Token, ""}, {7, deck.Heading, ""}, {8, deck.Accepted, ""}, {9, deck.NotInPool, ""},
		{10, deck.Heading, ""}, {11, deck.Sideboard, ""},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBlankLineStartsASideboardOnlyAfterAFullDeck(t *testing.T) {
	for text, want := range map[string]int{
		"60 Island\n\n15 Shock":            60,
		"40 Island\n\n3 Shock":             40,
		"56 Island\n\n4 Shock":             60,
		"40 Island\n\n20 Shock":            60,
		"30 Island\n\n30 Swamp\n\n1 Shock": 61,
		"60 Island\n\nInstants\n4 Shock":   64,
	} {
		if list, err := deck.Read(text); err != nil || len(list.Cards()) != want {
			t.Errorf("%q: got %d cards, %v; want %d", text, len(list.Cards()), err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	for text, want := range map[string]error{
		"250 Island":                           nil,
		"250 Island\n1 Shock":                  deck.ErrTooManyCards,
		"99999999999999999999999 Island":       deck.ErrTooManyCards,
		strings.Repeat("x\n", deck.MaxLines+1): deck.ErrTooLong,
		strings.Repeat("x", deck.MaxBytes+1):   deck.ErrTooLong,
		"4 For\xeat":                           deck.ErrNotText,
	} {
		if _, err := deck.Read(text); !errors.Is(err, want) {
			t.Errorf("%.30q: got %v, want %v", text, err, want)
		}
	}
}

func TestEveryCardSurvivesWritingInEveryLanguage(t *testing.T) {
	cards := slices.DeleteFunc(pool.All(), func(c *card.Card) bool { return c.Token })
	for _, lang := range []cardtext.Language{cardtext.English, cardtext.German, cardtext.French} {
		if list, err := deck.Read(deck.Write(cards, lang)); err != nil || !slices.Equal(list.Cards(), cards) {
			t.Errorf("%s: got %d of %d cards, %v", lang, len(list.Cards()), len(cards), err)
		}
	}
}

// FuzzRead holds that no line with a letter or digit goes unreported, and that a deck survives being written.
func FuzzRead(f *testing.F) {
	for _, text := range exports {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		list, err := deck.Read(text)
		if err != nil {
			return
		}
		for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n").Replace(text), "\n") {
			reported := slices.ContainsFunc(list.Lines, func(l deck.Line) bool { return l.Number == i+1 && l.Verdict != 0 })
			if !reported && strings.ContainsAny(strings.ToLower(line), "abcdefghijklmnopqrstuvwxyz0123456789") {
				t.Errorf("line %d, %q, is lost", i+1, line)
			}
		}
		written := deck.Write(list.Cards(), cardtext.English)
		if again, err := deck.Read(written); err != nil || deck.Write(again.Cards(), cardtext.English) != written {
			t.Errorf("%q does not read back: %v", written, err)
		}
	})
}

func BenchmarkReadUnknownNames(b *testing.B) {
	text := strings.Repeat("4 Jace, the Mind Sculptor\n", deck.MaxLines)
	for b.Loop() {
		if _, err := deck.Read(text); err != nil {
			b.Fatal(err)
		}
	}
}
