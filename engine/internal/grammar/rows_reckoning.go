package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// reckoningRows count anything, and do sums with the result.
func reckoningRows() categories {
	creatures := ab.All{Of: &ab.Filter{Noun: ab.Permanent, Types: card.Creature, Whose: you}}
	past := func(d ab.Do, en string) *row { return english(ab.Happened{Event: &d}, en+" this turn") }
	much := func(d ab.Do, en string) *row { return english(ab.Happened{Event: &d, Much: true}, en+" this turn") }
	all := ab.All{}
	return categories{
		"countable": oneOf(
			english(ab.Count{Of: all}, "<Of.Of/counted>"), english(ab.Count{}, "<Of/doneThisWay>"),
			english(ab.Count{Of: ab.Opponents{}}, "opponent[#|s][#| you have]"), english(ab.Count{Of: ab.Players{}}, "player[#|s][? in the game|]"),
			english(ab.Count{Of: all}, "<Of.Of/playerWho>"),
			english(ab.Count{Of: &ab.Doers{}}, "<Of.Among/playerNoun> who [#does|do]"),
			english(ab.Variety{Of: ab.Party, Among: creatures}, "creature[#|s] in your party"),
			english(ab.Variety{Of: ab.Names, Among: all}, "differently named <Among.Of/counted>"),
			english(ab.Variety{}, "<Of/aspect> among <Among/crowd>"),
			english(ab.Stat{Fold: ab.Different}, "different <Property/property>[#|s] among <Of/crowd>"),
			past(ab.Do{Verb: ab.Move, What: all, From: ab.Battlefield, Into: ab.Graveyard}, "<Event.What.Of/permanent> that died"),
			past(ab.Do{Verb: ab.Move, What: all, From: ab.Battlefield, Into: ab.Graveyard}, "<Event.What.Of/yourPermanent> that died under your control"),
			past(*enters(all), "<Event.What.Of/yourPermanent> that entered [?the battlefield |]under your control"),
			past(ab.Do{Verb: ab.Cast, Who: you, What: all}, "<Event.What.Of/anyonesCast> you've cast"),
			past(ab.Do{Verb: ab.Cast, What: all}, "<Event.What.Of/anyonesCast> cast"),
			past(ab.Do{Verb: ab.Draw, Who: you}, "card[#|s] you've drawn"),
			past(ab.Do{Verb: ab.Discard, Who: you}, "card[#|s] you've discarded"),
			past(ab.Do{Verb: ab.Sacrifice, Who: you, What: all}, "<Event.What.Of/permanent> you've sacrificed"),
		),
		"playerNoun": oneOf(english(ab.Opponents{}, "opponent[#|s]"), english(ab.Players{}, "player[#|s]")),
		"per": oneOf(
			english(ab.Variety{Of: ab.Colors, Among: it}, "of its colors").orElse(), english(ab.Variety{Of: ab.Colors}, "of <Among/namedOne>'s colors").orElse(),
			wrap("<./countable>", "<.:acc,jed>", "<.:nom,chaque>").orElse(), english(ab.Count{}, "of <Of/them>").orElse(),
			english(nil, "1 <./lifeOrDamage>").orElse(),
		),
		"lifeOrDamage": oneOf(
			english(&ab.ThatMany{Verb: ab.LoseLife}, "life lost this way"), english(&ab.ThatMany{Verb: ab.Damage}, "damage dealt this way"),
			much(ab.Do{Verb: ab.GainLife, Who: you}, "life you[?'ve|] gained"), much(ab.Do{Verb: ab.LoseLife, Who: you}, "life you[?'ve|] lost"),
			much(ab.Do{Verb: ab.LoseLife, Who: ab.Opponents{}}, "life your opponents [?|have ]lost"),
			much(ab.Do{Verb: ab.LoseLife, Who: pronoun(ab.Their)}, "life [?that player|they] lost"),
			much(ab.Do{Verb: ab.Damage, To: you}, "damage dealt to you"),
		),
		"reckoned": oneOf(
			english(nil, "the [?total |]number of <./countable:pl>"),
			english(nil, "the [?amount of |]<./lifeOrDamage>"),
			english(ab.Uses{Resolved: true}, "the number of times this ability has resolved this turn"),
			english(ab.Stat{Property: ab.Life}, "<Of/possessor> life total"),
			english(ab.Stat{Of: it}, "its <Property/property>"), also(ab.Stat{Of: pronoun(ab.HeOrShe)}, "[?his|her] <Property/property>"),
			english(ab.Stat{}, "<Of/possessing>'s <Property/property>"),
			english(ab.Stat{Fold: ab.Greatest}, "the [?highest|greatest] <Property/property> among <Of/crowd>"),
			english(ab.Stat{Fold: ab.Least}, "the [?lowest|least] <Property/property> among <Of/crowd>"),
			english(ab.Stat{Of: pronoun(ab.They)}, "their total <Property/property>"),
			english(ab.Stat{}, "the total <Property/property> of <Of/crowd>"), english(ab.Stat{}, "the <Property/property> of <Of/held:acc>"),
		),
		"term":  oneOf(see("n"), english(ab.X{}, "X"), see("tally")),
		"tally": oneOf(free("reckoned")),
		"quantity": oneOf(
			english(ab.Sum{B: ab.Times{N: -1}}, "<A/term> minus <B.Of/term>").orElse(),
			english(ab.Sum{}, "<A/term> plus <B/term>").orElse(),
			also(ab.Sum{}, "<A/numberWord> plus <B/tally>").orElse(), also(ab.Sum{}, "<A/tally> plus <B/numberWord>").orElse(),
			english(ab.Times{}, "<N/numeral> times <Of/term>").orElse(), english(ab.Times{N: 2, Of: ab.X{}}, "twice X").orElse(),
			english(ab.Half{Up: true}, "half <Of/term>, rounded up").orElse(), english(ab.Half{}, "half <Of/term>, rounded down").orElse(),
		),
		"amount": oneOf(see("number"), see("quantity")),
		"life": oneOf(
			english(ab.Half{Of: ab.Stat{Property: ab.Life}, Up: true}, "half <Of.Of/possessor> life, rounded up"),
			english(ab.Half{Of: ab.Stat{Property: ab.Life}}, "half <Of.Of/possessor> life, rounded down"),
			english(nil, "<./scaled:mass> life").orElse(),
		),
		"cards": oneOf(
			english(ab.Half{Of: ab.Count{Of: ab.All{Of: &ab.Filter{Noun: ab.Card, Zone: ab.Library}}}}, "half <Of.Of.Of.Whose/possessor> library, rounded down"),
			english(ab.Half{Of: ab.Count{Of: ab.All{Of: &ab.Filter{Noun: ab.Card, Zone: ab.Library}}}, Up: true}, "half <Of.Of.Of.Whose/possessor> library, rounded up"),
			english(nil, "<./scaled> cards").orElse(), english(ab.Times{}, "<N/numeral> cards for each <Of/per>").orElse(),
			english(ab.Sum{A: thatMany}, "that many cards plus <B/numberWord>"),
			english(ab.Sum{A: thatMany, B: ab.Times{N: -1}}, "that many cards minus <B.Of/numberWord>"),
			also(nil, "a number of cards equal to <./quantity>"),
		),
		"scaled": oneOf(
			english(ab.Times{N: 2, Of: ab.X{}}, "twice X"), english(ab.Times{Of: ab.X{}}, "<N/numeral> times X"),
			english(ab.Times{N: 2, Of: thatMany}, "twice that [mass?much|many]"), english(ab.Sum{A: ab.X{}}, "X plus <B/n>"),
		),
		"boost":   oneOf(also(ab.Boost{Power: ab.Times{N: -1, Of: ab.X{}}, Toughness: ab.N(0)}, "-X/-0"), also(ab.Boost{Power: ab.N(0), Toughness: ab.Times{N: -1, Of: ab.X{}}}, "-0/-X")),
		"numeral": oneOf(also(11, "eleven"), also(12, "twelve"), also(13, "thirteen"), also(15, "fifteen"), also(20, "twenty")),
	}
}
