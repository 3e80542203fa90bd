package keyword

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// More keywords of permanents that code outside this table asks for by name.
const (
	Ascend           = "ascend"
	Backup           = "backup"
	CumulativeUpkeep = "cumulative upkeep"
	Enlist           = "enlist"
	Exert            = "exert"
	StartYourEngines = "start your engines!"
	HexproofFrom     = "hexproof from"
	Phasing          = "phasing"
	Reconfigure      = "reconfigure"
	Soulbond         = "soulbond"
	Storied          = "storied"
	UmbraArmor       = "umbra armor"
)

// ofUpkeep are the keywords by which permanents are kept, paired, attached or honoured.
var ofUpkeep = []Row{
	{Name: Ascend, German: "Aufstieg", French: "[noun?la |]ascension", Rule: "702.131b", On: AnyCard, OwnLine: true},
	{Name: Storied, German: "Sagenumwoben", French: "historié", Rule: "702.195a", OwnLine: true},
	{Name: StartYourEngines, German: "Gib Gas!", French: "démarrez vos moteurs !", Rule: "702.179a", OwnLine: true},
	{Name: Phasing, German: "Instabilität", French: "[noun?le |]déphasage", Rule: "702.26a"},
	{Name: Backup, German: "Beistand", French: "main-forte", Rule: "702.165a", Takes: Number, On: CreatureSpells, OwnLine: true, Builds: backup},
	{Name: CumulativeUpkeep, German: "Kumulative Versorgung", French: "entretien cumulatif", Rule: "702.24a", Takes: Cost, Builds: cumulativeUpkeep},
	{Name: HexproofFrom, German: "Fluchsicher vor", French: "défense talismanique contre", Rule: "702.11d", Takes: OwnWords, Builds: hexproofFrom},
	{Name: "increment", German: "Zuwachs", French: "[noun?le |]incrément", Rule: "702.191a", OwnLine: true, Builds: increment},
	{Name: "rampage", German: "Toben", French: "sauvagerie", Rule: "702.23a", Takes: Number, Builds: rampage},
	{Name: Soulbond, German: "Seelenbund", French: "[noun?la |]association d'âmes", Rule: "702.95a", OwnLine: true, Builds: soulbond},

	means("absorb", "Absorbieren", "absorption", "702.64a", Number, "If a source would deal damage to this creature, prevent [N] of that damage."),
	means("amplify", "Verstärker", "amplification", "702.38a", Number,
		"As this permanent enters, reveal any cards from your hand that share a creature type with it. It enters with [N] +1/+1 counters on it for each of them."),
	means("provoke", "Provozieren", "[noun?la |]provocation", "702.39a", Nothing, "Whenever this creature attacks, you may have target creature "+
		"defending player controls block this creature if able until end of combat. If you do, untap that creature."),
	means("devour", "Verschlingen", "dévorement", "702.82a", Number,
		"As this permanent enters, you may sacrifice any number of creatures. It enters with [N] +1/+1 counters on it for each of them."),
	means("echo", "Echo", "écho", "702.30a", Cost, "At the beginning of your upkeep, "+
		"if this permanent came under your control since the beginning of your last upkeep, sacrifice this permanent unless you pay [payment]."),
	means("decayed", "Verfaulend", "[noun?la |]décomposition", "702.147a", Nothing, "This creature can't block.\nWhen this creature attacks, sacrifice it at end of combat."),
	means(Enlist, "Anwerben", "[noun?le |]enrôlement", "702.154a", Nothing,
		"Whenever this creature enlists a creature, this creature gets +X/+0 until end of turn, where X is that creature's power."),
	means("extort", "Abnötigen", "[noun?la |]extorsion", "702.101a", Nothing,
		"Whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 life and you gain life equal to the life lost this way."),
	means("ingest", "Einverleiben", "[noun?la |]ingestion", "702.115a", Nothing,
		"Whenever this creature deals combat damage to a player, that player exiles the top card of their library."),
	means("mobilize", "Mobilisieren", "mobilisation", "702.181a", Number, "Whenever this creature attacks, "+
		"create [N] 1/1 red Warrior creature tokens that are tapped and attacking. "+
		"Sacrifice each token created this way at the beginning of the next end step."),
	means("frenzy", "Raserei", "frénésie", "702.68a", Number, "Whenever this creature attacks and isn't blocked, it gets +[N]/+0 until end of turn."),
	means("poisonous", "Giftig", "empoisonnement", "702.70a", Number,
		"Whenever this creature deals combat damage to a player, that player gets [N] poison counters."),
	means("riot", "Aufruhr", "[noun?la |]émeute", "702.136a", Nothing,
		"You may have this permanent enter with an additional +1/+1 counter on it. If you don't, it gains haste."),
	onOwnLine(means("saddle", "Aufsatteln", "selle", "702.171a", Number, "Tap any number of other untapped creatures you control with total power [N] or greater: "+
		"This permanent becomes saddled until end of turn. Activate only as a sorcery.")),
	means("training", "Training", "[noun?la |]formation", "702.149a", Nothing,
		"Whenever this creature attacks while you control another attacking creature with greater power, put a +1/+1 counter on this creature."),
	means(UmbraArmor, "Schattenrüstung", "[noun?la |]armure d'ombre", "702.89a", Nothing,
		"If enchanted permanent would be destroyed, instead remove all damage marked on it and destroy this Aura.").on(Auras),
	means(Reconfigure, "Rekonfigurieren", "reconfiguration", "702.151a", Cost,
		"[cost]: Attach this permanent to another target creature you control. Activate only as a sorcery.\n"+
			"[cost]: Unattach this permanent. Activate only as a sorcery and only if this permanent is attached.\n"+
			"As long as this permanent is attached, it isn't a creature.").on(Equipment),
	equipsToken("for Mirrodin!", "Für Mirrodin!", "pour Mirrodin !", "702.163a", "2/2 red Rebel"),

	landwalk("desertwalk", "Wüsten", "déserts", "a Desert"),
	landwalk("nonbasic landwalk", "Nichtstandardland", "terrains non-base", "a nonbasic land"),
	landwalk("legendary landwalk", "Legendäre Land", "terrains légendaires", "a legendary land"),
	landwalk("snow landwalk", "Schneeland", "terrains neigeux", "a snow land"),
	landwalk("snow forestwalk", "Schneewald", "forêts neigeuses", "a snow Forest"),
	landwalk("snow swampwalk", "Schneesumpf", "marais neigeux", "a snow Swamp"),
	landwalk("snow plainswalk", "Schneeebenen", "plaines neigeuses", "a snow Plains"),
	landwalk("snow islandwalk", "Schneeinsel", "îles neigeuses", "a snow Island"),
	landwalk("snow mountainwalk", "Schneegebirgs", "montagnes neigeuses", "a snow Mountain"),
}

func (r Row) on(place Place) Row {
	r.On, r.OwnLine = place, true
	return r
}

func backup(k *ab.Keyword) abilities {
	target := &ab.Target{Of: &ab.Filter{Noun: ab.Permanent, Types: card.Creature}}
	put := &ab.Do{ID: 1, Verb: ab.AddCounters, Who: you, What: target, N: ab.N(k.N), Counter: ab.PlusOne}
	return when(entering(), nil, append([]ab.Instruction{put}, follow(Backup)...))
}

func cumulativeUpkeep(k *ab.Keyword) abilities {
	return when(&ab.Do{Verb: ab.Begin, Who: you, Step: ab.Upkeep}, nil, []ab.Instruction{&ab.Procedure{Name: k.Name, Cost: k.Cost}})
}

func hexproofFrom(k *ab.Keyword) abilities {
	theirs := &ab.Filter{Noun: ab.OnStack | ab.StackAbility, Whose: ab.Opponents{}}
	return abilities{&ab.Static{What: this, Changes: []ab.Change{ab.Untargetable{By: theirs, From: k.Of}}}}
}

func soulbond(*ab.Keyword) abilities {
	single := func(other bool) *ab.Filter {
		return &ab.Filter{Noun: ab.Permanent, Types: card.Creature, Whose: you, Other: other, More: []ab.Test{ab.Unpaired}}
	}
	alone, another := ab.Is{What: this, Fits: single(false)}, entering()
	another.What = ab.All{Of: &ab.Filter{Noun: ab.Permanent, Types: card.Creature, Whose: you, Other: true}}
	return append(when(entering(), ab.AllOf{alone, ab.Exists{Of: single(true)}}, follow(Soulbond)),
		when(another, ab.AllOf{alone, ab.Is{What: ab.Named{}, Fits: single(true)}}, follow(Soulbond))...)
}

func increment(*ab.Keyword) abilities {
	exceeded := func(p ab.Property) ab.Test {
		return ab.Compare{A: ab.Stat{Property: p, Of: this}, Op: ab.Less, B: ab.Spent{On: ab.Named{}}}
	}
	grows := ab.AllOf{ab.Is{What: this, Fits: &ab.Filter{Types: card.Creature}}, ab.AnyOf{exceeded(ab.Power), exceeded(ab.Toughness)}}
	put := &ab.Do{ID: 1, Verb: ab.AddCounters, Who: you, What: this, N: ab.N(1), Counter: ab.PlusOne}
	return when(&ab.Do{Verb: ab.Cast, Who: you}, grows, []ab.Instruction{put})
}

func rampage(k *ab.Keyword) abilities {
	blockers := ab.Count{Of: ab.All{Of: &ab.Filter{Noun: ab.Permanent, More: []ab.Test{ab.Related{As: ab.IsBlocking, To: this}}}}}
	bonus := ab.Times{N: k.N, Of: ab.Sum{A: blockers, B: ab.N(-1)}}
	boost := &ab.Apply{ID: 1, What: this, Changes: []ab.Change{ab.Boost{Power: bonus, Toughness: bonus}}, For: ab.Duration{ThisTurn: true}}
	several := &ab.If{Test: ab.Compare{A: blockers, Op: ab.AtLeast, B: ab.N(2)}, Then: boost}
	return when(&ab.Do{Verb: ab.BecomeBlocked, What: this}, nil, []ab.Instruction{several})
}
