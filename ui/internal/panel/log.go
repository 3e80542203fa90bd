package panel

import (
	"strconv"

	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/widget"
)

// logWindow is how many entries are drawn at first. Vugu takes 9 ms for a thousand.
const logWindow = 40

// Log tells what has happened up to the cursor.
type Log struct{ P *Panel }

type logEntry struct {
	class     string
	current   bool
	sentences []sentence
	// Only the current step has its note and captions, so that the story before it stays in view.
	note     string
	captions []string
}

func (p *Panel) captions(e timeline.Entry) []string {
	var captions []string
	for _, caption := range e.Captions {
		captions = append(captions, caption.In(p.Language()))
	}
	return captions
}

func (c *Log) class() string { return widget.Classes("story", widget.When(c.P.wholeLog, "whole")) }

func (c *Log) entries() []logEntry {
	p := c.P
	at, _ := p.t.Cursor()
	var entries []logEntry
	for _, e := range p.t.Log(p.window) {
		entry := logEntry{current: e.Index == at, sentences: p.sentences(e)}
		if entry.current {
			entry.captions = p.captions(e)
			entry.class = widget.Classes("current", widget.When(e.Attempt != nil || e.Step != nil && e.Step.StateBased, "harm"))
			for _, s := range entry.sentences {
				if s.Note != "" {
					entry.note = s.Note
				}
			}
		}
		if len(entry.sentences)+len(entry.captions) > 0 {
			entries = append(entries, entry)
		}
	}
	return entries
}

// earlier returns the button that widens the window, if there is anything before it.
func (c *Log) earlier() []widget.Button {
	p := c.P
	if at, _ := p.t.Cursor(); at <= p.window {
		return nil
	}
	return []widget.Button{{
		Key: "earlier", Class: widget.Classes("quiet", widget.When(!p.wholeLog, "roomy")), Label: p.w.T("panel.log.earlier"),
		Press: func() { p.window += logWindow },
	}}
}

// wholeLogButton is for a phone, which shows the current step alone unless asked.
func (p *Panel) wholeLogButton() []widget.Button {
	label := p.w.T("panel.log.whole")
	if at, _ := p.t.Cursor(); p.drafting() && p.game() != nil {
		label = p.w.T("panel.bill.whole")
	} else if at < 2 || p.drafting() {
		return nil
	}
	return []widget.Button{{
		Key: "whole-log", Class: "quiet", Label: label, Pressed: strconv.FormatBool(p.wholeLog),
		Press: func() { p.wholeLog = !p.wholeLog },
	}}
}
