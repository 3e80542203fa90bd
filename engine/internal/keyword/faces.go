package keyword

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// The keywords of double-faced and face-down cards.
const (
	Daybound   = "daybound"
	Nightbound = "nightbound"
	// Daybreak stands for "If it's neither day nor night, it becomes day as this enters".
	Daybreak = "daybreak"
	// Prepared stands for "This creature enters prepared".
	Prepared = "prepared"
	Disturb  = "disturb"

	Disguise  = "disguise"
	Megamorph = "megamorph"
	Morph     = "morph"
	// FaceDown is the way to cast a card that those three have in common.
	FaceDown = "face down"
)

var ofFaces = []Row{
	{Name: Daybound, German: "Tagaktiv", French: "diurne", Rule: "702.145b", OwnLine: true},
	{Name: Nightbound, German: "Nachtaktiv", French: "nocturne", Rule: "702.145e", OwnLine: true},
	{Name: Daybreak, German: "Tagesanbruch", French: "lever du jour", Rule: "731.1", Takes: OwnWords, On: PermanentSpells, OwnLine: true},
	{Name: Prepared, German: "vorbereitet", French: "préparé", Rule: "722.3a", Takes: OwnWords, On: PermanentSpells, OwnLine: true},
	way(Disturb, "Aufstören", "perturbation", "702.146a", Spells, Casting{From: ab.Graveyard}),

	way(FaceDown, "verdeckt", "face cachée", "708.4", Spells, Casting{}).taking(OwnWords),
	morph(Morph, "Morph", "mue", "702.37e"),
	morph(Megamorph, "Megamorph", "mégamue", "702.37b"),
	morph(Disguise, "Verkleidung", "déguisement", "702.168d"),
}

func morph(name, german, french, rule string) Row {
	return Row{
		Name: name, German: german, French: french, Rule: rule, Takes: Cost, On: PermanentSpells, Once: true, OwnLine: true,
		Builds: func(*ab.Keyword) abilities {
			return abilities{&ab.Keyword{Name: FaceDown, Cost: ab.Cost{Mana: card.Mana{Generic: 3}}}}
		},
	}
}
