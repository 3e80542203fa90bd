package lookup_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/inresponse/internal/scryfalltest"
	"example.com/inresponse/ui/internal/lookup"
	"example.com/inresponse/ui/internal/lookup/lookuptest"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/words"
)

var english = words.New(words.English)

func allowed(local store.Storage) (*lookuptest.Network, *lookup.Cards) {
	n := &lookuptest.Network{}
	c := n.Scryfall(local)
	c.Allow(true)
	return n, c
}

func eachSource(t *testing.T, test func(*testing.T, *lookuptest.Network, *lookup.Cards)) {
	t.Run("Scryfall", func(t *testing.T) {
		n, c := allowed(&store.Memory{})
		test(t, n, c)
	})
	t.Run("files", func(t *testing.T) {
		n := &lookuptest.Network{}
		if test(t, n, n.Published(&store.Memory{})); len(n.Asked()) > 0 {
			t.Errorf("Scryfall was asked: %v", n.Asked())
		}
	})
}

func has(c *lookup.Cards, name string) bool {
	_, found := c.Find(name)
	return found
}

func TestNothingIsSentWithoutAYes(t *testing.T) {
	local, n := &store.Memory{}, &lookuptest.Network{}
	want := func(c *lookup.Cards, name string) int {
		before := len(n.Sent)
		c.Type(name, "de")
		c.Want([]lookup.Wish{{name}})
		c.WantPicture(name)
		n.Settle()
		return len(n.Sent) - before
	}
	c := n.Scryfall(local)
	if want(c, "Moss Warden") > 0 {
		t.Fatalf("sent %v", n.Sent)
	}
	c.Notice(english, "")[0].Buttons[0].Press()
	if n.Settle(); !has(c, "Moss Warden") {
		t.Fatal("the yes does not look the name up")
	}
	later := n.Scryfall(local)
	if want(later, "Cinder Dart") == 0 {
		t.Error("the yes is not remembered")
	}
	later.Want([]lookup.Wish{{"Mountain Piper"}})
	later.Settings(english, "").Buttons[0].Press()
	if want(later, "Ebb")+want(c, "Ebb") > 0 {
		t.Errorf("after the yes is withdrawn, sent %v", n.Sent[len(n.Sent)-1])
	}
	if !has(later, "Moss Warden") {
		t.Error("a kept card is gone")
	}
	if later.Settings(english, "").Buttons[1].Press(); has(later, "Moss Warden") || has(n.Scryfall(local), "Moss Warden") {
		t.Error("a forgotten card is still there")
	}
}

func TestNamesCompleteInThreeLanguages(t *testing.T) {
	eachSource(t, func(t *testing.T, n *lookuptest.Network, c *lookup.Cards) {
		for _, step := range [][2]string{
			{"moss", "Moss Warden, Moss Riddle"}, {"moosw", "Mooswächter"}, {"garde des", "Garde des mousses"},
			{"lantern", "Ysolde, Lantern Keeper"}, {"zzzzzz", ""},
		} {
			c.Type(step[0], "en")
			n.Settle()
			var names []string
			found := c.Completions()
			for _, name := range found.Names {
				names = append(names, name.Name)
			}
			if got := strings.Join(names, ", "); got != step[1] || found.Open {
				t.Errorf("%q completes to %q (open: %v), want %q", step[0], got, found.Open, step[1])
			}
		}
		c.Type("Cindre Dart", "en")
		if n.Settle(); c.Completions().Guess != "Cinder Dart" {
			t.Errorf("a slip gives %+v", c.Completions())
		}
	})
}

func TestATextsNamesAreFound(t *testing.T) {
	eachSource(t, func(t *testing.T, n *lookuptest.Network, c *lookup.Cards) {
		c.Want([]lookup.Wish{{"mooswaechter"}, {"Ysolde", "Ysolde, Lantern Keeper"}, {"Dawn Master"}, {"Ebb // Surge"}, {"Mountain Pipers"}, {"Cindre Dart"}, {"Qqqq"}})
		n.Settle()
		for _, name := range []string{"Mooswächter", "Ysolde, Lantern Keeper", "Dusk Pupil", "Surge", "Mountain Piper"} {
			if !has(c, name) {
				t.Errorf("%s is not found", name)
			}
		}
		if c.Wanting() || has(c, "Cindre Dart") || c.Nearest("Cindre Dart") != "Cinder Dart" || c.Nearest("Qqqq") != "" {
			t.Errorf("wanting: %v; the slip gives %q", c.Wanting(), c.Nearest("Cindre Dart"))
		}
	})
}

func TestRequestsKeepScryfallsLimits(t *testing.T) {
	n, c := allowed(&store.Memory{})
	for end := range len("Moss Warden") {
		c.Type("Moss Warden"[:end+1], "en")
		n.Wait(120 * time.Millisecond)
	}
	if n.Settle(); len(n.Sent) != 1 {
		t.Errorf("steady typing sent %v", n.Sent)
	}
	var wishes []lookup.Wish
	for i := range 160 {
		wishes = append(wishes, lookup.Wish{fmt.Sprint("Qqq ", i)})
	}
	c.Want(wishes)
	n.Wait(400 * time.Millisecond)
	c.Type("garde", "fr")
	n.Settle()
	var batches []int
	for i, r := range n.Sent {
		least := 500 * time.Millisecond
		if strings.Contains(r.Address, "autocomplete") {
			least = 100 * time.Millisecond
		}
		if i > 0 && n.SentAt[i].Sub(n.SentAt[i-1]) < least {
			t.Errorf("%s came %v after the last", r.Address, n.SentAt[i].Sub(n.SentAt[i-1]))
		}
		if r.Body != "" {
			batches = append(batches, strings.Count(r.Body, `"name"`))
		}
	}
	if !slices.Equal(batches, []int{75, 75, 10}) || c.Wanting() {
		t.Errorf("the batches are %v", batches)
	}
}

func TestAMishapStopsSaysWhyAndLosesNothing(t *testing.T) {
	for _, mishap := range []struct {
		reply  http.HandlerFunc
		status *int
		want   string
	}{
		{reply: scryfalltest.Limited(40), want: "too many requests"},
		{reply: scryfalltest.Answer(503, "<h1>Down"), want: "out of service"},
		{reply: scryfalltest.Answer(200, `{"object":"list","data":[{"name":"Mo`), want: "can’t be read"},
		{reply: scryfalltest.Answer(200, `{"object":"list","data":[7]}`), want: "can’t be read"},
		{reply: scryfalltest.Answer(200, `{}`), want: "can’t be read"},
		{reply: scryfalltest.Answer(404, "<h1>Log in to this network"), want: "can’t be read"},
		{reply: scryfalltest.Answer(200, `{"object":"list"}`+strings.Repeat(" ", lookup.MaxReply)), want: "can’t be read"},
		{status: new(lookup.Unreachable), want: "can’t be reached"},
		{status: new(lookup.TimedOut), want: "too long"},
	} {
		n, c := allowed(&store.Memory{})
		if n.Status = mishap.status; mishap.reply != nil {
			n.Fail(mishap.reply)
		}
		c.Want([]lookup.Wish{{"Moss Warden"}})
		n.Wait(time.Second)
		c.Type("cinder", "en")
		n.Wait(5 * time.Second)
		notice := c.Notice(english, "")[0]
		if len(n.Sent) != 1 || !strings.Contains(notice.Note, mishap.want) {
			t.Fatalf("after %d requests it says %q, want %q", len(n.Sent), notice.Note, mishap.want)
		}
		n.Status = nil
		notice.Buttons[0].Press()
		if n.Settle(); !has(c, "Moss Warden") || len(c.Completions().Names) != 1 {
			t.Errorf("%s: the retry does not go on", mishap.want)
		}
		if pause := n.SentAt[1].Sub(n.SentAt[0]); mishap.want == "too many requests" && pause < 40*time.Second {
			t.Errorf("the pause after a 429 is %v", pause)
		}
	}
}

func TestKeptCardsServeOfflineAndAreRenewed(t *testing.T) {
	local := &store.Memory{}
	n, c := allowed(local)
	visit := func() (requests int) {
		before := len(n.Sent)
		c = n.Scryfall(local)
		c.Want([]lookup.Wish{{"Moss Warden"}})
		if n.Settle(); !has(c, "Moss Warden") {
			t.Fatal("the card is not found")
		}
		return len(n.Sent) - before
	}
	visit()
	if n.Wait(48 * time.Hour); visit() != 0 {
		t.Error("a kept card is asked for again")
	}
	n.Wait(31 * 24 * time.Hour)
	n.Status = new(lookup.Unreachable)
	visit()
	if n.Status = nil; visit() != 1 || visit() != 0 {
		t.Error("an old card is not renewed once")
	}
}

func TestPicturesComeOnlyFromScryfall(t *testing.T) {
	n, c := allowed(&store.Memory{})
	for name, want := range map[string]int{"Moss Warden": 1, "Dusk Pupil": 2, "Cinder Dart": 0, "Nothing Real": 0} {
		c.WantPicture(name)
		n.Settle()
		if p, _, come := c.Picture(name); !come || len(p.Faces) != want {
			t.Errorf("%s has %v, want %d", name, p.Faces, want)
		}
	}
}
