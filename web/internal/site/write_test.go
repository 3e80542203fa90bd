package site

import (
	"io"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func put(t *testing.T, folder, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func outputOf(t *testing.T, files Files) *Output {
	t.Helper()
	out, err := newOutput()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { out.Close() })
	for name, data := range files {
		out.Add(name, data)
	}
	return out
}

func expectFiles(t *testing.T, folder string, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && name != ledger {
			data, _ := os.ReadFile(filepath.Join(folder, name))
			got[name] = string(data)
		}
		return err
	})
	if err != nil || !maps.Equal(got, want) {
		t.Errorf("the folder holds %v (%v), want %v", got, err, want)
	}
}

func TestWriteTouchesOnlyWhatItWrote(t *testing.T) {
	out := t.TempDir()
	write := func(files Files) {
		t.Helper()
		if err := outputOf(t, files).Write(out); err != nil {
			t.Fatal(err)
		}
	}
	put(t, out, "CNAME", "mine")
	put(t, out, "same", "1")
	write(Files{"index.html": []byte("1"), "old/page": []byte("1"), "edited": []byte("1"), "same": []byte("1")})
	put(t, out, "edited", "mine")
	write(Files{"index.html": []byte("2")})
	want := map[string]string{"CNAME": "mine", "same": "1", "edited": "mine", "index.html": "2"}
	expectFiles(t, out, want)

	put(t, out, "index.html", "mine")
	want["index.html"] = "mine"
	for _, name := range []string{"CNAME", "edited", "index.html"} {
		if err := outputOf(t, Files{"a": []byte("3"), name: []byte("3")}).Write(out); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("writing over %s: %v", name, err)
		}
		expectFiles(t, out, want)
	}
}

func TestASingleFileReplacesOnlyItsOwnKind(t *testing.T) {
	out, built := t.TempDir(), Site{Output: outputOf(t, Files{"index.html": []byte("<head></head>")})}
	put(t, out, "mine.html", "mine")
	if built.WriteSingleFile(filepath.Join(out, "mine.html")) == nil {
		t.Error("no refusal")
	}
	expectFiles(t, out, map[string]string{"mine.html": "mine"})
	for range 2 {
		if err := built.WriteSingleFile(filepath.Join(out, "site.html")); err != nil {
			t.Error(err)
		}
	}
}

func get(handler http.Handler, address string) (int, string) {
	recorder := httptest.NewRecorder()
	handler.ServeHTTP(recorder, httptest.NewRequest(http.MethodGet, address, nil))
	return recorder.Code, recorder.Body.String()
}

func opened(t *testing.T, folder string) Source {
	t.Helper()
	source, err := Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func TestNothingOutsideTheFolderIsServedOrPublished(t *testing.T) {
	outer := t.TempDir()
	inner := filepath.Join(outer, "site")
	if err := outputOf(t, Files{"index.html": []byte("front"), "folder/file": nil}).Write(inner); err != nil {
		t.Fatal(err)
	}
	put(t, outer, "secret", "secret")
	if err := os.Symlink("../secret", filepath.Join(inner, "link")); err != nil {
		t.Fatal(err)
	}
	server := Serve(opened(t, inner).Files)
	if _, body := get(server, "/"); body != "front" {
		t.Errorf("/ is %q", body)
	}
	for _, address := range []string{"/../secret", "/%2e%2e/secret", "/link", "/folder/", "/" + ledger} {
		if status, _ := get(server, address); status != http.StatusNotFound {
			t.Errorf("%s: %d", address, status)
		}
	}
	put(t, inner, "a.md", "[x](link)")
	if _, err := Build(opened(t, inner), Local, options); err == nil || !strings.Contains(err.Error(), "the link to link") {
		t.Errorf("an article published a file outside its folder: %v", err)
	}
}

func TestThePreviewFollowsSavesAndShowsFaults(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	put(t, folder, "a.scene", "A hand: <b>")
	preview, err := Preview(t.Context(), opened(t, folder), options, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	if _, body := get(preview, "/lessons/a/"); !strings.Contains(body, "a.scene:1: ") || strings.Contains(body, "<b>") {
		t.Errorf("the fault is shown as %s", body)
	}
	put(t, folder, "a.scene", "title: Mended\n"+bolt)
	awaitPage(t, preview, "/lessons/a/", "<h1>Mended")

	remove(t, folder)
	awaitPage(t, preview, "/lessons/a/", "no such file")
	if err := os.Mkdir(folder, 0o755); err != nil {
		t.Fatal(err)
	}
	awaitPage(t, preview, "/lessons/a/", "found no .scene")
	put(t, folder, "a.scene", "title: Anew\n"+bolt)
	awaitPage(t, preview, "/lessons/a/", "<h1>Anew")
}

func remove(t *testing.T, name string) {
	t.Helper()
	if err := os.RemoveAll(name); err != nil {
		t.Fatal(err)
	}
}

func awaitPage(t *testing.T, handler http.Handler, address, text string) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); ; time.Sleep(20 * time.Millisecond) {
		if _, body := get(handler, address); strings.Contains(body, text) {
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("the page stays %.500s", body)
		}
	}
}

func TestABuiltSiteIsServedAfterItsFolderIsMadeAgain(t *testing.T) {
	folder := t.TempDir()
	server := Serve(opened(t, folder).Files)
	remove(t, folder)
	if err := outputOf(t, Files{"a/index.html": []byte("anew")}).Write(folder); err != nil {
		t.Fatal(err)
	}
	if _, body := get(server, "/a/"); body != "anew" {
		t.Errorf("got %q", body)
	}
}

// stoppedAt makes an output fail halfway through a file, as a full disk would.
func stoppedAt(o *Output, name string) *Output {
	p := o.parts[name]
	p.offset = -1
	o.parts[name] = p
	return o
}

func TestABuildThatStoppedIsRepairedByTheNext(t *testing.T) {
	site := func(text, own string) *Output {
		return outputOf(t, Files{"a": []byte(text), "b/c": []byte(text), "d": []byte(text), own + "/page": []byte(text)})
	}
	for _, name := range site("", "second").Names() {
		out := t.TempDir()
		if err := site("1", "first").Write(out); err != nil {
			t.Fatal(err)
		}
		if stoppedAt(site("2", "second"), name).Write(out) == nil {
			t.Fatalf("%s was written", name)
		}
		if text, _ := os.ReadFile(filepath.Join(out, name)); name != "second/page" && string(text) != "1" {
			t.Errorf("%s has become %q", name, text)
		}
		// A build that is killed also leaves its draft.
		killed, err := openOut(out, ledger)
		if err != nil {
			t.Fatal(err)
		}
		put(t, out, killed.draft, "hal")
		killed.Close()
		if err := site("3", "third").Write(out); err != nil {
			t.Fatal(err)
		}
		expectFiles(t, out, map[string]string{"a": "3", "b/c": "3", "d": "3", "third/page": "3"})
	}
}

func TestASingleFileThatFailsLeavesTheOldOne(t *testing.T) {
	out, files := t.TempDir(), Files{"index.html": []byte("<head></head>"), "other": []byte("text")}
	name := filepath.Join(out, "site.html")
	if err := (&Site{Output: outputOf(t, files)}).WriteSingleFile(name); err != nil {
		t.Fatal(err)
	}
	good, _ := os.ReadFile(name)
	if (&Site{Output: stoppedAt(outputOf(t, files), "other")}).WriteSingleFile(name) == nil {
		t.Error("no failure")
	}
	expectFiles(t, out, map[string]string{"site.html": string(good)})
}
