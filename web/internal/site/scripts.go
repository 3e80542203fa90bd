package site

import (
	"slices"

	scripts "example.com/inresponse/web/embed"
)

// pageScripts are loaded only by the pages that need them, after site.js.
var pageScripts = []string{"search.js"}

func (b *builder) addScripts() {
	b.files.Add("site.js", trimmed(slices.Concat(scripts.Share, ownFile("browser/site.js"))))
	for _, name := range pageScripts {
		b.files.Add(name, trimmed(ownFile("browser/"+name)))
	}
}

// scripts joins all that the pages run, for a single file.
func (s *Site) scripts() []byte {
	all := s.Read("site.js")
	for _, name := range pageScripts {
		all = slices.Concat(all, s.Read(name))
	}
	return all
}
