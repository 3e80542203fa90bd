package scene

import (
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/pool"
)

const defaultFiller = 20

var positionVerbs = []verb{
	zoneVerb(engine.Battlefield),
	zoneVerb(engine.Hand),
	zoneVerb(engine.Graveyard),
	zoneVerb(engine.Exile),
	zoneVerb(engine.Library),
	{words: "life", form: "A life: 12", role: setting, read: readLife},
	{words: "filler", form: "A filler: 0", role: setting, read: readFiller},
	{words: "deck", form: "A deck: LIST", role: setting, read: readDeck, lists: true},
}

var zoneNames = [...]string{
	engine.Library: "library", engine.Hand: "hand", engine.Graveyard: "graveyard", engine.Exile: "exile",
	engine.Battlefield: "battlefield", engine.Stack: "stack", engine.Command: "command",
}

// setup is a position while its lines are applied.
type setup struct {
	engine.Position
	// lines go with Cards, and say where each was listed.
	lines  []int
	hosts  []attachment
	wounds []wound
	// seats has room for more players than there are.
	seats   [maxPlayers]seating
	players int
	// starter is the line that said whose turn it is.
	starter *statement
}

// attachment says that count cards, from the index first on, lie on a host.
type attachment struct {
	first, count int
	host         name
}

// item is one entry of a zone line.
type item struct {
	count  int
	placed engine.Placed
	host   *name
}

func zoneVerb(zone engine.Zone) verb {
	read := func(r *reader, st *statement) {
		var items []item
		r.cards(func(count int, n name) {
			c := n.card
			it := item{count: count, placed: engine.Placed{Card: c, Owner: st.player, Zone: zone, Token: c.Token, Commander: zone == engine.Command}}
			if zone == engine.Battlefield {
				n.lay(&it.placed)
			}
			for seen := map[string]bool{}; r.take("("); {
				r.states(&it, seen)
			}
			items = append(items, it)
		})
		st.set = func(s *setup) *Error {
			if zone != engine.Command { // that goes with a deck too
				s.seats[st.player].zoneLine = st.line
			}
			for _, it := range items {
				if err := s.place(it, st.line); err != nil {
					return err
				}
			}
			return nil
		}
	}
	return verb{words: zoneNames[zone], form: "A " + zoneNames[zone] + ": 2 NAME (STATE, STATE), NAME", role: setting, read: read, lists: true}
}

// cards reads the colon and the list of a zone or deck, which may be empty.
func (r *reader) cards(found func(count int, n name)) {
	if !r.continues {
		r.oneOf(":")
	}
	if r.unlessCard("nothing", "empty", "-", "–", "—", "( none )", "( empty )") || r.done() || r.pos == len(r.tokens)-1 && r.separator() {
		return
	}
	r.each(func() {
		first := r.pos
		count, start := r.count(), r.pos
		_ = r.beforeCard("a", "an")
		n := r.bareCardName()
		if n.card == nil || n.owner != 0 || n.number != 0 {
			r.fail(fail(plainName, r.span(start, r.pos)))
			return
		}
		if start == first {
			count = r.countAfter()
		}
		n.ref.states = r.tokens[r.pos-1].end
		found(count, n)
		r.listed(n, first, count)
	})
}

// countAfter reads the count of "Forest x3". It is 1 where there is none.
func (r *reader) countAfter() int {
	if r.take("x") || r.take("×") {
		return r.number(1, maxCount)
	}
	if digits := strings.TrimLeft(r.peek(), "x×"); digits != r.peek() && strings.Trim(digits, "0123456789") == "" {
		return r.digits(digits, 1, maxCount)
	}
	return 1
}

var stateNames = []string{"tapped", "new", "token", "phased out", "bestowed on", "attached to"}

// states reads up to the closing bracket. seen holds those that the item already has.
func (r *reader) states(it *item, seen map[string]bool) {
	r.each(func() {
		state := r.state(it)
		if seen[state] {
			r.fail(fail(clauseTwice, state))
		}
		seen[state] = true
	})
	if it.placed.Bestowed && it.host == nil {
		r.fail(failAbout(missingName, formTerm("NAME (bestowed on NAME)")))
	}
	r.oneOf(")")
}

// state returns the name of the state that it has read.
func (r *reader) state(it *item) string {
	p := &it.placed
	r.take("with")
	if pile, found := r.pile(); found {
		p.SetCounters(pile.Name, pile.N)
		return pile.Name + " counters"
	}
	if n, counters, found := r.marks(); found && counters {
		p.Counters = n
		return "+1/+1 counters"
	} else if found {
		p.Damage = n
		return "damage"
	}
	if state := r.commanderState(p); state != "" {
		return state
	}
	if r.take("level") {
		p.Level = uint8(r.number(1, maxLevel))
		return "level"
	}
	if r.faceState(p) {
		return "face"
	}
	if r.take("controlled by") {
		p.Controller = r.onePlayer("").ID()
		return "controlled by"
	}
	if r.take("chosen") {
		p.Chosen = r.chosenWord()
		return "chosen"
	}
	if r.take("untapped") {
		return "tapped"
	}
	if end := r.endOf("bestowed"); end > 0 && end == r.factEnd() {
		p.Bestowed, r.pos = true, end
		return "bestowed"
	}
	i := r.oneOf(stateNames...)
	if flags := []*bool{&p.Tapped, &p.New, &p.Token, &p.PhasedOut}; i < len(flags) {
		*flags[i] = true
		return stateNames[i]
	}
	if stateNames[i] == "attached to" && !r.atCard() {
		if player, found := r.player(""); found {
			p.Enchants = player.ID()
			return "attached to"
		}
	}
	host := r.plainCardName()
	it.host, p.Bestowed = &host, p.Bestowed || stateNames[i] == "bestowed on"
	return "attached to"
}

// marks reads "2 damage" or "2 +1/+1 counters", if one comes.
func (r *reader) marks() (n int, counters, found bool) {
	if r.take("+1/+1 counter") {
		return 1, true, true
	}
	start, numeric := r.pos, r.atNumber()
	n, found = r.amount(0, maxNumber)
	switch {
	case !found:
	case r.take("damage"):
	case r.take("+1/+1 counters") || n == 0 && r.take("counters"):
		counters = true
	case numeric:
		r.unknown([]string{"damage", "+1/+1 counters"})
	default:
		r.pos, found = start, false
	}
	return n, counters, found
}

func readLife(r *reader, st *statement) {
	r.once(st)
	life := r.number(-maxNumber, maxNumber)
	r.take("life")
	st.set = func(s *setup) *Error {
		s.seats[st.player].Life, s.seats[st.player].lifeLine = life, st.line
		return nil
	}
}

func readFiller(r *reader, st *statement) {
	r.once(st)
	count := r.number(0, maxCount)
	st.set = func(s *setup) *Error {
		s.seats[st.player].filler, s.seats[st.player].zoneLine = count, st.line
		return nil
	}
}

func readDeck(r *reader, st *statement) {
	var items []item
	r.cards(func(count int, n name) {
		items = append(items, item{count: count, placed: engine.Placed{Card: n.card}})
	})
	st.set = func(s *setup) *Error {
		for _, it := range items {
			if err := s.room(it.count); err != nil {
				return err
			}
			s.seats[st.player].Deck = append(s.seats[st.player].Deck, slices.Repeat([]*card.Card{it.placed.Card}, it.count)...)
		}
		return nil
	}
}

func (s *setup) start(player engine.Player, st *statement) *Error {
	if s.starter != nil && s.starter.verb != st.verb && s.Active != player {
		return fail(turnAndFirst)
	}
	s.Active, s.starter = player, st
	return nil
}

func (s *setup) room(count int) *Error {
	for _, seat := range s.seats {
		count += len(seat.Deck)
	}
	if len(s.Cards)+count > engine.MaxCards {
		return fail(tooManyCards, strconv.Itoa(engine.MaxCards))
	}
	return nil
}

func (s *setup) place(it item, line int) *Error {
	if err := s.room(it.count); err != nil {
		return err
	}
	if it.host != nil {
		s.hosts = append(s.hosts, attachment{len(s.Cards), it.count, *it.host})
	}
	for range it.count {
		s.Cards, s.lines = append(s.Cards, it.placed), append(s.lines, line)
	}
	return nil
}

func fillerCard() *card.Card {
	wastes, _ := pool.Find("Wastes")
	return wastes
}

// build applies the header and position lines, and has the engine judge the result.
func build(statements []*statement) (engine.Position, *engine.Game, *Error) {
	s := setup{players: 2}
	for p := range s.seats {
		s.seats[p].filler = defaultFiller
	}
	last := 0
	for _, st := range statements {
		if last = st.line; st.err != nil {
			return s.Position, nil, st.err
		}
		if st.set != nil {
			if err := st.set(&s); err != nil {
				return s.Position, nil, err.at(st.line)
			}
		}
	}
	if err := s.finish(); err != nil {
		return s.Position, nil, err.at(last)
	}
	game, why := engine.New(s.Position)
	if why != nil {
		return s.Position, nil, refusal(badPosition, why).at(s.lineOf(why)).at(last)
	}
	return s.Position, game, nil
}

// finish does what needs all the lines: it attaches, and fills the libraries.
func (s *setup) finish() *Error {
	for _, a := range s.hosts {
		if err := s.attach(a); err != nil {
			return err.at(s.lines[a.first])
		}
	}
	if err := s.inflict(); err != nil {
		return err
	}
	return s.seat()
}

// attach finds a host as an action finds an object: the first, if all that could serve are alike.
func (s *setup) attach(a attachment) *Error {
	var found []int
	var labels []term
	number := 0
	for i, c := range s.Cards {
		if c.Card.Name != a.host.card.Name {
			continue
		}
		number++
		own := a.first <= i && i < a.first+a.count
		if c.Zone == engine.Battlefield && !own && a.host.fits(engine.Mention{Printed: c.Card, Number: number, Owner: c.Owner}) {
			found, labels = append(found, i), append(labels, name{card: c.Card, number: number}.term())
		}
	}
	if len(found) == 0 {
		return failAbout(noHost, a.host.term())
	}
	carries := make([]int, len(s.Cards)+1)
	for _, c := range s.Cards {
		carries[c.Host]++
	}
	for _, i := range found {
		if s.Cards[i] != s.Cards[found[0]] || carries[i+1] != carries[found[0]+1] {
			return failAbout(ambiguous, a.host.term(), listOf(labels))
		}
	}
	a.host.ref.means(engine.Mention{Card: engine.CardID(found[0] + 1)})
	for i := range a.count {
		s.Cards[a.first+i].Host = found[0] + 1
	}
	return nil
}

// lineOf finds the line at fault in a refused position, or returns 0.
func (s *setup) lineOf(why *engine.Refusal) int {
	if i := int(why.Subject.Card) - 1; 0 <= i && i < len(s.lines) {
		return s.lines[i]
	}
	if p, ok := why.Subject.ID.Player(); ok {
		if i := slices.IndexFunc(s.wounds, func(w wound) bool { return w.to == p }); i >= 0 && why.Source.Printed != nil {
			return s.wounds[i].line
		}
		return s.seats[p].lifeLine
	}
	if why.Reason == engine.CantStartThere && s.starter != nil {
		return s.starter.line
	}
	return 0
}
