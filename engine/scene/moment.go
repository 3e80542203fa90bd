package scene

import (
	"reflect"
	"slices"

	"example.com/inresponse/engine"
)

// momentTries is how many turns back Moment looks for a position.
const momentTries = 4

// Moment returns a short scene that ends as the last game stands. A position cannot hold a stack, a copy effect or
// what has happened this turn, so the scene starts where the turn was last quiet and plays on from there. If no
// recent position leads to the same table, it is the whole game.
func Moment(p engine.Position, games []*engine.Game) string { return Excerpt(p, games, 0) }

// Excerpt is a Moment that plays at least so many of the last moves.
func Excerpt(p engine.Position, games []*engine.Game, moves int) string {
	starts := quietMoments(games[:max(0, len(games)-max(0, moves))])
	for _, i := range slices.Backward(starts[max(0, len(starts)-momentTries):]) {
		position, cards := snapshot(games[i])
		position.Seed = p.Seed
		if replayed := replay(position, cards, games[i:]); replayed != nil {
			return paragraphs(headerLines(position), ownCardLines(p, position.Cards...), positionLines(position), playLines(replayed))
		}
	}
	return Write(p, games)
}

// quietMoments returns, for each turn, the last game at which play could start and nobody has acted in that turn.
func quietMoments(games []*engine.Game) (found []int) {
	acted := false
	for i := 1; i < len(games); i++ {
		g := games[i]
		switch g.Answered().(type) {
		case engine.Cast, engine.Activate, engine.PlayLand, engine.Attack:
			acted = acted || !idles(g.Answered())
		}
		acted = acted && g.Turn() == games[i-1].Turn()
		if acted || g.Decision(0).Kind != engine.Priority || g.StackSize() > 0 || !canStartIn(g.Phase()) || onlyPassed(g) {
			continue
		}
		if n := len(found); n > 0 && games[found[n-1]].Turn() == g.Turn() {
			found = found[:n-1]
		}
		found = append(found, i)
	}
	return found
}

// snapshot returns the position that looks like a game, and the card that each of its cards stands for.
func snapshot(g *engine.Game) (engine.Position, []engine.CardID) {
	v := g.Now().View(engine.Omniscient)
	p := engine.Position{Edition: v.Edition, Active: v.Active, Phase: v.Phase, Commander: v.Commander, Monarch: v.Monarch}
	var players []engine.Other
	objects := slices.Clone(v.Battlefield)
	var filler []engine.Object
	for i, seat := range v.Seats {
		p.Counters[i] = seat.Piles
		named := len(seat.Library)
		for named > 0 && seat.Library[named-1].Number == 0 {
			named--
		}
		objects = slices.Concat(objects, seat.Hand, seat.Graveyard, seat.Exile, seat.Command, seat.Library[:named])
		filler = append(filler, seat.Library[named:]...)
		players = append(players, engine.Other{Life: seat.Life})
	}
	p.SetPlayers(players)
	var cards []engine.CardID
	for i, o := range slices.Concat(objects, filler) {
		placed := engine.Placed{Card: o.Printed, Owner: o.Owner, Zone: o.Zone, Filler: i >= len(objects)}
		if o.Zone == engine.Battlefield {
			placed.Tapped, placed.New, placed.Token, placed.PhasedOut, placed.Bestowed = o.Tapped, o.New, o.Token, o.PhasedOut, o.Bestowed
			placed.Damage, placed.Chosen, placed.Transformed, placed.FaceDown = o.Damage, o.Chosen, o.Transformed, o.FaceDown
			placed.Locked, placed.Prepared = o.Locked, o.Prepared
			if placed.Level = uint8(o.Level); o.FaceUp != nil {
				placed.Card = o.FaceUp
			}
			for _, pile := range o.Piles {
				placed.SetCounters(pile.Name, pile.N)
			}
			if _, isPlayer := o.AttachedTo.Player(); isPlayer {
				placed.Enchants = o.AttachedTo
			}
			placed.Host = 1 + slices.IndexFunc(objects, func(host engine.Object) bool { return host.ID == o.AttachedTo })
		}
		designateAsIn(v, &o, &placed)
		p.Cards, cards = append(p.Cards, placed), append(cards, o.Card)
	}
	return p, cards
}

// replay plays the games again from a snapshot of the first. It returns nil unless both ends look the same.
func replay(p engine.Position, cards []engine.CardID, games []*engine.Game) []*engine.Game {
	g, why := engine.New(p)
	if why != nil || !looksTheSame(g, games[0]) {
		return nil
	}
	replayed := []*engine.Game{g}
	for i, old := range games[:len(games)-1] {
		if g, why = g.Answer(translate(games[i+1], counterparts(old, g, cards))); why != nil {
			return nil
		}
		for id := len(old.Cards()); id < len(games[i+1].Cards()); id++ {
			cards = append(cards, engine.CardID(id+1))
		}
		replayed = append(replayed, g)
	}
	if !looksTheSame(g, games[len(games)-1]) {
		return nil
	}
	return replayed
}

// counterparts maps the objects of one game to those of its replay.
func counterparts(old, replayed *engine.Game, cards []engine.CardID) map[engine.ID]engine.ID {
	ids := map[engine.ID]engine.ID{}
	for p := range engine.Player(old.Players()) {
		ids[p.ID()] = p.ID()
	}
	pair := func(from, to []engine.Mention) {
		for i, m := range from[:min(len(from), len(to))] {
			if m.Ability != nil {
				ids[m.ID] = to[i].ID
			}
		}
	}
	pair((&board{game: old}).stack(), (&board{game: replayed}).stack())
	pair(old.Decision(engine.Omniscient).Candidates, replayed.Decision(engine.Omniscient).Candidates)
	oldCards, newCards := old.Cards(), replayed.Cards()
	for i, c := range cards[:min(len(cards), len(newCards))] {
		ids[oldCards[c-1].ID] = newCards[i].ID
	}
	return ids
}

// translate returns the answer that led to a game, with its objects replaced.
func translate(g *engine.Game, ids map[engine.ID]engine.ID) engine.Answer {
	if wasAssumed(g) {
		return engine.Assume{}
	}
	var replace func(v reflect.Value)
	replace = func(v reflect.Value) {
		switch {
		case v.Type() == reflect.TypeFor[engine.ID]():
			v.SetInt(int64(ids[engine.ID(v.Int())]))
		case v.Kind() == reflect.Struct:
			for i := range v.NumField() {
				replace(v.Field(i))
			}
		case v.Kind() == reflect.Slice:
			v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v)) // the old game keeps its own
			for i := range v.Len() {
				replace(v.Index(i))
			}
		}
	}
	answer := reflect.New(reflect.TypeOf(g.Answered())).Elem()
	answer.Set(reflect.ValueOf(g.Answered()))
	replace(answer)
	return answer.Interface().(engine.Answer)
}

func looksTheSame(g, h *engine.Game) bool {
	v, w := g.Now().View(engine.Omniscient), h.Now().View(engine.Omniscient)
	d, e := g.Decision(0), h.Decision(0)
	sameSeat := func(x, y engine.Seat) bool { return x.Life == y.Life && x.Pool == y.Pool && x.Lost == y.Lost }
	return d.Kind == e.Kind && d.Player == e.Player && v.Phase == w.Phase && slices.EqualFunc(v.Seats, w.Seats, sameSeat) &&
		slices.EqualFunc(v.Objects(), w.Objects(), func(x, y engine.Object) bool {
			return likeness(&x) == likeness(&y) && reflect.DeepEqual(x.Characteristics, y.Characteristics)
		})
}
