package lookup

import (
	"encoding/json"
	"slices"
	"time"

	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/ui/internal/store"
)

const (
	// mostKept leaves most of the browser's storage to drafts and games.
	mostKept = 1000
	// freshFor is how long a card is used without asking again.
	freshFor = 30 * 24 * time.Hour
	keptName = "kept"
)

// shelf holds the cards that have been found, and keeps them for later visits.
type shelf struct {
	memo *store.Memo
	now  func() time.Time

	loaded       bool
	fresh, stale catalog.Index
	// names are those of both.
	names []catalog.Name
	// unsaved are the English names of the cards that have come since the last save.
	unsaved []string
}

type kept struct {
	// Since is in seconds from 1970.
	Since int64         `json:"since"`
	Card  catalog.Entry `json:"card"`
}

// stored gives nothing for a damaged record, since all of it can be looked up again.
func (s *shelf) stored() (all []kept) {
	if json.Unmarshal([]byte(s.memo.Get(keptName)), &all) != nil {
		return nil
	}
	return all
}

func (s *shelf) load() *shelf {
	if s.loaded {
		return s
	}
	s.loaded = true
	for _, k := range s.stored() {
		if s.now().Sub(time.Unix(k.Since, 0)) < freshFor {
			s.fresh.Add(k.Card)
		} else {
			s.stale.Add(k.Card)
		}
		s.names = append(s.names, k.Card.Spellings()...)
	}
	return s
}

// keep takes a card or a printing of one.
func (s *shelf) keep(printing catalog.Entry) {
	e, isCard := cardOf(printing)
	if isCard {
		s.load().fresh.Add(e)
		s.names, s.unsaved = append(s.names, e.Spellings()...), append(s.unsaved, e.Name)
	}
}

// cardOf returns the card that a printing is of, without what play has no use for.
func cardOf(printing catalog.Entry) (catalog.Entry, bool) {
	var one catalog.Index
	if one.Add(printing); len(one.All()) == 0 {
		return catalog.Entry{}, false
	}
	e := one.All()[0]
	e.Sets, e.Rank = nil, 0
	return e, true
}

// save adds to what is stored now, which another tab may have changed.
func (s *shelf) save() {
	if s.unsaved == nil {
		return
	}
	all := slices.DeleteFunc(s.stored(), func(k kept) bool { return slices.Contains(s.unsaved, k.Card.Name) })
	for _, name := range slices.Compact(slices.Sorted(slices.Values(s.unsaved))) {
		e, _ := s.fresh.Find(name)
		all = append(all, kept{s.now().Unix(), e})
	}
	data, _ := json.Marshal(all[max(len(all)-mostKept, 0):]) // strings and numbers can't fail
	s.memo.Set(keptName, string(data))
	s.unsaved = nil
}

func (s *shelf) isEmpty() bool { return s.memo.Get(keptName) == "" }

// forget drops the cards. The scenes and decks that took them have their own copies.
func (c *Cards) forget() {
	c.memo.Set(keptName, "")
	c.shelf, c.wishes = shelf{memo: c.memo, now: c.now}, nil
	if c.source != nil {
		c.source.forget()
	}
}
