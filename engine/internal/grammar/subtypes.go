package grammar

import (
	"slices"
	"strings"
	"sync"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/subtype"
)

// translatedSubtypes gives German and French for the subtypes in the pool and a few more. The others stay English.
var translatedSubtypes = map[card.Subtype][2]string{
	"Adventure":       {"Abenteuer", "aventure"},
	"Angel":           {"Engel", "ange"},
	"Arcane":          {"Arkan", "arcane"},
	"Archon":          {"Archon", "archonte"},
	"Army":            {"Armee", "armée"},
	"Artificer":       {"Handwerker", "artificier"},
	"Assembly-Worker": {"Montagearbeiter", "ouvrier spécialisé"},
	"Aura":            {"Aura", "aura"},
	"Bear":            {"Bär", "ours"},
	"Beast":           {"Bestie", "bête"},
	"Bird":            {"Vogel", "oiseau"},
	"Blood":           {"Blut", "sang"},
	"Cat":             {"Katze", "chat"},
	"Cleric":          {"Kleriker", "clerc"},
	"Clue":            {"Hinweis", "indice"},
	"Construct":       {"Konstrukt", "construction"},
	"Crab":            {"Krabbe", "crabe"},
	"Class":           {"Klasse", "classe"},
	"Curse":           {"Fluch", "malédiction"},
	"Demon":           {"Dämon", "démon"},
	"Desert":          {"Wüste", "désert"},
	"Doctor":          {"Doktor", "docteur"},
	"Dog":             {"Hund", "chien"},
	"Dragon":          {"Drache", "dragon"},
	"Druid":           {"Druide", "druide"},
	"Dryad":           {"Dryade", "dryade"},
	"Elemental":       {"Elementarwesen", "élémental"},
	"Elf":             {"Elf", "elfe"},
	"Elk":             {"Hirsch", "élan"},
	"Equipment":       {"Ausrüstung", "équipement"},
	"Food":            {"Speise", "nourriture"},
	"Forest":          {"Wald", "forêt"},
	"Fox":             {"Fuchs", "renard"},
	"Gate":            {"Tor", "porte"},
	"Giant":           {"Riese", "géant"},
	"Goblin":          {"Goblin", "gobelin"},
	"Golem":           {"Golem", "golem"},
	"Griffin":         {"Greif", "griffon"},
	"Hero":            {"Held", "héros"},
	"Horror":          {"Schrecken", "horreur"},
	"Human":           {"Mensch", "humain"},
	"Hydra":           {"Hydra", "hydre"},
	"Insect":          {"Insekt", "insecte"},
	"Island":          {"Insel", "île"},
	"Juggernaut":      {"Juggernaut", "djaggernaut"},
	"Knight":          {"Ritter", "chevalier"},
	"Lesson":          {"Lektion", "leçon"},
	"Manticore":       {"Mantikor", "manticore"},
	"Merfolk":         {"Meervolk", "ondin"},
	"Minotaur":        {"Minotaurus", "minotaure"},
	"Monk":            {"Mönch", "moine"},
	"Mountain":        {"Gebirge", "montagne"},
	"Nautilus":        {"Nautilus", "nautile"},
	"Noble":           {"Adliger", "noble"},
	"Nymph":           {"Nymphe", "nymphe"},
	"Ooze":            {"Schlammwesen", "limon"},
	"Ox":              {"Ochse", "bovidé"},
	"Phoenix":         {"Phoenix", "phénix"},
	"Phyrexian":       {"Phyrexianer", "phyrexian"},
	"Plains":          {"Ebene", "plaine"},
	"Saga":            {"Sage", "saga"},
	"Satyr":           {"Satyr", "satyre"},
	"Scout":           {"Späher", "éclaireur"},
	"Servo":           {"Servo", "servo"},
	"Shaman":          {"Schamane", "shamane"},
	"Shapeshifter":    {"Gestaltwandler", "changeforme"},
	"Shrine":          {"Schrein", "reliquaire"},
	"Siren":           {"Sirene", "sirène"},
	"Snake":           {"Ophis", "serpent"},
	"Soldier":         {"Soldat", "soldat"},
	"Spider":          {"Spinne", "araignée"},
	"Spirit":          {"Geist", "esprit"},
	"Swamp":           {"Sumpf", "marais"},
	"Synth":           {"Synth", "synthétique"},
	"Thopter":         {"Thopter", "mécanoptère"},
	"Time Lord":       {"Time Lord", "seigneur du temps"},
	"Treasure":        {"Schatz", "trésor"},
	"Turtle":          {"Schildkröte", "tortue terrestre"},
	"Unicorn":         {"Einhorn", "licorne"},
	"Trap":            {"Falle", "piège"},
	"Urza's":          {"Urzas", "d'Urza"},
	"Vampire":         {"Vampir", "vampire"},
	"Vedalken":        {"Vedalken", "vedalken"},
	"Vehicle":         {"Fahrzeug", "véhicule"},
	"Warrior":         {"Krieger", "guerrier"},
	"Werewolf":        {"Werwolf", "loup-garou"},
	"Wizard":          {"Zauberer", "sorcier"},
	"Wolf":            {"Wolf", "loup"},
	"Zombie":          {"Zombie", "zombie"},
}

// creatureTypes are those of 205.3m. Rules text may name no others, or "Tapped creatures" would be read as a tribe.
var creatureTypes = append(strings.Fields(`
	Advisor Aetherborn Alien Ally Angel Antelope Ape Archer Archon Armadillo Army Artificer Assassin
	Assembly-Worker Astartes Atog Aurochs Avatar Azra Badger Balloon Barbarian Bard Basilisk Bat Bear Beast
	Beaver Beeble Beholder Berserker Bird Bison Blinkmoth Boar Bringer Brushwagg Camarid Camel Capybara Caribou
	Carrier Cat Centaur Child Chimera Citizen Cleric Clown Cockatrice Construct Coward Coyote Crab Crocodile
	C'tan Custodes Cyberman Cyclops Dalek Dauthi Demigod Demon Deserter Detective Devil Dinosaur Djinn Doctor Dog
	Dragon Drake Dreadnought Drix Drone Druid Dryad Dwarf Echidna Efreet Egg Elder Eldrazi Elemental Elephant Elf
	Elk Employee Eternal Eye Faerie Ferret Fish Flagbearer Fox Fractal Frog Fungus Gamer Gamma Gargoyle Germ
	Giant Giraffe Gith Glimmer Gnoll Gnome Goat Goblin God Golem Gorgon Graveborn Gremlin Griffin Guest Hag
	Halfling Hamster Harpy Hedgehog Hellion Hero Hippo Hippogriff Homarid Homunculus Horror Horse Human Hydra
	Hyena Illusion Imp Incarnation Inhuman Inkling Inquisitor Insect Jackal Jellyfish Juggernaut Kangaroo Kavu
	Kirin Kithkin Knight Kobold Kor Kraken Kree Llama Lamia Lammasu Leech Lemur Leviathan Lhurgoyf Licid Lizard
	Lobster Manticore Masticore Mercenary Merfolk Metathran Minion Minotaur Mite Mole Monger Mongoose Monk Monkey
	Moogle Moonfolk Mount Mouse Mutant Myr Mystic Nautilus Necron Nephilim Nightmare Nightstalker Ninja Noble
	Noggle Nomad Nymph Octopus Ogre Ooze Orb Orc Orgg Otter Ouphe Ox Oyster Pangolin Peasant Pegasus Pentavite
	Performer Pest Phelddagrif Phoenix Phyrexian Pilot Pincher Pirate Plant Platypus Porcupine Possum Praetor
	Primarch Prism Processor Qu Rabbit Raccoon Ranger Rat Rebel Reflection Rhino Rigger Robot Rogue Sable
	Salamander Samurai Sand Saproling Satyr Scarecrow Scientist Scion Scorpion Scout Sculpture Seal Serf Serpent
	Servo Shade Shaman Shapeshifter Shark Sheep Shi'ar Siren Skeleton Skrull Skunk Slith Sliver Sloth Slug Snail
	Snake Soldier Soltari Sorcerer Spawn Specter Spellshaper Sphinx Spider Spike Spirit Splinter Sponge Spy Squid
	Squirrel Starfish Surrakar Survivor Symbiote Synth Tentacle Tetravite Thalakos Thopter Thrull Tiefling Toy
	Treefolk Trilobite Triskelavite Troll Turtle Tyranid Unicorn Utrom Vampire Varmint Vedalken Villain Volver
	Wall Walrus Warlock Warrior Weasel Weird Werewolf Whale Wizard Wolf Wolverine Wombat Worm Wraith Wurm Yeti
	Zombie Zubera`), "Time Lord")

// otherSubtypes are those of 205.3g-k.
var otherSubtypes = slices.Concat(subtype.Artifact, subtype.Enchantment, subtype.Land, subtype.Planeswalker, subtype.Spell)

// unsupportedSubtypes bring rules that the engine lacks.
var unsupportedSubtypes = strings.Fields("Attraction Contraption Fortification Role")

// Subtypes returns the subtypes that rules text may name.
func Subtypes() []card.Subtype {
	var all []card.Subtype
	for _, name := range slices.Concat(otherSubtypes, creatureTypes) {
		all = append(all, card.Subtype(name))
	}
	return all
}

var subtypesByName = sync.OnceValue(func() map[string]card.Subtype {
	index := map[string]card.Subtype{}
	for _, s := range Subtypes() {
		index[strings.ToLower(string(s))] = s
	}
	for _, name := range unsupportedSubtypes {
		index[strings.ToLower(name)] = ""
	}
	return index
})

// SubtypeNamed returns the subtype that a word of a type line names, or "" if it cannot be played. A creature may
// have a type of its author's invention.
func SubtypeNamed(word string) card.Subtype {
	if s, known := subtypesByName()[strings.ToLower(word)]; known {
		return s
	}
	return card.Subtype(Capitalized(word))
}

// Subtype returns a subtype's name as it stands in a type line.
func (l Language) Subtype(s card.Subtype) string {
	if names, ok := translatedSubtypes[s]; ok && l != English {
		return names[l-1]
	}
	return string(s)
}

// englishPlural returns the plural of a creature type.
func englishPlural(name string) string {
	endsIn := func(endings ...string) bool {
		return slices.ContainsFunc(endings, func(e string) bool { return strings.HasSuffix(name, e) })
	}
	switch {
	case endsIn("folk", "ish", "Sheep", "Elk", "Myr", "Kor", "Kithkin", "Kavu", "Eldrazi", "Samurai", "Vedalken", "Djinn", "Aetherborn", "Bison", "chs", "es"):
		return name
	case name == "Ox":
		return "Oxen"
	case name == "Mouse":
		return "Mice"
	case name == "Child":
		return "Children"
	case endsIn("lf", "arf"):
		return strings.TrimSuffix(name, "f") + "ves"
	case endsIn("ly", "my", "py", "ry"):
		return strings.TrimSuffix(name, "y") + "ies"
	case endsIn("s", "x", "ch", "Hero"):
		return name + "es"
	}
	return name + "s"
}
