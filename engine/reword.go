package engine

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/compat"
	"example.com/inresponse/engine/internal/grammar"
)

// This file is layer 3 (613.1c). An ability is written in English, has a word replaced, and is read again.

// rewording is a text-changing effect (612.1): a colour word or a basic land type, and what takes its place.
type rewording struct{ from, to string }

// reword has the words chosen, and starts the effect on some permanents or spells.
func (x *resolution) reword(e *lasting, things []thing, c ability.Reword) {
	if len(things) == 0 {
		return
	}
	kind := ability.AColor
	if !c.Colors || c.LandTypes && !x.wants(x.you, x.source, &ability.Do{Verb: ability.Feat, Who: ability.You{}, Chooses: kind}) {
		kind = ability.ABasicLandType
	}
	var words [2]string
	for i := range words {
		word, told := x.chooseWord(kind, x.you, x.source, e.clause)
		words[i] = word
		x.log(told)
	}
	if things = x.stillThere(things); words[0] == words[1] || len(things) == 0 {
		return
	}
	e.rewords, e.objects = rewording{words[0], words[1]}, idsOf(things)
	for _, t := range things {
		if slices.ContainsFunc(t.text.lines, func(l *line) bool { return l.rule == "" && e.rewords.read(l.Ability) == nil }) {
			x.refuse(&Refusal{Reason: CantBePlayed, Rule: "612.1", Player: x.you, Subject: x.mention(t)})
		}
		if t.zone == Stack && !t.Types.IsPermanent() {
			x.editOnStack(x.stackIndex(t.id)).choices = e.rewords.ofSpell(t.choices)
		}
	}
	x.begin(e)
	told := e.event(EffectBegan, "612.1")
	told.Objects = x.mentions(things)
	x.settle(x.log(told))
}

// inEnglish replaces the word, also in "nonblack", "swampwalk" and plurals, but not in a name (612.2).
func (w rewording) inEnglish(text string) string {
	from, to := strings.ToLower(w.from), strings.ToLower(w.to)
	var made strings.Builder
	inName := false
	for text != "" {
		end := len(text) - len(strings.TrimLeftFunc(text, unicode.IsLetter))
		word := text[:max(end, 1)]
		text = text[len(word):]
		switch lower := strings.ToLower(word); {
		case end == 0:
		case inName && lower != word:
		case lower == from, lower == from+"s":
			word = w.to
		case lower == "non"+from:
			word = "non" + to
		case lower == from+"walk":
			word = to + "walk"
		default:
			inName = lower == "named" || lower == "with" && made.String() == "Partner "
		}
		made.WriteString(word)
	}
	return w.withoutRepeats(made.String())
}

// withoutRepeats shortens the lists of two or three in which the new word now stands twice.
func (w rewording) withoutRepeats(text string) string {
	non := "non" + strings.ToLower(w.to)
	for _, pair := range [][2]string{
		{`@, @, (and|or) (\w+)`, "@ $1 $2"}, {`@, (\w+), (and|or) @`, "@ $2 $1"}, {`(\w+), @, (and|or) @`, "$1 $2 @"},
		{`@ (and|or) @`, "@"}, {non + ", " + non, non},
	} {
		text = regexp.MustCompile(strings.ReplaceAll(pair[0], "@", w.to)).ReplaceAllString(text, strings.ReplaceAll(pair[1], "@", w.to))
	}
	return text
}

// ofAbility is read for a text whose new words have been found readable.
func (w rewording) ofAbility(a ability.Ability) ability.Ability { return cmp.Or(w.read(a), a) }

// read returns an ability in its new words, or nil if those can't be read.
func (w rewording) read(a ability.Ability) ability.Ability {
	self := grammar.Self{Noun: grammar.ThisBestowed}
	if _, isSpell := a.(*ability.Spell); isSpell {
		self.Noun = grammar.ThisSpell
	}
	text, _ := grammar.Write(grammar.English, self, grammar.Paragraph, []ability.Ability{a})
	if changed := w.inEnglish(text); changed != text {
		a, _ = compat.Lower(card.Written{Text: changed})
	}
	return a
}

// ofSpell returns what a spell does and targets in its new words.
func (w rewording) ofSpell(c *choices) *choices {
	made := *c
	made.parts, made.wanted = slices.Clone(c.parts), slices.Clone(c.wanted)
	for i, p := range c.parts {
		before := &ability.Spell{Do: p.do}
		if after, _ := w.ofAbility(before).(*ability.Spell); after != nil && after != before && len(targetsIn(after)) == p.n {
			made.parts[i].do = after.Do
			copy(made.wanted[p.first:], targetsIn(after))
		}
	}
	return &made
}

var rewordedTexts memo[filling[*text], *text]

// applyRewordings changes the text of a permanent, its type line too. No earlier layer bears on that.
func (l *layering) applyRewordings(i int) {
	for _, e := range l.effects {
		w := e.rewords
		if w.from == "" || !slices.Contains(e.objects, l.battlefield[i].id) {
			continue
		}
		t := l.alterable(i)
		old := t.text
		t.setText(rewordedTexts.of(filling[*text]{old, w.from + " " + w.to}, func(filling[*text]) *text { return old.rewritten(w.ofAbility, compat.Raise) }))
		if at := slices.Index(t.Subtypes, card.Subtype(w.from)); at >= 0 {
			if t.Subtypes = without(t.Subtypes, at); !slices.Contains(t.Subtypes, card.Subtype(w.to)) {
				t.Subtypes = with(t.Subtypes, card.Subtype(w.to))
			}
		}
		if t.id == l.inspected {
			l.note(t, Influence{Layer: "613.1c", Source: e.origin, Rule: "612.1", Change: showChange(change{Change: ability.Reword{}})})
		}
	}
}
