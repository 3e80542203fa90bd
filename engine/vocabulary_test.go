package engine_test

import (
	"reflect"
	"slices"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

var (
	you          = ab.You{}
	this         = ab.This{}
	aCreature    = &ab.Filter{Noun: ab.Permanent, Types: card.Creature}
	thisTurn     = ab.Duration{ThisTurn: true}
	freeSpell    = card.Card{Cost: &card.Mana{}, Types: card.Instant}
	freeArtifact = card.Card{Cost: &card.Mana{}, Types: card.Artifact}
)

// match is a game that a test plays on, by the names of cards.
type match struct {
	*testing.T
	*engine.Game
	steps []engine.Step
}

func invent(t *testing.T, zone engine.Zone, name string, c card.Card, abilities ...ab.Ability) []engine.Placed {
	t.Helper()
	c.Name = name
	made, err := engine.WithAbilities(c, abilities...)
	if err != nil {
		t.Fatal(err)
	}
	return []engine.Placed{{Card: made, Zone: zone}}
}

func instant(t *testing.T, name string, do ...ab.Instruction) []engine.Placed {
	return invent(t, engine.Hand, name, freeSpell, &ab.Spell{Do: do})
}

func artifact(t *testing.T, name string, abilities ...ab.Ability) []engine.Placed {
	return invent(t, engine.Battlefield, name, freeArtifact, abilities...)
}

func begin(t *testing.T, cards ...[]engine.Placed) *match {
	libraries := slices.Repeat([]string{"Forest"}, 5)
	cards = append(cards, placed(engine.A, engine.Library, libraries...), placed(engine.B, engine.Library, libraries...))
	return &match{T: t, Game: newGame(cards...)}
}

func (m *match) give(answers ...engine.Answer) {
	m.Helper()
	for _, a := range answers {
		next, refusal := m.Answer(a)
		if refusal != nil {
			m.Fatalf("%+v: %v", a, refusal)
		}
		m.Game, m.steps = next, append(m.steps, next.Steps(engine.Omniscient)...)
	}
}

func (m *match) ids(names ...string) (ids []engine.ID) {
	for _, name := range names {
		ids = append(ids, id(m.Game, name))
	}
	return ids
}

// cast casts a spell and lets it resolve.
func (m *match) cast(name string, targets ...string) {
	m.Helper()
	m.give(engine.Cast{Card: id(m.Game, name), Targets: m.ids(targets...)}, pass, pass)
}

func (m *match) activate(name string, ability int, targets ...string) {
	m.Helper()
	m.give(engine.Activate{Source: id(m.Game, name), Ability: ability, Targets: m.ids(targets...)}, pass, pass)
}

// goTo gives default answers until a player has priority in a step of a turn.
func (m *match) goTo(turn int, phase engine.Phase) {
	m.Helper()
	for m.Turn() < turn || m.Phase() < phase || m.Decision(0).Kind != engine.Priority {
		m.give(m.Decision(engine.Omniscient).Default)
	}
}

func (m *match) object(name string) engine.Object {
	objects := m.Now().View(engine.Omniscient).Objects()
	return objects[slices.IndexFunc(objects, func(o engine.Object) bool { return o.ID == id(m.Game, name) })]
}

func (m *match) life(p engine.Player) int { return m.Now().Table(0).Seats[p].Life }

func (m *match) expect(what string, got, want any) {
	m.Helper()
	if !reflect.DeepEqual(got, want) {
		m.Errorf("%s is %v, want %v", what, got, want)
	}
}

func damage(n int) *ab.Do {
	return &ab.Do{ID: 1, Verb: ab.Damage, Who: this, To: &ab.Target{Of: aCreature}, N: ab.N(n)}
}

func gainLife(id int, n ab.Amount) *ab.Do { return &ab.Do{ID: id, Verb: ab.GainLife, Who: you, N: n} }

// 616.1: the controller of the creature orders the effects. 3 damage is (3-1)*2 or 3*2-1.
func TestTheAffectedPlayerOrdersReplacements(t *testing.T) {
	anyDamage := &ab.Do{Verb: ab.Damage}
	for want, order := range map[int][]string{4: {"Cushion", "Doubler"}, 5: {"Doubler", "Cushion"}} {
		m := begin(t, instant(t, "Jolt", damage(3)), placed(engine.B, engine.Battlefield, "Garruk's Horde"),
			artifact(t, "Doubler", &ab.Replace{Would: anyDamage, With: &ab.Do{N: ab.Times{N: 2, Of: &ab.ThatMany{}}}}),
			artifact(t, "Cushion", &ab.Replace{Would: anyDamage, With: &ab.Do{N: ab.Sum{A: &ab.ThatMany{}, B: ab.N(-1)}}}))
		m.cast("Jolt", "Garruk's Horde")
		d := m.Decision(engine.Omniscient)
		m.expect("the question", []any{d.Player, d.Shape, d.Rule}, []any{engine.B, engine.Arrange, engine.Rule("616.1")})
		m.give(engine.Choose{IDs: m.ids(order...)})
		m.expect("the damage", m.object("Garruk's Horde").Damage, want)
	}
}

// 614.5: an effect does not apply to the events that it makes, but another does. Their order makes no difference.
func TestEachReplacementAppliesOnce(t *testing.T) {
	twice := &ab.Replace{Would: &ab.Do{Verb: ab.Draw, Who: you}, Instead: []ab.Instruction{&ab.Do{ID: 1, Verb: ab.Draw, Who: you, N: ab.N(2)}}}
	m := begin(t, artifact(t, "Mirror", twice), artifact(t, "Lens", twice), instant(t, "Peek", &ab.Do{ID: 1, Verb: ab.Draw, Who: you, N: ab.N(1)}))
	m.cast("Peek")
	m.expect("the hand", len(m.Now().Table(0).Seats[engine.A].Hand), 4)
}

// 615.6: prevented damage is never dealt, so lifelink gains nothing. The effect ends in the cleanup step (514.2).
func TestPreventionLastsForTheTurn(t *testing.T) {
	shield := &ab.Replace{Would: &ab.Do{Verb: ab.Damage, To: &ab.Target{Of: aCreature}}, For: thisTurn}
	m := begin(t, instant(t, "Ward", shield), placed(engine.B, engine.Battlefield, "Garruk's Horde"),
		artifact(t, "Leech", &ab.Keyword{Name: "lifelink"}, &ab.Activated{Do: []ab.Instruction{damage(2)}}))
	m.cast("Ward", "Garruk's Horde")
	m.activate("Leech", 0, "Garruk's Horde")
	m.expect("damage and life", []int{m.object("Garruk's Horde").Damage, m.life(engine.A)}, []int{0, 20})
	m.goTo(2, engine.Upkeep)
	m.give(pass)
	m.activate("Leech", 0, "Garruk's Horde")
	m.expect("damage and life", []int{m.object("Garruk's Horde").Damage, m.life(engine.A)}, []int{2, 22})
}

func TestAnEffectLastsUntilYourNextTurn(t *testing.T) {
	m := begin(t, placed(engine.A, engine.Battlefield, "Grizzly Bears"), instant(t, "Swell", &ab.Apply{
		ID: 1, What: &ab.Target{Of: aCreature}, Changes: []ab.Change{ab.Boost{Power: ab.N(2), Toughness: ab.N(2)}},
		For: ab.Duration{Until: &ab.Do{Verb: ab.Begin, Who: you, Step: ab.Turn}},
	}))
	m.cast("Swell", "Grizzly Bears")
	m.goTo(2, engine.EndStep)
	m.expect("its power in the opponent's turn", m.object("Grizzly Bears").Power, 4)
	m.goTo(3, engine.Upkeep)
	m.expect("its power", m.object("Grizzly Bears").Power, 2)
}

// 611.2b: the effect ends when its source leaves, and never starts if that has happened already.
func TestAnEffectLastsForAsLongAs(t *testing.T) {
	for _, inResponse := range []bool{false, true} {
		m := begin(t, placed(engine.B, engine.Battlefield, "Grizzly Bears"),
			instant(t, "Shatter", &ab.Do{ID: 1, Verb: ab.Destroy, Who: you, What: &ab.Target{Of: &ab.Filter{Noun: ab.Permanent}}}),
			artifact(t, "Leash", &ab.Activated{Do: []ab.Instruction{&ab.Apply{
				ID: 1, What: &ab.Target{Of: aCreature}, Changes: []ab.Change{ab.Control{}},
				For: ab.Duration{While: ab.Is{What: this, Fits: &ab.Filter{Whose: you}}},
			}}}))
		m.give(engine.Activate{Source: id(m.Game, "Leash"), Targets: m.ids("Grizzly Bears")})
		if inResponse {
			m.cast("Shatter", "Leash")
			m.give(pass, pass)
			m.expect("having changed hands", m.object("Grizzly Bears").New, false)
		} else {
			m.give(pass, pass)
			m.expect("the controller", m.object("Grizzly Bears").Controller, engine.A)
			m.cast("Shatter", "Leash")
		}
		m.expect("the controller", m.object("Grizzly Bears").Controller, engine.B)
	}
}

// 603.7b-c: it triggers once, and finds the card that its spell exiled.
func TestADelayedAbilityKeepsItsNames(t *testing.T) {
	m := begin(t, placed(engine.B, engine.Battlefield, "Grizzly Bears"), instant(t, "Blink",
		&ab.Do{ID: 1, Verb: ab.Exile, Who: you, What: &ab.Target{Of: aCreature}},
		&ab.When{Event: &ab.Do{Verb: ab.Begin, Step: ab.EndStep}, Do: []ab.Instruction{
			&ab.Do{ID: 2, Verb: ab.Move, Who: you, What: ab.Done(1), Into: ab.Battlefield, How: ab.UnderOwner},
		}}))
	m.cast("Blink", "Grizzly Bears")
	m.goTo(1, engine.EndStep)
	m.expect("its zone", m.object("Grizzly Bears").Zone, engine.Exile)
	m.give(pass, pass)
	bears := m.object("Grizzly Bears")
	m.expect("its zone and controller", []any{bears.Zone, bears.Controller}, []any{engine.Battlefield, engine.B})
	m.goTo(2, engine.EndStep)
	m.expect("the stack", m.StackSize(), 0)
}

// 603.12: it triggers only if the action was taken, and gets its target on the stack.
func TestAReflexiveAbilityHasItsOwnTargets(t *testing.T) {
	for answer, want := range map[engine.Answer]int{engine.Yes{}: 3, engine.No{}: 0} {
		hit := damage(3)
		hit.ID = 2
		m := begin(t, placed(engine.B, engine.Battlefield, "Garruk's Horde"), instant(t, "Bargain",
			&ab.May{Do: &ab.Do{ID: 1, Verb: ab.LoseLife, Who: you, N: ab.N(1)}},
			&ab.When{Did: &ab.Did{ID: 1}, Do: []ab.Instruction{hit}}))
		m.cast("Bargain")
		if m.give(answer); m.StackSize() > 0 {
			m.give(pass, pass)
		}
		m.expect("the damage", m.object("Garruk's Horde").Damage, want)
	}
}

// 607.2a: the second ability means only what the first exiled, also once their source has left.
func TestLinkedAbilities(t *testing.T) {
	exile := &ab.Do{ID: 1, Verb: ab.Exile, Who: you, What: &ab.Target{Of: aCreature}}
	m := begin(t, placed(engine.B, engine.Battlefield, "Grizzly Bears", "Hill Giant"), instant(t, "Banish", exile),
		artifact(t, "Cage", &ab.Activated{Do: []ab.Instruction{exile}}, &ab.Activated{
			Cost: ab.Cost{Actions: []*ab.Do{{Verb: ab.Sacrifice, Who: you, What: this}}},
			Do:   []ab.Instruction{&ab.Do{ID: 1, Verb: ab.Move, Who: you, What: ab.Linked{}, Into: ab.Hand}},
		}))
	m.activate("Cage", 0, "Grizzly Bears")
	m.cast("Banish", "Hill Giant")
	m.activate("Cage", 1)
	m.expect("their zones", []engine.Zone{m.object("Grizzly Bears").Zone, m.object("Hill Giant").Zone}, []engine.Zone{engine.Hand, engine.Exile})
}

func TestTheTurnHasAHistoryEvenInAQuietGame(t *testing.T) {
	died := ab.Happened{Event: &ab.Do{Verb: ab.Move, What: ab.All{Of: aCreature}, From: ab.Battlefield, Into: ab.Graveyard}}
	m := begin(t, placed(engine.B, engine.Battlefield, "Grizzly Bears", "Memnite", "Sol Ring"),
		instant(t, "Purge", &ab.Do{ID: 1, Verb: ab.Destroy, Who: you, What: ab.All{Of: &ab.Filter{Noun: ab.Permanent, Whose: ab.Opponents{}}}}),
		artifact(t, "Urn", &ab.Activated{Do: []ab.Instruction{gainLife(1, died)}}))
	m.Game = m.Quiet()
	m.cast("Purge")
	m.activate("Urn", 0)
	m.expect("life", m.life(engine.A), 22)
	m.goTo(3, engine.FirstMain)
	m.activate("Urn", 0)
	m.expect("life two turns later", m.life(engine.A), 22)
}

// 122.1a, 122.3, 704.5c
func TestCountersOfAnyName(t *testing.T) {
	put := func(id int, n int, kind ab.Counter, on ab.Set) *ab.Do {
		return &ab.Do{ID: id, Verb: ab.AddCounters, Who: you, What: on, N: ab.N(n), Counter: kind}
	}
	each := ab.All{Of: aCreature}
	m := begin(t, placed(engine.B, engine.Battlefield, "Hill Giant"), instant(t, "Venom", put(1, 10, "poison", ab.Opponents{})),
		instant(t, "Marks", put(1, 1, ab.PlusOne, each), put(2, 2, ab.MinusOne, each), put(3, 1, "+0/+2", each), put(4, 3, "charge", each)))
	m.cast("Marks")
	giant := m.object("Hill Giant")
	m.expect("its counters", giant.Piles, []engine.Pile{{Name: "+0/+2", N: 1}, {Name: "-1/-1", N: 1}, {Name: "charge", N: 3}})
	m.expect("its size", []int{giant.Power, giant.Toughness}, []int{2, 4})
	m.cast("Venom")
	m.expect("having lost", m.Now().Table(0).Seats[engine.B].Lost, true)
}

// 603.2c: damage from two sources at once is one event to a creature that "is dealt damage".
func TestSimultaneousDamageTriggersOnce(t *testing.T) {
	wall := card.Card{Types: card.Creature, Power: 1, Toughness: 9}
	m := begin(t, placed(engine.B, engine.Battlefield, "Grizzly Bears", "Hill Giant"), invent(t, engine.Battlefield, "Stoic", wall,
		&ab.Triggered{When: []*ab.Do{{Verb: ab.Damage, To: this}}, Do: []ab.Instruction{gainLife(1, &ab.ThatMany{})}}))
	stoic := id(m.Game, "Stoic")
	m.give(pass, pass, pass, pass, engine.Attack{With: []engine.ID{stoic}}, pass, pass,
		engine.Block{Blocks: []engine.Blocker{{Blocker: id(m.Game, "Grizzly Bears"), Attacker: stoic}, {Blocker: id(m.Game, "Hill Giant"), Attacker: stoic}}},
		pass, pass, engine.Assume{})
	m.expect("the stack", m.StackSize(), 1)
	m.give(pass, pass)
	m.expect("life", m.life(engine.A), 25)
}

func TestWhatCannotRunIsRefused(t *testing.T) {
	for name, a := range map[string]ab.Ability{
		"an unbound word":         &ab.Spell{Do: []ab.Instruction{&ab.Do{Verb: ab.Tap, Who: you, What: &ab.Pronoun{Word: ab.It}}}},
		"a field without a use":   &ab.Spell{Do: []ab.Instruction{&ab.Do{Verb: ab.Draw, Who: you, N: ab.N(1), Into: ab.Graveyard}}},
		"a pattern as an order":   &ab.Spell{Do: []ab.Instruction{&ab.Do{Verb: ab.Begin, Who: you, Step: ab.Upkeep}}},
		"cards in no zone":        &ab.Spell{Do: []ab.Instruction{gainLife(1, ab.Count{Of: ab.All{Of: &ab.Filter{Noun: ab.Card}}})}},
		"an unknown keyword":      &ab.Keyword{Name: "frobnicate"},
		"a size that feeds on it": &ab.Static{What: this, Changes: []ab.Change{ab.Boost{Power: ab.Stat{Property: ab.Power, Of: this}, Toughness: ab.N(0)}}},
	} {
		if _, err := engine.WithAbilities(freeSpell, a); err == nil {
			t.Errorf("%s is accepted", name)
		}
	}
	described := &card.Card{Name: "Rumour", Types: card.Instant, Abilities: []card.Ability{card.Spell{Effects: []card.Effect{card.Written{Text: "win"}}}}}
	if _, refusal := engine.New(engine.Position{Life: [2]int{20, 20}, Cards: []engine.Placed{{Card: described, Zone: engine.Hand}}}); refusal == nil || refusal.Reason != engine.CantBePlayed {
		t.Errorf("a game starts with a card that can't be played: %v", refusal)
	}
}
