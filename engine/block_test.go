package engine

import (
	"math/rand/v2"
	"testing"

	"example.com/inresponse/engine/card"
)

// mostObeyed tries every declaration of blockers (509.1c).
func mostObeyed(t *blockTable, blocks []int) int {
	b := len(blocks)
	if b == len(t.blockers) {
		if t.lone(blocks) >= 0 {
			return 0
		}
		return t.obeyed(blocks)
	}
	most := mostObeyed(t, with(blocks, noBlock))
	for a, n := range t.obeys[b] {
		if n >= 0 {
			most = max(most, mostObeyed(t, with(blocks, a)))
		}
	}
	return most
}

func TestTheBestBlockObeysAsManyRequirementsAsAny(t *testing.T) {
	rng := rand.New(rand.NewPCG(509, 1))
	for range 5000 {
		table := &blockTable{meter: newMeter(), attackers: make([]thing, 1+rng.IntN(4)), blockers: make([]thing, rng.IntN(6))}
		lures := make([]int, len(table.attackers))
		for a := range table.attackers {
			table.attackers[a].traits, lures[a] = &traits{}, rng.IntN(3)
			table.attackers[a].Keywords = card.Menace * card.Keyword(min(rng.IntN(3), 1))
		}
		for b := range table.blockers {
			table.blockers[b].traits = &traits{}
			row, must := make([]int, len(lures)), rng.IntN(2)
			for a := range row {
				if row[a] = lures[a] + must; rng.IntN(3) == 0 {
					row[a] = -1
				}
			}
			table.obeys = append(table.obeys, row)
		}
		best := table.best()
		if want := mostObeyed(table, nil); table.lone(best) >= 0 || table.obeyed(best) != want {
			t.Fatalf("for %v the block %v obeys %d, and the most is %d", table.obeys, best, table.obeyed(best), want)
		}
	}
}
