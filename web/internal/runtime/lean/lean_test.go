package main

import (
	"bytes"
	"encoding/binary"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestEveryCutFitsItsFile(t *testing.T) {
	for name := range cuts {
		list := exec.Command("go", "list", "-f", "{{.Dir}}", path.Dir(name))
		list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		folder, err := list.Output()
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		source, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(folder)), path.Base(name)))
		if err != nil {
			t.Fatal(err)
		}
		if _, err := cutFrom(name, string(source)); err != nil {
			t.Error(err)
		}
		if _, err := cutFrom(name, "package other"); err == nil {
			t.Errorf("%s: a file without the piece to cut is accepted", name)
		}
	}
}

func TestJoinedDataFillsTheSameMemory(t *testing.T) {
	header, custom := []byte("\x00asm\x01\x00\x00\x00"), []byte{0, 2, 1, 'x'}
	apart := slices.Concat(header, []byte{
		dataSection, 14, 2,
		0, i32Const, 5, end, 1, 'c',
		0, i32Const, 1, end, 2, 'a', 'b',
	}, custom)
	want := slices.Concat(header, []byte{dataSection, 12, 1, 0, i32Const, 0, end, 6, 0, 'a', 'b', 0, 0, 'c'}, custom)
	if got, err := joinData(apart, func([]byte) {}); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %v, %v\nwant %v", got, err, want)
	}
	if _, err := joinData(apart[:len(apart)-6], func([]byte) {}); err == nil {
		t.Error("a module that is cut off is accepted")
	}
}

func words(values ...uint32) []byte {
	data, _ := binary.Append(nil, little, values)
	return data
}

func TestDirectoriesAreBlankedOnlyIfCountingRestoresThem(t *testing.T) {
	header, _ := binary.Append([]byte(tableMagic), little, []uint64{3, 0, 0, 72, 72, 72, 72, 72})
	record := func(entry uint32) []byte { return words(entry, 5, 0, 0, 0, 0, 0, 1, 0, 0, 0, 9) }
	buckets := func(index uint32) []byte { return bytes.Repeat(words(index, 0, 0, 0, 0), bucketsEach) }
	whole := func(third uint32) []byte {
		return slices.Concat(header, words(7, 32, 8, 80, third, 128, 10, 0), record(7), record(8), record(third), []byte("maps"), buckets(0), buckets(1), buckets(2))
	}
	want := slices.Concat(header, words(7, 32, 0, 0, 0, 0, 10, 0), record(0), record(0), record(0), []byte("maps"), buckets(0), buckets(0), buckets(2))
	if got := whole(9); blankDirectories(got, true) != nil || !bytes.Equal(got, want) {
		t.Errorf("got %v\nwant %v", got, want)
	}
	if got := whole(9); blankDirectories(got, false) == nil || !bytes.Equal(got, whole(9)) {
		t.Error("they are blanked for a runtime that does not count")
	}
	if got := whole(12); blankDirectories(got, true) == nil || !bytes.Equal(got, whole(12)) {
		t.Error("they are blanked although the numbers have a gap")
	}
}

func TestOnlyWhatTracesNeedIsDropped(t *testing.T) {
	const none = ^uint32(0)
	// Each function has three tables of values beside pcsp, and six funcdata.
	table := func(names, units, values string, first, second []byte) []byte {
		header, _ := binary.Append([]byte(tableMagic), little, []uint64{2, 1, 0, 72, 104, 106, 108, 128})
		space := func(text string, size int) []byte { return append([]byte(text), make([]byte, size-len(text))...) }
		return slices.Concat(header, space(names, 32), space(units, 4), space(values, 20),
			words(0, 16, 1, 16+uint32(len(first))), first, second, []byte("after"))
	}
	const lines, frame, maps = "\x06\x01\x02\x01\x00", "\x00\x01\x90\x01\x02\x00", "\x04\x03\x00"
	got := table("main.(*game).play\x00runtime.main\x00", "a.go", "\x00"+lines+frame+maps,
		words(0, 0, 8, 3, 6, 1, 1, 3, 7, 42, 6<<24, 1, 12, 1, 10, 20, 30, none, none, 40),
		words(1, 18, 8, 0, 6, 1, 1, 3, 7, 99, 6<<24|9, 0, 0, 0, 10, 20, none, none, none, 50))
	want := table(anonymous+"runtime.main\x00", "", "\x00"+frame+maps,
		words(0, 1, 8, 3, 1, 0, 0, 3, 0, 0, 6<<24, 0, 7, 0, 10, 20, 30, none, none, none),
		words(1, 10, 8, 0, 1, 0, 0, 3, 0, 0, 6<<24|9, 0, 0, 0, 10, 20, none, none, none, none))
	if dropTraces(got); !bytes.Equal(got, want) {
		t.Errorf("got %v\nwant %v", got, want)
	}
	if thinTable([]byte("no table")) == nil {
		t.Error("memory without a table is accepted")
	}
}
