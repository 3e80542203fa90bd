package site

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
	"go.yaml.in/yaml/v3"
)

// matter is what we take from an article's front matter.
type matter struct {
	Title, Description string
	// length is in bytes, and 0 if the article has none.
	length int
}

// matterError is a fault at a line of the file.
type matterError struct {
	line int
	error
}

var (
	yamlBlock = regexp.MustCompile(`\A\s*---[ \t]*\n((?s:.*?\n)??)(?:---+|\.\.\.)[ \t]*(?:\n|\z)`)
	tomlBlock = regexp.MustCompile(`\A\s*\+\+\+[ \t]*\n((?s:.*?\n)??)\+\+\+[ \t]*(?:\n|\z)`)
	// startsAsFields and ownField tell front matter from prose between two rules.
	startsAsFields = regexp.MustCompile(`\A(?:#.*\n)*(?:[\w.-]+|"[^"]+") *:(?:\s|\z)`)
	ownField       = regexp.MustCompile(`(?im)^(?:title|description) *:`)
	simpleField    = regexp.MustCompile(`(?m)^([\w-]+) *:[ \t]*(\S.*?)[ \t]*$`)
	yamlLine       = regexp.MustCompile(`^yaml: line (\d+): `)
)

func readMatter(text string) (matter, *matterError) {
	if at := tomlBlock.FindStringSubmatchIndex(text); at != nil {
		m := matter{length: at[1]}
		if _, err := toml.Decode(text[at[2]:at[3]], &m); err != nil {
			line := 1
			if parse, ok := errors.AsType[toml.ParseError](err); ok {
				line, err = parse.Position.Line, errors.New(parse.Message)
			}
			return m, &matterError{strings.Count(text[:at[2]], "\n") + line, fmt.Errorf("the front matter is not TOML: %w", err)}
		}
		return m, nil
	}
	at := yamlBlock.FindStringSubmatchIndex(text)
	if at == nil {
		return matter{}, nil
	}
	fields := text[at[2]:at[3]]
	if strings.TrimSpace(fields) != "" && !startsAsFields.MatchString(fields) && !ownField.MatchString(fields) {
		return matter{}, nil
	}
	m, err := readYAML(fields)
	if err != nil {
		// An author writes "title: Bestow: a primer" without the quotes that YAML wants.
		if again, still := readYAML(simpleField.ReplaceAllStringFunc(fields, quotedIfNeeded)); still == nil {
			m, err = again, nil
		} else {
			err.line += strings.Count(text[:at[2]], "\n")
		}
	}
	m.length = at[1]
	return m, err
}

func quotedIfNeeded(line string) string {
	if _, err := readYAML(line); err == nil {
		return line
	}
	m := simpleField.FindStringSubmatch(line)
	value := m[2]
	if len(value) > 1 && value[0] == value[len(value)-1] && strings.ContainsAny(value[:1], `"'`) {
		value = value[1 : len(value)-1]
	}
	return m[1] + ": " + strconv.Quote(value)
}

func readYAML(fields string) (matter, *matterError) {
	var m matter
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(fields), &document); err != nil {
		line, cause := 1, strings.TrimPrefix(err.Error(), "yaml: ")
		if at := yamlLine.FindStringSubmatch(err.Error()); at != nil {
			line, _ = strconv.Atoi(at[1])
			cause = err.Error()[len(at[0]):]
		}
		return m, &matterError{line, errors.New("the front matter is not YAML: " + cause)}
	}
	if len(document.Content) == 0 {
		return m, nil
	}
	top := document.Content[0]
	if top.Kind != yaml.MappingNode {
		return m, &matterError{top.Line, errors.New(`the front matter must hold fields, such as "title: Bestow"`)}
	}
	for i := 0; i < len(top.Content); i += 2 {
		key, value := strings.ToLower(top.Content[i].Value), top.Content[i+1]
		field := map[string]*string{"title": &m.Title, "description": &m.Description}[key]
		if field != nil && value.Decode(field) != nil {
			return m, &matterError{value.Line, fmt.Errorf("the %s must be text: put it in quotes", key)}
		}
	}
	return m, nil
}
