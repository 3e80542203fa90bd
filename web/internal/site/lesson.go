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
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/static"
)

// lesson is a scene with a page of its own.
type lesson struct {
	// name is the file's path without its extension.
	name, text      string
	title, question scene.Text
	chapter         *chapter
	number          int

	// The rest is noted when its page is written, for the pages that list it.

	// rules are those that it cites, and cardsUsed the cards of its positions, but for the filler of the libraries.
	rules     map[engine.Rule]citation
	cardsUsed []*card.Card
	// terms are for the search in the language being written, and english those that every language takes over.
	terms   string
	english struct{ title, question, answer string }
}

// citation says how much a rule matters to a lesson.
type citation uint8

const (
	forAJudge citation = iota + 1
	inTheStory
	expected
)

func (l *lesson) address() string { return "lessons/" + l.name + "/" }

func (l *lesson) entry(language static.Language) entry {
	code := language.Code()
	return entry{Address: l.address(), Title: cmp.Or(l.title.In(code), path.Base(l.name)), Text: l.question.In(code), Mark: strconv.Itoa(l.number)}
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

var expectedRule = regexp.MustCompile(`(?im)^[^#>\n:]*\bexpect\w*:?\s+rule:?\s+(\d{3}\.\d+[a-z]?)`)

// note keeps what other pages need to know of a lesson.
func (l *lesson) note(language static.Language, e static.Explanation) {
	if language.Code() == "en" {
		l.english.title, l.english.question, l.english.answer = e.Title, e.Question, e.Answer
		l.noteRules(e)
		l.noteCards(e)
	}
	l.terms = l.searchTerms(language, e)
}

func (l *lesson) noteRules(e static.Explanation) {
	l.rules = map[engine.Rule]citation{}
	for _, b := range e.Branches {
		for _, entry := range b.Entries {
			for _, r := range entry.Rules {
				if entry.Story {
					l.rules[r] = inTheStory
				}
			}
		}
	}
	numbers := map[string]bool{}
	for _, m := range expectedRule.FindAllStringSubmatch(l.text, -1) {
		numbers[strings.ToLower(m[1])] = true
	}
	for _, r := range e.Rules {
		l.rules[r.ID] = max(l.rules[r.ID], forAJudge)
		if numbers[r.ID.Number()] {
			l.rules[r.ID] = expected
		}
	}
}

func (l *lesson) noteCards(e static.Explanation) {
	seen := map[*card.Card]bool{}
	for _, b := range e.Branches {
		for _, m := range b.Start.Cards() {
			if m.Printed != nil && m.Number > 0 && !seen[m.Printed] {
				seen[m.Printed], l.cardsUsed = true, append(l.cardsUsed, m.Printed)
			}
		}
	}
}

func (l *lesson) cards() []*card.Card      { return l.cardsUsed }
func (l *lesson) cites(r engine.Rule) bool { return l.rules[r] >= forAJudge }

// tells reports whether the rule is cited in the story or expected, and not only in the steps for a judge.
func (l *lesson) tells(r engine.Rule) bool { return l.rules[r] >= inTheStory }

// isAbout reports whether the lesson's author expects the rule to apply.
func (l *lesson) isAbout(r engine.Rule) bool { return l.rules[r] == expected }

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
		s := p.play(l.text)
		l.note(language, s.explained)
		p.addPreview(s.explained.Branches[0].Start)
		v := lessonView{
			Scene: p.scene(s), Chapter: b.chapterHeading(language, l.chapter), Number: e.Mark, Of: strconv.Itoa(len(b.lessons)),
		}
		v.Scene.Headed = true
		for _, r := range s.explained.Rules {
			if l.tells(r.ID) {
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
