package words

import (
	"strings"
	"testing"

	"example.com/inresponse/engine/scene"
)

func TestARefusedCardIsExplainedInEachLanguage(t *testing.T) {
	for definition, want := range map[string][3]string{
		"type: Instant\ntext: Each opponent sings a song.": {
			"“sings a song” is not understood here", "„sings a song“ wird hier nicht verstanden", "« sings a song » n’est pas compris ici",
		},
		"type: Instant\ntext: The hills remember every footstep of the herd.": {"flavor text", "Anekdotentext", "texte d’ambiance"},
		"type: Creature": {"needs power and toughness", "braucht Stärke und Widerstandskraft", "doit avoir une force et une endurance"},
	} {
		s, _ := scene.Parse("card: Ballad\n" + definition)
		for i, lang := range Langs() {
			if got := strings.ReplaceAll(New(lang).SceneError(s.Errors[0]), "\u00a0", " "); !strings.Contains(got, want[i]) {
				t.Errorf("got %q, want %q in it", got, want[i])
			}
		}
	}
}
