package editor

import (
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/store/storetest"
)

func (a author) wantDrafts(texts ...string) {
	a.t.Helper()
	var got []string
	for _, draft := range a.Drafts() {
		if !draft.Deleted {
			got = append(got, draft.Text)
		}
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
		a.OpenDraft(a.Drafts()[0].Item)
		if a.Warning() != "" || !a.Saved() || a.AtRisk() {
			t.Errorf("%s is over, but the warning is %q, saved %v", fault, a.Warning(), a.Saved())
		}
		tab(t, local, local).want(position)
	}
}

func TestADraftIsDeletedByIdentityAndCanBeBroughtBack(t *testing.T) {
	for _, fault := range []error{nil, store.ErrFull} {
		local := &store.Memory{}
		a := tab(t, local, local)
		if fault != nil {
			local.Fault = store.ErrFull
		}
		for _, text := range []string{"title: One\n", "title: Two\n"} {
			a.Type(text)
			a.OpenDraft(store.Item{})
		}
		listed := a.Drafts()
		a.Delete(listed[0])
		a.Delete(listed[0])
		if a.wantDrafts(listed[1].Text); !a.Drafts()[0].Deleted || a.Drafts()[1] != listed[1] {
			t.Errorf("the rows have moved: %v", a.Drafts())
		}
		if err := a.Restore(a.Drafts()[0]); err != nil || !slices.Equal(a.Drafts(), listed) {
			t.Errorf("after Undo the drafts are %v (%v), want %v", a.Drafts(), err, listed)
		}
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

// The sample is frozen. Its card is invented, so only the draft can supply it.
func TestAStoredDraftWithACarriedCardStillOpens(t *testing.T) {
	a := tab(t, storetest.Sample(t, "testdata/storage-1.json"), &store.Memory{})
	if len(a.Problems()) > 0 || len(a.Taken()) != 1 || strings.Contains(a.Shown(), "card:") || !strings.Contains(a.Shown(), "expect Moss Warden") {
		t.Errorf("it has the problems %v and %d folded cards, and shows:\n%s", a.Problems(), len(a.Taken()), a.Shown())
	}
}
