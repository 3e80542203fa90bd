package play

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/store"
)

// notes are what a saved game says beside its play, in lines such as "# opponent: bot". They are comments, so that a
// saved game is an ordinary scene.
type notes map[string]string

func notesOf(text string) notes {
	found := notes{}
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if comment, ok := strings.CutPrefix(strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")), "#"); ok {
			name, value, _ := strings.Cut(strings.ToLower(comment), ":")
			name = strings.TrimSpace(name)
			found[name] = cmp.Or(found[name], strings.TrimSpace(value))
		}
	}
	return found
}

func note(name, value string) string {
	if value == "" {
		return ""
	}
	return "# " + name + ": " + value + "\n"
}

func (n notes) opponent() Opponent { return Opponents(Opponent(n["opponent"]).Seats()...) }

// declined lists the decisions, by the number of answers before them, at which a person was asked and did no more than
// they had to.
func (n notes) declined() (answers []int) {
	for field := range strings.FieldsSeq(n["declined"]) {
		if i, err := strconv.Atoi(field); err == nil {
			answers = append(answers, i)
		}
	}
	return answers
}

// notes also say how the game stands, which spares the list of saved games playing each of them.
func (g *Game) notes() string {
	games := g.Timeline.Games()
	var declined []string
	for _, i := range g.Timeline.Asked() {
		if i+1 < len(games) && g.Opponent.IsPerson(games[i].Decision(0).Player) && !acted(games[i], games[i+1].Answered()) {
			declined = append(declined, strconv.Itoa(i))
		}
	}
	s := g.Standing()
	return note("opponent", string(s.Opponent)) + note("turn", strconv.Itoa(s.Turn)) + note("result", string(s.Result)) +
		note("declined", strings.Join(declined, " "))
}

// Result is how a game has ended, as a saved game says it. It is empty while the game goes on.
type Result string

// Drawn is the result without a winner.
const Drawn Result = "draw"

// WonBy returns the result in which a player has won.
func WonBy(p engine.Player) Result { return Result(strings.ToLower(p.String()) + " won") }

// Winner returns the player who has won, if one has.
func (r Result) Winner() (engine.Player, bool) {
	for p := range engine.Player(mostPlayers) {
		if r == WonBy(p) {
			return p, true
		}
	}
	return 0, false
}

// Standing tells one game from another. Turn is 0 while hands are being kept.
type Standing struct {
	Opponent Opponent
	Turn     int
	Result   Result
}

// Standing returns how the game stands at its end.
func (g *Game) Standing() Standing { return standing(g.Opponent, g.Timeline.End()) }

func standing(o Opponent, end *engine.Game) Standing {
	v := end.Now().Table(0)
	s := Standing{Opponent: o.among(len(v.Seats)), Turn: end.Turn()}
	switch winner := slices.IndexFunc(v.Seats, func(seat engine.Seat) bool { return !seat.Lost }); {
	case !v.Over:
	case winner >= 0:
		s.Result = WonBy(engine.Player(winner))
	default:
		s.Result = Drawn
	}
	return s
}

// Standing returns how a saved game stands. One that has no notes on that is played through, once.
func (r *Room) Standing(item store.Item) Standing {
	n := notesOf(item.Text)
	result := Result(n["result"])
	_, won := result.Winner()
	if turn, err := strconv.Atoi(n["turn"]); err == nil && (won || result == "" || result == Drawn) {
		return Standing{n.opponent(), turn, result}
	}
	s, known := r.standings[item.Text]
	if !known {
		sc, _ := scene.Parse(item.Text)
		s = Standing{Opponent: n.opponent()}
		if end := sc.Run(0).End(); end != nil {
			s = standing(s.Opponent, end)
		}
		r.standings[item.Text] = s
	}
	return s
}

// header returns what follows "name:" in the first such line of a scene, without reading the scene.
func header(text, name string) (value string, found bool) {
	for line := range strings.Lines(text) {
		if key, value, ok := strings.Cut(line, ":"); ok && strings.EqualFold(strings.TrimSpace(key), name) {
			return strings.TrimSpace(value), true
		}
	}
	return "", false
}

// Title returns the title of a saved game, or "".
func Title(item store.Item) string {
	title, _ := header(item.Text, "title")
	return title
}
