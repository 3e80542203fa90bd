package e2e

import (
	"net/http"
	"testing"
)

// host opens a page of another origin that holds the table in a frame and keeps its messages in `heard`.
func host(t testing.TB, frameAttributes string) *page {
	table := serve(t, tableHandler(t)) + tablePath
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write([]byte(`<!doctype html><script>
			const heard = [];
			addEventListener("message", e => heard.push(e.data));
			const last = name => heard.findLast(m => m.inresponse == name);
			const send = message => frames[0].postMessage(message, "*");
		</script><iframe width="800" height="700" ` + frameAttributes + ` src="` + table + `?wait"></iframe><iframe></iframe>`))
	}))
	p := open(t, url, device{})
	p.wait(`last("waiting")`)
	return p
}

func TestTheFrameHeedsItsParent(t *testing.T) {
	p := host(t, `sandbox="allow-scripts"`)
	if eval[bool](p, `Boolean(last("progress"))`) {
		t.Error("the wasm was fetched before it was asked for")
	}
	p.run(`send({inresponse: "open", lesson: "target-dies-in-response", branch: "Too late", lang: "fr", theme: "light", keep: true})`)
	p.wait(`last("ready") && last("height").height > 500 && last("progress").loaded == last("progress").total`)
	p.wait(`last("change").branch == 1 && last("change").step == 0 && last("downloaded").wasm.byteLength > 1e6`)
	p.run(`send({inresponse: "press", control: "next"})`)
	p.wait(`last("change").step > 0`)
	p.shot("open")

	p.run(`send({inresponse: "open", scene: "A hand: Grizzly Baers"})`)
	p.wait(`last("error")?.kind == "scene" && last("error").message.includes("Grizzly Bears")`)
	p.run(`send({inresponse: "open", scene: ["A hand: Shock"]})`)
	p.wait(`last("error").kind == "message"`)

	// A sibling is not heeded, and the last good scene is still there.
	p.run(`globalThis.kept = {...last("change"), wasm: last("downloaded").wasm};
		frames[1].eval('parent.frames[0].postMessage({inresponse: "open", scene: "A hand: Shock"}, "*")');
		send({inresponse: "press", control: "next"})`)
	p.wait(`last("change").step > kept.step && last("change").scene == kept.scene`)

	// What the parent kept wakes a new frame where the old one was, without a download.
	p.run(`heard.length = 0; document.querySelector("iframe").src += "&again"`)
	p.wait(`last("waiting")`)
	p.run(`send({...kept, inresponse: "open"})`)
	p.wait(`last("ready") && !last("progress") && last("change").step == kept.step && last("change").branch == 1`)
}
