package ask

import (
	"slices"

	"example.com/inresponse/engine"
)

// payments lists ways to pay for a draft. They name no land of the setup's, so that they hold when the cost changes.
func (s *search) payments(p *play, t thing, draft engine.Answer, offer engine.Offer, preview engine.Preview) (options []option) {
	add := func(payment engine.Payment, cost int, forbidden bool) {
		payment = s.withoutLands(p, payment)
		if !slices.ContainsFunc(options, func(o option) bool { return slices.Equal(paymentOf(o.answer), payment) }) {
			options = append(options, option{withPayment(draft, payment), cost, forbidden})
		}
	}
	isAsked := func(c engine.Contribution) bool { return p.stage.is(s.find(p, c.ID).ref, asked) }
	open := s.withoutLands(p, preview.Open)
	var chosen, helpers engine.Payment
	for _, c := range open {
		if (isAsked(c) || c.Use != engine.ForMana && !helps(c.Use) && s.isTouched(p, c.ID)) && (c.ID != t.id || c.Use == engine.Sacrificing) {
			chosen = append(chosen, c)
		}
		if helps(c.Use) {
			helpers = append(helpers, c)
		}
	}
	// The asked cards help first, and props do the rest.
	slices.SortStableFunc(helpers, func(a, b engine.Contribution) int { return count(isAsked(b)) - count(isAsked(a)) })
	if len(helpers) > 0 {
		most, surplus := s.fill(p, draft, nil, helpers)
		add(most, 0, false)
		if surplus != nil && slices.ContainsFunc(surplus, isAsked) {
			add(surplus, 0, true)
		}
	}
	add(paymentOf(offer.Answer), costSlight*len(options), false)
	for i, c := range chosen {
		if payment, _ := s.fill(p, draft, engine.Payment{c}, nil); !helps(c.Use) && payment != nil {
			add(payment, costSlight, false)
		}
		// One card in two ways at once.
		for _, other := range chosen[:i] {
			if other.ID == c.ID {
				both, _ := s.fill(p, draft, engine.Payment{other, c}, nil)
				if both == nil {
					add(engine.Payment{other, c}, 0, true)
				} else {
					add(both, 0, false)
				}
			}
		}
	}
	return options
}

// isTouched reports whether something has happened to a prop, or it is a token or wears a card.
func (s *search) isTouched(p *play, id engine.ID) bool {
	r := s.find(p, id).ref
	return !p.stage.is(r, mana) && (p.has(func(o *note) bool { return o.subject == r }) ||
		slices.ContainsFunc(s.look(p), func(t thing) bool { return t.host == id }))
}

// helps reports whether a use stands in for mana.
func helps(u engine.Use) bool {
	return u == engine.Improvising || u == engine.Convoking || u == engine.Exiling
}

// fill completes a payment, with as many helpers as it takes, or returns nil. surplus is the first payment on the
// way that a helper could not join because it pays only generic mana.
func (s *search) fill(p *play, draft engine.Answer, payment, helpers engine.Payment) (whole, surplus engine.Payment) {
	preview := func(payment engine.Payment) engine.Preview {
		s.spend(2 * workToOffer)
		return p.game.Preview(withPayment(draft, payment))
	}
	v := preview(payment)
	for _, c := range helpers {
		longer := append(slices.Clip(payment), c)
		switch next := preview(longer); {
		case next.Refusal == nil:
			payment, v = longer, next
		case next.Refusal.Reason == engine.GenericOnly:
			return v.Auto, longer
		}
	}
	return v.Auto, nil
}

func (s *search) withoutLands(p *play, payment engine.Payment) engine.Payment {
	return slices.DeleteFunc(slices.Clone(payment), func(c engine.Contribution) bool {
		return c.Use == engine.ForMana && p.stage.is(s.find(p, c.ID).ref, mana)
	})
}
