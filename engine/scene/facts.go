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
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/compat"
	"example.com/inresponse/engine/internal/keyword"
)

type (
	objectFact = fact[*engine.Object]
	playerFact = fact[engine.Player]
	quality    = func(*engine.Object) bool
)

// typeNames and keywordNames follow the bits of card.Types and card.Keyword.
var (
	typeNames = []string{
		"basic", "legendary", "enchantment", "artifact", "land", "creature", "instant", "sorcery", "planeswalker", "battle", "kindred", "snow", "world",
	}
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
	case engine.Command:
		return "in command zone"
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
	{"commander", func(o *engine.Object) bool { return o.Commander }},
	{"copy", func(o *engine.Object) bool { return o.Copy }},
	{"bestowed", func(o *engine.Object) bool { return o.Bestowed }},
	{"face down", func(o *engine.Object) bool { return o.FaceDown != 0 }},
	{"transformed", func(o *engine.Object) bool { return o.Transformed }},
	{"prepared", func(o *engine.Object) bool { return o.Prepared }},
	{"tapped", onBattlefield(func(o *engine.Object) bool { return o.Tapped })},
	{"new", onBattlefield(func(o *engine.Object) bool { return o.New })},
	{"attacking", func(o *engine.Object) bool { return o.Attacking }},
	{"blocking", func(o *engine.Object) bool { return o.Blocking != 0 }},
	{"phased out", func(o *engine.Object) bool { return o.PhasedOut }},
}

// qualities are all the facts of an object that are a fixed phrase, but for subtypes.
var qualities = func() map[string]quality {
	all := map[string]quality{
		"untapped":     onBattlefield(func(o *engine.Object) bool { return !o.Tapped }),
		"unattached":   onBattlefield(func(o *engine.Object) bool { return o.AttachedTo == 0 }),
		"permanent":    onBattlefield(func(*engine.Object) bool { return true }),
		"no abilities": func(o *engine.Object) bool { return o.Zone != engine.Gone && len(o.Abilities) == 0 },
		"colorless":    func(o *engine.Object) bool { return o.Zone != engine.Gone && o.Colors == 0 },
	}
	all["colourless"] = all["colorless"]
	for _, s := range states {
		all[s.words] = s.is
	}
	for z := engine.Gone; z <= engine.Command; z++ {
		all[zoneFact(z)] = func(o *engine.Object) bool { return o.Zone == z }
	}
	for i, word := range typeNames {
		all[word] = func(o *engine.Object) bool { return o.Types.Has(1 << i) }
	}
	for i, word := range colorNames {
		all[word] = func(o *engine.Object) bool { return o.Colors&(1<<i) != 0 }
		all["has protection from "+word] = func(o *engine.Object) bool { return o.Protection&(1<<i) != 0 }
	}
	for i, word := range keywordNames {
		all["has "+word] = func(o *engine.Object) bool { return o.Keywords&(1<<i) != 0 }
	}
	for _, row := range keyword.Rows {
		if row.Flag == 0 {
			all["has "+row.Name] = has(row.Name)
		}
	}
	return all
}()

// qualityNames has a phrase before any that it starts with.
var qualityNames = func() []string {
	names := slices.Sorted(maps.Keys(qualities))
	slices.Reverse(names)
	return names
}()

func has(name string) quality {
	return func(o *engine.Object) bool {
		return slices.ContainsFunc(o.Abilities, func(a card.Ability) bool {
			lowered, _ := compat.Lower(a)
			k, ok := lowered.(*ability.Keyword)
			return ok && k.Name == name
		})
	}
}

// factEnd returns the index of the next mark or "and", or the end of the line.
func (r *reader) factEnd() int {
	end := r.pos
	for end < len(r.tokens) && !r.tokens[end].isMark() && r.tokens[end].key != "and" && r.tokens[end].key != "&" {
		end++
	}
	return end
}

// quality reads a fixed phrase or a subtype, perhaps in the plural. It returns nil if neither comes.
func (r *reader) quality() (quality, term) {
	for _, words := range qualityNames {
		if r.noun(words) {
			return qualities[words], qualityTerm(words)
		}
	}
	for end := min(r.pos+2, r.factEnd()); end > r.pos; end-- { // Time Lord is one subtype (205.3m)
		if subtype, ok := r.lexicon.subtypes().Find(r.span(r.pos, end)); ok {
			r.pos = end
			return func(o *engine.Object) bool { return o.HasSubtype(subtype) }, term{subtype: subtype}
		}
	}
	start := r.pos
	_ = r.take("have") || r.take("with")
	for _, words := range qualityNames {
		if ability, had := strings.CutPrefix(words, "has "); had && r.take(ability) {
			return qualities[words], qualityTerm(words)
		}
	}
	r.pos = start
	return nil, term{}
}

func qualityTerm(words string) term {
	ability, had := strings.CutPrefix(words, "has ")
	color, protects := strings.CutPrefix(ability, "protection from ")
	switch i := slices.Index(keywordNames, ability); {
	case !had:
		return phrased(strings.Replace(words, "colourless", "colorless", 1))
	case protects:
		return phrased("has {0}", phrased("protection from {0}", phrased(color)))
	case i >= 0:
		return phrased("has {0}", term{keyword: 1 << i, typed: ability})
	}
	return phrased("has {0}", phrased(ability))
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
	return func(_ *board, o *engine.Object) (bool, []term, *Error) { return is(o), nil, nil }
}

func readObjectFact(r *reader) (objectFact, term) {
	start := r.pos
	r.take("a")
	if power, toughness, ok := r.size(); ok {
		return simple(func(o *engine.Object) bool {
			return o.Types.Has(card.Creature) && o.Power == power && o.Toughness == toughness
		}), term{plain: fmt.Sprintf("%d/%d", power, toughness)}
	}
	r.pos = start
	_ = r.take("has") || r.take("with")
	if want, found := r.pile(); found {
		return func(_ *board, o *engine.Object) (bool, []term, *Error) {
			return o.Zone != engine.Gone && pileOf(o.Piles, want.Name) == want && (o.Zone == engine.Battlefield || want.Name != plusOne), nil, nil
		}, pileFact(want)
	}
	if n, counters, found := r.marks(); found && counters {
		return simple(onBattlefield(func(o *engine.Object) bool { return o.Counters == n })), countersFact(n)
	} else if found {
		return simple(onBattlefield(func(o *engine.Object) bool { return o.Damage == n })), damageFact(n)
	}
	if r.take("mana value") {
		n := r.number(0, maxNumber)
		return func(_ *board, o *engine.Object) (bool, []term, *Error) {
			return o.Zone != engine.Gone && o.ManaValue == n, []term{phrased("mana value {0}", numeral(o.ManaValue))}, nil
		}, phrased("mana value {0}", numeral(n))
	}
	r.pos = start
	_ = r.take("a") || r.take("an")
	switch {
	case r.take("controlled by"):
		p := r.onePlayer("")
		return func(_ *board, o *engine.Object) (bool, []term, *Error) {
			if o.Zone != engine.Battlefield && o.Zone != engine.Stack {
				return false, nil, nil
			}
			return o.Controller == p, []term{controlFact(o.Controller)}, nil
		}, controlFact(p)
	case r.take("level"):
		n := r.number(1, maxLevel)
		return simple(onBattlefield(func(o *engine.Object) bool { return max(o.Level, 1) == n })), levelFact(n)
	case r.take("named"):
		return r.namedFact()
	case r.take("attached to"):
		if !r.atCard() {
			if p, found := r.player(""); found {
				return simple(onBattlefield(func(o *engine.Object) bool { return o.AttachedTo == p.ID() })), phrased("attached to {0}", formTerm(p.String()))
			}
		}
		host := r.cardName()
		return func(b *board, o *engine.Object) (bool, []term, *Error) {
			m, err := b.only(host)
			return o.Zone == engine.Battlefield && o.AttachedTo != 0 && o.AttachedTo == m.ID, nil, err
		}, phrased("attached to {0}", host.term())
	}
	is, said := r.wholeKeyword()
	if is == nil {
		is, said = r.quality()
	}
	if is == nil {
		r.unknownFact("mana value", "controlled by", "attached to")
	}
	return simple(is), said
}

func countersFact(n int) term          { return countOf(n, "{0} +1/+1 counter(s)") }
func damageFact(n int) term            { return phrased("{0} damage", numeral(n)) }
func controlFact(p engine.Player) term { return phrased("controlled by {0}", playerTerm(p)) }

// wholeKeyword reads a keyword together with its parameter, as in "has ward {4}". It returns nil if none comes.
func (r *reader) wholeKeyword() (quality, term) {
	start, end := r.pos, r.factEnd()
	_ = r.take("has") || r.take("have")
	if end-r.pos != 2 {
		r.pos = start
		return nil, term{}
	}
	var wanted card.Ability
	parameter := r.tokens[end-1].key
	n, err := strconv.Atoi(strings.Trim(parameter, "{}"))
	keyword := r.peek()
	switch {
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
		return nil, term{}
	}
	r.pos = end
	return func(o *engine.Object) bool {
		return slices.ContainsFunc(o.Abilities, func(a card.Ability) bool { return reflect.DeepEqual(a, wanted) })
	}, phrased("has {0}", phrased("{0} ({1})", phrased(keyword), phrased(parameter)))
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

func readPlayerFact(r *reader) (playerFact, term) {
	for _, word := range []string{"won", "lost"} {
		if r.take(word) {
			return func(b *board, p engine.Player) (bool, []term, *Error) {
				return outcome(b.view(), p) == word, []term{phrased(outcome(b.view(), p))}, nil
			}, phrased(word)
		}
	}
	if r.take("monarch") || r.take("the monarch") {
		return isMonarch, phrased("monarch")
	}
	_ = r.take("has") || r.take("at") || r.take("controls")
	if pile, found := r.pile(); found {
		return hasPile(pile), pileFact(pile)
	}
	want, count, what, typed := 0, lifeOf, lifeFact, "life"
	if r.take("life") {
		_ = r.take(":") || r.take("=") || r.take("is")
		want = r.number(-maxNumber, maxNumber)
	} else if n, found := r.amount(-maxNumber, maxNumber); found {
		if r.take("commander damage") {
			return r.commanderDamageFact(n)
		}
		if named, said := r.namedCount(n); named != nil {
			return named, said
		}
		start := r.pos
		count, what = r.tally()
		want, typed = n, r.span(start, r.pos)
	} else {
		r.unknown([]string{"won", "lost", "18 life", "3 cards in hand", "2 creatures"})
	}
	return func(b *board, p engine.Player) (bool, []term, *Error) {
		n := count(b.view(), p)
		actual := what(n)
		actual.typed = strconv.Itoa(n) + " " + typed
		return n == want, []term{actual}, nil
	}, what(want)
}

func lifeOf(v *engine.View, p engine.Player) int { return v.Seats[p].Life }
func lifeFact(n int) term                        { return phrased("{0} life", numeral(n)) }

func outcome(v *engine.View, p engine.Player) string {
	switch {
	case v.Seats[p].Lost:
		return "lost"
	case v.Over:
		return "won"
	}
	return "not won, not lost"
}

// tally reads what is counted for a player: life, the cards in a zone, or permanents with some qualities.
func (r *reader) tally() (count func(*engine.View, engine.Player) int, fact func(n int) term) {
	if r.take("life") {
		return lifeOf, lifeFact
	}
	if r.noun("card") {
		zones := []string{"in library", "in hand", "in graveyard", "in exile"}
		zone := r.oneOf(zones...)
		return func(v *engine.View, p engine.Player) int {
			s := &v.Seats[p]
			return len([][]engine.Object{s.Library, s.Hand, s.Graveyard, s.Exile}[zone])
		}, func(n int) term { return countOf(n, "{0} card(s) {1}", phrased(zones[zone])) }
	}
	var wanted []quality
	var kind []term
	for len(wanted) == 0 || r.pos < r.factEnd() {
		is, said := r.quality()
		if is == nil {
			r.unknownFact("life", "cards in hand")
			break
		}
		wanted, kind = append(wanted, is), append(kind, said)
	}
	return func(v *engine.View, p engine.Player) (n int) {
		for i := range v.Battlefield {
			o := &v.Battlefield[i]
			if o.Controller == p && !o.PhasedOut && !slices.ContainsFunc(wanted, func(is quality) bool { return !is(o) }) {
				n++
			}
		}
		return n
	}, func(n int) term { return countOf(n, "{0} permanent(s) of kind {1}", listOf(kind)) }
}

func bitFacts[T card.Types | card.Color | card.Keyword](set T, prefix string, names []string) (found []term) {
	for i, word := range names {
		if set&(1<<i) != 0 {
			found = append(found, qualityTerm(prefix+word))
		}
	}
	return found
}

func keywordFacts(o *engine.Object) []term { return bitFacts(o.Keywords, "has ", keywordNames) }

// describe lists facts that hold of an object, as an "expect" line would.
func (b *board) describe(o *engine.Object) []term {
	facts := slices.Concat([]term{phrased(zoneFact(o.Zone))}, bitFacts(o.Colors, "", colorNames), bitFacts(o.Types, "", typeNames))
	for _, s := range o.Subtypes {
		facts = append(facts, term{subtype: s})
	}
	if o.Types.Has(card.Creature) {
		facts = append(facts, term{plain: sizeFact(o)})
	}
	return slices.Concat(facts, keywordFacts(o), bitFacts(o.Protection, "has protection from ", colorNames), b.states(o))
}

func sizeFact(o *engine.Object) string { return fmt.Sprintf("%d/%d", o.Power, o.Toughness) }

func (b *board) states(o *engine.Object) (facts []term) {
	for _, s := range states {
		if s.is(o) {
			facts = append(facts, phrased(s.words))
		}
	}
	if o.Zone != engine.Battlefield {
		return facts
	}
	if o.Controller != o.Owner {
		facts = append(facts, controlFact(o.Controller))
	}
	if o.Damage > 0 {
		facts = append(facts, damageFact(o.Damage))
	}
	for _, pile := range o.Piles {
		facts = append(facts, pileFact(pile))
	}
	if b.object(o.AttachedTo).Zone == engine.Battlefield {
		facts = append(facts, phrased("attached to {0}", b.nameOf(o.AttachedTo).term()))
	}
	return facts
}
