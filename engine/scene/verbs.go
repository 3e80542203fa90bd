package scene

import (
	"slices"
	"strings"

	"example.com/inresponse/engine"
)

// verb is one kind of line.
type verb struct {
	// words start the line, after the player if its form starts with one.
	words string
	form  string
	role  role
	// read reads the rest of the line into the statement.
	read func(*reader, *statement)
	// asks lists the decisions that an answer or declaration is for. None means any.
	asks []engine.DecisionKind
	// lists is set for a zone or deck, and alias for a verb that messages don't offer.
	lists, alias bool
}

func (v *verb) byPlayer() bool { return strings.HasPrefix(v.form, "A ") }

// role says when a line may stand and how it is run.
type role uint8

// The roles. Those from checking on fix the position, and those from acting on are a player's.
const (
	unreadable role = iota
	wording         // a title, question, answer or branch name
	defining        // a line of a card of one's own
	setting         // a header or position line
	captioning
	checking  // an expectation
	advancing // both players pass up to a goal
	pausing   // the scene stops at an open question
	acting    // needs priority
	declaring // attackers or blockers
	answering // needs a question
	conceding // needs nothing
)

// verbs is the whole language.
var verbs = slices.Concat(headerVerbs, playerVerbs, positionVerbs, counterVerbs, commanderVerbs, cardVerbs, actionVerbs, combatVerbs, flowVerbs, answerVerbs, expectVerbs)

var (
	unreadableVerb = &verb{role: unreadable}
	captionVerb    = &verb{role: captioning}
)

// statement is a line that has been read. Its role says which fields are set.
type statement struct {
	// shares are those of a "dividing" clause.
	shares []int
	line   int
	verb   *verb
	err    *Error

	player           engine.Player
	refused, assumed bool
	// declines marks "chooses no", which is also an answer to a payment that would be assumed.
	declines bool
	// selects marks an answer that is a list of objects.
	selects bool
	// resolvesAll marks "resolve all", which may stand before an answer.
	resolvesAll bool
	// continues marks a line that holds only more items for the list above.
	continues bool

	// key names a setting that may be made only once in a part.
	key            string
	language, text string
	anchor         anchor
	set            func(*setup) *Error
	check          func(*runner) *Error
	aim            func(*engine.Game) (arrival, *Error)
	answer         func(*board) (engine.Answer, *Error)
	// names tell which of several like questions an answer is for.
	names  []name
	groups []group
	// players is set by the line that counts them, and lastPlayer is the last in turn order that a line names.
	players    int
	lastPlayer engine.Player

	references []*reference
}

func readStatement(line string, number int, x *lexicon) *statement {
	st, line := &statement{line: number, verb: unreadableVerb}, withoutBullet(line)
	if at, caption, ok := cutCaption(line); ok {
		st.verb, st.anchor = captionVerb, at
		st.language, st.text = captionLanguage(caption)
		return st
	}
	r := newReader(line, x)
	if st.refused = r.take("refused"); !st.refused {
		st.assumed = r.take("assumed")
	}
	if st.refused || st.assumed {
		r.oneOf(":")
	}
	if r.take("in response") || r.take("then") {
		r.take(",")
	}
	if r.err == nil {
		r.verb(st)
	}
	return r.finish(st)
}

// readMore reads a line that goes on with the list of the line above.
func readMore(line string, number int, above *statement, x *lexicon) *statement {
	r := newReader(withoutBullet(line), x)
	r.continues = true
	return r.finish(&statement{line: number, verb: above.verb, player: above.player, continues: true})
}

// finish reads what follows the verb.
func (r *reader) finish(st *statement) *statement {
	if r.err == nil {
		r.form = st.verb.form
		st.verb.read(r, st)
	}
	switch {
	case !r.done():
		r.fail(failAbout(leftOver, term{plain: r.span(r.pos, len(r.tokens))}, formTerm(r.form)))
	case st.refused && st.verb.role < acting:
		r.fail(fail(notRefusable))
	case st.assumed && !slices.ContainsFunc(st.verb.asks, assumable):
		r.fail(fail(notAssumable))
	}
	st.err, st.references, st.lastPlayer = r.err, r.references, max(r.lastPlayer, st.player)
	return st
}

// captionLanguage splits ">de text". A space after the ">" makes all of it text.
func captionLanguage(caption string) (language, text string) {
	first, rest, _ := strings.Cut(tidy(caption), " ")
	if first = strings.ToLower(first); slices.Contains(languages, first) && strings.EqualFold(caption[:2], first) {
		return first, rest
	}
	return "", tidy(caption)
}

// verb reads the player, if there is one, and the verb.
func (r *reader) verb(st *statement) {
	start := r.pos
	player, byPlayer := r.player("")
	if !byPlayer {
		player, byPlayer = r.player("s")
	}
	st.player = player
	if byPlayer {
		r.take(":")
	}
	if word, language, dotted := strings.Cut(r.peek(), "."); dotted && word != "" && !byPlayer {
		r.tokens[r.pos].key, st.language = word, language
	}
	var options, settings []string
	for i := range verbs {
		if v := &verbs[i]; v.byPlayer() == byPlayer {
			if (st.language == "" || v.role == wording || v.words == "card") && r.take(v.words) {
				st.verb = v
				return
			}
			if !v.alias {
				options = append(options, v.words)
			}
			if v.role == setting {
				settings = append(settings, v.words)
			}
		}
	}
	if byPlayer {
		r.unknownAfterPlayer(options, settings)
		return
	}
	if r.done() && start > 0 {
		r.fail(fail(notRefusable))
		return
	}
	typed := r.line
	if !r.done() {
		typed = r.span(start, start+1)
	}
	header := r.phraseEnd() == r.pos+1
	stranger := r.stranger()
	switch nearest := r.nearestStart(append(options, "refused", "assumed")); {
	case stranger != "" && (!header || nearest == ""):
		r.fail(fail(notAPlayer, stranger))
	case nearest != "":
		r.fail(fail(unknownLine, typed).suggest(nearest))
	default:
		r.fail(fail(strayLine, typed))
	}
}

// unknownAfterPlayer does not list all of a player's verbs, since there are too many to be of help.
func (r *reader) unknownAfterPlayer(options, settings []string) {
	nearest := r.nearest(options)
	switch end := r.phraseEnd(); {
	case r.done() || nearest != "" && nearest[0] == r.peek()[0]: // "taps" is no slip for "pays"
		r.unknown(options)
	case end < len(r.tokens) && r.tokens[end].key == ":":
		r.unknown(settings)
	default:
		r.fail(fail(unknownAction, r.phrase()))
	}
}

// stranger returns the few words that stand before a player's verb, where "A" or "B" should.
func (r *reader) stranger() string {
	start := r.pos
	defer func() { r.pos = start }()
	for r.pos++; r.pos < min(len(r.tokens), start+4); r.pos++ {
		if who := r.span(start, r.pos); r.playersVerb() != nil {
			return strings.TrimRight(who, " :")
		}
	}
	return ""
}

// playersVerb takes the verb that comes next, if it needs a player.
func (r *reader) playersVerb() *verb {
	for i := range verbs {
		if v := &verbs[i]; v.byPlayer() && r.take(v.words) {
			return v
		}
	}
	return nil
}

// nearestStart suggests a verb, and a player where one is missing.
func (r *reader) nearestStart(options []string) string {
	if strings.HasPrefix(r.line, "-") {
		return "---"
	}
	if v := r.playersVerb(); v != nil {
		return "A " + v.words
	}
	return r.nearest(options)
}
