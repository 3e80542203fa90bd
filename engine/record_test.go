package engine_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/internal/playtest"
	"example.com/inresponse/engine/scene"
)

const recordFile = "testdata/record.txt"

var (
	rerecord    = flag.Bool("rerecord", false, "write "+recordFile+" anew, after a result was corrected on purpose")
	transcripts = flag.String("transcripts", "", "write what is recorded to this folder, to compare two commits")
)

// Links and saved games name a moment by its step, so the steps of a released scene must not shift. The record has a
// digest for each scene and for some random games. It proves no result right: it shows that none changed by accident.
func TestGamesGoAsRecorded(t *testing.T) {
	record, err := os.ReadFile(recordFile)
	if err != nil {
		t.Fatal(err)
	}
	var now strings.Builder
	for line := range strings.Lines(string(record)) {
		want, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		text := transcript(t, name)
		got := fmt.Sprintf("%.6x", sha256.Sum256(text))
		fmt.Fprintln(&now, got, name)
		if got != want && !*rerecord {
			t.Errorf("%s goes another way than recorded", name)
		}
		if *transcripts != "" {
			write(t, filepath.Join(*transcripts, strings.ReplaceAll(name, "/", "-")), text)
		}
	}
	if *rerecord {
		write(t, recordFile, []byte(now.String()))
	}
}

func write(t *testing.T, path string, text []byte) {
	t.Helper()
	if err := os.WriteFile(path, text, 0o644); err != nil {
		t.Fatal(err)
	}
}

// transcript plays "board/SEED", "decks/SEED", or the scene at a path from the top of the repository.
func transcript(t *testing.T, name string) []byte {
	t.Helper()
	var w strings.Builder
	kind, number, _ := strings.Cut(name, "/")
	if seed, err := strconv.ParseUint(number, 10, 64); err == nil {
		rng := rand.New(rand.NewPCG(seed, 0))
		setUp := map[string]func(*rand.Rand) engine.Position{"board": playtest.Board, "decks": playtest.Decks}[kind]
		g, refusal := engine.New(setUp(rng))
		for n := 0; refusal == nil && n < 300 && g.Decision(0).Kind != engine.GameOver; n++ {
			tellGame(&w, g)
			g, refusal = g.Answer(playtest.Random(g, rng))
		}
		tellRefusal(&w, refusal)
		return []byte(w.String())
	}

	text, err := os.ReadFile(filepath.Join("..", name))
	if err != nil {
		t.Fatal(err)
	}
	s, _ := scene.Parse(string(text))
	for i := range s.Branches {
		run := s.Run(i)
		for _, g := range run.Games() {
			tellGame(&w, g)
		}
		for _, attempt := range run.Attempts {
			tellRefusal(&w, attempt.Refusal)
		}
	}
	return []byte(w.String())
}

const english = cardtext.English

func tellGame(w io.Writer, g *engine.Game) {
	steps := g.Steps(engine.Omniscient)
	for _, step := range steps {
		fmt.Fprintln(w, "step", step.Number, step.Cause, step.StateBased)
		for _, e := range step.Events {
			fmt.Fprintln(w, " ", e.Kind, e.Rule, e.Also, e.Interpretation, e.Assumed, e.Player, named(e.Subject, e.Source), named(e.Objects...),
				e.Amount, e.Power, e.Toughness, e.Mana, e.Color, e.Keyword, e.Zone, e.Phase, wayOf(e.Way))
			if e.Changes != nil {
				fmt.Fprintln(w, "   ", english.Changes(e.Changes))
			}
			if e.Bill != nil {
				for _, l := range e.Bill.Lines {
					fmt.Fprintln(w, "   ", l.Kind, l.Rule, named(l.Source), english.Cost(l.Cost), l.Amount, l.Subtotal)
				}
			}
		}
	}
	d := g.Decision(engine.Omniscient)
	fmt.Fprintln(w, "decision", d.Kind, d.Player, d.Rule, named(d.Source), named(d.Candidates...), named(d.Shown...), d.Min, d.Max, d.Mana, d.Optional)
	for _, slot := range d.Slots {
		fmt.Fprintln(w, " ", slot.Wanted.Kind, english.Filter(slot.Wanted.Filter), named(slot.Candidates...))
	}
	if len(steps) > 1 {
		for _, o := range g.Now().Table(engine.Omniscient).Battlefield {
			fmt.Fprintln(w, " ", o.ID, o.Controller, o.Types, o.Subtypes, o.Colors, o.Keywords, len(o.Abilities), o.Power, o.Toughness,
				o.Tapped, o.Damage, o.Counters, o.AttachedTo)
		}
	}
}

func tellRefusal(w io.Writer, r *engine.Refusal) {
	if r != nil {
		fmt.Fprintln(w, "refused", r.Reason, r.Rule, r.Also, r.Interpretation, named(r.Subject, r.Source), r.Amount, r.Mana, r.Color,
			r.Wanted.Kind, english.Filter(r.Wanted.Filter), r.Bestowed)
	}
}

func wayOf(w engine.Way) string {
	return fmt.Sprint(w.Bestowed, w.Mutating, w.Flashback, w.Free, w.Kicked, w.Half)
}

func named(mentions ...engine.Mention) (names []string) {
	for _, m := range mentions {
		name := fmt.Sprintf("%d/%d/%d", m.ID, m.Zone, m.Controller)
		if m.Def != nil {
			name += fmt.Sprintf("/%s#%d", m.Def.Name, m.Number)
		}
		names = append(names, name)
	}
	return names
}
