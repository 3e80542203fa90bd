package grammar

import (
	"slices"
	"strings"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// manaRows are the instructions that add mana or energy, and what lands ask for as they enter.
func manaRows() categories {
	const de, fr = "<verb:erzeuge,erzeugen> ", "<verb:ajoutez,ajouter> "
	const onlyEn, onlyDe, onlyFr = "<./addingFreely>. Spend this mana only to ", "<.><end>. Verwende dieses Mana nur, um ", "<.>. Ne dépensez ce mana que pour "
	add := func(how ab.Manner, n ab.Amount, y ab.Yield) *ab.Do {
		return &ab.Do{Verb: ab.AddMana, Who: you, How: how, N: n, Yield: y}
	}
	symbols := order(ab.AddMana, 0)
	c := categories{
		"adding": oneOf(see("addingFreely"), say(&ab.Do{}, onlyEn+"<Spend/spending>", onlyDe+"<Spend>", onlyFr+"<Spend>")),
		"addingFreely": oneOf(
			say(symbols, "add <Mana/mana>", de+"<Mana>", fr+"<Mana>"),
			say(symbols, "add <N/severalN> <Mana/mana>", de+"<N> <Mana>", fr+"<N> <Mana>"),
			say(symbols, "add <Mana/mana> for each <N/per>", de+"<Mana> für <N>", fr+"<Mana> pour <N>"),
			say(symbols, "add a amount of <Mana/mana> equal to <N/quantity>", de+"eine Menge an <Mana> in Höhe <N:gen>", fr+"une quantité de <Mana> égale à <N>"),
			say(add(0, nil, ab.Yield{}), "add <Yield.Among/oneMana>", de+"<Yield.Among>", fr+"<Yield.Among>"),
			say(add(0, ab.N(2), ab.Yield{Mixed: true}), "add <Yield.Among/twoMana>", de+"<Yield.Among>", fr+"<Yield.Among>"),
			say(order(ab.AddMana, ab.AnyColor), "add one mana of any color", de+"ein Mana einer beliebigen Farbe", fr+"un mana de la couleur de votre choix"),
			say(order(ab.AddMana, ab.AnyColor), "add <N/several> mana of any one color",
				de+"<N> Mana genau einer beliebigen Farbe", fr+"<N> manas d'une seule couleur de votre choix"),
			say(add(ab.AnyColor, nil, ab.Yield{Mixed: true}), "add <N/several> mana in any combination of colors",
				de+"<N> Mana in einer beliebigen Kombination von Farben", fr+"<N> manas de n'importe quelle combinaison de couleurs"),
			say(add(0, nil, ab.Yield{Mixed: true}), "add <N/several> mana in any combination of <Yield.Among/someMana>",
				de+"<N> Mana in einer beliebigen Kombination von <Yield.Among>", fr+"<N> manas de n'importe quelle combinaison de <Yield.Among>"),
			say(add(ab.AnyColor, nil, ab.Yield{Like: ab.All{}}), "add one mana of any color that a <Yield.Like.Of/permanent> could produce",
				de+"ein Mana einer beliebigen Farbe<end>, die <Yield.Like.Of:nom,ein> erzeugen könnte,",
				fr+"un mana de n'importe quelle couleur que pourrait produire <Yield.Like.Of:nom,un>"),
			say(add(0, nil, ab.Yield{Among: ab.EveryType, Like: ab.All{}}), "add one mana of any type that a <Yield.Like.Of/permanent> could produce",
				de+"ein Mana eines beliebigen Typs<end>, den <Yield.Like.Of:nom,ein> erzeugen könnte,",
				fr+"un mana de n'importe quel type que pourrait produire <Yield.Like.Of:nom,un>"),
			say(add(ab.AnyColor, nil, ab.Yield{ColorsOf: ab.All{}}), "add one mana of any color among <Yield.ColorsOf.Of/permanent:pl>",
				de+"ein Mana einer beliebigen Farbe unter <Yield.ColorsOf.Of:dat,pl>", fr+"un mana de n'importe quelle couleur parmi <Yield.ColorsOf.Of:dat,pl,le>"),
		),
		"spending": oneOf(
			see("spendingOnAbilities"),
			say(ab.Spending{}, "cast <Spells/anyonesCast:pl>", "<Spells:acc,pl> zu wirken", "lancer <Spells:acc,pl,un>"),
			also(ab.Spending{}, "cast a <Spells/anyonesCast>"),
			say(ab.Spending{}, "cast <Spells/anyonesCast:pl> or <./spendingOnAbilities>", "<Spells:acc,pl> zu wirken oder <.>", "lancer <Spells:acc,pl,un> ou <.>"),
			also(ab.Spending{}, "cast a <Spells/anyonesCast> or [?to |]<./spendingOnAbilities>"),
		),
		"spendingOnAbilities": oneOf(
			say(ab.Spending{Sources: &ab.Filter{}}, "activate [?a ability|abilities]", "Fähigkeiten zu aktivieren", "activer des capacités"),
			say(ab.Spending{}, "activate abilities of <Sources/permanent:pl>",
				"Fähigkeiten von <Sources:dat,pl> zu aktivieren", "activer des capacités de <Sources:dat,pl>"),
			also(ab.Spending{}, "activate a ability of a <Sources/permanent>"),
		),
		"oneMana":  choiceOfMana(eachType, see("manaList")),
		"twoMana":  choiceOfMana(eachPair, see("manaList")),
		"someMana": choiceOfMana(eachType, see("manaMix")),

		"energy":        oneOf(see("energySymbols"), wrap("<./severalN> {E}", "<.> {E}", "<.> {E}")),
		"energySymbols": energySymbols(),
		"gettingEnergy": oneOf(gettingEnergy("<N/energy>", "<N>", "<N>"), gettingEnergy("{E} for each <N/per>", "{E} für <N>", "{E} pour <N>"),
			gettingEnergy("a amount of {E} equal to <N/quantity>", "eine Menge an {E} in Höhe <N:gen>", "une quantité de {E} égale à <N>")),

		"enteringUnless": oneOf(enteringUnless()...),
	}
	none, two := []card.Mana{{}}, []card.Mana{{}, {}}
	c.list("manaList", "mana", joint{commas, [3]string{" or ", " oder ", " ou "}}, none, two)
	c.list("manaMix", "mana", joint{commas, [3]string{" and/or ", " und/oder ", " et/ou "}}, none, two)
	return c
}

func gettingEnergy(en, de, fr string) *row {
	return say(&ab.Do{Verb: ab.AddCounters, Who: you, What: you, Counter: ab.Energy}, "you get "+en, "‹du› erhältst "+de, "vous gagnez "+fr)
}

func enteringUnless() []*row {
	const en, elseEn = "as <Would.What/self> enters, you may ", ". If you don't, [?~|this land|it] enters tapped"
	const de, elseDe = "sowie <Would.What:nom> ins Spiel kommt, kannst du ", ". Falls du dies nicht tust, kommt [Would.What@er|sie|es|sie] getappt ins Spiel"
	const fr = "au moment où <Would.What:nom> arrive sur le champ de bataille, vous pouvez "
	const elseFr = ". Si vous ne le faites pas, [Would.What@il|elle|ils|elles] arrive engagé[Would.What@|e|s|es]"
	const n, what = "Unless.Actions.0.N", "Unless.Actions.0.What"
	unless := func(verb ab.Verb) *ab.Replace {
		return &ab.Replace{Would: enters(nil), With: &ab.Do{How: ab.EntersTapped}, Unless: ab.Cost{Actions: []*ab.Do{order(verb, 0)}}}
	}
	return []*row{
		say(unless(ab.PayLife), en+"pay <"+n+"/n> life"+elseEn, de+"<"+n+"> Lebenspunkte bezahlen"+elseDe, fr+"payer <"+n+"> points de vie"+elseFr),
		say(unless(ab.Reveal), en+"reveal <"+what+"/pickedHeld> from your hand"+elseEn,
			de+"<"+what+":acc> aus deiner Hand offen vorzeigen"+elseDe, fr+"révéler <"+what+":acc> de votre main"+elseFr),
	}
}

// choiceOfMana makes a category for two or more types, whose rows take the amounts of mana that they give a choice of.
func choiceOfMana(choices func(ab.ManaTypes) []card.Mana, rows ...*row) *category {
	to := func(types ab.ManaTypes) ([]card.Mana, bool) { return choices(types), len(choices(types)) > 1 }
	from := func(list []card.Mana) (types ab.ManaTypes, ok bool) {
		for _, m := range list {
			types |= ab.ManaTypes(m.Colors()) | ab.ManaTypes(min(m.Typed[card.Colorless], 1))<<card.Colorless
		}
		all, ok := to(types)
		return types, ok && len(all) == len(list) && !slices.ContainsFunc(all, func(m card.Mana) bool { return !slices.Contains(list, m) })
	}
	return via(to, from, rows...)
}

// eachType returns one mana of each type, in printed order.
func eachType(types ab.ManaTypes) (list []card.Mana) {
	var all card.Mana
	for kind := range all.Typed {
		all.Typed[kind] = int(types >> kind & 1)
	}
	for _, symbol := range all.Symbols() {
		if kind := strings.Index(card.ManaTypes, symbol); kind >= 0 {
			list = append(list, card.Mana{})
			list[len(list)-1].Typed[kind] = 1
		}
	}
	return list
}

func eachPair(types ab.ManaTypes) (list []card.Mana) {
	single := eachType(types)
	for i, first := range single {
		for _, second := range single[i:] {
			list = append(list, first.Plus(second))
		}
	}
	return list
}

// mostEnergySymbols is where cards go over to a numeral.
const mostEnergySymbols = 6

func energySymbols() *category {
	return &category{
		write: func(v ab.Part, _ Language, _ form) (text, bool) {
			n, _ := v.(ab.N)
			return text{words: strings.Repeat("{E}", min(max(int(n), 0), mostEnergySymbols))}, n > 0 && n <= mostEnergySymbols
		},
		opens: opensSymbol,
		read: func(words []word) (ab.Part, int) {
			n := 0
			for shared(words[3*n:], []string{"{", "e", "}"}) == 3 {
				n++
			}
			if n == 0 {
				return nil, 0
			}
			return ab.N(n), 3 * n
		},
	}
}
