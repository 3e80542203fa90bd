package scene

import (
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
)

const maxPlayers = 4

var (
	absentPlayer = code("absent-player", `this scene has no player {0}; "players: 3" or "players: 4" adds C and D`)
	playerLeft   = code("player-left", "{0} has left the game")
	whomToAttack = code("whom-to-attack", `{0} has several opponents; say whom, as in "{0} attacks {1} with"`)
)

var playerVerbs = []verb{
	{words: "players", form: "players: 4", role: setting, read: readPlayers},
	{words: "monarch", form: "monarch: A", role: setting, read: readMonarch},
	{words: "votes", form: "A votes for WORD", role: answering, read: readVote},
}

const voting engine.Rule = "701.38a"

func readVote(r *reader, st *statement) {
	r.oneOf("for")
	word := strings.ToLower(r.span(r.pos, len(r.tokens)))
	r.pos = len(r.tokens)
	fixed(engine.ChooseName{Name: word})(r, st)
}

func readMonarch(r *reader, st *statement) {
	r.once(st)
	monarch := r.onePlayer("")
	st.set = func(s *setup) *Error {
		s.Monarch = monarch.ID()
		return nil
	}
}

func isMonarch(b *board, p engine.Player) (bool, []term, *Error) {
	if b.view().Monarch == p.ID() {
		return true, []term{phrased("monarch")}, nil
	}
	return false, []term{phrased("not {0}", phrased("monarch"))}, nil
}

func monarchLine(p engine.Position) []string {
	if monarch, ok := p.Monarch.Player(); ok {
		return []string{"monarch: " + monarch.String()}
	}
	return nil
}

func readPlayers(r *reader, st *statement) {
	r.once(st)
	st.players = r.number(2, maxPlayers)
	st.set = func(s *setup) *Error {
		s.players = st.players
		return nil
	}
}

// player takes "A" to "D", or with the suffix "s" "A's" to "D's".
func (r *reader) player(suffix string) (engine.Player, bool) {
	for p, letter := range [maxPlayers]string{"a", "b", "c", "d"} {
		if r.take(letter+suffix) || r.take("player "+letter+suffix) {
			r.lastPlayer = max(r.lastPlayer, engine.Player(p))
			return engine.Player(p), true
		}
	}
	return engine.B, false
}

// onePlayer is player where one must come.
func (r *reader) onePlayer(suffix string) engine.Player {
	p, found := r.player(suffix)
	if !found && !r.failOnStranger() {
		apostrophe := strings.Repeat("'", len(suffix))
		r.unknown([]string{"A" + apostrophe + suffix, "B" + apostrophe + suffix})
	}
	return p
}

// Players returns the most players that a branch has.
func (s *Scene) Players() int {
	most := 2
	for _, st := range s.statements {
		if st != nil {
			most = max(most, st.players)
		}
	}
	return most
}

// checkPlayers faults the lines that name a player whom one of their branches lacks.
func (s *Scene) checkPlayers() {
	for i := range max(len(s.Branches), 1) {
		var own part
		if i < len(s.Branches) {
			own = s.Branches[i].part
		}
		all, players := slices.Concat(s.trunk.setup, own.setup, s.trunk.script, own.script), 2
		for _, st := range all {
			if st.players > 0 {
				players = st.players
			}
		}
		for _, st := range all {
			if int(st.lastPlayer) >= players && st.err == nil && s.fatal == nil {
				st.err = fail(absentPlayer, st.lastPlayer.String())
				s.note(st)
			}
		}
	}
}

// seating is what a position's lines say of one player.
type seating struct {
	engine.Other
	filler int
	// lifeLine and zoneLine are the latest such lines, or 0.
	lifeLine, zoneLine int
}

// seat gives the position its players, and fills their libraries.
func (s *setup) seat() *Error {
	var players []engine.Other
	for i, seat := range s.seats[:s.players] {
		p := engine.Player(i)
		if seat.lifeLine == 0 {
			seat.Life = startingLife(s.Position)
		}
		players = append(players, seat.Other)
		filler := item{count: seat.filler, placed: engine.Placed{Card: fillerCard(), Owner: p, Zone: engine.Library, Filler: true}}
		if len(seat.Deck) == 0 {
			if err := s.place(filler, 0); err != nil {
				return err
			}
		} else if seat.zoneLine != 0 {
			return fail(deckAndZones, p.String()).at(seat.zoneLine)
		}
	}
	s.SetPlayers(players)
	return nil
}

func playersLine(p engine.Position) []string {
	if len(p.Others) == 0 {
		return nil
	}
	return []string{"players: " + strconv.Itoa(len(p.Players()))}
}

// handOver has the players before the acting one pass, so that it gets priority.
func (r *runner) handOver(st *statement) *Error {
	if r.End().HasLeft(st.player) {
		return fail(playerLeft, st.player.String())
	}
	for passer := r.decision().Player; passer != st.player; passer = r.decision().Player {
		why := wouldEndStep
		if r.End().StackSize() > 0 {
			why = wouldResolve
		}
		if err := r.move(engine.Pass{}, st.line, true); err != nil {
			return err
		}
		if !onlyPassed(r.End()) {
			return fail(why, st.player.String(), passer.String())
		}
	}
	return nil
}
