package words

import (
	"regexp"
	"strings"
	"sync"
)

// Players returns the same words for a game with that many players. Where there are several opponents, each is called
// by a letter: "Player C".
func (w *Words) Players(n int) *Words {
	seated := *w
	seated.several = n > 2
	return &seated
}

// lettered turns the ways in which messages say "the opponent" into "Player @", where the letter will stand. A test
// holds that it knows them all.
var lettered = sync.OnceValue(func() map[Lang]*strings.Replacer {
	return map[Lang]*strings.Replacer{
		English: strings.NewReplacer("the opponent", "Player @", "Opponent", "Player @"),
		German: strings.NewReplacer(
			"Der Gegner", "Spieler @", "der Gegner", "Spieler @", "den Gegner", "Spieler @", "dem Gegner", "Spieler @",
			"des Gegners", "von Spieler @", "Gegner", "Spieler @",
		),
		French: strings.NewReplacer(
			"de l’adversaire", "du joueur @", "à l’adversaire", "au joueur @", "À l’adversaire", "Au joueur @",
			"L’adversaire", "Le joueur @", "l’adversaire", "le joueur @", "Adversaire", "Joueur @", " adverse", " du joueur @",
		),
	}
})

// germanAdjective is "gegnerisch" with its noun, behind which the player's name has to go.
var germanAdjective = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[Gg]egnerische[mnrs]? (.+)`) })

// called has a message's words for the opponent name this one, if there are several.
func (n noun) called(lang Lang, text string) string {
	if n.letter == "" {
		return text
	}
	if lang == German {
		text = germanAdjective().ReplaceAllString(text, "$1 von Spieler @")
	}
	return strings.ReplaceAll(lettered()[lang].Replace(text), "@", n.letter)
}
