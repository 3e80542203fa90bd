package card

// Written is English rules text, for whatever the other types of this package cannot say.
//
// As an Ability it is one paragraph that holds one ability, which the engine reads and runs. As an Effect or a
// Change it only describes what the engine is doing, like the Text of a Ref, Filter or Cost, and a card that
// holds it is refused.
type Written struct{ Text string }

func (Written) isAbility() {}
func (Written) isEffect()  {}
func (Written) isChange()  {}
