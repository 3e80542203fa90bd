package card

import (
	"fmt"
	"strconv"
	"strings"
)

// Color is a set of colours (105.1). The zero value is colourless.
type Color uint8

// The five colours.
const (
	White Color = 1 << iota
	Blue
	Black
	Red
	Green
)

// ManaTypes are the letters of the six types of mana (106.1b), in the order of Mana.Typed.
// The first five follow the bits of Color.
const ManaTypes = "WUBRGC"

// Colorless is the index of {C} in Mana.Typed.
const Colorless = 5

// maxGeneric keeps sums of costs far from overflow.
const maxGeneric = 1000

// Mana is a mana cost or an amount of mana.
type Mana struct {
	// X counts {X} symbols.
	X       int
	Generic int
	// Typed counts {W}, {U}, {B}, {R}, {G} and {C}.
	Typed [6]int
	// Flexible holds the hybrid and Phyrexian symbols of a cost (107.4e-f), in order and parted by spaces: "B/P W/U".
	Flexible string
}

// ParseMana reads symbols such as "{X}{2}{G}".
func ParseMana(text string) (Mana, error) {
	var m Mana
	for rest := strings.ToUpper(text); ; {
		inner, opened := strings.CutPrefix(rest, "{")
		symbol, after, closed := strings.Cut(inner, "}")
		if !opened || !closed {
			return Mana{}, fmt.Errorf("%q is not a mana cost such as {2}{G}", text)
		}
		n, err := strconv.ParseUint(symbol, 10, 16)
		switch {
		case err == nil && m.Generic+int(n) <= maxGeneric:
			m.Generic += int(n)
		case symbol == "X":
			m.X++
		case len(symbol) == 1 && strings.Contains(ManaTypes, symbol):
			m.Typed[strings.Index(ManaTypes, symbol)]++
		case isFlexible(symbol):
			m.Flexible = joinFlexible(m.Flexible, symbol)
		default:
			return Mana{}, fmt.Errorf("the mana symbol {%s} is not supported", symbol)
		}
		if rest = after; rest == "" {
			return m, nil
		}
	}
}

// Symbols returns the symbols in printed order, without braces: "X", "2", "G". No mana at all is "0".
func (m Mana) Symbols() []string {
	var symbols []string
	for range m.X {
		symbols = append(symbols, "X")
	}
	if m.Generic > 0 || m == (Mana{}) {
		symbols = append(symbols, strconv.Itoa(m.Generic))
	}
	for range m.Typed[Colorless] {
		symbols = append(symbols, "C")
	}
	symbols = append(symbols, m.FlexibleSymbols()...)
	first := m.firstColor()
	for i := range Colorless {
		c := (first + i) % Colorless
		for range m.Typed[c] {
			symbols = append(symbols, ManaTypes[c:c+1])
		}
	}
	return symbols
}

// firstColor finds where the shortest way round the colour wheel starts, as in {G}{W}{U}.
func (m Mana) firstColor() int {
	best, shortest := 0, Colorless
	for first := range Colorless {
		length := 0
		for i := range Colorless {
			if m.Typed[(first+i)%Colorless] > 0 {
				length = i
			}
		}
		if length < shortest {
			best, shortest = first, length
		}
	}
	return best
}

// String writes the mana as "{2}{G}".
func (m Mana) String() string { return "{" + strings.Join(m.Symbols(), "}{") + "}" }

// Total counts the mana, with X as 0.
func (m Mana) Total() int {
	total := m.Generic
	if m.Flexible != "" {
		total += strings.Count(m.Flexible, " ") + 1
	}
	for _, n := range m.Typed {
		total += n
	}
	return total
}

// Colors returns the colours of the symbols.
func (m Mana) Colors() Color {
	var c Color
	for i, n := range m.Typed[:Colorless] {
		if n > 0 || strings.IndexByte(m.Flexible, ManaTypes[i]) >= 0 {
			c |= 1 << i
		}
	}
	return c
}

// Plus returns the sum of two amounts.
func (m Mana) Plus(other Mana) Mana {
	m.X += other.X
	m.Generic += other.Generic
	m.Flexible = joinFlexible(m.Flexible, other.Flexible)
	for i, n := range other.Typed {
		m.Typed[i] += n
	}
	return m
}
