package site

import (
	"bytes"
	"html"
	"io"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/pool"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/static"
)

// options stand in for the live table, which only the browser tests run.
var options = Options{Table: Files{"index.html": []byte("<!doctype html>"), "icon.svg": []byte("<svg/>"), "table.wasm.gz": gzipped(nil)}.FS()}

var buildCourse = sync.OnceValues(func() (Files, error) {
	built, err := Build(Course(), Hosted, options)
	if err != nil {
		return nil, err
	}
	defer built.Close()
	return built.Files(), nil
})

func gzipped(data []byte) []byte {
	var out bytes.Buffer
	// A bytes.Buffer takes every write.
	_ = inGzip(&out, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
	return out.Bytes()
}

func course(t *testing.T) Files {
	t.Helper()
	files, err := buildCourse()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func folder(files map[string]string) Source {
	all := fstest.MapFS{}
	for name, text := range files {
		all[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return Source{Files: all, Folder: "blog"}
}

// holds fails unless a page has each of the texts.
func holds(t *testing.T, files Files, name string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(string(files[name]), text) {
			t.Errorf("%s lacks %s", name, text)
		}
	}
}

var reference = regexp.MustCompile(` (?:href|src|action)="([^"]*)"|content="0; url=([^"]*)"`)

// checkLinks follows every reference of every page, as if the site lay in a sub-path.
func checkLinks(t *testing.T, files Files) (followed int) {
	t.Helper()
	for name, page := range files {
		if path.Ext(name) != ".html" || name == missingFile {
			continue
		}
		base := &url.URL{Path: "/sub/path/" + name}
		for _, m := range reference.FindAllSubmatch(page, -1) {
			link, err := base.Parse(html.UnescapeString(string(m[1]) + string(m[2])))
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			target, inside := strings.CutPrefix(link.Path, "/sub/path/")
			if strings.HasSuffix(link.Path, "/") {
				target += "index.html"
			}
			switch followed++; {
			case link.Host != "" || !inside || files[target] == nil:
				t.Errorf("%s refers to %s, which is not in the site", name, link)
			case link.Fragment == "":
			case target == "table/index.html":
				if _, err := scene.ParseLink(link.Fragment); err != nil {
					t.Errorf("%s: %v", name, err)
				}
			default:
				holds(t, files, target, ` id="`+link.Fragment+`"`)
			}
		}
	}
	return followed
}

func TestNoLinkIsBrokenOrLeavesTheSite(t *testing.T) {
	if followed := checkLinks(t, course(t)); followed < 10_000 {
		t.Errorf("only %d links were found", followed)
	}
}

func TestEveryPageIsInEveryLanguageWithItsNoticeAndPreview(t *testing.T) {
	files := course(t)
	described := regexp.MustCompile(`og:title" content="[^"]+">\n<meta property="og:description" content="[^"]+"`)
	unsaid := regexp.MustCompile(`\bsite\.[a-z.-]{4,}|ZgotmplZ`)
	for name := range files {
		if top, _, _ := strings.Cut(name, "/"); path.Ext(name) != ".html" || slices.Contains([]string{"de", "fr", "table", missingFile}, top) {
			continue
		}
		for _, l := range static.Languages() {
			page := folderOf(l) + name
			holds(t, files, page, `<html lang="`+l.Code()+`">`, html.EscapeString(l.Message("table.notice")))
			if !described.Match(files[page]) || unsaid.Match(files[page]) {
				t.Errorf("%s has no title or description, or a gap: %s", page, unsaid.Find(files[page]))
			}
		}
	}
}

func TestALessonReadsWithoutScripts(t *testing.T) {
	holds(t, course(t), "lessons/target-dies-in-response/index.html",
		"Does the spell fizzle?", "<p>No. ", `<svg `, "State-based action.", `href="../../rules/702.103e/"`,
		`href="../../cards/nyxborn-shieldmate/"`, `href="../../de/lessons/target-dies-in-response/"`)
	holds(t, course(t), "de/lessons/target-dies-in-response/index.html", "Göttergabe", `href="../../../de/rules/702.103e/"`)
}

func TestWeightsOfScripts(t *testing.T) {
	size := len(gzipped(course(t)["inresponse.js"]))
	if t.Logf("gzipped: inresponse.js %d", size); size > 6000 {
		t.Error("that is more than 6 kB")
	}
}

func TestRulePages(t *testing.T) {
	files := course(t)
	for _, r := range engine.Rules() {
		holds(t, files, "rules/index.html", `href="../rules/`+string(r)+`/"`)
	}
	holds(t, files, "rules/702.103e/index.html", "See it played out", "lessons/target-dies-in-response/", "rules/2013/702.102d/")
	holds(t, files, "rules/2013/702.102d/index.html", "rules/702.103e/")
	holds(t, files, "fr/rules/702.102d/index.html", `content="0; url=../../../fr/rules/702.103e/"`)
	// Today 702.102a is fuse.
	holds(t, files, "rules/702.102a/index.html", "fuse", "rules/702.103a/")
}

func TestEachCardCanBeTriedWithItsKeyword(t *testing.T) {
	for _, keyword := range keywords {
		for _, c := range cardsOf(static.Languages()[0], keyword) {
			holds(t, course(t), cardAddress(c)+"index.html", "Try this card", "A hand: ")
			text := trial(c)
			if c.Name == "Metallic Rebuke" {
				text += "\nB casts Lightning Bolt targeting A\nB passes"
			}
			s, err := scene.Parse(text)
			if err != nil {
				t.Fatal(err)
			}
			_, bestows := card.Find[card.Bestow](c.Abilities)
			if !slices.ContainsFunc(s.Run(0).End().Offers(), func(o engine.Offer) bool {
				cast, _ := o.Answer.(engine.Cast)
				return o.Object.Printed == c && cast.Way.Bestowed == bestows
			}) {
				t.Errorf("%s can't be played in\n%s", c.Name, text)
			}
		}
	}
}

func TestLandfallCanBeTried(t *testing.T) {
	nantuko, _ := pool.Find("Springheart Nantuko")
	s, err := scene.Parse(trial(nantuko) + `
		A casts Springheart Nantuko bestowed targeting Grizzly Bears
		resolve
		A plays Forest
		resolve
		A pays
		expect A: 2 creatures`)
	if err != nil {
		t.Fatal(err)
	}
	if run := s.Run(0); run.Err != nil || len(run.Unmet) > 0 {
		t.Error(run.Err, run.Unmet)
	}
}

func BenchmarkBuildTheCourse(b *testing.B) {
	for b.Loop() {
		if _, err := Build(Course(), Local, options); err != nil {
			b.Fatal(err)
		}
	}
}
