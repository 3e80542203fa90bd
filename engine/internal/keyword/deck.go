package keyword

// The abilities that only say how a deck may be built (113.6n). Package deck applies them.
const (
	MayLead      = "can be your commander"
	NoCopyLimit  = "any number in a deck"
	Background   = "choose a background"
	Companion    = "doctor's companion"
	PartnerGroup = "partner in a group"
)

// PartnerGroups are the texts of 702.124i. The N of a PartnerGroup counts them from 1.
var PartnerGroups = []string{"Character select", "Father & son", "Friends forever", "Survivors"}

func ofDecks() []Row {
	row := func(name, german, french, rule string) Row {
		return Row{Name: name, German: german, French: french, Rule: rule, Takes: OwnWords, On: AnyCard}
	}
	return []Row{
		row(MayLead, "kann dein Kommandeur sein", "peut être votre commandant", "903.3a"),
		row(NoCopyLimit, "beliebig oft im Deck", "sans limite dans un deck", "113.6n"),
		row(Background, "wähle einen Hintergrund", "choisissez un passé", "702.124k"),
		row(Companion, "Begleitung des Doktors", "compagnon du Docteur", "702.124m"),
		row(PartnerGroup, "Partner", "partenariat", "702.124i"),
	}
}
