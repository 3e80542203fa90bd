package cardtext_test

import (
	"cmp"
	"strings"
	"testing"

	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/internal/texttest"
)

func written(t *testing.T, l cardtext.Language, kind, text string) string {
	t.Helper()
	c, err := cardtext.Read(sample(kind, text))
	if err != nil {
		t.Errorf("%s: %v", text, err)
		return ""
	}
	return strings.Join(l.Text(c), "\n")
}

// TestEnglishIsWrittenAsPrinted has a text for each way in which the rows could add up to bad English. Without a
// second text, the first must come back word for word.
func TestEnglishIsWrittenAsPrinted(t *testing.T) {
	for _, texts := range [][2]string{
		{"You gain life equal to target creature's power."},
		{"Destroy all creatures target opponent controls. You gain life equal to their total power."},
		{"Draw cards equal to the mana value of target artifact you control."},
		{"The owner of target creature an opponent controls shuffles it into their library."},
		{"Target player sacrifices a creature of their choice. If the player can't, they lose 5 life."},
		{"Sacrifice a creature. If you can't, you lose 5 life."},
		{"If you don't control a Food, create a Food token."},
		{"Discard any number of cards. You gain 1 life for each card discarded this way."},
		{"Creatures you control get +1/+1 until end of turn for each Elf you control."},
		{"Return all creature cards from your graveyard to the battlefield with a -1/-1 counter on them."},
		{"Destroy up to two target artifacts and/or enchantments."},
		{"Tap one or two target Vehicles and/or creatures you control."},
		{"As an additional cost to cast this spell, sacrifice an enchantment.\nYou gain life equal to the sacrificed enchantment's mana value."},
		{"Mirel deals 3 damage divided as you choose among one, two, or three targets.",
			"Mirel, Test Pilot deals 3 damage divided as you choose among one, two, or three targets."},
		{"If you've drawn two or more cards this turn, you win the game.", "If you have drawn two or more cards this turn, you win the game."},
		{"If an opponent has 13 or less life, draw a card."},
		{"Each opponent loses 1 life and you scry 1."},
		{"Put an hour counter on target artifact. Create a 2/2 green and white Unicorn creature token."},
		{"Put a unity counter on target artifact."},
		{`Create a 1/1 green Elf creature token named Little Helper with "{T}: Add {G}."`},
		{"Create Boo, a legendary 1/1 red Hamster creature token with trample and haste."},
		{"As an additional cost to cast this spell, you may exile any number of white cards from your hand. " +
			"This spell costs {2} less to cast for each card exiled this way.\nDraw a card."},
	} {
		got, want := written(t, cardtext.English, "Sorcery", texts[0]), cmp.Or(texts[1], texts[0])
		if got != want || texttest.Solecism.MatchString(got) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestSolecismsAreFound(t *testing.T) {
	for _, text := range []string{
		"equal to they's power", "target creatures's power", "target creature you control's power", "if you cast another spells this turn",
		"for each cards discarded", "equal to 1 times the number of Elves", "13 or fewer life", "as long as you drawn two cards",
		"Win the game.", "twice that much cards", "among each of one or two targets", "you play a legendary lands",
	} {
		if !texttest.Solecism.MatchString(text) {
			t.Errorf("%q passes", text)
		}
	}
}

func TestTranslationsAgreeAndKeepTheirOrder(t *testing.T) {
	for _, texts := range [][3]string{
		{"When this creature enters, exile the top card of each player's library.",
			"Wenn diese Kreatur ins Spiel kommt, schicke die oberste Karte der Bibliothek jedes Spielers ins Exil.",
			"Quand cette créature arrive sur le champ de bataille, exilez la carte du dessus de la bibliothèque de chaque joueur."},
		{"{T}: Target opponent exiles a creature they control.",
			"{T}: Ein Gegner deiner Wahl schickt eine Kreatur, die er kontrolliert, ins Exil.",
			"{T} : Un adversaire ciblé exile une créature qu'il contrôle."},
		{"Whenever this creature attacks, sacrifice it at end of combat.",
			"Immer wenn diese Kreatur angreift, opfere sie am Ende des Kampfes.",
			"À chaque fois que cette créature attaque, sacrifiez-la à la fin du combat."},
		{"Whenever a player casts an instant spell, counter it.",
			"Immer wenn ein Spieler einen Spontanzauber wirkt, neutralisiere ihn.",
			"À chaque fois qu'un joueur lance un sort d'éphémère, contrecarrez-le."},
		{"{T}: Tap up to two target lands.",
			"{T}: Tappe bis zu zwei Länder deiner Wahl.",
			"{T} : Engagez jusqu'à deux terrains ciblés."},
		{"{T}: Destroy target artifact. If it wasn't legendary, draw a card.",
			"{T}: Zerstöre ein Artefakt deiner Wahl. Falls es nicht legendär war, ziehe eine Karte.",
			"{T} : Détruisez un artefact ciblé. S'il n'était pas légendaire, piochez une carte."},
	} {
		for i, l := range languages[1:] {
			if got := written(t, l, "Creature", texts[0]); got != texts[i+1] {
				t.Errorf("got  %s\nwant %s", got, texts[i+1])
			}
		}
	}
}
