package timeline

import (
	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/objects"
)

func isLand(object engine.Object) bool { return object.Types.Has(card.Land) }

// Inspected is an object with the reasons for its characteristics.
type Inspected struct {
	Object engine.Object
	engine.Inspection
	// Usable says that Use would do something with it.
	Usable bool
	// Moved says that the cursor has moved since the inspector was opened.
	Moved bool
}

// Inspect opens the inspector on an object, or with 0 closes it.
func (t *Timeline) Inspect(id engine.ID) {
	t.inspect(id)
	t.changed()
}

func (t *Timeline) inspect(id engine.ID) {
	object, _ := objects.Find(t.View(), id)
	t.inspected, t.inspectedAt, t.pile = object.Mention, t.cursor, Pile{}
}

// inspectedObject follows the inspected card through its zones as the cursor moves.
func (t *Timeline) inspectedObject() (engine.Object, bool) {
	if t.inspected.ID == 0 {
		return engine.Object{}, false
	}
	return objects.Search(t.View(), func(o *engine.Object) bool {
		same := o.Card == t.inspected.Card && o.Ability == nil
		if t.inspected.Ability != nil {
			same = o.ID == t.inspected.ID && o.Ability != nil
		}
		return same && o.Printed == t.inspected.Printed && o.Def != nil
	})
}

// Inspected returns what is open in the inspector, as it is at the cursor.
func (t *Timeline) Inspected() (Inspected, bool) {
	object, found := t.inspectedObject()
	if !found {
		return Inspected{}, false
	}
	inspection, _ := t.now.Inspect(object.ID, t.viewer)
	usable := t.draft.Prompt().Stage == draft.Acting && len(t.draft.WaysOf(object)) > 0
	return Inspected{Object: object, Inspection: inspection, Usable: usable, Moved: t.cursor != t.inspectedAt}, true
}

// Pile is one of a player's zones, of which the battlefield stands for their lands, or their whole Seat. The zero value
// is none.
type Pile struct {
	Player engine.Player
	Zone   engine.Zone
	Seat   bool
}

// ShowZone has the panel list a pile's cards. engine.Gone closes the list.
func (t *Timeline) ShowZone(p engine.Player, z engine.Zone) {
	t.show(Pile{Player: p, Zone: z})
}

// ShowSeat has the panel list all that a player has.
func (t *Timeline) ShowSeat(p engine.Player) { t.show(Pile{Player: p, Seat: true}) }

func (t *Timeline) show(pile Pile) {
	t.pile, t.inspected = pile, engine.Mention{}
	t.changed()
}

// Pile returns the pile that is being listed, if one is.
func (t *Timeline) Pile() (Pile, bool) { return t.pile, t.pile.Seat || t.pile.Zone != engine.Gone }

// CanAttack reports whether a player has a creature that could attack, at the cursor.
func (t *Timeline) CanAttack(p engine.Player) bool {
	t.View()
	return len(t.now.Attackers(p)) > 0
}
