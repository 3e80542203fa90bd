package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// artifactToken is a predefined token (111.10) that is sacrificed for an effect.
func artifactToken(subtype card.Subtype, cost ab.Cost, effect *ab.Do) *ab.Blueprint {
	cost.Actions = append(cost.Actions, &ab.Do{Verb: ab.Sacrifice, Who: you, What: this})
	return &ab.Blueprint{Types: card.Artifact, Subtypes: []card.Subtype{subtype}, Abilities: abilities{&ab.Activated{Cost: cost, Do: instructions{effect}}}}
}

// tokenRows are the predefined tokens, counters of any kind, and more ways to say how many.
func tokenRows() categories {
	draw := &ab.Do{Verb: ab.Draw, Who: you, N: one}
	clue := clue()
	food := food()
	blood := artifactToken("Blood", ab.Cost{Mana: card.Mana{Generic: 1}, Tap: true, Actions: []*ab.Do{
		{Verb: ab.Discard, Who: you, What: &ab.Pick{Of: anyCards.Of, N: one}},
	}}, draw)
	kinds := oneOf()
	for _, kind := range plainCounters {
		kinds.rows = append(kinds.rows, english(kind, string(kind)))
	}
	const counters = "<N/count> <Counter/counterKind> counter[N#|s] on <What/countered:acc>"
	return categories{
		"token": oneOf(
			say(clue, "Clue token[#|s]", "<m>Hinweis-Spielstein[#|e]", "<m:&Indice>jeton[#|s]"),
			say(food, "Food token[#|s]", "<m>Speise-Spielstein[#|e]", "<m:&Nourriture>jeton[#|s]"),
			say(blood, "Blood token[#|s]", "<m>Blut-Spielstein[#|e]", "<m:&Sang>jeton[#|s]"),
		),
		"subtypeNoun": oneOf(
			say(card.Subtype("Clue"), "Clue[#|s]", "<m>Hinweis[#|e]", "<m>indice[#|s]"),
			say(card.Subtype("Food"), "Food[#|s]", "<f>Speise[#|n]", "<f>nourriture[#|s]"),
		),
		"counterKind": kinds,
		"countered":   oneOf(see("eachObject"), see("pickedPermanent")),
		"order": oneOf(
			also(&ab.Do{Verb: ab.Create, Who: you, N: one, Makes: clue}, "investigate"), // 701.16a
			english(order(ab.Create, ab.EntersTapped), "create <N/count> tapped <Makes/token:=N>"),
			english(order(ab.Create, 0), "create a <Makes/token> for each <N/per>"),
			english(order(ab.Create, 0), "create a number of <Makes/token:pl> equal to <N/quantity>"),
			english(&ab.Do{Verb: ab.Create, Who: you, N: thatMany}, "create that many <Makes/token:pl>"),
			english(order(ab.AddCounters, 0), "put "+counters),
			english(order(ab.AddCounters, 0), "put a <Counter/counterKind> counter on <What/countered:acc> for each <N/per>"),
			english(&ab.Do{Verb: ab.AddCounters, Who: you, N: thatMany}, "put that many <Counter/counterKind> counters on <What/countered:acc>"),
		),
	}
}

// plainCounters are the kinds of counter that do nothing of themselves, or only change a size (122.1a).
var plainCounters = []ab.Counter{
	ab.PlusOne, ab.MinusOne, "charge", "oil", "quest", "spore", "storage", "verse", "ki", "page", "study", "soul", "blood", "growth",
}

// food is 111.10b.
func food() *ab.Blueprint {
	two := card.Mana{Generic: 2}
	return artifactToken("Food", ab.Cost{Mana: two, Tap: true}, &ab.Do{Verb: ab.GainLife, Who: you, N: ab.N(3)})
}
