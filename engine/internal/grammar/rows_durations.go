package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

func begins(who ab.Set, step ab.Step) *ab.Do { return &ab.Do{Verb: ab.Begin, Who: who, Step: step} }

// durationRows give a continuous effect any duration (611.2a-b), or none.
func durationRows() categories {
	until := func(event *ab.Do, en string) *row { return english(ab.Duration{Until: event}, "until "+en) }
	while := func(f ab.Filter, en string) *row {
		return english(ab.Duration{While: ab.Is{Fits: &f}}, "for as long as "+en)
	}
	control := &ab.Apply{Changes: changes{ab.Control{}}}
	const what = "<While.What/namedOne>"
	doubled := func(power, toughness int, en string) *row {
		by := func(n int, p ab.Property) ab.Amount { return ab.Times{N: n, Of: stat(p, ab.Subject{})} }
		boost := &ab.Apply{Changes: changes{ab.Boost{Power: by(power, ab.Power), Toughness: by(toughness, ab.Toughness)}}, For: thisTurn}
		return english(boost, "double "+en+" until end of turn")
	}
	becoming := func(choice ab.Choice, d ab.Duration, en string) *row {
		return english(ab.Clauses{
			&ab.Do{Verb: ab.Feat, Who: you, Chooses: choice}, &ab.Apply{Changes: changes{ab.BecomeChosen{Choice: choice.Called()}}, For: d},
		}, "<1.What/subject:nom> become[1.What#s|] the "+en+" of your choice"+when(d.ThisTurn, " until end of turn"))
	}
	return categories{
		"duration": oneOf(
			english(thisTurn, "until end of turn"),
			until(begins(you, ab.Turn), "your next turn"), until(begins(you, ab.Upkeep), "your next upkeep"),
			until(begins(you, ab.EndStep), "your next end step"), until(begins(nil, ab.CombatOver), "end of combat"),
			while(ab.Filter{Noun: ab.Permanent, Whose: you}, "you control "+what),
			while(ab.Filter{Noun: ab.Permanent, Is: ab.Tapped}, what+" remains tapped"),
			while(ab.Filter{Noun: ab.Permanent}, what+" remains on the battlefield"),
			while(ab.Filter{Noun: ab.Permanent, Whose: you, Is: ab.Tapped}, "you control "+what+" and <While.What> remains tapped"),
			english(ab.Duration{}, "for as long as <While/marked>"),
		),
		"lastingOrder": oneOf(
			english(control, "gain control of <What/permanents:acc>"), english(control, "gain control of <What/permanents:acc> <For/duration>"),
			also(control, "<For/duration>, gain control of <What/permanents>"),
			english(&ab.Apply{ // 701.35a
				Changes: changes{ab.Cant{Deeds: ab.Attacks | ab.Blocks}, ab.Inactive{}}, For: ab.Duration{Until: begins(you, ab.Turn)},
			}, "detain <What/targets>"),
			english(earthbending(), "earthbend <1.N/number>"),
			doubled(1, 0, "<What/possessing>'s power"), doubled(1, 0, "the power of <What/permanents>"),
			doubled(1, 1, "<What/possessing>'s power and toughness"), doubled(1, 1, "the power and toughness of <What/permanents>"),
		),
		"lastingStatement": oneOf(
			becoming(ab.AColor, thisTurn, "color"), becoming(ab.ACreatureType, thisTurn, "creature type"),
			becoming(ab.ABasicLandType, thisTurn, "basic land type"), becoming(ab.AColor, ab.Duration{}, "color"),
			english(control, "<Who/thirdParty> gains control of <What/permanents:acc>"),
			english(&ab.Apply{Changes: control.Changes, For: thisTurn}, "<Who/thirdParty> gains control of <What/permanents:acc> until end of turn"),
			english(&ab.Apply{}, "<What/subject:nom> <./predicate:=What>"),
			also(&ab.Apply{For: thisTurn}, "<What/subject> also <Changes/awhile>"),
			also(&ab.Apply{}, "<For/duration>, <What/subject> [?also |]<Changes/anyChangesOnce>"),
			english(&ab.Apply{}, "<What/subject:nom> <Changes/stillLand:=What>. ^[What#it's still a land|they're still lands]"),
			also(&ab.Apply{}, "<For/duration>, <What/subject> <Changes/stillLand>. [?It's still a land|They're still lands]"),
			also(&ab.Apply{}, "<What/subject> <Changes/stillLand> <For/duration>. [?It's still a land|They're still lands]"),
			also(&ab.Apply{}, "<For/duration>, <What/subject> <Changes/stillLand> [?that's still a land|that are still lands]"),
			also(&ab.Apply{}, "<What/subject> <Changes/stillLand> [?that's still a land|that are still lands]"),
			also(&ab.Apply{}, "<What/subject> <Changes/stillLand> [?that's still a land|that are still lands] <For/duration>"),
		),
		"predicate": oneOf(
			english(&ab.Apply{For: thisTurn}, "<Changes/awhile>"),
			english(&ab.Apply{}, "<Changes/changesOnce>"),
			english(&ab.Apply{}, "<Changes/anyChangesOnce> <For/duration>").orElse(),
			english(&ab.Apply{Changes: changes{ab.SkipsNextUntap}}, "[#doesn't|don't] untap during [#its controller's|their controllers'|their controller's] next untap step[#|s]"),
			english(&ab.Apply{Changes: changes{ab.SkipsYourNextUntap}}, "[#doesn't|don't] untap during your next untap step"),
		),
		"anyChangesOnce": oneOf(
			see("changesOnce"), english(changes{nil}, "<0/rule>").orElse(),
			english(changes{nil, nil}, "<0/changeOnce> and <1/rule>").orElse(),
		),
	}
}

// earthbending is 701.66a.
func earthbending() ab.Clauses {
	land := pronoun(ab.ThatLand)
	comesBack := func(from ab.Zone) *ab.When {
		back := move(ab.Battlefield, ab.Returns|ab.EntersTapped|ab.UnderYou)
		back.What = it
		return &ab.When{Event: &ab.Do{Verb: ab.Move, What: land, From: ab.Battlefield, Into: from}, Do: instructions{back}, Word: ab.Unspoken}
	}
	return ab.Clauses{
		&ab.Apply{What: &ab.Target{Of: &ab.Filter{Noun: ab.Permanent, Types: card.Land, Whose: you}}, Changes: changes{
			&ab.Become{Types: card.Land | card.Creature, Keeps: true}, ab.BaseSize{Power: ab.N(0), Toughness: ab.N(0)},
			ab.Gain{Abilities: abilities{&ab.Keyword{Name: "haste"}}},
		}},
		&ab.Do{Verb: ab.AddCounters, Who: you, What: land, Counter: ab.PlusOne}, comesBack(ab.Graveyard), comesBack(ab.InExile),
	}
}
