package compat_test

import (
	"reflect"
	"strings"
	"testing"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/compat"
	"example.com/inresponse/engine/pool"
)

func TestRaisingWhatWasLoweredGivesTheOriginal(t *testing.T) {
	for _, c := range pool.All() {
		for _, a := range c.Abilities {
			lowered, err := compat.Lower(a)
			if err != nil {
				t.Errorf("%s: %v", c.Name, err)
			} else if _, written := a.(card.Written); written {
				continue
			} else if raised := compat.Raise(lowered); !reflect.DeepEqual(raised, a) {
				t.Errorf("%s: got %+v, want %+v", c.Name, raised, a)
			}
		}
	}
}

func TestItIsWhatWasNamedLast(t *testing.T) {
	creature := card.Ref{Kind: card.Target, Filter: card.Filter{Types: card.Creature}}
	got, err := compat.Lower(card.Spell{Effects: []card.Effect{
		card.Exile{What: creature}, card.GainLife{Who: card.Ref{Kind: card.ItsController}, Amount: card.ItsPower{}},
	}})
	it := &ability.Pronoun{Word: ability.It, Means: ability.Targeted(0)}
	want := &ability.Spell{Do: []ability.Instruction{
		&ability.Do{ID: 1, Verb: ability.Exile, Who: ability.You{}, What: &ability.Target{Of: &ability.Filter{Noun: ability.Permanent, Types: card.Creature}}},
		&ability.Do{ID: 2, Verb: ability.GainLife, Who: ability.ControllerOf{What: it}, N: ability.Stat{Property: ability.Power, Of: it}},
	}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestWhatOnlyDescribesIsNotLowered(t *testing.T) {
	for _, a := range []card.Ability{
		nil,
		card.Flying | card.Haste,
		card.Spell{Effects: []card.Effect{card.Written{Text: "Draw a card"}}},
		card.Static{Who: card.Ref{Kind: card.This}, Changes: []card.Change{card.Written{Text: "has flying"}}},
		card.Enchant{What: card.Filter{Text: "a tapped creature"}},
		card.Equip{Cost: card.Cost{Text: "Discard this card"}},
	} {
		if lowered, err := compat.Lower(a); err == nil {
			t.Errorf("%+v became %+v", a, lowered)
		}
	}
}

func TestAClauseWithTwoVerbsForOneSubjectCanBeQuoted(t *testing.T) {
	spell, err := compat.Lower(card.Written{Text: "Target player draws a card and loses 1 life."})
	if err != nil {
		t.Fatal(err)
	}
	want := card.Written{Text: "target player draws a card and loses 1 life"}
	if got := compat.RaiseEffect(spell.(*ability.Spell).Do[0]); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAnothersPowerKeepsItsWords(t *testing.T) {
	want := card.Written{Text: "Counter target creature spell. ~ deals damage equal to that spell's power to its controller."}
	spell, err := compat.Lower(want)
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := compat.Raise(spell).(card.Written); !strings.Contains(got.Text, "that spell's power") {
		t.Errorf("got %+v", got)
	}
}
