package card

// Ability is one ability of a card. The types in this package are the only ones.
type Ability interface{ isAbility() }

// Keyword is a keyword ability with no parameter. As an Ability it holds one bit; elsewhere it is a set.
type Keyword uint32

// The keywords of rule 702 that the engine knows.
const (
	Flash Keyword = 1 << iota
	Flying
	FirstStrike
	DoubleStrike
	Vigilance
	Reach
	Trample
	Menace
	Intimidate
	Deathtouch
	Lifelink
	Haste
	Hexproof
	Shroud
	Indestructible
	Prowess
	Mentor
	Improvise
	Convoke
	Fuse
)

// Cost is the cost of a spell or ability (118).
type Cost struct {
	Mana Mana
	// Tap is {T}.
	Tap  bool
	Life int
	// SacrificeThis is "Sacrifice this permanent".
	SacrificeThis bool
	// Sacrifice and Discard each ask for one object.
	Sacrifice, Discard *Filter
	// Evidence is "Collect evidence N" (701.59).
	Evidence int
	// Text describes in English the parts of a cost that the other fields cannot say. See Written.
	Text string
}

// Keyword abilities with a parameter.
type (
	// Bestow is 702.103.
	Bestow struct{ Cost Cost }
	// Mutate is 702.140.
	Mutate struct{ Cost Cost }
	// Kicker is 702.33.
	Kicker struct{ Cost Cost }
	// Flashback is 702.34.
	Flashback struct{ Cost Cost }
	// Equip is 702.6.
	Equip struct{ Cost Cost }
	// Ward is 702.21.
	Ward struct{ Mana Mana }
	// Afterlife is 702.135.
	Afterlife struct{ N int }
	// Protection is protection from one colour (702.16).
	Protection struct{ From Color }
	// Enchant is 702.5, for permanents.
	Enchant struct{ What Filter }
)

// The four kinds of ability (113.3).
type (
	// Spell is one paragraph of an instant or sorcery.
	Spell struct{ Effects []Effect }

	// Activated is "Cost: Effects". It is a mana ability if its one effect is AddMana (605.1a); the cost of
	// that holds no mana, and nothing but Tap, SacrificeThis and Sacrifice.
	Activated struct {
		Cost    Cost
		Effects []Effect
		// AnyPlayer is "Any player may activate this ability."
		AnyPlayer bool
	}

	// Triggered is "When, if If, Effects". If is an intervening "if" (603.4) and may be nil.
	Triggered struct {
		// Word is an ability word (207.2c), which has no rules meaning.
		Word    AbilityWord
		When    Trigger
		If      Condition
		Effects []Effect
	}

	// Static is "As long as While, Who Changes". While may be nil. Who is This, a host, ThisAndEnchanted or Each.
	Static struct {
		While   Condition
		Who     Ref
		Changes []Change
	}
)

// AbilityWord is an ability word (207.2c).
type AbilityWord uint8

// The ability words. The zero value is none.
const (
	Landfall AbilityWord = iota + 1
	Constellation
	Heroic
)

// Trigger is a trigger condition (603.2).
type Trigger struct {
	On Occasion
	// Who is This, Enchanted, Equipped, ThisAndEnchanted (read "or"), ThisOrAnother or Each (read "a").
	// It is unset for the beginning of a step.
	Who Ref
}

// Occasion is the event of a Trigger.
type Occasion uint8

// The occasions.
const (
	Enters Occasion = iota + 1
	Attacks
	EntersOrAttacks
	Dies
	// PutIntoGraveyard is "is put into a graveyard from the battlefield".
	PutIntoGraveyard
	DealsCombatDamageToPlayer
	// BecomesTarget is "becomes the target of a spell or ability".
	BecomesTarget
	// BecomesOpponentsTarget is "becomes the target of a spell or ability an opponent controls".
	// It then means that spell or ability.
	BecomesOpponentsTarget
	Mutates
	// YouCast is "you cast Who", where Who is Each of a filter of spells.
	YouCast
	YourUpkeep
	YourEndStep
	// EachDrawStep is "the beginning of each player's draw step", which gives ThatPlayer a meaning.
	EachDrawStep
)

// Static abilities that change how spells are cast. In their filters, Whose is the caster: "spells you cast".
type (
	// AdditionalCost is "As an additional cost to cast this spell, Cost."
	AdditionalCost struct{ Cost Cost }
	// CostChange is "Spells cost {By} more to cast", or less if By is negative.
	CostChange struct {
		Spells Filter
		By     int
	}
	// MinimumCost is "As long as While, each spell that would cost less than N mana to cast costs N mana to cast."
	MinimumCost struct {
		While Condition
		N     int
	}
	// CantCast is "Spells can't be cast", or with Whose set to Yours "You can't cast Spells."
	CantCast struct{ Spells Filter }
	// AsThoughFlash is "You may cast Spells as though they had flash."
	AsThoughFlash struct{ Spells Filter }
	// CastFromTop is "You may [play lands and] cast Spells from the top of your library."
	CastFromTop struct {
		Spells Filter
		Lands  bool
	}
	// RevealTop is "Play with the top card of your library revealed."
	RevealTop struct{}
	// CastFree is "You may cast spells from your hand without paying their mana costs."
	CastFree struct{}
	// BestowFromGraveyard is "You may cast this card from your graveyard using its bestow ability."
	BestowFromGraveyard struct{}
	// SpellsHave is "Spells have Keyword", or with First "The first Spell each turn has Keyword."
	// The keyword is Improvise or Convoke.
	SpellsHave struct {
		Spells  Filter
		Keyword Keyword
		First   bool
	}
)

// Other static abilities.
type (
	// DefinedSize is "This creature's power and toughness are each equal to Amount" (604.3), a Count.
	DefinedSize struct{ Amount Amount }
	// EntersTapped is "Who enters tapped [unless Unless]" (614.1d). Who is This or Each.
	EntersTapped struct {
		Who    Ref
		Unless Condition
	}
	// EntersWithCounters is "This permanent enters with Count +1/+1 counters on it" (614.1c).
	EntersWithCounters struct{ Count Amount }
	// EntersAsCopy is "You may have this enter as a copy of any Of on the battlefield[, except it's a Subtypes
	// Types in addition to its other types]" (707.5, 707.9b).
	EntersAsCopy struct {
		Of       Filter
		Types    Types
		Subtypes []Subtype
	}
	// ExileInstead is "If a card or token would be put into a graveyard from anywhere, exile it instead."
	ExileInstead struct{}
)

func (Keyword) isAbility()             {}
func (Bestow) isAbility()              {}
func (Mutate) isAbility()              {}
func (Kicker) isAbility()              {}
func (Flashback) isAbility()           {}
func (Equip) isAbility()               {}
func (Ward) isAbility()                {}
func (Afterlife) isAbility()           {}
func (Protection) isAbility()          {}
func (Enchant) isAbility()             {}
func (Spell) isAbility()               {}
func (Activated) isAbility()           {}
func (Triggered) isAbility()           {}
func (Static) isAbility()              {}
func (AdditionalCost) isAbility()      {}
func (CostChange) isAbility()          {}
func (MinimumCost) isAbility()         {}
func (CantCast) isAbility()            {}
func (AsThoughFlash) isAbility()       {}
func (CastFromTop) isAbility()         {}
func (RevealTop) isAbility()           {}
func (CastFree) isAbility()            {}
func (BestowFromGraveyard) isAbility() {}
func (SpellsHave) isAbility()          {}
func (DefinedSize) isAbility()         {}
func (EntersTapped) isAbility()        {}
func (EntersWithCounters) isAbility()  {}
func (EntersAsCopy) isAbility()        {}
func (ExileInstead) isAbility()        {}
