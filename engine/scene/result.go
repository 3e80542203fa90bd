package scene

import (
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// Expectations returns "expect" lines for what a line of play has changed, and for the rules of bestow, improvise
// and state-based actions that it cited.
func Expectations(games []*engine.Game) []string {
	if len(games) == 0 {
		return nil
	}
	before, after := &board{game: games[0]}, &board{game: games[len(games)-1]}
	var lines []string
	for i, m := range after.everyCard() {
		was := &engine.Object{}
		if i < len(before.everyCard()) {
			was = before.object(before.all[i].ID)
		}
		now := after.object(m.ID)
		facts := after.result(now)
		paidOrDrawn := now.Zone == was.Zone && now.Types&^now.Types.Super() == card.Land && was.Types == now.Types ||
			was.Zone == engine.Library && (now.Zone == engine.Hand || now.Zone == engine.Gone)
		if m.Number > 0 && !paidOrDrawn && !slices.Equal(facts, before.result(was)) {
			lines = append(lines, "expect "+after.nameOfCard(m).String()+": "+joinList(facts))
		}
	}
	for p := range engine.Player(after.game.Players()) {
		if facts := playerResult(before.view(), after.view(), p); len(facts) > 0 {
			lines = append(lines, "expect "+p.String()+": "+joinList(facts))
		}
	}
	lines = append(lines, "expect stack: "+stackFact(after.game.StackSize()).String())
	return append(lines, citedLines(games)...)
}

// result is a short description: what a reader would want to know.
func (b *board) result(o *engine.Object) []string {
	facts := []string{zoneFact(o.Zone)}
	if o.Zone != engine.Battlefield && o.Zone != engine.Stack {
		return facts
	}
	switch {
	case o.Types.Has(card.Creature):
		facts = append(facts, "creature", sizeFact(o))
	case o.HasSubtype(card.Aura):
		facts = append(facts, "Aura", "not creature")
	}
	facts = append(facts, inEnglish(keywordFacts(o))...)
	return append(facts, slices.DeleteFunc(inEnglish(b.states(o)), func(state string) bool { return state == "new" })...)
}

func playerResult(before, after *engine.View, p engine.Player) (facts []string) {
	was, now := &before.Seats[p], &after.Seats[p]
	if now.Life != was.Life {
		facts = append(facts, strconv.Itoa(now.Life)+" life")
	}
	if len(now.Library) != len(was.Library) {
		facts = append(facts, countOf(len(now.Hand), "{0} card(s) in hand").String())
	}
	if after.Monarch == p.ID() && before.Monarch != p.ID() {
		facts = append(facts, "monarch")
	}
	facts = append(facts, commanderResult(before, after, p)...)
	if after.Over || now.Lost {
		facts = append(facts, outcome(after, p))
	}
	return facts
}

func citedLines(games []*engine.Game) (lines []string) {
	for _, g := range games {
		for _, step := range g.Steps(engine.Omniscient) {
			for _, rule := range step.Rules() {
				number := rule.Number()
				telling := rule.Edition() == engine.Of2013 || slices.ContainsFunc([]string{"702.103", "702.126", "704.5"},
					func(prefix string) bool { return strings.HasPrefix(number, prefix) })
				if line := "expect rule " + number; telling && !slices.Contains(lines, line) {
					lines = append(lines, line)
				}
			}
		}
	}
	return lines
}
