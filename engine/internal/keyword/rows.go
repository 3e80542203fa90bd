package keyword

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// The keywords that code outside this table asks for by name.
const (
	Affinity = "affinity"
	Delve    = "delve"
	// Alternative stands for an alternative cost that has no keyword.
	Alternative = "alternative"
	Afterlife   = "afterlife"
	Bestow      = "bestow"
	Enchant     = "enchant"
	Equip       = "equip"
	Flashback   = "flashback"
	Fuse        = "fuse"
	Kicker      = "kicker"
	Mutate      = "mutate"
	Protection  = "protection"
	Ward        = "ward"
)

// Rows is every keyword that can be played.
var Rows = slices.Concat(common, ofCasting, ofAdditions, ofCounters, ofDecks(), ofMultiplayer, ofFaces, ofPermanents, ofUpkeep)

var common = []Row{
	// Flags that the rules test.
	{Name: "deathtouch", German: "Todesberührung", French: "[noun?le |]contact mortel", Rule: "702.2b", Flag: card.Deathtouch},
	{Name: "double strike", German: "Doppelschlag", French: "[noun?la |]double initiative", Rule: "702.4b", Flag: card.DoubleStrike},
	{Name: "first strike", German: "Erstschlag", French: "[noun?la |]initiative", Rule: "702.7b", Flag: card.FirstStrike},
	{Name: "flying", German: "[noun?Flugfähigkeit|Fliegend]", French: "[noun?le |]vol", Rule: "702.9b", Flag: card.Flying},
	{Name: "haste", German: "Eile", French: "[noun?la |]célérité", Rule: "702.10b", Flag: card.Haste},
	{Name: "hexproof", German: "Fluchsicher[noun?heit|]", French: "[noun?la |]défense talismanique", Rule: "702.11b", Flag: card.Hexproof},
	{Name: "indestructible", German: "Unzerstörbar[noun?keit|]", French: "[noun?le |]indestructible", Rule: "702.12b", Flag: card.Indestructible},
	{Name: "intimidate", German: "Einschüchtern", French: "[noun?la |]intimidation", Rule: "702.13b", Flag: card.Intimidate},
	{Name: "lifelink", German: "Lebensverknüpfung", French: "[noun?le |]lien de vie", Rule: "702.15b", Flag: card.Lifelink},
	{Name: "menace", German: "Bedrohlich[noun?keit|]", French: "[noun?la |]menace", Rule: "702.111b", Flag: card.Menace},
	{Name: "reach", German: "Reichweite", French: "[noun?la |]portée", Rule: "702.17b", Flag: card.Reach},
	{Name: "shroud", German: "Verhüllt[noun?heit|]", French: "[noun?le |]linceul", Rule: "702.18a", Flag: card.Shroud},
	{Name: "trample", German: "[line?verursacht |]Trampelschaden", French: "[noun?le |]piétinement", Rule: "702.19b", Flag: card.Trample},
	{Name: "vigilance", German: "Wachsamkeit", French: "[noun?la |]vigilance", Rule: "702.20b", Flag: card.Vigilance},
	{Name: Enchant, German: "verzaubert", French: "enchanter", Rule: "702.5a", Takes: Object, On: Auras, Once: true},
	{Name: Protection, German: "Schutz", French: "[noun?la |]protection", Rule: "702.16a", Takes: Quality},

	// Flags that casting tests.
	{Name: "convoke", German: "Einberufen", French: "[noun?la |]convocation", Rule: "702.51a", Flag: card.Convoke, ForSpells: true, On: Spells, OwnLine: true},
	{Name: "flash", German: "Aufblitzen", French: "[noun?le |]flash", Rule: "702.8a", Flag: card.Flash, On: Spells, OwnLine: true},
	{Name: Fuse, German: "Fusion", French: "[noun?la |]fusion", Rule: "702.102a", Flag: card.Fuse, On: SplitCards, OwnLine: true},
	{Name: "improvise", German: "Improvisieren", French: "[noun?la |]improvisation", Rule: "702.126a", Flag: card.Improvise, ForSpells: true, On: Spells, OwnLine: true},

	{Name: Affinity, German: "Affinität", French: "[noun?la |]affinité", Rule: "702.41a", Takes: OwnWords, ForSpells: true, On: Spells},
	{Name: Delve, German: "Wühlen", French: "[noun?la |]fouille", Rule: "702.66a", ForSpells: true, On: Spells, OwnLine: true},

	// Ways to cast.
	{Name: Alternative, German: "Alternative", French: "alternative", Rule: "118.9", Takes: OwnWords, On: Spells, Once: true, Casting: &Casting{}},
	{
		Name: Bestow, German: "Göttergabe", French: "grâce", Rule: "702.103a", Takes: Cost, On: EnchantmentCreatures, Once: true,
		Casting: &Casting{Changes: []ability.Change{
			&ability.Become{Types: card.Enchantment, Subtypes: []card.Subtype{card.Aura}},
			ability.Gain{Abilities: []ability.Ability{
				&ability.Keyword{Name: Enchant, Of: &ability.Filter{Noun: ability.Permanent, Types: card.Creature}},
			}},
		}},
	},
	{
		Name: Flashback, German: "Rückblende", French: "flashback", Rule: "702.34a", Takes: Cost, On: InstantsAndSorceries, Once: true,
		Casting: &Casting{From: ability.Graveyard, Exiles: true},
	},
	{
		Name: Kicker, German: "Bonus", French: "kick", Rule: "702.33a", Takes: Cost, On: Spells, Once: true,
		Casting: &Casting{Adds: true},
	},
	{
		Name: Mutate, German: "Mutation", French: "mutation", Rule: "702.140a", Takes: Cost, On: CreatureSpells, Once: true,
		Casting: &Casting{Target: &ability.Filter{Noun: ability.Permanent, Types: card.Creature, NotSubtype: card.Human}},
	},

	// Keywords that stand for other abilities.
	{
		Name: Afterlife, German: "Seelenwandlung", French: "au-delà", Rule: "702.135a", Takes: Number, Read: afterlife,
		Definition: "When this permanent is put into a graveyard from the battlefield, " +
			"create [N] 1/1 white and black Spirit creature tokens with flying.",
	},
	{
		Name: "cycling", German: "Umwandlung", French: "recyclage", Rule: "702.29a", Takes: Cost, On: AnyCard,
		Definition: "[cost], Discard this card: Draw a card.",
	},
	{
		Name: Equip, German: "Ausrüsten", French: "équipement", Rule: "702.6a", Takes: Cost, On: Equipment, Read: equip,
		Definition: "[cost]: Attach this permanent to target creature you control. Activate only as a sorcery.",
	},
	{
		Name: "mentor", German: "Mentor", French: "[noun?le |]mentor", Rule: "702.134a", Flag: card.Mentor, OwnLine: true, Read: mentor,
		Definition: "Whenever this creature attacks, put a +1/+1 counter on target attacking creature with lesser power.",
	},
	{
		Name: "prowess", German: "Bravour", French: "[noun?la |]prouesse", Rule: "702.108a", Flag: card.Prowess, OwnLine: true, Read: prowess,
		Definition: "Whenever you cast a noncreature spell, this creature gets +1/+1 until end of turn.",
	},
	{
		Name: "undying", German: "Unverwüstlich", French: "[noun?la |]survivance", Rule: "702.93a", OwnLine: true,
		Definition: "When this permanent is put into a graveyard from the battlefield, if it had no +1/+1 counters on it, " +
			"return it to the battlefield under its owner's control with a +1/+1 counter on it.",
	},
	{
		Name: Ward, German: "Abwehr", French: "[noun?la |]parade", Rule: "702.21a", Takes: Mana, Read: ward,
		Definition: "Whenever this permanent becomes the target of a spell or ability an opponent controls, " +
			"counter that spell or ability unless its controller pays [payment].",
	},
}
