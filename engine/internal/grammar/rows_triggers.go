package grammar

import (
	"slices"

	ab "example.com/inresponse/engine/internal/ability"
)

type patterns = []*ab.Do

func enters(what ab.Set) *ab.Do { return &ab.Do{Verb: ab.Move, What: what, Into: ab.Battlefield} }

// triggerRows are trigger conditions (603.2). German puts the verb of an event last.
func triggerRows() categories {
	return categories{
		"trigger": oneOf(
			wrap("when <./events>", "wenn <.>", "quand <.>").where(value(happensOnce)),
			wrap("whenever <./events>", "immer wenn <.>", "à chaque fois que <.>"),
			say(patterns{nil, nil}, "[?when|whenever] <0/event> and whenever <1/event>",
				"wenn <0> und immer wenn <1>", "quand <0> et à chaque fois que <1>"),
			say(patterns{nil}, "when <0/event> and <./stepTrigger>", "wenn <0> und <.>", "quand <0> et <.>"),
			see("stepTrigger"),
		),
		"stepTrigger": oneOf(stepTriggers()...),
		"events":      oneOf(append([]*row{alike(patterns{nil}, "<0/event>")}, eventPairs()...)...),
		"event": oneOf(
			see("plainEvent"),
			say(&ab.Do{How: ab.InYourTurn}, "<./plainEvent> during your turn", "<.>, während du am Zug bist,", "<.> pendant votre tour"),
			say(&ab.Do{How: ab.InOpponentsTurn}, "<./plainEvent> during [?an|each] opponent's turn",
				"<.>, während ein Gegner am Zug ist,", "<.> pendant le tour d'un adversaire"),
			say(&ab.Do{How: ab.Nth, N: one}, "<./plainEvent> for the first time each turn",
				"<.>, und zwar zum ersten Mal in einem Zug,", "<.> pour la première fois à chaque tour"),
		),
		"plainEvent": oneOf(slices.Concat(objectEvents(), groupEvents(), damageEvents(), playerEvents())...),
		"somePlayer": oneOf(
			say(you, "<you>you", "<you><pronoun>", "<you>vous"),
			say(ab.Players{}, "a player", "<m:ein>Spieler<s>", "<m:un>joueur"),
			say(ab.Opponents{}, "[?one of your opponents|an opponent]", "<m:ein>Gegner<s>", "<m:un>adversaire"),
		),
		"damaged": oneOf(
			see("somePlayer"), see("triggeringCreature"),
			say(ab.Union{ab.Players{}, ab.All{}}, "a player or <1.Of/permanent>", "einem Spieler oder <1.Of:ein>", "un joueur ou <1.Of:un>"),
		),
		"known": oneOf(see("creatureSelf"), see("host"), see("eitherOne")),
		"ordinal": oneOf(
			say(one, "first", "erst", "premi[@er|ère|ers|ères]"), say(ab.N(2), "second", "zweit", "deuxième"),
			say(ab.N(3), "third", "dritt", "troisième"), say(ab.N(4), "fourth", "viert", "quatrième"),
		),
	}
}

// happensOnce tells "when" from "whenever".
func happensOnce(list patterns) bool {
	return !slices.ContainsFunc(list, func(d *ab.Do) bool {
		host, _ := d.What.(ab.Host)
		once := slices.Contains([]ab.Verb{ab.Move, ab.Cast, ab.Sacrifice, ab.Discard, ab.Designate}, d.Verb) || d.Verb == ab.BecomeTarget && d.Who == nil
		return !once || d.What != ab.Set(this) && host != ab.EnchantedCreature && host != ab.EnchantedPermanent
	})
}

func stepTriggers() (rows []*row) {
	add := func(who ab.Set, step ab.Step, en, de, fr string) {
		rows = append(rows, say(patterns{{Verb: ab.Begin, Who: who, Step: step}}, "at the beginning of "+en, "zu Beginn "+de, "au début de "+fr))
	}
	const ofHost = "Beherrschers <0.Who.What:gen>"
	for _, s := range []struct {
		step       ab.Step
		en, de, fr string
	}{
		{ab.Upkeep, "upkeep", "Versorgungssegments", "entretien"},
		{ab.DrawStep, "draw step", "Ziehsegments", "étape de pioche"},
		{ab.EndStep, "end step", "Endsegments", "étape de fin"},
	} {
		the := "l'" + s.fr
		add(you, s.step, "your "+s.en, "deines "+s.de, "votre "+s.fr)
		add(ab.Players{}, s.step, "each player's "+s.en, "des "+s.de+" jedes Spielers", the+" de chaque joueur")
		add(ab.Opponents{}, s.step, "each opponent's "+s.en, "des "+s.de+" jedes Gegners", the+" de chaque adversaire")
		add(nil, s.step, "[?the|each] "+s.en, "jedes "+s.de, "chaque "+s.fr)
		add(ab.ControllerOf{}, s.step, "the "+s.en+" of <0.Who.What/host>'s controller", "des "+s.de+" des "+ofHost,
			the+" du contrôleur de <0.Who.What:dat>")
	}
	add(you, ab.BeginningOfCombat, "combat on your turn", "des Kampfes in deinem Zug", "le combat pendant votre tour")
	add(nil, ab.BeginningOfCombat, "each combat", "jedes Kampfes", "chaque combat")
	add(ab.Opponents{}, ab.BeginningOfCombat, "combat on each opponent's turn", "des Kampfes im Zug jedes Gegners",
		"le combat pendant le tour de chaque adversaire")
	add(you, ab.FirstMain, "your [?precombat|first] main phase", "deiner ersten Hauptphase", "votre première phase principale")
	add(ab.Players{}, ab.FirstMain, "each player's [?precombat|first] main phase", "der ersten Hauptphase jedes Spielers",
		"la première phase principale de chaque joueur")
	add(you, ab.SecondMain, "[?each of your postcombat main phases|your postcombat main phase]", "deiner Hauptphase nach dem Kampf",
		"votre phase principale post-combat")
	rows = append(rows, say(patterns{{Verb: ab.Begin, Who: you, Step: ab.SecondMain, How: ab.Nth, N: one}}, // 505.1b
		"at the beginning of your second main phase", "zu Beginn deiner zweiten Hauptphase", "au début de votre deuxième phase principale"))
	return append(rows, say(patterns{{Verb: ab.Begin, Step: ab.EndOfCombat}}, "at end of combat", "am Ende des Kampfes", "à la fin du combat"))
}
