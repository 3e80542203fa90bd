package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// doubleRows make copies of permanents, and more tokens or counters than were due.
func doubleRows() categories {
	clone := func(how ab.Manner) *ab.Replace {
		return &ab.Replace{Would: enters(nil), Optional: true, With: &ab.Do{Like: &ab.Pick{N: one}, How: how}}
	}
	copies := func(keeps bool, d ab.Duration) *ab.Apply {
		return &ab.Apply{Changes: changes{ab.BecomeCopy{KeepsThis: keeps}}, For: d}
	}
	tokens := func(n ab.Amount, kinds ...card.Subtype) *ab.Replace {
		r := &ab.Replace{Would: &ab.Do{Verb: ab.Create, Who: you}, With: &ab.Do{N: n}}
		if kinds != nil {
			r.With.What = ab.All{Of: &ab.Filter{Subtypes: kinds}}
		}
		return r
	}
	oneOfEach := tokens(nil, "Clue", "Food", card.Treasure)
	for _, kind := range []*ab.Blueprint{clue(), food(), treasure} {
		oneOfEach.Each = append(oneOfEach.Each, &ab.Do{Verb: ab.Create, Makes: kind})
	}
	const have, original = "you may have <Would.What/self> enter ", "as a copy of <With.Like.Of/original>"
	const becomes = "<What/subject:nom> become[What#s|] [What#a copy|copies] of <Changes.0.Of/copied>"
	const created, plus = "if one or more tokens would be created under your control, those tokens plus ", " <With.Makes/token> are created instead"
	const counters = " of each of those kinds of counters on [?that permanent or player|that permanent|it] instead"
	put := &ab.Replace{Would: &ab.Do{Verb: ab.AddCounters}, With: &ab.Do{}}
	c := categories{
		"original": oneOf(
			english(nil, "a <./ownedPermanent>"), english(nil, "any <./permanent> on the battlefield"),
			english(&ab.Filter{Zone: ab.Graveyard}, "any <./card> in a graveyard"),
			english(&ab.Filter{Zone: ab.Graveyard, Whose: you}, "[?any|a] <./card> in your graveyard"),
		),
		"cloning":    oneOf(english(clone(0), have+original), english(clone(ab.EntersTapped), have+"tapped "+original)),
		"copied":     oneOf(see("single"), see("thatCard"), targetOf("anyNoun")),
		"changeOnce": oneOf(english(ab.BecomeCopy{}, "become[#s|] [#a copy|copies] of <Of/copied>")),
		"statement":  oneOf(),
		"counterTakers": oneOf(
			english(ab.Union{ab.All{Of: &ab.Filter{Noun: ab.Permanent}}, ab.Players{}}, "a permanent or player"),
			english(ab.Union{nil, you}, "<0/triggering> or on yourself"), see("triggering"),
		),
		"replacing": oneOf(
			see("cloning").orElse(),
			english(clone(0), have+original+", except <With.Except/copyExceptions>").orElse(),
			english(clone(ab.EntersTapped), have+"tapped "+original+", except <With.Except/copyExceptions>"),
			english(tokens(one), created+"a[?| additional]"+plus),
			english(tokens(&ab.ThatMany{}), created+"that many <With.Makes/token:pl> are created instead"),
			english(tokens(one, ""), "if you would create one or more <With.What.Of.Subtypes.0/subtype> tokens, instead create those tokens plus an additional <With.Makes/token>"),
			english(put, "if <Would.Who/somePlayer> would put one or more counters on <Would.What/counterTakers>, [?they |]put <With.N/moreThanThat>"+counters),
			english(&ab.Replace{Would: &ab.Do{Verb: ab.AddCounters, Counter: ab.PlusOne}, With: &ab.Do{}},
				"if one or more +1/+1 counters would be put on <Would.What/known>, <With.N/moreThanThat> +1/+1 counters are put on it instead"),
			english(&ab.Replace{Would: put.Would, With: &ab.Do{N: ab.Half{Of: &ab.ThatMany{}}}},
				"if <Would.Who/somePlayer> would put one or more counters on <Would.What/counterTakers>, they put half that many"+counters+", rounded down"),
			english(oneOfEach, "if you would create a Clue, Food, or Treasure token, instead create one of each"),
		),
	}
	for _, d := range []struct {
		duration ab.Duration
		en       string
	}{{thisTurn, " until end of turn"}, {}} {
		c["statement"].rows = append(c["statement"].rows,
			english(copies(true, d.duration), becomes+d.en+", except it has this ability"),
			english(copies(false, d.duration), becomes+d.en+", except <Changes.0.Except/copyExceptions>"))
	}
	return c
}
