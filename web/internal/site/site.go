// Package site turns a folder of scenes and Markdown articles into plain files for any static host.
//
// English is at the top, and each other language in the folder of its code. Every link is relative.
package site

import (
	"embed"
	"errors"
	"io/fs"
	"regexp"
	"slices"

	"example.com/inresponse/ui/static"
	scripts "example.com/inresponse/web/embed"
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

var idle = regexp.MustCompile(`(?m)^ *(?://.*\n|/\*(?:[^*]|\*[^/])*\*/\n|\n)|^ +`)

// trimmed drops the indentation and the lines of comment from one of our scripts or style sheets.
func trimmed(source []byte) []byte { return idle.ReplaceAll(source, nil) }

// Files are a site's files by their slash-separated paths.
type Files map[string][]byte

// Options say what goes into a site besides its sources.
type Options struct {
	// Table holds the live table's files.
	Table fs.FS
	// Rules names the publisher's copy of the Comprehensive Rules, if the pages are to quote it.
	Rules string
}

// Site holds the pages in every language, and all that they load.
type Site struct {
	Files Files
	// start is the address at which a single file opens.
	start string
}

// builder holds what all pages are made from.
type builder struct {
	*contents
	official officialRules
	files    Files
	offline  bool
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
	b := builder{files: Files{}, offline: use == Hosted}
	var err error
	if b.contents, err = read(source); err != nil {
		return nil, err
	}
	if b.official, err = readOfficial(o.Rules, b.cited()); err != nil {
		return nil, err
	}
	for name, data := range b.attachments {
		b.files[attachmentFolder+name] = data
	}
	b.files["inresponse.js"] = trimmed(scripts.Script)
	b.files["site.js"] = trimmed(slices.Concat(scripts.Share, ownFile("browser/site.js")))
	b.files["site.css"] = trimmed(ownFile("browser/site.css"))
	if err := b.copyTable(o.Table); err != nil {
		return nil, err
	}
	for _, language := range static.Languages() {
		if err := b.writePages(language); err != nil {
			return nil, err
		}
	}
	if b.offline {
		if err := b.addOffline(); err != nil {
			return nil, err
		}
	}
	return &Site{Files: b.files, start: b.start}, nil
}

func (b *builder) copyTable(table fs.FS) error {
	return fs.WalkDir(table, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			b.files[runtime.Folder+"/"+name], err = fs.ReadFile(table, name)
		}
		return err
	})
}

func (b *builder) writePages(l static.Language) error {
	return errors.Join(
		b.writeFront(l), b.writeCourse(l), b.writeLessons(l), b.writeArticles(l), b.writeRules(l), b.writeCards(l),
		b.writeSearch(l),
	)
}
