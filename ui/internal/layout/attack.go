package layout

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/art"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/objects"
	"example.com/inresponse/ui/internal/words"
)

// mostAttacks is how many attackers each get an arrow. Of more, only the first at each defender does.
const mostAttacks = 4

// attacks returns who attacks whom, declared or drafted, unless that goes without saying.
func (a *arranger) attacks() (attacks []draft.Arrow) {
	for _, o := range a.view.Battlefield {
		if _, player := o.Defender.Player(); o.Attacking && (!player || len(a.view.Seats) > 2) {
			attacks = append(attacks, draft.Arrow{From: o.ID, To: o.Defender})
		}
	}
	return append(attacks, a.Marks.Attacks...)
}

// attackArrows leaves out the blocked attackers, to which their blockers point.
func (a *arranger) attackArrows() (arrows []draft.Arrow) {
	attacks := a.attacks()
	for _, attack := range attacks {
		blocked := slices.ContainsFunc(a.view.Battlefield, func(o engine.Object) bool { return o.Blocking == attack.From })
		again := slices.ContainsFunc(arrows, func(earlier draft.Arrow) bool { return earlier.To == attack.To })
		if !blocked && (len(attacks) <= mostAttacks || !again) {
			arrows = append(arrows, attack)
		}
	}
	return arrows
}

// attackTag names whom a creature attacks.
func (a *arranger) attackTag(o engine.Object) (art.Tag, bool) {
	attacks := a.attacks()
	i := slices.IndexFunc(attacks, func(attack draft.Arrow) bool { return attack.From == o.ID })
	if i < 0 {
		return art.Tag{}, false
	}
	defender := objects.Mention(a.view, attacks[i].To)
	if defender.ID == 0 { // 506.4c
		return art.Tag{}, false
	}
	tag := art.Tag{Text: "→ " + words.ShortName(a.Words.Name(defender)), Tone: art.Harm}
	if p, player := defender.ID.Player(); player && p != a.Bottom {
		tag.Short = "→ " + p.String()
	}
	return tag, true
}
