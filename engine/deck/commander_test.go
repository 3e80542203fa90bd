package deck_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/engine/deck"
)

// invented are cards for the rules about decks. Most can't be played, which those rules don't mind.
func invented() *catalog.Index {
	var x catalog.Index
	legend := func(name, cost, text string) catalog.Face {
		return catalog.Face{Name: name, Cost: cost, TypeLine: "Legendary Creature — Elf", Text: text, Power: "2", Toughness: "2"}
	}
	for _, f := range []catalog.Face{
		legend("Ada, Lone", "{U}", ""), legend("Zed, Last", "{G}{U}", ""), legend("Odd, Unread", "{U}", "Juggle twice."),
		legend("Bo, Fellow", "{U}", "Flying\nPartner (You can have two commanders if both have partner.)"), legend("Cy, Fellow", "{G}", "Reach, partner"),
		legend("Di, Twin", "{U}", "Partner with Ed, Twin (When this creature enters, find {R}.)"), legend("Ed, Twin", "{G}", "Partner with Di, Twin"),
		legend("Flo, Pal", "{U}", "Friends forever"), legend("Gus, Pal", "{G}", "Partner—Friends forever"), legend("Hal, Kin", "{G}", "Partner—Survivors"),
		legend("Ivy, Hero", "{U}", "Choose a Background"), legend("Jo, Aide", "{U}", "Doctor's companion"),
		{Name: "Sailor Born", Cost: "{G}", TypeLine: "Legendary Enchantment — Background", Text: "Juggle."},
		{Name: "The Last Doctor", Cost: "{G}", TypeLine: "Legendary Creature — Time Lord Doctor", Power: "1", Toughness: "1"},
		{Name: "Old Cart", Cost: "{U}", TypeLine: "Legendary Artifact — Vehicle", Text: "Crew 1", Power: "3", Toughness: "3"},
		{Name: "Kai, Walker", Cost: "{U}", TypeLine: "Legendary Planeswalker — Kai", Text: "Kai, Walker can be your commander."},
		{Name: "Lu, Walker", Cost: "{U}", TypeLine: "Legendary Planeswalker — Lu", Text: "Juggle."},
		{Name: "Many Mice", Cost: "{U}", TypeLine: "Creature — Mouse", Text: "A deck can have any number of cards named Many Mice.", Power: "1", Toughness: "1"},
		{Name: "Three Crows", Cost: "{U}", TypeLine: "Creature — Bird", Text: "A deck can have up to three cards named Three Crows.", Power: "1", Toughness: "1"},
		{Name: "Red Stone", Cost: "{2}", TypeLine: "Artifact", Text: "{T}: Add {R}."},
		{Name: "Toll Keeper", Cost: "{U}", TypeLine: "Enchantment", Text: "Extort (You may pay {W/B}.)"},
		{Name: "Robot 3000", Cost: "{2}", TypeLine: "Artifact"},
		{Name: "Wet Hill", TypeLine: "Land — Island Mountain", Text: "({T}: Add {U} or {R}.)"},
	} {
		x.Add(catalog.Entry{Face: f, Layout: "normal"})
	}
	return &x
}

func readCommander(t *testing.T, text string) deck.List {
	t.Helper()
	list, err := new(deck.Reader).Read(text, invented())
	if err != nil {
		t.Fatal(err)
	}
	return list
}

func TestCommanderExports(t *testing.T) {
	const rest = "1 Ada, Lone\n1 Boon Satyr\n48 Forest\n48 Island\n1 Sol Ring\n"
	for format, text := range map[string]string{
		"Arena": "About\nName Tide\n\nCommander\n1 Zed, Last (ABC) 7\n\nCompanion\n1 Shock (M21) 159\n\nDeck\n" + rest + "\nSideboard\n1 Shock\n",
		"Moxfield": "1 Zed, Last (ABC) 7 *F*\n1 Ada, Lone (ABC) 1\n1 Boon Satyr (THS) 152\n48 Forest (UNF) 239\n48 Island (UNF) 236\n" +
			"1 Sol Ring (PLST) C21-263 *E*\n\nSIDEBOARD:\n1 Shock (M21) 159\n",
		"Moxfield for Magic Online":   rest + "\n1 Zed, Last",
		"the same, with a sideboard":  rest + "\nSIDEBOARD:\n1 Shock\n1 Murder\n\n1 Zed, Last",
		"as the whole sideboard":      rest + "Sideboard\n1 Zed, Last",
		"sorted, with no mark at all": rest + "1 Zed, Last",
		"above a blank line":          "1 Zed, Last\n\n" + rest,
		"Archidekt": "1x Ada, Lone (abc) 1 [Commander Damage]\n1x Boon Satyr (ths) 152 [Creature,Auras]\n48x Forest (unf) 239 [Land]\n" +
			"1x Bo, Fellow (abc) 2 [Maybeboard{noDeck}{noPrice},Commander]\n48x Island (unf) 236 [Land]\n" +
			"1x Sol Ring (c21) 263 *F* [Ramp] ^Have,#37d67a^\n1x Zed, Last (abc) 7 [Commander{top}]\n",
		"Archidekt with headings": "Commander\n1x Zed, Last\n\nBeaters\n1x Ada, Lone\n1x Boon Satyr\n\nLand\n48x Forest\n48x Island\n\n" +
			"Maybeboard\n1x Shock\n\nRamp\n1x Sol Ring\n",
		"a mark in the line": rest + "1x Zed, Last *CMDR*",
		"CSV":                "Quantity,Name,Category\n1,\"Zed, Last\",Commander\n1,\"Ada, Lone\",Draw\n1,Boon Satyr,\n48,Forest,Land\n48,Island,Land\n1,Sol Ring,Ramp\n",
	} {
		list := readCommander(t, text).AsCommander()
		if got := deck.Write(list.Commanders(), cardtext.English); got != "1 Zed, Last\n" {
			t.Errorf("%s: the commanders are %q", format, got)
		}
		if got := deck.Write(list.Cards(), cardtext.English); got != rest {
			t.Errorf("%s: the deck is\n%s", format, got)
		}
		if faults := list.Faults(); faults != nil || !list.IsCommander() {
			t.Errorf("%s: faults %v; a Commander list: %v", format, faults, list.IsCommander())
		}
	}
	if readCommander(t, "1 Zed, Last\n4 Boon Satyr\n55 Forest").IsCommander() {
		t.Error("an ordinary deck that starts with a legend is taken for Commander")
	}
}

func TestCommanderFaults(t *testing.T) {
	led := func(commanders ...string) string {
		return fmt.Sprintf("Commander\n1 %s\n\nDeck\n%d Island\n", strings.Join(commanders, "\n1 "), deck.CommanderSize-len(commanders))
	}
	with := func(n int, name string) string {
		return fmt.Sprintf("Commander\n1 Ada, Lone\n\nDeck\n%d Island\n%d %s", deck.CommanderSize-1-n, n, name)
	}
	for text, want := range map[string]string{
		led("Ada, Lone"): "", led("Odd, Unread"): "", led("Old Cart"): "", led("Kai, Walker"): "",
		led("Bo, Fellow", "Cy, Fellow"): "", led("Di, Twin", "Ed, Twin"): "", led("Flo, Pal", "Gus, Pal"): "",
		led("Sailor Born", "Ivy, Hero"): "", led("Jo, Aide", "The Last Doctor"): "",
		"1 Bo, Fellow\n1 Cy, Fellow\n97 Island\n1 Forest": "", "97 Island\n1 Forest\n\n1 Bo, Fellow\n1 Cy, Fellow": "",
		with(9, "Many Mice"): "", with(3, "Three Crows"): "", with(1, "Toll Keeper"): "", with(1, "No Such Card"): "",

		"100 Island":                       "903.3 no-commander",
		led("Nimbus Naiad"):                "903.3 cant-lead Nimbus Naiad",
		led("Lu, Walker"):                  "903.3 cant-lead Lu, Walker",
		led("Ada, Lone", "Bo, Fellow"):     "702.124a not-partners Ada, Lone",
		led("Di, Twin", "Cy, Fellow"):      "702.124a not-partners Di, Twin",
		led("Flo, Pal", "Hal, Kin"):        "702.124a not-partners Flo, Pal",
		led("Bo, Fellow", "Sailor Born"):   "702.124a not-partners Bo, Fellow",
		"1 Sailor Born *CMDR*\n99 Forest":  "702.124k lone-background Sailor Born",
		"3 Bo, Fellow *CMDR*\n97 Island":   "702.124g too-many-commanders 3; 903.5b duplicate Bo, Fellow 3",
		led("Ada, Lone") + "1 Island":      "903.5a wrong-size 101",
		with(1, "Sol Ring") + "\nSol Ring": "903.5a wrong-size 101; 903.5b duplicate Sol Ring 2",
		with(1, "Ada, Lone"):               "903.5b duplicate Ada, Lone 2",
		with(4, "Three Crows"):             "903.5b duplicate Three Crows 4",
		with(1, "Boon Satyr"):              "903.5c outside-identity Boon Satyr green",
		with(1, "Red Stone"):               "903.5c outside-identity Red Stone red",
		with(1, "Wet Hill"):                "903.5d outside-identity Wet Hill red",
		with(2, "Forest"):                  "903.5d outside-identity Forest green",
	} {
		var got []string
		for _, f := range readCommander(t, text).Faults() {
			said := fmt.Sprint(f.Rule, " ", f.Kind, " ", f.Line.Name)
			if f.Count > 0 {
				said += fmt.Sprint(" ", f.Count)
			}
			if f.Colors != card.Color(0) {
				said += " " + cardtext.English.Color(f.Colors)
			}
			got = append(got, strings.Join(strings.Fields(said), " "))
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%q has the faults %q, want %q", text, got, want)
		}
	}
}

func TestACommanderThatCannotBePlayedIsNotSetAside(t *testing.T) {
	for name, want := range map[string]deck.Verdict{"Odd, Unread": deck.Unplayable, "Ada, Lome": deck.NotInPool} {
		list := readCommander(t, "Commander\n1 "+name+"\n\n99 Island").AsCommander()
		if line := list.Lines[1]; line.Verdict != want || !line.Commander || len(list.Commanders()) > 0 {
			t.Errorf("%s: %+v", name, line)
		}
	}
}

func TestANumberBeforeTheSetIsPartOfTheName(t *testing.T) {
	for text, want := range map[string]string{
		"1x Robot 3000 (abc) 12 [Ramp]": "Robot 3000", "1 Not Looked Up 7 (ABC) 12 *F*": "Not Looked Up 7", "1 Shock 159 (M21)": "Shock",
	} {
		if line := readCommander(t, text).Lines[0]; line.Name != want || line.Count != 1 {
			t.Errorf("%q is read as %d %q", text, line.Count, line.Name)
		}
	}
}
