package cardtext

import (
	"reflect"
	"slices"

	"example.com/inresponse/engine/card"
)

type abilities = []card.Ability

// abilityPhrases are whole paragraphs, and their costs and triggers.
func abilityPhrases() categories {
	keywordCost := func(a card.Ability, en, de, fr string) []*phrase {
		return []*phrase{
			say(a, en+" <Cost.Mana/mana>", de+" <Cost.Mana>", fr+" <Cost.Mana>"),
			say(a, en+"—^<Cost/cost>.", de+" — ^<Cost>.", fr+" — ^<Cost>."),
		}
	}
	return categories{
		"paragraph": oneOf(
			wrap("^<./keywordLine>", "^<.:line>", "^<.>"),
			alike(make(abilities, 1), "^<0/costKeyword>"),
			alike(make(abilities, 1), "^<0/sentence>."),
		),
		"keywordLine": oneOf(
			alike(make(abilities, 1), "<0/plainKeyword>"),
			alike(make(abilities, 1), "<0/plainKeyword>[?;|,] <./keywordLine>"),
		),
		"plainKeyword": oneOf(
			see("keyword"),
			say(card.Ward{}, "ward <Mana/mana>", "Abwehr <Mana>", "[noun?la |]parade <Mana>"),
			say(card.Afterlife{}, "afterlife <N/positive>", "Seelenwandlung <N>", "au-delà <N>"),
			say(card.Protection{}, "protection from <From/color>", "Schutz vor ^<From>", "[noun?la |]protection contre le <From>"),
		),
		"costKeyword": oneOf(slices.Concat(
			keywordCost(card.Bestow{}, "bestow", "Göttergabe", "grâce"),
			keywordCost(card.Mutate{}, "mutate", "Mutation", "mutation"),
			keywordCost(card.Kicker{}, "kicker", "Bonus", "kick"),
			keywordCost(card.Flashback{}, "flashback", "Rückblende", "flashback"),
			keywordCost(card.Equip{}, "equip", "Ausrüsten", "équipement"),
			[]*phrase{say(card.Enchant{}, "enchant <What/permanent>", "verzaubert <What:acc,ein>", "enchanter : <What>")},
		)...),
		"sentence": oneOf(
			alike(card.Spell{}, "<Effects/effects>"),
			see("activated"), see("triggered"), see("static"), see("casting"), see("replacing"),
		),

		"activated": oneOf(see("costAndEffects"), say(card.Activated{AnyPlayer: true},
			"<./costAndEffects>. Any player may activate this ability", "<.>. Jeder Spieler kann diese Fähigkeit aktivieren",
			"<.>. N'importe quel joueur peut activer cette capacité")),
		"costAndEffects": oneOf(say(card.Activated{}, "<Cost/cost>: ^<Effects/effects>", "<Cost>: ^<Effects>", "<Cost> : ^<Effects>")),
		"cost":           via(costParts, wholeCost, see("costParts")),
		"costParts": oneOf(
			alike(make([]card.Cost, 1), "<0/costPart>"),
			say(make([]card.Cost, 1), "<0/costPart>, ^<./costParts>", "<0>, <.>", "<0>, <.>"),
		),
		"costPart": oneOf(
			alike(card.Cost{}, "<Mana/mana>"),
			alike(card.Cost{Tap: true}, "{T}"),
			say(card.Cost{}, "pay <Life/positive> life", "bezahle <Life> Lebenspunkt[Life#|e]", "payez <Life> point[Life#|s] de vie"),
			say(card.Cost{SacrificeThis: true}, "sacrifice <~/self>", "opfere <~:acc>", "sacrifiez <~:acc>"),
			say(card.Cost{}, "sacrifice a <Sacrifice/permanent>", "opfere <Sacrifice:acc,ein>", "sacrifiez <Sacrifice:acc,un>"),
			say(card.Cost{}, "discard a <Discard/card>", "wirf <Discard:acc,ein> ab", "défaussez-vous de <Discard:dat,un>"),
			say(card.Cost{}, "collect evidence <Evidence/positive>", "Beweissicherung <Evidence>", "rassemblez des preuves <Evidence>"),
		),

		"triggered": oneOf(see("unworded"), alike(card.Triggered{}, "<Word/abilityWord> — ^<./unworded>")),
		"unworded": oneOf(
			say(card.Triggered{}, "<When/trigger>, <Effects/effects>", "<When>, <Effects:inverted>", "<When>, <Effects>").
				where(value(func(t card.Triggered) bool { return t.When.Who.Kind != 0 })),
			say(card.Triggered{}, "<When/trigger>, <Effects/effects>", "<When> <Effects:inverted>", "<When>, <Effects>").onlyWritten(),
			say(card.Triggered{}, "<When/trigger>, if <If/condition>, <Effects/effects>",
				"<When> und falls <If>, <Effects:inverted>", "<When>, si <If>, <Effects>"),
		),
		"trigger": oneOf(
			wrap("when <./event>", "wenn <.>", "quand <.>").where(value(happensOnce)),
			wrap("whenever <./event>", "immer wenn <.>", "à chaque fois que <.>"),
			say(card.Trigger{On: card.YourUpkeep}, "at the beginning of your upkeep", "zu Beginn deines Versorgungssegments", "au début de votre entretien"),
			say(card.Trigger{On: card.YourEndStep}, "at the beginning of your end step", "zu Beginn deines Endsegments", "au début de votre étape de fin"),
			say(card.Trigger{On: card.EachDrawStep}, "at the beginning of each player's draw step",
				"zu Beginn des Ziehsegments jedes Spielers", "au début de l'étape de pioche de chaque joueur"),
		),
		"event":     oneOf(events()...),
		"static":    oneOf(statics()...),
		"casting":   oneOf(castingRules()...),
		"replacing": oneOf(replacements()...),
		"addedShape": via(
			func(e card.EntersAsCopy) (shape, bool) { return shape{Types: e.Types, Subtypes: e.Subtypes}, true },
			func(s shape) (card.EntersAsCopy, bool) {
				return card.EntersAsCopy{Types: s.Types, Subtypes: s.Subtypes}, true
			},
			see("shape.noun")),
		"yourSpells": via(whose(card.Yours, card.Anyones), whose(card.Anyones, card.Yours), see("cast")),
	}
}

func happensOnce(t card.Trigger) bool {
	return t.Who.Kind < card.Equipped &&
		slices.Contains([]card.Occasion{card.Enters, card.Dies, card.PutIntoGraveyard, card.BecomesTarget}, t.On)
}

func events() []*phrase {
	on := func(o card.Occasion, who, en, de, fr string) *phrase {
		return say(card.Trigger{On: o}, "<Who/"+who+"> "+en, "<Who:nom> "+de, "<Who:nom> "+fr)
	}
	const anything, creature = "triggering", "triggeringCreature"
	const targetEn, targetDe = "becomes the target of a spell or ability", "das Ziel eines Zauberspruchs oder einer Fähigkeit wird"
	const targetFr = "devient la cible d'un sort ou d'une capacité"
	return []*phrase{
		on(card.Enters, anything, "enters", "ins Spiel kommt", "arrive sur le champ de bataille"),
		on(card.Attacks, creature, "attacks", "angreift", "attaque"),
		on(card.EntersOrAttacks, creature, "enters or attacks", "ins Spiel kommt oder angreift", "arrive sur le champ de bataille ou attaque"),
		on(card.Dies, creature, "dies", "stirbt", "meurt"),
		on(card.PutIntoGraveyard, anything, "is put into a graveyard from the battlefield", "aus dem Spiel auf einen Friedhof gelegt wird",
			"est mis[Who@|e||es] dans un cimetière depuis le champ de bataille"),
		on(card.DealsCombatDamageToPlayer, creature, "deals combat damage to a player", "einem Spieler Kampfschaden zufügt",
			"inflige des blessures de combat à un joueur"),
		on(card.BecomesTarget, anything, targetEn, targetDe, targetFr),
		on(card.BecomesOpponentsTarget, anything, targetEn+" an opponent controls", targetDe+", den bzw. die ein Gegner kontrolliert,",
			targetFr+" qu'un adversaire contrôle"),
		on(card.Mutates, creature, "mutates", "mutiert", "subit une mutation"),
		say(card.Trigger{On: card.YouCast, Who: ref(card.Each)}, "you cast a <Who.Filter/cast>",
			"du <Who.Filter:acc,ein> wirkst", "vous lancez <Who.Filter:acc,un>"),
	}
}

func statics() []*phrase {
	const predicate = "<Changes/changes:=Who>"
	ofHost := func(s scope, v reflect.Value) bool {
		static, _ := reflect.TypeAssert[card.Static](v)
		return s.self == selfBestow && !s.named && static.Who.Kind == card.Enchanted
	}
	// "Its mana value" needs a singular subject.
	eachItsOwn := value(func(s card.Static) bool {
		return slices.ContainsFunc(s.Changes, func(c card.Change) bool {
			size, _ := c.(card.BaseSize)
			return size.Power == card.ItsManaValue{}
		})
	})
	plain := func(who string) *phrase {
		return say(card.Static{}, "<Who/"+who+"> "+predicate, "‹<Who:nom>› "+predicate, "<Who:nom> "+predicate)
	}
	return []*phrase{
		say(card.Static{Changes: changes{card.Control{}}}, "you control <Who/host>", "‹du› kontrollierst <Who:acc>", "vous contrôlez <Who:acc>"),
		say(card.Static{Changes: changes{card.Lure}}, "all creatures able to block <Who/blocked> do so",
			"‹alle Kreaturen, die <Who:acc> blocken können,› tun dies", "toutes les créatures capables de bloquer <Who:acc> le font"),
		plain("host").where(ofHost).calling(selfAura).onlyWritten(),
		plain("every").where(eachItsOwn).onlyWritten(),
		plain("group"),
		say(card.Static{Who: this}, "as long as <While/selfCondition>, it <Changes/changes>",
			"solange <While>, <it><Changes:inverted,afterPronoun>", "tant que <While>, <it><pronoun> <Changes>").
			where(value(func(s card.Static) bool { return !slices.Contains(s.Changes, card.Change(card.Lure)) })),
		say(card.Static{}, "as long as <While/condition>, <./static>", "solange <While>, <.:inverted>", "tant que <While>, <.>"),
		also(card.Static{}, "<Who/group> <Changes/changes> as long as <While/condition>"),
		say(card.DefinedSize{}, "<~/creatureSelf>'s power and toughness are each equal to <Amount/tally>",
			"Stärke und Widerstandskraft <~:gen> sind gleich <Amount:dat>", "la force et l'endurance de <~:dat> sont chacune égales à <Amount>"),
	}
}

func castingRules() []*phrase {
	const spells, zauber, sorts = "<Spells/cast:pl>", "<Spells:nom,pl>", "<Spells:nom,pl,le>"
	const topDe, topFr = "<Spells:acc,pl> oben von deiner Bibliothek wirken", "lancer <Spells:acc,pl,un> depuis le dessus de votre bibliothèque"
	return []*phrase{
		say(card.AdditionalCost{}, "as an additional cost to cast [?~|this spell], <Cost/cost>",
			"als zusätzliche Kosten, um diesen Zauberspruch zu wirken, <Cost>", "en tant que coût supplémentaire pour lancer ce sort, <Cost>"),
		say(card.CostChange{}, spells+" cost {<By/positive>} more to cast", zauber+" kosten beim Wirken {<By>} mehr", sorts+" coûtent {<By>} de plus à lancer"),
		say(card.CostChange{}, spells+" cost {<By/negative>} less to cast", zauber+" kosten beim Wirken {<By>} weniger", sorts+" coûtent {<By>} de moins à lancer"),
		say(card.MinimumCost{}, "each spell that would cost less than <N/numeral> mana to cast costs <N/numeral> mana to cast",
			"‹jeder Zauberspruch, der beim Wirken weniger als <N> Mana kosten würde,› kostet beim Wirken <N> Mana",
			"chaque sort qui coûterait moins de <N> manas à lancer coûte <N> manas à lancer"),
		say(card.MinimumCost{}, "as long as <While/condition>, <./casting>", "solange <While>, <.:inverted>", "tant que <While>, <.>"),
		say(card.CantCast{}, "you can't cast <Spells/yourSpells:pl>", "du kannst <Spells:acc,pl,kein> wirken", "vous ne pouvez pas lancer de <Spells:acc,pl>"),
		say(card.CantCast{}, spells+" can't be cast", zauber+" können nicht gewirkt werden", sorts+" ne peuvent pas être lancés"),
		say(card.AsThoughFlash{}, "you may cast "+spells+" as though they had flash",
			"du kannst <Spells:acc,pl> wirken, als ob sie Aufblitzen hätten", "vous pouvez lancer "+sorts+" comme s'ils avaient le flash"),
		say(card.CastFromTop{}, "you may cast "+spells+" from the top of your library", "du kannst "+topDe, "vous pouvez "+topFr),
		say(card.CastFromTop{Lands: true}, "you may play lands and cast "+spells+" from the top of your library",
			"du kannst oben von deiner Bibliothek Länder spielen und <Spells:acc,pl> wirken", "vous pouvez jouer des terrains et "+topFr),
		say(card.RevealTop{}, "play with the top card of your library revealed", "die oberste Karte deiner Bibliothek ist offen",
			"jouez avec la carte du dessus de votre bibliothèque révélée"),
		say(card.CastFree{}, "you may cast spells from your hand without paying their mana costs",
			"du kannst Zaubersprüche aus deiner Hand wirken, ohne ihre Manakosten zu bezahlen",
			"vous pouvez lancer des sorts depuis votre main sans payer leur coût de mana"),
		say(card.BestowFromGraveyard{}, "you may cast [?~|this card] from your graveyard using its bestow ability",
			"du kannst diese Karte mithilfe ihrer Göttergabe-Fähigkeit aus deinem Friedhof wirken",
			"vous pouvez lancer cette carte depuis votre cimetière en utilisant sa capacité de grâce"),
		say(card.SpellsHave{}, spells+" have <Keyword/payingKeyword>", zauber+" haben <Keyword:noun>", sorts+" ont <Keyword:noun>"),
		say(card.SpellsHave{First: true}, "the first <Spells/yourSpells> you cast each turn has <Keyword/payingKeyword>",
			"<Spells:nom,der,+erst()>, [Spells@den|die|das|die] du in jedem Zug wirkst, hat <Keyword:noun>",
			"le premier <Spells:nom> que vous lancez à chaque tour a <Keyword:noun>"),
	}
}

func replacements() []*phrase {
	const (
		tappedEn = "<Who/entering> enter[Who#s|] tapped"
		tappedDe = "<Who:nom> komm[Who#t|en] getappt ins Spiel"
		tappedFr = "<Who:nom> arrive[Who#|nt] sur le champ de bataille engagé[Who@|e|s|es]"
		copyEn   = "you may have <~/self> enter as a copy of any <Of/permanent> on the battlefield"
		copyDe   = "du kannst <~:acc> als Kopie <Of:gen,ein,+beliebig()> im Spiel ins Spiel kommen lassen"
		copyFr   = "vous pouvez faire que <~:nom> arrive sur le champ de bataille comme une copie de <Of:dat,quel> sur le champ de bataille"
	)
	return []*phrase{
		say(card.EntersTapped{}, tappedEn, tappedDe, tappedFr),
		say(card.EntersTapped{}, tappedEn+" unless <Unless/condition>", tappedDe+", außer wenn <Unless>", tappedFr+", sauf si <Unless>"),
		say(card.EntersWithCounters{}, "<~/self> enters with <Count/counters> on it", "<~:nom> kommt mit <Count:dat,dative> ins Spiel",
			"<~:nom> arrive sur le champ de bataille avec <Count> sur [~@lui|elle|eux|elles]"),
		say(card.EntersAsCopy{}, copyEn, copyDe, copyFr),
		say(card.EntersAsCopy{}, copyEn+", except it's a <./addedShape> in addition to its other types",
			copyDe+", außer dass [~@er|sie|es|sie] zusätzlich zu [~@seinen|ihren|seinen|ihren] anderen Typen <.:nom,ein> ist",
			copyFr+", excepté que c'est <.:nom,un> en plus de ses autres types"),
		say(card.ExileInstead{}, "if a card or token would be put into a graveyard from anywhere, exile it instead",
			"falls eine Karte oder ein Spielstein von irgendwoher auf einen Friedhof gelegt würde, schicke sie bzw. ihn stattdessen ins Exil",
			"si une carte ou un jeton devait être mis dans un cimetière d'où qu'il vienne, exilez-le à la place"),
	}
}

// whose swaps the caster in a filter, for sentences that name the caster elsewhere.
func whose(before, after card.Whose) func(card.Filter) (card.Filter, bool) {
	return func(f card.Filter) (card.Filter, bool) {
		ok := f.Whose == before
		f.Whose = after
		return f, ok
	}
}

// costParts splits a cost into costs of one field each. A cost of nothing is {0}.
func costParts(c card.Cost) ([]card.Cost, bool) {
	parts := slices.DeleteFunc([]card.Cost{
		{Mana: c.Mana}, {Tap: c.Tap}, {Life: c.Life}, {Discard: c.Discard},
		{SacrificeThis: c.SacrificeThis}, {Sacrifice: c.Sacrifice}, {Evidence: c.Evidence},
	}, func(part card.Cost) bool { return part == card.Cost{} })
	if len(parts) == 0 {
		return []card.Cost{c}, true
	}
	return parts, true
}

func wholeCost(parts []card.Cost) (card.Cost, bool) {
	whole := reflect.ValueOf(card.Cost{})
	for _, part := range parts {
		if whole = merge(whole, reflect.ValueOf(part)); !whole.IsValid() {
			return card.Cost{}, false
		}
	}
	return reflect.TypeAssert[card.Cost](whole)
}
