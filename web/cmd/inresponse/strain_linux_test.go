package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"syscall"
	"testing"
)

// The goals for the command under strain.
const (
	mostMegabytes = 250
	mostGrowth    = 15
)

const bestowAndBolt = `A battlefield: Grizzly Bears, 3 Plains
A hand: Nyxborn Shieldmate
B battlefield: Mountain
B hand: Lightning Bolt
A casts Nyxborn Shieldmate bestowed targeting Grizzly Bears
B casts Lightning Bolt targeting Grizzly Bears
resolve all
`

// strains make the files for an input of size n.
var strains = []struct {
	name, command string
	n             int
	// says is what the command must print.
	says  string
	files func(n int) map[string]string
}{
	{"permanents", "build in -o out", 1900, "Wrote", func(n int) map[string]string {
		return map[string]string{"a.scene": fmt.Sprintf("A battlefield: %d Grizzly Bears, %[1]d Forest\nB battlefield: %[1]d Memnite, %[1]d Mountain\n"+
			"B hand: Shock\nB casts Shock targeting A\nresolve", n/4)}
	}},
	{"articles", "build in -o out", 500, "Wrote", func(n int) map[string]string {
		files := map[string]string{}
		for i := range n {
			files[fmt.Sprint(i, ".md")] = fmt.Sprintf("# Article %d\n\n%s```scene\n%s```\n", i, strings.Repeat("Some *words* of prose.\n\n", 50), bestowAndBolt)
		}
		return files
	}},
	{"attachment", "build in -o out", 32 << 20, "Wrote", attachment},
	{"attachment-single-file", "build in --single-file -o out.html", 32 << 20, "Wrote", attachment},
	{"branches", "explain in/a.scene", 100, "--- last", branches},
	{"branches-json", "explain in/a.scene --json", 100, `"last"`, branches},
	{"token-loop", "check in", 0, "limit", func(int) map[string]string {
		// The falling life total keeps the loop from being a draw (104.4b).
		const whenever = "text: Whenever a creature you control enters, "
		return map[string]string{"a.scene": "card: Echo\ncost: {0}\ntype: Enchantment\n" +
			whenever + "create a 1/1 white Soldier creature token.\n" + whenever + "each opponent loses 1 life.\n" +
			"A battlefield: Echo\nA hand: Memnite\nB life: 100000\nA casts Memnite\nresolve all"}
	}},
}

func attachment(n int) map[string]string {
	noise := make([]byte, n)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise) // it never fails
	return map[string]string{"a.md": "[A film](film.mp4)", "film.mp4": string(noise)}
}

// branches each play twenty turns.
func branches(n int) map[string]string {
	turns := strings.Repeat("go to A's upkeep\n", 10)
	return map[string]string{"a.scene": bestowAndBolt + strings.Repeat("--- more\n"+turns, n-1) + "--- last\n" + turns}
}

// BenchmarkStrain runs the built command, since only a process of its own has a peak of memory. growth is its CPU time
// over that for a tenth of the input.
func BenchmarkStrain(b *testing.B) {
	command := built(b)
	for _, s := range strains {
		b.Run(s.name, func(b *testing.B) {
			run := func(n int) (seconds, megabytes float64) {
				return measure(b, exec.Command(command, strings.Fields(s.command)...), s.files(n), s.says)
			}
			seconds, megabytes := run(s.n)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(seconds, "CPU-s")
			b.ReportMetric(megabytes, "peak-MB")
			growth := 0.0
			if s.n > 0 {
				tenth, _ := run(s.n / 10)
				growth = seconds / tenth
				b.ReportMetric(growth, "growth")
			}
			if megabytes > mostMegabytes || growth > mostGrowth {
				b.Logf("misses the goal of %d MB and a growth of %d", mostMegabytes, mostGrowth)
			}
		})
	}
}

func built(b *testing.B) string {
	command := filepath.Join(b.TempDir(), "inresponse")
	if out, err := exec.Command("go", "build", "-o", command, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return command
}

func measure(b *testing.B, command *exec.Cmd, files map[string]string, says string) (seconds, megabytes float64) {
	b.Helper()
	command.Dir, command.Env = b.TempDir(), append(os.Environ(), "GOGC=", "GOMEMLIMIT=")
	if err := os.Mkdir(filepath.Join(command.Dir, "in"), 0o755); err != nil {
		b.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(command.Dir, "in", name), []byte(text), 0o644); err != nil {
			b.Fatal(err)
		}
	}
	// A child starts with its parent's peak, so that is set back to what the parent holds now.
	clear(files)
	debug.FreeOSMemory()
	if err := os.WriteFile("/proc/self/clear_refs", []byte("5"), 0); err != nil {
		b.Log("the peak may be that of the benchmark itself: ", err)
	}
	if out, err := command.CombinedOutput(); !strings.Contains(string(out), says) {
		b.Fatalf("%v: %.500s", err, out)
	}
	state := command.ProcessState
	return (state.UserTime() + state.SystemTime()).Seconds(), float64(state.SysUsage().(*syscall.Rusage).Maxrss) * 1024 / 1e6
}
