package grammar

import ab "example.com/inresponse/engine/internal/ability"

// testRows are the clauses after "if", "unless" and "as long as". German puts their verb last.
func testRows() categories {
	is := func(f ab.Filter) ab.Is { return ab.Is{Fits: &f} }
	return categories{
		"selfCondition": oneOf(
			say(ab.Is{}, "<What/self:nom> is a <Fits/permanent:nom>", "<What:nom> <Fits:nom,ein> ist", "<What:nom> est <Fits:nom,un>"),
			say(is(ab.Filter{IsNot: ab.Tapped}), "<What/self:nom> is untapped", "<What:nom> ungetappt ist", "<What:nom> est dégagé[What@|e|s|es]"),
		),
		"condition": oneOf(
			see("selfCondition"),
			say(ab.Exists{}, "you control a <Of/yourPermanent:nom>", "du <Of:acc,ein> kontrollierst", "vous contrôlez <Of:acc,un>"),
		),
		// A resolving ability can also ask about what it has just named.
		"resolvingCondition": oneOf(
			see("condition"),
			english(ab.Is{What: it}, "it's a <Fits/permanent:nom>"),
			say(is(passing(ab.AttachedTo{})), "<What/self:nom> is attached to a <Fits.More.0.Host/permanent:nom>",
				"<What:nom> an <Fits.More.0.Host:acc,ein> angelegt ist", "<What:nom> est attaché[What@|e|s|es] à <Fits.More.0.Host:dat,un>"),
		),
		// An intervening "if" can ask about what triggered the ability, as it last was.
		"intervening": oneOf(
			see("condition"),
			say(ab.Compare{A: ab.Counters{Kind: ab.PlusOne, On: it}, Op: ab.Equal, B: ab.N(0)}, "it had no +1/+1 counters on it",
				"<it><pronoun> keine +1/+1-Marken hatte", "<it><pronoun> n'avait pas de marqueur +1/+1"),
		),
		"deedDone": oneOf(
			say(ab.Not{Test: &ab.Did{}}, "you don't", "du dies nicht tust", "vous ne le faites pas"),
			say(&ab.Did{}, "you do", "du dies tust", "vous faites ainsi"),
			say(ab.Not{Test: &ab.Did{Verb: ab.Create}}, "you didn't create a token this way",
				"du auf diese Weise keinen Spielstein erzeugt hast", "vous n'avez pas créé un jeton de cette manière"),
			say(&ab.Did{Verb: ab.Damage, Excess: true}, "excess damage was dealt to a permanent this way",
				"einer bleibenden Karte auf diese Weise überschüssiger Schaden zugefügt wurde",
				"un surplus de blessures a été infligé à un permanent de cette manière"),
		),
	}
}
