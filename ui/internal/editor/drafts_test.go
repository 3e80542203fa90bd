package editor

import (
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/store"
)

func (a author) wantDrafts(texts ...string) {
	a.t.Helper()
	var got []string
	for _, draft := range a.Drafts() {
		got = append(got, draft.Text)
	}
	if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(texts))) {
		a.t.Errorf("the drafts are %q, want %q", got, texts)
	}
}

func TestEachTabComesBackToItsDraft(t *testing.T) {
	local, first, second := &store.Memory{}, &store.Memory{}, &store.Memory{}
	a, b := tab(t, local, first), tab(t, local, second)
	a.Type(position)
	b.Type("half a wo")
	tab(t, local, first).want(position)
	if again := tab(t, local, second); again.Text() != "half a wo" || len(again.Problems()) != 1 {
		t.Errorf("the second tab has %q with %v", again.Text(), again.Problems())
	}
}

func TestALinkOrFileLeavesTheDraftAlone(t *testing.T) {
	a := writing(t, "")
	a.Type(position)
	a.Open(scene.Link{Text: bolt})
	a.wantDrafts(position)
	a.Type(bolt + "> Ouch.\n")
	if a.Import("title: File\r\n") != nil {
		t.Error("the file was refused")
	}
	if a.Import(strings.Repeat("#", scene.MaxBytes+1)) == nil {
		t.Error("a file past the limit was opened")
	}
	a.want("title: File\n")
	a.wantDrafts(position, bolt+"> Ouch.\n", "title: File\n")
}

func TestStorageThatFailsLosesNothing(t *testing.T) {
	for _, fault := range []store.Error{store.ErrFull, store.ErrBlocked} {
		local := &store.Memory{Fault: fault}
		a := tab(t, local, local)
		a.Type(position)
		if a.Warning() != string(fault) || a.Saved() || !a.AtRisk() {
			t.Errorf("%s: the warning is %q, saved %v", fault, a.Warning(), a.Saved())
		}
		a.OpenDraft(store.Item{})
		a.want(blank)
		a.wantDrafts(position)

		local.Fault = nil
		a.OpenDraft(a.Drafts()[0])
		if a.Warning() != "" || !a.Saved() || a.AtRisk() {
			t.Errorf("%s is over, but the warning is %q, saved %v", fault, a.Warning(), a.Saved())
		}
		tab(t, local, local).want(position)
	}
}

func TestADamagedDraftIsKept(t *testing.T) {
	const record = "1 5 00000000\ntitle: Mine"
	a := tab(t, &store.Memory{Values: map[string]string{"inresponse/draft/x": record}}, &store.Memory{})
	if a.want(blank); a.Warning() != "edit.damaged" {
		t.Errorf("the warning is %q", a.Warning())
	}
	a.Type(position)
	a.wantDrafts(position, record)
}

func TestADraftOfFormat1Opens(t *testing.T) {
	tab(t, &store.Memory{Values: map[string]string{"inresponse/draft/x": "1 1798208000000 fd1a6659\ntitle: Mine\n"}}, &store.Memory{}).want("title: Mine\n")
}
