package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
)

// Offer is one way to use one card at Priority.
type Offer struct {
	// Object is the card, or the ability's source.
	Object Mention
	// Answer is a PlayLand, Cast or Activate that is accepted as it is: with X as 0, the first legal targets and
	// an automatic payment. With a Refusal it only names the way.
	Answer      Answer
	Slots       []Slot
	ManaAbility bool
	// Refusal says why the way is closed. Only Ways returns such offers.
	Refusal *Refusal
}

// offering collects the offers to the player with priority.
type offering struct {
	*state
	wallet []supply
	// refused says whether closed ways are wanted too.
	refused bool
	offers  []Offer
}

// offered is a player's offers at a time when they could, or could not, cast a sorcery.
type offered struct {
	sorceryTime bool
	offers      []Offer
}

// changesOffers reports whether an event does more than move the turn on.
func (e Event) changesOffers() bool {
	switch e.Kind {
	case Passed, PhaseBegan, PhaseSkipped:
		return false
	case Attacked:
		return len(e.Objects) > 0
	}
	return true
}

func (g *Game) atPriority() bool { return g.question == nil && !g.now.over }

// Offers returns all that the player with priority can do but pass. It is nil at any other decision.
// The slices inside the offers are shared: replace them, don't write to them.
func (g *Game) Offers() []Offer {
	if !g.atPriority() {
		return nil
	}
	s := g.now
	sorceryTime := s.notSorceryTime(s.priority) == ""
	if cached := s.offered[s.priority]; cached == nil || cached.sorceryTime != sorceryTime {
		s.offered[s.priority] = &offered{sorceryTime, s.offers(sorceryTime)}
	}
	return slices.Clone(s.offered[s.priority].offers)
}

func (s *state) offers(sorceryTime bool) []Offer {
	o := &offering{state: s, wallet: s.wallet(s.priority)}
	o.offers = make([]Offer, 0, len(o.wallet)+2)
	_ = s.meter.limit(func() { o.addAll(sorceryTime) }) // past the limit, Ways still tells of each object
	return o.offers
}

func (o *offering) addAll(sorceryTime bool) {
	zones := &o.seats[o.priority].zones
	_, _, flash := first(abilitiesInPlay[card.AsThoughFlash](o.state))
	for _, e := range zones[Hand] {
		// Most cards are ruled out by timing alone, which is worth knowing before a spell is made of them.
		if def := o.piece(e.card).printed; sorceryTime || flash || def.Types.Has(card.Instant) || hasKeyword(def, card.Flash) {
			o.addCard(o.inZone(e, Hand))
		}
	}
	for _, e := range zones[Graveyard] {
		abilities := o.piece(e.card).printed.Abilities
		_, flashback := card.Find[card.Flashback](abilities)
		if _, bestow := card.Find[card.BestowFromGraveyard](abilities); flashback || bestow {
			o.addCard(o.inZone(e, Graveyard))
		}
	}
	if _, _, ok := first(abilitiesInPlay[card.CastFromTop](o.state)); ok && len(zones[Library]) > 0 {
		o.addCard(o.inZone(zones[Library][0], Library))
	}
	for t := range o.permanents() {
		o.addAbilities(t)
	}
}

// Ways returns every way in which an object is meant to be used, open or refused, by the player with priority.
func (g *Game) Ways(id ID) []Offer {
	if !g.atPriority() {
		return nil
	}
	o := &offering{state: g.now, wallet: g.now.wallet(g.now.priority), refused: true}
	t := o.find(id)
	over := o.meter.limit(func() {
		switch {
		case !t.exists() || t.zone == Stack:
		case t.zone == Battlefield:
			o.addAbilities(t)
		default:
			o.addCard(t)
		}
	})
	if over != nil && t.zone == Battlefield {
		o.add(t, Offer{Answer: Activate{Source: id}, Refusal: over})
	} else if over != nil {
		o.add(t, Offer{Answer: Cast{Card: id}, Refusal: over})
	}
	return o.offers
}

func (o *offering) add(t thing, offer Offer) {
	if offer.Refusal == nil || o.refused {
		offer.Object = o.mention(t).seenBy(Omniscient)
		o.offers = append(o.offers, offer)
	}
}

func (o *offering) addCard(t thing) {
	if t.Types.Has(card.Land) {
		o.add(t, Offer{Answer: PlayLand{Card: t.id}, Refusal: o.cantPlay(o.priority, t)})
		return
	}
	for _, way := range o.waysToCast(t) {
		a, offer := Cast{Card: t.id, Way: way}, Offer{}
		p, refusal := o.proposeFrom(o.priority, t, way, 0)
		if offer.Refusal = refusal; refusal == nil {
			a.Targets, a.Payment = o.fillIn(p, &offer)
		}
		if offer.Refusal == nil || o.refused {
			offer.Answer = a
			o.add(t, offer)
		}
	}
}

func (o *offering) waysToCast(t thing) []Way {
	ways := []Way{{}}
	kicker := false
	for _, a := range t.Abilities {
		switch a.(type) {
		case card.Bestow:
			ways = append(ways, Way{Bestowed: true})
		case card.Mutate:
			ways = append(ways, Way{Mutating: true})
		case card.Flashback:
			if t.zone == Graveyard {
				ways = append(ways, Way{Flashback: true})
			}
		case card.Kicker:
			kicker = true
		}
	}
	if o.castsFree(o.priority, t).exists() {
		ways = append(ways, Way{Free: true})
	}
	if kicker {
		for _, way := range ways {
			way.Kicked = true
			ways = append(ways, way)
		}
	}
	if t.def.Halves == nil {
		return ways
	}
	var halves []Way
	for _, way := range ways {
		for way.Half = LeftHalf; way.Half < Fused || way.Half == Fused && t.has(card.Fuse); way.Half++ {
			halves = append(halves, way)
		}
	}
	return halves
}

func (o *offering) addAbilities(t thing) {
	n := 0
	for _, printed := range t.Abilities {
		ability, ok := asActivated(printed)
		if !ok {
			continue
		}
		a, offer := Activate{Source: t.id, Ability: n}, Offer{}
		n++
		_, offer.ManaAbility = manaEffect(ability.Effects)
		reason, _ := t.cantPay(&ability.Cost, o.priority)
		_, isEquip := printed.(card.Equip)
		switch {
		case !o.refused && isEquip && o.notSorceryTime(o.priority) != "":
			continue
		case !o.refused && (reason != "" || t.controller != o.priority && !ability.AnyPlayer):
			continue
		case !o.refused && offer.ManaAbility && ability.Cost == card.Cost{Tap: true}: // nothing is left to judge
		default:
			p, refusal := o.proposeAbility(o.priority, a)
			if offer.Refusal = refusal; refusal == nil {
				a.Targets, a.Payment = o.fillIn(p, &offer)
			}
		}
		offer.Answer = a
		o.add(t, offer)
	}
}

// unsaid closes a way whose refusal nobody will read.
var unsaid = &Refusal{}

// fillIn finds targets and a payment for a proposal, or sets the offer's refusal.
func (o *offering) fillIn(p *proposal, offer *Offer) (targets []ID, payment Payment) {
	c := o.chargeFor(p, o.wallet, false)
	if !o.refused && c.hopeless() {
		offer.Refusal = unsaid
		return nil, nil
	}
	offer.Slots = o.slots(p.spell)
	if targets, offer.Refusal = o.firstTargets(p.spell, offer.Slots); offer.Refusal != nil {
		return nil, nil
	}
	c.sketchy = true
	plan, unpaid := c.complete(nil)
	if offer.Refusal = unpaid; unpaid != nil {
		return nil, nil
	}
	return slices.Clip(targets), slices.Clip(plan.payment)
}
