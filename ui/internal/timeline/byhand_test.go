package timeline

import (
	"io/fs"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/objects"
)

// TestEverySceneCanBePlayedByHand gives each answer of each scene in the project through the reader's intents.
func TestEverySceneCanBePlayedByHand(t *testing.T) {
	root := os.DirFS("../../..")
	kinds := map[engine.DecisionKind]bool{}
	play := func(name, text string) {
		t.Run(name, func(t *testing.T) {
			r := read(t, text, Options{})
			r.SetDepth(EveryStep)
			r.draft.SetAlwaysBill(true)
			for _, line := range slices.Clone(r.Lines()) {
				if line.Broken != nil {
					t.Error(line.Broken)
				}
				for _, n := range line.path[1:] {
					if _, passed := n.game.Answered().(engine.Pass); !passed {
						kinds[n.parent.game.Decision(engine.Omniscient).Kind] = true
						r.reach(line, n)
					}
				}
			}
		})
	}
	for _, folder := range []string{"assets/lessons", "engine/scene/testdata"} {
		if err := fs.WalkDir(root, folder, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".scene") {
				return err
			}
			text, err := fs.ReadFile(root, path)
			play(path, string(text))
			return err
		}); err != nil {
			t.Fatal(err)
		}
	}
	for name, text := range rareDecisions {
		play(name, text)
	}
	for kind := engine.Priority; kind <= engine.HandChoice; kind++ {
		if !kinds[kind] {
			t.Errorf("no scene raised a decision of kind %d", kind)
		}
	}
}

// rareDecisions raise the kinds of decision that the project's scenes may not.
var rareDecisions = map[string]string{
	"sacrifice, and a trigger's target": `A battlefield: Blood Artist, Grizzly Bears
		B battlefield: 2 Swamp
		B hand: Diabolic Edict
		B casts Diabolic Edict targeting A
		resolve
		A chooses Grizzly Bears
		A chooses B`,
	"new targets": `A battlefield: Lithoform Engine, 4 Mountain, Grizzly Bears
		A hand: Lightning Bolt
		A casts Lightning Bolt targeting Grizzly Bears
		A activates Lithoform Engine ability 2 targeting Lightning Bolt
		resolve
		A chooses B`,
	"you may": `A battlefield: Sigarda's Aid, Grizzly Bears, Plains
		A hand: Bonesplitter
		A casts Bonesplitter
		resolve all
		A chooses yes`,
	"discard": `A battlefield: Swamp
		A hand: Duress
		B hand: Lightning Bolt, Diabolic Edict, Grizzly Bears
		A casts Duress targeting B
		resolve
		A chooses Diabolic Edict`,
	"legend": `A battlefield: Thalia, Guardian of Thraben; 2 Plains
		A hand: Thalia, Guardian of Thraben
		A casts Thalia, Guardian of Thraben
		resolve
		A chooses Thalia, Guardian of Thraben #2`,
	"host": `A battlefield: Grizzly Bears, Giant Spider, Pacifism (attached to Grizzly Bears), 3 Island
		A hand: Copy Enchantment
		A casts Copy Enchantment
		resolve
		A chooses Pacifism
		A chooses Giant Spider`,
	"into the hand": `A battlefield: The Fifteenth Doctor
		A library: Mind Stone, Forest, Forest
		A attacks with The Fifteenth Doctor
		resolve
		A chooses Mind Stone`,
}

// reach gives the answer that leads to n, and checks that it does.
func (r *reader) reach(line *Line, n *node) {
	r.test.Helper()
	line.restAt(n.parent)
	r.lay(line, stop{node: n.parent, done: wholeNode})
	r.Seek(r.cursor)
	decision := r.draft.Prompt().Decision
	switch a := n.game.Answered().(type) {
	case engine.PlayLand:
		if r.draft.Use(a.Card); r.draft.Prompt().Stage == draft.Holding {
			r.chooseWay(a)
		}
	case engine.Cast:
		r.playByHand(a.Card, a, a.X, a.Targets, a.Payment)
	case engine.Activate:
		r.playByHand(a.Source, a, a.X, a.Targets, a.Payment)
	case engine.Pay:
		r.payByHand(a.Payment)
	case engine.Attack:
		for i, attacker := range a.With {
			if i < len(a.Defenders) && len(decision.Defenders) > 1 {
				r.draft.Tap(a.Defenders[i])
			}
			r.draft.Tap(attacker)
		}
		r.draft.Confirm()
	case engine.Keep:
		r.tapAll(a.Bottom)
	case engine.Block:
		for _, b := range a.Blocks {
			r.draft.Tap(b.Blocker)
			r.draft.Tap(b.Attacker)
		}
		r.draft.Confirm()
	case engine.Assign:
		for i := range decision.Candidates {
			for r.draft.Prompt().Shares[i] > 0 {
				r.draft.RemoveDamage(i)
			}
		}
		for _, share := range a.Shares {
			for range share.Amount {
				r.draft.Tap(share.To)
			}
		}
		r.draft.Confirm()
	case engine.Choose:
		for _, id := range a.IDs {
			if r.draft.Game() == n.parent.game {
				r.draft.Tap(id)
			}
		}
		if r.draft.Game() == n.parent.game {
			r.draft.Confirm()
		}
	default:
		r.draft.Answer(a)
	}
	if r.draft.Refusal() != nil || !r.line.holds(n) || r.draft.Game() == n.parent.game {
		r.test.Errorf("line %q: %#v was not reached: stage %d, refusal %v",
			line.Name.In("en"), n.game.Answered(), r.draft.Prompt().Stage, r.draft.Refusal())
	}
}

func (r *reader) tapAll(ids []engine.ID) {
	for _, id := range ids {
		r.draft.Tap(id)
	}
	r.draft.Confirm()
}

// wayOf leaves out the choices that are made after the way, and returns the modes apart.
func wayOf(a engine.Answer) (way engine.Answer, modes engine.Modes) {
	switch a := a.(type) {
	case engine.Cast:
		modes, a.Way.Modes = a.Way.Modes, 0
		return engine.Cast{Card: a.Card, Way: a.Way}, modes
	case engine.Activate:
		return engine.Activate{Source: a.Source, Ability: a.Ability}, a.Modes
	}
	return a, 0
}

func (r *reader) chooseWay(a engine.Answer) {
	wanted, modes := wayOf(a)
	p := r.draft.Prompt()
	fits := func(w draft.Way) bool {
		way, offered := wayOf(w.Answer)
		return reflect.DeepEqual(way, wanted) && (offered == modes || w.Clauses == nil)
	}
	at := slices.IndexFunc(p.Ways, func(w draft.Way) bool { return fits(w) && w.Player == p.Decision.Player })
	if at < 0 {
		at = slices.IndexFunc(p.Ways, fits)
	}
	r.draft.ChooseWay(at)
	if r.draft.Prompt().Stage == draft.ChoosingModes {
		for _, n := range modes.Numbers() {
			r.draft.ToggleMode(n - 1)
		}
		r.draft.Confirm()
	}
}

func (r *reader) playByHand(id engine.ID, a engine.Answer, x int, targets []engine.ID, payment engine.Payment) {
	r.draft.PickUp(id)
	r.chooseWay(a)
	if r.draft.Prompt().Stage == draft.ChoosingX {
		r.draft.SetX(x)
		r.draft.Confirm()
	}
	for _, target := range targets {
		r.draft.Tap(target)
	}
	if p := r.draft.Prompt(); p.Stage == draft.Targeting && p.Play != nil {
		r.draft.Confirm()
	}
	if p := r.draft.Prompt(); p.Stage == draft.Paying && p.Decision.Kind == engine.Priority {
		r.payByHand(payment)
	}
}

func (r *reader) payByHand(payment engine.Payment) {
	// A sacrifice comes right after the mana abilities, since it may be what lets an Aura convoke.
	early := func(c engine.Contribution) bool {
		return c.Use == engine.ForMana || c.Use == engine.Sacrificing || c.Use == engine.PayingLife
	}
	late := slices.DeleteFunc(slices.Clone(payment), early)
	first := slices.DeleteFunc(slices.Clone(payment), func(c engine.Contribution) bool { return !early(c) })
	// A bestowed Aura is a creature to sacrifice only once its host is on the bill.
	hosted := func(c engine.Contribution) int {
		if c.Use == engine.PayingLife { // announced before any mana is made (601.2b)
			return -1
		}
		o, _ := objects.Find(r.View(), c.ID)
		return map[bool]int{true: 1}[o.Bestowed && c.Use == engine.Sacrificing]
	}
	slices.SortStableFunc(first, func(a, b engine.Contribution) int { return hosted(a) - hosted(b) })
	for _, c := range append(first, late...) {
		if r.draft.Tap(c.ID); len(r.draft.Prompt().Either) > 0 {
			r.draft.Pay(c)
		}
		if r.draft.Refusal() != nil {
			return
		}
	}
	r.draft.Confirm()
}
