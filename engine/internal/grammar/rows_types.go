package grammar

import (
	"slices"
	"strings"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// subtypeNouns are the subtypes of other permanents than creatures, where wordRows lacks them.
var subtypeNouns = [][3]string{
	{"Vehicle[#|s]", "<n>Fahrzeug[#|e]<s>", "<m>véhicule[#|s]"}, {"Saga[#|s]", "<f>Sage[#|n]", "<f>saga[#|s]"},
	{"Gate[#|s]", "<n>Tor[#|e]<s>", "<f>porte[#|s]"}, {"Desert[#|s]", "<f>Wüste[#|n]", "<m>désert[#|s]"},
	{"Cave[#|s]", "<f>Höhle[#|n]", "<f>caverne[#|s]"}, {"Town[#|s]", "<f>St[#adt|ädte]", "<f>ville[#|s]"},
	{"Locus", "<m>Ort[#|e]<s>", "<m>site[#|s]"}, {"Sphere[#|s]", "<f>Sphäre[#|n]", "<f>sphère[#|s]"},
	{"Lair[#|s]", "<m>Hort[#|e]<s>", "<m>repaire[#|s]"}, {"Planet[#|s]", "<m>Planet[#|en]", "<f>planète[#|s]"},
	{"Shrine[#|s]", "<m>Schrein[#|e]<s>", "<m>reliquaire[#|s]"}, {"Curse[#|s]", "<m>Fl[#uch|üche]<s>", "<f>malédiction[#|s]"},
	{"Cartouche[#|s]", "<f>Kartusche[#|n]", "<m>cartouche[#|s]"}, {"Rune[#|s]", "<f>Rune[#|n]", "<f>rune[#|s]"},
	{"Spacecraft", "<n>Raumschiff[#|e]<s>", "<m>vaisseau[#|x]"}, {"Powerstone[#|s]", "<m>Kraftstein[#|e]<s>", "<f>lithoforce[#|s]"},
	{"Bobblehead[#|s]", "<f>Wackelfigur[#|en]", "<f>figurine[#|s]"},
}

// typeRules are the words that go with planeswalkers, Sagas, Vehicles and the rarer types.
func typeRules() categories {
	nouns := oneOf()
	for _, n := range subtypeNouns {
		name, _, _ := strings.Cut(n[0], "[")
		nouns.rows = append(nouns.rows, say(card.Subtype(name), n[0], n[1], n[2]))
	}
	walker := func(f ab.Filter) *ab.Target {
		f.Noun, f.Types = ab.Permanent|ab.Player, card.Planeswalker
		return &ab.Target{Of: &f}
	}
	const orWalker, ouWalker = " oder <m:ein>Planeswalker<s> deiner Wahl", " ciblé ou <m:un>planeswalker ciblé"
	loyalty := func(verb ab.Verb) ab.Cost {
		return ab.Cost{Actions: []*ab.Do{{Verb: verb, Who: you, What: this, Counter: ab.Loyalty}}}
	}
	either := &ab.Filter{Noun: ab.Permanent, More: []ab.Test{ab.AnyOf{&ab.Filter{}, &ab.Filter{Subtypes: []card.Subtype{""}}}}}
	urzas := &ab.Filter{Noun: ab.Permanent, Subtypes: []card.Subtype{""}, More: []ab.Test{&ab.Filter{Subtypes: []card.Subtype{"Urza's"}}}}
	c := categories{
		"subtypeNoun": nouns,
		"permanent.adjectives": oneOf(
			say(either, "<More.0.0.Types/singleType> [#or|and] <More.0.1.Subtypes.0/subtypeNoun>",
				"<More.0.0.Types> [#oder|und] <More.0.1.Subtypes.0>", "<More.0.0.Types> [#ou|et] <More.0.1.Subtypes.0>"),
			say(urzas, "Urza's <Subtypes.0/subtype>", "<n>Land<s> der Typen Urzas und <Subtypes.0>", "<m>terrain <Subtypes.0> d'Urza"),
		),
		"recipient": oneOf(
			say(walker(ab.Filter{}), "target player or planeswalker", "<m:ein>Spieler<s>"+orWalker, "<m:un>joueur"+ouWalker),
			say(walker(ab.Filter{OnlyOpponents: true}), "target opponent or planeswalker", "<m:ein>Gegner<s>"+orWalker, "<m:un>adversaire"+ouWalker),
		),
		"activated": oneOf(say(&ab.Activated{Loyalty: true}, "<Cost/loyaltyCost>: ^<Do/body>", "<Cost>: ^<Do>", "<Cost> : ^<Do>")),
		"loyaltyCost": oneOf(
			alike(ab.Cost{}, "0"),
			say(loyalty(ab.AddCounters), "+<Actions.0.N/n>", "+<Actions.0.N>", "+<Actions.0.N>"),
			say(loyalty(ab.Pay), "[?-|−]<Actions.0.N/number>", "−<Actions.0.N>", "−<Actions.0.N>"),
		),
		"statement": oneOf(say(&ab.Do{Verb: ab.GetEmblem, Makes: &ab.Blueprint{Name: "Emblem"}},
			"<Who/player:nom> get[Who#s|] an emblem with <Makes.Abilities/emblemList>",
			"‹<Who:nom>› erh[Who#ält|alten|ältst] ein Emblem mit <Makes.Abilities>", "<Who:nom> gagne[Who#|nt|z] un emblème avec <Makes.Abilities>")),
		"ofEmblem":      oneOf(wrap(`"^<./emblemAbility:nom>"`, "„^<.:nom>“", "« ^<.:nom> »").calling(ThisEmblem)),
		"emblemAbility": oneOf(see("triggered"), see("static"), see("casting"), see("replacing")),
		"triggered": oneOf(alike(&ab.Triggered{When: patterns{{Verb: ab.AddCounters, What: this, Counter: ab.Lore}}},
			"<Chapters/chapters> — ^<Do/body>")),
		"chapters": chapterNumbers(),
	}
	c.list("emblemList", "ofEmblem", and, abilities{nil}, abilities{nil, nil})
	for _, family := range []string{"permanent", "spell", "cast", "card"} {
		name := family + ".adjectives"
		if c[name] == nil {
			c[name] = oneOf()
		}
		for _, m := range []modifier{
			{ab.Filter{Types: card.Snow}, "snow …", "<.:+verschneit()>", "<.:&neigeux>"},
			{ab.Filter{Not: card.Snow}, "nonsnow …", "<.:+nichtverschneit()>", "<.:&non-neigeux>"},
		} {
			c[name].rows = append(c[name].rows, m.around(name))
		}
	}
	return c
}

var romanNumerals = strings.Fields("i ii iii iv v vi vii viii")

// chapterNumbers is "I, II" (714.2c).
func chapterNumbers() *category {
	return &category{
		write: func(v ab.Part, _ Language, _ form) (text, bool) {
			chapters, _ := v.(ab.Chapters)
			var numerals []string
			for i, numeral := range romanNumerals {
				if chapters&(1<<i) != 0 {
					numerals = append(numerals, strings.ToUpper(numeral))
				}
			}
			return text{words: strings.Join(numerals, ", ")}, chapters != 0
		},
		opens: func(word string) bool { return slices.Contains(romanNumerals, word) },
		read: func(words []word) (ab.Part, int) {
			var chapters ab.Chapters
			for at := 0; at < len(words); at += 2 {
				i := slices.Index(romanNumerals, words[at].text)
				if i < 0 || chapters>>i != 0 {
					break
				}
				if chapters |= 1 << i; at+1 == len(words) || words[at+1].text != "," {
					return chapters, at + 1
				}
			}
			return nil, 0
		},
	}
}
