// Package subtype lists the subtypes that are no creature types (205.3g-k).
package subtype

import "strings"

// The subtypes of each card type.
var (
	Artifact = strings.Fields(`Attraction Blood Bobblehead Book Clue Contraption Equipment Food Fortification Gold Incubator Infinity
		Junk Lander Map Mutagen Powerstone Spacecraft Stone Treasure Vehicle Vibranium`)
	Enchantment  = strings.Fields("Aura Background Cartouche Case Class Curse Plan Role Room Rune Saga Shard Shrine")
	Land         = strings.Fields("Cave Desert Forest Gate Island Lair Locus Mine Mountain Plains Planet Power-Plant Sphere Swamp Tower Town Urza's")
	Planeswalker = strings.Fields(`Ajani Aminatou Angrath Arlinn Ashiok Bahamut Basri Bolas Calix Chandra Comet Dack Dakkon Daretti
		Davriel Dellian Dihada Domri Dovin Ellywick Elminster Elspeth Estrid Freyalise Garruk Gideon Grist Guff Huatli Jace Jared Jaya
		Jeska Kaito Karn Kasmina Kaya Kiora Koth Liliana Lolth Lukka Minsc Mordenkainen Nahiri Narset Niko Nissa Nixilis Oko Quintorius
		Ral Rowan Saheeli Samut Sarkhan Serra Sivitri Sorin Szat Tamiyo Tasha Teferi Teyo Tezzeret Tibalt Tyvar Ugin Urza Venser Vivien
		Vraska Vronos Will Windgrace Wrenn Xenagos Yanggu Yanling Zariel`)
	Spell = strings.Fields("Adventure Arcane Lesson Omen Trap")
)
