package site

import (
	"bytes"
	"image/jpeg"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"
)

func TestEachLessonHasAPreview(t *testing.T) {
	files, lessons := course(t), 0
	for name := range files {
		if path.Base(path.Dir(path.Dir(name))) != "lessons" || path.Ext(name) != ".html" {
			continue
		}
		lessons++
		picture := path.Join(path.Dir(name), previewFile)
		holds(t, files, name, `<meta property="og:image" content="../../`, picture+`">`, "summary_large_image")
		if size, err := jpeg.DecodeConfig(bytes.NewReader(files[picture])); err != nil || size.Width != previewWidth {
			t.Errorf("%s: %v, %v", picture, size, err)
		}
	}
	if lessons == 0 || files[noJekyll] == nil {
		t.Errorf("%d lessons; %s is %v", lessons, noJekyll, files[noJekyll])
	}
}

func TestASiteThatKnowsItsAddress(t *testing.T) {
	t.Parallel()
	for _, wrong := range []string{"example.org", "/rules/", "javascript://a", "https://example.org/?a"} {
		if _, err := ParseAddress(wrong); err == nil {
			t.Errorf("%s was accepted", wrong)
		}
	}
	o := options
	o.Address, _ = ParseAddress("https://example.org/my rules")
	built, err := Build(folder(map[string]string{"é.scene": bolt}), Hosted, o)
	if err != nil {
		t.Fatal(err)
	}
	defer built.Close()
	files := built.Files()
	holds(t, files, "de/lessons/é/index.html", `og:image" content="https://example.org/my%20rules/de/lessons/%C3%A9/preview.jpg"`,
		`og:url" content="https://example.org/my%20rules/de/lessons/%C3%A9/"`)
	status, page := get(Serve(built), "/de/lessons/gone/")
	if status != http.StatusNotFound || !strings.Contains(page, `href="/my%20rules/de/search/"`) || strings.Contains(page, "<script") {
		t.Errorf("%d: %s", status, page)
	}
	var pack strings.Builder
	if err := built.pack(&pack); err != nil || strings.Contains(pack.String(), "image/jpeg") || strings.Contains(pack.String(), missingFile) {
		t.Errorf("the offline pack holds what is for hosts (%v)", err)
	}
}

func TestAPublishersOwn404Stays(t *testing.T) {
	out := t.TempDir()
	put(t, out, missingFile, "mine")
	if err := outputOf(t, Files{missingFile: []byte("ours"), "a": []byte("1")}).Write(out); err != nil {
		t.Fatal(err)
	}
	expectFiles(t, out, map[string]string{missingFile: "mine", "a": "1"})
}

func TestBrotliIsKeptAndSentToThoseWhoTakeIt(t *testing.T) {
	worked := 0
	o := Brotli{Cache: t.TempDir(), Begins: func() { worked++ }}
	for _, wasm := range []string{"one", "one", "two"} {
		b := builder{files: outputOf(t, Files{wasmFile: gzipped([]byte(wasm))})}
		if err := b.addBrotli(o); err != nil {
			t.Fatal(err)
		}
		for accepted, encoding := range map[string]string{"gzip, deflate, br, zstd": "br", "br;q=0.5": "br", "gzip, br;q=0": "", "": ""} {
			request, response := httptest.NewRequest(http.MethodGet, "/"+wasmFile, nil), httptest.NewRecorder()
			request.Header.Set("Accept-Encoding", accepted)
			Serve(b.files).ServeHTTP(response, request)
			body, want := response.Body.Bytes(), gzipped([]byte(wasm))
			if encoding == "br" {
				body, _ = io.ReadAll(brotli.NewReader(response.Body))
				want = []byte(wasm)
			}
			if h := response.Header(); h.Get("Content-Encoding") != encoding || h.Get("Vary") != "Accept-Encoding" || !bytes.Equal(body, want) {
				t.Errorf("%q: got %q with %v", accepted, body, h)
			}
		}
	}
	if worked != 2 {
		t.Errorf("two different files were compressed %d times", worked)
	}
}
