package engine

import (
	"slices"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/keyword"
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

// Rules returns every rule that a step, refusal, decision, bill, inspection or answer of Ask can cite, in order.
func Rules() []Rule { return slices.Clone(cited) }

// Keyword returns the English name of the keyword that the rule defines, if any, and the ability that it stands
// for, if it stands for one. That has {2} and two in the place of its parameter.
func (r Rule) Keyword() (name string, meaning card.Ability) {
	for _, row := range keyword.Rows {
		switch {
		case Rule(row.Rule) != r:
		case row.Definition == "":
			return row.Name, nil
		default:
			return row.Name, card.Written{Text: strings.NewReplacer("[cost]", "{2}", "[N]", "two").Replace(row.Definition)}
		}
	}
	return "", nil
}
