package static

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"io"

	"example.com/inresponse/engine/scene"
)

// WriteText plays a scene and writes what Text would, holding only one branch at a time. It returns the Problems.
func (l Language) WriteText(w io.Writer, s *scene.Scene, depth Depth) ([]Problem, error) {
	t := l.newTerminal(w, l.heading(s), depth)
	problems := l.explainEach(s, false, t.branch)
	return problems, t.end()
}

// WriteJSON plays a scene and writes its Explanation, holding only one branch at a time. It returns the Problems.
func (l Language) WriteJSON(w io.Writer, s *scene.Scene) ([]Problem, error) {
	const branches = "\n  \"branches\": ["
	out := bufio.NewWriter(w) // it keeps its error for Flush
	var failure error
	// around returns the JSON of an explanation without branches, before and after their place.
	around := func(e Explanation) (before, after []byte) {
		e.Branches = []Branch{}
		whole, err := json.MarshalIndent(e, "", "  ")
		failure = cmp.Or(failure, err)
		before, after, _ = bytes.Cut(whole, []byte(branches))
		return before, after
	}
	e, cited, separator := l.heading(s), citations{}, branches
	before, _ := around(e)
	_, _ = out.Write(before)
	e.Problems = l.explainEach(s, true, func(b Branch) {
		cited.add(b, EveryStep)
		data, err := json.MarshalIndent(b, "    ", "  ")
		failure = cmp.Or(failure, err)
		_, _ = out.WriteString(separator + "\n    ")
		_, _ = out.Write(data)
		separator = ","
	})
	e.Rules = l.rulesOf(cited)
	_, after := around(e)
	_, _ = out.WriteString("\n  " + string(after) + "\n")
	return e.Problems, cmp.Or(failure, out.Flush())
}
