package words

import (
	"strconv"
	"strings"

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
	var pairs []string
	for i, arg := range e.Args {
		pairs = append(pairs, "{"+strconv.Itoa(i)+"}", arg)
	}
	text = capital(strings.NewReplacer(pairs...).Replace(text)) + "."
	if e.Refusal != nil {
		text += " " + w.Refusal(e.Refusal).Text
		if e.Refusal.Rule != "" {
			text += " [" + RuleNumber(e.Refusal.Rule) + "]"
		}
	}
	if e.Decision != nil {
		text += " " + w.Question(*e.Decision)
	}
	if e.Suggestion != "" {
		text += " " + w.T("term.suggestion", Text("word", e.Suggestion))
	}
	return text
}
