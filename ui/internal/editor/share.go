package editor

import (
	"slices"
	"strings"
	"unicode"

	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

// chatSteps is how many sentences a text for chat tells: the last ones, which hold the result. It has all captions.
const chatSteps = 5

// Summary is a line of play in words, for places that can't show the table.
type Summary struct {
	Title, Question, Answer string
	Story                   []Told
}

// Told is a step's sentence with its rule, or one of the author's captions.
type Told struct {
	Text    string
	Caption bool
}

// Summarize tells the story of the whole line that is on the table, each sentence with its rule.
func Summarize(t *timeline.Timeline, w *words.Words) Summary {
	line, language := t.Line(), string(w.Lang())
	s := Summary{Title: line.Title.In(language), Question: line.Question.In(language), Answer: line.Answer.In(language)}
	for _, entry := range t.WholeLog() {
		var told []words.Sentence
		if entry.Attempt != nil {
			refusal := w.Refusal(entry.Attempt.Refusal)
			refusal.Lead = w.T("move.tried") + " " + w.Move(entry.Attempt.Move) + " " + w.T("move.refused")
			told = append(told, refusal)
		} else if entry.Step != nil {
			told = slices.DeleteFunc(w.Step(*entry.Step), func(s words.Sentence) bool { return !s.Story })
		}
		for _, sentence := range told {
			text := sentence.String()
			if sentence.Rule != "" {
				text += " [" + words.RuleNumber(sentence.Rule) + "]"
			}
			s.Story = append(s.Story, Told{Text: text})
		}
		for _, caption := range entry.Captions {
			s.Story = append(s.Story, Told{caption.In(language), true})
		}
	}
	return s
}

// Chat returns a few lines of plain text that end in the link.
func (s Summary) Chat(link string) string {
	lines := []string{s.Title, s.Question}
	untold := -chatSteps
	for _, told := range s.Story {
		if !told.Caption {
			untold++
		}
	}
	for _, told := range s.Story {
		switch {
		case told.Caption:
			lines = append(lines, "› "+told.Text)
		case untold <= 0:
			lines = append(lines, "• "+told.Text)
		default:
			untold--
			lines = append(lines, "…")
		}
	}
	lines = slices.CompactFunc(lines, func(a, b string) bool { return a == "…" && b == a })
	return strings.Join(slices.DeleteFunc(append(lines, s.Answer, link), func(line string) bool { return line == "" }), "\n")
}

// FileName returns a name for a download, without its ending.
func (s Summary) FileName() string {
	parts := strings.FieldsFunc(strings.ToLower(s.Title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(parts) == 0 {
		return "example"
	}
	return strings.Join(parts[:min(len(parts), 8)], "-")
}
