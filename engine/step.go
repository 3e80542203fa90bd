package engine

import "example.com/inresponse/engine/card"

// Step is one thing that happened, or several that happened at once.
type Step struct {
	// Number counts the steps of a game from 1.
	Number int
	// Cause is the Number of the step that led to this one, or 0 where a player or the turn's course did.
	Cause int
	// StateBased marks one check of state-based actions (704.3).
	StateBased bool
	Events     []Event
}

// Event is one sentence of a Step. The comment on each EventKind says which fields it fills.
type Event struct {
	Kind EventKind
	// Rule is why it happened. Also are further rules that bear on it.
	Rule Rule
	Also []Rule
	// Interpretation marks a result on which the rules leave room for doubt.
	Interpretation bool
	// Assumed marks a choice that was answered with Assume.
	Assumed bool

	Player Player
	// Subject is what the event happened to, as it was just before. Source is what did it, or made it so.
	Subject, Source Mention
	Objects         []Mention

	Amount           int
	Power, Toughness int
	Mana             card.Mana
	Color            card.Color
	Keyword          card.Keyword
	Zone             Zone
	Phase            Phase
	Way              Way
	Changes          []card.Change
	Bill             *Bill
	// Counter names a kind of counter, and Clause is the instruction of Source that a general event quotes.
	Counter string
	// Name is a subtype or the name of a card, in English.
	Name   string
	Clause card.Effect
}

// Rules returns every rule that the step cites.
func (s Step) Rules() []Rule {
	var rules []Rule
	for _, e := range s.Events {
		rules = append(append(rules, e.Rule), e.Also...)
	}
	return rules
}

// EventKind says what happened. Its values are stable names.
type EventKind string

// The start and end of the game, and the turn.
const (
	Shuffled        EventKind = "shuffled"         // Player's library
	Mulliganed      EventKind = "mulliganed"       // Player
	Kept            EventKind = "kept"             // Player, putting Objects (perhaps none) on the bottom
	TurnBegan       EventKind = "turn-began"       // Player's, turn number Amount
	PhaseBegan      EventKind = "phase-began"      // Phase of Player's turn
	PhaseSkipped    EventKind = "phase-skipped"    // Phase of Player's turn
	FirstStrikeStep EventKind = "first-strike"     // only first and double strikers deal damage in this step
	Passed          EventKind = "passed"           // Player
	ManaEmptied     EventKind = "mana-emptied"     // Player loses Mana
	CleanedUp       EventKind = "cleaned-up"       // damage wears off, "until end of turn" ends, on Objects
	CleanupPriority EventKind = "cleanup-priority" // something happened in cleanup, so Player gets priority
	Conceded        EventKind = "conceded"         // Player
	LostByLife      EventKind = "lost-by-life"     // Player, at Amount life
	LostByDrawing   EventKind = "lost-by-drawing"  // Player
	LostByPoison    EventKind = "lost-by-poison"   // Player, with Amount poison counters
	Won             EventKind = "won"              // Player
	GameDrawn       EventKind = "game-drawn"       // all lost at once, or mandatory actions loop (104.4b)
)

// Casting, activating and paying. Subject is the spell or ability unless stated.
const (
	Proposed       EventKind = "proposed"        // Player moves it from Zone to the stack
	BecameAura     EventKind = "became-aura"     // cast bestowed, it is an Aura with enchant creature and no creature
	Announced      EventKind = "announced"       // Player announces Way: an alternative cost, kicker or fuse
	ChoseX         EventKind = "chose-x"         // Player, X is Amount
	Targeted       EventKind = "targeted"        // Player chooses Objects (perhaps none) as its targets
	FoundLegal     EventKind = "found-legal"     // it may be cast, in Way; Source, if any, gave the permission
	CostLocked     EventKind = "cost-locked"     // Bill, whose total is Mana
	ManaAdded      EventKind = "mana-added"      // Player gets Mana from Objects, for Subject if there is one
	Improvised     EventKind = "improvised"      // Player taps Objects in place of Mana; Source, if any, granted it
	Convoked       EventKind = "convoked"        // likewise
	PaidMana       EventKind = "paid-mana"       // Player pays Mana
	PaidLife       EventKind = "paid-life"       // Player pays Amount
	Collected      EventKind = "collected"       // Player exiles Objects as evidence, with mana value Amount
	SpellCast      EventKind = "spell-cast"      // Player, Way, targets Objects, total Mana; in response to Source, if any
	AbilityUsed    EventKind = "ability-used"    // Player has activated it; fields as for SpellCast
	LandPlayed     EventKind = "land-played"     // Player plays Subject
	Triggered      EventKind = "triggered"       // the ability Subject, controlled by Player, triggers and waits
	TriggeredAgain EventKind = "triggered-again" // Subject, because of Source
	TriggerOrdered EventKind = "trigger-ordered" // Player orders Objects
	TriggerStacked EventKind = "trigger-stacked" // Player puts it on the stack, with targets Objects (perhaps none)
	TriggerDropped EventKind = "trigger-dropped" // it has no legal target and is removed
)

// Resolving. Subject is the spell or ability unless stated.
const (
	Resolving       EventKind = "resolving"        // all passed, so it starts to resolve
	TargetIllegal   EventKind = "target-illegal"   // Objects are no longer legal targets for it
	Fizzled         EventKind = "fizzled"          // all targets are illegal, so it does not resolve and goes to Zone
	ConditionFailed EventKind = "condition-failed" // its intervening "if" is no longer true
	Finished        EventKind = "finished"         // it has resolved and goes to Zone (Gone for an ability)
	Countered       EventKind = "countered"        // by Source, and goes to Zone
	NotCountered    EventKind = "not-countered"    // Source says that it can't be
	Copied          EventKind = "copied"           // Player puts Subject, a copy of Source, on the stack
	CopyBestowed    EventKind = "copy-bestowed"    // the copy is a bestowed Aura spell too
	Retargeted      EventKind = "retargeted"       // Player makes Objects its targets
	TargetsKept     EventKind = "targets-kept"     // its targets stay as they are
	Declined        EventKind = "declined"         // Player does not pay for, or do, what Source offers
	ChoseName       EventKind = "chose-name"       // Player chooses Name for Source
	ChosePlayer     EventKind = "chose-player"     // Player chooses Subject for Source
	ChoseColor      EventKind = "chose-color"      // Player chooses Color for Source
	NoEffect        EventKind = "no-effect"        // an instruction of Source finds nothing to act on
)

// Bestow and mutate. Subject stops being an Aura and is a creature again in the first four.
const (
	UnbestowedTarget   EventKind = "unbestowed-target"    // its target Source is illegal as it starts to resolve
	UnbestowedHostLeft EventKind = "unbestowed-host-left" // its host Source left the battlefield
	UnbestowedIllegal  EventKind = "unbestowed-illegal"   // it can't enchant Source any more (state-based)
	UnbestowedPhasing  EventKind = "unbestowed-phasing"   // it phased in unattached
	StaysBestowed      EventKind = "stays-bestowed"       // moved to another host, Subject is still an Aura
	StoppedMutating    EventKind = "stopped-mutating"     // Subject's target is illegal, so it resolves as a creature
	MergedOnTop        EventKind = "merged-on-top"        // Subject on top of Source
	MergedUnder        EventKind = "merged-under"         // Subject under Source
	Unmerged           EventKind = "unmerged"             // Subject has left the battlefield, as the separate cards Objects
)

// Permanents. Source, where not stated, is the spell or ability responsible, if there is one.
const (
	Entered          EventKind = "entered"            // Subject (as it is now) under Player's control, not attached
	EnteredAttached  EventKind = "entered-attached"   // Subject under Player's control, attached to Source
	Created          EventKind = "created"            // Player creates the tokens Objects
	EnteredTapped    EventKind = "entered-tapped"     // Subject, because of Source
	EnteredCounters  EventKind = "entered-counters"   // Subject, with Amount +1/+1 counters
	EnteredAsCopy    EventKind = "entered-as-copy"    // Subject (name it by Printed), as a copy of Source; Way if that is bestowed
	EnteredPlain     EventKind = "entered-plain"      // Subject has no abilities there, so its own don't change its entering
	TokenStaysAway   EventKind = "token-stays-away"   // the token Subject can't return
	NothingToEnchant EventKind = "nothing-to-enchant" // the Aura Subject can't enter
	Tapped           EventKind = "tapped"             // Objects
	Untapped         EventKind = "untapped"           // Objects
	AlreadyTapped    EventKind = "already-tapped"     // Objects, so nothing happens
	AlreadyUntapped  EventKind = "already-untapped"   // likewise
	AlreadyAttached  EventKind = "already-attached"   // Subject to Source, so it does not move
	Attached         EventKind = "attached"           // Subject to Source
	NotAttached      EventKind = "not-attached"       // Subject can't be moved to Source, and stays
	Modified         EventKind = "modified"           // Objects get Changes until end of turn
	NextSpellGains   EventKind = "next-spell-gains"   // Player's next spell this turn has Keyword
	CountersPut      EventKind = "counters-put"       // Amount +1/+1 counters on Subject
	ControlChanged   EventKind = "control-changed"    // Player now controls Subject
	PhasedOut        EventKind = "phased-out"         // Objects
	PhasedOutWith    EventKind = "phased-out-with"    // Subject, indirectly, with Source
	PhasedIn         EventKind = "phased-in"          // Objects
	Destroyed        EventKind = "destroyed"          // Objects
	Indestructible   EventKind = "indestructible"     // Subject is not destroyed
	Regenerated      EventKind = "regenerated"        // Subject, in the place of its destruction
	StayedTapped     EventKind = "stayed-tapped"      // Subject does not untap
	BecameMonstrous  EventKind = "became-monstrous"   // Subject
	Paired           EventKind = "paired"             // Objects
	Unpaired         EventKind = "unpaired"           // Subject
	Honored          EventKind = "honored"            // Player gets what Clause says, by Source
	BecameRenowned   EventKind = "became-renowned"    // Subject
	Sacrificed       EventKind = "sacrificed"         // Player, Objects
	Exiled           EventKind = "exiled"             // Objects
	ExiledInstead    EventKind = "exiled-instead"     // Objects, by Source's replacement effect, or without one by Rule
	SetAside         EventKind = "set-aside"          // Objects, in exile
	// TakenOff is Player's unattaching Subject as a cost.
	TakenOff EventKind = "taken-off"
	// ShownForCost is Player's revealing or beholding Objects for the cost of Source.
	ShownForCost   EventKind = "shown-for-cost"
	NotCast        EventKind = "not-cast"         // Objects, which Source offers to Player, can't be cast
	ReturnedToHand EventKind = "returned-to-hand" // Objects go to their owner's hand
)

// Players, their cards, damage and combat.
const (
	Drew              EventKind = "drew"                // Player draws Objects
	DrewNothing       EventKind = "drew-nothing"        // Player's library is empty
	Discarded         EventKind = "discarded"           // Player, Objects
	Milled            EventKind = "milled"              // Player puts Objects from the library into the graveyard
	Revealed          EventKind = "revealed"            // Player, Objects (perhaps none)
	Searched          EventKind = "searched"            // Player finds Objects (perhaps none), in the library of Subject if that is set
	ScriedTop         EventKind = "scried-top"          // Player leaves Subject on top
	ScriedBottom      EventKind = "scried-bottom"       // Player puts Subject on the bottom
	LifeGained        EventKind = "life-gained"         // Player, Amount, because of Source
	NoLifeGained      EventKind = "no-life-gained"      // Player, because of Source
	LifeLost          EventKind = "life-lost"           // Player, Amount, because of Source
	Damaged           EventKind = "damaged"             // Source deals Amount to Subject, a creature or a player
	DamagePrevented   EventKind = "damage-prevented"    // Amount from Source to Subject, by protection
	Attacked          EventKind = "attacked"            // Player with Objects (perhaps none); Subject is whom, among more than two
	Blocked           EventKind = "blocked"             // Player blocks Subject with Objects
	NoBlocks          EventKind = "no-blocks"           // Player
	Assigned          EventKind = "assigned"            // Player assigns Amount of Source's damage to Subject
	NoBlockerLeft     EventKind = "no-blocker-left"     // Subject is still blocked, and assigns no damage
	RemovedFromCombat EventKind = "removed-from-combat" // Subject
)

// Counters, planeswalkers and Sagas.
const (
	Stunned        EventKind = "stunned"         // Subject loses a stun counter, and does not untap
	Shielded       EventKind = "shielded"        // Subject loses a shield counter, and is neither damaged nor destroyed
	GotEmblem      EventKind = "got-emblem"      // Player gets Subject from Source
	AttacksNothing EventKind = "attacks-nothing" // the planeswalker that Subject attacks is out of combat
	ZeroLoyalty    EventKind = "zero-loyalty"    // Subject goes to the graveyard (state-based)
	SagaEnded      EventKind = "saga-ended"      // Player sacrifices Subject (state-based)
	WorldRule      EventKind = "world-rule"      // Subject goes to the graveyard (state-based)
)

// Commander (903). Source, or else Subject, is the commander.
const (
	CommanderDamage   EventKind = "commander-damage"   // it has now dealt Player Amount combat damage in all
	LostByCommander   EventKind = "lost-by-commander"  // Player, whom it has dealt Amount
	CommanderReturned EventKind = "commander-returned" // Player moves it from Zone to the command zone
	CommanderStays    EventKind = "commander-stays"    // Player leaves it in Zone
	CommanderDiverted EventKind = "commander-diverted" // Player puts it into the command zone, and not into Zone
	TriggerOfAbsent   EventKind = "trigger-of-absent"  // Subject, whose Player has left the game
	BecameMonarch     EventKind = "became-monarch"     // Player
)

// The general events tell whatever has no sentence of its own. They name their objects and quote their Clause.
const (
	Moved           EventKind = "moved"            // Objects go to Zone, or for Gone leave the game
	CountersChanged EventKind = "counters-changed" // Subject gets Amount of Counter, or loses that many if it is negative
	Chose           EventKind = "chose"            // Player chooses Clause for Subject, or puts the effects of Objects in order
	Replaced        EventKind = "replaced"         // Source's Clause changes or prevents what would happen to Subject or Player
	EffectBegan     EventKind = "effect-began"     // Source's Clause is in force from now on, for Objects if any are named
	EffectEnded     EventKind = "effect-ended"     // likewise, it is over
	Did             EventKind = "did"              // Player does what Source's Clause says, with Objects if any are named
)

// State-based actions (704.5), beside LostByLife, LostByDrawing and UnbestowedIllegal.
const (
	LethalDamage   EventKind = "lethal-damage"   // Subject has Amount damage and Toughness, and is destroyed
	Deathtouched   EventKind = "deathtouched"    // Subject is destroyed
	ZeroToughness  EventKind = "zero-toughness"  // Subject has Toughness, and goes to the graveyard
	LegendRule     EventKind = "legend-rule"     // Player keeps Subject; Objects go to the graveyard
	AuraUnattached EventKind = "aura-unattached" // the Aura Subject has no host, and goes to the graveyard
	AuraIllegal    EventKind = "aura-illegal"    // the Aura Subject can't enchant Source, and goes to the graveyard
	Unattached     EventKind = "unattached"      // Subject, no Aura, becomes unattached and stays; Way if it was bestowed
	CeasedToExist  EventKind = "ceased-to-exist" // the token or copy Subject
)

func (s Step) seenBy(v Viewer) Step {
	events := make([]Event, len(s.Events))
	for i, e := range s.Events {
		e.Subject, e.Source, e.Objects = e.Subject.seenBy(v), e.Source.seenBy(v), allSeenBy(e.Objects, v)
		events[i] = e
	}
	s.Events = events
	return s
}
