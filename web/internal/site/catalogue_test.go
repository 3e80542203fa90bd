package site

import (
	"bytes"
	"compress/gzip"
	"strings"
	"testing"

	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/internal/scryfalltest"
)

func TestTheTableIsToldWhereCardsComeFrom(t *testing.T) {
	for address, want := range map[string]string{
		catalog.Scryfall: "", NoScryfall: `data-scryfall="" `, `http://mirror.invalid/a"`: `data-scryfall="http://mirror.invalid/a&#34;" `,
	} {
		if got := (Options{Scryfall: address}).lookupMarks(); got != want {
			t.Errorf("%s gives %q, want %q", address, got, want)
		}
	}
}

func TestAllCardsArePublishedButNotPackedForOfflineUse(t *testing.T) {
	table := Files{"index.html": []byte(`<html lang="en">`), "table.wasm.gz": emptyGzip(t)}
	source := Source{Files: Files{"a.scene": []byte("title: A\nA hand: Shock\n")}.FS()}
	built, err := Build(source, Hosted, Options{Table: table.FS(), AllCards: scryfalltest.Index()})
	if err != nil {
		t.Fatal(err)
	}
	defer built.Close()
	if page := string(built.Read("table/index.html")); !strings.Contains(page, `data-scryfall="" data-catalogue="catalogue/"`) {
		t.Errorf("the table's page is %s", page)
	}
	name := []byte("Moss Warden")
	if !bytes.Contains(built.Read("table/catalogue/"+catalog.CardsFile("Moss Warden")), name) {
		t.Error("the card is not in its file")
	}
	var pack bytes.Buffer
	if err := built.inflate(&pack, packFile); err != nil || bytes.Contains(pack.Bytes(), name) {
		t.Errorf("the card is in the offline pack, or: %v", err)
	}
}

func emptyGzip(t *testing.T) []byte {
	var zipped bytes.Buffer
	if err := gzip.NewWriter(&zipped).Close(); err != nil {
		t.Fatal(err)
	}
	return zipped.Bytes()
}
