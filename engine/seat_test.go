package engine

import (
	"reflect"
	"testing"
)

// A change that areCopies missed would be lost at the end of a run.
func TestAreCopiesSeesEveryFieldOfASeat(t *testing.T) {
	changed := map[string]seat{
		"standing": {standing: standing{life: 1}},
		"earmarks": {earmarks: []earmark{{}}},
		"zones":    {zones: [Command + 1][]entry{Command: {{}}}},
		"counters": {counters: piles{{}}},
	}
	for field := range reflect.TypeFor[seat]().Fields() {
		s := changed[field.Name]
		if areCopies([]seat{{}, s}, []seat{{}, {}}) {
			t.Errorf("a change to %s is missed", field.Name)
		}
		if !areCopies([]seat{s}, []seat{s}) {
			t.Errorf("a copy differs in %s", field.Name)
		}
	}
}
