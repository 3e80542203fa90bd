package site

import (
	"bytes"
	"cmp"
	"io"
	"os"
	"path/filepath"

	"github.com/andybalholm/brotli"
)

// Brotli says how the WebAssembly is also compressed with Brotli, which takes a minute or two.
type Brotli struct {
	// Cache is a folder that keeps the latest result for the next build, or "".
	Cache string
	// Begins is called if the work has to be done.
	Begins func()
}

func (b *builder) addBrotli(o Brotli) error {
	var wasm bytes.Buffer
	if err := b.files.inflate(&wasm, wasmFile); err != nil {
		return err
	}
	name := filepath.Base(brotliFile)
	if kept, err := os.ReadFile(filepath.Join(o.Cache, name)); o.Cache != "" && err == nil && holdsSame(kept, wasm.Bytes()) {
		b.files.Add(brotliFile, kept)
		return nil
	}
	o.Begins()
	b.files.Create(brotliFile, func(w io.Writer) error {
		packer := brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 24})
		_, err := packer.Write(wasm.Bytes())
		return cmp.Or(err, packer.Close())
	})
	if o.Cache == "" {
		return nil
	}
	// A cache that can't be written only costs time.
	if cache, err := openOut(o.Cache, name); err == nil {
		defer cache.Close()
		_ = cache.replace(name, func(w io.Writer) error { return copyFile(w, b.files, brotliFile) })
	}
	return nil
}

func holdsSame(packed, data []byte) bool {
	unpacked, err := io.ReadAll(io.LimitReader(brotli.NewReader(bytes.NewReader(packed)), int64(len(data))+1))
	return err == nil && bytes.Equal(unpacked, data)
}
