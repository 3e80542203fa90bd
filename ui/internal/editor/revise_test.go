package editor

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/assets"
	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/timeline"
)

// typeKeys types at the end of the first line that starts so, a key at a time. "\b" erases, and the table reads at "\t".
func (a author) typeKeys(line, keys string) {
	a.t.Helper()
	start := strings.Index(a.Text(), line)
	at := start + len(line)
	for _, key := range keys {
		switch text := a.Text(); key {
		case '\t':
			a.Follow(1 + strings.Count(text[:at], "\n"))
		case '\b':
			at--
			a.Type(text[:at] + text[at+1:])
		default:
			a.Type(text[:at] + string(key) + text[at:])
			at++
		}
	}
}

func (a author) pick(name string) Picked {
	a.t.Helper()
	a.Table().Inspect(a.object(name))
	picked, ok := a.Picked()
	if !ok {
		a.t.Fatalf("%s can't be picked", name)
	}
	return picked
}

func (a author) wantEnd() {
	a.t.Helper()
	if at, last := a.Table().Cursor(); at != last || len(a.Table().Lines()) != 1 {
		a.t.Errorf("the table is at %d of %d, with %d lines", at, last, len(a.Table().Lines()))
	}
}

func TestAddingACardNeitherRewindsNorForks(t *testing.T) {
	a := writing(t, "A battlefield: Mountain\nA hand: Shock\n")
	a.drag("Shock", engine.B.ID())
	a.Drop(a.held("Mountain"), engine.B, engine.Battlefield)
	a.wantEnd()
	a.typeKeys("B battlefield: Mountain", "\t\nB hand: Lightning Bolt\t")
	a.wantEnd()
	const cast = "A battlefield: Mountain\nA hand: Shock\nB battlefield: Mountain\nB hand: Lightning Bolt\nA casts Shock targeting B using Mountain #1\n"
	a.want(cast + "resolve\n")

	// Nobody could respond before, so the spell resolved by itself.
	a.Follow(5)
	a.drag("Lightning Bolt", engine.A.ID())
	a.want(cast + "B casts Lightning Bolt targeting A using Mountain #2\nresolve all\n")
}

func TestWhatALineGoesThroughWhileItIsTypedLeavesNoTrace(t *testing.T) {
	before := "A battlefield: Memnite, 3 Plains\nB battlefield: Plains, Memnite\nA hand: Nyxborn Shieldmate\nB hand: Gods Willing\n" +
		"A casts Nyxborn Shieldmate bestowed targeting Memnite #1 using Plains #1, Plains #2, Plains #3\nB casts Gods Willing targeting Memnite #2 using Plains #4\n"
	a := writing(t, before)
	a.typeKeys("Memnite, 3", "\b\t4\t")
	a.want(strings.NewReplacer("3 Plains", "4 Plains", "Plains #4", "Plains #5").Replace(before))
	a.Undo()
	a.Undo()
	a.want(before)
}

func TestCardsAndMovesAreChangedOnTheTable(t *testing.T) {
	a := writing(t, "A battlefield: 2 Mountain\nA hand: Shock\nB battlefield: Memnite\n")
	a.drag("Shock", a.object("Memnite"))
	picked := a.pick("Memnite")
	for range 2 {
		picked.Placed.Counters++
		if err := a.Restate(picked); err != nil {
			t.Fatal(err)
		}
		picked, _ = a.Picked()
	}
	picked = a.pick("Mountain")
	picked.Placed.Tapped = true
	if err := a.Restate(picked); err != nil {
		t.Fatal(err)
	}
	const rest = "\nA hand: Shock\nB battlefield: Memnite (2 +1/+1 counters)\n"
	a.want("A battlefield: Mountain (tapped), Mountain" + rest + "A casts Shock targeting Memnite using Mountain #2\nresolve\n")
	if a.wantEnd(); len(a.Table().View().Battlefield) != 3 {
		t.Error("a 3/3 has died of 2 damage")
	}
	a.Remove(picked)
	a.want("A battlefield: Mountain" + rest + "A casts Shock targeting Memnite using Mountain\nresolve\n")

	a.Follow(4)
	a.Strike(a.Table().SourceLine())
	a.want("A battlefield: Mountain" + rest)
	if a.Undo(); a.Table().SourceLine() != 4 {
		t.Errorf("after Undo the table is at line %d, want the move that is back", a.Table().SourceLine())
	}
}

func TestUndoTakesBackOneLineAtATime(t *testing.T) {
	a := writing(t, blank+bolt)
	a.typeKeys("title: ", "Bolt")
	a.typeKeys("question: ", "How \tmuch?")
	a.typeKeys("answer: ", "Three.\b\b\b")
	a.TypeCaption("en", "O")
	a.TypeCaption("en", "Ouch")
	for _, head := range []string{"Bolt|How much?|Thr", "Bolt|How much?|Three.", "Bolt|How much?|", "Bolt||", "||"} {
		a.Undo()
		texts := strings.Split(head, "|")
		a.want("title: " + texts[0] + "\nquestion: " + texts[1] + "\nanswer: " + texts[2] + "\n" + bolt)
	}
}

func TestACaptionLandsOnTheStepShown(t *testing.T) {
	files, _ := fs.Glob(assets.Lessons, "lessons/*.scene")
	texts := []string{"A battlefield: Blood Artist, Memnite, 2 Mountain\nA hand: 2 Shock\nA casts Shock targeting B\nA casts Shock targeting Memnite\n" +
		"resolve all\nA chooses B\nrefused: A casts Shock #1 targeting B\ngo to B's draw step\n"}
	for i := 0; i < len(files); i += 9 {
		text, _ := fs.ReadFile(assets.Lessons, files[i])
		texts = append(texts, string(text))
	}
	for i, text := range texts {
		a := writing(t, text)
		if i < 2 {
			a.Table().SetDepth(timeline.EveryStep)
		}
		_, last := a.Table().Cursor()
		for at := range last + 1 {
			a.Table().Seek(at)
			was := a.Caption().In("de")
			a.TypeCaption("de", "Hier.")
			var shown []int
			for _, entry := range a.Table().WholeLog() {
				if slices.ContainsFunc(entry.Captions, func(c scene.Text) bool { return strings.Contains(c.In("de"), "Hier.") }) {
					shown = append(shown, entry.Index)
				}
			}
			if now, _ := a.Table().Cursor(); now != at || !slices.Equal(shown, []int{at}) || a.Caption().In("de") != "Hier." || len(a.Problems()) > 0 {
				t.Fatalf("typed at stop %d, the caption is at %v, the table at %d, with %v in\n%s", at, shown, now, a.Problems(), a.Text())
			}
			a.TypeCaption("de", was)
		}
		if i == 0 {
			a.want(text)
		}
	}
}

func TestAStarterKeepsWhatHasBeenWritten(t *testing.T) {
	for _, starter := range Starters {
		a := writing(t, "title: Mine\n")
		a.Start(starter)
		if a.want("title: Mine\n\n" + starter.position + "\n"); a.Bare() {
			t.Errorf("%s leaves the table bare", starter.Label)
		}
	}
}

func TestFlavourTextIsLeftOutAndSaidSo(t *testing.T) {
	const bear = "Old Bear {1}{G}\nCreature — Bear\nTrample\n"
	for pasted, skipped := range map[string]int{
		bear + "“Run.”\n—Ulric, ranger\n2/2": 2, bear + "*It sleeps all winter.*\n2/2": 1, bear + "Flavor Text:\nIt sleeps.\nIt wakes.\nP/T: 2/2": 2,
	} {
		if own := ReadCard(pasted); own.Card == nil || len(own.Card.Abilities) != 1 || len(own.Skipped) != skipped {
			t.Errorf("%q gives %+v", pasted, own)
		}
	}
	pasted := bear + "It  sleeps all winter.\n2/2"
	own := ReadCard(pasted)
	if after := ReadCard(own.AsFlavour(pasted)); own.Card != nil || after.Card == nil || !slices.Equal(after.Skipped, []string{"It sleeps all winter."}) {
		t.Errorf("plain prose gives %+v, and once it is called flavour %+v", own, after)
	}
	if own := ReadCard(bear + "Target creature juggles three torches.\n2/2"); own.Mistake == nil || own.Doubted != "" {
		t.Errorf("rules text that can't be read gives %+v", own)
	}
}

func TestACardWithoutACostSaysSo(t *testing.T) {
	for pasted, costless := range map[string]bool{
		"Old Bear\nMana Cost:\nCreature — Bear\n2/2": true, "Old Bear\ncost:\ntype: Creature — Bear\nsize: 2/2": true,
		"Old Bear {0}\nCreature — Bear\n2/2": false, "Old Wood\nLand": false,
	} {
		if own := ReadCard(pasted); own.Card == nil || own.Costless() != costless {
			t.Errorf("%q gives %+v", pasted, own)
		}
	}
}

func TestASecondDefinitionReplacesTheFirst(t *testing.T) {
	const play = "\ncard: Cub\ncost: {0}\ntype: Artifact\n\nA hand: Old Bear\nA casts Old Bear\n"
	a := writing(t, "card: old bear\ncost: {0}\ntype: Creature — Bear\nsize: 2/2\ntext: Trample\n"+play)
	own := ReadCard("Old Bear {0}\nCreature — Bear\n3/3")
	if !a.Defines(own) {
		t.Error("the name is not found")
	}
	a.Define(own)
	a.want("card: Old Bear\ncost: {0}\ntype: Creature — Bear\nsize: 3/3\n" + play)
}
