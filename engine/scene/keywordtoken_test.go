package scene

import "testing"

func TestASceneNamesTheTokenOfAKeyword(t *testing.T) {
	s, err := Parse(`A battlefield: Swamp
A hand: Bone Club
A casts Bone Club
resolve all
expect Phyrexian Germ: token, 1/1

card: Bone Club
cost: {B}
type: Artifact — Equipment
text: Living weapon
text: Equipped creature gets +1/+1.
`)
	if err != nil {
		t.Fatal(err)
	}
	if failures := s.Check(); len(failures) > 0 {
		t.Error(failures)
	}
}
