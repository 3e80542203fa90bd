package site

import (
	"path"
	"slices"

	"github.com/evanw/esbuild/pkg/api"

	scripts "example.com/inresponse/web/embed"
)

// siteScripts are in the order in which they must run. Only the first is loaded by every page.
var siteScripts = []string{"site.js", "search.js", "watch.js", "sharing.js"}

func (b *builder) addScripts() {
	for _, name := range siteScripts {
		source := ownFile("browser/" + name)
		if name == "sharing.js" {
			source = slices.Concat(scripts.Share, source)
		}
		b.files.Add(name, minified(name, source))
	}
}

// minified shrinks one of our scripts or style sheets, as its name says. It panics, since they are compiled in.
func minified(name string, source []byte) []byte {
	result := api.Transform(string(source), api.TransformOptions{
		Loader:           map[string]api.Loader{".js": api.LoaderJS, ".css": api.LoaderCSS}[path.Ext(name)],
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
	})
	if len(result.Errors) > 0 {
		panic(name + ": " + result.Errors[0].Text)
	}
	return result.Code
}

// scripts joins all that the pages run, for a single file.
func (s *Site) scripts() []byte {
	var all []byte
	for _, name := range siteScripts {
		all = slices.Concat(all, s.Read(name))
	}
	return all
}
