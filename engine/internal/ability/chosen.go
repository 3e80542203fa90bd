package ability

import (
	"slices"
	"strings"

	"example.com/inresponse/engine/card"
)

// Choice is a kind of word that a player is told to choose, and that linked text then calls "the chosen" one (607.2d).
// As a test, the Subject has that colour, type or name. No test or change does anything until the word is filled in.
type Choice uint8

// The choices.
const (
	AColor Choice = iota + 1
	ACreatureType
	ABasicLandType
	ACardName
	ANonlandName
	APlayer
	AnOpponent
	// ButWhite is a colour other than white, and the next four are for the other colours.
	ButWhite Choice = 32
)

// Called returns the choice that stands for this one after "the chosen".
func (c Choice) Called() Choice {
	if c >= ButWhite {
		return AColor
	}
	if c == ABasicLandType || c == ANonlandName || c == AnOpponent {
		return c - 1
	}
	return c
}

type (
	// ChosenPlayer is "the chosen player", and Seat that player once it is filled in.
	ChosenPlayer struct{}
	Seat         uint8
	// BecomeChosen is a Become of the chosen colour or subtype.
	BecomeChosen struct {
		Choice Choice
		Keeps  bool
	}
	// CalledBy holds of an object with that name.
	CalledBy string
)

func (BecomeChosen) isChange() {}
func (Choice) isTest()         {}
func (CalledBy) isTest()       {}
func (ChosenPlayer) isSet()    {}
func (Seat) isSet()            {}

// ColorWords follow the bits of card.Color.
var ColorWords = []string{"white", "blue", "black", "red", "green"}

// ColorCalled returns the colour of an English word, or 0.
func ColorCalled(word string) card.Color {
	if i := slices.Index(ColorWords, word); i >= 0 {
		return card.White << i
	}
	return 0
}

// Asks returns the choices that a part speaks of as made.
func Asks(p Part) (asked []Choice) {
	Rewrite(p, func(p Part) Part {
		switch p := p.(type) {
		case *Filter:
			for _, test := range p.More {
				if c, ok := test.(Choice); ok {
					asked = append(asked, c)
				}
			}
		case BecomeChosen:
			asked = append(asked, p.Choice)
		case Yield:
			asked = append(asked, p.Chosen)
		case ChosenPlayer:
			asked = append(asked, APlayer)
		}
		return nil
	})
	return slices.DeleteFunc(asked, func(c Choice) bool { return c == 0 })
}

// Filled returns a part with the word that was chosen in every place that speaks of it. A player is "A" to "D".
func Filled[T Part](p T, word string) T {
	color := ColorCalled(word)
	return Rewrite(p, func(p Part) Part {
		switch p := p.(type) {
		case *Filter:
			return p.filled(word, color)
		case BecomeChosen:
			if p.Choice == AColor {
				return &Become{Color: color}
			}
			return &Become{Subtypes: []card.Subtype{card.Subtype(word)}, Keeps: p.Keeps}
		case Yield:
			if p.Chosen != 0 {
				p.Among, p.Chosen = p.Among|ManaTypes(color), 0
				return p
			}
		case ChosenPlayer:
			if seat := strings.Index("ABCD", word); len(word) == 1 && seat >= 0 {
				return Seat(seat)
			}
		}
		return nil
	})
}

func (f *Filter) filled(word string, color card.Color) Part {
	at := slices.IndexFunc(f.More, func(t Test) bool { _, ok := t.(Choice); return ok })
	if at < 0 {
		return nil
	}
	made := *f
	made.More = slices.Clone(f.More)
	switch choice := f.More[at]; {
	case choice == Test(ACardName):
		made.More[at] = CalledBy(word)
	case choice == Test(ACreatureType):
		made.More[at] = &Filter{Subtypes: []card.Subtype{card.Subtype(word)}}
	case color == 0:
	case f.Color != 0:
		made.More[at] = &Filter{Color: color}
	default:
		made.Color, made.More = color, slices.Concat(f.More[:at], f.More[at+1:])
	}
	return &made
}
