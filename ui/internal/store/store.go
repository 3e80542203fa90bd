// Package store keeps texts in the browser: saved games, decks and drafts. It never overwrites what it has not read:
// neither a damaged record nor one that another tab has changed.
package store

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"sort"
	"strconv"
	"strings"
	"time"
)

// Storage is the browser's key-value store. Its errors are ErrFull and ErrBlocked.
type Storage interface {
	Keys() ([]string, error)
	// Get returns "" for a key that has no value.
	Get(key string) (string, error)
	Set(key, value string) error
	Remove(key string) error
}

// Error is what can go wrong. Its value is the id of the message that tells the reader.
type Error string

func (e Error) Error() string { return string(e) }

// The errors. No other is returned.
const (
	ErrFull    Error = "store.full"
	ErrBlocked Error = "store.blocked"
	ErrDamaged Error = "store.damaged"
	ErrNewer   Error = "store.newer"
)

// format is the first word of a record: "FORMAT MILLISECONDS CRC32\nTEXT".
const format = 1

// Shelf holds the texts of one kind.
type Shelf struct {
	storage Storage
	prefix  string
}

// New returns the shelf for a kind of text, such as "game".
func New(s Storage, kind string) *Shelf { return &Shelf{s, keyPrefix(kind)} }

func keyPrefix(kind string) string { return "inresponse/" + kind + "/" }

// Item is a stored text.
type Item struct {
	ID    string
	Saved time.Time
	Text  string
	// Err is ErrDamaged or ErrNewer for a record that can't be read. Text is then the whole record.
	Err error

	record string
}

// List returns the shelf's items, the latest first and the unreadable last.
func (s *Shelf) List() ([]Item, error) {
	keys, err := s.storage.Keys()
	var items []Item
	for _, key := range keys {
		if id, ours := strings.CutPrefix(key, s.prefix); ours {
			record, failed := s.storage.Get(key)
			if failed != nil {
				return nil, failed
			}
			items = append(items, decode(id, record))
		}
	}
	sort.SliceStable(items, func(i, j int) bool { return items[i].Before(items[j]) })
	return items, err
}

// Before gives the order of List.
func (i Item) Before(other Item) bool {
	return cmp.Or(other.Saved.Compare(i.Saved), cmp.Compare(i.ID, other.ID)) < 0
}

// Delete removes an item. Whoever still has it can Restore it.
func (s *Shelf) Delete(id string) error { return s.storage.Remove(s.prefix + id) }

// Restore puts a deleted item back as List gave it, unless another tab has saved it again since.
func (s *Shelf) Restore(item Item) error {
	if found, err := s.storage.Get(s.prefix + item.ID); err != nil || found != "" {
		return err
	}
	return s.storage.Set(s.prefix+item.ID, cmp.Or(item.record, item.Text))
}

func encode(text string, saved time.Time) string {
	return fmt.Sprintf("%d %d %08x\n%s", format, saved.UnixMilli(), crc32.ChecksumIEEE([]byte(text)), text)
}

func decode(id, record string) Item {
	head, text, _ := strings.Cut(record, "\n")
	var version int
	var milliseconds int64
	var sum uint32
	_, err := fmt.Sscanf(head, "%d %d %x", &version, &milliseconds, &sum)
	switch {
	case err == nil && version > format:
		return Item{ID: id, Text: record, Err: ErrNewer}
	case err != nil || encode(text, time.UnixMilli(milliseconds)) != record:
		return Item{ID: id, Text: record, Err: ErrDamaged}
	}
	return Item{ID: id, Saved: time.UnixMilli(milliseconds), Text: text, record: record}
}

// Slot is where one tab saves one text as it changes.
type Slot struct {
	shelf *Shelf
	id    string
	// record is what this tab last read or wrote there.
	record string
	forked bool
}

// Slot returns the place of an item from List, or for the zero Item a new place.
func (s *Shelf) Slot(item Item) *Slot { return &Slot{shelf: s, id: item.ID, record: item.record} }

// ID returns the ID of the slot's item, or "" if nothing has been saved in a new one.
func (s *Slot) ID() string { return s.id }

// Forked reports whether the slot has had to move, because another tab changed its item. See "store.forked".
func (s *Slot) Forked() bool { return s.forked }

// Save stores the text. If the item is no longer as this slot left it, it stays as it is and the text becomes a new
// item. After an error the last saved text is still there, and Save may be tried again.
func (s *Slot) Save(text string) error {
	text = strings.ToValidUTF8(text, "\uFFFD") // as the browser would, after the checksum
	storage, id := s.shelf.storage, s.id
	if id != "" {
		found, err := storage.Get(s.shelf.prefix + id)
		if err != nil {
			return err
		}
		if item := decode(id, found); item.Err == nil && item.Text == text {
			s.record = found
			return nil
		}
		if found != "" && found != s.record {
			id = ""
		}
	}
	if id == "" {
		id = strconv.FormatUint(rand.Uint64(), 36)
	}
	record := encode(text, time.Now())
	if err := storage.Set(s.shelf.prefix+id, record); err != nil {
		return err
	}
	s.forked = s.forked || s.id != "" && id != s.id
	s.id, s.record = id, record
	return nil
}

// Message returns the id of the message for one of this package's errors.
func Message(err error) string {
	id := ErrBlocked
	errors.As(err, &id)
	return string(id)
}
