package grammar

import (
	"strings"

	ab "example.com/inresponse/engine/internal/ability"
)

var theirHand = ab.All{Of: &ab.Filter{Noun: ab.Card, Zone: ab.Hand, Whose: ab.Actor{}}}

// deeds are what a sentence can say of a player.
func deeds() []*row {
	const drawsDe, drawsFr = "zieh[#t|en|st] <N>", "pioche[#|nt|z] <N>"
	return []*row{
		say(&ab.Do{Verb: ab.Draw}, "draw[#s|] <N/cards>", drawsDe, drawsFr),
		say(&ab.Do{Verb: ab.Draw, How: ab.Additional}, "draw[#s|] <N/additionalCards>", drawsDe, drawsFr),
		say(&ab.Do{Verb: ab.Mill}, "mill[#s|] <N/cards>", "mill[#t|en|st] <N>", "meule[#|nt|z] <N>"),
		say(&ab.Do{Verb: ab.GainLife}, "gain[#s|] <N/life>", "erh[#ält|alten|ältst] <N> dazu", "gagne[#|nt|z] <N>"),
		say(&ab.Do{Verb: ab.LoseLife}, "lose[#s|] <N/life>", "verlier[#t|en|st] <N>", "perd[#|ent|ez] <N>"),
		say(&ab.Do{Verb: ab.Discard, What: anyCards}, "discard[#s|] <What.N/cards>", "wirft <What.N> ab", "se défausse de <What.N>"),
		say(&ab.Do{Verb: ab.Discard, What: theirHand}, "discards their hand", "wirft alle Karten aus seiner Hand ab", "se défausse de sa main"),
		say(&ab.Do{Verb: ab.Sacrifice}, "sacrifices <What/pickedPermanents:acc>[?| of their choice]", "opfert <What:acc>", "sacrifie <What:acc>"),
		say(&ab.Do{Verb: ab.Reveal, What: theirHand}, "reveals their hand", "zeigt die Karten auf seiner Hand offen vor", "révèle sa main"),
		say(&ab.Do{Verb: ab.Create}, "create[#s|] <N/count:nom> <Makes/token:nom,=N>", "erzeug[#t|en|st] <N:nom,m> <Makes:acc,=N>", "crée[#|nt|z] <N:nom,m> <Makes:acc,=N>"),
	}
}

// playerRows are more players, and the sentences in which one does several things.
func playerRows() categories {
	// Only its ending tells "then draws a card" from the order "then draw a card".
	thirdPerson := oneOf()
	for _, r := range deeds() {
		thirdPerson.rows = append(thirdPerson.rows, english(r.fixed, strings.Replace(r.text[English], "[#s|]", "s", 1)))
	}
	controller := func(w ab.Word, noun string) *row {
		return english(ab.ControllerOf{What: pronoun(w)}, "that "+noun+"'s controller")
	}
	damage := &ab.Do{Verb: ab.Damage, Who: this}
	ownPower := ab.Stat{Property: ab.Power, Of: pronoun(ab.Unspoken)}
	return categories{
		"deed":        oneOf(deeds()...),
		"thirdPerson": thirdPerson,
		"player": oneOf(
			say(ab.Players{}, "each player", "<m:jed>Spieler<s>", "<m:chaque>joueur"),
			say(ab.OwnerOf{What: it}, "its owner", "<m:sein>Besitzer<s>", "<m>son propriétaire"),
			controller(ab.ThatCreature, "creature"), controller(ab.ThatPermanent, "permanent"), controller(ab.ThatSpell, "spell"),
		),
		"recipient":        oneOf(english(ab.Union{nil, nil}, "<0/every> and <1/everyPlayer>")),
		"everyPlayer":      oneOf(english(ab.Players{}, "each player"), english(ab.Opponents{}, "each opponent")),
		"pickedPermanents": oneOf(see("pickedPermanent"), say(&ab.Pick{}, "<N/several> <Of/permanent:pl>", "<N:nom> <Of:pl>", "<N:nom> <Of:pl>")),
		"sacrificed":       oneOf(see("pickedPermanents")),

		"playerActs": oneOf(english(&ab.Do{}, "<Who/player:nom> <./deed:=Who>")),
		"sameActs":   oneOf(english(&ab.Do{Who: pronoun(ab.Unspoken)}, "<./thirdPerson>")),
		"youAct":     oneOf(english(&ab.Do{Who: you}, "<./deed:pl>")),
		"moreDamage": oneOf(english(damage, "<N/number> damage to <To/recipient:acc>")),
		"clauses": oneOf(
			english(ab.Clauses{nil, nil}, "<0/playerActs>, then <1/sameActs>").where(value(discards)),
			english(ab.Clauses{nil, nil}, "<0/playerActs> and <1/sameActs>"),
			english(ab.Clauses{nil, nil, nil}, "<0/playerActs>, <1/sameActs>, [?then|and] <2/sameActs>"),
			english(ab.Clauses{nil, nil, nil}, "<0/clause>, <1/clause>, [?and|then] <2/clause>"),
			also(ab.Clauses{nil, nil}, "you <0/youAct> and <1/youAct>"),
			also(ab.Clauses{nil, nil}, "[?this creature|~] deals <0/moreDamage> and <1/moreDamage>"),
		),
		"order": oneOf(
			say(&ab.Do{Verb: ab.Discard, Who: you, What: theirHand}, "discard your hand",
				"<verb:wirf,abwerfen> alle Karten aus deiner Hand[infinitive?| ab]", "<verb:défaussez-vous,vous défausser> de votre main"),
		),
		"fighter": oneOf(see("source"), see("single")),
		"damage": oneOf(
			english(&ab.Do{Verb: ab.Damage, N: ownPower}, "<Who/fighter:nom> deals damage equal to its power to <To/recipient:acc>"),
			english(&ab.Do{Verb: ab.Damage, N: thatMany}, "<Who/source> deals that much damage to <To/recipient:acc>"),
		),
		"anyInstruction": oneOf(english(nil, "that player <./sameActs>")),
	}
}
