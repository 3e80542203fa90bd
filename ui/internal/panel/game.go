package panel

import (
	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/play"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

// playPage is what the panel adds for whole games.
type playPage struct {
	room  *play.Room
	lobby lobby
}

// Play makes the panel the page for whole games, or with nil an ordinary one.
func (p *Panel) Play(room *play.Room) {
	if p.play = nil; room != nil {
		p.play = &playPage{room: room, lobby: rememberedLobby(room)}
	}
}

// game returns the whole game on show, or nil.
func (p *Panel) game() *play.Game {
	if p.play == nil {
		return nil
	}
	return p.play.room.Game()
}

func (p *Panel) inLobby() bool { return p.play != nil && p.game() == nil }

func (p *Panel) seatName(player engine.Player) string {
	return p.w.T("play.player", words.Int("number", int(player)+1))
}

func (p *Panel) playTitle() string {
	if p.inLobby() {
		return p.w.T("play.title")
	}
	return joined(" · ", when(p.game().Opponent == play.Friend, p.seatName(p.t.Bottom())), p.turnName(p.t.View().Turn))
}

// gameButtons stand in the header.
func (p *Panel) gameButtons() []button {
	w, t, g := p.w, p.t, p.game()
	if g == nil {
		return nil
	}
	stage := t.Prompt().Stage
	return []button{
		{key: "hint", label: w.T("play.hint"), disabled: stage == timeline.Watching || stage == timeline.Over, press: func() {
			t.Cancel()
			g.Hint()
		}},
		{key: "take-back", class: "icon", label: w.T("play.take-back"), disabled: !g.CanTakeBack(), press: g.TakeBack},
	}
}

// gameTools set the pace.
func (p *Panel) gameTools() []group {
	w, t, g := p.w, p.t, p.game()
	tools := []button{option("full-control", w.T("play.full-control"), g.FullControl(), func() { g.SetFullControl(!g.FullControl()) })}
	view, theirs := t.View(), 0 // turns until the opponent's
	if view.Active == t.Bottom() {
		theirs = 1
	}
	until := []button{
		p.passUntil("until-end-step", w.T("play.until.end-step"), theirs, engine.EndStep),
		p.passUntil("until-my-turn", w.T("play.until.my-turn"), theirs+1, engine.FirstMain),
	}
	// They stay while they can't be used, or the page would change its height under a finger.
	until[1].disabled = t.Prompt().Stage != timeline.Acting
	until[0].disabled = until[1].disabled || theirs == 0 && view.Phase >= engine.EndStep
	groups := []group{{"", tools}, {w.T("play.until"), until}}
	if g.Warned() {
		groups = append(groups, group{w.T(g.Warning()), []button{p.exportButton("rescue")}})
	}
	return groups
}

// warnedButton moves a warning about saving out of the way, to the tools.
func (p *Panel) warnedButton() button {
	return button{key: "warned", label: p.w.T("play.warned"), press: p.game().SetWarned}
}

// gameMenu goes on top of the menu.
func (p *Panel) gameMenu() []group {
	w, g := p.w, p.game()
	if g == nil {
		return nil
	}
	closing := func(do func()) func() {
		return func() {
			p.closeSheet()
			do()
		}
	}
	// Whoever holds the device between two friends must not be shown their hands.
	hidden := !p.t.Seated() && !g.Over()
	return []group{
		{w.T("play.game"), []button{
			{key: "leave", label: w.T("play.leave"), press: closing(p.play.room.Leave)},
			p.exportButton("export"),
			{key: "concede", label: w.T("move.concede"), disabled: g.Over() || !p.t.Seated(), press: closing(g.Concede)},
		}},
		{w.T("play.moment"), []button{
			{key: "moment-link", label: w.T("edit.share"), disabled: hidden, press: func() { p.openShare(p.t.Link()) }},
			{key: "moment-edit", label: w.T("edit.open"), disabled: hidden, press: func() {
				g.Save()
				p.openEditor(p.t.Link())
			}},
		}},
	}
}

func (p *Panel) exportButton(key string) button {
	return button{key: key, label: p.w.T("play.export"), press: func() { download("game.scene", p.game().Text()) }}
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
	return words.Text("name", p.seatName(player))
}

func (c *Curtain) sit() button {
	player, _ := c.P.game().Waiting()
	return button{key: "sit", class: "primary", label: c.P.w.T("play.curtain.sit", c.P.awaited()), press: func() { c.P.t.Sit(player) }}
}
