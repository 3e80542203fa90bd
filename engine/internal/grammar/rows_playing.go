package grammar

import (
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// leave is the terms on which cards may be played, laid flat so that each rider can add its part.
type leave struct {
	What                                   ab.Set
	For                                    ab.Duration
	Only                                   *ab.Filter
	AsThough                               ab.ManaTypes
	Lands, Free, Once, Exiles, Copy, Looks bool
}

func (l leave) terms() ab.MayCast {
	return ab.MayCast{Only: l.Only, AsThough: l.AsThough, Lands: l.Lands, Free: l.Free, Once: l.Once, Exiles: l.Exiles, Copy: l.Copy, Looks: l.Looks}
}

func leaveOf(what ab.Set, m ab.MayCast, d ab.Duration) (leave, bool) {
	l := leave{what, d, m.Only, m.AsThough, m.Lands, m.Free, m.Once, m.Exiles, m.Copy, m.Looks}
	return l, l.terms() == m
}

func lastingLeave(a *ab.Apply) (leave, bool) {
	if len(a.Changes) != 1 || !a.IsLeave() {
		return leave{}, false
	}
	return leaveOf(a.What, a.Changes[0].(ab.MayCast), a.For)
}

func (l leave) lasting() (*ab.Apply, bool) {
	return &ab.Apply{What: l.What, Changes: changes{l.terms()}, For: l.For}, true
}

func presentLeave(d *ab.Do) (leave, bool) {
	l, ok := leaveOf(d.What, d.Terms, ab.Duration{})
	return l, ok && d.Verb == ab.Cast && d.Who == ab.Set(you)
}

func (l leave) present() (*ab.Do, bool) {
	return &ab.Do{Verb: ab.Cast, Who: you, What: l.What, Terms: l.terms()}, true
}

const (
	unpaid  = " without paying [?their mana costs|its mana cost|that card's mana cost]"
	exiling = ". If [?a spell cast this way|that spell|that card|it] would be put into [?your|a] graveyard[? this turn|], exile it instead"
)

// playingRows are the instructions that let a player play certain cards, at once or for a while.
func playingRows() categories {
	const spell = "[?it|that spell|them|those spells]"
	anyCard := &ab.Filter{Noun: ab.Card}
	from := func(zone ab.Zone, n ab.Amount) leave {
		return leave{What: &ab.Pick{N: n, Of: &ab.Filter{Noun: ab.Card, Zone: zone, Whose: you}}}
	}
	nextSpell := &ab.Apply{What: ab.All{}, Changes: changes{ab.MayCast{AsThoughFlash: true}}, For: thisTurn}
	return categories{
		"statement": oneOf(
			see("leave"),
			english(nextSpell, "you may cast <What.Of/anyonesCast:pl> this turn as though they had flash"),
			english(&ab.Apply{For: thisTurn}, "<What/bannedPlayers> <Changes.0/ban> this turn").holding(changes{nil}),
			english(&ab.Apply{}, "<For/leaveTime>, <./playingRule>"),
			english(&ab.Apply{For: thisTurn}, "<What/lendable> gain[What#s|] <Changes.0/lentKeyword> until end of turn. The flashback cost is equal to [?that card's|its] mana cost").
				holding(changes{nil}),
		),
		"leave": via(lastingLeave, leave.lasting, see("spendingLeave"), english(leave{Exiles: true}, "<./spendingLeave>"+exiling)),
		"spendingLeave": oneOf(
			see("timedLeave"),
			english(leave{AsThough: ab.EveryType}, "<./timedLeave>[?,|] and mana of any type can be spent to cast "+spell),
			also(leave{AsThough: ab.EveryType}, "<./timedLeave>[?,|] and you may spend mana as though it were mana of any type to cast "+spell),
			english(leave{AsThough: ab.EveryColor}, "<./timedLeave>[?,|] and you may spend mana as though it were mana of any color to cast "+spell),
		),
		"timedLeave": oneOf(
			say(leave{For: thisTurn, Lands: true}, "you may play <What/playable:acc> this turn",
				"‹du› kannst <What:acc> in diesem Zug spielen", "vous pouvez jouer <What:acc> ce tour-ci"),
			english(leave{For: thisTurn}, "you may <./playing> this turn"),
			english(leave{For: thisTurn, Free: true}, "you may <./playing> this turn"+unpaid),
			english(leave{}, "you may <./playingFree> for as long as [?they remain|it remains|that card remains] exiled"),
			also(leave{}, "for as long as [?it remains|they remain|that card remains|those cards remain] exiled, you may <./playingFree>"),
			english(leave{}, "<For/leaveTime>, you may <./playingFree>"),
			also(leave{}, "you may <./playingFree> <For/leaveTime>"),
		),
		"leaveTime": oneOf(
			english(thisTurn, "until end of turn"),
			english(ab.Duration{NextTurn: true}, "until the end of your next turn"),
			english(ab.Duration{Until: &ab.Do{Verb: ab.Begin, Who: you, Step: ab.EndStep}}, "until your next end step"),
			english(ab.Duration{Until: &ab.Do{Verb: ab.Begin, Who: you, Step: ab.Upkeep}}, "until [?the beginning of |]your next upkeep"),
			english(ab.Duration{Until: &ab.Do{Verb: ab.Begin, Who: you, Step: ab.Turn}}, "until your next turn"),
		),
		"playingFree": oneOf(see("playing"), english(leave{Free: true}, "<./playing>"+unpaid)),
		"playing": oneOf(
			english(leave{}, "cast <What/playable:acc>"),
			english(leave{Lands: true}, "play <What/playable:acc>"),
			english(leave{Lands: true, Looks: true}, "look at and play <What/playable:acc>"),
			english(leave{Lands: true, Once: true}, "play one of <What/playable:acc>"),
			english(leave{}, "cast <Only/anyonesCast:pl> from among <What/playable:acc>"),
			english(leave{Once: true}, "cast a <Only/anyonesCast> from among <What/playable:acc>"),
		),
		"playable": oneOf(see("thatCard"), see("buriedTarget"), see("turnedUp")),
		"turnedUp": oneOf(
			see("theDone"), english(pronoun(ab.ThoseCards), "<pl>those cards").orElse(), also(pronoun(ab.They), "those exiled cards"),
			english(nil, "[?the |]<./doneThisWay:pl><pl>").where(value(func(*ab.ThisWay) bool { return true })),
		),
		"buriedTarget": oneOf(
			wrap("<./fromGraveyard> [?in|from] your graveyard", "", ""), wrap("<./fromAnyGraveyard> [?in|from] a graveyard", "", ""),
			english(&ab.Target{}, "target <Of/opposingBuried> from a opponent's graveyard"),
		),
		"opposingBuried": oneOf(alike(&ab.Filter{Zone: ab.Graveyard, Whose: ab.Opponents{}}, "<./card>")),
		"lendable":       oneOf(wrap("<./fromGraveyard> in your graveyard", "", ""), see("buriedTarget"), english(ab.All{}, "each <Of/yourBuried> in your graveyard")),
		"lentKeyword":    oneOf(english(ab.MayCast{Using: keyword.Flashback, Lends: &ab.Loan{OwnMana: true}}, "flashback")),

		"optional":       oneOf(see("castingNow")),
		"anyInstruction": oneOf(see("castingNow")),
		"sentence": oneOf(
			english(&ab.May{}, "copy <Do/copyCast>"),
			also(&ab.May{}, "you may copy <Do/copyCast>"),
		),
		"copyCast": via(presentLeave, leave.present,
			english(leave{Copy: true}, "<What/playable:acc>[?. If you do,|.|, then| and] ^you may cast the cop[What#y|ies]"),
			english(leave{Copy: true, Free: true}, "<What/playable:acc>[?. If you do,|.|, then| and] ^you may cast [What#the copy|the copies|any number of the copies]"+unpaid),
		),
		"castingNow": via(presentLeave, leave.present, see("freelyNow"), english(leave{Exiles: true}, "<./freelyNow>"+exiling)),
		"freelyNow": oneOf(
			see("chosenNow"),
			english(leave{Free: true}, "<./chosenNow>"+unpaid),
			english(leave{AsThough: ab.EveryType}, "<./chosenNow>, and mana of any type can be spent to cast "+spell),
		),
		"chosenNow": oneOf(
			english(leave{}, "cast <What/playable:acc>"),
			english(leave{Lands: true}, "play <What/playable:acc>"),
			english(leave{Copy: true}, "cast a copy of <What/playable:acc>"),
			english(from(ab.Hand, one), "cast a <Only/anyonesCast> from your hand"),
			english(from(ab.Hand, nil), "cast any number of <Only/anyonesCast:pl> from your hand"),
			english(from(ab.Graveyard, one), "cast a <Only/anyonesCast> from your graveyard"),
			english(leave{What: &ab.Pick{N: one, Of: anyCard}}, "cast a <Only/anyonesCast> from among <What.Among/them>"),
			english(leave{What: &ab.Pick{Of: anyCard}}, "cast [?|any number of ]<Only/anyonesCast:pl> from among <What.Among/them>"),
			english(leave{What: &ab.Pick{Of: anyCard, UpTo: true}}, "cast up to <What.N/severalN> <Only/anyonesCast:pl> from among <What.Among/them>"),
		),
	}
}

// holding gives an effect its changes.
func (r *row) holding(list changes) *row {
	r.fixed.(*ab.Apply).Changes = list
	return r
}

func applied(a *ab.Apply) (*ab.Static, bool) {
	return &ab.Static{What: a.What, Changes: a.Changes}, ab.InWords.Same(a.For, ab.Duration{})
}

func applying(s *ab.Static) (*ab.Apply, bool) {
	return &ab.Apply{What: s.What, Changes: s.Changes}, s.While == nil && s.What != ab.Set(this)
}
