package scene

import (
	"fmt"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

var answerVerbs = []verb{
	{words: "chooses", form: "A chooses ANSWER", role: answering, read: readChoose},
	{words: "announces", form: "A announces NAME kicked", role: answering, read: readAnnounce, asks: kinds(engine.Asked)},
	{words: "pays", form: "A pays using LIST", role: answering, read: readPay, asks: kinds(engine.PayOrNot)},
	{words: "orders", form: "A orders LIST", role: answering, read: readOrder, asks: kinds(engine.TriggerOrder)},
	{words: "applies", form: "A applies LIST", role: answering, read: readList, asks: kinds(engine.Asked)},
	{words: "scries", form: "A scries to the bottom", role: answering, read: readScry, asks: kinds(engine.ScryChoice, engine.Asked)},
	{words: "discards", form: "A discards LIST", role: answering, read: readList, asks: kinds(engine.HandSize, engine.DiscardChoice)},
	{words: "mulligans", form: "A mulligans", role: answering, read: fixed(engine.Mulligan{}), asks: kinds(engine.KeepOrMulligan)},
	{words: "keeps", form: "A keeps bottoming LIST", role: answering, read: readKeep, asks: kinds(engine.KeepOrMulligan)},
}

func kinds(k ...engine.DecisionKind) []engine.DecisionKind { return k }

func assumable(k engine.DecisionKind) bool {
	return k == engine.TriggerOrder || k == engine.ScryChoice || k == engine.DamageAssignment || k == engine.HandSize
}

// sameAnswer takes a nil list and an empty one for the same.
func sameAnswer(a, b engine.Answer) bool {
	return fmt.Sprintf("%T%v", a, a) == fmt.Sprintf("%T%v", b, b)
}

// colorNames follow the bits of card.Color.
var colorNames = []string{"white", "blue", "black", "red", "green"}

// wordAnswers are the answers that are one word.
var wordAnswers = map[string]engine.Answer{
	"white": engine.ChooseColor{Color: card.White}, "blue": engine.ChooseColor{Color: card.Blue},
	"black": engine.ChooseColor{Color: card.Black}, "red": engine.ChooseColor{Color: card.Red},
	"green": engine.ChooseColor{Color: card.Green}, "colorless": engine.ChooseColor{}, "colourless": engine.ChooseColor{},
	"yes": engine.Yes{}, "no": engine.No{}, "top": engine.Put{}, "bottom": engine.Put{Bottom: true},
	"nothing": engine.Choose{},
}

var answerWords = slices.Concat(colorNames, []string{"yes", "no", "top", "bottom", "nothing", "colorless", "colourless"})

func readChoose(r *reader, st *statement) {
	if r.unlessCard("mode") {
		readChosenModes(r, st)
		return
	}
	if r.pos == len(r.tokens)-1 && r.atNumber() && !r.atCard() {
		fixed(engine.ChooseNumber{N: r.number(0, engine.MaxX)})(r, st)
		return
	}
	var nearest string
	if r.pos == len(r.tokens)-1 && !r.atCard() {
		if i := slices.IndexFunc(answerWords, r.take); i >= 0 {
			st.selects = answerWords[i] == "nothing"
			fixed(wordAnswers[answerWords[i]])(r, st)
			if st.declines = answerWords[i] == "no"; answerWords[i] == "yes" {
				st.answer = sayYes
			}
			return
		}
		nearest = r.nearest(answerWords)
	}
	word, onlyWord := r.nameAnswer()
	if onlyWord {
		r.pos = len(r.tokens)
		fixed(engine.ChooseName{Name: word})(r, st)
		return
	}
	list := r.list()
	if r.err != nil && nearest != "" {
		r.err.Suggestion = nearest
	}
	st.selects = true
	st.answer = func(b *board) (engine.Answer, *Error) {
		if word != "" && b.asksForName() {
			return engine.ChooseName{Name: word}, nil
		}
		return b.choose(list)
	}
}

// sayYes says yes, which to "you may pay" with mana is to pay.
func sayYes(b *board) (engine.Answer, *Error) {
	if b.decision.Kind == engine.PayOrNot && b.decision.Mana.Total() > 0 {
		return engine.Pay{}, nil
	}
	return engine.Yes{}, nil
}

func (b *board) choose(list []name) (engine.Answer, *Error) {
	var ids []engine.ID
	var err *Error
	switch d := b.decision; {
	case d.Shape == engine.PickTargets:
		ids, err = b.pickTargets(list, b.decision.Slots)
	case d.Kind == engine.TriggerOrder:
		ids, err = b.pickTriggers(list)
	case d.Shape == engine.Arrange:
		if ids, err = b.pickInOrder(list); d.Rule == "616.1" && len(ids) == len(d.Candidates)-1 { // the last effect is no choice
			if i := slices.IndexFunc(d.Candidates, func(m engine.Mention) bool { return !slices.Contains(ids, m.ID) }); i >= 0 {
				ids = append(ids, d.Candidates[i].ID)
			}
		}
	default:
		ids, err = b.pickCandidates(list)
	}
	return engine.Choose{IDs: ids}, err
}

func (b *board) pickCandidates(list []name) ([]engine.ID, *Error) {
	p := purpose{zone: engine.Battlefield, serves: always(among(b.decision.Candidates))}
	if len(b.decision.Candidates) > 0 {
		p.zone = b.decision.Candidates[0].Zone
	}
	return b.pick(list, p)
}

// pickInOrder names candidates by their cards, since the source of an effect may have gone to another zone.
func (b *board) pickInOrder(list []name) ([]engine.ID, *Error) {
	var ids []engine.ID
	for _, n := range list {
		cards, err := b.fitting(n)
		if err != nil {
			return nil, err
		}
		for range n.count {
			id := cards[0].ID // if it is no candidate, the engine will say so
			if i := slices.IndexFunc(b.decision.Candidates, func(m engine.Mention) bool {
				return !slices.Contains(ids, m.ID) && slices.ContainsFunc(cards, func(c engine.Mention) bool { return c.Card == m.Card && (c.Card != 0 || c.ID == m.ID) })
			}); i >= 0 {
				id = b.decision.Candidates[i].ID
			}
			ids = append(ids, id)
		}
	}
	return ids, nil
}

// pickTriggers names waiting abilities by their sources. Of one source's, each mention takes the next as they
// arose, unless it has a number.
func (b *board) pickTriggers(list []name) ([]engine.ID, *Error) {
	var ids, numbered []engine.ID
	for _, n := range list {
		if n.ability > 1 {
			if found := b.abilities(n, b.decision.Candidates); n.ability <= len(found) {
				numbered = append(numbered, found[n.ability-1].ID)
			}
		}
	}
	for _, n := range list {
		source := n
		source.ability, source.count = 0, 1
		cards, err := b.fitting(source)
		if err != nil {
			return nil, err
		}
		var found []engine.Mention
		if n.player == 0 {
			found = b.abilities(n, b.decision.Candidates)
		}
		for range n.count {
			i := n.ability - 1
			if n.ability <= 1 {
				i = max(0, slices.IndexFunc(found, func(m engine.Mention) bool {
					return !slices.Contains(ids, m.ID) && !slices.Contains(numbered, m.ID)
				}))
			}
			if i < len(found) {
				ids = append(ids, found[i].ID)
			} else {
				ids = append(ids, cards[0].ID) // no such ability waits, which the engine will say
			}
		}
	}
	return ids, nil
}

func readPay(r *reader, st *statement) {
	c := r.clauses(paymentClauses)
	st.answer = func(b *board) (engine.Answer, *Error) {
		return c.complete(b, term{}, func(_ int, _ []engine.ID, payment engine.Payment) engine.Answer {
			return engine.Pay{Payment: payment}
		})
	}
}

func readOrder(r *reader, st *statement) {
	st.names = r.list()
	st.answer = func(b *board) (engine.Answer, *Error) { return b.choose(st.names) }
}

func readList(r *reader, st *statement) {
	list := r.list()
	st.answer = func(b *board) (engine.Answer, *Error) { return b.choose(list) }
}

func readKeep(r *reader, st *statement) {
	var list []name
	if !r.done() {
		r.oneOf("bottoming")
		list = r.listOrNothing()
	}
	st.answer = func(b *board) (engine.Answer, *Error) {
		ids, err := b.pickCandidates(list)
		return engine.Keep{Bottom: ids}, err
	}
}
