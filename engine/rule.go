package engine

import (
	"slices"
	"strings"
)

// Rule cites a rule: "704.5g" of today's rules, or "2013/702.102d" of the edition that introduced bestow.
type Rule string

const prefix2013 = "2013/"

// Number returns the rule's number without its edition.
func (r Rule) Number() string { return strings.TrimPrefix(string(r), prefix2013) }

// Edition returns the edition that the number belongs to.
func (r Rule) Edition() Edition {
	if strings.HasPrefix(string(r), prefix2013) {
		return Of2013
	}
	return Current
}

// cite picks the number that a rule of bestow has in this edition.
func (e Edition) cite(today, first Rule) Rule {
	if e == Of2013 {
		return first
	}
	return today
}

// Rules returns every rule that a step, refusal, decision, bill or inspection can cite, in order.
func Rules() []Rule { return slices.Clone(cited) }
