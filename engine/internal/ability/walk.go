package ability

// Part is an ability, or any value of this package inside one.
type Part any

// Walk visits a part and then, if visit returns true, the parts inside it, in the order of the text. It goes into
// the abilities of a Gain, but not into a token, nor into what a keyword or a pronoun Means.
func Walk(p Part, visit func(Part) bool) {
	walker(visit).parts(p)
}

// Find returns every T in a part, short of the abilities that it grants.
func Find[T Part](p Part) []T {
	var found []T
	Walk(p, func(p Part) bool {
		if t, ok := p.(T); ok {
			found = append(found, t)
		}
		_, grants := p.(Gain)
		return !grants
	})
	return found
}

type walker func(Part) bool

func each[T Part](w walker, list []T) {
	for _, p := range list {
		w.parts(p)
	}
}

func (w walker) parts(parts ...Part) {
	for _, p := range parts {
		if p != nil && p != (*Do)(nil) && p != (*Filter)(nil) && p != (*Did)(nil) && w(p) {
			w.inside(p)
		}
	}
}

func (w walker) inside(p Part) {
	switch p := p.(type) {
	case *Spell:
		each(w, p.Do)
	case *Activated:
		w.parts(p.Cost)
		each(w, p.Do)
		w.parts(p.Only.If, p.Rebate.By, p.Rebate.If)
	case *Tier:
		each(w, p.Abilities)
	case *CastOnly:
		w.parts(p.Only.If)
	case *Triggered:
		each(w, p.When)
		w.parts(p.State, p.If)
		each(w, p.Do)
	case *Static:
		w.parts(p.While, p.What)
		each(w, p.Changes)
		if p.Next != nil {
			w.parts(p.Next)
		}
	case *AdditionalCost:
		w.parts(p.Cost)
	case *Keyword:
		w.parts(p.If, p.First, p.Cost, p.Of)
	case *Replace:
		w.parts(p.Next, p.Would, p.For, p.If, p.With)
		each(w, p.Instead)
		each(w, p.Then)
		each(w, p.Each)
		each(w, p.Unless.Actions)
	case Cost:
		each(w, p.Actions)
	case Duration:
		w.parts(p.Until, p.While)

	case *Do:
		switch {
		case p.How&AmountFirst != 0:
			w.parts(p.Who, p.N, p.What, p.To)
		case p.Verb == Search:
			w.parts(p.Who, p.To, p.What)
		default:
			w.parts(p.Who, p.What, p.To, p.While, p.Like, p.N)
		}
		w.parts(p.Size)
		each(w, p.Except)
		w.parts(p.Yield.Like, p.Yield.ColorsOf, p.Spend.Spells, p.Spend.Sources, p.Spend.NotOn, p.Terms.Only)
	case *Procedure:
		w.parts(p.N)
	case Clauses:
		each(w, p)
	case *If:
		if p.Word != 0 {
			w.parts(p.Then, p.Test, p.Otherwise)
		} else {
			w.parts(p.Else, p.Test, p.Then, p.Otherwise)
		}
	case *May:
		w.parts(p.Who, p.Do)
	case *Unless:
		w.parts(p.Do, p.Who, p.Cost, p.Times)
	case *Modal:
		w.parts(p.Both)
		for _, mode := range p.Modes {
			each(w, mode)
		}
	case *Apply:
		w.parts(p.Who, p.What)
		each(w, p.Changes)
		w.parts(p.For)
	case *When:
		w.parts(p.Event, p.Did, p.For, p.If)
		each(w, p.Do)

	case Gain:
		each(w, p.Abilities)
	case OneOf:
		each(w, p.Changes)
	case BaseSize:
		w.parts(p.Power, p.Toughness)
	case Boost:
		w.parts(p.Power, p.Toughness)
	case Cant:
		w.parts(p.By)
	case UntapLimit:
		w.parts(p.Of)
	case Unprevented:
		w.parts(p.By)
	case Untargetable:
		w.parts(p.By, p.From)
	case BecomeCopy:
		w.parts(p.Of)
		each(w, p.Except)
	case Spares:
		w.parts(p.Whom, p.Toll)
	case MustBlock:
		w.parts(p.Whom)
	case TriggersAgain:
		w.parts(p.Cause)
	case TriggersNothing:
		w.parts(p.Cause)
	case Bylaw:
		w.parts(p.parts()...)
	case Costs:
		w.parts(p.By)
	default:
		w.insidePhrase(p)
	}
}

// insidePhrase is inside for sets, tests and amounts.
func (w walker) insidePhrase(p Part) {
	switch p := p.(type) {
	case ControllerOf:
		w.parts(p.What)
	case OwnerOf:
		w.parts(p.What)
	case All:
		w.parts(p.Of)
	case Union:
		each(w, p)
	case Top:
		w.parts(p.N, p.Of)
	case Next:
		w.parts(p.Of)
	case *Target:
		w.parts(p.N, p.Of)
	case *Pick:
		w.parts(p.By, p.N, p.Of, p.Among)

	case *Filter:
		w.parts(p.Whose)
		each(w, p.More)
	case Targets:
		w.parts(p.What)
	case Leads:
		w.parts(p.Who)
	case IsOneOf:
		w.parts(p.What)
	case AttachedTo:
		w.parts(p.Host)
	case Is:
		w.parts(p.What, p.Fits)
	case WasCast:
		w.parts(p.What)
	case Aimed:
		w.parts(p.At)
	case Then:
		w.parts(p.Was)
	case Spent:
		w.parts(p.On)
	case Exists:
		w.parts(p.Of)
	case Compare:
		w.parts(p.A, p.B)
	case AllOf:
		each(w, p)
	case AnyOf:
		each(w, p)
	case Not:
		w.parts(p.Test)

	case X:
		w.parts(p.Is)
	case Count:
		w.parts(p.Of)
	case Stat:
		w.parts(p.Of)
	case Counters:
		w.parts(p.On)
	case Happened:
		w.parts(p.Event)
	case Sum:
		w.parts(p.A, p.B)
	case Times:
		w.parts(p.Of)
	default:
		w.insideEffect(p)
	}
}
