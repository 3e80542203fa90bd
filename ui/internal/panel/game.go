package panel

import (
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

// SeatName names one of two people at one device.
func (p *Panel) SeatName(player engine.Player) string {
	return p.w.T("play.player", words.Int("number", int(player)+1))
}

// Standing tells a saved game from the others.
func (p *Panel) Standing(s play.Standing) string {
	return widget.Joined(" · ", p.w.T("play.saved.against."+string(s.Opponent)), p.turnName(s.Turn), p.outcome(s))
}

func (p *Panel) turnName(turn int) string {
	return widget.Either(turn == 0, p.w.T("play.opening"), p.w.T("play.turn", words.Int("number", turn)))
}

// outcome says how a game has ended, or returns "".
func (p *Panel) outcome(s play.Standing) string {
	winner := engine.A
	switch s.Result {
	case "":
		return ""
	case play.Drawn:
		return p.w.T("play.drawn")
	case play.WonByB:
		winner = engine.B
	}
	if s.Opponent == play.Friend {
		return p.w.T("play.won.named", words.Text("name", p.SeatName(winner)))
	}
	return p.w.T("play.won", p.w.Who("player", winner))
}

func (p *Panel) playTitle() string {
	if p.inLobby() {
		return p.w.T("play.title")
	}
	return widget.Joined(" · ", widget.When(p.game().Opponent == play.Friend, p.SeatName(p.t.Bottom())), p.turnName(p.t.View().Turn))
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
	view, theirs := t.View(), 0 // turns until the opponent's
	if view.Active == t.Bottom() {
		theirs = 1
	}
	until := []widget.Button{
		p.passUntil("until-end-step", w.T("play.until.end-step"), theirs, engine.EndStep),
		p.passUntil("until-my-turn", w.T("play.until.my-turn"), theirs+1, engine.FirstMain),
	}
	// They stay while they can't be used, or the page would change its height under a finger.
	until[1].Disabled = t.Draft().Prompt().Stage != draft.Acting
	until[0].Disabled = until[1].Disabled || theirs == 0 && view.Phase >= engine.EndStep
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
			{Key: "concede", Label: w.T("move.concede"), Disabled: g.Over() || !p.t.Seated(), Press: closing(g.Concede)},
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
	return words.Text("name", p.SeatName(player))
}

func (c *Curtain) sit() widget.Button {
	player, _ := c.P.game().Waiting()
	return widget.Button{Key: "sit", Class: "primary", Label: c.P.w.T("play.curtain.sit", c.P.awaited()), Press: func() { c.P.t.Sit(player) }}
}
