package compat

import (
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/grammar"
	"example.com/inresponse/engine/internal/keyword"
)

var (
	you      = ability.You{}
	one      = ability.N(1)
	thisTurn = ability.Duration{ThisTurn: true}
)

func (l *lowering) effects(list []card.Effect) []ability.Instruction {
	var lowered []ability.Instruction
	for _, e := range list {
		lowered = append(lowered, l.sentences(e)...)
	}
	return lowered
}

// effect returns one instruction, even for an effect of several sentences.
func (l *lowering) effect(e card.Effect) ability.Instruction {
	sentences := l.sentences(e)
	if len(sentences) == 1 {
		return sentences[0]
	}
	return ability.Clauses(sentences)
}

// do starts the next action.
func (l *lowering) do(verb ability.Verb) *ability.Do {
	l.actions++
	return &ability.Do{ID: l.actions, Verb: verb, Who: you}
}

// on is the next action, done to some objects.
func (l *lowering) on(verb ability.Verb, what card.Ref, how ability.Manner) *ability.Do {
	d := l.do(verb)
	d.What, d.How = l.name(what, ability.What), how
	return d
}

// by is the next action, done by a player.
func (l *lowering) by(verb ability.Verb, who card.Ref, n ability.Amount) *ability.Do {
	d := l.do(verb)
	d.Who, d.N = l.set(who), n
	return d
}

func (l *lowering) move(what ability.Set, into ability.Zone, how ability.Manner) *ability.Do {
	d := l.do(ability.Move)
	d.What, d.Into, d.How = what, into, how
	return d
}

func (l *lowering) create(token *card.Card, n ability.Amount, how ability.Manner) *ability.Do {
	d := l.do(ability.Create)
	if token == nil {
		l.refuse(card.Create{})
		return d
	}
	d.Token, d.N, d.How = token, n, how
	d.Makes = &ability.Blueprint{
		Name: when(token.Name != tokenName(token.Subtypes, grammar.English), token.Name), Power: token.Power, Toughness: token.Toughness,
		Color: token.Colors(), Types: token.Types, Subtypes: token.Subtypes, Abilities: l.abilities(token.Abilities),
	}
	return d
}

func pronoun(word ability.Word, means ability.Set) *ability.Pronoun {
	return &ability.Pronoun{Word: word, Means: means}
}

// sentences translates the released effects that take several sentences to say.
func (l *lowering) sentences(e card.Effect) []ability.Instruction {
	switch e := e.(type) {
	case card.CopyHostOrCreate:
		pay, copied := l.do(ability.Pay), l.do(ability.Create)
		pay.Mana, copied.N, copied.Like = e.Pay, one, pronoun(ability.ThatCreature, ability.EnchantedCreature)
		host := ability.AttachedTo{Host: l.filter(card.Filter{Types: card.Creature, Whose: card.Yours})}
		return []ability.Instruction{
			&ability.If{Test: ability.Is{What: ability.This{}, Fits: &ability.Filter{More: []ability.Test{host}}}, Then: &ability.May{Do: pay}},
			&ability.If{Test: &ability.Did{ID: pay.ID}, Then: copied},
			&ability.If{Test: ability.Not{Test: &ability.Did{Verb: ability.Create, ID: copied.ID}}, Then: l.create(e.Token, one, 0)},
		}
	case card.RevealAndDiscard:
		reveal, discard, pick := l.by(ability.Reveal, e.Who, nil), l.do(ability.Discard), l.pickOne(e.Card)
		reveal.What = ability.All{Of: &ability.Filter{Noun: ability.Card, Zone: ability.Hand, Whose: ability.Actor{}}}
		pick.By, pick.Among = you, pronoun(ability.It, ability.Named{ID: reveal.ID})
		discard.Who, discard.What = pronoun(ability.ThatPlayer, ability.Lasting(reveal.Who, reveal.ID, ability.Who)), pick
		return []ability.Instruction{reveal, discard}
	case card.MillAndTake:
		mill, pick := l.do(ability.Mill), l.pickOne(e.Card)
		mill.N, pick.UpTo, pick.Among = l.amount(e.Count), true, pronoun(ability.It, ability.Done(mill.ID))
		return []ability.Instruction{mill, l.move(pick, ability.Hand, 0)}
	case card.RevealAndPut:
		reveal := l.do(ability.Reveal)
		reveal.What = ability.Top{N: l.amount(e.Count)}
		revealed := ability.Named{ID: reveal.ID}
		return []ability.Instruction{
			reveal,
			l.move(&ability.Pick{Of: l.filter(e.Cards), Among: pronoun(ability.It, revealed)}, ability.Battlefield, 0),
			l.move(pronoun(ability.TheRest, revealed), ability.Graveyard, 0),
		}
	}
	return []ability.Instruction{l.sentence(e)}
}

func (l *lowering) sentence(e card.Effect) ability.Instruction {
	switch e := e.(type) {
	case card.Written:
		return described[ability.Instruction](l, grammar.Instruction, e.Text)
	case card.And:
		return ability.Clauses{l.effect(e.First), l.effect(e.Second)}
	case card.May:
		return &ability.May{Do: l.effect(e.Do)}
	case card.Instead:
		before := l.it
		otherwise := l.effect(e.Do)
		l.it = before
		return &ability.If{Else: otherwise, Test: l.condition(e.If), Then: l.effect(e.Then)}
	case card.Damage:
		return l.damage(e)
	case card.CreateForExcess:
		dealt := &ability.Did{Verb: ability.Damage, Excess: true, ID: l.actions}
		return &ability.If{Test: dealt, Then: l.create(e.Token, &ability.ThatMany{ID: dealt.ID, Excess: true}, ability.EntersTapped)}
	case card.Flicker:
		exile := l.on(ability.Exile, e.What, 0)
		exiled := pronoun(ability.ThatCard, ability.Done(exile.ID))
		return ability.Clauses{exile, l.move(exiled, ability.Battlefield, ability.Returns|ability.UnderYou)}
	case card.Search:
		search := l.do(ability.Search)
		search.What = l.pickOne(e.Card)
		found := pronoun(ability.It, ability.Named{ID: search.ID})
		return ability.Clauses{search, l.move(found, ability.Battlefield, 0), l.do(ability.Shuffle)}
	case card.Counter:
		counter := l.on(ability.CounterSpell, e.What, 0)
		l.spellOut(counter, ability.ThatSpell)
		if e.Unless == nil {
			return counter
		}
		return &ability.Unless{Do: counter, Who: l.set(card.Ref{Kind: card.ItsController}), Cost: ability.Cost{Mana: *e.Unless}}
	case card.Modify:
		l.actions++
		what := l.name(e.What, ability.What)
		if it, ok := what.(*ability.Pronoun); ok && l.attached && l.itIs == ability.ThatCreature {
			it.Word = l.itIs
		}
		return &ability.Apply{ID: l.actions, What: what, Changes: l.changes(e.Changes), For: thisTurn}
	case card.NextSpellHas:
		l.actions++
		return &ability.Apply{
			ID: l.actions, What: ability.Next{Of: l.filter(card.Filter{Noun: card.Spells, Whose: card.Yours})},
			Changes: []ability.Change{ability.Gain{Abilities: l.abilities([]card.Ability{e.Keyword})}}, For: thisTurn,
		}
	}
	if d := l.actionOnObjects(e); d != nil {
		return d
	}
	return l.actionOfPlayer(e)
}

func (l *lowering) damage(e card.Damage) ability.Instruction {
	d := l.do(ability.Damage)
	d.Who, d.To = ability.This{}, l.name(e.To, ability.To)
	d.N = l.amount(e.Amount)
	if e.IfKicked == 0 {
		return d
	}
	kicked, same := l.do(ability.Damage), d.To
	if target, ok := same.(*ability.Target); ok {
		same = ability.Targeted(target.Index)
	}
	kicked.Who, kicked.To, kicked.N = ability.This{}, pronoun(ability.Unspoken, same), ability.N(e.IfKicked)
	return &ability.If{Else: d, Test: ability.Paid{Keyword: keyword.Kicker}, Then: kicked}
}

// spellOut says "that creature" or "that spell" for an "it", as the cards do after some verbs.
func (l *lowering) spellOut(d *ability.Do, word ability.Word) {
	p, ok := d.What.(*ability.Pronoun)
	switch {
	case !ok:
	case word == ability.ThatSpell && l.itIs == ability.ThatSpellOrAbility:
		p.Word = l.itIs
	case word == ability.ThatSpell, word == l.itIs:
		p.Word = word
	}
}

func (l *lowering) actionOnObjects(e card.Effect) (d *ability.Do) {
	switch e := e.(type) {
	case card.Destroy:
		d = l.on(ability.Destroy, e.What, when(e.NoRegeneration, ability.NoRegeneration))
	case card.Exile:
		d = l.on(ability.Exile, e.What, 0)
	case card.ReturnToHand:
		d = l.on(ability.Move, e.What, ability.Returns)
		d.Into = ability.Hand
	case card.Reanimate:
		d = l.on(ability.Move, e.What, ability.Returns)
		d.Into = ability.Battlefield
	case card.Sacrifice:
		d = l.on(ability.Sacrifice, e.What, 0)
	case card.Tap:
		d = l.on(ability.Tap, e.What, 0)
		l.spellOut(d, ability.ThatCreature)
	case card.Untap:
		d = l.on(ability.Untap, e.What, 0)
		l.spellOut(d, ability.ThatCreature)
	case card.PutCounters:
		d = l.on(ability.AddCounters, e.On, 0)
		d.Counter, d.N = ability.PlusOne, l.amount(e.Count)
	case card.Attach:
		d = l.on(ability.Attach, e.What, 0)
		d.To, l.attached = l.name(e.To, ability.To), true
	case card.PhaseOut:
		d = l.on(ability.PhaseOut, e.What, 0)
	case card.Create:
		d = l.create(e.Token, l.amount(e.Count), 0)
	case card.CreateCopy:
		d = l.do(ability.Create)
		d.N, d.Like = one, l.set(e.Of)
		if target, ok := d.Like.(*ability.Target); ok {
			l.it = ability.Targeted(target.Index)
		}
	case card.Copy:
		d = l.on(ability.Copy, e.What, when(e.NotLegendary, ability.NotLegendary)|when(e.NewTargets, ability.NewTargets))
		l.spellOut(d, ability.ThatSpell)
	case card.ChangeTarget:
		d = l.on(ability.ChangeTarget, e.What, 0)
		l.spellOut(d, ability.ThatSpell)
	case card.ExileGraveyards:
		d = l.do(ability.Exile)
		d.What = ability.All{Of: l.filter(card.Filter{Noun: card.CardsInAllGraveyards})}
	}
	return d
}

func (l *lowering) actionOfPlayer(e card.Effect) (d *ability.Do) {
	switch e := e.(type) {
	case card.Draw:
		d = l.by(ability.Draw, e.Who, l.amount(e.Count))
		d.How = when(e.Additional, ability.Additional)
	case card.GainLife:
		d = l.by(ability.GainLife, e.Who, l.amount(e.Amount))
	case card.LoseLife:
		d = l.by(ability.LoseLife, e.Who, l.amount(e.Amount))
	case card.Discard:
		d = l.by(ability.Discard, e.Who, nil)
		d.What = &ability.Pick{Of: &ability.Filter{Noun: ability.Card}, N: l.amount(e.Count)}
	case card.Edict:
		d = l.by(ability.Sacrifice, e.Who, nil)
		d.What = l.pickOne(e.What)
	case card.AddMana:
		d = l.do(ability.AddMana)
		d.Mana, d.How = e.Mana, when(e.AnyColor, ability.AnyColor)
	case card.Scry:
		d = l.do(ability.Scry)
		d.N = one
	default:
		l.refuse(e)
		d = &ability.Do{}
	}
	return d
}
