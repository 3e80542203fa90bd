package grammar

import (
	"slices"

	ab "example.com/inresponse/engine/internal/ability"
)

// order is an action in the imperative.
func order(verb ab.Verb, how ab.Manner) *ab.Do { return &ab.Do{Verb: verb, Who: you, How: how} }

func move(into ab.Zone, how ab.Manner) *ab.Do {
	return &ab.Do{Verb: ab.Move, Who: you, Into: into, How: how}
}

// anyCards is "two cards" where the cards are chosen, and leaves their number open.
var anyCards = &ab.Pick{Of: &ab.Filter{Noun: ab.Card}}

// actionRows are single actions. An order is an imperative, which can also follow "you may". A statement has a
// subject, and a deed is what it says of a player.
func actionRows() categories {
	const (
		counterDe, counterFr = "<verb:neutralisiere,neutralisieren> <What:acc>", "<verb:contrecarrez,contrecarrer> <What:acc>"
		copyDe, copyFr       = "<verb:kopiere,kopieren> <What:acc>", "<verb:copiez,copier> <What:acc>"
	)
	return categories{
		"order": oneOf(slices.Concat(ordersOnPermanents(), ordersToMove(), ordersToMake(), []*row{
			see("countering"), see("copying"), see("libraryOrder"),
			say(&ab.Unless{Who: ab.ControllerOf{What: it}}, "<Do/countering> unless its controller pays <Cost.Mana/mana>",
				"<Do>, es sei denn, [Do@sein|ihr|sein|ihr] Beherrscher bezahlt <Cost.Mana>", "<Do> à moins que son contrôleur ne paie <Cost.Mana>"),
			say(order(ab.ChangeTarget, 0), "change the target of <What/stackObject>",
				"<verb:ändere,ändern> das Ziel <What:gen>", "<verb:changez,changer> la cible de <What:dat>"),
			say(&ab.Do{Verb: ab.Discard, Who: you, What: anyCards}, "discard <What.N/cards>",
				"<verb:wirf,abwerfen> <What.N>[infinitive?| ab]", "<verb:défaussez-vous,vous défausser> de <What.N>"),
		})...),
		"countering": oneOf(say(order(ab.CounterSpell, 0), "counter <What/stackObject>", counterDe, counterFr)),
		"copying": oneOf(
			say(order(ab.Copy, 0), "copy <What/stackObject>", copyDe, copyFr),
			say(order(ab.Copy, ab.NotLegendary), "copy <What/stackObject>, except it isn't legendary if the spell is legendary",
				copyDe+"<end>, außer dass die Kopie nicht legendär ist, falls der Zauberspruch legendär ist,",
				copyFr+", excepté que la copie n'est pas légendaire si le sort est légendaire"),
		),
		"returning": oneOf(say(move(ab.Battlefield, ab.Returns|ab.UnderYou), "return <What/thatCard:acc> to the battlefield under your control",
			"<verb:bringe,zurückbringen> <What:acc> unter deiner Kontrolle ins Spiel"+back,
			"<verb:renvoyez,renvoyer> <What:acc> sur le champ de bataille sous votre contrôle")),

		"statement": oneOf(
			see("damage"), see("lastingEffect"), see("gettingEnergy"),
			say(order(ab.PhaseOut, 0), "<What/object:nom> phase[What#s|] out",
				"‹<What:nom>› destabilisier[What#t|en] sich", "<What:nom> passe[What#|nt] hors phase"),
			say(&ab.Do{}, "<Who/player:nom> <./deed:=Who>", "‹<Who:nom>› <.:=Who>", "<Who:nom> <.:=Who>"),
		),
		"damage":        oneOf(damageRows()...),
		"lastingEffect": oneOf(lastingRows()...),
	}
}

// back is the prefix of "zurückbringen", where it stands alone.
const back = "[infinitive?| zurück]"

func ordersOnPermanents() []*row {
	const destroyDe, destroyFr = "<verb:zerstöre,zerstören> <What:acc>", "<verb:détruisez,détruire> <What:acc>"
	return []*row{
		say(order(ab.Destroy, 0), "destroy <What/object:acc>", destroyDe, destroyFr),
		say(order(ab.Destroy, ab.NoRegeneration), "destroy <What/object:acc>. ^[What#it|they] can't be regenerated",
			destroyDe+"<end>. ^[What@er|sie|es|sie] [What#kann|können] nicht regeneriert werden",
			destroyFr+". ^[What@il|elle|ils|elles] ne peu[What#t|vent] pas être régénéré[What@|e|s|es]"),
		say(order(ab.Sacrifice, 0), "sacrifice <What/sacrificed:acc>", "<verb:opfere,opfern> <What:acc>", "<verb:sacrifiez,sacrifier> <What:acc>"),
		say(order(ab.Tap, 0), "tap <What/object:acc>", "<verb:tappe,tappen> <What:acc>", "<verb:engagez,engager> <What:acc>"),
		say(order(ab.Untap, 0), "untap <What/object:acc>", "<verb:enttappe,enttappen> <What:acc>", "<verb:dégagez,dégager> <What:acc>"),
		say(&ab.Apply{Changes: changes{ab.Control{}}, For: thisTurn}, "gain control of <What/object:acc> until end of turn",
			"<verb:übernimm,übernehmen> bis zum Ende des Zuges die Kontrolle über <What:acc>",
			"<verb:acquérez,acquérir> le contrôle de <What:dat> jusqu'à la fin du tour"),
		say(&ab.Do{Verb: ab.AddCounters, Who: you, Counter: ab.PlusOne}, "put <N/counters> on <What/eachObject:acc>",
			"<verb:lege,legen> <N> auf <What:acc>", "<verb:mettez,mettre> <N> sur <What:dat>"),
		say(order(ab.Attach, 0), "attach <What/single:acc> to <To/single:acc>",
			"<verb:lege,anlegen> <What:acc> an <To:acc>[infinitive?| an]", "<verb:attachez,attacher> <What:acc> à <To:dat>"),
	}
}

func ordersToMove() []*row {
	const (
		exileDe, exileFr   = "<verb:schicke,schicken> <What:acc>", "<verb:exilez,exiler> <What:acc>"
		returnDe, returnFr = "<verb:bringe,zurückbringen> <What:acc>", "<verb:renvoyez,renvoyer> <What:acc>"
	)
	returned := move(ab.Battlefield, ab.Returns|ab.UnderYou)
	returned.What = pronoun(ab.ThatCard)
	return []*row{
		say(order(ab.Exile, 0), "exile <What/object:acc>", exileDe+" ins Exil", exileFr),
		say(order(ab.Exile, 0), "exile <What/fromGraveyard> from your graveyard", exileDe+" aus deinem Friedhof ins Exil", exileFr+" depuis votre cimetière"),
		say(&ab.Do{Verb: ab.Exile, Who: you, What: ab.All{Of: &ab.Filter{Noun: ab.Card, Zone: ab.Graveyard}}}, "exile all graveyards",
			"<verb:schicke,schicken> alle Karten aus allen Friedhöfen ins Exil", "<verb:exilez,exiler> toutes les cartes de tous les cimetières"),
		say(move(ab.Hand, ab.Returns), "return <What/object:acc> to [What#its owner's hand|their owners' hands]",
			returnDe+" auf die Hand [What@seines Besitzers|ihres Besitzers|seines Besitzers|ihrer Besitzer]"+back,
			returnFr+" dans la main de [What#son propriétaire|leurs propriétaires]"),
		say(move(ab.Hand, ab.Returns), "return <What/fromGraveyard> from your graveyard to your hand",
			returnDe+" aus deinem Friedhof auf deine Hand"+back, returnFr+" depuis votre cimetière dans votre main"),
		say(move(ab.Battlefield, ab.Returns), "return <What/fromGraveyard> from your graveyard to the battlefield",
			returnDe+" aus deinem Friedhof ins Spiel"+back, returnFr+" depuis votre cimetière sur le champ de bataille"),
		see("returning"),
		say(&ab.Do{Verb: ab.Move, Who: you, Into: ab.Battlefield, How: ab.Returns | ab.UnderOwner, Counter: ab.PlusOne},
			"return <What/thatCard:acc> to the battlefield under its owner's control with <N/counters> on it",
			returnDe+" unter der Kontrolle [What@seines|ihres|seines|ihres] Besitzers mit <N:dat,dative> ins Spiel"+back,
			returnFr+" sur le champ de bataille sous le contrôle de son propriétaire avec <N>"),
		// One "you may" covers both halves of this.
		say(ab.Clauses{order(ab.Exile, 0), returned}, "exile <0.What/single:acc>, then return that card to the battlefield under your control",
			"<verb:schicke,schicken> <0.What:acc> ins Exil<end> und <verb:bringe,zurückbringen> diese Karte dann unter deiner Kontrolle ins Spiel"+back,
			"<verb:exilez,exiler> <0.What:acc>, puis <verb:renvoyez,renvoyer> cette carte sur le champ de bataille sous votre contrôle").onlyWritten(),
		say(ab.Clauses{order(ab.Exile, 0), nil}, "exile <0.What/single:acc>, then <1/returning>",
			"<verb:schicke,schicken> <0.What:acc> ins Exil<end> und <1>", "<verb:exilez,exiler> <0.What:acc>, puis <1>"),
	}
}

func ordersToMake() []*row {
	const makeDe, createFr = "<verb:erzeuge,erzeugen> ", "<verb:créez,créer> "
	const copyFr = createFr + "un jeton qui est une copie de <Like:dat>"
	copied := &ab.Do{Verb: ab.Create, Who: you, N: one}
	return []*row{
		say(order(ab.Create, 0), "create <N/count> <Makes/token:=N>", makeDe+"<N:m> <Makes:acc,=N>", createFr+"<N:m> <Makes:acc,=N>"),
		say(&ab.Do{Verb: ab.Create, Who: you, N: &ab.ThatMany{}, How: ab.EntersTapped}, "create that many tapped <Makes/token:pl>",
			makeDe+"entsprechend viele <Makes:acc,pl,+getappt()>", createFr+"autant de <Makes:acc,pl> engagés"),
		say(copied, "create a token that's a copy of <Like/it:acc>", makeDe+"einen Spielstein<end>, der eine Kopie von <Like:dat> ist,", copyFr),
		say(copied, "create a token that's a copy of <Like/single:acc>", makeDe+"einen Spielstein<end>, der eine Kopie <Like:gen> ist,", copyFr),
		also(order(ab.Create, 0), "put <N/count> <Makes/token> onto the battlefield"),
		also(copied, "put a token that's a copy of <Like/single> onto the battlefield"),
		see("adding"),
	}
}

func damageRows() []*row {
	const de, fr = "‹<Who:nom>› fügt ", "<Who:nom> "
	damage, toYou := &ab.Do{Verb: ab.Damage}, &ab.Do{Verb: ab.Damage, To: you}
	return []*row{
		say(toYou, "<Who/source> deals <N/number> damage to you", de+"dir <N> Schadenspunkt[N#|e] zu", fr+"vous inflige <N> blessure[N#|s]"),
		say(toYou, "<Who/source> deals damage to you equal to <N/tally>",
			de+"dir Schaden in Höhe <N:gen> zu", fr+"vous inflige un nombre de blessures égal à <N>"),
		say(damage, "<Who/source> deals <N/number> damage to <To/recipient:acc>",
			de+"<To:dat> <N> Schadenspunkt[N#|e] zu", fr+"inflige <N> blessure[N#|s] à <To:dat>"),
		say(damage, "<Who/source> deals damage to <To/recipient:acc> equal to <N/tally>",
			de+"<To:dat> Schaden in Höhe <N:gen> zu", fr+"inflige à <To:dat> un nombre de blessures égal à <N>"),
		say(&ab.Do{Verb: ab.Damage, How: ab.AmountFirst}, "<Who/source> deals damage equal to <N/tally> to <To/recipient:acc>",
			de+"<To:dat> Schaden in Höhe <N:gen> zu", fr+"inflige à <To:dat> un nombre de blessures égal à <N>"),
	}
}
