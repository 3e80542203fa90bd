// Package runtime holds the files that run the live table: its page, script, style sheet and WebAssembly.
//
// make builds them from the folder page and from package wasm. The page's contract with whatever hosts it is at the
// top of page/loader.js.
package runtime

import (
	"embed"
	"errors"
	"io/fs"
	"net/http"
)

//go:embed built
var built embed.FS

// Folder is where a site keeps these files. They work under any path.
const Folder = "table"

// Files returns index.html and the files that it loads, to be served from one folder.
func Files() (fs.FS, error) {
	if _, err := fs.Stat(built, "built/"+Folder); err != nil {
		return nil, errors.New("this command was built without the live table: run `make install`")
	}
	return fs.Sub(built, "built/"+Folder)
}

// Handler serves Files. They are public, and a sandboxed frame can fetch the wasm only with CORS.
func Handler() (http.Handler, error) {
	files, err := Files()
	if err != nil {
		return nil, err
	}
	server := http.FileServerFS(files)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		server.ServeHTTP(w, r)
	}), nil
}
