package engine

import (
	"slices"
	"sync"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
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
	// Special says that it is a special action (116.2). Keyword names the keyword that an ability stands for, in English.
	Special bool
	Keyword string
	// Clauses are the instructions that set this way apart from others that look the same.
	Clauses []card.Effect
	// Refusal says why the way is closed. Only Ways returns such offers.
	Refusal *Refusal
}

// offering collects the offers to the player with priority.
type offering struct {
	*state
	purse purse
	// prospects are worked out only where closed ways are not wanted.
	prospects
	// refused says whether closed ways are wanted too.
	refused bool
	offers  []listed
	// timed says that something was met whose use depends on the step.
	timed   bool
	answers *[256]bareAnswer

	// These are for the card and the way that are being judged.
	card   object
	ways   [usualWays]Way
	desk   desk
	charge charge
	plan   plan
}

// usualWays is as many ways to cast a card as need no allocation.
const usualWays = 4

// purse is what the player with priority can pay with.
type purse struct {
	wallet []supply
	most   manaBound
	known  bool
}

// means works the purse out when it is first needed. Most often, timing rules out all that costs mana.
func (o *offering) means() *purse {
	p := &o.purse
	if !p.known {
		p.wallet = o.appendWallet(p.wallet[:0], o.priority)
		p.most, p.known = mostMana(o.seats[o.priority].pool, p.wallet), true
	}
	return p
}

// spareOfferings are kept for their room. Offers are worked out after almost every event, and little of that is kept.
var spareOfferings = sync.Pool{New: func() any { return &offering{} }}

// listed is an offer as it is kept. Most are mana abilities that only tap, and those need no more than their source
// and their answer.
type listed struct {
	whole  *Offer
	source thing
	answer Answer
}

func (s *state) spelledOut(list []listed) []Offer {
	offers := make([]Offer, len(list))
	for i, l := range list {
		if offer := &offers[i]; l.whole != nil {
			*offer = *l.whole
		} else {
			offer.Object, offer.Answer, offer.ManaAbility = s.mention(l.source).seenBy(Omniscient), l.answer, true
		}
	}
	return offers
}

// offerCache holds offers for as long as nothing happens but passing: each player's when they could not cast a
// sorcery, and last the active player's when they could.
type offerCache [maxPlayers + 1]*offered

type offered struct {
	// phase is the only step that they are good for, if that matters to them.
	phase  Phase
	offers []listed
}

// changesOffers reports whether an event does more than move the turn on.
func (e *Event) changesOffers() bool {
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
	at := s.priority
	if sorceryTime {
		at = maxPlayers
	}
	if cached := s.offered[at]; cached == nil || cached.phase != 0 && cached.phase != s.phase {
		s.offered[at] = s.offers(sorceryTime)
	}
	return s.spelledOut(s.offered[at].offers)
}

func (s *state) offers(sorceryTime bool) *offered {
	o := spareOfferings.Get().(*offering)
	defer spareOfferings.Put(o)
	o.state, o.purse.known, o.offers, o.timed = s, false, o.offers[:0], false
	over := s.meter.limit(func() { o.addAll(sorceryTime) }) // past the limit, Ways still tells of each object
	found := &offered{offers: slices.Clone(o.offers)}
	if o.timed || over != nil {
		found.phase = s.phase
	}
	return found
}

func (o *offering) addAll(sorceryTime bool) {
	o.survey(sorceryTime)
	for _, zone := range [...]Zone{Hand, Command, Graveyard, Exile, Library} {
		if !o.opened[zone] && o.held&(castElsewhere|graveyardAbility) == 0 {
			continue
		}
		for _, e := range o.seats[o.priority].zones[zone] {
			def := o.piece(e.card).printed
			holds := def.base.text.holds
			o.timed = o.timed || holds&timedAbility != 0
			if (o.opened[zone] || holds&castElsewhere != 0) && o.mightPlay(def) {
				o.addCard(o.standIn(&o.card, e, zone))
			}
			if zone == Hand && holds&handAbility != 0 || zone != Hand && zone != Command && holds&graveyardAbility != 0 {
				o.addAbilities(o.inZone(e, zone))
			}
			if zone == Library {
				break
			}
		}
	}
	o.addLent()
	for t := range o.permanents() {
		o.timed = o.timed || t.text.holds&timedAbility != 0
		if (t.controller == o.priority || t.text.holds&anyPlayersAbility != 0) && !t.hasNothingToUse() {
			o.addAbilities(t)
		}
	}
}

// Ways returns every way in which an object is meant to be used, open or refused, by the player with priority.
func (g *Game) Ways(id ID) []Offer {
	if !g.atPriority() {
		return nil
	}
	o := &offering{state: g.now, refused: true}
	t := o.find(id)
	over := o.meter.limit(func() {
		switch {
		case !t.exists() || t.zone == Stack:
		case t.zone == Battlefield:
			o.addAbilities(t)
		default:
			o.addCard(t)
			o.addAbilities(t)
		}
	})
	if over != nil && t.zone == Battlefield {
		o.add(t, Offer{Answer: Activate{Source: id}, Refusal: over})
	} else if over != nil {
		o.add(t, Offer{Answer: Cast{Card: id}, Refusal: over})
	}
	if o.offers == nil {
		return nil
	}
	return o.spelledOut(o.offers)
}

func (o *offering) add(t thing, offer Offer) {
	if offer.Refusal == nil || o.refused {
		offer.Object = o.mention(t).seenBy(Omniscient)
		o.offers = append(o.offers, listed{whole: new(offer)})
	}
}

func (o *offering) addCard(t thing) {
	if t.def.Layout == "" {
		o.addFace(t, t, 0)
		return
	}
	for _, h := range t.def.playable() {
		o.addFace(t, t.face(h), h)
	}
}

func (o *offering) addFace(t, face thing, h Half) {
	if face.Types.Has(card.Land) {
		o.add(t, Offer{Answer: PlayLand{Card: t.id, Back: h == RightHalf}, Refusal: o.cantPlay(o.priority, face)})
		return
	}
	for _, way := range withModes(o.withNumbers(withHalves(o.withGifts(o.withLoans(o.waysToCast(face), face)), face.def.Cost), face), face.def) {
		if !o.refused && !o.mightAfford(face.def, way) {
			continue
		}
		spell := face.def.half(way.Half).base.text.spell
		way.Half = max(way.Half, h)
		a, offer := Cast{Card: t.id, Way: way}, Offer{}
		p, refusal := o.proposeFrom(&o.desk, o.priority, t, way, 0)
		if offer.Refusal = refusal; refusal == nil {
			a.Targets, a.Payment = o.fillIn(p, &offer)
		}
		if offer.Refusal == nil || o.refused {
			offer.Answer, offer.Clauses = a, modeClauses(way.Modes, spell...)
			o.add(t, offer)
		}
	}
}

// withModes returns each way with each choice of modes.
func withModes(ways []Way, def *definition) (all []Way) {
	if !slices.ContainsFunc(def.base.text.spell, func(l *line) bool { return l.modal() != nil }) {
		return ways
	}
	for _, way := range ways {
		paid, _ := way.castings()
		if way.Modes = entwined(paid, def); way.Modes != 0 {
			all = append(all, way)
			continue
		}
		for _, way.Modes = range modeChoices(def.half(way.Half).base.text.spell...) {
			all = append(all, way)
		}
	}
	return all
}

func (o *offering) waysToCast(t thing) []Way {
	ways := append(o.ways[:0], Way{})
	var additions []casting
	for _, c := range t.text.castings {
		switch row := c.row().Casting; {
		case row.From != 0 && Zone(row.From) != t.zone, row.ByLeave && !o.hasLeaveFor(c, t):
		case row.Adds:
			additions = append(additions, c)
		default:
			ways = append(ways, Way{}.with(c))
		}
	}
	if len(o.freeFrom(t, o.priority)) > 0 {
		ways = append(ways, Way{Free: true})
	}
	for _, c := range additions {
		for _, way := range ways {
			ways = append(ways, way.with(c))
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
	if t.isPrepared() {
		o.addFace(t, t.preparedCopy().face(RightHalf), RightHalf)
	}
	n, free := 0, t.isFreeToTap(o.priority) && !o.derive().meddlesWithMana()
	for l, activated := range linesOf[*ability.Activated](t.usable()) {
		a := Activate{Source: t.id, Ability: n}
		if n++; !worksIn(activated, t.zone) {
			continue
		}
		plain := free && l.makesMana
		if !o.refused && !plain && !o.mightActivate(t, l, activated) {
			continue
		}
		if onlyTaps := plain || l.makesMana && len(activated.Cost.Actions) == 0 && !l.mana.dear && !o.mayCostLess(activated); onlyTaps && !o.refused { // nothing is left to judge
			o.offers = append(o.offers, listed{source: t, answer: o.bare(t.id, a.Ability)})
			continue
		}
		for _, a.Modes = range modeChoices(l) {
			a, offer := a, Offer{ManaAbility: l.makesMana, Keyword: l.keyword, Special: activated.Special}
			p, refusal := o.proposeOf(&o.desk, o.priority, t, l, activated, a.Modes, 0)
			if offer.Refusal = refusal; refusal == nil {
				a.Targets, a.Payment = o.fillIn(p, &offer)
			}
			if offer.Refusal == nil || o.refused {
				offer.Answer, offer.Clauses = a, modeClauses(a.Modes, l)
				o.add(t, offer)
			}
		}
	}
}

// bareAnswer is the answer that activates an ability and says nothing more.
type bareAnswer struct {
	source ID
	index  int
	answer Answer
}

// bare saves making the same answers for the same lands at every priority.
func (o *offering) bare(source ID, index int) Answer {
	if o.answers == nil {
		o.answers = new([256]bareAnswer)
	}
	kept := &o.answers[uint8(source)+uint8(index)*128]
	if kept.source != source || kept.index != index {
		*kept = bareAnswer{source, index, Activate{Source: source, Ability: index}}
	}
	return kept.answer
}

// unsaid closes a way whose refusal nobody will read.
var unsaid = &Refusal{}

// fillIn finds targets and a payment for a proposal, or sets the offer's refusal.
func (o *offering) fillIn(p *proposal, offer *Offer) (targets []ID, payment Payment) {
	c := o.recharge(&o.charge, p, o.means().wallet, false)
	if !o.refused && !p.aimMatters && c.hopeless() {
		offer.Refusal = unsaid
		return nil, nil
	}
	offer.Slots = o.slots(p.spell)
	if !o.refused && slices.ContainsFunc(offer.Slots, func(s Slot) bool { return len(s.Candidates) < s.Min }) {
		offer.Refusal = unsaid
		return nil, nil
	}
	if targets, offer.Refusal = o.firstTargets(p.spell, offer.Slots); offer.Refusal != nil {
		return nil, nil
	}
	if p.aimMatters {
		if p, offer.Refusal = o.bestAim(p, offer.Slots, nil, o.means().wallet, nil); offer.Refusal != nil {
			return nil, nil
		}
		c, targets = o.chargeFor(p, o.means().wallet, false), p.spell.choices.allTargets()
	}
	c.sketchy, c.spare = true, &o.plan
	plan, unpaid := c.complete(nil)
	if offer.Refusal = unpaid; unpaid != nil {
		return nil, nil
	}
	return slices.Clip(targets), slices.Clip(plan.payment)
}
