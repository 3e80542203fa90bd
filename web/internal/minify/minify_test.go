package minify

import "testing"

func TestStyleSheetsAreWrittenForTheOldestBrowsers(t *testing.T) {
	for source, want := range map[string]string{
		".side { .hint { order: 1 } }":           ".side .hint{order:1}\n",
		`a::after { content: "x" / ""; top: 0 }`: `a:after{content:"x";content:"x" / "";top:0}` + "\n",
	} {
		if got := string(File("a.css", []byte(source))); got != want {
			t.Errorf("%s became %q, want %q", source, got, want)
		}
	}
}
