package grammar

import (
	"slices"

	ab "example.com/inresponse/engine/internal/ability"
)

// SelfNoun is the noun after "this" when an ability speaks of the object that has it.
type SelfNoun uint8

// The nouns.
const (
	ThisPermanent SelfNoun = iota + 1
	// ThisBestowed is a creature where only a creature makes sense, and otherwise a permanent.
	ThisBestowed
	ThisCreature
	ThisArtifact
	ThisEnchantment
	ThisLand
	ThisAura
	ThisEquipment
	ThisToken
	ThisSpell
	ThisPlaneswalker
	ThisVehicle
	ThisSaga
	ThisClass
	ThisEmblem
)

// Parts that many rows hold. Reading copies them before they are bound.
var (
	this = ab.This{}
	you  = ab.You{}
	one  = ab.N(1)
	it   = pronoun(ab.It)
)

func pronoun(w ab.Word) *ab.Pronoun { return &ab.Pronoun{Word: w} }

// selfRows are the words for This. English calls a legend by its name, and every language a spell.
func selfRows() categories {
	const creatureDe, creatureFr = "<f:dies>Kreatur", "<f:ce>créature"
	const permanentDe, permanentFr = "<f:dies,+bleibend()>Karte", "<m:ce>permanent"
	self, creature := oneOf(), oneOf()
	add := func(to *category, noun SelfNoun, en, de, fr string) {
		to.rows = append(to.rows,
			say(this, "~", de, fr).onlyWritten().where(func(s Self, _ ab.Part) bool { return s.Noun == noun && s.Legend }),
			say(this, en, de, fr).where(func(s Self, _ ab.Part) bool { return s.Noun == noun }))
	}
	self.rows = []*row{
		say(this, "~", "<m>~", "<m>~").where(func(s Self, _ ab.Part) bool { return s.Noun == ThisSpell && s.Name != "" }),
		also(this, "this card"),
		also(this, "this [?Spacecraft|Planet]"),
	}
	add(self, ThisPermanent, "this permanent", permanentDe, permanentFr)
	add(self, ThisBestowed, "this permanent", permanentDe, permanentFr)
	add(self, ThisCreature, "this creature", creatureDe, creatureFr)
	add(self, ThisArtifact, "this artifact", "<n:dies>Artefakt<s>", "<m:ce>artefact")
	add(self, ThisEnchantment, "this enchantment", "<f:dies>Verzauberung", "<m:ce>enchantement")
	add(self, ThisLand, "this land", "<n:dies>Land<s>", "<m:ce>terrain")
	add(self, ThisAura, "this Aura", "<f:dies>Aura", "<f:ce>aura")
	add(self, ThisEquipment, "this Equipment", "<f:dies>Ausrüstung", "<m:ce>équipement")
	add(self, ThisToken, "this token", "<m:dies>Spielstein<s>", "<m:ce>jeton")
	add(self, ThisSpell, "this spell", "<m:dies>Zauberspruch<s>", "<m:ce>sort")
	add(self, ThisPlaneswalker, "this planeswalker", "<m:dies>Planeswalker<s>", "<m:ce>planeswalker")
	add(self, ThisVehicle, "this Vehicle", "<n:dies>Fahrzeug<s>", "<m:ce>véhicule")
	add(self, ThisSaga, "this Saga", "<f:dies>Sage", "<f:ce>saga")
	add(self, ThisClass, "this Class", "<f:dies>Klasse", "<f:ce>classe")
	add(self, ThisEmblem, "this emblem", "<n:dies>Emblem<s>", "<m:ce>emblème")
	add(creature, ThisBestowed, "this creature", creatureDe, creatureFr)
	creature.rows = append(creature.rows, see("self"))
	return categories{"self": self, "creatureSelf": creature}
}

func targetOf(family string) *row {
	return say(&ab.Target{}, "target <Of/"+family+":sg>", "<Of:ein,target>", "<Of:un,target>")
}

func eachOf(family string) *row {
	return say(ab.All{}, "each <Of/"+family+">", "<Of:jed>", "<Of:chaque>")
}

func pickOf(family string) *row {
	return say(&ab.Pick{N: one}, "a <Of/"+family+">", "<Of:ein>", "<Of:un>")
}

// setRows are the objects and players that an ability names.
func setRows() categories {
	withHost := ab.Union{nil, ab.EnchantedCreature}
	target := func(f ab.Filter) *ab.Target { return &ab.Target{Of: &f} }
	return categories{
		"host": oneOf(
			say(ab.EnchantedCreature, "enchanted creature", "<f:der,+verzaubert()>Kreatur", "<f:le>créature enchantée"),
			say(ab.EnchantedPermanent, "enchanted permanent", "<f:der,+verzaubert(),+bleibend()>Karte", "<m:le>permanent enchanté"),
			say(ab.EquippedCreature, "equipped creature", "<f:der,+ausgerüstet()>Kreatur", "<f:le>créature équipée"),
		),
		"both": oneOf(say(withHost, "<0/creatureSelf> and enchanted creature<pl>",
			"<0> und <f:der,+verzaubert()>Kreatur<pl>", "<0> et <f:le>créature enchantée<pl>")),
		"eitherOne": oneOf(say(withHost, "<0/creatureSelf> or enchanted creature",
			"<0> oder <f:der,+verzaubert()>Kreatur", "<0> ou <f:le>créature enchantée")),

		"it": oneOf(alike(it, "<it><sg><pronoun>").where(value(func(p *ab.Pronoun) bool { return p.Single })).onlyWritten(),
			alike(it, "<it><pronoun>").onlyWritten(), also(it, "it"), also(pronoun(ab.They), "[?they|them]")),
		"thatPermanent": oneOf(
			see("it"),
			say(pronoun(ab.ThatCreature), "that creature", "<f:jen>Kreatur", "<f:ce>créature"),
			say(pronoun(ab.ThatPermanent), "that permanent", "<f:jen,+bleibend()>Karte", "<m:ce>permanent"),
		),
		"thatCard": oneOf(see("it"), say(pronoun(ab.ThatCard), "that card", "<f:dies>Karte", "<f:ce>carte"),
			also(pronoun(ab.ThatCard), "the card"), also(pronoun(ab.They), "those cards")),

		"every":           oneOf(eachOf("permanent")),
		"all":             oneOf(say(ab.All{}, "all <Of/permanent:pl>", "<Of:pl,all>", "<Of:pl,tout>")),
		"some":            oneOf(say(ab.All{}, "<Of/permanent:pl>", "<Of:pl>", "<Of:pl,le>")),
		"pickedPermanent": oneOf(pickOf("permanent")),
		"pickedCard":      oneOf(pickOf("card")),

		// single is one permanent that an instruction acts on, and object any number of them.
		"single": oneOf(see("self"), see("host"), targetOf("permanent"), see("thatPermanent")),
		"object": oneOf(
			see("single"), see("both"), see("all"), see("every"),
			say(&ab.Target{AnyNumber: true}, "any number of target <Of/permanent:pl>",
				"<Of:pl,+beliebig viel(),target>", "n'importe quel nombre de <Of:pl,target>"),
		),
		"eachObject": oneOf(see("every"), see("object")),
		"sacrificed": oneOf(see("self"), see("thatPermanent"), see("pickedPermanent")),
		"source":     oneOf(see("self"), see("it")),
		// group is the subject of a static ability, and subject that of an instruction.
		"group": oneOf(
			see("creatureSelf"), see("host"),
			wrap("<./both> each", "<.>", "<.>"), see("both"),
			see("some").where(value(func(all ab.All) bool {
				f := all.Of
				return f.Whose != nil || f.Other || f.Is|f.IsNot != 0 || len(f.More) > 0 && !slices.Contains(ab.Find[ab.Stat](f), ownManaValue)
			})),
			see("all"), see("every"),
		),
		"entering":    oneOf(see("self"), see("some"), see("all")),
		"subject":     oneOf(see("group"), see("object")),
		"blocked":     oneOf(see("eitherOne"), see("creatureSelf"), see("host"), see("some")),
		"blockedOnce": oneOf(see("blocked"), see("single")),
		"triggering": oneOf(
			see("self"), see("host"), see("eitherOne"),
			say(ab.Union{nil, ab.All{}}, "<0/creatureSelf> or a other <1.Of/permanent>", "<0> oder <1.Of:ein,+ander()>", "<0> ou <1.Of:un,+autre()>"),
			say(ab.All{}, "a <Of/permanent>", "<Of:ein>", "<Of:un>"),
		),
		"triggeringCreature": oneOf(see("creatureSelf"), see("triggering")),
		"fromGraveyard":      oneOf(targetOf("yourBuried")),
		"stackObject": oneOf(
			targetOf("onStack"),
			say(pronoun(ab.ThatSpellOrAbility), "that spell or ability",
				"<m:jen>Zauberspruch<s> oder <f:jen>Fähigkeit", "<m:ce>sort ou <f:ce>capacité"),
			say(pronoun(ab.ThatSpell), "that spell", "<m:jen>Zauberspruch<s>", "<m:ce>sort"),
			see("it"),
		),

		"player": oneOf(
			say(you, "<you>you", "<you><pronoun>", "<you>vous"),
			say(ab.Opponents{}, "each opponent", "<m:jed>Gegner<s>", "<m:chaque>adversaire"),
			say(ab.Defender{}, "defending player", "<m:der,+verteidigend()>Spieler<s>", "<m:le>joueur défenseur"),
			say(pronoun(ab.ThatPlayer), "that player", "<m:jen>Spieler<s>", "<m:ce>joueur"),
			say(ab.ControllerOf{What: it}, "its controller", "<m:sein>Beherrscher<s>", "<m>son contrôleur"),
			say(target(ab.Filter{Noun: ab.Player}), "target player", "<m:ein>Spieler<s> deiner Wahl", "<m:un>joueur ciblé"),
			say(target(ab.Filter{Noun: ab.Player, Whose: ab.Opponents{}}), "target opponent", "<m:ein>Gegner<s> deiner Wahl", "<m:un>adversaire ciblé"),
		),
		"recipient": oneOf(
			say(target(*ab.AnyTarget()), "any target", "<n:ein>Ziel deiner Wahl", "<f:quel>cible"),
			see("eachObject"), see("player"),
		),
		"anySet": oneOf(see("recipient"), see("triggering"), targetOf("anyNoun"), eachOf("anyNoun")),
	}
}
