package grammar

import (
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// faceRows are about double-faced and face-down cards, and day and night.
func faceRows() categories {
	feat := func(kind ab.FeatKind) ab.Do { return ab.Do{Verb: ab.Feat, Feat: kind} }
	turningUp := happening{feat(ab.TurnsFaceUp), anyCreature, "is turned face up", "aufgedeckt wird", "est retourné[What@|e||es] face visible"}
	transforming := happening{feat(ab.Transforms), anyCreature, "transforms", "transformiert", "se transforme"}
	into := &ab.Do{Verb: ab.Feat, Feat: ab.Transforms, What: this, How: ab.Returns}
	const intoThis = "transforms into [?~|this face]"
	both := func(a, b *ab.Do, en, de, fr string) *row {
		return say(patterns{a, b}, "<0.What&1.What/"+anyCreature+"> "+en, "<0.What:nom> "+de, "<0.What:nom> "+fr)
	}
	returned := func(how ab.Manner, en string) *row {
		do := move(ab.Battlefield, ab.Returns|how)
		do.Transformed = true
		return english(do, "return <What/returnedFace:acc> to the battlefield "+en)
	}
	const owners = " under [?his|her|its] owner's control"
	c := categories{
		"order": oneOf(
			say(order(ab.Transform, 0), "transform <What/object:acc>", "<verb:transformiere,transformieren> <What:acc>", "<verb:transformez,transformer> <What:acc>"),
			say(order(ab.TurnFaceUp, 0), "turn <What/object:acc> face up",
				"<verb:decke,aufdecken> <What:acc>[infinitive?| auf]", "<verb:retournez,retourner> <What:acc> face visible"),
			say(order(ab.TurnFaceDown, 0), "turn <What/object:acc> face down",
				"<verb:verdecke,verdecken> <What:acc>", "<verb:retournez,retourner> <What:acc> face cachée"),
			say(order(ab.ManifestDread, 0), "manifest dread", "<verb:manifestiere,manifestieren> Grauen", "<verb:manifestez,manifester> l'effroi"),
			returned(ab.UnderYou, "transformed under your control"), returned(ab.UnderOwner, "transformed"+owners),
			returned(ab.UnderOwner|ab.EntersTapped, "tapped and transformed"+owners), returned(0, "transformed"),
		),
		"closedQuality": oneOf(english(ab.AnyOf{ab.HasNamed(keyword.Morph), ab.HasNamed(keyword.Megamorph)}, "with [#a morph ability|morph abilities]")),
		"returnedFace":  oneOf(see("thatCard"), see("self")),
		"deed":          oneOf(english(&ab.Do{Verb: ab.ManifestDread}, "manifest[#s|] dread")),
		"statement": oneOf(
			say(order(ab.BeginDay, 0), "it becomes day", "‹es› wird Tag", "le jour se lève"),
			say(order(ab.BeginNight, 0), "it becomes night", "‹es› wird Nacht", "la nuit tombe"),
		),
		"plainEvent": oneOf(
			turningUp.row(), transforming.row(),
			say(into, "<What/creatureSelf> "+intoThis, "<What:nom> zu dieser Seite transformiert", "<What:nom> se transforme en cette face"),
			say(new(feat(ab.DayTurns)), "day becomes night or night becomes day",
				"der Tag zur Nacht oder die Nacht zum Tag wird", "le jour devient la nuit ou que la nuit devient le jour"),
		),
		"events": oneOf(
			both(enters(nil), &turningUp.event, "enters or is turned face up", "ins Spiel kommt oder aufgedeckt wird",
				"arrive sur le champ de bataille ou est retourné[0.What@|e||es] face visible"),
			both(enters(this), into, "enters or "+intoThis, "ins Spiel kommt oder zu dieser Seite transformiert",
				"arrive sur le champ de bataille ou se transforme en cette face"),
		),
		"condition": oneOf(
			say(ab.IsDay, "it's day", "es Tag ist", "il fait jour"),
			say(ab.IsNight, "it's night", "es Nacht ist", "il fait nuit"),
			say(ab.QuietLastTurn, "no spells were cast last turn",
				"im letzten Zug keine Zaubersprüche gewirkt wurden", "aucun sort n'a été lancé au dernier tour"),
			say(ab.BusyLastTurn, "a player cast two or more spells last turn",
				"ein Spieler im letzten Zug zwei oder mehr Zaubersprüche gewirkt hat", "un joueur a lancé au moins deux sorts au dernier tour"),
		),
		"ownLineKeyword": oneOf(say(&ab.Keyword{Name: keyword.Daybreak},
			"if it's neither day nor night, it becomes day as [?~|this creature|this artifact|this enchantment|this permanent] enters.",
			"falls es weder Tag noch Nacht ist, wird es Tag, sowie diese bleibende Karte ins Spiel kommt.",
			"s'il ne fait ni jour ni nuit, le jour se lève au moment où ce permanent arrive.")),
		"permanent.adjectives": oneOf(modifier{passing(ab.FaceDown), "face-down …", "<.:+verdeckt()>", "<.> face cachée"}.around("permanent.adjectives")),
	}
	for _, v := range []struct {
		verb ab.Verb
		en   string
	}{{ab.Manifest, "manifest"}, {ab.Cloak, "cloak"}} {
		c["order"].rows = append(c["order"].rows,
			english(&ab.Do{Verb: v.verb, Who: you, What: ab.Top{N: one}}, v.en+" the top card of your library"),
			english(&ab.Do{Verb: v.verb, Who: you, What: ab.Top{}}, v.en+" the top <What.N/severalN> cards of your library"))
		c["deed"].rows = append(c["deed"].rows, english(&ab.Do{Verb: v.verb, What: ab.Top{N: one}}, v.en+"[#s|] the top card of their library"))
	}
	return c
}

// turnRows add and skip turns and phases.
func turnRows() categories {
	const combat, main = "there is an additional combat phase", " followed by an additional main phase"
	const kampf, haupt = "‹es› gibt nach dieser Phase eine zusätzliche Kampfphase", ", gefolgt von einer zusätzlichen Hauptphase"
	const phase, principale = ", il y a une phase de combat supplémentaire", " suivie d'une phase principale supplémentaire"
	return categories{
		"order": oneOf(
			say(&ab.Do{Verb: ab.TakeTurns, Who: you, N: one}, "take an extra turn after this one",
				"<verb:mache,machen> nach diesem Zug einen zusätzlichen Zug", "<verb:jouez,jouer> un tour supplémentaire après celui-ci"),
			english(order(ab.TakeTurns, 0), "take <N/severalN> extra turns after this one"),
		),
		"deed": oneOf(
			english(&ab.Do{Verb: ab.TakeTurns, N: one}, "take[#s|] an extra turn after this one"),
			english(&ab.Do{Verb: ab.TakeTurns}, "take[#s|] <N/severalN> extra turns after this one"),
			english(&ab.Do{Verb: ab.SkipTurns, N: one}, "skip[#s|] [#their|their|your] next turn"),
			english(&ab.Do{Verb: ab.SkipTurns}, "skip[#s|] [#their|their|your] next <N/severalN> turns"),
		),
		"statement": oneOf(
			say(order(ab.AddCombat, 0), "after this phase, "+combat, kampf, "après cette phase"+phase),
			also(order(ab.AddCombat, 0), combat+" after this phase"),
			also(order(ab.AddCombat, 0), "after this combat phase, "+combat),
			say(order(ab.AddCombatAndMain, 0), "after this phase, "+combat+main, kampf+haupt, "après cette phase"+phase+principale),
			also(order(ab.AddCombatAndMain, 0), combat+" after this phase"+main),
			say(order(ab.AddAfterMain, 0), "after this main phase, "+combat+main,
				"‹es› gibt nach dieser Hauptphase eine zusätzliche Kampfphase"+haupt, "après cette phase principale"+phase+principale),
		),
	}
}
