package e2e

import (
	"fmt"
	"maps"
	"sync"
	"testing"

	"example.com/inresponse/web/internal/runtime"
	"example.com/inresponse/web/internal/site"
)

// builtSite is shared by the tests that ask for it, since even a site of one lesson takes seconds to build.
type builtSite struct {
	once  sync.Once
	site  *site.Site
	err   error
	files func() site.Files
}

// builtSites holds them by their use and sources.
var builtSites sync.Map

func buildWith(source site.Source, use site.Use) (*site.Site, error) {
	table, err := runtime.Files()
	if err != nil {
		return nil, err
	}
	return site.Build(source, use, site.Options{Table: table})
}

// siteOf builds a site from sources or, without any, the course.
func siteOf(t testing.TB, use site.Use, sources site.Files) *builtSite {
	t.Helper()
	runAlongside(t)
	found, _ := builtSites.LoadOrStore(fmt.Sprint(use, sources), &builtSite{})
	b := found.(*builtSite)
	b.once.Do(func() {
		source := site.Course()
		if sources != nil {
			source = site.Source{Files: sources.FS()}
		}
		b.site, b.err = buildWith(source, use)
		b.files = sync.OnceValue(func() site.Files { return b.site.Files() })
	})
	if b.err != nil {
		t.Fatal(b.err)
	}
	return b
}

// Files returns a map of the caller's own. The bytes are shared.
func (b *builtSite) Files() site.Files { return maps.Clone(b.files()) }

func (b *builtSite) WriteSingleFile(name string) error { return b.site.WriteSingleFile(name) }

func closeSites() {
	for _, found := range builtSites.Range {
		if b := found.(*builtSite); b.err == nil {
			b.site.Close()
		}
	}
}

func courseFiles(t testing.TB) site.Files { return siteOf(t, site.Hosted, nil).Files() }

// oneLesson gives a site with a lesson at lessons/a/. It builds much sooner than the course.
var oneLesson = site.Files{"a.scene": []byte("title: Bolt\n" + boltScene)}

func smallSite(t testing.TB) site.Files { return siteOf(t, site.Local, oneLesson).Files() }
