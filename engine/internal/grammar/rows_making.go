package grammar

import (
	"slices"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// makingRows create tokens of any size and number, and copies with exceptions.
func makingRows() categories {
	attacking := ab.EntersTapped | ab.EntersAttacking
	const copyOf = " token[N#|s] that[N#'s a copy| are copies] of <Like/copied>"
	return categories{
		"token": oneOf(predefinedTokens()...),
		"sizedToken": via(splitSize, sizedToken.join,
			english(sizedToken{}, "<Size/size> <Token/unsizedToken>"),
		),
		"unsizedToken": via(withoutSize, withNoSize,
			see("tokenShape.colored"), english(shape{}, "<./tokenShape.colored> with <Abilities/grantedList>"),
		),
		"roleToken":   via(isRole, isRole, see("token")),
		"legendToken": via(splitName, namedToken.join, english(namedToken{Legendary: true}, "<Name/properName>, a legendary <Token/creatureToken>")),
		"namedToken": via(splitName, namedToken.join,
			english(namedToken{}, "<Token/creatureToken> named <Name/properName>"),
			english(namedToken{Legendary: true}, "legendary <Token/creatureToken> named <Name/properName>"),
			english(namedToken{}, "<Token/creatureToken> named <Name/properName> with <Abilities/grantedList>"),
		),
		"anyToken": oneOf(english(&ab.Do{}, "<Makes/token>"), free("sizedToken"), english(&ab.Do{}, "<Makes/namedToken>")),
		"tokens": oneOf(
			english(&ab.Do{N: one}, "<Makes/legendToken>"),
			english(&ab.Do{}, "<N/howManyTokens> <./anyToken:=N>"),
			english(&ab.Do{How: ab.EntersTapped}, "<N/howManyTokens> tapped <./anyToken:=N>"),
			english(&ab.Do{How: attacking}, "<N/howManyTokens> <./anyToken:=N> that[N#'s| are] tapped and attacking"),
			also(&ab.Do{How: attacking}, "<N/howManyTokens> tapped and attacking <./anyToken>"),
			english(&ab.Do{}, "a <./anyToken> for each <N/per>"), english(&ab.Do{How: ab.EntersTapped}, "a tapped <./anyToken> for each <N/per>"),
			english(&ab.Do{N: ab.Times{}}, "<N.N/numeral> <./anyToken:pl> for each <N.Of/per>"),
			english(&ab.Do{}, "a number of <./anyToken:pl> equal to <N/quantity>"),
			english(&ab.Do{How: ab.EntersTapped}, "a number of tapped <./anyToken:pl> equal to <N/quantity>"),
			english(&ab.Do{}, "<N/howManyTokens> <Makes/roleToken:=N> attached to <To/permanents>"),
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

// predefinedTokens are those of 111.10 that have no translated row.
func predefinedTokens() (rows []*row) {
	const spend, sorcery = "{T}, Sacrifice this token: ", " Activate only as a sorcery."
	const powerstone = "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell."
	for _, t := range [][2]string{
		{"Gold", "Sacrifice this token: Add one mana of any color."},
		{"Powerstone", powerstone}, {"Vibranium", "Indestructible\n" + powerstone},
		{"Map", "{1}, " + spend + "Target creature you control explores." + sorcery},
		{"Junk", spend + "Exile the top card of your library. You may play that card this turn." + sorcery},
		{"Lander", "{2}, " + spend + "Search your library for a basic land card, put it onto the battlefield tapped, then shuffle."},
		{"Mutagen", "{1}, " + spend + "Put a +1/+1 counter on target creature." + sorcery},
	} {
		rows = append(rows, english(&ab.Blueprint{Types: card.Artifact, Subtypes: []card.Subtype{card.Subtype(t[0])}, Text: t[1]}, t[0]+" token[#|s]"))
	}
	for _, t := range [][2]string{
		{"Cursed", "has base power and toughness 1/1."}, {"Monster", "gets +1/+1 and has trample."}, {"Royal", "gets +1/+1 and has ward {1}."},
		{"Sorcerer", `gets +1/+1 and has "Whenever this creature attacks, scry 1."`}, {"Virtuous", "gets +1/+1 for each enchantment you control."},
		{"Wicked", "gets +1/+1.\nWhen this token is put into a graveyard from the battlefield, each opponent loses 1 life."},
		{"Young Hero", `has "Whenever this creature attacks, if its toughness is 3 or less, put a +1/+1 counter on it."`},
	} {
		role := &ab.Blueprint{Name: t[0], Types: card.Enchantment, Subtypes: []card.Subtype{card.Aura, "Role"}, Text: "Enchant creature\nEnchanted creature " + t[1]}
		rows = append(rows, english(role, t[0]+" Role token[#|s]"))
	}
	shard := &ab.Blueprint{Types: card.Enchantment, Subtypes: []card.Subtype{"Shard"}, Text: "{2}, Sacrifice this token: Scry 1, then draw a card."}
	return append(rows, english(shard, "Shard token[#|s]"))
}

func isRole(t *ab.Blueprint) (*ab.Blueprint, bool) { return t, slices.Contains(t.Subtypes, card.Aura) }

// namedToken is a token with a name of its own (111.4).
type namedToken struct {
	Name      ab.CalledBy
	Legendary bool
	Token     *ab.Blueprint
	Abilities abilities
}

func splitName(t *ab.Blueprint) (namedToken, bool) {
	plain := *t
	plain.Name, plain.Types = "", t.Types&^card.Legendary
	named := namedToken{Name: ab.CalledBy(t.Name), Legendary: t.Types.Has(card.Legendary), Token: &plain}
	if !named.Legendary { // behind an ability the name would seem to be part of it
		named.Abilities, plain.Abilities = t.Abilities, nil
	}
	return named, t.Name != ""
}

func (n namedToken) join() (*ab.Blueprint, bool) {
	t := *n.Token
	if t.Name, t.Abilities = string(n.Name), slices.Concat(t.Abilities, n.Abilities); n.Legendary {
		t.Types |= card.Legendary
	}
	return &t, true
}
