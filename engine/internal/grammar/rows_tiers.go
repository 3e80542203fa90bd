package grammar

import (
	"strconv"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// tierRows are the parts of a leveler, Class or station card. Each paragraph starts with the heading that it stands under.
func tierRows() categories {
	tier := func(of ab.Ladder, en, de, fr, inner string) *row {
		return say(abilities{&ab.Tier{Of: of}}, en+" — <0.Abilities/"+inner+">", de+" — <0.Abilities>", fr+" — <0.Abilities>")
	}
	size := func(changes ...ab.Change) *category {
		return oneOf(
			say(abilities{&ab.Static{What: this, Changes: changes}}, "<0.Changes.0.Power/n>/<0.Changes.0.Toughness/n>",
				"<0.Changes.0.Power>/<0.Changes.0.Toughness>", "<0.Changes.0.Power>/<0.Changes.0.Toughness>"),
			see("untiered"))
	}
	const from = " <0.Min/positive>"
	bar := &ab.Activated{AsSorcery: true, Do: []ab.Instruction{&ab.Do{Verb: ab.GainLevel, Who: you, What: this}}}
	events := oneOf()
	for level := range ab.FeatKind(2) {
		n := strconv.Itoa(int(level) + 2)
		events.rows = append(events.rows, say(&ab.Do{Verb: ab.Feat, Feat: ab.ReachesLevel + level + 2, What: this},
			"[?~|this Class] becomes level "+n, "diese Klasse Stufe "+n+" erreicht", "cette classe passe au niveau "+n))
	}
	return categories{
		"paragraph": oneOf(
			tier(ab.LevelCounters, "LEVEL"+from+"+", "STUFE <0.Min>+", "NIVEAU <0.Min>+", "leveled"),
			tier(ab.LevelCounters, "LEVEL"+from+"-<0.Max/positive>", "STUFE <0.Min>-<0.Max>", "NIVEAU <0.Min>-<0.Max>", "leveled"),
			tier(ab.ClassLevel, "Level"+from, "Stufe <0.Min>", "Niveau <0.Min>", "untiered"),
			tier(ab.ChargeCounters, "STATION"+from+"+", "STATION <0.Min>+", "POSTE <0.Min>+", "stationed"),
			say(abilities{bar}, "<0.Cost/cost>: Level <0.Do.0.N/n>", "<0.Cost>: Stufe <0.Do.0.N>", "<0.Cost> : Niveau <0.Do.0.N>"),
		),
		"leveled":   size(ab.BaseSize{}),
		"stationed": size(ab.BaseSize{}, &ab.Become{Types: card.Creature, Keeps: true}),
		"untiered": oneOf(
			wrap("^<./keywordLine>", "^<.:line>", "^<.>"), alike(abilities{nil}, "^<0/ownLineKeyword>"), alike(abilities{nil}, "^<0/ability>."),
		),
		"plainEvent": events,
		"anyInstruction": oneOf(
			say(&ab.Do{Verb: ab.GainLevel, Who: you, What: this},
				"this Class becomes level <N/n>", "diese Klasse erreicht Stufe <N>", "cette classe passe au niveau <N>"),
			english(&ab.Procedure{Name: keyword.Station}, "put charge counters equal to the tapped creature's power on this permanent").onlyWritten(),
		),
	}
}
