package cardtext_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/internal/texttest"
	"example.com/inresponse/engine/pool"
)

// untranslated is the card as Read returns it.
func untranslated(c *card.Card) *card.Card {
	if len(c.Halves) == 2 {
		return card.Split(untranslated(c.Halves[0]), untranslated(c.Halves[1]))
	}
	plain := *c
	plain.German, plain.French = "", ""
	return &plain
}

func TestReadingGeneratedTextGivesTheCardBack(t *testing.T) {
	for _, c := range pool.All() {
		got, err := cardtext.Read(cardtext.SourceOf(c))
		if err == nil && pool.GroupOf(c) == pool.Staple {
			// Read gives other types than card.Written where they say the same.
			if got, want := cardtext.SourceOf(got), cardtext.SourceOf(c); got != want {
				t.Errorf("got %+v; want %+v", got, want)
			}
		} else if err != nil || !reflect.DeepEqual(got, untranslated(c)) {
			t.Errorf("%s: got %+v, %v; want %+v", c.Name, got, err, c)
		}
	}
}

// sample makes a card of some kind round a text.
func sample(kind, text string) cardtext.Source {
	s := cardtext.Source{Name: "Mirel, Test Pilot", Cost: "{1}{G}", TypeLine: kind, Text: text}
	switch kind {
	case "X":
		s.Cost, s.TypeLine = "{X}{G}", "Sorcery"
	case "Aura":
		s.TypeLine, s.Text = "Enchantment — Aura", "Enchant creature\n"+text
	case "Creature", "Enchantment Creature":
		s.Size = "2/2"
	case "Land":
		s.Cost = ""
	}
	return s
}

// wordings are sentences from outside the pool, with what each language must write for them.
// An empty en means that the sentence is written as it was typed.
var wordings = []struct{ kind, typed, en, de, fr string }{
	{"Creature", "When Mirel enters the battlefield, it deals 1 damage to target creature an opponent controls.",
		"When this creature enters, this creature deals 1 damage to target creature an opponent controls.",
		"Wenn diese Kreatur ins Spiel kommt, fügt diese Kreatur einer Kreatur deiner Wahl, die ein Gegner kontrolliert, 1 Schadenspunkt zu.",
		"Quand cette créature arrive sur le champ de bataille, cette créature inflige 1 blessure à une créature ciblée qu'un adversaire contrôle."},
	{"Creature", "When this creature dies, you may draw a card.", "",
		"Wenn diese Kreatur stirbt, kannst du eine Karte ziehen.",
		"Quand cette créature meurt, vous pouvez piocher une carte."},
	{"Creature", "Other Elves you control get +1/+1 and have vigilance.", "",
		"Andere Elf-Kreaturen, die du kontrollierst, erhalten +1/+1 und haben Wachsamkeit.",
		"Les autres créatures Elfe que vous contrôlez gagnent +1/+1 et ont la vigilance."},
	{"Creature", "{T}, Pay 2 life: Untap another target artifact or land.", "",
		"{T}, bezahle 2 Lebenspunkte: Enttappe ein anderes Artefakt oder ein anderes Land deiner Wahl.",
		"{T}, payez 2 points de vie : Dégagez un autre artefact ciblé ou un autre terrain ciblé."},
	{"Creature", "Whenever this creature deals combat damage to a player, that player discards two cards.", "",
		"Immer wenn diese Kreatur einem Spieler Kampfschaden zufügt, wirft jener Spieler zwei Karten ab.",
		"À chaque fois que cette créature inflige des blessures de combat à un joueur, ce joueur se défausse de deux cartes."},
	{"Creature", "This creature enters with a +1/+1 counter on it.", "",
		"Diese Kreatur kommt mit einer +1/+1-Marke ins Spiel.",
		"Cette créature arrive sur le champ de bataille avec un marqueur +1/+1 sur elle."},
	{"Creature", "This creature has flying as long as you control an artifact.",
		"As long as you control an artifact, this creature has flying.",
		"Solange du ein Artefakt kontrollierst, hat diese Kreatur Flugfähigkeit.",
		"Tant que vous contrôlez un artefact, cette créature a le vol."},
	{"Creature", "flying; FIRST STRIKE, haste.", "Flying, first strike, haste", "", ""},
	{"Artifact", "{T}: Add {G} to your mana pool.", "{T}: Add {G}.", "{T}: Erzeuge {G}.", "{T} : Ajoutez {G}."},
	{"Artifact", "Whenever you cast an enchantment spell, you may gain 2 life.", "",
		"Immer wenn du einen Verzauberungszauber wirkst, kannst du 2 Lebenspunkte dazuerhalten.",
		"À chaque fois que vous lancez un sort d'enchantement, vous pouvez gagner 2 points de vie."},
	{"Artifact", "Whenever a white creature enters, you may return it to its owner’s hand.",
		"Whenever a white creature enters, you may return it to its owner's hand.",
		"Immer wenn eine weiße Kreatur ins Spiel kommt, kannst du sie auf die Hand ihres Besitzers zurückbringen.",
		"À chaque fois qu'une créature blanche arrive sur le champ de bataille, vous pouvez la renvoyer dans la main de son propriétaire."},
	{"Aura", "Enchanted creature has “{T}: This creature deals 1 damage to any target.”",
		`Enchanted creature has "{T}: This creature deals 1 damage to any target."`,
		"Die verzauberte Kreatur hat „{T}: Diese Kreatur fügt einem Ziel deiner Wahl 1 Schadenspunkt zu.“",
		"La créature enchantée a « {T} : Cette créature inflige 1 blessure à n'importe quelle cible. »"},
	{"Instant", "Put two 1/1 white and black Spirit creature tokens with flying onto the battlefield.",
		"Create two 1/1 white and black Spirit creature tokens with flying.",
		"Erzeuge zwei 1/1 weiße und schwarze Geist-Kreaturenspielsteine mit Flugfähigkeit.",
		"Créez deux jetons de créature 1/1 blanche et noire Esprit avec le vol."},
	{"Instant", "Create an 8/8 blue Octopus creature token.", "",
		"Erzeuge einen 8/8 blauen Octopus-Kreaturenspielstein.", "Créez un jeton de créature 8/8 bleue Octopus."},
	{"Instant", "Destroy target nonblue artifact with converted mana cost 2 or less. It can't be regenerated.",
		"Destroy target nonblue artifact with mana value 2 or less. It can't be regenerated.",
		"Zerstöre ein nichtblaues Artefakt deiner Wahl mit Manabetrag 2 oder weniger. Es kann nicht regeneriert werden.",
		"Détruisez un artefact non-bleu ciblé avec une valeur de mana inférieure ou égale à 2. Il ne peut pas être régénéré."},
	{"Instant", "Attacking creatures get -2/-0 until end of turn.", "",
		"Angreifende Kreaturen erhalten -2/-0 bis zum Ende des Zuges.", "Les créatures attaquantes gagnent -2/-0 jusqu'à la fin du tour."},
	{"Instant", "Until end of turn, target creature gets +2/+0 and gains first strike.",
		"Target creature gets +2/+0 and gains first strike until end of turn.",
		"Eine Kreatur deiner Wahl erhält +2/+0 und Erstschlag bis zum Ende des Zuges.",
		"Une créature ciblée gagne +2/+0 et acquiert l'initiative jusqu'à la fin du tour."},
	{"Instant", "Return all nonland permanents to their owners' hands.", "",
		"Bringe alle bleibenden Nichtland-Karten auf die Hand ihrer Besitzer zurück.",
		"Renvoyez tous les permanents non-terrain dans la main de leurs propriétaires."},
	{"Instant", "You gain life equal to the number of lands you control.", "",
		"Du erhältst Lebenspunkte in Höhe der Anzahl an Ländern, die du kontrollierst, dazu.",
		"Vous gagnez un nombre de points de vie égal au nombre de terrains que vous contrôlez."},
	{"Instant", "Target creature gets +X/+X until end of turn, where X is the number of Forests you control.", "",
		"Eine Kreatur deiner Wahl erhält +X/+X bis zum Ende des Zuges, wobei X die Anzahl an Wäldern, die du kontrollierst, ist.",
		"Une créature ciblée gagne +X/+X jusqu'à la fin du tour, X étant le nombre de forêts que vous contrôlez."},
	{"Instant", "Tap all creatures your opponents control. They can't block this turn.", "",
		"Tappe alle Kreaturen, die deine Gegner kontrollieren. Sie können in diesem Zug nicht blocken.",
		"Engagez toutes les créatures que vos adversaires contrôlent. Elles ne peuvent pas bloquer ce tour-ci."},
	{"Instant", "Untap target creature. All creatures able to block it this turn do so.", "",
		"Enttappe eine Kreatur deiner Wahl. Alle Kreaturen, die sie in diesem Zug blocken können, tun dies.",
		"Dégagez une créature ciblée. Toutes les créatures capables de la bloquer ce tour-ci le font."},
	{"Instant", "Untap target land. All creatures able to block it this turn do so.", "", "",
		"Dégagez un terrain ciblé. Toutes les créatures capables de le bloquer ce tour-ci le font."},
	{"Instant", "Draw two cards, then discard a card.", "", "Ziehe zwei Karten, dann wirf eine Karte ab.",
		"Piochez deux cartes, puis défaussez-vous d'une carte."},
	{"Instant", "Tap target land you don't control.", "Tap target land an opponent controls.", "", ""},
	{"Creature", "Protection from black and from red", "Protection from red", "Schutz vor Rot", "Protection contre le rouge"},
	{"Instant", "Choose one or more —\n• Draw a card.\n• Scry 1.\n• Tap target land.", "• Tap target land.",
		"• Tappe ein Land deiner Wahl.", "• Engagez un terrain ciblé."},
	{"X", "Mirel deals X damage to target creature or player.", "Mirel, Test Pilot deals X damage to any target.", "", ""},
}

func TestWordingsOutsideThePool(t *testing.T) {
	for _, w := range wordings {
		c, err := cardtext.Read(sample(w.kind, w.typed))
		if err != nil {
			t.Error(err)
			continue
		}
		if w.en == "" {
			w.en = w.typed
		}
		for lang, want := range map[cardtext.Language]string{cardtext.English: w.en, cardtext.German: w.de, cardtext.French: w.fr} {
			text := lang.Text(c)
			if got := text[len(text)-1]; want != "" && got != want {
				t.Errorf("%s:\n got %s\nwant %s", lang, got, want)
			}
		}
	}
}

func TestPastedCard(t *testing.T) {
	got, err := cardtext.Read(cardtext.Source{
		Name: " Dusk\u00a0Nymph ", Cost: "2 w", TypeLine: "enchantment creature - nymph Glimmerkin", Size: "1 / 3",
		Text: "\ufeffBestow {3}{w} (Cast it as an Aura.)\r\n\r\n  Landfall – Whenever a land enters the battlefield under your control, " +
			"Dusk Nymph gets −1/+1 until end of turn\r\n",
	})
	this, land := card.Ref{Kind: card.This}, card.Ref{Kind: card.Each, Filter: card.Filter{Types: card.Land, Whose: card.Yours}}
	want := &card.Card{
		Name: "Dusk Nymph", Cost: &card.Mana{Generic: 2, Typed: [6]int{1}}, Types: card.Enchantment | card.Creature,
		Subtypes: []card.Subtype{"Nymph", "Glimmerkin"}, Power: 1, Toughness: 3,
		Abilities: []card.Ability{
			card.Bestow{Cost: card.Cost{Mana: card.Mana{Generic: 3, Typed: [6]int{1}}}},
			card.Triggered{Word: card.Landfall, When: card.Trigger{On: card.Enters, Who: land}, Effects: []card.Effect{
				card.Modify{What: this, Changes: []card.Change{card.Boost{Power: card.N(-1), Toughness: card.N(1)}}},
			}},
		},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestCardNamedByAWordOfItsText(t *testing.T) {
	c, err := cardtext.Read(cardtext.Source{Name: "Destroy", Cost: "B", TypeLine: "Instant", Text: "Destroy target land."})
	if err != nil || cardtext.English.Text(c)[0] != "Destroy target land." {
		t.Errorf("got %+v, %v", c, err)
	}
}

var refusals = []struct{ kind, text, code, words string }{
	{"Creature", "Flying, banding", "wording", "banding"},
	{"Instant", "Target creature gets +1/+1, then target land gains flying until end of turn.", "two-readings", ""},
	{"Instant", "Destroy target creature at end of combat.", "cannot-run", ""},
	{"Instant", "You gain life equal to the sacrificed creature's power.", "unbound", "this way"},
	{"Instant", "Target creature gets +2/+2 until end of turn. Scry 1. If you control an artifact, it gets +4/+4 until end of turn instead.", "two-readings", ""},
	{"Instant", "Mill two cards. If you control an artifact, mill four cards instead. Put one of them into your hand.", "unbound", "they"},
	{"Instant", "Search your library for an Aura card and/or an Equipment card, then shuffle.", "wording", "and/or an Equipment card"},
	{"Instant", "Destroy target spell.", "unfinished", "spell"},
	{"Instant", "Destory target creature.", "wording", "Destory target creature"},
	{"Instant", "Draw a card at random, then discard a card.", "wording", "random"},
	{"Creature", "Target creature gets +1/+1.", "needs-cost", ""},
	{"Instant", "Destroy target white blue creature.", "clash", "white blue creature"},
	{"Artifact", "{T}, {T}: Draw a card.", "clash", "{T}, {T}"},
	{"Creature", "The hills remember every footstep of the herd.", "flavor", ""},
	{"Creature", `"Not today."`, "flavor", ""},
	{"Creature", "—Mirel, to her wingman", "flavor", ""},
	{"Creature", "When this creature enters, you may pay {1}. If you do, draw a card. You gain 1 life.", "two-readings", ""},
	{"Creature", "Draw a card.", "needs-cost", ""},
	{"Instant", "Flying", "not-on-spell", ""},
	{"Instant", "Untap this creature.", "not-on-spell", ""},
	{"Instant", "Draw X cards.", "no-x", ""},
	{"Instant", "Destroy target creature with mana value X or less.", "no-x", ""},
	{"Creature", "When this creature enters, draw X cards.", "x-elsewhere", ""},
	{"Artifact", "{T}: Add {2}.", "mana-type", ""},
	{"Creature", "Enchanted creature gets +1/+1.", "not-aura", ""},
	{"Aura", `Enchanted creature has "{1}: Destroy enchanted creature."`, "not-aura", ""},
	{"Aura", "Equipped creature gets +1/+1.", "not-equipment", ""},
	{"Aura", "Enchant land", "twice", "enchant"},
	{"Instant", "Tap any number of target creatures. Untap any number of target lands.", "twice", "any number of target"},
	{"Creature", "Equip {1}", "misplaced", "equip"},
	{"Creature", "Bestow {3}", "misplaced", "bestow"},
	{"Creature", "Flashback {1}", "misplaced", "flashback"},
	{"Land", "Improvise", "misplaced", "improvise"},
	{"Instant", "Fuse", "misplaced", "fuse"},
	{"Aura", "Enchanted creature has flash.", "misplaced", "flash"},
	{"Enchantment Creature", "Bestow—{T}.", "pays-itself", ""},
	{"Aura", `Enchanted creature has "When this creature dies, return Mirel to its owner's hand."`, "quotes", ""},
	{"Instant", "Mirel deals 1 damage to any target. If this spell was kicked, it deals 2 damage instead.", "lacks", "kicker"},
	{"Instant", "Tap it.", "unbound", "it"},
	{"Instant", "Exile target creature. Untap it.", "unbound", "it"},
	{"Instant", "Tap target creature and untap target land. They gain haste until end of turn.", "unbound", "they"},
	{"Instant", "Mirel deals 1 damage to any target. That player discards a card.", "unbound", "that player"},
	{"Instant", "Defending player loses 1 life.", "unbound", "defending player"},
	{"Instant", "If excess damage was dealt to a permanent this way, create that many tapped Treasure tokens.", "unbound", "this way"},
	{"Artifact", "Sacrifice this artifact: Untap this artifact.", "gone", ""},
	{"Instant", "Change the target of target spell.", "cannot-run", ""},
	{"Aura", `Enchanted creature is a Food artifact with "{T}: You gain 1 life," and it loses all other abilities.`, "cannot-run", ""},
	{"Instant", "Create a token that's a copy of target token. If that token is an Elf, instead create two tokens that are copies of it.", "two-readings", ""},
	{"Artifact", "Whenever a creature dies, exile it if it's an artifact card. You may cast that card this turn.", "two-readings", ""},
	{"Artifact", "{X}, Discard a card with mana value X: You gain X life.", "cannot-run", ""},
	{"Instant", "Turn target creature face down. It's a 2/2 Golem artifact creature.", "cannot-run", ""},
	{"Artifact", "Each creature you control gets +1/+1 for each other creature you control with the same name as that creature.", "cannot-run", ""},
	{"Instant", "Exile the top card of your library. For as long as that card remains exiled, you may play it if you control an Elf.", "cannot-run", ""},
	{"Creature", "When this creature dies, you may pay {X}. If you do, destroy target creature with mana value X.", "cannot-run", ""},
	{"Instant", `Until end of turn, target creature gains "When this creature is put into exile, draw a card."`, "cannot-run", ""},
	{"Instant", "Return target instant card from your graveyard to the battlefield.", "not-permanent", ""},
	{"Aura", "Enchanted creature is a Forest creature.", "wrong-subtype", "Forest"},
	{"Instant", "Draw a card." + strings.Repeat(" Draw a card.", 60), "too-long", "600"},
}

func TestRefusals(t *testing.T) {
	for _, r := range refusals {
		s := sample(r.kind, r.text)
		_, err := cardtext.Read(s)
		e, ok := errors.AsType[*cardtext.Error](err)
		if !ok {
			t.Errorf("%s: got %v, want a refusal", r.text, err)
			continue
		}
		if e.Code != r.code || e.Words != r.words || !strings.HasPrefix(r.text, strings.TrimSuffix(e.Quote, "…")) ||
			e.Line != strings.Count(s.Text, "\n")+1 {
			t.Errorf("%s: got %#v; want %s %q", r.text, e, r.code, r.words)
		}
	}
}

func TestRefusalQuotesTheSentence(t *testing.T) {
	_, err := cardtext.Read(sample("Instant", "Improvise\n\nDraw a card. Each opponent sings a song. You gain 1 life."))
	want := &cardtext.Error{
		Line: 3, Quote: "Each opponent sings a song.", Code: "wording", Words: "sings a song",
		Reason: "“sings a song” is not understood here; it is misspelt, or cannot be played yet",
	}
	if !reflect.DeepEqual(err, error(want)) {
		t.Errorf("got %#v", err)
	}
}

func TestARefusedModeHasItsOwnLine(t *testing.T) {
	_, err := cardtext.Read(sample("Instant", "Choose one —\n• Draw a card.\n• Each opponent sings a song.\n• Scry 1."))
	if e, _ := errors.AsType[*cardtext.Error](err); e == nil || e.Line != 3 || e.Quote != "• Each opponent sings a song." {
		t.Errorf("got %#v", err)
	}
}

func TestRefusedFields(t *testing.T) {
	for reason, s := range map[string]cardtext.Source{
		"needs a name":         {TypeLine: "Instant"},
		"“{3/U}”":              {Name: "N", Cost: "{3/U}", TypeLine: "Instant"},
		"needs its loyalty":    {Name: "N", TypeLine: "Legendary Planeswalker — Jace"},
		"“Battle”":             {Name: "N", TypeLine: "Battle — Siege"},
		"“Attraction” cannot":  {Name: "N", TypeLine: "Artifact — Attraction"},
		"205.3d":               {Name: "N", TypeLine: "Artifact — Bear"},
		"a permanent of":       {Name: "N", TypeLine: "Instant Creature"},
		"needs power":          {Name: "N", TypeLine: "Creature"},
		"only a creature":      {Name: "N", TypeLine: "Artifact", Size: "1/1"},
		"exactly when":         {Name: "N", TypeLine: "Creature", Size: "*/*"},
		"Enchant creature":     {Name: "N", TypeLine: "Enchantment — Aura"},
		"played, not cast":     {Name: "N", Cost: "1", TypeLine: "Land"},
		"“purple” is no color": {Name: "N", TypeLine: "Land", Color: "purple"},
		"a split card has":     {Name: "N", Cost: "1", TypeLine: "Instant // Instant"},
		"both or neither":      {Name: "L // R", Cost: "1 // 2", TypeLine: "Instant // Instant", Text: "Fuse\n//\nScry 1."},
		"longer than 150":      {Name: strings.Repeat("N", 151), TypeLine: "Land"},
		"longer than 2000":     {Name: "N", TypeLine: "Land", Text: strings.Repeat("Flying\n", 1<<20)},
	} {
		if _, err := cardtext.Read(s); err == nil || !strings.Contains(err.Error(), reason) || len(err.Error()) > 400 {
			t.Errorf("got %.400v, want %q", err, reason)
		}
	}
}

// FuzzRead holds that whatever is accepted can be written in every language, and read again as the same card.
func FuzzRead(f *testing.F) {
	add := func(s cardtext.Source) { f.Add(s.Name, s.Cost, s.TypeLine, s.Size, s.Text) }
	for _, c := range pool.All() {
		add(cardtext.SourceOf(c))
	}
	for _, w := range wordings {
		add(sample(w.kind, w.typed))
	}
	for _, r := range refusals {
		add(sample(r.kind, r.text))
	}
	f.Fuzz(func(t *testing.T, name, cost, typeLine, size, text string) {
		c, err := cardtext.Read(cardtext.Source{Name: name, Cost: cost, TypeLine: typeLine, Size: size, Text: text})
		if err != nil {
			return
		}
		// A name such as "Creature" would be found all through the written text.
		if c.Name = "Zyx"; len(c.Halves) == 2 {
			c.Name, c.Halves[0].Name, c.Halves[1].Name = "Zyx // Zyy", "Zyx", "Zyy"
		}
		texttest.AssertWritten(t, c)
		if again, err := cardtext.Read(cardtext.SourceOf(c)); err != nil || !reflect.DeepEqual(again, c) {
			t.Errorf("%q is written %q, and read as %+v, %v", text, cardtext.English.Text(c), again, err)
		}
	})
}

// BenchmarkReadPool reads one card of the pool after another.
func BenchmarkReadPool(b *testing.B) {
	var sources []cardtext.Source
	for _, c := range pool.All() {
		sources = append(sources, cardtext.SourceOf(c))
	}
	for i := 0; b.Loop(); i++ {
		_, _ = cardtext.Read(sources[i%len(sources)])
	}
}

func BenchmarkRead(b *testing.B) {
	nantuko, _ := pool.Find("Springheart Nantuko")
	for name, s := range map[string]cardtext.Source{
		"real card":    cardtext.SourceOf(nantuko),
		"long list":    sample("Creature", strings.Repeat("This creature has "+strings.Repeat("haste, ", 80)+"and reach.\n", 3)),
		"nested":       sample("Creature", strings.Repeat(`{T}: it gains "`, 39)),
		"conditionals": sample("Creature", strings.Repeat("As long as you control an Elf, ", 18)+"Elves have haste."),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = cardtext.Read(s)
			}
		})
	}
}
