package site

import (
	"cmp"
	"errors"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/static"
)

// lesson is a scene with a page of its own.
type lesson struct {
	played
	// name is the file's path without its extension.
	name    string
	chapter *chapter
	number  int
	// expected are the rules that its author expects, read on first use.
	expected map[string]bool
}

func (l *lesson) address() string { return "lessons/" + l.name + "/" }

func (l *lesson) entry(language static.Language) entry {
	e := l.explained[language.Code()]
	return entry{
		Address: l.address(), Title: cmp.Or(e.Title, path.Base(l.name)), Text: cmp.Or(e.Question, e.Branches[0].Question),
		Mark: strconv.Itoa(l.number),
	}
}

func lessonEntries(language static.Language, lessons []*lesson) []entry {
	var all []entry
	for _, l := range lessons {
		all = append(all, l.entry(language))
	}
	return all
}

func (c *contents) lessonsWhere(holds func(*lesson) bool) []*lesson {
	return slices.DeleteFunc(slices.Clone(c.lessons), func(l *lesson) bool { return !holds(l) })
}

var expectedRule = regexp.MustCompile(`(?im)^\s*expect\s+rules?\s+(\d{3}\.\d+[a-z]?)`)

// isAbout reports whether the lesson's author expects the rule to apply.
func (l *lesson) isAbout(r engine.Rule) bool {
	if l.expected == nil {
		l.expected = map[string]bool{}
		for _, m := range expectedRule.FindAllStringSubmatch(l.Source, -1) {
			l.expected[strings.ToLower(m[1])] = true
		}
	}
	return l.expected[r.Number()] && l.cites(r)
}

// tells reports whether the rule is cited in the story, and not only in the steps for a judge.
func (l *lesson) tells(r engine.Rule) bool {
	return slices.ContainsFunc(l.explained["en"].Branches, func(b static.Branch) bool {
		return slices.ContainsFunc(b.Entries, func(e static.Entry) bool { return e.Story && slices.Contains(e.Rules, r) })
	})
}

// cards returns the cards of the lesson's positions, but for the filler of the libraries.
func (l *lesson) cards() []*card.Card {
	var all []*card.Card
	for _, b := range l.explained["en"].Branches {
		for _, m := range b.Start.Cards() {
			if m.Printed != nil && m.Number > 0 && !slices.Contains(all, m.Printed) {
				all = append(all, m.Printed)
			}
		}
	}
	return all
}

type lessonView struct {
	Scene          sceneView
	Chapter        chapterView
	Number, Of     string
	Rules          []ruleView
	Cards          []cardView
	Previous, Next *entry
}

func (b *builder) writeLessons(language static.Language) error {
	var errs []error
	for i, l := range b.lessons {
		e := l.entry(language)
		p := b.page(language, e.Address, e.Title, cmp.Or(e.Text, language.Message("site.tagline")))
		v := lessonView{
			Scene: p.scene(l.played), Chapter: b.chapterView(language, l.chapter), Number: e.Mark, Of: strconv.Itoa(len(b.lessons)),
		}
		v.Scene.Headed = true
		for _, r := range l.explained[language.Code()].Rules {
			if l.isAbout(r.ID) || l.tells(r.ID) {
				v.Rules = append(v.Rules, p.rule(r.ID))
			}
		}
		for _, c := range l.cards() {
			if !c.Types.Has(card.Basic) {
				v.Cards = append(v.Cards, p.card(c))
			}
		}
		if i > 0 {
			v.Previous = new(b.lessons[i-1].entry(language))
		}
		if i+1 < len(b.lessons) {
			v.Next = new(b.lessons[i+1].entry(language))
		}
		errs = append(errs, write(p, "lesson", v))
	}
	return errors.Join(errs...)
}
