package timeline

import (
	"cmp"
	"reflect"
	"slices"

	"example.com/inresponse/engine"
)

// twin returns the child whose answer differs from a only in which of several identical objects pays or is played.
// Targets are left alone: the reader would see the spell go to another card than the one pointed at.
func (n *node) twin(a engine.Answer) *node {
	for _, child := range n.children {
		if other := child.game.Answered(); reflect.TypeOf(other) == reflect.TypeOf(a) && reflect.DeepEqual(n.plain(other), n.plain(a)) {
			return child
		}
	}
	return nil
}

// plain returns an answer that uses, of identical objects, always the first ones.
func (n *node) plain(a engine.Answer) engine.Answer {
	switch a := a.(type) {
	case engine.PlayLand:
		a.Card = n.renaming().of(a.Card)
		return a
	case engine.Cast:
		r := n.renaming(a.Targets...)
		a.Card, a.Payment = r.of(a.Card), r.ofAll(a.Payment)
		return canonical(a)
	case engine.Activate:
		a.Payment = n.renaming(append([]engine.ID{a.Source}, a.Targets...)...).ofAll(a.Payment)
		return canonical(a)
	case engine.Pay:
		return canonical(engine.Pay{Payment: n.renaming().ofAll(a.Payment)})
	}
	return canonical(a)
}

// renaming gives each object the ID of the first one like it that it has not given away yet.
type renaming struct {
	now engine.Moment
	// free are the objects that nothing else refers to.
	free  []engine.Object
	given map[engine.ID]engine.ID
	taken map[engine.ID]bool
}

func (n *node) renaming(fixed ...engine.ID) *renaming {
	objects := n.game.Now().Table(engine.Omniscient).Objects()
	for _, o := range objects {
		fixed = append(append(fixed, o.AttachedTo, o.Blocking, o.Source), o.Targets...)
	}
	free := slices.DeleteFunc(objects, func(o engine.Object) bool { return slices.Contains(fixed, o.ID) })
	return &renaming{n.game.Now(), free, map[engine.ID]engine.ID{}, map[engine.ID]bool{}}
}

func (r *renaming) of(id engine.ID) engine.ID {
	i := slices.IndexFunc(r.free, func(o engine.Object) bool { return o.ID == id })
	if i < 0 {
		return id
	}
	if r.given[id] == 0 {
		first := slices.IndexFunc(r.free, func(o engine.Object) bool { return !r.taken[o.ID] && r.identical(o, r.free[i]) })
		r.given[id], r.taken[r.free[first].ID] = r.free[first].ID, true
	}
	return r.given[id]
}

// ofAll goes by use, so that the order in which the reader paid makes no difference.
func (r *renaming) ofAll(payment engine.Payment) engine.Payment {
	payment = slices.Clone(payment)
	slices.SortStableFunc(payment, func(x, y engine.Contribution) int { return cmp.Compare(x.Use, y.Use) })
	for i, c := range payment {
		payment[i].ID = r.of(c.ID)
	}
	return payment
}

// identical also compares the effects on two objects, not all of which show in their characteristics.
func (r *renaming) identical(x, y engine.Object) bool {
	if x.Printed != y.Printed {
		return false
	}
	ofX, _ := r.now.Inspect(x.ID, engine.Omniscient)
	ofY, _ := r.now.Inspect(y.ID, engine.Omniscient)
	x.ID, x.Card, x.Number = y.ID, y.Card, y.Number
	return reflect.DeepEqual(x, y) && len(ofX.Influences) == len(ofY.Influences)
}
