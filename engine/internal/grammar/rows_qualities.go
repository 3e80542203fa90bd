package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// qualityRows are further ways to describe an object: by its state, size, keywords, colours and controller.
func qualityRows() categories {
	c := categories{
		"flagKeyword":     oneOf(),
		"permanent.whose": oneOf(modifier{ab.Filter{}, "… <Whose/otherController:nom> controls", germanWhom + "<Whose:nom> kontrolliert,", "<.> que <Whose:nom> contrôle"}.around("permanent.chosen")),
		"otherController": oneOf(
			say(ab.Defender{}, "defending player", "<m:der,+verteidigend()>Spieler<s>", "<m:le>joueur défenseur"),
			say(pronoun(ab.ThatPlayer), "that player", "<m:jen>Spieler<s>", "<m:ce>joueur"),
			english(&ab.Target{Of: &ab.Filter{Noun: ab.Player}}, "target player"),
			english(&ab.Target{Of: &ab.Filter{Noun: ab.Player, Whose: ab.Opponents{}}}, "target opponent"),
		),
		"sizeBound": oneOf(sizeBounds()...),
		"twoColors": members([]card.Color{card.White, card.Blue, card.Black, card.Red, card.Green}, 2,
			english([]card.Color{0, 0}, "<0/color> or <1/color>")),
	}
	for _, k := range keyword.Rows {
		if k.Flag != 0 {
			c["flagKeyword"].rows = append(c["flagKeyword"].rows, say(k.Flag, k.Name, k.German, k.French))
		}
	}
	extend := func(name, inner string, modifiers ...modifier) {
		if c[name] == nil {
			c[name] = oneOf()
		}
		for _, m := range modifiers {
			c[name].rows = append(c[name].rows, m.around(inner))
		}
	}
	const allColors = card.White | card.Blue | card.Black | card.Red | card.Green
	for _, family := range []string{"permanent", "spell", "cast", "card"} {
		extend(family, family+".whose", modifier{passing(nil), "… with <More.0/sizeBound>", "<.> mit <More.0>", "<.> <More.0>"},
			modifier{passing(ab.Vanilla), "… with no abilities", "<.> ohne Fähigkeiten", "<.> sans capacité"})
		extend(family+".adjectives", family+".adjectives",
			modifier{ab.Filter{NotColor: allColors}, "colorless …", "<.:+farblos()>", "<.:&incolore()>"},
			modifier{fixed: ab.Filter{}, en: "<Color/twoColors> …"})
	}
	const flag = "<More.0.Keyword/flagKeyword:nom>"
	extend("permanent", "permanent.whose",
		modifier{passing(ab.Has{}), "… with " + flag, "<.> mit <More.0.Keyword:nom,noun>", "<.> avec <More.0.Keyword:nom,noun>"},
		modifier{passing(ab.Not{Test: ab.Has{}}), "… without <More.0.Test.Keyword/flagKeyword:nom>",
			"<.> ohne <More.0.Test.Keyword:nom,noun>", "<.> sans <More.0.Test.Keyword:nom,noun>"})
	inCombat := passing(ab.AnyOf{&ab.Filter{Is: ab.Attacking}, &ab.Filter{Is: ab.Blocking}})
	extend("permanent.adjectives", "permanent.adjectives",
		modifier{ab.Filter{Is: ab.Tapped}, "tapped …", "<.:+getappt()>", "<.:&engagé(e)>"},
		modifier{ab.Filter{IsNot: ab.Tapped}, "untapped …", "<.:+ungetappt()>", "<.:&dégagé(e)>"},
		modifier{ab.Filter{Is: ab.Blocking}, "blocking …", "<.:+blockend()>", "<.:&bloquant(e)>"},
		modifier{inCombat, "attacking or blocking …", "<.:+angreifend() oder blockend()>", "<.:&attaquant(e) ou bloquant(e)>"})
	token := &ab.Filter{Noun: ab.Permanent, Is: ab.Token}
	c["permanent.adjectives"].rows = append(c["permanent.adjectives"].rows,
		say(token, "token[#|s]", "<m>Spielstein[#|e]<s>", "<m>jeton[#|s]"),
		say(token, "<Types/stem> token[#|s]", "<m><Types>spielstein[#|e]<s>", "<m>jeton[#|s] de <Types>"),
	)
	return c
}

func sizeBounds() (rows []*row) {
	add := func(p ab.Property, en, de, fr string) {
		size := ab.Stat{Property: p, Of: ab.Subject{}}
		rows = append(rows,
			say(ab.Compare{A: size, Op: ab.AtLeast}, en+" <B/n> or greater", de+" <B> oder mehr", fr+" supérieure ou égale à <B>"),
			say(ab.Compare{A: size, Op: ab.AtMost}, en+" <B/n> or less", de+" <B> oder weniger", fr+" inférieure ou égale à <B>"))
	}
	add(ab.Power, "power", "Stärke", "de force")
	add(ab.Toughness, "toughness", "Widerstandskraft", "d'endurance")
	return rows
}
