package deck

import (
	"slices"
	"strings"
	"sync"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
)

// sources keeps the English text of the pool's cards, which takes some work to write.
var sources sync.Map

func sourceOf(c *card.Card) cardtext.Source {
	s, known := sources.Load(c)
	if !known {
		s, _ = sources.LoadOrStore(c, cardtext.SourceOf(c))
	}
	return s.(cardtext.Source)
}

// leader is the front face of a card that is named as a commander.
type leader struct {
	name, size      string
	types, subtypes []string
	text            string
	// partners are its partner abilities (702.124a), in lower case.
	partners []string
}

var partnerAbility = pattern(
	`(?im)(?:^|, )(partner with [^(\n]+|partner(?: ?— ?[^(\n]+)?|friends forever|choose a background|doctor.s companion) *(?:\(|$)`)

func leaderOf(line Line) leader {
	s := line.source()
	front := func(field, between string) string {
		first, _, _ := strings.Cut(field, between)
		return first
	}
	types, subtypes, _ := strings.Cut(front(s.TypeLine, " // "), "—")
	l := leader{
		name: front(s.Name, " // "), size: front(s.Size, " // "), text: front(s.Text, "\n//\n"),
		types: strings.Fields(types), subtypes: strings.Fields(subtypes),
	}
	alike := strings.NewReplacer(" — ", "—", "’", "'")
	for _, m := range partnerAbility().FindAllStringSubmatch(l.text, -1) {
		ability := alike.Replace(strings.ToLower(strings.TrimSpace(m[1])))
		if ability == "friends forever" { // the earlier wording
			ability = "partner—" + ability
		}
		l.partners = append(l.partners, ability)
	}
	return l
}

func (l leader) is(word string) bool {
	return slices.Contains(l.types, word) || slices.Contains(l.subtypes, word)
}

// canLead is 903.3 and 903.3a. A card may also be a creature everywhere but on the battlefield.
func (l leader) canLead() bool {
	creature := l.is("Creature") || strings.Contains(l.text, "isn't on the battlefield, it's a")
	return l.is("Legendary") && (creature || l.is("Vehicle") || l.is("Spacecraft") && l.size != "") ||
		strings.Contains(l.text, "can be your commander")
}

func (l leader) isBackground() bool { return l.is("Legendary") && l.is("Background") }

// takes reports whether one of the card's partner abilities allows the other card (702.124h-m).
func (l leader) takes(other leader) bool {
	return slices.ContainsFunc(l.partners, func(ability string) bool {
		switch named, isNamed := strings.CutPrefix(ability, "partner with "); {
		case ability == "choose a background":
			return other.isBackground()
		case ability == "doctor's companion":
			return other.is("Creature") && slices.Equal(other.subtypes, []string{"Time", "Lord", "Doctor"})
		case isNamed:
			return strings.EqualFold(named, other.name) && slices.Contains(other.partners, "partner with "+strings.ToLower(l.name))
		}
		return slices.Contains(other.partners, ability)
	})
}

// leadFaults says why some lines can't be a deck's commanders.
func leadFaults(lines []Line) (faults []Fault) {
	count := 0
	for _, line := range lines {
		count += line.Count
	}
	switch {
	case count == 0:
		return []Fault{{Kind: NoCommander, Rule: "903.3"}}
	case count > 2:
		return []Fault{{Kind: TooManyCommanders, Rule: "702.124g", Count: count}}
	}
	for _, line := range lines {
		switch l := leaderOf(line); {
		case !line.isKnown():
			return nil
		case l.isBackground() && !l.is("Creature") && count == 1:
			faults = append(faults, Fault{Kind: LoneBackground, Rule: "702.124k", Line: line})
		case !l.isBackground() && !l.canLead():
			faults = append(faults, Fault{Kind: CantLead, Rule: "903.3", Line: line})
		}
	}
	first, second := lines[0], lines[len(lines)-1]
	if a, b := leaderOf(first), leaderOf(second); count == 2 && faults == nil && !a.takes(b) && !b.takes(a) {
		faults = append(faults, Fault{Kind: NotPartners, Rule: "702.124a", Line: first, Other: second})
	}
	return faults
}
