package scene

import (
	"slices"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

var actionVerbs = []verb{
	{words: "casts", form: "A casts NAME bestowed targeting LIST using LIST", role: acting, read: readCast},
	{words: "bestows", form: "A bestows NAME on NAME", role: acting, read: readCast, alias: true},
	{words: "activates", form: "A activates NAME ability 2 targeting LIST using LIST", role: acting, read: readActivate},
	{words: "suspends", form: "A suspends NAME using LIST", role: acting, read: readActivate, alias: true},
	{words: "foretells", form: "A foretells NAME using LIST", role: acting, read: readActivate, alias: true},
	{words: "plots", form: "A plots NAME using LIST", role: acting, read: readActivate, alias: true},
	{words: "turns", form: "A turns NAME face up using LIST", role: acting, read: readTurnUp},
	{words: "unlocks", form: "A unlocks NAME using LIST", role: acting, read: readTurnUp},
	{words: "plays", form: "A plays NAME", role: acting, read: readPlay},
	{words: "passes", form: "A passes", role: acting, read: fixed(engine.Pass{})},
	{words: "concedes", form: "A concedes", role: conceding, read: func(r *reader, st *statement) {
		fixed(engine.Concede{Player: st.player})(r, st)
	}},
}

// fixed reads a line that has nothing after its verb.
func fixed(answer engine.Answer) func(*reader, *statement) {
	return func(_ *reader, st *statement) {
		st.answer = func(*board) (engine.Answer, *Error) { return answer, nil }
	}
}

func readPlay(r *reader, st *statement) {
	land := r.cardName()
	st.answer = func(b *board) (engine.Answer, *Error) {
		id, err := b.pickOne(land, purpose{zone: engine.Hand, mine: true, serves: always(func(id engine.ID) bool {
			_, why := b.game.Answer(land.landToPlay(id))
			return why == nil
		})})
		return land.landToPlay(id), err
	}
}

func readCast(r *reader, st *statement) {
	spell := r.cardName()
	c := r.clauses(slices.Concat(wayClauses, keywordClauses, choiceClauses, paymentClauses))
	st.shares = c.shares
	c.way.Bestowed = c.way.Bestowed || st.verb.words == "bestows"
	if c.way.Half == 0 {
		c.way.Half = spell.frontUnlessSaid()
	}
	st.answer = func(b *board) (engine.Answer, *Error) {
		id, err := b.pickOne(spell, purpose{zone: engine.Hand, mine: true, serves: always(func(id engine.ID) bool {
			return b.game.Preview(engine.Cast{Card: id, Way: c.way}).Refusal == nil
		})})
		if err != nil {
			return nil, err
		}
		return c.completeCast(b, spell.term(), id)
	}
}

func readActivate(r *reader, st *statement) {
	source := r.cardName()
	c := r.clauses(slices.Concat([]clause{abilityClause}, choiceClauses, paymentClauses))
	if st.shares = c.shares; st.verb.alias {
		c.special = strings.TrimSuffix(st.verb.words, "s")
	}
	st.answer = func(b *board) (engine.Answer, *Error) {
		id, err := b.pickOne(source, purpose{zone: engine.Battlefield, mine: true, serves: always(func(id engine.ID) bool {
			index, _ := c.abilityOf(b, id)
			return b.game.Preview(engine.Activate{Source: id, Ability: index, Modes: c.way.Modes}).Refusal == nil
		})})
		if err != nil {
			return nil, err
		}
		index, clear := c.abilityOf(b, id)
		if !clear {
			return nil, failAbout(whichAbility, source.term(), numeral(len(b.object(id).Activated())))
		}
		return c.complete(b, source.term(), func(x int, targets []engine.ID, payment engine.Payment) engine.Answer {
			return engine.Activate{Source: id, Ability: index, Modes: c.way.Modes, X: x, Targets: targets, Payment: payment}
		})
	}
}

// abilityOf returns the index of the ability that the line means, and whether that is clear.
func (c *clauses) abilityOf(b *board, source engine.ID) (index int, clear bool) {
	if c.ability > 0 {
		return c.ability - 1, true
	}
	abilities := b.object(source).Activated()
	others := 0
	for _, way := range b.game.Ways(source) { // outside the battlefield, only an ability that works there is meant
		if a, ok := way.Answer.(engine.Activate); ok && way.Object.Zone != engine.Battlefield {
			if way.Special == (c.special != "") && (!way.Special || way.Keyword == c.special) {
				return a.Ability, true
			}
		}
	}
	if c.special != "" { // the engine will say that there is none
		return len(abilities), true
	}
	for i, a := range abilities {
		if _, mana := a.Effects[0].(card.AddMana); !mana {
			index = i
			others++
		}
	}
	if others > 1 {
		return b.onlyAbilityThere(source)
	}
	return index, len(abilities) <= 1 || others == 1
}

// onlyAbilityThere finds the one ability without mana that works where its source is: suspend and cycling do not
// on the battlefield.
func (b *board) onlyAbilityThere(source engine.ID) (index int, found bool) {
	for _, way := range b.game.Ways(source) {
		if a, ok := way.Answer.(engine.Activate); ok && !way.ManaAbility {
			if found && a.Ability != index {
				return 0, false
			}
			index, found = a.Ability, true
		}
	}
	return index, found
}
