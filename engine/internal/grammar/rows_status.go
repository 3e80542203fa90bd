package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// statusRows are the conditions and qualities that static abilities and the definitions of keywords ask about.
func statusRows() categories {
	stat := func(p ab.Property, of ab.Set) ab.Amount { return ab.Stat{Property: p, Of: of} }
	exceeds := func(p ab.Property) ab.Test {
		return ab.Compare{A: stat(p, this), Op: ab.Less, B: stat(p, pronoun(ab.ThatCreature))}
	}
	isCreature := ab.Is{What: this, Fits: &ab.Filter{Types: card.Creature}} // 702.100c
	happened := func(event *ab.Do) ab.Test { return ab.Compare{A: ab.Happened{Event: event}, Op: ab.AtLeast, B: one} }
	names := oneOf()
	for _, k := range keyword.Rows {
		if k.Flag == 0 {
			names.rows = append(names.rows, say(ab.HasNamed(k.Name), k.Name, k.German, k.French))
		}
	}
	quality := func(test ab.Test, en, de, fr string) *row {
		return modifier{passing(test), "… " + en, "<.> " + de, "<.> " + fr}.around("permanent.whose")
	}
	plusOnes := func(on ab.Set) ab.Test {
		return ab.Compare{A: ab.Counters{Kind: ab.PlusOne, On: on}, Op: ab.AtLeast, B: one}
	}
	withCounters := &ab.Replace{Would: enters(nil), With: &ab.Do{}}
	const with = "<With.N/count> <With.Counter/counterKind> counter[With.N#|s] on it"
	const mit, avec = "mit <With.N:dat,f,dative> <With.Counter>-Marke[With.N#|n] ins Spiel", "avec <With.N:m> marqueur[With.N#|s] <With.Counter>"
	return categories{
		"namedKeyword": names,
		"permanent": oneOf(
			quality(nil, "with <More.0/namedKeyword:nom>", "mit <More.0:nom,noun>", "avec <More.0:nom,noun>"),
			quality(ab.Not{}, "without <More.0.Test/namedKeyword:nom>", "ohne <More.0.Test:nom,noun>", "sans <More.0.Test:nom,noun>"),
			quality(ab.Compare{A: stat(ab.Power, this), Op: ab.Less, B: stat(ab.Power, ab.Subject{})}, "with greater power", "mit größerer Stärke", "de force supérieure"),
		),
		"condition": oneOf(
			say(ab.YourTurn, "it's your turn", "du am Zug bist", "c'est votre tour"),
			say(ab.Not{Test: ab.YourTurn}, "it's not your turn", "du nicht am Zug bist", "ce n'est pas votre tour"),
			say(ab.Exists{}, "defending player controls a <Of/defendingPermanent:nom>",
				"der verteidigende Spieler <Of:acc,ein> kontrolliert", "le joueur défenseur contrôle <Of:acc,un>"),
			say(happened(&ab.Do{Verb: ab.Damage, To: ab.Opponents{}}), "an opponent was dealt damage this turn",
				"einem Gegner in diesem Zug Schaden zugefügt wurde", "un adversaire a subi des blessures ce tour-ci"),
			say(happened(&ab.Do{Verb: ab.LoseLife, Who: ab.Opponents{}}), "an opponent lost life this turn",
				"ein Gegner in diesem Zug Lebenspunkte verloren hat", "un adversaire a perdu des points de vie ce tour-ci"),
			say(plusOnes(it), "it has a +1/+1 counter on it", "<it><pronoun> eine +1/+1-Marke hat", "<it><pronoun> a un marqueur +1/+1"),
			say(plusOnes(nil), "<A.On/known:nom> has a +1/+1 counter on it", "<A.On:nom> eine +1/+1-Marke hat", "<A.On:nom> a un marqueur +1/+1"),
		),
		"defendingPermanent": oneOf(alike(&ab.Filter{Whose: ab.Defender{}}, "<./permanent>")),
		"intervening": oneOf(
			say(ab.AllOf{isCreature, ab.AnyOf{exceeds(ab.Power), exceeds(ab.Toughness)}}, "that creature has greater power or toughness than this creature",
				"jene Kreatur eine größere Stärke oder Widerstandskraft als diese Kreatur hat",
				"celle-ci a une force ou une endurance supérieure à celle de cette créature"),
			say(ab.Compare{A: ab.Counters{Kind: ab.MinusOne, On: it}, Op: ab.Equal, B: ab.N(0)}, "it had no -1/-1 counters on it",
				"<it><pronoun> keine -1/-1-Marken hatte", "<it><pronoun> n'avait pas de marqueur -1/-1"),
		),
		"status": oneOf(
			say(&ab.Filter{Is: ab.Attacking}, "attacking", "angreift", "attaque"),
			say(&ab.Filter{Is: ab.Tapped}, "tapped", "getappt ist", "est engagé[@|e|s|es]"),
			say(&ab.Filter{IsNot: ab.Tapped}, "untapped", "ungetappt ist", "est dégagé[@|e|s|es]"),
			say(&ab.Filter{Is: ab.Enchanted}, "enchanted", "verzaubert ist", "est enchanté[@|e|s|es]"),
			say(&ab.Filter{Types: card.Legendary}, "legendary", "legendär ist", "est légendaire"),
			say(&ab.Filter{}, "<Color/color>", "<Color> ist", "est de couleur <Color>"),
			wrap("a <./permanent:nom>", "<.:nom,ein> ist", "est <.:nom,un>"),
		),
		"static": oneOf(
			also(&ab.Static{While: ab.YourTurn}, "during your turn, <./static>"),
			also(&ab.Static{While: ab.YourTurn}, "<What/group> <Changes/changes> during your turn"),
			say(&ab.Static{While: ab.Is{}}, "as long as <What&While.What/host> is <While.Fits/status>, it <Changes/changes>",
				"solange <What:nom> <While.Fits>, <it><Changes:afterPronoun,inverted>", "tant que <What:nom> <While.Fits:=What>, <it><pronoun> <Changes>"),
			also(&ab.Static{While: ab.Is{}}, "<What&While.What/host> <Changes/changes> as long as it's <While.Fits/status>"),
			also(&ab.Static{While: ab.Is{}}, "<What&While.What/creatureSelf> <Changes/changes> as long as it's <While.Fits/status>"),
		),
		"replacing": oneOf(
			say(withCounters, "<Would.What/self> enters with "+with, "<Would.What:nom> kommt "+mit, "<Would.What:nom> arrive "+avec),
			say(withCounters, "if <If/onEntering>, <Would.What/self> enters with "+with,
				"falls <If>, kommt <Would.What:nom> "+mit, "si <If>, <Would.What:nom> arrive "+avec),
			also(withCounters, "<Would.What/self> enters with "+with+" if <If/onEntering>"),
			also(&ab.Replace{Would: enters(this), If: ab.Paid{Keyword: keyword.Kicker}, With: &ab.Do{}},
				"if [?~|this creature] was kicked, it enters with "+with),
			say(withCounters, "<Would.What/self> enters with a <With.Counter/counterKind> counter on it for each <With.N/per>",
				"<Would.What:nom> kommt für <With.N> mit einer <With.Counter>-Marke ins Spiel",
				"<Would.What:nom> arrive avec un marqueur <With.Counter> pour <With.N>"),
			say(&ab.Replace{Would: enters(ab.All{}), With: &ab.Do{Counter: ab.PlusOne, N: one}},
				"each <Would.What.Of/permanent> enters with an additional +1/+1 counter on it",
				"<Would.What.Of:nom,jed> kommt mit einer zusätzlichen +1/+1-Marke ins Spiel",
				"<Would.What.Of:nom,chaque> arrive avec un marqueur +1/+1 supplémentaire"),
		),
		"onEntering": oneOf(
			see("condition"),
			say(ab.Paid{Keyword: keyword.Kicker}, "it was kicked", "die Bonuskosten bezahlt wurden", "le coût de kick a été payé"),
		),
		"order": oneOf(
			say(&ab.Do{Verb: ab.AddCounters, Who: you, Counter: ab.PlusOne}, "put a +1/+1 counter on <What/single:acc> for each <N/per>",
				"<verb:lege,legen> für <N> eine +1/+1-Marke auf <What:acc>", "<verb:mettez,mettre> un marqueur +1/+1 sur <What:dat> pour <N>"),
			say(&ab.Do{Verb: ab.Move, Who: you, Into: ab.Battlefield, How: ab.Returns | ab.UnderOwner, Counter: ab.MinusOne, N: one},
				"return <What/thatCard:acc> to the battlefield under its owner's control with a -1/-1 counter on it",
				"<verb:bringe,zurückbringen> <What:acc> unter der Kontrolle [What@seines|ihres|seines|ihres] Besitzers mit einer -1/-1-Marke ins Spiel"+back,
				"<verb:renvoyez,renvoyer> <What:acc> sur le champ de bataille sous le contrôle de son propriétaire avec un marqueur -1/-1"),
		),
	}
}
