package grammar

import (
	"strings"

	ab "example.com/inresponse/engine/internal/ability"
)

// A happening is what one object does, with the words that follow its subject.
type happening struct {
	event               ab.Do
	subject, en, de, fr string
}

const anything, anyCreature = "triggering", "triggeringCreature"

var (
	onEntering  = happening{*enters(nil), anything, "enters", "ins Spiel kommt", "arrive sur le champ de bataille"}
	onAttacking = happening{ab.Do{Verb: ab.Attack}, anyCreature, "attacks", "angreift", "attaque"}
	onBlocking  = happening{ab.Do{Verb: ab.Block}, anyCreature, "blocks", "blockt", "bloque"}
	onBlocked   = happening{ab.Do{Verb: ab.BecomeBlocked}, anyCreature, "becomes blocked", "geblockt wird", "devient bloqué[What@|e||es]"}
	onDying     = happening{ab.Do{Verb: ab.Move, From: ab.Battlefield, Into: ab.Graveyard, How: ab.Dies}, anyCreature, "dies", "stirbt", "meurt"}
	onBuried    = happening{
		ab.Do{Verb: ab.Move, From: ab.Battlefield, Into: ab.Graveyard}, anything, "is put into a graveyard from the battlefield",
		"aus dem Spiel auf einen Friedhof gelegt wird", "est mis[What@|e||es] dans un cimetière depuis le champ de bataille",
	}
	onDeparting = happening{ab.Do{Verb: ab.Move, From: ab.Battlefield}, anything, "leaves the battlefield", "das Spiel verlässt", "quitte le champ de bataille"}
	onBanished  = happening{
		ab.Do{Verb: ab.Move, From: ab.Battlefield, Into: ab.InExile}, anything, "is put into exile[? from the battlefield|]",
		"aus dem Spiel ins Exil geschickt wird", "est mis[What@|e||es] en exil depuis le champ de bataille",
	}
)

func (h happening) row() *row {
	return say(&h.event, "<What/"+h.subject+"> "+h.en, "<What:nom> "+h.de, "<What:nom> "+h.fr)
}

// objectEvents are what happens to one object.
func objectEvents() (rows []*row) {
	targeted := func(noun ab.Noun, whose ab.Set, en, de, fr string) happening {
		h := happening{ab.Do{Verb: ab.BecomeTarget}, anything, "becomes the target of " + en, "das Ziel " + de, "devient la cible " + fr}
		if whose != nil || noun == ab.OnStack {
			h.event.Who = ab.All{Of: &ab.Filter{Noun: noun, Whose: whose}}
		}
		return h
	}
	const both, en, de, fr = ab.OnStack | ab.StackAbility, "a spell or ability", "eines Zauberspruchs oder einer Fähigkeit wird", "d'un sort ou d'une capacité"
	other := ab.All{}
	for _, h := range []happening{
		onEntering, onAttacking, onDying, onBuried, onDeparting, onBlocking, onBlocked,
		targeted(both, nil, en, de, fr),
		targeted(both, ab.Opponents{}, en+" an opponent controls", de+", den bzw. die ein Gegner kontrolliert,", fr+" qu'un adversaire contrôle"),
		targeted(both, you, en+" you control", de+", den bzw. die du kontrollierst,", fr+" que vous contrôlez"),
		targeted(ab.OnStack, nil, "a spell", "eines Zauberspruchs wird", "d'un sort"),
		{ab.Do{Verb: ab.Mutate}, anyCreature, "mutates", "mutiert", "subit une mutation"},
		{ab.Do{Verb: ab.Tap}, anyCreature, "becomes tapped", "getappt wird", "devient engagé[What@|e||es]"},
		{ab.Do{Verb: ab.Untap}, anyCreature, "becomes untapped", "enttappt wird", "devient dégagé[What@|e||es]"},
		{ab.Do{Verb: ab.Designate, As: ab.Monstrous}, anyCreature, "becomes monstrous", "monströs wird", "devient monstrueu[What@x|se|x|ses]"},
		{ab.Do{Verb: ab.Designate, As: ab.Renowned}, anyCreature, "becomes renowned", "ruhmvoll wird", "devient réputé[What@|e||es]"},
		{ab.Do{Verb: ab.Attack, How: ab.Alone}, anyCreature, "attacks alone", "alleine angreift", "attaque seul[What@|e||es]"},
		{ab.Do{Verb: ab.Attack, To: you}, anyCreature, "attacks you", "dich angreift", "vous attaque"},
		{ab.Do{Verb: ab.GoUnblocked}, anyCreature, "attacks and isn't blocked", "angreift und nicht geblockt wird", "attaque et n'est pas bloqué[What@|e||es]"},
		{ab.Do{Verb: ab.Block, To: other}, "known", "blocks a <To.Of/permanent>", "<To.Of:acc,ein> blockt", "bloque <To.Of:acc,un>"},
		{
			ab.Do{Verb: ab.BecomeBlocked, To: other}, "known", "becomes blocked by a <To.Of/permanent>",
			"von <To.Of:dat,ein> geblockt wird", onBlocked.fr + " par <To.Of:dat,un>",
		},
		{
			ab.Do{Verb: ab.Attack, How: ab.InCompany}, "creatureSelf", "and at least <N/severalN> other creatures attack",
			"und mindestens <N> andere Kreaturen angreifen", "et au moins <N> autres créatures attaquent",
		},
		{
			ab.Do{Verb: ab.Move, Into: ab.Graveyard}, "self", "is put into a graveyard from anywhere",
			"von irgendwoher auf einen Friedhof gelegt wird", "est mis[What@|e||es] dans un cimetière d'où que ce soit",
		},
	} {
		rows = append(rows, h.row())
	}
	return append(rows,
		say(&ab.Do{Verb: ab.AddCounters, Counter: ab.PlusOne}, "one or more +1/+1 counters are put on <What/"+anyCreature+">",
			"eine oder mehrere +1/+1-Marken auf <What:acc> gelegt werden", "au moins un marqueur +1/+1 est mis sur <What:dat>"),
	)
}

// eventPairs are two events with one subject.
func eventPairs() (rows []*row) {
	french := func(h happening) string { return strings.ReplaceAll(h.fr, "[What@", "[0.What@") }
	for _, pair := range [][2]happening{
		{onEntering, onAttacking}, {onEntering, onDying}, {onEntering, onBuried}, {onEntering, onDeparting}, {onAttacking, onBlocking}, {onAttacking, onDying},
		{onBlocking, onBlocked}, {onDying, onBanished},
	} {
		a, b := pair[0], pair[1]
		subject := anyCreature
		if a.subject == b.subject {
			subject = a.subject
		}
		rows = append(rows, say(patterns{&a.event, &b.event}, "<0.What&1.What/"+subject+"> "+a.en+" or "+b.en,
			"<0.What:nom> "+a.de+" oder "+b.de, "<0.What:nom> "+french(a)+" ou "+french(b)))
	}
	return append(rows,
		say(patterns{{Verb: ab.Block, To: ab.All{}}, {Verb: ab.BecomeBlocked, To: ab.All{}}},
			"<0.What&1.What/known> blocks or becomes blocked by a <0.To.Of&1.To.Of/permanent>",
			"<0.What:nom> <0.To.Of:acc,ein> blockt oder von einer solchen geblockt wird",
			"<0.What:nom> bloque ou "+french(onBlocked)+" par <0.To.Of:dat,un>"),
		say(patterns{{Verb: ab.Cast, Who: you, What: ab.All{}}, {Verb: ab.Copy, Who: you, What: ab.All{}}},
			"you cast or copy a <0.What.Of&1.What.Of/anyonesCast>", "du <0.What.Of:acc,ein> wirkst oder kopierst", "vous lancez ou copiez <0.What.Of:acc,un>"),
	)
}

// groupEvents happen to several objects at once, and trigger once.
func groupEvents() []*row {
	group := func(event ab.Do, family, en, de, fr string) *row {
		event.What, event.How = ab.All{}, event.How|ab.OneOrMore
		return say(&event, "one or more <What.Of/"+family+":pl> "+en, "mindestens <What.Of:nom,ein> "+de, "au moins <What.Of:nom,un> "+fr)
	}
	attackWith := &ab.Do{Verb: ab.Attack, Who: you, What: ab.All{}, How: ab.OneOrMore}
	return []*row{
		group(onEntering.event, "permanent", "enter", onEntering.de, onEntering.fr),
		group(onDying.event, "permanent", "die", onDying.de, onDying.fr),
		group(onAttacking.event, "permanent", "attack", onAttacking.de, onAttacking.fr),
		group(onDeparting.event, "permanent", "leave the battlefield", onDeparting.de, onDeparting.fr),
		group(ab.Do{Verb: ab.Move, From: ab.Graveyard}, "yourBuried", "leave your graveyard", "deinen Friedhof verlässt", "quitte votre cimetière"),
		group(ab.Do{Verb: ab.Move, Into: ab.Graveyard}, "yourBuried", "are put into your graveyard from anywhere",
			"von irgendwoher auf deinen Friedhof gelegt wird", "est mise dans votre cimetière d'où qu'elle vienne"),
		say(&ab.Do{Verb: ab.Move, Into: ab.Graveyard, What: ab.All{}}, "a <What.Of/yourBuried> is put into your graveyard from anywhere",
			"<What.Of:nom,ein> von irgendwoher auf deinen Friedhof gelegt wird", "<What.Of:nom,un> est mise dans votre cimetière d'où qu'elle vienne"),
		say(attackWith, "you attack with one or more <What.Of/permanent:pl>", "du mit mindestens <What.Of:dat,ein> angreifst",
			"vous attaquez avec au moins <What.Of:dat,un>"),
		say(attackWith, "you attack with <N/severalN> or more <What.Of/permanent:pl>", "du mit <N> oder mehr <What.Of:dat,pl> angreifst",
			"vous attaquez avec au moins <N> <What.Of:dat,pl>"),
	}
}

func damageEvents() (rows []*row) {
	for _, kind := range []struct {
		how        ab.Manner
		en, de, fr string
	}{{ab.InCombat, "combat damage", "Kampfschaden", "des blessures de combat"}, {0, "damage", "Schaden", "des blessures"}} {
		event, source := &ab.Do{Verb: ab.Damage, How: kind.how}, "<Who/"+anyCreature+"> deals "+kind.en
		rows = append(rows,
			say(&ab.Do{Verb: ab.Damage, How: kind.how, To: you}, source+" to you", "<Who:nom> dir "+kind.de+" zufügt", "<Who:nom> vous inflige "+kind.fr),
			say(event, source+" to <To/damaged>", "<Who:nom> <To:dat> "+kind.de+" zufügt", "<Who:nom> inflige "+kind.fr+" à <To:dat>"),
			say(event, source, "<Who:nom> "+kind.de+" zufügt", "<Who:nom> inflige "+kind.fr),
			say(&ab.Do{Verb: ab.Damage, How: kind.how, To: you}, "you're dealt "+kind.en, "dir "+kind.de+" zugefügt wird", "vous subissez "+kind.fr),
			say(event, "<To/damaged> is dealt "+kind.en, "<To:dat> "+kind.de+" zugefügt wird", "<To:nom> subit "+kind.fr),
			say(&ab.Do{Verb: ab.Damage, How: kind.how | ab.OneOrMore, Who: ab.All{}},
				"one or more <Who.Of/permanent:pl> deal "+kind.en+" to <To/somePlayer>",
				"mindestens <Who.Of:nom,ein> <To:dat> "+kind.de+" zufügt", "au moins <Who.Of:nom,un> inflige "+kind.fr+" à <To:dat>"),
		)
	}
	return rows
}

// playerEvents are what a player does.
func playerEvents() []*row {
	does := func(event ab.Do, en, de, fr string) *row {
		return say(&event, "<Who/somePlayer> "+en, "<Who:nom> "+de, "<Who:nom> "+fr)
	}
	const (
		casts, wirkt, lance  = "cast[Who#s|] ", " wirk[Who#t|en|st]", "lance[Who#|nt|z] "
		draws, zieht, pioche = "draw[Who#s|] ", " zieh[Who#t|en|st]", "pioche[Who#|nt|z] "
		discards, abwirft    = "discard[Who#s|] ", " abwirf[Who#t|t|st]"
		défausse             = "[Who#se défausse|se défaussent|vous défaussez] de "
		their, sein          = "[Who#their|your] <N/ordinal> ", "[Who#s|s|d]ein"
	)
	some := ab.All{}
	return []*row{
		does(ab.Do{Verb: ab.Cast, What: some}, casts+"a <What.Of/anyonesCast>", "<What.Of:acc,ein>"+wirkt, lance+"<What.Of:acc,un>"),
		say(&ab.Do{Verb: ab.Cast, Who: you, What: this}, "you cast [?~|this spell]", "du diesen Zauberspruch wirkst", "vous lancez ce sort"),
		does(ab.Do{Verb: ab.Cast, What: some, How: ab.Nth}, casts+their+"<What.Of/anyonesCast> each turn",
			"in einem Zug zum <N>en Mal <What.Of:acc,ein>"+wirkt, lance+"<What.Of:acc,un> pour la <N:nom,f> fois d'un tour"),
		say(&ab.Do{Verb: ab.Cast, Who: you, What: some, How: ab.Nth | ab.InOpponentsTurn, N: one},
			"you cast your first <What.Of/anyonesCast> during each opponent's turn",
			"du im Zug eines Gegners zum ersten Mal <What.Of:acc,ein> wirkst",
			"vous lancez <What.Of:acc,un> pour la première fois pendant le tour d'un adversaire"),
		does(ab.Do{Verb: ab.Draw}, draws+"a card", "eine Karte"+zieht, pioche+"une carte"),
		does(ab.Do{Verb: ab.Draw, How: ab.Nth}, draws+their+"card each turn", "in einem Zug "+sein+"e <N>e Karte"+zieht,
			pioche+"[Who#sa|leur|votre] <N:nom,f> carte d'un tour"),
		does(ab.Do{Verb: ab.Discard, What: some}, discards+"a <What.Of/card>", "<What.Of:acc,ein>"+abwirft, défausse+"<What.Of:dat,un>"),
		does(ab.Do{Verb: ab.Discard, What: some, How: ab.OneOrMore}, discards+"one or more <What.Of/card:pl>",
			"mindestens <What.Of:acc,ein>"+abwirft, défausse+"au moins <What.Of:dat,un>"),
		does(ab.Do{Verb: ab.Sacrifice}, "sacrifice[Who#s|] <What/"+anything+">", "<What:acc> opfer[Who#t|n|st]", "sacrifie[Who#|nt|z] <What:acc>"),
		does(ab.Do{Verb: ab.GainLife}, "gain[Who#s|] life", "Lebenspunkte dazuerh[Who#ält|alten|ältst]", "gagne[Who#|nt|z] des points de vie"),
		does(ab.Do{Verb: ab.LoseLife}, "lose[Who#s|] life", "Lebenspunkte verlier[Who#t|en|st]", "perd[Who#|ent|ez] des points de vie"),
		does(ab.Do{Verb: ab.Attack}, "attack[Who#s|]", "angreif[Who#t|en|st]", "attaque[Who#|nt|z]"),
	}
}
