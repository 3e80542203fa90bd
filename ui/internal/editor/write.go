package editor

import (
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/pool"
	"example.com/inresponse/engine/scene"
)

// staples are offered before anything is searched for.
var staples = []string{"Plains", "Island", "Swamp", "Mountain", "Forest", "Grizzly Bears"}

// Search returns the cards that fit what has been typed, and the count that it starts with, as in "3 Plains".
func (e *Editor) Search(typed string) (found []*card.Card, count int) {
	if last := &e.searched; last.scene != e.scene || last.typed != typed {
		last.scene, last.typed = e.scene, typed
		last.found, last.count = e.search(typed)
	}
	return e.searched.found, e.searched.count
}

// searched is the last search, which the page asks for at every draw.
type searched struct {
	scene *scene.Scene
	typed string
	found []*card.Card
	count int
}

func (e *Editor) search(typed string) (found []*card.Card, count int) {
	first, rest, _ := strings.Cut(strings.TrimSpace(typed), " ")
	count, err := strconv.Atoi(strings.TrimRight(first, "xX"))
	if err != nil || count < 1 {
		count, rest = 1, typed
	}
	if strings.TrimSpace(rest) != "" {
		return e.scene.Search(rest), count
	}
	for _, c := range e.scene.Search("") {
		if known, _ := pool.Find(c.Name); known != c {
			found = append(found, c)
		}
	}
	for _, name := range staples {
		c, _ := pool.Find(name)
		found = append(found, c)
	}
	return found, count
}

// Held is a card on its way into the position.
type Held struct {
	Card   *card.Card
	Count  int
	Tapped bool
}

// Host is a permanent of the starting position that a held card may lie on.
type Host struct {
	engine.Mention
	written string
}

// Hosts returns the creatures of the starting position, if the card is one that can be attached.
func (e *Editor) Hosts(c *card.Card) (hosts []Host) {
	if attachment(c) == "" {
		return nil
	}
	start := e.table.Games()[0]
	for _, o := range start.Now().View(engine.Omniscient).Battlefield {
		if !o.Types.Has(card.Creature) {
			continue
		}
		host := Host{o.Mention, o.Printed.Name}
		if slices.ContainsFunc(start.Cards(), func(m engine.Mention) bool { return m.Printed == o.Printed && m.Card != o.Card }) {
			host.written += " #" + strconv.Itoa(o.Number)
		}
		hosts = append(hosts, host)
	}
	return hosts
}

// attachment returns the state in which a card lies on another, or "".
func attachment(c *card.Card) string {
	switch _, bestow := card.Find[card.Bestow](c.Abilities); {
	case slices.Contains(c.Subtypes, card.Aura) || slices.Contains(c.Subtypes, card.Equipment):
		return "attached to "
	case bestow:
		return "bestowed on "
	}
	return ""
}

// Fits reports whether a card can lie in a zone by itself (110.4, 111.7, 303.4c).
func Fits(c *card.Card, zone engine.Zone) bool {
	if zone != engine.Battlefield {
		return !c.Token
	}
	return c.Types&card.PermanentTypes != 0 && !slices.Contains(c.Subtypes, card.Aura)
}

// Drop puts a card into the starting position, which the table then shows, and returns the line that lists it.
func (e *Editor) Drop(h Held, player engine.Player, zone engine.Zone) int {
	return e.place(h, player, zone, nil)
}

// Attach is Drop onto a permanent, for that permanent's owner.
func (e *Editor) Attach(h Held, host Host) int {
	return e.place(h, host.Owner, engine.Battlefield, []string{attachment(h.Card) + host.written})
}

func (e *Editor) place(h Held, player engine.Player, zone engine.Zone, states []string) int {
	if h.Tapped && zone == engine.Battlefield {
		states = append(states, "tapped")
	}
	item := h.Card.Name
	if states != nil {
		item += " (" + strings.Join(states, ", ") + ")"
	}
	sc, branch := e.current()
	text, line := sc.Place(branch, player, zone, h.Count, item)
	e.change(text)
	e.read(scene.Link{Branch: branch}, false)
	return line
}

// current returns the text as typed, and the branch of it that is on the table.
func (e *Editor) current() (*scene.Scene, int) {
	sc, _ := scene.Parse(e.text)
	return sc, min(e.table.Place().Branch, len(sc.Branches)-1)
}

// Caption returns the line of the caption for the action on the table, and adds an empty one if there is none. Before
// the first action it is the introduction.
func (e *Editor) Caption() int {
	if !e.Read() {
		return 0
	}
	sc, branch := e.current()
	lines := e.lines()
	isCaption := func(n int) bool { return strings.HasPrefix(sc.Line(n), ">") }
	after := e.table.SourceLine()
	if after == 0 {
		run := sc.Run(branch)
		first := len(lines) + 1
		if len(run.Moves) > 0 {
			first = run.Moves[0].Line
		}
		if len(run.Attempts) > 0 {
			first = min(first, run.Attempts[0].Line)
		}
		for after = first - 1; isCaption(after); {
			after--
		}
	}
	if !isCaption(after + 1) {
		e.rewrite(slices.Insert(lines, after, "> "))
	}
	return after + 1
}

// lines returns the text as rewrite takes it.
func (e *Editor) lines() []string { return strings.Split(strings.TrimSuffix(e.text, "\n"), "\n") }

func (e *Editor) rewrite(lines []string) {
	e.change(strings.Join(lines, "\n") + "\n")
	e.Read()
}

// Expect ends the branch with "expect" lines for its result, but for those that stand there. It returns the last
// line of the branch's that it has added, or 0 if there was nothing to add.
func (e *Editor) Expect() int {
	if !e.Read() {
		return 0
	}
	sc, branch := e.current()
	run := sc.Run(branch)
	if run.Start == nil || run.Err != nil {
		return 0
	}
	end := strings.Count(e.text, "\n") + 1
	if branch+1 < len(sc.Branches) {
		end = sc.Branches[branch+1].Line - 1
	}
	for end > 0 && sc.Line(end) == "" {
		end--
	}
	lines, played := scene.Expectations(run.Games()), sc.Branches[branch].Line
	for _, move := range run.Moves {
		played = max(played, move.Line)
	}
	for n := played + 1; n <= end; n++ {
		lines = slices.DeleteFunc(lines, func(line string) bool { return strings.EqualFold(line, sc.Line(n)) })
	}
	if len(lines) == 0 {
		return 0
	}
	e.change(sc.Insert(branch, lines))
	e.Follow(end + len(lines))
	return end + len(lines)
}

// CanMend reports whether a mistake is a misspelt word that Mend can replace.
func (e *Editor) CanMend(mistake *scene.Error) bool {
	return mistake.Suggestion != "" && len(mistake.Args) > 0 && mistake.Args[0] != "" && e.scene.Source == e.text &&
		strings.Count(e.scene.Line(mistake.Line), mistake.Args[0]) == 1 &&
		len(strings.Fields(mistake.Args[0])) <= len(strings.Fields(mistake.Suggestion))
}

// Mend puts the suggested word or name in the place of the misspelt one.
func (e *Editor) Mend(mistake *scene.Error) {
	if e.CanMend(mistake) {
		lines := e.lines()
		lines[mistake.Line-1] = strings.Replace(lines[mistake.Line-1], mistake.Args[0], mistake.Suggestion, 1)
		e.rewrite(lines)
	}
}
