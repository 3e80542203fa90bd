package live

import (
	"slices"
	"testing"
)

func TestALessonMatchesIfItHasAllTheCards(t *testing.T) {
	if got := lessonsNaming([]string{"Nyxborn Shieldmate", "Lightning Bolt"}); !slices.Contains(got, "target-dies-in-response") {
		t.Errorf("got %q", got)
	}
	if got := lessonsNaming([]string{"Nyxborn Shieldmate", "Moss Warden"}); got != nil {
		t.Errorf("got %q", got)
	}
}
