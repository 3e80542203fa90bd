package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"strings"
	"testing"
)

// webKit is a window of WebKitGTK, the engine of Safari and of every browser on an iPhone, driven over WebDriver.
type webKit struct {
	t *testing.T
	// session is the address that commands are sent below.
	session string
}

func freePort(t *testing.T) int {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

func openWebKit(t *testing.T) otherTab {
	environment := onADisplay(t, "WebKitWebDriver", "dbus-daemon")
	bus := exec.CommandContext(t.Context(), "dbus-daemon", "--session", "--nofork", "--print-address")
	bus.Env = environment
	environment = append(environment, "DBUS_SESSION_BUS_ADDRESS=unix:"+launch(t, "unix:", bus), "NO_AT_BRIDGE=1")

	// The driver outlives the test's context, to close its browser.
	port := freePort(t)
	server := exec.Command("WebKitWebDriver", fmt.Sprint("--port=", port))
	server.Env = environment
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	})
	w := &webKit{t, fmt.Sprint("http://127.0.0.1:", port)}
	if !eventually(func() bool { _, err := w.try(http.MethodGet, "/status", ""); return err == nil }) {
		t.Fatal("WebKitWebDriver does not answer")
	}
	var started struct{ SessionID string }
	w.send(http.MethodPost, "/session", `{"capabilities": {}}`, &started)
	w.session += "/session/" + started.SessionID
	t.Cleanup(func() { _, _ = w.try(http.MethodDelete, "", "") })
	w.send(http.MethodPost, "/window/rect", `{"width": 1000, "height": 860}`, nil)
	return otherTab{t, w}
}

func (w *webKit) try(method, path, body string) (json.RawMessage, error) {
	ctx, cancel := context.WithTimeout(context.Background(), longest)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, w.session+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil || response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s %s", path, response.Status, reply.Value)
	}
	return reply.Value, nil
}

// send reads the command's value into result, unless that is nil.
func (w *webKit) send(method, path, body string, result any) {
	w.t.Helper()
	value, err := w.try(method, path, body)
	if err == nil && result != nil {
		err = json.Unmarshal(value, result)
	}
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *webKit) navigate(url string) {
	w.send(http.MethodPost, "/url", fmt.Sprintf(`{"url": %q}`, url), nil)
}

func (w *webKit) evaluate(expression string) []byte {
	value, _ := w.try(http.MethodPost, "/execute/sync", fmt.Sprintf(`{"script": %q, "args": []}`, "return "+expression))
	return value
}

func (w *webKit) perform(actions string) {
	w.send(http.MethodPost, "/actions", `{"actions": `+actions+"}", nil)
}

func (w *webKit) screenshot() (picture []byte) {
	w.send(http.MethodGet, "/screenshot", "", &picture)
	return picture
}

// TestInWebKit starts the browser once, since that takes as long as a test.
func TestInWebKit(t *testing.T) {
	tab, files := openWebKit(t), embedFiles(t)
	within := func(t *testing.T) otherTab { return otherTab{t, &webKit{t, tab.driver.(*webKit).session}} }

	t.Run("the opening demonstration", func(t *testing.T) { within(t).playsTheDemonstration() })

	t.Run("an embed", func(t *testing.T) {
		o := within(t)
		o.navigate(serve(t, hosting(files, strictPolicy, articleWith(embedScript+`<in-response theme="dark"></in-response>`))))
		var button spot
		_, _ = fmt.Sscan(o.wait(`(r => r.width && [r.x + 20, r.y + 20].join(" "))(%s.shadowRoot.querySelector("button").getBoundingClientRect())`, firstEmbed), &button.X, &button.Y)
		o.drag(button, button)
		o.wait(firstEmbed + ".place")
		o.cast(shieldmate, bears)
		o.wantDrawn(shieldmate, "stack", true)
		o.wait(`%s.place.step > 0 && %s.querySelector("#app").offsetHeight == %[1]s.offsetHeight`, firstEmbed, embedded)
	})

	t.Run("a saved game after a reload", func(t *testing.T) {
		o := within(t)
		o.navigate(serve(t, tableHandler(t)) + tablePath + "?page=play&lang=en&theme=dark")
		o.wait(`(field => {
			const picked = new DataTransfer();
			picked.items.add(new File(["A hand: Forest, Memnite, Ornithopter"], "game.scene"));
			field.files = picked.files;
			return field.dispatchEvent(new Event("change", {bubbles: true}));
		})(document.querySelector("[data-do=import]"))`)
		o.drag(o.find(pieceSelector("Memnite", "hand"), "").centre(), o.find(".overlay", "").at(.06, .5))
		o.find(pieceSelector("Memnite", "battlefield"), "")
		o.wait(`Object.values(localStorage).some(record => record.includes("A casts Memnite"))`)
		o.wait(`(window.old = true, setTimeout(() => location.reload()))`)
		o.wait(`!window.old`)
		o.wantDrawn("Memnite", "battlefield", false)
		o.find(pieceSelector("Ornithopter", "hand"), "")
	})
}
