package engine

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// A loan is a keyword's cost that an effect gives to a card: flashback for a turn, or an alternative cost for all spells.

// lenders returns what gives a player such a cost for some cards where this one lies.
func (s *state) lenders(from thing, p Player) (found []*decree) {
	for d, allow := range decreesOf[ability.MayCast](s, from) {
		if allow.Lends != nil && d.you == p && s.isFor(d, allow, from) {
			found = append(found, d)
		}
	}
	return found
}

// isLent reports whether an effect gives a keyword to a card in a graveyard. One that itself asks about keywords would
// never find out.
func (s *state) isLent(name string, t thing) bool {
	return t.zone == Graveyard && slices.ContainsFunc(s.lenders(t, t.owner), func(d *decree) bool {
		return d.terms().Using == name && !slices.Contains(ability.Find[ability.HasNamed](d.what), ability.HasNamed(name)) && s.admits(d, t, t)
	})
}

func (d *decree) terms() ability.MayCast { return d.Change.(ability.MayCast) }

// admits reports whether a decree on playing cards is for a card, and for the spell that it would be.
func (s *state) admits(d *decree, from, spell thing) bool {
	if only := d.terms().Only; d.terms().OnlyLands || only != nil && !s.fits(spell, only, &d.scope) {
		return false
	}
	if all, _ := d.what.(ability.All); all.Of != nil && all.Of.Noun == ability.Card {
		return s.covers(d, from)
	}
	return s.covers(d, spell)
}

// borrow finds the lender for a cost that is paid and is not the card's own. It returns the keyword that has none.
func (s *state) borrow(p *proposal) (lacking casting, ok bool) {
	spell, granted := p.spell, p.spell.choices.way.Granted
	for c := range spell.paid.all() {
		own := p.offeredBy().keyword(c.row().Name) != nil
		if own && !granted {
			continue
		}
		var best *decree
		for _, d := range s.lenders(p.from, spell.controller) {
			if d.terms().Using == c.row().Name && s.admits(d, p.from, spell) && (best == nil || rank(d, false) > rank(best, false)) {
				best = d
			}
		}
		switch {
		case best != nil && p.spell.choices.lender == nil:
			p.spell.choices.lender = best
		case !own:
			return c, false
		}
	}
	if d := spell.choices.lender; d != nil && d.terms().Lends.Gives != nil && !hasTriggerOf(spell, d.terms().Using) {
		gained := givenTexts.of(d.terms().Lends.Gives, textOfKeyword)
		spell.choices.grants = with(spell.choices.grants, grant{text: gained, source: s.author(d)})
		p.spell = s.onStack(spell.object)
	}
	return 0, !granted || p.spell.choices.lender != nil
}

// hasTriggerOf reports whether a spell's own keyword triggers for the cost. One payment triggers only one instance
// (702.78b, 702.153b).
func hasTriggerOf(spell thing, name string) bool {
	return (name == keyword.Conspire || name == keyword.Casualty) && spell.text.keyword(name) != nil
}

// rank orders the decrees that would each do: one that opens the zone, and then one that takes nothing away.
func rank(d *decree, free bool) (n int) {
	terms := d.terms()
	for _, good := range [...]bool{terms.Now, terms.Free == free, terms.From != 0, terms.AsThough != 0, !terms.Once, !terms.Exiles} {
		if n *= 2; good {
			n++
		}
	}
	return n
}

func (p *proposal) borrows(c casting) bool {
	return p.spell.choices.lender != nil && p.spell.choices.lender.terms().Using == c.row().Name
}

// loanItem returns the line of the bill for what is borrowed, and whether that can be paid at all (118.6).
func (s *state) loanItem(p *proposal) (item, bool) {
	terms, sc := p.spell.choices.lender.terms(), p.spell.choices.lender.scope
	line := s.keywordCost(cmp.Or(terms.Lends.Gives, bareKeywords.of(terms.Using, bareKeyword)), p.spell.choices.way, s.author(p.spell.choices.lender))
	sc.subject, sc.x = p.spell, p.spell.choices.x
	cost := s.fixedCost(terms.Lends.Cost, &sc)
	if own := p.spell.def.Cost; terms.Lends.OwnMana && own != nil {
		cost.Mana = cost.Mana.Plus(*own)
	}
	line.cost = ability.Cost{Mana: cost.Mana, Actions: slices.Concat(line.cost.Actions, cost.Actions)}
	return line, !terms.Lends.OwnMana || p.spell.def.Cost != nil
}

var bareKeywords memo[string, *ability.Keyword]

var givenTexts memo[*ability.Keyword, *text]

func textOfKeyword(k *ability.Keyword) *text {
	whole := *k
	whole.Means = keyword.Named(k.Name).Builds(k)
	return newChange(ability.Gain{Abilities: []ability.Ability{&whole}}).gained
}

func bareKeyword(name string) *ability.Keyword { return &ability.Keyword{Name: name} }

// withLoans adds the ways to cast a card that effects give to those that it has.
func (o *offering) withLoans(ways []Way, t thing) []Way {
	own := ways
	for _, d := range o.lenders(t, o.priority) {
		c := castingNamed(d.terms().Using)
		for _, way := range own {
			paid, _ := way.castings()
			if paid.has(c) || !c.row().Casting.Adds && (way.Free || paid.replaceMana()) {
				continue
			}
			way = way.with(c)
			if way.Granted = t.text.keyword(c.row().Name) != nil; !slices.Contains(ways, way) {
				ways = with(ways, way)
			}
		}
	}
	return ways
}

func (set castings) replaceMana() bool {
	for c := range set.all() {
		if !c.row().Casting.Adds {
			return true
		}
	}
	return false
}

// onceEachTurn stands for a permission of a permanent among the abilities that have a limit.
var onceEachTurn = &ability.Activated{Only: ability.Restriction{Limit: ability.OnceEachTurn}}

func (s *state) isExhausted(d *decree) bool {
	return d.made == nil && slices.Contains(s.activations, activation{d.this.id, onceEachTurn, s.turn})
}

// use notes that a card is played by a decree, which may be good for only one.
func (r *run) use(d *decree) {
	switch {
	case d == nil || !d.terms().Once:
	case d.made == nil:
		r.noteActivation(d.this, onceEachTurn)
	case slices.Contains(r.effects, d.made):
		r.effects = without(r.effects, slices.Index(r.effects, d.made))
		r.stale()
	}
}
