package site

import (
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
)

// Serve serves a built site as a static host would, without listing folders or showing hidden files.
func Serve(files fs.FS) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		clean := path.Clean("/" + r.URL.Path)
		name, index := path.Join(".", clean), path.Join(".", clean, "index.html")
		if clean == "/" || strings.HasSuffix(r.URL.Path, "/") {
			name = index
		}
		w.Header().Set("Cache-Control", "no-cache")
		// A sandboxed frame can fetch the wasm only with CORS. Drafts of pages are not for other origins.
		if path.Base(name) == path.Base(wasmFile) {
			w.Header().Set("Access-Control-Allow-Origin", "*")
			name = negotiate(w, r, files, name)
		}
		switch {
		case strings.Contains(clean, "/."):
			http.NotFound(w, r)
		case isFile(files, name):
			serveFile(w, r, files, name)
		case isFile(files, index):
			// The address is relative, since the site may lie under any path.
			w.Header().Set("Location", (&url.URL{Path: "./" + path.Base(name) + "/", RawQuery: r.URL.RawQuery}).String())
			w.WriteHeader(http.StatusMovedPermanently)
		case isFile(files, missingFile):
			w.Header().Set("Content-Type", "text/html; charset=utf-8")
			w.WriteHeader(http.StatusNotFound)
			_ = copyFile(w, files, missingFile) // the status has been sent
		default:
			http.NotFound(w, r)
		}
	})
}

var takesBrotli = regexp.MustCompile(`(?i)(?:^|,)\s*br\s*(?:,|$|;\s*q=(?:1|0\.0*[1-9]))`)

// negotiate answers a request for the gzipped wasm with the smaller Brotli, if both sides have it. The browser
// unpacks that itself, and the loader tells the two apart by their first bytes.
func negotiate(w http.ResponseWriter, r *http.Request, files fs.FS, name string) string {
	smaller := path.Join(path.Dir(name), path.Base(brotliFile))
	if !isFile(files, smaller) {
		return name
	}
	w.Header().Set("Vary", "Accept-Encoding")
	if !takesBrotli.MatchString(r.Header.Get("Accept-Encoding")) {
		return name
	}
	w.Header().Set("Content-Encoding", "br")
	w.Header().Set("Content-Type", "application/wasm")
	return smaller
}

func isFile(files fs.FS, name string) bool {
	info, err := fs.Stat(files, name)
	return err == nil && info.Mode().IsRegular()
}

func serveFile(w http.ResponseWriter, r *http.Request, files fs.FS, name string) {
	file, err := files.Open(name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	defer file.Close()
	info, err := file.Stat()
	content, seeks := file.(io.ReadSeeker)
	if err != nil || !seeks {
		http.Error(w, name+" can't be read", http.StatusInternalServerError)
		return
	}
	http.ServeContent(w, r, name, info.ModTime(), content)
}
