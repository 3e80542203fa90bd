package site

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/static"
)

const oldEdition = "2013/"

// renumbering pairs one of bestow's rules of 2013 with the one that says the same today.
type renumbering struct{ old, today engine.Rule }

var renumbered = []renumbering{
	{oldEdition + "702.102a", "702.103a"},
	{oldEdition + "702.102b", "702.103b"},
	{oldEdition + "702.102c", "702.103b"},
	{oldEdition + "702.102d", "702.103e"},
	{oldEdition + "702.102e", "702.103f"},
}

func oldNumbers(today engine.Rule) string {
	var numbers []string
	for _, pair := range renumbered {
		if pair.today == today {
			numbers = append(numbers, pair.old.Number())
		}
	}
	return strings.Join(numbers, " ")
}

func ruleAddress(r engine.Rule) string { return "rules/" + string(r) + "/" }

// officialRules holds the wording of the publisher's copy of the rules.
type officialRules map[engine.Rule]string

var officialLine = regexp.MustCompile(`^\s*(\d{3}\.\d+[a-z]?)\.?[\s\x{a0}]+(\S.*)`)

// readOfficial reads a text file in which each rule is a line that starts with its number.
func readOfficial(file string) (officialRules, error) {
	if file == "" {
		return nil, nil
	}
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	if !utf8.Valid(text) {
		return nil, fmt.Errorf("%s is not UTF-8 text: use the rules' .txt file, saved as UTF-8", file)
	}
	rules := officialRules{}
	for _, line := range lines(text) {
		if m := officialLine.FindStringSubmatch(line); m != nil && rules[engine.Rule(m[1])] == "" {
			rules[engine.Rule(m[1])] = strings.TrimSpace(m[2])
		}
	}
	if len(rules) == 0 {
		return nil, fmt.Errorf(`%s holds no rule: each must be a line that starts with its number, such as "702.103a"`, file)
	}
	return rules, nil
}

// check fails if the publisher's copy lacks a rule that is cited.
func (rules officialRules) check(file string, cited map[engine.Rule]bool) error {
	var lacking []string
	for _, r := range engine.Rules() {
		if rules != nil && cited[r] && r.Edition() == engine.Current && rules[r] == "" {
			lacking = append(lacking, r.Number())
		}
	}
	if lacking != nil {
		return fmt.Errorf("%s lacks rules that the scenes cite, so it may be an older edition: %s", file, strings.Join(lacking, ", "))
	}
	return nil
}

type ruleView struct {
	static.Rule
	Address, Official string
}

// rule explains a rule that can be cited, or says what stands under a parent of one.
func (p *page) rule(r engine.Rule) ruleView {
	key := p.Code() + string(r)
	if v, known := p.b.ruleViews[key]; known {
		return v
	}
	v := ruleView{Rule: p.Rule(r), Address: ruleAddress(r), Official: p.b.official[r]}
	if v.Explanation == "" && slices.Contains(parentRules(), r) {
		v.Explanation = p.T("site.part."+groupOf(r)) + ". " + p.T("site.rule.parts")
	}
	p.b.ruleViews[key] = v
	return v
}

// parents returns the numbers above a rule, from the top: 7, 702 and 702.103 for 702.103e.
func parents(r engine.Rule) []engine.Rule {
	number := r.Number()
	section, _, _ := strings.Cut(number, ".")
	var all []engine.Rule
	for _, parent := range slices.Compact([]string{number[:1], section, strings.TrimRightFunc(number, unicode.IsLetter), number}) {
		all = append(all, engine.Rule(strings.TrimSuffix(string(r), number)+parent))
	}
	return all[:len(all)-1]
}

// rulesUnder holds, for each parent, the rules under it that can be cited.
var rulesUnder = sync.OnceValue(func() map[engine.Rule][]engine.Rule {
	under := map[engine.Rule][]engine.Rule{}
	for _, r := range engine.Rules() {
		for _, parent := range parents(r) {
			under[parent] = append(under[parent], r)
		}
	}
	return under
})

// parentRules are the numbers that no step cites, but that have a rule under them which one does.
var parentRules = sync.OnceValue(func() []engine.Rule {
	var all []engine.Rule
	cited := engine.Rules()
	for _, r := range cited {
		for _, parent := range parents(r) {
			if !slices.Contains(cited, parent) && !slices.Contains(all, parent) {
				all = append(all, parent)
			}
		}
	}
	return all
})

// Rules is the data of the template that lists rules.
func (p *page) Rules(rules []ruleView) on[[]ruleView] { return on[[]ruleView]{p, rules} }

type rulePage struct {
	ruleView
	Group ruleGroup
	// Today is what became of an old rule, Before are the old rules that became this one, and Reused is today's
	// rule for what this number meant in 2013.
	Today, Before, Reused []ruleView
	// Above are its parents, Under the rules that it is a parent of, and Near the others under its own.
	Above, Under, Near []ruleView
	About, Others      []entry
}

type ruleGroup struct {
	ID, Title string
	Rules     []ruleView
}

// groupOf returns the part of the index that lists a rule: its keyword, or else its section of the rules.
func groupOf(r engine.Rule) string {
	switch {
	case r.Edition() != engine.Current:
		return "old"
	case strings.HasPrefix(r.Number(), "702.103"):
		return "bestow"
	case strings.HasPrefix(r.Number(), "702.126"):
		return "improvise"
	}
	return r.Number()[:1]
}

func (p *page) ruleGroups() []ruleGroup {
	var groups []ruleGroup
	for _, id := range strings.Fields("bestow improvise 1 2 3 4 5 6 7 8 9 old") {
		g := ruleGroup{ID: "part-" + id, Title: p.T("site.part." + id)}
		for _, r := range engine.Rules() {
			if groupOf(r) == id {
				g.Rules = append(g.Rules, p.rule(r))
			}
		}
		if g.Rules != nil {
			groups = append(groups, g)
		}
	}
	return groups
}

func (b *builder) writeRules(l static.Language) error {
	index := b.page(l, "rules/", l.Message("site.rules"), l.Message("site.rules.lead"))
	groups := index.ruleGroups()
	errs := []error{write(index, "rules", groups)}
	for _, g := range groups {
		for _, r := range g.Rules {
			errs = append(errs, b.writeRule(l, g, r))
		}
		for _, r := range parentRules() {
			if g.ID == "part-"+groupOf(r) {
				errs = append(errs, b.writeRule(l, g, index.rule(r)))
			}
		}
	}
	for _, pair := range renumbered {
		if number := engine.Rule(pair.old.Number()); l.Rule(number).Explanation == "" {
			today := l.Rule(pair.today)
			p := b.page(l, ruleAddress(number), l.Message("site.rule", static.With("number", number.Number())), today.Explanation)
			p.Forward = ruleAddress(pair.today)
			errs = append(errs, write(p, "renumbered", []ruleView{p.rule(pair.today)}))
		}
	}
	return errors.Join(errs...)
}

func (b *builder) writeRule(l static.Language, group ruleGroup, r ruleView) error {
	p := b.page(l, r.Address, l.Message("site.rule", static.With("number", r.Label)), r.Explanation)
	v := rulePage{ruleView: r, Group: group}
	above := parents(r.ID)
	for _, parent := range above {
		v.Above = append(v.Above, p.rule(parent))
	}
	covered := []engine.Rule{r.ID}
	for _, other := range rulesUnder()[r.ID] {
		v.Under, covered = append(v.Under, p.rule(other)), append(covered, other)
	}
	if len(above) == 3 {
		for _, other := range rulesUnder()[above[2]] {
			if other != r.ID {
				v.Near = append(v.Near, p.rule(other))
			}
		}
	}
	about := func(l *lesson) bool { return slices.ContainsFunc(covered, l.isAbout) }
	v.About = lessonEntries(l, b.lessonsWhere(about))
	v.Others = lessonEntries(l, b.lessonsWhere(func(l *lesson) bool { return slices.ContainsFunc(covered, l.cites) && !about(l) }))
	for _, pair := range append(renumbered, renumbering{oldEdition + "702.102", "702.103"}) {
		switch r.ID {
		case pair.old:
			v.Today = append(v.Today, p.rule(pair.today))
		case pair.today:
			v.Before = append(v.Before, p.rule(pair.old))
		case engine.Rule(pair.old.Number()):
			v.Reused = append(v.Reused, p.rule(pair.today))
		}
	}
	return write(p, "rule", v)
}
