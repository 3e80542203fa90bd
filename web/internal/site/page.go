package site

import (
	"bytes"
	"html/template"
	"net/url"
	"strings"
	"sync"

	"example.com/inresponse/ui/static"
	"example.com/inresponse/web/internal/runtime"
)

var templates = sync.OnceValue(func() *template.Template {
	functions := template.FuncMap{"symbols": static.Symbols}
	return template.Must(template.New("").Funcs(functions).ParseFS(own, "pages/*.html"))
})

// page is what every page's frame needs to know.
type page struct {
	static.Language
	b *builder
	// address is the same in every language. It is empty for the front page, and otherwise ends in a slash.
	address            string
	Title, Description string
	// Live pages hold an <in-response>.
	Live bool
	// Forward is the address that this page only leads on to.
	Forward string
	// Preview is the address of the picture for a link to the page, or "".
	Preview  string
	pictures int
}

func (b *builder) page(l static.Language, address, title, description string) *page {
	return &page{Language: l, b: b, address: address, Title: title, Description: description}
}

// folderOf returns the folder that holds a language's pages.
func folderOf(l static.Language) string {
	if l.Code() == "en" {
		return ""
	}
	return l.Code() + "/"
}

func escaped(address string) string { return (&url.URL{Path: address}).EscapedPath() }

// File links to a file that all languages share.
func (p *page) File(name string) string {
	up := strings.Repeat("../", strings.Count(folderOf(p.Language)+p.address, "/"))
	if up == "" {
		up = "./"
	}
	return up + escaped(name)
}

// To links to a page in this page's language.
func (p *page) To(address string) string { return p.File(folderOf(p.Language) + address) }

// Table links to the live table. The page is "play", "edit", "ask", or empty for a scene.
func (p *page) Table(page, fragment string) string {
	link := p.File(runtime.Folder+"/") + "?lang=" + p.Code()
	if page != "" {
		link += "&site&page=" + page
	}
	if fragment != "" {
		link += "#" + fragment
	}
	return link
}

// T returns a message. Its arguments alternate between name and value.
func (p *page) T(id string, arguments ...string) string {
	var args []static.Arg
	for i := 0; i+1 < len(arguments); i += 2 {
		args = append(args, static.With(arguments[i], arguments[i+1]))
	}
	return p.Message(id, args...)
}

// Offline reports whether the site installs as a web app.
func (p *page) Offline() bool { return p.b.offline }

// IsFront reports whether this is the front page.
func (p *page) IsFront() bool { return p.address == "" }

type link struct {
	Href, Text, Lang string
	Current          bool
}

// Sections returns the site's main menu.
func (p *page) Sections() []link {
	var all []link
	add := func(exists bool, address, id string) {
		if exists {
			all = append(all, link{Href: p.To(address), Text: p.T(id), Current: strings.HasPrefix(p.address, address)})
		}
	}
	add(len(p.b.lessons) > 0, "lessons/", "site.lessons")
	add(len(p.b.articles) > 1 || len(p.b.articles) == 1 && p.b.article("") == nil, "articles/", "site.articles")
	add(true, "rules/", "site.rules")
	add(true, "cards/", "site.cards")
	return append(all, link{Href: p.Table("play", ""), Text: p.T("site.play")}, link{Href: p.Table("edit", ""), Text: p.T("site.editor")})
}

// Translations returns this page in each language.
func (p *page) Translations() []link {
	var all []link
	for _, l := range static.Languages() {
		all = append(all, link{Href: p.File(folderOf(l) + p.address), Text: l.Name(), Lang: l.Code(), Current: l.Code() == p.Code()})
	}
	return all
}

// entry is one line of a list of pages.
type entry struct {
	Address, Title, Text string
	// Mark stands before the title: a lesson's number, or a card's cost.
	Mark string
	// Terms are further words that the search finds it by.
	Terms string
}

// on is the data of a template: a page, and what is shown on it.
type on[T any] struct {
	*page
	It T
}

// List is the data of the templates that list entries.
func (p *page) List(entries []entry) on[[]entry] { return on[[]entry]{p, entries} }

func render[T any](p *page, name string, it T) (template.HTML, error) {
	var out bytes.Buffer
	err := templates().ExecuteTemplate(&out, name, on[T]{p, it})
	return template.HTML(out.String()), err
}

// write adds a page whose main part is the template of that name.
func write[T any](p *page, name string, it T) error {
	main, err := render(p, name, it)
	if err != nil {
		return err
	}
	p.Live = strings.Contains(string(main), "<in-response")
	whole, err := render(p, "frame", main)
	headed := strings.Replace(string(whole), "</head>", p.b.options.head+"</head>", 1)
	p.b.files.Add(folderOf(p.Language)+p.address+"index.html", []byte(headed))
	return err
}

func english() static.Language { return static.Languages()[0] }
