package site

import (
	"cmp"
	"errors"
	"html/template"
	"path"
	"slices"
	"strings"

	"example.com/inresponse/ui/static"
)

// article is NAME.md with its translations, such as NAME.de.md.
type article struct {
	// address is empty for index.md, which is the front page.
	address  string
	versions []*document
}

// in returns the version in a language, or else the English one, or else any.
func (a *article) in(l static.Language) *document {
	for _, code := range []string{l.Code(), "en"} {
		if i := slices.IndexFunc(a.versions, func(d *document) bool { return d.lang == code }); i >= 0 {
			return a.versions[i]
		}
	}
	return a.versions[0]
}

func (c *contents) article(address string) *article { return c.articleAt[address] }

// articleAddress returns the page of a Markdown file, and its language.
func articleAddress(name string) (address, lang string) {
	stem, lang := strings.TrimSuffix(name, path.Ext(name)), "en"
	for _, l := range static.Languages() {
		if strings.EqualFold(path.Ext(stem), "."+l.Code()) {
			stem, lang = strings.TrimSuffix(stem, path.Ext(stem)), l.Code()
			break
		}
	}
	if stem == "index" {
		return "", lang
	}
	return "articles/" + strings.TrimSuffix(stem, "/index") + "/", lang
}

func (c *contents) readArticles(names []string) {
	// Articles link to each other, so every address comes first.
	for _, name := range names {
		c.addresses[name], _ = articleAddress(name)
	}
	for _, name := range names {
		text, err := c.source.read(name)
		if err != nil {
			c.fault(name, 1, err)
			continue
		}
		address, lang := articleAddress(name)
		a := c.article(address)
		if a == nil {
			a = &article{address: address}
			c.articles, c.articleAt[address] = append(c.articles, a), a
		}
		if i := slices.IndexFunc(a.versions, func(d *document) bool { return d.lang == lang }); i >= 0 {
			c.fault(name, 1, errors.New("this would become the same page as "+a.versions[i].name))
		}
		d := c.readDocument(name, text)
		d.lang, d.title = lang, cmp.Or(d.title, path.Base(cmp.Or(address, "In Response")))
		a.versions = append(a.versions, d)
	}
}

func (c *contents) articleEntries(l static.Language) []entry {
	var all []entry
	for _, a := range c.articles {
		if d := a.in(l); a.address != "" {
			all = append(all, entry{Address: a.address, Title: d.title, Text: d.description})
		}
	}
	return all
}

type articleView struct {
	// Summary is the description, if the author wrote one.
	Lang, Summary string
	Body          template.HTML
}

// article renders a document, which gives the page its title.
func (p *page) article(d *document) (template.HTML, error) {
	p.Title, p.Description = d.title, cmp.Or(d.description, p.T("site.tagline"))
	body, err := d.render(p)
	if err != nil {
		return "", err
	}
	return render(p, "article", articleView{d.lang, d.summary, body})
}

func (b *builder) writeArticles(l static.Language) error {
	entries := b.articleEntries(l)
	if entries == nil {
		return nil
	}
	errs := []error{write(b.page(l, "articles/", l.Message("site.articles"), l.Message("site.tagline")), "articles", entries)}
	for _, e := range entries {
		p := b.page(l, e.Address, "", "")
		body, err := p.article(b.article(e.Address).in(l))
		errs = append(errs, err, write(p, "whole", body))
	}
	return errors.Join(errs...)
}
