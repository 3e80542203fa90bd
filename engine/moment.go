package engine

import (
	"example.com/inresponse/engine/card"
)

// Moment is a game between two steps, to be looked at.
type Moment struct{ s *state }

// View returns the table as a viewer sees it.
func (m Moment) View(v Viewer) *View { return m.view(v, true) }

// Table is View without the libraries, apart from a revealed top card. It is much cheaper.
func (m Moment) Table(v Viewer) *View { return m.view(v, false) }

func (m Moment) view(v Viewer, libraries bool) *View {
	s := m.s
	view := &View{Edition: s.edition, Turn: s.turn, Active: s.active, Phase: s.phase, Over: s.over}
	view.Battlefield = make([]Object, len(s.battlefield))
	for i := range s.battlefield {
		view.Battlefield[i] = s.object(s.at(i), v)
	}
	for i := range s.stack {
		view.Stack = append(view.Stack, s.object(s.onStack(&s.stack[i]), v))
	}
	for source := range abilitiesInPlay[card.RevealTop](s) {
		view.Players[source.controller].TopRevealed = true
	}
	objects := func(entries []entry, zone Zone) []Object {
		list := make([]Object, len(entries))
		for i, e := range entries {
			list[i] = s.object(s.inZone(e, zone), v)
		}
		return list
	}
	for p := range s.seats {
		seat, shown := &s.seats[p], &view.Players[p]
		shown.Life, shown.Pool, shown.Lost = seat.life, seat.pool, seat.lost
		shown.Hand = objects(seat.zones[Hand], Hand)
		shown.Graveyard = objects(seat.zones[Graveyard], Graveyard)
		shown.Exile = objects(seat.zones[Exile], Exile)
		if library := seat.zones[Library]; libraries {
			shown.Library = objects(library, Library)
		} else if shown.TopRevealed {
			shown.Library = objects(library[:min(1, len(library))], Library)
		}
	}
	return view
}

func (s *state) object(t thing, v Viewer) Object {
	s.meter.spend(workToShow)
	o := Object{Mention: s.mention(t).seenBy(v)}
	if o.Def == nil {
		return o
	}
	o.Characteristics = t.Characteristics
	if size, ok := s.definedSize(t); ok {
		o.Power, o.Toughness = size, size
	}
	o.Token = !t.isAbility() && s.piece(t.card).kind == token
	o.Copy = !t.isAbility() && s.piece(t.card).kind == spellCopy
	o.Bestowed, o.Tapped, o.PhasedOut, o.New = t.bestowed != 0, t.tapped, t.phased != phasedIn, t.sick
	o.Damage, o.Counters, o.Attacking, o.Blocking = t.damage, t.counters, t.attacking, t.blocking
	if o.PhasedOut {
		o.Controller = t.settled // 702.26d
	}
	if _, ok := s.battlefieldIndex(t.host); ok {
		o.AttachedTo = t.host
	}
	for _, c := range t.merged {
		part, p := o.Mention, s.piece(c)
		part.Card, part.Printed, part.Def, part.Number = c, p.printed, p.printed, int(p.number)
		o.Merged = append(o.Merged, part)
	}
	if c := t.choices; c != nil {
		o.Copy, o.Way, o.X, o.Targets, o.Source = c.isCopy, c.way, c.x, c.allTargets(), c.source
	}
	return o
}

// definedSize is 604.3 outside the battlefield, where only a view ever asks for a size.
func (s *state) definedSize(t thing) (int, bool) {
	if t.zone == Battlefield {
		return 0, false
	}
	defined, ok := card.Find[card.DefinedSize](t.Abilities)
	if !ok {
		return 0, false
	}
	sc := scopeOf(t)
	return s.amount(defined.Amount, &sc), true
}

// Inspect explains an object's characteristics. It reports false for no object, an ability, or a card that the
// viewer may not see.
func (m Moment) Inspect(id ID, v Viewer) (Inspection, bool) {
	s := m.s
	t := s.find(id)
	if !t.exists() || t.isAbility() || s.mention(t).seenBy(v).Def == nil {
		return Inspection{}, false
	}
	var copiable traits
	copiable.start(t.def, t.owner)
	in := Inspection{Copiable: copiable.Characteristics}
	if t.zone == Battlefield {
		l := &layering{state: s.clone(), watched: id}
		l.run()
		in.Influences = l.influences
		if in.CantAttack = s.cantAttack(t, t.controller); in.CantAttack == nil {
			in.CantAttack = s.cantAttackAlone(s.ableAttackers(t.controller))
		}
		return in, true
	}

	note := func(l layer, source Mention, rule Rule, change card.Change) {
		in.Influences = append(in.Influences, Influence{
			Layer: l.rule(), Source: source.seenBy(v), Rule: rule, Change: change, After: copiable.Characteristics,
		})
	}
	if rule := s.edition.cite("702.103b", "2013/702.102a"); t.bestowed != 0 {
		copiable.become(&auraEnchantment)
		note(typeLayer, s.mention(t), rule, auraEnchantment)
		copiable.gain(enchantCreature.Abilities)
		note(abilityLayer, s.mention(t), rule, enchantCreature)
	}
	for _, g := range t.grants {
		gained := []card.Ability{g.keyword}
		copiable.gain(gained)
		note(abilityLayer, g.source, "", card.Gain{Abilities: gained})
	}
	if size, ok := s.definedSize(t); ok {
		copiable.Power, copiable.Toughness = size, size
		note(definingLayer, s.mention(t), "604.3", card.BaseSize{Power: card.N(size), Toughness: card.N(size)})
	}
	return in, true
}
