package scene

import "testing"

func TestFindTellsAMatchFromANearMiss(t *testing.T) {
	s, _ := Parse("")
	for typed, want := range map[string]string{
		"holy strength": "Holy Strength", "bears": "Grizzly Bears", "bären": "Grizzly Bears", "forests": "Forest", "foudre": "Lightning Bolt",
		"Unholy Strength": "", "Grizzly Baers": "", "Bury": "", "Ears": "", "Lightning Helix": "", "Grizzly Grizzlis": "",
	} {
		found, got := s.Find(typed), ""
		if len(found.Named) > 0 {
			got = found.Named[0].Name
		}
		if got != want || want == "" && len(found.Described) > 0 {
			t.Errorf("%q finds %q by name and %d by text, want %q", typed, got, len(found.Described), want)
		}
	}
	if near := s.Find("Grizzly Baers").Nearest; near == nil || near.Name != "Grizzly Bears" {
		t.Errorf("the nearest is %v", near)
	}
	if found := s.Find("bestow"); len(found.Named) > 0 || len(found.Described) < 30 {
		t.Errorf("bestow finds %d by name and %d by text", len(found.Named), len(found.Described))
	}
}
