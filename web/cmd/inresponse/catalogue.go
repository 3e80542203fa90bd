package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"time"

	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/web/internal/bulk"
)

// noCatalogue follows the error about an unknown name, where only the pool was asked.
const noCatalogue = `For a real card outside the pool, run "inresponse cards --fetch" once, or name a Scryfall file with --cards.`

// userCache is another folder in tests.
var userCache = bulk.UserCache

// cardsFlag declares --cards. What it returns opens that file, or else the fetched one, or else gives nil.
func cardsFlag(flags *flag.FlagSet) func() (*catalog.Index, error) {
	path := flags.String("cards", "", "take cards outside the pool from this bulk `FILE` of Scryfall's, in place of the fetched one")
	return func() (*catalog.Index, error) { return userCache().Open(*path) }
}

// scryfallFlag declares the address of the service, for a mirror or a test.
func scryfallFlag(flags *flag.FlagSet, more string) *string {
	return flags.String("scryfall", cmp.Or(os.Getenv("INRESPONSE_SCRYFALL"), catalog.Scryfall),
		"the `ADDRESS` of Scryfall's API, which INRESPONSE_SCRYFALL also sets"+more)
}

// parseScene reads a scene whose errors are reported later, with those of playing it.
func parseScene(text string, cards *catalog.Index) *scene.Scene {
	s, _ := scene.ParseWith(text, cards.OrNil())
	return s
}

// lacksCatalogue reports whether a scene has a name that a catalogue might know.
func lacksCatalogue(s *scene.Scene, cards *catalog.Index) bool {
	return cards == nil && slices.ContainsFunc(s.Errors, (*scene.Error).IsUnknownCard)
}

func fetchCards(service string, w io.Writer) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	cache, shown := userCache(), ""
	cards, err := cache.Fetch(ctx, bulk.Download{Service: service, Patience: 30 * time.Second, Progress: func(done, total int64) {
		if bar := progressBar(done, total); bar != shown {
			shown = bar
			fmt.Fprint(w, "\r"+bar)
		}
	}})
	if shown != "" {
		fmt.Fprintln(w)
	}
	if err != nil {
		return fmt.Errorf("%w. Nothing has changed; run this command again to retry", err)
	}
	_, err = fmt.Fprintf(w, "%d cards from Scryfall are in %s, where the other commands find them.\n", len(cards.All()), cache.Fetched())
	return err
}

func progressBar(done, total int64) string {
	const width = 30
	if total == 0 {
		return fmt.Sprintf("%d MB", done/1e6)
	}
	percent := int(100 * min(done, total) / total)
	return fmt.Sprintf("[%-*s] %3d%% of %.1f MB", width, strings.Repeat("#", width*percent/100), percent, float64(total)/1e6)
}
