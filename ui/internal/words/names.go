package words

import (
	"slices"
	"strconv"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// Player returns "You" or "Opponent", as a label.
func (w *Words) Player(p engine.Player) string { return w.T("term.player", w.Who("player", p)) }

// Name labels a player, card or ability: "Opponent", "Nimbus Naiad #2", "The ability of Blood Artist". In a sentence,
// use What.
func (w *Words) Name(m engine.Mention) string {
	if p, ok := m.ID.Player(); ok {
		return w.Player(p)
	}
	if m.Printed != nil && m.Ability == nil {
		return w.CardName(shown(m)) + w.number(m)
	}
	return capital(w.object(m, 1).text)
}

// Who is a player as the argument of a message.
func (w *Words) Who(name string, p engine.Player) Arg { return Arg{name: name, noun: w.player(p)} }

// What is a player or object, or a list of them, as the argument of a message.
func (w *Words) What(name string, mentions ...engine.Mention) Arg {
	return Arg{name: name, noun: w.objects(mentions)}
}

// List joins items as "a, b and c".
func (w *Words) List(items []string) string {
	list := ""
	for i, item := range items {
		switch i {
		case 0:
			list = item
		case len(items) - 1:
			list = w.T("term.and", Text("first", list), Text("last", item))
		default:
			list += ", " + item
		}
	}
	return list
}

func (w *Words) player(p engine.Player) noun {
	who := Arg{name: "player", noun: noun{player: true, you: p == w.seat, ours: true}}
	n := who.noun
	n.text, n.acc, n.dat = w.T("term.player.nom", who), w.T("term.player.acc", who), w.T("term.player.dat", who)
	return n
}

// shown returns the card whose name an object goes by: the half being cast, or else the printed card, even while
// it copies another.
func shown(m engine.Mention) *card.Card {
	if slices.Contains(m.Printed.Halves, m.Def) {
		return m.Def
	}
	return m.Printed
}

// number returns " #2" for a permanent or spell that could be taken for another. Nobody needs to tell basic lands
// apart, or cards that lie in a hand or a pile, where namesakes are alike in every way.
func (w *Words) number(m engine.Mention) string {
	other := func(c engine.CardID) bool { return c != m.Card }
	shared := slices.ContainsFunc(w.namesakes[m.Printed.Name], other) || w.namesakes == nil && m.Number > 1
	atRest := slices.Contains([]engine.Zone{engine.Library, engine.Hand, engine.Graveyard, engine.Exile}, m.Zone)
	if !shared || atRest && m.Ability == nil || m.Number == 0 || m.Printed.Types.Has(card.Basic) {
		return ""
	}
	return " #" + strconv.Itoa(m.Number)
}

// object names n objects like m.
func (w *Words) object(m engine.Mention, n int) noun {
	if p, ok := m.ID.Player(); ok {
		return w.player(p)
	}
	if m.Printed == nil {
		return noun{
			text: w.T("term.cards", Count(n)), dat: w.T("term.cards.dat", Count(n)),
			plural: n > 1, feminine: true, ours: true,
		}
	}
	name, named := w.CardName(shown(m)), noun{plural: n > 1}
	// German quotes a name, which spares it the endings of its case.
	named.text = w.T("term.name", Text("name", name))
	if n == 1 {
		named.text += w.number(m)
	}
	if m.Ability != nil {
		source := Text("source", named.text)
		oblique := w.T("term.ability.dat", source)
		return noun{text: w.T("term.ability", source), dat: oblique, of: oblique, feminine: true, ours: true}
	}
	named.of = w.T("term.of", Text("name", named.text))
	if w.lang == French {
		feminine, plural := frenchAgreement(name)
		named.feminine, named.plural = feminine, named.plural || plural
	}
	if n > 1 {
		named.text += " ×" + strconv.Itoa(n)
	}
	return named
}

// alike reports whether a list counts two objects together, as "Plains ×3", because their numbers say nothing.
func (w *Words) alike(a, b engine.Mention, list []engine.Mention) bool {
	_, aPlayer := a.ID.Player()
	_, bPlayer := b.ID.Player()
	switch {
	case aPlayer || bPlayer || a.Ability != nil || b.Ability != nil:
		return false
	case a.Printed == nil || b.Printed == nil:
		return a.Printed == b.Printed
	case a.Printed.Name != b.Printed.Name || a.ID == b.ID && a.Card == b.Card:
		return false
	}
	listed := 0
	for _, m := range list {
		if m.Printed != nil && m.Printed.Name == a.Printed.Name {
			listed++
		}
	}
	return w.number(a)+w.number(b) == "" || listed >= len(w.namesakes[a.Printed.Name])
}

func (w *Words) objects(mentions []engine.Mention) noun {
	var firsts []engine.Mention
	var counts []int
	for _, m := range mentions {
		i := slices.IndexFunc(firsts, func(first engine.Mention) bool { return w.alike(first, m, mentions) })
		if i < 0 {
			i, firsts, counts = len(firsts), append(firsts, m), append(counts, 0)
		}
		counts[i]++
	}
	if len(firsts) == 1 {
		return w.object(firsts[0], counts[0])
	}
	list := noun{plural: true, feminine: true, ours: true}
	var nom, acc, dat []string
	for i, m := range firsts {
		n := w.object(m, counts[i])
		nom, acc, dat = append(nom, n.text), append(acc, n.inCase("acc")), append(dat, n.inCase("dat"))
		list.feminine = list.feminine && n.feminine
	}
	list.text, list.acc, list.dat = w.List(nom), w.List(acc), w.List(dat)
	return list
}
