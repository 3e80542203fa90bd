package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// mutate is what rule 702.140 asks beyond its row in package keyword.
type mutate struct{ usual }

func (mutate) targetFault(spell, t thing, fits bool) (Reason, Rule) {
	switch {
	case !fits:
		return WrongTarget, "702.140a"
	case t.owner != spell.owner:
		return OtherOwner, "702.140a"
	}
	return "", ""
}

func (mutate) targetIllegal(r *run, spell thing, target Mention) bool {
	r.cause = r.log(Event{
		Kind: StoppedMutating, Rule: "702.140b", Also: []Rule{"608.3b"}, Player: spell.controller, Subject: r.mention(spell), Source: target,
	})
	return true
}

func (mutate) resolve(r *run, spell, host thing) bool {
	d := Decision{Kind: MutateOrder, Player: spell.controller, Rule: "702.140c", Source: r.mention(spell), Shown: []Mention{r.mention(host)}, Default: Put{}}
	put, _ := askFor[Put](r, d)
	if r.isGone(spell.id) || r.isGone(host.id) {
		return r.isGone(spell.id)
	}
	a := action{verb: ability.Mutate, player: spell.controller, source: spell, what: host, n: 1, how: ability.OnTop}
	e := Event{
		Kind: MergedOnTop, Rule: "702.140c", Also: []Rule{"608.3d", "702.140e"},
		Player: spell.controller, Subject: r.mention(spell), Source: r.mention(host),
	}
	if put.Bottom {
		e.Kind, a.how = MergedUnder, 0
	}
	r.perform([]action{a}, always(e))
	return true
}

// components returns the cards and tokens that represent an object, top first (730.2).
func (o *object) components() []CardID {
	if o.merged != nil {
		return o.merged
	}
	return []CardID{o.card}
}

// merge makes one permanent of a spell and its target. That is a copiable effect with a timestamp (730.2a), which
// the abilities that it brings share (613.7a).
func (r *run) merge(a *action) {
	brought, now := *a.source.def.base.text, r.tick()
	brought.lines = slices.Clone(brought.lines)
	for i, l := range brought.lines {
		brought.lines[i] = new(*l)
		brought.lines[i].since = now
	}
	top, under := a.source, a.what
	if a.how&ability.OnTop == 0 {
		top, under = under, top
	}
	mergedWith := func(host *definition) *definition {
		merged, both := *a.source.def.Card, brought.plus(host.base.text)
		if a.how&ability.OnTop == 0 {
			merged, both = *host.Card, host.base.text.plus(&brought)
		}
		merged.Abilities = both.shown
		return newDefinition(&merged, both)
	}
	components := slices.Concat(top.components(), under.components())

	r.remove(a.source)
	r.copyBecomesToken(a.source.card)
	o := r.edit(a.what.id)
	if o.def, o.merged, o.card = mergedWith(a.what.def), components, components[0]; o.copied != nil { // it outlasts a copy effect
		o.uncopied = mergedWith(o.uncopied)
	}
	if o.faceUp = top.faceUp; o.faceUp != nil { // 730.2e
		up := *top.faceUp.Card
		all := top.faceUp.base.text.plus(&brought)
		up.Abilities = all.shown
		o.def, o.faceUp = top.def, newDefinition(&up, all)
	}
}
