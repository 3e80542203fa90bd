package site

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// ownID matches the ids that we put on a page with an article: those of the frame, the chapters and the pictures.
var ownID = sync.OnceValue(func() *regexp.Regexp {
	patterns := []string{`chapter-\d+`, `p\d+-[0-9a-z]{1,3}`}
	for _, m := range regexp.MustCompile(` id="([\w-]+)"`).FindAllSubmatch(ownFile("pages/frame.html"), -1) {
		patterns = append(patterns, string(m[1]))
	}
	return regexp.MustCompile("^(?:" + strings.Join(patterns, "|") + ")$")
})

// authorsID moves an id, or a link to it, out of the way of ours.
func authorsID(id string) string {
	if ownID().MatchString(id) {
		return id + "-section"
	}
	return id
}

// headingIDs counts the uses of each id in an article.
type headingIDs map[string]int

// of makes an id of a heading's letters and digits in any script, as GitHub does.
func (used headingIDs) of(heading string) string {
	slug := cmp.Or(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r):
			return unicode.ToLower(r)
		case unicode.IsSpace(r) || r == '-' || r == '_':
			return '-'
		}
		return -1
	}, strings.TrimSpace(heading)), "heading")
	id := authorsID(slug)
	for used[id] > 0 {
		id = authorsID(slug + "-" + strconv.Itoa(max(used[slug], 1)))
		used[slug] = max(used[slug], 1) + 1
	}
	used[id]++
	return id
}
