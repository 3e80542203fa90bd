package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// This file is about the riders that say where exactly an instruction puts an object.

// shuffleIn shuffles even if nothing was moved (701.24c-d).
func (x *resolution) shuffleIn(do *ability.Do) {
	deed := x.deed(do.ID)
	owners := x.lastKnownAll(deed.named[ability.What])
	if do.How&ability.YourZone != 0 && len(owners) == 0 || do.How&ability.TheirZone != 0 && do.Who != ability.Set(ability.You{}) {
		owners = append(owners, x.lastKnownAll(deed.named[ability.Who])...)
	}
	for _, p := range x.playersOf(owners, func(t thing) Player { return t.owner }) {
		x.shuffleLibrary(p.controller, "701.24a")
	}
}

func (x *resolution) topOrBottom(do *ability.Do, p Player, t thing) ability.Manner {
	put, _ := askFor[Put](x.run, Decision{
		Kind: Asked, Shape: PickOption, Player: p, Rule: "608.2d", Source: x.source, Clause: showClause(do), Shown: []Mention{x.mention(t)},
		Options: optionsOf(Put{}, Put{Bottom: true}), Default: Put{},
	})
	if put.Bottom {
		return 0
	}
	return ability.OnTop
}

// attachOnEntering reports false for an Aura that can't enchant what it is told to, and so stays where it is (303.4i).
// An Equipment then enters unattached (301.5e).
func (x *resolution) attachOnEntering(do *ability.Do, a *action) bool {
	if do.To == nil {
		return true
	}
	entering := thing{a.what.object, &a.what.def.resting[a.player]}
	if hosts := x.objects(do.To); len(hosts) > 0 && hosts[0].zone == Battlefield && x.cantAttach(entering, hosts[0]) == "" {
		a.entry.host = hosts[0].id
	}
	return a.entry.host != 0 || !a.what.HasSubtype(card.Aura)
}

// attackOnEntering is 508.4 and 506.3a-b.
func (x *resolution) attackOnEntering(do *ability.Do, a *action) {
	if do.How&ability.EntersAttacking == 0 || a.player != x.active || x.phase < DeclareAttackers || x.phase > EndOfCombat || !a.entry.def.Types.Has(card.Creature) {
		return
	}
	defenders := x.current(x.opponents(a.player))
	for t := range x.permanents() {
		if t.isPlaneswalker() && t.controller != a.player {
			defenders = append(defenders, t)
		}
	}
	if do.Verb == ability.Create && do.To != nil {
		defenders = slices.DeleteFunc(defenders, func(t thing) bool { return !x.includes(do.To, t, &x.scope) })
	}
	for _, defender := range x.chooseFor(do, "508.4", a.player, 1, 1, defenders) { // 508.4a
		a.entry.attack(defender)
	}
}

// damage works out the amount for each recipient, if it is about them.
func (x *resolution) damage(do *ability.Do, source thing) (actions []action) {
	_, fixed := do.N.(ability.N)
	x.subject = source
	n, varies := x.count(do.N, &x.scope), !fixed && ability.ByActor(do.N)
	for _, t := range slices.DeleteFunc(x.objects(do.To), among(x.spared)) {
		if varies {
			x.actor = t.controller
			n = x.count(do.N, &x.scope)
		}
		if n > 0 { // 120.8
			actions = append(actions, hits(source, []thing{t}, n)...)
		}
	}
	for i := range actions {
		actions[i].how |= do.How & ability.Unstoppable
	}
	return x.sharedOut(do, actions)
}

func (o *object) attack(defender thing) {
	if o.attacking, o.defender = true, defender.controller; !defender.isPlayer() {
		o.walker = defender.id
	}
}

// attachedTokens returns an Aura token for each object that it can enchant. No other is created (303.4i).
func (x *resolution) attachedTokens(do *ability.Do, a action) (actions []action) {
	def := tokenDefinition(do.Token)
	aura := thing{&object{def: def, card: x.this.card, owner: a.player}, &def.resting[a.player]}
	for _, host := range x.objects(do.To) {
		if host.zone == Battlefield && x.cantAttach(aura, host) == "" {
			a.entry = &arrival{object: object{def: def, host: host.id}, by: x.source}
			actions = append(actions, a)
		}
	}
	return actions
}

// dueRole is the rule that a player has only their newest Role on a permanent.
func (s *state) dueRole(d *due, t thing) {
	for other := range s.permanents() {
		if other.host == t.host && other.controller == t.controller && other.since > t.since && other.HasSubtype("Role") {
			d.bury(t, ability.Move)
			d.events = append(d.events, Event{Kind: RoleReplaced, Rule: "704.5z", Player: t.controller, Subject: s.mention(t), Source: s.mention(other)})
			return
		}
	}
}

// RoleReplaced says that the Role Subject goes to the graveyard, since Source is newer.
const RoleReplaced EventKind = "role-replaced"
