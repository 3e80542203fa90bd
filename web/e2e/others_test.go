package e2e

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// driver is a tab of a browser that does not speak Chromium's protocol.
type driver interface {
	navigate(url string)
	// evaluate returns the value of an expression as JSON, or nothing if it throws.
	evaluate(expression string) []byte
	// perform takes WebDriver's list of input sources, as JSON.
	perform(actions string)
	screenshot() []byte
}

// otherTab does through a driver the little that is asked of every browser.
type otherTab struct {
	t *testing.T
	driver
}

// launch starts a program for as long as the test runs. It returns what follows the prefix in the first line of its
// output that has it.
func launch(t *testing.T, prefix string, cmd *exec.Cmd) string {
	t.Helper()
	output, writer := io.Pipe()
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = writer, writer, 10*time.Second
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	ended := make(chan struct{})
	go func() {
		writer.CloseWithError(cmd.Run())
		close(ended)
	}()
	t.Cleanup(func() { <-ended })
	lines := bufio.NewScanner(output)
	for lines.Scan() {
		if rest, found := strings.CutPrefix(lines.Text(), prefix); found && !strings.Contains(rest, " ") {
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return rest
		}
		t.Log(lines.Text())
	}
	t.Fatal(cmd, lines.Err())
	return ""
}

// onADisplay returns the environment for a browser with a screen and a home of its own. Headless, none has WebGL 2.
func onADisplay(t *testing.T, tools ...string) []string {
	for _, tool := range append(tools, "Xvfb") {
		if _, err := exec.LookPath(tool); err != nil {
			lacking(t, tool)
		}
	}
	runAlongside(t)
	home := t.TempDir()
	display := launch(t, "", exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1100x900x24"))
	return append(os.Environ(), "HOME="+home, "DISPLAY=:"+display)
}

// wait waits until an expression gives a text that is not empty, and returns it.
func (o otherTab) wait(format string, args ...any) (text string) {
	o.t.Helper()
	expression := fmt.Sprintf(format, args...)
	if !eventually(func() bool {
		return json.Unmarshal(o.evaluate("String(("+expression+") || '')"), &text) == nil && text != ""
	}) {
		o.t.Fatalf("waited in vain for %s\nThe page says: %s", expression, o.evaluate("document.body.innerText"))
	}
	return text
}

// find waits for an element that holds the text while the table is at rest, and measures it. The table is the
// page's own, or else that of its first element.
func (o otherTab) find(selector, text string) (b box) {
	o.t.Helper()
	measured := o.wait(`(table => table.querySelector(".overlay[data-rest]:not([data-playing], [data-rest='0'])") &&
		((r, frame) => r && [r.x + (frame?.x ?? 0), r.y + (frame?.y ?? 0), r.width, r.height].join(" "))(
			[...table.querySelectorAll(%q)].find(e => e.textContent.includes(%q))?.getBoundingClientRect(),
			table.defaultView.frameElement?.getBoundingClientRect()))(%s ?? document)`, selector, text, embedded)
	if _, err := fmt.Sscan(measured, &b.X, &b.Y, &b.W, &b.H); err != nil {
		o.t.Fatal(err)
	}
	return b
}

func (o otherTab) drag(from, to spot) {
	o.t.Helper()
	o.perform(fmt.Sprintf(`[{"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": [
		{"type": "pointerMove", "x": %.0f, "y": %.0f}, {"type": "pointerDown", "button": 0},
		{"type": "pointerMove", "x": %.0f, "y": %.0f, "duration": 200}, {"type": "pointerUp", "button": 0}]}]`, from.X, from.Y, to.X, to.Y))
}

func (o otherTab) cast(name, target string) {
	o.t.Helper()
	o.drag(o.find(pieceSelector(name, "hand"), "").centre(), o.find(pieceSelector(target, "battlefield"), "").centre())
}

func (o otherTab) wantDrawn(name, zone string, aura bool) {
	o.t.Helper()
	if !eventually(func() bool {
		card := o.find(pieceSelector(name, zone), "")
		picture, err := png.Decode(bytes.NewReader(o.screenshot()))
		return err == nil && showsCard(picture, 1, card, aura)
	}) {
		o.t.Errorf("the canvas does not show %s (%s, Aura: %v)", name, zone, aura)
	}
	saveShot(o.t, name+"-"+zone, o.screenshot)
}

func (o otherTab) playsTheDemonstration() {
	o.t.Helper()
	o.navigate(serve(o.t, tableHandler(o.t)) + tablePath + "?lang=en&theme=dark")
	o.cast(shieldmate, bears)
	o.find(".log", "702.103b")
	o.wantDrawn(shieldmate, "stack", true)
	o.cast(bolt, bears)
	o.find(".log", "704.5g")
	o.find(".log", "702.103e")
	o.wantDrawn(shieldmate, "battlefield", false)
}
