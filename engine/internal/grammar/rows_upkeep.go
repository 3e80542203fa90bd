package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// permanentKeywordRows are the rarer forms of the keywords of permanents, and the words of their definitions.
func permanentKeywordRows() categories {
	named := func(name string) *ab.Keyword { return &ab.Keyword{Name: name} }
	procedure := func(name, en, de, fr string) *row { return say(&ab.Procedure{Name: name}, en, de, fr) }
	protection := named(keyword.Protection)
	forCreatures := func(f *ab.Filter) (*ab.Filter, bool) { return f, !f.Types.Has(card.Planeswalker) && f.Whose == nil }
	counter := func(how ab.Manner) *ab.Do { return &ab.Do{Counter: ab.PlusOne, N: one, How: how} }
	paired := &ab.Static{What: ab.All{Of: &ab.Filter{Noun: ab.Permanent, More: []ab.Test{ab.InItsPair}}}}
	const whilePaired = "as long as [?~|this creature] is paired with another creature, "
	return categories{
		"ownLineKeyword": oneOf(
			say(named(keyword.Ward), "ward—^<Cost/cost>.", "Abwehr — ^<Cost>.", "parade — ^<Cost>."),
			english(named(keyword.Equip), "equip <Of/equipped> <Cost.Mana/mana>"),
		),
		"equipped": via(forCreatures, forCreatures, see("permanent")),
		"keyword": oneOf(
			say(named(keyword.HexproofFrom), "hexproof from <Of/protectedFrom>", "Fluchsicher[noun?heit|] vor <Of>", "[noun?la |]défense talismanique contre <Of>"),
			also(named(keyword.UmbraArmor), "totem armor"), // 702.89b
		),
		"grantable": oneOf(
			english(named(keyword.Ward), "ward—^<Cost/cost>"),
			english(named(keyword.CumulativeUpkeep), "cumulative upkeep <Cost.Mana/mana>"), english(named(keyword.CumulativeUpkeep), "cumulative upkeep—^<Cost/cost>"),
			see("replacing"),
		),
		"twoProtections": oneOf(also(abilities{protection, protection, protection},
			"protection from <0.Of/protectedFrom>, from <1.Of/protectedFrom>, and from <2.Of/protectedFrom>")),
		"grantedList.more": oneOf(also(abilities{nil, protection, protection}, "<0/granted>, and protection from <1.Of/protectedFrom> and from <2.Of/protectedFrom>")),
		"grantedList":      oneOf(also(abilities{nil, protection, protection}, "<0/granted> and protection from <1.Of/protectedFrom> and from <2.Of/protectedFrom>")),
		"protectedFrom": oneOf(
			english(&ab.Filter{Whose: ab.Opponents{}}, "each of your opponents"),
			english(&ab.Filter{Types: card.Instant}, "instants"), english(&ab.Filter{Types: card.Sorcery}, "sorceries"),
			english(nil, "<./anyQuality:pl>").orElse(), english(nil, "<./spell:pl>").orElse(),
		),
		// 702.16a: a quality is that of any object, and not only of a permanent.
		"anyQuality": via(withNoun(0, ab.Permanent), withNoun(ab.Permanent, 0), see("permanent")),
		"unlessPaid": oneOf(
			also(&ab.Unless{Who: you}, "<Do/clause> unless you pay this cost: <Cost/cost>"),
			also(&ab.Unless{Who: ab.ControllerOf{What: it}}, "<Do/countering> unless its controller pays this cost: <Cost/cost>"),
		),
		"intervening": oneOf(say(ab.Is{What: this, Fits: new(passing(ab.NewlyControlled))},
			"[?~|this permanent] came under your control since the beginning of your last upkeep",
			"diese bleibende Karte seit Beginn deines letzten Versorgungssegments unter deine Kontrolle kam",
			"ce permanent est arrivé sous votre contrôle depuis le début de votre dernier entretien")),
		"selfCondition": oneOf(say(ab.Is{Fits: new(passing(ab.AttachedTo{Host: &ab.Filter{}}))}, "<What/self:nom> is attached",
			"<What:nom> angelegt ist", "<What:nom> est attaché[What@|e|s|es]")),
		"condition": oneOf(
			say(ab.CitysBlessing, "you have the city's blessing", "du den Segen der Stadt hast", "vous avez l'agrément de la cité"),
			english(ab.EnduringStory, "you have an enduring story"),
		),
		"order": oneOf(procedure(keyword.Reconfigure, "unattach this permanent", "<verb:löse,lösen> diese bleibende Karte", "<verb:détachez,détacher> ce permanent")),
		"anyInstruction": oneOf(
			procedure(keyword.Ascend, "you get the city's blessing", "du erhältst den Segen der Stadt", "vous gagnez l'agrément de la cité"),
			procedure(keyword.Storied, "you have an enduring story", "du hast eine bleibende Geschichte", "vous avez une histoire durable"),
			procedure(keyword.Soulbond, "pair two creatures", "verbinde zwei Kreaturen", "associez deux créatures"),
			procedure(keyword.Backup, "it also gains the abilities below backup", "die Kreatur erhält auch die Fähigkeiten, die darunter stehen",
				"la créature acquiert aussi les capacités qui suivent"),
		),
		"replacing": oneOf(
			say(&ab.Replace{Would: &ab.Do{Verb: ab.Destroy, What: ab.EnchantedPermanent}, Instead: instructions{
				&ab.Procedure{Name: keyword.UmbraArmor}, &ab.Do{Verb: ab.Destroy, Who: you, What: this},
			}}, "if enchanted permanent would be destroyed, instead remove all damage marked on it and destroy this Aura",
				"falls die verzauberte bleibende Karte zerstört würde, entferne stattdessen allen Schaden von ihr und zerstöre diese Aura",
				"si le permanent enchanté devait être détruit, retirez-lui toutes ses blessures et détruisez cette aura à la place"),
			say(&ab.Replace{Would: enters(this), Optional: true, With: counter(ab.OrHaste)},
				"you may have this permanent enter with an additional +1/+1 counter on it. If you don't, it gains haste",
				"du kannst diese bleibende Karte mit einer zusätzlichen +1/+1-Marke ins Spiel kommen lassen. Falls du dies nicht tust, erhält sie Eile",
				"vous pouvez faire que ce permanent arrive avec un marqueur +1/+1 supplémentaire. Sinon, il acquiert la célérité"),
			say(&ab.Replace{Would: enters(this), With: &ab.Do{Counter: ab.PlusOne, How: ab.Devours}},
				"as this permanent enters, you may sacrifice any number of creatures. It enters with <With.N/counters> on it for each of them",
				"sowie diese bleibende Karte ins Spiel kommt, kannst du beliebig viele Kreaturen opfern. Sie erhält für jede <With.N>",
				"au moment où ce permanent arrive, vous pouvez sacrifier n'importe quel nombre de créatures. Il reçoit <With.N> pour chacune"),
		),
		"static": oneOf(
			english(paired, whilePaired+"each of those creatures <Changes/changes>"),
			also(paired, whilePaired+"both creatures <Changes/changes>"),
		),
	}
}

// withNoun turns one noun of a filter into another.
func withNoun(from, to ab.Noun) func(*ab.Filter) (*ab.Filter, bool) {
	return func(f *ab.Filter) (*ab.Filter, bool) {
		changed := *f
		changed.Noun = to
		return &changed, f.Noun == from && (f.Types|f.AnyOf != 0 || f.Subtypes != nil)
	}
}
