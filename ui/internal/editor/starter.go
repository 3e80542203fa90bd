package editor

import (
	"slices"
	"strings"

	"example.com/inresponse/engine"
)

// Starter is a position to begin with. Label and About are the ids of messages.
type Starter struct{ Label, About, position string }

// Starters are offered on an empty table.
var Starters = []Starter{
	{"edit.start.bestow", "edit.start.bestow.about", `A battlefield: Grizzly Bears, 3 Plains
A hand: Nyxborn Shieldmate
B battlefield: Mountain
B hand: Lightning Bolt`},
	{"edit.start.improvise", "edit.start.improvise.about", `A battlefield: 2 Island, Sol Ring, 2 Ornithopter
A hand: Reverse Engineer`},
	{"edit.start.combat", "edit.start.combat.about", `A battlefield: Grizzly Bears, Leafcrown Dryad (bestowed on Grizzly Bears), Memnite
B battlefield: Hill Giant, Mountain
B hand: Lightning Bolt`},
	{"edit.start.lands", "edit.start.lands.about", `A battlefield: Plains, Island, Swamp, Mountain, Forest
B battlefield: Plains, Island, Swamp, Mountain, Forest`},
}

// Bare reports whether the scene has no cards yet, and nothing wrong with it.
func (e *Editor) Bare() bool {
	games := e.table.Games()
	return !e.Stale() && len(games) == 1 && len(e.scene.Branches) == 1 &&
		!slices.ContainsFunc(games[0].Cards(), func(m engine.Mention) bool { return m.Number > 0 })
}

// Start gives a bare scene a position, and keeps what it says.
func (e *Editor) Start(s Starter) {
	if e.Read(); e.Bare() {
		lines := e.lines()
		at := slices.IndexFunc(append(lines, ">"), func(line string) bool {
			line = strings.ToLower(strings.TrimSpace(line))
			return strings.HasPrefix(line, ">") || strings.HasPrefix(line, "expect") || strings.HasPrefix(line, "refused")
		})
		e.rewrite(slices.Insert(lines, at, "", s.position))
	}
}
