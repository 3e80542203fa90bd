package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/ask"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/internal/sentence"
	"example.com/inresponse/ui/static"
)

var askCommand = command{
	name:    "ask",
	args:    "CARD CARD...",
	summary: "Play out what happens when two to four cards meet, and print it as a scene.",
	setup: func(flags *flag.FlagSet) action {
		tag := flags.String("lang", "en", "the `language` of the headings: en, de or fr")
		var said []remark
		for _, f := range remarkFlags {
			flags.Func(f.name, f.usage, func(name string) error {
				said = append(said, remark{f, name})
				return nil
			})
		}
		openCards := cardsFlag(flags)
		return func(names []string, stdout io.Writer) error {
			language, err := static.In(*tag)
			if err != nil {
				return usageError(err.Error())
			}
			cards, err := openCards()
			if err != nil {
				return err
			}
			names = splitNames(names, cards)
			if len(names)+len(said) < ask.FewestCards || len(names) > ask.MostCards {
				return errCardCount
			}
			question, err := questionOf(names, said, cards)
			if err != nil {
				return err
			}
			_, err = io.WriteString(stdout, language.Ask(question, cards.OrNil()).Source)
			return err
		}
	},
}

const errCardCount = usageError("name two to four cards, each in quotes if its name has several words")

// betweenNames is all that may stand around the names of a list.
var betweenNames = regexp.MustCompile(`(?i)^(?:[\s,.+&?]|vs|versus|and|und|gegen|et|contre)*$`)

// splitNames reads arguments such as boon satyr vs doom blade as a list of names. It leaves them as they are if each is
// a name, or if any other word would be dropped.
func splitNames(args []string, cards *catalog.Index) []string {
	isUnknown := func(arg string) bool {
		_, err := findCard(arg, cards)
		return errors.As(err, new(unknownName))
	}
	if !slices.ContainsFunc(args, isUnknown) {
		return args
	}
	text, end := strings.Join(args, " "), 0
	var names, between []string
	for _, named := range sentence.Read(text, cards.OrNil()).Cards {
		names, between = append(names, named.English), append(between, text[end:named.Start])
		end = named.Start + len(named.Text)
	}
	if len(names) == 0 || !betweenNames.MatchString(strings.Join(between, " ")+" "+text[end:]) {
		return args
	}
	return names
}

// remarkFlag says something of one card. mark reports false if something else has been said of it.
type remarkFlag struct {
	name, usage string
	mark        func(*ask.Card) bool
}

type remark struct {
	remarkFlag
	card string
}

var remarkFlags = []remarkFlag{
	{"mine", "this `CARD` is yours (player A's)", func(c *ask.Card) bool { return setOwner(c, engine.A) }},
	{"theirs", "this `CARD` is the opponent's (player B's)", func(c *ask.Card) bool { return setOwner(c, engine.B) }},
	{"battlefield", "this `CARD` is already on the battlefield", func(c *ask.Card) bool {
		was := c.InPlay
		c.InPlay = true
		return !was
	}},
}

func setOwner(c *ask.Card, p engine.Player) bool {
	if c.Owner != 0 {
		return false
	}
	c.Owner = p.ID()
	return true
}

// questionOf finds the cards. A remark is about the first card of its name that it is news of, or else adds one.
func questionOf(names []string, said []remark, cards *catalog.Index) (question []ask.Card, err error) {
	known := map[string]*card.Card{}
	find := func(name string) (*card.Card, error) {
		c, err := findCard(name, cards)
		if err != nil {
			return nil, err
		}
		if known[c.Name] == nil {
			known[c.Name] = c
		}
		return known[c.Name], nil
	}
	for _, name := range names {
		c, fault := find(name)
		question, err = append(question, ask.Card{Card: c}), errors.Join(err, fault)
	}
	if err != nil {
		return nil, err
	}
	for _, r := range said {
		c, err := find(r.card)
		if err != nil {
			return nil, err
		}
		if r.name == "battlefield" && !c.Types.IsPermanent() {
			return nil, fmt.Errorf("%s is not a permanent card, so it can't be on the battlefield", c.Name)
		}
		if !slices.ContainsFunc(question, func(q ask.Card) bool { return q.Card == c }) {
			question = append(question, ask.Card{Card: c})
		}
		marked := false
		for i := range question {
			marked = marked || question[i].Card == c && r.mark(&question[i])
		}
		if !marked {
			return nil, usageError(fmt.Sprintf("--%s %s says again what has been said; for two copies, name the card twice", r.name, c.Name))
		}
	}
	if len(question) < ask.FewestCards || len(question) > ask.MostCards {
		return nil, errCardCount
	}
	return question, nil
}
