package panel

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// sentence is a step's event or a refusal, with the chip that asks why.
type sentence struct {
	words.Sentence
	// key is the chip's. Without one the rule's number is not a button.
	key string
	why reason
}

// Said draws a sentence.
type Said struct {
	P *Panel
	S sentence
}

// Chip draws a sentence's rule number.
type Chip struct {
	P *Panel
	S sentence
}

func (c *Chip) number() string { return words.RuleNumber(c.S.Rule) }
func (c *Chip) name() string   { return c.P.w.T("panel.why.open", words.Text("rule", c.number())) }

// cite is a sentence that is only a rule's chip.
func cite(key string, rule engine.Rule) sentence {
	return sentence{Sentence: words.Sentence{Rule: rule}, key: key, why: reason{rule: rule}}
}

// told returns a step's sentences at the reader's depth.
func (p *Panel) told(step engine.Step) []sentence {
	story := p.t.Depth() == timeline.Story && words.InStory(step)
	var told []sentence
	for i, s := range p.w.Step(step) {
		if s.Story || !story {
			told = append(told, sentence{s, widget.Numbered(widget.Numbered("why", step.Number), i), reason{step: step.Number, event: i}})
		}
	}
	return told
}

func (p *Panel) refused(key string, r *engine.Refusal) sentence {
	s := p.w.Refusal(r)
	s.Lead = p.w.T("move.refused")
	return sentence{s, key, reason{refusal: r}}
}

// sentences returns what the log says at an entry.
func (p *Panel) sentences(e timeline.Entry) []sentence {
	switch {
	case e.Attempt != nil:
		tried := words.Sentence{Lead: p.w.T("move.tried"), Text: p.w.Move(e.Attempt.Move)}
		return []sentence{{Sentence: tried}, p.refused(widget.Numbered("why-not", e.Index), e.Attempt.Refusal)}
	case e.Step != nil:
		return p.told(*e.Step)
	}
	return nil
}

// narration returns what a screen reader has not been told yet: the current step, a refusal, and the question.
func (p *Panel) narration() string {
	entry := p.t.Log(1)[0]
	var step []string
	if entry.Index == 0 {
		step = []string{p.w.T("panel.start") + "."}
	}
	for _, s := range p.sentences(entry) {
		step = append(step, s.String())
	}
	parts := []string{widget.Joined(" ", slices.Concat(step, p.captions(entry))...)}
	if r := p.t.Draft().Refusal(); r != nil {
		parts = append(parts, p.refused("", r).String())
	}
	ask := p.prompt()
	parts = append(parts, ask.hint, ask.title, ask.status)
	if p.t.Revealed() {
		parts = append(parts, p.t.Line().Answer.In(p.Language()))
	}
	news := slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return slices.Contains(p.said, part) })
	p.said = parts
	return widget.Joined(" ", news...)
}
