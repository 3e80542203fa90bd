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
	return capital(w.object(m, 1).in(nominative))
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
	if w.several && p != w.seat {
		who.letter = p.String()
	}
	n := who.noun
	n.forms = [formCount]string{
		nominative: w.T("term.player.nom", who), accusative: w.T("term.player.acc", who), dative: w.T("term.player.dat", who),
	}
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
	atRest := slices.Contains([]engine.Zone{engine.Library, engine.Hand, engine.Graveyard, engine.Exile, engine.Command}, m.Zone)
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
	switch {
	case m.Printed == nil:
		return w.common(w.T("term.cards", Count(n)), w.T("term.cards.dat", Count(n)), n)
	case m.Ability != nil:
		// The mention's zone is the ability's, and says nothing of its source.
		m.Ability, m.Zone = nil, engine.Battlefield
		source := w.What("source", m)
		return w.common(w.T("term.ability", source), w.T("term.ability.dat", source), 1)
	}
	o := named{name: w.CardName(shown(m)), count: n}
	switch {
	case m.Printed.Token:
		o.sort = aToken
	case m.Zone == engine.Stack:
		o.sort = aSpell
	}
	times := " ×" + strconv.Itoa(n)
	if n == 1 {
		o.number, times = w.number(m), ""
	}
	name := w.T("term.name", Text("name", o.name)) + o.number + times
	phrase := plain(name)
	switch w.lang {
	case German:
		phrase = german(o)
	case French:
		phrase = french(o)
	}
	phrase.forms[label], phrase.several, phrase.plural = name, n > 1, phrase.plural || n > 1
	return phrase
}

// common is a phrase of ours about n cards or abilities. Both are feminine in German and French.
func (w *Words) common(text, oblique string, n int) noun {
	phrase := plain(text)
	phrase.plural, phrase.several, phrase.feminine, phrase.ours = n > 1, n > 1, true, true
	if w.lang == German {
		phrase.forms[dative], phrase.forms[genitive] = oblique, oblique
		phrase.forms[attribute] = either(n > 1, "von ", "") + oblique
	}
	return phrase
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
	list := noun{plural: true, several: true, feminine: true, ours: true}
	var items [formCount][]string
	for i, m := range firsts {
		n := w.object(m, counts[i])
		list.feminine = list.feminine && n.feminine
		for f := range formCount {
			item := n.in(f)
			if w.lang == French && frenchPrepositions[f] != "" {
				item = n.withPreposition(f)
			}
			items[f] = append(items[f], item)
		}
	}
	for f := range formCount {
		list.forms[f] = w.List(items[f])
	}
	return list
}
