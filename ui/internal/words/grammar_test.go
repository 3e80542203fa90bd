package words

import (
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/pool"
)

// stranger is a card from outside the pool. Its names are plural and have an adjective, so any guess would show.
func stranger(id int, zone engine.Zone, token bool) engine.Mention {
	c := &card.Card{Name: "Angry Geese", German: "Wütende Gänse", French: "Oies furieuses", Token: token}
	return engine.Mention{ID: engine.ID(id), Card: engine.CardID(id), Printed: c, Def: c, Number: 1, Zone: zone}
}

func event(e engine.Event) func(*Words) string {
	return func(w *Words) string { return w.Event(e).Text }
}

func TestANameDecidesArticleAndVerb(t *testing.T) {
	bears, bolt := mention(t, "Grizzly Bears", 3, 1), mention(t, "Lightning Bolt", 4, 1)
	inEach(t, event(engine.Event{Kind: engine.Damaged, Source: bolt, Subject: bears, Amount: 3}),
		"Lightning Bolt deals 3 damage to Grizzly Bears.",
		"Der „Blitzschlag“ fügt den „Grizzlybären“ 3 Schadenspunkte zu.",
		"La Foudre inflige 3 blessures aux Grizzlis.")
	inEach(t, event(engine.Event{Kind: engine.LethalDamage, Subject: bears, Amount: 3, Toughness: 2}),
		"Grizzly Bears has 3 damage and toughness 2, so it is destroyed.",
		"Die „Grizzlybären“ haben 3 Schadenspunkte bei Widerstandskraft 2 und werden zerstört.",
		"Les Grizzlis ont subi 3 blessures pour une endurance de 2 et sont donc détruits.")
	inEach(t, event(engine.Event{Kind: engine.Targeted, Subject: bolt, Objects: []engine.Mention{bears}}),
		"Lightning Bolt targets Grizzly Bears.",
		"Der „Blitzschlag“ hat die „Grizzlybären“ als Ziel.",
		"La Foudre cible les Grizzlis.")
	inEach(t, event(engine.Event{Kind: engine.Announced, Subject: bears, Way: engine.Way{Free: true}}),
		"You choose to cast Grizzly Bears without paying its mana cost.",
		"Du sagst an, die „Grizzlybären“ ohne Bezahlung ihrer Manakosten zu wirken.",
		"Vous choisissez de lancer les Grizzlis sans payer leur coût de mana.")
	growth := []card.Change{card.Boost{Power: card.N(3), Toughness: card.N(3)}}
	inEach(t, event(engine.Event{Kind: engine.Modified, Objects: []engine.Mention{bears}, Changes: growth}),
		"Until end of turn, Grizzly Bears gets +3/+3.",
		"Bis zum Ende des Zuges gilt: Die „Grizzlybären“ erhalten +3/+3.",
		"Jusqu’à la fin du tour, les Grizzlis gagnent +3/+3.")
}

func TestASpellsTextGivesItsNameAnArticle(t *testing.T) {
	start := func(name string) func(*Words) string {
		return func(w *Words) string {
			spell := mention(t, name, 3, 1).Def
			before, _, _ := strings.Cut(w.paragraphs(spell, spell.Abilities[len(spell.Abilities)-1:])[0], " 5 ")
			return before
		}
	}
	inEach(t, start("Shrapnel Blast"),
		"Shrapnel Blast deals", "Die Schrapnellexplosion fügt einem Ziel deiner Wahl", "La Salve d'éclats d'obus inflige")
	inEach(t, start("Bottle-Cap Blast"),
		"Bottle-Cap Blast deals", "Der Zauberspruch Bottle-Cap Blast fügt einem Ziel deiner Wahl", "Le sort Bottle-Cap Blast inflige")
}

func TestAnUnknownNameIsNotGuessedAt(t *testing.T) {
	spell, geese, token := stranger(3, engine.Stack, false), stranger(4, engine.Battlefield, false), stranger(5, engine.Battlefield, true)
	inEach(t, event(engine.Event{Kind: engine.Damaged, Source: spell, Subject: geese, Amount: 1}),
		"Angry Geese deals 1 damage to Angry Geese.",
		"Der Zauberspruch „Wütende Gänse“ fügt der Karte „Wütende Gänse“ 1 Schadenspunkt zu.",
		"Le sort Oies furieuses inflige 1 blessure à la carte Oies furieuses.")
	inEach(t, event(engine.Event{Kind: engine.Destroyed, Objects: []engine.Mention{token}}),
		"Angry Geese is destroyed.", "Der Spielstein „Wütende Gänse“ wird zerstört.", "Le jeton Oies furieuses est détruit.")
	inEach(t, event(engine.Event{Kind: engine.Destroyed, Objects: []engine.Mention{geese, stranger(6, engine.Battlefield, false)}}),
		"Angry Geese ×2 are destroyed.", "2 Karten „Wütende Gänse“ werden zerstört.", "2 cartes Oies furieuses sont détruites.")
	inEach(t, event(engine.Event{Kind: engine.Drew, Objects: []engine.Mention{geese}}),
		"You draw Angry Geese.", "Du ziehst „Wütende Gänse“.", "Vous piochez Oies furieuses.")
}

func TestGermanNamesAreDeclined(t *testing.T) {
	for name, want := range map[string]string{
		"Enraged Giant":      "der „Erzürnte Riese“, den „Erzürnten Riesen“, dem „Erzürnten Riesen“, des „Erzürnten Riesen“, einen „Erzürnten Riesen“",
		"Holy Strength":      "die „Heilige Stärke“, die „Heilige Stärke“, der „Heiligen Stärke“, der „Heiligen Stärke“, eine „Heilige Stärke“",
		"Noble Quarry":       "das „Edle Beutetier“, das „Edle Beutetier“, dem „Edlen Beutetier“, des „Edlen Beutetiers“, ein „Edles Beutetier“",
		"Gods Willing":       "der „Wille der Götter“, den „Willen der Götter“, dem „Willen der Götter“, des „Willens der Götter“, einen „Willen der Götter“",
		"Forest":             "der „Wald“, den „Wald“, dem „Wald“, des „Waldes“, einen „Wald“",
		"Wind-Kin Raiders":   "die „Windvolk-Freibeuter“, die „Windvolk-Freibeuter“, den „Windvolk-Freibeutern“, der „Windvolk-Freibeuter“, „Windvolk-Freibeuter“",
		"Inspiring Statuary": "die „Inspirierenden Statuen“, die „Inspirierenden Statuen“, den „Inspirierenden Statuen“, der „Inspirierenden Statuen“, „Inspirierende Statuen“",
		"Negate":             "„Negieren“, „Negieren“, „Negieren“, von „Negieren“, „Negieren“",
	} {
		it := New(German).What("x", mention(t, name, 3, 1)).lower()
		if got := parse(German, "{x}, {x:acc}, {x:dat}, {x:of}, {x:a}").with([]Arg{it}); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestPrepositionsMergeWithArticles(t *testing.T) {
	bears, giant := mention(t, "Grizzly Bears", 3, 1), mention(t, "Hill Giant", 4, 1)
	island, other := mention(t, "Island", 5, 1), mention(t, "Island", 6, 2)
	forests := []engine.Mention{mention(t, "Forest", 7, 1), mention(t, "Forest", 8, 2)}
	for _, c := range []struct {
		lang    Lang
		message string
		objects []engine.Mention
		want    string
	}{
		{French, "près de {x}", []engine.Mention{giant}, "près du Géant des collines"},
		{French, "À {x}", []engine.Mention{giant}, "Au Géant des collines"},
		{French, "près de {x}", []engine.Mention{bears, giant, island}, "près des Grizzlis, du Géant des collines et de l’Île"},
		{French, "grâce à {x}", []engine.Mention{island, other, bears}, "grâce à 2 Îles et aux Grizzlis"},
		{French, "près de {x}", []engine.Mention{{ID: 9, Card: 9}}, "près d’une carte"},
		{French, "il garde {x}", []engine.Mention{giant}, "il garde le Géant des collines"},
		{French, "il pioche {x:a}", []engine.Mention{island, bears}, "il pioche une Île et des Grizzlis"},
		{German, "geblockt von {x:dat}", []engine.Mention{giant}, "geblockt vom „Hügelriesen“"},
		{German, "{x}; mit {x:dat}", []engine.Mention{mention(t, "Enraged Giant", 3, 1), mention(t, "Enraged Giant", 4, 2)}, "2 „Erzürnte Riesen“; mit 2 „Erzürnten Riesen“"},
		{German, "mit {x:dat}", append(forests, bears), "mit 2 „Wäldern“ und den „Grizzlybären“"},
	} {
		if got := parse(c.lang, c.message).with([]Arg{New(c.lang).What("x", c.objects...)}); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestTheLexiconsHoldThePool(t *testing.T) {
	for lang, lexicon := range map[Lang]map[string]entry{German: germanNames(), French: frenchNames()} {
		var names []string
		for _, c := range pool.All() {
			for _, face := range append([]*card.Card{c}, c.Halves...) {
				name := map[Lang]string{German: face.German, French: face.French}[lang]
				if _, listed := lexicon[name]; name != "" && !listed && pool.GroupOf(c) != pool.Staple {
					t.Errorf("lexicon/%s.txt lacks %s", lang, name)
				}
				names = append(names, name)
			}
		}
		for name := range lexicon {
			if !slices.Contains(names, name) {
				t.Errorf("lexicon/%s.txt has %s, which is not in the pool", lang, name)
			}
		}
	}
}

func TestBestowAndSummoningSicknessInAPlayersWords(t *testing.T) {
	naiad, bears := mention(t, "Nimbus Naiad", 3, 1), mention(t, "Grizzly Bears", 4, 1)
	inEach(t, event(engine.Event{
		Kind: engine.SpellCast, Subject: naiad, Objects: []engine.Mention{bears}, Way: engine.Way{Bestowed: true}, Mana: card.Mana{Generic: 5},
	}),
		"You cast Nimbus Naiad bestowed for {5}, targeting Grizzly Bears. It is an Aura spell.",
		"Du wirkst die „Nimbus-Najade“ mit Göttergabe für {5}, mit den „Grizzlybären“ als Ziel. Es ist ein Aura-Zauberspruch.",
		"Vous lancez la Naïade des nimbus pour son coût de grâce ({5} au total), en ciblant les Grizzlis. C’est un sort d’aura.")
	inEach(t, func(w *Words) string {
		return w.Refusal(&engine.Refusal{Reason: engine.SummoningSick, Subject: bears}).Text
	},
		"You have not controlled Grizzly Bears since your latest turn began, so it can’t attack or pay {T}.",
		"Die „Grizzlybären“ haben Einsatzverzögerung und können weder angreifen noch {T} bezahlen: "+
			"Du hast die Kontrolle erst nach Beginn deines jüngsten Zuges erhalten.",
		"Les Grizzlis ont le mal d’invocation et ne peuvent ni attaquer ni payer {T} : "+
			"vous n’en avez pris le contrôle qu’après le début de votre tour le plus récent.")
}

func TestPhasingInGoesByTheControllerAtPhasingOut(t *testing.T) {
	if got := New(English).Rule("702.26a"); !strings.Contains(got, "the player who controlled it when it phased out") {
		t.Errorf("702.26a reads: %s", got)
	}
}
