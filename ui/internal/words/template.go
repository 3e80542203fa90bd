package words

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/inresponse/engine/card"
)

// Arg is a named argument of a message. See Text, Int, Count, Mana, Words.Who and Words.What.
type Arg struct {
	name string
	noun
	count  int
	counts bool
}

// Text is an argument that is put in as it is.
func Text(name, text string) Arg { return Arg{name: name, noun: plain(text)} }

// Int is a number that decides no plural.
func Int(name string, n int) Arg { return Text(name, strconv.Itoa(n)) }

// Count is the argument {count}, which also picks the message's plural form.
func Count(n int) Arg {
	a := Int("count", n)
	a.count, a.counts = n, true
	return a
}

// Mana is an amount of mana, written as {2}{W}.
func Mana(name string, m card.Mana) Arg { return Text(name, m.String()) }

// lower keeps an argument from taking a capital, for a message that will stand in the middle of a sentence.
func (a Arg) lower() Arg {
	a.ours = false
	return a
}

// placeholder is one of those in the package comment.
type placeholder struct {
	source, name string
	form         form
	// choices are the words that agree with the argument, or with how many objects it names if counted is set.
	choices []string
	counted bool
}

// message alternates between literals and placeholders, starting and ending with a literal.
type message struct {
	lang         Lang
	literals     []string
	placeholders []placeholder
}

func parse(lang Lang, source string) message {
	m := message{lang: lang, literals: []string{""}}
	for source != "" {
		p, ok := leadingPlaceholder(source)
		if ok {
			m.placeholders, m.literals = append(m.placeholders, p), append(m.literals, "")
			source = source[len(p.source):]
			continue
		}
		end := 1 + strings.IndexByte(source[1:]+"{", '{')
		m.literals[len(m.literals)-1] += source[:end]
		source = source[end:]
	}
	return m
}

func leadingPlaceholder(text string) (placeholder, bool) {
	end := strings.IndexByte(text, '}')
	if text[0] != '{' || end < 0 {
		return placeholder{}, false
	}
	inside := text[1:end]
	rest := strings.TrimLeftFunc(inside, func(r rune) bool { return 'a' <= r && r <= 'z' })
	p := placeholder{source: text[:end+1], name: strings.TrimSuffix(inside, rest)}
	switch {
	case p.name == "":
		return p, false
	case rest == "":
		return p, true
	case rest[0] == ':':
		p.form = form(slices.Index(formNames[:], rest[1:]))
		return p, p.form > nominative
	}
	p.choices, p.counted = strings.Split(rest[1:], "|"), rest[0] == '#'
	return p, p.counted || rest[0] == '|'
}

func (m message) with(args []Arg) string {
	text := m.literals[0]
	for i, p := range m.placeholders {
		text = m.fill(text, p, args) + m.literals[i+1]
	}
	return text
}

// fill appends a placeholder's value to the text before it. One without an argument stays, to be noticed.
func (m message) fill(before string, p placeholder, args []Arg) string {
	i := slices.IndexFunc(args, func(a Arg) bool { return a.name == p.name })
	if i < 0 {
		return before + p.source
	}
	n := args[i].noun
	if p.choices != nil {
		return before + n.called(m.lang, n.agree(p.choices, p.counted))
	}
	value := n.in(p.form)
	switch {
	case n.ours && (before == "" || strings.HasSuffix(before, ". ")):
		return before + capital(value)
	case m.lang == French:
		return joinFrench(before, n, p.form)
	case m.lang == German && n.ours:
		return joinGerman(before, value)
	}
	return before + value
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
