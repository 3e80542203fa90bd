package sentence

import (
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/internal/scryfalltest"
)

func summary(r Reading) string {
	var parts []string
	for _, c := range r.Cards {
		part := map[engine.ID]string{engine.A.ID(): "my ", engine.B.ID(): "their "}[c.Owner] + c.English
		if c.InPlay {
			part += " in play"
		}
		parts = append(parts, part)
	}
	for _, s := range r.Rest {
		parts = append(parts, "?"+s.Text)
	}
	if r.Lacking {
		parts = append(parts, "lacking")
	}
	if r.Doubtful {
		parts = append(parts, "doubtful")
	}
	return strings.Join(parts, " | ")
}

func TestReadFindsTheCardsAndWhatIsSaidOfThem(t *testing.T) {
	cards := scryfalltest.Index()
	cards.Add(catalog.Entry{Face: catalog.Face{Name: "Response", TypeLine: "Instant"}})
	for text, want := range map[string]string{
		"boon satyr vs doom blade":                                           "Boon Satyr | Doom Blade",
		"  BOON SATYR+doom blade?":                                           "Boon Satyr | Doom Blade",
		"boon satyr doom blade":                                              "Boon Satyr | Doom Blade",
		`"Boon Satyr" v. “Doom Blade”`:                                       "Boon Satyr | Doom Blade",
		"Shock, Thalia, Guardian of Thraben, Far/Away":                       "Shock | Thalia, Guardian of Thraben | Far // Away",
		"does thalia tax boon satyr's bestow cost":                           "Thalia, Guardian of Thraben | Boon Satyr | ?tax | doubtful",
		"Clone vs Clone":                                                     "Clone | Clone",
		"Doom Blade on Boon Satyr: does Boon Satyr die?":                     "Doom Blade | Boon Satyr",
		"Boon Satyr, Shock in response. Does the Satyr stay?":                "Boon Satyr | Shock",
		"Response vs Shock":                                                  "Response | Shock",
		"my Clone, their Clone and Shock":                                    "my Clone | their Clone | Shock",
		"I cast Boon Satyr and my opponent casts a Shock":                    "my Boon Satyr | their Shock",
		"my opponent's Humility is already in play, Clone":                   "their Humility in play | Clone",
		"I control Serra Angel, they cast Murder":                            "my Serra Angel in play | their Murder",
		"Was passiert mit meinem Serra-Engel und Blitzschlag":                "my Serra Angel | Lightning Bolt",
		"Mooswächter ist schon im Spiel, Gegner wirkt Schock":                "Moss Warden in play | their Shock",
		"Que se passe-t-il si je lance Foudre sur l’Ange de Serra adverse ?": "my Lightning Bolt | their Serra Angel",
		"mon Garde des mousses en jeu contre Choc":                           "my Moss Warden in play | Shock",
		"mountain piper and shock":                                           "Mountain Piper | Shock",
		"sudden shock kills boon satyr":                                      "Shock | Boon Satyr | ?sudden | doubtful",
		"does doom blade obliterate boon satyr":                              "Doom Blade | Boon Satyr | ?obliterate",
		"boon satir vs Hymn of the Deep":                                     "?boon satir | ?Hymn of the Deep | lacking",
		"":                                                                   "",
	} {
		if got := summary(Read(text, cards)); got != want {
			t.Errorf("%q: %s\nwant %s", text, got, want)
		}
	}
}

func TestReadSaysWhatToLookUp(t *testing.T) {
	tries := Read("can I cast down their mountain piper with Into the Dark out?", nil).Tries
	for _, want := range []string{"cast down", "mountain piper", "Into the Dark"} {
		if !slices.Contains(tries, want) {
			t.Errorf("%q is not among %q", want, tries)
		}
	}
	if tries := Read("Does Doom Blade kill my Boon Satyr?", nil).Tries; tries != nil {
		t.Errorf("nothing is left to look up, but it tries %q", tries)
	}
	if r := Read(strings.Repeat("shock and ", 5000), nil); !r.Cut {
		t.Error("a long text is cut without a word")
	}
}
