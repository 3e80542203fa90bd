package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// idiomRows are fixed turns of phrase for what the other rows can already say in parts.
func idiomRows() categories {
	mirrored := &ab.ForEach{Of: ab.All{}, Do: &ab.Do{Verb: ab.Damage, Who: it, To: ab.ControllerOf{What: it}}}
	return categories{
		"sentence": oneOf(
			english(&ab.Unless{Who: you}, "pay <Cost.Mana/mana>. If you don't, <Do/clause>").onlyRead().orElse(), // 118.12a
			english(mirrored, "each <Of.Of/permanent> deals <Do.N/number> damage to its controller").orElse(),
		),
		"described": oneOf(
			english(&ab.Filter{Noun: ab.OnStack | ab.Permanent}, "spell or permanent"),
			english(&ab.Filter{Noun: ab.OnStack | ab.Permanent, Not: card.Land}, "spell or nonland permanent"),
		),
		"closedQuality": oneOf(english(ab.OwnedBy{Who: pronoun(ab.Their)}, "they own")),
		"picked":        oneOf(english(&ab.Pick{Alike: true, UpTo: true}, "up to <N/several> <Of/card:pl> that share a land type<pl>")),
		"awaited": oneOf(english(&ab.Do{Verb: ab.Damage, How: ab.InCombat, To: ab.Union{ab.Players{}, ab.All{}}},
			"<Who/single:nom> deals combat damage to a player or <To.1.Of/permanent>").orElse()),
		"permanent.chosen": oneOf(
			english(&ab.Filter{Noun: ab.Permanent, More: []ab.Test{ab.AnyOf{nil, nil, nil}}},
				"<More.0.0/permanent.adjectives>, <More.0.1/permanent.adjectives>, or <More.0.2/permanent.adjectives>").orElse(),
		),
	}
}
