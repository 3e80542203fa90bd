package grammar

import (
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
	"example.com/inresponse/engine/internal/unread"
)

// TestTableIsWellFormed finds slips in templates that no card happens to use.
func TestTableIsWellFormed(t *testing.T) {
	openPhrasebook()
	for name, c := range table() {
		for _, r := range c.rows {
			r.template(English)
			if len(r.slots) > len(slotValues{}) {
				t.Errorf("%s: %q has too many slots", name, r.text[English])
			}
			for _, s := range r.slots {
				if s.category == nil {
					t.Errorf("%s: %q has no category for %s", name, r.text[English], s.name)
				}
				for _, to := range s.paths {
					if own := inside(reflect.ValueOf(get(r.fixed, to))); own.Kind() == reflect.Struct && !own.IsZero() {
						t.Errorf("%s: the slot %s of %q overwrites %+v", name, s.name, r.text[English], own)
					}
				}
				for _, f := range slices.Concat(s.paths...) {
					if f.index < 0 {
						t.Errorf("%s: the value of %q has no %s", name, r.text[English], f.name)
					}
				}
			}
			left := r.text[English]
			for _, i := range r.inText {
				var named *category
				_, left = cutPhrases(left)
				if named, left = r.cutSlot(left); named != r.slots[i].category {
					t.Errorf("%s: %q has two categories for %s", name, r.text[English], r.slots[i].name)
				}
			}
			for lang, text := range r.text {
				if problem := slip(r, Language(lang)); text != "" && problem != "" && name != "withTrample" {
					t.Errorf("%s: %q %s", name, text, problem)
				}
			}
		}
	}
}

func TestEveryPhraseTranslatesARow(t *testing.T) {
	openPhrasebook()
	for _, p := range slices.Concat(phrasebook...) {
		for name := range strings.FieldsSeq(p.categories) {
			for _, words := range p.phrases {
				if !slices.ContainsFunc(table()[name].rows, func(r *row) bool { return r.text == words && !r.readOnly }) {
					t.Errorf("%s has no row %q that lacks a translation", name, words[English])
				}
			}
		}
	}
}

func slip(r *row, lang Language) string {
	var used []string
	for _, p := range r.template(lang) {
		used = append(used, p.text)
		for _, option := range p.items {
			_, name, _ := strings.Cut(option, "$")
			used = append(used, strings.TrimSuffix(name, "-"))
		}
		switch {
		case p.kind == choicePart && len(p.items) < map[byte]int{'#': 2, '?': 2, '@': 4}[p.by]:
			return "has too few alternatives"
		case (p.kind == slotPart || p.kind == choicePart && p.by != '?' && p.text != "" && p.text != owner) && r.slot(p.text) < 0:
			return "has no slot " + p.text
		}
	}
	if i := slices.IndexFunc(r.slots, func(s slot) bool { return !slices.Contains(used, s.name) }); i >= 0 {
		return "leaves out " + r.slots[i].name
	}
	return ""
}

func TestEveryDefinitionIsRead(t *testing.T) {
	for i, k := range keyword.Rows {
		if keyword.Named(k.Name) != &keyword.Rows[i] {
			t.Errorf("%s has two rows", k.Name)
		}
		for _, n := range []int{1, 2} { // a pronoun may agree with only one of them
			printed := &ab.Keyword{Name: k.Name, N: n, Cost: ab.Cost{Mana: card.Mana{Generic: 2}}}
			if k.Name == keyword.PartnerWith { // it is never without a name
				list, fault := Read("Partner with Grizzly Bears", "")
				if fault != nil {
					t.Fatal(fault)
				}
				printed = list[0].(*ab.Keyword)
			}
			means, err := Define(printed)
			if err != nil || (len(means) > 0) != (k.Definition != "" || k.Builds != nil) {
				t.Errorf("%s %d: got %d abilities, %v", k.Name, n, len(means), err)
			}
		}
	}
}

func TestADefinitionThatIsKeptAsReadIsWhatItsWordsSay(t *testing.T) {
	for _, row := range keyword.Rows {
		if row.Read == nil {
			continue
		}
		for _, cost := range []card.Mana{{}, {Generic: 2}, {Generic: 1, Typed: [6]int{1}}, {X: 1}, {Flexible: "W/U"}} {
			k := &ab.Keyword{Name: row.Name, N: cost.Generic + 1, Cost: ab.Cost{Mana: cost}}
			got, _ := Define(k)
			if want, _ := readDefinition(k); !reflect.DeepEqual(got, want) {
				t.Errorf("%s %s is not %q", row.Name, cost, Definition(k))
			}
		}
	}
}

func TestWordsPointToTheLatestMentionThatAgrees(t *testing.T) {
	for text, want := range map[string][]ab.Set{
		"Exile target creature. Its controller gains life equal to its power.":                 {ab.Targeted(0), ab.Targeted(0)},
		"Exile target creature, then return that card to the battlefield under your control.":  {ab.Done(1)},
		"Tap target land. Untap target creature. It gains haste until end of turn.":            {ab.Targeted(1)},
		"Tap all creatures. They can't block this turn.":                                       {ab.Named{ID: 1}},
		"Create a 1/1 red Goblin creature token. It gains haste until end of turn.":            {ab.Done(1)},
		"Target player draws a card. That player loses 1 life.":                                {ab.Targeted(0)},
		"When this creature dies, return it to its owner's hand.":                              {ab.Done(0)},
		"When this creature dies, you gain life equal to its power.":                           {ab.This{}},
		"Whenever another creature enters, untap this creature. Tap that creature.":            {ab.Named{}},
		"Whenever this creature deals combat damage to a player, that player discards a card.": {ab.Named{Role: ab.To}},
	} {
		list, fault := Read(text, "")
		if fault != nil {
			t.Errorf("%s: %v", text, fault)
			continue
		}
		var got []ab.Set
		for _, p := range ab.Find[*ab.Pronoun](list[0]) {
			got = append(got, p.Means)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %#v, want %#v", text, got, want)
		}
	}
}

func TestTwoReadingsAreRefused(t *testing.T) {
	labels := table()["label"]
	rows := labels.rows
	use := func(rows []*row) {
		labels.rows, labels.indexed, labels.index = rows, sync.Once{}, index{number: labels.index.number}
	}
	use(append(slices.Clone(rows), also("heroic", "landfall")))
	defer use(rows)
	if _, fault := Read("Landfall — Whenever a land enters, draw a card.", ""); fault == nil || fault.Kind != unread.TwoReadings {
		t.Errorf("got %v", fault)
	}
}

func TestAParagraphWithoutATranslationIsWrittenInEnglish(t *testing.T) {
	const text = "Tap target permanent. If it's a creature, destroy it instead."
	list, fault := Read(text, "")
	if got, _ := Write(German, Self{Noun: ThisSpell}, Paragraph, list); fault != nil || got != text {
		t.Errorf("got %q, %v", got, fault)
	}
}
