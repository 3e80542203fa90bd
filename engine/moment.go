package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// Moment is a game between two steps, to be looked at.
type Moment struct{ s *state }

// View returns the table as a viewer sees it.
func (m Moment) View(v Viewer) *View { return m.view(v, true) }

// Table is View without the libraries, apart from a revealed top card. It is much cheaper.
func (m Moment) Table(v Viewer) *View { return m.view(v, false) }

func (m Moment) view(v Viewer, libraries bool) *View {
	s := m.s
	view := &View{Edition: s.edition, Turn: s.turn, Active: s.active, Phase: s.phase, Over: s.over, Seats: make([]Seat, len(s.seats))}
	view.Battlefield = make([]Object, 0, len(s.battlefield))
	var emblems [maxPlayers][]Object
	for i := range s.battlefield {
		if o := s.object(s.at(i), v); o.Emblem {
			emblems[o.Owner] = append(emblems[o.Owner], o)
		} else {
			view.Battlefield = append(view.Battlefield, o)
		}
	}
	for i := range s.stack {
		view.Stack = append(view.Stack, s.object(s.onStack(&s.stack[i]), v))
	}
	objects := func(entries []entry, zone Zone) []Object {
		list := make([]Object, len(entries))
		for i, e := range entries {
			list[i] = s.object(s.inZone(e, zone), v)
		}
		return list
	}
	for p := range s.seats {
		seat, shown := &s.seats[p], &view.Seats[p]
		shown.Life, shown.Pool, shown.Lost = seat.life, seat.pool, seat.lost
		shown.Piles, shown.TopRevealed = slices.Clone(seat.counters), s.topSeers(Player(p))&v != 0
		shown.Hand = objects(seat.zones[Hand], Hand)
		shown.Graveyard = objects(seat.zones[Graveyard], Graveyard)
		shown.Exile = objects(seat.zones[Exile], Exile)
		shown.Command, shown.Commanders = append(objects(seat.zones[Command], Command), emblems[p]...), s.commandersOf(Player(p))
		if library := seat.zones[Library]; libraries {
			shown.Library = objects(library, Library)
		} else if shown.TopRevealed {
			shown.Library = objects(library[:min(1, len(library))], Library)
		}
	}
	view.Commander, view.Monarch = s.isCommanderGame, s.crown.wearer
	view.Day, view.Night = s.daytime == day, s.daytime == night
	view.Players = [2]Seat(view.Seats)
	return view
}

func (s *state) object(t thing, v Viewer) Object {
	s.meter.spend(workToShow)
	o := Object{Mention: s.mention(t).seenBy(v)}
	if o.Def == nil {
		return o
	}
	o.Characteristics = s.sized(t).Characteristics
	o.Token = !t.isAbility() && s.piece(t.card).kind == token
	o.Copy = !t.isAbility() && s.piece(t.card).kind == spellCopy
	o.Commander = s.isCommander(t)
	o.showForm(t.form)
	o.showFaces(t, v)
	if t.levelsGained > 0 {
		o.Level = t.level()
	}
	o.Chosen = t.chosen
	o.Tapped, o.PhasedOut, o.New = t.tapped, !t.isAtWork(), t.sick
	o.Damage, o.Counters, o.Attacking, o.Blocking = t.damage, t.counters.of(ability.PlusOne), t.attacking, t.blocking
	o.Piles, o.Emblem = t.counters.shown(), t.phased == asEmblem
	if t.attacking {
		o.Defender = s.attacked(t).idOrNone()
	}
	if o.PhasedOut {
		o.Controller = t.settled // 702.26d
	}
	o.AlsoBlocking = t.alsoBlocking
	if _, ok := s.battlefieldIndex(t.host); ok || s.hostOf(t).exists() {
		o.AttachedTo = t.host
	}
	for _, c := range t.merged {
		part, p := o.Mention, s.piece(c)
		part.Card, part.Printed, part.Def, part.Number = c, p.printed.Card, p.printed.Card, int(p.number)
		o.Merged = append(o.Merged, part)
	}
	if c := t.choices; c != nil {
		o.Copy, o.Way, o.X, o.Targets, o.Source = c.isCopy, c.way, c.x, c.allTargets(), c.source
	}
	return o
}

// Inspect explains an object's characteristics. It reports false for no object, an ability, or a card that the
// viewer may not see.
func (m Moment) Inspect(id ID, v Viewer) (Inspection, bool) {
	s := m.s
	t := s.find(id)
	if !t.exists() || t.isAbility() || s.mention(t).seenBy(v).Def == nil {
		return Inspection{}, false
	}
	copiable := traits{Characteristics: t.def.base}
	in := Inspection{Copiable: copiable.Characteristics}
	if t.zone == Battlefield {
		l := &layering{state: s.clone(), inspected: id}
		l.run()
		in.Influences = l.influences
		if in.CantAttack = s.cantAttack(t, t.controller); in.CantAttack == nil {
			in.CantAttack = s.cantAttackAlone(s.ableAttackers(t.controller))
		}
		in.CantBlock = s.cantBlock(t, t.controller)
		return in, true
	}

	note := func(c change, source Mention, rule Rule) {
		copiable.alter(c)
		in.Influences = append(in.Influences, Influence{
			Layer: c.layers.rule(), Source: source.seenBy(v), Rule: rule, Change: showChange(c), After: copiable.Characteristics,
		})
	}
	for _, c := range t.form.changes() {
		note(c, s.mention(t), s.formRule(t.form))
	}
	if t.zone == Stack {
		for _, g := range s.grantsTo(t) {
			note(change{Change: ability.Gain{}, layers: abilityLayer, gained: g.text}, g.source, "")
		}
	}
	if t = s.sized(t); t.isSized {
		copiable.Power, copiable.Toughness = t.Power, t.Toughness
		note(change{Change: ability.BaseSize{Power: ability.N(t.Power), Toughness: ability.N(t.Toughness)}, layers: definingLayer}, s.mention(t), "604.3")
	}
	return in, true
}

// Attackers returns the creatures that could attack if a player declared attackers now (508.1a, 508.1c).
func (m Moment) Attackers(p Player) []Mention { return m.s.mentions(m.s.possibleAttackers(p)) }
