package keyword

import ab "example.com/inresponse/engine/internal/ability"

// The keywords for several players that code outside this table asks for by name.
const (
	Myriad      = "myriad"
	PartnerWith = "partner with"
)

// Copies and AimedCopies are the procedures that copy a spell as storm does. Only the second allows new targets.
const Copies, AimedCopies = "copies", "aimed copies"

var ofMultiplayer = []Row{
	means("dethrone", "Entthronen", "[noun?le |]détrônement", "702.105a", Nothing,
		"Whenever this creature attacks the player with the most life or tied for most life, put a +1/+1 counter on this creature."),
	means("melee", "Nahkampf", "[noun?la |]mêlée", "702.121a", Nothing,
		"Whenever this creature attacks, it gets +1/+1 until end of turn for each opponent you attacked this combat."),
	{Name: Myriad, German: "Myriade", French: "[noun?la |]myriade", Rule: "702.116a", Builds: func(*ab.Keyword) abilities {
		return when(&ab.Do{Verb: ab.Attack, What: this}, nil, follow(Myriad))
	}},
	{
		Name: "undaunted", German: "Unerschrocken", French: "[noun?la |]bravoure", Rule: "702.125a", On: Spells, OwnLine: true,
		Definition: "This spell costs {1} less to cast for each opponent you have.",
	},
	{Name: PartnerWith, German: "Partner von", French: "partenariat avec", Rule: "702.124j", Takes: OwnWords, On: PermanentSpells, Builds: partnerWith},
}

func partnerWith(k *ab.Keyword) abilities {
	same, it := func() ab.Set { return &ab.Pronoun{Word: ab.Unspoken} }, func() ab.Set { return &ab.Pronoun{Word: ab.It} }
	list := when(entering(), nil, []ab.Instruction{&ab.May{Who: &ab.Target{Of: &ab.Filter{Noun: ab.Player}}, Do: ab.Clauses{
		&ab.Do{Verb: ab.Search, Who: same(), What: &ab.Pick{N: ab.N(1), Of: &ab.Filter{Noun: ab.Card, More: k.Of.More}}},
		&ab.Do{Verb: ab.Reveal, Who: same(), What: it()},
		&ab.Do{Verb: ab.Move, Who: same(), What: it(), Into: ab.Hand, How: ab.TheirZone},
		&ab.Do{Verb: ab.Shuffle, Who: same()},
	}}})
	if ab.Bind(list[0]) != nil {
		return nil
	}
	return list
}
