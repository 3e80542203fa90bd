package asking

import (
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/inresponse/engine/pool"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/lookup"
	"example.com/inresponse/ui/internal/lookup/lookuptest"
	"example.com/inresponse/ui/internal/panel"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/widget/widgettest"
)

type screen struct {
	*Page
	widgettest.Screen
	network  *lookuptest.Network
	history  []Question
	searches []func()
	// early is what could be read when the first line came.
	early string
}

func open(t *testing.T, text string, source func(*lookuptest.Network, store.Storage) *lookup.Cards) *screen {
	s := &screen{network: &lookuptest.Network{}, history: []Question{{Text: text}}}
	nothing, _ := scene.Parse("A life: 20")
	empty, _ := timeline.New(nothing, timeline.Options{})
	shell := panel.New(empty, panel.Options{Cards: source(s.network, &store.Memory{})})
	s.Page = New(shell, Host{
		Show: func(answer *timeline.Timeline) {
			if answer == nil {
				answer = empty
			}
			answer.SetPace(timeline.Manual)
			shell.Show(answer)
		},
		Asked: func(q Question, revised bool) {
			if revised {
				s.history = s.history[:len(s.history)-1]
			}
			s.history = append(s.history, q)
		},
		Lessons: func(cards []string) []Lesson {
			if !slices.Contains(cards, "Boon Satyr") {
				return nil
			}
			return []Lesson{{Title: func(string) string { return "A satyr's lesson" }}}
		},
		Go:      func(search func(func())) { s.searches = append(s.searches, func() { search(func() {}) }) },
		GiveWay: func() {},
		Measure: func(name string, _ time.Duration) {
			if name == "ask-first" {
				s.Rebuild()
				s.early = s.Text()
			}
		},
	})
	s.Open(s.history[0], nil)
	s.Render(t, shell)
	s.settle()
	return s
}

func (s *screen) settle() {
	s.Rebuild()
	s.network.Settle()
	for ; len(s.searches) > 0; s.searches = s.searches[1:] {
		s.searches[0]()
	}
	s.Rebuild()
}

func (s *screen) source() string { return s.shell.Table().Scene().Source }

var scryfall = (*lookuptest.Network).Scryfall

func TestAQuestionGetsItsLessonsAndThenItsLines(t *testing.T) {
	s := open(t, "boon satyr vs doom blade", scryfall)
	const outcome = "Boon Satyr enters as a 4/2 creature (702.103e)."
	s.Want("A satyr's lesson", outcome, "Not allowed.")
	if strings.Index(s.Text(), "A satyr's lesson") > strings.Index(s.Text(), outcome) || len(s.lines()) > 6 {
		t.Errorf("%d lines in:\n%s", len(s.lines()), s.Text())
	}
	if !strings.Contains(s.early, "Playing it out") || !strings.Contains(s.early, "Doom Blade on") {
		t.Errorf("no line while it searched:\n%s", s.early)
	}
	if s.Press("found-1"); s.shell.Table().Line() != s.lines()[1] {
		t.Error("the table does not follow the line that was chosen")
	}
	if s.network.Sent != nil {
		t.Errorf("it has asked %v", s.network.Sent)
	}
}

func TestTheReaderSaysWhoseACardIsAndWhere(t *testing.T) {
	s := open(t, "their Serra Angel and Lightning Bolt", scryfall)
	if strings.Contains(s.source(), "A hand: Serra") || s.Buttons["in-play-1"] != nil {
		t.Errorf("the Angel is the reader's, or the Bolt can be in play:\n%s", s.source())
	}
	s.Press("mine-0", "in-play-0", "theirs-1")
	s.settle()
	if text := s.source(); strings.Contains(text, "casts Serra") || strings.Contains(text, "A casts") || !strings.Contains(text, "B casts Lightning Bolt") {
		t.Errorf("the cards are set up otherwise:\n%s", text)
	}
	want := Question{"their Serra Angel and Lightning Bolt", "mine,theirs", "battlefield,any"}
	if !slices.Equal(s.history, []Question{want}) {
		t.Errorf("the history is %v", s.history)
	}
	answer := s.source()
	s.Open(Question{}, nil)
	s.Open(want, nil)
	if s.settle(); s.source() != answer {
		t.Errorf("the address opens another answer:\n%s", s.source())
	}
}

func TestNoneFoundOpensThePosition(t *testing.T) {
	s := open(t, "my Divination, their Sol Ring", scryfall)
	if s.Want("None found.", "There may still be a way"); !strings.Contains(s.source(), "A hand: Divination") || s.Buttons["found-0"] != nil {
		t.Errorf("the table has:\n%s", s.source())
	}
}

func TestCardsOutsideThePoolNeedAYes(t *testing.T) {
	s := open(t, "does cinder dart kill my Mooswächter?", scryfall)
	if s.Want("No card was found for “cinder dart” and “Mooswächter”", "Look it up on Scryfall"); s.network.Sent != nil {
		t.Fatalf("before the yes: %v", s.network.Sent)
	}
	s.Press("lookup-allow")
	s.settle()
	if s.Want("Cinder Dart on Moss Warden"); !strings.Contains(s.source(), "card: Cinder Dart") || len(s.network.Sent) > 4 {
		t.Errorf("after %v:\n%s", s.network.Sent, s.source())
	}
}

func TestAPublishedCatalogueNeedsNone(t *testing.T) {
	s := open(t, "Que fait Choc contre mon Garde des mousses ?", (*lookuptest.Network).Published)
	s.Want("Shock on Moss Warden")
}

func TestPartOfAnUnknownNameIsNotTakenForACard(t *testing.T) {
	s := open(t, "mountain piper kills boon satyr", scryfall)
	if s.run != nil || s.Buttons["anyway"] == nil {
		t.Errorf("it answers for a Mountain:\n%s", s.Text())
	}
	s.Press("lookup-allow")
	if s.settle(); !strings.Contains(s.source(), "title: Mountain Piper and Boon Satyr") {
		t.Errorf("the table has:\n%s", s.source())
	}
}

func TestWhatStandsInTheWayIsSaid(t *testing.T) {
	for text, want := range map[string]string{
		"":                                       "Name two to four cards",
		"Shock":                                  "Add a second card",
		"Shock, Murder, Negate, Clone, Humility": "That names 5 cards",
		"Moss Riddle vs Shock":                   "because of: “Hum a tune <img",
	} {
		s := open(t, text, (*lookuptest.Network).Published)
		if s.Want(want); s.run != nil || strings.Contains(s.Markup, "<img") {
			t.Errorf("%q is searched for, or has become markup", text)
		}
	}
}

func TestASlipIsMendedByATap(t *testing.T) {
	s := open(t, "shock vs serra angle", scryfall)
	s.Want("Did you mean")
	s.Press("suggestion-0")
	if s.settle(); len(s.history) != 2 || s.history[1].Text != "shock vs Serra Angel" || !s.isAnswered() {
		t.Errorf("%v:\n%s", s.history, s.Text())
	}
}

func TestTheExamplesAreOfThePool(t *testing.T) {
	for _, pair := range examples {
		for _, name := range pair {
			if _, ok := pool.Find(name); !ok {
				t.Error(name)
			}
		}
	}
}
