package site

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"html/template"
	"regexp"
	"slices"
	"strconv"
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
	// Start is the position in words.
	Start []string
	Film  static.Film
	// Reels starts the names of the files that hold the film's frames, if it has any.
	Reels string
	// Shared are the steps before the branches part.
	Shared   template.HTML
	Branches []branchView
	// Headed scenes have a page to themselves, so that their branches can be headings. An Opening one is the front
	// page's, which starts its live table unasked.
	Headed, Opening bool
}

type branchView struct {
	Index                          int
	Name, Title, Question, Edition string
	Answer, Steps                  template.HTML
	// Start and End are positions in words, where they differ from the one before.
	Start, End []string
	Picture    template.HTML
}

// staged draws a scene for the page, and writes its frames beside it.
func (p *page) staged(s *scene.Scene, start *engine.Game) sceneView {
	p.pictures++
	number := strconv.Itoa(p.pictures)
	film, err := p.Film(s, "p"+number, ruleAddress)
	p.b.files.err = cmp.Or(p.b.files.err, err)
	v := sceneView{Source: strings.TrimSpace(s.Source), Fragment: scene.Link{Text: s.Source}.Fragment(), Start: p.Position(start), Film: film}
	if !film.Still {
		// The frames use the page's definitions, so a page from a cache must not get those of a later build.
		sum := sha256.Sum256(slices.Concat([]byte(film.Defs), film.Reels[0], film.Reels[1]))
		v.Reels = fmt.Sprintf("%s%sframes-%s-%.3x", folderOf(p.Language), p.address, number, sum)
		for i, reel := range film.Reels {
			p.b.files.Add(v.Reels+"-"+strconv.Itoa(i)+".json", reel)
		}
		v.Reels = escaped(v.Reels)
	}
	return v
}

func (p *page) scene(s played) sceneView {
	e := s.explained
	first := e.Branches[0]
	v := p.staged(s.Scene, first.Start)
	v.Title, v.Question, v.Answer = e.Title, e.Question, p.prose(e.Answer)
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
		if !slices.Equal(start, v.Start) {
			view.Start = start
		}
		if end := p.Position(b.End); !slices.Equal(end, start) && i < len(v.Film.Ends) {
			view.End, view.Picture = end, v.Film.Ends[i]
		}
		v.Branches = append(v.Branches, view)
	}
	return v
}

// Scene, Board and Text pair the page with a part of it, for the template that shows the part.
func (p *page) Text(v template.HTML) on[template.HTML] { return on[template.HTML]{p, v} }
func (p *page) Scene(v sceneView) on[sceneView]        { return on[sceneView]{p, v} }
func (p *page) Board(v []string) on[[]string]          { return on[[]string]{p, v} }

var (
	caption    = regexp.MustCompile(`<li class="caption"><p>.*</p>`)
	detail     = regexp.MustCompile(`<li class="[^"]*detail.*`)
	tooltip    = regexp.MustCompile(` title="[^"]*"`)
	ruleNumber = regexp.MustCompile(`\b\d{3}\.\d+[a-z]?\b`)
)

func (p *page) steps(entries []static.Entry) template.HTML {
	if len(entries) == 0 {
		return ""
	}
	list := p.HTML(entries, static.EveryStep, func(r engine.Rule) string { return p.To(ruleAddress(r)) })
	// The many rules that only a judge sees are explained behind their links, which keeps the page light.
	lean := detail.ReplaceAllStringFunc(string(list), func(item string) string { return tooltip.ReplaceAllString(item, "") })
	return template.HTML(caption.ReplaceAllStringFunc(lean, p.linkRules))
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
