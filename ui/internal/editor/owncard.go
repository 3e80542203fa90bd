package editor

import (
	"slices"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/scene"
)

// fields are the lines of a card of one's own, in the order of writing.
var fields = []string{"card", "cost", "type", "size", "color", "text"}

// flavour is the label of a text that is left out, and may have several lines.
const flavour = "flavour"

// labels are what card databases call the fields. What does not bear on the rules has no field.
var labels = map[string]string{
	"card": "card", "name": "card", "card name": "card", "cost": "cost", "mana cost": "cost",
	"type": "type", "types": "type", "type line": "type", "size": "size", "p/t": "size", "power/toughness": "size",
	"color": "color", "color indicator": "color", "text": "text", "card text": "text", "rules text": "text", "oracle text": "text",
	"flavor text": flavour, "flavour text": flavour, "flavor": flavour, "flavour": flavour,
	"mana value": "", "converted mana cost": "", "expansion": "", "set": "", "rarity": "",
	"card number": "", "artist": "", "all sets": "", "watermark": "",
}

// OwnCard is a pasted card in the scene's syntax.
type OwnCard struct {
	Lines []string
	// Skipped is what does not bear on the rules, such as the artist.
	Skipped []string
	// Card is nil if nothing has been pasted, or if there is a Mistake.
	Card    *card.Card
	Mistake *scene.Error
	// Doubted is the refused line if it could be flavour text, which only the author can tell.
	Doubted string
}

// Costless reports whether the card is one that would be cast, and has no mana cost to pay (118.6). Copying from a page
// often loses the symbols.
func (own OwnCard) Costless() bool {
	c := own.Card
	return c != nil && c.Cost == nil && c.Halves == nil && !c.Token && !c.Types.Has(card.Land)
}

// AsFlavour returns the pasted text with a label that leaves the doubted line out.
func (own OwnCard) AsFlavour(pasted string) string {
	lines := strings.Split(pasted, "\n")
	for i, line := range lines {
		if strings.HasSuffix(tidy(line), own.Doubted) {
			lines[i] = "Flavor text: " + own.Doubted
		}
	}
	return strings.Join(lines, "\n")
}

func tidy(text string) string { return strings.Join(strings.Fields(text), " ") }

// ReadCard takes a card as a database shows it: name and cost, type line, rules text and size, with or without labels.
// A line that is nothing else counts as rules text, so that it is read or refused, and never dropped.
func ReadCard(pasted string) OwnCard {
	values := map[string][]string{}
	label, fresh, running := "", false, false
	for line := range strings.Lines(pasted) {
		before, after, colon := strings.Cut(line, ":")
		if field, known := labels[strings.ToLower(strings.TrimSpace(before))]; known && colon {
			label, fresh, line = field, true, after
			running = label == "text" || label == flavour && tidy(after) == ""
		}
		if line = tidy(line); line == "" {
			continue
		}
		// A label holds for one line, or for all the lines of a text. That of a cost may stand empty.
		switch {
		case values["type"] != nil && isFlavour(line):
			values[flavour] = append(values[flavour], line)
		case fresh && (label != "cost" || isCost(line) || strings.Contains(line, "{")), running && !isSize(line):
			values[label] = append(values[label], line)
		default:
			sortLine(values, line)
		}
		fresh = false
	}
	own := OwnCard{Skipped: slices.Concat(values[flavour], values[""])}
	for _, field := range fields {
		for _, value := range values[field] {
			if field == "size" {
				value = strings.NewReplacer(" ", "", "(", "", ")", "").Replace(value)
			}
			own.Lines = append(own.Lines, field+": "+value)
		}
	}
	if own.Lines == nil {
		return own
	}
	sc, err := scene.Parse(strings.Join(own.Lines, "\n"))
	if err == nil {
		own.Card = sc.Find("").Named[0]
		return own
	}
	own.Mistake = sc.Errors[0]
	if text, is := strings.CutPrefix(sc.Line(own.Mistake.Line), "text: "); is && !looksLikeRules(text) {
		own.Doubted = text
	}
	return own
}

// isFlavour knows a quotation, its speaker and italics. No rules text starts so.
func isFlavour(line string) bool {
	first := []rune(line)[0]
	return strings.ContainsRune(`"“„«—―_`, first) || first == '*' && strings.HasSuffix(line, "*") && !isSize(line)
}

// looksLikeRules keeps an author from being asked whether what is plainly an ability could be left out.
func looksLikeRules(text string) bool {
	words := strings.Fields(strings.ToLower(strings.Trim(text, ".")))
	return len(words) < 3 || strings.ContainsAny(text, "{/•") || slices.ContainsFunc(words, func(word string) bool {
		return slices.Contains([]string{"target", "creature", "creatures", "card", "cards", "spell", "spells", "player", "opponent",
			"whenever", "enters", "battlefield", "damage", "mana", "counter", "token"}, word)
	})
}

// sortLine files a line without a label by its place and its looks.
func sortLine(values map[string][]string, line string) {
	add := func(field, value string) { values[field] = append(values[field], strings.TrimSpace(value)) }
	last := strings.LastIndex(line, " ") + 1
	switch {
	case values["card"] == nil:
		cost := strings.Index(line, "{")
		if cost < 0 && last > 0 && isCost(line[last:]) {
			cost = last
		}
		if cost > 0 {
			add("cost", line[cost:])
			line = line[:cost]
		}
		add("card", line)
	case values["type"] == nil && values["cost"] == nil && isCost(line):
		add("cost", line)
	case values["size"] == nil && isSize(line):
		add("size", line)
	case values["type"] == nil && last > 0 && isSize(line[last:]):
		add("type", strings.TrimRight(line[:last], ", "))
		add("size", line[last:])
	case values["type"] == nil:
		add("type", line)
	default:
		add("text", line)
	}
}

func isCost(text string) bool { return strings.Trim(text, "{}/ 0123456789WUBRGCX") == "" }

func isSize(text string) bool {
	return strings.Count(text, "/") == 1 && strings.Trim(text, "()/ 0123456789*") == "" && len(text) > 2
}

// Defines reports whether the scene has a card of its own by that name already.
func (e *Editor) Defines(own OwnCard) bool { return e.definition(own) != nil }

// definition returns the indices of the lines that define a card of the same name.
func (e *Editor) definition(own OwnCard) []int {
	if own.Card == nil {
		return nil
	}
	return definition(e.lines(), own.Card.Name)
}

func definition(lines []string, wanted string) (found []int) {
	inside := false
	for i, line := range lines {
		key, name, _ := strings.Cut(line, ":")
		if key = strings.ToLower(tidy(key)); key == "card" {
			inside = strings.EqualFold(tidy(name), wanted)
		}
		if inside && slices.Contains(fields, key) {
			found = append(found, i)
		}
	}
	return found
}

// Define writes a card's lines in place of those of its name, or else under the scene's first paragraph, and returns
// the first of them.
func (e *Editor) Define(own OwnCard) int {
	lines := e.lines()
	if old := e.definition(own); old != nil {
		for _, i := range slices.Backward(old) {
			lines = slices.Delete(lines, i, i+1)
		}
		e.rewrite(slices.Insert(lines, old[0], own.Lines...))
		return old[0] + 1
	}
	at := slices.IndexFunc(lines, func(line string) bool {
		key, _, _ := strings.Cut(strings.ToLower(line), ":")
		key, _, _ = strings.Cut(strings.TrimSpace(key), ".")
		return !slices.Contains([]string{"format", "title", "question", "answer"}, key)
	})
	if at < 0 {
		at = len(lines)
	}
	added := slices.Clone(own.Lines)
	if at < len(lines) && strings.TrimSpace(lines[at]) != "" {
		added = append(added, "")
	}
	if at > 0 {
		lines, at = slices.Insert(lines, at, ""), at+1
	}
	e.rewrite(slices.Insert(lines, at, added...))
	return at + 1
}
