package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"os/exec"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// firefox is a tab that is driven over WebDriver BiDi.
type firefox struct {
	t      *testing.T
	socket *websocket.Conn
	tab    string
}

func openFirefox(t *testing.T) otherTab {
	environment := onADisplay(t, "firefox-esr")
	cmd := exec.CommandContext(t.Context(), "firefox-esr", "--no-remote", "--profile", t.TempDir(), "--remote-debugging-port", "0")
	cmd.Env = environment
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
	return otherTab{t, f}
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

func (f *firefox) navigate(url string) {
	f.send("browsingContext.navigate", `{"context": %q, "url": %q, "wait": "complete"}`, f.tab, url)
}

func (f *firefox) evaluate(expression string) []byte {
	return f.send("script.evaluate", `{"expression": %q, "target": {"context": %q}, "awaitPromise": false}`, expression, f.tab).Result.Value
}

func (f *firefox) perform(actions string) {
	f.send("input.performActions", `{"context": %q, "actions": %s}`, f.tab, actions)
}

func (f *firefox) screenshot() []byte {
	return f.send("browsingContext.captureScreenshot", `{"context": %q}`, f.tab).Data
}

func TestDemonstrationInFirefox(t *testing.T) { openFirefox(t).playsTheDemonstration() }
