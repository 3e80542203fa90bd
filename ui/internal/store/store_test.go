package store

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"
)

func save(t *testing.T, s *Slot, text string) {
	t.Helper()
	if err := s.Save(text); err != nil {
		t.Fatal(err)
	}
}

func list(t *testing.T, s *Shelf, want ...string) []Item {
	t.Helper()
	items, err := s.List()
	var texts []string
	for _, item := range items {
		texts = append(texts, item.Text)
	}
	slices.Sort(texts)
	if err != nil || !slices.Equal(texts, want) {
		t.Fatalf("the shelf holds %q (%v), want %q", texts, err, want)
	}
	return items
}

func TestASlotKeepsItsLatestText(t *testing.T) {
	storage := &Memory{Values: map[string]string{"another program's": "x"}}
	games := New(storage, "game")
	slot := games.Slot(Item{})
	save(t, slot, "one")
	save(t, slot, "two\nlines")
	save(t, New(storage, "deck").Slot(Item{}), "a deck")
	reloaded := games.Slot(list(t, games, "two\nlines")[0])
	save(t, reloaded, "three")
	if list(t, games, "three"); reloaded.Forked() {
		t.Error("one tab alone has forked")
	}
	if err := games.Delete(slot.ID()); err != nil {
		t.Fatal(err)
	}
	list(t, games)
}

func TestTwoTabsKeepBothTexts(t *testing.T) {
	games := New(&Memory{}, "game")
	first := games.Slot(Item{})
	save(t, first, "start")
	second := games.Slot(list(t, games, "start")[0])
	save(t, first, "same move")
	save(t, second, "same move")
	list(t, games, "same move")
	save(t, first, "left")
	save(t, second, "right")
	save(t, first, "left again")
	save(t, second, "right again")
	if list(t, games, "left again", "right again"); first.Forked() || !second.Forked() {
		t.Errorf("forked: first %v, second %v", first.Forked(), second.Forked())
	}
}

func TestAFailedSaveLosesNothingAndCanBeRepeated(t *testing.T) {
	for _, fault := range []error{ErrFull, ErrBlocked} {
		storage := &Memory{}
		games := New(storage, "game")
		slot := games.Slot(Item{})
		save(t, slot, "old")
		storage.Fault = fault
		if err := slot.Save("new"); !errors.Is(err, fault) || Message(err) != fault.Error() {
			t.Errorf("got %v, want %v", err, fault)
		}
		storage.Fault = nil
		list(t, games, "old")
		save(t, slot, "new")
		list(t, games, "new")
	}
}

func TestAnUnreadableRecordIsNeverOverwritten(t *testing.T) {
	good := encode("A keeps\nB keeps\n", time.UnixMilli(1))
	for record, want := range map[string]error{
		good[:len(good)-4]: ErrDamaged, strings.Replace(good, "B", "A", 1): ErrDamaged, "{}": ErrDamaged, "2" + good[1:]: ErrNewer,
	} {
		storage := &Memory{Values: map[string]string{"inresponse/game/x": record}}
		games := New(storage, "game")
		item := list(t, games, record)[0]
		save(t, games.Slot(item), "new")
		if !errors.Is(item.Err, want) || !slices.Contains(slices.Collect(maps.Values(storage.Values)), record) {
			t.Errorf("%q: error %v, want %v; the storage holds %q", record, item.Err, want, storage.Values)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(encode("A keeps\n", time.UnixMilli(1798200000000)))
	f.Fuzz(func(t *testing.T, record string) {
		item := decode("x", record)
		if item.Err == nil && encode(item.Text, item.Saved) != record || item.Err != nil && item.Text != record {
			t.Errorf("%q is read as %+v", record, item)
		}
	})
}
