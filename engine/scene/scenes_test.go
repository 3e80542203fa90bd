package scene

import (
	"io/fs"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/engine"
)

// samples returns the text of every scene under testdata, by path.
func samples(t testing.TB) map[string]string {
	t.Helper()
	all := map[string]string{}
	err := fs.WalkDir(os.DirFS("."), "testdata", func(path string, _ fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(path, ".scene") {
			var text []byte
			text, err = os.ReadFile(path)
			all[path] = string(text)
		}
		return err
	})
	if err != nil || len(all) == 0 {
		t.Fatalf("found %d scenes: %v", len(all), err)
	}
	return all
}

// passing parses a scene that must have no failure.
func passing(t testing.TB, text string) *Scene {
	t.Helper()
	s, _ := Parse(text)
	if failures := s.Check(); len(failures) > 0 {
		t.Fatalf("%v\n%s\nin:\n%s", failures, s.Line(failures[0].Line), text)
	}
	return s
}

func stepsOf(games []*engine.Game) (steps []engine.Step) {
	for _, g := range games {
		steps = append(steps, g.Steps(engine.Omniscient)...)
	}
	return steps
}

// playsAgain checks that a branch of a text makes the same moves, with the same steps, as the games.
func playsAgain(t testing.TB, text string, branch int, games []*engine.Game) {
	t.Helper()
	s, _ := Parse(text)
	run := s.Run(branch)
	if run.Err != nil || len(run.Moves) != len(games)-1 {
		t.Fatalf("%d of %d moves, error %v, in:\n%s", len(run.Moves), len(games)-1, run.Err, text)
	}
	got, want := stepsOf(run.Games()), stepsOf(games)
	for i := range max(len(got), len(want)) {
		if i >= min(len(got), len(want)) || !reflect.DeepEqual(got[i], want[i]) {
			t.Fatalf("step %d differs in:\n%s", i+1, text)
		}
	}
}

func TestScenes(t *testing.T) {
	for path, text := range samples(t) {
		s, _ := Parse(text)
		for _, failure := range s.Check() {
			failure.File = path
			t.Error(failure)
		}
	}
}

func TestScenesWrittenAndReadBack(t *testing.T) {
	for path, text := range samples(t) {
		t.Run(path, func(t *testing.T) {
			s, _ := Parse(text)
			for i := range s.Branches {
				run := s.Run(i)
				if run.Err != nil {
					t.Fatal(run.Err)
				}
				games := run.Games()
				playsAgain(t, Write(run.Position, games), 0, games)
				played := s.Played(i, games)
				playsAgain(t, played, 0, games)
				passing(t, played+strings.Join(Expectations(games), "\n"))
			}
		})
	}
}

// Denying any one fact of a passing scene must fail it, at that line.
func TestEveryExpectedFactCanFail(t *testing.T) {
	for path, text := range samples(t) {
		if !strings.Contains(path, "/core/") && !strings.Contains(path, "/language/") {
			continue
		}
		lines := strings.Split(text, "\n")
		for i, line := range lines {
			for _, denial := range denials(line) {
				s, err := Parse(strings.Join(slices.Concat(lines[:i], []string{denial}, lines[i+1:]), "\n"))
				if failures := s.Check(); err != nil || len(failures) == 0 || failures[0].Line != i+1 {
					t.Errorf("%s:%d: %q gave %v", path, i+1, denial, failures)
				}
			}
		}
	}
}

func denials(line string) (all []string) {
	subject, facts, listed := strings.Cut(line, ": ")
	switch {
	case strings.HasPrefix(line, "expect rule"):
		return []string{strings.Replace(line, "rule", "no rule", 1)}
	case strings.HasPrefix(line, "expect no rule"):
		return []string{strings.Replace(line, "no rule", "rule", 1)}
	case !strings.HasPrefix(line, "expect ") || !listed:
		return nil
	}
	for fact := range strings.SplitSeq(facts, ", ") {
		all = append(all, subject+": "+strings.TrimPrefix("not "+fact, "not not "))
	}
	return all
}

func TestAsPeopleTypeIt(t *testing.T) {
	replace := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	variants := map[string]func(string) string{
		"capitals":            strings.ToUpper,
		"small letters":       strings.ToLower,
		"spaces":              replace(" ", " \t\u00a0", "\n", " \n\n\t", ":", " :", ",", " ,", "=", " = ", "(", " ( "),
		"no spaces":           replace(", ", ",", ": ", ":", " (", "("),
		"curly apostrophes":   replace("'", "’"),
		"no apostrophes":      replace("'", ""),
		"semicolons":          replace("Bears, ", "Bears; ", "creature, ", "creature; "),
		"counts":              replace("2 Island", "2x Island", "3 Swamp", "3 Swamps", "4 Forest,", "4 x Forests,"),
		"full stops":          replace("resolve\n", "resolve.\n", "Bears\n", "Bears.\n", "2/2\n", "2/2.\n"),
		"long dashes":         replace("---", "—"),
		"a dash and a hyphen": replace("---", "–-"),
		"Windows":             func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
		"comments":            replace("\n", "\n  # A concedes\n"),
	}
	for path, text := range samples(t) {
		if !strings.Contains(path, "/core/") && !strings.Contains(path, "/improvise/") && !strings.HasSuffix(path, "/names.scene") {
			continue
		}
		clean := passing(t, text)
		last := len(clean.Branches) - 1
		games := clean.Run(last).Games()
		for name, vary := range variants {
			t.Run(path+"/"+name, func(t *testing.T) {
				passing(t, vary(text))
				playsAgain(t, vary(text), last, games)
			})
		}
	}
}

func TestDocumentedExamples(t *testing.T) {
	var doc string
	for _, name := range []string{"docs/scenes.md", "docs/scene-forms.md", "docs/authoring.md", "README.md"} {
		page, err := os.ReadFile("../../" + name)
		if err != nil {
			t.Fatal(err)
		}
		doc += string(page)
	}
	examples := strings.Split(doc, "```scene\n")[1:]
	if len(examples) == 0 {
		t.Fatal("no examples")
	}
	for _, example := range examples {
		text, _, _ := strings.Cut(example, "```")
		passing(t, text)
	}
	for _, v := range verbs {
		if !strings.Contains(doc, "`"+v.words) && !strings.Contains(doc, "`A "+v.words) && !strings.Contains(doc, "`B "+v.words) {
			t.Errorf("%q is not documented", v.words)
		}
	}
}

func FuzzScene(f *testing.F) {
	for _, text := range samples(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, _ := Parse(text)
		for _, failure := range s.Check() {
			if failure.Message() == "" {
				t.Errorf("no message for %q", failure.Code)
			}
		}
		if run := s.Run(0); run.Start != nil {
			playsAgain(t, s.Played(0, run.Games()), 0, run.Games())
		}
	})
}

func TestALineThatStartsWithAFullStopIsAnError(t *testing.T) {
	for _, line := range []string{".00", "... and then A passes", ".de: Titel"} {
		if s, err := Parse(line); err == nil || s.Errors[0].Line != 1 {
			t.Errorf("%q: %v", line, err)
		}
	}
}
