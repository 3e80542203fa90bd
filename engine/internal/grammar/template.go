package grammar

import (
	"reflect"
	"slices"
	"strings"
	"sync"
)

// compiled is a row's templates, taken apart.
type compiled struct {
	templates  [3][]part
	translated [3]sync.Once
	slots      []slot
	// others is the index of the <.> slot, or -1. inText has the index of each slot as it stands in the English text.
	others int
	inText []int
}

// A slot is a part of a row's value that a row of another category says.
type slot struct {
	// name is its first path, by which the other templates call it.
	name string
	// paths lead to the fields that it fills. There are none for the <.> slot.
	paths    []path
	category *category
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
	// by is the '#', '@' or '?' of a choice.
	by byte
	// text is the literal, the slot's name, the tag, or what a choice asks.
	text string
	// items are the options of a slot or tag, or the alternatives of a choice.
	items []string
}

// compile finds the row's slots, which the English template declares.
func (r *row) compile() {
	r.once.Do(func() {
		r.compiled = &compiled{}
		for left := r.text[English]; strings.Contains(left, "<"); {
			var inside string
			if inside, left, _ = strings.Cut(left[strings.IndexByte(left, '<')+1:], ">"); !isTag(inside) {
				r.inText = append(r.inText, r.declare(inside))
			}
		}
		r.others = r.slot(rest)
	})
}

// declare reads "path&path/category:options", and returns the index of that slot.
func (r *row) declare(inside string) int {
	head, _, _ := strings.Cut(inside, ":")
	paths, category, _ := strings.Cut(head, "/")
	name, _, _ := strings.Cut(paths, "&")
	if i := r.slot(name); i >= 0 {
		return i
	}
	s := slot{name: name, category: table()[category]}
	if name != rest {
		for names := range strings.SplitSeq(paths, "&") {
			s.paths = append(s.paths, pathIn(reflect.ValueOf(r.fixed), names))
		}
	}
	r.slots = append(r.slots, s)
	return len(r.slots) - 1
}

// template returns the row's template in a language.
func (r *row) template(lang Language) []part {
	r.compile()
	r.translated[lang].Do(func() {
		for left := r.text[lang]; left != ""; {
			var next part
			next, left = cutPart(left)
			r.templates[lang] = append(r.templates[lang], next)
		}
	})
	return r.templates[lang]
}

func cutPart(template string) (part, string) {
	switch template[0] {
	case '[':
		inside, left, _ := strings.Cut(template[1:], "]")
		by := strings.IndexAny(inside, "#@?")
		return part{kind: choicePart, text: inside[:by], by: inside[by], items: strings.Split(inside[by+1:], "|")}, left
	case '<':
		inside, left, _ := strings.Cut(template[1:], ">")
		return slotOrTag(inside), left
	}
	end := strings.IndexAny(template, "<[")
	if end < 0 {
		end = len(template)
	}
	return part{kind: literalPart, text: template[:end]}, template[end:]
}

func isTag(inside string) bool { return 'a' <= inside[0] && inside[0] <= 'z' }

func slotOrTag(inside string) part {
	head, options, hasOptions := strings.Cut(inside, ":")
	next := part{kind: slotPart, text: head}
	if end := strings.IndexAny(head, "&/"); end >= 0 {
		next.text = head[:end]
	}
	if hasOptions {
		next.items = strings.Split(options, ",")
	}
	if isTag(inside) {
		next.kind = tagPart
	}
	return next
}

func (r *row) slot(name string) int {
	return slices.IndexFunc(r.slots, func(s slot) bool { return s.name == name })
}
