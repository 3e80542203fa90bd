// Package objects finds objects in a view of the table.
package objects

import "example.com/inresponse/engine"

// Find returns the object of the view that has an ID.
func Find(view *engine.View, id engine.ID) (engine.Object, bool) {
	if _, isPlayer := id.Player(); id == 0 || isPlayer {
		return engine.Object{}, false
	}
	return Search(view, func(o *engine.Object) bool { return o.ID == id })
}

// Search returns the first object that fits. It spares the copy of every zone that View.Objects makes:
// the panel looks up dozens of objects for each render.
func Search(view *engine.View, fits func(*engine.Object) bool) (engine.Object, bool) {
	zones := append(make([][]engine.Object, 0, 22), view.Battlefield, view.Stack)
	for _, z := range [...]engine.Zone{engine.Hand, engine.Graveyard, engine.Exile, engine.Command, engine.Library} {
		for p := range view.Seats {
			zones = append(zones, In(view, engine.Player(p), z))
		}
	}
	for _, zone := range zones {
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
