package grammar

import (
	"slices"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// limitRows keep counters off, cards out and combat small, and soften damage to players.
func limitRows() categories {
	everyone := func(c ab.Change) *ab.Static { return static(ab.Players{}, c) }
	buried := func(zones ...ab.Zone) *ab.Static {
		var places ab.AnyOf
		for _, zone := range zones {
			places = append(places, &ab.Filter{Zone: zone})
		}
		return static(ab.All{}, ab.StaysOut{From: places})
	}
	silenced := everyone(ab.TriggersNothing{Cause: enters(ab.All{})})
	library := ab.Count{Of: ab.All{Of: &ab.Filter{Noun: ab.Card, Zone: ab.Library, Whose: you}}}
	const reword = "change the text of <What/worded> by replacing all instances of <Changes.0/rewording>"
	const floor = "damage that would reduce your life total to less than 1 reduces it to 1 instead"
	return categories{
		"rule": oneOf(
			english(ab.Counterless{}, "can't have counters put on [#it|them]"),
			english(ab.Counterless{}, "can't have <Kind/counterKind> counters put on [#it|them]"),
		),
		"prohibition": oneOf(
			english(ab.GetsNoCounters, "can't get counters"), english(ab.GetsNoPoison, "can't get poison counters"),
			english(ab.DrawsNothing, "can't draw cards"),
		),
		"static": oneOf(
			also(static(nil, ab.Counterless{}), "counters can't be put on <What/some>"),
			english(static(you, ab.StopsAtOne), floor), also(static(you, ab.StopsAtOne), "if <While/condition>, "+floor),
			english(static(you, ab.TakesInfect), "all damage is dealt to you as though its source had infect"),
			english(static(ab.Opponents{}, ab.StartsNoSearch), "spells and abilities your opponents control can't cause their controller to search their library"),
			english(static(nil, ab.SearchesFour), "if <What/somePlayer> would search a library, that player searches the top four cards of that library instead"),
			english(everyone(ab.Crowd{}), "no more than <Changes.0.Attackers/spelt> creature[Changes.0.Attackers#|s] can attack each combat"),
			english(everyone(ab.Crowd{}), "no more than <Changes.0.Blockers/spelt> creature[Changes.0.Blockers#|s] can block each combat"),
			english(buried(ab.Graveyard, ab.Library), "<What.Of/card:pl> in graveyards and libraries can't enter the battlefield"),
			english(buried(ab.Graveyard), "<What.Of/card:pl> in graveyards can't enter the battlefield"),
			english(silenced, "<Changes.0.Cause.What.Of/permanent:pl> entering[?| the battlefield] don't cause abilities of <Changes.0.Of/permanent:pl> to trigger"),
			english(nil, "<./aboutOne>").orElse(),
		),
		"aboutOne": via(aboutNobody, aboutTheOne,
			english(&ab.Static{}, "as long as <While/condition>, [?he|it|she] <Changes/changes>"),
			also(&ab.Static{}, "as long as <While/condition>, it's a <Changes/shapeChanges>"),
		),
		"statement": oneOf(english(&ab.Apply{What: you, Changes: changes{ab.StopsAtOne}, For: thisTurn}, "until end of turn, "+floor)),
		"condition": oneOf(english(ab.Compare{A: library, Op: ab.Equal, B: ab.N(0)}, "your library has no cards in it")),
		"granted": oneOf(
			english(&ab.Keyword{Name: keyword.Equip}, "equip <Cost.Mana/mana>"), english(&ab.Keyword{Name: "outlast"}, "outlast <Cost.Mana/mana>"),
		),
		"defining": oneOf(
			english(static(nil, ab.BaseSize{Defines: true}),
				"<What/creatureSelf>'s power and toughness are each equal to <Changes.0.Power&Changes.0.Toughness/quantity>").orElse(),
			english(static(nil, ab.BaseSize{Defines: true}), "<What/creatureSelf>'s power is equal to <Changes.0.Power/quantity>").orElse(),
			english(static(nil, ab.BaseSize{Defines: true}), "<What/creatureSelf>'s toughness is equal to <Changes.0.Toughness/quantity>").orElse(),
		),
		"anyChanges": oneOf(shownRules()...),
		"order":      oneOf(english(&ab.Apply{Changes: changes{nil}}, reword), english(&ab.Apply{Changes: changes{nil}, For: thisTurn}, reword+" until end of turn")),
		"worded": oneOf(
			english(&ab.Target{Of: &ab.Filter{Noun: ab.OnStack | ab.Permanent}}, "target spell or permanent"), targetOf("permanent"), targetOf("spell"),
		),
		"rewording": oneOf(
			english(ab.Reword{Colors: true}, "one color word with another"), english(ab.Reword{LandTypes: true}, "one basic land type with another"),
			english(ab.Reword{Colors: true, LandTypes: true}, "one color word with another or one basic land type with another"),
		),
	}
}

// theOne returns This or its host, if a condition speaks of just one of them and of no other single object.
func theOne(test ab.Test) (found ab.Set) {
	for _, set := range ab.Find[ab.Set](test) {
		switch set.(type) {
		case ab.This, ab.Host:
			if found != nil && found != set {
				return nil
			}
			found = set
		}
	}
	if len(ab.Find[ab.Exists](test)) > 0 {
		return nil
	}
	return found
}

func aboutTheOne(s *ab.Static) (*ab.Static, bool) {
	made := *s
	made.What = theOne(s.While)
	return &made, made.What != nil
}

func aboutNobody(s *ab.Static) (*ab.Static, bool) {
	made := *s
	made.What = nil
	return &made, s.What != nil && ab.InWords.Same(s.What, theOne(s.While))
}

// shownRules are our own words for what the engine shows of some effects. No card says them.
func shownRules() []*row {
	shown := func(c ab.Change, en, de, fr string) *row { return say(changes{c}, en, de, fr) }
	return []*row{
		shown(ab.Reword{}, "has a word of its text replaced", "hat ein anderes Wort im Text", "a un mot de son texte remplacé"),
		shown(ab.Saddled, "[#is|are] saddled", "[#ist|sind] gesattelt", "[#est|sont] sellé[@|e|s|es]"),
		shown(ab.MayStayTapped, "may stay tapped in the untap step", "darf im Enttappsegment getappt bleiben", "peut ne pas se dégager à l'étape de dégagement"),
		shown(ab.UntapsEachTurn, "also untap[#s|] in the untap steps of the other players", "enttappt auch in den Enttappsegmenten der anderen Spieler",
			"se dégage aussi aux étapes de dégagement des autres joueurs"),
		shown(ab.TapsAtOnce, "can use {T} and {Q} as though it had haste", "kann {T} und {Q} nutzen wie mit Eile", "peut utiliser {T} et {Q} comme avec la célérité"),
		shown(ab.MayIgnoreBlockers, "may assign combat damage as though it weren't blocked", "darf Kampfschaden zuweisen wie ungeblockt",
			"peut attribuer ses blessures de combat comme sans bloqueur"),
		shown(ab.MayBeExerted, "may be exerted as it attacks", "darf beim Angriff erschöpft werden", "peut être surmené en attaquant"),
		shown(ab.KeepsAura, "keeps the Aura that gives it protection", "behält die Aura, die den Schutz verleiht", "garde l'aura qui lui donne la protection"),
		shown(ab.TriggersAgain{}, "has abilities that trigger an additional time", "hat Fähigkeiten, die ein zusätzliches Mal ausgelöst werden",
			"a des capacités qui se déclenchent une fois de plus"),
		english(changes{ab.TriggersAgain{}}, "has abilities that trigger an additional time for <0.Cause/cause>"),
	}
}

// arrivalRows are more ways in which entering is replaced, and events that go with abilities and counters.
func arrivalRows() categories {
	entering := func(with ab.Do) *ab.Replace { return &ab.Replace{Would: enters(nil), With: &with} }
	const kind, others = "<With.Counter/counterKind>", "<Would.What/arrivers> enter[Would.What#s|] with "
	const on = " on [Would.What#it|them]"
	equipped := entering(ab.Do{})
	equipped.Would.What, equipped.If = this, ab.Paid{Keyword: keyword.Kicker}
	equipped.Then = instructions{&ab.Apply{What: this, Changes: changes{ab.Gain{}}}}
	uncast := &ab.Replace{Would: &ab.Do{Verb: ab.Move, Into: ab.Battlefield, What: ab.All{}, How: ab.Uncast}, With: &ab.Do{Into: ab.InExile}}
	bonus := func(kind ab.Counter, types card.Types) *ab.Do {
		return &ab.Do{Verb: ab.AddCounters, What: ab.All{Of: &ab.Filter{Types: types}}, Counter: kind, N: one}
	}
	double := &ab.Replace{
		Would: enters(nil), Optional: true, With: &ab.Do{Like: &ab.Pick{N: one}, Except: changes{ab.LoseTypes{Types: card.Legendary}}},
		Each: patterns{bonus(ab.PlusOne, card.Creature), bonus(ab.Loyalty, card.Planeswalker)},
	}
	anAbility := ab.All{Of: &ab.Filter{Noun: ab.StackAbility}}
	const notMana = ", if it isn't a mana ability"
	nontoken := func(f *ab.Filter) (*ab.Filter, bool) { return f, f.IsNot&ab.Token != 0 }
	return categories{
		"arrivers":  oneOf(see("every"), see("some")),
		"nontokens": via(nontoken, nontoken, see("permanent")),
		"replacing": oneOf(
			english(entering(ab.Do{}), others+"<With.N/count> additional "+kind+" counter[With.N#|s]"+on).orElse(),
			english(entering(ab.Do{}), others+"an additional "+kind+" counter"+on+" for each <With.N/per>"),
			english(entering(ab.Do{}), others+"a number of additional "+kind+" counters"+on+" equal to <With.N/quantity>"),
			english(entering(ab.Do{}), "<Would.What/self> enters with a number of "+kind+" counters on it equal to <With.N/quantity>").orElse(),
			english(entering(ab.Do{How: ab.EntersUntapped}), "<Would.What/some> enter untapped"),
			english(equipped, "if [?~|this creature] was kicked, it enters with <With.N/count> "+kind+" counter[With.N#|s] on it and with <Then.0.Changes.0.Abilities/grantedList>"),
			english(uncast, "if a <Would.What.Of/nontokens> would enter and it wasn't cast, exile it instead"),
			english(entering(ab.Do{Into: ab.Graveyard}), "if <Would.What/self> would enter, you may <Unless/spokenCost> instead. "+
				"If you do, put <Would.What> onto the battlefield. If you don't, put it into its owner's graveyard"),
			english(double, "you may have <Would.What/self> enter as a copy of <With.Like.Of/original>, except it enters with an additional +1/+1 counter on it "+
				"if it's a creature, it enters with an additional loyalty counter on it if it's a planeswalker, and it isn't legendary[? if that permanent is legendary|]"),
			say(&ab.Replace{Would: enters(this), With: &ab.Do{Verb: ab.Reveal, Counter: ab.PlusOne, How: ab.Devours}},
				"as this permanent enters, reveal any cards from your hand that share a creature type with it. It enters with <With.N/counters> on it for each of them",
				"sowie diese bleibende Karte ins Spiel kommt, zeige Handkarten vor, die einen Kreaturentyp mit ihr teilen. Sie erhält für jede <With.N>",
				"au moment où ce permanent arrive, révélez de votre main des cartes qui partagent un type de créature avec lui. Il reçoit <With.N> pour chacune"),
		),
		"plainEvent": oneOf(
			also(&ab.Do{Verb: ab.Move, Into: ab.Battlefield, Who: you, While: &ab.Filter{Is: ab.Tapped}}, "<What/triggering> enters tapped and under your control"),
			english(&ab.Do{Verb: ab.Feat, Feat: ab.Activates, To: anAbility}, "<Who/somePlayer> activate[Who#s|] an ability"+notMana),
			english(&ab.Do{Verb: ab.Feat, Feat: ab.Activates, To: anAbility}, "an ability of <What/known> is activated"+notMana),
			english(&ab.Do{Verb: ab.Feat, Feat: ab.Activates, What: ab.All{}, To: anAbility}, "<Who/somePlayer> activate[Who#s|] an ability of a <What.Of/permanent>"+notMana),
			english(nil, "<./nthCounter>"),
		),
		"stackObject": oneOf(english(ab.Named{Role: ab.To}, "that ability").orElse()),
		"nthCounter": via(nthCounterOf, nthCounter.event,
			english(nthCounter{}, "the <N/ordinal> <Kind/counterKind> counter is put on [?~|this permanent|this artifact|this enchantment|this creature]")),
		"ordinal": oneOf(english(ab.N(5), "fifth"), english(ab.N(6), "sixth"), english(ab.N(7), "seventh"), english(ab.N(10), "tenth"), english(ab.N(12), "twelfth")),
	}
}

// nthCounter is the putting of counters on This by which their number reaches N (122.7).
type nthCounter struct {
	N    ab.Amount
	Kind ab.Counter
}

func (c nthCounter) event() (*ab.Do, bool) {
	now := ab.Counters{Kind: c.Kind, On: this}
	reaches := ab.AllOf{ab.Compare{A: now, Op: ab.AtLeast, B: c.N}, ab.Compare{A: now, Op: ab.Less, B: ab.Sum{A: c.N, B: &ab.ThatMany{}}}}
	return &ab.Do{Verb: ab.AddCounters, What: this, Counter: c.Kind, While: reaches}, true
}

func nthCounterOf(d *ab.Do) (nthCounter, bool) {
	bounds := ab.Find[ab.Compare](d.While)
	if !slices.ContainsFunc(bounds, func(c ab.Compare) bool { return c.Op == ab.AtLeast }) {
		return nthCounter{}, false
	}
	c := nthCounter{bounds[0].B, d.Counter}
	event, _ := c.event()
	return c, ab.InWords.Same(event, d)
}

// copiesNoAbility reports whether "that ability" stands where none has been activated.
func copiesNoAbility(a ab.Ability) bool {
	actions := ab.Find[*ab.Do](a)
	return !slices.ContainsFunc(actions, func(d *ab.Do) bool { return d.Feat == ab.Activates }) &&
		slices.ContainsFunc(actions, func(d *ab.Do) bool { named, ok := d.What.(ab.Named); return ok && named.Role == ab.To })
}
