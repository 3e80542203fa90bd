package catalog

import (
	"encoding/json"
	"hash/crc32"
	"slices"
	"strconv"

	"example.com/inresponse/engine/internal/names"
)

// A catalogue as static files has this many of each kind, whatever its size, so no request is for a missing one.
const (
	namesFiles = 512
	cardsFiles = 1024
)

// Start is how many letters of a name say which file lists it.
const Start = 3

func file(folder, key string, among uint32) string {
	return folder + "/" + strconv.Itoa(int(crc32.ChecksumIEEE([]byte(key))%among)) + ".json"
}

// CardsFile returns the file that holds the card of that English name, in an array of Entry.
func CardsFile(english string) string { return file("cards", Key(english), cardsFiles) }

// NamesFiles returns the files that list a name, each in an array of Name: that of its start, and those of its longer
// words. The first lists all names that start as this one does.
func NamesFiles(name string) (files []string) {
	for i, word := range append([]string{Key(name)}, names.Words(name)...) {
		letters := []rune(word)
		f := file("names", string(letters[:min(len(letters), Start)]), namesFiles)
		if (i == 0 || len(letters) > Start) && !slices.Contains(files, f) {
			files = append(files, f)
		}
	}
	return files
}

// Publish hands on the catalogue as small files, of which a page needs only a few.
func (x *Index) Publish(add func(name string, data []byte)) {
	cards, listed := map[string][]Entry{}, map[string][]Name{}
	var translated []Name
	list := func(n Name) {
		for _, f := range NamesFiles(n.Name) {
			listed[f] = append(listed[f], n)
		}
	}
	for _, e := range x.entries {
		e.Sets, e.Rank = nil, 0
		cards[CardsFile(e.Name)] = append(cards[CardsFile(e.Name)], e)
		all := e.Spellings()
		list(all[0])
		translated = append(translated, all[1:]...)
	}
	// They come last, since the first of two that share a name wins.
	for _, n := range translated {
		list(n)
	}
	publish(add, "cards", cardsFiles, cards)
	publish(add, "names", namesFiles, listed)
}

func publish[T Entry | Name](add func(string, []byte), folder string, files int, lists map[string][]T) {
	for i := range files {
		name := folder + "/" + strconv.Itoa(i) + ".json"
		data, _ := json.Marshal(append([]T{}, lists[name]...)) // strings and numbers can't fail
		add(name, data)
	}
}
