package static

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/words"
)

// Explanation is a scene played out. Its JSON form is the output of `inresponse explain --json`.
type Explanation struct {
	Language string   `json:"language"`
	Title    string   `json:"title,omitempty"`
	Question string   `json:"question,omitempty"`
	Answer   string   `json:"answer,omitempty"`
	Branches []Branch `json:"branches"`
	// Rules are all that the branches cite, in the order of the rules.
	Rules []Rule `json:"rules"`
	// Problems are the lines that can't be read or played, and the expectations that failed. A branch ends at the
	// first line that it can't play.
	Problems []Problem `json:"problems,omitempty"`

	// several says that some branch has more than two players.
	several bool
}

// Branch is one line of play, from the start of the scene.
type Branch struct {
	Name string `json:"name,omitempty"`
	// Title, Question and Answer are set where the branch has its own.
	Title    string `json:"title,omitempty"`
	Question string `json:"question,omitempty"`
	Answer   string `json:"answer,omitempty"`
	// Edition is empty for today's rules. Otherwise it names the edition and says how far it applies.
	Edition string  `json:"edition,omitempty"`
	Entries []Entry `json:"entries"`
	// Shared counts the first Entries that come from above the scene's first branch.
	Shared int `json:"shared"`

	// Start and End are the game before and after the play, or nil if the position is in error.
	Start *engine.Game `json:"-"`
	End   *engine.Game `json:"-"`
}

// Problem is a line of the scene that is wrong.
type Problem struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// EntryKind says what an Entry is.
type EntryKind string

// The kinds of entry.
const (
	EventEntry   EntryKind = "event"
	RefusalEntry EntryKind = "refusal"
	CaptionEntry EntryKind = "caption"
)

// Entry is one sentence: an event, a refused action, or the author's caption. Mana is written as {2}{W}.
type Entry struct {
	Kind EntryKind `json:"kind"`
	// Name is the stable name of the event's kind or the refusal's reason.
	Name string `json:"name,omitempty"`
	// Line is the number of the scene's line that led here, and Action its text.
	Line   int    `json:"line,omitempty"`
	Action string `json:"action,omitempty"`
	// Step is the same for simultaneous events. Cause is the step that led to this one.
	Step  int `json:"step,omitempty"`
	Cause int `json:"cause,omitempty"`

	// Attempt is the action that a refusal answers, as a sentence.
	Attempt string `json:"attempt,omitempty"`
	// Lead stands in bold before Text, and Note is a second line.
	Lead string `json:"lead,omitempty"`
	Text string `json:"text"`
	Note string `json:"note,omitempty"`
	// Rules start with the one that caused it.
	Rules []engine.Rule `json:"rules,omitempty"`
	Bill  *Bill         `json:"bill,omitempty"`

	// Story is false for what only a judge wants to read.
	Story          bool `json:"story"`
	StateBased     bool `json:"stateBased,omitempty"`
	Interpretation bool `json:"interpretation,omitempty"`
	Assumed        bool `json:"assumed,omitempty"`
}

// Bill shows how a total cost comes about. Its last line is the total.
type Bill struct {
	Lines []BillLine `json:"lines"`
	// ManaValue is a remark on the spell's mana value, and is empty for any other cost.
	ManaValue string `json:"manaValue,omitempty"`
}

// BillLine is one line of a Bill.
type BillLine struct {
	Label  string      `json:"label"`
	Amount string      `json:"amount"`
	Rule   engine.Rule `json:"rule"`
}

// Explain plays every branch of a scene, showing all cards and calling player A "you".
func (l Language) Explain(s *scene.Scene) Explanation {
	e, cited := l.heading(s), citations{}
	e.Problems = l.explainEach(s, true, func(b Branch) {
		cited.add(b, EveryStep)
		e.Branches = append(e.Branches, b)
	})
	e.Rules = l.rulesOf(cited)
	return e
}

// heading returns what can be said of a scene without playing it.
func (l Language) heading(s *scene.Scene) Explanation {
	code := l.Code()
	return Explanation{Language: code, Title: s.Title.In(code), Question: s.Question.In(code), Answer: s.Answer.In(code), several: s.Players() > 2}
}

// explainEach visits the branches. Unless whole, only the first has the entries that they share.
func (l Language) explainEach(s *scene.Scene, whole bool, visit func(Branch)) (problems []Problem) {
	code := l.Code()
	own := func(text, common scene.Text) string {
		if text.In(code) == common.In(code) {
			return ""
		}
		return text.In(code)
	}
	failures := s.CheckEach(func(i int, run *scene.Run) {
		source, b := s.Branches[i], l.branch(s, run, whole || i == 0)
		if source.Name.In(code) != "" {
			b.Name = l.words.Branch(source)
		}
		b.Title, b.Question, b.Answer = own(source.Title, s.Title), own(source.Question, s.Question), own(source.Answer, s.Answer)
		b.Shared = len(b.Entries)
		if i := slices.IndexFunc(b.Entries, func(e Entry) bool { return !isShared(s, e.Line) }); i >= 0 {
			b.Shared = i
		}
		visit(b)
	})
	for _, err := range failures {
		problems = append(problems, Problem{err.Line, l.words.SceneError(err)})
	}
	return problems
}

func isShared(s *scene.Scene, line int) bool { return line > 0 && line <= s.Branches[0].Line }

// citations are the rules that some entries cite.
type citations map[engine.Rule]bool

func (c citations) add(b Branch, depth Depth) {
	for _, e := range b.Entries {
		if !depth.shows(e) {
			continue
		}
		for _, r := range e.Rules {
			c[r] = true
		}
		if e.Bill != nil {
			for _, line := range e.Bill.Lines {
				c[line.Rule] = true
			}
		}
	}
}

func (l Language) rulesOf(cited citations) []Rule {
	rules := []Rule{}
	for _, r := range engine.Rules() {
		if cited[r] {
			rules = append(rules, l.Rule(r))
		}
	}
	return rules
}

func (l Language) branch(s *scene.Scene, run *scene.Run, whole bool) Branch {
	b := Branch{Entries: []Entry{}}
	if run.Start == nil {
		return b
	}
	b.Start, b.End = run.Start, run.End()
	if run.Position.Edition != engine.Current {
		b.Edition = l.words.Edition(run.Position.Edition) + ". " + l.Message("static.old-edition")
	}

	log := transcript{scene: s, stepCaptions: run.StepCaptions, words: l.words.Players(run.Start.Players()).Among(words.Namesakes(run.Games()))}
	log.skipsShared = !whole
	log.caption(run.Intro, 0)
	log.steps(run.Start, 0)
	for i := 0; ; i++ {
		for _, attempt := range run.Attempts {
			if attempt.After == i {
				log.refusal(attempt)
			}
		}
		if i == len(run.Moves) {
			break
		}
		move := run.Moves[i]
		log.steps(move.Game, move.Line)
		log.caption(move.Caption, move.Line)
	}
	for _, move := range run.Allowed {
		log.steps(move.Game, move.Line)
	}
	b.Entries = append(b.Entries, log.entries...)
	return b
}

// transcript collects a branch's entries.
type transcript struct {
	scene   *scene.Scene
	words   *words.Words
	entries []Entry
	// skipsShared saves wording the steps that would count as Shared.
	skipsShared bool

	stepCaptions map[int]scene.Text
}

func (t *transcript) add(e Entry, line int) {
	t.skipsShared = t.skipsShared && isShared(t.scene, line)
	if e.Line = line; line > 0 {
		e.Action = t.scene.Line(line)
	}
	t.entries = append(t.entries, e)
}

func (t *transcript) caption(text scene.Text, line int) {
	if caption := text.In(string(t.words.Lang())); caption != "" {
		t.add(Entry{Kind: CaptionEntry, Text: caption, Story: true}, line)
	}
}

func (t *transcript) refusal(a scene.Attempt) {
	e := entry(t.words.Refusal(a.Refusal))
	e.Kind, e.Name, e.Lead = RefusalEntry, string(a.Refusal.Reason), t.words.T("move.refused")
	move := words.MoveOf(a.Game, a.Answer, engine.Omniscient)
	move.Player = a.Player
	e.Attempt = t.words.Move(move)
	t.add(e, a.Line)
	t.caption(a.Caption, a.Line)
}

func (t *transcript) steps(g *engine.Game, line int) {
	if t.skipsShared && isShared(t.scene, line) {
		return
	}
	for _, step := range g.Steps(engine.Omniscient) {
		for i, sentence := range t.words.Step(step) {
			e, event := entry(sentence), step.Events[i]
			e.Kind, e.Name = EventEntry, string(event.Kind)
			e.Step, e.Cause, e.StateBased = step.Number, step.Cause, step.StateBased && !words.IsReplacement(event)
			if event.Kind == engine.CostLocked && event.Bill != nil {
				e.Bill = t.bill(event)
			}
			t.add(e, line)
		}
		t.caption(t.stepCaptions[step.Number], line)
	}
}

func entry(s words.Sentence) Entry {
	e := Entry{Lead: s.Lead, Text: s.Text, Note: s.Note, Story: s.Story, Interpretation: s.Interpretation, Assumed: s.Assumed}
	for _, r := range append([]engine.Rule{s.Rule}, s.Also...) {
		if r != "" && !slices.Contains(e.Rules, r) { // a limit of the program has no rule
			e.Rules = append(e.Rules, r)
		}
	}
	return e
}

func (t *transcript) bill(e engine.Event) *Bill {
	total, manaValue := t.words.BillTotal(e.Bill)
	bill := &Bill{ManaValue: manaValue}
	for _, line := range e.Bill.Lines {
		label, amount := t.words.BillLine(line)
		bill.Lines = append(bill.Lines, BillLine{label, amount, line.Rule})
	}
	bill.Lines = append(bill.Lines, BillLine{total, t.words.BillAmount(e.Bill), e.Rule})
	return bill
}

// Mistake says what is wrong in a scene, without its file and line.
func (l Language) Mistake(err *scene.Error) string { return l.words.SceneError(err) }
