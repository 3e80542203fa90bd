package layout

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/art"
)

// withGhosts returns the battlefield with a stand-in for each permanent that the step's state-based actions took
// off it. The view is from just after them, and would otherwise announce them over an empty table. A ghost is the
// card as it is now, in another zone, under the ID and controller that the permanent had.
func (a *arranger) withGhosts() []engine.Object {
	if !a.Step.StateBased {
		return a.view.Battlefield
	}
	all, objects := slices.Clone(a.view.Battlefield), a.view.Objects()
	for _, m := range concerned(a.Step) {
		now := slices.IndexFunc(objects, func(o engine.Object) bool { return o.Card == m.Card && o.Ability == nil })
		if m.Zone != engine.Battlefield || now < 0 || objects[now].Zone == engine.Battlefield {
			continue
		}
		ghost := objects[now]
		ghost.ID, ghost.Controller = m.ID, m.Controller
		// IDs rise with time, so this is where it lay.
		at := slices.IndexFunc(all, func(o engine.Object) bool { return o.ID >= m.ID })
		if at < 0 {
			all = append(all, ghost)
		} else if all[at].ID != m.ID {
			all = slices.Insert(all, at, ghost)
		}
	}
	return all
}

// ghost can't be pointed at. It has no size, since the permanent's may have been another than the card's.
func (a *arranger) ghost(o engine.Object, r Rect) Piece {
	face := faceOf(o, a.Words)
	face.Size, face.Cost = "", ""
	face.Tags[0] = art.Tag{Text: "→ " + a.Words.Zone(o.Zone)}
	for _, e := range a.Step.Events {
		if e.Kind == engine.LethalDamage && e.Subject.ID == o.ID {
			face.Tags[1] = a.damageTag(e.Amount)
		}
	}
	p := piece(Key{number: int32(o.Card), text: "ghost"}, face, r)
	p.Angle, p.Fade, p.Glow = -5, .25, art.Harm
	return p
}
