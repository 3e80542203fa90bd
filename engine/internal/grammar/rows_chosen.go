package grammar

import (
	"slices"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
	"example.com/inresponse/engine/internal/unread"
)

// chosenRows have a word chosen, and speak of it later (607.2d).
func chosenRows() categories {
	const choose, bestimme, choisissez = "choose <With.Chooses/choice>", "bestimme <With.Chooses>", "choisissez <With.Chooses>"
	entering := func(how ab.Manner) *ab.Replace { return &ab.Replace{Would: enters(nil), With: &ab.Do{How: how}} }
	ofType := modifier{passing(ab.ACreatureType), "… of the chosen type", "<.> des bestimmten Typs", "<.> du type choisi"}
	qualities := []modifier{
		ofType,
		{passing(ab.AColor), "… of the chosen color", "<.> der bestimmten Farbe", "<.> de la couleur choisie"},
		{passing(ab.ACardName), "… with the chosen name", "<.> mit dem bestimmten Namen", "<.> du nom choisi"},
	}
	chosenPlayer := say(ab.ChosenPlayer{}, "the chosen [?opponent|player]", "<m:der,+bestimmt()>Spieler<s>", "<m:le>joueur choisi")
	c := categories{
		"choice": oneOf(
			say(ab.AColor, "a color", "eine Farbe", "une couleur"),
			say(ab.ACreatureType, "a creature type", "einen Kreaturentyp", "un type de créature"),
			say(ab.ABasicLandType, "a basic land type", "einen Standardlandtyp", "un type de terrain de base"),
			say(ab.ACardName, "a card name", "einen Kartennamen", "un nom de carte"),
			say(ab.ANonlandName, "a nonland card name", "den Namen einer Nichtland-Karte", "un nom de carte non-terrain"),
			say(ab.APlayer, "a player", "einen Spieler", "un joueur"),
			say(ab.AnOpponent, "an opponent", "einen Gegner", "un adversaire"),
		),
		"addingFreely": oneOf(
			say(&ab.Do{Verb: ab.AddMana, Who: you, Yield: ab.Yield{Chosen: ab.AColor}}, "add one mana of [?that|the chosen] color",
				"<verb:erzeuge,erzeugen> ein Mana der bestimmten Farbe", "<verb:ajoutez,ajouter> un mana de la couleur choisie"),
			english(&ab.Do{Verb: ab.AddMana, Who: you, Yield: ab.Yield{Chosen: ab.AColor}}, "add <Yield.Among/manaType> or one mana of the chosen color"),
		),
		"replacing": oneOf(
			say(entering(0), "as <Would.What/self> enters, "+choose, "sowie <Would.What:nom> ins Spiel kommt, "+bestimme,
				"au moment où <Would.What:nom> arrive, "+choisissez),
			english(entering(ab.EntersTapped), "<Would.What/self> enters tapped. As it enters, "+choose),
		),
		"order": oneOf(say(order(ab.Feat, 0), "choose <Chooses/wordChoice>", "<verb:bestimme,bestimmen> <Chooses>", "<verb:choisissez,choisir> <Chooses>")),
		"manaType": via(
			func(types ab.ManaTypes) ([]card.Mana, bool) { return eachType(types), true },
			func(list []card.Mana) (ab.ManaTypes, bool) {
				return ab.ManaTypes(list[0].Colors()), list[0].Total() == 1 && list[0].Colors() != 0
			},
			english([]card.Mana{{}}, "<0/mana>")),
		"wordChoice": via(isWord, isWord, see("choice")),
		"player":     oneOf(chosenPlayer), "somePlayer": oneOf(chosenPlayer), "otherController": oneOf(chosenPlayer),
		"stepTrigger": oneOf(english(patterns{{Verb: ab.Begin, Who: ab.ChosenPlayer{}, Step: ab.Upkeep}}, "at the beginning of the chosen player's upkeep")),
		"protectedFrom": oneOf(
			say(new(passing(ab.AColor)), "the chosen color", "der bestimmten Farbe", "la couleur choisie"),
			english(&ab.Filter{Whose: ab.ChosenPlayer{}}, "the chosen player"),
		),
		"change":     oneOf(becomesChosen("[#is|are]")...),
		"changeOnce": oneOf(append(becomesChosen("become[#s|]"), english(ab.Gain{Abilities: abilities{&ab.Keyword{Name: keyword.Protection, Of: new(passing(ab.AColor))}}}, "gain[#s|] protection from that color").onlyRead())...),
	}
	for _, family := range []string{"permanent", "spell", "cast", "card"} {
		c[family] = oneOf()
		for _, m := range qualities {
			c[family].rows = append(c[family].rows, m.around(family+".whose"))
		}
		for _, m := range []modifier{{fixed: ofType.fixed, en: "… of that type"}, {fixed: passing(ab.AColor), en: "… of that color"}} {
			c[family].rows = append(c[family].rows, m.around(family+".whose").onlyRead())
		}
	}
	c["permanent"].rows = append(c["permanent"].rows, also(&ab.Filter{Whose: you, More: ofType.fixed.More}, "<./permanent.adjectives> of the chosen type you control"))
	return c
}

func isWord(c ab.Choice) (ab.Choice, bool) { return c, c < ab.APlayer }

func becomesChosen(is string) []*row {
	return []*row{
		english(ab.BecomeChosen{Choice: ab.AColor}, is+" the chosen color"),
		english(ab.BecomeChosen{Choice: ab.ACreatureType}, is+" the chosen type"),
		english(ab.BecomeChosen{Choice: ab.ACreatureType, Keeps: true}, is+" the chosen type in addition to [#its|their] other types"),
	}
}

// checkChosen refuses "the chosen" where not exactly one choice of that kind is made.
func (f *Face) checkChosen(a ab.Ability) *unread.Fault {
	asked := ab.Asks(a)
	if len(asked) == 0 && len(choicesIn(a)) == 0 || f.granted && len(choicesIn(a)) == 0 {
		return nil
	}
	var made []ab.Choice
	for _, other := range f.Abilities {
		if _, onEntering := other.(*ab.Replace); onEntering || other == a {
			made = append(made, choicesIn(other)...)
		}
	}
	isClear := len(made) == 1 && !f.granted && !slices.ContainsFunc(asked, func(c ab.Choice) bool { return c != made[0].Called() })
	for _, d := range ab.Find[*ab.Do](a) {
		isClear = isClear && (d.Makes == nil || len(ab.Asks(d.Makes)) == 0)
	}
	if _, onEntering := a.(*ab.Replace); !onEntering && len(choicesIn(a)) > 0 { // targets and costs come before the choice
		isClear = isClear && len(asked) > 0 && len(ab.Asks(ab.Find[*ab.Target](a)))+len(ab.Asks(ab.Find[ab.Cost](a))) == 0
	}
	if !isClear {
		return unread.Unbound.Of("chosen")
	}
	return nil
}

func choicesIn(a ab.Ability) (choices []ab.Choice) {
	for _, d := range ab.Find[*ab.Do](a) {
		if d.Chooses != 0 {
			choices = append(choices, d.Chooses)
		}
	}
	return choices
}
