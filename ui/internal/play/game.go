package play

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/bot"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/timeline"
)

// These refuse a text that is not one game.
var (
	ErrEmpty    = errors.New("the scene has no cards")
	ErrBranches = errors.New("the scene has branches")
)

const (
	// slice is how long the bot thinks before it gives way to the browser. Each time costs it a frame, and from 50 ms
	// on a player would feel the wait.
	slice = 40 * time.Millisecond
	// saveDelay lets the table start moving first.
	saveDelay = 40 * time.Millisecond
	// handOverDelay leaves the last step in view for the player who hands the device over.
	handOverDelay = 700 * time.Millisecond
)

// Game is a whole game: it keeps the pace, plays the bots' seats or hands the device over, and saves every move.
type Game struct {
	Timeline *timeline.Timeline
	Opponent Opponent

	room     *Room
	position engine.Position
	pace     pace

	slot *store.Slot
	// seen is the end of the line when it last changed, and unsaved says that it has not been stored since.
	seen    *engine.Game
	unsaved bool
	fault   error
	// warned is the warning that the player has taken note of.
	warned string
	// attended is the last game for which the bot was started or a hand-over was arranged.
	attended *engine.Game
	// busy is how much of a slice is used up when one answer of the bot's leads straight to the next.
	busy     time.Duration
	skipping bool
}

func (r *Room) load(text string, item store.Item) (*Game, error) {
	sc, _ := scene.Parse(text) // a game with a bad line opens up to that line, and the panel says so
	if len(sc.Branches) > 1 {
		return nil, ErrBranches
	}
	notes := notesOf(text)
	g := &Game{Opponent: notes.opponent(), room: r}
	for p := range g.pace.fullControl {
		g.pace.fullControl[p] = g.Opponent.IsPerson(engine.Player(p)) && r.Settings.On(fullControlSetting(engine.Player(p)))
	}
	t, err := timeline.NewGame(sc, g.pace.automatic, r.After)
	if err != nil {
		return nil, err
	}
	g.Timeline, g.position, g.seen, g.Opponent = t, t.Position(), t.End(), g.Opponent.among(t.Players())
	if !hasCards(g.position) {
		if broken := t.Line().Broken; broken != nil {
			return nil, broken
		}
		return nil, ErrEmpty
	}
	if t.Line().Broken != nil {
		item = store.Item{} // the stored text has lines that this game lacks
	}
	g.slot = r.games.Slot(item)
	games, declined := t.Games(), notes.declined()
	t.SetAsked(func(i int) bool { return slices.Contains(declined, i) || acted(games[i], games[i+1].Answered()) })
	if g.Opponent.HasFriend() {
		t.Stand()
	}
	t.OnChange(g.changed)
	return g, nil
}

func hasCards(p engine.Position) bool {
	return slices.ContainsFunc(p.Players(), func(o engine.Other) bool { return len(o.Deck) > 0 }) ||
		slices.ContainsFunc(p.Cards, func(c engine.Placed) bool { return !c.Filler })
}

// needsHandOver reports whether the game waits for a person who is not seated.
func (g *Game) needsHandOver() bool {
	awaited := g.Timeline.Awaited()
	return awaited != nil && g.Opponent.IsPerson(awaited.Decision(0).Player)
}

// AwaitsBot reports whether the game waits for a bot.
func (g *Game) AwaitsBot() bool { return g.Timeline.Awaited() != nil && !g.needsHandOver() }

// HasLeft reports whether the seated player is out of the game.
func (g *Game) HasLeft() bool { return g.Timeline.End().HasLeft(g.Timeline.Bottom()) }

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.Timeline.End().Decision(0).Kind == engine.GameOver }

func (g *Game) changed() {
	t := g.Timeline
	if g.room.game != g {
		return
	}
	if t.End() != g.seen {
		if !g.unsaved {
			g.room.After(saveDelay, g.Save)
		}
		g.seen, g.unsaved, g.attended = t.End(), true, nil
	}
	g.keepSkipping()
	g.noteCursor()
	awaited := t.Awaited()
	switch {
	case awaited == nil || awaited == g.attended:
	case g.AwaitsBot() && t.Line().Broken != nil: // it would play on in place of the lines that are left out
	case g.AwaitsBot():
		g.attended = awaited
		g.think(awaited, func(a engine.Answer, took time.Duration) {
			if g.room.Thought != nil {
				g.room.Thought(took)
			}
			if refusal := t.Submit(a); refusal != nil {
				panic(refusal) // the bot has tried its answer, and the page shows the game to copy
			}
		})
	case t.AtEnd() && t.Seated():
		g.attended = awaited
		g.room.After(handOverDelay, func() {
			if g.attended = nil; t.Awaited() == awaited && t.AtEnd() {
				t.Stand()
			}
		})
	}
}

// noteCursor lets a reload return to the past that the player is looking at.
func (g *Game) noteCursor() {
	looking := ""
	if t := g.Timeline; !t.AtEnd() && !t.Playing() {
		place := t.Place()
		looking = strconv.Itoa(place.Step) + " " + place.At
	}
	g.room.cursors.Set(g.slot.ID(), looking)
}

// returnToCursor leaves a friend's game at its end, where the curtain asks who is there.
func (g *Game) returnToCursor() {
	number, at, _ := strings.Cut(g.room.cursors.Get(g.slot.ID()), " ")
	if step, err := strconv.Atoi(number); err == nil && !g.Opponent.HasFriend() {
		g.Timeline.Visit(step, at)
	}
}

// think has the bot answer for whoever is asked, unless the game has moved on by then.
func (g *Game) think(game *engine.Game, then func(a engine.Answer, took time.Duration)) {
	g.room.After(0, func() {
		began := time.Now()
		awake := began.Add(-g.busy)
		pause := func() {
			if time.Since(awake) > slice {
				g.room.GiveWay()
				awake = time.Now()
			}
		}
		pause()
		a := bot.Bot{Seed: g.position.Seed, Pause: pause}.Answer(game)
		if g.room.game == g && g.Timeline.End() == game {
			then(a, time.Since(began))
		}
		if g.busy = 0; g.Timeline.Awaited() != nil {
			g.busy = time.Since(awake)
		}
	})
}

// Text returns the game as a scene.
func (g *Game) Text() string {
	text := g.Timeline.Text()
	if _, marked := header(text, "format"); !marked { // an imported scene may have none
		text = "format: 1\n" + text
	}
	return g.notes() + text
}

// Save stores the game now if it has changed. A failure shows in Warning, and the next move tries again.
func (g *Game) Save() {
	if g.unsaved {
		g.store(g.Text())
	}
}

func (g *Game) store(text string) {
	warning := g.Warning()
	g.unsaved, g.fault = false, g.slot.Save(text)
	if g.room.game == g {
		g.room.remember(g.slot.ID())
		g.room.Saved(text)
	}
	if g.Warning() != warning {
		g.room.Changed()
	}
}

// Warning returns the id of the message about saving that the player should see, or "".
func (g *Game) Warning() string { return warningOf(g.slot, g.fault) }

// Warned reports whether there is a warning, and the player has taken note of it.
func (g *Game) Warned() bool { return g.warned != "" && g.warned == g.Warning() }

// SetWarned takes note of the current warning.
func (g *Game) SetWarned() { g.warned = g.Warning() }

func warningOf(slot *store.Slot, fault error) string {
	switch {
	case fault != nil:
		return store.Message(fault)
	case slot.Forked():
		return "store.forked"
	}
	return ""
}

// Waiting returns the player to whom the device has to be handed, while all hands are hidden for that.
func (g *Game) Waiting() (engine.Player, bool) {
	t := g.Timeline
	return t.End().Decision(0).Player, !t.Seated() && t.AtEnd() && g.needsHandOver()
}

// FullControl reports whether the seated player is asked at every priority.
func (g *Game) FullControl() bool { return g.pace.fullControl[g.Timeline.Bottom()] }

// SetFullControl switches full control on or off for the seated player.
func (g *Game) SetFullControl(on bool) {
	g.pace.fullControl[g.Timeline.Bottom()] = on
	g.room.Settings.Switch(fullControlSetting(g.Timeline.Bottom()), on)
}

func fullControlSetting(p engine.Player) string { return "full-control-" + p.String() }

// PassUntil passes, and goes on passing and not attacking until the goal. It stops early for a question, a block, or
// a spell or ability of the opponent's to which the player could respond.
func (g *Game) PassUntil(goal Goal) {
	g.pace.until[g.Timeline.Bottom()] = goal
	g.Timeline.Draft().Answer(engine.Pass{})
}

// Hint has the bot suggest an answer, from what the seated player can see.
func (g *Game) Hint() {
	if game := g.Timeline.End(); g.Timeline.Awaited() == nil && !g.Over() {
		g.think(game, func(a engine.Answer, _ time.Duration) { g.Timeline.Suggest(game, a) })
	}
}

// Concede ends the game for the seated player.
func (g *Game) Concede() {
	t := g.Timeline
	if t.Submit(engine.Concede{Player: t.Bottom()}) == nil {
		g.seekEnd()
	}
}

// lastMove returns the number of answers before the seated player's last own one, or -1.
func (g *Game) lastMove() int {
	games, me := g.Timeline.Games(), g.Timeline.Bottom()
	asked := g.Timeline.Asked()
	for i := len(games) - 2; i >= 0; i-- {
		c, conceded := games[i+1].Answered().(engine.Concede)
		if conceded && c.Player == me || !conceded && slices.Contains(asked, i) && games[i].Decision(0).Player == me {
			return i
		}
	}
	return -1
}

// CanTakeBack reports whether the seated player has made a move.
func (g *Game) CanTakeBack() bool { return g.Timeline.Seated() && g.lastMove() >= 0 }

// TakeBack undoes the seated player's last move and all that followed it.
func (g *Game) TakeBack() {
	if g.CanTakeBack() {
		g.cut(g.lastMove())
	}
}

// PlayOnFromHere undoes all that follows the cursor.
func (g *Game) PlayOnFromHere() { g.cut(g.Timeline.Answers()) }

// PlayOn goes on from the end of a game that was cut short by a bad line.
func (g *Game) PlayOn() { g.cut(len(g.Timeline.Games()) - 1) }

func (g *Game) cut(answers int) {
	g.pace.until, g.skipping = [mostPlayers]Goal{}, false
	g.Timeline.Cut(answers)
}
