package found

import (
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/ask"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/pool"
	"example.com/inresponse/ui/internal/words"
)

// madeUp are cards for what the pool lacks.
var madeUp = []cardtext.Source{
	{Name: "Iron Ox", Cost: "{3}", TypeLine: "Artifact Creature — Ox", Size: "0/1", Text: "Indestructible"},
	{Name: "Wilt", Cost: "{B}", TypeLine: "Instant", Text: "Target creature gets -2/-2 until end of turn."},
	{Name: "Banish", Cost: "{W}", TypeLine: "Instant", Text: "Exile target creature."},
	{Name: "Mourner", Cost: "{B}", TypeLine: "Creature — Cleric", Size: "1/1", Text: "Whenever another creature dies, you gain 1 life."},
	{Name: "Ward of Calm", Cost: "{W}", TypeLine: "Enchantment", Text: "You have hexproof."},
	{Name: "Snare", Cost: "{W}", TypeLine: "Enchantment", Text: "When Snare enters, exile target creature an opponent controls until Snare leaves the battlefield."},
	{Name: "Sage", Cost: "{U}", TypeLine: "Legendary Planeswalker — Jace", Size: "3", Text: "+1: You gain 1 life.\n−2: Draw a card."},
	{Name: "Last Hope", Cost: "{W}", TypeLine: "Enchantment", Text: "You can't lose the game and your opponents can't win the game."},
	{Name: "Twinning", Cost: "{G}", TypeLine: "Enchantment", Text: "If an effect would create one or more tokens under your control, it creates twice that many of those tokens instead."},
	{Name: "Scribe", Cost: "{R}", TypeLine: "Enchantment", Text: "Whenever you cast an instant spell, you gain 1 life."},
	{Name: "Keeper", Cost: "{W}", TypeLine: "Creature — Cleric", Size: "1/1", Text: "When Keeper enters, you gain 1 life.\nWhen Keeper leaves the battlefield, draw a card."},
	{Name: "Stillness", Cost: "{U}", TypeLine: "Enchantment", Text: "Each player can't draw more than one card each turn."},
	{Name: "Cage", Cost: "{1}", TypeLine: "Artifact", Text: "Creature cards in graveyards and libraries can't enter the battlefield."},
	{Name: "Calm", Cost: "{W}", TypeLine: "Enchantment", Text: "Counters can't be put on artifacts, creatures, enchantments, or lands."},
	{Name: "Tapper", Cost: "{2}", TypeLine: "Artifact", Text: "{T}: Tap target creature."},
	{Name: "Seer", Cost: "{B}", TypeLine: "Enchantment", Text: "At the beginning of your upkeep, reveal the top card of your library and put that card into your hand. You lose life equal to its mana value."},
	{Name: "Snap", Cost: "{G}", TypeLine: "Instant", Text: "Split second\nDestroy target artifact."},
	{Name: "Beacon", TypeLine: "Land", Text: "{T}, Sacrifice Beacon: Put your commander into your hand from the command zone."},
	{Name: "Second Look", Cost: "{U}", TypeLine: "Instant", Text: "Draw a card.\nFlashback {2}{U}"},
}

func question(t testing.TB, names string) (cards []ask.Card) {
	for name := range strings.SplitSeq(names, " + ") {
		c, ok := pool.Find(name)
		if i := slices.IndexFunc(madeUp, func(s cardtext.Source) bool { return s.Name == name }); i >= 0 {
			var err error
			if c, err = cardtext.Read(madeUp[i]); err != nil {
				t.Fatal(err)
			}
		} else if !ok {
			t.Fatalf("no card is named %s", name)
		}
		cards = append(cards, ask.Card{Card: c})
	}
	return cards
}

func tell(lines []ask.Line) (all []string) {
	for _, told := range Tell(words.New(words.English), lines) {
		all = append(all, told.Heading+": "+told.Outcome)
	}
	return all
}

// hasInOrder takes a pattern's parts between "…".
func hasInOrder(text, pattern string) (found bool) {
	for part := range strings.SplitSeq(pattern, "…") {
		if _, text, found = strings.Cut(text, part); !found {
			break
		}
	}
	return found
}

// The first pattern is for the first line, and each other one for any.
func TestWhatIsTold(t *testing.T) {
	for names, patterns := range map[string][]string{
		"Leafcrown Dryad + Murder": {
			"in response…enters as a 2/2 creature (702.103e)", "stays on the battlefield…(702.103f)", "Not allowed…an Aura and not a creature",
			"already bestowed…can attack", "Murder on Leafcrown Dryad: Murder destroys",
		},
		"Humility + Opalescence":             {"Humility is a", "you cast Opalescence: Humility is a 4/4", "you cast Humility: Humility is a 1/1"},
		"Doubling Season + Hardened Scales":  {"(616.1)", "Doubling Season first…3 +1/+1 counters", "Hardened Scales first…4 +1/+1 counters"},
		"Doubling Season + Sage":             {"6 loyalty counters…it would be 3", "Sage (+1)…1 loyalty counter…does not apply to that (614.16)"},
		"Aether Storm + Leafcrown Dryad":     {"", "as a creature: Not allowed", "bestowed…Allowed"},
		"Soul Warden + Raise the Alarm":      {"triggers 2 times…gain 2 life"},
		"Unsummon + Raise the Alarm":         {"ceases to exist (704.5d)"},
		"Shock + Giant Spider":               {"Giant Spider survives, as a 2/4"},
		"Prodigal Pyromancer + Shock":        {"still resolves…(113.7a)…deals 1 damage"},
		"Drudge Skeletons + Wilt":            {"toughness -1…Regeneration does not prevent this"},
		"Iron Ox + Wilt":                     {"toughness -1…indestructible does not prevent this"},
		"Iron Ox + Murder":                   {"is indestructible, so it is not destroyed"},
		"Mourner + Banish":                   {"exiles…Mourner does not trigger on that (700.4)"},
		"Ward of Calm + Shock":               {"Not allowed…hexproof"},
		"Snare + Naturalize":                 {"", "in response to its trigger…is not exiled", "then Opponent’s Naturalize…enters"},
		"Second Look + Negate":               {"", "goes to the graveyard", "with flashback…into exile"},
		"Last Hope + Shock":                  {"at 2 life…not lose the game"},
		"Twinning + Doubling Season":         {"8 Soldier tokens"},
		"Sweatworks Brawler + Memnite":       {"", "You cast Sweatworks Brawler improvising with Memnite: You improvise", "You cast Memnite, then…Summoning sickness does not prevent this (302.6)"},
		"Sweatworks Brawler + Bonesplitter":  {"", "already on…Tapping Bonesplitter does not switch off"},
		"Battle at the Bridge + Ornithopter": {"", "(X = 2)…You improvise, tapping Ornithopter"},
		"Magus of the Moon + Humility":       {"has no abilities, but…Mountain” (613.6)"},
		"Act of Treason + Cloudshift":        {"", "a turn later…You keep control"},
		"Act of Treason + Unsummon":          {"", "goes to its owner, whoever controlled it (400.3)"},
		"Pacifism + Prodigal Pyromancer":     {"", "activated…Allowed: Pacifism does not forbid this"},
		"Scribe + Counterspell":              {"", "counters Shock…has triggered all the same"},
		"Keeper + Cloudshift":                {"The ability of Keeper triggers (603.2)"},
		"Stillness + Divination":             {"can’t draw this card because of Stillness"},
		"Cage + Zombify":                     {"can’t enter the battlefield because of Cage"},
		"Calm + Battlegrowth":                {"can’t get +1/+1 counters because of Calm"},
		"Tapper + Serra Angel":               {"", "does not remove it from combat, or stop its damage (506.4b)"},
		"Seer + Hill Giant":                  {"in the library…lose 4 life"},
		"Snap + Tapper":                      {"", "in response: Not allowed"},
		"Sage + Hill Giant":                  {"on Sage…no loyalty left"},
	} {
		told := tell(ask.Search(question(t, names), ask.Options{}).Lines)
		for i, pattern := range patterns {
			among := told
			if i == 0 {
				among = told[:min(1, len(told))]
			}
			if !slices.ContainsFunc(among, func(text string) bool { return hasInOrder(text, pattern) }) {
				t.Errorf("%s: pattern %d, %q, is not in:\n%s", names, i, pattern, strings.Join(told, "\n"))
			}
		}
	}
}

func TestLinesWithTheSameOutcomeAreOne(t *testing.T) {
	for names, want := range map[string]int{"Iron Ox + Wilt": 1, "Murder + Hill Giant": 1, "Shock + Shock": 1, "Giant Growth + Lightning Bolt": 2} {
		if told := tell(ask.Search(question(t, names), ask.Options{}).Lines); len(told) != want {
			t.Errorf("%s: not %d lines:\n%s", names, want, strings.Join(told, "\n"))
		}
	}
}

func TestNoPropLiesInTheCommandZone(t *testing.T) {
	answer := ask.Search(question(t, "Beacon + Hill Giant"), ask.Options{})
	if _, refusal := engine.New(answer.Position); refusal != nil {
		t.Errorf("the position to try is refused: %s", refusal.Reason)
	}
}

func TestPausingChangesNothing(t *testing.T) {
	cards := question(t, "Boon Satyr + Doom Blade")
	firsts, pauses := 0, 0
	paused := ask.Search(cards, ask.Options{First: func(ask.Line) { firsts++ }, Pause: func() bool { pauses++; return true }})
	plain := ask.Search(cards, ask.Options{})
	if !slices.Equal(tell(paused.Lines), tell(plain.Lines)) || paused.Work != plain.Work || firsts != 1 || pauses < 1000 {
		t.Errorf("%d first lines, %d pauses, work %d and %d", firsts, pauses, paused.Work, plain.Work)
	}
	if stopped := ask.Search(cards, ask.Options{Pause: func() bool { return false }}); stopped.Lines != nil || stopped.Work > plain.Work/100 {
		t.Errorf("a search that was stopped has %d lines after %d work", len(stopped.Lines), stopped.Work)
	}
}

func TestACardInPlayThatNeedsItsChoiceIsCast(t *testing.T) {
	cards := question(t, "Pithing Needle + Prodigal Pyromancer")
	cards[0].InPlay = true
	if told := tell(ask.Search(cards, ask.Options{}).Lines); told == nil || !hasInOrder(told[0], "cast Pithing Needle…Not allowed") {
		t.Errorf("told: %q", told)
	}
}
