package static

import (
	"html"
	"html/template"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/words"
)

// HTML writes entries as an <ol class="steps">, for the page's style sheet to dress. Each item has its EntryKind as
// its class, and "detail" if it is not of the story, "state-based" or "interpretation" as they apply. Inside are
// a.rule, p.note and table.bill. A rule links to the address that link returns, and is a span.rule if that is
// empty or link is nil.
func (l Language) HTML(entries []Entry, depth Depth, link func(engine.Rule) string) template.HTML {
	page := markup{Language: l, link: link}
	page.WriteString(`<ol class="steps">`)
	for _, e := range entries {
		if depth.shows(e) {
			page.entry(e)
		}
	}
	page.WriteString("\n</ol>")
	return template.HTML(page.String())
}

// Symbols escapes a text, and turns each mana symbol into <span class="mana mana-w">, which holds its letter.
func Symbols(text string) template.HTML {
	return template.HTML(words.Markup(text, func(symbol string) string {
		class := "mana"
		if symbol[0] > '9' {
			class += " mana-" + strings.ToLower(symbol)
		}
		return `<span class="` + class + `">` + symbol + "</span>"
	}))
}

type markup struct {
	strings.Builder
	Language
	link func(engine.Rule) string
}

// element writes a text, escaped, between two pieces of markup. It writes nothing for an empty text.
func (m *markup) element(open, text, end string) {
	if text != "" {
		m.WriteString(open + string(Symbols(text)) + end)
	}
}

func (m *markup) entry(e Entry) {
	class := html.EscapeString(string(e.Kind))
	if !e.Story {
		class += " detail"
	}
	if e.StateBased {
		class += " state-based"
	}
	if e.Interpretation {
		class += " interpretation"
	}
	m.WriteString("\n<li class=\"" + class + `">`)
	if e.Attempt != "" {
		m.element("<p><strong>", m.Message("move.tried"), "</strong> ")
		m.element("", e.Attempt, "</p>")
	}
	m.WriteString("<p>")
	m.element("<strong>", e.Lead, "</strong> ")
	m.element("", e.Text, "")
	for _, r := range e.Rules {
		m.WriteString(" ")
		m.rule(r)
	}
	m.WriteString("</p>")
	if e.Bill != nil {
		m.bill(e.Bill)
	}
	m.element(`<p class="note">`, e.Note, "</p>")
	m.WriteString("</li>")
}

func (m *markup) rule(r engine.Rule) {
	rule := m.Rule(r)
	title := `class="rule" title="` + html.EscapeString(rule.Explanation) + `">`
	if m.link != nil && m.link(r) != "" {
		m.element(`<a href="`+html.EscapeString(m.link(r))+`" `+title, rule.Label, "</a>")
	} else {
		m.element("<span "+title, rule.Label, "</span>")
	}
}

func (m *markup) bill(b *Bill) {
	m.WriteString(`<table class="bill">`)
	m.element("<caption>", m.Message("static.bill"), "</caption>")
	for i, line := range b.Lines {
		if i == len(b.Lines)-1 {
			m.WriteString(`<tr class="total">`)
		} else {
			m.WriteString("<tr>")
		}
		m.element(`<th scope="row">`, line.Label, "</th>")
		m.element("<td>", line.Amount, "</td>")
		m.WriteString("<td>")
		m.rule(line.Rule)
		m.WriteString("</td></tr>")
	}
	m.element(`<tr class="mana-value"><td colspan="3">`, b.ManaValue, "</td></tr>")
	m.WriteString("</table>")
}
