package scene

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

type (
	objectFact = fact[*engine.Object]
	playerFact = fact[engine.Player]
	quality    = func(*engine.Object) bool
)

// typeNames and keywordNames follow the bits of card.Types and card.Keyword.
var (
	typeNames    = []string{"basic", "legendary", "enchantment", "artifact", "land", "creature", "instant", "sorcery"}
	keywordNames = []string{
		"flash", "flying", "first strike", "double strike", "vigilance", "reach", "trample", "menace", "intimidate",
		"deathtouch", "lifelink", "haste", "hexproof", "shroud", "indestructible", "prowess", "mentor", "improvise",
		"convoke", "fuse",
	}
)

func zoneFact(z engine.Zone) string {
	switch z {
	case engine.Gone:
		return "gone"
	case engine.Battlefield, engine.Stack:
		return "on " + zoneNames[z]
	}
	return "in " + zoneNames[z]
}

func onBattlefield(is quality) quality {
	return func(o *engine.Object) bool { return o.Zone == engine.Battlefield && is(o) }
}

// states are the facts of an object that are a fixed phrase and no characteristic, in the order of a description.
var states = []struct {
	words string
	is    quality
}{
	{"token", func(o *engine.Object) bool { return o.Token }},
	{"copy", func(o *engine.Object) bool { return o.Copy }},
	{"bestowed", func(o *engine.Object) bool { return o.Bestowed }},
	{"tapped", onBattlefield(func(o *engine.Object) bool { return o.Tapped })},
	{"new", onBattlefield(func(o *engine.Object) bool { return o.New })},
	{"attacking", func(o *engine.Object) bool { return o.Attacking }},
	{"blocking", func(o *engine.Object) bool { return o.Blocking != 0 }},
	{"phased out", func(o *engine.Object) bool { return o.PhasedOut }},
}

// qualities are all the facts of an object that are a fixed phrase, but for subtypes.
var qualities = func() map[string]quality {
	all := map[string]quality{
		"untapped":   onBattlefield(func(o *engine.Object) bool { return !o.Tapped }),
		"unattached": onBattlefield(func(o *engine.Object) bool { return o.AttachedTo == 0 }),
		"permanent":  onBattlefield(func(*engine.Object) bool { return true }),
		"colorless":  func(o *engine.Object) bool { return o.Zone != engine.Gone && o.Colors == 0 },
	}
	all["colourless"] = all["colorless"]
	for _, s := range states {
		all[s.words] = s.is
	}
	for z := engine.Gone; z <= engine.Stack; z++ {
		all[zoneFact(z)] = func(o *engine.Object) bool { return o.Zone == z }
	}
	for i, word := range typeNames {
		all[word] = func(o *engine.Object) bool { return o.Types.Has(1 << i) }
	}
	for _, word := range []string{"planeswalker", "battle", "kindred", "snow", "world"} { // real, but on no card here
		all[word] = func(*engine.Object) bool { return false }
	}
	for i, word := range colorNames {
		all[word] = func(o *engine.Object) bool { return o.Colors&(1<<i) != 0 }
		all["has protection from "+word] = func(o *engine.Object) bool { return o.Protection&(1<<i) != 0 }
	}
	for i, word := range keywordNames {
		all["has "+word] = func(o *engine.Object) bool { return o.Keywords&(1<<i) != 0 }
	}
	maps.Copy(all, map[string]quality{
		"has bestow": has[card.Bestow], "has mutate": has[card.Mutate], "has kicker": has[card.Kicker],
		"has flashback": has[card.Flashback], "has equip": has[card.Equip], "has ward": has[card.Ward],
		"has afterlife": has[card.Afterlife], "has protection": has[card.Protection], "has enchant": has[card.Enchant],
	})
	return all
}()

// qualityNames has a phrase before any that it starts with.
var qualityNames = func() []string {
	names := slices.Sorted(maps.Keys(qualities))
	slices.Reverse(names)
	return names
}()

func has[T card.Ability](o *engine.Object) bool {
	_, found := card.Find[T](o.Abilities)
	return found
}

// quality reads a fixed phrase or a subtype, perhaps in the plural. It returns nil if neither comes.
func (r *reader) quality() quality {
	for _, words := range qualityNames {
		if r.noun(words) {
			return qualities[words]
		}
	}
	for end := min(r.pos+2, r.phraseEnd()); end > r.pos; end-- { // Time Lord is one subtype (205.3m)
		if subtype, ok := r.lexicon.subtypes().Find(r.span(r.pos, end)); ok {
			r.pos = end
			return func(o *engine.Object) bool { return o.HasSubtype(subtype) }
		}
	}
	return nil
}

func (r *reader) unknownFact(others ...string) {
	if r.done() {
		r.fail(fail(missingFact))
		return
	}
	nearest := r.nearest(append(others, qualityNames...))
	if nearest == "" {
		nearest = r.lexicon.subtypes().Nearest(r.phrase())
	}
	r.fail(fail(unknownFact, r.phrase()).suggest(nearest))
}

func simple(is quality) objectFact {
	return func(_ *board, o *engine.Object) (bool, string, *Error) { return is(o), "", nil }
}

func readObjectFact(r *reader) objectFact {
	if power, toughness, ok := r.size(); ok {
		return simple(func(o *engine.Object) bool {
			return o.Types.Has(card.Creature) && o.Power == power && o.Toughness == toughness
		})
	}
	switch {
	case r.atNumber():
		n := r.number(0, maxNumber)
		if r.oneOf("damage", "+1/+1 counters", "+1/+1 counter") == 0 {
			return simple(onBattlefield(func(o *engine.Object) bool { return o.Damage == n }))
		}
		return simple(onBattlefield(func(o *engine.Object) bool { return o.Counters == n }))
	case r.take("mana value"):
		n := r.number(0, maxNumber)
		return func(_ *board, o *engine.Object) (bool, string, *Error) {
			return o.Zone != engine.Gone && o.ManaValue == n, "mana value " + strconv.Itoa(o.ManaValue), nil
		}
	case r.take("controlled by"):
		p := engine.Player(r.oneOf("A", "B"))
		return func(_ *board, o *engine.Object) (bool, string, *Error) {
			if o.Zone != engine.Battlefield && o.Zone != engine.Stack {
				return false, "", nil
			}
			return o.Controller == p, "controlled by " + o.Controller.String(), nil
		}
	case r.take("attached to"):
		host := r.cardName()
		return func(b *board, o *engine.Object) (bool, string, *Error) {
			m, err := b.only(host)
			return o.Zone == engine.Battlefield && o.AttachedTo != 0 && o.AttachedTo == m.ID, "", err
		}
	}
	is := r.wholeKeyword()
	if is == nil {
		is = r.quality()
	}
	if is == nil {
		r.unknownFact("mana value", "controlled by", "attached to")
	}
	return simple(is)
}

// wholeKeyword reads a keyword together with its parameter, as in "has ward {4}". It returns nil if none comes.
func (r *reader) wholeKeyword() quality {
	start, end := r.pos, r.phraseEnd()
	if !r.take("has") || end-r.pos != 2 {
		r.pos = start
		return nil
	}
	var wanted card.Ability
	parameter := r.tokens[end-1].key
	n, err := strconv.Atoi(strings.Trim(parameter, "{}"))
	switch keyword := r.peek(); {
	case keyword == "afterlife" && err == nil:
		wanted = card.Afterlife{N: n}
	case keyword == "ward" && err == nil:
		wanted = card.Ward{Mana: card.Mana{Generic: n}}
	case keyword == "enchant" && parameter == "permanent":
		wanted = card.Enchant{}
	case keyword == "enchant" && slices.Contains(typeNames, parameter):
		wanted = card.Enchant{What: card.Filter{Types: 1 << slices.Index(typeNames, parameter)}}
	default:
		r.pos = start
		return nil
	}
	r.pos = end
	return func(o *engine.Object) bool {
		return slices.ContainsFunc(o.Abilities, func(a card.Ability) bool { return reflect.DeepEqual(a, wanted) })
	}
}

// size reads "3/4", also with spaces around the stroke.
func (r *reader) size() (power, toughness int, ok bool) {
	var text string
	for i := r.pos; i < min(r.pos+3, len(r.tokens)); i++ {
		text += r.tokens[i].key
		left, right, _ := strings.Cut(text, "/")
		power, errPower := strconv.Atoi(left)
		toughness, errToughness := strconv.Atoi(right)
		if errPower == nil && errToughness == nil && !strings.Contains(text, "+") {
			r.pos = i + 1
			return power, toughness, true
		}
	}
	return 0, 0, false
}

func readPlayerFact(r *reader) playerFact {
	for _, word := range []string{"won", "lost"} {
		if r.take(word) {
			return func(b *board, p engine.Player) (bool, string, *Error) {
				return outcome(b.view(), p) == word, outcome(b.view(), p), nil
			}
		}
	}
	if !r.atNumber() {
		r.unknown([]string{"won", "lost", "18 life", "3 cards in hand", "2 creatures"})
		return nil
	}
	want := r.number(-maxNumber, maxNumber)
	start := r.pos
	count := r.tally()
	what := r.span(start, r.pos)
	return func(b *board, p engine.Player) (bool, string, *Error) {
		n := count(b.view(), p)
		return n == want, strconv.Itoa(n) + " " + what, nil
	}
}

func outcome(v *engine.View, p engine.Player) string {
	switch {
	case v.Players[p].Lost:
		return "lost"
	case v.Over:
		return "won"
	}
	return "not won, not lost"
}

// tally reads what is counted for a player: life, the cards in a zone, or permanents with some qualities.
func (r *reader) tally() func(*engine.View, engine.Player) int {
	if r.take("life") {
		return func(v *engine.View, p engine.Player) int { return v.Players[p].Life }
	}
	if r.noun("card") {
		zone := r.oneOf("in library", "in hand", "in graveyard", "in exile")
		return func(v *engine.View, p engine.Player) int {
			s := &v.Players[p]
			return len([][]engine.Object{s.Library, s.Hand, s.Graveyard, s.Exile}[zone])
		}
	}
	var wanted []quality
	for len(wanted) == 0 || r.pos < r.phraseEnd() {
		is := r.quality()
		if is == nil {
			r.unknownFact("life", "cards in hand")
			break
		}
		wanted = append(wanted, is)
	}
	return func(v *engine.View, p engine.Player) (n int) {
		for i := range v.Battlefield {
			o := &v.Battlefield[i]
			if o.Controller == p && !o.PhasedOut && !slices.ContainsFunc(wanted, func(is quality) bool { return !is(o) }) {
				n++
			}
		}
		return n
	}
}

func bitNames[T card.Types | card.Color | card.Keyword](set T, prefix string, names []string) (found []string) {
	for i, word := range names {
		if set&(1<<i) != 0 {
			found = append(found, prefix+word)
		}
	}
	return found
}

// describe lists facts that hold of an object, as an "expect" line would.
func (b *board) describe(o *engine.Object) []string {
	facts := append([]string{zoneFact(o.Zone)}, bitNames(o.Colors, "", colorNames)...)
	facts = append(facts, bitNames(o.Types, "", typeNames)...)
	for _, s := range o.Subtypes {
		facts = append(facts, string(s))
	}
	if o.Types.Has(card.Creature) {
		facts = append(facts, sizeFact(o))
	}
	return slices.Concat(facts, bitNames(o.Keywords, "has ", keywordNames),
		bitNames(o.Protection, "has protection from ", colorNames), b.states(o))
}

func sizeFact(o *engine.Object) string { return fmt.Sprintf("%d/%d", o.Power, o.Toughness) }

func (b *board) states(o *engine.Object) (facts []string) {
	for _, s := range states {
		if s.is(o) {
			facts = append(facts, s.words)
		}
	}
	if o.Zone != engine.Battlefield {
		return facts
	}
	if o.Controller != o.Owner {
		facts = append(facts, "controlled by "+o.Controller.String())
	}
	if o.Damage > 0 {
		facts = append(facts, strconv.Itoa(o.Damage)+" damage")
	}
	if o.Counters > 0 {
		facts = append(facts, counted(o.Counters, "+1/+1 counter"))
	}
	if b.object(o.AttachedTo).Zone == engine.Battlefield {
		facts = append(facts, "attached to "+b.nameOf(o.AttachedTo).String())
	}
	return facts
}
