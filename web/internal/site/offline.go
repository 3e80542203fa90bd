package site

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"mime"
	"path"
	"unicode/utf8"

	"example.com/inresponse/ui/static"
	"example.com/inresponse/web/internal/runtime"
)

const (
	wasmFile = runtime.Folder + "/table.wasm.gz"
	packFile = "offline.json.gz"
)

// ownTypes don't depend on the machine that builds the site, as those of package mime do.
var ownTypes = map[string]string{
	".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".webmanifest": "application/manifest+json",
}

// pack puts every file but the wasm into one JSON object, which spares the browser a thousand requests. Each has its
// type, and either its text or its bytes in base64.
func (o *Output) pack(w io.Writer) error {
	out := bufio.NewWriter(w) // it keeps its error for Flush
	quote := json.NewEncoder(out)
	quote.SetEscapeHTML(false)
	separator := "{"
	for _, name := range o.Names() {
		if name == wasmFile || forHosts(name) {
			continue
		}
		_, _ = out.WriteString(separator)
		separator = ","
		_ = quote.Encode(name)
		fmt.Fprintf(out, `:{"type":%q,`, cmp.Or(ownTypes[path.Ext(name)], mime.TypeByExtension(path.Ext(name)), "application/octet-stream"))
		if text, ok := o.text(name); ok {
			_, _ = out.WriteString(`"text":`)
			_ = quote.Encode(text)
			_, _ = out.WriteString("}")
			continue
		}
		_, _ = out.WriteString(`"bytes":"`)
		if err := inBase64(out, func(w io.Writer) error { return copyFile(w, o, name) }); err != nil {
			return err
		}
		_, _ = out.WriteString(`"}`)
	}
	_, _ = out.WriteString("}")
	return out.Flush()
}

// maxText keeps a large file from being read into memory to be quoted.
const maxText = 4 << 20

func (o *Output) text(name string) (string, bool) {
	if o.parts[name].size > maxText {
		return "", false
	}
	data := o.Read(name)
	return string(data), utf8.Valid(data)
}

func inBase64(w io.Writer, write func(io.Writer) error) error {
	encoder := base64.NewEncoder(base64.StdEncoding, w)
	return cmp.Or(write(encoder), encoder.Close())
}

func inGzip(w io.Writer, write func(io.Writer) error) error {
	zipper := gzip.NewWriter(w)
	return cmp.Or(write(zipper), zipper.Close())
}

// inflate writes a gzipped file as it was before.
func (o *Output) inflate(w io.Writer, name string) error {
	reader, err := gzip.NewReader(bytes.NewReader(o.Read(name)))
	if err == nil {
		_, err = io.Copy(w, reader)
	}
	return err
}

// addOffline makes the site a web app. It comes last, since the worker names a digest of all the other files.
func (b *builder) addOffline() error {
	for _, l := range static.Languages() {
		manifest, err := manifestIn(l)
		if err != nil {
			return err
		}
		b.files.Add(folderOf(l)+"app.webmanifest", manifest)
	}
	b.files.Create("icon.png", func(w io.Writer) error { return png.Encode(w, appIcon()) })

	pack := sha256.New()
	b.files.Create(packFile, func(w io.Writer) error {
		return inGzip(w, func(w io.Writer) error { return b.files.pack(io.MultiWriter(w, pack)) })
	})
	wasm, err := digestOf(func(w io.Writer) error { return b.files.inflate(w, wasmFile) })
	b.files.Add("offline.js", fmt.Appendf(nil, "const release = {pack: [%q, \"%x\"], wasm: [%q, %q]};\n%s",
		packFile, pack.Sum(nil), wasmFile, wasm, ownFile("browser/worker.js")))
	return err
}

func manifestIn(l static.Language) ([]byte, error) {
	type icon struct {
		Src     string `json:"src"`
		Sizes   string `json:"sizes"`
		Purpose string `json:"purpose"`
	}
	front := page{Language: l}
	return json.Marshal(struct {
		Name        string `json:"name"`
		Description string `json:"description"`
		Lang        string `json:"lang"`
		Start       string `json:"start_url"`
		Scope       string `json:"scope"`
		Display     string `json:"display"`
		Background  string `json:"background_color"`
		Theme       string `json:"theme_color"`
		Icons       []icon `json:"icons"`
	}{
		"In Response", l.Message("site.description"), l.Code(), "./", front.File(""), "standalone", "#12141f", "#12141f",
		[]icon{{front.File("icon.png"), "512x512", "any maskable"}},
	})
}

// appIcon draws the four-pointed star of a bestowed card. Home screens want a PNG.
func appIcon() image.Image {
	const size, reach, pinch = 512, 190, .55
	var blend color.Palette
	for i := range 16 {
		mix := func(ground, star int) uint8 { return uint8(ground + (star-ground)*i/15) }
		blend = append(blend, color.RGBA{mix(0x5b, 0xff), mix(0x3f, 0xe0), mix(0xd0, 0x8a), 0xff})
	}
	icon := image.NewPaletted(image.Rect(0, 0, size, size), blend)
	away := func(at int) float64 { return math.Pow(math.Abs(float64(at)-size/2+.5)/reach, pinch) }
	for i := range icon.Pix {
		icon.Pix[i] = uint8(15 * max(0, min(1, (1-away(i%size)-away(i/size))*130)))
	}
	return icon
}
