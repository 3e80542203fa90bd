// Package storetest opens the frozen samples of a browser's storage.
package storetest

import (
	"encoding/json"
	"os"
	"testing"

	"example.com/inresponse/ui/internal/store"
)

// Sample returns a storage with the keys and values of a JSON file.
func Sample(t testing.TB, path string) *store.Memory {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	storage := &store.Memory{}
	if err := json.Unmarshal(data, &storage.Values); err != nil {
		t.Fatal(err)
	}
	return storage
}
