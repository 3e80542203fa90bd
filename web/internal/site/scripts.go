package site

import (
	"path"
	"slices"

	"github.com/evanw/esbuild/pkg/api"

	scripts "example.com/inresponse/web/embed"
)

// pageScripts are loaded only by the pages that need them, after site.js.
var pageScripts = []string{"search.js"}

func (b *builder) addScripts() {
	b.files.Add("site.js", minified("site.js", slices.Concat(scripts.Share, ownFile("browser/site.js"))))
	for _, name := range pageScripts {
		b.files.Add(name, minified(name, ownFile("browser/"+name)))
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
	all := s.Read("site.js")
	for _, name := range pageScripts {
		all = slices.Concat(all, s.Read(name))
	}
	return all
}
