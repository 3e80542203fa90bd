package static_test

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/assets"
	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/static"
)

func explain(t *testing.T, tag, text string) (static.Language, static.Explanation) {
	t.Helper()
	l, err := static.In(tag)
	if err != nil {
		t.Fatal(err)
	}
	s, err := scene.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	e := l.Explain(s)
	if e.Problems != nil {
		t.Fatal(e.Problems)
	}
	return l, e
}

// story returns the sentences that a beginner reads, with plain spaces.
func story(b static.Branch) []string {
	var lines []string
	for _, e := range b.Entries {
		if e.Story && e.Kind != static.CaptionEntry {
			lines = append(lines, strings.ReplaceAll(strings.TrimSpace(e.Lead+" "+e.Text), "\u00a0", " "))
		}
	}
	return lines
}

func equal(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestTheOpeningDemonstration(t *testing.T) {
	text, err := fs.ReadFile(assets.Lessons, "lessons/target-dies-in-response.scene")
	if err != nil {
		t.Fatal(err)
	}
	for tag, want := range map[string][]string{
		"en": {
			"You cast Nyxborn Shieldmate bestowed for {2}{W}, targeting Grizzly Bears. It is an Aura spell.",
			"Opponent responds with Lightning Bolt for {R}, targeting Grizzly Bears.",
			"Lightning Bolt deals 3 damage to Grizzly Bears.",
			"State-based action. Grizzly Bears has 3 damage and toughness 2, so it is destroyed.",
			"The target of Nyxborn Shieldmate is illegal, so it stops being an Aura and resolves as a creature spell.",
			"Nyxborn Shieldmate enters the battlefield under your control.",
		},
		"de": {
			"Du wirkst den „Nyxgeborenen Schildbruder“ mit Göttergabe für {2}{W}, mit den „Grizzlybären“ als Ziel. Es ist ein Aura-Zauberspruch.",
			"Als Reaktion wirkt der Gegner den „Blitzschlag“ für {R}, mit den „Grizzlybären“ als Ziel.",
			"Der „Blitzschlag“ fügt den „Grizzlybären“ 3 Schadenspunkte zu.",
			"Zustandsbasierte Aktion. Die „Grizzlybären“ haben 3 Schadenspunkte bei Widerstandskraft 2 und werden zerstört.",
			"Das Ziel des „Nyxgeborenen Schildbruders“ ist illegal. Der Zauberspruch ist deshalb keine Aura mehr und wird als Kreaturenzauber verrechnet.",
			"Der „Nyxgeborene Schildbruder“ kommt unter deiner Kontrolle ins Spiel.",
		},
		"fr": {
			"Vous lancez le Compagnon bouclier né de Nyx pour son coût de grâce ({2}{W} au total), en ciblant les Grizzlis. C’est un sort d’aura.",
			"En réponse, l’adversaire lance la Foudre pour {R}, en ciblant les Grizzlis.",
			"La Foudre inflige 3 blessures aux Grizzlis.",
			"Action basée sur l’état. Les Grizzlis ont subi 3 blessures pour une endurance de 2 et sont donc détruits.",
			"La cible du Compagnon bouclier né de Nyx est illégale : le sort cesse d’être une aura et se résout comme un sort de créature.",
			"Le Compagnon bouclier né de Nyx arrive sur le champ de bataille sous votre contrôle.",
		},
	} {
		_, e := explain(t, tag, string(text))
		equal(t, story(e.Branches[0]), want...)
	}
}

const directive = `
A battlefield: 2 Ornithopter, 5 Mountain, Sphere of Resistance
A hand: Saheeli's Directive
refused: A casts Saheeli's Directive with X=0 improvising with 2 Ornithopter
A casts Saheeli's Directive with X=3 improvising with 2 Ornithopter
`

func TestImproviseAndItsBill(t *testing.T) {
	l, e := explain(t, "en", directive)
	equal(t, story(e.Branches[0]),
		"Not allowed. Improvise pays only generic mana, so Ornithopter #2 can’t pay for {R}{R}{R}.",
		"You choose X = 3 for Saheeli's Directive.",
		"The total cost of Saheeli's Directive is locked in at {4}{R}{R}{R}.",
		"You improvise, tapping Ornithopter ×2 to pay for {2}.",
		"You cast Saheeli's Directive for {4}{R}{R}{R}.")

	var bill []string
	for line := range strings.Lines(l.Text(e, static.Story)) {
		if _, row, ok := strings.Cut(line, "| "); ok {
			bill = append(bill, strings.Join(strings.Fields(row), " "))
		}
	}
	equal(t, bill,
		"Mana cost {X}{R}{R}{R} [601.2f]",
		"X = 3 +{3} [107.3a]",
		"Increase from Sphere of Resistance +{1} [601.2f]",
		"Total cost, locked in {4}{R}{R}{R} [601.2f]",
		"Mana value 6, whatever is paid")
}

func TestARefusalSaysWhatWasTried(t *testing.T) {
	l, e := explain(t, "en", directive)
	const want = "<strong>An attempt:</strong> You cast Saheeli&#39;s Directive (Improvise: Ornithopter #1 and Ornithopter #2).</p>"
	if page := l.HTML(e.Branches[0].Entries, static.Story, nil); !strings.Contains(string(page), want) {
		t.Errorf("want %s in%s", want, page)
	}
}

func TestTheOldEditionSaysHowFarItGoes(t *testing.T) {
	_, e := explain(t, "en", `
		rules: 2013
		A battlefield: Grizzly Bears, 4 Forest, Aether Storm
		A hand: Leafcrown Dryad
		refused: A casts Leafcrown Dryad bestowed targeting Grizzly Bears`)
	equal(t, story(e.Branches[0]), "Not allowed. Aether Storm forbids casting Leafcrown Dryad. "+
		"The 2013 rules look at the creature card here, before it becomes an Aura. "+
		"(This is our interpretation: the rules leave room for doubt.)")
	if got := e.Branches[0].Edition; !strings.Contains(got, "2013") || !strings.Contains(got, "today") {
		t.Errorf("edition: %q", got)
	}
}

func TestSharedStepsArePrintedOnce(t *testing.T) {
	l, e := explain(t, "en", "A hand: Memnite, Plains\nA plays Plains\n--- one\nA casts Memnite\n--- two\nA passes\n")
	text := l.Text(e, static.EveryStep)
	for _, want := range []string{"You play Plains.", "--- one", "You cast Memnite for {0}.", "--- two", "You pass priority."} {
		if strings.Count(text, want) != 1 {
			t.Errorf("want %q once in\n%s", want, text)
		}
	}
	if strings.Contains(l.Text(e, static.Story), "You pass priority.") {
		t.Error("the story holds a pass")
	}
}

func TestHTMLKeepsTheAuthorsTextAsText(t *testing.T) {
	l, e := explain(t, "en", directive+"> <script>alert(1)</script> costs {R}\n")
	got := string(l.HTML(e.Branches[0].Entries, static.Story, func(r engine.Rule) string { return `"rules/` + r.Number() }))
	for _, want := range []string{
		`&lt;script&gt;alert(1)&lt;/script&gt; costs <span class="cost"><span class="mana mana-r">R</span>`,
		`<a href="&#34;rules/702.126a" class="rule"`,
		`<tr class="total"><th scope="row">Total cost, locked in</th>`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("want %s in\n%s", want, got)
		}
	}
}

func TestPosition(t *testing.T) {
	l, e := explain(t, "en", `
		A battlefield: Grizzly Bears (1 damage), Leafcrown Dryad (bestowed on Grizzly Bears), 2 Forest (tapped), Forest
		B life: 7
		B library: Shock`)
	equal(t, l.Position(e.Branches[0].Start),
		"Your first main phase",
		"You · 20 life",
		"You · Battlefield: Grizzly Bears (4/4, 1 damage); Leafcrown Dryad (bestowed, attached to Grizzly Bears); Forest ×2 (tapped); Forest",
		"Opponent · 7 life",
		"Opponent · Library: Shock")
}

func TestAMistakeIsSaidInTheReadersLanguage(t *testing.T) {
	s, _ := scene.Parse("A hand: Lightning Blot\n")
	l, _ := static.In("de")
	want := []static.Problem{{Line: 1, Message: "Keine Karte heißt „Lightning Blot“. Meintest du „Lightning Bolt“?"}}
	if got := l.Explain(s).Problems; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestPictureShowsTheCardsInTheLanguage(t *testing.T) {
	l, e := explain(t, "de", "A battlefield: Hill Giant")
	got := string(l.Picture(e.Branches[0].Start, static.PictureOptions{}))
	if !strings.HasPrefix(got, "<svg ") || !strings.Contains(got, "Hügelriese") {
		t.Errorf("got %.300s", got)
	}
}
