package cardtext

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"example.com/inresponse/engine/card"
)

// A phrase is one row of the table: a value with some fields left open, and a template for each language.
// Writing takes the first phrase of a category that accounts for the whole value; reading tries them all.
//
// In a template:
//
//	<What/object:acc>  the field What, as a phrase of the category object, with the options of form.with.
//	                   One template of the row names the category. 0 is a slice's first element.
//	<.>                whatever the row and its other slots leave of the value
//	<~>                the object that has the ability
//	<m> <f> <n>        a noun of that gender starts here: its article and adjectives are put round it
//	[#gets|get]        singular, plural and, if given, second person; [Who#…] asks a slot
//	[@den|die|das|die] by gender and number: m, f, n, plural in German; m, f, m plural, f plural in French
//	[flag?yes|no]      by an option passed from above
//	^                  the next letter is a capital
//	‹ ›                the subject, which German moves behind the verb after a clause
//
// Reading accepts every alternative in brackets. The remaining lower-case tags are in renderer.tag.
type phrase struct {
	fixed     reflect.Value
	templates [3][]part
	slots     []slot
	// guard, if set, limits where the phrase is written. It is read everywhere.
	guard guard
	// self, if set, is what the object that has the ability is called inside the phrase.
	self                selfNoun
	readOnly, writeOnly bool
}

type guard func(scope, reflect.Value) bool

type slot struct{ path, category string }

const (
	restPath = "."
	selfPath = "~"
)

type partKind uint8

const (
	literalPart partKind = iota
	slotPart
	tagPart
	choicePart
)

type part struct {
	kind partKind
	// text is the literal, the slot's path, the tag, or what a choice asks.
	text     string
	category string
	// by is the '#', '@' or '?' of a choice.
	by byte
	// items are the options of a slot or tag, or the alternatives of a choice.
	items []string
	// heard is what the reader takes for an English part that is no slot. Most visits never read a card.
	heard func() []string
}

// compile splits a template by hand, since the whole table is compiled before the first card can be drawn.
func (p *phrase) compile(template string) []part {
	var parts []part
	for template != "" {
		var next part
		var inside string
		switch template[0] {
		case '[':
			inside, template, _ = strings.Cut(template[1:], "]")
			by := strings.IndexAny(inside, "#@?")
			next = part{kind: choicePart, text: inside[:by], by: inside[by], items: strings.Split(inside[by+1:], "|")}
		case '<':
			inside, template, _ = strings.Cut(template[1:], ">")
			next = p.compileSlot(inside)
		default:
			end := strings.IndexAny(template+"<", "<[")
			next, template = part{kind: literalPart, text: template[:end]}, template[end:]
		}
		parts = append(parts, next)
	}
	return parts
}

// compileSlot reads "path/category:options", or a tag.
func (p *phrase) compileSlot(inside string) part {
	name, options, hasOptions := strings.Cut(inside, ":")
	next := part{kind: slotPart}
	next.text, next.category, _ = strings.Cut(name, "/")
	if hasOptions {
		next.items = strings.Split(options, ",")
	}
	if 'a' <= name[0] && name[0] <= 'z' {
		next.kind = tagPart
	}
	if next.category != "" && p.slot(next.text) < 0 {
		p.slots = append(p.slots, slot{next.text, next.category})
	}
	return next
}

func (p *phrase) slot(path string) int {
	return slices.IndexFunc(p.slots, func(s slot) bool { return s.path == path })
}

// say makes a phrase for a value.
func say[T any](fixed T, en, de, fr string) *phrase {
	p := wrap(en, de, fr)
	p.fixed = reflect.ValueOf(fixed)
	return p
}

// alike makes a phrase that is the same in every language.
func alike[T any](fixed T, template string) *phrase { return say(fixed, template, template, template) }

// also makes a wording that is read but never written.
func also[T any](fixed T, en string) *phrase { return say(fixed, en, "", "").onlyRead() }

// wrap makes a phrase that hands the whole value to its <.> slot.
func wrap(en, de, fr string) *phrase {
	p := &phrase{}
	p.templates = [3][]part{p.compile(en), p.compile(de), p.compile(fr)}
	for i, part := range p.templates[0] {
		p.templates[0][i].heard = sync.OnceValue(part.wordings)
	}
	return p
}

// see includes another category.
func see(name string) *phrase { return wrap("<./"+name+">", "<.>", "<.>") }

func (p *phrase) onlyRead() *phrase          { p.readOnly = true; return p }
func (p *phrase) onlyWritten() *phrase       { p.writeOnly = true; return p }
func (p *phrase) where(g guard) *phrase      { p.guard = g; return p }
func (p *phrase) calling(s selfNoun) *phrase { p.self = s; return p }

// value makes a guard that looks at the value being written.
func value[T any](test func(T) bool) guard {
	return func(_ scope, v reflect.Value) bool {
		typed, ok := reflect.TypeAssert[T](v)
		return ok && test(typed)
	}
}

// context makes a guard that looks at the card and ability being written.
func context(test func(scope) bool) guard {
	return func(s scope, _ reflect.Value) bool { return test(s) }
}

// A category is the phrases that can stand in one place, or else a leaf.
type category struct {
	phrases []*phrase
	// to and from, if set, convert the value to the shape that the phrases take, and back.
	to, from func(reflect.Value) (reflect.Value, bool)
	// write and read serve a leaf: an open class of words, such as numbers. read returns the bytes it used.
	write func(reflect.Value, Language, form) (text, bool)
	read  func(string) (reflect.Value, int)
}

type categories map[string]category

func oneOf(phrases ...*phrase) category { return category{phrases: phrases} }

// via makes a category whose phrases describe another shape of the value.
func via[A, B any](to func(A) (B, bool), from func(B) (A, bool), phrases ...*phrase) category {
	return category{phrases: phrases, to: lift(to), from: lift(from)}
}

func lift[A, B any](convert func(A) (B, bool)) func(reflect.Value) (reflect.Value, bool) {
	return func(v reflect.Value) (reflect.Value, bool) {
		a, ok := reflect.TypeAssert[A](v)
		if !ok {
			return v, false
		}
		b, ok := convert(a)
		return reflect.ValueOf(b), ok
	}
}

// A joint is what stands between the items of a list, by language.
type joint struct{ comma, last [3]string }

var (
	commas = [3]string{", ", ", ", ", "}
	and    = joint{commas, [3]string{" and ", " und ", " et "}}
	// either is "an artifact or enchantment", but "all artifacts and enchantments".
	either = joint{commas, [3]string{" [#or|and] ", " [#oder|und] ", " [#ou|et] "}}
	// eitherStem joins the first halves of compounds: "Artefakt- oder Verzauberungszauber".
	eitherStem = joint{
		[3]string{", ", "-, ", ", [of?de |]"},
		[3]string{" [#or|and] ", "- [#oder|und] ", " [#ou|et] [of?de |]"},
	}
)

// list adds the category name: one or more items, with the serial comma in English.
func list[T any](c categories, name, item string, j joint) {
	first, second, more := "<0/"+item+">", "<1/"+item+">", "<./"+name+".more>"
	pair := func(en string) *phrase {
		return say(make([]T, 2), first+en+second, "<0>"+j.last[1]+"<1>", "<0>"+j.last[2]+"<1>")
	}
	longer := say(make([]T, 1), first+j.comma[0]+more, "<0>"+j.comma[1]+"<.>", "<0>"+j.comma[2]+"<.>")
	c[name] = oneOf(alike(make([]T, 1), first), pair(j.last[0]), longer)
	c[name+".more"] = oneOf(pair(","+j.last[0]), pair(j.last[0]).onlyRead(), longer)
}

// members makes a category for a set, whose phrases take the members as a slice in the given order.
func members[T card.Types | card.Color | card.Keyword](order []T, phrases ...*phrase) category {
	split := func(set T) ([]T, bool) {
		var in []T
		for _, member := range order {
			if set&member != 0 {
				in, set = append(in, member), set&^member
			}
		}
		return in, set == 0
	}
	join := func(in []T) (set T, _ bool) {
		for _, member := range in {
			if set&member != 0 {
				return 0, false
			}
			set |= member
		}
		return set, true
	}
	return via(split, join, phrases...)
}

// table is the whole phrase table.
var table = sync.OnceValue(func() categories {
	all := categories{}
	for _, section := range []categories{
		wordPhrases(), filterPhrases(), refPhrases(), changePhrases(), effectPhrases(), abilityPhrases(),
	} {
		maps.Copy(all, section)
	}
	return all
})
