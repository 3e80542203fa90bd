package ability

import (
	"slices"

	"example.com/inresponse/engine/internal/unread"
)

type (
	// Monarch is the player who is the monarch, if there is one (725.1).
	Monarch struct{}
	// Commanders are yours, wherever they are (903.3e).
	Commanders struct{}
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
func (Commanders) isSet()        {}
func (Identity) isSet()          {}
func (Goaded) isChange()         {}
func (IsCommander) isTest()      {}
func (CommanderCasts) isAmount() {}

type (
	// Vote has each player, starting with You, vote for one of two words (701.38a).
	Vote struct{ For, Or Ballot }
	// Ballot is such a word. As an amount it is the votes that it got.
	Ballot string
	// Against is the votes for the other word.
	Against struct{ Word Ballot }

	// WasAttacked holds of a player against whom, in person, attackers were declared in this combat.
	WasAttacked struct{}
)

func (*Vote) isInstruction() {}
func (Ballot) isAmount()     {}
func (Against) isAmount()    {}
func (WasAttacked) isTest()  {}

// IsPerOpponent reports whether it is "for each opponent, … up to one target … that player controls". The target then
// stands for all of them, and the instruction is followed once.
func (f *ForEach) IsPerOpponent() bool {
	targets := Find[*Target](f.Do)
	if f.Of != Set(Opponents{}) || len(targets) != 1 {
		return false
	}
	whose, _ := targets[0].Of.Whose.(*Pronoun)
	return whose != nil && whose.Word.isPlayer() && targets[0].UpTo && targets[0].N == Amount(N(1))
}

func (b *binder) perOpponent(in *ForEach) {
	t := Find[*Target](in.Do)[0]
	t.PerOpponent = true
	Find[*Pronoun](t.Of.Whose)[0].Means = Opponents{}
	b.push(mention{}, true)
	b.instruction(in.Do)
	b.push(mention{}, true)
}

func (b *binder) ballot(word Ballot) {
	if b.vote == nil || word != b.vote.For && word != b.vote.Or {
		b.refuse(unread.Unbound.Of(string(word)))
	}
}

// WorksInCommandZone reports whether its "if" asks for its card to be there (113.6b).
func (a *Triggered) WorksInCommandZone() bool {
	return slices.Contains(Find[Lies](a.If), Lies(Command))
}
