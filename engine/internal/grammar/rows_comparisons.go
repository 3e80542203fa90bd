package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// comparingRows are conditions about any player, object or amount.
func comparingRows() categories {
	they := ab.Subject{}
	player := func(whose ab.Set) *ab.Filter { return &ab.Filter{Noun: ab.Player, Whose: whose, More: []ab.Test{nil}} }
	count := ab.Count{Of: ab.All{}}
	hand := ab.Count{Of: ab.All{Of: &ab.Filter{Noun: ab.Card, Zone: ab.Hand, Whose: they}}}
	life := stat(ab.Life, they)
	of := func(a ab.Amount) ab.Compare { return ab.Compare{A: a} }
	did := func(d ab.Do, en string) *row { return english(hasHappened(&d), en+" this turn") }
	often := func(d ab.Do, much bool, en string) *row {
		return english(of(ab.Happened{Event: &d, Much: much}), en+" this turn")
	}
	const has, have, controls = "[#has|have] ", "[#has |have |]", "control[#s|] "
	const buriedDe, buriedFr = "diese Karte in deinem Friedhof liegt", "cette carte est dans votre cimetière"
	buried := ab.Is{What: this, Fits: new(passing(ab.Lies(ab.Graveyard)))}
	const more, much = "<./howMuch> ", "<./howMuch:mass> "
	all := ab.All{}
	died := ab.Do{Verb: ab.Move, What: all, From: ab.Battlefield, Into: ab.Graveyard}
	permanentCard := ab.All{Of: &ab.Filter{Noun: ab.Card, AnyOf: ab.PermanentTypes, Whose: they}}
	return categories{
		"howMuch": oneOf(
			english(ab.Compare{Op: ab.Equal, B: ab.N(0)}, "no"), english(ab.Compare{Op: ab.AtLeast}, "<B/someNumber> or more"),
			also(ab.Compare{Op: ab.AtLeast}, "at least <B/someNumber>"), english(ab.Compare{Op: ab.AtMost}, "<B/someNumber> or [mass?less|fewer]"),
			english(ab.Compare{Op: ab.Equal}, "exactly <B/someNumber>"), english(ab.Compare{Op: ab.Less}, "[mass?less|fewer] than <B/someNumber>"),
		),
		"someNumber":     oneOf(see("numberWord"), see("n")),
		"theirPermanent": oneOf(alike(&ab.Filter{Whose: they}, "<./permanent>")),
		"theirBuried":    oneOf(alike(&ab.Filter{Zone: ab.Graveyard, Whose: they}, "<./card>")),
		// standing is what can be said of a player, who is its Subject.
		"standing": oneOf(
			english(ab.Exists{}, controls+"a <Of/theirPermanent>"),
			english(ab.Not{Test: ab.Exists{}}, "[#doesn't|don't] control a <Test.Of/theirPermanent>"),
			english(of(count), controls+more+"<A.Of.Of/theirPermanent:pl>"),
			english(ab.Compare{A: ab.Stat{Of: all}, Op: ab.AtLeast}, controls+"<A.Of.Of/theirPermanent:pl> with total <A.Property/property> <B/n> or greater"),
			english(of(ab.Stat{Property: ab.Power, Of: all, Fold: ab.Different}), controls+more+"<A.Of.Of/theirPermanent:pl> with different powers"),
			english(of(ab.Variety{Of: ab.Names, Among: all}), controls+more+"<A.Among.Of/theirPermanent:pl> with different names"),
			see("outnumbering"),
			english(of(life), has+much+"life"), english(of(hand), has+more+"cards in [?their |]hand"),
			also(ab.Compare{A: hand, Op: ab.AtLeast, B: one}, has+"a card in hand"),
			english(of(count), has+more+"<A.Of.Of/theirBuried:pl> in [?your|their] graveyard"),
			english(ab.Compare{A: lifeTotal, Op: ab.Less, B: life}, has+"more life than you"),
			english(ab.Compare{A: life, Op: ab.Less, B: lifeTotal}, has+"less life than you"),
			english(ab.Compare{A: handSize, Op: ab.Less, B: hand}, has+"more cards in hand than you"),
			english(ab.Compare{A: ab.Variety{Of: ab.Party, Among: ab.All{Of: &ab.Filter{Noun: ab.Permanent, Types: card.Creature, Whose: they}}}, Op: ab.Equal, B: ab.N(4)},
				has+"a full party"),
			did(ab.Do{Verb: ab.Cast, Who: they, What: all}, have+"cast a <A.Event.What.Of/anyonesCast>"),
			english(ab.Not{Test: hasHappened(&ab.Do{Verb: ab.Cast, Who: they, What: all})}, "[#hasn't|haven't|didn't] cast a <Test.A.Event.What.Of/anyonesCast> this turn"),
			often(ab.Do{Verb: ab.Cast, Who: they, What: all}, false, have+"cast "+more+"<A.Event.What.Of/anyonesCast:pl>"),
			often(ab.Do{Verb: ab.Draw, Who: they}, false, "[#has |have ||have ]drawn "+more+"cards"),
			did(ab.Do{Verb: ab.GainLife, Who: they}, have+"gained life"), did(ab.Do{Verb: ab.LoseLife, Who: they}, have+"lost life"),
			english(ab.AnyOf{hasHappened(&ab.Do{Verb: ab.GainLife, Who: they}), hasHappened(&ab.Do{Verb: ab.LoseLife, Who: they})}, "gained or lost life this turn"),
			often(ab.Do{Verb: ab.GainLife, Who: they}, true, have+"gained "+much+"life"), often(ab.Do{Verb: ab.LoseLife, Who: they}, true, have+"lost "+much+"life"),
			english(ab.Not{Test: hasHappened(&ab.Do{Verb: ab.LoseLife, Who: they})}, "didn't lose life this turn"),
			often(ab.Do{Verb: ab.Damage, To: they}, true, "[#was|were] dealt "+much+"damage"),
			did(ab.Do{Verb: ab.Discard, Who: they}, have+"discarded a card"),
			did(ab.Do{Verb: ab.Sacrifice, Who: they, What: all}, have+"sacrificed a <A.Event.What.Of/permanent>"),
			did(ab.Do{Verb: ab.Create, Who: they}, have+"created a token"),
			did(ab.Do{Verb: ab.Feat, Feat: ab.CommitsCrime, Who: they}, have+"committed a crime"),
			did(ab.Do{Verb: ab.Move, What: permanentCard, Into: ab.Graveyard}, "descended"),
			did(ab.Do{Verb: ab.Damage, To: they}, "[#was|were] dealt damage"),
			did(ab.Do{Verb: ab.Attack, Who: they, What: all}, "attacked with a <A.Event.What.Of/permanent>"),
			english(ab.Not{Test: hasHappened(&ab.Do{Verb: ab.Attack, Who: they})}, "didn't attack [?with a creature |]this turn"),
			often(ab.Do{Verb: ab.Attack, Who: they, What: all}, false, "attacked with "+more+"<A.Event.What.Of/permanent:pl>"),
			did(*enters(all), "had a <A.Event.What.Of/theirPermanent> enter under [?their|your] control"),
		),
		"outnumbering": via(splitOutnumbering, outnumbering.test, english(outnumbering{}, controls+"more <Of/permanent:pl> than you[? do|]")),
		"playerWho":    oneOf(english(player(ab.Opponents{}), "opponent[#|s] who <More.0/standing>"), english(player(nil), "player[#|s] who <More.0/standing>")),
		"onePlayer": oneOf(
			english(you, "<you>you"), english(pronoun(ab.ThatPlayer), "that player"), english(pronoun(ab.Their), "<pl>they"),
			english(ab.Defender{}, "defending player"), english(ab.Opponents{}, "each opponent"), english(ab.Players{}, "each player"), see("controllerOf"),
		),
		"being": oneOf(
			english(nil, "a <./permanent>"), english(nil, "a <./card>"), english(nil, "a <./spell>"), see("plainState"), see("status"),
			english(&ab.Filter{Is: ab.Blocking}, "blocking"), english(new(passing(ab.Equipped)), "equipped"), english(new(passing(ab.Modified)), "modified"),
			english(new(passing(ab.Multicolored)), "multicolored"), english(new(passing(ab.Blocked)), "blocked"),
			english(new(passing(ab.AnyOf{&ab.Filter{Is: ab.Enchanted}, ab.Equipped})), "enchanted or equipped"),
			english(new(passing(ab.Lies(ab.Battlefield))), "[?still |]on the battlefield"),
		),
		"having": oneOf(
			english(new(passing(ab.ACardName)), "the chosen name"),
			english(new(passing(ab.Has{})), "<More.0.Keyword/flagKeyword>"), english(new(passing(nil)), "<More.0/namedKeyword>"),
			english(new(passing(nil)), "<More.0/sizeBound>"),
			english(new(passing(nil)), "mana value <More.0/manaValue>"),
		),
		"compared": oneOf(
			english(ab.Is{Fits: player(nil)}, "<What/onePlayer> <Fits.More.0/standing:=What>"),
			also(ab.Is{What: you, Fits: player(nil)}, "you've <Fits.More.0/standing>"),
			english(ab.Exists{Of: player(ab.Opponents{})}, "an opponent <Of.More.0/standing>"),
			english(ab.Exists{Of: player(nil)}, "[?any|a] player <Of.More.0/standing>"),
			english(ab.Not{Test: ab.Exists{Of: player(ab.Opponents{})}}, "no opponent <Test.Of.More.0/standing>"),

			english(ab.Compare{A: ab.Count{}, Op: ab.AtLeast, B: one}, "<A.Of/oneDone> this way"),
			english(ab.Is{Word: ab.Was}, "<What/namedOne:nom> was <Fits/being>"),
			english(ab.Is{What: it}, "it's <Fits/being>"),
			english(ab.Is{}, "<What/namedOne:nom>[?'s| is] <Fits/being>"),
			english(ab.Not{Test: ab.Is{Word: ab.Was}}, "<Test.What/namedOne:nom> wasn't <Test.Fits/being>"),
			english(ab.Not{Test: ab.Is{}}, "<Test.What/namedOne:nom>[?'s not| isn't] <Test.Fits/being>"),
			english(ab.Is{Word: ab.Was}, "<What/namedOne:nom> had <Fits/having>"), english(ab.Is{}, "<What/namedOne:nom> has <Fits/having>"),
			english(ab.Not{Test: ab.Is{}}, "<Test.What/namedOne:nom> doesn't have <Test.Fits/having>"),
			english(ab.Is{Fits: new(passing(ab.Shares{}))}, "<What/namedOne:nom> shares a <Fits.More.0.Aspect/aspect> with <Fits.More.0.With/sharer>"),
			english(hasHappened(enters(nil)), "<A.Event.What/namedOne:nom> entered this turn"),
			english(hasHappened(&ab.Do{Verb: ab.Attack}), "<A.Event.What/namedOne:nom> attacked this turn"),
			english(ab.Not{Test: hasHappened(&ab.Do{Verb: ab.Attack})}, "<Test.A.Event.What/namedOne:nom> didn't attack this turn"),
			english(hasHappened(&ab.Do{Verb: ab.Damage}), "<A.Event.To/namedOne:nom> was dealt damage this turn"),

			english(ab.Is{Fits: &ab.Filter{Whose: you}, Word: ab.Was}, "you controlled <What/namedOne:acc>"),
			english(ab.Compare{A: ab.Uses{Resolved: true}, Op: ab.Equal}, "this is the <B/ordinal> time this ability has resolved this turn"),
			also(ab.Compare{A: ab.Uses{Resolved: true}, Op: ab.Equal}, "it's the <B/ordinal> time"),
			english(ab.Compare{A: ab.Uses{}, Op: ab.AtLeast}, "this ability has been activated <B/severalN> or more times this turn"),
			english(ab.Compare{A: ab.Count{Of: ab.All{Of: &ab.Filter{Noun: ab.Card, Zone: ab.Library, Whose: you}}}, Op: ab.Equal, B: ab.N(0)},
				"your library has no cards in it"),
			english(ab.Compare{}, "there are "+more+"<A/countable:pl>"),
			english(ab.Exists{}, "there[?'s| is] a <Of/counted>"), also(ab.Exists{}, "a <Of/yourBuried> is in your graveyard"),
			also(of(count), more+"<A.Of.Of/permanent> are on the battlefield"),
			english(ab.Compare{A: ab.Stat{Of: all}, Op: ab.AtLeast}, "<A.Of.Of/permanent:pl> have total <A.Property/property> <B/n> or greater"),
			did(died, "a <A.Event.What.Of/permanent> died"), often(died, false, more+"<A.Event.What.Of/permanent:pl> died"),
			did(died, "a <A.Event.What.Of/yourPermanent> died under your control"),
			did(ab.Do{Verb: ab.Move, What: all, From: ab.Battlefield}, "a <A.Event.What.Of/permanent> left the battlefield"),
			did(*enters(all), "a <A.Event.What.Of/yourPermanent> entered [?the battlefield |]under your control"),
			often(*enters(all), false, more+"<A.Event.What.Of/yourPermanent:pl> entered [?the battlefield |]under your control"),
			did(ab.Do{Verb: ab.Move, What: all, From: ab.Graveyard}, "a <A.Event.What.Of/yourBuried> left your graveyard"),

			english(ab.Compare{Op: ab.AtLeast}, "<A/measured> [?was|is] <B/n> or [?more|greater]"), english(ab.Compare{Op: ab.AtMost}, "<A/measured> [?was|is] <B/n> or less"),
			english(ab.Compare{Op: ab.AtLeast}, "<A/measured> is greater than or equal to <B/amount>"),
			english(ab.Compare{Op: ab.AtMost}, "<A/measured> is less than or equal to <B/amount>"),
			english(ab.Compare{Op: ab.Less}, "<A/measured> [?was|is] less than <B/amount>"), also(ab.Compare{Op: ab.Less}, "<B/measured> is greater than <A/amount>"),
			also(ab.Compare{A: ab.Stat{}, Op: ab.Less, B: ab.Stat{}}, "<B.Of/namedOne>'s <A.Property&B.Property/property> is greater than <A.Of/namedOne>'s"),
			english(ab.Compare{Op: ab.Equal}, "<A/measured> is [?equal to |]<B/amount>"),
		),
		"measured": oneOf(english(ab.X{}, "X"), see("tally")),
		"oneDone": oneOf(
			english(&ab.ThisWay{}, "[?at least one|a] <Of/described> [?was|is] <./doneHow>"),
			also(&ab.ThisWay{}, "you <./doneByYou> [?at least one|a] <Of/described>"),
		),
		"doneByYou": oneOf(
			done(ab.Sacrifice, "sacrifice[?d|]"), done(ab.Exile, "exile[?d|]"), done(ab.Discard, "discard[?ed|]"), done(ab.Mill, "mill[?ed|]"),
			done(ab.Reveal, "reveal[?ed|]"),
		),
		"condition": oneOf(free("compared"), also(ab.Compare{A: count, Op: ab.AtLeast}, "you control at least <B/severalN> <A.Of.Of/yourPermanent>")),
		"resolvingCondition": oneOf(
			english(ab.AllOf{nil, nil}, "<0/condition> and <1/condition>").orElse(), english(ab.AnyOf{nil, nil}, "<0/condition> or [?if |]<1/condition>").orElse(),
		),
		"whileBuried": oneOf(
			say(buried, "[?~|this card] is in your graveyard", buriedDe, buriedFr),
			say(ab.AllOf{buried, nil}, "[?~|this card] is in your graveyard and <1/condition>", buriedDe+" und <1>", buriedFr+" et que <1>"),
		),
		"static":    oneOf(say(&ab.Static{}, "as long as <While/whileBuried>, <./static>", "solange <While>, <.:inverted>", "tant que <While>, <.>")),
		"replacing": oneOf(say(&ab.Replace{}, "as long as <If/whileBuried>, <./replacing>", "solange <If>, gilt: ^<.>", "tant que <If>, <.>")),
		"howEntered": oneOf(say(hasHappened(&ab.Do{Verb: ab.Move, From: ab.Graveyard, Into: ab.Battlefield, To: you}),
			"<A.Event.What/namedOne:nom> entered from your graveyard", "<A.Event.What:nom> aus deinem Friedhof ins Spiel gekommen ist",
			"<A.Event.What:nom> est arrivé[A.Event.What@|e|s|es] depuis votre cimetière")),
		"intervening": oneOf(
			see("whileBuried"), see("howEntered"),
			say(ab.AnyOf{nil, nil}, "<0/howEntered> or <1/howCast>", "<0> oder <1>", "<0> ou si <1>"),
			english(ab.AllOf{nil, nil}, "<0/condition> and <1/condition>").orElse(), english(ab.AnyOf{nil, nil}, "<0/condition> or [?if |]<1/condition>").orElse(),
		),
	}
}

// outnumbering is "controls more lands than you".
type outnumbering struct{ Of *ab.Filter }

func (o outnumbering) test() (ab.Compare, bool) {
	count := func(whose ab.Set) ab.Amount {
		f := *o.Of
		f.Whose = whose
		return ab.Count{Of: ab.All{Of: &f}}
	}
	return ab.Compare{A: count(you), Op: ab.Less, B: count(ab.Subject{})}, o.Of.Whose == nil
}

func splitOutnumbering(c ab.Compare) (outnumbering, bool) {
	filters := ab.Find[*ab.Filter](c.A)
	if len(filters) == 0 {
		return outnumbering{}, false
	}
	f := *filters[0]
	f.Whose = nil
	again, _ := outnumbering{&f}.test()
	return outnumbering{&f}, ab.InWords.Same(again, c)
}
