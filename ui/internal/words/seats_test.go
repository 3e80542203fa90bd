package words

import (
	"regexp"
	"testing"

	"example.com/inresponse/engine"
)

func TestSeveralOpponentsGoByLetter(t *testing.T) {
	c, d := engine.Mention{ID: engine.C.ID()}, engine.Mention{ID: engine.D.ID()}
	bears := mention(t, "Grizzly Bears", 5, 1)
	for lang, want := range map[Lang][3]string{
		English: {"Player C attacks Player D with Grizzly Bears.", "Player D’s upkeep", "Player C"},
		German:  {"Spieler C greift Spieler D mit den „Grizzlybären“ an.", "Versorgungssegment von Spieler D", "Spieler C"},
		French:  {"Le joueur C attaque le joueur D avec les Grizzlis.", "Entretien du joueur D", "Joueur C"},
	} {
		w := New(lang).Players(4)
		attack := w.Event(engine.Event{Kind: engine.Attacked, Player: engine.C, Subject: d, Objects: []engine.Mention{bears}})
		if got := [3]string{attack.Text, w.Turn(engine.D, engine.Upkeep), w.Name(c)}; got != want {
			t.Errorf("%s: got %q, want %q", lang, got, want)
		}
	}
}

// Whatever a message says of one player must say which, once there are several opponents.
func TestNoMessageLeavesAnOpponentUnnamed(t *testing.T) {
	vague := regexp.MustCompile(`(?i)opponent|gegner|advers| (de|à) le joueur`)
	for _, lang := range Langs() {
		w := New(lang).Players(4)
		for id, texts := range catalogue(t, lang) {
			for _, text := range texts {
				m := parse(lang, text)
				var args []Arg
				for _, p := range m.placeholders {
					args = append(args, w.Who(p.name, engine.C))
				}
				said := m.with(args)
				if len(vague.FindAllString(said, -1)) > len(vague.FindAllString(New(lang).List(m.literals), -1)) {
					t.Errorf("%s %s: %s", lang, id, said)
				}
			}
		}
	}
}
