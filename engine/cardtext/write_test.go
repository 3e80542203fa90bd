package cardtext_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/internal/texttest"
	"example.com/inresponse/engine/pool"
)

var languages = []cardtext.Language{cardtext.English, cardtext.German, cardtext.French}

func TestEveryCardIsWrittenInEveryLanguage(t *testing.T) {
	for _, c := range pool.All() {
		texttest.AssertWritten(t, c)
		for _, a := range c.Abilities {
			// The inspector shows each change by itself.
			static, _ := a.(card.Static)
			for _, change := range static.Changes {
				for _, lang := range languages {
					if words := lang.Changes([]card.Change{change}); texttest.Debris.MatchString("It " + words) {
						t.Errorf("%s in %s: %q", c.Name, lang, words)
					}
				}
			}
		}
	}
}

func TestParts(t *testing.T) {
	thalia, _ := pool.Find("Thalia, Guardian of Thraben")
	reactor, _ := pool.Find("Arc Reactor")
	yourArtifact := card.Filter{Types: card.Artifact, Whose: card.Yours}
	for _, part := range []struct {
		write func(cardtext.Language) string
		want  string
	}{
		{func(l cardtext.Language) string { return l.Name(reactor) }, "Arc Reactor|Arc Reactor|Arc Reactor"},
		{func(l cardtext.Language) string { return l.TypeLine(card.Enchantment, []card.Subtype{card.Aura}) },
			"Enchantment — Aura|Verzauberung — Aura|Enchantement : aura"},
		{func(l cardtext.Language) string {
			return l.TypeLine(card.Legendary|card.Enchantment|card.Creature, []card.Subtype{"Human", "Soldier"})
		}, "Legendary Enchantment Creature — Human Soldier|Legendäre Verzauberungskreatur — Mensch, Soldat|" +
			"Créature-enchantement légendaire : humain et soldat"},
		{func(l cardtext.Language) string { return l.TypeLine(card.Legendary|card.Artifact, nil) },
			"Legendary Artifact|Legendäres Artefakt|Artefact légendaire"},
		{func(l cardtext.Language) string { return l.TypeLine(card.Basic|card.Land, []card.Subtype{card.Island}) },
			"Basic Land — Island|Standardland — Insel|Terrain de base : île"},
		{func(l cardtext.Language) string { return l.Filter(yourArtifact) },
			"an artifact you control|ein Artefakt, das du kontrollierst|un artefact que vous contrôlez"},
		{func(l cardtext.Language) string {
			return l.Ref(nil, card.Ref{Kind: card.Target, Filter: card.Filter{Noun: card.Spells, Color: card.Red}})
		}, "target red spell|ein roter Zauberspruch deiner Wahl|un sort rouge ciblé"},
		{func(l cardtext.Language) string { return l.Ref(thalia, card.Ref{Kind: card.This}) }, "Thalia|diese Kreatur|cette créature"},
		{func(l cardtext.Language) string { return l.Cost(card.Cost{}) }, "{0}|{0}|{0}"},
		{func(l cardtext.Language) string { return l.Cost(card.Cost{Tap: true, Life: 1}) },
			"{T}, Pay 1 life|{T}, bezahle 1 Lebenspunkt|{T}, payez 1 point de vie"},
		{func(l cardtext.Language) string { return l.Keyword(card.Flying | card.Haste) }, "flying and haste|Fliegend und Eile|vol et célérité"},
		{func(l cardtext.Language) string { return l.Color(card.White | card.Black) }, "white and black|weiß und schwarz|blanc et noir"},
		{func(l cardtext.Language) string { return l.Color(0) }, "colorless|farblos|incolore"},
		{func(l cardtext.Language) string {
			return l.Changes([]card.Change{card.Boost{Power: card.N(1), Toughness: card.N(-1)}, card.CantBeBlocked})
		}, "gets +1/-1 and can't be blocked|erhält +1/-1 und kann nicht geblockt werden|gagne +1/-1 et ne peut pas être bloquée"},
	} {
		var got []string
		for _, lang := range languages {
			got = append(got, part.write(lang))
		}
		if want := strings.Split(part.want, "|"); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCanonical(t *testing.T) {
	got := cardtext.Canonical("Mirel, Test Pilot", "Flying, haste (It is quick.)\n(Only a reminder.)\n"+
		"Whenever an Elf enters the battlefield under your control, untap Mirel and this land. Mirella stays.")
	want := []string{"Flying", "Haste", "Whenever an Elf you control enters, untap ~ and ~. Mirella stays."}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func BenchmarkText(b *testing.B) {
	c, _ := pool.Find("Chromanticore")
	for b.Loop() {
		cardtext.German.Text(c)
	}
}
