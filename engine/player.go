package engine

// Player is one of the two players.
type Player uint8

// The players.
const (
	A Player = iota
	B
)

// Opponent returns the other player.
func (p Player) Opponent() Player { return 1 - p }

// ID returns the player as something that can be chosen or targeted.
func (p Player) ID() ID { return ID(p) + 1 }

// Viewer returns the player's view of the game.
func (p Player) Viewer() Viewer { return 1 << p }

func (p Player) String() string { return "AB"[p : p+1] }

// Viewer is a set of players. It sees whatever one of them may see. The zero value sees only what is public.
type Viewer uint8

// Omniscient sees every card, the libraries too, as the reader of a lesson does.
const Omniscient Viewer = 1<<A | 1<<B | 1<<2

// Edition is an edition of the rules for bestow. Every other rule is always today's.
type Edition uint8

// The editions.
const (
	Current Edition = iota
	Of2013
)

// Zone is where an object is (400.1).
type Zone uint8

// The zones. Gone is for a token or copy that has ceased to exist.
const (
	Gone Zone = iota
	Library
	Hand
	Graveyard
	Exile
	Battlefield
	Stack
)

// Phase is a step of the turn, or a main phase (500.1).
type Phase uint8

// The phases, in order. Pregame is the time of mulligans.
const (
	Pregame Phase = iota
	UntapStep
	Upkeep
	DrawStep
	FirstMain
	BeginningOfCombat
	DeclareAttackers
	DeclareBlockers
	CombatDamage
	EndOfCombat
	SecondMain
	EndStep
	Cleanup
)
