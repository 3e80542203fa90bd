package found

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/ask"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/words"
)

// teller tells one line.
type teller struct {
	*ask.Line
	w *words.Words
	// inFull says whose each card is, for a heading that would otherwise be another's too.
	inFull bool
	// responding is set while a response is told, which is plainly the other player's.
	responding bool
	// named holds the cards that the heading has named so far.
	named []engine.CardID
}

func newTeller(w *words.Words, l *ask.Line) *teller {
	// Only namesakes among the asked permanents need their numbers.
	namesakes := slices.DeleteFunc(words.Namesakes(l.Games), func(m engine.Mention) bool {
		return !m.Printed.Types.IsPermanent() || !slices.ContainsFunc(l.Cards, func(id engine.CardID) bool {
			return id != 0 && l.Position.Cards[id-1].Card.Name == m.Printed.Name
		})
	})
	return &teller{Line: l, w: w.Among(namesakes)}
}

func (t *teller) end() *engine.Game { return t.Games[len(t.Games)-1] }

func (t *teller) isAsked(id engine.CardID) bool { return id != 0 && slices.Contains(t.Cards, id) }

// heading says how the asked cards start and what the players do.
func (t *teller) heading() string {
	for i, p := range t.Plays { // a first telling finds the cards that the plays name
		if p.Game.Decision(engine.Omniscient).Shape != engine.Arrange {
			t.play(p, i)
		}
	}
	inPlays := t.named
	t.named = nil
	var clauses []string
	if t.Position.Active == engine.B && (t.inFull || t.isAboutTiming()) {
		clauses = append(clauses, t.w.T("found.their-turn"))
	}
	clauses = slices.Concat(clauses, t.brinks(), t.starts(inPlays))
	for i, p := range t.Plays {
		if clause := t.play(p, i); clause != "" {
			clauses = append(clauses, clause)
		}
	}
	if last := len(t.Plays) - 1; t.end().Turn() > 1 && (last < 0 || t.Plays[last].Game.Turn() < t.end().Turn()) {
		clauses = append(clauses, t.w.T("found.later", words.Count(t.end().Turn()-1)))
	}
	return capital(strings.Join(clauses, ", "))
}

func (t *teller) isAboutTiming() bool {
	return slices.ContainsFunc(t.Points, func(p ask.Point) bool { return p.Event.Kind == engine.FoundLegal }) ||
		slices.ContainsFunc(t.Plays, func(p ask.Play) bool { return p.Refusal != nil && p.Refusal.Reason == engine.NotYourTurn })
}

// brinks say who starts with less life than usual, or with no library.
func (t *teller) brinks() (clauses []string) {
	for i, life := range t.Position.Life {
		p := engine.Player(i)
		if life < usualLife {
			clauses = append(clauses, t.w.T("found.start.life", t.w.Who("player", p), words.Int("number", life)))
		}
		if !slices.ContainsFunc(t.Position.Cards, func(c engine.Placed) bool { return c.Owner == p && c.Zone == engine.Library }) {
			clauses = append(clauses, t.w.T("found.start.no-library", t.w.Who("player", p)))
		}
	}
	return clauses
}

const usualLife = 20

// starts places the asked cards, but for those in hand or on the battlefield whose plays say enough.
func (t *teller) starts(inPlays []engine.CardID) (clauses []string) {
	cards := t.Games[0].Cards()
	var there []string
	for _, id := range slices.Sorted(slices.Values(t.Cards)) {
		if id == 0 {
			continue
		}
		placed, m := t.Position.Cards[id-1], cards[id-1]
		isHost := slices.ContainsFunc(t.Position.Cards, func(c engine.Placed) bool { return c.Host == int(id) })
		switch {
		case placed.Host > 0:
			message := map[bool]string{true: "found.start.bestowed", false: "found.start.attached"}[placed.Bestowed]
			clauses = append(clauses, t.w.T(message, words.Text("card", t.name(m)), words.Text("host", t.name(cards[placed.Host-1]))))
		case placed.Transformed:
			m.Def = m.Printed.Halves[0]
			clauses = append(clauses, t.w.T("found.start.transformed", words.Text("card", t.name(m))))
		case placed.Zone == engine.Graveyard:
			clauses = append(clauses, t.w.T("found.start.graveyard", words.Text("card", t.name(m))))
		case placed.Zone == engine.Library:
			clauses = append(clauses, t.w.T("found.start.library", words.Text("card", t.name(m))))
		case isHost || slices.Contains(inPlays, id):
		case placed.Zone == engine.Hand:
			clauses = append(clauses, t.w.T("found.start.hand", words.Text("card", t.name(m))))
		default:
			there = append(there, t.name(m))
		}
	}
	if len(there) > 1 && t.inFull {
		there = []string{t.w.T("found.start.after", words.Text("card", there[len(there)-1]), words.Text("others", t.w.List(there[:len(there)-1])))}
	}
	if len(there) > 0 {
		clauses = slices.Insert(clauses, 0, t.w.T("found.start.battlefield", words.Text("card", t.w.List(there))))
	}
	return clauses
}

// name says at its first mention that a card is the opponent's, unless it is cast in response.
func (t *teller) name(m engine.Mention) string {
	if p, isPlayer := m.ID.Player(); isPlayer {
		return t.w.T("found.player", t.w.Who("player", p))
	}
	name := t.short(t.w.Name(engine.Mention{Card: m.Card, Printed: m.Printed, Def: m.Def, Number: m.Number, Zone: m.Zone}))
	first := !slices.Contains(t.named, m.Card)
	t.named = append(t.named, m.Card)
	if first && m.Owner == engine.B && (t.inFull || t.isAsked(m.Card) && (!t.responding || m.Zone != engine.Hand)) {
		name = t.w.T("found.theirs", words.Text("card", name))
	}
	if t.isTrigger(m) {
		return t.w.T("found.trigger", words.Text("card", name))
	}
	if m.Ability != nil {
		return t.w.T("found.ability", words.Text("card", name))
	}
	return name
}

// short cuts a name at its comma, which would read as the end of a clause, unless another card starts the same.
func (t *teller) short(name string) string {
	start, rest, _ := strings.Cut(name, ", ")
	for _, c := range t.Position.Cards {
		if other := t.w.CardName(c.Card); !c.Filler && strings.HasPrefix(other, start) && !strings.HasPrefix(name, other) {
			return name
		}
	}
	if _, number, numbered := strings.Cut(rest, " #"); numbered {
		return start + " #" + number
	}
	return start
}

// names leaves the numbers off several namesakes.
func (t *teller) names(mentions []engine.Mention) words.Arg {
	var all []string
	for _, m := range mentions {
		if slices.ContainsFunc(mentions, func(o engine.Mention) bool { return o.Card != m.Card && o.Printed == m.Printed }) {
			m.Number = 0
		}
		if name := t.name(m); !slices.Contains(all, name) {
			all = append(all, name)
		}
	}
	return words.Text("cards", t.w.List(all))
}

func (t *teller) play(p ask.Play, index int) string {
	m := words.MoveOf(p.Game, p.Answer, engine.Omniscient)
	t.responding = p.Game.StackSize() > 0
	switch a := p.Answer.(type) {
	case engine.PlayLand:
		return t.timed(p, index, t.bare(m, "found.plays", t.short(t.w.Name(m.Card))))
	case engine.Cast:
		if half := a.Way.Half; half == engine.LeftHalf || half == engine.RightHalf {
			m.Card.Def = m.Card.Printed.Halves[half-engine.LeftHalf]
		}
		if len(m.Objects) == 0 && p.Game.StackSize() == 0 {
			return t.timed(p, index, t.bare(m, "found.casts", t.aimed(p, m, t.short(t.w.Name(m.Card))+t.way(a.Way, m.Card.Def), a.X, a.Way.Modes)))
		}
		return t.timed(p, index, t.aimed(p, m, t.name(m.Card)+t.way(a.Way, m.Card.Def), a.X, a.Way.Modes))
	case engine.Activate:
		if keywordOf(p, a) == "equip" && len(m.Objects) == 1 {
			return t.timed(p, index, t.w.T("found.equip", words.Text("card", t.name(m.Card)), t.names(m.Objects))+t.helpers(m, false))
		}
		return t.timed(p, index, t.aimed(p, m, t.ability(p, a, m), a.X, a.Modes))
	case engine.Attack:
		for _, defender := range p.Game.Decision(engine.Omniscient).Defenders {
			if slices.Contains(a.Defenders, defender.ID) && defender.Printed != nil {
				return t.w.T("found.attack.on", words.Text("card", t.name(defender)), t.names(m.Objects))
			}
		}
		return t.w.T("found.attack", t.names(m.Objects))
	case engine.Block:
		if len(m.Objects) == 0 {
			return ""
		}
		return t.w.T("found.block", t.names(m.Objects))
	case engine.Pay:
		return t.w.T("found.paying") + t.helpers(m, p.Refusal != nil)
	}
	return t.choice(p, m)
}

// bare gives a verb to a play that would otherwise be only a name.
func (t *teller) bare(m words.Move, message, play string) string {
	t.named = append(t.named, m.Card.Card)
	return t.w.T(message, t.w.Who("player", m.Player), words.Text("card", play))
}

// longestCost is the most letters of a cost that can stand for its ability.
const longestCost = 14

// ability names an activated ability by its keyword, or among several by its cost or else its number.
func (t *teller) ability(p ask.Play, a engine.Activate, m words.Move) string {
	source := words.Text("card", t.name(m.Card))
	if keyword := keywordOf(p, a); keyword != "" {
		return t.w.T("found.activated.named", source, words.Text("name", t.w.Cards().KeywordNamed(keyword)))
	}
	var costs []string
	for _, o := range p.Game.Now().Table(engine.Omniscient).Objects() {
		if o.ID != a.Source {
			continue
		}
		for _, paragraph := range t.w.RulesText(o) {
			if cost, _, activated := strings.Cut(paragraph, ":"); activated {
				costs = append(costs, strings.TrimSpace(cost))
			}
		}
		if n := len(o.Activated()); n != len(costs) {
			costs = make([]string, n)
		}
	}
	if len(costs) < 2 || a.Ability >= len(costs) {
		return t.w.T("found.activated", source)
	}
	cost := costs[a.Ability]
	if cost == "" || utf8.RuneCountInString(cost) > longestCost || slices.Contains(slices.Delete(costs, a.Ability, a.Ability+1), cost) {
		return t.w.T("found.ability.numbered", source, words.Int("number", a.Ability+1))
	}
	if strings.Contains(cost, "{") { // a loyalty cost is plain enough alone
		source = words.Text("card", t.w.T("found.activated", source))
	}
	return t.w.T("found.activated.named", source, words.Text("name", cost))
}

func keywordOf(p ask.Play, a engine.Activate) string {
	for _, o := range p.Game.Ways(a.Source) {
		if way, ok := o.Answer.(engine.Activate); ok && way.Ability == a.Ability {
			return o.Keyword
		}
	}
	return ""
}

func (t *teller) way(way engine.Way, c *card.Card) string {
	if manners := t.w.Manners(way); len(manners) > 0 {
		return " " + t.w.List(manners)
	}
	if _, bestow := card.Find[card.Bestow](c.Abilities); bestow {
		return " " + t.w.T("found.as-creature")
	}
	return ""
}

// aimed adds a play's choices. A target that is the very spell being answered goes without saying.
func (t *teller) aimed(p ask.Play, m words.Move, clause string, x int, modes engine.Modes) string {
	var details []string
	if x > 0 {
		details = append(details, "X = "+strconv.Itoa(x))
	}
	for _, mode := range modes.Numbers() {
		details = append(details, t.w.T("found.mode", words.Int("number", mode)))
	}
	if details != nil {
		clause += " (" + strings.Join(details, ", ") + ")"
	}
	answers := len(m.Objects) == 1 && m.Objects[0].Ability == nil && m.Objects[0].ID == topOf(p.Game)
	if len(m.Objects) > 0 && !answers {
		clause = t.w.T("found.on", words.Text("play", clause), t.names(m.Objects))
	}
	return clause + t.helpers(m, p.Refusal != nil && !isTargetRefusal(p.Refusal, m))
}

// topOf returns the top of the stack, or 0.
func topOf(g *engine.Game) engine.ID {
	if stack := g.Now().Table(engine.Omniscient).Stack; len(stack) > 0 {
		return stack[len(stack)-1].ID
	}
	return 0
}

func isTargetRefusal(r *engine.Refusal, m words.Move) bool {
	return slices.ContainsFunc(m.Objects, func(o engine.Mention) bool { return o.ID == r.Subject.ID })
}

// helpers names the asked cards that help to pay, and says if props improvise or convoke.
func (t *teller) helpers(m words.Move, all bool) (text string) {
	for _, use := range []struct {
		engine.Use
		message string
	}{
		{engine.ForMana, "found.use.mana"}, {engine.Improvising, "found.use.improvise"}, {engine.Convoking, "found.use.convoke"},
		{engine.Tapping, "found.use.tap"}, {engine.Sacrificing, "found.use.sacrifice"}, {engine.Discarding, "found.use.discard"},
		{engine.Exiling, "found.use.exile"}, {engine.Returning, "found.use.return"},
	} {
		var asked, props []engine.Mention
		for _, h := range m.Helpers {
			switch {
			case h.Use != use.Use || h.Object.Card == m.Card.Card && h.Use != engine.Sacrificing:
			case t.isAsked(h.Object.Card):
				asked = append(asked, h.Object)
			default:
				props = append(props, h.Object)
			}
		}
		if all || asked == nil && use.Use != engine.ForMana {
			asked = append(asked, props...)
		}
		if len(asked) == 1 && asked[0].ID == m.Card.ID {
			text += " " + t.w.T("found.use.itself")
		} else if asked != nil {
			text += " " + t.w.T(use.message, t.names(asked))
		}
	}
	return text
}

func (t *teller) timed(p ask.Play, index int, clause string) string {
	play := words.Text("play", clause)
	switch stack := p.Game.Now().Table(engine.Omniscient).Stack; {
	case len(stack) > 0 && (index == 0 || !t.isLast(t.Plays[index-1], stack[len(stack)-1])):
		top, objects := stack[len(stack)-1], words.MoveOf(p.Game, p.Answer, engine.Omniscient).Objects
		if t.isTrigger(top.Mention) && len(objects) == 1 && objects[0].Card == top.Card && objects[0].Ability == nil {
			return t.w.T("found.in-response.its", play)
		}
		return t.w.T("found.in-response.to", play, words.Text("card", t.name(top.Mention)))
	case len(stack) > 0:
		return t.w.T("found.in-response", play)
	case index > 0 && t.Plays[index-1].Game.Turn() < p.Game.Turn():
		return t.w.T("found.next-turn", play)
	case index > 0 && p.Game.Phase() == engine.SecondMain && t.Plays[index-1].Game.Phase() < engine.SecondMain:
		return t.w.T("found.after-combat", play)
	case index > 0:
		return t.w.T("found.then", play)
	}
	return clause
}

// isLast reports whether the top of the stack is what a play has put there.
func (t *teller) isLast(p ask.Play, top engine.Object) bool {
	m := words.MoveOf(p.Game, p.Answer, engine.Omniscient)
	_, activates := p.Answer.(engine.Activate)
	return m.Card.Card == top.Card && activates == (top.Ability != nil) && !t.isTrigger(top.Mention)
}

func (t *teller) isTrigger(m engine.Mention) bool {
	return m.Ability != nil && slices.ContainsFunc(t.Games, func(g *engine.Game) bool {
		return slices.ContainsFunc(g.Steps(engine.Omniscient), func(s engine.Step) bool {
			return slices.ContainsFunc(s.Events, func(e engine.Event) bool { return e.Kind == engine.TriggerStacked && e.Subject.ID == m.ID })
		})
	})
}

// castAfter names the spell, if any, that a yes has cast.
func (t *teller) castAfter(p ask.Play) string {
	for _, g := range t.Games[slices.Index(t.Games, p.Game)+1:] {
		for _, step := range g.Steps(engine.Omniscient) {
			if i := slices.IndexFunc(step.Events, func(e engine.Event) bool { return e.Kind == engine.SpellCast }); i >= 0 {
				e := step.Events[i]
				return t.w.T("found.casting", words.Text("cards", t.name(e.Subject)+t.way(e.Way, e.Subject.Def)))
			}
		}
		if g.Decision(engine.Omniscient).Kind == engine.Priority {
			break
		}
	}
	return ""
}

var choices = map[engine.DecisionKind]string{
	engine.CopyChoice: "found.copying", engine.LegendChoice: "found.keeping", engine.TriggerTargets: "found.targeting",
	engine.NewTargets: "found.targeting", engine.SacrificeChoice: "found.sacrificing", engine.DiscardChoice: "found.discarding",
}

func (t *teller) choice(p ask.Play, m words.Move) string {
	d := p.Game.Decision(engine.Omniscient)
	switch a := p.Answer.(type) {
	case engine.Yes:
		return t.castAfter(p)
	case engine.No:
		return t.w.T(map[bool]string{true: "found.not-paying", false: "found.declining"}[d.Shape == engine.PayCost])
	case engine.Choose:
		switch isPlayer := func(m engine.Mention) bool { return m.Printed == nil }; {
		case len(a.IDs) == 0, !t.inFull && d.Kind != engine.NewTargets && !slices.ContainsFunc(m.Objects, func(o engine.Mention) bool { return !isPlayer(o) }):
			return ""
		case d.Kind == engine.TriggerOrder:
			return t.w.T("found.first", t.names(m.Objects[len(m.Objects)-1:]))
		case d.Shape == engine.Arrange:
			m.Objects[0].Ability = nil
			return t.w.T("found.first", t.names(m.Objects[:1]))
		}
		return t.w.T(cmp.Or(choices[d.Kind], "found.choosing"), t.names(m.Objects))
	case engine.ChooseColor, engine.Put:
		return t.w.T("found.choosing", words.Text("cards", uncapital(t.w.Answer(a), t.w)))
	}
	for i, o := range d.Options {
		if o.Answer == p.Answer && o.Cast != nil {
			return t.w.T("found.casting", words.Text("cards", t.name(d.Source)+t.way(o.Cast.Way, d.Source.Def)))
		}
		if o.Answer == p.Answer && o.Clauses != nil {
			return t.w.T("found.choosing", words.Text("cards", t.w.T("found.mode", words.Int("number", i+1))))
		}
	}
	return t.w.T("found.choosing", words.Text("cards", t.w.Answer(p.Answer)))
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

func uncapital(text string, w *words.Words) string {
	if w.Lang() == words.German {
		return text
	}
	return strings.ToLower(text)
}
