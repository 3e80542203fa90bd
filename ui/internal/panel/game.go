package panel

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/play"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

// playPage is what the panel adds for whole games.
type playPage struct {
	room  *play.Room
	lobby lobby
	// link is the address of the moment that was last shared, and linked the table that it shows.
	link   string
	linked *engine.View
}

// Play makes the panel the page for whole games, or with nil an ordinary one.
func (p *Panel) Play(room *play.Room) {
	if p.play = nil; room != nil {
		p.play = &playPage{room: room}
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
	turn := p.t.View().Turn
	title := either(turn == 0, p.w.T("play.opening"), p.w.T("play.turn", words.Int("number", turn)))
	return joined(" · ", when(p.game().Opponent == play.Friend, p.seatName(p.t.Bottom())), title)
}

// gamePrompt changes a lesson's prompt into a game's.
func (p *Panel) gamePrompt(ask prompt) prompt {
	w, t, g, d := p.w, p.t, p.game(), p.t.Prompt()
	toEnd := func() {
		_, last := t.Cursor()
		t.Seek(last)
	}
	switch {
	case t.Playing():
		return prompt{class: "box prompt", actions: []button{{key: "skip", label: w.T("play.skip"), press: toEnd}}}
	case !t.AtEnd():
		return prompt{class: "box prompt", title: w.T("play.past"), actions: []button{
			{key: "now", class: "primary", label: w.T("play.now"), press: toEnd},
			{key: "from-here", label: w.T("play.from-here"), detail: w.T("play.from-here.note"), press: g.PlayOnFromHere},
		}}
	case d.Stage == timeline.Watching && t.Seated():
		return prompt{class: "box prompt", note: w.T("play.waiting")}
	case d.Stage == timeline.Over:
		ask.title = p.result()
		ask.actions = []button{{key: "again", class: "primary", label: w.T("play.new"), press: p.play.room.Leave}}
	case d.Stage == timeline.Acting:
		ask.actions = p.passes()
	case d.Decision.Kind == engine.Attackers && len(d.Chosen) == 0:
		all := engine.Attack{}
		for _, m := range d.Decision.Candidates {
			all.With = append(all.With, m.ID)
		}
		ask.actions = append(ask.actions, p.answer("attack-all", w.T("play.attack-all"), all))
	}
	if move, hinted := t.Hint(); hinted && (d.Stage == timeline.Acting || d.Decision.Kind != engine.Priority) {
		ask.hint = p.suggestion(move)
		ask.actions = append(ask.actions, p.answer("follow-hint", w.T("play.hint.follow"), move.Answer))
	}
	return ask
}

func (p *Panel) result() string {
	seats := p.t.View().Players
	winner := slices.IndexFunc(seats[:], func(s engine.Seat) bool { return !s.Lost })
	switch {
	case winner < 0:
		return p.w.T("play.drawn")
	case p.game().Opponent == play.Friend:
		return p.w.T("play.won.named", words.Text("name", p.seatName(engine.Player(winner))))
	}
	return p.w.T("play.won", p.w.Who("player", engine.Player(winner)))
}

// suggestion puts the bot's hint in words.
func (p *Panel) suggestion(move timeline.Move) string {
	switch a := move.Answer.(type) {
	case engine.Pass:
		if move.Card.ID == 0 {
			return p.w.T("play.hint.pass")
		}
	case engine.Keep:
		for _, id := range a.Bottom {
			move.Objects = append(move.Objects, timeline.Mention(p.t.View(), id))
		}
		return either(len(a.Bottom) == 0, p.w.T("play.hint.keep"), p.w.T("play.hint.bottom", p.w.What("cards", move.Objects...)))
	case engine.Block:
		var blocks []string
		for _, b := range a.Blocks {
			blocks = append(blocks, p.w.T("play.hint.block",
				p.w.What("blocker", timeline.Mention(p.t.View(), b.Blocker)), p.w.What("attacker", timeline.Mention(p.t.View(), b.Attacker))))
		}
		if blocks != nil {
			return joined(" ", blocks...)
		}
	}
	return p.move(move)
}

func (p *Panel) passUntil(key, label string, turns int, phase engine.Phase) button {
	goal := play.Goal{Turn: p.t.View().Turn + turns, Phase: phase}
	return button{key: key, label: label, press: func() { p.game().PassUntil(goal) }}
}

// passes are the ways to go on without playing, the likeliest first.
func (p *Panel) passes() []button {
	w, view := p.w, p.t.View()
	mine, mainPhase := view.Active == p.t.Bottom(), view.Phase == engine.FirstMain || view.Phase == engine.SecondMain
	var buttons []button
	switch {
	case len(view.Stack) > 0:
		buttons = append(buttons, p.answer("resolve", w.T("panel.resolve"), engine.Pass{}))
		mine = false
	case !mine || !mainPhase || p.game().FullControl():
		buttons = append(buttons, p.answer("pass", w.T("play.pass"), engine.Pass{}))
	}
	if mine && view.Phase < engine.DeclareAttackers && slices.ContainsFunc(view.Battlefield, func(o engine.Object) bool {
		return o.Controller == view.Active && o.Types.Has(card.Creature) && !o.Tapped && (!o.New || o.Keywords&card.Haste != 0)
	}) {
		buttons = append(buttons, p.passUntil("to-attack", w.T("panel.to-attack"), 0, engine.DeclareAttackers))
	}
	if mine {
		buttons = append(buttons, p.passUntil("end-turn", w.T("play.end-turn"), 1, engine.Pregame))
	}
	buttons[0].class = "primary"
	return buttons
}

// gameTools stand under the prompt.
func (p *Panel) gameTools() []group {
	w, t, g := p.w, p.t, p.game()
	stage := t.Prompt().Stage
	tools := []button{
		{key: "hint", label: w.T("play.hint"), disabled: stage == timeline.Watching || stage == timeline.Over, press: func() {
			t.Cancel()
			g.Hint()
		}},
		{key: "take-back", label: w.T("play.take-back"), disabled: !g.CanTakeBack(), press: g.TakeBack},
		option("full-control", w.T("play.full-control"), g.FullControl(), func() { g.SetFullControl(!g.FullControl()) }),
	}
	var until []button
	if view := t.View(); stage == timeline.Acting {
		theirs := 0 // turns until the opponent's
		if view.Active == t.Bottom() {
			theirs = 1
		}
		if theirs > 0 || view.Phase < engine.EndStep {
			until = append(until, p.passUntil("until-end-step", w.T("play.until.end-step"), theirs, engine.EndStep))
		}
		until = append(until, p.passUntil("until-my-turn", w.T("play.until.my-turn"), theirs+1, engine.FirstMain))
	}
	return []group{{"", tools}, {w.T("play.until"), until}}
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
	return []group{
		{w.T("play.game"), []button{
			{key: "leave", label: w.T("play.leave"), press: p.play.room.Leave},
			p.exportButton("export"),
			{key: "concede", label: w.T("panel.concede"), disabled: g.Over() || !p.t.Seated(), press: closing(g.Concede)},
		}},
		{w.T("play.moment"), []button{
			{key: "moment-link", label: w.T("play.moment.link"), press: closing(func() {
				p.play.link, p.play.linked = address("?lang="+p.Language()+"#"+g.Moment().Fragment()), p.t.View()
				copyText(p.play.link)
			})},
			{key: "moment-edit", label: w.T("play.moment.edit"), press: func() {
				g.Save()
				visit("?page=edit&lang=" + p.Language() + "#" + g.Moment().Fragment())
			}},
		}},
	}
}

func (p *Panel) exportButton(key string) button {
	return button{key: key, label: p.w.T("play.export"), press: func() { download("game.scene", p.game().Text()) }}
}

// GameNotes are a warning about saving, and the link to a moment.
type GameNotes struct{ P *Panel }

func (c *GameNotes) linked() bool { return c.P.play.linked == c.P.t.View() }

// Curtain covers the table while the device changes hands.
type Curtain struct{ P *Panel }

func (p *Panel) curtained() bool {
	if p.game() == nil {
		return false
	}
	_, waiting := p.game().Waiting()
	return waiting
}

func (c *Curtain) name() words.Arg {
	player, _ := c.P.game().Waiting()
	return words.Text("name", c.P.seatName(player))
}

func (c *Curtain) sit() button {
	player, _ := c.P.game().Waiting()
	return button{key: "sit", class: "primary", label: c.P.w.T("play.curtain.sit", c.name()), press: func() { c.P.t.Sit(player) }}
}
