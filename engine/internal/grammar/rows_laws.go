package grammar

import (
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// lawRows bend rules for players, and name the player whom an Aura enchants.
func lawRows() categories {
	hexproof := &ab.Static{Changes: changes{ab.Gain{Abilities: abilities{&ab.Keyword{Name: "hexproof"}}}}}
	withYou := func(others ab.Set) *ab.Static {
		next := *hexproof
		next.What = others
		return &ab.Static{What: you, Changes: changes{ab.HasHexproof}, Link: ab.And, Next: &next}
	}
	cursed := say(ab.EnchantedPlayer, "enchanted [?opponent|player]", "<m:der,+verzaubert()>Spieler<s>", "<m:le>joueur enchanté")
	enchant := func(whose ab.Set) *ab.Keyword {
		return &ab.Keyword{Name: keyword.Enchant, Of: &ab.Filter{Noun: ab.Player, Whose: whose}}
	}
	const size, ruled = "<What/ruledOwner> maximum hand size is ", "<What/ruled> "
	limit := static(nil, ab.HandLimit{})
	lasting := &ab.Apply{Changes: changes{nil}}
	c := categories{
		"ruled": oneOf(see("allPlayers"), see("player")),
		"ruledOwner": oneOf(english(you, "your"), english(ab.Opponents{}, "each opponent's"), english(ab.Players{}, "each player's"),
			english(ab.ChosenPlayer{}, "the chosen player's")),
		"prohibition": oneOf(
			english(ab.DrawsOnlyOne, "can't draw more than one card each turn"),
			english(ab.SearchesNothing, "can't search libraries"),
			english(ab.CantLose, "can't lose the game"), english(ab.CantWin, "can't win the game"),
			english(ab.PlaysNoLands, "can't play lands"), english(ab.GainsNoLife, "can't gain life"),
		),
		"law": oneOf(
			see("prohibition"),
			say(ab.SkipsUntapStep, "skip[#s||] [#their|their|your] untap step[#|s|]",
				"[#übergeht sein Enttappsegment|übergehen ihre Enttappsegmente|übergehst dein Enttappsegment]",
				"[#passe son|passent leur|passez votre] étape de dégagement"),
			english(ab.SkipsUpkeep, "skip[#s||] [#their|their|your] upkeep step[#|s|]"),
			english(ab.SkipsDrawStep, "skip[#s||] [#their|their|your] draw step[#|s|]"),
			english(ab.ShowsHand, "play[#s||] with [#their|their|your] hand[#|s|] revealed"),
			english(ab.SurvivesZero, "[#doesn't|don't|don't] lose the game for having 0 or less life"),
			english(ab.HasProtection, "[#has|have|have] protection from everything"),
		),
		"gainedLaw": oneOf(english(ab.HasHexproof, "hexproof"), english(ab.HasShroud, "shroud"), english(ab.HasProtection, "protection from everything")),
		"static": oneOf(
			english(static(nil, nil), ruled+"<Changes.0/law:=What>").orElse(),
			english(limit, size+"reduced by <Changes.0.By/fewer>"), english(limit, size+"increased by <Changes.0.By/spelt>"),
			english(limit, size+"<Changes.0.Is/spelt>"),
			see("untapLimit"),
			say(static(ab.Players{}, ab.Unprevented{InCombat: true}), "combat damage can't be prevented",
				"‹Kampfschaden› kann nicht verhindert werden", "les blessures de combat ne peuvent pas être prévenues"),
			say(static(ab.Players{}, ab.Unprevented{InCombat: true}), "combat damage that would be dealt by <Changes.0.By/some> can't be prevented",
				"Kampfschaden, der von <Changes.0.By:dat> zugefügt würde, kann nicht verhindert werden",
				"les blessures de combat que devraient infliger <Changes.0.By:nom> ne peuvent pas être prévenues"),
			say(static(ab.Players{}, ab.Unprevented{}), "damage that would be dealt by <Changes.0.By/creatureSelf> can't be prevented",
				"Schaden, der von <Changes.0.By:dat> zugefügt würde, kann nicht verhindert werden",
				"les blessures que devrait infliger <Changes.0.By:nom> ne peuvent pas être prévenues"),
			english(static(you, ab.KeepsLife), "your life total can't change"),
			english(static(you, ab.NoLegendRule), `the "legend rule" doesn't apply to permanents you control`),
			english(static(ab.Players{}, ab.NoLegendRule), `the "legend rule" doesn't apply`),
		),
		"untapLimit": oneOf(
			say(static(nil, ab.UntapLimit{N: 1}), ruled+"can't untap more than one <Changes.0.Of/permanent:sg> during [What#their|their|your] untap step[What#|s|]",
				"‹<What:nom>› k[What#ann|önnen|annst] im eigenen Enttappsegment höchstens <Changes.0.Of:acc,ein> enttappen",
				"<What:nom> ne p[What#eut|euvent|ouvez] dégager qu'<Changes.0.Of:acc,un> pendant [What#son|leur|votre] étape de dégagement"),
			say(static(nil, ab.UntapLimit{N: 2}), ruled+"can't untap more than two <Changes.0.Of/permanent:pl> during [What#their|their|your] untap step[What#|s|]",
				"‹<What:nom>› k[What#ann|önnen|annst] im eigenen Enttappsegment höchstens zwei <Changes.0.Of:acc,pl> enttappen",
				"<What:nom> ne p[What#eut|euvent|ouvez] dégager que deux <Changes.0.Of:acc,pl> pendant [What#son|leur|votre] étape de dégagement"),
		),
		"spelt": oneOf(english(1, "one"), see("numeral")),
		"fewer": via(negated, negated, see("spelt")),
		"joined": oneOf(
			english(withYou(nil), "you and <Next.What/some> have hexproof"),
			english(withYou(ab.Union{nil, nil}), "you, <Next.What.0/some>, and <Next.What.1/some> have hexproof"),
			english(&ab.Static{}, "as long as <While/condition>, <./lawOnly>"),
		),
		"lawOnly": via(isLaw, isLaw, see("casting")),
		"statement": oneOf(
			english(&ab.Apply{Changes: changes{nil}, For: thisTurn}, ruled+"<Changes.0/prohibition> this turn").orElse(),
			english(lasting, ruled+"gain[What#s||] <Changes.0/gainedLaw> <For/duration>"),
			also(lasting, "<For/duration>, "+ruled+"gain[#s|] <Changes.0/gainedLaw>"),
			english(&ab.Apply{What: you, Changes: changes{ab.KeepsLife, nil}}, "<For/duration>, your life total can't change and you gain <Changes.1/gainedLaw>"),
			english(&ab.Apply{What: you, Changes: changes{ab.KeepsLife}}, "<For/duration>, your life total can't change"),
			english(lasting, ruled+"<Changes.0/prohibition> <For/duration>"),
			english(&ab.Apply{Changes: changes{nil}}, ruled+"<Changes.0/prohibition> for the rest of the game"),
			english(&ab.Apply{What: you, Changes: changes{ab.NoHandLimit}}, "you have no maximum hand size for the rest of the game"),
		),
		"ownLineKeyword": oneOf(
			say(enchant(nil), "enchant player", "verzaubert einen Spieler", "enchanter : joueur"),
			say(enchant(ab.Opponents{}), "enchant opponent", "verzaubert einen Gegner", "enchanter : adversaire"),
		),
		"player": oneOf(cursed), "somePlayer": oneOf(cursed), "otherController": oneOf(cursed),
		"whoseZone":   oneOf(english(ab.EnchantedPlayer, "enchanted player's")),
		"plainEvent":  oneOf(english(&ab.Do{Verb: ab.Attack}, "<To/somePlayer> is attacked")),
		"stepTrigger": oneOf(),
		"paragraph":   oneOf(say(abilities{&ab.Tier{Of: ab.Speed, Min: 4}}, "Max speed — <0.Abilities/untiered>", "Höchsttempo — <0.Abilities>", "Vitesse maximale — <0.Abilities>")),
		"condition": oneOf(
			say(ab.Compare{A: ab.YourSpeed{}, Op: ab.AtLeast, B: ab.N(4)}, "you have max speed", "du Höchsttempo hast", "vous avez la vitesse maximale"),
			say(ab.Compare{A: ab.YourSpeed{}, Op: ab.Less, B: ab.N(4)}, "you don't have max speed", "du nicht Höchsttempo hast", "vous n'avez pas la vitesse maximale"),
		),
		"tally": oneOf(english(ab.YourSpeed{}, "your speed")),
		"order": oneOf(say(&ab.Procedure{Name: keyword.StartYourEngines}, "your speed increases by 1", "‹dein Tempo› steigt um 1", "votre vitesse augmente de 1")),
	}
	for _, s := range []struct {
		step ab.Step
		en   string
	}{{ab.Upkeep, "upkeep"}, {ab.DrawStep, "draw step"}, {ab.EndStep, "end step"}} {
		c["stepTrigger"].rows = append(c["stepTrigger"].rows,
			english(patterns{{Verb: ab.Begin, Who: ab.EnchantedPlayer, Step: s.step}}, "at the beginning of enchanted [?opponent|player]'s "+s.en))
	}
	return c
}

func isLaw(s *ab.Static) (*ab.Static, bool) {
	if len(s.Changes) == 0 {
		return s, false
	}
	law, _ := s.Changes[0].(ab.Law)
	return s, law != 0 && law < ab.Uncounterable
}
