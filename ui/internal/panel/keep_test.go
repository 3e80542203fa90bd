package panel

import (
	"testing"

	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/play"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/widget"
)

func TestNoSheetStopsAGame(t *testing.T) {
	for _, sheet := range []sheet{menuSheet, whySheet} {
		s := show(t, "")
		s.Play(play.NewRoom(play.Page{
			Local: &store.Memory{}, Tab: &store.Memory{}, Saved: func(string) {}, GiveWay: func() {}, After: s.After,
			Changed: func() {
				if g := s.game(); g.Timeline != s.t {
					s.Show(g.Timeline)
				}
			},
		}), &widget.Groups{})
		if err := s.play.room.Import("A hand: 2 Forest\nB hand: Swamp"); err != nil {
			t.Fatal(err)
		}
		s.t.Draft().Use(s.t.View().Players[0].Hand[0].ID)
		s.open(sheet)
		s.tellEveryStep(sheet == menuSheet)
		s.Rebuild()
		s.Press("close")
		if s.Press("board"); s.t.View().Turn != 3 || s.t.Draft().Prompt().Stage != draft.Acting {
			t.Errorf("sheet %d: the game stands in turn %d", sheet, s.t.View().Turn)
		}
	}
}

func TestAWhatIfHasNoAnswerAndItsNameIsTranslated(t *testing.T) {
	s := show(t, "question: Really?\nanswer: Indeed.\nA hand: Forest, Memnite\nA plays Forest")
	s.t.Draft().Use(s.t.View().Players[0].Hand[1].ID)
	s.Press("next")
	s.openShare(s.t.Link())
	s.Show(s.share.table)
	if s.Press("menu", "lang-de", "close"); !s.t.AtEnd() || s.Buttons["reveal"] != nil {
		t.Fatalf("it opens elsewhere, or offers the answer:\n%s", s.Text())
	}
	s.Want("deine Variante 1", "wie in der Szene")
	if s.Press("back"); s.Buttons["reveal"] != nil {
		t.Error("its start offers the answer")
	}
}
