package editor

import (
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

const (
	position = "A battlefield: Mountain\nA hand: Lightning Bolt\n"
	bolt     = position + "A casts Lightning Bolt targeting B\nresolve\n"
)

// author is an editor in a tab of its own.
type author struct {
	*Editor
	t *testing.T
}

func tab(t *testing.T, local, own store.Storage) author {
	show := func(line *timeline.Timeline) { line.SetPace(timeline.Manual) }
	a := author{New(Page{Local: local, Tab: own, Show: show, Changed: func(string, bool) {}}), t}
	a.Resume()
	return a
}

func writing(t *testing.T, text string) author {
	a := tab(t, &store.Memory{}, &store.Memory{})
	a.Open(scene.Link{Text: text})
	return a
}

func (a author) held(typed string) Held {
	a.t.Helper()
	found := a.Search(typed)
	if len(found.Named) == 0 {
		a.t.Fatalf("no card for %q", typed)
	}
	return Held{Card: found.Named[0], Count: found.Count}
}

func (a author) object(name string) engine.ID {
	a.t.Helper()
	for _, o := range a.Table().View().Objects() {
		if o.Printed != nil && o.Printed.Name == name {
			return o.ID
		}
	}
	a.t.Fatalf("%s is not on the table", name)
	return 0
}

// drag plays a card by hand, and watches the result.
func (a author) drag(name string, onto engine.ID) {
	a.Table().Draft().PickUp(a.object(name))
	a.Table().Draft().DropOn(onto)
	_, last := a.Table().Cursor()
	a.Table().Seek(last)
}

func (a author) want(text string) {
	a.t.Helper()
	if a.Text() != text {
		a.t.Errorf("the text is\n%s\nwant\n%s", a.Text(), text)
	}
	if len(a.Problems()) > 0 || a.Stale() {
		a.t.Errorf("stale %v, problems %v", a.Stale(), a.Problems())
	}
}

func TestFromNothingToAnExample(t *testing.T) {
	a := tab(t, &store.Memory{}, &store.Memory{})
	a.want(blank)
	a.Drop(a.held("grizzlybär"), engine.A, engine.Battlefield)
	a.Drop(a.held("2 Plaine"), engine.A, engine.Battlefield)
	a.Drop(a.held("plains"), engine.A, engine.Battlefield)
	a.Drop(a.held("shieldmate"), engine.A, engine.Hand)
	a.Drop(a.held("Mountain"), engine.B, engine.Battlefield)
	a.Drop(a.held("Foudre"), engine.B, engine.Hand)
	text := blank + "\nA battlefield: Grizzly Bears, 3 Plains\nA hand: Nyxborn Shieldmate\nB battlefield: Mountain\nB hand: Lightning Bolt\n"
	a.want(text)

	a.drag("Nyxborn Shieldmate", a.object("Grizzly Bears"))
	text += "A casts Nyxborn Shieldmate bestowed targeting Grizzly Bears using Plains #1, Plains #2, Plains #3\n"
	a.want(text)
	a.TypeCaption("en", "An Aura.")
	a.drag("Lightning Bolt", a.object("Grizzly Bears"))
	text += "> An Aura.\nB casts Lightning Bolt targeting Grizzly Bears using Mountain\nresolve all\n"
	a.want(text)

	a.Expect()
	for _, line := range []string{"expect Grizzly Bears: in graveyard", "expect Nyxborn Shieldmate: on battlefield, creature, 1/2", "expect rule 702.103e"} {
		if !strings.Contains(strings.TrimPrefix(a.Text(), text), line) {
			t.Errorf("%q is not in\n%s", line, a.Text())
		}
	}
	expected := a.Text()
	if a.Expect() != 0 {
		t.Error("the result was written twice")
	}
	a.Undo()
	a.want(text)
	a.Redo()
	a.want(expected)
}

func TestTheManualsExampleHolds(t *testing.T) {
	doc, err := os.ReadFile("../../../docs/authoring.md")
	_, example, _ := strings.Cut(string(doc), "```scene\n")
	if example, _, _ = strings.Cut(example, "```"); !strings.Contains(example, "expect") {
		t.Fatal("there is no example", err)
	}
	writing(t, example).want(example)
}

func TestPlacingKeepsTheSceneWhole(t *testing.T) {
	for name, c := range map[string]struct{ before, typed, after string }{
		"an empty text":      {"", "Forest", "A battlefield: Forest\n"},
		"as people type":     {"a  Battlefield : 2x Forest.\n", "Forest", "a  Battlefield : 3 Forest.\n"},
		"above the play":     {"A hand: Memnite\nA casts Memnite\n", "Forest", "A hand: Memnite\nA battlefield: Forest\nA casts Memnite\n"},
		"a comma in a name":  {"A battlefield: Thalia, Guardian of Thraben\n", "2 Forest", "A battlefield: Thalia, Guardian of Thraben, 2 Forest\n"},
		"above the branches": {"title: T\n--- one\nA passes\n", "Forest", "title: T\n\nA battlefield: Forest\n--- one\nA passes\n"},
		"numbers stay": {
			"A battlefield: Forest\nB battlefield: Forest (tapped)\nexpect Forest #2: tapped\n", "Forest",
			"A battlefield: Forest\nB battlefield: Forest (tapped)\nA battlefield: Forest\nexpect Forest #2: tapped\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			a := writing(t, c.before)
			a.Drop(a.held(c.typed), engine.A, engine.Battlefield)
			a.want(c.after)
		})
	}
}

func TestAttaching(t *testing.T) {
	a := writing(t, "B battlefield: 2 Memnite, Island\n")
	naiad := a.held("Nimbus Naiad")
	hosts := a.Hosts(naiad.Card)
	if len(hosts) != 2 || a.Hosts(a.held("Memnite").Card) != nil {
		t.Fatalf("the hosts are %v, want the two creatures, and none for a plain creature", hosts)
	}
	a.Attach(naiad, hosts[1])
	a.want("B battlefield: 2 Memnite, Island, Nimbus Naiad (bestowed on Memnite #2)\n")
	if Fits(a.held("Lightning Bolt").Card, engine.Battlefield) || !Fits(naiad.Card, engine.Battlefield) {
		t.Error("only a permanent card fits the battlefield (110.4)")
	}
}

func TestTextAndTableFollowEachOther(t *testing.T) {
	a := writing(t, position+"--- to the face\nA casts Lightning Bolt targeting B\nresolve\n--- to oneself\nA casts Lightning Bolt targeting A\nresolve\n")
	for _, c := range [][5]int{{2, 20, 20, 0, 0}, {4, 20, 20, 1, 4}, {8, 17, 20, 0, 8}, {5, 20, 17, 0, 5}, {2, 20, 17, 0, 5}} {
		line, want := c[0], [4]int(c[1:])
		a.Follow(line)
		view := a.Table().View()
		if got := [4]int{view.Players[0].Life, view.Players[1].Life, len(view.Stack), a.Table().SourceLine()}; got != want {
			t.Errorf("at line %d the lives, stack and marked line are %v, want %v", line, got, want)
		}
	}
}

func TestAnotherPlayBecomesABranch(t *testing.T) {
	a := writing(t, bolt)
	a.drag("Lightning Bolt", engine.A.ID())
	a.want(position + "--- as written\nA casts Lightning Bolt targeting B\nresolve\n\n--- played\nA casts Lightning Bolt targeting A using Mountain\nresolve\n")
	if a.Link().Branch != 1 || a.Table().View().Players[engine.A].Life != 17 {
		t.Errorf("the table is at %+v, want the end of the new branch", a.Link())
	}
}

func TestAMistakeKeepsTheLastGoodTable(t *testing.T) {
	a := writing(t, position)
	table, wrong := a.Table(), position+"B hand: Grizzly Baers\n"
	a.Type(wrong)
	a.Follow(3)
	if a.Table() != table || !a.Stale() || len(a.Problems()) != 1 || a.Problems()[0].Line != 3 {
		t.Fatalf("stale %v, problems %v, want the old table and a mistake in line 3", a.Stale(), a.Problems())
	}
	if a.drag("Lightning Bolt", engine.B.ID()); a.Text() != wrong {
		t.Errorf("a move on the old table changed the text to\n%s", a.Text())
	}
	a.Mend(a.Problems()[0])
	a.want(position + "B hand: Grizzly Bears\n")
}

func TestPastedCards(t *testing.T) {
	want := []string{
		"card: Nyxborn Brute", "cost: {1}{R}", "type: Enchantment Creature — Cyclops", "size: 3/1",
		"text: Bestow {2}{R}", "text: Enchanted creature gets +3/+1.",
	}
	for _, pasted := range []string{
		"Nyxborn Brute {1}{R}\nEnchantment Creature — Cyclops\nBestow {2}{R}\nEnchanted creature gets +3/+1.\n3/1",
		"\r\nNyxborn Brute\r\n{1}{R}\r\n\r\nEnchantment Creature — Cyclops 3/1\r\nBestow {2}{R}\r\nEnchanted creature gets +3/+1.\r\n",
		"Card Name:\nNyxborn Brute\nMana Cost:\n{1}{R}\nTypes:\nEnchantment Creature — Cyclops\nCard Text:\nBestow {2}{R}\n" +
			"Enchanted creature gets +3/+1.\nP/T:\n3 / 1\nRarity:\nCommon",
		strings.Join(want, "\n"),
	} {
		own := ReadCard(pasted)
		if !slices.Equal(own.Lines, want) || own.Card == nil || strings.Contains(pasted, "Common") != slices.Equal(own.Skipped, []string{"Common"}) {
			t.Errorf("%q gives %+v", pasted, own)
			continue
		}
		a := writing(t, "title: T\n"+position)
		a.Define(own)
		a.Drop(a.held(""), engine.A, engine.Hand)
		a.want("title: T\n\n" + strings.Join(want, "\n") + "\n\n" + strings.Replace(position, "Bolt", "Bolt, Nyxborn Brute", 1))
	}
	for _, pasted := range []string{"Odd {1}\nArtifact\nFlip a coin.", "Odd {1}\nArtifact\nRarity: Rare\nFlip a coin."} {
		if own := ReadCard(pasted); own.Card != nil || own.Mistake == nil || !strings.Contains(own.Mistake.Message(), "Flip a coin") {
			t.Errorf("%q gives %+v, want it refused with the sentence", pasted, own)
		}
	}
}

func TestASummarySaysWhatWasRefused(t *testing.T) {
	a := writing(t, "A hand: Lightning Bolt\nrefused: A casts Lightning Bolt targeting B")
	steps := Summarize(a.Table(), words.New(words.English)).Story
	if len(steps) != 1 || !strings.HasPrefix(steps[0].Text, "An attempt: You cast Lightning Bolt") || !strings.Contains(steps[0].Text, "Not allowed.") {
		t.Errorf("the steps are %v", steps)
	}
}

func TestASummaryKeepsEveryCaption(t *testing.T) {
	a := writing(t, "A battlefield: 4 Mountain\nA hand: 4 Shock\n> Before.\nA casts Shock targeting B\n> First.\nresolve\n"+
		strings.Repeat("A casts Shock targeting B\nresolve\n", 3)+"> Last.\n")
	chat := Summarize(a.Table(), words.New(words.English)).Chat("LINK")
	if !strings.HasPrefix(chat, "› Before.\n…\n› First.\n…\n• ") || !strings.HasSuffix(chat, "\n› Last.\nLINK") || strings.Count(chat, "•") != chatSteps {
		t.Errorf("the text is\n%s", chat)
	}
}

func TestTheTextForChat(t *testing.T) {
	a := writing(t, "title: Bolt/../me\nquestion: How much?\nanswer: Three.\n"+bolt)
	summary := Summarize(a.Table(), words.New(words.English))
	chat := summary.Chat("LINK")
	if !strings.HasPrefix(chat, "Bolt/../me\nHow much?\n• ") || !strings.Contains(chat, "3 damage") || !strings.Contains(chat, "[120.3a]") ||
		!strings.HasSuffix(chat, "\nThree.\nLINK") || summary.FileName() != "bolt-me" {
		t.Errorf("the file is %q, and the text\n%s", summary.FileName(), chat)
	}
}
