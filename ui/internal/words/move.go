package words

import (
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// Move is an answer with the names that a sentence about it needs.
type Move struct {
	Player engine.Player
	// Answer is Pass for letting Card, the top of the stack, resolve, or without a Card for going on to Phase.
	Answer engine.Answer
	Card   engine.Mention
	// Objects are the targets, attackers, blockers or whatever else is chosen.
	Objects []engine.Mention
	// Helpers are the payment's objects, but for lands tapped for mana.
	Helpers []Helper
	// Clauses are those of the option that was selected for Card.
	Clauses []card.Effect
	Phase   engine.Phase
	// Refused marks a play that the scene makes in order to show that the rules don't allow it.
	Refused bool
	// special marks an Activate that is a special action, and cast is a way to cast that is selected.
	special bool
	cast    *engine.Cast
}

// Helper is an object that helps to pay.
type Helper struct {
	Object engine.Mention
	Use    engine.Use
}

// MoveOf names the objects of an answer that is given to a game.
func MoveOf(game *engine.Game, a engine.Answer, v engine.Viewer) Move {
	view, decision := game.Now().View(v), game.Decision(v)
	objects := view.Objects()
	find := func(id engine.ID) engine.Object {
		if i := slices.IndexFunc(objects, func(o engine.Object) bool { return o.ID == id }); i >= 0 {
			return objects[i]
		}
		return engine.Object{}
	}
	move := Move{Player: decision.Player, Answer: a}
	name := func(id engine.ID) engine.Mention {
		for _, candidate := range decision.Candidates {
			if candidate.ID == id {
				return candidate
			}
		}
		if p, isPlayer := id.Player(); isPlayer {
			return engine.Mention{ID: id, Owner: p, Controller: p}
		}
		return find(id).Mention
	}
	var chosen []engine.ID
	var payment engine.Payment
	switch a := a.(type) {
	case engine.Pass:
		if n := len(view.Stack); n > 0 {
			move.Card = view.Stack[n-1].Mention
		}
	case engine.PlayLand:
		move.Card = name(a.Card)
	case engine.Cast:
		move.Card, chosen, payment = name(a.Card), a.Targets, a.Payment
	case engine.Activate:
		move.Card, chosen, payment = name(a.Source), a.Targets, a.Payment
		move.special = (move.Card.Zone == engine.Hand || find(a.Source).FaceDown != 0 || find(a.Source).Locked != 0) && slices.ContainsFunc(game.Ways(a.Source), func(o engine.Offer) bool {
			offered, _ := o.Answer.(engine.Activate)
			return o.Special && offered.Ability == a.Ability
		})
	case engine.Pay:
		payment = a.Payment
	case engine.Concede:
		move.Player = a.Player
	case engine.Attack:
		chosen = a.With
	case engine.Block:
		for _, b := range a.Blocks {
			chosen = append(chosen, b.Blocker)
		}
	case engine.Assign:
		for _, share := range a.Shares {
			chosen = append(chosen, share.To)
		}
	case engine.Choose:
		chosen = a.IDs
	case engine.Select:
		if a.Option >= 0 && a.Option < len(decision.Options) {
			move.Card, move.Clauses = decision.Source, decision.Options[a.Option].Clauses
			move.cast = decision.Options[a.Option].Cast
		}
	}
	for _, id := range chosen {
		move.Objects = append(move.Objects, name(id))
	}
	for _, c := range payment {
		if object := find(c.ID); c.Use != engine.ForMana || !object.Types.Has(card.Land) {
			move.Helpers = append(move.Helpers, Helper{object.Mention, c.Use})
		}
	}
	return move
}

// Move says what a player does, with the choices in brackets.
func (w *Words) Move(m Move) string {
	var details []string
	aimed := func(x int) {
		if x > 0 {
			details = append(details, "X = "+strconv.Itoa(x))
		}
		if len(m.Objects) > 0 {
			details = append(details, w.T("move.targets", Count(len(m.Objects)), Text("names", w.Names(m.Objects))))
		}
	}
	id := "move.answers"
	switch a := m.Answer.(type) {
	case engine.Concede:
		id = "move.concedes"
	case engine.Pass:
		id = either(m.Card.ID == 0, "move.go-on", "move.resolve")
	case engine.PlayLand:
		id = "move.land"
		if m.Card.Def != nil && m.Card.Def.Layout != "" {
			m.Card.Def = landFace(a, m.Card.Def)
		}
	case engine.Cast:
		id, details = "move.cast", w.manners(a.Way, w.object(m.Card, 1))
		if half := a.Way.Half; (half == engine.LeftHalf || half == engine.RightHalf) && m.Card.Printed != nil && m.Card.Printed.Halves != nil {
			m.Card.Def = m.Card.Printed.Halves[half-engine.LeftHalf]
		}
		aimed(a.X)
	case engine.Activate:
		id = either(m.special, either(m.Card.Zone == engine.Hand, "move.special", either(isRoom(m.Card), "move.unlock", "move.turn-up")), "move.activate")
		aimed(a.X)
	case engine.Attack:
		id = either(len(m.Objects) == 0, "move.no-attack", "move.attack")
	case engine.Block:
		id = either(len(m.Objects) == 0, "move.no-block", "move.block")
	case engine.Assign:
		for i, share := range a.Shares {
			details = append(details, w.T("move.share", Text("name", w.Name(m.Objects[i])), Int("amount", share.Amount)))
		}
	case engine.Pay:
		id = "move.pay"
	case engine.Select:
		details = append(details, w.Option(engine.Decision{Source: m.Card}, engine.Option{Answer: a, Clauses: m.Clauses, Cast: m.cast}))
	default:
		details = append(details, either(len(m.Objects) > 0, w.Names(m.Objects), w.Answer(a)))
	}
	for use := engine.ForMana; use <= engine.PayingLife; use++ {
		var helpers []engine.Mention
		for _, h := range m.Helpers {
			if h.Use == use {
				helpers = append(helpers, h.Object)
			}
		}
		if len(helpers) > 0 && use == engine.PayingLife {
			details = append(details, w.Cards().Cost(card.Cost{Life: 2 * len(helpers)}))
		} else if len(helpers) > 0 {
			details = append(details, w.T("move.labelled", Text("label", w.Use(use)), Text("text", w.Names(helpers))))
		}
	}
	return w.T(id, w.Who("player", m.Player), w.What("card", m.Card), w.What("objects", m.Objects...),
		Text("phase", w.Phase(m.Phase)), Text("choice", strings.Join(details, " · ")),
		Text("details", either(len(details) > 0, " ("+strings.Join(details, " · ")+")", "")))
}

// Answer labels an answer that names no object.
func (w *Words) Answer(a engine.Answer) string {
	switch a := a.(type) {
	case engine.ChooseColor:
		return w.Color(a.Color)
	case engine.ChooseNumber:
		return strconv.Itoa(a.N)
	case engine.ChooseName:
		return w.Chosen(a.Name)
	case engine.Put:
		return either(a.Bottom, w.T("move.bottom"), w.T("move.top"))
	case engine.Yes:
		return w.T("move.yes")
	case engine.No:
		return w.T("move.no")
	case engine.Mulligan:
		return w.T("move.mulligan")
	case engine.Keep:
		return w.T("move.keep")
	case engine.Concede:
		return w.T("move.concede")
	}
	return w.T("move.nothing")
}

// Names lists players and objects by their Name.
func (w *Words) Names(mentions []engine.Mention) string {
	names := make([]string, len(mentions))
	for i, m := range mentions {
		names[i] = w.Name(m)
	}
	return w.List(names)
}

// Use names a way to help with a payment.
func (w *Words) Use(u engine.Use) string {
	return w.T([...]string{
		engine.ForMana: "move.use.mana", engine.Improvising: "move.use.improvise", engine.Convoking: "move.use.convoke",
		engine.Sacrificing: "move.use.sacrifice", engine.Discarding: "move.use.discard", engine.Exiling: "move.use.exile",
		engine.Tapping: "move.use.tap", engine.Returning: "move.use.return", engine.PayingLife: "move.use.life",
		engine.Choosing: "move.use.choose",
	}[u])
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func isRoom(m engine.Mention) bool { return m.Def != nil && slices.Contains(m.Def.Subtypes, "Room") }
