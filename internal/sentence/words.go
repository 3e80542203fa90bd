package sentence

import (
	"strings"
	"sync"
)

// class says how likely a word is to be part of a name.
type class uint8

const (
	// versus only ever stands between names, and joining often does.
	versus class = iota
	joining
	// linking words stand inside many names, and the other small ones inside a few.
	linking
	small
	// jargon is what rules questions are made of.
	jargon
	rare
)

// elided are the French words that lean on the next with an apostrophe.
var elided = []string{"c", "d", "j", "l", "m", "n", "s", "t", "qu", "lorsqu"}

var lists = [...]string{
	versus:  "vs versus v",
	joining: "and or plus against und oder gegen et ou contre",
	linking: "of the der des de du la le les l d à au aux",
	small: `a an to in on at by for from with without into onto out as if when whenever while after before then than
		but so not no do does doesn't don't did didn't is isn't are was were be been being can can't cannot could will won't would should
		has have had having it its it's i i'm me my mine own you your we our they them their theirs he his she her this that these
		those there what what's which who how why where still also both each other another all any already again only just even
		too now first two three one some about between because opponent opponent's opp opp's opposing enemy please
		die das den dem ein eine einen einem einer eines im ins am an auf aus bei mit ohne nach von vom vor zu zum zur für durch als wenn
		ob dann aber nicht kein keine ist sind wird werden kann darf muss hat habe haben es ich mir mich mein meine meinen meinem
		meiner meines er sie ihn ihm ihr ihre sein seine seinen seinem seiner was wie wer warum welche welcher noch auch schon bereits
		trotzdem beide man sich während danach darauf gegner gegners gegnerische gegnerischen gegnerischer gegnerisches
		un une en dans sur sous avec sans par pour si quand lorsque lorsqu puis mais ne n pas que qu qui quoi quel quelle comment
		pourquoi est est-ce sont ce c cette se s il elle ils je j m t ai mon ma mes son sa ses leur peut peut-il peut-elle peut-on peux
		puis-je encore déjà aussi toujours après avant pendant alors adversaire adverse`,
	jargon: `happen happens work works interact interacts interaction meet meets together combo cast casts casting play plays played
		playing use uses used target targets targeting targeted respond responds responding response resolve resolves kill kills killed
		die dies died destroy destroys destroyed survive survives counter counters countered exile exiles exiled sacrifice sacrificed
		remove removes removed bounce bounced flicker flickered blink blinked copy copies copied trigger triggers triggered enter enters
		entering leave leaves stay stays attack attacks attacking block blocks blocked blocking tap taps tapped untap pay pays paid cost
		costs get gets go goes put make makes become becomes keep keeps lose loses gain gains draw draws deal deals stop stops save
		saves prevent prevents affect affects count counts apply applies activate activates activated control controls equip equipped
		enchant enchants enchanted attach attached bestow bestows bestowed improvise improvises fizzle fizzles hit hits beat beats win wins
		creature creatures spell spells ability abilities card cards aura token tokens land lands artifact artifacts enchantment permanent
		mana damage life turn stack battlefield board graveyard hand library combat power toughness effect effects player commander etb
		flash flying trample deathtouch lifelink hexproof indestructible protection twice same time many much up down off away back
		macht machen passiert geschieht funktioniert funktionieren wirke wirkt wirken gewirkt spiele spielt spielen gespielt ziel zielt anvisieren
		antwort reaktion antworte antwortet stirbt sterben tötet töten zerstört zerstören überlebt neutralisiert neutralisieren kontern
		opfern geopfert kommt kommen bleibt liegt löst ausgelöst angreifen greift blockt blocken tappen bezahlen kostet bekommt
		kontrolliere kontrolliert trifft treffen zusammen göttergabe improvisieren kreatur kreaturen zauberspruch fähigkeit karte karten
		spiel spielfeld friedhof stapel schaden zug
		fait faire passe passe-t-il arrive arrive-t-il fonctionne marche lance lancer lancé joue jouer joué cible cibler ciblé réponse réponds répond
		meurt meurt-il meurt-elle tue tuer détruit détruire survit survit-il survit-elle contrecarre contrecarrer contrecarré sacrifier
		reste déclenche attaque attaquer bloque bloquer engager payer coûte contrôle ensemble grâce improvisation créature créatures sort
		capacité carte cartes jeu champ bataille cimetière pile blessures tour`,
}

var classes = sync.OnceValue(func() map[string]class {
	all := map[string]class{}
	for c := jargon + 1; c > versus; c-- { // a word that two languages share takes the lower class
		for _, key := range keys(lists[c-1]) {
			all[key] = c - 1
		}
	}
	return all
})

func classOf(key string) class {
	if c, listed := classes()[key]; listed {
		return c
	}
	if strings.Trim(key, "0123456789") == "" {
		return small
	}
	return rare
}
