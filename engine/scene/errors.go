package scene

import (
	"cmp"
	"maps"
	"strconv"
	"strings"
	"unicode"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/cardtext"
)

// Error is a mistake in a scene or link, or an expectation that was not met.
type Error struct {
	// File is for the caller to set. Line is 0 where the whole text is at fault.
	File string
	Line int
	Code Code
	// Args fill {0}, {1} and so on in the code's text. They are in English, and ArgsIn translates them.
	Args []string
	// Suggestion is the nearest word or card name, or "".
	Suggestion string
	// Refusal is set where the rules refused, and Decision where a question is open.
	Refusal  *engine.Refusal
	Decision *engine.Decision

	// terms are the first Args in parts, for ArgsIn.
	terms []term
}

// Code is the kind of an Error. Its values are stable names.
type Code string

var messages = map[Code]string{}

func code(name, english string) Code {
	messages[Code(name)] = english
	return Code(name)
}

// Messages returns the English text of every Code, for translators.
func Messages() map[Code]string { return maps.Clone(messages) }

// The text as a whole, and links.
var (
	tooLarge        = code("too-large", "a scene may have at most {0} bytes")
	tooManyLines    = code("too-many-lines", "a scene may have at most {0} lines")
	lineTooLong     = code("line-too-long", "a line may have at most {0} bytes")
	tooManyBranches = code("too-many-branches", "a scene may have at most {0} branches")
	tooManyCards    = code("too-many-cards", "a scene may have at most {0} cards")
	tooManyOwnCards = code("too-many-own-cards", "a scene may define at most {0} cards")
	tooManyErrors   = code("too-many-errors", "stopped at the limit of {0} errors; the lines from here on were not read")
	tooManyMoves    = code("too-many-moves", "stopped after {0} moves, the limit for {1}; the game may be in an endless loop")
	tooMuchWork     = code("too-much-work", "stopped at the limit on work, which is {0} million units for a scene and a fifth of that for one move; there is an endless loop, or too many cards, lines or branches")
	overLimit       = code("over-limit", "stopped at the limit of {0} cards, tokens and copies in a game, or objects on the stack")
	notUTF8         = code("not-utf8", "this is not UTF-8 text; save the file as UTF-8")
	formatTooNew    = code("format-too-new", "this scene has format {0}, and this program knows format {1}; use a newer version")
	noSuchBranch    = code("no-such-branch", "there is no branch {0}")
	notALink        = code("not-a-link", "this is not a link to a scene")
	linkDamaged     = code("link-damaged", "this link was cut off or altered; copy the whole link again")
	linkTooNew      = code("link-too-new", "this link was made by a newer version of this program")
)

// Reading a line.
var (
	unknownLine   = code("unknown-line", `no line starts with "{0}"`)
	strayLine     = code("stray-line", `no line starts with "{0}"; start an action with "A" or "B", a title with "title:", a caption with ">" and a comment with "#"`)
	notAPlayer    = code("not-a-player", `"{0}" is not a player; the players are A and B, as in "A casts" and "B hand:"`)
	unknownAction = code("unknown-action", `"{0}" is not an action, as "casts", "activates", "plays", "attacks with", "blocks" and "chooses" are; lands pay by themselves, and "resolve" and "go to" move the game on`)
	unknownWord   = code("unknown-word", `"{0}" is not understood here; expected {1}`)
	misspeltWord  = code("misspelt-word", `"{0}" is not understood here`)
	missingWord   = code("missing-word", "the line ends too soon; expected {0}")
	leftOver      = code("left-over", `"{0}" is not understood here; the form is: {1}`)
	unknownCard   = code("unknown-card", `no card is named "{0}"`)
	missingName   = code("missing-name", "a name is missing; the form is: {0}")
	missingNumber = code("missing-number", "a number is missing; the form is: {0}")
	outOfRange    = code("out-of-range", "{0} is out of range; it must be from {1} to {2}")
	clauseTwice   = code("clause-twice", `"{0}" stands twice in this line`)
	saidTwice     = code("said-twice", `"{0}" was already set in line {1}`)
	setupTooLate  = code("setup-too-late", "header and position lines must come before the first action or expectation")
	outsideBranch = code("outside-branch", `this line names a branch, so it must follow a "---" line`)
	notRefusable  = code("not-refusable", `"refused:" must be followed by a player's action or answer`)
	notAssumable  = code("not-assumable", `"assumed:" must be followed by "orders", "scries", "assigns" or "discards"`)
	unknownFact   = code("unknown-fact", `"{0}" is not a fact that can be expected here`)
	missingFact   = code("missing-fact", "the line ends too soon; expected a fact, such as \"on battlefield\"")
	notARule      = code("not-a-rule", `"{0}" is not a rule number such as 702.103e`)
	plainName     = code("plain-name", `"{0}" must be a plain card name here; cards are numbered in the order listed`)
)

// The position, and cards of one's own.
var (
	badPosition    = code("bad-position", "the rules cannot reach this position")
	cantStartThere = code("cant-start-there", "play cannot start in the {0}; start earlier and play up to it")
	turnAndFirst   = code("turn-and-first", `"turn:" and "first:" name different players`)
	deckAndZones   = code("deck-and-zones", "{0} has a deck, which takes the place of that player's zones")
	noHost         = code("no-host", "no other {0} is on the battlefield")
	outsideCard    = code("outside-card", `"{0}:" belongs to a card of your own, so it must follow a "card:" line`)
	badCardName    = code("bad-card-name", `"{0}" cannot be a card's name: it must hold a letter and no #, start with no count or punctuation, and be no word of the language`)
	unreadText     = code("unread-text", `this rules text cannot be read: "{0}"; {1}`)
	unreadCard     = code("unread-card", "{0} cannot be defined: {1}")
	cardTwice      = code("card-twice", `a card named "{0}" is already defined`)
)

// Running.
var (
	refused        = code("refused", "the rules refuse this")
	notRefused     = code("not-refused", "the rules allow this, but it should be refused")
	notInScene     = code("not-in-scene", "there is no {0} in this scene")
	tooFewCards    = code("too-few-cards", "this needs {1} of {0}, and the scene has {2}")
	ambiguous      = code("ambiguous", `"{0}" could be {1}; say which`)
	noAbility      = code("no-ability", "{0} is not on the stack")
	whichAbility   = code("which-ability", `{0} has {1} activated abilities; say which, as in "ability 2"`)
	missingTargets = code("missing-targets", `{0} needs targets; add "targeting" and their names`)
	missingX       = code("missing-x", `{0} needs a value for X; add "with X=1" or another number`)
	oddLife        = code("odd-life", `each Phyrexian symbol takes 2 life, so the life that is paid must be an even number`)
	missingCost    = code("missing-cost", `the cost needs more than mana; add "{0}" and what pays it`)
	wouldResolve   = code("would-resolve", `{0} has already passed, so if {1} passed too the top of the stack would resolve; write "resolve" first`)
	wouldEndStep   = code("would-end-step", `{0} has already passed, so if {1} passed too the step would end; write "go to" first`)
	emptyStack     = code("empty-stack", "there is nothing to resolve: the stack is empty")
	stepSkipped    = code("step-skipped", "the {0} is skipped in this turn")
	gameOver       = code("game-over", "the game is over")
	openQuestion   = code("open-question", "a question is still open")
	wrongAnswer    = code("wrong-answer", "this line does not answer the open question")
	noQuestion     = code("no-question", "{0} has no question to answer here; a choice with one possible outcome takes no line")
)

// Expectations.
var (
	unmet        = code("unmet", `expected {0}: {1}, but found: {2}`)
	unmetDraw    = code("unmet-draw", "expected a draw, but the game has not ended in one")
	ruleNotCited = code("rule-not-cited", "expected rule {0}, but no step so far cites it")
	ruleCited    = code("rule-cited", "expected no rule {0}, but step {1} cites it")
)

// maxQuoted keeps a message readable when it quotes a very long line.
const maxQuoted = 400

func fail(c Code, args ...string) *Error {
	if c == tooMuchWork {
		args = []string{strconv.Itoa(maxWork / 1_000_000)}
	}
	for i, arg := range args {
		args[i] = quotable(arg)
	}
	return &Error{Code: c, Args: args}
}

func quotable(text string) string {
	if len(text) > maxQuoted {
		text = strings.ToValidUTF8(text[:maxQuoted], "") + "…"
	}
	return strings.Map(visible, text)
}

// visible keeps a quoted control character from acting on a terminal.
func visible(c rune) rune {
	if unicode.IsSpace(c) && unicode.IsControl(c) {
		return ' '
	}
	if unicode.IsControl(c) {
		return unicode.ReplacementChar
	}
	return c
}

// refusal keeps the limits of the program apart from what the rules refuse.
func refusal(c Code, r *engine.Refusal) *Error {
	switch r.Reason {
	case engine.TooMuchWork:
		return fail(tooMuchWork)
	case engine.OverLimit:
		return &Error{Code: overLimit, Args: []string{strconv.Itoa(r.Amount)}, Refusal: r}
	}
	return &Error{Code: c, Refusal: r}
}

func asking(c Code, d engine.Decision) *Error { return &Error{Code: c, Decision: &d} }

// at gives the error a line, unless it has one. It passes nil through.
func (e *Error) at(line int) *Error {
	if e != nil && e.Line == 0 {
		e.Line = line
	}
	return e
}

func (e *Error) suggest(nearest string) *Error {
	e.Suggestion = nearest
	return e
}

func byLine(a, b *Error) int { return cmp.Compare(a.Line, b.Line) }

// Error returns "file:line: message".
func (e *Error) Error() string {
	line := strconv.Itoa(max(e.Line, 1))
	switch {
	case e.File != "":
		return e.File + ":" + line + ": " + e.Message()
	case e.Line != 0:
		return "line " + line + ": " + e.Message()
	}
	return e.Message()
}

// Message says in English what is wrong.
func (e *Error) Message() string {
	text := filled(messages[e.Code], e.Args)
	if e.Refusal != nil && e.Code != overLimit {
		text += ": " + e.Refusal.Error()
	}
	if e.Decision != nil {
		text += ": " + question(e.Decision)
	}
	if e.Suggestion != "" {
		text += `; did you mean "` + e.Suggestion + `"?`
	}
	return text
}

// questions say what is asked, and how a line answers it.
var questions = map[engine.DecisionKind][2]string{
	engine.KeepOrMulligan:    {"keep the hand or take a mulligan", "keeps"},
	engine.Attackers:         {"declare attackers", "attacks with LIST"},
	engine.Blockers:          {"declare blockers", "blocks NAME with LIST"},
	engine.DamageAssignment:  {"assign combat damage", "assigns N to NAME"},
	engine.TriggerOrder:      {"order triggered abilities", "orders LIST"},
	engine.TriggerTargets:    {"choose targets", "chooses LIST"},
	engine.NewTargets:        {"choose new targets", "chooses LIST"},
	engine.ColorChoice:       {"choose a colour", "chooses red"},
	engine.YesOrNo:           {"choose yes or no", "chooses yes"},
	engine.PayOrNot:          {"choose whether to pay", "pays"},
	engine.MutateOrder:       {"choose top or bottom", "chooses top"},
	engine.ScryChoice:        {"scry", "scries to the bottom"},
	engine.HandSize:          {"discard to hand size", "discards LIST"},
	engine.DiscardChoice:     {"choose what is discarded", "chooses LIST"},
	engine.SacrificeChoice:   {"choose what to sacrifice", "chooses LIST"},
	engine.LegendChoice:      {"choose the legend to keep", "chooses NAME"},
	engine.CopyChoice:        {"choose what to copy", "chooses NAME"},
	engine.HostChoice:        {"choose what to enchant", "chooses NAME"},
	engine.BattlefieldChoice: {"choose what to put onto the battlefield", "chooses LIST"},
	engine.HandChoice:        {"choose what to put into the hand", "chooses NAME"},
}

// questionOf goes by the shape where the kind says nothing.
func questionOf(d *engine.Decision) [2]string {
	switch q, known := questions[d.Kind]; {
	case known:
		return q
	case d.Rule == "616.1":
		return [2]string{"order replacement effects", "applies LIST"}
	case d.Shape == engine.Arrange:
		return [2]string{"choose an order", "chooses LIST"}
	case d.Shape == engine.PickObjects:
		return [2]string{"choose", "chooses LIST"}
	case len(d.Options) > 0 && d.Options[0].Modes != 0:
		return [2]string{"choose modes", "chooses mode 1"}
	}
	return [2]string{"choose", "chooses ANSWER"}
}

func question(d *engine.Decision) string {
	player, q := d.Player.String(), questionOf(d)
	text := player + " must " + q[0]
	if d.Source.Printed != nil {
		text += " for " + d.Source.Printed.Name
	}
	return text + `, as in "` + strings.Join(answerLines(d), `" or "`) + `"`
}

func answerLines(d *engine.Decision) []string {
	lines := []string{d.Player.String() + " " + questionOf(d)[1]}
	if d.Optional {
		lines = append(lines, d.Player.String()+" chooses no")
	}
	return lines
}

// AnswersIn returns the forms of the lines that would answer the open question, translated as by ArgsIn.
func (e *Error) AnswersIn(language cardtext.Language, text func(Code) string) (lines []string) {
	if e.Decision != nil {
		for _, line := range answerLines(e.Decision) {
			lines = append(lines, translator{language, text}.say(formTerm(line)))
		}
	}
	return lines
}
