package grammar

import (
	"reflect"
	"slices"

	ab "example.com/inresponse/engine/internal/ability"
)

var (
	yourHand  = &ab.Filter{Noun: ab.Card, Zone: ab.Hand, Whose: you}
	handSize  = ab.Count{Of: ab.All{Of: yourHand}}
	lifeTotal = ab.Stat{Property: ab.Life, Of: you}
	thatMany  = &ab.ThatMany{}
)

// quantityRows are the amounts that have to be worked out, and the sentences that use one.
func quantityRows() categories {
	return categories{
		"property": oneOf(english(ab.Power, "power"), english(ab.Toughness, "toughness"), english(ab.ManaValue, "mana value")),
		"owner": oneOf(
			see("self"), see("host"), english(pronoun(ab.ThatCreature), "that creature"), english(pronoun(ab.ThatPermanent), "that permanent"),
			english(pronoun(ab.ThatCard), "that card"),
		),
		"devotion": oneOf(english(ab.Devotion{}, "your devotion to <To/someColors>")),
		"counted": oneOf(
			say(&ab.Filter{Zone: ab.Hand, Whose: you}, "<./card> in your hand", "<.> auf deiner Hand", "<.> dans votre main"),
			also(nil, "<./permanent> on the battlefield"),
		),
		"per": oneOf(english(ab.Counters{}, "<Kind/counterKind> counter on <On/self:acc>")),
		"tally": oneOf(
			see("devotion"),
			english(lifeTotal, "your life total"),
			english(ab.Stat{}, "<Of/owner:nom>'s <Property/property>"),
			english(ab.Counters{}, "the number of <Kind/counterKind> counters on <On/self:acc>"),
			english(ab.Times{N: 2}, "twice <Of/tally>"),
		),
		"quantity": oneOf(say(ab.Stat{Property: ab.Toughness, Of: it}, "its toughness", "<f:sein>Widerstandskraft", "son endurance")),
		"life": oneOf(
			say(thatMany, "that much life", "ebenso viele Lebenspunkte", "autant de points de vie"),
		),
		"cards": oneOf(say(thatMany, "that many cards", "ebenso viele Karten", "autant de cartes")),

		"signedInt": oneOf(wrap("+<./digits>", "+<.>", "+<.>"), wrap("-<./negative>", "-<.>", "-<.>"), also(0, "-0")),
		"boost":     oneOf(see("boostForEach")),
		"boostForEach": via(splitBoost, forEach.boost, say(forEach{}, "<Power/signedInt>/<Toughness/signedInt> for each <Of/per>",
			"<Power>/<Toughness> für <Of>", "<Power>/<Toughness> pour <Of>")),
		"boostAwhile": via(splitBoost, forEach.boost, english(forEach{}, "<Power/signedInt>/<Toughness/signedInt> until end of turn for each <Of/per>")),
		"lastingEffect": oneOf(
			english(&ab.Apply{Changes: changes{nil}, For: thisTurn}, "<What/subject:nom> get[What#s|] <Changes.0/boostAwhile>"),
		),

		"sentence":  oneOf(see("definingX")),
		"definingX": via(splitX, whereX.join, english(whereX{}, "<Do/clauses>, where X is <Is/quantity>")),
	}
}

// forEach is "+1/+0 for each Of".
type forEach struct {
	Power, Toughness int
	Of               ab.Amount
}

func splitBoost(b ab.Boost) (forEach, bool) {
	power, _ := b.Power.(ab.Times)
	toughness, _ := b.Toughness.(ab.Times)
	return forEach{power.N, toughness.N, power.Of}, ab.InWords.Same(power.Of, toughness.Of)
}

func (f forEach) boost() (ab.Boost, bool) {
	return ab.Boost{Power: ab.Times{N: f.Power, Of: f.Of}, Toughness: ab.Times{N: f.Toughness, Of: f.Of}}, true
}

// whereX is "Do, where X is Is" (107.3c).
type whereX struct {
	Do ab.Instruction
	Is ab.Amount
}

func withX(in ab.Instruction, x ab.X) ab.Instruction {
	in, _ = reflect.TypeAssert[ab.Instruction](copyWith(reflect.ValueOf(in), reflect.ValueOf(x)))
	return in
}

func splitX(in ab.Instruction) (whereX, bool) {
	all := ab.Find[ab.X](in)
	if len(all) == 0 || all[0].Is == nil || slices.ContainsFunc(all, func(x ab.X) bool { return !ab.InWords.Same(x, all[0]) }) {
		return whereX{}, false
	}
	return whereX{withX(in, ab.X{}), all[0].Is}, true
}

// join gives each X its definition.
func (w whereX) join() (ab.Instruction, bool) {
	all := ab.Find[ab.X](w.Do)
	ok := len(all) > 0 && !slices.ContainsFunc(all, func(x ab.X) bool { return x.Is != nil })
	return withX(w.Do, ab.X{Is: w.Is}), ok
}
