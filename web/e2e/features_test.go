package e2e

import (
	"path"
	"regexp"
	"testing"

	"github.com/evanw/esbuild/pkg/api"
)

// tooNew are features that Safari 16.4 lacks, and that a page does not do well without. No such browser is at hand, so
// the test reads what it would be sent.
var tooNew = regexp.MustCompile(`light-dark\(|contrast-color\(|(rgb|hsl|oklch)\(from |@scope|` +
	`\.(checkVisibility|withResolvers|groupBy|fromAsync|toBase64|fromBase64|showPopover|canParse|startViewTransition)\(|requestIdleCallback\(|AbortSignal\.any`)

func TestNothingIsTooNewForTheOldestBrowsers(t *testing.T) {
	read := 0
	for name, data := range smallSite(t) {
		loader, ours := map[string]api.Loader{".css": api.LoaderCSS, ".js": api.LoaderJS, ".html": api.LoaderText}[path.Ext(name)]
		if !ours {
			continue
		}
		read++
		if found := tooNew.Find(data); found != nil {
			t.Errorf("%s uses %s", name, found)
		}
		if loader != api.LoaderCSS {
			continue
		}
		// Nested rules are the one piece of syntax that they would drop.
		flat := api.Transform(string(data), api.TransformOptions{Loader: loader, Supported: map[string]bool{"nesting": false}})
		if string(flat.Code) != string(api.Transform(string(data), api.TransformOptions{Loader: loader}).Code) {
			t.Errorf("%s nests rules", name)
		}
	}
	if read < 5 {
		t.Errorf("only %d files were read", read)
	}
}
