package e2e

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image/png"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// firefox is a tab that is driven over WebDriver BiDi.
type firefox struct {
	t      *testing.T
	socket *websocket.Conn
	tab    string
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

// openFirefox needs a display, since headless Firefox has no WebGL 2.
func openFirefox(t *testing.T, url string) *firefox {
	for _, tool := range []string{"firefox-esr", "Xvfb"} {
		if _, err := exec.LookPath(tool); err != nil {
			lacking(t, tool)
		}
	}
	runAlongside(t)
	home := t.TempDir()
	display := launch(t, "", exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1100x900x24"))
	cmd := exec.CommandContext(t.Context(), "firefox-esr", "--no-remote", "--profile", home, "--remote-debugging-port", "0")
	cmd.Env = append(os.Environ(), "HOME="+home, "DISPLAY=:"+display)
	socket, _, err := websocket.Dial(t.Context(), launch(t, "WebDriver BiDi listening on ", cmd)+"/session", nil)
	if err != nil {
		t.Fatal(err)
	}
	socket.SetReadLimit(-1)
	t.Cleanup(func() { _ = socket.CloseNow() })

	f := &firefox{t: t, socket: socket}
	f.send("session.new", `{"capabilities": {}}`)
	f.tab = f.send("browsingContext.create", `{"type": "tab"}`).Context
	f.send("browsingContext.setViewport", `{"context": %q, "viewport": {"width": 1000, "height": 680}}`, f.tab)
	f.send("browsingContext.navigate", `{"context": %q, "url": %q, "wait": "complete"}`, f.tab, url)
	return f
}

// outcome has the fields that we need of any command's result.
type outcome struct {
	Context string
	Data    []byte
	Result  struct{ Value json.RawMessage }
}

func (f *firefox) send(method, format string, args ...any) outcome {
	f.t.Helper()
	ctx, cancel := context.WithTimeout(f.t.Context(), longest)
	defer cancel()
	var reply struct {
		Message string
		Result  outcome
	}
	err := f.socket.Write(ctx, websocket.MessageText, fmt.Appendf(nil, `{"id": 1, "method": %q, "params": %s}`, method, fmt.Sprintf(format, args...)))
	if err == nil {
		err = wsjson.Read(ctx, f.socket, &reply)
	}
	if err != nil || reply.Message != "" {
		f.t.Fatal(method, err, reply.Message)
	}
	return reply.Result
}

// find waits for an element that holds the text while the table is at rest, and measures it.
func (f *firefox) find(selector, text string) (b box) {
	f.t.Helper()
	expression := fmt.Sprintf(`document.querySelector(".overlay[data-rest]:not([data-playing], [data-rest='0'])") &&
		(r => r && [r.x, r.y, r.width, r.height].join(" "))(
			[...document.querySelectorAll(%q)].find(e => e.textContent.includes(%q))?.getBoundingClientRect())`, selector, text)
	if !eventually(func() bool {
		value := f.send("script.evaluate", `{"expression": %q, "target": {"context": %q}, "awaitPromise": false}`, expression, f.tab).Result.Value
		_, err := fmt.Sscanf(string(value), `"%g %g %g %g"`, &b.X, &b.Y, &b.W, &b.H)
		return err == nil
	}) {
		f.t.Fatalf("waited in vain for %s %s", selector, text)
	}
	return b
}

func (f *firefox) cast(name, target string) {
	f.t.Helper()
	from, to := f.find(pieceSelector(name, "hand"), "").centre(), f.find(pieceSelector(target, "battlefield"), "").centre()
	f.send("input.performActions", `{"context": %q, "actions": [{"type": "pointer", "id": "mouse", "actions": [
		{"type": "pointerMove", "x": %.0f, "y": %.0f}, {"type": "pointerDown", "button": 0},
		{"type": "pointerMove", "x": %.0f, "y": %.0f, "duration": 200}, {"type": "pointerUp", "button": 0}]}]}`, f.tab, from.X, from.Y, to.X, to.Y)
}

func (f *firefox) wantDrawn(name, zone string, aura bool) {
	f.t.Helper()
	card := f.find(pieceSelector(name, zone), "")
	picture, err := png.Decode(bytes.NewReader(f.send("browsingContext.captureScreenshot", `{"context": %q}`, f.tab).Data))
	if err != nil {
		f.t.Fatal(err)
	}
	if !showsCard(picture, 1, card, aura) {
		f.t.Errorf("the canvas does not show %s (%s, Aura: %v)", name, zone, aura)
	}
}

func TestDemonstrationInFirefox(t *testing.T) {
	f := openFirefox(t, serve(t, tableHandler(t))+tablePath+"?lang=en&theme=dark")
	f.cast(shieldmate, bears)
	f.find(".log", "702.103b")
	f.wantDrawn(shieldmate, "stack", true)
	f.cast(bolt, bears)
	f.find(".log", "704.5g")
	f.find(".log", "702.103e")
	f.wantDrawn(shieldmate, "battlefield", false)
}
