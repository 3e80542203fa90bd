package words

import (
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
)

// SceneError says what is wrong with a scene or link, without the file and line. Package scene holds the English
// texts, and the catalogues translate them with the same {0} and {1}.
func (w *Words) SceneError(e *scene.Error) string {
	text := w.optional("mistake." + string(e.Code))
	if text == "" {
		// An open question is best put with the scene line that would answer it, as Message does.
		if e.Refusal == nil {
			return capital(e.Message())
		}
		text = scene.Messages()[e.Code]
	}
	term := func(c scene.Code) string { return w.optional("mistake." + string(c)) }
	var pairs []string
	for i, arg := range e.ArgsIn(w.Cards(), term) {
		pairs = append(pairs, "{"+strconv.Itoa(i)+"}", arg)
	}
	text = capital(strings.NewReplacer(pairs...).Replace(text)) + "."
	if e.Refusal != nil && e.Refusal.Reason != engine.OverLimit { // the text has named that limit
		text += " " + w.Refusal(e.Refusal).Text
		if e.Refusal.Rule != "" {
			text += " [" + RuleNumber(e.Refusal.Rule) + "]"
		}
	}
	if e.Decision != nil {
		text += " " + w.Question(*e.Decision)
	}
	if lines := e.AnswersIn(w.Cards(), term); lines != nil {
		for i, line := range lines {
			lines[i] = w.T("term.quote", Text("text", line))
		}
		text += " (" + strings.Join(lines, ", ") + ")"
	}
	if e.Suggestion != "" {
		text += " " + w.T("term.suggestion", Text("word", e.Suggestion))
	}
	return text
}
