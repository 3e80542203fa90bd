package ability

import (
	"slices"

	"example.com/inresponse/engine/internal/unread"
)

// Prevented is the damage that the effect in hand has just prevented (615.5).
type Prevented struct{}

// Hurt holds of what the action with that ID dealt damage to.
type Hurt struct {
	ID int `bound:""`
}

func (Prevented) isAmount() {}
func (*Hurt) isTest()       {}

// IsPrevention reports whether the effect prevents damage, or some of it (615.1a).
func (r *Replace) IsPrevention() bool {
	return r.Would != nil && r.Would.Verb == Damage && (r.Prevents || r.With == nil && len(r.Instead) == 0)
}

// replacing binds a replacement or prevention effect that is a static ability.
func (b *binder) replacing(r *Replace) {
	b.phrase(r.Would)
	b.event(r.Would)
	b.much = &ThatMany{}
	b.phrase(r.If)
	b.phrase(r.With)
	b.consequences(r)
}

// consequences binds the instructions of an effect, once its event has been mentioned.
func (b *binder) consequences(r *Replace) {
	if r.Would.Verb == Move && r.Would.Into != Battlefield {
		b.moved(r.Would, nil)
		b.thisLeft = false
	}
	b.prevents = r.IsPrevention()
	for _, list := range [...][]Instruction{r.Instead, r.Then} {
		b.sentences(list)
		for _, p := range Find[*Pronoun](Clauses(list)) {
			if !isClear(p, []*Do{r.Would}) {
				b.refuse(unbound(p.Word))
			}
		}
	}
}

// shield binds a replacement or prevention effect that an instruction starts.
func (b *binder) shield(r *Replace) {
	sets := []Set{r.Would.To, r.Would.Who, r.Would.What}
	if r.With != nil {
		sets = append(sets, r.With.To)
	}
	for _, set := range sets {
		if _, isAll := set.(All); isAll {
			b.phrase(set)
			b.push(mention{}, false)
		} else if set != nil {
			b.object(set, 0, What, Permanent)
		}
	}
	b.phrase(r.Next)
	for _, list := range [...][]mention{b.objects, b.players} { // the effect names nothing that a later sentence could find
		for i := range list {
			if named, ok := list[i].set.(Named); ok && named.ID == 0 {
				list[i] = mention{}
			}
		}
	}
	later := binder{actions: b.actions, much: &ThatMany{}}
	later.event(r.Would)
	if r.With != nil {
		later.phrase(r.With.N)
	}
	later.consequences(r)
	b.actions = later.actions
	b.refuse(later.fault)
}

// hurt binds "dealt damage this way" to the only damage so far.
func (b *binder) hurt(test *Hurt) {
	hits := slices.DeleteFunc(slices.Clone(b.done), func(d *Do) bool { return d.Verb != Damage })
	if len(hits) != 1 {
		b.refuse(unread.Unbound.Of("this way"))
		return
	}
	test.ID = hits[0].ID
}
