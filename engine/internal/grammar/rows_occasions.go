package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

var (
	yourWalkers = ab.All{Of: &ab.Filter{Noun: ab.Permanent, Types: card.Planeswalker, Whose: you}}
	itself      = ab.Subject{}
	// attackedOne is whom the creature of an event attacks.
	attackedOne = ab.Named{Role: ab.To}
)

// occasionRows narrow trigger conditions by zone, player and circumstance, and join them.
func occasionRows() categories {
	hurtBy := ab.Compare{A: ab.Happened{Event: &ab.Do{Verb: ab.Damage, To: itself}}, Op: ab.AtLeast, B: one}
	kicked := oneOf()
	for _, name := range []string{"cast", "spell"} {
		kicked.rows = append(kicked.rows, modifier{passing(ab.PaidFor{Keyword: keyword.Kicker}), "kicked …", "", ""}.around(name+".adjectives"))
	}
	c := categories{
		"whoseZone": oneOf(english(you, "your"), english(ab.Opponents{}, "an opponent's"), english(ab.Players{}, "a player's")),
		"attacked": oneOf(
			see("somePlayer"),
			english(ab.Union{you, yourWalkers}, "you or a planeswalker you control"),
			english(ab.Union{ab.Players{}, ab.All{}}, "a player or <1.Of/permanent>"),
			english(ab.All{}, "a <Of/permanent>"),
		),
		"damaged": oneOf(
			english(ab.Union{nil, nil}, "<0/somePlayer> or <1/triggering>"),
			english(ab.Union{ab.Opponents{}, ab.All{}}, "an opponent or <1.Of/permanent>"),
			english(ab.Union{ab.All{}, ab.Players{}}, "a <0.Of/permanent> or player"),
			english(ab.Union{ab.All{}, ab.Opponents{}}, "a <0.Of/permanent> or opponent"),
		),
		"triggering": oneOf(
			english(ab.Union{nil, ab.EquippedCreature}, "<0/creatureSelf> or equipped creature"),
			english(ab.Union{ab.EnchantedCreature, ab.All{}}, "enchanted creature or a <1.Of/permanent>"),
			english(ab.Union{ab.All{}, ab.All{}}, "a <0.Of/ownedPermanent> or a <1.Of/ownedPermanent>"),
			also(ab.Union{nil, ab.All{}}, "<0/creatureSelf> or a <1.Of/permanent>").orElse(),
		),
		"ownedPermanent": via(saysWhose, saysWhose, see("permanent")),
		"permanent": oneOf(
			modifier{passing(hurtBy), "… dealt damage by <More.0.A.Event.Who/known> this turn", "", ""}.around("permanent.whose"),
			modifier{passing(&ab.Hurt{}), "… dealt damage this way", "", ""}.around("permanent.whose"),
		),
		"cast.adjectives": oneOf(kicked.rows[0]), "spell.adjectives": oneOf(kicked.rows[1]),
		"plainEvent": oneOf(append(append(zoneEvents(), combatEvents()...), deedEvents()...)...),
		"event": oneOf(
			english(&ab.Do{}, "<./plainEvent> <While/meanwhile>"),
			english(&ab.Do{How: ab.Nth | ab.InYourTurn, N: one}, "<./plainEvent> for the first time during each of your turns"),
		),
		"meanwhile": oneOf(english(ab.InAnyCombat, "during combat"), english(nil, "while <./condition>")),
		"events":    oneOf(eitherEvent()...),
		"trigger": oneOf(
			english(patterns{nil, nil}, "[?when|whenever] <0/event> [?or whenever|or when|and when] <1/event>").onlyRead(),
			say(patterns{nil, {Verb: ab.Discard, Who: you, What: this}}, "when <0/ownEvent> [?and|or] when you discard it",
				"wenn <0> oder wenn du diese Karte abwirfst", "quand <0> ou quand vous vous en défaussez"),
			say(patterns{nil, {Verb: ab.Sacrifice, Who: you, What: this}}, "when <0/ownEvent> [?or|and] when you sacrifice it",
				"wenn <0> und wenn du diese bleibende Karte opferst", "quand <0> et quand vous sacrifiez ce permanent"),
			also(patterns{nil}, "[?when|whenever] <0/event> or <./stepTrigger>"),
			english(patterns{nil, nil}, "<0/oneStep> [?and|or] [?when|whenever] <1/event>"),
		),
		"ownEvent": via(isOwnEvent, isOwnEvent, see("event")),
		"oneStep": via(func(d *ab.Do) (patterns, bool) { return patterns{d}, true }, func(p patterns) (*ab.Do, bool) { return p[0], len(p) == 1 },
			see("stepTrigger")),
		"stepTrigger": oneOf(
			english(patterns{{Verb: ab.Begin, Who: you, Step: ab.FirstMain}, {Verb: ab.Begin, Who: you, Step: ab.SecondMain}},
				"at the beginning of each of your main phases"),
			english(patterns{{Verb: ab.Begin, Who: ab.Players{}, Step: ab.SecondMain}}, "at the beginning of each player's postcombat main phase"),
			english(patterns{{Verb: ab.Begin, Who: ab.Players{}, Step: ab.BeginningOfCombat}}, "at the beginning of combat on each player's turn"),
		),
	}
	return c
}

func isOwnEvent(d *ab.Do) (*ab.Do, bool) {
	return d, d.What == ab.Set(this) && d.Who == nil && d.To == nil
}

func saysWhose(f *ab.Filter) (*ab.Filter, bool) { return f, f.Whose != nil }

// zoneEvents are the changes of zone that say where from, or whose zone it is. To is the owner.
func zoneEvents() (rows []*row) {
	moved := func(from, into ab.Zone) ab.Do { return ab.Do{Verb: ab.Move, From: from, Into: into} }
	but := func(d ab.Do, change func(*ab.Do)) ab.Do { change(&d); return d }
	terse := func(d *ab.Do) { d.How |= ab.Terse }
	yours := func(d *ab.Do) { d.To = you }
	// both adds the words for one object and for one or more.
	both := func(event ab.Do, family, predicate string) {
		single, several := event, event
		several.What, several.How = ab.All{}, event.How|ab.OneOrMore
		subject := "<What/" + anything + "> "
		if family == "card" {
			subject = "<What/movedCard> "
		}
		rows = append(rows, english(&single, subject+predicate).orElse(), english(&several, "one or more <What.Of/"+family+":pl> "+inPlural(predicate)).orElse())
	}
	const put, whose = "[#is|are] put into ", "<To/whoseZone> "
	entering, dying := moved(0, ab.Battlefield), moved(ab.Battlefield, ab.Graveyard)
	both(but(entering, func(d *ab.Do) { d.Who = you }), "permanent", "[#enters under your control|enter under your control]")
	both(but(entering, func(d *ab.Do) { d.Who = ab.Opponents{} }), "permanent", "enter[#s|] under an opponent's control")
	both(but(entering, func(d *ab.Do) { d.While = &ab.Filter{IsNot: ab.Tapped} }), "permanent", "enter[#s|] untapped")
	both(but(entering, func(d *ab.Do) { d.While = &ab.Filter{Is: ab.Tapped} }), "permanent", "enter[#s|] tapped")
	rows = append(rows, say(new(but(entering, func(d *ab.Do) { d.Who, d.While = you, &ab.Filter{Is: ab.Tapped} })),
		"<What/"+anything+"> enters tapped and under your control",
		"<What:nom> getappt und unter deiner Kontrolle ins Spiel kommt", "<What:nom> arrive sur le champ de bataille engagé[What@|e|s|es] et sous votre contrôle").orElse())
	both(moved(ab.Graveyard, ab.Battlefield), "permanent", "enter[#s|] from a graveyard")
	both(but(moved(ab.Graveyard, ab.Battlefield), yours), "permanent", "enter[#s|] from your graveyard")
	both(moved(ab.InExile, ab.Battlefield), "permanent", "enter[#s|] from exile")
	both(dying, "permanent", put+"a graveyard from the battlefield")
	both(dying, "permanent", put+whose+"graveyard from the battlefield")
	both(but(dying, terse), "permanent", put+"a graveyard")
	both(but(dying, terse), "permanent", put+whose+"graveyard")
	both(moved(ab.Battlefield, ab.Hand), "permanent", "[#is|are] returned to "+whose+"hand")
	both(moved(ab.Battlefield, ab.Hand), "permanent", "[#is|are] returned to [#its owner's hand|hand]")
	both(but(moved(ab.Battlefield, ab.InExile), terse), "permanent", "[#is|are] exiled from the battlefield")
	both(ab.Do{Verb: ab.Tap}, "permanent", "become[#s|] tapped")
	both(moved(0, ab.Graveyard), "card", put+"a graveyard from anywhere")
	both(moved(0, ab.Graveyard), "card", put+whose+"graveyard from anywhere")
	both(but(moved(ab.Library, ab.Graveyard), yours), "card", put+"your graveyard from your library")
	both(moved(ab.Library, ab.Graveyard), "card", put+whose+"graveyard from their library")
	both(moved(ab.Library, ab.Graveyard), "card", put+"a graveyard from a library")
	both(moved(ab.Graveyard, 0), "card", "leave[#s|] "+whose+"graveyard")
	both(moved(ab.Graveyard, ab.InExile), "card", put+"exile from "+whose+"graveyard")
	both(moved(0, ab.InExile), "card", put+"exile")
	both(ab.Do{Verb: ab.Mill}, "card", "[#is|are] milled")
	return rows
}

func combatEvents() []*row {
	attack := func(how ab.Manner, what ab.Set) *ab.Do { return &ab.Do{Verb: ab.Attack, What: what, How: how} }
	group := attack(ab.OneOrMore, ab.All{})
	targeted := &ab.Do{Verb: ab.BecomeTarget}
	const creature, player = "<What/" + anyCreature + "> ", "<Who/somePlayer> attack[Who#s|] "
	rows := []*row{
		english(attack(0, nil), creature+"attacks <To/attacked>"),
		english(&ab.Do{Verb: ab.Attack, To: ab.Players{}, While: ab.Leads{Who: attackedOne}},
			creature+"attacks the player with the most life or tied for most life"),
		english(&ab.Do{Verb: ab.Attack, How: ab.InCompany, N: one}, "<What/known> and at least one other creature attack"),
		english(attack(ab.InCompany, nil), "<What/host> and at least <N/severalN> other creatures attack"),
		english(group, "one or more <What.Of/permanent:pl> attack <To/attacked>"),
		english(group, "<N/severalN> or more <What.Of/permanent:pl> attack"),
		english(attack(0, nil), player+"<To/attacked>"),
		english(group, player+"<To/attacked> with one or more <What.Of/permanent:pl>"),
		english(group, player+"with one or more <What.Of/permanent:pl>"),
		english(group, player+"with <N/severalN> or more <What.Of/permanent:pl>"),
		english(&ab.Do{Verb: ab.BecomeBlocked, What: ab.All{}, How: ab.OneOrMore}, "one or more <What.Of/permanent:pl> become blocked"),
		english(targeted, "<What/"+anything+"> becomes the target of <Who/targeter>"),
		english(targeted, "<What/damaged> become[What#s|] the target of <Who/targeter>"),
	}
	for _, kind := range damageKinds {
		event := &ab.Do{Verb: ab.Damage, How: kind.how}
		rows = append(rows,
			english(event, "<Who/anySource> deals "+kind.en+" to <To/damaged>"),
			english(event, "<Who/anySource> deals "+kind.en),
			english(event, "<To/damaged> is dealt "+kind.en),
			english(&ab.Do{Verb: ab.Damage, How: kind.how | ab.OrMore}, "<Who/anySource> deals <N/n> or more "+kind.en+" to <To/damaged>"),
			english(&ab.Do{Verb: ab.Damage, How: kind.how | ab.OneOrMore, Who: ab.All{}}, "one or more <Who.Of/permanent:pl> deal "+kind.en+" to <To/damaged>"),
		)
	}
	for _, r := range rows {
		r.orElse()
	}
	return rows
}

// deedEvents are more things that a player does.
func deedEvents() []*row {
	does := func(event ab.Do, en string) *row { return english(&event, "<Who/somePlayer> "+en).orElse() }
	some := ab.All{}
	cast := func(test ab.Test) ab.Do { return ab.Do{Verb: ab.Cast, What: some, While: test} }
	from := func(zone ab.Zone) ab.WasCast { return ab.WasCast{What: itself, From: zone} }
	created := ab.Do{Verb: ab.Move, What: some, Into: ab.Battlefield, How: ab.Created}
	manyCreated := created
	manyCreated.How |= ab.OneOrMore
	const casts, their, notMana = "cast[Who#s|] a <What.Of/anyonesCast> from ", "[Who#their|their|your] ", " that isn't a mana ability"
	return []*row{
		does(cast(from(ab.Hand)), casts+their+"hand"),
		does(cast(from(ab.InExile)), casts+"exile"),
		does(cast(from(ab.Graveyard)), casts+"a graveyard"),
		does(cast(ab.AllOf{from(ab.Graveyard), ab.Is{What: ab.OwnerOf{What: itself}, Fits: &ab.Filter{Noun: ab.Player, Whose: you}}}), casts+"your graveyard"),
		does(cast(ab.Not{Test: from(ab.Hand)}), casts+"anywhere other than "+their+"hand"),
		does(ab.Do{Verb: ab.Copy, What: some}, "cop[Who#ies|y] a <What.Of/anyonesCast>"),
		does(ab.Do{Verb: ab.Draw, How: ab.NotStepsFirst}, "draw[Who#s|] a card"+exceptFirstDraw),
		does(ab.Do{Verb: ab.Discard, What: this}, "discard[Who#s|] [?~|this card]"),
		does(ab.Do{Verb: ab.Sacrifice, What: some, How: ab.OneOrMore}, "sacrifice[Who#s|] one or more <What.Of/permanent:pl>"),
		does(ab.Do{Verb: ab.Mill, What: some}, "mill[Who#s|] a <What.Of/card>"),
		does(ab.Do{Verb: ab.Mill, What: some, How: ab.OneOrMore}, "mill[Who#s|] one or more <What.Of/card:pl>"),
		does(created, "create[Who#s|] a <What.Of/permanent>"),
		does(manyCreated, "create[Who#s|] one or more <What.Of/permanent:pl>"),
		does(ab.Do{Verb: ab.Tap, What: some}, "tap[Who#s|] an untapped <What.Of/ownedPermanent>"),
		does(ab.Do{Verb: ab.Feat, Feat: ab.PlaysLand, What: some}, "play[Who#s|] a <What.Of/permanent>"),
		does(ab.Do{Verb: ab.Feat, Feat: ab.Searches}, "search[Who#es|] "+their+"library"),
		does(ab.Do{Verb: ab.Feat, Feat: ab.Shuffles}, "shuffle[Who#s|] "+their+"library"),
		does(ab.Do{Verb: ab.Feat, Feat: ab.Activates}, "activate[Who#s|] an ability"+notMana),
		does(ab.Do{Verb: ab.Feat, Feat: ab.Activates, What: some}, "activate[Who#s|] an ability of a <What.Of/permanent>"+notMana),
	}
}

const exceptFirstDraw = " except the first one [Who#they|they|you] draw in each of [Who#their|their|your] draw steps"

// eitherEvent joins trigger conditions with "or".
func eitherEvent() []*row {
	by := func(d ab.Do) *ab.Do { d.Who = you; return &d }
	made, given := ab.Do{Verb: ab.Move, What: ab.All{}, Into: ab.Battlefield, How: ab.Created}, ab.Do{Verb: ab.Sacrifice, What: ab.All{}}
	anySpell := ab.All{Of: &ab.Filter{Noun: ab.OnStack}}
	return []*row{
		english(patterns{by(ab.Do{Verb: ab.GainLife}), by(ab.Do{Verb: ab.LoseLife})}, "you gain or lose life"),
		english(patterns{by(ab.Do{Verb: ab.GainLife, How: ab.InYourTurn}), by(ab.Do{Verb: ab.LoseLife, How: ab.InYourTurn})}, "you gain or lose life during your turn"),
		english(patterns{by(ab.Do{Verb: ab.Cast, What: this}), by(ab.Do{Verb: ab.Feat, Feat: ab.Cycles, What: this})}, "you cast or cycle [?~|this card]"),
		english(patterns{by(made), by(given)}, "you create or sacrifice a <0.What.Of&1.What.Of/permanent>"),
		english(patterns{by(ab.Do{Verb: ab.Cast, What: anySpell}), by(ab.Do{Verb: ab.Feat, Feat: ab.PlaysLand, How: ab.Terse})}, "you play a card"),
		english(nil, "<./sharedSubject>").orElse(),
		english(patterns{nil, nil}, "<0/plainEvent> or <1/plainEvent>").orElse(),
	}
}
