package panel

import (
	"strconv"
	"strings"

	"github.com/vugu/vugu"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/play"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// playPage is what the panel adds for whole games.
type playPage struct {
	room  *play.Room
	lobby vugu.Builder
}

// Play makes the panel the page for whole games. The lobby covers it while no game is open.
func (p *Panel) Play(room *play.Room, lobby vugu.Builder) { p.play = &playPage{room, lobby} }

// game returns the whole game on show, or nil.
func (p *Panel) game() *play.Game {
	if p.play == nil {
		return nil
	}
	return p.play.room.Game()
}

func (p *Panel) inLobby() bool { return p.play != nil && p.game() == nil }

// SeatName names one of the people at one device. More than two go by the letters that the log has for them.
func (p *Panel) SeatName(player engine.Player, players int) string {
	return p.w.T("play.player", words.Text("number", widget.Either(players > 2, player.String(), strconv.Itoa(int(player)+1))))
}

// Standing tells a saved game from the others.
func (p *Panel) Standing(s play.Standing) string {
	return widget.Joined(" · ", p.against(s.Opponent), p.turnName(s.Turn), p.outcome(s))
}

func (p *Panel) against(o play.Opponent) string {
	all := len(o.Seats())
	if all == 1 {
		return p.w.T("play.saved.against." + string(o))
	}
	var parts []string
	friends := strings.Count(string(o), string(play.Friend))
	if friends > 0 {
		parts = append(parts, p.w.T("seat.friends", words.Count(friends)))
	}
	if friends < all {
		parts = append(parts, p.w.T("seat.bots", words.Count(all-friends)))
	}
	return p.w.T("seat.against", words.Text("names", p.w.List(parts)))
}

func (p *Panel) turnName(turn int) string {
	return widget.Either(turn == 0, p.w.T("play.opening"), p.w.T("play.turn", words.Int("number", turn)))
}

// outcome says how a game has ended, or returns "".
func (p *Panel) outcome(s play.Standing) string {
	winner, won := s.Result.Winner()
	players := len(s.Opponent.Seats()) + 1
	switch {
	case !won:
		return widget.When(s.Result == play.Drawn, p.w.T("play.drawn"))
	case s.Opponent.HasFriend():
		return p.w.T("play.won.named", words.Text("name", p.SeatName(winner, players)))
	}
	w := p.w.Players(players)
	return w.T("play.won", w.Who("player", winner))
}

func (p *Panel) playTitle() string {
	if p.inLobby() {
		return p.w.T("play.title")
	}
	return widget.Joined(" · ", widget.When(p.game().Opponent.HasFriend(), p.SeatName(p.t.Bottom(), p.t.Players())), p.turnName(p.t.View().Turn))
}

// gameButtons stand in the header.
func (p *Panel) gameButtons() []widget.Button {
	w, t, g := p.w, p.t, p.game()
	if g == nil {
		return nil
	}
	stage := t.Draft().Prompt().Stage
	return []widget.Button{
		{Key: "hint", Label: w.T("play.hint"), Disabled: stage == draft.Watching || stage == draft.Over, Press: func() {
			t.Draft().Cancel()
			g.Hint()
		}},
		{Key: "take-back", Class: "icon", Label: w.T("play.take-back"), Disabled: !g.CanTakeBack(), Press: g.TakeBack},
	}
}

// gameTools set the pace.
func (p *Panel) gameTools() []widget.Group {
	w, t, g := p.w, p.t, p.game()
	tools := []widget.Button{widget.Option("full-control", w.T("play.full-control"), g.FullControl(), func() { g.SetFullControl(!g.FullControl()) })}
	view, last := t.View(), p.beforeMe()
	endStep := play.Goal{Phase: engine.EndStep, Of: last.ID()}
	if view.Active != last {
		endStep.Turn = 1
	}
	until := []widget.Button{
		p.passUntil("until-end-step", widget.Either(t.Players() == 2, w.T("play.until.end-step"), w.Turn(last, engine.EndStep)), endStep),
		p.passUntil("until-my-turn", w.T("play.until.my-turn"), play.Goal{Turn: 1, Phase: engine.FirstMain, Of: t.Bottom().ID()}),
	}
	// They stay while they can't be used, or the page would change its height under a finger.
	until[1].Disabled = t.Draft().Prompt().Stage != draft.Acting
	until[0].Disabled = until[1].Disabled || view.Active == last && view.Phase >= engine.EndStep
	groups := []widget.Group{{Label: "", Buttons: tools}, {Label: w.T("play.until"), Buttons: until}}
	if g.Warned() {
		groups = append(groups, widget.Group{Label: w.T(g.Warning()), Buttons: []widget.Button{p.exportButton("rescue")}})
	}
	return groups
}

// warnedButton moves a warning about saving out of the way, to the tools.
func (p *Panel) warnedButton() widget.Button {
	return widget.Button{Key: "warned", Label: p.w.T("play.warned"), Press: p.game().SetWarned}
}

// gameMenu goes on top of the menu.
func (p *Panel) gameMenu() []widget.Group {
	w, g := p.w, p.game()
	if g == nil {
		return nil
	}
	closing := func(do func()) func() {
		return func() {
			p.CloseSheet()
			do()
		}
	}
	// Whoever holds the device between two friends must not be shown their hands.
	hidden := !p.t.Seated() && !g.Over()
	return []widget.Group{
		{Label: w.T("play.game"), Buttons: []widget.Button{
			{Key: "leave", Label: w.T("play.leave"), Press: closing(p.play.room.Leave)},
			p.exportButton("export"),
			{Key: "concede", Label: w.T("move.concede"), Disabled: g.Over() || !p.t.Seated() || g.HasLeft(), Press: closing(g.Concede)},
		}},
		{Label: w.T("play.moment"), Buttons: []widget.Button{
			{Key: "moment-link", Label: w.T("edit.share"), Disabled: hidden, Press: func() { p.openShare(p.t.Link()) }},
			{Key: "moment-edit", Label: w.T("edit.open"), Disabled: hidden, Press: func() {
				g.Save()
				p.openEditor(p.t.Link())
			}},
		}},
	}
}

func (p *Panel) exportButton(key string) widget.Button {
	return widget.Button{Key: key, Label: p.w.T("play.export"), Press: func() { widget.Download("game.scene", p.game().Text()) }}
}

// GameNotes are a warning about saving.
type GameNotes struct{ P *Panel }

// Curtain covers the table while the device changes hands.
type Curtain struct{ P *Panel }

func (p *Panel) curtained() bool {
	if p.game() == nil {
		return false
	}
	_, waiting := p.game().Waiting()
	return waiting
}

// awaited names the player whom the curtain waits for.
func (p *Panel) awaited() words.Arg {
	player, _ := p.game().Waiting()
	return words.Text("name", p.SeatName(player, p.t.Players()))
}

func (c *Curtain) sit() widget.Button {
	player, _ := c.P.game().Waiting()
	return widget.Button{Key: "sit", Class: "primary", Label: c.P.w.T("play.curtain.sit", c.P.awaited()), Press: func() { c.P.t.Sit(player) }}
}
