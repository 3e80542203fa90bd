package e2e

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"testing"

	"github.com/andybalholm/brotli"
	"github.com/chromedp/chromedp"

	"example.com/inresponse/web/internal/site"
)

func TestAMissingPageLeadsToTheSiteAndBrotliPlays(t *testing.T) {
	files := siteOf(t, site.Hosted, oneLesson).Files()
	var packed bytes.Buffer
	packer := brotli.NewWriterLevel(&packed, brotli.BestSpeed)
	wasm, err := gzip.NewReader(bytes.NewReader(files["table/table.wasm.gz"]))
	if err == nil {
		_, err = io.Copy(packer, wasm)
	}
	if err = errors.Join(err, packer.Close()); err != nil {
		t.Fatal(err)
	}
	// Only the Brotli can start the table.
	files["table/table.wasm.br"], files["table/table.wasm.gz"] = packed.Bytes(), nil
	host := serve(t, hosting(files, "", nil))

	// The browser logs each 404.
	p := open(t, host+sitePath+"de/lessons/gone/", device{width: 360, height: 740, scale: 1, noisy: true})
	p.wait(`document.links[0].pathname == %q`, sitePath)
	p.shot("missing")
	p.click("a", "Zur Startseite")
	p.reach(`location.pathname == %q`, sitePath+"de/")
	p.waitEmbedded("Bolt")

	p.do(chromedp.Navigate(host + sitePath + "lessons/a/"))
	p.click("summary", "Embed or download")
	if size := len(p.downloaded("Download an offline page")); size > 8<<20 {
		t.Errorf("the offline page has %d bytes, so its wasm is not compressed", size)
	}
}
