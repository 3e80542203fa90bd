package timeline

import (
	"slices"
	"testing"
	"time"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/draft"
)

const opening = `
A battlefield: Grizzly Bears, 3 Plains
A hand: Nyxborn Shieldmate
B battlefield: Mountain
B hand: Lightning Bolt

A casts Nyxborn Shieldmate bestowed targeting Grizzly Bears
> An Aura.

--- in response
B casts Lightning Bolt targeting Grizzly Bears
resolve all

--- too late
resolve
B casts Lightning Bolt targeting Grizzly Bears
resolve
`

// reader uses a timeline by card names, with a clock that only moves when told to.
type reader struct {
	*Timeline
	test   *testing.T
	timers []func()
	waits  []time.Duration
}

func read(t *testing.T, text string, o Options) *reader {
	t.Helper()
	sc, err := scene.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	r := &reader{test: t}
	o.After = func(d time.Duration, f func()) { r.timers, r.waits = append(r.timers, f), append(r.waits, d) }
	if r.Timeline, err = New(sc, o); err != nil {
		t.Fatal(err)
	}
	return r
}

// wait lets autoplay run out.
func (r *reader) wait() {
	for len(r.timers) > 0 {
		f := r.timers[0]
		r.timers = r.timers[1:]
		f()
	}
}

func (r *reader) all(name string) []engine.Object {
	return slices.DeleteFunc(r.View().Objects(), func(o engine.Object) bool {
		return o.Printed == nil || o.Printed.Name != name || o.Ability != nil
	})
}

func (r *reader) object(name string) engine.Object {
	r.test.Helper()
	found := r.all(name)
	if len(found) == 0 {
		r.test.Fatalf("no %s in view", name)
	}
	return found[0]
}

func (r *reader) id(name string) engine.ID { r.test.Helper(); return r.object(name).ID }

func (r *reader) drag(name, onto string) {
	r.test.Helper()
	r.draft.PickUp(r.id(name))
	if onto == "" {
		r.draft.DropOnTable()
	} else {
		r.draft.DropOn(r.id(onto))
	}
}

// told lists the rule of each entry in the log.
func (r *reader) told() []engine.Rule {
	var rules []engine.Rule
	for _, e := range r.Log(1000) {
		if e.Step != nil {
			rules = append(rules, e.Step.Rules()...)
		}
	}
	return rules
}

func (r *reader) wantStage(want draft.Stage) {
	r.test.Helper()
	if got := r.draft.Prompt().Stage; got != want {
		r.test.Fatalf("stage is %d, want %d (refusal: %v)", got, want, r.draft.Refusal())
	}
}

func (r *reader) wantRefusal(want engine.Reason) {
	r.test.Helper()
	if got := r.draft.Refusal(); got == nil || got.Reason != want {
		r.test.Fatalf("refusal is %v, want %s", got, want)
	}
}

func (r *reader) wantZone(name string, want engine.Zone) {
	r.test.Helper()
	if got := r.object(name).Zone; got != want {
		r.test.Fatalf("%s is in zone %d, want %d (refusal: %v)", name, got, want, r.draft.Refusal())
	}
}
