package site

import (
	"encoding/json"
	"slices"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/pool"
	"example.com/inresponse/ui/static"
)

// vocabulary is what browser/search.js knows of a language, and of the English that its players mix in.
type vocabulary struct {
	Endings  []string  `json:"endings"`
	Idle     []string  `json:"idle"`
	Meanings []meaning `json:"meanings"`
	// Leading are the lessons that open a chapter, by their index. They answer its commonest question.
	Leading []int `json:"leading"`
}

// meaning is one thing that can be said in several ways. What is only Hinted counts in a query, but not in a text.
type meaning struct {
	Said   []string `json:"said"`
	Hinted []string `json:"hinted"`
	// Keyword marks a subject of the course. An entry that lacks the one that is asked about counts for less.
	Keyword bool `json:"keyword"`
}

// vocabularyOf reads pages/search.txt, which describes its own format.
func vocabularyOf(l static.Language) vocabulary {
	v := vocabulary{Leading: []int{}}
	phrases := func(list string) []string {
		return slices.DeleteFunc(strings.Split(strings.TrimSpace(list), ", "), func(phrase string) bool { return phrase == "" })
	}
	for paragraph := range strings.SplitSeq(string(ownFile("pages/search.txt")), "\n\n") {
		m := meaning{Hinted: []string{}}
		for line := range strings.Lines(paragraph) {
			key, rest, _ := strings.Cut(line, ":")
			switch code, kind, _ := strings.Cut(key, " "); {
			case code != "en" && code != l.Code():
			case kind == "endings":
				v.Endings = append(v.Endings, strings.Fields(rest)...)
			case kind == "idle":
				v.Idle = append(v.Idle, strings.Fields(rest)...)
			default:
				said, hinted, _ := strings.Cut(rest, "<")
				m.Said, m.Hinted = append(m.Said, phrases(said)...), append(m.Hinted, phrases(hinted)...)
			}
		}
		if m.Said == nil {
			continue
		}
		// Whoever names a card with bestow asks about bestow, and hardly about the lessons that happen to use that card.
		if keyword := pool.Group(m.Said[0]); slices.Contains(keywords, keyword) {
			m.Keyword = true
			for _, c := range cardsOf(l, keyword) {
				m.Hinted = append(m.Hinted, slices.Compact([]string{c.Name, l.Card(c).Name})...)
			}
		}
		v.Meanings = append(v.Meanings, m)
	}
	return v
}

// searchTerms joins the texts that an entry is found by besides its title and question, the weightiest first: its
// answer, its author's other words, and all else.
func searchTerms(texts ...[]string) string {
	var joined []string
	for _, text := range texts {
		joined = append(joined, strings.Join(strings.Fields(strings.Join(slices.Compact(text), " ")), " "))
	}
	return strings.Join(joined, "\n")
}

func (l *lesson) searchTerms(language static.Language, e static.Explanation) string {
	answers, told := []string{e.Answer}, []string{}
	title := l.chapter.title.In(language.Code())
	rest := []string{title}
	if l.chapter.lessons[0] == l {
		// A chapter's first lesson is where to start on its subject.
		answers, rest = append(answers, title), append(rest, l.chapter.intro.In(language.Code()))
	}
	for i, b := range e.Branches {
		answers, told = append(answers, b.Question, b.Answer), append(told, b.Name, b.Title)
		if i > 0 {
			b.Entries = b.Entries[b.Shared:]
		}
		for _, entry := range b.Entries {
			if entry.Kind == static.CaptionEntry {
				told = append(told, entry.Text)
			} else if entry.Story && (entry.StateBased || entry.Kind == static.RefusalEntry) {
				rest = append(rest, entry.Lead, entry.Text)
			}
		}
	}
	for _, r := range e.Rules {
		if l.isAbout(r.ID) {
			told, rest = append(told, r.ID.Number(), oldNumbers(r.ID)), append(rest, r.Explanation)
		} else if l.tells(r.ID) {
			rest = append(rest, r.ID.Number())
		}
	}
	for _, c := range l.cards() {
		printed := language.Card(c)
		told, rest = append(told, slices.Compact([]string{c.Name, printed.Name})...), append(append(rest, printed.TypeLine), printed.Text...)
	}
	// Players mix English into their own language.
	if english := l.english; english.title != e.Title {
		told, rest = append(told, english.title), append(rest, english.question, english.answer)
	}
	return searchTerms(answers, told, rest)
}

type searchView struct {
	Vocabulary string
	Listings   []listing
}

// writeSearch writes an index of everything, which a script ranks.
func (b *builder) writeSearch(l static.Language) error {
	lessons, known := lessonEntries(l, b.lessons), vocabularyOf(l)
	for i, lesson := range b.lessons {
		lessons[i].Mark, lessons[i].Terms = "", lesson.terms
		if lesson.chapter.lessons[0] == lesson {
			known.Leading = append(known.Leading, i)
		}
	}
	p := b.page(l, "search/", l.Message("site.search"), l.Message("site.search.label"))
	var rules, cards []entry
	parents := slices.DeleteFunc(slices.Clone(parentRules()), func(r engine.Rule) bool { return r.Edition() != engine.Current || len(r) == 1 })
	for _, r := range append(engine.Rules(), parents...) {
		rule := p.rule(r)
		rules = append(rules, entry{Address: rule.Address, Title: rule.Label, Text: rule.Explanation, Terms: oldNumbers(r)})
	}
	for _, keyword := range keywords {
		cards = append(cards, cardEntries(l, keyword)...)
	}
	data, err := json.Marshal(known)
	if err != nil {
		return err
	}
	return write(p, "search", searchView{string(data), []listing{
		{"lessons", l.Message("site.lessons"), lessons}, {"articles", l.Message("site.articles"), b.articleEntries(l)},
		{"rules", l.Message("site.rules"), rules}, {"cards", l.Message("site.cards"), cards},
	}})
}
