package panel

import (
	"example.com/inresponse/ui/internal/play"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

// Notices are a refusal, a fault in the scene, and the scene's question with its hidden answer.
type Notices struct{ P *Panel }

func (c *Notices) refusal() []sentence {
	if r := c.P.t.Refusal(); r != nil {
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
func (c *Notices) onward() []button {
	g := c.P.game()
	if g == nil || g.Opponent != play.Bot || c.P.t.Awaited() == nil {
		return nil
	}
	return []button{{key: "play-on", class: "primary", label: c.P.w.T("play.from-here"), detail: c.P.w.T("play.broken.note"), press: g.PlayOn}}
}

// question is shown before the first step and after the last, and leaves the room to the steps in between. The answer
// is the author's, and need not hold for what the reader has played.
func (c *Notices) question() string {
	t := c.P.t
	at, of := t.Cursor()
	stage := t.Prompt().Stage
	if at > 0 && at < of || t.Line().WhatIf > 0 || t.IsGame() || stage != timeline.Acting && stage != timeline.Over {
		return ""
	}
	if question := t.Line().Question.In(c.P.Language()); question != "" || c.answer() == "" {
		return question
	}
	return c.P.w.T("panel.question")
}

func (c *Notices) questionClass() string {
	at, _ := c.P.t.Cursor()
	return classes("box question", when(at > 0, "again"))
}

func (c *Notices) answer() string { return c.P.t.Line().Answer.In(c.P.Language()) }

func (c *Notices) buttons() []button {
	w, t := c.P.w, c.P.t
	at, of := t.Cursor()
	var buttons []button
	if at < of {
		buttons = append(buttons, button{key: "find-out", class: "primary", label: w.T("panel.find-out"), press: t.Play})
	}
	if c.answer() != "" {
		buttons = append(buttons, button{
			key: "reveal", class: either(at < of || t.Revealed(), "quiet", "primary"),
			label: either(t.Revealed(), w.T("panel.answer.hide"), w.T("panel.answer.show")),
			press: func() { t.Reveal(!t.Revealed()) },
		})
	}
	return buttons
}
