package bot_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/bot"
	"example.com/inresponse/engine/internal/playtest"
)

// BenchmarkCrowdedTable has four bots play a round from positions with at least 80 permanents and full hands. It times
// the answers for which the bot searches. With GOOS=js GOARCH=wasm it runs as it does in a browser.
func BenchmarkCrowdedTable(b *testing.B) {
	const crowd = 80
	var times []time.Duration
	for n := uint64(0); b.Loop(); n++ {
		p := playtest.PodBoard(rand.New(rand.NewPCG(n, 80)))
		p.SetPlayers(slices.Repeat([]engine.Other{{Life: 40}}, len(p.Players())))
		g, refusal := engine.New(p)
		if refusal != nil {
			b.Fatal(refusal)
		}
		for g = g.Quiet(); g.Turn() <= g.Players() && g.Decision(0).Kind != engine.GameOver; {
			calls, began := 0, time.Now()
			a := bot.Bot{Seed: n, Pause: func() { calls++ }}.Answer(g)
			if took := time.Since(began); calls > 2 && len(g.Now().Table(0).Battlefield) >= crowd {
				times = append(times, took)
			}
			if g, refusal = g.Answer(a); refusal != nil {
				b.Fatal(refusal)
			}
		}
	}
	slices.Sort(times)
	for unit, percent := range map[string]int{"median-ms": 50, "p95-ms": 95, "most-ms": 100} {
		if len(times) > 0 {
			b.ReportMetric(times[(len(times)-1)*percent/100].Seconds()*1000, unit)
		}
	}
	b.ReportMetric(float64(len(times)), "answers")
}
