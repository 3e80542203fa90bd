package scene

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/names"
)

// board goes between names and the objects of one game.
type board struct {
	game     *engine.Game
	decision engine.Decision
	// player is the one who acts.
	player engine.Player
	// short says that a count was higher than the scene has cards, which explains a refusal best.
	short *Error

	// These are fetched when first needed: most names fit one card, and need no view.
	all     []engine.Mention
	table   *engine.View
	objects map[engine.ID]*engine.Object
	// carried goes by host.
	carried map[engine.ID][]looks
}

func (b *board) everyCard() []engine.Mention {
	if b.all == nil {
		b.all = slices.Clone(b.game.Cards())
		for i := range b.all {
			b.all[i].Card = engine.CardID(i + 1)
		}
	}
	return b.all
}

func (b *board) view() *engine.View {
	if b.table == nil {
		b.table = b.game.Now().View(engine.Omniscient)
		objects := b.table.Objects()
		b.objects, b.carried = make(map[engine.ID]*engine.Object, len(objects)), map[engine.ID][]looks{}
		for i := range objects {
			o := &objects[i]
			if b.objects[o.ID] = o; o.AttachedTo != 0 {
				b.carried[o.AttachedTo] = append(b.carried[o.AttachedTo], likeness(o))
			}
		}
	}
	return b.table
}

// object returns an empty one, whose zone is Gone, for what has ceased to exist.
func (b *board) object(id engine.ID) *engine.Object {
	b.view()
	if o := b.objects[id]; o != nil {
		return o
	}
	return &engine.Object{}
}

// cards returns the cards that fit a name, wherever they are. A merged permanent counts once.
func (b *board) cards(n name) []engine.Mention {
	if n.depth > 0 {
		owner, named := n.owner.Player()
		if !named {
			owner = b.player
		}
		if library := b.view().Seats[owner].Library; n.depth <= len(library) {
			return []engine.Mention{library[n.depth-1].Mention}
		}
		return nil
	}
	var found []engine.Mention
	seen := map[engine.ID]bool{}
	for _, m := range b.everyCard() {
		if n.fits(m) && (m.Zone != engine.Battlefield || !seen[m.ID]) {
			found, seen[m.ID] = append(found, m), true
		}
	}
	return found
}

// abilities returns those of the candidates whose source fits a name.
func (b *board) abilities(n name, candidates []engine.Mention) []engine.Mention {
	sources := b.cards(n)
	var found []engine.Mention
	for _, a := range candidates {
		if a.Ability == nil || a.Card == 0 {
			continue
		}
		now := b.everyCard()[a.Card-1].ID
		if slices.ContainsFunc(sources, func(m engine.Mention) bool { return m.Card == a.Card || now != 0 && m.ID == now }) {
			found = append(found, a)
		}
	}
	return found
}

// stack returns the objects on the stack, top first.
func (b *board) stack() []engine.Mention {
	var stack []engine.Mention
	for _, o := range slices.Backward(b.view().Stack) {
		stack = append(stack, o.Mention)
	}
	return stack
}

// fitting returns what a name could mean, which is at least as many objects as its count.
func (b *board) fitting(n name) ([]engine.Mention, *Error) {
	if b.game.Work() > maxWork {
		return nil, fail(tooMuchWork)
	}
	var found []engine.Mention
	if n.player != 0 {
		found = []engine.Mention{{ID: n.player}}
	} else if found = b.cards(n); len(found) == 0 {
		return nil, b.notInScene(n)
	}
	if n.ability > 0 {
		if found = b.abilities(n, b.stack()); len(found) < n.ability-1+n.count {
			return nil, failAbout(noAbility, n.term())
		}
		return found[n.ability-1:][:n.count], nil
	}
	if lacking := n.count - len(found); lacking > 0 { // the rules say whether one can serve twice
		b.short = failAbout(tooFewCards, n.term(), numeral(n.count), numeral(len(found)))
		found = append(found, slices.Repeat(found[:1], lacking)...)
	}
	return found, nil
}

func (b *board) notInScene(n name) *Error {
	var present []string
	for _, m := range b.everyCard() {
		if m.Number > 0 && !slices.Contains(present, m.Printed.Name) {
			present = append(present, m.Printed.Name)
		}
	}
	return failAbout(notInScene, n.term()).suggest(names.Nearest(n.String(), present))
}

// only returns the one card that a name in an expectation must fit.
func (b *board) only(n name) (engine.Mention, *Error) {
	found, err := b.fitting(n)
	if err != nil {
		return engine.Mention{}, err
	}
	if len(found) > 1 {
		return engine.Mention{}, b.ambiguous(n, found)
	}
	n.ref.means(found[0])
	return found[0], nil
}

func (b *board) ambiguous(n name, found []engine.Mention) *Error {
	labels := make([]term, len(found))
	for i, m := range found {
		o := b.object(m.ID)
		owner := term{words: "owned by {0}", args: []term{playerTerm(m.Owner)}, typed: m.Owner.String() + "'s"}
		notes := append([]term{owner, phrased(zoneFact(o.Zone))}, b.states(o)...)
		labels[i] = phrased("{0} ({1})", name{card: m.Printed, number: m.Number}.term(), listOf(notes))
	}
	return failAbout(ambiguous, n.term(), listOf(labels))
}

func joinList(items []string) string { return strings.Join(items, ", ") }

// purpose is what objects are picked for.
type purpose struct {
	// serves tells which objects could be next after those chosen. The engine is the judge of that.
	serves func(chosen []engine.ID) func(engine.ID) bool
	// zone is where to look for the nearest object if none serves, and mine says that it should be the player's.
	zone engine.Zone
	mine bool
	// taken are objects that the line uses elsewhere.
	taken []engine.ID
}

func among(candidates []engine.Mention) func(engine.ID) bool {
	return func(id engine.ID) bool {
		return slices.ContainsFunc(candidates, func(m engine.Mention) bool { return m.ID == id })
	}
}

func always(serves func(engine.ID) bool) func([]engine.ID) func(engine.ID) bool {
	return func([]engine.ID) func(engine.ID) bool { return serves }
}

// numbered returns the objects that a list names by number, which its other names must leave alone.
func (b *board) numbered(list []name) []engine.ID {
	var ids []engine.ID
	for _, n := range list {
		if n.number > 0 && n.ability == 0 {
			for _, m := range b.cards(n) {
				ids = append(ids, m.ID)
			}
		}
	}
	return ids
}

// pick finds the objects of a list.
func (b *board) pick(list []name, p purpose) ([]engine.ID, *Error) {
	var chosen []engine.ID
	taken := slices.Concat(p.taken, b.numbered(list))
	for i, n := range list {
		if slots := b.decision.Slots; n.unchanged && b.decision.Kind == engine.NewTargets && len(chosen)+n.count <= len(slots) {
			for _, s := range slots[len(chosen):][:n.count] {
				chosen = append(chosen, s.For.ID)
			}
			continue
		}
		found, err := b.fitting(n)
		if err != nil {
			return nil, err
		}
		if len(found) > n.count {
			if found, err = b.narrow(list[i:], found, p, p.serves(chosen), slices.Concat(taken, chosen)); err != nil {
				return nil, err
			}
		}
		n.ref.means(found[:n.count]...)
		for _, m := range found[:n.count] {
			chosen = append(chosen, m.ID)
		}
	}
	return chosen, nil
}

func (b *board) pickOne(n name, p purpose) (engine.ID, *Error) {
	ids, err := b.pick([]name{n}, p)
	if err != nil {
		return 0, err
	}
	return ids[0], nil
}

// maxListed is how many like objects an error lists.
const maxListed = 4

// narrow orders the objects that fit the first name of a list: those that serve, then the nearest others, so that
// the engine's refusal has the right reason.
func (b *board) narrow(list []name, found []engine.Mention, p purpose, serves func(engine.ID) bool, taken []engine.ID) ([]engine.Mention, *Error) {
	wanted := 0 // a name that is repeated until it covers them all leaves no choice
	for _, n := range list {
		if n.card == list[0].card && n.owner == list[0].owner && n.number == 0 {
			wanted += n.count
		}
	}
	var serving, others []engine.Mention
	unlike := func(m engine.Mention) bool { return !b.alike(b.object(m.ID), b.object(serving[0].ID)) }
	for _, m := range found {
		switch {
		case b.game.Work() > maxWork:
			return nil, fail(tooMuchWork)
		case len(serving) > max(wanted, maxListed) && !unlike(m): // one more of the same changes nothing
		case m.ID != 0 && !slices.Contains(taken, m.ID) && serves(m.ID):
			serving = append(serving, m)
		default:
			others = append(others, m)
		}
	}
	if len(serving) > wanted && slices.ContainsFunc(serving, unlike) {
		return nil, b.ambiguous(list[0], serving)
	}
	nearness := func(m engine.Mention) int {
		o, score := b.object(m.ID), 0
		for _, good := range []bool{
			m.ID != 0, p.mine && m.Owner == b.player || p.mine && o.Controller == b.player && o.Zone == engine.Battlefield,
			o.Zone == p.zone, o.Zone != engine.Library, !slices.Contains(taken, m.ID), !o.PhasedOut, !o.Tapped,
		} {
			if score *= 2; good {
				score++
			}
		}
		return score
	}
	if len(serving) < list[0].count {
		slices.SortStableFunc(others, func(x, y engine.Mention) int { return cmp.Compare(nearness(y), nearness(x)) })
	}
	return append(serving, others...), nil
}

// alike compares owner, controller, zone, characteristics, states and attachments.
func (b *board) alike(x, y *engine.Object) bool {
	return likeness(x) == likeness(y) && x.AttachedTo == y.AttachedTo &&
		reflect.DeepEqual(x.Characteristics, y.Characteristics) && slices.Equal(b.carried[x.ID], b.carried[y.ID])
}

// looks is the part of an object that can be compared across games.
type looks struct {
	name                                              string
	owner, controller                                 engine.Player
	zone                                              engine.Zone
	token, bestowed, tapped, phasedOut, new, attacker bool
	blocker                                           bool
	damage, merged                                    int
	counters                                          string
}

func likeness(o *engine.Object) looks {
	l := looks{"", o.Owner, o.Controller, o.Zone, o.Token, o.Bestowed, o.Tapped, o.PhasedOut, o.New, o.Attacking,
		o.Blocking != 0, o.Damage, len(o.Merged), ""}
	for _, pile := range o.Piles {
		l.counters += pileWords(pile)
	}
	if o.Types.Has(card.Basic) { // which of two Forests came this turn makes no difference
		l.new = false
	}
	if o.Def != nil {
		l.name = o.Def.Name
	}
	if o.FaceUp != nil {
		l.name += o.FaceUp.Name
	}
	l.counters += strings.Repeat("+", o.Level)
	if o.Prepared || o.RingBearer {
		l.counters += "!"
	}
	return l
}

// nameOf returns a name that fits only this object or player.
func (b *board) nameOf(id engine.ID) name {
	if _, ok := id.Player(); ok {
		return name{player: id}
	}
	if i := slices.IndexFunc(b.everyCard(), func(m engine.Mention) bool { return m.ID == id }); i >= 0 {
		return b.nameOfCard(b.all[i])
	}
	if o := b.object(id); o.Zone == engine.Stack {
		return b.nameOfAbility(o.Mention, b.stack())
	}
	return name{unchanged: true} // only an old target can be chosen once it is gone
}

// nameOfCard gives the number wherever the game has another card of that name.
func (b *board) nameOfCard(m engine.Mention) name {
	if m.Number == 0 {
		depth := slices.IndexFunc(b.view().Seats[m.Owner].Library, func(o engine.Object) bool { return o.ID == m.ID })
		return name{owner: m.Owner.ID(), depth: depth + 1}
	}
	n := name{card: m.Printed}
	if slices.ContainsFunc(b.everyCard(), func(other engine.Mention) bool { return other.Card != m.Card && n.fits(other) }) {
		n.number = m.Number
	}
	return n
}

func (b *board) nameOfAbility(a engine.Mention, all []engine.Mention) name {
	n := b.nameOfCard(b.everyCard()[a.Card-1])
	n.ability = 1 + slices.IndexFunc(b.abilities(n, all), func(m engine.Mention) bool { return m.ID == a.ID })
	return n
}
