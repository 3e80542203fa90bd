package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"
)

// fullSizeFile is as large as Scryfall's: 34,000 objects of 5 kB, which gzip to 25 MB.
func fullSizeFile(b *testing.B) string {
	random := rand.New(rand.NewPCG(1, 2))
	word := func() string {
		letters := make([]byte, 4+random.IntN(5))
		for i := range letters {
			letters[i] = byte('a' + random.IntN(26))
		}
		return string(letters)
	}
	file := gzipped(func(w io.Writer) {
		fmt.Fprint(w, inventedCards)
		for range 34_000 {
			id := fmt.Sprintf("%x", random.Uint64())
			fmt.Fprintf(w, `{"object":"card","name":"%s %s","layout":"normal","mana_cost":"{2}{G}","type_line":"Creature — Elf","power":"2",`+
				`"toughness":"2","oracle_text":"%s"`, word(), word(), strings.Repeat("When this creature enters, draw a card. ", 4))
			for field := range 24 {
				fmt.Fprintf(w, `,"uri_%d":"https://cards.example/a/rather/long/path/to/a/picture/%s.jpg?%x"`, field, id, random.Uint64())
				fmt.Fprintf(w, `,"legal_%d":{"old":"not_legal","new":"legal"},"flag_%[1]d":false,"number_%[1]d":%d,"list_%[1]d":["a","b"]`, field, random.IntN(1e5))
			}
			fmt.Fprintln(w, "}")
		}
	})
	b.Logf("the file has %.1f MB", float64(len(file))/1e6)
	return saved(b, "cards.jsonl.gz", string(file))
}

// BenchmarkCheckWithCatalogue runs the built command, as BenchmarkStrain does.
func BenchmarkCheckWithCatalogue(b *testing.B) {
	const mostMegabytes = 150
	command, cards, scene := built(b), fullSizeFile(b), saved(b, "sparks.scene", sparksScene)
	for _, name := range []string{"first", "again"} {
		b.Run(name, func(b *testing.B) {
			check := func() (seconds, megabytes float64) {
				return measure(b, exec.Command(command, "check", scene, "--cards", cards), nil, "1 passed")
			}
			b.Setenv("XDG_CACHE_HOME", b.TempDir())
			check()
			var total, peak float64
			for b.Loop() {
				if name == "first" {
					b.Setenv("XDG_CACHE_HOME", b.TempDir())
				}
				seconds, megabytes := check()
				total, peak = total+seconds, max(peak, megabytes)
			}
			b.ReportMetric(total/float64(b.N), "CPU-s")
			b.ReportMetric(peak, "peak-MB")
			if peak > mostMegabytes {
				b.Logf("misses the goal of %d MB", mostMegabytes)
			}
		})
	}
}
