package deck_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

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
	"forum": "**Creatures**\n1. 4 [[Nimbus Naiad]]\n2. x2 Thalia, Guardian of Thraben\n+ Far // Away (DGM) 1x\n50xIsland\nIsland *3\n" +
		"Sideboard: 2 Shock\n1 Shock",
	"brackets":        "Creatures (6)\nNimbus Naiad (4)\nThalia, Guardian of Thraben (DKA) (x2)\nFar // Away [1]\n(53) Island\nSideboard (3)\nShock (3)",
	"commander first": "Commander\n1 Kestia, the Cultivator\n" + clean,
	"partners": "// Commanders\n1 Tymna the Weaver\n1 Thalia, Guardian of Thraben\n// Tricks\n1 Far // Away\n" +
		"4 Nimbus Naiad [Commander 2018]\n2 Thalia, Guardian of Thraben\n53 Island\n1 Shock # !Commander",
	"commander in line": "Commander: Kestia, the Cultivator\nCompanion: 1 Shock\n" + clean,
	"stated sizes":      "Sideboard (3)\nInstants (2)\n2 Shock\n\nOthers (1)\n1 Murder\nSpells (60)\n" + clean,
	"XMage": "NAME:Shock\n4 [THS:56] Nimbus Naiad\n2 [DKA:24] Thalia, Guardian of Thraben\n1 [DGM:127] Far // Away\n53 [THS:234] Island\n" +
		"SB: 3 [M21:159] Shock\nLAYOUT MAIN:(1,1)(NONE,false,50)|([THS:56])",
	"Magic Online CSV": "Card Name,Quantity,ID #,Rarity,Set,Collector #,Premium,Sideboarded,Annotation\r\n" +
		"\"Nimbus Naiad\",4,1,Common,THS,56/249,No,No,0\r\n\"Shock\",3,2,Common,M21,159/274,No,Yes,0\r\n" +
		"\"Thalia, Guardian of Thraben\",2,3,Rare,DKA,24/158,Yes,No,0\r\n\"Far/Away\",1,4,Uncommon,DGM,127/156,No,No,0\r\n" +
		"\"Island\",53,5,Basic Land,THS,234/249,No,No,0\r\n",
	"CSV with boards": "Board,Qty,Name,Printing,Commander\nmain,1,Kestia,C18,True\nmain,4,Nimbus Naiad,THS,\nside,3,Shock,,\nmaybe,1,Murder,,\n" +
		"main,2,Thalia, Guardian of Thraben,DKA,\nmain,1,Far // Away,,\nmain,53,Island (Showcase),,",
	"CSV with text": "\"sep=,\"\nFolder Name,Quantity,Trade Quantity,Card Name,Text\nShock,4,1,Nimbus Naiad,\"Flying\n\n4 Shock\"\n" +
		"Shock,2,0,\"Thalia, Guardian of Thraben\",\nShock,1,0,Far // Away,\nShock,53,9,Island,\n,60,10,,",
	"German spreadsheet": "\ufeffMein Deck;;\n;;\nKarte;Preis;Anzahl\nKreaturen;;\nNimbus-Najade;0,25;4,0\nThalia, Wächterin von Thraben;2;2\n" +
		"Weit // Weg;1;1x\nInsel;0;53\nSumme;9;60\nSideboard;;\nSchock;1;3",
	"pasted cells": "Set\tName\tCount\n\tNimbus Naiad\t4\nDKA\tThalia, Guardian of Thraben\t2\nDGM\tFar // Away\t1\nTHS\tIsland\t53",
	"Markdown":     "| Qty | Card |\n|--:|---|\n| 4 | Nimbus Naiad |\n| 2 | Thalia, Guardian of Thraben |\n| 1 | Far // Away |\n| 53 | Island |",
	"XML in one line": `<?xml version="1.0"?><Deck><!-- <Cards Quantity="1" Name="Murder"/> --><Cards Name='Nimbus&#32;Naiad' Quantity='4'/>` +
		`<Cards Quantity="3" Sideboard="True" Name="Shock"/><Cards Quantity="2" Name="Thalia, Guardian of Thraben"></Cards>` +
		"<Cards\n Quantity=\"1\"\n Name=\"Far &amp; Away\"/>" + `<Cards Quantity="53" Name="Island"/></Deck>`,
	"Cockatrice": `<cockatrice_deck version="1">
		<deckname>Shock</deckname>
		<comments>4 Murder,
		perhaps</comments>
		<zone name="side">
			<card number="3" name="Shock"/>
		</zone>
		<zone name="main">
			<card number="4" name="Nimbus Naiad"/>
			<card number="2" name="Thalia, Guardian of Thraben"/>
			<card number="1" name="Far // Away"/>
			<card qty="53">Island</card>
		</zone>
	</cockatrice_deck>`,
	"spreadsheet": "Quantity;Name\n4;Nimbus Naiad;;\n;;\n\"2\",\"Thalia, Guardian of Thraben\"\nFar // Away,1\n53,Island\n",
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

// A saved list's name ends in the size of its deck.
func TestSavedLists(t *testing.T) {
	files, _ := filepath.Glob("testdata/saved/*")
	if len(files) == 0 {
		t.Fatal("no lists")
	}
	for _, file := range files {
		text, _ := os.ReadFile(file)
		list, err := deck.Read(string(text))
		if size := strconv.Itoa(len(list.Cards())); err != nil || size != strings.Split(file, ".")[1] {
			t.Errorf("%s: %s cards, %v", file, size, err)
		}
	}
}

func TestEveryLineOfEveryFormatCanBeEdited(t *testing.T) {
	for name, text := range exports {
		list, _ := deck.Read(text)
		for _, line := range list.Lines {
			if line.Verdict != deck.Accepted {
				continue
			}
			for edited, want := range map[string]int{
				line.Replace(text, ""):                              60 - line.Count,
				line.Replace(text, "7 Thalia, Guardian of Thraben"): 67 - line.Count,
				line.Append(text, "1 Grizzly Bears"):                61,
			} {
				// A short deck's unmarked sideboard counts as part of it.
				if again, _ := deck.Read(edited); len(again.Cards()) != want && name != "Magic Online" {
					t.Errorf("%s: %d cards, want %d, in\n%s", name, len(again.Cards()), want, edited)
				}
			}
		}
	}
}

func TestAListGivesItsName(t *testing.T) {
	for format, want := range map[string]string{"Arena": "Shock and Awe", "Forge": "Shock", "XMage": "Shock", "Cockatrice": "Shock", "typed": ""} {
		if list, _ := deck.Read(exports[format]); list.Name != want {
			t.Errorf("%s: got %q, want %q", format, list.Name, want)
		}
	}
}

func TestTheLastLineIsRefused(t *testing.T) {
	for text, want := range map[string]deck.Verdict{
		"Shock (4)\nBlack Lotus (4)":               deck.NotInPool,
		"Name,Count\nBlack Lotus,4":                deck.NotInPool,
		`<Cards Quantity="4" Name="Black Lotus"/>`: deck.NotInPool,
		"Name,Count\nShock,":                       deck.BadCount,
		"Name,Count\nShock,2.5":                    deck.BadCount,
		"Name,Count\nShock,-2":                     deck.BadCount,
		"Name,Set,Have\nShock,M21,4":               deck.BadCount,
		"4 Shock\n400 Forest":                      deck.TooMany,
	} {
		if list, _ := deck.Read(text); list.Lines[len(list.Lines)-1].Verdict != want {
			t.Errorf("%q: got %+v", text, list.Lines)
		}
	}
}

func TestOnlyTheLargestCountIsBlamed(t *testing.T) {
	list, err := deck.Read("240 Forest\n20 Shock")
	if !errors.Is(err, deck.ErrTooManyCards) || list.Lines[0].Verdict != deck.TooMany || list.Lines[1].Verdict != deck.Accepted || list.Cards() != nil {
		t.Errorf("got %+v, %v", list.Lines, err)
	}
}

func TestATranslationIsSuggestedOnlyForASlipInIt(t *testing.T) {
	for typed, want := range map[string]string{"Grizlybären": "Grizzly Bears", "Foudr": "Lightning Bolt"} {
		if list, _ := deck.Read("4 " + typed); list.Lines[0].Suggested == nil || list.Lines[0].Suggested.Name != want {
			t.Errorf("%s: got %+v, want %s", typed, list.Lines[0], want)
		}
	}
	for _, typed := range []string{"Wall", "Ponder", "Mox", "Duress", "Opt", "Terror", "Marsh"} {
		if list, _ := deck.Read("4 " + typed); list.Lines[0].Suggested != nil && !strings.Contains(list.Lines[0].Suggested.Name, list.Lines[0].Suggestion) {
			t.Errorf("%s: got %s", typed, list.Lines[0].Suggestion)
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

func TestARowWithoutANameIsReported(t *testing.T) {
	for text, want := range map[string]deck.Verdict{
		"Name,Quantity,Board\n,4,main": deck.NoName, "Count,Name,Edition\n4,,ths": deck.NoName, "Quantity,Board\n4,main": deck.NoName,
		"Name,Quantity,Board\n,40,": deck.Heading, "Quantity,Title\n4,Shock": deck.Accepted,
	} {
		if list, _ := deck.Read(text); list.Lines[len(list.Lines)-1].Verdict != want {
			t.Errorf("%q gives %+v", text, list.Lines)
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
		for cards := range slices.Chunk(cards, deck.MaxCards) {
			if list, err := deck.Read(deck.Write(cards, lang)); err != nil || !slices.Equal(list.Cards(), cards) {
				t.Errorf("%s: got %d of %d cards, %v", lang, len(list.Cards()), len(cards), err)
			}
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
		rest := text
		for _, line := range slices.Backward(list.Lines) {
			rest = line.Replace(rest, "")
		}
		if strings.ContainsFunc(rest, func(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) }) {
			t.Errorf("%q is lost", rest)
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
