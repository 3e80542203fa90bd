package site

import (
	"encoding/json"
	"net/url"
	"path"
	"regexp"
	"strings"
	"testing"
)

var (
	loaded = regexp.MustCompile(`<(?:script src|link rel="(?:stylesheet|icon|manifest|apple-touch-icon)" href)="([^"]*)"`)
	reels  = regexp.MustCompile(`data-reels="([^"]*)"`)
)

// reelsOf returns the files that hold the frames of a page's scenes.
func reelsOf(t *testing.T, files Files, page string) [][]byte {
	t.Helper()
	var all [][]byte
	for _, m := range reels.FindAllSubmatch(files[page], -1) {
		for _, size := range []string{"-0.json", "-1.json"} {
			name, _ := url.PathUnescape(string(m[1]) + size)
			if !json.Valid(files[name]) {
				t.Fatalf("%s refers to %s, which is no JSON", page, name)
			}
			all = append(all, files[name])
		}
	}
	return all
}

func TestWeightsOfLessons(t *testing.T) {
	files := course(t)
	var pages, before, after int
	for name, page := range files {
		if path.Base(path.Dir(path.Dir(name))) != "lessons" || path.Ext(name) != ".html" {
			continue
		}
		size := len(gzipped(page))
		for _, m := range loaded.FindAllSubmatch(page, -1) {
			size += len(gzipped(files[path.Join(path.Dir(name), string(m[1]))]))
		}
		// A reader loads the frames for one width, which hold every branch.
		watched := 0
		for _, reel := range reelsOf(t, files, name) {
			watched = max(watched, size+len(gzipped(reel)))
		}
		if size > 40_000 || watched > 60_000 || watched == 0 {
			t.Errorf("%s is %d bytes gzipped with all that it loads, and %d once watched", name, size, watched)
		}
		pages, before, after = pages+1, max(before, size), max(after, watched)
	}
	if pages < 3*46 {
		t.Errorf("only %d lessons were found", pages)
	}
	t.Logf("gzipped: the heaviest lesson %d before any click, %d once watched", before, after)
}

func TestEachSceneOfAnArticleHasItsOwnFrames(t *testing.T) {
	block := func(text string) string { return "```scene\n" + text + "\n```\n\n" }
	const position = "A battlefield: Mountain\nA hand: Lightning Bolt\nB battlefield: Grizzly Bears\n"
	built, err := Build(folder(map[string]string{
		"two bolts.md": block(position+"A casts Lightning Bolt targeting B\nresolve") + block(position) +
			block(position+"A casts Lightning Bolt targeting Grizzly Bears\n> <img src=x>\nresolve"),
	}), Local, options)
	if err != nil {
		t.Fatal(err)
	}
	defer built.Close()
	// The bare position has nothing to watch.
	all := reelsOf(t, built.Files(), "articles/two bolts/index.html")
	if len(all) != 4 {
		t.Fatalf("there are %d files of frames, want two widths of two scenes", len(all))
	}
	for i, reel := range all {
		if dies := strings.Contains(string(reel), "704.5g"); dies != (i >= 2) || strings.Contains(string(reel), "<img") {
			t.Errorf("file %d has another scene's frames, or a caption as markup", i)
		}
	}
}
