package runtime

import (
	"io/fs"
	"testing"
)

func TestTheWasmsWeight(t *testing.T) {
	files, err := Files()
	if err != nil {
		t.Skip("the live table is not built: run the tests with `make test`")
	}
	wasm, err := fs.Stat(files, "table.wasm.gz")
	if err != nil {
		t.Fatal(err)
	}
	if wasm.Size() > 4_700_000 {
		t.Errorf("the wasm is %d bytes gzipped, and may be 4.7 MB", wasm.Size())
	}
}
