package site

import (
	"slices"

	scripts "example.com/inresponse/web/embed"
	"example.com/inresponse/web/internal/minify"
)

// siteScripts are in the order in which they must run. Only the first is loaded by every page.
var siteScripts = []string{"site.js", "search.js", "watch.js", "sharing.js"}

func (b *builder) addScripts() {
	for _, name := range siteScripts {
		source := ownFile("browser/" + name)
		if name == "sharing.js" {
			source = slices.Concat(scripts.Share, source)
		}
		b.files.Add(name, minify.File(name, source))
	}
}

// scripts joins all that the pages run, for a single file.
func (s *Site) scripts() []byte {
	var all []byte
	for _, name := range siteScripts {
		all = slices.Concat(all, s.Read(name))
	}
	return all
}
