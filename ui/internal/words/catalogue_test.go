package words

import (
	"encoding/json"
	"go/ast"
	goparser "go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/assets"
	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
)

const root = "../../.."

// forms are a message's one text, or its singular and plural.
type forms []string

func (f *forms) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) == nil {
		*f = forms{text}
		return nil
	}
	var plural struct{ One, Other string }
	err := json.Unmarshal(data, &plural)
	*f = forms{plural.One, plural.Other}
	return err
}

func catalogue(t *testing.T, lang Lang) map[string]forms {
	t.Helper()
	all := map[string]forms{}
	paths, _ := fs.Glob(assets.Messages, "messages/*."+string(lang)+".json")
	for _, file := range paths {
		data, _ := fs.ReadFile(assets.Messages, file)
		var messages map[string]forms
		if err := json.Unmarshal(data, &messages); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		for id, f := range messages {
			if all[id] != nil || slices.Contains(f, "") {
				t.Errorf("%s: %s must be in no other file and have no empty form", file, id)
			}
		}
		maps.Copy(all, messages)
	}
	if lang == English {
		for code, text := range scene.Messages() {
			all["mistake."+string(code)] = forms{text}
		}
	}
	return all
}

var (
	leftover   = regexp.MustCompile(`\{[^{}]*[a-z.][^{}]*\}`)
	positional = regexp.MustCompile(`\{[0-9]\}`)
)

// arguments lists what a message takes. A plural takes {count} even if it does not show it.
func arguments(t *testing.T, id string, f forms) []string {
	t.Helper()
	var names []string
	for _, text := range f {
		m := parse(English, text)
		for _, p := range m.placeholders {
			if n := len(p.choices); n != 0 && n != 2 && n != 4 {
				t.Errorf("%s: %s needs two or four forms", id, p.source)
			}
			names = append(names, p.name)
		}
		names = append(names, positional.FindAllString(text, -1)...)
		if bad := leftover.FindString(strings.Join(m.literals, "")); bad != "" {
			t.Errorf("%s: %s is no placeholder", id, bad)
		}
	}
	if len(f) > 1 {
		names = append(names, "count")
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestLanguagesHaveTheSameMessagesAndPlaceholders(t *testing.T) {
	english := catalogue(t, English)
	for _, lang := range Langs()[1:] {
		translated := catalogue(t, lang)
		for id, f := range english {
			if translated[id] == nil {
				t.Errorf("%s is missing in %s", id, lang)
			} else if got, want := arguments(t, id, translated[id]), arguments(t, id, f); !slices.Equal(got, want) {
				t.Errorf("%s takes %v in %s, but %v in English", id, got, lang, want)
			}
		}
		for id := range translated {
			if english[id] == nil {
				t.Errorf("%s is in %s, but not in English", id, lang)
			}
		}
	}
}

// constants returns the values of a string type's constants in package engine.
func constants(t *testing.T, typeName string) (values []string) {
	t.Helper()
	files, _ := filepath.Glob(filepath.Join(root, "engine", "*.go"))
	for _, file := range files {
		parsed, err := goparser.ParseFile(token.NewFileSet(), file, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(parsed, func(n ast.Node) bool {
			if spec, ok := n.(*ast.ValueSpec); ok {
				if name, ok := spec.Type.(*ast.Ident); ok && name.Name == typeName && len(spec.Values) == 1 {
					values = append(values, strings.Trim(spec.Values[0].(*ast.BasicLit).Value, `"`))
				}
			}
			return true
		})
	}
	if len(values) == 0 {
		t.Fatalf("package engine has no constant of type %s", typeName)
	}
	return values
}

// families are the ids that words builds from the engine's names, by their prefix. Each needs its message.
func families(t *testing.T) map[string][]string {
	t.Helper()
	f := map[string][]string{
		"step.":      constants(t, "EventKind"),
		"refusal.":   constants(t, "Reason"),
		"bill.":      constants(t, "BillKind"),
		"term.zone.": zones[:], "term.to.": zones[:], "term.from.": zones[:],
		"term.phase.": phases[:], "term.turn.": phases[:], "term.color.": colors[:],
	}
	for _, r := range engine.Rules() {
		f["rule."] = append(f["rule."], string(r))
	}
	for code := range scene.Messages() {
		f["mistake."] = append(f["mistake."], string(code))
	}
	return f
}

// literals returns the quoted strings of the product's source that look like ids, each with a file that has it.
func literals(t *testing.T) map[string]string {
	t.Helper()
	quoted := regexp.MustCompile("[\"'`]([a-z]+\\.[A-Za-z0-9./_-]*)[\"'`]")
	found := map[string]string{}
	for _, dir := range []string{"ui", "wasm", "web"} {
		_ = filepath.WalkDir(filepath.Join(root, dir), func(file string, _ fs.DirEntry, _ error) error {
			source := slices.Contains([]string{".go", ".vugu", ".html", ".tmpl", ".gohtml"}, filepath.Ext(file))
			if !source || strings.HasSuffix(file, "_test.go") || strings.Contains(file, "_gen") {
				return nil
			}
			text, err := os.ReadFile(file)
			if err != nil {
				t.Error(err)
			}
			for _, match := range quoted.FindAllSubmatch(text, -1) {
				found[string(match[1])] = file
			}
			return nil
		})
	}
	return found
}

func TestNoMessageIsMissing(t *testing.T) {
	english := catalogue(t, English)
	for prefix, names := range families(t) {
		for _, name := range names {
			if english[prefix+name] == nil && (prefix != "rule." || New(English).Rule(engine.Rule(name)) == "") {
				t.Errorf("%s%s has no message", prefix, name)
			}
		}
	}
	for kind := engine.GameOver; kind <= engine.Asked; kind++ {
		if english[questions[kind]] == nil {
			t.Errorf("decision kind %d has no question", kind)
		}
	}

	areas := map[string]bool{}
	for id := range english {
		areas[id[:strings.Index(id, ".")]] = true
	}
	// File names and Go expressions in .vugu attributes look like ids too.
	notAnID := regexp.MustCompile(`\.(css|js|json|html|svg|png|wasm|gz|go|md|scene|tmpl|txt|zip|webmanifest)$|\.[A-Z]|\.$`)
	for id, file := range literals(t) {
		if areas[id[:strings.Index(id, ".")]] && !notAnID.MatchString(id) && english[id] == nil {
			t.Errorf("%s uses %s, which has no message", file, id)
		}
	}
}

// The engine's own citations are in engine.Rules. These are the ones that others write.
func TestEveryRuleThatALessonOrAskCitesHasASummary(t *testing.T) {
	for pattern, citation := range map[string]*regexp.Regexp{
		"assets/lessons/*":       regexp.MustCompile(`\b(\d{3}\.\d+[a-z]?)\b`),
		"ui/internal/found/*.go": regexp.MustCompile(`"(\d{3}\.\d+[a-z]?)"`),
	} {
		files, _ := filepath.Glob(filepath.Join(root, pattern))
		cited := 0
		for _, file := range files {
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			for _, match := range citation.FindAllStringSubmatch(string(text), -1) {
				cited++
				// A number without its letter may name a whole keyword, whose parts have the summaries.
				if !slices.ContainsFunc(engine.Rules(), func(r engine.Rule) bool { return r.Number() == match[1] || r.Number() == match[1]+"a" }) {
					t.Errorf("%s cites %s, which has no summary", file, match[1])
				}
			}
		}
		if cited == 0 {
			t.Errorf("%s cites no rule", pattern)
		}
	}
}

func TestNoMessageIsUnused(t *testing.T) {
	used, family := literals(t), families(t)
	family["step.note."], family["step.banner."], family["refusal.note."] = family["step."], family["step."], family["refusal."]
	for prefix, names := range family {
		delete(used, prefix)
		for _, name := range names {
			used[prefix+name] = "engine"
		}
	}
	variants := strings.Fields("you player ability flash lifelink token mana own sourced bestowed none gone free discard optional partial " +
		"unnamed banned loop clash open prevention zero fewer besides whom left quality several ruled foreign fruitless draw entry counters")
	for id := range catalogue(t, English) {
		cut := strings.LastIndex(id, ".")
		found := used[id] != "" || used[id[:cut]] != "" && slices.Contains(variants, id[cut+1:])
		for i := range id {
			found = found || id[i] == '.' && used[id[:i+1]] != ""
		}
		if !found {
			t.Errorf("nothing uses %s", id)
		}
	}
}

// Every sentence must come out whole, whichever variant the event or refusal calls for.
func TestEverySentenceIsFilledIn(t *testing.T) {
	bears, bolt := mention(t, "Grizzly Bears", 3, 1), mention(t, "Lightning Bolt", 4, 1)
	you := engine.Mention{ID: engine.A.ID()}
	pairs := [][2]engine.Mention{{bears, bolt}, {bears, {}}, {bears, bears}, {you, bolt}}
	family := families(t)
	for _, lang := range Langs() {
		w := New(lang)
		check := func(id, text string) {
			if text == "" || leftover.MatchString(text) || strings.Contains(text, id) {
				t.Errorf("%s in %s: %q", id, lang, text)
			}
		}
		for _, p := range pairs {
			for _, kind := range family["step."] {
				for n, objects := range [][]engine.Mention{nil, {bears}, {bears, bolt}} {
					s := w.Event(engine.Event{
						Kind: engine.EventKind(kind), Subject: p[0], Source: p[1], Objects: objects, Amount: n, Zone: engine.Zone(n),
					})
					check("step."+kind, s.Text+s.Note)
				}
			}
			for _, reason := range family["refusal."] {
				s := w.Refusal(&engine.Refusal{Reason: engine.Reason(reason), Subject: p[0], Source: p[1], Bestowed: true})
				check("refusal."+reason, s.Text+s.Note)
			}
		}
		for _, kind := range family["bill."] {
			label, _ := w.BillLine(engine.BillLine{Kind: engine.BillKind(kind), Source: bears})
			check("bill."+kind, label)
		}
		for kind, id := range questions {
			check(id, w.Question(engine.Decision{Kind: kind, Source: bolt, Min: 1, Max: 2}))
			check(id, w.Question(engine.Decision{Kind: kind, Source: bolt, Optional: true}))
		}
	}
}
