package engine

import (
	"fmt"

	"example.com/inresponse/engine/card"
)

// Refusal says why the rules do not allow an answer or a position. The comment on each Reason says which fields
// it fills.
type Refusal struct {
	Reason Reason
	Rule   Rule
	Also   []Rule
	// Interpretation marks a result on which the rules leave room for doubt.
	Interpretation bool

	Player Player
	// Subject is what was refused, and Source the card responsible.
	Subject, Source Mention
	Amount          int
	Mana            card.Mana
	Color           card.Color
	// Wanted describes what would have been right.
	Wanted card.Ref
	// Bestowed says that the spell was proposed bestowed, and so was judged as an Aura (or in 2013 was not).
	Bestowed bool
}

// Error is for logs and tests. Readers get a sentence in their language from the interface.
func (r *Refusal) Error() string {
	text := fmt.Sprintf("%s (%s)", r.Reason, r.Rule.Number())
	for _, m := range []Mention{r.Subject, r.Source} {
		if m.Printed != nil {
			text += ": " + m.Printed.Name
		}
	}
	return text
}

// Reason is the kind of a Refusal. Its values are stable names.
type Reason string

// Any answer.
const (
	NotAsked      Reason = "not-asked"       // the answer does not fit the decision
	AlreadyOver   Reason = "already-over"    // the game has ended
	NoSuchObject  Reason = "no-such-object"  // an ID is of nothing that exists now
	NotACandidate Reason = "not-a-candidate" // Subject can't be chosen for Source (if any)
	ChosenTwice   Reason = "chosen-twice"    // Subject
	TooFew        Reason = "too-few"         // at least Amount must be chosen
	TooMany       Reason = "too-many"        // at most Amount may be chosen
	NotSuchAName  Reason = "not-such-a-name" // it is not of the kind that Source asks for
	NotOneColor   Reason = "not-one-color"
	NoMulligan    Reason = "no-mulligan"   // the hand would have no cards
	OverLimit     Reason = "over-limit"    // a number would pass Amount, a limit of this program and not of the rules
	TooMuchWork   Reason = "too-much-work" // likewise, working it out would take too long
)

// Casting, playing and activating. Subject is the card or the ability's source.
const (
	NoPermission        Reason = "no-permission"         // nothing lets Player play it from Subject.Zone
	OthersCard          Reason = "others-card"           // the other player owns it
	PermissionTooNarrow Reason = "permission-too-narrow" // Source allows other spells from there, but not this one
	Prohibited          Reason = "prohibited"            // by Source
	NotYourTurn         Reason = "not-your-turn"         // it needs Player's own turn,
	NotMainPhase        Reason = "not-main-phase"        // a main phase,
	StackNotEmpty       Reason = "stack-not-empty"       // and an empty stack; Source, if any, gives flash only to its other way
	LandIsNotCast       Reason = "land-is-not-cast"
	NotALand            Reason = "not-a-land"
	LandAlreadyPlayed   Reason = "land-already-played"
	NoManaCost          Reason = "no-mana-cost"
	NoBestow            Reason = "no-bestow"
	NoMutate            Reason = "no-mutate"
	NoKicker            Reason = "no-kicker"
	NoFlashback         Reason = "no-flashback" // it has none, or is not in the graveyard
	NoSuchWay           Reason = "no-such-way"  // it lacks one of the Keywords of the Way, or that does not work in its zone
	NoFuse              Reason = "no-fuse"      // it has none, or is not in the hand
	NotFree             Reason = "not-free"     // nothing lets it be cast without paying
	WhichHalf           Reason = "which-half"   // a split card needs a half, and no other card has one
	TwoAlternatives     Reason = "two-alternatives"
	NoX                 Reason = "no-x"              // the cost being paid has no X, or X is negative
	WrongTime           Reason = "wrong-time"        // its own text allows it only at another time,
	ConditionNotMet     Reason = "condition-not-met" // or only if something is true,
	UsedUp              Reason = "used-up"           // or no more often
	NotTapped           Reason = "not-tapped"        // for {Q}
	TooFewCounters      Reason = "too-few-counters"  // on Subject, or on Player for energy
	TooFewCards         Reason = "too-few-cards"     // in the library, to mill
	Deactivated         Reason = "deactivated"       // Source forbids activating the abilities of Subject
	LoyaltyUsed         Reason = "loyalty-used"      // a loyalty ability of Subject has been activated this turn
	LittleLoyalty       Reason = "little-loyalty"
	NoSuchAbility       Reason = "no-such-ability"
	NotController       Reason = "not-controller" // Player does not control Subject
	NotOnBattlefield    Reason = "not-on-battlefield"
	IsPhasedOut         Reason = "is-phased-out"
	IsTapped            Reason = "is-tapped"
	SummoningSick       Reason = "summoning-sick"
)

// Targets. Source is the spell or ability, and Subject the target.
const (
	NoLegalTarget   Reason = "no-legal-target"   // nothing is a legal Wanted
	TargetCount     Reason = "target-count"      // it takes Amount targets
	WrongTarget     Reason = "wrong-target"      // Subject is not a Wanted
	AuraNotCreature Reason = "aura-not-creature" // Wanted is a creature, and Subject is bestowed
	TargetsItself   Reason = "targets-itself"
	OtherOwner      Reason = "other-owner" // mutate needs a creature with the spell's owner
	HasHexproof     Reason = "has-hexproof"
	NoLandsAllowed  Reason = "no-lands-allowed" // Source keeps Player from playing Subject
	CantAttackThat  Reason = "cant-attack-that" // Source keeps Subject from attacking that defender
	CantBeTargeted  Reason = "cant-be-targeted" // an effect keeps Source from targeting Subject
	HasShroud       Reason = "has-shroud"
	HasProtection   Reason = "has-protection" // from Color
	SameTarget      Reason = "same-target"    // the target must change
)

// Payment. Source is the spell or ability being paid for, and Subject the object named.
const (
	NotEnoughMana  Reason = "not-enough-mana" // Mana stays unpaid; Subject, if any, would help if it were named
	NotEnoughLife  Reason = "not-enough-life" // Amount is due
	Surplus        Reason = "surplus"         // nothing is left for Subject to pay
	WrongMana      Reason = "wrong-mana"      // Subject can't pay any of Mana, which is what is left
	GenericOnly    Reason = "generic-only"    // improvise can't pay Mana, which is what is left
	NoManaAbility  Reason = "no-mana-ability"
	NoImprovise    Reason = "no-improvise"
	NoConvoke      Reason = "no-convoke"
	OnlyForCasting Reason = "only-for-casting" // improvise and convoke pay for nothing else
	NotAnArtifact  Reason = "not-an-artifact"
	NotACreature   Reason = "not-a-creature" // also for attacking and blocking, with no Source
	UsedForMana    Reason = "used-for-mana"  // Subject is tapped or gone by the time costs are paid
	UsedTwice      Reason = "used-twice"
	CostNotMet     Reason = "cost-not-met"    // a Wanted must be sacrificed or (Noun Cards) discarded
	WrongForCost   Reason = "wrong-for-cost"  // Subject can't be sacrificed, discarded or exiled for it
	BeingCast      Reason = "being-cast"      // Subject is on the stack by the time that its own cost is paid
	NotThatMana    Reason = "not-that-mana"   // Source can't add the type that was chosen
	NoPhyrexian    Reason = "no-phyrexian"    // no symbol is left that life could pay
	AddsNoMana     Reason = "adds-no-mana"    // Subject would add none now
	ActivateFirst  Reason = "activate-first"  // Subject's mana ability can't be part of a payment here
	OtherPrey      Reason = "other-prey"      // Source has Subject attack another player
	TooFewInHand   Reason = "too-few-in-hand" // to discard at random for Subject
	OnNothing      Reason = "not-attached"    // Subject can't be unattached
	NoLands        Reason = "no-lands"        // Source forbids playing Subject
	RestrictedMana Reason = "restricted-mana" // Subject's mana is for other things
	MustTap        Reason = "must-tap"        // a Wanted must be tapped,
	MustChoose     Reason = "must-choose"     // chosen,
	MustReturn     Reason = "must-return"     // returned to the hand,
	MustExile      Reason = "must-exile"      // or exiled
	LittlePower    Reason = "little-power"    // the creatures must have a total power of Amount
	LittleEvidence Reason = "little-evidence" // the cards must have a total mana value of Amount
)

// Combat. Subject is the creature that attacks or blocks.
const (
	NotTimeToAttack Reason = "not-time-to-attack" // with no Subject
	NotTimeToBlock  Reason = "not-time-to-block"  // likewise
	CantAttack      Reason = "cant-attack"        // because of Source
	CantAttackAlone Reason = "cant-attack-alone"  // because of Source
	MustAttack      Reason = "must-attack"        // because of Source
	CantBlock       Reason = "cant-block"         // because of Source
	WrongCompany    Reason = "wrong-company"      // Source forbids Subject to block with so many others, or so few
	MustBlock       Reason = "must-block"         // because of Source
	NotAttacking    Reason = "not-attacking"      // Subject is not attacking, so it can't be blocked
	AttacksAnother  Reason = "attacks-another"    // Subject attacks another player than Player
	Goaded          Reason = "goaded"             // because of Source, it must attack another player
	CantBeBlocked   Reason = "cant-be-blocked"    // Source keeps Subject from blocking that attacker
	BlockFlying     Reason = "block-flying"       // the attacker Source has flying,
	BlockIntimidate Reason = "block-intimidate"   // intimidate,
	BlockProtection Reason = "block-protection"   // protection from Color,
	BlockMenace     Reason = "block-menace"       // or menace
	WrongTotal      Reason = "wrong-total"        // Source must assign exactly Amount
	LethalFirst     Reason = "lethal-first"       // the blocker Subject must get Amount before Source tramples over
)

// Positions. Subject is the card placed.
const (
	NotAPermanent     Reason = "not-a-permanent"
	OnlyOnBattlefield Reason = "only-on-battlefield" // a token, or a state, in another zone
	CantBeAttached    Reason = "cant-be-attached"    // it is no Aura or Equipment, or its host Source is not on the battlefield
	ChoiceMissing     Reason = "choice-missing"      // it is not said what was chosen for Subject
	ChoiceImpossible  Reason = "choice-impossible"   // that can't have been chosen for Subject
	AboutToTrigger    Reason = "about-to-trigger"    // a state trigger of Subject would trigger
	Unstable          Reason = "unstable"            // the state-based action of Rule would act on Subject, a card or player
	CantStartThere    Reason = "cant-start-there"    // play can't start in that step
	CantBePlayed      Reason = "cant-be-played"      // some part of its abilities is not one that the engine can run
	NoCommanders      Reason = "no-commanders"       // it is no game of Commander
	NotACommander     Reason = "not-a-commander"     // it is a token, or has what only a commander has
	NoSuchCounter     Reason = "no-such-counter"     // counters of that name can't be played
	ThirdCommander    Reason = "third-commander"
	DeckAndZones      Reason = "deck-and-zones" // Player has a deck and placed cards too
)
