package grammar

import (
	"slices"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// costRows are what stands before a colon, or after a keyword.
func costRows() categories {
	return categories{
		"cost": via(costParts, wholeCost, see("costParts")),
		"costParts": oneOf(
			alike([]ab.Cost{{}}, "<0/costPart>"),
			say([]ab.Cost{{}}, "<0/costPart>, ^<./costParts>", "<0>, <.>", "<0>, <.>"),
		),
		"costPart": oneOf(
			alike(ab.Cost{}, "<Mana/mana>"),
			alike(ab.Cost{Tap: true}, "{T}"),
			alike(ab.Cost{Actions: []*ab.Do{{Verb: ab.Untap, Who: you, What: this}}}, "{Q}"),
			alike(ab.Cost{Actions: []*ab.Do{nil}}, "<Actions.0/costAction>"),
		),
		"costAction": oneOf(
			say(order(ab.PayLife, 0), "pay <N/n> life", "bezahle <N> Lebenspunkt[N#|e]", "payez <N> point[N#|s] de vie"),
			say(order(ab.Sacrifice, 0), "sacrifice <What/sacrificedAsCost:acc>", "opfere <What:acc>", "sacrifiez <What:acc>"),
			say(order(ab.Discard, 0), "discard <What/givenCards:acc>", "wirf <What:acc> ab", "défaussez-vous de <What:dat>"),
			say(&ab.Do{Verb: ab.Discard, Who: you, What: this}, "discard [?~|this card]", "wirf diese Karte ab", "défaussez-vous de cette carte"),
			say(order(ab.CollectEvidence, 0), "collect evidence <N/n>", "Beweissicherung <N>", "rassemblez des preuves <N>"),
			see("giving"),
		),
		"sacrificedAsCost": oneOf(see("self"), see("givenPermanents")),
	}
}

// costParts splits a cost into costs of one part each. A cost of nothing is {0}.
func costParts(c ab.Cost) ([]ab.Cost, bool) {
	var parts []ab.Cost
	if c.Mana != (card.Mana{}) || !c.Tap && len(c.Actions) == 0 {
		parts = append(parts, ab.Cost{Mana: c.Mana, Bends: c.Bends})
	}
	if c.Tap {
		parts = append(parts, ab.Cost{Tap: true})
	}
	for i := range c.Actions {
		parts = append(parts, ab.Cost{Actions: c.Actions[i : i+1]})
	}
	return parts, true
}

// wholeCost joins the parts, which may be paid in any order (601.2h), in the order that cards print them. It takes
// each kind of part once.
func wholeCost(parts []ab.Cost) (ab.Cost, bool) {
	var whole ab.Cost
	for _, part := range parts {
		var ok bool
		if whole, ok = merge(whole, part).(ab.Cost); !ok {
			return whole, false
		}
	}
	place := func(d *ab.Do) int {
		n := 2 * slices.Index([]ab.Verb{
			ab.Untap, ab.PayLife, ab.Pay, ab.AddCounters, ab.Tap, ab.Reveal, ab.Mill, ab.Discard, ab.Move, ab.Exile, ab.Sacrifice, ab.CollectEvidence,
		}, d.Verb)
		if _, picks := d.What.(*ab.Pick); picks {
			n++
		}
		return n
	}
	whole.Actions = slices.Clone(whole.Actions)
	slices.SortFunc(whole.Actions, func(a, b *ab.Do) int { return place(a) - place(b) })
	for i, d := range whole.Actions {
		if d.N == ab.Amount(ab.N(0)) || i > 0 && place(d) == place(whole.Actions[i-1]) {
			return whole, false
		}
	}
	return whole, true
}
