package panel

import (
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// Notices are a refusal, a fault in the scene, and the scene's question with its hidden answer.
type Notices struct{ P *Panel }

func (c *Notices) refusal() []sentence {
	if r := c.P.t.Draft().Refusal(); r != nil {
		return []sentence{c.P.refused("why-not", r)}
	}
	return nil
}

// broken says why a line of the scene ends early.
func (c *Notices) broken() []words.Sentence {
	fault := c.P.t.Line().Broken
	if fault == nil {
		return nil
	}
	return []words.Sentence{{Lead: c.P.w.T("panel.broken", words.Int("line", fault.Line)), Text: c.P.w.SceneError(fault)}}
}

// onward lets a game go on without the lines that it could not play. Until then the bot waits.
func (c *Notices) onward() []widget.Button {
	g := c.P.game()
	if g == nil || !g.AwaitsBot() {
		return nil
	}
	return []widget.Button{{Key: "play-on", Class: "primary", Label: c.P.w.T("play.from-here"), Detail: c.P.w.T("play.broken.note"), Press: g.PlayOn}}
}

// question is shown before the first step and after the last, and leaves the room to the steps in between. The answer
// is the author's, and need not hold for what the reader has played.
func (c *Notices) question() string {
	t := c.P.t
	at, of := t.Cursor()
	stage := t.Draft().Prompt().Stage
	if at > 0 && at < of || t.Line().WhatIf > 0 || t.IsGame() || stage != draft.Acting && stage != draft.Over {
		return ""
	}
	if question := t.Line().Question.In(c.P.Language()); question != "" || c.answer() == "" {
		return question
	}
	return c.P.w.T("panel.question")
}

func (c *Notices) questionClass() string {
	at, _ := c.P.t.Cursor()
	return widget.Classes("box question", widget.When(at > 0, "again"))
}

func (c *Notices) answer() string { return c.P.t.Line().Answer.In(c.P.Language()) }

func (c *Notices) buttons() []widget.Button {
	w, t := c.P.w, c.P.t
	at, of := t.Cursor()
	var buttons []widget.Button
	if at < of {
		buttons = append(buttons, widget.Button{Key: "find-out", Class: "primary", Label: w.T("panel.find-out"), Press: t.Play})
	}
	if c.answer() != "" {
		buttons = append(buttons, widget.Button{
			Key: "reveal", Class: widget.Either(at < of || t.Revealed(), "quiet", "primary"),
			Label: widget.Either(t.Revealed(), w.T("panel.answer.hide"), w.T("panel.answer.show")),
			Press: func() { t.Reveal(!t.Revealed()) },
		})
	}
	return buttons
}
