package layout

import (
	"reflect"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/art"
)

// leastSwarm is how many tokens that are alike lie as one card, where a table has several opponents to show.
const leastSwarm = 4

// swarm leaves the first of such tokens to stand for the others.
func (a *arranger) swarm(groups []group) []group {
	var apart []engine.ID // what something points at
	for _, o := range slices.Concat(a.view.Battlefield, a.view.Stack) {
		apart = append(append(apart, o.Blocking), o.Targets...)
	}
	type likeness struct {
		object engine.Object
		attack art.Tag
		chosen bool
	}
	var kinds []likeness
	var members [][]engine.Object
	for _, g := range groups {
		if o := g[0]; len(g) == 1 && o.Token && o.Zone == engine.Battlefield && !slices.Contains(apart, o.ID) {
			like := likeness{object: o, chosen: slices.Contains(a.Marks.Chosen, o.ID)}
			like.attack, _ = a.attackTag(o)
			like.object.ID, like.object.Card, like.object.Number = 0, 0, 0
			i := slices.IndexFunc(kinds, func(kind likeness) bool { return reflect.DeepEqual(kind, like) })
			if i < 0 {
				i, kinds, members = len(kinds), append(kinds, like), append(members, nil)
			}
			members[i] = append(members[i], o)
		}
	}
	for _, alike := range members {
		if len(alike) >= leastSwarm {
			a.swarms[alike[0].ID] = alike
			groups = slices.DeleteFunc(groups, func(g group) bool {
				return slices.ContainsFunc(alike[1:], func(o engine.Object) bool { return o.ID == g[0].ID })
			})
		}
	}
	return groups
}
