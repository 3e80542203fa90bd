package grammar

import ab "example.com/inresponse/engine/internal/ability"

type patterns = []*ab.Do

func enters(what ab.Set) *ab.Do { return &ab.Do{Verb: ab.Move, What: what, Into: ab.Battlefield} }

// triggerRows are trigger conditions (603.2). German puts the verb of an event last.
func triggerRows() categories {
	begin := func(who ab.Set, step ab.Step) patterns { return patterns{{Verb: ab.Begin, Who: who, Step: step}} }
	return categories{
		"trigger": oneOf(
			wrap("when <./events>", "wenn <.>", "quand <.>").where(value(happensOnce)),
			wrap("whenever <./events>", "immer wenn <.>", "à chaque fois que <.>"),
			say(begin(you, ab.Upkeep), "at the beginning of your upkeep", "zu Beginn deines Versorgungssegments", "au début de votre entretien"),
			say(begin(you, ab.EndStep), "at the beginning of your end step", "zu Beginn deines Endsegments", "au début de votre étape de fin"),
			say(begin(ab.Players{}, ab.DrawStep), "at the beginning of each player's draw step",
				"zu Beginn des Ziehsegments jedes Spielers", "au début de l'étape de pioche de chaque joueur"),
		),
		"events": oneOf(
			alike(patterns{nil}, "<0/event>"),
			say(patterns{enters(nil), {Verb: ab.Attack}}, "<0.What&1.What/triggeringCreature> enters or attacks",
				"<0.What:nom> ins Spiel kommt oder angreift", "<0.What:nom> arrive sur le champ de bataille ou attaque"),
		),
		"event": oneOf(events()...),
	}
}

// happensOnce tells "when" from "whenever".
func happensOnce(list patterns) bool {
	host, _ := list[0].What.(ab.Host)
	return len(list) == 1 && (list[0].What == ab.Set(this) || host == ab.EnchantedCreature || host == ab.EnchantedPermanent) &&
		(list[0].Verb == ab.Move || list[0].Verb == ab.BecomeTarget && list[0].Who == nil)
}

func events() []*row {
	on := func(event *ab.Do, what, en, de, fr string) *row {
		return say(event, "<What/"+what+"> "+en, "<What:nom> "+de, "<What:nom> "+fr)
	}
	buried := func(how ab.Manner) *ab.Do {
		return &ab.Do{Verb: ab.Move, From: ab.Battlefield, Into: ab.Graveyard, How: how}
	}
	const anything, creature = "triggering", "triggeringCreature"
	const targetEn, targetDe = "becomes the target of a spell or ability", "das Ziel eines Zauberspruchs oder einer Fähigkeit wird"
	const targetFr = "devient la cible d'un sort ou d'une capacité"
	opposing := ab.All{Of: &ab.Filter{Noun: ab.OnStack | ab.StackAbility, Whose: ab.Opponents{}}}
	return []*row{
		on(enters(nil), anything, "enters", "ins Spiel kommt", "arrive sur le champ de bataille"),
		on(&ab.Do{Verb: ab.Attack}, creature, "attacks", "angreift", "attaque"),
		on(buried(ab.Dies), creature, "dies", "stirbt", "meurt"),
		on(buried(0), anything, "is put into a graveyard from the battlefield", "aus dem Spiel auf einen Friedhof gelegt wird",
			"est mis[What@|e||es] dans un cimetière depuis le champ de bataille"),
		on(&ab.Do{Verb: ab.BecomeTarget}, anything, targetEn, targetDe, targetFr),
		on(&ab.Do{Verb: ab.BecomeTarget, Who: opposing}, anything, targetEn+" an opponent controls",
			targetDe+", den bzw. die ein Gegner kontrolliert,", targetFr+" qu'un adversaire contrôle"),
		on(&ab.Do{Verb: ab.Mutate}, creature, "mutates", "mutiert", "subit une mutation"),
		say(&ab.Do{Verb: ab.Damage, To: ab.Players{}, How: ab.InCombat}, "<Who/"+creature+"> deals combat damage to a player",
			"<Who:nom> einem Spieler Kampfschaden zufügt", "<Who:nom> inflige des blessures de combat à un joueur"),
		say(&ab.Do{Verb: ab.Cast, Who: you, What: ab.All{}}, "you cast a <What.Of/anyonesCast>",
			"du <What.Of:acc,ein> wirkst", "vous lancez <What.Of:acc,un>"),
	}
}
