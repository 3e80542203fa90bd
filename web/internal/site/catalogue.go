package site

import (
	"html"

	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/web/internal/runtime"
)

// NoScryfall is the value of Options.Scryfall for a site that offers no look-up.
const NoScryfall = "none"

// catalogueFolder lies in the table's, so that it goes along when that is copied.
const catalogueFolder = "catalogue/"

// lookupMarks are the attributes that tell the table where cards outside the pool come from.
func (o Options) lookupMarks() string {
	switch {
	case o.AllCards != nil:
		return `data-scryfall="" data-catalogue="` + catalogueFolder + `" `
	case o.Scryfall == NoScryfall:
		return `data-scryfall="" `
	case o.Scryfall == "" || o.Scryfall == catalog.Scryfall:
		return ""
	}
	return `data-scryfall="` + html.EscapeString(o.Scryfall) + `" `
}

// LooksUp reports whether the editor can find cards outside the pool.
func (p *page) LooksUp() bool {
	return p.b.options.AllCards != nil || p.b.options.Scryfall != NoScryfall
}

// addCatalogue comes after the offline pack, which is not to hold it.
func (b *builder) addCatalogue() {
	if b.options.AllCards != nil {
		b.options.AllCards.Publish(func(name string, data []byte) { b.files.Add(runtime.Folder+"/"+catalogueFolder+name, data) })
	}
}
