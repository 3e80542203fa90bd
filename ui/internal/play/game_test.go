package play

import (
	"errors"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/bot"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/timeline"
)

// tab is a room whose timers run when the test waits.
type tab struct {
	*Room
	t      *testing.T
	timers []func()
}

func openTab(t *testing.T, local, own store.Storage) *tab {
	b := &tab{t: t}
	b.Room = NewRoom(Page{
		Local: local, Tab: own, Changed: func() {}, Saved: func(string) {}, GiveWay: func() {},
		After: func(_ time.Duration, f func()) { b.timers = append(b.timers, f) },
	})
	b.Resume()
	b.wait()
	return b
}

func playing(t *testing.T, text string) *tab {
	t.Helper()
	b := openTab(t, &store.Memory{}, &store.Memory{})
	if err := b.Import(strings.ReplaceAll(text, " | ", "\n")); err != nil || b.line().Line().Broken != nil {
		t.Fatal(err, b.line().Line().Broken)
	}
	b.wait()
	return b
}

func (b *tab) wait() {
	for ; len(b.timers) > 0; b.timers = b.timers[1:] {
		b.timers[0]()
	}
}

func (b *tab) reload() *tab             { return openTab(b.t, b.Local, b.Tab) }
func (b *tab) line() *timeline.Timeline { return b.game.Timeline }

func (b *tab) answer(a engine.Answer) {
	b.t.Helper()
	before := b.line().End()
	if b.line().Draft().Answer(a); b.line().End() == before {
		b.t.Fatalf("%#v is not taken at stage %v: %v", a, b.line().Draft().Prompt().Stage, b.line().Draft().Refusal())
	}
	b.wait()
}

// use plays a card with its first targets.
func (b *tab) use(name string) {
	b.t.Helper()
	offers := b.line().End().Offers()
	b.answer(offers[slices.IndexFunc(offers, func(o engine.Offer) bool { return o.Object.Def.Name == name && !o.ManaAbility })].Answer)
}

func (b *tab) wantAsked(kind engine.DecisionKind, turn int, phase engine.Phase, stack int) {
	b.t.Helper()
	g, prompt := b.line().End(), b.line().Draft().Prompt()
	if prompt.Stage == draft.Watching || prompt.Decision.Kind != kind || g.Turn() != turn || g.Phase() != phase || g.StackSize() != stack {
		b.t.Fatalf("stage %d, decision %d in turn %d, phase %d, with %d on the stack; want decision %d, turn %d, phase %d, %d",
			prompt.Stage, prompt.Decision.Kind, g.Turn(), g.Phase(), g.StackSize(), kind, turn, phase, stack)
	}
}

func (b *tab) wantSaved(n int) []store.Item {
	b.t.Helper()
	items, err := b.Games()
	if err != nil || len(items) != n {
		b.t.Fatalf("%d saved games (%v), want %d", len(items), err, n)
	}
	return items
}

func TestAnOrdinaryTurnTakesThreeAnswers(t *testing.T) {
	b := playing(t, "A battlefield: Forest, Hill Giant | A hand: Forest, Grizzly Bears")
	b.use("Forest")
	b.use("Grizzly Bears")
	b.wantAsked(engine.Attackers, 1, engine.DeclareAttackers, 0)
	b.answer(engine.Attack{With: []engine.ID{b.line().Draft().Prompt().Decision.Candidates[0].ID}})
	b.wantAsked(engine.Priority, 3, engine.FirstMain, 0)
	if life := b.line().View().Players[engine.B].Life; life != 17 {
		t.Errorf("the bot has %d life, want 17", life)
	}
}

const holdingBolt = "A battlefield: Mountain | A hand: Lightning Bolt | B battlefield: 2 Forest | B hand: Grizzly Bears"

func TestPassingUntilStopsForAResponse(t *testing.T) {
	b := playing(t, holdingBolt)
	b.game.PassUntil(Goal{Turn: 3, Phase: engine.FirstMain})
	b.wait()
	b.wantAsked(engine.Priority, 2, engine.FirstMain, 1)
	b.answer(engine.Pass{})
	b.wantAsked(engine.Priority, 2, engine.EndStep, 0)
	b.game.TakeBack()
	b.wantAsked(engine.Priority, 2, engine.FirstMain, 1)
	b.game.TakeBack()
	b.wantAsked(engine.Priority, 1, engine.FirstMain, 0)
	if b.game.CanTakeBack() {
		t.Error("there is a move before the first")
	}
}

func TestACostThatCantBePaidIsNotAskedFor(t *testing.T) {
	const rebuked = " Forest | A hand: Grizzly Bears, Plains | B battlefield: 3 Island | B hand: Metallic Rebuke" +
		" | A casts Grizzly Bears | B casts Metallic Rebuke targeting Grizzly Bears | B passes"
	b := playing(t, "A battlefield: 5"+rebuked)
	b.answer(engine.Pass{})
	b.wantAsked(engine.PayOrNot, 1, engine.FirstMain, 2)
	b = playing(t, "A battlefield: 4"+rebuked)
	b.answer(engine.Pass{})
	b.wantAsked(engine.Priority, 1, engine.FirstMain, 0)
}

// The bot is asked at every stop while it holds an instant, and the log must not show that.
func TestTheLogIsTheSameWhateverTheBotHolds(t *testing.T) {
	for _, depth := range []timeline.Depth{timeline.Story, timeline.EveryStep} {
		var logs [2][]int
		for i, held := range []string{"Murder", "Serra Angel"} {
			b := playing(t, "A hand: 2 Forest | B battlefield: 3 Swamp, Hill Giant | B hand: "+held)
			b.line().SetDepth(depth)
			b.use("Forest")
			for _, entry := range b.line().Log(1000)[1:] {
				if entry.Step == nil {
					entry.Step = &engine.Step{}
				}
				logs[i] = append(logs[i], entry.Step.Number)
			}
		}
		if !slices.Equal(logs[0], logs[1]) {
			t.Errorf("depth %d: steps %v with an instant, and %v without", depth, logs[0], logs[1])
		}
	}
}

func TestFullControlAsksAtEveryPriority(t *testing.T) {
	b := playing(t, "A hand: Forest")
	b.game.SetFullControl(true)
	b.use("Forest")
	for _, phase := range []engine.Phase{engine.FirstMain, engine.BeginningOfCombat, engine.DeclareAttackers, engine.EndOfCombat} {
		b.wantAsked(engine.Priority, 1, phase, 0)
		b.answer(engine.Pass{})
	}
}

func TestThePastIsOnlyLookedAtUntilPlayGoesOnFromThere(t *testing.T) {
	b := playing(t, "A hand: Forest, Plains")
	b.use("Forest")
	end := b.line().End()
	b.line().Seek(0)
	b.line().Draft().Answer(engine.Pass{})
	if b.line().End() != end || len(b.line().Marks().Movable) > 0 {
		t.Fatal("the past can be played in")
	}
	b.game.PlayOnFromHere()
	b.use("Plains")
	if text := b.wantSaved(1)[0].Text; !strings.Contains(text, "A plays Plains") || strings.Contains(text, "A plays Forest") {
		t.Errorf("saved:\n%s", text)
	}
}

func TestHintAndConceding(t *testing.T) {
	b := playing(t, holdingBolt+" | B life: 3")
	b.game.Hint()
	b.wait()
	if move, _ := b.line().Hint(); move.Card.Def == nil || move.Objects[0].ID != engine.B.ID() {
		t.Errorf("the hint is %+v, want the Bolt at B", move)
	}
	b.game.Concede()
	b.wait()
	if !b.reload().line().View().Players[engine.A].Lost || openTab(t, b.Local, &store.Memory{}).game != nil {
		t.Error("a reload should show the end of the game, and a new tab the start screen")
	}
	b.game.TakeBack()
	b.wantAsked(engine.Priority, 1, engine.FirstMain, 0)
}

func TestAFriendNeverSeesTheOtherHand(t *testing.T) {
	b := playing(t, "# opponent: friend | A hand: Forest, Serra Angel | B hand: Swamp, Murder")
	wantShown := func(want [2]bool) {
		t.Helper()
		for p, seat := range b.line().View().Players {
			if shown := slices.ContainsFunc(seat.Hand, func(o engine.Object) bool { return o.Def != nil }); shown != want[p] {
				t.Fatalf("the hand of player %d is shown: %v", p, shown)
			}
		}
	}
	for _, p := range []engine.Player{engine.A, engine.B} {
		wantShown([2]bool{})
		if b = b.reload(); b.game.Opponent != Friend {
			t.Fatal("the friend is forgotten")
		}
		wantShown([2]bool{})
		if next, waiting := b.game.Waiting(); !waiting || next != p {
			t.Fatalf("waiting for %v: %v, want %v", next, waiting, p)
		}
		b.line().Sit(p)
		wantShown([2]bool{p == engine.A, p == engine.B})
		b.use([]string{"Forest", "Swamp"}[p])
	}
}

// A game that is reloaded at random moments has to stand exactly as it stood.
func TestWholeGamesSurviveReloads(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i, opponent := range []Opponent{Bot, Friend} {
		b := openTab(t, &store.Memory{}, &store.Memory{})
		decks, _ := b.Decks()
		p := engine.Position{Seed: 5, Active: engine.B, Life: [2]int{20, 20}}
		p.Decks[engine.A], p.Decks[engine.B] = decks[i].List.Cards(), decks[i+2].List.Cards()
		start, _ := engine.New(p)
		if err := b.Import(note("opponent", string(opponent)) + scene.Write(p, []*engine.Game{start})); err != nil {
			t.Fatal(err)
		}
		for b.wait(); !b.game.Over(); {
			if before := b.line().End(); rng.IntN(6) == 0 {
				b = b.reload()
				after := b.line().End()
				if b.line().Line().Broken != nil || after.Decision(0).Player != before.Decision(0).Player ||
					!reflect.DeepEqual(after.Now().View(engine.Omniscient), before.Now().View(engine.Omniscient)) {
					t.Fatalf("after a reload it stands otherwise (%v):\n%s", b.line().Line().Broken, b.wantSaved(1)[0].Text)
				}
			}
			if p, waiting := b.game.Waiting(); waiting {
				b.line().Sit(p)
			}
			b.answer(bot.Bot{Nodes: 200}.Answer(b.line().End()))
		}
		b.wantSaved(1)
	}
}

const twoLands = "A hand: Forest, Plains"

func TestFailingStorageWarnsAndPlayGoesOn(t *testing.T) {
	for _, fault := range []store.Error{store.ErrFull, store.ErrBlocked} {
		b := playing(t, twoLands)
		storage, _ := b.Local.(*store.Memory)
		storage.Fault = fault
		b.use("Forest")
		if b.game.Warning() != string(fault) {
			t.Errorf("the warning is %q, want %q", b.game.Warning(), fault)
		}
		storage.Fault = nil
		b.use("Plains")
		if text := b.wantSaved(1)[0].Text; b.game.Warning() != "" || strings.Count(text, "A plays") != 2 {
			t.Errorf("warning %q, saved:\n%s", b.game.Warning(), text)
		}
	}
}

func TestTwoTabsEachKeepTheirGame(t *testing.T) {
	first := playing(t, twoLands)
	second := openTab(t, first.Local, &store.Memory{})
	first.use("Forest")
	second.use("Plains")
	if first.wantSaved(2); second.game.Warning() != "store.forked" {
		t.Errorf("the second tab warns of %q", second.game.Warning())
	}
	for b, want := range map[*tab]string{first: "Forest", second: "Plains"} {
		if got := b.reload().line().View().Battlefield[0].Def.Name; got != want {
			t.Errorf("a tab that played %s has %s after a reload", want, got)
		}
	}
}

func TestARefusedLineOpensUpToItAndKeepsItsText(t *testing.T) {
	const text = twoLands + ", Island\nA plays Forest\nA plays Plains\n"
	b := openTab(t, &store.Memory{}, &store.Memory{})
	if err := b.Import(text); err != nil {
		t.Fatal(err)
	}
	for _, b := range []*tab{b.reload(), b} {
		if broken := b.line().Line().Broken; broken == nil || broken.Line != 3 {
			t.Fatalf("broken: %v", broken)
		}
		b.answer(engine.Pass{})
	}
	if !slices.ContainsFunc(b.wantSaved(3), func(item store.Item) bool { return item.Text == text }) {
		t.Error("the text is overwritten")
	}
}

func TestWhatIsNoGameIsRefused(t *testing.T) {
	b := openTab(t, &store.Memory{}, &store.Memory{})
	var fault *scene.Error
	for _, text := range []string{"format: 2\nA hand: Forest", "4 Forest", strings.Repeat("#", scene.MaxBytes+1)} {
		if err := b.Import(text); !errors.As(err, &fault) {
			t.Errorf("%.20q: got %v", text, err)
		}
	}
	if err := b.Import(twoLands + "\n--- one\n--- two"); !errors.Is(err, ErrBranches) {
		t.Errorf("branches: got %v", err)
	}
	if err := b.Import(" \n"); !errors.Is(err, ErrEmpty) {
		t.Errorf("an empty file: got %v", err)
	}
	b.wantSaved(0)
}

func TestAMomentOpensAtTheCursorsTable(t *testing.T) {
	b := playing(t, holdingBolt)
	b.game.PassUntil(Goal{Turn: 2})
	b.wait()
	link := b.line().Link()
	sc, err := scene.Parse(link.Text)
	if err != nil {
		t.Fatal(err)
	}
	opened, err := timeline.New(sc, timeline.Options{Step: link.Step})
	if err != nil {
		t.Fatal(err)
	}
	if stack := opened.View().Stack; len(stack) != 1 || stack[0].Def.Name != "Grizzly Bears" {
		t.Errorf("the stack holds %v in:\n%s", stack, link.Text)
	}
}

// The sample is frozen: what players have stored must keep opening. The life totals follow from its attacks.
func TestAStoredGameOfFormat1StillOpens(t *testing.T) {
	text, err := os.ReadFile("testdata/format-1.scene")
	if err != nil {
		t.Fatal(err)
	}
	local := &store.Memory{Values: map[string]string{"inresponse/game/old": "1 1798200000000 a51234b9\n" + string(text)}}
	b := openTab(t, local, &store.Memory{Values: map[string]string{"inresponse/playing": "old"}})
	if b.game == nil {
		t.Fatal("it does not open")
	}
	seats := b.line().View().Players
	if b.line().Line().Broken != nil || !b.game.Over() || seats[engine.A].Life != -7 || seats[engine.B].Life != 15 {
		t.Errorf("broken: %v, life %d and %d, want -7 and 15", b.line().Line().Broken, seats[engine.A].Life, seats[engine.B].Life)
	}
}

func FuzzImport(f *testing.F) {
	f.Add("# opponent: friend\nseed: 1\nA deck: 20 Forest, 20 Grizzly Bears\nB deck: 40 Island\nA keeps\nB mulligans\n")
	f.Add(strings.ReplaceAll(holdingBolt, " | ", "\n") + "\ngo to B's upkeep")
	f.Fuzz(func(t *testing.T, text string) {
		b := openTab(t, &store.Memory{}, &store.Memory{})
		if b.Import(text) != nil {
			return
		}
		before := b.line().End().Now().View(engine.Omniscient)
		if err := b.Import(b.game.Text()); err != nil {
			t.Fatal(err)
		}
		if after := b.line().End().Now().View(engine.Omniscient); after.Turn != before.Turn || len(after.Objects()) != len(before.Objects()) {
			t.Errorf("exported and imported, it stands otherwise:\n%s", b.game.Text())
		}
	})
}
