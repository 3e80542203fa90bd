package grammar

import ab "example.com/inresponse/engine/internal/ability"

type abilities = []ab.Ability

// abilityRows are whole paragraphs.
func abilityRows() categories {
	atStep := value(func(t *ab.Triggered) bool { return t.When[0].Verb == ab.Begin })
	return categories{
		"paragraph": oneOf(
			wrap("^<./keywordLine>", "^<.:line>", "^<.>"),
			alike(abilities{nil}, "^<0/ownLineKeyword>"), alike(abilities{nil}, "^<0/affinity>"),
			alike(abilities{nil}, "^<0/ability>."),
		),
		"ability": oneOf(
			alike(&ab.Spell{}, "<Do/body>"),
			see("activated"), see("triggered"), see("static"), see("defining"), see("casting"), see("replacing"),
		),

		"activated": oneOf(
			see("costAndEffect"), see("restricted"),
			say(&ab.Activated{AnyPlayer: true}, "<./costAndEffect>. Any player may activate this ability",
				"<.>. Jeder Spieler kann diese Fähigkeit aktivieren", "<.>. N'importe quel joueur peut activer cette capacité"),
			say(&ab.Activated{AsSorcery: true}, "<./costAndEffect>. Activate [?this ability only any time you could cast|only as] a sorcery",
				"<.>. Aktiviere diese Fähigkeit nur wie eine Hexerei", "<.>. N'activez que lorsque vous pourriez lancer un rituel"),
		),
		"costAndEffect": oneOf(say(&ab.Activated{}, "<Cost/cost>: ^<Do/body>", "<Cost>: ^<Do>", "<Cost> : ^<Do>")),

		"triggered": oneOf(see("unlabeled"), alike(&ab.Triggered{}, "<Label/label> — ^<./unlabeled>")),
		"unlabeled": oneOf(
			see("unlimited"),
			say(&ab.Triggered{OnceEachTurn: true}, "<./unlimited>. This ability triggers only once each turn",
				"<.>. Diese Fähigkeit wird nur einmal pro Zug ausgelöst", "<.>. Cette capacité ne se déclenche qu'une seule fois par tour"),
		),
		"unlimited": oneOf(
			say(&ab.Triggered{}, "<When/trigger>, <Do/body>", "<When> <Do:inverted>", "<When>, <Do>").where(atStep).onlyWritten(),
			say(&ab.Triggered{}, "<When/trigger>, <Do/body>", "<When>, <Do:inverted>", "<When>, <Do>"),
			say(&ab.Triggered{}, "<When/trigger>, if <If/intervening>, <Do/body>", "<When> und falls <If>, <Do:inverted>", "<When>, si <If>, <Do>"),
		),
		"label": oneOf(
			say("landfall", "landfall", "Landung", "toucheterre"),
			say("constellation", "constellation", "Konstellation", "constellation"),
			say("heroic", "heroic", "Heroisch", "héroïque"),
		),
	}
}
