package timeline

import (
	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// Find returns the object of the view that has an ID.
func Find(view *engine.View, id engine.ID) (engine.Object, bool) {
	for _, object := range view.Objects() {
		if object.ID == id {
			return object, true
		}
	}
	return engine.Object{}, false
}

func isLand(object engine.Object) bool { return object.Types.Has(card.Land) }

// Mention names an object of the view, or a player.
func Mention(view *engine.View, id engine.ID) engine.Mention {
	if p, isPlayer := id.Player(); isPlayer {
		return engine.Mention{ID: id, Owner: p, Controller: p}
	}
	object, _ := Find(view, id)
	return object.Mention
}

// Inspected is an object with the reasons for its characteristics.
type Inspected struct {
	Object engine.Object
	engine.Inspection
	// Usable says that Use would do something with it.
	Usable bool
}

// Inspect opens the inspector on an object, or with 0 closes it.
func (t *Timeline) Inspect(id engine.ID) {
	t.inspect(id)
	t.changed()
}

func (t *Timeline) inspect(id engine.ID) {
	object, _ := Find(t.View(), id)
	t.inspected, t.pile = object.Mention, Pile{}
}

// inspectedObject follows the inspected card through its zones as the cursor moves.
func (t *Timeline) inspectedObject() (engine.Object, bool) {
	if t.inspected.ID == 0 {
		return engine.Object{}, false
	}
	for _, object := range t.View().Objects() {
		same := object.Card == t.inspected.Card && object.Ability == nil
		if t.inspected.Ability != nil {
			same = object.ID == t.inspected.ID && object.Ability != nil
		}
		if same && object.Printed == t.inspected.Printed && object.Def != nil {
			return object, true
		}
	}
	return engine.Object{}, false
}

// Inspected returns what is open in the inspector, as it is at the cursor.
func (t *Timeline) Inspected() (Inspected, bool) {
	object, found := t.inspectedObject()
	if !found {
		return Inspected{}, false
	}
	inspection, _ := t.now.Inspect(object.ID, t.viewer)
	usable := t.draft.Stage == Acting && len(t.waysOf(t.here(), object)) > 0
	return Inspected{Object: object, Inspection: inspection, Usable: usable}, true
}

// Pile is one player's graveyard, exile, library or hand. The zero value is none.
type Pile struct {
	Player engine.Player
	Zone   engine.Zone
}

// ShowZone has the panel list a pile's cards. engine.Gone closes the list.
func (t *Timeline) ShowZone(p engine.Player, z engine.Zone) {
	t.pile, t.inspected = Pile{p, z}, engine.Mention{}
	t.changed()
}

// Pile returns the pile that is being listed, if one is.
func (t *Timeline) Pile() (Pile, bool) { return t.pile, t.pile.Zone != engine.Gone }
