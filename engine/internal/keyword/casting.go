package keyword

import (
	"strings"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// The keywords of casting that code outside this table asks for by name. Most also name their ability.Procedure.
const (
	// Additional stands for an additional cost that is optional, and Either for the second of two to choose from.
	Additional = "additional"
	Either     = "either"

	Aftermath  = "aftermath"
	Bargain    = "bargain"
	Blitz      = "blitz"
	Buyback    = "buyback"
	Cascade    = "cascade"
	Casualty   = "casualty"
	Dash       = "dash"
	Discover   = "discover"
	Dredge     = "dredge"
	Embalm     = "embalm"
	Entwine    = "entwine"
	Escalate   = "escalate"
	Escape     = "escape"
	Eternalize = "eternalize"
	Foretell   = "foretell"
	Madness    = "madness"
	Miracle    = "miracle"
	Ninjutsu   = "ninjutsu"
	Offspring  = "offspring"
	Overload   = "overload"
	Plot       = "plot"
	Rebound    = "rebound"
	Replicate  = "replicate"
	Sneak      = "sneak"
	Storm      = "storm"
	Suspend    = "suspend"
	Unearth    = "unearth"
	Warp       = "warp"
)

// The procedures that are not a keyword's first.
const (
	CountDown     = "count down"
	CastSuspended = "cast suspended"
	Dismiss       = "dismiss"
	Hide          = "hide"
	Hunt          = "hunt"
	Hasten        = "hasten"
	Rebury        = "rebury"
)

// ofCasting are the keywords that say how, when and from where a card is cast, or is used without being cast.
var ofCasting = []Row{
	// Additional costs.
	way(Additional, "Zusatzkosten", "coût supplémentaire", "118.8", Spells, Casting{Adds: true}).taking(OwnWords),
	way(Either, "andere Zusatzkosten", "autre coût supplémentaire", "118.8", Spells, Casting{Adds: true}).taking(OwnWords),
	way(Bargain, "Feilschen", "négociation", "702.166a", Spells, Casting{Adds: true, Besides: gives(ab.Sacrifice, Bargained)}).taking(Nothing),
	way(Buyback, "Rückkauf", "rappel", "702.27a", InstantsAndSorceries, Casting{Adds: true}),
	way(Casualty, "Todesopfer", "victime", "702.153a", Spells, Casting{Adds: true, Besides: casualty}).taking(Number).building(copies),
	way(Entwine, "Verflechtung", "union", "702.42a", InstantsAndSorceries, Casting{Adds: true}),
	{Name: Escalate, German: "Eskalation", French: "intensification", Rule: "702.120a", Takes: Cost, On: InstantsAndSorceries, Once: true},
	way(Offspring, "Nachwuchs", "progéniture", "702.175a", CreatureSpells, Casting{Adds: true}).building(offspring),
	way(Replicate, "Reproduktion", "duplication", "702.56a", Spells, Casting{Adds: true, Repeats: true}).building(copies),
	way("squad", "Trupp", "escouade", "702.157a", CreatureSpells, Casting{Adds: true, Repeats: true}).building(squad),

	// Alternative costs.
	way(Blitz, "Blitz", "blitz", "702.152a", CreatureSpells, Casting{EndsTurn: true}).building(blitz),
	way(Dash, "Sturmangriff", "précipitation", "702.109a", CreatureSpells, Casting{EndsTurn: true}).building(hasty),
	way("emerge", "Auftauchen", "émergence", "702.119a", Spells, Casting{Discounts: true, Besides: emerge}),
	way("evoke", "Herbeirufen", "évocation", "702.74a", PermanentSpells, Casting{}).building(evoke),
	way("freerunning", "Freerunning", "course libre", "702.173a", Spells, Casting{If: ab.RanFree}),
	way(Overload, "Überlast", "surcharge", "702.96a", InstantsAndSorceries, Casting{}),
	way("prowl", "Beutezug", "incursion", "702.76a", Spells, Casting{If: ab.Prowled}),
	way(Sneak, "Schleichen", "faufilement", "702.190a", Spells,
		Casting{If: ab.AllOf{ab.YourTurn, ab.BlockersStep}, AtAnyTime: true, Besides: returns(UnblockedAttacker)}),
	way("spectacle", "Spektakel", "spectacle", "702.137a", Spells, Casting{If: happened(&ab.Do{Verb: ab.LoseLife, Who: ab.Opponents{}})}),
	way("surge", "Schwall", "déferlement", "702.117a", Spells, Casting{If: happened(&ab.Do{Verb: ab.Cast, Who: you})}),
	way(Warp, "Warp", "distorsion", "702.185a", PermanentSpells, Casting{From: ab.Hand, EndsTurn: true}),
	way("web-slinging", "Netzschwung", "lancer de toile", "702.188a", Spells,
		Casting{Besides: returns(&ab.Filter{Noun: ab.Permanent, Whose: you, Types: card.Creature, Is: ab.Tapped})}),

	// From the graveyard.
	{Name: Aftermath, German: "Nachhall", French: "répercussion", Rule: "702.127a", On: SplitCards, OwnLine: true},
	{Name: Dredge, German: "Ausgraben", French: "dragage", Rule: "702.52a", Takes: Number, On: AnyCard, Once: true, OwnLine: true},
	way(Escape, "Befreiung", "échappée", "702.138a", Spells, Casting{From: ab.Graveyard}),
	way("harmonize", "Harmonisieren", "harmonie", "702.180a", InstantsAndSorceries,
		Casting{From: ab.Graveyard, Exiles: true, Discounts: true, Besides: harmonize}),
	way("jump-start", "Katalyse", "relancez", "702.133a", InstantsAndSorceries,
		Casting{From: ab.Graveyard, Adds: true, Exiles: true, Besides: gives(ab.Discard, &ab.Filter{Noun: ab.Card})}).taking(Nothing),
	way("mayhem", "Chaos", "chaos", "702.187b", Spells, Casting{From: ab.Graveyard, If: ab.JustDiscarded}),
	way("retrace", "Zurückverfolgen", "pistage", "702.81a", Spells,
		Casting{From: ab.Graveyard, Adds: true, Besides: gives(ab.Discard, &ab.Filter{Noun: ab.Card, Types: card.Land})}).taking(Nothing),
	buriedUse(Embalm, "Einbalsamieren", "embaumement", "702.128a", true),
	buriedUse(Eternalize, "Verewigen", "éternalisation", "702.129a", true),
	buriedUse(Unearth, "Exhumieren", "exhumation", "702.84a", false),
	{
		Name: "scavenge", German: "Ausplündern", French: "récupération", Rule: "702.97a", Takes: Cost, On: CreatureSpells,
		Definition: "[cost], Exile this card from your graveyard: Put as many +1/+1 counters on target creature as this card has power. " +
			"Activate only as a sorcery.",
	},

	// Now and later.
	way(Foretell, "Vorherbestimmung", "prédiction", "702.143a", Spells, Casting{ByLeave: true}).building(foretell),
	way(Madness, "Wahnsinn", "folie", "702.35a", Spells, Casting{ByLeave: true}).building(madness),
	way(Miracle, "Mirakulum", "miracle", "702.94a", Spells, Casting{ByLeave: true}),
	{Name: Plot, German: "Aushecken", French: "complot", Rule: "702.170a", Takes: Cost, On: Spells, Once: true, Builds: plot},
	{Name: Rebound, German: "Abprall", French: "[noun?le |]rebond", Rule: "702.88a", On: InstantsAndSorceries, OwnLine: true, ForSpells: true},
	{Name: Suspend, German: "Aussetzen", French: "suspension", Rule: "702.62a", Takes: NumberAndCost, On: Spells, Once: true, Builds: suspend},

	// As it is cast.
	{Name: Cascade, German: "Kaskade", French: "[noun?la |]cascade", Rule: "702.85a", On: Spells, OwnLine: true, ForSpells: true, Builds: onCasting},
	{Name: Storm, German: "Sturm", French: "[noun?le |]déluge", Rule: "702.40a", On: Spells, OwnLine: true, ForSpells: true, Builds: onCasting},
	{Name: "sunburst", German: "Sonneneruption", French: "[noun?la |]solarisation", Rule: "702.44a", On: PermanentSpells, OwnLine: true, Builds: sunburst},

	// From the hand.
	{Name: Ninjutsu, German: "Ninjutsu", French: "ninjutsu", Rule: "702.49a", Takes: Cost, On: CreatureSpells, Builds: ninjutsu},
	{
		Name: "reinforce", German: "Verstärken", French: "renfort", Rule: "702.77a", Takes: NumberAndCost, On: AnyCard,
		Definition: "[cost], Discard this card: Put [N] +1/+1 counters on target creature.",
	},
	{
		Name: "transmute", German: "Transmutation", French: "transmutation", Rule: "702.53a", Takes: Cost, On: AnyCard,
		Definition: "[cost], Discard this card: Search your library for a card whose mana value is that of this card, reveal it, " +
			"put it into your hand, then shuffle. Activate only as a sorcery.",
	},
	typecycling("plains", "Ebenen", "plaine", "Plains"), typecycling("island", "Insel", "île", "Island"),
	typecycling("swamp", "Sumpf", "marais", "Swamp"), typecycling("mountain", "Gebirgs", "montagne", "Mountain"),
	typecycling("forest", "Wald", "forêt", "Forest"), typecycling("basic land", "Standardland", "terrain de base", "basic land"),
	typecycling("land", "Land", "terrain", "land"), typecycling("wizard", "Zauberer", "sorcier", "Wizard"),
	typecycling("sliver", "Remasuri", "slivoïde", "Sliver"),
}

func way(name, german, french, rule string, on Place, casting Casting) Row {
	return Row{Name: name, German: german, French: french, Rule: rule, Takes: Cost, On: on, Once: true, OwnLine: true, Casting: &casting}
}

func (r Row) taking(p Parameter) Row {
	r.Takes = p
	return r
}

func (r Row) building(builds func(*ab.Keyword) abilities) Row {
	r.Builds = builds
	return r
}

// IsCycling reports whether a keyword is cycling or typecycling (702.29f).
func IsCycling(name string) bool { return strings.HasSuffix(name, "cycling") }

// Includes reports whether a keyword is the one that is asked for, or a kind of it.
func Includes(asked, name string) bool { return name == asked || asked == "cycling" && IsCycling(name) }

func typecycling(name, german, french, wanted string) Row {
	return Row{
		Name: name + "cycling", German: german + "umwandlung", French: "recyclage de " + french, Rule: "702.29e", Takes: Cost, On: AnyCard,
		Definition: "[cost], Discard this card: Search your library for a " + wanted + " card, reveal it, put it into your hand, then shuffle.",
	}
}
