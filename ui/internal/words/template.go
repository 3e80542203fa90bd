package words

import (
	"regexp"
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

// noun is a phrase with what the rest of a sentence must know to agree with it.
type noun struct {
	text string
	// acc, dat and of are empty where they equal text.
	acc, dat, of     string
	plural, feminine bool
	player, you      bool
	// ours marks our own words, which take a capital at the start of a sentence. A reader's text is left alone.
	ours bool
}

// Text is an argument that is put in as it is.
func Text(name, text string) Arg { return Arg{name: name, noun: noun{text: text}} }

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

func (n noun) inCase(name string) string {
	switch {
	case name == "acc" && n.acc != "":
		return n.acc
	case name == "dat" && n.dat != "":
		return n.dat
	case name == "of" && n.of != "":
		return n.of
	}
	return n.text
}

// agree picks among two or four forms.
func (n noun) agree(forms []string) string {
	i := 0
	if n.plural || n.player && !n.you {
		i = len(forms) / 2
	}
	if n.feminine && len(forms) == 4 {
		i++
	}
	return forms[i]
}

var placeholder = regexp.MustCompile(`\{([a-z]+)(?::(acc|dat|of)|\|([^{}]*))?\}`)

// parse reads the placeholders of the package comment.
func parse(lang Lang, source string) message {
	return message{lang, placeholder.Split(source, -1), placeholder.FindAllStringSubmatch(source, -1)}
}

// message alternates between literals and placeholders, starting and ending with a literal.
type message struct {
	lang         Lang
	literals     []string
	placeholders [][]string
}

func (m message) with(args []Arg) string {
	text := m.literals[0]
	for i, p := range m.placeholders {
		text = m.fill(text, p, args) + m.literals[i+1]
	}
	return text
}

// fill appends a placeholder's value to the text before it. One without an argument stays, to be noticed.
func (m message) fill(before string, p []string, args []Arg) string {
	name, grammaticalCase, forms := p[1], p[2], p[3]
	for _, a := range args {
		if a.name != name {
			continue
		}
		if forms != "" {
			return before + a.agree(strings.Split(forms, "|"))
		}
		value := a.inCase(grammaticalCase)
		if a.ours && (before == "" || strings.HasSuffix(before, ". ")) {
			value = capital(value)
		}
		if m.lang == French {
			before = elide(before, value)
		}
		return before + value
	}
	return before + p[0]
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
