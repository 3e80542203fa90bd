package keyword

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// More keywords of casting that code outside this table asks for by name.
const (
	// SecondKicker is the other cost of "kicker … and/or …" (702.33b), and Hurried what a card asks for being cast at once.
	SecondKicker = "second kicker"
	Hurried      = "instant speed"

	// Copying is an additional cost that copies the spell for each time that it is paid.
	Copying = "copying"

	Awaken    = "awaken"
	Conspire  = "conspire"
	Encore    = "encore"
	Gift      = "gift"
	Hideaway  = "hideaway"
	Impending = "impending"
	Prototype = "prototype"
	Recover   = "recover"
	Teamwork  = "teamwork"
)

// Gifts are what can be promised, by the keyword's N, and what the promised player then does (702.174d-i).
var Gifts = [...][2]string{
	{"a card", "draws a card"},
	{"a Food", "creates a Food token"},
	{"a Treasure", "creates a Treasure token"},
	{"a tapped Fish", "creates a tapped 1/1 blue Fish creature token"},
	{"a Octopus", "creates an 8/8 blue Octopus creature token"},
}

// ofAdditions are the keywords that add to what a spell costs, is or does.
var ofAdditions = []Row{
	way(SecondKicker, "zweiter Bonus", "second kick", "702.33b", Spells, Casting{Adds: true}).taking(OwnWords),
	way(Hurried, "Aufpreis für Aufblitzen", "supplément de flash", "601.3c", Spells, Casting{Adds: true, AtAnyTime: true}).taking(OwnWords),
	way(Copying, "Kopierkosten", "coût de copie", "603.12", Spells, Casting{Adds: true, Repeats: true}).taking(OwnWords).building(copies),
	way(Prototype, "Prototyp", "prototype", "702.160a", CreatureSpells, Casting{Adds: true}).taking(OwnWords),
	way(Awaken, "Erwecken", "éveil", "702.113a", InstantsAndSorceries, Casting{}).taking(NumberAndCost).building(awaken),
	way(Conspire, "Verschwören", "conspiration", "702.78a", Spells, Casting{Adds: true, Besides: conspirators}).taking(Nothing).building(copies),
	way(Teamwork, "Teamwork", "travail d'équipe", "702.194a", Spells, Casting{Adds: true, Besides: team}).taking(Number),
	way(Gift, "Geschenk", "cadeau", "702.174a", Spells, Casting{Adds: true}).taking(OwnWords).defined(
		"If the gift was promised, the promised player [gift].\nWhen this permanent enters, if the gift was promised, the promised player [gift]."),
	way(Impending, "Bevorstehend", "imminence", "702.176a", CreatureSpells, Casting{}).taking(NumberAndCost).building(impending),

	buriedUse(Encore, "Zugabe", "rappel", "702.141a", true),
	{Name: Hideaway, German: "Refugium", French: "cachette", Rule: "702.75a", Takes: Number, OwnLine: true, Builds: hideaway},
	{
		Name: "firebending", German: "Feuerbändigen", French: "maîtrise du feu", Rule: "702.189a", Takes: Number,
		Builds: firebending,
	},
	{Name: Recover, German: "Zurückholen", French: "recouvrement", Rule: "702.59a", Takes: Cost, On: AnyCard, Builds: recoverCard},
}

func (r Row) defined(text string) Row {
	r.Definition = text
	return r
}

func conspirators(int) *ab.Do {
	do := giving(ab.Tap, Conspirator)
	do.What.(*ab.Pick).N = ab.N(2)
	return do
}

// Conspirator is what pays for conspire.
var Conspirator = &ab.Filter{Noun: ab.Permanent, Whose: you, Types: card.Creature, More: []ab.Test{ab.OfItsColor{}}}

func team(n int) *ab.Do {
	return &ab.Do{Verb: ab.Tap, Who: you, N: ab.N(n), What: &ab.Pick{Of: &ab.Filter{Noun: ab.Permanent, Whose: you, Types: card.Creature}}}
}

func awaken(k *ab.Keyword) abilities {
	land := &ab.Target{Of: &ab.Filter{Noun: ab.Permanent, Whose: you, Types: card.Land}}
	return abilities{&ab.Spell{Do: []ab.Instruction{&ab.If{Test: ab.Paid{Keyword: k.Name}, Then: ab.Clauses{
		&ab.Do{ID: 1, Verb: ab.AddCounters, Who: you, What: land, Counter: ab.PlusOne, N: ab.N(k.N)},
		&ab.Procedure{Name: Awaken},
	}}}}}
}

func impending(k *ab.Keyword) abilities {
	paid := ab.Paid{Keyword: k.Name}
	waits := ab.AllOf{paid, ab.Compare{A: ab.Counters{Kind: ab.Time, On: this}, Op: ab.AtLeast, B: ab.N(1)}}
	countDown := &ab.Do{ID: 1, Verb: ab.RemoveCounters, Who: you, What: this, Counter: ab.Time, N: ab.N(1)}
	return append(when(&ab.Do{Verb: ab.Begin, Who: you, Step: ab.EndStep}, waits, []ab.Instruction{countDown}),
		&ab.Replace{Would: entering(), If: paid, With: &ab.Do{Counter: ab.Time, N: ab.N(k.N)}},
		&ab.Static{While: waits, What: this, Changes: []ab.Change{ab.LoseTypes{Types: card.Creature}}},
	)
}

func hideaway(k *ab.Keyword) abilities {
	return when(entering(), nil, []ab.Instruction{&ab.Procedure{Name: k.Name, N: ab.N(k.N)}})
}

func firebending(k *ab.Keyword) abilities {
	add := &ab.Do{ID: 1, Verb: ab.AddMana, Who: you, Spend: ab.Spending{ForCombat: true}}
	add.Mana.Typed[3] = k.N
	return when(&ab.Do{Verb: ab.Attack, What: this}, nil, []ab.Instruction{add})
}

func recoverCard(k *ab.Keyword) abilities {
	dies := &ab.Do{Verb: ab.Move, From: ab.Battlefield, Into: ab.Graveyard, What: ab.All{Of: &ab.Filter{
		Noun: ab.Permanent, Types: card.Creature, More: []ab.Test{ab.Is{What: ab.OwnerOf{What: ab.Subject{}}, Fits: &ab.Filter{Noun: ab.Player, Whose: you}}},
	}}}
	return abilities{&ab.Triggered{When: []*ab.Do{dies}, From: ab.Graveyard, Do: []ab.Instruction{&ab.Procedure{Name: Recover, Cost: k.Cost}}}}
}
