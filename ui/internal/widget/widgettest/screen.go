// Package widgettest builds components as Vugu does, and presses their buttons, without a browser.
package widgettest

import (
	"html"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/vugu/vugu"
)

// Screen is a component as it was last built. Its timers are run out after every press.
type Screen struct {
	Markup string
	// Keys are those of the buttons, in the order of the page.
	Keys    []string
	Buttons map[string]func(vugu.DOMEvent)

	test   *testing.T
	root   vugu.Builder
	env    *vugu.BuildEnv
	timers []func()
}

// After stands in for time.AfterFunc.
func (s *Screen) After(_ time.Duration, f func()) { s.timers = append(s.timers, f) }

// Render builds a component for the first time.
func (s *Screen) Render(t *testing.T, root vugu.Builder) {
	t.Helper()
	env, err := vugu.NewBuildEnv()
	if err != nil {
		t.Fatal(err)
	}
	s.test, s.root, s.env = t, root, env
	s.Rebuild()
}

// Rebuild draws the component anew.
func (s *Screen) Rebuild() {
	results := s.env.RunBuild(s.root)
	var markup strings.Builder
	s.Keys, s.Buttons = nil, map[string]func(vugu.DOMEvent){}
	var walk func(n *vugu.VGNode)
	walk = func(n *vugu.VGNode) {
		if n.Component != nil {
			n = results.ResultFor(n.Component).Out[0]
		}
		for _, a := range n.Attr {
			if a.Key == "data-do" && n.Data == "button" {
				if s.Buttons[a.Val] != nil {
					s.test.Fatalf("two buttons have the key %s, so the focus could jump", a.Val)
				}
				s.Keys, s.Buttons[a.Val] = append(s.Keys, a.Val), n.DOMEventHandlerSpecList[0].Func
			}
		}
		if n.InnerHTML != nil {
			markup.WriteString(*n.InnerHTML + "\n")
		}
		for child := n.FirstChild; child != nil; child = child.NextSibling {
			walk(child)
		}
	}
	walk(results.Out.Out[0])
	s.Markup = markup.String()
}

var tag = regexp.MustCompile(`<[^>]*>`)

// Text returns what can be read.
func (s *Screen) Text() string { return html.UnescapeString(tag.ReplaceAllString(s.Markup, "")) }

// Press presses, for each prefix in turn, the first button whose key starts with it.
func (s *Screen) Press(prefixes ...string) {
	s.test.Helper()
	for _, prefix := range prefixes {
		key := prefix
		for i := 0; s.Buttons[key] == nil; i++ {
			if i == len(s.Keys) {
				s.test.Fatalf("no button %s among %v", prefix, s.Keys)
			}
			if strings.HasPrefix(s.Keys[i], prefix) {
				key = s.Keys[i]
			}
		}
		s.Buttons[key](nil)
		for ; len(s.timers) > 0; s.timers = s.timers[1:] {
			s.timers[0]()
		}
		s.Rebuild()
	}
}

// Want fails the test unless all the texts can be read.
func (s *Screen) Want(texts ...string) {
	s.test.Helper()
	for _, text := range texts {
		if !strings.Contains(s.Text(), text) {
			s.test.Errorf("%q is not in:\n%s", text, s.Text())
		}
	}
}
