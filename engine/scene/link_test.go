package scene

import (
	"errors"
	"os"
	"strings"
	"testing"
)

func linkCode(fragment string) Code {
	var e *Error
	if _, err := ParseLink(fragment); errors.As(err, &e) {
		return e.Code
	}
	return ""
}

func TestLinkComesBack(t *testing.T) {
	for _, want := range []Link{{}, {Text: demonstration + ">de Größe <b>", Branch: 2, Step: 300}, {Text: demonstration, Step: 7, At: "7-0-1"}} {
		if got, err := ParseLink("#" + want.Fragment()); err != nil || got != want {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
	}
}

func TestACutOffOrAlteredLinkSaysSo(t *testing.T) {
	fragment := Link{Text: demonstration}.Fragment()
	for i := len(linkVersion); i < len(fragment); i++ {
		altered := []byte(fragment)
		altered[i] ^= 1
		if cut := linkCode(fragment[:i]); cut != linkDamaged || i > len(linkVersion) && linkCode(string(altered)) != linkDamaged {
			t.Errorf("at %d: cut gives %q, altered %q", i, cut, linkCode(string(altered)))
		}
	}
}

func TestOtherLinks(t *testing.T) {
	for fragment, want := range map[string]Code{
		"":                notALink,
		"#section":        notALink,
		sealed("s2.AAAA"): linkTooNew,
		sealed("s1.!!"):   linkDamaged,
		Link{Text: strings.Repeat("\n", 3*MaxBytes)}.Fragment(): tooLarge,
	} {
		if got := linkCode(fragment); got != want {
			t.Errorf("%.20s: got %q, want %q", fragment, got, want)
		}
	}
}

// Published links must open for ever, so the files under testdata/format1 never change.
func TestFrozenLink(t *testing.T) {
	fragment, err := os.ReadFile("testdata/format1/lesson.link")
	if err != nil {
		t.Fatal(err)
	}
	want := Link{Text: samples(t)["testdata/format1/lesson.scene"], Branch: 1, Step: 200}
	if got, err := ParseLink(string(fragment)); err != nil || got != want {
		t.Errorf("got %+v, %v", got, err)
	}
}

// A kind of line that no frozen scene has could be dropped or respelt unnoticed.
func TestEveryKindOfLineIsFrozen(t *testing.T) {
	frozen := map[*verb]bool{}
	for path, text := range samples(t) {
		if !strings.HasPrefix(path, "testdata/format1/") {
			continue
		}
		for line := range strings.Lines(text) {
			frozen[readStatement(strings.TrimSpace(line), 1, &lexicon{}).verb] = true
		}
	}
	for i := range verbs {
		if v := &verbs[i]; !v.alias && !frozen[v] {
			t.Errorf("no frozen scene has a line such as %q", v.form)
		}
	}
}

func FuzzLink(f *testing.F) {
	fragment := Link{Text: demonstration, Step: 3}.Fragment()
	f.Add(fragment)
	f.Add(fragment[:len(fragment)-len(".01234567")])
	f.Fuzz(func(t *testing.T, fragment string) {
		for _, fragment := range []string{fragment, sealed(fragment)} { // the checksum alone would stop the fuzzer
			if link, err := ParseLink(fragment); err == nil {
				if again, err := ParseLink(link.Fragment()); err != nil || again != link {
					t.Errorf("%+v came back as %+v, %v", link, again, err)
				}
			}
		}
	})
}
