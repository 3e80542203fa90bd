package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A fault is reported once for its kind, with the first that was found as the example.
type fault struct {
	kind string
	// where names the card or the game.
	where, detail string
	// scene plays up to the fault, if it arose in play.
	scene string
}

// outcome is what one check found, or several.
type outcome struct {
	faults []fault
	// stopped counts the games that met a stated limit of the program, and unused the cards that were never cast.
	answers, stopped, unused int
}

func (o outcome) String() string {
	return fmt.Sprintf("%d answers, %d stopped by a limit", o.answers, o.stopped)
}

func sum(outcomes []outcome) (all outcome) {
	for _, o := range outcomes {
		all = outcome{append(all.faults, o.faults...), all.answers + o.answers, all.stopped + o.stopped, all.unused + o.unused}
	}
	return all
}

// namedCases is how many cases of one kind the report names.
const namedCases = 4

func report(faults []fault, keep string, w io.Writer) error {
	byKind := map[string][]fault{}
	for _, f := range faults {
		byKind[f.kind] = append(byKind[f.kind], f)
	}
	kinds := slices.SortedFunc(maps.Keys(byKind), func(a, b string) int {
		return cmp.Or(len(byKind[b])-len(byKind[a]), strings.Compare(a, b))
	})
	for i, kind := range kinds {
		cases := byKind[kind]
		var names []string
		for _, f := range cases[:min(len(cases), namedCases)] {
			names = append(names, f.where)
		}
		fmt.Fprintf(w, "\n%d. %s (%d: %s)\n   %s\n", i+1, kind, len(cases), strings.Join(names, "; "), strings.ReplaceAll(cases[0].detail, "\n", "\n   "))
		if keep == "" || cases[0].scene == "" {
			continue
		}
		if err := os.MkdirAll(keep, 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(keep, fmt.Sprintf("%d.scene", i+1)), []byte(cases[0].scene), 0o644); err != nil {
			return err
		}
	}
	if len(faults) > 0 {
		return fmt.Errorf("%d faults of %d kinds", len(faults), len(kinds))
	}
	return nil
}
