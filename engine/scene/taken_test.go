package scene_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/internal/scryfalltest"
)

func TestFoldGivesBackWhatWasWritten(t *testing.T) {
	const position = "card: Mine\ntype: Land\n\nA hand: Moss Warden, Ebb"
	with, err := scene.ParseWith(position+"\n", scryfalltest.Index())
	written, taken := scene.Fold(with.Source)
	if err != nil || written != position+"\n" || len(taken) != 2 || fmt.Sprint(taken[0].Names) != "[Moss Warden Mooswächter Garde des mousses]" {
		t.Fatalf("%v: %q and %q", err, written, taken)
	}
	for _, text := range []string{"", "\n", position, position + "\n\n", "card: Mine", "from: catalogue\n"} {
		if written, again := scene.Fold(text + taken[0].String() + taken[1].String()); written != text || len(again) != 2 {
			t.Errorf("%q comes back as %q", text, written)
		}
	}
	if written, _ := scene.Fold("a" + taken[0].String() + "b\n"); written != "a\nb\n" {
		t.Errorf("lines around a definition become %q", written)
	}
}

func TestUnknownNames(t *testing.T) {
	for text, want := range map[string]string{
		"A hand: Shock, 2x Moss Warden (tapped, 2 +1/+1 counters), Forest": "Moss Warden",
		"A hand: Ysolde, Lantern Keeper, 3 Forest":                         "Ysolde|Ysolde, Lantern Keeper; Lantern Keeper",
		"A deck: Mountain Piper; Circle of Doubt: Red":                     "Mountain Piper; Circle of Doubt: Red",
		"A hand: Shock\nA casts Moss Warden\nA life: many":                 "",
	} {
		s, _ := scene.Parse(text)
		var got []string
		for _, u := range s.Unknown(nil) {
			got = append(got, strings.Join(u.Spellings, "|"))
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%q lacks %q, want %q", text, got, want)
		}
	}
}
