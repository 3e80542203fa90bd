package site

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
)

// singleMark starts every single file, so that a later build knows that it may replace it.
const singleMark = "<!doctype html>\n<!-- Written by inresponse build. Building again replaces this file. -->\n"

var outsideFile = regexp.MustCompile(`<link [^>]*>\n?|<script [^>]*></script>\n?|<!doctype html>\n`)

// SingleFile returns the whole site as one page that works from file://. Its first page can be read without scripts.
func (s *Site) SingleFile() ([]byte, error) {
	pack, err := s.Files.pack()
	if err != nil {
		return nil, err
	}
	encode := base64.StdEncoding.EncodeToString
	head, body, _ := bytes.Cut(outsideFile.ReplaceAll(s.Files[s.start+"index.html"], nil), []byte("</head>"))
	return fmt.Appendf(nil, `%s%s<link rel="icon" href="data:image/svg+xml;base64,%s">
<style>%s</style>
<meta name="inresponse" data-start="%s" data-pack="%s" data-wasm="%s">
<script>%s</script>
<script>%s</script>
<script>%s</script>
</head>%s`, singleMark, head, encode(s.Files["table/icon.svg"]), s.Files["site.css"],
		html.EscapeString(escaped(s.start)), encode(gzipped(pack)), encode(s.Files[wasmFile]),
		s.Files["site.js"], ownFile("browser/single.js"), s.Files["inresponse.js"], body), nil
}

// WriteSingleFile writes SingleFile, but not over a file that anything else wrote.
func (s *Site) WriteSingleFile(name string) error {
	there, err := os.ReadFile(name)
	switch {
	case err == nil && !bytes.HasPrefix(there, []byte(singleMark)):
		return fmt.Errorf("%s exists, and inresponse did not write it: move it away, or choose another name", name)
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return err
	}
	page, err := s.SingleFile()
	if err != nil {
		return err
	}
	return errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, page, 0o644))
}
