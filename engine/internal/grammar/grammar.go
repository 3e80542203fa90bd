// Package grammar reads English rules text into abilities, and writes abilities in English, German and French.
// One table of rows (the files rows_*.go) drives both.
package grammar

import (
	"sync"

	ab "example.com/inresponse/engine/internal/ability"
)

// A row is a value with some fields left open, and a template for each language. German and French may be empty,
// or stand in the phrasebook.
// Writing takes the first row of a category that accounts for the whole value; reading tries them all.
//
// In a template:
//
//	<What/object:acc>  the field What, as a row of the category object, with the options of form.with. The English
//	                   template names the category. 0 is a slice's first element; A&B are two fields that are alike.
//	<Others:silent>    a slot that only another language says
//	<.>                whatever the row and its other slots leave of the value
//	<m> <f> <n>        a noun of that gender starts here: its article and adjectives are put round it
//	[#gets|get]        singular, plural and, if given, second person; [Who#…] asks a slot
//	[@den|die|das|die] by gender and number: m, f, n, plural in German; m, f, m plural, f plural in French
//	[flag?yes|no]      by an option passed from above
//	⟨ ⟩                a possessor, which German and French move behind the next word
//	~                  the card's name
//	^                  the next letter is a capital
//	‹ ›                the subject, which German moves behind the verb after a clause
//
// Reading accepts every alternative in brackets. The remaining lower-case tags are in renderer.tag.
type row struct {
	fixed ab.Part
	text  [3]string
	// guard, if set, limits where the row is written. It is read everywhere.
	guard func(Self, ab.Part) bool
	// self, if set, is what the object that has the ability is called inside the row.
	self                SelfNoun
	readOnly, writeOnly bool
	// general is set for a row that reads only the words that no other row of its category reads. Of several
	// readings of the same words, those with the fewest such rows count.
	general bool
	// from, if set, is the order that the row says of another player. They share their translations.
	from *row

	// A page writes few of the rows and most read none, so each template is taken apart when it is first used.
	once sync.Once
	*compiled
}

// say makes a row for a value.
func say(fixed ab.Part, en, de, fr string) *row {
	return &row{fixed: fixed, text: [3]string{en, de, fr}}
}

// english makes a row that is not translated.
func english(fixed ab.Part, en string) *row { return say(fixed, en, "", "") }

// alike makes a row that is the same in every language.
func alike(fixed ab.Part, template string) *row { return say(fixed, template, template, template) }

// also makes a wording that is read but never written.
func also(fixed ab.Part, en string) *row { return english(fixed, en).onlyRead() }

// wrap makes a row that hands the whole value to its <.> slot.
func wrap(en, de, fr string) *row { return say(nil, en, de, fr) }

// see includes another category.
func see(name string) *row { return wrap("<./"+name+">", "<.>", "<.>") }

func (r *row) onlyRead() *row          { r.readOnly = true; return r }
func (r *row) onlyWritten() *row       { r.writeOnly = true; return r }
func (r *row) orElse() *row            { r.general = true; return r }
func (r *row) calling(s SelfNoun) *row { r.self = s; return r }

func (r *row) where(guard func(Self, ab.Part) bool) *row { r.guard = guard; return r }

// value makes a guard that looks at the value being written.
func value[T ab.Part](test func(T) bool) func(Self, ab.Part) bool {
	return func(_ Self, v ab.Part) bool {
		typed, ok := v.(T)
		return ok && test(typed)
	}
}

// A category is the rows that can stand in one place, or else a leaf.
type category struct {
	rows []*row
	// to and from, if set, convert the value to the shape that the rows take, and back. They return nil to refuse.
	to, from func(ab.Part) ab.Part
	// write and read serve a leaf: an open class of words, such as numbers. read returns how many words it used.
	write func(ab.Part, Language, form) (text, bool)
	read  func([]word) (ab.Part, int)
	// opens, if set, tells the words that read can start with.
	opens func(string) bool

	indexed sync.Once
	index   index
	framed  sync.Once
	frames  []frame
}

type categories map[string]*category

func oneOf(rows ...*row) *category { return &category{rows: rows} }

// via makes a category whose rows describe another shape of the value.
func via[A, B ab.Part](to func(A) (B, bool), from func(B) (A, bool), rows ...*row) *category {
	return &category{rows: rows, to: lift(to), from: lift(from)}
}

func lift[A, B ab.Part](convert func(A) (B, bool)) func(ab.Part) ab.Part {
	return func(v ab.Part) ab.Part {
		if a, ok := v.(A); ok {
			if b, ok := convert(a); ok {
				return b
			}
		}
		return nil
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

// list adds the category name: one or more items, with the serial comma in English. one and two are empty
// slices of those lengths.
func (c categories) list(name, item string, j joint, one, two ab.Part) {
	first, second, more := "<0/"+item+">", "<1/"+item+">", "<./"+name+".more>"
	pair := func(en string) *row { return say(two, first+en+second, "<0>"+j.last[1]+"<1>", "<0>"+j.last[2]+"<1>") }
	longer := say(one, first+j.comma[0]+more, "<0>"+j.comma[1]+"<.>", "<0>"+j.comma[2]+"<.>")
	c[name] = oneOf(alike(one, first), pair(j.last[0]), longer)
	c[name+".more"] = oneOf(pair(","+j.last[0]), pair(j.last[0]).onlyRead(), longer)
}

// table is all the rows. A family can add rows to a category of an earlier one.
var table = sync.OnceValue(func() categories {
	all := categories{}
	for _, family := range []categories{
		wordRows(), counterWords(), keywordRows(), filterRows(), selfRows(), setRows(), amountRows(), testRows(), changeRows(), shapeRows(),
		actionRows(), libraryRows(), structureRows(), costRows(), triggerRows(), staticRows(), replacementRows(), abilityRows(),
		ruleRows(), preventionRows(), statusRows(), chosenRows(), banRows(), featRows(),
		occasionRows(), sourceRows(), damageRules(), insteadRows(), predicateRows(), sentenceRows(), permanentKeywordRows(),
		lawRows(), declarationRows(), doubleRows(), limitRows(), arrivalRows(),
		manaRows(), payingRows(), castingRows(), zoneRows(), playingRows(), permitRows(), spendingRows(), priceRows(), additionRows(), spellRows(),
		counterRows(), countedRows(), typeRules(), faceRows(), turnRows(),
		tierRows(),
		conditionRows(), quantityRows(), qualityRows(), moveRows(), tokenRows(), playerRows(), labelRows(),
		commanderRows(), multiplayerRows(), idiomRows(),
		descriptionRows(), thingRows(), reckoningRows(), comparingRows(), verbRows(), makingRows(), durationRows(), joiningRows(),
		resourceRows(), searchingRows(), variantRows(), frameRows(), walkerRows(),
	} {
		for name, c := range family {
			if all[name] == nil {
				all[name] = c
			} else {
				all[name].rows = append(all[name].rows, c.rows...)
			}
		}
	}
	all.addEllipses()
	all.conjugate("order", false)
	all["permanent"].to, all["permanent"].from = lift(ofAllListed), lift(ofCreaturesOnly)
	number := 0
	for _, c := range all {
		c.index.number, number = number, number+1
	}
	return all
})
