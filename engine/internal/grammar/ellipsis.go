package grammar

import (
	"slices"
	"strings"

	ab "example.com/inresponse/engine/internal/ability"
)

// doings is a trigger condition that names its subject once: "this creature enters or attacks". In each of the
// patterns the subject's place is held by ability.Subject.
type doings struct {
	Who   ab.Set
	Does  patterns
	While ab.Test
}

func roles(d *ab.Do) [3]*ab.Set { return [3]*ab.Set{&d.Who, &d.What, &d.To} }

// swapped returns the patterns with one set in the place of another, if each of them has it.
func swapped(list patterns, old, with ab.Set) (made patterns) {
	for _, d := range list {
		d = new(*d)
		places := roles(d)
		at := slices.IndexFunc(places[:], func(s *ab.Set) bool { return ab.InWords.Same(*s, old) })
		if at < 0 {
			return nil
		}
		*places[at] = with
		made = append(made, d)
	}
	return made
}

func doingsOf(list patterns) (doings, bool) {
	if len(list) < 2 {
		return doings{}, false
	}
	for _, subject := range roles(list[0]) {
		if does := swapped(list, *subject, itself); *subject != nil && does != nil {
			shared := doings{Who: *subject, Does: does}
			if !slices.ContainsFunc(does, func(d *ab.Do) bool { return !ab.InWords.Same(d.While, list[0].While) }) {
				for _, d := range does {
					shared.While, d.While = d.While, nil
				}
			}
			return shared, true
		}
	}
	return doings{}, false
}

func (d doings) patterns() (patterns, bool) {
	list := swapped(d.Does, itself, d.Who)
	for _, event := range list {
		if d.While != nil && event.While != nil {
			return nil, false
		}
		if d.While != nil {
			event.While = d.While
		}
	}
	return list, len(list) > 1
}

// cutSubject takes the slot of the subject off an event's template. field is empty if it starts otherwise.
func cutSubject(template string) (field, category, left string) {
	slot, left, _ := strings.Cut(template, "> ")
	field, category, _ = strings.Cut(slot, "/")
	if !slices.Contains([]string{"<Who", "<What", "<To"}, field) ||
		!slices.Contains([]string{"triggering", "triggeringCreature", "known", "damaged", "somePlayer"}, category) {
		return "", "", ""
	}
	return field[1:], category, left
}

// inPlural settles the choices of number in a template.
func inPlural(template string) string {
	before, after, found := strings.Cut(template, "[#")
	if !found {
		return template
	}
	choice, after, _ := strings.Cut(after, "]")
	_, plural, _ := strings.Cut(choice, "|")
	if strings.Contains(plural, "|") {
		plural = "[#" + choice + "]"
	}
	return before + plural + inPlural(after)
}

// addEllipses derives from every event the words that are left of it without its subject.
func (c categories) addEllipses() {
	c["objectDoes"], c["playerDoes"] = oneOf(), oneOf()
	for _, r := range c["plainEvent"].rows {
		field, category, left := cutSubject(r.text[English])
		if field == "" || strings.Contains(r.text[English], "under your control") { // that is read as "you control enters"
			continue
		}
		event, to := new(*r.fixed.(*ab.Do)), c["objectDoes"]
		*roles(event)[slices.Index([]string{"Who", "What", "To"}, field)] = itself
		if category == "somePlayer" {
			to = c["playerDoes"]
		}
		short := english(event, strings.ReplaceAll(left, "["+field+"#", "[#"))
		short.readOnly, short.general = r.readOnly, r.general
		to.rows = append(to.rows, short)
	}
	or := joint{commas, [3]string{" or ", " oder ", " ou "}}
	c.list("objectDoings", "objectDoes", or, patterns{nil}, patterns{nil, nil})
	c.list("playerDoings", "playerDoes", or, patterns{nil}, patterns{nil, nil})
	const object = "<Who/" + anyCreature + "> <Does/objectDoings>"
	c["sharedSubject"] = via(doingsOf, doings.patterns,
		english(doings{}, object), english(doings{}, object+" <While/meanwhile>"),
		english(doings{}, "<Who/somePlayer> <Does/playerDoings:=Who>"))
}
