package grammar

import ab "example.com/inresponse/engine/internal/ability"

// amountRows are numbers as an ability uses them, and the things that it counts out.
func amountRows() categories {
	count, counters := ab.Count{Of: ab.All{}}, ab.Counters{Kind: ab.PlusOne}
	return categories{
		"n":      via(fromN, toN, see("digits")),
		"minusN": via(fromN, toN, wrap("-<./negative>", "-<.>", "-<.>")),
		"number": oneOf(see("n"), alike(ab.X{}, "<pl>X")),
		"signed": oneOf(wrap("+<./number>", "+<.>", "+<.>"), see("minusN"), alike(ab.Times{N: -1, Of: ab.X{}}, "-X")),
		"count": oneOf(
			say(one, "<sg>a", "[@einen|eine|ein|][dative?r|]", "[@un|une||]"),
			also(one, "one"),
			see("several"),
		),
		"several":  oneOf(see("severalN"), alike(ab.X{}, "<pl>X")),
		"severalN": via(fromN, toN, see("numeral")),

		// per follows "for each". A quantity follows "equal to", and German gives it the case asked for.
		"per": oneOf(
			say(count, "<Of.Of/counted:nom>", "<Of.Of:acc,jed>", "<Of.Of:nom,chaque>"),
			say(counters, "+1/+1 counter on <On/self:acc>", "jede +1/+1-Marke auf <On:dat>", "chaque marqueur +1/+1 sur <On:dat>"),
		),
		"tally": oneOf(
			say(count, "the number of <Of.Of/counted:nom,pl>", "<f:der>Anzahl an <Of.Of:dat,pl>", "le nombre de <Of.Of:nom,pl>"),
			say(counters, "the number of +1/+1 counters on <On/self:acc>",
				"<f:der>Anzahl an +1/+1-Marken auf <On:dat>", "le nombre de marqueurs +1/+1 sur <On:dat>"),
		),
		"quantity": oneOf(
			see("tally"),
			say(ab.Stat{Property: ab.Power, Of: it}, "its power", "<f:sein>Stärke", "sa force"),
			say(ab.Stat{Property: ab.ManaValue, Of: it}, "its mana value", "<m:sein>Manabetrag<s>", "sa valeur de mana"),
		),

		"life": oneOf(
			wrap("<./number> life", "<.> Lebenspunkt[.#|e]", "<.> point[.#|s] de vie"),
			say(ab.Times{}, "<N/positive> life for each <Of/per>", "für <Of> <N> Lebenspunkt[N#|e]", "<N> point[N#|s] de vie pour <Of>"),
			wrap("life equal to <./quantity>", "Lebenspunkte in Höhe <.:gen>", "un nombre de points de vie égal à <.>"),
		),
		"cards": oneOf(
			wrap("<./count> card[.#|s]", "<.:nom,f> Karte[.#|n]", "<.:nom,f> carte[.#|s]"),
			wrap("a card for each <./per>", "für <.> eine Karte", "une carte pour <.>"),
			wrap("cards equal to <./quantity>", "Karten in Höhe <.:gen>", "un nombre de cartes égal à <.>"),
		),
		"additionalCards": oneOf(
			wrap("<./count> additional card[.#|s]", "<.:nom,f> zusätzliche Karte[.#|n]", "<.:nom,f> carte[.#|s] supplémentaire[.#|s]"),
		),
		"counters": oneOf(
			wrap("<./count> +1/+1 counter[.#|s]", "<.:f> +1/+1-Marke[.#|n]", "<.:m> marqueur[.#|s] +1/+1"),
		),
	}
}

func fromN(n ab.N) (int, bool) { return int(n), true }
func toN(n int) (ab.N, bool)   { return ab.N(n), true }
