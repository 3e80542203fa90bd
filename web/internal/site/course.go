package site

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/static"
)

// courseFile puts the lessons in order and in chapters.
const courseFile = "course.md"

// chapter has no title if it holds the lessons that the course does not list.
type chapter struct {
	title, intro scene.Text
	lessons      []*lesson
}

var (
	chapterLine     = regexp.MustCompile(`^##+\s*(.+)`)
	translationLine = regexp.MustCompile(`^(?i)(en|de|fr)\s*:\s*(.+)`)
	introLine       = regexp.MustCompile(`^>(?:(?i)(en|de|fr)\s)?\s*(.+)`)
	lessonLine      = regexp.MustCompile(`^(?:[-*+]|\d+\.)\s+(.+?)(?:\.scene)?$`)
)

// arrange sorts the lessons into chapters.
func (c *contents) arrange(hasCourse bool) {
	if hasCourse {
		c.readCourse()
	}
	rest := &chapter{}
	for _, l := range c.lessons {
		if l.chapter == nil {
			l.chapter, rest.lessons = rest, append(rest.lessons, l)
		}
	}
	c.chapters = slices.DeleteFunc(append(c.chapters, rest), func(ch *chapter) bool { return len(ch.lessons) == 0 })
	c.lessons = nil
	for _, ch := range c.chapters {
		c.lessons = append(c.lessons, ch.lessons...)
	}
	for i, l := range c.lessons {
		l.number = i + 1
	}
}

func (c *contents) readCourse() {
	text, err := c.source.read(courseFile)
	if err != nil {
		c.fault(courseFile, 1, err)
	}
	for i, line := range lines(text) {
		if err := c.readCourseLine(strings.TrimSpace(line)); err != nil {
			c.fault(courseFile, i+1, err)
		}
	}
}

func (c *contents) readCourseLine(line string) error {
	if m := chapterLine.FindStringSubmatch(line); m != nil {
		c.chapters = append(c.chapters, &chapter{title: scene.Text{"": m[1]}, intro: scene.Text{}})
		return nil
	}
	// The file's own title is for whoever edits it.
	if line == "" || line[0] == '#' {
		return nil
	}
	if len(c.chapters) == 0 {
		return errors.New(`a course starts with a chapter, such as "## The basics"`)
	}
	current := c.chapters[len(c.chapters)-1]
	if m := translationLine.FindStringSubmatch(line); m != nil {
		current.title[strings.ToLower(m[1])] = m[2]
	} else if m := introLine.FindStringSubmatch(line); m != nil {
		lang := strings.ToLower(m[1])
		current.intro[lang] = strings.TrimSpace(current.intro[lang] + " " + m[2])
	} else if m := lessonLine.FindStringSubmatch(line); m != nil {
		i := slices.IndexFunc(c.lessons, func(l *lesson) bool { return strings.EqualFold(l.name, m[1]) })
		if i < 0 {
			return fmt.Errorf("there is no file %s.scene", m[1])
		}
		if c.lessons[i].chapter != nil {
			return fmt.Errorf("%s is listed twice", m[1])
		}
		c.lessons[i].chapter, current.lessons = current, append(current.lessons, c.lessons[i])
	} else {
		return errors.New(`expected "## chapter", "de: translation", "> introduction" or "- lesson"`)
	}
	return nil
}

type chapterView struct {
	ID, Title, Intro string
	Lessons          []entry
}

func (b *builder) chapterHeading(l static.Language, ch *chapter) chapterView {
	v := chapterView{ID: fmt.Sprint("chapter-", slices.Index(b.chapters, ch)+1), Title: ch.title.In(l.Code()), Intro: ch.intro.In(l.Code())}
	if v.Title == "" && len(b.chapters) > 1 {
		v.Title = l.Message("site.course.more")
	} else if v.Title == "" {
		v.Title = l.Message("site.lessons")
	}
	return v
}

func (b *builder) chapterViews(l static.Language) []chapterView {
	var all []chapterView
	for _, ch := range b.chapters {
		v := b.chapterHeading(l, ch)
		v.Lessons = lessonEntries(l, ch.lessons)
		all = append(all, v)
	}
	return all
}

func (b *builder) writeCourse(l static.Language) error {
	if len(b.lessons) == 0 {
		return nil
	}
	p := b.page(l, "lessons/", l.Message("site.lessons"), l.Message("site.course.lead", static.Count(len(b.lessons))))
	return write(p, "course", b.chapterViews(l))
}
