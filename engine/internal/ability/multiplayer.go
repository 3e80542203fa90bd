package ability

type (
	// Monarch is the player who is the monarch, if there is one (725.1).
	Monarch struct{}
	// Identity is the colour identity of your commanders (903.4), as one thing that has those colours.
	Identity struct{}

	// Goaded is a change: goaded by You (701.15b).
	Goaded struct{}

	// IsCommander holds of a commander (903.3d), and with Yours only of one that You own.
	IsCommander struct{ Yours bool }

	// CommanderCasts is how often You have cast your commanders from the command zone.
	CommanderCasts struct{}
)

func (Monarch) isSet()           {}
func (Identity) isSet()          {}
func (Goaded) isChange()         {}
func (IsCommander) isTest()      {}
func (CommanderCasts) isAmount() {}
