package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// This file has the instructions that let a player play cards: at once (608.2g), or for a while.

// allow starts a leave for the cards that an effect names now (611.2c).
func (x *resolution) allow(a *ability.Apply) {
	terms, cards := a.Changes[0].(ability.MayCast), x.objects(a.What)
	for _, zone := range [...]Zone{Exile, Graveyard, Hand, Library} {
		there := slices.DeleteFunc(slices.Clone(cards), func(t thing) bool { return t.zone != zone })
		if len(there) == 0 {
			continue
		}
		if terms.Looks {
			for p := range x.apnap() {
				x.showEach(p, zone, x.you.Viewer(), func(_ int, e entry) bool { return slices.Contains(idsOf(there), e.id) })
			}
		}
		e := x.lasting(a, a.For)
		x.giveLeave(e, terms, there...)
		told := e.event(EffectBegan, "601.3")
		told.Objects = x.mentions(x.stillThere(there))
		x.log(told)
	}
}

// playAll has cards played one after the other, in the order that their player likes.
func (x *resolution) playAll(do *ability.Do, optional bool) {
	before := x.stepCount
	for _, player := range x.members(do.Who, &x.scope) {
		if x.actor = player.controller; x.seats[x.actor].lost { // 800.4b
			continue
		}
		terms := invitation{MayCast: do.Terms, agreed: !optional}
		if only := do.Terms.Only; only != nil {
			terms.fits = func(spell thing) bool { return x.fits(spell, only, &x.scope) }
		}
		pick, picks := do.What.(*ability.Pick)
		var cards []thing
		if picks {
			cards = x.pickable(pick, do)
		} else {
			cards = x.objects(do.What)
		}
		cards = slices.DeleteFunc(cards, func(t thing) bool { return t.isPlayer() || !t.zone.holdsCards() })
		if x.name(do, ability.What, cards); terms.Copy {
			cards = x.copyCards(cards)
		}
		if len(cards) == 1 && !picks {
			x.notePlayed(do, x.playNow(x.actor, cards[0], terms))
			continue
		}
		left := len(cards)
		if picks && pick.N != nil {
			left = x.count(pick.N, &x.scope)
		}
		x.playAmong(do, cards, left, terms)
	}
	x.noteNoEffect(before)
}

func (x *resolution) playAmong(do *ability.Do, cards []thing, left int, terms invitation) {
	d := Decision{Kind: Asked, Shape: PickObjects, Player: x.actor, Rule: "608.2g", Source: x.source, Clause: showClause(do), Max: 1}
	if terms.agreed {
		d.Min = 1
	}
	for terms.agreed = true; left > 0; left-- {
		cards = x.stillThere(cards)
		chosen := x.choose(d, slices.DeleteFunc(slices.Clone(cards), func(t thing) bool { return !x.couldPlay(d.Player, t, terms) }))
		if len(chosen) == 0 {
			return
		}
		cards = slices.DeleteFunc(cards, among(chosen))
		x.notePlayed(do, x.playNow(d.Player, chosen[0], terms))
	}
}

func (x *resolution) notePlayed(do *ability.Do, played []ID) {
	deed := x.deedOf(do.ID)
	deed.done, deed.amount = with(deed.done, played...), deed.amount+len(played)
	deed.did = deed.amount > 0
}

func (x *resolution) couldPlay(p Player, t thing, terms invitation) bool {
	if x.seats[p].lost {
		return false
	}
	if terms.Lands && t.Types.Has(card.Land) {
		return x.hasLandPlay(p, t) == nil
	}
	closeIt := x.invite(p, t, terms)
	casts, _ := x.castsOnTerms(t, terms)
	closeIt()
	return len(casts) > 0
}

// playNow returns the spell or land, if the card is played.
func (x *resolution) playNow(p Player, t thing, terms invitation) []ID {
	if !terms.Lands || !t.Types.Has(card.Land) {
		return idsOf(existing(x.castNow(p, t, terms)))
	}
	if refusal := x.hasLandPlay(p, t); refusal != nil {
		x.log(Event{Kind: NoEffect, Rule: refusal.Rule, Player: p, Source: x.source})
		return nil
	}
	if concessions := x.concessions; !terms.agreed && !x.agrees(p, x.mention(t), "305.1") {
		if x.concessions > concessions && !x.seats[p].lost && !x.isGone(t.id) {
			return x.playNow(p, t, terms)
		}
		return nil
	}
	x.putLand(p, t)
	return []ID{t.id}
}

// hasLandPlay says why a player can't play a land even when an effect says so, or nothing.
func (s *state) hasLandPlay(p Player, t thing) *Refusal {
	switch {
	case p != s.active:
		return s.refusalOf(t, p, NotYourTurn, "305.3")
	case s.hasPlayedAllLands(p):
		return s.refusalOf(t, p, LandAlreadyPlayed, "305.2")
	}
	for d, ban := range decreesOf[ability.Ban](s, thing{}) {
		if ban.Lands && s.covers(d, p.thing()) && isBannedZone(ban, t.zone) {
			refusal := s.refusalOf(t, p, NoLands, "101.2")
			refusal.Source = s.author(d)
			return refusal
		}
	}
	return nil
}

func (s *state) hasPlayedAllLands(p Player) bool {
	return s.seats[p].landsPlayed > len(s.laws(ability.ExtraLand, p.thing()))
}

// copyCards is 707.12. A copy that is not cast ceases to exist (704.5e).
func (x *resolution) copyCards(cards []thing) (copies []thing) {
	for _, t := range cards {
		e := entry{id: x.newID(), card: x.newPiece(t.def, x.actor, spellCopy), seen: everyone}
		zone := &x.seats[x.actor].zones[t.zone]
		*zone, x.strays = with(*zone, e), true
		copies = append(copies, x.inZone(e, t.zone))
		x.log(Event{Kind: Copied, Rule: "707.12", Player: x.actor, Subject: x.mention(copies[len(copies)-1]), Source: x.mention(t)})
	}
	return copies
}

func isBannedZone(ban ability.Ban, zone Zone) bool {
	return len(ban.From) == 0 || slices.Contains(ban.From, ability.Zone(zone))
}

// banned refuses a spell that its player is forbidden to cast (601.3).
func (s *state) banned(from, spell thing) *Refusal {
	p := spell.controller
	for d, ban := range decreesOf[ability.Ban](s, thing{}) {
		switch {
		case ban.Spells == nil || !s.covers(d, p.thing()) || !isBannedZone(ban, from.zone) || !s.fits(spell, ban.Spells, &d.scope):
		case ban.Again && s.isFirst(spell, ban.Spells, &d.scope):
		case ban.Hurried && s.notSorceryTime(p) == "":
		default:
			return &Refusal{Reason: Prohibited, Rule: "601.3", Source: s.author(d)}
		}
	}
	return nil
}

// bansActivating returns what forbids a player to activate the abilities of an object, if anything does.
func (s *state) bansActivating(p Player, source thing) (Mention, bool) {
	for d, ban := range decreesOf[ability.Ban](s, thing{}) {
		if ban.Sources != nil && s.covers(d, p.thing()) && s.fits(source, ban.Sources, &d.scope) {
			return s.author(d), true
		}
	}
	return Mention{}, false
}
