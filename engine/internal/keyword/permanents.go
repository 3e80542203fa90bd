package keyword

// The keywords of permanents that code outside this table asks for by name.
const (
	Changeling  = "changeling"
	Defender    = "defender"
	Devoid      = "devoid"
	Infect      = "infect"
	SplitSecond = "split second"
	Toxic       = "toxic"
	Wither      = "wither"
)

func means(name, german, french, rule string, takes Parameter, definition string) Row {
	return Row{Name: name, German: german, French: french, Rule: rule, Takes: takes, Definition: definition}
}

func landwalk(name, german, french, land string) Row {
	return means(name, german+"tarnung", "[noun?la |]traversée des "+french, "702.14c", Nothing,
		"This creature can't be blocked as long as defending player controls "+land+".")
}

// equipsToken is for an Equipment that brings its own bearer.
func equipsToken(name, german, french, rule, token string) Row {
	row := means(name, german, french, rule, Nothing, "When this Equipment enters, create a "+token+" creature token, then attach this Equipment to it.")
	row.On, row.OwnLine = Equipment, true
	return row
}

const buried = "When this permanent is put into a graveyard from the battlefield, "

// ofPermanents are the keywords of combat, of damage, and of entering and leaving the battlefield.
var ofPermanents = []Row{
	{Name: Changeling, German: "Wandelwicht", French: "[noun?le |]changelin", Rule: "702.73a", On: AnyCard, OwnLine: true},
	{Name: Devoid, German: "Fahl", French: "[noun?la |]carence", Rule: "702.114a", On: AnyCard, OwnLine: true},
	{Name: Infect, German: "Infizieren", French: "[noun?le |]infection", Rule: "702.90b"},
	{Name: Toxic, German: "Toxisch", French: "toxique", Rule: "702.164c", Takes: Number},
	{Name: Wither, German: "Verdorren", French: "[noun?la |]flétrissure", Rule: "702.80a"},
	{Name: SplitSecond, German: "Sekundenbruchteil", French: "[noun?la |]fraction de seconde", Rule: "702.61a", On: Spells, OwnLine: true},
	// It only says which cards may be commanders together.
	{Name: "partner", German: "Partner", French: "partenariat", Rule: "702.124a", On: AnyCard, OwnLine: true},

	means(Defender, "Verteidiger", "[noun?le |]défenseur", "702.3b", Nothing, "This creature can't attack."),
	means("fear", "[line?verursacht |]Furcht", "[noun?la |]peur", "702.36b", Nothing, "This creature can't be blocked by nonartifact, nonblack creatures."),
	means("horsemanship", "Reitkunst", "[noun?la |]équitation", "702.31b", Nothing, "This creature can't be blocked by creatures without horsemanship."),
	means("shadow", "Irrealität", "[noun?la |]distorsion", "702.28b", Nothing,
		"This creature can't be blocked by creatures without shadow and can block only creatures with shadow."),
	means("skulk", "Schleichen", "[noun?la |]furtivité", "702.118b", Nothing, "This creature can't be blocked by creatures with greater power."),
	landwalk("plainswalk", "Ebenen", "plaines", "a Plains"),
	landwalk("islandwalk", "Insel", "îles", "an Island"),
	landwalk("swampwalk", "Sumpf", "marais", "a Swamp"),
	landwalk("mountainwalk", "Gebirgs", "montagnes", "a Mountain"),
	landwalk("forestwalk", "Wald", "forêts", "a Forest"),

	means("afflict", "Peinigen", "affliction", "702.130a", Number, "Whenever this creature becomes blocked, defending player loses [N] life."),
	means("annihilator", "Vernichter", "annihilateur", "702.86a", Number, "Whenever this creature attacks, defending player sacrifices [N] permanents."),
	means("battle cry", "Schlachtruf", "[noun?le |]cri de guerre", "702.91a", Nothing,
		"Whenever this creature attacks, each other attacking creature gets +1/+0 until end of turn."),
	means("bushido", "Bushido", "bushido", "702.45a", Number, "Whenever this creature blocks or becomes blocked, it gets +[N]/+[N] until end of turn."),
	means("exalted", "Edelmut", "[noun?la |]exaltation", "702.83a", Nothing,
		"Whenever a creature you control attacks alone, that creature gets +1/+1 until end of turn."),
	means("flanking", "Flankenangriff", "[noun?le |]débordement", "702.25a", Nothing,
		"Whenever this creature becomes blocked by a creature without flanking, that creature gets -1/-1 until end of turn."),
	means("renown", "Ruhm", "réputation", "702.112a", Number,
		"When this creature deals combat damage to a player, if it isn't renowned, put [N] +1/+1 counters on it and it becomes renowned."),

	means("bloodthirst", "Blutdurst", "soif de sang", "702.54a", Number,
		"If an opponent was dealt damage this turn, this permanent enters with [N] +1/+1 counters on it."),
	means("evolve", "Weiterentwicklung", "[noun?la |]évolution", "702.100a", Nothing,
		"Whenever a creature you control enters, if that creature has greater power or toughness than this creature, put a +1/+1 counter on this creature."),
	means("exploit", "Ausschlachten", "[noun?la |]exploitation", "702.110a", Nothing, "When this creature enters, you may sacrifice a creature."),
	means("fabricate", "Fabrizieren", "fabrication", "702.123a", Number,
		"When this permanent enters, you may put [N] +1/+1 counters on it. If you don't, create [N] 1/1 colorless Servo artifact creature tokens."),
	means("modular", "Bausteine", "modularité", "702.43a", Number, "This permanent enters with [N] +1/+1 counters on it.\n"+
		buried+"you may put a +1/+1 counter on target artifact creature for each +1/+1 counter on this permanent."),
	means("persist", "Beharrlichkeit", "[noun?la |]persistance", "702.79a", Nothing,
		buried+"if it had no -1/-1 counters on it, return it to the battlefield under its owner's control with a -1/-1 counter on it."),
	means("soulshift", "Seelenwanderung", "transmigration", "702.46a", Number,
		buried+"you may return target Spirit card with mana value [N] or less from your graveyard to your hand."),
	means("tribute", "Tribut", "tribut", "702.104a", Number, "As this creature enters, an opponent of your choice may put [N] +1/+1 counters on it."),
	means("unleash", "Entfesselt", "[noun?le |]emportement", "702.98a", Nothing,
		"You may have this permanent enter with an additional +1/+1 counter on it.\nThis permanent can't block as long as it has a +1/+1 counter on it."),
	equipsToken("living weapon", "Lebende Waffe", "arme vivante", "702.92a", "0/0 black Phyrexian Germ"),
	equipsToken("job select", "Job-Auswahl", "choix de job", "702.182a", "1/1 colorless Hero"),
}
