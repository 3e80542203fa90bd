package static_test

import (
	"strings"
	"testing"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/static"
)

func TestAMistakeHoldsNoEnglishButWhatIsToBeTyped(t *testing.T) {
	const position = "A battlefield: Grizzly Bears (tapped, 1 +1/+1 counter), 2 Forest, Plains\nA hand: Gods Willing\n"
	for line, want := range map[string][2]string{
		"expect Grizzly Bears: in the graveyard, flying, not creature": {
			"Grizzlybären – erwartet: im Friedhof, mit „Fliegend“, nicht Kreatur; vorgefunden: im Spiel, grün, Kreatur, Bär, 3/3, getappt, 1 +1/+1-Marke.",
			"Grizzlis – attendu : au cimetière, avec « vol », non créature ; constaté : sur le champ de bataille, vert, créature, ours, 3/3, engagé, 1 marqueur +1/+1.",
		},
		"expect A: 2 cards in hand, 1 untapped land": {
			"2 Karten auf der Hand, 1 bleibende Karte (ungetappt, Land); vorgefunden: 1 Karte auf der Hand, 3 bleibende Karten",
			"2 cartes en main, 1 permanent (dégagé, terrain) ; constaté : 1 carte en main, 3 permanents",
		},
		"expect stack: 2 objects":                               {"Der Stapel – erwartet: 2 Objekte; vorgefunden: leer", "La pile – attendu : 2 objets ; constaté : vide"},
		"expect Forest: tapped":                                 {"Wald #1 (Besitzer A, im Spiel)", "Forêt #1 (propriétaire A, sur le champ de bataille)"},
		"A casts B's Shock":                                     {"Schock von B", "Choc de B"},
		"go to declare blockers step":                           {"Blocker deklarieren", "déclaration des bloqueurs"},
		"A hand: Forest Plains":                                 {"A hand: 2 NAME (ZUSTAND, ZUSTAND)", "A hand: 2 NOM (ÉTAT, ÉTAT)"},
		"A casts Gods Willing targeting Grizzly Bears\nresolve": {"A chooses red", "A chooses red"},
	} {
		s, _ := scene.Parse(position + line)
		for i, l := range static.Languages()[1:] {
			if got := strings.Join(strings.Fields(l.Mistake(s.Check()[0])), " "); !strings.Contains(got, want[i]) {
				t.Errorf("%s\ngot  %s\nwant %s", line, got, want[i])
			}
		}
	}
}

func TestARefusalThatIsAllowedShowsWhatHappens(t *testing.T) {
	s, _ := scene.Parse("A battlefield: Mountain\nA hand: Shock\nrefused: A casts Shock targeting B")
	english := static.Languages()[0]
	e := english.Explain(s)
	text := english.Text(e, static.Story)
	if !strings.Contains(text, "refused: A casts Shock targeting B\n") || !strings.Contains(text, "You cast Shock") || len(e.Problems) != 1 ||
		e.Branches[0].Name != "" {
		t.Errorf("got %s\nwith %v", text, e.Problems)
	}
}
