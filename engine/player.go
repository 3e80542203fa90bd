package engine

// Player is one of two to four players.
type Player uint8

// The players, in turn order.
const (
	A Player = iota
	B
	C
	D
)

const maxPlayers = 4

// Opponent returns the other player of a game for two.
func (p Player) Opponent() Player { return p ^ 1 }

// playerIDs are negative for C and D, since the IDs of cards start at 3.
var playerIDs = [maxPlayers]ID{1, 2, -1, -2}

// ID returns the player as something that can be chosen or targeted.
func (p Player) ID() ID { return playerIDs[p%maxPlayers] }

// Viewer returns the player's view of the game.
func (p Player) Viewer() Viewer {
	if p > B {
		return allSeeing << (p - B)
	}
	return 1 << p
}

func (p Player) String() string { return "ABCD"[p : p+1] }

// Viewer is a set of players. It sees whatever one of them may see. The zero value sees only what is public.
type Viewer uint8

// Omniscient sees every card, the libraries too, as the reader of a lesson does.
const Omniscient Viewer = 1<<A | 1<<B | allSeeing

const (
	allSeeing Viewer = 1 << 2
	everyone  Viewer = 1<<A | 1<<B | allSeeing<<1 | allSeeing<<2
)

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
	Command
)

// holdsCards reports whether what is in the zone is a card with its printed values, and no permanent or spell.
func (z Zone) holdsCards() bool { return z != Gone && z != Battlefield && z != Stack && z <= Command }

// isHidden is 400.2.
func (z Zone) isHidden() bool { return z == Library || z == Hand }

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
