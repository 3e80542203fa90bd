package static

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/words"
)

// Depth says how much of a branch is shown.
type Depth uint8

// The depths.
const (
	// EveryStep is for a judge.
	EveryStep Depth = iota
	// Story leaves out the routine: passing, the parts of casting, the course of the turn.
	Story
)

func (d Depth) shows(e Entry) bool { return d == EveryStep || e.Story }

// Text writes an explanation for a terminal: the part that the branches share, each branch, the answer, and the
// rules of the story. It leaves the Problems to the caller.
func (l Language) Text(e Explanation, depth Depth) string {
	var out strings.Builder
	t := l.newTerminal(&out, e, depth)
	for _, b := range e.Branches {
		t.branch(b)
	}
	_ = t.end() // a strings.Builder takes every write
	return out.String()
}

// terminal writes an explanation branch by branch.
type terminal struct {
	Language
	w     io.Writer
	err   error
	depth Depth
	// out is what has not been written yet, and ends in the blank line that only further text needs.
	out      strings.Builder
	closing  string
	cited    citations
	branches int
}

func (l Language) newTerminal(w io.Writer, e Explanation, depth Depth) *terminal {
	t := &terminal{Language: l, w: w, depth: depth, closing: l.answer(e.Answer), cited: citations{}}
	seats := l.Message("static.seats")
	if e.several {
		seats = l.Message("static.seats.several")
	}
	paragraph(&t.out, e.Title, e.Question, seats)
	return t
}

func (t *terminal) branch(b Branch) {
	t.cited.add(b, Story)
	if t.branches == 0 {
		writeEntries(&t.out, b.Entries[:b.Shared], t.depth)
	}
	t.branches++
	if b.Name != "" {
		paragraph(&t.out, "--- "+b.Name)
	}
	paragraph(&t.out, b.Title, b.Question, b.Edition)
	writeEntries(&t.out, b.Entries[b.Shared:], t.depth)
	paragraph(&t.out, t.answer(b.Answer))
	t.flush("")
}

func (t *terminal) flush(end string) {
	pending := t.out.String()
	ready := strings.TrimRight(pending, "\n")
	_, err := io.WriteString(t.w, ready+end)
	t.err = cmp.Or(t.err, err)
	t.out.Reset()
	t.out.WriteString(pending[len(ready):])
}

func (t *terminal) end() error {
	paragraph(&t.out, t.closing)
	if rules := t.rulesOf(t.cited); len(rules) > 0 {
		fmt.Fprintln(&t.out, t.Message("static.rules", With("edition", t.words.Edition(engine.Current))))
		table := tabwriter.NewWriter(&t.out, 0, 0, 2, ' ', 0)
		for _, r := range rules {
			fmt.Fprintf(table, "  %s\t%s\n", r.Label, r.Explanation)
		}
		table.Flush()
	}
	t.flush("\n")
	return t.err
}

func (l Language) answer(text string) string {
	if text == "" {
		return ""
	}
	return l.Message("static.answer", With("text", text))
}

// paragraph writes the lines that are not empty, and a blank line after them.
func paragraph(out *strings.Builder, lines ...string) {
	start := out.Len()
	for _, line := range lines {
		if line != "" {
			out.WriteString(line + "\n")
		}
	}
	if out.Len() > start {
		out.WriteString("\n")
	}
}

const indent = "      "

// writeEntries puts the entries under the scene's lines that led to them.
func writeEntries(out *strings.Builder, entries []Entry, depth Depth) {
	start, line, step := out.Len(), 0, 0
	for _, e := range entries {
		if !depth.shows(e) {
			continue
		}
		if e.Line != line {
			line = e.Line
			out.WriteString(e.Action + "\n")
		}
		if e.Kind == CaptionEntry {
			fmt.Fprintf(out, "%4s  %s\n", ">", e.Text)
			continue
		}
		number := ""
		if e.Kind == EventEntry && e.Step != step {
			step, number = e.Step, strconv.Itoa(e.Step)
		}
		text := strings.TrimSpace(e.Lead + " " + e.Text)
		for _, r := range e.Rules {
			text += " [" + words.RuleNumber(r) + "]"
		}
		fmt.Fprintf(out, "%4s  %s\n", number, text)
		if e.Bill != nil {
			writeBill(out, e.Bill)
		}
		if e.Note != "" {
			out.WriteString(indent + "  " + e.Note + "\n")
		}
	}
	if out.Len() > start {
		out.WriteString("\n")
	}
}

func writeBill(out *strings.Builder, b *Bill) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, line := range b.Lines {
		fmt.Fprintf(table, "%s  | %s\t%s\t[%s]\n", indent, line.Label, line.Amount, words.RuleNumber(line.Rule))
	}
	table.Flush()
	if b.ManaValue != "" {
		fmt.Fprintf(out, "%s  | %s\n", indent, b.ManaValue)
	}
}
