package cardtext

import (
	"cmp"
	"regexp"
	"slices"

	"example.com/inresponse/engine/card"
)

// meaning is what "it" stands for at some point of an ability.
type meaning uint8

const (
	// unclear is nothing, or more than one thing.
	unclear meaning = iota
	itself
	onePermanent
	severalPermanents
	// departed has left its zone, and is known only by its last known information (608.2h).
	departed
	stacked
)

// sequence follows an ability's instructions, to see that each word that points back has one meaning.
type sequence struct {
	holder
	it                                       meaning
	previous                                 card.Effect
	thisLeft, targetedObject, targetedPlayer bool
}

func (h holder) checkInstructions(a card.Ability) string {
	s := sequence{holder: h}
	var list effects
	switch a := a.(type) {
	case card.Spell:
		list = a.Effects
	case card.Activated:
		list, s.it, s.thisLeft = a.Effects, itself, a.Cost.SacrificeThis
		if a.Cost.Sacrifice != nil || a.Cost.Discard != nil {
			s.it = unclear
		} else if s.thisLeft {
			s.it = departed
		}
	case card.Triggered:
		list, s.it = a.Effects, meaningOf(a.When.Who)
		switch a.When.On {
		case card.Dies, card.PutIntoGraveyard:
			s.it, s.thisLeft = departed, s.it == itself
		case card.YouCast, card.BecomesOpponentsTarget:
			s.it = stacked
		default:
			if s.it == severalPermanents {
				s.it = onePermanent
			}
		}
		// In "if this creature is untapped, tap it" the pronoun has moved on.
		if a.If != nil && s.it != itself {
			s.it = unclear
		}
	}
	for _, e := range list {
		if reason := s.follow(e); reason != "" {
			return reason
		}
	}
	return ""
}

func meaningOf(r card.Ref) meaning {
	switch {
	case r.Kind == 0, r.Kind == card.AnyTarget:
		return unclear
	case r.Kind == card.This:
		return itself
	case r.Filter.Noun >= card.Cards:
		return departed
	case r.Filter.Noun != card.Permanents:
		return stacked
	case r.Kind == card.Target, r.Kind <= card.Equipped:
		return onePermanent
	}
	return severalPermanents
}

func (s *sequence) follow(e card.Effect) string {
	switch e := e.(type) {
	case card.And:
		return cmp.Or(s.follow(e.First), s.follow(e.Second))
	case card.May:
		return s.maybe(e.Do)
	case card.Instead:
		return cmp.Or(s.maybe(e.Do), s.maybe(e.Then))
	}
	reason := cmp.Or(s.checkPointers(e), s.checkEffect(e))
	s.advance(e)
	return reason
}

// maybe follows an instruction that may be skipped, so that nothing later can lean on it.
func (s *sequence) maybe(e card.Effect) string {
	before := s.it
	reason := s.follow(e)
	if s.previous = nil; s.it != before || slices.ContainsFunc(partsOf[card.Ref](e), isObject) {
		s.it = unclear
	}
	return reason
}

var thatObject = regexp.MustCompile(`(?i)\bthat (creature|permanent)\b`)

func (s *sequence) checkPointers(e card.Effect) string {
	const vague = "it is not clear what “it” or “that” means, or that object has changed zones (400.7)"
	_, modifies := e.(card.Modify)
	kinds := partsOf[card.RefKind](e)
	asksAboutIt := slices.Contains(kinds, card.ItsController) || holds[card.ItsPower](e) || holds[card.ItsManaValue](e) && !modifies
	fits := s.it == onePermanent || s.it == severalPermanents || s.it == itself && !thatObject.MatchString(s.text)
	_, copies := e.(card.CreateCopy)
	switch e.(type) {
	case card.Counter, card.Copy, card.ChangeTarget:
		fits = s.it == stacked
	case card.Sacrifice, card.Attach, card.CreateCopy:
		fits = fits && s.it != severalPermanents
	}
	return cmp.Or(
		when(slices.Contains(kinds, card.It) && !fits, vague),
		when(asksAboutIt && (s.it == unclear || s.it == severalPermanents), vague),
		when(slices.Contains(kinds, card.This) && s.thisLeft && !copies, "this permanent has left the battlefield by then (400.7)"),
		when(slices.Contains(kinds, card.ThatPlayer) && s.targetedPlayer, "“that player” can't mean a target"),
		when(s.targetedObject && slices.ContainsFunc(partsOf[card.Quality](e), func(q card.Quality) bool { return q&card.Other != 0 }),
			"“other” can only mean other than this permanent, not other than a target"),
	)
}

func (s *sequence) checkEffect(e card.Effect) string {
	const notPermanent = "only a permanent card can be put onto the battlefield (110.4)"
	switch e := e.(type) {
	case card.Damage:
		return when(e.IfKicked != 0 && (!s.isSpell() || !hasAbility[card.Kicker](s.holder)), "this is not an instant or sorcery with kicker")
	case card.CreateForExcess:
		_, afterDamage := s.previous.(card.Damage)
		return when(!afterDamage, "excess damage must follow a sentence that deals damage")
	case card.Sacrifice:
		return when(e.What.Kind != card.This && e.What.Kind != card.It, "only “this permanent”, “it” or “a …” can be sacrificed")
	case card.ChangeTarget:
		return when(e.What.Filter.Qualities&card.SingleTarget == 0, "only the target of a spell “with a single target” can be changed")
	case card.Attach:
		// In "attach target Aura to it" the engine would already have moved on to the Aura.
		return when(e.To.Kind == card.It, "attaching something to “it” is not supported")
	case card.Reanimate:
		return when(!onlyPermanents(e.What.Filter), notPermanent)
	case card.Search:
		return when(!onlyPermanents(e.Card), notPermanent)
	case card.RevealAndPut:
		return when(!onlyPermanents(e.Cards), notPermanent)
	}
	return ""
}

func onlyPermanents(f card.Filter) bool {
	return f.Types.Has(card.PermanentTypes) || len(f.Subtypes) > 0 && !f.Types.Has(card.Instant|card.Sorcery) ||
		f.AnyOf != 0 && f.AnyOf&^card.PermanentTypes == 0
}

func (s *sequence) advance(e card.Effect) {
	s.previous = e
	for _, r := range partsOf[card.Ref](e) {
		if isObject(r) || r.Kind == card.AnyTarget {
			s.it = meaningOf(r)
			s.targetedObject = s.targetedObject || r.IsTarget()
		}
		s.targetedPlayer = s.targetedPlayer || r.Kind >= card.AnyTarget
	}
	switch e.(type) {
	case card.Destroy, card.Exile, card.Flicker, card.ReturnToHand, card.Sacrifice, card.Counter:
		if s.thisLeft = s.thisLeft || s.it == itself; s.it == severalPermanents {
			s.it = unclear
		} else {
			s.it = departed
		}
	case card.Reanimate, card.Attach, card.Create, card.CreateCopy, card.CreateForExcess, card.CopyHostOrCreate, card.Copy,
		card.Edict, card.Discard, card.RevealAndDiscard, card.MillAndTake, card.RevealAndPut, card.Search:
		// These bring up an object of their own, which a reader would take "it" to mean.
		s.it = unclear
	}
}
