package grammar

import (
	"slices"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// makingRows create tokens of any size and number, and copies with exceptions.
func makingRows() categories {
	sorcery := func(t *ab.Blueprint) *ab.Blueprint {
		t.Abilities[0].(*ab.Activated).AsSorcery = true
		return t
	}
	mana := func(n int) ab.Cost { return ab.Cost{Mana: card.Mana{Generic: n}, Tap: true} }
	creature := func(whose ab.Set) *ab.Target {
		return &ab.Target{Of: &ab.Filter{Noun: ab.Permanent, Types: card.Creature, Whose: whose}}
	}
	lander := artifactToken("Lander", mana(2), nil)
	fetched := move(ab.Battlefield, ab.EntersTapped)
	fetched.What = it
	lander.Abilities[0].(*ab.Activated).Do = instructions{ab.Clauses{
		&ab.Do{Verb: ab.Search, Who: you, What: &ab.Pick{N: one, Of: &ab.Filter{Noun: ab.Card, Types: card.Basic | card.Land}}}, fetched, order(ab.Shuffle, 0),
	}}
	attacking := ab.EntersTapped | ab.EntersAttacking
	const copyOf = " token[N#|s] that[N#'s a copy| are copies] of <Like/copied>"
	return categories{
		"token": oneOf( // 111.10
			english(artifactToken("Gold", ab.Cost{}, order(ab.AddMana, ab.AnyColor)), "Gold token[#|s]"),
			english(sorcery(artifactToken("Map", mana(1), &ab.Do{Verb: ab.Explore, Who: creature(you)})), "Map token[#|s]"),
			english(sorcery(artifactToken("Mutagen", mana(1), &ab.Do{Verb: ab.AddCounters, Who: you, What: creature(nil), N: one, Counter: ab.PlusOne})), "Mutagen token[#|s]"),
			english(lander, "Lander token[#|s]"),
		),
		"sizedToken": via(splitSize, sizedToken.join,
			english(sizedToken{}, "<Size/size> <Token/unsizedToken>"),
		),
		"unsizedToken": via(withoutSize, withNoSize,
			see("tokenShape.colored"), english(shape{}, "<./tokenShape.colored> with <Abilities/grantedList>"),
		),
		"anyToken": oneOf(english(&ab.Do{}, "<Makes/token>"), free("sizedToken")),
		"tokens": oneOf(
			english(&ab.Do{}, "<N/howManyTokens> <./anyToken:=N>"),
			english(&ab.Do{How: ab.EntersTapped}, "<N/howManyTokens> tapped <./anyToken:=N>"),
			english(&ab.Do{How: attacking}, "<N/howManyTokens> <./anyToken:=N> that[N#'s| are] tapped and attacking"),
			also(&ab.Do{How: attacking}, "<N/howManyTokens> tapped and attacking <./anyToken>"),
			english(&ab.Do{}, "a <./anyToken> for each <N/per>"), english(&ab.Do{How: ab.EntersTapped}, "a tapped <./anyToken> for each <N/per>"),
			english(&ab.Do{N: ab.Times{}}, "<N.N/numeral> <./anyToken:pl> for each <N.Of/per>"),
			english(&ab.Do{}, "a number of <./anyToken:pl> equal to <N/quantity>"),
			english(&ab.Do{How: ab.EntersTapped}, "a number of tapped <./anyToken:pl> equal to <N/quantity>"),
			see("copies"), english(&ab.Do{}, "<./copies>, except <Except/copyExceptions>"),
		),
		"howManyTokens": oneOf(see("count"), english(thatMany, "<pl>that many"), english(nil, "<./scaled><pl>")),
		"copies": oneOf(
			english(&ab.Do{}, "<N/howManyTokens>"+copyOf), english(&ab.Do{How: ab.EntersTapped}, "<N/howManyTokens> tapped"+copyOf),
			english(&ab.Do{How: attacking}, "<N/howManyTokens> tapped and attacking"+copyOf),
		),
		"copied": oneOf(see("namedOne"), see("targets")),
		"makingOrder": oneOf(
			english(order(ab.Create, 0), "create <./tokens>"),
			also(&ab.Do{Verb: ab.Create, Who: you, Makes: clue()}, "investigate <N/timesOver>"),
			free("creatingWithText"),
		),
		"timesOver": oneOf(also(ab.N(2), "twice"), also(nil, "<./manyOrThat> times"), also(nil, "[?once |]for each <./per>")),
		"creatingWithText": via(func(*ab.Do) (tokenWithText, bool) { return tokenWithText{}, false }, tokenWithText.join,
			also(tokenWithText{}, "create <Do/tokens>. [?It has|They have] <Abilities/grantedList>"),
		),
		"copyExceptions": via(splitExceptions, func(runs []changes) (changes, bool) { return slices.Concat(runs...), true }, see("copyExceptionList")),
		"copyException": oneOf(
			english(changes{ab.Gain{}}, "[?the token has|it has] <0.Abilities/grantedList>"), also(changes{ab.Gain{}}, "they have <0.Abilities/grantedList>"),
			english(changes{ab.LoseTypes{Types: card.Legendary}}, "[?the token isn't|it isn't] legendary"),
			also(changes{ab.LoseTypes{Types: card.Legendary}}, "[?it's not|they're not] legendary"),
			english(changes{nil}, "it's [?a |]<0/size>"),
			english(nil, "it's a <./copyShape>"),
		),
		"copyShape": via(shapeOfChanges, shape.changes,
			english(shape{Keeps: true}, "<./looseShape> in addition to its other [?creature |]types"), see("looseShape"),
		),
		"looseShape": oneOf(
			see("shape"), english(shape{}, "<Subtypes/subtypes>"), english(shape{}, "<Size/size> <Subtypes/subtypes>"),
			english(shape{}, "<Size/size> <Color/someColors> <Subtypes/subtypes>"),
		),
	}.listing("copyExceptionList", "copyException", []changes{nil}, []changes{nil, nil})
}

func (c categories) listing(name, item string, one, two ab.Part) categories {
	c.list(name, item, and, one, two)
	return c
}

func splitExceptions(all changes) ([]changes, bool) {
	grouped, _ := runs(all)
	return grouped, len(all) > 0
}

// sizedToken is an X/X token, whose size is worked out as it is created.
type sizedToken struct {
	Size  ab.Change
	Token *ab.Blueprint
}

func splitSize(d *ab.Do) (sizedToken, bool) {
	return sizedToken{d.Size, d.Makes}, ab.InWords.Same(d, &ab.Do{Size: d.Size, Makes: d.Makes})
}

func (t sizedToken) join() (*ab.Do, bool) {
	return &ab.Do{Size: t.Size, Makes: t.Token}, len(ab.Find[ab.X](t.Size)) > 0
}

func withoutSize(t *ab.Blueprint) (shape, bool) {
	s, ok := shapeOfToken(t)
	s.Size = nil
	return s, ok
}

func withNoSize(s shape) (*ab.Blueprint, bool) {
	s.Size = ab.BaseSize{Power: ab.N(0), Toughness: ab.N(0)}
	return s.token()
}

// tokenWithText is a token whose abilities stand in a sentence of their own (111.3).
type tokenWithText struct {
	Do        *ab.Do
	Abilities abilities
}

func (t tokenWithText) join() (*ab.Do, bool) {
	if t.Do.Makes == nil || !t.Do.Makes.Types.Has(card.Creature) {
		return nil, false
	}
	d, token := *t.Do, *t.Do.Makes
	token.Abilities = slices.Concat(token.Abilities, t.Abilities)
	d.Verb, d.Who, d.Makes = ab.Create, you, &token
	return &d, true
}

// clue is 111.10f.
func clue() *ab.Blueprint {
	return artifactToken("Clue", ab.Cost{Mana: card.Mana{Generic: 2}}, &ab.Do{Verb: ab.Draw, Who: you, N: one})
}
