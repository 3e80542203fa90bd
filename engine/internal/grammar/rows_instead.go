package grammar

import (
	ab "example.com/inresponse/engine/internal/ability"
)

// insteadRows replace changes of zone, draws and gains of life (614.1a).
func insteadRows() categories {
	moved := func(from, into ab.Zone, how ab.Manner) *ab.Do {
		return &ab.Do{Verb: ab.Move, From: from, Into: into, How: how}
	}
	goes := func(into ab.Zone, how ab.Manner) *ab.Replace { return &ab.Replace{With: &ab.Do{Into: into, How: how}} }
	shuffled := func(how ab.Manner) *ab.Replace {
		r := goes(ab.Library, how)
		r.Then = instructions{&ab.Do{Verb: ab.Shuffle, Who: ab.OwnerOf{What: ab.Named{}}}}
		return r
	}
	exiledAnd := goes(ab.InExile, 0)
	exiledAnd.Then = instructions{nil}
	removal := func(in ab.Instruction) (ab.Instruction, bool) {
		d, ok := in.(*ab.Do)
		return in, ok && d.Verb == ab.RemoveCounters
	}
	create := func(who ab.Set, n int) *ab.Replace {
		return &ab.Replace{Would: &ab.Do{Verb: ab.Create, Who: who}, With: &ab.Do{N: ab.Times{N: n, Of: &ab.ThatMany{}}}}
	}
	const put, object, it = " would be put into ", "<What/mover>", "[?that card|it|that creature|that permanent]"
	const draw, gain = "<Who/somePlayer> would draw a card", "<Who/somePlayer> would gain life"
	return categories{
		"mover":  oneOf(see(anyCreature), see("doomed")),
		"doomed": oneOf(also(pronoun(ab.ThatPermanent), "that creature or planeswalker")),
		"wouldMove": oneOf(
			english(moved(ab.Battlefield, ab.Graveyard, ab.Dies), object+" would die"),
			english(moved(ab.Battlefield, 0, 0), object+" would leave the battlefield"),
			english(moved(ab.Battlefield, ab.Graveyard, 0), object+put+"a graveyard from the battlefield"),
			english(moved(ab.Battlefield, ab.Graveyard, ab.Terse), object+put+"a graveyard"),
			english(moved(ab.Battlefield, ab.Graveyard, 0), object+put+"<To/whoseZone> graveyard from the battlefield"),
			english(moved(0, ab.Graveyard, 0), "<What/movedCard>"+put+"a graveyard from anywhere"),
			english(moved(0, ab.Graveyard, 0), "<What/movedCard>"+put+"<To/whoseZone> graveyard from anywhere"),
			english(moved(0, ab.Graveyard, 0), "a card or token"+put+"<To/whoseZone> graveyard from anywhere"),
		),
		"moveOutcome": oneOf(
			english(goes(ab.InExile, 0), "exile "+it+" instead"), also(goes(ab.InExile, 0), "instead exile "+it),
			english(goes(ab.InExile, ab.Terse), "exile it instead of putting it anywhere else"),
			english(exiledAnd, "instead exile "+it+" and <Then.0/clauses>"),
			english(goes(ab.Library, ab.OnTop), "put it on top of its owner's library instead"),
			english(goes(ab.Library, 0), "put it on the bottom of its owner's library instead"),
			english(goes(ab.Hand, 0), "return it to its owner's hand instead"),
			english(shuffled(0), "shuffle it into its owner's library instead"),
			english(shuffled(ab.Terse), "reveal [?~|this card|this creature|this artifact|it] and shuffle it into its owner's library instead"),
		),
		"wouldGet": oneOf(
			english(&ab.Do{Verb: ab.Draw}, draw), english(&ab.Do{Verb: ab.Draw, How: ab.NotStepsFirst}, draw+exceptFirstDraw),
			english(&ab.Do{Verb: ab.GainLife}, gain),
		),
		"inItsPlace":     oneOf(english(instructions{nil}, "<0/clauses> instead"), also(instructions{nil}, "instead <0/clauses>")),
		"counterRemoval": via(removal, removal, see("order")),
		"getOutcome": oneOf(
			english(&ab.Replace{}, "<Instead/inItsPlace>"),
			english(&ab.Replace{Optional: true, Instead: instructions{nil}}, "you may <Instead.0/optional> instead"),
		),
		"replacing": oneOf(
			english(&ab.Replace{}, "if <Would/wouldMove>, <./moveOutcome>").orElse(),
			english(&ab.Replace{}, "if <Would/wouldGet>, <./getOutcome>").orElse(),
			english(&ab.Replace{}, "if <Would/wouldGet> while <If/condition>, <./getOutcome>"),
			english(&ab.Replace{Would: &ab.Do{Verb: ab.GainLife}}, "if <Would.Who/somePlayer> would gain life, that player gains no life instead"),
			english(&ab.Replace{Would: &ab.Do{Verb: ab.Draw}}, "if <Would.Who/somePlayer> would draw a card, [?that player skips|skip] that draw instead"),
			english(&ab.Replace{Would: &ab.Do{Verb: ab.Draw, How: ab.NotStepsFirst, Who: ab.Opponents{}}, Instead: instructions{nil}},
				"if an opponent would draw a card except the first one they draw in each of their draw steps, "+
					"instead that player skips that draw and <Instead.0/statement>").onlyRead(),
			english(create(nil, 2), "if one or more tokens would be created, twice that many of those tokens are created instead"),
			english(create(you, 3), "if one or more tokens would be created under your control, three times that many of those tokens are created instead"),
			english(&ab.Replace{Would: enters(nil), With: &ab.Do{How: ab.EntersTapped}}, "if <If/condition>, <Would.What/self> enters tapped"),
			english(&ab.Replace{If: ab.YourTurn}, "during your turn, <./replacing>"),
			english(&ab.Replace{}, "as long as <If/condition>, <./replacing>"),
		),
		"sentence": oneOf(
			english(&ab.Replace{For: thisTurn}, "if <Would/wouldMove> this turn, <./moveOutcome>").orElse(),
			english(&ab.Replace{For: thisTurn, Once: true}, "the next time <Would/wouldGet> this turn, <./getOutcome>"),
			english(&ab.Replace{}, "if <Would/oneWouldLeave>, <./moveOutcome>"),
		),
		"paragraph": oneOf(also(abilities{&ab.Replace{Would: enters(this), With: &ab.Do{How: ab.EntersTapped}}, static(this, ab.StaysTapped)},
			"<0.Would.What/self> enters tapped and doesn't untap during your untap step.")),
		"oneWouldLeave": oneOf(english(moved(ab.Battlefield, 0, 0), "<What/thatPermanent> would leave the battlefield")),
	}
}
