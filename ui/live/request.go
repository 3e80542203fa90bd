// Package live runs the table in a browser.
package live

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

// Request says what to show: the text of a Scene, the fragment of a Link, or the name of a Lesson, whichever is
// given first. With none of them it is the opening demonstration, with its companions a click away.
type Request struct {
	Scene, Link, Lesson string
	// Page is "play" for whole games, which takes the place of all else, "edit" for the editor, or "ask".
	Page string
	// Branch is a branch's name, or its index from 0. Step is the number of the step to start after. Both come as
	// they were typed, and take the place of a link's own.
	Branch, Step string
	// At is that of a Place, and counts only beside the same Step.
	At string
	// More offers the opening demonstration's companions beside any scene.
	More bool
}

func (r Request) bare() bool { return r.Scene == "" && r.Link == "" && r.Lesson == "" }

// examples are the lessons that a table without a scene offers.
var examples = []string{"target-dies-in-response", "the-host-dies", "the-host-gains-protection"}

func unknown(w *words.Words, id, name string) error {
	return errors.New(w.T(id, words.Text("name", name)))
}

// find returns the place that is asked for, and its scene. Its errors are for the reader.
func (r Request) find(w *words.Words) (link scene.Link, sc *scene.Scene, err error) {
	if r.bare() {
		r.Lesson = examples[0]
	}
	switch link.Text = r.Scene; {
	case r.Scene != "":
	case r.Link != "":
		if link, err = scene.ParseLink(r.Link); err != nil {
			return link, nil, translated(err, w)
		}
	default:
		var found bool
		if link.Text, found = lesson(r.Lesson); !found {
			return link, nil, unknown(w, "table.unknown.lesson", r.Lesson)
		}
	}
	// A scene with a bad line opens up to that line, and the panel says so.
	sc, _ = scene.Parse(link.Text)
	if r.Branch != "" {
		if link.Branch = branchOf(sc, r.Branch); link.Branch < 0 {
			return link, nil, unknown(w, "table.unknown.branch", r.Branch)
		}
	}
	if r.Step != "" {
		if link.Step, err = strconv.Atoi(strings.TrimSpace(r.Step)); err != nil || link.Step < 0 {
			return link, nil, unknown(w, "table.unknown.step", r.Step)
		}
	}
	if link.At = cmp.Or(r.At, link.At); !timeline.IsAt(link.At) {
		return link, nil, unknown(w, "table.unknown.step", link.At)
	}
	return link, sc, nil
}

// open runs the scene that is asked for. Its errors are for the reader.
func (r Request) open(w *words.Words) (*timeline.Timeline, error) {
	link, sc, err := r.find(w)
	if err != nil {
		return nil, err
	}
	t, err := timeline.New(sc, timeline.Options{Branch: link.Branch, Step: link.Step, At: link.At, Reader: true})
	return t, translated(err, w)
}

// translated says a mistake in a scene or link in the reader's language.
func translated(err error, w *words.Words) error {
	mistake, ok := errors.AsType[*scene.Error](err)
	switch {
	case !ok:
		return err
	case mistake.Line == 0:
		return errors.New(w.SceneError(mistake))
	}
	return errors.New(w.T("table.at-line", words.Int("line", mistake.Line), words.Text("mistake", w.SceneError(mistake))))
}

// branchOf finds a branch by its name in any language, or else by its index. It returns -1 if there is none.
func branchOf(sc *scene.Scene, typed string) int {
	typed = strings.Join(strings.Fields(typed), " ")
	named := slices.IndexFunc(sc.Branches, func(b scene.Branch) bool {
		return slices.ContainsFunc(words.Langs(), func(l words.Lang) bool { return strings.EqualFold(b.Name.In(string(l)), typed) })
	})
	if i, err := strconv.Atoi(typed); named < 0 && err == nil && i < len(sc.Branches) {
		return max(i, -1)
	}
	return named
}
