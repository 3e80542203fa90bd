package timeline

import (
	"reflect"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/words"
)

// load makes a line of each branch. Branches that start from the same position share a root.
func (t *Timeline) load(wanted int) (err error) {
	var positions []engine.Position
	t.failures = t.scene.CheckEach(func(i int, run *scene.Run) {
		branch := t.scene.Branches[i]
		if run.Start == nil {
			if i == wanted {
				err = run.Err
			}
			return
		}
		root := &node{game: run.Start}
		if same := slices.IndexFunc(positions, func(p engine.Position) bool {
			return reflect.DeepEqual(p, run.Position)
		}); same >= 0 {
			root = t.lines[same].path[0]
		}
		line := &Line{Branch: branch, Broken: run.Err, branch: i, position: run.Position, run: run}
		t.script(line, root, run)
		line.written = written{i, line.end()}
		positions, t.lines = append(positions, run.Position), append(t.lines, line)
	})
	return err
}

// script lays a run's moves, captions and refused plays along a line.
func (t *Timeline) script(l *Line, root *node, run *scene.Run) {
	l.path, l.notes = []*node{root}, map[*node]note{root: {captions: captions(run.Intro)}}
	for i, move := range run.Moves {
		n := l.end().adopt(move.Game)
		l.path = append(l.path, n)
		last := i+1 == len(run.Moves) || run.Moves[i+1].Line != move.Line
		l.notes[n] = note{rest: last, captions: captions(move.Caption), ofSteps: run.StepCaptions}
	}
	for _, tried := range run.Attempts {
		n := l.path[tried.After]
		move := words.MoveOf(tried.Game, tried.Answer, t.viewer)
		move.Player, move.Refused = tried.Player, true
		note := l.notes[n]
		note.rest = true
		note.attempts = append(note.attempts, &Attempt{Move: move, Refusal: tried.Refusal, captions: captions(tried.Caption)})
		l.notes[n] = note
	}
}

func captions(text scene.Text) []scene.Text {
	if len(text) == 0 {
		return nil
	}
	return []scene.Text{text}
}

func (t *Timeline) scripted(branch int) *Line {
	return t.lines[slices.IndexFunc(t.lines, func(l *Line) bool { return l.branch == branch })]
}

// Scene returns the scene that is being played.
func (t *Timeline) Scene() *scene.Scene { return t.scene }

// Failures returns what Scene.Check said of the scene that the timeline was opened with.
func (t *Timeline) Failures() []*scene.Error { return t.failures }

// Games returns the whole line as package scene writes it: the start, then the game after each answer.
func (t *Timeline) Games() []*engine.Game { return t.line.games() }

// Text returns the line as a scene of one branch.
func (t *Timeline) Text() string { return t.scene.Played(t.line.branch, t.Games()) }

// Cards lists the cards between which names have to tell: the line's namesakes, or where some are hidden those in play.
func (t *Timeline) Cards() []engine.Mention {
	if t.viewer != engine.Omniscient {
		return InPlay(t.View())
	}
	end := t.line.end()
	if end.namesakes == nil {
		end.namesakes = new(words.Namesakes(t.Games()))
	}
	return *end.namesakes
}

// InPlay lists the permanents and what is on the stack, which are all that could be taken for each other at one moment.
func InPlay(view *engine.View) []engine.Mention {
	var all []engine.Mention
	for _, object := range slices.Concat(view.Battlefield, view.Stack) {
		all = append(all, object.Mention)
	}
	return all
}
