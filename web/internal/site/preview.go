package site

import (
	"context"
	"fmt"
	"html"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"
)

// preview serves the latest build of a source from memory. Its pages reload when there is a newer one.
type preview struct {
	source  Source
	options Options
	log     io.Writer
	watcher *fsnotify.Watcher
	// folder is absolute, and watched is what it was at the last build, or nil if it was missing.
	folder  string
	watched os.FileInfo
	built   *Site
	latest  atomic.Pointer[http.Handler]
}

// Preview serves a source, and builds it again whenever a file of it is saved, until the context ends. Faults go
// to the log, and take the place of every page until they are mended.
func Preview(ctx context.Context, source Source, o Options, log io.Writer) (http.Handler, error) {
	folder, err := filepath.Abs(source.Folder)
	if err != nil {
		return nil, err
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	p := &preview{source: source, options: o, log: log, watcher: watcher, folder: folder}
	p.build()
	go p.watch(ctx)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { (*p.latest.Load()).ServeHTTP(w, r) }), nil
}

func (p *preview) watch(ctx context.Context) {
	defer p.watcher.Close()
	defer p.keep(nil)
	// An editor saves in several steps.
	var settled <-chan time.Time
	// No event tells of a folder that is made again, or put in the place of another.
	look := time.NewTicker(500 * time.Millisecond)
	defer look.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case err := <-p.watcher.Errors:
			fmt.Fprintln(p.log, err)
		case event := <-p.watcher.Events:
			if event.Op != fsnotify.Chmod && (event.Name == p.folder || filepath.Base(event.Name)[0] != '.') {
				settled = time.After(100 * time.Millisecond)
			}
		case <-look.C:
			if now, _ := os.Stat(p.folder); (now == nil) != (p.watched == nil) || now != nil && !os.SameFile(now, p.watched) {
				p.build()
			}
		case <-settled:
			p.build()
		}
	}
}

func (p *preview) watchFolders() {
	p.watched, _ = os.Stat(p.folder)
	for _, old := range p.watcher.WatchList() {
		_ = p.watcher.Remove(old) // it may be gone
	}
	// Build reports what keeps the folder from being read.
	_ = p.source.Walk(func(name string, folder bool) {
		if !folder || p.watched == nil {
			return
		}
		if err := p.watcher.Add(filepath.Join(p.folder, name)); err != nil {
			fmt.Fprintf(p.log, "Changes in %s will go unnoticed: %v\n", filepath.Join(p.source.Folder, name), err)
		}
	})
}

func (p *preview) build() {
	p.watchFolders()
	version := strconv.FormatInt(time.Now().UnixNano(), 36)
	script := `<script src="/preview.js" data-version="` + version + `"></script>`
	mux := http.NewServeMux()
	mux.HandleFunc("GET /preview.js", func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, own, "browser/preview.js") })
	mux.HandleFunc("GET /preview-version", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, version) })

	options := p.options
	options.head = script
	built, err := Build(p.source, Local, options)
	if err != nil {
		fmt.Fprintln(p.log, err)
		mux.HandleFunc("GET /", func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(http.StatusNotFound)
			fmt.Fprintf(w, `<!doctype html><html lang="en"><meta name="color-scheme" content="light dark">`+
				`<meta name="viewport" content="width=device-width"><title>In Response</title>%s`+
				`<pre style="margin:2rem;white-space:pre-wrap">%s</pre>`, script, html.EscapeString(err.Error()))
		})
	} else {
		mux.Handle("GET /", Serve(built))
	}
	p.latest.Store(new(http.Handler(mux)))
	p.keep(built)
}

// keep frees the build before this one, whose pages are about to reload.
func (p *preview) keep(built *Site) {
	if p.built != nil {
		p.built.Close()
	}
	p.built = built
}
