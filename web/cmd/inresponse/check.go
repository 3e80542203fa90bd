package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/static"
	"example.com/inresponse/web/internal/site"
)

var checkCommand = command{
	name:    "check",
	args:    "PATH...",
	summary: "Run every branch of each scene named, in an article named, or found under a folder.",
	setup: func(flags *flag.FlagSet) action {
		current := flags.String("rules", "", "also fail on any rule that the engine can cite and this `FILE` of the Comprehensive Rules lacks")
		of2013 := flags.String("rules-2013", "", "the same for the numbers that the engine cites from the `FILE` of September 2013")
		openCards := cardsFlag(flags)
		return func(paths []string, stdout io.Writer) error {
			if len(paths) == 0 && *current == "" && *of2013 == "" {
				return usageError("name a scene or a folder of scenes")
			}
			english, err := static.In("en")
			if err != nil {
				return err
			}
			c := checker{out: stdout, english: english}
			if c.cards, err = openCards(); err != nil {
				return err
			}
			for _, path := range paths {
				c.checkPath(path)
			}
			c.checkRules(*current, engine.Current)
			c.checkRules(*of2013, engine.Of2013)
			if c.lacksCatalogue {
				fmt.Fprintln(stdout, noCatalogue)
			}
			fmt.Fprintf(stdout, "%d passed, %d failed\n", c.passed, c.failed)
			if c.failed > 0 {
				return errReported
			}
			return nil
		}
	},
}

// checker counts files.
type checker struct {
	out            io.Writer
	english        static.Language
	cards          *catalog.Index
	passed, failed int
	lacksCatalogue bool
}

func (c *checker) fail(path string, cause error) {
	if inner, ok := cause.(*fs.PathError); ok { //nolint:errorlint // only the outermost error repeats the path
		cause = inner.Err
	}
	fmt.Fprintf(c.out, "%s:1: %v\n", path, cause)
	c.failed++
}

func (c *checker) checkPath(root string) {
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		c.checkFile(root)
		return
	}
	before := c.passed + c.failed
	// The visitor reports every error itself and returns none.
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if path := filepath.Join(root, name); err != nil {
			c.fail(path, err)
		} else if !entry.IsDir() && !site.IsLitter(entry.Name()) {
			c.checkFound(path)
		}
		return nil
	})
	if c.passed+c.failed == before {
		c.fail(root, errNoScenes)
	}
}

// checkFound only points out an article, since a folder's Markdown may quote scenes that are not meant to run.
func (c *checker) checkFound(path string) {
	if strings.EqualFold(filepath.Ext(path), ".scene") {
		c.checkFile(path)
	} else if site.IsArticle(path) {
		text, _ := readScene(path) // what can't be read has no scenes to point out
		for range site.ScenesIn(text) {
			fmt.Fprintf(c.out, "The scenes in %s were not run; name that file to check them.\n", path)
			break
		}
	}
}

var (
	errNoScenes = errors.New("this folder holds no .scene file")
	errEmpty    = errors.New("this file is empty")
)

// readScene reads no more of a file than it takes to see that it is too large.
func readScene(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, scene.MaxBytes+1))
	if err == nil && len(text) == 0 { // as a failed save leaves it
		err = errEmpty
	}
	return string(text), err
}

// scenesOf yields the fenced scenes of an article. Any other text is one scene, which reports its own faults.
func scenesOf(path, text string) iter.Seq[string] {
	if site.IsArticle(path) && len(text) <= scene.MaxBytes {
		for range site.ScenesIn(text) {
			return site.ScenesIn(text)
		}
	}
	return slices.Values([]string{text})
}

func (c *checker) checkFile(path string) {
	text, err := readScene(path)
	if err != nil {
		c.fail(path, err)
		return
	}
	holds := true
	for source := range scenesOf(path, text) {
		holds = c.checkScene(path, source) && holds
	}
	if holds {
		c.passed++
	} else {
		c.failed++
	}
}

func (c *checker) checkScene(path, text string) (holds bool) {
	s := parseScene(text, c.cards)
	c.lacksCatalogue = c.lacksCatalogue || lacksCatalogue(s, c.cards)
	failures := s.Check()
	for _, failure := range failures {
		message := failure.Message()
		if failure.Refusal != nil { // the engine's own text for a refusal is only a code
			message = c.english.Mistake(failure)
		}
		fmt.Fprintf(c.out, "%s:%d: %s\n", path, max(1, failure.Line), message)
	}
	return len(failures) == 0
}

// checkRules holds the rules of one edition that the engine can cite against a copy of that edition, in which
// each rule is a line that starts with its number. The file is counted only if it fails.
func (c *checker) checkRules(path string, edition engine.Edition) {
	if path == "" {
		return
	}
	text, err := os.ReadFile(path)
	if err != nil {
		c.fail(path, err)
		return
	}
	numbers := map[string]bool{}
	for _, line := range strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' || r == '\ufeff' }) {
		if words := strings.Fields(line); len(words) > 0 {
			numbers[strings.TrimSuffix(words[0], ".")] = true
		}
	}
	lacks := false
	for _, rule := range engine.Rules() {
		if rule.Edition() == edition && !numbers[rule.Number()] {
			fmt.Fprintf(c.out, "%s:1: the engine cites rule %s, which this file lacks\n", path, rule.Number())
			lacks = true
		}
	}
	if lacks {
		c.failed++
	}
}
