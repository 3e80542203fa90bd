package grammar

import (
	"slices"
	"strings"
)

// A slot is a part of a row's value that a row of another category says.
type slot struct {
	// name is its first path, by which the other templates call it.
	name string
	// paths lead to the fields that it fills. There are none for the <.> slot.
	paths    [][]string
	category string
}

const rest = "."

type partKind uint8

const (
	literalPart partKind = iota
	slotPart
	tagPart
	choicePart
)

// A part is one piece of a template.
type part struct {
	kind partKind
	// text is the literal, the slot's name, the tag, or what a choice asks.
	text string
	// by is the '#', '@' or '?' of a choice.
	by byte
	// items are the options of a slot or tag, or the alternatives of a choice.
	items []string
}

// template returns the row's template in a language. The English one declares the slots.
func (r *row) template(lang Language) []part {
	r.compiled[lang].Do(func() {
		for left := r.text[lang]; left != ""; {
			var next part
			next, left = r.cutPart(left, lang)
			r.templates[lang] = append(r.templates[lang], next)
		}
	})
	return r.templates[lang]
}

func (r *row) cutPart(template string, lang Language) (part, string) {
	switch template[0] {
	case '[':
		inside, left, _ := strings.Cut(template[1:], "]")
		by := strings.IndexAny(inside, "#@?")
		return part{kind: choicePart, text: inside[:by], by: inside[by], items: strings.Split(inside[by+1:], "|")}, left
	case '<':
		inside, left, _ := strings.Cut(template[1:], ">")
		return r.slotOrTag(inside, lang), left
	}
	end := strings.IndexAny(template+"<", "<[")
	return part{kind: literalPart, text: template[:end]}, template[end:]
}

// slotOrTag reads "path&path/category:options", or a tag.
func (r *row) slotOrTag(inside string, lang Language) part {
	head, options, hasOptions := strings.Cut(inside, ":")
	paths, category, _ := strings.Cut(head, "/")
	next := part{kind: slotPart}
	next.text, _, _ = strings.Cut(paths, "&")
	if hasOptions {
		next.items = strings.Split(options, ",")
	}
	switch {
	case 'a' <= head[0] && head[0] <= 'z':
		next.kind = tagPart
	case lang == English && r.slot(next.text) < 0:
		s := slot{name: next.text, category: category}
		for path := range strings.SplitSeq(paths, "&") {
			if path != rest {
				s.paths = append(s.paths, strings.Split(path, "."))
			}
		}
		r.slots = append(r.slots, s)
	}
	return next
}

func (r *row) slot(name string) int {
	return slices.IndexFunc(r.slots, func(s slot) bool { return s.name == name })
}
