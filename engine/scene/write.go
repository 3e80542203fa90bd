package scene

import (
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// itemsPerLine keeps the lines of a deck or library short.
const itemsPerLine = 6

// Write returns a scene that starts from the position and plays the games again, step for step. Here and in
// every function that takes games, they are a whole line of play that records its steps: the start, then the
// game after each answer. It may end at any decision.
func Write(p engine.Position, games []*engine.Game) string {
	return paragraphs(headerLines(p), ownCardLines(p), positionLines(p), playLines(games))
}

// paragraphs joins groups of lines, with an empty line between them.
func paragraphs(groups ...[]string) string {
	var texts []string
	for _, lines := range groups {
		if text := strings.TrimSpace(strings.Join(lines, "\n")); text != "" {
			texts = append(texts, text+"\n")
		}
	}
	return strings.Join(texts, "\n")
}

func headerLines(p engine.Position) []string {
	lines := []string{"format: " + strconv.Itoa(format)}
	if p.Edition == engine.Of2013 {
		lines = append(lines, "rules: 2013")
	}
	if p.Commander {
		lines = append(lines, "game: commander")
	}
	lines = append(lines, playersLine(p)...)
	decks := slices.ContainsFunc(p.Players(), func(o engine.Other) bool { return len(o.Deck) > 0 })
	if p.Seed != 0 || decks {
		lines = append(lines, "seed: "+strconv.FormatUint(p.Seed, 10))
	}
	switch {
	case canStartIn(p.Phase):
		lines = append(lines, "turn: "+p.Active.String()+"'s "+stepName(p.Phase))
	case decks:
		lines = append(lines, "first: "+p.Active.String())
	case p.Active != engine.A:
		lines = append(lines, "turn: "+p.Active.String()+"'s "+stepName(engine.FirstMain))
	}
	return lines
}

func positionLines(p engine.Position) []string {
	var lines, items []string
	var filler [maxPlayers]int
	var head string
	for i, c := range p.Cards {
		if c.Filler {
			filler[c.Owner]++
			continue
		}
		if next := c.Owner.String() + " " + zoneNames[c.Zone]; next != head {
			lines, head, items = append(lines, listLines(head, items)...), next, nil
		}
		items = append(items, placedItem(p.Cards, i))
	}
	lines = append(lines, listLines(head, items)...)
	for i, seat := range p.Players() {
		player := engine.Player(i)
		items = nil
		for _, c := range seat.Deck {
			items = append(items, c.Name)
		}
		lines = append(lines, listLines(player.String()+" deck", items)...)
		if len(items) == 0 && filler[player] != defaultFiller {
			lines = append(lines, player.String()+" filler: "+strconv.Itoa(filler[player]))
		}
		if seat.Life != startingLife(p) {
			lines = append(lines, player.String()+" life: "+strconv.Itoa(seat.Life))
		}
	}
	return slices.Concat(lines, counterLines(p), commanderDamageLines(p), monarchLine(p))
}

// listLines writes a zone or deck, with a count for each run of like items.
func listLines(head string, items []string) (lines []string) {
	var runs []string
	for len(items) > 0 {
		n := 1
		for n < min(len(items), maxCount) && items[n] == items[0] {
			n++
		}
		if runs = append(runs, items[0]); n > 1 {
			runs[len(runs)-1] = strconv.Itoa(n) + " " + items[0]
		}
		items = items[n:]
	}
	for some := range slices.Chunk(runs, itemsPerLine) {
		lines = append(lines, head+": "+joinList(some))
	}
	return lines
}

func placedItem(cards []engine.Placed, i int) string {
	c, host := cards[i], ""
	if c.Host > 0 {
		host = placedName(cards, c.Host-1).String()
	}
	if p, isPlayer := c.Enchants.Player(); isPlayer {
		host = p.String()
	}
	return c.Card.Name + stateWords(c, host)
}

// stateWords returns what follows a card's name in a zone's line.
func stateWords(c engine.Placed, host string) string {
	states := append(commanderStateWords(c), faceStateWords(c)...)
	if by, ok := c.Controller.Player(); ok {
		states = append(states, controlFact(by).String())
	}
	if c.Chosen != "" {
		states = append(states, "chosen "+c.Chosen)
	}
	for i, set := range []bool{c.Tapped, c.New, c.Token, c.PhasedOut} {
		if set {
			states = append(states, stateNames[i])
		}
	}
	if c.Damage > 0 {
		states = append(states, strconv.Itoa(c.Damage)+" damage")
	}
	for _, pile := range c.Piles() {
		states = append(states, pileWords(pile))
	}
	switch {
	case host != "" && c.Bestowed:
		states = append(states, "bestowed on "+host)
	case host != "":
		states = append(states, "attached to "+host)
	}
	if len(states) == 0 {
		return ""
	}
	return " (" + joinList(states) + ")"
}

func placedName(cards []engine.Placed, i int) name {
	count := func(of *card.Card, cards []engine.Placed) (n int) {
		for _, c := range cards {
			if c.Card.Name == of.Name && !c.Filler {
				n++
			}
		}
		return n
	}
	n := name{card: cards[i].Card}
	if count(n.card, cards) > 1 {
		n.number = count(n.card, cards[:i+1])
	}
	return n
}
