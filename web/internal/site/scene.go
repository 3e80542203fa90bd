package site

import (
	"html/template"
	"regexp"
	"slices"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/static"
)

// sceneView is a scene as a page shows it without any script.
type sceneView struct {
	Title, Question string
	Answer          template.HTML
	Source          string
	// Fragment opens the scene in the live table.
	Fragment string
	Start    position
	// Shared are the steps before the branches part.
	Shared   template.HTML
	Branches []branchView
	// Headed scenes have a page to themselves, so that their branches can be headings.
	Headed bool
}

type branchView struct {
	Index                          int
	Name, Title, Question, Edition string
	Answer, Steps                  template.HTML
	// Start is set if the branch has a position of its own.
	Start, End *position
}

func (p *page) scene(s played) sceneView {
	e := s.explained[p.Code()]
	first := e.Branches[0]
	v := sceneView{
		Title: e.Title, Question: e.Question, Answer: p.prose(e.Answer), Source: strings.TrimSpace(s.Source),
		Fragment: scene.Link{Text: s.Source}.Fragment(), Start: p.position(first.Start),
	}
	branched := s.Branches[0].Line > 0
	if branched && first.Shared > 0 {
		v.Shared = p.steps(first.Entries[:first.Shared])
	}
	for i, b := range e.Branches {
		if branched {
			b.Entries = b.Entries[b.Shared:]
		}
		view := branchView{
			Index: i, Name: b.Name, Title: b.Title, Question: b.Question, Edition: b.Edition, Answer: p.prose(b.Answer),
			Steps: p.steps(b.Entries),
		}
		start := p.Position(b.Start)
		if !slices.Equal(start, v.Start.Words) {
			view.Start = &position{Words: start}
		}
		if !slices.Equal(p.Position(b.End), start) {
			view.End = new(p.position(b.End))
		}
		v.Branches = append(v.Branches, view)
	}
	return v
}

// Scene, Board and Text pair the page with a part of it, for the template that shows the part.
func (p *page) Text(v template.HTML) on[template.HTML] { return on[template.HTML]{p, v} }
func (p *page) Scene(v sceneView) on[sceneView]        { return on[sceneView]{p, v} }
func (p *page) Board(v position) on[position]          { return on[position]{p, v} }

var (
	caption    = regexp.MustCompile(`<li class="caption"><p>.*</p>`)
	ruleNumber = regexp.MustCompile(`\b\d{3}\.\d+[a-z]?\b`)
)

func (p *page) steps(entries []static.Entry) template.HTML {
	if len(entries) == 0 {
		return ""
	}
	list := p.HTML(entries, static.EveryStep, func(r engine.Rule) string { return p.To(ruleAddress(r)) })
	return template.HTML(caption.ReplaceAllStringFunc(string(list), p.linkRules))
}

// prose escapes an author's text, draws its mana and links its rule numbers.
func (p *page) prose(text string) template.HTML {
	return template.HTML(p.linkRules(string(static.Symbols(text))))
}

func (p *page) linkRules(html string) string {
	return ruleNumber.ReplaceAllStringFunc(html, func(number string) string {
		// A number that both editions use is most likely meant as bestow's.
		for _, r := range []engine.Rule{engine.Rule(oldEdition + number), engine.Rule(number)} {
			if p.rule(r).Explanation != "" {
				return `<a class="rule" href="` + p.To(ruleAddress(r)) + `">` + number + "</a>"
			}
		}
		return number
	})
}
