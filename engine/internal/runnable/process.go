package runnable

import (
	"cmp"

	"example.com/inresponse/engine/internal/ability"
)

// placing holds the manners of a Move.
const placing = ability.EntersTapped | ability.EntersAttacking | ability.UnderOwner | ability.OnTop | ability.TopOrBottom | ability.ShuffledIn |
	ability.InRandomOrder | ability.Elided

// processes are the uses of those verbs. The ones that are left out take nothing.
var processes = map[ability.Verb]use{
	ability.Look: {needs: what}, ability.Choose: {needs: what}, ability.Fight: {may: to}, ability.Surveil: {needs: n},
	ability.Connive: {needs: n}, ability.Endure: {needs: n}, ability.TapOrUntap: {needs: what}, ability.LeaveCombat: {needs: what},
	ability.Exchange: {needs: what}, ability.SetLife: {needs: n},
}

func actor(who ability.Set) error {
	if pick, ok := who.(*ability.Pick); ok {
		return findable(pick.Of)
	}
	return set(who)
}

func manners(do *ability.Do) error {
	shared := len(ability.Find[*ability.Target](ability.Union{do.What, do.To})) == 1
	_, named := do.What.(*ability.Pronoun)
	size, _ := do.Size.(ability.BaseSize)
	return cmp.Or(
		unless(do.How&ability.Divided == 0 || shared, "this can be divided only among targets"),
		unless(do.From == 0 || named || do.What == ability.Set(ability.This{}), "only a known card is looked for in a zone"),
		optional(size.Power, amount), optional(size.Toughness, amount),
	)
}

// namedSet is set for those that narrow down or follow another.
func namedSet(s ability.Set) error {
	switch s := s.(type) {
	case ability.Moved, ability.Former, ability.Without:
		return nil
	case ability.Attacked:
		return set(s.By)
	case ability.TopUntil:
		return filter(s.Of)
	case ability.Those:
		return cmp.Or(set(s.Among), filter(s.Of))
	case *ability.Doers:
		return set(s.Among)
	case *ability.ThisWay:
		return cmp.Or(set(s.Means), filter(s.Of))
	}
	return unknown(s)
}

// quality is test for those that compare the Subject with other objects.
func quality(t ability.Test) error {
	switch t := t.(type) {
	case ability.Trait, ability.Lies, ability.ManaCost:
		return nil
	case ability.OwnedBy:
		return set(t.Who)
	case ability.Shares:
		return set(t.With)
	case ability.Related:
		return set(t.To)
	}
	return unknown(t)
}
