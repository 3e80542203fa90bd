package static

import (
	"encoding/json"
	"html/template"
	"slices"
	"strings"
	"time"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/art"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/layout"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

// Film is a scene drawn at each stop of its story, for the pages of a built site. Its markup and data are made for
// that site's style sheet and script, and change with them.
type Film struct {
	// Defs is an <svg> that shows nothing. The page needs it for the pictures and reels, and must not hide it.
	Defs template.HTML
	// Posters show the start on a phone's table and on a wide one. Reels hold every stop for each, as JSON.
	Posters [2]template.HTML
	Reels   [2][]byte
	// Movable is JSON too: on each poster, the boxes of what the reader could pick up.
	Movable []byte
	// Ends show where each branch ends, if it has any stop after its start.
	Ends []template.HTML
	// Stops counts those of the first branch after its start, and Still says that no branch has any, and there are no Reels.
	Stops int
	Still bool
}

// filmTables are the table's sizes on a site's page, in windows 360 and 1152 or more pixels wide. At other widths the
// page scales one of them, and the live table follows suit.
var filmTables = [2]layout.Size{{W: 352}, {W: 688, H: 520}}

// filmStop is one place of the live table's cursor.
type filmStop struct {
	place scene.Link
	view  *engine.View
	marks draft.Marks
	entry timeline.Entry
	words *words.Words
	// pause is how long the live table stays here when it plays by itself.
	pause time.Duration
}

// Film draws a scene as the live table would. The pictures' ids start with id. A rule links to what link returns.
func (l Language) Film(s *scene.Scene, id string, link func(engine.Rule) string) (Film, error) {
	branches, err := l.stops(s)
	if err != nil {
		return Film{}, err
	}
	f := Film{Stops: len(branches[0]) - 1, Still: !slices.ContainsFunc(branches, func(stops []filmStop) bool { return len(stops) > 1 })}
	sheet := art.NewSheet(id + "-")
	var boxes [2][]box
	sizes := filmTables
	for i := range sizes {
		// One height serves every stop, so that the buttons under the table stay where they are.
		for _, stop := range slices.Concat(branches...) {
			sizes[i].H = max(sizes[i].H, l.arrange(stop, filmTables[i], false).Needs)
		}
		start := l.boards(branches[0][0], sizes[i])
		f.Posters[i], boxes[i] = l.still(sheet, start), movable(start[0], branches[0][0])
	}
	f.Ends = make([]template.HTML, len(branches))
	for i, stops := range branches {
		if len(stops) > 1 {
			f.Ends[i] = l.still(sheet, l.boards(filmStop{view: stops[len(stops)-1].view}, sizes[0]))
		}
	}
	for i := 0; i < len(sizes) && !f.Still; i++ {
		if f.Reels[i], err = l.reel(branches, sizes[i], sheet.Continued(id+"_"), link); err != nil {
			return Film{}, err
		}
	}
	f.Defs = template.HTML(`<svg class="defs" aria-hidden="true"><defs>` + sheet.Defs() + "</defs></svg>")
	f.Movable, err = json.Marshal(boxes)
	return f, err
}

// still draws a board in both themes. The arrow that asks for a drag has the class "hint", since paper has no use for it.
func (l Language) still(sheet *art.Sheet, b [2]*layout.Board) template.HTML {
	shapes := sheet.Draw(b[0].Picture(), b[1].Picture())
	bare := *b[0]
	bare.Arrows = slices.DeleteFunc(slices.Clone(bare.Arrows), func(a layout.Arrow) bool { return a.Tone == art.Ready })
	// It is painted last.
	hint := len(shapes) - len(b[0].Sprites()) + len(bare.Sprites())
	markup := strings.Join(shapes[:hint], "")
	if hint < len(shapes) {
		markup += `<g class="hint">` + strings.Join(shapes[hint:], "") + "</g>"
	}
	return template.HTML(art.Frame(markup, bare.Width, bare.Height, l.Message("table.picture")))
}

// stops walks each branch with the live table's own controller.
func (l Language) stops(s *scene.Scene) ([][]filmStop, error) {
	var pause time.Duration
	t, err := timeline.New(s, timeline.Options{After: func(d time.Duration, _ func()) { pause = d }})
	if err != nil {
		return nil, err
	}
	var branches [][]filmStop
	for _, line := range t.Lines() {
		t.Follow(line)
		t.Seek(0)
		var stops []filmStop
		among := l.words.Players(t.Players()).Among(t.Cards())
		for _, last := t.Cursor(); len(stops) <= last; {
			if pause = 0; stops != nil {
				// Playing sets the alarm that tells the pause. The reader's options are marked only once it has stopped.
				t.Play()
				t.Pause()
			}
			stops = append(stops, filmStop{t.Place(), t.View(), t.Marks(), t.Log(1)[0], among, pause})
		}
		branches = append(branches, stops)
	}
	return branches, nil
}

func (l Language) arrange(stop filmStop, size layout.Size, light bool) *layout.Board {
	o := layout.Options{Words: l.words, Width: size.W, Height: size.H, Light: light, Marks: stop.marks}
	if stop.entry.Step != nil {
		o.Step = *stop.entry.Step
	}
	return layout.Arrange(stop.view, o)
}

// boards lays a stop out in the dark theme and in the light one.
func (l Language) boards(stop filmStop, size layout.Size) [2]*layout.Board {
	return [2]*layout.Board{l.arrange(stop, size, false), l.arrange(stop, size, true)}
}

// told returns what the live table's log says at a stop.
func (stop filmStop) told() []Entry {
	var all []Entry
	w := stop.words
	if attempt := stop.entry.Attempt; attempt != nil {
		e := entry(w.Refusal(attempt.Refusal))
		e.Kind, e.Lead, e.Attempt, e.Story = RefusalEntry, w.T("move.refused"), w.Move(attempt.Move), true
		all = append(all, e)
	} else if step := stop.entry.Step; step != nil {
		for _, sentence := range w.Step(*step) {
			if e := entry(sentence); e.Story || !words.InStory(*step) {
				e.Kind, e.StateBased, e.Story = EventEntry, step.StateBased, true
				all = append(all, e)
			}
		}
	}
	for _, caption := range stop.entry.Captions {
		all = append(all, Entry{Kind: CaptionEntry, Text: caption.In(string(w.Lang())), Story: true})
	}
	return all
}
