package grammar

import (
	"slices"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// thingRows are the objects and players that any verb can take, in any number and zone.
func thingRows() categories {
	word := func(w ab.Word, en string) *row { return english(pronoun(w), en) }
	anyTarget, anything := ab.AnyTarget(), &ab.Filter{}
	otherTarget := ab.AnyTarget()
	otherTarget.Other = true
	hand, graveyard := &ab.Filter{Noun: ab.Card, Zone: ab.Hand}, &ab.Filter{Noun: ab.Card, Zone: ab.Graveyard}
	return categories{
		"it": oneOf(alike(pronoun(ab.They), "<it><pl><pronoun>").onlyWritten(),
			also(pronoun(ab.HeOrShe), "[?he|she]"), also(pronoun(ab.HeOrShe), "[?him|her]"),
			word(ab.HeOrShe, "~").where(value(meansThis)).onlyWritten(), word(ab.HeOrShe, "it").onlyWritten(),
		),
		"thatPermanent": oneOf(
			word(ab.ThatLand, "that land"), word(ab.ThatArtifact, "that artifact"), word(ab.ThatEnchantment, "that enchantment"),
			word(ab.ThatPlaneswalker, "that planeswalker"), word(ab.ThatAura, "that Aura"), word(ab.ThatEquipment, "that Equipment"),
			word(ab.ThatToken, "[?the|that] token"), also(pronoun(ab.ThatCreature), "the creature"),
			word(ab.ThoseCreatures, "<pl>those creatures"), word(ab.ThosePermanents, "<pl>those permanents"), word(ab.ThoseLands, "<pl>those lands"),
			word(ab.ThoseTokens, "<pl>[?the|those] tokens"),
		),
		// namedOne has been named before, or needs no naming.
		"namedOne": oneOf(
			see("self"), see("host"), see("thatPermanent"), word(ab.ThatCard, "[?the|that] card"), word(ab.ThatSpell, "[?the|that] spell"), see("theDone"),
		),
		"theDone": oneOf(
			english(&ab.ThisWay{Word: ab.It}, "the <./participle> <Of/doneNoun>"),
			english(&ab.ThisWay{Word: ab.They}, "<pl>the <./participle> <Of/doneNouns:pl>"),
			also(&ab.ThisWay{Word: ab.It}, "the <Of/doneNoun> <./doneHow> this way"),
		),
		"doneNoun": oneOf(
			english(anyCards.Of, "card"), english(&ab.Filter{Noun: ab.Permanent}, "permanent"), english(&ab.Filter{Noun: ab.Permanent}, "<Types/singleType:sg>").onlyWritten(),
			english(&ab.Filter{Noun: ab.Permanent}, "<Types/stem>"),
			english(anyCards.Of, "<Types/stem> card"),
		),
		"doneNouns": oneOf(english(anyCards.Of, "cards"), english(&ab.Filter{Noun: ab.Permanent, Types: card.Creature}, "creatures")),
		"participle": oneOf(
			done(ab.Sacrifice, "sacrificed"), done(ab.Exile, "exiled"), done(ab.Discard, "discarded"), done(ab.Mill, "milled"),
			done(ab.Reveal, "revealed"), done(ab.Choose, "chosen"), done(ab.Tap, "tapped"), done(ab.Destroy, "destroyed"),
		),
		"doneHow": oneOf(
			see("participle"), done(ab.Draw, "drawn"), done(ab.Untap, "untapped"), done(ab.CounterSpell, "countered"), done(ab.Create, "created"),
			done(ab.Damage, "dealt damage"), done(ab.Move, "returned"), also(&ab.ThisWay{Verb: ab.Destroy}, "that died"),
			english(&ab.ThisWay{Verb: ab.Move, Into: ab.Hand}, "[?put into|returned to] your hand"),
			english(&ab.ThisWay{Verb: ab.Move, Into: ab.Battlefield}, "[?returned to|put onto] the battlefield"),
			english(&ab.ThisWay{Verb: ab.Move, Into: ab.Graveyard}, "put into [?their|a] graveyard"),
		),
		"doneThisWay": oneOf(
			english(&ab.ThisWay{}, "<Of/described> <./doneHow> this way"),
			english(ab.Those{Among: ab.Linked{}}, "<Of/card> exiled with [?~|this permanent]"),
			also(ab.Those{Among: ab.Linked{}}, "<Of/card> exiled with it"),
			also(ab.Those{Among: ab.Linked{}}, "<Of/card> exiled with <Among/linkedSelf>"),
		),
		"linkedSelf": via(func(ab.Linked) (ab.This, bool) { return this, true }, func(ab.This) (ab.Linked, bool) { return ab.Linked{}, true }, see("self")),
		"them": oneOf(
			word(ab.They, "<pl>them"), word(ab.ThoseCards, "<pl>those cards"), see("thatPermanent"), see("theDone"),
			english(nil, "[?the |]<./doneThisWay:pl><pl>"),
		),

		"targets": oneOf(
			english(&ab.Target{}, "target <Of/described:sg>"),
			english(&ab.Target{AnyNumber: true}, "any number of target <Of/described:pl,andOr><pl>"),
			english(&ab.Target{AnyNumber: true, NotNone: true}, "one or more target <Of/described:pl,andOr><pl>"),
			english(&ab.Target{N: one, UpTo: true}, "up to one <Of/targetNoun>"),
			english(&ab.Target{}, "<./howManyTargets> <Of/targetNoun:pl,andOr><pl>"),
			english(&ab.Target{OneOwner: true}, "<./howManyTargets> target <Of/anyBuried:pl> from a single graveyard<pl>"),
		),
		"targetNoun": oneOf(
			english(&ab.Filter{Other: true}, "other target <./described>"), english(nil, "target <./described>"),
			english(&ab.Filter{Noun: ab.Player}, "target player[#|s]"), english(&ab.Filter{Noun: ab.Player, Whose: ab.Opponents{}}, "target opponent[#|s]"),
			english(anyTarget, "target[#|s]"), english(otherTarget, "other target[#|s]"),
		),
		"howManyTargets": oneOf(
			english(&ab.Target{N: ab.N(2), UpTo: true, NotNone: true}, "one or two"),
			english(&ab.Target{N: ab.N(3), UpTo: true, NotNone: true}, "one, two, or three"),
			english(&ab.Target{UpTo: true}, "up to <N/several>"), english(&ab.Target{}, "<N/several>"),
		),
		"howMany": oneOf(
			english(&ab.Pick{N: one, UpTo: true}, "up to one"), english(&ab.Pick{UpTo: true}, "up to <N/manyOrThat><pl>"),
			english(&ab.Pick{N: one}, "[?one|a]"), english(&ab.Pick{}, "<N/manyOrThat><pl>"), english(&ab.Pick{}, "any number of<pl>"),
		),
		"manyOrThat": oneOf(see("several"), english(thatMany, "that many")),
		"picked": oneOf(
			english(&ab.Pick{Of: anything, Among: pronoun(ab.Remaining)}, "<N/numberWord>"),
			english(&ab.Pick{Of: anything}, "<N/numberWord> of <Among/them>"),
			english(&ab.Pick{Of: anything, UpTo: true}, "up to <N/numberWord> of <Among/them>"),
			english(&ab.Pick{Of: anything}, "any number of <Among/them>"),
			english(&ab.Pick{Random: true}, "<./howMany> <Of/locatedAtRandom:=.>"),
			english(&ab.Pick{Among: it}, "<./howMany> <Of/card:=.> from it"),
			also(&ab.Pick{Among: it, Of: &ab.Filter{Noun: ab.Card, More: []ab.Test{nil}}}, "<./howMany> card from it <Of.More.0/quality>"),
			english(&ab.Pick{Among: ab.Linked{}}, "<./howMany> <Of/card:=.> exiled with [?~|this permanent]"),
			english(&ab.Pick{}, "<./howMany> <Of/described:=.> from among <Among/them>"),
			english(&ab.Pick{}, "<./howMany> <Of/described:=.>[? of their choice|]"),
			also(&ab.Pick{Among: ab.Linked{}}, "<./howMany> <Of/card> exiled with <Among/linkedSelf>"),
		),
		"locatedAtRandom": via(splitPlace, placed.join, english(placed{}, "<Card/card> at random from <Place/whereabouts>")),
		"numberWord":      oneOf(english(one, "one"), see("several")),
		"topCards": oneOf(
			english(ab.Top{N: one}, "the top card of <Of/libraryOwner> library"),
			english(ab.Top{}, "the top <N/several> cards of <Of/libraryOwner> library<pl>"),
			english(ab.Top{}, "a number of cards from the top of <Of/libraryOwner> library equal to <N/tally><pl>"),
			english(ab.Top{N: thatMany}, "that many cards from the top of <Of/libraryOwner> library<pl>"),
		),
		"libraryOwner": oneOf(english(ab.Opponents{}, "each opponent's"), english(ab.Players{}, "each player's"), see("possessor")),
		"thing": oneOf(
			see("namedOne"), see("targets"), see("topCards"), word(ab.ThoseCards, "<pl>those cards"),
			word(ab.TheRest, "<pl>the rest"), word(ab.TheOther, "the other"), also(pronoun(ab.TheRest), "the rest of the [?revealed |]cards"),
			english(ab.All{}, "all <Of/described:pl><pl>"), also(ab.All{}, "each <Of/described>"),
			english(nil, "all <./doneThisWay:pl><pl>"), also(nil, "[?each|the] <./doneThisWay>"),
			english(ab.Those{}, "all <Of/card:pl> from among <Among/them><pl>"),
			see("picked"),
		),
		"things": oneOf(
			see("thing"), also(nil, "each of <./them>"), also(nil, "each of <./targets>"),
			english(ab.Union{nil, nil}, "<0/thing> and <1/thing><pl>"),
			english(ab.Union{nil, nil, nil}, "<0/thing>, <1/thing>, and <2/thing><pl>"),
			english(ab.Union{nil, nil, nil, nil}, "<0/thing>, <1/thing>, <2/thing>, and <3/thing><pl>"),
		),
		"wholeZone": oneOf(
			english(ab.All{Of: hand}, "<Of.Whose/possessor> hand"), english(ab.All{Of: graveyard}, "<Of.Whose/possessor> graveyard"),
			also(ab.All{Of: hand}, "[?all |]the cards in <Of.Whose/possessor> hand"),
			english(ab.Union{ab.All{Of: hand}, ab.All{Of: graveyard}}, "<0.Of.Whose&1.Of.Whose/possessor> hand and graveyard"),
		),
		"cardsOrThings": oneOf(see("wholeZone"), see("things")),
		"crowd":         oneOf(english(ab.All{}, "<Of/counted:pl>"), see("them")),
		"eachOfThings": oneOf(
			english(ab.All{}, "each <Of/permanent>"), english(nil, "[divided?|each of ]<./targets>").where(value(isSeveral)), see("things"),
		),
		"object":      oneOf(free("permanents")),
		"subject":     oneOf(see("hurtOnes"), also(nil, "<./targets> each").orElse(), also(nil, "<./them> each").orElse(), also(ab.Union{nil, nil}, "<0/thing> and <1/group>[? each|]").orElse()),
		"blockedOnce": oneOf(free("permanents")),
		"hurtOnes":    via(isHurt, isHurt, english(ab.All{}, "[?a|each] <Of/permanent>")),
		"countered":   oneOf(free("eachOfThings")),
		"permanents":  via(mayBePermanents, mayBePermanents, see("things")),
		"stackObject": oneOf(free("targets"), english(ab.All{}, "all <Of/onStack:pl>").orElse()),
		"anySet":      oneOf(free("things")),

		"controllerOf": oneOf(
			english(ab.ControllerOf{What: it}, "its controller"), english(ab.OwnerOf{What: it}, "its owner"),
			english(ab.ControllerOf{What: pronoun(ab.ThatRecipient)}, "that player or that planeswalker's controller"),
			english(ab.ControllerOf{}, "<What/possessing>'s controller"), english(ab.OwnerOf{}, "<What/possessing>'s owner"),
			english(ab.ControllerOf{}, "the controller of <What/held:acc>"), english(ab.OwnerOf{}, "the owner of <What/held:acc>"),
		),
		"held":       oneOf(see("namedOne"), word(ab.ThatSpellOrAbility, "that spell or ability"), english(&ab.Target{}, "target <Of/closedNoun:sg>")),
		"possessing": via(takesApostrophe, func(set ab.Set) (ab.Set, bool) { return set, true }, see("held")),
		"closedNoun": oneOf(see("permanent.whose"), see("spell.whose")),
		"player": oneOf(
			free("controllerOf"), also(ab.Opponents{}, "each other player").orElse(), also(pronoun(ab.ThatPlayer), "[?the player|that opponent]").orElse(),
			english(&ab.Pick{N: one, Of: &ab.Filter{Noun: ab.Player, Whose: ab.Opponents{}}}, "an opponent").orElse(),
			english(&ab.Target{Of: &ab.Filter{Noun: ab.Player}, N: one, UpTo: true}, "up to one target player").orElse(),
			english(&ab.Doers{}, "<Among/everyPlayer> who does").orElse(),
			english(&ab.Doers{Not: true, Word: ab.Cannot}, "<Among/everyPlayer> who can't").orElse(),
			english(&ab.Doers{Not: true}, "<Among/everyPlayer> who doesn't").orElse(),
			english(ab.All{}, "each <Of/playerWho>").orElse(),
		),
		// The verb after one of these has no ending, and so could be taken for an order if they were players like the others.
		"players": oneOf(
			word(ab.Their, "<pl>they"), word(ab.ThosePlayers, "<pl>those players[? each|]"),
			english(ab.Union{you, nil}, "you and <1/player> each<pl>"),
			english(&ab.Target{AnyNumber: true}, "any number of <Of/targetPlayers:pl> each<pl>"),
			english(&ab.Target{}, "<./howManyTargets> <Of/targetPlayers:pl> each<pl>"),
		),
		"targetPlayers": oneOf(
			english(&ab.Filter{Noun: ab.Player}, "target players"), english(&ab.Filter{Noun: ab.Player, Whose: ab.Opponents{}}, "target opponents"),
		),
		"recipient": oneOf(free("struck"), english(ab.Union{nil, nil}, "<0/struckOne> and <1/struckOne>").orElse()),
		"struck": oneOf(
			word(ab.ThatRecipient, "that [?player or planeswalker|permanent or player]"), word(ab.Their, "them").onlyWritten(),
			also(pronoun(ab.ThatRecipient), "that creature or player"),
			english(ab.Attacked{By: it}, "the player or planeswalker it's attacking"),
			english(ab.Attacked{}, "the player or planeswalker <By/namedOne> is attacking"),
			english(&ab.Target{Of: otherTarget}, "any other target"), also(&ab.Target{Of: otherTarget}, "another target"),
			english(&ab.Target{Of: anyTarget, AnyNumber: true}, "any number of targets"),
			see("eachOfThings"),
		),
		"struckOne": oneOf(
			see("player"), see("every"), see("namedOne"), english(&ab.Target{}, "target <Of/permanent:sg>"), see("walkerOrPlayer"),
		),
		"walkerOrPlayer": oneOf(
			english(&ab.Target{Of: &ab.Filter{Noun: ab.Permanent | ab.Player, Types: card.Planeswalker}}, "target player or planeswalker"),
			english(&ab.Target{Of: &ab.Filter{Noun: ab.Permanent | ab.Player, Types: card.Planeswalker, OnlyOpponents: true}}, "target opponent or planeswalker"),
		),
	}
}

func done(v ab.Verb, en string) *row { return english(&ab.ThisWay{Verb: v}, en) }

func meansThis(p *ab.Pronoun) bool { return p.Means == ab.Set(this) }

// takesApostrophe reports whether "'s" can follow the words for a set: they are for one object, and end in its noun.
func takesApostrophe(set ab.Set) (ab.Set, bool) {
	switch set := set.(type) {
	case *ab.Target:
		return set, set.Of.Whose == nil && len(set.Of.More) == 0
	case *ab.ThisWay:
		return set, set.Word != ab.They
	case *ab.Pronoun:
		return set, !slices.Contains([]ab.Word{ab.It, ab.They, ab.ThoseCreatures, ab.ThosePermanents, ab.ThoseLands, ab.ThoseTokens}, set.Word)
	}
	return set, true
}

func isHurt(all ab.All) (ab.All, bool) { return all, len(ab.Find[*ab.Hurt](all)) > 0 }

func isSeveral(t *ab.Target) bool { return !t.IsSingle() && t.N != ab.Amount(one) }

// mayBePermanents keeps cards and spells from the verbs that are not for them.
func mayBePermanents(set ab.Set) (ab.Set, bool) {
	var of *ab.Filter
	switch set := set.(type) {
	case ab.All:
		of = set.Of
	case *ab.Target:
		of = set.Of
	case *ab.Pick:
		of = set.Of
	case ab.Top, ab.Those:
		return nil, false
	case *ab.Pronoun:
		return set, set.Word != ab.ThatCard && set.Word != ab.ThoseCards && set.Word != ab.ThatSpell
	}
	return set, of == nil || of.Noun == ab.Permanent || of.Noun == 0
}
