package words

import (
	"regexp"
	"slices"
	"strings"
)

var (
	elidable = regexp.MustCompile(`(?i)(^| )(d|qu|lorsqu|puisqu)e $`)
	// An h is mute in Hydre, Homicide and Humilité, but not in Héraut, Héros or Horde.
	vowel = regexp.MustCompile(`(?i)^([aeiouàâæéèêîôœ]|hy|hom|hum)`)
)

// elide turns a final "de " or "que " into "d’" or "qu’" if the next word starts with a vowel.
func elide(before, next string) string {
	if vowel.MatchString(next) && elidable.MatchString(before) {
		return strings.TrimSuffix(before, "e ") + "’"
	}
	return before
}

// A French card name agrees as its first word does. Any word not listed is masculine singular.
var (
	frenchFeminine = strings.Fields(`
		Alséide Antienne Araignée Avant-garde Bagarreuse Bataille Botte Chienne Chromanticore Citadelle Colère
		Contorsion Contrainte Copie Croisée Croissance Directive Dispersion Dissolution Divination Dryade
		Défiguration Désinvocation Embardée Exhumation Extinction Finesse Force Forêt Foudre Fuite Horde Humilité
		Hydre Infestation Jambières Kestia Lame Lampade Lande Licorne Louve Machine Mine Montagne Naturalisation
		Naïade Noble Négation Omniscience Opalescence Oréade Pierre Plaine Ride Réquisitionneuse Sagacité Salve
		Sirène Souveraine Sphère Statuaire Surveillance Tempête Thalia Trinisphère Vision Vulperruche Yeva
		Zombification Éclaireuse Épée Île Aide`)
	frenchPlural = strings.Fields("Elfes Grizzlis Jambières Pillards")
)

func frenchAgreement(name string) (feminine, plural bool) {
	first, _, _ := strings.Cut(name, " ")
	first = strings.TrimSuffix(first, ",")
	return slices.Contains(frenchFeminine, first), slices.Contains(frenchPlural, first)
}
