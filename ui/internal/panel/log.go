package panel

import (
	"strconv"

	"example.com/inresponse/ui/internal/timeline"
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

func (c *Log) class() string { return classes("story", when(c.P.wholeLog, "whole")) }

func (c *Log) entries() []logEntry {
	p := c.P
	at, _ := p.t.Cursor()
	var entries []logEntry
	for _, e := range p.t.Log(p.window) {
		entry := logEntry{current: e.Index == at, sentences: p.sentences(e)}
		if entry.current {
			entry.captions = p.captions(e)
			entry.class = classes("current", when(e.Attempt != nil || e.Step != nil && e.Step.StateBased, "harm"))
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
func (c *Log) earlier() []button {
	p := c.P
	if at, _ := p.t.Cursor(); at <= p.window {
		return nil
	}
	return []button{{
		key: "earlier", class: classes("quiet", when(!p.wholeLog, "roomy")), label: p.w.T("panel.log.earlier"),
		press: func() { p.window += logWindow },
	}}
}

// wholeLogButton is for a phone, which shows the current step alone unless asked.
func (p *Panel) wholeLogButton() []button {
	label := p.w.T("panel.log.whole")
	if at, _ := p.t.Cursor(); p.drafting() && p.game() != nil {
		label = p.w.T("panel.bill.whole")
	} else if at < 2 || p.drafting() {
		return nil
	}
	return []button{{
		key: "whole-log", class: "quiet", label: label, pressed: strconv.FormatBool(p.wholeLog),
		press: func() { p.wholeLog = !p.wholeLog },
	}}
}
