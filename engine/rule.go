package engine

import "strings"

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
