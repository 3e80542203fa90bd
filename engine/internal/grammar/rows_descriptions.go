package grammar

import (
	"slices"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// free hands a value to a category whose rows combine freely. They read what no more particular row does.
func free(name string) *row { return see(name).orElse() }

func stat(p ab.Property, of ab.Set) ab.Stat { return ab.Stat{Property: p, Of: of} }

func times(event *ab.Do, op ab.Op, n ab.Amount) ab.Compare {
	return ab.Compare{A: ab.Happened{Event: event}, Op: op, B: n}
}

func hasHappened(event *ab.Do) ab.Test { return times(event, ab.AtLeast, one) }

// descriptionRows let any noun take any quality, controller and place.
func descriptionRows() categories {
	subject := ab.Subject{}
	bound := func(op ab.Op, en string) *row { return english(ab.Compare{A: stat(0, subject), Op: op}, en) }
	above := func(op ab.Op, en string) *row { return english(ab.Compare{B: stat(0, subject), Op: op}, en) }
	trait := func(t ab.Test, en string) modifier { return modifier{fixed: passing(t), en: en + " …"} }
	related := func(as ab.Relation, en string) *row { return english(ab.Related{As: as}, en) }
	const with, withB = "with <A.Property/property> ", "with <B.Property/property> "
	c := categories{
		// A closed quality can have a controller after it. An open one ends in a phrase that would take that for its own.
		"closedQuality": oneOf(
			english(ab.Has{}, "with <Keyword/flagKeyword>"), english(ab.Not{Test: ab.Has{}}, "without <Test.Keyword/flagKeyword>"),
			english(nil, "with <./namedKeyword>"), english(ab.Not{}, "without <Test/namedKeyword>"),
			english(ab.AnyOf{ab.Has{}, ab.Has{}}, "with <0.Keyword/flagKeyword> or <1.Keyword/flagKeyword>"),
			english(nil, "with <./withMarks>"),
			bound(ab.AtMost, with+"<B/number> or less"), bound(ab.AtLeast, with+"<B/number> or [?more|greater]"), bound(ab.Equal, with+"<B/number>"),
			english(ab.AnyOf{ab.ManaCost{}, ab.ManaCost{}}, "with mana cost <0.Is/mana> or <1.Is/mana>"),
			english(ab.Compare{A: stat(ab.Power, subject), Op: ab.Less, B: stat(ab.Toughness, subject)}, "with toughness greater than [#its|their] power"),
			english(ab.AnyOf{hasHappened(&ab.Do{Verb: ab.Block, What: subject}), hasHappened(&ab.Do{Verb: ab.BecomeBlocked, What: subject})},
				"that blocked or [#was|were] blocked this turn"),
			say(ab.CostsX, "with {X} in [#its|their] mana cost[#|s]", "mit {X} in den Manakosten", "avec {X} dans [#son|leur] coût de mana"),
			say(ab.HasBasicLandType, "with a basic land type", "mit einem Standardlandtyp", "avec un type de terrain de base"),
			english(ab.Namesake, "named ~"),
			english(ab.Not{Test: ab.IsOneOf{}}, "other than <Test.What/namedOne>"),
			english(ab.OwnedBy{Who: you}, "you own"), english(ab.Not{Test: ab.OwnedBy{Who: you}}, "you don't own"),
			english(ab.OwnedBy{Who: ab.Opponents{}}, "[#an opponent owns|your opponents own]"),
			english(hasHappened(enters(subject)), "that entered [?the battlefield |]this turn"),
			english(hasHappened(&ab.Do{Verb: ab.Damage, To: subject}), "that [#was|were] dealt damage this turn"),
			english(hasHappened(&ab.Do{Verb: ab.Damage, Who: subject}), "that dealt damage this turn"),
			english(hasHappened(&ab.Do{Verb: ab.Damage, Who: subject, To: you}), "that dealt damage to you this turn"),
			english(hasHappened(&ab.Do{Verb: ab.Attack, What: subject}), "that attacked this turn"),
			english(ab.Not{Test: hasHappened(&ab.Do{Verb: ab.Attack, What: subject})}, "that didn't attack this turn"),
			english(hasHappened(&ab.Do{Verb: ab.Block, What: subject}), "that blocked this turn"),
			english(hasHappened(&ab.Do{Verb: ab.Move, What: subject, Into: ab.Graveyard}), "that [#was|were] put there [?from anywhere |]this turn"),
			english(ab.Related{As: ab.IsAttacking, To: you}, "[?that's |]attacking you"),
			also(&ab.Filter{Is: ab.Token}, "that's a token"),
			english(ab.Not{}, "that [#isn't|aren't] <Test/status>"),
			english(nil, "that[#'s| are] <./plainState>"),
		),
		"plainState": oneOf(
			english(&ab.Filter{More: []ab.Test{ab.AnyOf{&ab.Filter{Is: ab.Attacking}, &ab.Filter{Is: ab.Blocking}}}}, "attacking or blocking"),
			english(&ab.Filter{Color: card.White | card.Blue | card.Black | card.Red | card.Green}, "one or more colors"),
			english(&ab.Filter{}, "<Color/twoColors>"), english(&ab.Filter{}, "<Color/color>"),
			english(&ab.Filter{Is: ab.Enchanted}, "enchanted"), english(&ab.Filter{Is: ab.Attacking}, "attacking"),
		),
		"quality": oneOf(
			see("closedQuality"),
			bound(ab.AtMost, with+"less than or equal to <B/amount>"), bound(ab.Less, with+"less than <B/amount>"),
			bound(ab.AtLeast, with+"greater than or equal to <B/amount>"), above(ab.Less, withB+"greater than <A/amount>"),
			bound(ab.Equal, with+"equal to <B/quantity>"),
			english(ab.Compare{A: stat(0, subject), Op: ab.Equal, B: ab.Stat{Fold: ab.Greatest}},
				"with the [?highest|greatest] <A.Property&B.Property/property> among <B.Of/crowd>"),
			english(ab.Shares{Aspect: ab.Names}, "with the same name as <With/sharer>"),
			english(ab.Shares{}, "that share[#s|] a <Aspect/aspect> with <With/sharer>"),
			related(ab.IsAttachedTo, "attached to <To/sharer>"), related(ab.IsBlocking, "blocking <To/namedOne>"),
			related(ab.IsBlockedBy, "blocked by <To/namedOne>"), related(ab.IsBlockedBy, "<To/namedOne>[?'s| is] blocking"),
			related(ab.IsBlockingOrBlockedBy, "blocking or blocked by <To/namedOne>"),
			english(ab.Targets{}, "that target[#s|] <What/targeted>"),
		),
		"sharer":   oneOf(see("namedOne"), english(ab.All{}, "a <Of/permanent>"), english(ab.All{}, "a <Of/located:in>")),
		"targeted": oneOf(english(you, "you"), english(ab.Players{}, "a player"), see("sharer"), english(ab.Union{you, nil}, "you or <1/sharer>")),
		"aspect": oneOf(
			english(ab.Colors, "color[#|s]"), english(ab.CardTypes, "card type[#|s]"), english(ab.PermanentKinds, "permanent type[#|s]"),
			english(ab.CreatureTypes, "creature type[#|s]"), english(ab.BasicLandTypes, "basic land type[#|s]"),
		),
		"controlledBy": oneOf(
			english(you, "you control"), english(ab.Opponents{}, "[#an opponent controls|your opponents control|you don't control]"),
			english(pronoun(ab.Their), "they control"), english(nil, "<./otherController:nom> controls"),
		),
		"otherController": oneOf(see("controllerOf")),
		"possessor": oneOf(
			english(you, "your"), english(pronoun(ab.Their), "their"), english(ab.Opponents{}, "[#an opponent's|your opponents']"),
			also(ab.Opponents{}, "each opponent's"), english(nil, "<./otherController:nom>'s"),
		),
		"holdingZone": oneOf(english(ab.Graveyard, "graveyard[?s|]"), english(ab.Hand, "hand"), english(ab.Library, "library")),
		"whereabouts": oneOf(
			english(&ab.Filter{}, "<Whose/possessor> <Zone/holdingZone>"),
			english(&ab.Filter{Zone: ab.Graveyard}, "[#a graveyard|all graveyards]"), also(&ab.Filter{Zone: ab.Graveyard}, "[?graveyards|each graveyard]"),
		),
		"located": via(splitPlace, placed.join,
			english(placed{}, "<Card/card> [in?in|from] <Place/whereabouts>"),
			also(placed{}, "<Card/card> [?in|from] <Place/whereabouts> <Quality/quality>"),
		),
		"described": oneOf(see("permanent"), see("located"), see("onStack"), see("card")),
		"anyNoun":   oneOf(free("located")),
		"counted":   oneOf(english(nil, "<./located:in>").orElse(), also(nil, "<./spell>").orElse()),
		"onStack": oneOf(
			english(&ab.Filter{Noun: ab.OnStack | ab.StackAbility}, "spell or ability"),
			english(&ab.Filter{Noun: ab.OnStack | ab.StackAbility, More: []ab.Test{nil}}, "spell or ability <More.0/quality>"),
			also(&ab.Filter{Noun: ab.OnStack | ab.StackAbility}, "spell, activated ability, or triggered ability"),
		),
		"stackAbility.adjectives": oneOf(
			english(&ab.Filter{Noun: ab.StackAbility, More: []ab.Test{ab.IsTriggered}}, "triggered abilit[#y|ies]"),
			english(&ab.Filter{Noun: ab.StackAbility, More: []ab.Test{ab.Not{Test: ab.IsTriggered}}}, "activated abilit[#y|ies]"),
		),
	}
	add := func(name string, rows ...*row) {
		if c[name] == nil {
			c[name] = oneOf()
		}
		for _, r := range rows {
			c[name].rows = append(c[name].rows, r.orElse())
		}
	}
	for _, family := range []string{"permanent", "spell", "cast", "card"} {
		inner, bare := "<./"+family+".whose> ", family+".adjectives"
		add(family, english(new(passing(nil)), inner+"<More.0/quality>"),
			english(&ab.Filter{More: []ab.Test{nil, nil}}, inner+"<More.0/closedQuality> [?and |]<More.1/quality>"))
		for _, m := range []modifier{
			trait(ab.Multicolored, "multicolored"), trait(ab.Monocolored, "monocolored"), trait(ab.Historic, "historic"),
		} {
			add(bare, m.around(bare))
		}
	}
	for _, family := range []string{"permanent", "spell"} {
		add(family+".whose", english(&ab.Filter{Whose: pronoun(ab.Their)}, "<./"+family+".chosen> they control"))
	}
	add("permanent", also(new(passing(nil)), "<./permanent.chosen> <More.0/closedQuality> <Whose/controlledBy>"))
	for _, m := range []modifier{trait(ab.Modified, "modified"), trait(ab.Blocked, "blocked")} {
		add("permanent.adjectives", m.around("permanent.adjectives"))
	}
	// "Equipped creature" is a host, so only the plural is a description. The respellings have "an equipped creature".
	add("permanent.adjectives",
		say(&ab.Filter{Noun: ab.Permanent, Types: card.Creature, More: []ab.Test{ab.Equipped}}, "[#creature that's equipped|equipped creatures]",
			"<f:+ausgerüstet()>Kreatur[#|en]", "<f:&équipé(e)>créature[#|s]"),
		english(&ab.Filter{Noun: ab.Permanent, More: []ab.Test{ab.Outlaw}}, "outlaw[#|s]"),
		english(&ab.Filter{Noun: ab.Permanent, Is: ab.Token}, "<Subtypes/anyOfSubtypes> token[#|s]"),
		english(&ab.Filter{Noun: ab.Permanent, Is: ab.Token}, "<Subtypes/anyOfSubtypes> <Types/stem> token[#|s]"),
		english(&ab.Filter{Noun: ab.Permanent, More: []ab.Test{
			ab.Compare{A: stat(ab.Power, subject), Op: ab.Equal}, ab.Compare{A: stat(ab.Toughness, subject), Op: ab.Equal},
		}}, "<More.0.B/n>/<More.1.B/n> <Types/type>"),
	)
	add("card.adjectives", english(&ab.Filter{Noun: ab.Card, AnyOf: ab.PermanentTypes}, "<Subtypes/anyOfSubtypes> permanent card[#|s]"))
	for family, noun := range map[string]ab.Noun{"permanent": ab.Permanent, "card": ab.Card, "spell": ab.OnStack, "cast": ab.OnStack} {
		part := "/" + family + ".adjectives>"
		add(family+".chosen", english(&ab.Filter{Noun: noun, More: []ab.Test{ab.AnyOf{&ab.Filter{}, nil}}}, "<More.0.0"+part+" [#or a|and/or] <More.0.1"+part).
			where(value(func(f *ab.Filter) bool {
				return slices.ContainsFunc(ab.Find[*ab.Filter](f)[1:], func(f *ab.Filter) bool { return f.Other })
			})))
		add(family+".chosen", english(&ab.Filter{Noun: noun, More: []ab.Test{ab.AnyOf{nil, nil}}}, "<More.0.0"+part+" [#or|and/or] <More.0.1"+part),
			also(&ab.Filter{Noun: noun, More: []ab.Test{ab.AnyOf{nil, nil}}}, "<More.0.0"+part+" or a <More.0.1"+part))
	}
	// After a second article, "with flash" is said of the second card alone.
	add("card", english(&ab.Filter{Noun: ab.Card, More: []ab.Test{ab.AnyOf{nil, nil}}}, "<More.0.0/card.adjectives> or a <More.0.1/card>").
		where(value(func(f *ab.Filter) bool {
			return slices.ContainsFunc(ab.Find[*ab.Filter](f)[1:], func(part *ab.Filter) bool { return len(part.More) > 0 })
		})))
	for family, noun := range map[string]ab.Noun{"card": ab.Card, "spell": ab.OnStack, "cast": ab.OnStack} {
		mixed := &ab.Filter{Noun: noun, More: []ab.Test{ab.AnyOf{&ab.Filter{}, &ab.Filter{}}}}
		word := " " + when(noun == ab.Card, "card") + when(noun != ab.Card, "spell") + "[#|s]"
		add(family+".adjectives", english(mixed, "<More.0.0.Types/singleStem> [#or|and] <More.0.1.Subtypes/anyOfSubtypes>"+word),
			english(mixed, "<More.0.0.Subtypes/anyOfSubtypes> [#or|and] <More.0.1.Types/singleStem>"+word))
	}
	return c
}

// placed is a card with where it lies.
type placed struct {
	Card, Place *ab.Filter
	Quality     ab.Test
}

func splitPlace(f *ab.Filter) (placed, bool) {
	bare := *f
	bare.Zone, bare.Whose = 0, nil
	return placed{Card: &bare, Place: &ab.Filter{Zone: f.Zone, Whose: f.Whose}}, f.Zone != 0
}

func (p placed) join() (*ab.Filter, bool) {
	f, ok := merge(p.Card, p.Place).(*ab.Filter)
	if ok && p.Quality != nil {
		f.More = append([]ab.Test{p.Quality}, f.More...)
	}
	return f, ok
}

// ofCreaturesOnly gives a quality that only creatures have to the creatures of a list: in "artifact, enchantment, or
// creature with flying" any artifact will do.
func ofCreaturesOnly(f *ab.Filter) (*ab.Filter, bool) {
	if !f.AnyOf.Has(card.Creature) || len(f.More) == 0 || len(ab.Find[ab.This](f.More[0])) > 0 || !slices.ContainsFunc(ab.Find[ab.Part](f.More[0]), func(p ab.Part) bool {
		size, _ := p.(ab.Stat)
		_, has := p.(ab.Has)
		return has || size.Of == ab.Set(ab.Subject{}) && (size.Property == ab.Power || size.Property == ab.Toughness)
	}) {
		return f, true
	}
	made := *f
	made.More = slices.Concat([]ab.Test{ab.AnyOf{&ab.Filter{AnyOf: f.AnyOf &^ card.Creature}, f.More[0]}}, f.More[1:])
	return &made, true
}

// ofAllListed undoes ofCreaturesOnly.
func ofAllListed(f *ab.Filter) (*ab.Filter, bool) {
	if len(f.More) == 0 || !f.AnyOf.Has(card.Creature) {
		return f, true
	}
	either, _ := f.More[0].(ab.AnyOf)
	if len(either) != 2 || !ab.InWords.Same(either[0], &ab.Filter{AnyOf: f.AnyOf &^ card.Creature}) {
		return f, true
	}
	made := *f
	made.More = slices.Concat(either[1:], f.More[1:])
	return &made, true
}
