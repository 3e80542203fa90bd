package bulk

import (
	"bufio"
	"crypto/sha256"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/inresponse/engine/catalog"
)

// Limits on what is kept of a file. There are about 32,000 cards, of some 500 bytes each.
const (
	maxCards = 200_000
	maxKept  = 256 << 20
)

// Cache is a folder that holds the downloaded file, and what has been read of each file that was opened.
type Cache string

// UserCache returns the cache in the user's cache folder, or "" if the user has none.
func UserCache() Cache {
	folder, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return Cache(filepath.Join(folder, "inresponse"))
}

// Fetched is where Fetch leaves the file.
func (c Cache) Fetched() string { return filepath.Join(string(c), "oracle-cards.jsonl.gz") }

// Open returns the cards of a file. With no path they are the fetched ones, or nil if there are none.
func (c Cache) Open(path string) (*catalog.Index, error) {
	if path == "" {
		if _, err := os.Stat(c.Fetched()); c == "" || errors.Is(err, fs.ErrNotExist) {
			return nil, nil
		}
		path = c.Fetched()
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	// Without a cache all still works, and takes longer. A pipe has no size or time to know it by.
	cached := c != "" && info.Mode().IsRegular()
	if cached {
		if cards, err := recall(c.extractOf(path), stampOf(info)); err == nil {
			return cards, nil
		}
	}
	cards, err := read(path)
	if err == nil && cached {
		_ = c.keep(path, info, cards)
	}
	return cards, err
}

func read(path string) (*catalog.Index, error) {
	cards, kept := &catalog.Index{}, 0
	err := Each(path, func(e catalog.Entry) error {
		before := len(cards.All())
		if cards.Add(e); len(cards.All()) > before {
			s := e.Source()
			kept += len(s.Name + s.Cost + s.TypeLine + s.Text)
		}
		if len(cards.All()) > maxCards || kept > maxKept {
			return fmt.Errorf("it passes the limit of %d different cards with %d MiB of text", maxCards, maxKept>>20)
		}
		return nil
	})
	if err == nil && len(cards.All()) == 0 {
		err = fmt.Errorf("%s: %w, only tokens and the like", path, errNoCards)
	}
	return cards, err
}

func (c Cache) extractOf(path string) string {
	absolute, _ := filepath.Abs(path) // at worst two files share an extract, which their stamps tell apart
	return filepath.Join(string(c), fmt.Sprintf("%.8x.cards", sha256.Sum256([]byte(absolute))))
}

// stampOf changes with the file, and with the fields that are kept of it.
func stampOf(info fs.FileInfo) string {
	return fmt.Sprintf("%d %d %+v", info.Size(), info.ModTime().UnixNano(), catalog.Entry{})
}

func recall(extract, stamp string) (*catalog.Index, error) {
	file, err := os.Open(extract)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	decoder := gob.NewDecoder(bufio.NewReader(file))
	var found string
	if err := decoder.Decode(&found); err != nil || found != stamp {
		return nil, fs.ErrNotExist
	}
	var entries []catalog.Entry
	if err := decoder.Decode(&entries); err != nil {
		return nil, err
	}
	return catalog.IndexOf(entries), nil
}

func (c Cache) keep(path string, info fs.FileInfo, cards *catalog.Index) error {
	return c.replace(c.extractOf(path), func(file *os.File) error {
		return encode(file, stampOf(info), cards.All())
	})
}

func encode(w io.Writer, stamp string, entries []catalog.Entry) error {
	encoder := gob.NewEncoder(w)
	return errors.Join(encoder.Encode(stamp), encoder.Encode(entries))
}

// replace leaves a file of the cache as it was, unless all of the new one has been written.
func (c Cache) replace(path string, write func(*os.File) error) error {
	if err := os.MkdirAll(string(c), 0o755); err != nil {
		return err
	}
	file, err := os.CreateTemp(string(c), "*.part")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(write(file), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
