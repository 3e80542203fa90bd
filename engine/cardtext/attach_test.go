package cardtext_test

import (
	"slices"
	"testing"

	"example.com/inresponse/engine/cardtext"
)

// "It" would mean the Equipment.
func TestTheHostOfAnAttachmentIsSpelledOut(t *testing.T) {
	const text = "When this Equipment enters, attach it to target creature you control. That creature gains shroud until end of turn."
	c, err := cardtext.Read(cardtext.Source{Name: "Veil", Cost: "{2}", TypeLine: "Artifact — Equipment", Text: text})
	if err != nil {
		t.Fatal(err)
	}
	if got := cardtext.English.Text(c); !slices.Equal(got, []string{text}) {
		t.Errorf("got %q", got)
	}
}
