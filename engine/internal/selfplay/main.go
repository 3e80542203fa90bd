// Selfplay measures the bot, the decks and the engine in seeded whole games, and fails if a figure falls short.
package main

import (
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"

	"example.com/inresponse/assets"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/deck"
)

// The figures to reach, in percent of the games played. A draw is not a win.
const (
	againstRandom       = 95
	againstGreedy       = 70
	deckLeast, deckMost = 35, 65
)

// randomPerGame makes 10,000 random games of a full run's 400.
const randomPerGame = 25

func main() {
	games := flag.Int("games", 400, "games against each opponent and for each pair of decks")
	seed := flag.Uint64("seed", 1, "seed of the whole run")
	flag.Parse()
	if *games < 1 || flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(os.Stdout, *games, *seed); err != nil {
		fmt.Fprintln(os.Stderr, "selfplay:", err)
		os.Exit(1)
	}
}

func run(out io.Writer, games int, seed uint64) error {
	decks, err := readDecks("decks")
	if err != nil {
		return err
	}
	r := report{out: out}
	for _, opponent := range []struct {
		name   string
		player player
		least  int
	}{{"random", random, againstRandom}, {"greedy", greedy, againstGreedy}} {
		wins, err := playAll(games, seed, duels(thinker, opponent.player, decks))
		if err != nil {
			return err
		}
		r.figure("bot against "+opponent.name, wins[0], games, opponent.least, 100)
	}

	won := make([]int, len(decks))
	for i := range decks {
		for j := i + 1; j < len(decks); j++ {
			wins, err := playAll(games, seed+uint64(i*len(decks)+j), pairing(decks[i], decks[j]))
			if err != nil {
				return err
			}
			won[i], won[j] = won[i]+wins[0], won[j]+wins[1]
			fmt.Fprintf(out, "  %s %d : %d %s\n", decks[i].name, wins[0], wins[1], decks[j].name)
		}
	}
	for i, d := range decks {
		r.figure("deck "+d.name, won[i], games*(len(decks)-1), deckLeast, deckMost)
	}

	if _, err := playAll(games*randomPerGame, seed, randomGames); err != nil {
		return err
	}
	fmt.Fprintf(out, "%d random games ended with no panic, hang or broken invariant\n", games*randomPerGame)
	if err := r.pods(games, seed); err != nil {
		return err
	}
	return r.verdict()
}

// report prints figures and remembers those that fall short.
type report struct {
	out   io.Writer
	short []string
}

func (r *report) figure(name string, wins, games, least, most int) {
	verdict := "ok"
	if 100*wins < least*games || 100*wins > most*games {
		verdict, r.short = "FAIL", append(r.short, name)
	}
	fmt.Fprintf(r.out, "%-22s %4d of %4d won  %5.1f%%  (wanted %d-%d%%)  %s\n",
		name, wins, games, 100*float64(wins)/float64(games), least, most, verdict)
}

func (r *report) verdict() error {
	if r.short != nil {
		return fmt.Errorf("out of range: %s", strings.Join(r.short, ", "))
	}
	return nil
}

type namedDeck struct {
	name              string
	cards, commanders []*card.Card
}

func readDecks(folder string) ([]namedDeck, error) {
	files, err := fs.Glob(assets.Decks, folder+"/*.txt")
	if err != nil {
		return nil, err
	}
	var decks []namedDeck
	for _, file := range files {
		text, err := fs.ReadFile(assets.Decks, file)
		if err != nil {
			return nil, err
		}
		list, err := deck.Read(string(text))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		if list.IsCommander() {
			list = list.AsCommander()
		}
		decks = append(decks, namedDeck{strings.TrimSuffix(path.Base(file), ".txt"), list.Cards(), list.Commanders()})
	}
	return decks, nil
}
