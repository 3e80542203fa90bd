package runnable

import (
	"cmp"
	"errors"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// mostModes lets the modes of both halves of a split card fit the engine's set.
const mostModes = 8

// instructions checks all that a spell or ability does.
func instructions(list []ability.Instruction) error {
	open := ability.OpenTargets(ability.Clauses(list))
	if len(list) == 1 {
		if modal, ok := list[0].(*ability.Modal); ok {
			if len(modal.Modes) > mostModes || modal.Min < 1 || modal.Min > min(modal.Max, len(modal.Modes)) {
				return errors.New("this choice of modes is not supported")
			}
			if err := test(modal.Both); err != nil {
				return err
			}
			list = slices.Concat(modal.Modes...)
		}
	}
	return cmp.Or(unless(open < 2, "“any number of target” can stand only once in a spell or ability"), all(list, instruction))
}

func instruction(in ability.Instruction) error {
	switch in := in.(type) {
	case ability.Clauses:
		return all(in, instruction)
	case *ability.Do:
		return action(in)
	case *ability.Vote:
		return nil
	case *ability.Procedure:
		return optional(in.N, amount)
	case *ability.If:
		return cmp.Or(optional(in.Else, instruction), test(in.Test), instruction(in.Then), optional(in.Otherwise, instruction))
	case ability.Either:
		return all(in, instruction)
	case *ability.ForEach:
		if in.IsPerOpponent() {
			return instruction(in.Do)
		}
		do, _ := in.Do.(*ability.Do)
		return cmp.Or(unless(do != nil && do.How&ability.Elided == 0, "only one action can be done for each"), set(in.Of), instruction(in.Do))
	case *ability.May:
		if pay, ok := in.Do.(*ability.Do); ok && pay.Verb == ability.Pay {
			fixed := *pay
			if pay.N != nil {
				fixed.N = ability.N(1)
			}
			return cmp.Or(fields(pay, who|mana|n|counter, 0), optional(pay.N, amount), askedCost(fixed.AsCost()), optional(in.Who, set))
		}
		return cmp.Or(optional(in.Who, set), instruction(in.Do))
	case *ability.Unless:
		return cmp.Or(instruction(in.Do), set(in.Who), askedCost(in.Cost), optional(in.Times, amount),
			unless(in.Times == nil || in.Cost.Mana == card.Mana{Generic: in.Cost.Mana.Generic}, "only generic mana can be multiplied"))
	case *ability.Apply:
		return cmp.Or(changes(in.What, in.Changes, true), duration(in.For), optional(in.Who, actor))
	case *ability.Replace:
		return cmp.Or(replacement(in), duration(in.For), unless(in.For != ability.Duration{} || in.Would.From == ability.Battlefield && in.Would.Into == 0, "this effect needs a duration"))
	case *ability.When:
		if in.Event == nil {
			return cmp.Or(unless(in.Did != nil, "a delayed ability needs an event"), test(in.If), instructions(in.Do))
		}
		return cmp.Or(occasion(in.Event), duration(in.For), instructions(in.Do))
	}
	return unknown(in)
}

func duration(d ability.Duration) error {
	if d.Until != nil {
		return cmp.Or(pattern(d.Until), test(d.While))
	}
	return test(d.While)
}

// field is a set of the fields of an ability.Do.
type field uint16

const (
	who field = 1 << iota
	what
	to
	n
	from
	into
	counter
	step
	mana
	token
	like
	except
)

func fieldsOf(do *ability.Do) (set field) {
	for i, given := range [...]bool{
		do.Who != nil, do.What != nil, do.To != nil, do.N != nil, do.From != 0, do.Into != 0, do.Counter != "", do.Step != 0,
		do.Mana != card.Mana{} || do.Yield.Among != 0 || do.Yield.Chosen != 0 || do.Yield.Like != nil || do.Yield.ColorsOf != nil || do.Spend != ability.Spending{},
		do.Token != nil, do.Like != nil, len(do.Except) > 0,
	} {
		if given {
			set |= 1 << i
		}
	}
	return set
}

// fields refuses an action with any field or manner but the given ones, which the engine would pass over.
func fields(do *ability.Do, allowed field, manners ability.Manner) error {
	return unless(fieldsOf(do)&^allowed == 0 && do.How&^manners&^ability.Wording == 0, "this action is not supported in this form")
}

// use is the fields that a verb needs in an instruction, those that it may have besides, and its manners.
type use struct {
	needs, may field
	manners    ability.Manner
}

var uses = map[ability.Verb]use{
	ability.Move:           {what | into, from | to | n | counter, placing},
	ability.Destroy:        {what, 0, ability.NoRegeneration},
	ability.Exile:          {what, from, ability.UntilThisLeaves},
	ability.Sacrifice:      {needs: what},
	ability.Discard:        {needs: what},
	ability.Draw:           {needs: n},
	ability.Mill:           {needs: n},
	ability.Scry:           {needs: n},
	ability.Reveal:         {needs: what},
	ability.Search:         {what, to, 0},
	ability.Shuffle:        {},
	ability.Create:         {n, token | to | like | except, ability.EntersTapped | ability.EntersAttacking | ability.Elided},
	ability.Tap:            {needs: what},
	ability.Untap:          {needs: what},
	ability.Attach:         {needs: what | to},
	ability.PhaseOut:       {needs: what},
	ability.AddCounters:    {what | n | counter, 0, ability.Elided | ability.Divided},
	ability.RemoveCounters: {what, n | counter, 0},
	ability.MoveCounters:   {what | to, n | counter, 0},
	ability.DoubleCounters: {what, counter, 0},
	ability.PassCounters:   {needs: what},
	ability.Crown:          {},
	ability.Proliferate:    {},
	ability.Bolster:        {needs: n},
	ability.Amass:          {needs: n | token},
	ability.GetEmblem:      {needs: token},
	ability.Damage:         {to | n, 0, ability.Elided | ability.Divided},
	ability.GainLife:       {needs: n},
	ability.LoseLife:       {needs: n},
	ability.AddMana:        {0, mana | n, ability.AnyColor},
	ability.CounterSpell:   {what, into, ability.OnTop},
	ability.Copy:           {what, 0, ability.NotLegendary | ability.NewTargets},
	ability.Cast:           {needs: what},
	ability.ChangeTarget:   {what, to, 0},
	ability.Feat:           {},
	ability.Designate:      {needs: what | n},

	ability.Transform: {needs: what}, ability.TurnFaceUp: {needs: what}, ability.TurnFaceDown: {needs: what},
	ability.Manifest: {needs: what}, ability.Cloak: {needs: what}, ability.ManifestDread: {}, ability.BeginDay: {}, ability.BeginNight: {},
	ability.TakeTurns: {needs: n}, ability.SkipTurns: {needs: n}, ability.AddCombat: {}, ability.AddCombatAndMain: {}, ability.AddAfterMain: {},
	ability.GainLevel: {needs: what | n},
	ability.EndTurn:   {}, ability.Unlock: {needs: what | n}, ability.Prepare: {needs: what}, ability.Tempt: {}, ability.SacrificeRest: {needs: what | to},

	ability.Spend: {counter, n, 0}, ability.ShiftCounters: {needs: what | to | counter}, ability.AddEachKind: {needs: what},
	ability.AddOneKind: {needs: what}, ability.Incubate: {needs: n | token}, ability.Divvy: {what, into, 0}, ability.Retarget: {needs: what},
}

func action(do *ability.Do) error {
	use, ok := uses[do.Verb]
	if do.Verb == ability.Damage {
		use.manners |= ability.Unstoppable
	}
	if do.Verb.IsProcess() {
		use, ok = processes[do.Verb], true
	}
	if !ok {
		return errors.New("this verb is not supported as an instruction")
	}
	given, needs := fieldsOf(do), who|use.needs
	objects := optional(do.What, set)
	pick, picks := do.What.(*ability.Pick)
	if picks {
		objects = picking(pick, do.Verb)
	}
	if err := cmp.Or(
		fields(do, needs|use.may, use.manners), unless(given&needs == needs, "this action is incomplete"),
		objects, optional(do.Who, actor), manners(do), optional(do.To, set), optional(do.Like, set), optional(do.N, amount),
		exceptions(do.Except), Counters(do.Counter),
	); err != nil {
		return err
	}
	switch do.Verb {
	case ability.Move:
		enters := do.Into == ability.Battlefield
		return unless(do.Into < ability.Stack && (enters || given&(to|counter) == 0 && do.How&ability.EntersTapped == 0) &&
			((given&n == 0) == (given&counter == 0) || do.Into == ability.Library), "this move is not supported")
	case ability.Search:
		return unless(picks && pick.Among == nil && pick.Of.Noun == ability.Card && pick.Of.Zone == 0, "a search needs something to look for")
	case ability.Create, ability.GetEmblem:
		if do.Makes != nil {
			return cmp.Or(unless(do.Token != nil, "the token has no card"), all(do.Makes.Abilities, Check))
		}
		return unless(given&(token|like) == like, "a token is either described or a copy")
	case ability.Cast:
		return casting(do)
	case ability.AddMana:
		return adding(do)
	}
	return nil
}

func picking(pick *ability.Pick, verb ability.Verb) error {
	of := filter(pick.Of)
	if pick.Among == nil && verb != ability.Discard && verb != ability.Search {
		of = findable(pick.Of)
	}
	return cmp.Or(of, optional(pick.N, amount), optional(pick.Among, set), optional(pick.By, set))
}

// ruledCounters have rules of their own (122.1b, 122.1g, 122.1i-j), which the engine lacks.
var ruledCounters = []ability.Counter{"decayed", "defense", "rad", "hone"}

// Counters refuses a kind of counter whose rule the engine lacks.
func Counters(kind ability.Counter) error {
	return unless(!slices.Contains(ruledCounters, kind), string(kind)+" counters are not supported")
}

// patterns has the fields that the engine can match in an event with each verb.
var patterns = map[ability.Verb]field{
	ability.Move: who | what | to | from | into, ability.Destroy: what, ability.Exile: what,
	ability.Sacrifice: who | what | to, ability.Discard: who | what, ability.Draw: who, ability.Mill: who | what, ability.Create: who,
	ability.Tap: who | what, ability.Untap: what, ability.Attach: what | to, ability.PhaseOut: what, ability.AddCounters: who | what | counter,
	ability.Damage: who | to, ability.GainLife: who, ability.LoseLife: who, ability.CounterSpell: who | what,
	ability.Cast: who | what, ability.Attack: who | what | to, ability.BecomeTarget: who | what, ability.Mutate: what,
	ability.Begin: who | step, ability.RemoveCounters: what | counter,
	ability.Block: what | to, ability.BecomeBlocked: what | to, ability.GoUnblocked: what, ability.Designate: what, ability.Feat: who | what | to, ability.Copy: who | what,
}

var patternManners = map[ability.Verb]ability.Manner{
	ability.Damage: ability.InCombat | ability.Noncombat | ability.OrMore | ability.ToOrBy, ability.Move: ability.Created | ability.Uncast, ability.Draw: ability.NotStepsFirst,
}

func pattern(do *ability.Do) error {
	allowed, ok := patterns[do.Verb]
	manners := patternManners[do.Verb]
	if do.How&ability.OrMore != 0 {
		allowed |= n
	}
	return cmp.Or(
		unless(ok && do.While == nil && (do.Verb != ability.Begin || do.Step != 0), "this event can't be waited for"), fields(do, allowed, manners),
		optional(do.Who, matched), optional(do.What, matched), optional(do.To, matched),
	)
}

func replacement(r *ability.Replace) error {
	if r.Would == nil {
		return errors.New("a replacement effect needs an event")
	}
	would, later := *r.Would, slices.Concat(r.Instead, r.Then)
	if pick, ok := would.Who.(*ability.Pick); ok && r.For.ThisTurn { // 609.7a
		would.Who = ability.All{Of: pick.Of}
	}
	if err := cmp.Or(
		pattern(&would), test(r.If), optional(r.Next, amount), all(later, instruction), untargeted(ability.Clauses(later)),
		unless(len(ability.Find[*ability.Target](r.Would)) < 2, "an event can have only one target"),
	); err != nil {
		return err
	}
	const unsupported = "this event can't be replaced in this way"
	with := r.With
	switch verb := r.Would.Verb; {
	case with != nil && len(r.Instead) > 0:
	case verb == ability.Move && with != nil && r.Would.Into == ability.Battlefield:
		return cmp.Or(entering(with), unless(len(r.Then) == 0 || len(r.Then) == 1 && isGift(r.Then[0]), unsupported))
	case verb == ability.Move && with != nil:
		return cmp.Or(fields(with, into, ability.OnTop), unless(
			with.Into != 0 && with.Into < ability.Battlefield && r.Would.Into != ability.Stack && (r.Would.Into != 0 || r.Would.From == ability.Battlefield), unsupported))
	case verb == ability.Create && with != nil:
		return cmp.Or(fields(with, what|n|token, 0), optional(with.N, amount), unless(with.Makes == nil || with.Token != nil, "the token has no card"))
	case verb == ability.Damage && with != nil && with.To != nil:
		return cmp.Or(fields(with, to, 0), set(with.To))
	case (verb == ability.Draw || verb == ability.Destroy) && with == nil:
		return nil
	case verb == ability.Damage, verb == ability.GainLife, verb == ability.AddCounters, verb == ability.Create:
		if with == nil {
			return nil
		}
		return cmp.Or(fields(with, n|counter, 0), amount(with.N), unless(with.Counter == "" || with.Counter == r.Would.Counter, unsupported))
	}
	return errors.New(unsupported)
}

// isGift reports whether an instruction gives This abilities for good, which it can enter with.
func isGift(in ability.Instruction) bool {
	a, _ := in.(*ability.Apply)
	return a != nil && a.What == ability.Set(ability.This{}) && a.For == (ability.Duration{}) && len(ability.Find[ability.Gain](a)) == len(a.Changes)
}

// entering checks how an effect changes the way that a permanent enters.
func entering(with *ability.Do) error {
	var original error
	if pick, ok := with.Like.(*ability.Pick); ok {
		original = cmp.Or(findable(pick.Of), unless(
			(pick.Of.Noun == ability.Permanent || pick.Of.Zone == ability.Graveyard && pick.Of.Types.IsPermanent()) && pick.N == ability.Amount(ability.N(1)) && !pick.UpTo && pick.Among == nil && pick.By == nil,
			"it can enter only as a copy of one permanent"))
	} else if with.Like != nil {
		original = unknown(with.Like)
	}
	return cmp.Or(
		fields(with, n|counter|like|except|into, ability.EntersUntapped|ability.EntersTapped|ability.OrHaste|ability.Devours), original, optional(with.N, amount), exceptions(with.Except), Counters(with.Counter),
		unless((with.N == nil) == (with.Counter == ""), "this way to enter is not supported"),
	)
}
