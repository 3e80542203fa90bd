package words

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
)

// play returns the game at the end of a scene, which may stop at a question.
func play(t *testing.T, text string) *engine.Game {
	t.Helper()
	s, _ := scene.Parse(text)
	run := s.Run(0)
	if run.Err != nil && run.Err.Decision == nil {
		t.Fatal(run.Err)
	}
	return run.End()
}

func idOf(t *testing.T, g *engine.Game, name string) engine.ID {
	t.Helper()
	for _, m := range g.Cards() {
		if m.Printed.Name == name {
			return m.ID
		}
	}
	t.Fatalf("%s is not in the game", name)
	return 0
}

func TestInfluences(t *testing.T) {
	g := play(t, "A battlefield: Grizzly Bears (1 +1/+1 counter), Nimbus Naiad (bestowed on Grizzly Bears)")
	influences := func(name string) func(*Words) string {
		return func(w *Words) string {
			inspection, _ := g.Now().Inspect(idOf(t, g, name), engine.Omniscient)
			var lines []string
			for _, i := range inspection.Influences {
				layer, text := w.Influence(i)
				lines = append(lines, layer+" / "+text)
			}
			return strings.Join(lines, "\n")
		}
	}
	inEach(t, influences("Grizzly Bears"),
		"Layer 6: abilities / Nimbus Naiad: it has flying.\n"+
			"Layer 7c: size changed / Nimbus Naiad: it gets +2/+2.\n"+
			"Layer 7c: size changed / +1/+1 counters: it gets +1/+1.",
		"Schicht 6: Fähigkeiten / „Nimbus-Najade“: Die Karte hat Flugfähigkeit.\n"+
			"Schicht 7c: Werte verändert / „Nimbus-Najade“: Die Karte erhält +2/+2.\n"+
			"Schicht 7c: Werte verändert / +1/+1-Marken: Die Karte erhält +1/+1.",
		"Couche 6 : capacités / Naïade des nimbus : cet objet a le vol.\n"+
			"Couche 7c : force et endurance modifiées / Naïade des nimbus : cet objet gagne +2/+2.\n"+
			"Couche 7c : force et endurance modifiées / Marqueurs +1/+1 : cet objet gagne +1/+1.")
	inEach(t, influences("Nimbus Naiad"),
		"Layer 4: types / Bestow: it is an Aura enchantment.\n"+
			"Layer 6: abilities / Bestow: it has “Enchant creature”.",
		"Schicht 4: Typen / Göttergabe: Die Karte ist eine Aura-Verzauberung.\n"+
			"Schicht 6: Fähigkeiten / Göttergabe: Die Karte hat „Verzaubert eine Kreatur“.",
		"Couche 4 : types / Grâce : cet objet est un enchantement Aura.\n"+
			"Couche 6 : capacités / Grâce : cet objet a « Enchanter : créature ».")
}

func TestWaysToCast(t *testing.T) {
	g := play(t, "A hand: Nimbus Naiad, Far // Away, Forest")
	labels := func(w *Words) string {
		var all []string
		for _, name := range []string{"Nimbus Naiad", "Far // Away", "Forest"} {
			for _, offer := range g.Ways(idOf(t, g, name)) {
				all = append(all, w.Offer(offer))
			}
		}
		return strings.Join(all, "; ")
	}
	inEach(t, labels,
		"Cast as a creature; Cast bestowed; Cast Far; Cast Away; Cast fused; Play",
		"Als Kreatur wirken; Mit Göttergabe wirken; „Weit“ wirken; „Weg“ wirken; Mit Fusion wirken; Spielen",
		"Lancer comme créature; Lancer pour son coût de grâce; Lancer Lointain; Lancer Distant; Lancer avec la fusion; Jouer")
}

func TestAPlayerAsTarget(t *testing.T) {
	g := play(t, "B battlefield: Mountain\nB hand: Shock\nB casts Shock targeting A")
	steps := g.Steps(engine.Omniscient)
	inEach(t, func(w *Words) string { return w.Step(steps[len(steps)-1])[0].Text },
		"Opponent casts Shock for {R}, targeting you.",
		"Der Gegner wirkt den „Schock“ für {R}, mit dir als Ziel.",
		"L’adversaire lance le Choc pour {R}, en vous ciblant.")
}

func TestControlGoesToTheCasterAndNotTheReader(t *testing.T) {
	g := play(t, `
		turn: B's first main phase
		A battlefield: Memnite
		B battlefield: 3 Mountain
		B hand: Act of Treason
		B casts Act of Treason targeting Memnite
		resolve`)
	control := func(w *Words) string {
		for _, step := range g.Steps(engine.Omniscient) {
			if step.Events[0].Kind == engine.Modified {
				return w.Step(step)[0].Text
			}
		}
		return ""
	}
	inEach(t, control,
		"Until end of turn, Opponent gains control of Memnite.",
		"Bis zum Ende des Zuges gilt: Der Gegner kontrolliert den „Memniten“.",
		"Jusqu’à la fin du tour, l’adversaire acquiert le contrôle du Memnite.")
}

func TestQuestion(t *testing.T) {
	g := play(t, `
		A hand: Memnite
		B battlefield: 2 Island
		B hand: Mana Leak
		A casts Memnite
		B casts Mana Leak targeting Memnite
		resolve`)
	inEach(t, func(w *Words) string { return w.Question(g.Decision(engine.Omniscient)) },
		"Do you pay {3} for Mana Leak?", "Bezahlst du {3} für das „Manaleck“?", "Payez-vous {3} pour la Fuite de mana ?")
}

func TestHiddenCardsStayHidden(t *testing.T) {
	g := play(t, "A battlefield: 3 Island\nA hand: Divination\nA library: Shock, Murder\nA casts Divination\nresolve")
	for viewer, want := range map[engine.Player]string{engine.A: "You draw Shock and Murder.", engine.B: "Opponent draws 2 cards."} {
		var story []string
		for _, step := range g.Steps(viewer.Viewer()) {
			if InStory(step) {
				story = append(story, New(English).Seat(viewer).Step(step)[0].Text)
			}
		}
		if got := strings.Join(story, " "); got != want {
			t.Errorf("%s reads %q, want %q", viewer, got, want)
		}
	}
}

// everything returns all that can be said about a game just after an answer.
func everything(w *Words, g *engine.Game) []string {
	texts := []string{w.Question(g.Decision(engine.Omniscient))}
	for _, step := range g.Steps(engine.Omniscient) {
		texts = append(texts, w.Banner(step))
		for _, s := range w.Step(step) {
			texts = append(texts, s.Text, s.Note)
		}
	}
	if len(g.Steps(engine.Omniscient)) == 1 { // a pass
		return texts
	}
	now := g.Now()
	view := now.Table(engine.Omniscient)
	for _, o := range append(view.Battlefield, view.Stack...) {
		texts = append(append(texts, w.TypeLine(o.Characteristics)), w.RulesText(o)...)
		inspection, _ := now.Inspect(o.ID, engine.Omniscient)
		for _, i := range inspection.Influences {
			layer, text := w.Influence(i)
			texts = append(texts, layer, text)
		}
		if inspection.CantAttack != nil {
			texts = append(texts, w.Refusal(inspection.CantAttack).Text)
		}
	}
	return texts
}

// A gap is a phrase that cardtext lacks, a message's id, an unfilled placeholder, or an argument that came out empty.
var gap = regexp.MustCompile(`\[\?\]|\b(step|term|ask|refusal)\.[a-z]|\{[a-z]|  | [.,]|^ |„“|“”`)

func TestTheEnginesScenesReadWithoutGaps(t *testing.T) {
	scenes := 0
	_ = filepath.WalkDir(filepath.Join(root, "engine"), func(path string, _ fs.DirEntry, _ error) error {
		if filepath.Ext(path) == ".scene" {
			scenes++
			t.Run(filepath.Base(path), func(t *testing.T) {
				t.Parallel()
				assertNoGaps(t, path)
			})
		}
		return nil
	})
	if scenes == 0 {
		t.Error("found no scenes")
	}
}

func assertNoGaps(t *testing.T, path string) {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	s, _ := scene.Parse(string(text))
	seen := map[string]bool{}
	for branch := range s.Branches {
		run := s.Run(branch)
		if run.Start == nil {
			continue
		}
		for _, lang := range Langs() {
			w := New(lang)
			var texts []string
			for _, g := range run.Games() {
				texts = append(texts, everything(w, g)...)
			}
			for _, a := range run.Attempts {
				texts = append(texts, w.Refusal(a.Refusal).Text)
			}
			for _, text := range texts {
				if !seen[text] && gap.MatchString(text) {
					t.Error(text)
				}
				seen[text] = true
			}
		}
	}
}
