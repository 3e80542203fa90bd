package card

// Effect is one instruction of a spell or ability (608.2c).
type Effect interface{ isEffect() }

// Effects on permanents.
type (
	// Damage is "This deals Amount damage to To." IfKicked, if not 0, is dealt instead by a kicked spell.
	Damage struct {
		Amount   Amount
		To       Ref
		IfKicked int
	}
	// Destroy is "Destroy What. [It can't be regenerated.]"
	Destroy struct {
		What           Ref
		NoRegeneration bool
	}
	// Exile is "Exile What."
	Exile struct{ What Ref }
	// Flicker is "Exile What, then return that card to the battlefield under your control."
	Flicker struct{ What Ref }
	// ReturnToHand is "Return What to its owner's hand", or from your graveyard "to your hand".
	ReturnToHand struct{ What Ref }
	// Reanimate is "Return What from your graveyard to the battlefield."
	Reanimate struct{ What Ref }
	// Sacrifice is "Sacrifice What", where What is This or It.
	Sacrifice struct{ What Ref }
	// Tap is "Tap What."
	Tap struct{ What Ref }
	// Untap is "Untap What."
	Untap struct{ What Ref }
	// Modify is "What Changes until end of turn."
	Modify struct {
		What    Ref
		Changes []Change
	}
	// PutCounters is "Put Count +1/+1 counters on On."
	PutCounters struct {
		Count Amount
		On    Ref
	}
	// Attach is "Attach What to To."
	Attach struct{ What, To Ref }
	// PhaseOut is "What phases out."
	PhaseOut struct{ What Ref }
)

// Effects that create tokens.
type (
	// Create is "Create Count Token tokens."
	Create struct {
		Count Amount
		Token *Card
	}
	// CreateCopy is "Create a token that's a copy of Of."
	CreateCopy struct{ Of Ref }
	// CreateForExcess follows Damage: "If excess damage was dealt to a permanent this way, create that many
	// tapped Token tokens."
	CreateForExcess struct{ Token *Card }
	// CopyHostOrCreate is "You may pay Pay if this permanent is attached to a creature you control. If you do,
	// create a token that's a copy of that creature. If you didn't create a token this way, create a Token."
	CopyHostOrCreate struct {
		Pay   Mana
		Token *Card
	}
)

// Effects on the stack.
type (
	// Counter is "Counter What [unless its controller pays Unless]."
	Counter struct {
		What   Ref
		Unless *Mana
	}
	// Copy is "Copy What[, except it isn't legendary if the spell is legendary]. [You may choose new targets for
	// the copy.]"
	Copy struct {
		What         Ref
		NotLegendary bool
		NewTargets   bool
	}
	// ChangeTarget is "Change the target of What", a spell with SingleTarget.
	ChangeTarget struct{ What Ref }
	// NextSpellHas is "The next spell you cast this turn has Keyword": Improvise or Convoke.
	NextSpellHas struct{ Keyword Keyword }
)

// Effects on players and their cards.
type (
	// Draw is "Who draws Count [additional] cards."
	Draw struct {
		Who        Ref
		Count      Amount
		Additional bool
	}
	// GainLife is "Who gains Amount life."
	GainLife struct {
		Who    Ref
		Amount Amount
	}
	// LoseLife is "Who loses Amount life."
	LoseLife struct {
		Who    Ref
		Amount Amount
	}
	// Discard is "Who discards Count cards."
	Discard struct {
		Who   Ref
		Count Amount
	}
	// RevealAndDiscard is "Who reveals their hand. You choose a Card from it. That player discards that card."
	RevealAndDiscard struct {
		Who  Ref
		Card Filter
	}
	// Edict is "Who sacrifices a What."
	Edict struct {
		Who  Ref
		What Filter
	}
	// AddMana is "Add Mana", or "Add one mana of any color".
	AddMana struct {
		Mana     Mana
		AnyColor bool
	}
	// Scry is "Scry 1."
	Scry struct{}
	// MillAndTake is "Mill Count cards. You may put a Card from among them into your hand."
	MillAndTake struct {
		Count Amount
		Card  Filter
	}
	// RevealAndPut is "Reveal the top Count cards of your library. You may put any number of Cards from among them
	// onto the battlefield. Then put all cards revealed this way that weren't put onto the battlefield into your
	// graveyard."
	RevealAndPut struct {
		Count Amount
		Cards Filter
	}
	// Search is "Search your library for a Card, put it onto the battlefield, then shuffle."
	Search struct{ Card Filter }
	// ExileGraveyards is "Exile all graveyards."
	ExileGraveyards struct{}
)

// Effects made of other effects.
type (
	// And is "First and Second", in one sentence.
	And struct{ First, Second Effect }
	// May is "You may Do."
	May struct{ Do Effect }
	// Instead is "Do. If If, Then instead."
	Instead struct {
		Do   Effect
		If   Condition
		Then Effect
	}
)

func (Damage) isEffect()           {}
func (Destroy) isEffect()          {}
func (Exile) isEffect()            {}
func (Flicker) isEffect()          {}
func (ReturnToHand) isEffect()     {}
func (Reanimate) isEffect()        {}
func (Sacrifice) isEffect()        {}
func (Tap) isEffect()              {}
func (Untap) isEffect()            {}
func (Modify) isEffect()           {}
func (PutCounters) isEffect()      {}
func (Attach) isEffect()           {}
func (PhaseOut) isEffect()         {}
func (Create) isEffect()           {}
func (CreateCopy) isEffect()       {}
func (CreateForExcess) isEffect()  {}
func (CopyHostOrCreate) isEffect() {}
func (Counter) isEffect()          {}
func (Copy) isEffect()             {}
func (ChangeTarget) isEffect()     {}
func (NextSpellHas) isEffect()     {}
func (Draw) isEffect()             {}
func (GainLife) isEffect()         {}
func (LoseLife) isEffect()         {}
func (Discard) isEffect()          {}
func (RevealAndDiscard) isEffect() {}
func (Edict) isEffect()            {}
func (AddMana) isEffect()          {}
func (Scry) isEffect()             {}
func (MillAndTake) isEffect()      {}
func (RevealAndPut) isEffect()     {}
func (Search) isEffect()           {}
func (ExileGraveyards) isEffect()  {}
func (And) isEffect()              {}
func (May) isEffect()              {}
func (Instead) isEffect()          {}
