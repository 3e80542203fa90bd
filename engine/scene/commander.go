package scene

import (
	"slices"
	"strconv"

	"example.com/inresponse/engine"
)

const (
	defaultLife   = 20 // 103.4
	commanderLife = 40 // 903.7
)

var noCommander = code("no-commander", "no {0} is a commander")

var commanderVerbs = []verb{
	{words: "game", form: "game: commander", role: setting, read: readGame},
	zoneVerb(engine.Command),
	{words: "commander damage", form: "A commander damage: 17 from NAME", role: setting, read: readCommanderDamage},
}

func startingLife(p engine.Position) int {
	if p.Commander {
		return commanderLife
	}
	return defaultLife
}

func readGame(r *reader, st *statement) {
	r.once(st)
	r.oneOf("commander")
	st.set = func(s *setup) *Error {
		s.Commander = true
		return nil
	}
}

// commanderState reads "commander" or "cast 2 times", and returns its name. It returns "" if neither comes.
func (r *reader) commanderState(p *engine.Placed) string {
	switch {
	case r.take("commander"):
		p.Commander = true
		return "commander"
	case r.take("cast once"):
		p.Casts = 1
	case r.take("cast twice"):
		p.Casts = 2
	case r.take("cast"):
		if p.Casts = r.number(0, maxCount); !r.take("time") {
			r.oneOf("times")
		}
	default:
		return ""
	}
	return "cast"
}

func commanderStateWords(c engine.Placed) (states []string) {
	if c.Commander && c.Zone != engine.Command {
		states = append(states, "commander")
	}
	if c.Casts > 0 {
		states = append(states, countOf(c.Casts, "cast {0} time(s)").String())
	}
	return states
}

// wound is combat damage that a commander has dealt before the scene starts.
type wound struct {
	to           engine.Player
	from         name
	amount, line int
}

func readCommanderDamage(r *reader, st *statement) {
	r.oneOf(":")
	var wounds []wound
	r.each(func() {
		amount := r.number(0, maxNumber)
		r.oneOf("from")
		wounds = append(wounds, wound{st.player, r.plainCardName(), amount, st.line})
	})
	st.set = func(s *setup) *Error {
		s.wounds = append(s.wounds, wounds...)
		return nil
	}
}

// plainCardName is cardName where a place in a library will not do.
func (r *reader) plainCardName() name {
	n := r.cardName()
	if n.card == nil {
		r.fail(fail(plainName, n.String()))
	}
	return n
}

// onlyCommander returns the index of the one commander that a name fits.
func onlyCommander(n name, commanders []engine.Mention) (int, *Error) {
	var labels []term
	for _, m := range commanders {
		if n.fits(m) {
			labels = append(labels, name{card: m.Printed, owner: m.Owner.ID(), number: m.Number}.term())
		}
	}
	switch len(labels) {
	case 0:
		return 0, failAbout(noCommander, n.term())
	case 1:
		return slices.IndexFunc(commanders, n.fits), nil
	}
	return 0, failAbout(ambiguous, n.term(), listOf(labels))
}

// inflict finds the commanders that the lines about damage name.
func (s *setup) inflict() *Error {
	var commanders []engine.Mention
	numbers := map[string]int{}
	for i, c := range s.Cards {
		if numbers[c.Card.Name]++; c.Commander {
			commanders = append(commanders, engine.Mention{Card: engine.CardID(i + 1), Printed: c.Card, Number: numbers[c.Card.Name], Owner: c.Owner})
		}
	}
	for _, w := range s.wounds {
		i, err := onlyCommander(w.from, commanders)
		if err != nil {
			return err.at(w.line)
		}
		w.from.ref.means(commanders[i])
		s.Cards[commanders[i].Card-1].DamageTo[w.to] = w.amount
	}
	return nil
}

func commanderDamageLines(p engine.Position) (lines []string) {
	for i, c := range p.Cards {
		for to, n := range c.DamageTo {
			if n > 0 {
				lines = append(lines, woundLine(p.Cards, i, to, n))
			}
		}
	}
	return lines
}

func woundLine(cards []engine.Placed, commander, to, amount int) string {
	return engine.Player(to).String() + " commander damage: " + strconv.Itoa(amount) + " from " + placedName(cards, commander).String()
}

func commandersOf(v *engine.View) (all []engine.Commander) {
	for _, seat := range v.Seats {
		all = append(all, seat.Commanders...)
	}
	return all
}

func commanderDamageTerm(n int, from name) term {
	return phrased("{0} commander damage from {1}", numeral(n), from.term())
}

// commanderDamageFact reads what follows "7 commander damage".
func (r *reader) commanderDamageFact(want int) (playerFact, term) {
	r.oneOf("from")
	from := r.plainCardName()
	return func(b *board, p engine.Player) (bool, []term, *Error) {
		commanders := commandersOf(b.view())
		cards := make([]engine.Mention, len(commanders))
		for i, c := range commanders {
			cards[i] = c.Card
		}
		i, err := onlyCommander(from, cards)
		switch {
		case err == nil:
			n := commanders[i].Damage[p]
			return n == want, []term{commanderDamageTerm(n, from)}, nil
		case err.Code == noCommander && len(b.cards(from)) > 0:
			return want == 0, []term{commanderDamageTerm(0, from)}, nil
		}
		return false, nil, err
	}, commanderDamageTerm(want, from)
}

// commanderResult returns the facts about the commander damage that a player has taken since an earlier view.
func commanderResult(before, after *engine.View, p engine.Player) (facts []string) {
	was, now := commandersOf(before), commandersOf(after)
	for i, c := range now {
		from := name{card: c.Card.Printed}
		if slices.ContainsFunc(now, func(d engine.Commander) bool { return d.Card != c.Card && from.fits(d.Card) }) {
			from.number = c.Card.Number
		}
		if c.Damage[p] != was[i].Damage[p] {
			facts = append(facts, commanderDamageTerm(c.Damage[p], from).String())
		}
	}
	return facts
}

// designateAsIn makes a card of a snapshot the commander that it is in the game.
func designateAsIn(v *engine.View, o *engine.Object, placed *engine.Placed) {
	for _, c := range v.Seats[o.Owner].Commanders {
		if c.Card.Printed == o.Printed && c.Card.Number == o.Number {
			placed.Commander, placed.Casts, placed.DamageTo = true, c.Casts, c.Damage
		}
	}
}
