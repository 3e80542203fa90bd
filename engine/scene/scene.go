// Package scene reads, runs and writes scenes, and packs them into links.
//
// A scene is a few lines of plain text: a position, what the players do, and what should result. The format is
// public and is described in docs/scenes.md and docs/scene-forms.md.
package scene

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// format is the newest version of the language that this package reads.
const format = 1

// Limits, well above real use. A long game is about 40 kB, 600 lines and 1,500 moves.
const (
	// MaxBytes is the size of the largest scene, in a file or inflated from a link.
	MaxBytes = 1 << 20

	maxLines     = 20_000
	maxLineBytes = 20_000
	maxBranches  = 100
	maxOwnCards  = 500
	maxErrors    = 100
	maxCount     = 1_000
	maxNumber    = 1_000_000
	maxMoves     = 20_000
	maxLineMoves = 3_000
	// maxWork is in the units of engine.Game.Work: a few seconds, and a few hundred megabytes.
	maxWork = 200_000_000
)

// Scene is a text that has been read.
type Scene struct {
	// Source is the text as it was given.
	Source                  string
	Title, Question, Answer Text
	// Branches has at least one element. A scene without "---" has one with no name and Line 0.
	Branches []Branch
	// Errors are the lines that cannot be read. A run stops at the first that it meets.
	Errors []*Error

	lines []string
	// statements go with lines, and are nil for those that say nothing or start a branch.
	statements []*statement
	// trunk is the part above the first "---".
	trunk part
	// fatal is an error that keeps every branch from starting.
	fatal *Error
}

// Branch is one way in which a scene goes on.
type Branch struct {
	Name Text
	Line int
	// Title, Question and Answer are the branch's own, or else the scene's.
	Title, Question, Answer Text

	part
}

// part is the trunk or one branch's own lines.
type part struct {
	setup, script []*statement
	// texts and said go by a header line's key, such as "title" or "title.de".
	texts map[string]Text
	said  map[string]int
	// started says that an action or expectation has come, after which the position is fixed.
	started bool
}

// Text is an author's text by language. The key "" holds the untranslated one.
type Text map[string]string

var languages = []string{"en", "de", "fr"}

// In returns the text in a language, or else the untranslated text, or else any.
func (t Text) In(language string) string {
	for _, l := range append([]string{language, ""}, languages...) {
		if text := t[l]; text != "" {
			return text
		}
	}
	return ""
}

// with returns the text with more added in one language. It leaves t alone, which runs share.
func (t Text) with(language, more string) Text {
	joined := Text{language: strings.TrimSpace(t[language] + " " + more)}
	for l, text := range t {
		if l != language {
			joined[l] = text
		}
	}
	return joined
}

// Parse reads a scene. The Scene is never nil, and the error is the first of its Errors.
func Parse(text string) (*Scene, error) { return parse(text, nil) }

func parse(text string, l *lookup) (*Scene, error) {
	s := &Scene{Source: text}
	if s.fatal = s.split(); s.fatal == nil {
		s.read(l)
		s.checkPlayers()
	}
	if s.fatal != nil {
		s.Errors = append(s.Errors, s.fatal)
	}
	if len(s.Branches) == 0 {
		s.Branches = []Branch{{}}
	}
	s.gatherTexts()
	if len(s.Errors) == 0 {
		return s, nil
	}
	slices.SortStableFunc(s.Errors, byLine)
	return s, s.Errors[0]
}

// Line returns the text of a line, counted from 1, or "" if there is none.
func (s *Scene) Line(n int) string {
	if n < 1 || n > len(s.lines) {
		return ""
	}
	return strings.TrimSpace(s.lines[n-1])
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (s *Scene) split() *Error {
	if len(s.Source) > MaxBytes {
		return fail(tooLarge, strconv.Itoa(MaxBytes))
	}
	text := lineEnds.Replace(strings.TrimPrefix(s.Source, "\ufeff"))
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	if len(lines) > maxLines {
		return fail(tooManyLines, strconv.Itoa(maxLines)).at(maxLines + 1)
	}
	s.lines = lines
	for i, line := range lines {
		switch {
		case !utf8.ValidString(line) || strings.Contains(line, "\x00"):
			return fail(notUTF8).at(i + 1)
		case len(line) > maxLineBytes:
			return fail(lineTooLong, strconv.Itoa(maxLineBytes)).at(i + 1)
		}
	}
	return nil
}

func (s *Scene) read(l *lookup) {
	lexicon, cardErrors := s.readOwnCards()
	if lexicon.lookup = l; l != nil {
		maps.Copy(cardErrors, l.faults)
	}
	current := &s.trunk
	s.statements = make([]*statement, len(s.lines))
	for n := 1; n <= len(s.lines) && s.fatal == nil; n++ {
		line := s.Line(n)
		if line == "" || isRemark(line) {
			continue
		}
		if name, ok := branchName(line); ok {
			if len(s.Branches) == maxBranches {
				s.fatal = fail(tooManyBranches, strconv.Itoa(maxBranches)).at(n)
				return
			}
			s.Branches = append(s.Branches, Branch{Line: n, part: part{started: s.trunk.started}})
			current = &s.Branches[len(s.Branches)-1].part
			current.texts = map[string]Text{"branch": {"": name}}
			continue
		}
		st := s.statementAt(n, lexicon)
		if st.verb.words == "deck" && st.err == nil && st.references == nil && !s.continued(st, lexicon) {
			st.err = failAbout(missingName, formTerm(st.verb.form))
		}
		if err := cardErrors[n]; err != nil {
			st.err = err
		}
		if st.verb.role == wording && st.verb.words == "branch" && current == &s.trunk {
			st.err = fail(outsideBranch)
		}
		if s.statements[n-1] = st; st.verb.role == defining {
			s.trunk.setup = append(s.trunk.setup, st) // a card is known in every branch
		} else {
			current.add(st)
		}
		s.note(st)
	}
}

// statementAt reads a line, which may be more items for the list above: after a bullet, a colon or a comma.
func (s *Scene) statementAt(n int, x *lexicon) *statement {
	line := s.Line(n)
	st := readStatement(line, n, x)
	if st.verb != unreadableVerb {
		return st
	}
	above := s.statementAbove(n)
	if above == nil || !above.verb.lists {
		return st
	}
	before := s.Line(above.line)
	if !above.continues && withoutBullet(line) == line && !strings.ContainsAny(before[len(before)-1:], ":,;") {
		return st
	}
	if more := readMore(line, n, above, x); more.err == nil || more.err.Suggestion != "" && more.err.Code == unknownCard || st.err.Code == strayLine {
		return more
	}
	return st
}

// continued reports whether the next line that says anything goes on with a statement's list.
func (s *Scene) continued(st *statement, x *lexicon) bool {
	s.statements[st.line-1] = st
	for n := st.line + 1; n <= len(s.lines); n++ {
		if line := s.Line(n); line != "" && !isRemark(line) {
			_, branches := branchName(line)
			return !branches && s.statementAt(n, x).continues
		}
	}
	return false
}

// statementAbove looks no further than the start of the branch.
func (s *Scene) statementAbove(n int) *statement {
	for n--; n > 0 && n <= len(s.statements); n-- {
		if line := s.Line(n); line != "" && !isRemark(line) {
			return s.statements[n-1]
		}
	}
	return nil
}

// note collects a line's error. Nothing of a newer format is understood, so that error stands alone.
func (s *Scene) note(st *statement) {
	switch {
	case st.err == nil:
	case st.err.Code == formatTooNew:
		s.fatal, s.Errors = st.err.at(st.line), nil
	case len(s.Errors) == maxErrors:
		s.fatal = fail(tooManyErrors, strconv.Itoa(maxErrors)).at(st.line)
	default:
		s.Errors = append(s.Errors, st.err.at(st.line))
	}
}

// add files a statement, and judges whether it may stand there.
func (p *part) add(st *statement) {
	if first, twice := p.said[st.key]; twice && st.err == nil {
		st.err = fail(saidTwice, st.key, strconv.Itoa(first))
	} else if st.key != "" && !twice {
		if p.said == nil {
			p.said = map[string]int{}
		}
		p.said[st.key] = st.line
	}
	role := st.verb.role
	if role == setting && p.started && st.err == nil {
		st.err = fail(setupTooLate)
	}
	switch {
	case role == wording && st.err == nil:
		if p.texts == nil {
			p.texts = map[string]Text{}
		}
		p.texts[st.verb.words] = p.texts[st.verb.words].with(st.language, st.text)
	case role == setting && !p.started:
		p.setup = append(p.setup, st)
	default:
		p.script = append(p.script, st)
		p.started = p.started || role >= checking
	}
}

func (s *Scene) gatherTexts() {
	s.Title, s.Question, s.Answer = s.trunk.texts["title"], s.trunk.texts["question"], s.trunk.texts["answer"]
	for i := range s.Branches {
		b := &s.Branches[i]
		own := func(key string) Text {
			if text, ok := b.texts[key]; ok {
				return text
			}
			return s.trunk.texts[key]
		}
		b.Name, b.Title, b.Question, b.Answer = own("branch"), own("title"), own("question"), own("answer")
	}
}

// branchName reads "--- name", also where an editor has made a long dash of the hyphens.
func branchName(line string) (string, bool) {
	name := strings.TrimLeft(line, "-‒–—―")
	dashes := line[:len(line)-len(name)]
	return tidy(name), len(dashes) >= len("---") // one long dash is three bytes too
}
