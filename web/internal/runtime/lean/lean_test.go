package main

import (
	"bytes"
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
	if got, err := joinData(apart); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %v, %v\nwant %v", got, err, want)
	}
	if _, err := joinData(apart[:len(apart)-6]); err == nil {
		t.Error("a module that is cut off is accepted")
	}
}
