package deck

import (
	"cmp"
	"slices"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
)

// CommanderSize is the number of cards in a Commander deck, its commanders included (903.5a).
const CommanderSize = 100

// AsCommander returns the list as a game of Commander takes it: its commanders' lines have Commander set, and are no
// longer set aside. If the list marks none, they are found where deck sites put them.
func (l List) AsCommander() List {
	l.Lines = slices.Clone(l.Lines)
	if !l.marksCommander() {
		for _, i := range l.unmarkedCommanders() {
			l.Lines[i].Commander = true
		}
	}
	for i := range l.Lines {
		if line := &l.Lines[i]; line.Commander {
			if line.Verdict = cmp.Or(line.own, line.Verdict); line.Verdict == Accepted {
				line.Verdict = Leads
			}
		}
	}
	return l
}

// IsCommander reports whether the list looks meant for Commander: it names a commander, or has one where deck sites
// put it, and nearly all of its cards are single.
func (l List) IsCommander() bool {
	l = l.AsCommander()
	single, several := 0, 0
	for _, line := range l.Lines {
		switch {
		case !line.inDeck() || line.limit() == anyNumber:
		case line.Count == 1:
			single++
		default:
			several += line.Count
		}
	}
	return l.marksCommander() && single > several
}

// Commanders returns the commanders of a list that AsCommander has returned. Cards returns the rest of its deck.
func (l List) Commanders() (cards []*card.Card) {
	for _, line := range l.Lines {
		if line.Verdict == Leads {
			cards = append(cards, slices.Repeat([]*card.Card{line.Card}, min(line.Count, MaxCards))...)
		}
	}
	return cards
}

func (l List) marksCommander() bool {
	return slices.ContainsFunc(l.Lines, func(line Line) bool { return line.Commander })
}

// inDeck reports whether the line asks for cards of the deck, whether or not they can be played.
func (line Line) inDeck() bool { return !line.Verdict.SetAside() && line.Count > 0 }

// unmarkedCommanders returns the indices of the commanders. An export for Magic Online has them below the last blank
// line or as its whole sideboard, and Moxfield's own has them first.
func (l List) unmarkedCommanders() []int {
	var all, aside, deck []int
	lastBlock, size := 0, 0
	for i, line := range l.Lines {
		if line.Verdict == Heading {
			continue
		}
		if line.afterGap {
			lastBlock = len(all)
		}
		if all = append(all, i); line.inDeck() {
			deck, size = append(deck, i), size+line.Count
		} else {
			aside = append(aside, i)
		}
	}
	places := [][]int{deck[:min(2, len(deck))], deck[:min(1, len(deck))], deck[max(len(deck)-2, 0):], deck[max(len(deck)-1, 0):]}
	if size < CommanderSize {
		places = append([][]int{all[lastBlock:], aside}, places...)
	}
	// A first or last card may be legendary by chance, so a choice that allows more of the deck wins.
	var best []int
	fewest := len(l.Lines) + 1
	for _, place := range places {
		var lines []Line
		for _, i := range place {
			lines = append(lines, l.Lines[i])
		}
		if len(lines) == 0 || len(leadFaults(lines)) > 0 || slices.ContainsFunc(lines, func(line Line) bool { return !line.isKnown() }) {
			continue
		}
		if n := len(l.colorFaults(lines)); n < fewest {
			best, fewest = place, n
		}
	}
	return best
}

// Illegality is a way in which a deck breaks the rules of Commander.
type Illegality string

// The illegalities, each with the fields of Fault that it uses.
const (
	NoCommander       Illegality = "no-commander"
	TooManyCommanders Illegality = "too-many-commanders" // Count
	CantLead          Illegality = "cant-lead"           // Line
	LoneBackground    Illegality = "lone-background"     // Line
	NotPartners       Illegality = "not-partners"        // Line and Other
	WrongSize         Illegality = "wrong-size"          // Count
	Duplicate         Illegality = "duplicate"           // Line, Count and Limit
	OutsideIdentity   Illegality = "outside-identity"    // Line and Colors
)

// Fault is one reason why a deck is illegal in Commander.
type Fault struct {
	Kind Illegality
	Rule string
	// Line and Other name the cards at fault.
	Line, Other  Line
	Count, Limit int
	// Colors are those of the card that no commander has.
	Colors card.Color
}

// Faults judges the deck by the rules of Commander (903.3, 903.5), cards that can't be played yet included. A name
// that is not known counts only for the size. It knows no list of banned cards.
func (l List) Faults() []Fault {
	l = l.AsCommander()
	var commanders []Line
	size, counts := 0, map[string]int{}
	for _, line := range l.Lines {
		if line.Commander {
			commanders = append(commanders, line)
		}
		if line.inDeck() {
			size += line.Count
			counts[line.source().Name] += line.Count
		}
	}
	faults := leadFaults(commanders)
	if size != CommanderSize {
		faults = append(faults, Fault{Kind: WrongSize, Rule: "903.5a", Count: size})
	}
	for _, line := range l.Lines {
		if name := line.source().Name; line.inDeck() && line.isKnown() && counts[name] > line.limit() {
			faults = append(faults, Fault{Kind: Duplicate, Rule: "903.5b", Line: line, Count: counts[name], Limit: line.limit()})
			delete(counts, name)
		}
	}
	return append(faults, l.colorFaults(commanders)...)
}

func (l List) colorFaults(commanders []Line) (faults []Fault) {
	var identity card.Color
	for _, c := range commanders {
		if identity |= c.source().Identity(); !c.isKnown() || strings.Contains(c.source().Text, "choose a color before the game") {
			return nil // 903.4b
		}
	}
	for _, line := range l.Lines {
		if len(commanders) == 0 || !line.inDeck() {
			continue
		}
		if colors := line.source().Identity() &^ identity; colors != 0 {
			faults = append(faults, Fault{Kind: OutsideIdentity, Rule: "903.5c", Line: line, Colors: colors})
		} else if colors := landColors(line.source()) &^ identity; colors != 0 {
			faults = append(faults, Fault{Kind: OutsideIdentity, Rule: "903.5d", Line: line, Colors: colors})
		}
	}
	return faults
}

// landColors returns the colours of a card's basic land types.
func landColors(s cardtext.Source) (colors card.Color) {
	for word := range strings.FieldsSeq(s.TypeLine) {
		if t := card.Subtype(word).ManaType(); t >= 0 {
			colors |= card.White << t
		}
	}
	return colors
}

// source returns the line's card in English, and nothing if it is not known.
func (line Line) source() cardtext.Source {
	if line.Entry != nil {
		return line.Entry.Source()
	}
	if line.Card != nil {
		return sourceOf(line.Card)
	}
	return cardtext.Source{}
}

const anyNumber = 1 << 30

var ownLimit = pattern(`A deck can have (?:any number of|up to (\w+)) cards named`)

// limit returns how many cards of the line's name a deck may hold.
func (line Line) limit() int {
	s := line.source()
	m := ownLimit().FindStringSubmatch(s.Text)
	switch {
	case strings.HasPrefix(s.TypeLine, "Basic "), m != nil && m[1] == "":
		return anyNumber
	case m != nil:
		return 2 + slices.Index(strings.Fields("two three four five six seven eight nine ten"), m[1])
	}
	return 1
}
