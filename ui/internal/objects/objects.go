// Package objects finds objects in a view of the table.
package objects

import "example.com/inresponse/engine"

// Find returns the object of the view that has an ID.
func Find(view *engine.View, id engine.ID) (engine.Object, bool) {
	if id == 0 {
		return engine.Object{}, false
	}
	return Search(view, func(o *engine.Object) bool { return o.ID == id })
}

// Search returns the first object that fits. It spares the copy of every zone that View.Objects makes:
// the panel looks up dozens of objects for each render.
func Search(view *engine.View, fits func(*engine.Object) bool) (engine.Object, bool) {
	a, b := &view.Players[engine.A], &view.Players[engine.B]
	for _, zone := range [][]engine.Object{
		view.Battlefield, view.Stack, a.Hand, b.Hand, a.Graveyard, b.Graveyard, a.Exile, b.Exile, a.Library, b.Library,
	} {
		for i := range zone {
			if fits(&zone[i]) {
				return zone[i], true
			}
		}
	}
	return engine.Object{}, false
}

// Mention names an object of the view, or a player.
func Mention(view *engine.View, id engine.ID) engine.Mention {
	if p, isPlayer := id.Player(); isPlayer {
		return engine.Mention{ID: id, Owner: p, Controller: p}
	}
	object, _ := Find(view, id)
	return object.Mention
}
