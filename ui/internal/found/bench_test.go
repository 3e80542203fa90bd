package found

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/inresponse/engine/ask"
	"example.com/inresponse/engine/pool"
	"example.com/inresponse/ui/internal/words"
)

// BenchmarkAsk asks about the same seeded pairs as the browser's benchmark, and writes the scene in three languages.
func BenchmarkAsk(b *testing.B) {
	cards, rng := pool.All(), rand.New(rand.NewPCG(1, 1))
	var languages []*words.Words
	for _, lang := range words.Langs() {
		languages = append(languages, words.New(lang))
	}
	var first, all []time.Duration
	for b.Loop() {
		question := []ask.Card{{Card: cards[rng.IntN(len(cards))]}, {Card: cards[rng.IntN(len(cards))]}}
		start := time.Now()
		answer := ask.Search(question, ask.Options{First: func(ask.Line) { first = append(first, time.Since(start)) }})
		Scene(question, answer, nil, func() {}, languages...)
		if all = append(all, time.Since(start)); len(first) < len(all) {
			first = append(first, time.Since(start))
		}
	}
	for name, times := range map[string][]time.Duration{"first": first, "all": all} {
		slices.Sort(times)
		b.ReportMetric(times[len(times)/2].Seconds()*1000, "ms/"+name+"-p50")
		b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "ms/"+name+"-p95")
	}
}
