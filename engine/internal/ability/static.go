package ability

import (
	"slices"

	"example.com/inresponse/engine/internal/unread"
)

// Link says how the Next of a static ability is joined to it.
type Link uint8

// The links.
const (
	// And shares the condition, and Otherwise turns it round.
	And Link = iota + 1
	Otherwise
	// NewSentence has a condition of its own, or none.
	NewSentence
)

// More changes to characteristics.
type (
	// LoseOthers takes away what the other changes of its effect do not give (205.1a).
	LoseOthers struct{ Abilities, CardTypes, CreatureTypes bool }
	// BecomeOfChoice is a Become of a colour or subtype that You choose as the effect begins (608.2d).
	BecomeOfChoice BecomeChosen
)

// More changes to the rules.
type (
	// Untargetable is for the spells and abilities that fit By and whose source fits From. Either may be nil.
	Untargetable struct{ By, From *Filter }
	// Overlooked lets a creature be blocked as though it lacked a keyword.
	Overlooked struct{ Keyword string }
	// HandLimit changes a player's maximum hand size By some cards, or sets what it Is (402.2).
	HandLimit struct{ By, Is int }
)

func (LoseOthers) isChange()     {}
func (BecomeOfChoice) isChange() {}
func (Untargetable) isChange()   {}
func (Overlooked) isChange()     {}
func (HandLimit) isChange()      {}

// static binds a static ability. "It" is the one permanent that it is about.
func (b *binder) static(a *Static) {
	head := a
	for part, before := a, a; part != nil; part, before = part.Next, part {
		own := *part
		own.Next, own.Link = nil, 0
		if word, ok := own.What.(*Pronoun); ok && part != head {
			word.Means, own.What = head.What, head.What
			if !isOnePermanent(head.What) {
				b.refuse(unbound(word.Word))
			}
		}
		b.staticPart(&own)
		// As an effect of its own, it would take away what the words before have given.
		b.refuse(unread.CannotRun.If(part != head && len(Find[LoseOthers](&own)) > 0 && slices.ContainsFunc(head.Changes, isGain)))
		switch {
		case part == head:
			continue
		case before.Link == NewSentence: // the condition of the last sentence might reach into it
			b.refuse(unread.TwoReadings.If(own.While == nil && before.While != nil))
		case own.While != nil, before.Link == Otherwise && before.While == nil:
			b.refuse(unread.TwoReadings.Of(""))
		case before.Link == Otherwise:
			own.While = Not{Test: before.While}
		case before == head:
			own.While = head.While
		default:
			b.refuse(unread.TwoReadings.Of(""))
		}
		head.Sequels = append(head.Sequels, &own)
	}
}

// WorksInGraveyard reports whether an ability is a static one that says so (113.6b).
func WorksInGraveyard(a Ability) bool {
	switch a := a.(type) {
	case *Static:
		return needsGraveyard(a.While)
	case *Replace:
		return needsGraveyard(a.If)
	}
	return false
}

// needsGraveyard reports whether a condition holds only while This is in a graveyard.
func needsGraveyard(test Test) bool {
	if all, ok := test.(AllOf); ok {
		return slices.ContainsFunc(all, needsGraveyard)
	}
	is, _ := test.(Is)
	return is.What == Set(This{}) && slices.Contains(Find[Lies](is.Fits), Lies(Graveyard))
}

func isOnePermanent(set Set) bool {
	_, isHost := set.(Host)
	return isHost || set == Set(This{})
}

func (b *binder) staticPart(a *Static) {
	b.objects = nil
	aboutAnother := func(is Is) bool { _, back := is.What.(*Pronoun); return !back && !Roughly.Same(is.What, a.What) }
	if isOnePermanent(a.What) && !slices.ContainsFunc(Find[Is](a.While), aboutAnother) {
		b.push(mention{set: a.What, noun: Permanent}, false)
	}
	b.attacks = !slices.ContainsFunc(a.Changes, func(c Change) bool { _, forbids := c.(Cant); return !forbids })
	b.phrase(a.While)
	if b.phrase(a.What); isOnePermanent(a.What) {
		b.push(mention{set: a.What, noun: Permanent}, false)
	} else {
		b.push(mention{set: Subject{}, noun: Permanent}, false)
	}
	otherThanEach(a.What, a.Changes)
	for _, c := range a.Changes {
		b.phrase(c)
		for _, f := range Find[*Filter](c) { // in a description, the Subject is what is described
			b.refuse(unread.CannotRun.If(slices.ContainsFunc(Find[*Pronoun](AllOf(f.More)), func(p *Pronoun) bool { return p.Means == Set(Subject{}) })))
		}
	}
}

// AnyNumber is more creatures than can attack.
const AnyNumber = 999

type (
	// BecomeCopy is a copy effect (707.4). With KeepsThis, the copy has the ability that starts it too.
	BecomeCopy struct {
		Of        Set
		Except    []Change
		KeepsThis bool
	}
	// Spares keeps a creature from attacking Whom, or anybody if that is nil, unless a Toll of generic mana is set and paid.
	Spares struct {
		Whom Set
		Toll Amount
	}
	// BlocksMore lets a creature block N additional creatures.
	BlocksMore struct{ N int }
	// YourSpeed is 702.179b.
	YourSpeed struct{}
)

func (BecomeCopy) isChange() {}
func (Spares) isChange()     {}
func (BlocksMore) isChange() {}
func (YourSpeed) isAmount()  {}

type (
	// Counterless keeps counters of a Kind, or of any, off a permanent.
	Counterless struct{ Kind Counter }
	// StaysOut keeps cards from entering the battlefield, if they pass a test of where they come From.
	StaysOut struct{ From Test }
	// Crowd limits how many creatures can attack, or block, in a combat. It is a change for all Players.
	Crowd struct{ Attackers, Blockers int }
	// UntapLimit keeps a player from untapping more than N of some permanents in their untap step (502.3).
	UntapLimit struct {
		N  int
		Of *Filter
	}
	// Unprevented is for the damage of some sources, or of all (615.12). It is a change for all Players.
	Unprevented struct {
		By       Set
		InCombat bool
	}
)

func (Counterless) isChange() {}
func (StaysOut) isChange()    {}
func (Crowd) isChange()       {}
func (UntapLimit) isChange()  {}
func (Unprevented) isChange() {}

// Reword is a text-changing effect (612.1) on one of some kinds of word. You choose the words as it begins.
type Reword struct{ Colors, LandTypes bool }

func (Reword) isChange() {}

func isGain(c Change) bool {
	_, gains := c.(Gain)
	return gains
}
