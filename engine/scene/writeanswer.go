package scene

import (
	"slices"
	"strconv"

	"example.com/inresponse/engine"
)

// answerLines spells out the answer that led from the board's game to the next.
func (b *board) answerLines(next *engine.Game) []string { return b.linesFor(next.Answered(), next) }

// linesFor spells out an answer, with what the steps of next add to it.
func (b *board) linesFor(answer engine.Answer, next *engine.Game) []string {
	who := b.player.String() + " "
	switch a := answer.(type) {
	case engine.Concede:
		return []string{a.Player.String() + " concedes"}
	case engine.Attack:
		return b.attackLines(who, a)
	case engine.Block:
		return b.blockLines(who, a.Blocks)
	}
	if wasAssumed(next) {
		who = "assumed: " + who
	}
	return []string{who + b.answerWords(answer, next)}
}

func wasAssumed(g *engine.Game) bool {
	return happened(g, func(e *engine.Event) bool { return e.Assumed })
}

func (b *board) answerWords(answer engine.Answer, next *engine.Game) string {
	switch a := answer.(type) {
	case engine.PlayLand:
		n := b.nameOf(a.Card)
		if n.half = n.frontUnlessSaid(); a.Back {
			n.half = engine.RightHalf
		}
		return "plays " + n.String()
	case engine.Cast:
		return "casts " + b.spellWords(a) + modeWords(" with mode ", a.Way.Modes) + b.choiceWords(next, a.X, a.Targets) + b.paymentWords(a.Payment)
	case engine.Activate:
		if words := b.turnUpWords(a); words != "" {
			return words
		}
		words := "activates " + b.nameOf(a.Source).String()
		if len(b.object(a.Source).Activated()) > 1 || happened(next, func(e *engine.Event) bool { return e.Kind == engine.SetAside }) {
			words += " ability " + strconv.Itoa(a.Ability+1)
		}
		return words + modeWords(" with mode ", a.Modes) + b.choiceWords(next, a.X, a.Targets) + b.paymentWords(a.Payment)
	case engine.Assign:
		var shares []string
		for _, s := range a.Shares {
			shares = append(shares, strconv.Itoa(s.Amount)+" to "+b.nameOf(s.To).String())
		}
		return "assigns " + joinList(shares)
	case engine.Choose:
		return b.chooseWords(a.IDs)
	case engine.Select:
		if cast := b.decision.Options[a.Option].Cast; cast != nil {
			return "announces " + b.spellWords(*cast) + modeWords(" with mode ", cast.Way.Modes) + b.choiceWords(next, cast.X, nil)
		}
		return modeWords("chooses mode ", b.decision.Options[a.Option].Modes)
	case engine.Pay:
		return "pays" + b.paymentWords(a.Payment)
	case engine.Mulligan:
		return "mulligans"
	case engine.Keep:
		if len(a.Bottom) == 0 {
			return "keeps"
		}
		return "keeps bottoming " + b.listWords(a.Bottom)
	case engine.ChooseNumber:
		return "chooses " + strconv.Itoa(a.N)
	case engine.ChooseName:
		if b.decision.Rule == voting {
			return "votes for " + a.Name
		}
		return "chooses " + a.Name
	case engine.ChooseColor, engine.Put, engine.Yes, engine.No:
		word := answerWords[slices.IndexFunc(answerWords, func(w string) bool { return wordAnswers[w] == a })]
		if b.decision.Kind == engine.ScryChoice {
			return "scries to the " + word
		}
		return "chooses " + word
	}
	return "passes"
}

func (b *board) listWords(ids []engine.ID) string {
	if len(ids) == 0 {
		return "nothing"
	}
	items := make([]string, len(ids))
	for i, id := range ids {
		items[i] = b.nameOf(id).String()
	}
	return joinList(items)
}

func (b *board) spellWords(a engine.Cast) string {
	n := b.nameOf(a.Card)
	if n.card != nil && (a.Way.Half == engine.LeftHalf || a.Way.Half == engine.RightHalf) && int(a.Way.Half) <= len(namingFaces(n.card)) {
		n.half = a.Way.Half
	}
	if n.half == 0 && a.Way.Half == engine.RightHalf { // it is or copies a preparation card
		return n.String() + " prepared" + wayWords(a.Way)
	}
	return n.String() + wayWords(a.Way)
}

// choiceWords asks the steps whether X was 0 or not there, and likewise the targets.
func (b *board) choiceWords(next *engine.Game, x int, targets []engine.ID) (words string) {
	if x > 0 || happened(next, func(e *engine.Event) bool { return e.Kind == engine.ChoseX }) {
		words = " with X=" + strconv.Itoa(x)
	}
	if len(targets) > 0 || happened(next, func(e *engine.Event) bool { return e.Kind == engine.Targeted }) {
		words += " targeting " + b.listWords(targets)
	}
	return words
}

func (b *board) paymentWords(payment engine.Payment) (words string) {
	var ids [engine.PayingLife + 1][]engine.ID
	for _, c := range payment {
		ids[c.Use] = append(ids[c.Use], c.ID)
	}
	for use, list := range ids {
		if len(list) > 0 && engine.Use(use) == engine.PayingLife {
			words += " paying " + strconv.Itoa(2*len(list)) + " life"
		} else if len(list) > 0 {
			words += " " + useWords[use] + " " + b.listWords(list)
		}
	}
	return words
}

func (b *board) chooseWords(ids []engine.ID) string {
	switch b.decision.Kind {
	case engine.HandSize:
		return "discards " + b.listWords(ids)
	case engine.TriggerOrder:
		waiting := b.decision.Candidates
		var items []string
		for _, id := range ids {
			i := slices.IndexFunc(waiting, func(m engine.Mention) bool { return m.ID == id })
			items = append(items, b.nameOfAbility(waiting[i], waiting).String())
		}
		return "orders " + joinList(items)
	}
	if d := b.decision; d.Rule == "616.1" {
		var sources []string
		for _, id := range ids {
			source := d.Candidates[slices.IndexFunc(d.Candidates, func(m engine.Mention) bool { return m.ID == id })]
			sources = append(sources, b.nameOfCard(b.everyCard()[source.Card-1]).String())
		}
		return "applies " + joinList(sources)
	}
	return "chooses " + b.listWords(ids)
}

// blockLines keeps the order of the blocks, on which the assumed damage assignment depends.
func (b *board) blockLines(who string, blocks []engine.Blocker) (lines []string) {
	if len(blocks) == 0 {
		return []string{who + "blocks nothing"}
	}
	for i, block := range blocks {
		blocker := b.nameOf(block.Blocker).String()
		if i > 0 && blocks[i-1].Attacker == block.Attacker {
			lines[len(lines)-1] += ", " + blocker
		} else {
			lines = append(lines, who+"blocks "+b.nameOf(block.Attacker).String()+" with "+blocker)
		}
	}
	return lines
}
