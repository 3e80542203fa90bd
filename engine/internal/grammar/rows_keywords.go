package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// keywordRows makes rows from the table in package keyword. A plain keyword can share a line and be granted.
func keywordRows() categories {
	plain, ownLine, paying, names := oneOf(), oneOf(), oneOf(), oneOf()
	for _, k := range keyword.Rows {
		add := func(to *category, en, de, fr string) {
			fixed := &ab.Keyword{Name: k.Name}
			to.rows = append(to.rows, say(fixed, k.Name+en, when(k.German != "", k.German+de), when(k.French != "", k.French+fr)))
		}
		switch k.Takes {
		case keyword.Nothing:
			add(plain, "", "", "")
		case keyword.Mana:
			add(plain, " <Cost.Mana/mana>", " <Cost.Mana>", " <Cost.Mana>")
		case keyword.Number:
			add(plain, " <N/positive>", " <N>", " <N>")
		case keyword.Quality:
			add(plain, " from <Of/protectedFrom>", " vor <Of>", " contre <Of>")
		case keyword.Cost:
			add(ownLine, " <Cost.Mana/mana>", " <Cost.Mana>", " <Cost.Mana>")
			add(ownLine, "—^<Cost/cost>.", " — ^<Cost>.", " — ^<Cost>.")
		case keyword.NumberAndCost:
			add(ownLine, " <N/positive>—<Cost.Mana/mana>", " <N> — <Cost.Mana>", " <N> — <Cost.Mana>")
		case keyword.Object:
			add(ownLine, " <Of/permanent>", " <Of:acc,ein>", " : <Of>")
		}
		names.rows = append(names.rows, say(k.Name, k.Name, k.German, k.French))
		if k.ForSpells && k.Takes == keyword.Nothing {
			add(paying, "", "", "")
		}
	}
	protection := &ab.Keyword{Name: keyword.Protection}
	c := categories{
		"keyword": plain, "ownLineKeyword": ownLine, "payingKeyword": paying, "keywordName": names,
		"keywordLine": oneOf(
			alike(abilities{nil}, "<0/keyword>"),
			alike(abilities{nil}, "<0/keyword>[?;|,] <./keywordLine>"),
			see("twoProtections"),
		),
		"twoProtections": oneOf(also(abilities{protection, protection}, "protection from <0.Of/protectedFrom> and from <1.Of/protectedFrom>")),
		"grantedList":    oneOf(also(nil, "<./twoProtections>")),
		"protectedFrom": oneOf(
			say(&ab.Filter{}, "<Color/color>", "^<Color>", "le <Color>"),
			say(&ab.Filter{Color: card.Green<<1 - 1}, "[?each color|all colors]", "allen Farben", "toutes les couleurs"),
			say(&ab.Filter{}, "everything", "allem", "tout"),
			say(&ab.Filter{}, "<Types/singleType:pl>", "<Types:dat,pl>", "<Types:acc,pl,le>"),
			say(&ab.Filter{Subtypes: []card.Subtype{""}}, "<Subtypes.0/subtypeNoun:pl>", "<Subtypes.0:dat,pl>", "<Subtypes.0:acc,pl,le>"),
		),
	}
	c.list("keywordList", "keyword", and, abilities{nil}, abilities{nil, nil})
	return c
}
