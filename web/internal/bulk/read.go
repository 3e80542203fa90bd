// Package bulk reads, caches and downloads Scryfall's file of all cards, for the command.
package bulk

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/klauspost/pgzip"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/inresponse/engine/catalog"
)

// The limits. Scryfall's largest file has about 2.5 GB, its cards about 5 kB each, and gzip packs them by 7 to 1.
const (
	maxBytes = 4 << 30
	// maxObject also allows a page of search results.
	maxObject = 4 << 20
	// A file may inflate to maxRatio times its size, and a small one to smallBytes.
	maxRatio   = 100
	smallBytes = 256 << 20
)

var errNoCards = errors.New("it holds no cards")

// Each visits every card object of a file, tokens and printings included, and holds one at a time. The file may be
// gzipped. It holds an array, or objects that follow one another, and an object may be a list of cards.
func Each(path string, visit func(catalog.Entry) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if err := each(file, info.Size(), visit); err != nil {
		return fmt.Errorf("%s is not a Scryfall-style JSON file: %w", path, err)
	}
	return nil
}

func each(file io.Reader, size int64, visit func(catalog.Entry) error) error {
	if size > maxBytes {
		return fmt.Errorf("it is larger than the limit of %d GiB", maxBytes>>30)
	}
	buffered := bufio.NewReader(file)
	in := &limited{Reader: buffered, most: maxBytes}
	if start, _ := buffered.Peek(2); string(start) == "\x1f\x8b" {
		// pgzip inflates ahead on another core.
		inflated, err := pgzip.NewReader(buffered)
		if err != nil {
			return err
		}
		defer inflated.Close()
		in.Reader, in.most = inflated, min(max(maxRatio*size, smallBytes), maxBytes)
	}
	in.Reader = transform.NewReader(in.Reader, unicode.BOMOverride(transform.Nop))
	// Checking each object for names that come twice would double the time.
	in.decoder = jsontext.NewDecoder(in, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	err := in.decode(visit)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("it is cut off after %d entries", in.count)
	}
	return err
}

// limited feeds a decoder until the file, or the object that is being decoded, passes its limit.
type limited struct {
	io.Reader
	decoder *jsontext.Decoder
	// read counts bytes, up to most. object is where the current one starts, and count how many came before it.
	read, most, object int64
	count              int
}

func (l *limited) Read(p []byte) (int, error) {
	switch {
	case l.read > l.most:
		return 0, fmt.Errorf("it inflates to more than its limit of %d MiB", l.most>>20)
	case l.read-l.object > maxObject:
		return 0, fmt.Errorf("it is longer than the limit of %d MiB for a line", maxObject>>20)
	}
	n, err := l.Reader.Read(p[:min(len(p), 1<<16)])
	l.read += int64(n)
	return n, err
}

func (l *limited) decode(visit func(catalog.Entry) error) error {
	d := l.decoder
	array := d.PeekKind() == '['
	if array {
		if _, err := d.ReadToken(); err != nil {
			return err
		}
	}
	for d.PeekKind() == '{' {
		if err := l.decodeObject(visit); err != nil {
			return fmt.Errorf("entry %d: %w", l.count+1, err)
		}
	}
	token, err := d.ReadToken()
	if array && err == nil && token.Kind() == ']' {
		_, err = d.ReadToken()
	}
	switch {
	case err == nil && l.count > 0:
		return errors.New("something other than a card follows the cards")
	case err != nil && !errors.Is(err, io.EOF):
		return err
	case l.count == 0:
		return errNoCards
	}
	return nil
}

func (l *limited) decodeObject(visit func(catalog.Entry) error) error {
	var object struct {
		catalog.Entry
		Data []catalog.Entry `json:"data"`
	}
	if err := json.UnmarshalDecode(l.decoder, &object); err != nil {
		return err
	}
	if l.object = l.decoder.InputOffset(); object.Data == nil {
		object.Data = []catalog.Entry{object.Entry}
	}
	for _, e := range object.Data {
		if e.Name == "" {
			return errors.New("it has no name")
		}
		if err := visit(e); err != nil {
			return err
		}
		l.count++
	}
	return nil
}
