package scene

import (
	"regexp"
	"slices"
	"strings"

	"example.com/inresponse/engine"
)

// synonyms are what people write for the language's own words. Each has only that one meaning wherever those words
// may stand. Messages, and the scenes that the program writes, keep to the language's own.
var synonyms = func() map[string][]string {
	all := map[string][]string{}
	for words, others := range map[string]string{
		"battlefield": "board|controls", "life": "life total", "nothing": "none|no cards|no one|nobody",

		"casts": "cast", "activates": "activate", "plays": "play", "concedes": "concede", "assigns": "assign",
		"passes": "pass|passes priority|pass priority", "blocks": "block", "chooses": "choose|picks", "pays": "pay",
		"attacks with": "attack with", "orders": "order", "scries": "scry", "discards": "discard",
		"mulligans": "mulligan|takes a mulligan", "keeps": "keep", "bestows": "bestow",
		"resolve": "resolves", "all": "everything|the stack|stack|the whole stack",
		"go to": "goto|move to|skip to", "expect": "expects|expected",
		"to the top": "to top|top|on top", "to the bottom": "to bottom|bottom|on the bottom",

		"bestowed": forCost("bestow"), "mutating": forCost("mutate"), "kicked": forCost("kicker"), "fused": forCost("fuse"),
		"with flashback": forCost("flashback"), "for free": "without paying its mana cost",
		"with mode": "with modes|choosing mode|choosing modes", "mode": "modes",
		"with X": "X|for X|where X", "targeting": "targetting|target|targets|on|onto|at", "using": "paying with",
		"improvising with": "improvising|improvise with", "convoking with": "convoking|convoke with",

		"draw step": "draw", "end step": "end of turn|end phase", "combat damage step": "combat damage",
		"first main phase":       "first main|main phase 1|main 1|precombat main phase|pre-combat main phase|precombat main",
		"second main phase":      "second main|main phase 2|main 2|postcombat main phase|post-combat main phase|postcombat main",
		"declare attackers step": "declare attackers", "declare blockers step": "declare blockers",
		"beginning of combat": "begin combat|start of combat",

		"new": "summoning sick|summoning-sick", "phased out": "phased-out", "bestowed on": "bestowed onto|bestowed to",
		"attached to": "attached on|enchanting|equipping|equipped to", "damage": "damage marked|marked damage",
		"+1/+1 counters": "+1/+1 counter", "mana value": "mv|cmc|converted mana cost",
		"on battlefield": "on the battlefield|in play", "on stack": "on the stack",
		"in hand": inZone("hand"), "in graveyard": inZone("graveyard"), "in library": inZone("library"), "in exile": "exiled",
		"not": "isn't|does not|doesn't", "won": "wins|has won", "lost": "loses|has lost", "objects": "object",
	} {
		all[words] = strings.Split(others, "|")
	}
	for _, keyword := range engine.CastingKeywords() {
		all["with "+keyword] = strings.Split(forCost(keyword), "|")
	}
	return all
}()

func forCost(keyword string) string {
	return strings.ReplaceAll("with K|using K|via K|for K|K|for its K cost|with its K cost|using its K cost|paying its K cost", "K", keyword)
}

func inZone(zone string) string {
	return strings.ReplaceAll("in the Z|in their Z|in its owner's Z", "Z", zone)
}

var numberWords = []string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}

// spelled takes a number that is written as a word.
func (r *reader) spelled() (n int, found bool) {
	n = slices.IndexFunc(numberWords, r.take)
	return max(n, 0), n >= 0
}

// amount reads how many there are of something: "2", "two", "a" or "no".
func (r *reader) amount(least, most int) (n int, found bool) {
	switch {
	case r.atNumber():
		return r.number(least, most), true
	case r.take("a") || r.take("an"):
		return 1, true
	case r.take("no"):
		return 0, true
	}
	return r.spelled()
}

// beforeCard takes one of the words if a card's name follows it, and does not start with it.
func (r *reader) beforeCard(words ...string) bool {
	start := r.pos
	if !slices.ContainsFunc(words, r.take) {
		return false
	}
	after, follows := r.pos, r.atCard()
	r.pos = start
	if follows && !r.atCard() {
		r.pos = after
	}
	return r.pos > start
}

func (r *reader) article() { r.beforeCard("a", "an", "the") }

// unlessCard takes one of the words, unless a card's name starts with it.
func (r *reader) unlessCard(words ...string) bool {
	start := r.pos
	if !slices.ContainsFunc(words, r.take) {
		return false
	}
	after := r.pos
	r.pos = start
	if !r.atCard() {
		r.pos = after
	}
	return r.pos > start
}

// bullet starts an item of a list in Markdown or a word processor. A long dash starts a branch instead.
var bullet = regexp.MustCompile(`^(?:[-*+][\s\p{Zs}]|[•·◦▪]|\(?\d{1,5}[.)][\s\p{Zs}])[\s\p{Zs}]*`)

func withoutBullet(line string) string { return line[len(bullet.FindString(line)):] }

// isRemark is true of a comment, and of the fence round a scene that was copied out of Markdown.
func isRemark(line string) bool {
	fence := strings.TrimLeft(line, "`~")
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") ||
		len(line)-len(fence) >= 3 && (fence == "" || strings.EqualFold(strings.TrimSpace(fence), "scene"))
}

// strangers are what people call the players who don't know of A and B.
var strangers = []string{"i", "me", "my", "you", "your", "opponent", "opponent's", "the opponent", "the opponent's", "opp", "their", "player"}

// failOnStranger fails if such a word comes next.
func (r *reader) failOnStranger() bool {
	start := r.pos
	if !slices.ContainsFunc(strangers, r.take) {
		return false
	}
	if r.atNumber() {
		r.pos++
	}
	r.fail(fail(notAPlayer, r.span(start, r.pos)))
	return true
}
