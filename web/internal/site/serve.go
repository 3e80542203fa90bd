package site

import (
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"path"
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
		default:
			http.NotFound(w, r)
		}
	})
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
