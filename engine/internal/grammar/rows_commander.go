package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// commanderRows speak of commanders, of the monarch and of goad.
func commanderRows() categories {
	commander := func(noun ab.Noun, types card.Types, yours bool) *ab.Filter {
		return &ab.Filter{Noun: noun, Types: types, More: []ab.Test{ab.IsCommander{Yours: yours}}}
	}
	controlled, waiting := commander(ab.Permanent, 0, true), commander(ab.Card, 0, true)
	controlled.Whose, waiting.Zone = you, ab.Command
	monarchIs := func(who ab.Set) ab.Is {
		return ab.Is{What: ab.Monarch{}, Fits: &ab.Filter{Noun: ab.Player, Whose: who}}
	}
	const castsEn = "you've cast [?a|your] commander from the command zone this game"
	const castsDe, castsFr = "du deinen Kommandeur in dieser Partie aus der Kommandozone gewirkt hast,",
		"vous avez lancé votre commandant depuis la zone de commandement pendant cette partie"
	unlike := &ab.Filter{More: []ab.Test{ab.Not{Test: ab.IsCommander{}}}}
	isIn := func(zones ...ab.Test) ab.Is { return ab.Is{What: this, Fits: new(passing(ab.AnyOf(zones)))} }
	casting, leading := commander(ab.OnStack, 0, true), ab.Union{ab.All{Of: commander(ab.Permanent, 0, true)}, ab.All{Of: waiting}}
	const both = "choose one. If <Both/condition> as you cast this spell, you may choose both[? instead|]. <Modes/modes>"
	return categories{
		"intervening": oneOf(
			english(isIn(ab.Lies(ab.Command)), "[?~|this card] is in the command zone"),
			english(isIn(ab.Lies(ab.Command), ab.Lies(ab.Battlefield)), "[?~|this card] is in the command zone or on the battlefield"),
		),
		"sharer":           oneOf(english(ab.Commanders{}, "your commander")),
		"spellModal":       oneOf(english(&ab.Modal{Min: 1, Max: 2}, both)),
		"body":             oneOf(english(instructions{nil}, "<0/spellModal>")),
		"spell.adjectives": oneOf(english(commander(ab.OnStack, 0, false), "commander spell[#|s]")),
		"cast.adjectives":  oneOf(english(commander(ab.OnStack, 0, false), "commander spell[#|s]")),
		"spending":         oneOf(english(ab.Spending{Spells: casting}, "cast your commander")),
		"controllerOf":     oneOf(english(ab.Monarch{}, "the monarch")),
		"standing":         oneOf(english(ab.IsOneOf{What: ab.Monarch{}}, "is the monarch")),
		"stepTrigger":      oneOf(english(patterns{begins(ab.Monarch{}, ab.EndStep)}, "at the beginning of the monarch's end step")),
		"countable":        oneOf(english(ab.Variety{Of: ab.Colors, Among: ab.Identity{}}, "color[#|s] in your commander[?s'|'s] color identity")),
		"reckoned": oneOf(english(ab.Stat{Property: ab.ManaValue, Fold: ab.Greatest, Of: leading},
			"the greatest mana value of a commander you own on the battlefield or in the command zone")),
		"permanent.adjectives": oneOf(
			say(commander(ab.Permanent, 0, false), "commander[#|s]", "<m>Kommandeur[#|e]<s>", "<m>commandant[#|s]"),
			say(commander(ab.Permanent, card.Creature, false), "commander creature[#|s]", "<f>Kommandeur-Kreatur[#|en]", "<f>créature[#|s] commandant"),
			english(unlike, "noncommander <./permanent.adjectives>"),
		),
		"triggering": oneOf(say(ab.All{Of: commander(ab.Permanent, 0, true)}, "your commander", "<m:dein>Kommandeur<s>", "<m>votre commandant")),
		"condition": oneOf(
			say(ab.Exists{Of: controlled}, "you control your commander", "du deinen Kommandeur kontrollierst", "vous contrôlez votre commandant"),
			say(monarchIs(you), "you're the monarch", "du der Monarch bist", "vous êtes le monarque"),
			say(ab.Not{Test: monarchIs(you)}, "you're not the monarch", "du nicht der Monarch bist", "vous n'êtes pas le monarque"),
			say(monarchIs(ab.Opponents{}), "an opponent is the monarch", "ein Gegner der Monarch ist", "un adversaire est le monarque"),
			say(ab.Not{Test: monarchIs(ab.Players{})}, "there is no monarch", "es keinen Monarchen gibt", "il n'y a pas de monarque"),
		),
		"per":   oneOf(say(ab.CommanderCasts{}, "time "+castsEn, "jedes Mal, das "+castsDe, "chaque fois que "+castsFr)),
		"tally": oneOf(say(ab.CommanderCasts{}, "the number of times "+castsEn, "<f:der>Anzahl der Male, die "+castsDe, "le nombre de fois que "+castsFr)),
		"addingFreely": oneOf(say(&ab.Do{Verb: ab.AddMana, Who: you, How: ab.AnyColor, Yield: ab.Yield{ColorsOf: ab.Identity{}}},
			"add one mana of any color in your commander's color identity",
			"<verb:erzeuge,erzeugen> ein Mana einer beliebigen Farbe der Farbidentität deines Kommandeurs",
			"<verb:ajoutez,ajouter> un mana d'une couleur de l'identité couleur de votre commandant")),
		"order": oneOf(
			english(&ab.Do{Verb: ab.Move, Who: you, What: &ab.Pick{Of: waiting, N: one}, Into: ab.Battlefield},
				"put a commander you own from the command zone onto the battlefield"),
			say(&ab.Apply{Changes: changes{ab.Goaded{}}, For: ab.Duration{Until: &ab.Do{Verb: ab.Begin, Who: you, Step: ab.Turn}}}, "goad <What/object:acc>",
				"<verb:stachle,anstacheln> <What:acc>[infinitive?| an]", "<verb:incitez,inciter> <What:acc>"),
			say(&ab.Do{Verb: ab.Move, Who: you, What: &ab.Pick{Of: waiting, N: one}, Into: ab.Hand}, "put your commander into your hand from the command zone",
				"<verb:nimm,nehmen> deinen Kommandeur aus der Kommandozone auf deine Hand",
				"<verb:mettez,mettre> votre commandant dans votre main depuis la zone de commandement"),
		),
		"rule": oneOf(say(ab.Goaded{}, "[#is|are] goaded", "[#ist|sind] angestachelt", "[#est|sont] incité[@|e|s|es]")),
		"statement": oneOf(say(&ab.Do{Verb: ab.Crown}, "<Who/player:nom> become[Who#s|] the monarch",
			"‹<Who:nom>› w[Who#ird|erden|irst] zum Monarchen", "<Who:nom> dev[Who#ient|iennent|enez] le monarque")),
		"plainEvent": oneOf(english(&ab.Do{Verb: ab.Cast, Who: you, What: ab.All{Of: casting}}, "you cast your commander"), say(&ab.Do{Verb: ab.Feat, Feat: ab.BecomesMonarch}, "<Who/somePlayer> become[Who#s|] the monarch",
			"<Who:nom> zum Monarchen w[Who#ird|erden|irst]", "<Who:nom> dev[Who#ient|iennent|enez] le monarque")),
		"paragraph": oneOf(deckRules()...),
	}
}

// deckRules are the abilities that work only before the game (113.6n).
func deckRules() []*row {
	only := func(name string, n int) abilities { return abilities{&ab.Keyword{Name: name, N: n}} }
	named := func(s Self, _ ab.Part) bool { return s.Name != "" }
	const leadsDe, leadsFr = " kann dein Kommandeur sein.", " peut être votre commandant."
	const anyEn, anyDe = "^a deck can have any number of cards named ", "Ein Deck darf beliebig viele Karten mit diesem Namen enthalten."
	const anyFr = "Un deck peut contenir n'importe quel nombre de cartes de ce nom."
	rows := []*row{
		say(only(keyword.MayLead, 0), "~ can be your commander.", "~"+leadsDe, "~"+leadsFr).where(named),
		say(only(keyword.MayLead, 0), "^this card can be your commander.", "Diese Karte"+leadsDe, "Cette carte"+leadsFr),
		say(only(keyword.NoCopyLimit, 0), anyEn+"~.", anyDe, anyFr).where(named),
		say(only(keyword.NoCopyLimit, 0), anyEn+"as this card is.", anyDe, anyFr),
		say(only(keyword.Background, 0), "^choose a Background", "Wähle einen Hintergrund", "Choisissez un passé"),
		say(only(keyword.Companion, 0), "Doctor's companion", "Begleitung des Doktors", "Compagnon du Docteur"),
	}
	for i, group := range keyword.PartnerGroups {
		partner := only(keyword.PartnerGroup, i+1)
		rows = append(rows, say(partner, "^partner—"+group, "Partner — "+group, "Partenariat — "+group))
		if group == "Friends forever" { // it was a keyword of its own
			rows = append(rows, also(partner, group))
		}
	}
	return rows
}
