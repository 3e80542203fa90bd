package scene

import (
	"slices"
	"strconv"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// Example is a line of play that is to be a branch with a position of its own.
type Example struct {
	Position engine.Position
	// Games are as for Write. Without any, the example is only its position.
	Games []*engine.Game
	// Refused, unless it is nil, is an answer that the last game refuses.
	Refused engine.Answer
	// About are the cards whose results are expected in full, even if nothing has happened to them, and Rules are
	// expected if a step cites them.
	About []engine.CardID
	Rules []engine.Rule
}

// Text returns the example's header, position, play and expectations. It defines no card: see ParseWith.
func (e Example) Text() string {
	setup := append(headerLines(e.Position)[1:], positionLines(e.Position)...)
	if len(e.Games) == 0 {
		return paragraphs(setup)
	}
	return paragraphs(setup, e.play(), e.expectations())
}

func (e Example) play() []string {
	if e.Refused == nil {
		return playLines(e.Games)
	}
	games := e.Games
	last := games[len(games)-1]
	d := last.Decision(engine.Omniscient)
	refusal := "refused: " + (&board{game: last, decision: d, player: d.Player}).linesFor(e.Refused, games[0])[0]
	// The refused line implies the passes that lead up to it.
	for len(games) > 1 && (!isQuestion(d) || isDeclaration(d)) && games[len(games)-1].Answered() == engine.Answer(engine.Pass{}) {
		before := games[len(games)-2]
		if !onlyPassed(games[len(games)-1]) && (!isDeclaration(d) || before.StackSize() > 0 || before.Turn() != last.Turn()) || before.StackSize() > 0 && isDeclaration(d) {
			break
		}
		games = games[:len(games)-1]
	}
	lines := playLines(games)
	if isQuestion(d) && !isDeclaration(d) { // in place of "is deciding", which has to come last
		return slices.Insert(lines, len(lines)-1, refusal)
	}
	return append(lines, refusal)
}

func (e Example) expectations() (lines []string) {
	end := &board{game: e.Games[len(e.Games)-1]}
	for _, id := range e.About {
		m := end.everyCard()[id-1]
		o := end.object(m.ID)
		facts := end.result(o)
		if o.Zone == engine.Battlefield && !o.Types.Has(card.Creature) && !o.HasSubtype(card.Aura) {
			facts = append(facts, inEnglish(bitFacts(o.Types, "", typeNames))...)
			for _, s := range o.Subtypes {
				facts = append(facts, string(s))
			}
		}
		lines = append(lines, "expect "+end.nameOfCard(m).String()+": "+joinList(facts))
	}
	for _, line := range Expectations(e.Games) {
		if !slices.ContainsFunc(lines[:len(e.About)], func(own string) bool { return subjectOf(own) == subjectOf(line) }) {
			lines = append(lines, line)
		}
	}
	for _, r := range e.Rules {
		cites := func(g *engine.Game) bool {
			return happened(g, func(e *engine.Event) bool { return e.Rule == r || slices.Contains(e.Also, r) })
		}
		if line := "expect rule " + r.Number(); slices.ContainsFunc(e.Games, cites) && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
		if r == "601.2f" { // what was paid shows only in the lands
			lines = append(lines, e.tappedLands(end)...)
		}
	}
	return lines
}

func (e Example) tappedLands(end *board) (lines []string) {
	var tapped [maxPlayers]int
	for _, o := range end.view().Battlefield {
		if o.Tapped && !o.PhasedOut && o.Types.Has(card.Land) {
			tapped[o.Controller]++
		}
	}
	for p, n := range tapped {
		if n > 0 {
			lines = append(lines, "expect "+engine.Player(p).String()+": "+strconv.Itoa(n)+" tapped land"+map[bool]string{true: "s"}[n > 1])
		}
	}
	return lines
}
