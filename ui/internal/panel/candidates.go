package panel

import (
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// fewUnseen is how many cards from a library come with their text, since the table does not show them.
const fewUnseen = 5

// choosing lists the candidates, and names the cards that are only looked at.
func (p *Panel) choosing(d draft.Prompt) prompt {
	decision := d.Decision
	var row widget.Group
	piles := p.candidatePiles(decision)
	for _, pile := range piles {
		row.Buttons = append(row.Buttons, p.pileButton(d, pile, len(piles) <= fewUnseen))
	}
	others := slices.DeleteFunc(slices.Clone(decision.Shown), func(shown engine.Mention) bool {
		return slices.ContainsFunc(decision.Candidates, func(m engine.Mention) bool { return m.ID == shown.ID })
	})
	return prompt{
		note:    widget.When(len(others) > 0 && len(others) <= fewChoices, p.w.T("panel.shown", words.Text("names", p.w.Names(others)))),
		choices: []widget.Group{row},
	}
}

// candidatePiles puts the like cards of a searched library together, and sorts them so that its order stays secret.
func (p *Panel) candidatePiles(d engine.Decision) (piles [][]engine.Mention) {
	searched := d.Shape == engine.PickObjects && len(d.Candidates) > fewUnseen &&
		!slices.ContainsFunc(d.Candidates, func(m engine.Mention) bool { return m.Zone != engine.Library || m.Def == nil })
	for _, m := range d.Candidates {
		at := slices.IndexFunc(piles, func(pile []engine.Mention) bool { return searched && pile[0].Def == m.Def })
		if at < 0 {
			at, piles = len(piles), append(piles, nil)
		}
		piles[at] = append(piles[at], m)
	}
	if searched {
		slices.SortFunc(piles, func(a, b []engine.Mention) int {
			return strings.Compare(p.w.CardName(a[0].Def), p.w.CardName(b[0].Def))
		})
	}
	return piles
}

// pileButton chooses one more of a pile with each press. When no more can be chosen, it puts them all back.
func (p *Panel) pileButton(d draft.Prompt, pile []engine.Mention, withText bool) widget.Button {
	decision, first := d.Decision, pile[0]
	b := p.candidate(first)
	var taken, left []engine.ID
	for _, m := range pile {
		if slices.Contains(d.Chosen, m.ID) {
			taken = append(taken, m.ID)
		} else {
			left = append(left, m.ID)
		}
	}
	if decision.Max != 1 || decision.Kind == engine.Attackers || decision.Kind == engine.KeepOrMulligan {
		b.Pressed = strconv.FormatBool(taken != nil)
	}
	if decision.Shape == engine.Arrange && taken != nil {
		b.Badge = strconv.Itoa(slices.Index(d.Chosen, first.ID) + 1)
		b.Name = b.Badge + ". " + b.Label
	}
	if first.Zone == engine.Library && first.Def != nil && first.Ability == nil {
		b.Detail = p.printedLine(first, withText)
		b.Class = widget.Classes(b.Class, widget.When(withText, "wide"))
	}
	if len(pile) == 1 {
		return b
	}
	b.Label, b.Badge = p.w.CardName(first.Def)+" ×"+strconv.Itoa(len(pile)), widget.When(taken != nil, strconv.Itoa(len(taken)))
	tapped := taken
	if taken == nil || left != nil && len(d.Chosen) < decision.Max {
		tapped = left[:1]
	}
	b.Press = func() {
		for _, id := range tapped {
			p.t.Draft().Tap(id)
		}
	}
	return b
}

// printedLine says what a card is that does not lie open on the table.
func (p *Panel) printedLine(m engine.Mention, withText bool) string {
	c, printed := m.Def, asPrinted(engine.Object{Mention: m})
	parts := []string{widget.Joined(" ", p.w.TypeLine(printed.Characteristics), size(printed.Characteristics))}
	if c.Cost != nil {
		parts = slices.Insert(parts, 0, c.Cost.String())
	}
	if withText {
		parts = append(parts, p.w.Cards().Text(c)...)
	}
	return widget.Joined(" · ", parts...)
}

// unseen describes the few cards of a library that a question is about.
func (p *Panel) unseen(shown []engine.Mention) string {
	var lines []string
	for _, m := range shown {
		if m.Zone == engine.Library && m.Def != nil && len(shown) <= fewUnseen {
			lines = append(lines, p.w.T("move.labelled", words.Text("label", p.w.Name(m)), words.Text("text", p.printedLine(m, true))))
		}
	}
	return widget.Joined(" — ", lines...)
}
