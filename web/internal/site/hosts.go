package site

import (
	"bytes"
	"errors"
	"image/jpeg"
	"io"
	"net/url"
	"path"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/static"
	"example.com/inresponse/web/internal/minify"
)

// The files that are for a host or for other sites, and not for the pages.
const (
	missingFile = "404.html"
	// noJekyll keeps GitHub Pages from treating the site as Jekyll's sources.
	noJekyll    = ".nojekyll"
	previewFile = "preview.jpg"
	brotliFile  = "table/table.wasm.br"
)

// forHosts is true of the files that are of no use offline.
func forHosts(name string) bool {
	return isDefault(name) || name == brotliFile || path.Base(name) == previewFile && !strings.HasPrefix(name, attachmentFolder)
}

// isDefault is true of the files that give way to a publisher's own.
func isDefault(name string) bool { return name == missingFile || name == noJekyll }

// ParseAddress reads the address at which a site will be published.
func ParseAddress(text string) (*url.URL, error) {
	address, err := url.Parse(text)
	if err != nil || address.Scheme != "http" && address.Scheme != "https" || address.Host == "" ||
		address.User != nil || address.RawQuery != "" || address.Fragment != "" {
		return nil, errors.New("give the whole address of the site's front page, such as https://example.org/rules/")
	}
	address.Path, address.RawPath = strings.TrimSuffix(strings.TrimSuffix(address.Path, "/index.html"), "/")+"/", ""
	return address, nil
}

// Whole links to a file by its whole address, which is what other sites need, if the publisher has given one.
func (p *page) Whole(name string) string {
	if p.b.options.Address == nil {
		return p.File(name)
	}
	return p.b.options.Address.String() + escaped(name)
}

// Canonical returns the page's whole address, or "".
func (p *page) Canonical() string {
	if p.b.options.Address == nil {
		return ""
	}
	return p.Whole(folderOf(p.Language) + p.address)
}

// The size of a preview, in the proportions that chats and social sites show uncut.
const previewWidth, previewHeight = 960, 504

// addPreview gives a page the picture that is shown with a link to it.
func (p *page) addPreview(g *engine.Game) {
	if !p.b.offline {
		return
	}
	name := folderOf(p.Language) + p.address + previewFile
	p.b.files.Create(name, func(w io.Writer) error {
		return jpeg.Encode(w, p.Image(g, previewWidth, previewHeight), &jpeg.Options{Quality: 85})
	})
	p.Preview = p.Whole(name)
}

// missingView is one language's part of the page for an address that leads nowhere.
type missingView struct {
	*page
	Folder string
}

// addHostFiles writes a page that a host may send from any address, and that can therefore load no other file.
func (b *builder) addHostFiles() error {
	var v struct {
		// Root is the site's path. Without it the page's script looks for the site.
		Root      string
		Languages []missingView
	}
	if b.options.Address != nil {
		v.Root = b.options.Address.EscapedPath()
	}
	for _, l := range static.Languages() {
		v.Languages = append(v.Languages, missingView{b.page(l, "", "", ""), folderOf(l)})
	}
	var out bytes.Buffer
	err := templates().ExecuteTemplate(&out, "missing", v)
	if v.Root == "" {
		out.WriteString("<script>" + string(minify.File("missing.js", ownFile("browser/missing.js"))) + "</script>\n")
	}
	b.files.Add(missingFile, out.Bytes())
	b.files.Add(noJekyll, nil)
	return err
}
