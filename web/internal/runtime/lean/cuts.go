package main

import (
	"fmt"
	"strings"
)

const ebiten = "github.com/hajimehoshi/ebiten/v2/"

const noHost = `"", "", fmt.Errorf("this build is no guest")`

// A cut replaces a piece of a dependency's source that the table never runs, but that makes the linker keep much else.
type cut struct{ old, new string }

// cuts are by import path and file name. docs/performance.md says what each saves.
var cuts = map[string][]cut{
	// Where a method can be called by its name, the linker keeps every exported method of every type. Ebitengine
	// writes its shaders with templates, which read only fields.
	"text/template/exec.go": {{"ptr.MethodByName(fieldName)", "(reflect.Value{})"}},

	// No pattern names a script, as \p{Greek} would, and their tables are built at the start.
	"regexp/syntax/parse.go": {{"unicode.Scripts[name]", "(*unicode.RangeTable)(nil)"}, {"unicode.FoldScript[name]", "nil"}},

	"runtime/symtab.go": directoryCuts,
	// Nothing reads runtime/metrics, but each GODEBUG setting registers there.
	"runtime/metrics.go": {{"read func() uint64) {\n\tmetricsLock()", "read func() uint64) {\n\treturn\n\tmetricsLock()"}},
	// The shader compiler's constants need no fast modular powers. The plain way gives the same results.
	"math/big/nat.go": {{"len(y) > 1 && !slow", "false"}},
	// Each type that is sorted gets its own copy of the sort. This one is short, and as stable.
	"slices/sort.go": {{"	stableCmpFunc(x, len(x), cmp)\n", `	for i, next := range x {
		low, high := 0, i
		for low < high {
			if middle := (low + high) / 2; cmp(next, x[middle]) < 0 {
				high = middle
			} else {
				low = middle + 1
			}
		}
		copy(x[low+1:], x[low:i])
		x[low] = next
	}
`}, {"	pdqsortCmpFunc(x, 0, n, bits.Len(uint(n)), cmp)\n", "	SortStableFunc(x[:n], cmp)\n"}},
	// Only a game that runs as another's guest speaks gob, but importing it sets up all its types.
	ebiten + "internal/vmprotocol/vmprotocol.go": {
		{`"encoding/gob"`, ""},
		{"*gob.Encoder", "interface{ Encode(any) error }"}, {"enc: gob.NewEncoder(w)", ""},
		{"*gob.Decoder", "interface{ Decode(any) error }"}, {"dec: gob.NewDecoder(r)", ""},
		{`"net"`, ""}, {"net.SplitHostPort(p)", noHost}, {"net.SplitHostPort(e.Address)", noHost},
	},
	// A line of the debug log finds its caller with go/build, which brings os/exec.
	ebiten + "internal/thread/thread.go": {
		{`"log/slog"`, ""}, {"!slog.Default().Enabled(context.Background(), slog.LevelDebug)", "true"}, {"slog.Debug(", "println("},
	},
	// Only Android takes the graphics card's memory away, which is all that is logged here.
	ebiten + "internal/atlas/gpuresources.go": {
		{`"log/slog"`, ""},
		{"\n)\n\ntype ", "\n)\nvar slog struct{ Debug, Error func(string, ...any) }\ntype "},
	},

	ebiten + "internal/debug/caller.go": {
		{`"go/build"`, ""},
		{`build.Default.Import("github.com/hajimehoshi/ebiten/v2", "", build.FindOnly)`, "struct{ Dir string }{}, error(nil)"},
	},
	// Shaders written for older versions are converted with go/printer. The built-in ones need none of it.
	ebiten + "internal/legacyshader/legacyshader.go": {
		{"src, err = convertToPixels(fragmentSrc)", `err = fmt.Errorf("this build takes only shaders with //kage:unit pixels")`},
	},

	// The canvas takes no input, so no file is dropped on it.
	ebiten + "internal/ui/ui_js.go": {{"if len(entries) > 0 {", "if false {"}},
	// Screenshots as PNG and ZIP are for a key that an environment variable names.
	ebiten + "gameforui.go": {
		{"g.imageDumper.update()", "error(nil)"},
		{"g.imageDumper.dump(g.offscreen, g.transparent)", "error(nil)"},
	},
}

// cutFrom makes all of a file's cuts, or fails.
func cutFrom(name, source string) (string, error) {
	for _, c := range cuts[name] {
		if strings.Count(source, c.old) != 1 {
			return "", fmt.Errorf("%s is left whole, since it does not have %q exactly once", name, c.old)
		}
		source = strings.Replace(source, c.old, c.new, 1)
	}
	// The temporary file's path would make each build differ.
	return "//line " + name + ":1:1\n" + source, nil
}
