package e2e

import (
	"encoding/json"
	"testing"
)

func TestSavingAGameAsksToKeepIt(t *testing.T) {
	p := openLobby(t, device{width: 360, script: withoutWebGL + `; globalThis.asked = 0; navigator.storage.persist = async () => ++asked > 0`})
	p.waitText(".saved", "Safari deletes them after seven days")
	p.shot("lobby")
	p.click("button", "Deutsch")
	p.waitText(".saved", "Home-Bildschirm")
	if eval[int](p, "asked") != 0 {
		t.Error("the browser was asked before there was anything to keep")
	}
	p.importGame("A hand: Forest")
	p.waitSaved("Forest")
	p.wait("asked == 1")
}

// iOS spares the storage of a site on the Home Screen only if it runs as an app.
func TestTheManifestIsStandalone(t *testing.T) {
	var manifest struct{ Display string }
	if err := json.Unmarshal(courseFiles(t)["app.webmanifest"], &manifest); err != nil || manifest.Display != "standalone" {
		t.Errorf("the display is %q (%v)", manifest.Display, err)
	}
}
