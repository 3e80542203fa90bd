package site

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"example.com/inresponse/assets"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/static"
)

// Source is a folder of scenes and articles, or one file in it.
type Source struct {
	Files fs.FS
	// Folder is put before file names in messages.
	Folder string
	// Only names the one file to publish, if it is not the whole folder.
	Only string
	// Cards has the cards outside the pool. Without it, a list of faults that has an unknown name ends in NoCards.
	Cards   catalog.Catalog
	NoCards string
}

// Course returns the lessons that come with the program.
func Course() Source {
	lessons, _ := fs.Sub(assets.Lessons, "lessons") // the name is valid
	return Source{Files: lessons, Folder: "lessons"}
}

// Open takes a folder or a file as a source that no link leads out of.
func Open(name string) (Source, error) {
	info, err := os.Stat(name)
	if err != nil {
		return Source{}, err
	}
	source := Source{Folder: name}
	if !info.IsDir() {
		source.Folder, source.Only = filepath.Dir(name), filepath.Base(name)
	}
	folder, err := filepath.Abs(source.Folder)
	source.Files = folderFS(folder)
	return source, err
}

// IsLitter is true of the names of what editors and systems leave beside a file: the lock of Emacs or Office, and
// the attributes of macOS.
func IsLitter(name string) bool {
	return strings.HasPrefix(name, ".#") || strings.HasPrefix(name, "~$") || strings.HasPrefix(name, "._")
}

// IsArticle is true of the name of a Markdown file.
func IsArticle(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".md" || extension == ".markdown"
}

// Walk visits the folders and files that may be sources. It leaves out hidden ones, npm's, and built sites.
func (s Source) Walk(visit func(name string, folder bool)) error {
	if s.Only != "" {
		visit(".", true)
		visit(s.Only, false)
		return nil
	}
	return fs.WalkDir(s.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		skip := name != "." && (entry.Name()[0] == '.' || IsLitter(entry.Name()) ||
			entry.Name() == "node_modules" || entry.IsDir() && IsBuilt(s.Files, name))
		if !skip {
			visit(name, entry.IsDir())
		} else if entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
}

// maxSource is the size of the largest file that a site takes in.
const maxSource = 32 << 20

// check makes sure that a file can be published.
func (s Source) check(name string) error {
	info, err := fs.Stat(s.Files, name)
	switch {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("this is not a file")
	case info.Size() > maxSource:
		return errTooLarge
	}
	return nil
}

var errTooLarge = fmt.Errorf("a file of a site may have at most %d MB", maxSource>>20)

func (s Source) read(name string) ([]byte, error) {
	if err := s.check(name); err != nil {
		return nil, err
	}
	return fs.ReadFile(s.Files, name)
}

// contents are the sources, read and checked. A scene is kept as its text, since its games are large.
type contents struct {
	source   Source
	chapters []*chapter
	// lessons are in the order of the course.
	lessons  []*lesson
	articles []*article
	// articleAt holds the articles by their addresses.
	articleAt map[string]*article
	// attachments are the other files that articles refer to.
	attachments map[string]bool
	// addresses holds the page of each scene and article by its file's name.
	addresses map[string]string
	// start is the address of the one page that was asked for, or else of the front page.
	start  string
	faults []error
	// lacksCards says that a catalogue might mend a fault.
	lacksCards bool
}

func (c *contents) fault(name string, line int, cause error) {
	c.faults = append(c.faults, fmt.Errorf("%s:%d: %w", filepath.Join(c.source.Folder, name), line, withoutPath(cause)))
}

// withoutPath is for a message that names the file in its own way.
func withoutPath(err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err
	}
	return err
}

func read(source Source) (*contents, error) {
	c := &contents{source: source, attachments: map[string]bool{}, addresses: map[string]string{}, articleAt: map[string]*article{}}
	var markdown []string
	hasCourse := false
	err := source.Walk(func(name string, folder bool) {
		switch extension := strings.ToLower(path.Ext(name)); {
		case folder:
		case name == courseFile && source.Only == "":
			hasCourse = true
		case extension == ".scene":
			c.readLesson(name)
		case IsArticle(name):
			markdown = append(markdown, name)
		}
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source.Folder, err)
	}
	c.readArticles(markdown)
	c.arrange(hasCourse)
	if c.lacksCards && source.NoCards != "" {
		c.faults = append(c.faults, errors.New(source.NoCards))
	}
	if len(c.faults) > 0 {
		return nil, fmt.Errorf("nothing was built:\n%w", errors.Join(c.faults...))
	}
	if len(c.addresses) == 0 {
		return nil, fmt.Errorf("found no .scene or .md file at %s", filepath.Join(source.Folder, source.Only))
	}
	c.start = c.addresses[source.Only]
	return c, nil
}

func (c *contents) readLesson(name string) {
	text, err := c.source.read(name)
	if err != nil {
		c.fault(name, 1, err)
		return
	}
	s := c.check(name, 0, string(text))
	l := &lesson{name: strings.TrimSuffix(name, path.Ext(name)), text: s.Source, title: s.Title, question: s.Question}
	if len(l.question) == 0 {
		l.question = s.Branches[0].Question
	}
	c.addresses[name] = l.address()
	c.lessons = append(c.lessons, l)
}

// check runs a scene that starts after the given line of a file.
func (c *contents) check(name string, after int, text string) *scene.Scene {
	s, _ := scene.ParseWith(text, c.source.Cards) // Check returns its errors with the others
	for _, failure := range s.Check() {
		message := failure.Message()
		if failure.Refusal != nil { // the engine's own text for a refusal is only a code
			message = english().Mistake(failure)
		}
		c.lacksCards = c.lacksCards || c.source.Cards == nil && failure.IsUnknownCard()
		c.fault(name, after+max(failure.Line, 1), errors.New(message))
	}
	return s
}

// played is a scene with its explanation in a page's language.
type played struct {
	*scene.Scene
	explained static.Explanation
}

// play explains a scene that has been checked, and notes the rules that it cites.
func (p *page) play(text string) played {
	s, _ := scene.ParseWith(text, p.b.source.Cards)
	explained := p.Explain(s)
	for _, r := range explained.Rules {
		p.b.cited[r.ID] = true
	}
	return played{s, explained}
}

func withPlainLineEnds(text []byte) string {
	return strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n").Replace(string(text))
}

// lines splits a text file however it was saved.
func lines(text []byte) []string { return strings.Split(withPlainLineEnds(text), "\n") }
