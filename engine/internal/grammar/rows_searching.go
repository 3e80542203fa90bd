package grammar

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	ab "example.com/inresponse/engine/internal/ability"
)

// searchingRows find cards by name and in several zones, put them face down, and divide them into piles.
func searchingRows() categories {
	search := func(reach ab.Reach) *ab.Do { return &ab.Do{Verb: ab.Search, Who: you, Reach: reach} }
	faceDown := func(d *ab.Do) *ab.Do { d.FaceDown = true; return d }
	opponent := &ab.Pick{N: one, Of: &ab.Filter{Noun: ab.Player, Whose: ab.Opponents{}}}
	value := stat(ab.ManaValue, ab.Subject{})
	inZone := func(zone ab.Zone) ab.Set { return ab.All{Of: &ab.Filter{Noun: ab.Card, Zone: zone}} }
	theirs := func(zone ab.Zone) ab.Set {
		return ab.All{Of: &ab.Filter{Noun: ab.Card, Zone: zone, Whose: ab.Opponents{}}}
	}
	return categories{
		"properName":    properNames(),
		"closedQuality": oneOf(english(nil, "named <./properName>")),
		"quality": oneOf(
			english(ab.Compare{A: value, Op: ab.Less, B: stat(ab.ManaValue, it)}, "with lesser mana value"),
			english(ab.Compare{A: value, Op: ab.AtMost, B: stat(ab.ManaValue, it)}, "with equal or lesser mana value"),
			also(ab.Compare{A: value, Op: ab.Equal, B: stat(ab.ManaValue, nil)}, "with the same mana value as <B.Of/namedOne>"),
			english(ab.Shares{Aspect: ab.Names, With: ab.Those{Among: ab.Linked{}}}, "with the same name as a <With.Of/card> exiled with [?~|this permanent]"),
		),
		"freeOrder": oneOf(
			english(search(ab.OrGraveyard), "search your library and/or graveyard for <What/pickedCard:acc>"),
			english(search(ab.AndGraveyard), "search your library and graveyard for <What/picked:acc>"),
			english(search(ab.AndGraveyardAndHand), "search <To/otherController>'s graveyard, hand, and library for <What/picked:acc>"),
			english(&ab.Do{Verb: ab.Search, Who: you, EachOne: true}, "search [own?their|your] library for <What/picked:acc> with different names"),
			english(faceDown(order(ab.Exile, 0)), "exile <What/cardsOrThings:acc> face down"),
			also(&ab.Do{Verb: ab.Move, Who: you, What: this, From: ab.Graveyard}, "put [?~|this card] <./destination> from your graveyard"),
			english(&ab.Do{Verb: ab.Move, Who: you, Into: ab.Library, How: ab.OnTop, N: ab.Sum{B: one}},
				"put <What/thing> into its owner's library just beneath the top <N.A/several> cards of that library"),
			also(move(ab.Library, ab.ShuffledIn), "put <What/things> on top of their owners' libraries, then those players shuffle"),
			also(&ab.Do{Verb: ab.Reveal, Who: you, What: &ab.Pick{Of: &ab.Filter{Noun: ab.Card, Zone: ab.Hand, Whose: pronoun(ab.Their)}}},
				"reveal a number of cards from their hand equal to <What.N/quantity>"),
		),
		"riders": oneOf(
			english(faceDown(&ab.Do{}), "face down <./underControl>"), english(faceDown(&ab.Do{}), "face down"),
			also(&ab.Do{How: ab.EntersTapped}, "<./underControl> tapped"),
		),
		"deedDone": oneOf(english(&ab.Did{Verb: ab.Search}, "you search your library this way")),
		"thing":    oneOf(also(pronoun(ab.TheRest), "all revealed cards not cast this way")),
		"picked": oneOf(
			english(&ab.Pick{N: one, Among: ab.Union{inZone(ab.Graveyard), inZone(ab.Hand)}},
				"a <Of/card> from <Among.0.Of.Whose&Among.1.Of.Whose/possessor> graveyard or hand"),
			english(&ab.Pick{Among: ab.Linked{}}, "<./howMany> <Of/card:=.> exiled with this permanent").onlyWritten(),
		),
		"wholeZone": oneOf(english(ab.Union{theirs(ab.Hand), theirs(ab.Graveyard)}, "all cards from all opponents' hands and graveyards")),
		"sentence": oneOf(
			english(&ab.Do{Verb: ab.Divvy, Who: opponent}, "an opponent separates <What/them> into two piles. Put one pile into your hand and the other into your graveyard"),
		),
		// A question quotes the clause without the one that it follows.
		"anyInstruction": oneOf(
			say(order(ab.Divvy, 0), "separate <What/them> into two piles", "teile <What:acc> in zwei Stapel auf", "séparez <What:acc> en deux tas"),
		),
		"laterClause": oneOf(english(order(ab.Divvy, 0),
			"separate <What/them> into two piles. An opponent chooses one of those piles. Put that pile into your hand and the other into your graveyard")),
		"clauseRun.tail": oneOf(also(ab.Clauses{nil}, ", and <0/laterClause> and <./lastOfRun>").orElse()),
		"lastOfRun":      oneOf(also(ab.Clauses{nil}, "<0/laterElided>")),
	}
}

// properNames are the names of other cards: words with capitals, and the small words and marks between them.
func properNames() *category {
	return &category{
		write: func(v ab.Part, _ Language, _ form) (text, bool) {
			name, _ := v.(ab.CalledBy)
			return text{words: string(name)}, name != ""
		},
		read: func(words []word) (ab.Part, int) {
			n := 0
			for i, w := range words {
				first, _ := utf8.DecodeRuneInString(w.printed)
				if unicode.IsUpper(first) || n == i && n > 1 && words[i-1].end == w.start && unicode.IsLetter(first) || i > 0 && words[i-1].text == "'" && w.text == "s" {
					n = i + 1
				} else if i == 0 || !slices.Contains([]string{"of", "the", "to", ",", "'", "-"}, w.text) {
					break
				}
			}
			var name strings.Builder
			for i, w := range words[:n] {
				if i > 0 && words[i-1].end < w.start {
					name.WriteByte(' ')
				}
				name.WriteString(w.printed)
			}
			if n == 0 {
				return nil, 0
			}
			return ab.CalledBy(name.String()), n
		},
	}
}
