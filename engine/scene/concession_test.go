package scene

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/internal/playtest"
)

// 104.3a, 800.4a: at every question of every scene, played at a table for three, each player concedes.
func TestAConcessionTakesEffectAtAnyQuestion(t *testing.T) {
	tried := 0
	for path, text := range samples(t) {
		if !strings.Contains(text, "\nplayers:") {
			text = "players: 3\n" + strings.NewReplacer("A attacks with", "A attacks B with", "B attacks with", "B attacks A with").Replace(text)
		}
		s, _ := Parse(text)
		for i, branch := range s.Branches {
			run := s.Run(i)
			for _, g := range run.Games() {
				d := g.Decision(engine.Omniscient)
				var playing []engine.Player
				for p := range engine.Player(g.Players()) {
					if !g.HasLeft(p) {
						playing = append(playing, p)
					}
				}
				if !isQuestion(d) || isDeclaration(d) && len(d.Candidates) == 0 || len(playing) < 3 {
					continue
				}
				for _, p := range playing {
					tried++
					if err := playOnWithout(g, p, playtest.Size(run.Position)); err != nil {
						t.Errorf("%s:%d: %v concedes at %v's question of %s: %v", path, branch.Line, p, d.Player, d.Rule, err)
					}
				}
			}
		}
	}
	if tried < 1000 {
		t.Errorf("only %d concessions were tried", tried)
	}
}

// playOnWithout gives the default answers up to the next priority.
func playOnWithout(g *engine.Game, p engine.Player, size int) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v", fault)
		}
	}()
	for answer := engine.Answer(engine.Concede{Player: p}); ; {
		var refusal *engine.Refusal
		if g, refusal = g.Answer(answer); refusal != nil {
			return fmt.Errorf("%#v is refused: %s", answer, refusal.Reason)
		}
		d, view := g.Decision(engine.Omniscient), g.Now().View(engine.Omniscient)
		if d.Kind == engine.GameOver {
			return nil
		}
		offered := slices.Concat(d.Candidates, d.Defenders)
		for _, slot := range d.Slots {
			offered = append(offered, slices.DeleteFunc(slices.Clone(slot.Candidates), func(m engine.Mention) bool { return m.ID == slot.For.ID })...)
		}
		switch {
		case d.Player == p:
			return fmt.Errorf("they are asked for %s", d.Rule)
		case slices.ContainsFunc(view.Objects(), func(o engine.Object) bool { return o.Owner == p || o.Controller == p && !o.PhasedOut }):
			return fmt.Errorf("an object of theirs is left at %s", d.Rule)
		case d.Shape != engine.Divide && slices.ContainsFunc(offered, func(m engine.Mention) bool { return m.Owner == p }):
			return fmt.Errorf("%s offers them, or an object of theirs", d.Rule)
		case d.Kind == engine.Priority:
			return playtest.Conserved(g, size)
		}
		answer = d.Default
	}
}
