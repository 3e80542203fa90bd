package grammar

import (
	"slices"

	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

func static(what ab.Set, change ab.Change) *ab.Static {
	return &ab.Static{What: what, Changes: changes{change}}
}

// staticRows are the static abilities, without their full stop.
func staticRows() categories {
	anySpell := ab.All{Of: &ab.Filter{Noun: ab.OnStack}}
	const least = "Changes.0.N"
	return categories{
		"static": oneOf(statics()...),
		"defining": oneOf(say(static(nil, ab.BaseSize{Defines: true}),
			"<What/creatureSelf>'s power and toughness are each equal to <Changes.0.Power&Changes.0.Toughness/tally>",
			"Stärke und Widerstandskraft <What:gen> sind gleich <Changes.0.Power:dat>",
			"la force et l'endurance de <What:dat> sont chacune égales à <Changes.0.Power>")),
		"casting": oneOf(slices.Concat(costRules(), permissions())...),
		"minimum": oneOf(
			say(static(anySpell, ab.CostsAtLeast{}),
				"each spell that would cost less than <"+least+"/numeral> mana to cast costs <"+least+"> mana to cast",
				"‹jeder Zauberspruch, der beim Wirken weniger als <"+least+"> Mana kosten würde,› kostet beim Wirken <"+least+"> Mana",
				"chaque sort qui coûterait moins de <"+least+"> manas à lancer coûte <"+least+"> manas à lancer"),
			asLongAs("minimum"),
		),
		"more":            via(fromN, toN, see("positive")),
		"less":            via(fromN, toN, see("negative")),
		"firstOfYourCast": via(withoutFirst, withFirst, see("yourCast")),
	}
}

func asLongAs(inner string) *row {
	return say(&ab.Static{}, "as long as <While/condition>, <./"+inner+">", "solange <While>, <.:inverted>", "tant que <While>, <.>")
}

func statics() []*row {
	const predicate = "<Changes/changes:=What>"
	ofHost := func(s Self, v ab.Part) bool {
		static, ok := v.(*ab.Static)
		return ok && s.Noun == ThisBestowed && !s.Legend && static.What == ab.Set(ab.EnchantedCreature)
	}
	holds := func(change ab.Change) func(*ab.Static) bool {
		return func(s *ab.Static) bool {
			return slices.ContainsFunc(s.Changes, func(c ab.Change) bool { return ab.InWords.Same(c, change) })
		}
	}
	plain := func(what string) *row {
		return say(&ab.Static{}, "<What/"+what+"> "+predicate, "‹<What:nom>› "+predicate, "<What:nom> "+predicate)
	}
	return []*row{
		say(static(nil, ab.Control{}), "you control <What/host>", "‹du› kontrollierst <What:acc>", "vous contrôlez <What:acc>"),
		say(static(nil, lure), "all creatures able to block <What/blocked> do so",
			"‹alle Kreaturen, die <What:acc> blocken können,› tun dies", "toutes les créatures capables de bloquer <What:acc> le font"),
		plain("host").where(ofHost).calling(ThisAura).onlyWritten(),
		// "Its mana value" needs a singular subject.
		plain("every").where(value(holds(ab.BaseSize{Power: ownManaValue, Toughness: ownManaValue}))).onlyWritten(),
		plain("group"),
		say(&ab.Static{What: this}, "as long as <While/selfCondition>, it <Changes/changes>",
			"solange <While>, <it><Changes:afterPronoun,inverted>", "tant que <While>, <it><pronoun> <Changes>").
			where(value(func(s *ab.Static) bool { return !holds(lure)(s) })),
		asLongAs("static"),
		also(&ab.Static{}, "<What/group> <Changes/changes> as long as <While/condition>"),
	}
}

const spells, zauber, sorts = "<What.Of/cast:pl>", "<What.Of:nom,pl>", "<What.Of:nom,pl,le>"

func costRules() []*row {
	const by, granted = "Changes.0.By", "Changes.0.Abilities.0"
	costs, have := static(ab.All{}, ab.Costs{}), static(ab.All{}, ab.Gain{Abilities: abilities{nil}})
	return []*row{
		say(&ab.AdditionalCost{}, "as an additional cost to cast [?~|this spell|this card], <Cost/cost>",
			"als zusätzliche Kosten, um diesen Zauberspruch zu wirken, <Cost>", "en tant que coût supplémentaire pour lancer ce sort, <Cost>"),
		also(&ab.AdditionalCost{}, "as an additional cost to cast [?~|this spell], <Cost/spokenCost>"),
		say(costs, spells+" cost {<"+by+"/more>} more to cast", zauber+" kosten beim Wirken {<"+by+">} mehr", sorts+" coûtent {<"+by+">} de plus à lancer"),
		say(costs, spells+" cost {<"+by+"/less>} less to cast", zauber+" kosten beim Wirken {<"+by+">} weniger", sorts+" coûtent {<"+by+">} de moins à lancer"),
		see("minimum"), see("ownCost"),
		say(have, spells+" have <"+granted+"/payingKeyword>", zauber+" haben <"+granted+":noun>", sorts+" ont <"+granted+":noun>"),
		say(have, "the first <What.Of/firstOfYourCast> you cast each turn has <"+granted+"/payingKeyword>",
			"<What.Of:nom,der,+erst()>, [What.Of@den|die|das|die] du in jedem Zug wirkst, hat <"+granted+":noun>",
			"le premier <What.Of:nom> que vous lancez à chaque tour a <"+granted+":noun>"),
	}
}

var first = new(passing(ab.First{}))

func withFirst(f *ab.Filter) (*ab.Filter, bool) {
	f, ok := merge(first, f).(*ab.Filter)
	return f, ok
}

func withoutFirst(f *ab.Filter) (*ab.Filter, bool) {
	f, ok := without(f, first).(*ab.Filter)
	return f, ok
}

func permissions() []*row {
	const allowed = "<What.Of/anyonesCast:pl>"
	const topDe, topFr = "<What.Of:acc,pl> oben von deiner Bibliothek wirken", "lancer <What.Of:acc,pl,un> depuis le dessus de votre bibliothèque"
	banned := static(ab.All{}, ab.Cant{Deeds: ab.BeCast})
	return []*row{
		say(banned, "you can't cast <What.Of/yourCast:pl>", "du kannst <What.Of:acc,pl,kein> wirken", "vous ne pouvez pas lancer de <What.Of:acc,pl>"),
		say(banned, spells+" can't be cast", zauber+" können nicht gewirkt werden", sorts+" ne peuvent pas être lancés"),
		say(static(ab.All{}, ab.MayCast{AsThoughFlash: true}), "you may cast "+allowed+" as though they had flash",
			"du kannst <What.Of:acc,pl> wirken, als ob sie Aufblitzen hätten", "vous pouvez lancer "+sorts+" comme s'ils avaient le flash"),
		say(static(ab.All{}, ab.MayCast{From: ab.Library}), "you may cast "+allowed+" from the top of your library",
			"du kannst "+topDe, "vous pouvez "+topFr),
		say(static(ab.All{}, ab.MayCast{From: ab.Library, Lands: true}), "you may play lands and cast "+allowed+" from the top of your library",
			"du kannst oben von deiner Bibliothek Länder spielen und <What.Of:acc,pl> wirken", "vous pouvez jouer des terrains et "+topFr),
		say(static(you, ab.TopRevealed{}), "play with the top card of your library revealed", "die oberste Karte deiner Bibliothek ist offen",
			"jouez avec la carte du dessus de votre bibliothèque révélée"),
		say(static(ab.All{Of: &ab.Filter{Noun: ab.OnStack}}, ab.MayCast{From: ab.Hand, Free: true}),
			"you may cast spells from your hand without paying their mana costs",
			"du kannst Zaubersprüche aus deiner Hand wirken, ohne ihre Manakosten zu bezahlen",
			"vous pouvez lancer des sorts depuis votre main sans payer leur coût de mana"),
		say(static(this, ab.MayCast{From: ab.Graveyard, Using: keyword.Bestow}),
			"you may cast [?~|this card|this creature] from your graveyard using its bestow ability",
			"du kannst diese Karte mithilfe ihrer Göttergabe-Fähigkeit aus deinem Friedhof wirken",
			"vous pouvez lancer cette carte depuis votre cimetière en utilisant sa capacité de grâce"),
	}
}
