package site

import (
	"slices"
	"testing"

	"example.com/inresponse/engine"
)

func TestParents(t *testing.T) {
	for rule, want := range map[engine.Rule][]engine.Rule{
		"702.103e": {"7", "702", "702.103"}, "117.7": {"1", "117"}, "704": {"7"}, "7": {},
		"2013/702.102d": {"2013/7", "2013/702", "2013/702.102"},
	} {
		if got := parents(rule); !slices.Equal(got, want) {
			t.Errorf("the parents of %s are %v, want %v", rule, got, want)
		}
	}
}

func TestEveryParentOfACitedRuleHasAPageThatListsIt(t *testing.T) {
	files := course(t)
	for _, r := range engine.Rules() {
		for _, parent := range parents(r) {
			holds(t, files, "fr/"+ruleAddress(parent)+"index.html", ruleAddress(r))
			holds(t, files, ruleAddress(r)+"index.html", ruleAddress(parent))
		}
	}
	holds(t, files, "rules/702.103/index.html", "Rule 702.103", "Bestow", "lessons/target-dies-in-response/")
	holds(t, files, "rules/702.102/index.html", "fuse", "rules/702.103/")
}
