package grammar

import (
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// keywordRows makes rows from the table in package keyword. A plain keyword can share a line and be granted.
func keywordRows() categories {
	plain, ownLine, paying, names := oneOf(), oneOf(), oneOf(), oneOf()
	for _, k := range keyword.Rows {
		add := func(to *category, en, de, fr string) {
			fixed := &ab.Keyword{Name: k.Name}
			if k.Takes == keyword.Quality {
				fixed.Of = &ab.Filter{}
			}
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
			add(plain, " from <Of.Color/color>", " vor ^<Of.Color>", " contre le <Of.Color>")
		case keyword.Cost:
			add(ownLine, " <Cost.Mana/mana>", " <Cost.Mana>", " <Cost.Mana>")
			add(ownLine, "—^<Cost/cost>.", " — ^<Cost>.", " — ^<Cost>.")
		case keyword.Object:
			add(ownLine, " <Of/permanent>", " <Of:acc,ein>", " : <Of>")
		}
		names.rows = append(names.rows, say(k.Name, k.Name, k.German, k.French))
		if k.HelpsPay {
			add(paying, "", "", "")
		}
	}
	protection := &ab.Keyword{Name: keyword.Protection, Of: &ab.Filter{}}
	c := categories{
		"keyword": plain, "ownLineKeyword": ownLine, "payingKeyword": paying, "keywordName": names,
		"keywordLine": oneOf(
			alike(abilities{nil}, "<0/keyword>"),
			alike(abilities{nil}, "<0/keyword>[?;|,] <./keywordLine>"),
			also(abilities{protection, protection}, "protection from <0.Of.Color/color> and from <1.Of.Color/color>"),
		),
	}
	c.list("keywordList", "keyword", and, abilities{nil}, abilities{nil, nil})
	return c
}
