// Package minify shrinks our scripts and style sheets, and rewrites what the oldest browsers could not read.
package minify

import (
	"path"
	"regexp"

	"github.com/evanw/esbuild/pkg/api"
)

// oldest are the browsers that the README names.
var oldest = []api.Engine{
	{Name: api.EngineSafari, Version: "16.4"}, {Name: api.EngineFirefox, Version: "121"}, {Name: api.EngineChrome, Version: "111"},
}

// silentContent is a sign that screen readers are to skip. Before Safari 17.4 and Firefox 128, it isn't shown either.
var silentContent = regexp.MustCompile(`content:("[^"]*") ?/ ?""`)

// File shrinks a .js or a .css, as its name says. It panics at a syntax error, since the sources are our own.
func File(name string, source []byte) []byte {
	loader := map[string]api.Loader{".js": api.LoaderJS, ".css": api.LoaderCSS}[path.Ext(name)]
	result := api.Transform(string(source), api.TransformOptions{
		Loader: loader, Engines: oldest, MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
	})
	if len(result.Errors) > 0 {
		panic(name + ": " + result.Errors[0].Text)
	}
	if loader == api.LoaderCSS {
		return silentContent.ReplaceAll(result.Code, []byte("content:$1;$0"))
	}
	return result.Code
}
