package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// frameRows go with Rooms, preparation cards and the Ring.
func frameRows() categories {
	feat := func(kind ab.FeatKind, what ab.Set) *ab.Do {
		return &ab.Do{Verb: ab.Feat, Feat: kind, Who: you, What: what}
	}
	unlock := func(side ab.N) *ab.Do { return &ab.Do{Verb: ab.Unlock, Who: you, What: this, N: side} }
	bearer := ab.All{Of: &ab.Filter{Noun: ab.Permanent, Whose: you, More: []ab.Test{ab.RingBearer}}}
	blocker := pronoun(ab.ThatCreature)
	return categories{
		"subtypeNoun": oneOf(say(card.Subtype("Room"), "Room[#|s]", "<m>R[#aum|äume]<s>", "<f>pièce[#|s]")),
		"self":        oneOf(also(this, "this Room")),
		"plainEvent": oneOf(
			say(feat(ab.UnlocksDoor, this), "you unlock this door", "du diese Tür aufschließt", "vous déverrouillez cette porte"),
			say(feat(ab.UnlocksRoom, nil), "you fully unlock a Room", "du einen Raum vollständig aufschließt", "vous déverrouillez entièrement une pièce"),
			say(feat(ab.IsTempted, nil), "the Ring tempts you", "der Ring dich in Versuchung führt", "l'Anneau vous tente"),
		),
		"order": oneOf(
			say(unlock(1), "unlock the left door", "<verb:schließe,aufschließen> die linke Tür[infinitive?| auf]", "<verb:déverrouillez,déverrouiller> la porte de gauche"),
			say(unlock(2), "unlock the right door", "<verb:schließe,aufschließen> die rechte Tür[infinitive?| auf]", "<verb:déverrouillez,déverrouiller> la porte de droite"),
		),
		"statement": oneOf(
			say(order(ab.Prepare, 0), "<What/single:nom> becomes prepared", "‹<What:nom>› wird vorbereitet", "<What:nom> devient préparé[What@|e|s|es]"),
			say(order(ab.Tempt, 0), "the Ring tempts you", "‹der Ring› führt dich in Versuchung", "l'Anneau vous tente"),
			also(&ab.Do{Verb: ab.Sacrifice, Who: ab.ControllerOf{What: blocker}, What: blocker}, "the blocking creature's controller sacrifices it"),
		),
		"ownLineKeyword": oneOf(say(&ab.Keyword{Name: keyword.Prepared}, "[?~|this creature] enters prepared.",
			"diese Kreatur kommt vorbereitet ins Spiel.", "cette créature arrive préparée.")),
		"host":  oneOf(english(bearer, "your Ring-bearer")),
		"being": oneOf(english(&ab.Filter{Whose: you, More: []ab.Test{ab.RingBearer}}, "your Ring-bearer")),
	}
}

// walkerRows are said mostly of planeswalkers, Sagas, Vehicles and cards that transform.
func walkerRows() categories {
	theirs := func(not card.Types) ab.Set {
		return ab.All{Of: &ab.Filter{Noun: ab.Permanent, Whose: ab.Actor{}, Not: not}}
	}
	keeping := func(not, kinds card.Types, en string) *row {
		return english(&ab.Do{Verb: ab.SacrificeRest, What: theirs(not), To: ab.All{Of: &ab.Filter{Noun: ab.Permanent, AnyOf: kinds}}}, "choose[#s|] "+en+" sacrifice[#s|] the rest")
	}
	const three, threeTypes = "a artifact, a creature, a enchantment, and a ", card.Artifact | card.Creature | card.Enchantment
	const anyTime = " any time you could cast a instant"
	those := &ab.Do{Verb: ab.RemoveCounters, Who: you, Counter: ab.ThoseCounters}
	return categories{
		"rule": oneOf(english(ab.LoyalAtOnce, "can use [#its|their] loyalty abilities whenever [#its|their] controller has priority")),
		"deed": oneOf(
			keeping(card.Land, threeTypes|card.Planeswalker, three+"planeswalker from among the nonland permanents they control, then"),
			keeping(0, threeTypes|card.Land, "from among the permanents they control "+three+"land, then"),
			keeping(0, ab.PermanentTypes, "a permanent they control of each permanent type and"),
		),
		"order": oneOf(
			also(those, "remove [?those counters|them]"), also(those, "remove all of them"),
			say(order(ab.EndTurn, 0), "end the turn", "<verb:beende,beenden> den Zug", "<verb:terminez,terminer> le tour"),
		),
		"sentence": oneOf(english(&ab.Do{Verb: ab.Divvy, Who: you, Into: ab.Graveyard, What: ab.All{Of: &ab.Filter{Noun: ab.Permanent}}},
			"separate all permanents <What.Of.Whose/otherController> controls into two piles. That player sacrifices all permanents in the pile of their choice")),
		"static": oneOf(
			english(static(this, ab.LoyalAtOnce), "you may activate loyalty abilities of [?~|this planeswalker] on any player's turn"+anyTime),
			also(static(this, ab.LoyalAtOnce), "you may activate [?his|her] loyalty abilities"+anyTime),
		),
		"kept":     oneOf(also(shape{Keeps: true}, "<./sized> that's still a planeswalker")),
		"keptOnce": oneOf(also(shape{Keeps: true}, "<./sizedOnce> that's still a planeswalker")),
		"lastingStatement": oneOf(
			also(&ab.Apply{}, "<For/duration>, <What/subject> <Changes/stillLand>. [?He|She]'s still a planeswalker"),
			also(&ab.Apply{}, "<What/subject> <Changes/stillLand> <For/duration>. [?He|She]'s still a planeswalker"),
		),
		"delayed": oneOf(also(&ab.When{Event: &ab.Do{Verb: ab.Cast, Who: you, What: ab.All{}}, For: thisTurn, Once: true},
			"when you cast your next <Event.What.Of/anyonesCast> this turn, <Do/sentences>")),
		"closedQuality": oneOf(also(&ab.Filter{Subtypes: []card.Subtype{"", ""}}, "that's a <Subtypes.0/subtype> or a <Subtypes.1/subtype>"),
			english(&ab.Filter{Subtypes: []card.Subtype{"", ""}}, "that [#is a|are] <Subtypes.0/subtype> or <Subtypes.1/subtype>")),
		"riders": oneOf(english(&ab.Do{Transformed: true}, "transformed"), english(&ab.Do{Transformed: true}, "transformed <./underControl>")),
	}
}
