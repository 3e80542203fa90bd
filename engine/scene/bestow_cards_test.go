package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/engine/pool"
)

// bestowCard holds a card's printed facts, and the sizes that follow from them at bestowTable.
type bestowCard struct {
	name, creatureType string
	// A cost has a letter for each mana, C for generic. X is 2.
	cost, bestowCost string
	// size is the card's as a creature beside the Bears, and host that of the 2/2 Bears that it enchants.
	size, host string
	// keywords are those that it has as a creature and gives as an Aura.
	keywords string
	// alone is its size once the Bears are in the graveyard, if that differs.
	alone string
}

var bestowCards = []bestowCard{
	{"Baleful Eidolon", "Spirit", "CB", "CCCCB", "1/1", "3/3", "deathtouch", ""},
	{"Boon Satyr", "Satyr", "CGG", "CCCGG", "4/2", "6/4", "", ""},
	{"Cavern Lampad", "Nymph", "CCCB", "CCCCCB", "2/2", "4/4", "intimidate", ""},
	{"Celestial Archon", "Archon", "CCCWW", "CCCCCWW", "4/4", "6/6", "flying, first strike", ""},
	{"Chromanticore", "Manticore", "WUBRG", "CCWUBRG", "4/4", "6/6", "flying, first strike, vigilance, trample, lifelink", ""},
	{"Crystalline Nautilus", "Nautilus", "CCU", "CCCUU", "4/4", "6/6", "", ""},
	{"Detective's Phoenix", "Phoenix", "CCR", "R", "2/2", "4/4", "flying, haste", ""},
	// It counts two creatures, then a creature and an Aura, then only itself.
	{"Eidolon of Countless Battles", "Spirit", "CWW", "CCWW", "2/2", "4/4", "", "1/1"},
	{"Erebos's Emissary", "Snake", "CCCB", "CCCCCB", "3/3", "5/5", "", ""},
	{"Everflame Eidolon", "Spirit", "CR", "CCR", "1/1", "3/3", "", ""},
	{"Flitterstep Eidolon", "Spirit", "CU", "CCCCCU", "1/1", "3/3", "", ""},
	{"Ghostblade Eidolon", "Spirit", "CCW", "CCCCCW", "1/1", "3/3", "double strike", ""},
	// Its bonus is its counters, and it has none yet.
	{"Glyph Elemental", "Elemental", "CW", "CW", "2/2", "2/2", "", ""},
	{"Gnarled Scarhide", "Minotaur", "B", "CCCB", "2/1", "4/3", "", ""},
	{"Heliod's Emissary", "Elk", "CCCW", "CCCCCCW", "3/3", "5/5", "", ""},
	{"Herald of Torment", "Demon", "CBB", "CCCBB", "3/3", "5/5", "flying", ""},
	{"Hopeful Eidolon", "Spirit", "W", "CCCW", "1/1", "3/3", "lifelink", ""},
	{"Hypnotic Siren", "Siren", "U", "CCCCCUU", "1/1", "3/3", "flying", ""},
	{"Indebted Spirit", "Spirit", "W", "CCW", "1/1", "3/3", "", ""},
	{"Kestia, the Cultivator", "Nymph", "CGWU", "CCCGWU", "4/4", "6/6", "", ""},
	{"Leafcrown Dryad", "Dryad", "CG", "CCCG", "2/2", "4/4", "reach", ""},
	{"Mogis's Warhound", "Dog", "CR", "CCR", "2/2", "4/4", "", ""},
	// It counts Garruk's Horde, and later the Bears too.
	{"Nighthowler", "Horror", "CBB", "CCBB", "1/1", "3/3", "", "2/2"},
	{"Nimbus Naiad", "Nymph", "CCU", "CCCCU", "2/2", "4/4", "flying", ""},
	{"Noble Quarry", "Unicorn", "CCG", "CCCCCG", "1/1", "3/3", "", ""},
	{"Nylea's Emissary", "Cat", "CCCG", "CCCCCG", "3/3", "5/5", "trample", ""},
	{"Nyxborn Eidolon", "Spirit", "CB", "CCCCB", "2/1", "4/3", "", ""},
	// A 0/1 with two counters, which it gets as an Aura too.
	{"Nyxborn Hydra", "Hydra", "CCG", "CCGG", "2/3", "4/4", "reach, trample", ""},
	{"Nyxborn Rollicker", "Satyr", "R", "CR", "1/1", "3/3", "", ""},
	{"Nyxborn Shieldmate", "Soldier", "W", "CCW", "1/2", "3/4", "", ""},
	{"Nyxborn Triton", "Merfolk", "CCU", "CCCCU", "2/3", "4/5", "", ""},
	{"Nyxborn Unicorn", "Unicorn", "CW", "CCCW", "2/2", "4/4", "mentor", ""},
	{"Nyxborn Wolf", "Wolf", "CCG", "CCCCG", "3/1", "5/3", "", ""},
	{"Observant Alseid", "Nymph", "CCW", "CCCCW", "2/2", "4/4", "vigilance", ""},
	{"Purphoros's Emissary", "Ox", "CCCR", "CCCCCCR", "3/3", "5/5", "menace", ""},
	{"Sightless Brawler", "Warrior", "CW", "CCCCW", "3/2", "5/4", "", ""},
	{"Spearpoint Oread", "Nymph", "CCR", "CCCCCR", "2/2", "4/4", "first strike", ""},
	{"Spirespine", "Beast", "CCG", "CCCCG", "4/1", "6/3", "", ""},
	{"Spiteful Returned", "Zombie", "CB", "CCCB", "1/1", "3/3", "", ""},
	{"Springheart Nantuko", "Insect", "CG", "CG", "1/1", "3/3", "", ""},
	{"Thassa's Emissary", "Crab", "CCCU", "CCCCCU", "3/3", "5/5", "", ""},
	// It sets the host's size, and adds nothing.
	{"Trickster's Elk", "Elk", "CCG", "CG", "3/3", "3/3", "", ""},
	{"Triton Wavebreaker", "Merfolk", "U", "CU", "1/1", "3/3", "prowess", ""},
}

// bestowTable removes the Bears with an edict, since Crystalline Nautilus minds their being targeted.
const bestowTable = `
	A battlefield: Grizzly Bears, {lands}
	A hand: {card}
	A graveyard: Garruk's Horde
	B battlefield: 2 Swamp
	B hand: Diabolic Edict
	A casts {card} {clauses}
	expect A: 0 untapped lands
`

const (
	isAura     = "enchantment, Aura, bestowed, not creature, not {type}"
	isCreature = "on battlefield, enchantment, creature, {type}, not Aura, not bestowed, unattached{keywords}"
	edict      = "B casts Diabolic Edict targeting A\nresolve all\nexpect Grizzly Bears: in graveyard"
)

var bestowFates = []struct {
	name     string
	bestowed bool
	lines    []string
}{
	{"creature", false, []string{
		"expect {card}: on stack, creature, not Aura",
		"resolve",
		"expect {card}: {size}, " + isCreature,
		"expect Grizzly Bears: 2/2",
	}},
	{"bestowed", true, []string{
		"expect {card}: on stack, " + isAura,
		"resolve",
		"expect {card}: attached to Grizzly Bears, " + isAura,
		"expect Grizzly Bears: {host}{keywords}",
	}},
	{"target lost", true, []string{
		edict,
		"expect {card}: {alone}, " + isCreature,
		"expect rule 702.103e",
		"expect no rule 702.103f",
	}},
	{"host lost", true, []string{
		"resolve",
		edict,
		"expect {card}: {alone}, " + isCreature,
		"expect rule 702.103f",
		"expect no rule 702.103e",
	}},
}

// fill writes a card into a scene, with exactly the lands that its cost takes.
func (c bestowCard) fill(text string, bestowed bool) string {
	cost, clauses := c.cost, ""
	if bestowed {
		cost, clauses = c.bestowCost, "bestowed targeting Grizzly Bears"
	}
	switch {
	case c.name == "Nyxborn Hydra":
		clauses += " with X=2"
	case c.name == "Detective's Phoenix" && bestowed:
		clauses += " exiling Garruk's Horde"
	}
	basics := map[rune]string{'W': "Plains", 'U': "Island", 'B': "Swamp", 'R': "Mountain", 'G': "Forest", 'C': "Wastes"}
	var lands []string
	for _, mana := range cost {
		lands = append(lands, basics[mana])
	}
	keywords := ""
	if c.keywords != "" {
		keywords = strings.ReplaceAll(", "+c.keywords, ", ", ", has ")
	}
	return strings.NewReplacer(
		"{card}", c.name, "{type}", c.creatureType, "{lands}", strings.Join(lands, ", "), "{clauses}", clauses,
		"{size}", c.size, "{host}", c.host, "{alone}", cmp.Or(c.alone, c.size), "{keywords}", keywords,
	).Replace(text)
}

func TestEveryBestowCardMeetsEveryFate(t *testing.T) {
	for _, c := range bestowCards {
		for _, fate := range bestowFates {
			t.Run(fmt.Sprint(c.name, "/", fate.name), func(t *testing.T) {
				passing(t, c.fill(bestowTable+strings.Join(fate.lines, "\n"), fate.bestowed))
			})
		}
	}
}

func TestNoBestowCardIsLeftOut(t *testing.T) {
	var listed, inPool []string
	for _, c := range bestowCards {
		listed = append(listed, c.name)
	}
	for _, c := range pool.All() {
		if pool.GroupOf(c) == pool.Bestow {
			inPool = append(inPool, c.Name)
		}
	}
	if !slices.Equal(listed, inPool) {
		t.Errorf("the table has %v\nthe pool has %v", listed, inPool)
	}
}

// An Aura whose host is sacrificed for mana (601.2g) is a creature for the rest of that payment (702.103f). This is
// no file in testdata, since those are also played by hand, where such a mana ability is activated before casting.
func TestAnAuraFallsOffWithinAPayment(t *testing.T) {
	passing(t, `
		--- it is sacrificed too
		A battlefield: Ashnod's Altar, Memnite, Nyxborn Wolf (bestowed on Memnite)
		A hand: Lithoform Engine
		A casts Lithoform Engine using Ashnod's Altar, Ashnod's Altar sacrificing Memnite, Nyxborn Wolf
		expect Lithoform Engine: on stack

		--- it convokes
		A battlefield: Ashnod's Altar, Memnite, Hopeful Eidolon (bestowed on Memnite), Plains
		A hand: Clever Concealment
		A casts Clever Concealment targeting nothing using Ashnod's Altar sacrificing Memnite convoking with Hopeful Eidolon
		expect Hopeful Eidolon: tapped`)
}
