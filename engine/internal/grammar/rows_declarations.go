package grammar

import (
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// declarationRows are what attacking costs, and how many creatures one can block.
func declarationRows() categories {
	exerts := &ab.Do{Verb: ab.Feat, Feat: ab.Exerts, What: this}
	const exert, spared = "you may exert [?~|this creature] as [?he|it|she] attacks", "can't attack <Whom/spared>"
	const each = "} for each [?creature they control that's attacking you|of those creatures]"
	const kann, peut = "[#kann|können] ", "peu[#t|vent] "
	return categories{
		"spared": oneOf(english(you, "you"), english(ab.Union{you, yourWalkers}, "you or [?a planeswalker|planeswalkers] you control")),
		"rule": oneOf(
			english(ab.Spares{}, spared),
			english(ab.Spares{}, spared+" unless their controller pays {<Toll/n>"+each),
			english(ab.Spares{}, spared+" unless their controller pays {X"+each+", where X is <Toll/tally>"),
			english(ab.Spares{}, "can't attack unless [#its|their] controller pays {<Toll/n>}"),
			say(ab.BlocksMore{N: 1}, "can block an additional creature each combat", kann+"in jedem Kampf eine zusätzliche Kreatur blocken",
				peut+"bloquer une créature supplémentaire à chaque combat"),
			say(ab.BlocksMore{N: ab.AnyNumber}, "can block any number of creatures", kann+"beliebig viele Kreaturen blocken", peut+"bloquer n'importe quel nombre de créatures"),
			english(ab.BlocksMore{}, "can block an additional <N/numeral> creatures each combat"),
		),
		"ruleOnce": oneOf(
			english(ab.Spares{}, spared+" this turn"),
			english(ab.BlocksMore{N: 1}, "can block an additional creature this turn"),
			english(ab.BlocksMore{N: ab.AnyNumber}, "can block any number of creatures this turn"),
		),
		"unlimited": oneOf(english(&ab.Triggered{When: patterns{exerts}}, exert+". When you do, <Do/body>")),
		"casting":   oneOf(english(static(this, ab.MayBeExerted), exert)),
		"plainEvent": oneOf(
			english(&ab.Do{Verb: ab.Feat, Feat: ab.Exerts, Who: you, What: ab.All{}}, "you exert a <What.Of/permanent>"),
			english(&ab.Do{Verb: ab.Feat, Feat: ab.Enlists, What: this, To: ab.All{}}, "[?~|this creature] enlists a <To.Of/permanent>"),
		),
		"anyInstruction": oneOf(
			say(&ab.Procedure{Name: keyword.Exert}, "exert this creature, so that it stays tapped in your next untap step",
				"erschöpfe diese Kreatur, sodass sie in deinem nächsten Enttappsegment getappt bleibt",
				"surmenez cette créature, qui restera engagée à votre prochaine étape de dégagement"),
			say(&ab.Procedure{Name: keyword.Enlist}, "tap another creature to enlist it", "tappe eine andere Kreatur, um sie anzuwerben",
				"engagez une autre créature pour l'enrôler"),
		),
	}
}
