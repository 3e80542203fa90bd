package e2e

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/web/internal/site"
)

// percentile returns the least value that the given share of the values does not exceed.
func percentile(values []float64, share float64) float64 {
	return slices.Sorted(slices.Values(values))[int(share*float64(len(values)-1)+.5)]
}

func reportTimes(b *testing.B, name string, milliseconds []float64) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(percentile(milliseconds, .5), "ms/"+name+"-p50")
	b.ReportMetric(percentile(milliseconds, .95), "ms/"+name+"-p95")
}

// barePage builds testdata/bare as the table is built, and returns its files.
func barePage(b *testing.B) site.Files {
	must := func(data []byte, err error) []byte {
		if err != nil {
			b.Fatal(err, string(data))
		}
		return data
	}
	wasm := filepath.Join(b.TempDir(), "bare.wasm")
	build := exec.Command("go", "run", "../internal/runtime/lean", "-o", wasm, "./testdata/bare")
	must(build.CombinedOutput())
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	_, err := zipper.Write(must(os.ReadFile(wasm)))
	must(nil, errors.Join(err, zipper.Close()))
	goroot := strings.TrimSpace(string(must(exec.Command("go", "env", "GOROOT").Output())))
	return site.Files{
		"bare/index.html":   must(os.ReadFile("testdata/bare/index.html")),
		"bare/wasm_exec.js": must(os.ReadFile(filepath.Join(goroot, "lib/wasm/wasm_exec.js"))),
		"bare/bare.wasm.gz": zipped.Bytes(),
	}
}

// A link of 10 Mbit/s, with 100 ms until the first byte of each answer.
const (
	slowBytesASecond = 10e6 / 8
	slowLatency      = 100 * time.Millisecond
)

// slowLink is one link, which all answers share.
type slowLink struct {
	http.Handler
	busy sync.Mutex
}

func (l *slowLink) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	answer := httptest.NewRecorder()
	l.Handler.ServeHTTP(answer, r)
	time.Sleep(slowLatency)
	maps.Copy(w.Header(), answer.Header())
	w.WriteHeader(answer.Code)
	for piece := range slices.Chunk(answer.Body.Bytes(), 32<<10) {
		l.busy.Lock()
		time.Sleep(time.Duration(float64(len(piece)) / slowBytesASecond * float64(time.Second)))
		l.busy.Unlock()
		if _, err := w.Write(piece); err != nil || http.NewResponseController(w).Flush() != nil {
			return
		}
	}
}

// BenchmarkLoad times a click until the frame that it opens has drawn its picture and come to rest, in a browser
// context with nothing cached. The table and the bare page take turns. With intent, the pointer has rested on the
// poster for two seconds.
func BenchmarkLoad(b *testing.B) {
	files := barePage(b)
	files["index.html"] = []byte(`<!doctype html><html lang="en">` + embedScript + `<in-response lesson="target-dies-in-response"></in-response>`)
	host := hosting(embedFiles(b), "", files)
	const clickPoster, shownTable = firstEmbed + `.shadowRoot.querySelector("button").click()`, `drawn && ` + embedded
	for _, c := range []struct {
		name   string
		host   http.Handler
		intent bool
	}{{"loopback", host, false}, {"intent", host, true}, {"10Mbit", &slowLink{Handler: host}, false}} {
		b.Run(c.name, func(b *testing.B) {
			url := serve(b, c.host)
			load := func(intent bool, click, frame string) float64 {
				p := open(b, url, device{})
				defer p.close()
				time.Sleep(time.Second) // for the browser to finish opening its window
				if intent {
					p.restOnPoster()
					time.Sleep(2 * time.Second)
				}
				// The page is painted between an animation frame and the task after it.
				return eval[float64](p, `new Promise(done => {
					const start = performance.now();
					let drawn;
					addEventListener("inresponse-drawn", () => drawn = true);
					%s;
					const painted = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
					setInterval(() => (%s)?.querySelector("[data-rest]:not([data-rest='0'])") && painted(), 5);
				})`, click, frame)
			}
			var table, bare []float64
			for b.Loop() {
				table = append(table, load(c.intent, clickPoster, shownTable))
				bare = append(bare, load(false, `document.body.innerHTML = '<iframe src="bare/" width="984" height="600"></iframe>'`, "frames[0].document"))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(percentile(table, .5), "ms/table")
			b.ReportMetric(percentile(bare, .5), "ms/bare")
			b.ReportMetric(percentile(table, .5)/percentile(bare, .5), "table/bare")
		})
	}
}

const thirtyPermanents = `A battlefield: Grizzly Bears, Hill Giant, Serra Angel, Memnite, Chromanticore, Glorious Anthem, Mind Stone
A battlefield: Nimbus Naiad (bestowed on Memnite), 3 Plains, 3 Forest, 2 Mountain
A hand: Nyxborn Shieldmate, Leafcrown Dryad, Giant Growth, Lightning Bolt, Boon Satyr
B battlefield: Black Knight, Giant Spider, Llanowar Elves, Blood Artist, Ornithopter, Herald of Torment, Bonesplitter
B battlefield: 4 Swamp, 3 Mountain
B hand: Murder, Shock
`

// stopwatch keeps how long the page's handlers take for each release of the pointer, and for each animation frame.
// Within a release, the steps have been computed when the timeline tells the table, which then leaves its rest.
// A frame counts as drawn if it reaches WebGL, and the first drawing after a release starts the animation.
const stopwatch = `{
	globalThis.took = {release: [], steps: [], start: [], frame: [], drawn: []};
	let start, draws = 0;
	const draw = WebGL2RenderingContext.prototype.drawElements;
	WebGL2RenderingContext.prototype.drawElements = function (...args) {
		draws++;
		if (!took.start.length) took.start.push(performance.now() - start);
		draw.apply(this, args);
	};
	addEventListener("pointerup", () => { start = performance.now(); took.steps = []; took.start = [] }, true);
	const remove = Element.prototype.removeAttribute;
	Element.prototype.removeAttribute = function (name) {
		if (name == "data-rest") took.steps.push(performance.now() - start);
		remove.call(this, name);
	};
	addEventListener("pointerup", () => took.release.push(performance.now() - start));
	const request = requestAnimationFrame;
	globalThis.requestAnimationFrame = f => request(now => {
		const start = performance.now(), before = draws;
		f(now);
		took.frame.push(performance.now() - start);
		if (draws > before) took.drawn.push(took.frame.at(-1));
	});
}`

// BenchmarkAction drags a spell onto a creature, each time in a freshly opened scene. It times the release until the
// steps are computed, until the first stands in the log, and until the animation starts, with its faces painted. The
// frames are those of the drag and of the animation.
func BenchmarkAction(b *testing.B) {
	p := openScene(b, thirtyPermanents, device{realTime: true, script: stopwatch})
	spells := []string{shieldmate, "Leafcrown Dryad", "Giant Growth", bolt, "Murder", "Shock"}
	creatures := []string{bears, "Hill Giant", "Serra Angel", "Giant Spider", "Llanowar Elves", "Blood Artist", "Ornithopter"}
	var steps, logged, started, frames []float64
	for i := 0; b.Loop(); i++ {
		title := fmt.Sprint("Round ", i)
		p.run("location.hash = %q", scene.Link{Text: "title: " + title + "\n" + thirtyPermanents}.Fragment())
		p.waitText("h1", title)
		p.settle()
		p.run("took.drawn = []")
		spell := spells[i%len(spells)]
		p.cast(spell, creatures[i%len(creatures)])
		p.waitLog(spell)
		steps = append(steps, eval[float64](p, "took.steps[0]"))
		logged = append(logged, eval[float64](p, "took.release.at(-1)"))
		started = append(started, eval[float64](p, "took.start[0]"))
		frames = append(frames, eval[[]float64](p, "took.drawn")...)
	}
	reportTimes(b, "steps", steps)
	reportTimes(b, "logged", logged)
	reportTimes(b, "started", started)
	reportTimes(b, "frame", frames)
	b.ReportMetric(float64(len(frames)), "frames")
}

// BenchmarkSeek moves the slider to and fro in a line of 300 actions, and times each move until the log shows it.
func BenchmarkSeek(b *testing.B) {
	text := thirtyPermanents + "A battlefield: Lightning Greaves\n" + strings.Repeat(
		"A activates Lightning Greaves targeting Grizzly Bears\nresolve\nA activates Lightning Greaves targeting Hill Giant\nresolve\n", 150)
	p := openScene(b, text, device{realTime: true})
	p.wait(`document.querySelector("[data-do=seek]").max >= 300`)
	var times []float64
	for i := 1; b.Loop(); i++ {
		times = append(times, eval[float64](p, `(slider => {
			const start = performance.now();
			slider.value = %d %% slider.max;
			slider.dispatchEvent(new Event("input", {bubbles: true}));
			if (!document.querySelector(".place").textContent.includes(slider.value)) throw new Error("it has not moved");
			return performance.now() - start;
		})(document.querySelector("[data-do=seek]"))`, i*197))
		p.settle()
	}
	reportTimes(b, "seek", times)
}

// BenchmarkIdle measures the processor time of the page's whole process, while an embed that has been played rests.
func BenchmarkIdle(b *testing.B) {
	p, _ := openArticle(b, "", embedScript+boltEmbed, device{})
	p.playsOnAClick()
	time.Sleep(10 * time.Second) // for the browser to finish optimizing the wasm
	call(p, performance.Enable, performance.EnableParams{})
	used := func() float64 {
		metrics := call(p, performance.GetMetrics, cdp.Empty{}).Metrics
		return metrics[slices.IndexFunc(metrics, func(m *performance.Metric) bool { return m.Name == "ProcessTime" })].Value
	}
	before := used()
	for b.Loop() {
		time.Sleep(200 * time.Millisecond)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*(used()-before)/b.Elapsed().Seconds(), "%core")
}
