// Package site turns a folder of scenes and Markdown articles into plain files for any static host.
//
// English is at the top, and each other language in the folder of its code. Every link is relative.
package site

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"io/fs"
	"net/url"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/ui/static"
	scripts "example.com/inresponse/web/embed"
	"example.com/inresponse/web/internal/minify"
	"example.com/inresponse/web/internal/runtime"
)

//go:embed pages browser/*.js browser/*.css
var own embed.FS

// ownFile panics, since the names are ours and the files are compiled in.
func ownFile(name string) []byte {
	data, err := own.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return data
}

// Options say what goes into a site besides its sources.
type Options struct {
	// Table holds the live table's files.
	Table fs.FS
	// Rules names the publisher's copy of the Comprehensive Rules, if the pages are to quote it.
	Rules string
	// Address is where the site will be published, or nil. Only link previews and the page for a 404 need it.
	Address *url.URL
	// Brotli is nil for a site with only the gzipped WebAssembly.
	Brotli *Brotli
	// Scryfall is the address of the API that visitors may ask, if that is not the usual one, or NoScryfall.
	Scryfall string
	// AllCards, if set, is published in its place.
	AllCards *catalog.Index

	// head is added to the head of every page.
	head string
}

// Site holds the pages in every language, and all that they load. The caller closes it.
type Site struct {
	*Output
	// start is the address at which a single file opens.
	start string
}

// builder holds what all pages are made from.
type builder struct {
	*contents
	official officialRules
	// cited holds the rules that any scene cites.
	cited map[engine.Rule]bool
	// ruleViews go by language and number. Many pages show the same rules.
	ruleViews map[string]ruleView
	files     *Output
	options   Options
	offline   bool
}

// Use says how a site will be read.
type Use uint8

// The uses.
const (
	// Hosted installs as a web app that works offline.
	Hosted Use = iota
	// Local is for a preview or a single file, which keep nothing in the browser.
	Local
)

// Build makes a site. Its error lists every fault of the sources as "file:line: message", failed expectations
// among them.
func Build(source Source, use Use, o Options) (*Site, error) {
	files, err := newOutput()
	if err != nil {
		return nil, err
	}
	b := builder{files: files, cited: map[engine.Rule]bool{}, ruleViews: map[string]ruleView{}, options: o, offline: use == Hosted}
	if err = b.build(source); err == nil {
		b.addCatalogue()
	}
	if err := cmp.Or(err, files.err); err != nil {
		return nil, errors.Join(err, files.Close())
	}
	return &Site{Output: files, start: b.start}, nil
}

func (b *builder) build(source Source) error {
	var err error
	if b.contents, err = read(source); err != nil {
		return err
	}
	if b.official, err = readOfficial(b.options.Rules); err != nil {
		return err
	}
	for name := range b.attachments {
		b.files.copy(attachmentFolder+name, source.Files, name)
	}
	b.files.Add("inresponse.js", minify.File("inresponse.js", scripts.Script))
	b.addScripts()
	b.files.Add("site.css", minify.File("site.css", ownFile("browser/site.css")))
	if err := b.copyTable(b.options.Table); err != nil {
		return err
	}
	for _, language := range static.Languages() {
		if err := b.writePages(language); err != nil {
			return err
		}
	}
	if err := b.official.check(b.options.Rules, b.cited); err != nil {
		return err
	}
	if !b.offline {
		return nil
	}
	err = errors.Join(b.addHostFiles(), b.addOffline())
	if err == nil && b.options.Brotli != nil {
		return b.addBrotli(*b.options.Brotli)
	}
	return err
}

func (b *builder) copyTable(table fs.FS) error {
	return fs.WalkDir(table, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if name != "index.html" {
			b.files.copy(runtime.Folder+"/"+name, table, name)
			return nil
		}
		// The mark tells a shared link's page to look for the site around it.
		page, err := fs.ReadFile(table, name)
		b.files.Add(runtime.Folder+"/"+name, bytes.Replace(page, []byte("<html "), []byte("<html data-built "+b.options.lookupMarks()), 1))
		return err
	})
}

// writePages starts with the lessons, which tell the later pages what they are about.
func (b *builder) writePages(l static.Language) error {
	return errors.Join(
		b.writeLessons(l), b.writeFront(l), b.writeCourse(l), b.writeArticles(l), b.writeRules(l), b.writeCards(l),
		b.writeSearch(l),
	)
}
