package site

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"html"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
)

// singleMark starts every single file, so that a later build knows that it may replace it.
const singleMark = "<!doctype html>\n<!-- Written by inresponse build. Building again replaces this file. -->\n"

var outsideFile = regexp.MustCompile(`<link [^>]*>\n?|<script [^>]*></script>\n?|<!doctype html>\n`)

// SingleFile writes the whole site as one page that works from file://. Its first page can be read without scripts.
func (s *Site) SingleFile(w io.Writer) error {
	out := bufio.NewWriter(w) // it keeps its error for Flush
	head, body, _ := bytes.Cut(outsideFile.ReplaceAll(s.Read(s.start+"index.html"), nil), []byte("</head>"))
	fmt.Fprintf(out, `%s%s<link rel="icon" href="data:image/svg+xml;base64,%s">
<style>%s</style>
<meta name="inresponse" data-start="%s" data-pack="`, singleMark, head, base64.StdEncoding.EncodeToString(s.Read("table/icon.svg")),
		s.Read("site.css"), html.EscapeString(escaped(s.start)))
	packErr := inBase64(out, func(w io.Writer) error { return inGzip(w, s.pack) })
	fmt.Fprintf(out, `" data-wasm="%s">
<script>%s</script>
<script>%s</script>
<script>%s</script>
</head>%s`, base64.StdEncoding.EncodeToString(s.Read(wasmFile)), s.scripts(), ownFile("browser/single.js"), s.Read("inresponse.js"), body)
	return cmp.Or(packErr, s.err, out.Flush())
}

// WriteSingleFile writes SingleFile, but not over a file that anything else wrote. If it fails, the old file stays.
func (s *Site) WriteSingleFile(name string) error {
	if err := checkSingleMark(name); err != nil {
		return err
	}
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	out, err := openOut(filepath.Dir(name), filepath.Base(name))
	if err != nil {
		return err
	}
	defer out.Close()
	return out.replace(filepath.Base(name), s.SingleFile)
}

func checkSingleMark(name string) error {
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, int64(len(singleMark))))
	if err == nil && string(start) != singleMark {
		return fmt.Errorf("%s exists, and inresponse did not write it: move it away, or choose another name", name)
	}
	return err
}
