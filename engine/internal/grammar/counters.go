package grammar

import (
	"slices"
	"strings"
	"unicode"

	ab "example.com/inresponse/engine/internal/ability"
)

// counterNames gives German, as the start of a compound, and French. The others stay English.
var counterNames = map[ab.Counter][2]string{
	"age": {"Alters", "âge"}, "blood": {"Blut", "sang"}, "bounty": {"Kopfgeld", "prime"}, "brick": {"Ziegel", "brique"},
	"charge": {"Ladungs", "charge"}, "corpse": {"Leichen", "cadavre"}, "deathtouch": {"Todesberührung", "contact mortel"},
	"depletion": {"Erschöpfungs", "épuisement"}, "divinity": {"Göttlichkeits", "divinité"}, "doom": {"Verdammnis", "fatalité"},
	"double strike": {"Doppelschlag", "double initiative"}, "energy": {"Energie", "énergie"}, "exalted": {"Edelmut", "exaltation"},
	"experience": {"Erfahrungs", "expérience"}, "fade": {"Verblassens", "évanescence"}, "fate": {"Schicksals", "destin"},
	"finality": {"Endgültigkeits", "finalité"}, "first strike": {"Erstschlag", "initiative"}, "flood": {"Flut", "inondation"},
	"flying": {"Flugfähigkeit", "vol"}, "fuse": {"Zündschnur", "amorce"}, "growth": {"Wachstums", "croissance"},
	"haste": {"Eile", "célérité"}, "hexproof": {"Fluchsicherheit", "défense talismanique"}, "ice": {"Eis", "glace"},
	"indestructible": {"Unzerstörbarkeit", "indestructible"}, "ki": {"Ki", "ki"}, "level": {"Stufen", "niveau"},
	"lifelink": {"Lebensverknüpfung", "lien de vie"}, "lore": {"Sagen", "sapience"}, "loyalty": {"Loyalitäts", "loyauté"},
	"menace": {"Bedrohlichkeit", "menace"}, "oil": {"Öl", "huile"}, "page": {"Seiten", "page"}, "poison": {"Gift", "poison"},
	"quest": {"Quest", "quête"}, "reach": {"Reichweite", "portée"}, "shadow": {"Irrealität", "distorsion"},
	"shield": {"Schild", "bouclier"}, "soul": {"Seelen", "âme"}, "spore": {"Sporen", "spore"}, "storage": {"Lager", "stock"},
	"study": {"Studien", "étude"}, "stun": {"Betäubungs", "étourdissement"}, "time": {"Zeit", "temps"},
	"trample": {"Trampelschaden", "piétinement"}, "verse": {"Vers", "versification"}, "vigilance": {"Wachsamkeit", "vigilance"},
	"wish": {"Wunsch", "souhait"},
}

// Counter returns the name of a kind of counter, as it stands before "counter" and "-Marke", and after "marqueur".
func (l Language) Counter(kind ab.Counter) string {
	name := string(kind)
	if names, ok := counterNames[kind]; ok && l != English {
		name = names[l-1]
	}
	switch {
	case l == English || strings.Contains(name, "/"):
		return name
	case l == German:
		return Capitalized(name)
	}
	return "«\u00a0" + name + "\u00a0»"
}

// noCounterNames are the other words that can stand before "counter".
var noCounterNames = strings.Fields(`a additional all and any both chosen different each extra fewer had has have instead its last less many may
	more no of one or other same such that the their then these this those to with without would x
	two three four five six seven eight nine ten first second third`)

// counterWords has the name of a counter. Any word is one, since 122.1 lists all those that do something of themselves.
func counterWords() categories {
	return categories{"counterKind": {
		write: func(v ab.Part, l Language, _ form) (text, bool) {
			kind, _ := v.(ab.Counter)
			return text{words: l.Counter(kind)}, kind != ""
		},
		read: func(words []word) (ab.Part, int) {
			n := slices.IndexFunc(words[:min(len(words), 6)], func(w word) bool { return w.text == "counter" || w.text == "counters" })
			name := texts(words[:max(n, 0)])
			isSize := func(sign, number string) bool {
				return (sign == "+" || sign == "-") && isDigits(number) && len(number) == 1
			}
			switch kind := ab.Counter(strings.Join(name, " ")); {
			case n == 5 && isSize(name[0], name[1]) && name[2] == "/" && isSize(name[3], name[4]):
				return ab.Counter(strings.Join(name, "")), n
			case kind.IsKeyword(), n == 1 && strings.TrimFunc(name[0], unicode.IsLetter) == "" && !slices.Contains(noCounterNames, name[0]):
				return kind, n
			}
			return nil, 0
		},
	}}
}
