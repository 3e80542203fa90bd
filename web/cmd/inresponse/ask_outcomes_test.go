package main

import (
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/inresponse/assets"
	"example.com/inresponse/engine"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/static"
	"example.com/inresponse/web/internal/bulk"
)

// beside is where the reference data and the acceptance scenes lie, outside the checkout.
const beside = "../../../../shared/"

// realCards skips a test that only the full checks take the time for.
func realCards(t *testing.T) *catalog.Index {
	if os.Getenv("INRESPONSE_REAL_CARDS") == "" {
		t.Skip("set INRESPONSE_REAL_CARDS to ask about real cards")
	}
	cards, err := bulk.UserCache().Open(beside + "reference/oracle.jsonl.gz")
	if err != nil {
		t.Fatal(err)
	}
	return cards
}

// outcome is a row of testdata/ask-outcomes.txt.
type outcome struct {
	scene        string
	cards, marks []string
}

func outcomes(t *testing.T, part string) (rows []outcome) {
	text, err := os.ReadFile("testdata/ask-outcomes.txt")
	if err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(string(text), "["+part+"]\n")
	rest, _, _ = strings.Cut(rest, "\n\n")
	for line := range strings.Lines(rest) {
		f := strings.Split(strings.TrimSpace(line), " | ")
		rows = append(rows, outcome{f[0], strings.Split(f[1], "; "), strings.Split(f[2], "; ")})
	}
	return rows
}

func TestAskShowsTheLessonsOutcomes(t *testing.T) {
	lessons, _ := fs.Sub(assets.Lessons, "lessons")
	findOutcomes(t, outcomes(t, "lessons"), lessons, nil)
}

func TestAskShowsTheQuestionsOutcomes(t *testing.T) {
	findOutcomes(t, outcomes(t, "questions"), os.DirFS(beside+"acceptance/questions"), realCards(t))
}

func TestAskShowsTheOutcomesOfFreshPairs(t *testing.T) {
	findOutcomes(t, outcomes(t, "fresh"), nil, realCards(t))
}

// findOutcomes holds each scene to its own marks, and counts one whose cards can't be played as missed. Rows without
// scenes try only the search, so there such cards are left out.
func findOutcomes(t *testing.T, rows []outcome, scenes fs.FS, cards *catalog.Index) {
	shown, refused := 0, 0
	for _, row := range rows {
		question, err := questionOf(row.cards, nil, cards)
		if err == nil && scenes != nil {
			var own *scene.Scene
			if own, err = row.read(t, scenes, cards); err == nil && !shows(own, row.marks) {
				t.Errorf("%s does not itself have the marks %q", row.scene, row.marks)
			}
		}
		switch {
		case err != nil:
			t.Logf("%s can't be played", row.scene)
			refused++
		case shows(static.Languages()[0].Ask(question, cards.OrNil()), row.marks):
			shown++
		default:
			t.Logf("missed: %s", row.scene)
		}
	}
	counted := len(rows)
	t.Logf("shown: %d of %d, of which %d can't be played", shown, counted, refused)
	if scenes == nil {
		counted -= refused
	}
	if shown == 0 || 100*shown < 80*counted {
		t.Error("that is under 80%")
	}
}

func (row outcome) read(t *testing.T, scenes fs.FS, cards *catalog.Index) (*scene.Scene, error) {
	name, before, isCut := strings.Cut(row.scene, ", before ")
	file, err := fs.ReadFile(scenes, name+".scene")
	if err != nil {
		t.Fatal(err)
	}
	text := string(file)
	if isCut {
		text, _, _ = strings.Cut(text, before)
	}
	return scene.ParseWith(text, cards.OrNil())
}

func shows(s *scene.Scene, marks []string) bool {
	for branch := range s.Branches {
		run := s.Run(branch)
		if run.Start != nil && !slices.ContainsFunc(marks, func(mark string) bool { return !holds(s, branch, run, mark) }) {
			return true
		}
	}
	return false
}

func holds(s *scene.Scene, branch int, run *scene.Run, mark string) bool {
	first, rest, _ := strings.Cut(mark, " ")
	var events []engine.Event
	for _, g := range run.Games() {
		for _, step := range g.Steps(engine.Omniscient) {
			events = append(events, step.Events...)
		}
	}
	times, err := strconv.Atoi(first)
	switch {
	case first == "rule":
		return slices.ContainsFunc(events, func(e engine.Event) bool {
			return e.Rule.Number() == rest || slices.Contains(e.Also, engine.Rule(rest))
		})
	case first == "refused":
		return slices.ContainsFunc(run.Attempts, func(a scene.Attempt) bool { return rest == "*" || rest == string(a.Refusal.Reason) })
	case first == "cast":
		return slices.ContainsFunc(events, func(e engine.Event) bool { return isCast(e, rest) })
	case first == "+" || err == nil:
		kind, name, _ := strings.Cut(rest, " ")
		n := 0
		for _, e := range events {
			if string(e.Kind) == kind && mentions(e, name) && (e.Kind != engine.Attacked || len(e.Objects) > 0) {
				n++
			}
		}
		return n == times && first != "+" || n > 0 && first == "+"
	}
	name, facts, _ := strings.Cut(mark, ": ")
	subjects := []string{"A", "B"}
	if name == "A" || name == "B" {
		subjects = []string{name}
	}
	for _, m := range run.End().Cards() {
		if m.Number > 0 && (name == "*" && m.Printed.Name != "Wastes" || isNamed(m, name)) {
			subjects = append(subjects, m.Printed.Name+" #"+strconv.Itoa(m.Number))
		}
	}
	return slices.ContainsFunc(subjects, func(subject string) bool {
		if len(subject) == 1 && name != "*" && name != subject {
			return false
		}
		longer, err := scene.Parse(s.Insert(branch, []string{"expect " + subject + ": " + facts}))
		return err == nil && len(longer.Run(branch).Unmet) == len(run.Unmet)
	})
}

func mentions(e engine.Event, name string) bool {
	return name == "*" || slices.ContainsFunc(append([]engine.Mention{e.Subject, e.Source}, e.Objects...), func(m engine.Mention) bool {
		return m.Printed != nil && isNamed(m, name)
	})
}

func isNamed(m engine.Mention, name string) bool {
	return m.Printed.Name == name || strings.HasPrefix(m.Printed.Name, name+" // ")
}

func isCast(e engine.Event, mark string) bool {
	if e.Kind != engine.SpellCast {
		return false
	}
	rest, named := strings.CutPrefix(mark, e.Subject.Printed.Name+" ")
	way, cost, _ := strings.Cut(rest, " ")
	fits := map[string]bool{"any": true, "plain": e.Way == engine.Way{}, "bestowed": e.Way.Bestowed, "free": e.Way.Free}
	return named && fits[way] && (cost == "*" || cost == e.Mana.String())
}
