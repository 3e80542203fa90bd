package e2e

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/assets"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/static"
)

// TestTheWasmGivesTheNativeSteps reads every step of every lesson's branches from the live log.
func TestTheWasmGivesTheNativeSteps(t *testing.T) {
	p := openTable(t, "", device{script: withoutWebGL})
	p.press("depth")
	p.watchPlace()
	names, err := fs.Glob(assets.Lessons, "lessons/*.scene")
	if err != nil || len(names) == 0 {
		t.Fatal("no lessons: ", err)
	}
	english := static.Languages()[0]
	symbols := strings.NewReplacer("{", "", "}", "")
	for _, name := range names {
		text, err := fs.ReadFile(assets.Lessons, name)
		p.check(err)
		s, err := scene.Parse(string(text))
		p.check(err)
		for i, branch := range english.Explain(s).Branches {
			var want []string
			last := 0
			for _, e := range branch.Entries {
				if e.Kind == static.EventEntry && e.Line > 0 {
					want, last = append(want, symbols.Replace(e.Text)+" "+english.Rule(e.Rules[0]).Label), e.Step
				}
			}
			p.run("location.hash = %q", scene.Link{Text: string(text), Branch: i, Step: last}.Fragment())
			p.wait("globalThis.place?.Text == %q && place.Branch == %d", text, i)
			got := eval[[]string](p, `(() => {
				for (let more; more = document.querySelector("[data-do=earlier]"); ) more.click();
				return [...document.querySelectorAll(".log [data-do^=why-]:not([data-do^=why-not])")]
					.map(chip => chip.closest("p").querySelector("span").textContent + " " + chip.textContent);
			})()`)
			if !slices.Equal(got, want) {
				t.Errorf("%s, branch %d: the wasm says\n%s\n\nand the native build\n%s", name, i, strings.Join(got, "\n"), strings.Join(want, "\n"))
			}
		}
	}
}
