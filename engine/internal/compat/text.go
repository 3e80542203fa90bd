package compat

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/grammar"
)

// english writes a part for a card.Written or a Text field.
func english(self grammar.SelfNoun, c grammar.Category, part ability.Part) string {
	text, _ := grammar.Write(grammar.English, grammar.Self{Noun: self}, c, part)
	return text
}

// read translates the text of a card.Written ability.
func (l *lowering) read(text string) ability.Ability {
	list, fault := grammar.Read(grammar.Tidy(text), "")
	if fault == nil && len(list) == 1 {
		if fault = grammar.CheckAlone(list[0]); fault == nil {
			return list[0]
		}
	}
	if fault != nil {
		l.err = cmp.Or(l.err, fmt.Errorf("“%s” cannot be played: %w", text, fault))
	}
	l.refuse(card.Written{Text: text})
	return nil
}

// described translates a text that only describes, if words are all that is wanted.
func described[T ability.Part](l *lowering, c grammar.Category, text string) T {
	part, ok := grammar.ReadPart(c, text).(T)
	if !ok || !l.describing {
		l.refuse(card.Written{Text: text})
	}
	return part
}

// Released is the released values that can be put into words. An effect stands alone in its slice.
type Released interface {
	[]card.Ability | []card.Effect | []card.Change | card.Cost | card.Filter | card.Ref
}

// Describe translates a released value for package grammar to write. It returns nil for one that means nothing.
func Describe[T Released](released T) (part ability.Part) {
	l := newLowering()
	l.describing = true
	switch v := any(released).(type) {
	case []card.Ability:
		part = l.abilities(v)
	case []card.Effect:
		part = l.effect(v[0])
	case []card.Change:
		part = l.changes(v)
	case card.Cost:
		part = l.cost(v)
	case card.Filter:
		part = l.filter(v)
	case card.Ref:
		part = l.set(v)
	}
	return when(l.err == nil, part)
}

// derive fills in the derived fields: what keywords stand for, and the cards of tokens.
func derive(a ability.Ability) (err error) {
	ability.Walk(a, func(p ability.Part) bool {
		var inner []ability.Ability
		switch p := p.(type) {
		case *ability.Do:
			if p.Makes != nil {
				p.Token, inner = token(*p), p.Makes.Abilities
			}
		case *ability.Keyword:
			means, unread := grammar.Define(p)
			p.Means, inner, err = means, means, cmp.Or(err, unread)
		}
		for _, a := range inner {
			err = cmp.Or(err, derive(a))
		}
		return true
	})
	return err
}

// KeywordNamed returns a keyword that takes no parameter, with what it stands for.
func KeywordNamed(name string) *ability.Keyword {
	k := &ability.Keyword{Name: name}
	if err := derive(k); err != nil {
		panic(err) // a test reads every definition
	}
	return k
}

// token returns the card of the token that an action makes, or nil.
func token(d ability.Do) *card.Card {
	t := d.Makes
	if d.Token != nil || t == nil {
		return d.Token
	}
	if d.Verb == ability.Incubate {
		return incubator()
	}
	if d.Verb == ability.GetEmblem {
		return &card.Card{Name: t.Name, French: "Emblème", Token: true, Abilities: raiseAll(t.Abilities)}
	}
	made := &card.Card{
		Name: tokenName(t.Subtypes, grammar.English), German: tokenName(t.Subtypes, grammar.German), French: tokenName(t.Subtypes, grammar.French),
		Token: true, Color: t.Color, Types: t.Types, Subtypes: t.Subtypes, Power: t.Power, Toughness: t.Toughness, Abilities: raiseAll(t.Abilities),
	}
	for paragraph := range strings.Lines(t.Text) {
		list, _ := grammar.Read(grammar.Tidy(paragraph), "")
		made.Abilities = append(made.Abilities, raiseAll(list)...)
	}
	if t.Name != "" {
		made.Name, made.German, made.French = t.Name, "", ""
	}
	return made
}

// incubator is 111.10i.
func incubator() *card.Card {
	return card.Pair(card.Transforming, &card.Card{
		Name: "Incubator", German: "Inkubator", French: "Incubateur", Token: true, Types: card.Artifact, Subtypes: []card.Subtype{"Incubator"},
		Abilities: []card.Ability{card.Written{Text: "{2}: Transform this permanent."}},
	}, &card.Card{
		Name: "Phyrexian", German: "Phyrexianer", French: "Phyrexian", Token: true, Types: card.Artifact | card.Creature, Subtypes: []card.Subtype{"Phyrexian"},
	})
}

// tokenName is 111.4.
func tokenName(subtypes []card.Subtype, l grammar.Language) string {
	var words []string
	for _, s := range subtypes {
		words = append(words, grammar.Capitalized(l.Subtype(s)))
	}
	return strings.Join(words, " ")
}
