package site

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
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

// packed is a file in a pack. It has either Text or Bytes.
type packed struct {
	Type  string `json:"type"`
	Text  string `json:"text,omitempty"`
	Bytes []byte `json:"bytes,omitempty"`
}

// ownTypes don't depend on the machine that builds the site, as those of package mime do.
var ownTypes = map[string]string{
	".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".webmanifest": "application/manifest+json",
}

// pack puts every file but the wasm into one JSON object, which spares the browser a thousand requests.
func (f Files) pack() ([]byte, error) {
	all := map[string]packed{}
	for name, data := range f {
		file := packed{Type: cmp.Or(ownTypes[path.Ext(name)], mime.TypeByExtension(path.Ext(name)), "application/octet-stream")}
		if utf8.Valid(data) {
			file.Text = string(data)
		} else {
			file.Bytes = data
		}
		all[name] = file
	}
	delete(all, wasmFile)
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(all)
	return out.Bytes(), err
}

func gzipped(data []byte) []byte {
	var out bytes.Buffer
	zipper := gzip.NewWriter(&out)
	// A bytes.Buffer takes every write.
	_, _ = zipper.Write(data)
	_ = zipper.Close()
	return out.Bytes()
}

func inflated(data []byte) ([]byte, error) {
	reader, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
}

// addOffline makes the site a web app. It comes last, since the worker names a digest of all the other files.
func (b *builder) addOffline() error {
	for _, l := range static.Languages() {
		manifest, err := manifestIn(l)
		if err != nil {
			return err
		}
		b.files[folderOf(l)+"app.webmanifest"] = manifest
	}
	var icon bytes.Buffer
	if err := png.Encode(&icon, appIcon()); err != nil {
		return err
	}
	b.files["icon.png"] = icon.Bytes()

	pack, packErr := b.files.pack()
	wasm, wasmErr := inflated(b.files[wasmFile])
	b.files[packFile] = gzipped(pack)
	b.files["offline.js"] = fmt.Appendf(nil, "const release = {pack: [%q, %q], wasm: [%q, %q]};\n%s",
		packFile, digest(pack), wasmFile, digest(wasm), ownFile("browser/worker.js"))
	return errors.Join(packErr, wasmErr)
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
		"In Response", l.Message("site.description"), l.Code(), "./", front.File(""), "minimal-ui", "#12141f", "#12141f",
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
