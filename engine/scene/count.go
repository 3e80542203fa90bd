package scene

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/compat"
)

// namedCount reads the "Shock in graveyard" of a fact about a player. It returns nil if no such words come.
func (r *reader) namedCount(want int) (playerFact, term) {
	start := r.pos
	c, end := r.longestCard()
	subtype, isSubtype := r.lexicon.subtypes().Find(r.span(start, max(end, start+1)))
	if c == nil && !isSubtype {
		return nil, term{}
	}
	r.pos = max(end, start+1)
	zones := []engine.Zone{engine.Battlefield, engine.Hand, engine.Graveyard, engine.Exile, engine.Library, engine.Command}
	at := slices.IndexFunc(zones, func(z engine.Zone) bool { return r.take(zoneFact(z)) })
	if at < 0 {
		r.pos = start
		return nil, term{}
	}
	zone, what := zones[at], term{card: c, subtype: subtype}
	said := func(n int) term { return phrased("{0} × {1} {2}", numeral(n), what, phrased(zoneFact(zone))) }
	return func(b *board, p engine.Player) (bool, []term, *Error) {
		// A subtype is the name of a token that has it. Where no card of the game makes one, it describes cards.
		named := isSubtype && slices.ContainsFunc(b.everyCard(), func(m engine.Mention) bool {
			return m.Printed != nil && isOrMakesToken(m.Printed, subtype)
		})
		n := 0
		for _, o := range b.view().Objects() {
			if o.Zone == zone && o.Controller == p && !o.PhasedOut && (c != nil && (o.Def.Name == c.Name || slices.Contains(c.Halves, o.Def)) || isSubtype && o.HasSubtype(subtype) && (o.Token || !named)) {
				n++
			}
		}
		return n == want, []term{said(n)}, nil
	}, said(want)
}

func isOrMakesToken(c *card.Card, subtype card.Subtype) bool {
	return c.Token && slices.Contains(c.Subtypes, subtype) || slices.ContainsFunc(compat.Split(c.Abilities), func(a card.Ability) bool {
		lowered, _ := compat.Lower(a)
		return slices.ContainsFunc(ability.Find[*ability.Do](lowered), func(d *ability.Do) bool {
			return d.Token != nil && slices.Contains(d.Token.Subtypes, subtype)
		})
	})
}
