package editor

import (
	"slices"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/scene"
)

// fields are the lines of a card of one's own, in the order of writing.
var fields = []string{"card", "cost", "type", "size", "color", "text"}

// labels are what card databases call the fields. What does not bear on the rules has no field.
var labels = map[string]string{
	"card": "card", "name": "card", "card name": "card", "cost": "cost", "mana cost": "cost",
	"type": "type", "types": "type", "type line": "type", "size": "size", "p/t": "size", "power/toughness": "size",
	"color": "color", "color indicator": "color", "text": "text", "card text": "text", "rules text": "text", "oracle text": "text",
	"flavor text": "", "mana value": "", "converted mana cost": "", "expansion": "", "set": "", "rarity": "",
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
}

// ReadCard takes a card as a database shows it: name and cost, type line, rules text and size, with or without labels.
// A line that is nothing else counts as rules text, so that it is read or refused, and never dropped.
func ReadCard(pasted string) OwnCard {
	values := map[string][]string{}
	label, fresh := "", false
	for line := range strings.Lines(pasted) {
		before, after, colon := strings.Cut(line, ":")
		if field, known := labels[strings.ToLower(strings.TrimSpace(before))]; known && colon {
			label, fresh, line = field, true, after
		}
		if line = strings.Join(strings.Fields(line), " "); line == "" {
			continue
		}
		// A label holds for one line, or for all the lines of a text.
		if fresh || label == "text" && !isSize(line) {
			values[label], fresh = append(values[label], line), false
			continue
		}
		sortLine(values, line)
	}
	own := OwnCard{Skipped: values[""]}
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
	if err != nil {
		own.Mistake = sc.Errors[0]
	} else {
		own.Card = sc.Search("")[0]
	}
	return own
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

// Define writes a card's lines under the scene's first paragraph, and returns the first of them.
func (e *Editor) Define(own OwnCard) int {
	lines := e.lines()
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
