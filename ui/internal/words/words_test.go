package words

import (
	"strings"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/pool"
)

func mention(t testing.TB, name string, id, number int) engine.Mention {
	t.Helper()
	c, ok := pool.Find(name)
	if !ok {
		t.Fatalf("no card is named %s", name)
	}
	return engine.Mention{
		ID: engine.ID(id), Card: engine.CardID(id), Printed: c, Def: c, Number: number, Zone: engine.Battlefield,
	}
}

// inEach compares a text in English, German and French. It reads a no-break space as a space.
func inEach(t *testing.T, say func(*Words) string, want ...string) {
	t.Helper()
	for i, lang := range Langs() {
		if got := strings.ReplaceAll(say(New(lang)), "\u00a0", " "); got != want[i] {
			t.Errorf("%s:\n got %s\nwant %s", lang, got, want[i])
		}
	}
}

func TestVerbsAgreeWithTheSeat(t *testing.T) {
	e := engine.Event{Kind: engine.Attacked, Player: engine.B, Objects: []engine.Mention{mention(t, "Hill Giant", 3, 1)}}
	inEach(t, func(w *Words) string { return w.Event(e).Text },
		"Opponent attacks with Hill Giant.", "Der Gegner greift mit dem „Hügelriesen“ an.", "L’adversaire attaque avec le Géant des collines.")
	inEach(t, func(w *Words) string { return w.Seat(engine.B).Event(e).Text },
		"You attack with Hill Giant.", "Du greifst mit dem „Hügelriesen“ an.", "Vous attaquez avec le Géant des collines.")
}

func TestGenderNumberAndCase(t *testing.T) {
	dryad, naiad := mention(t, "Leafcrown Dryad", 3, 1), mention(t, "Nimbus Naiad", 4, 1)
	destroyed := func(objects ...engine.Mention) func(*Words) string {
		return func(w *Words) string { return w.Event(engine.Event{Kind: engine.Destroyed, Objects: objects}).Text }
	}
	inEach(t, destroyed(dryad),
		"Leafcrown Dryad is destroyed.", "Die „Laubkronen-Dryade“ wird zerstört.", "La Dryade à la coiffe de feuilles est détruite.")
	inEach(t, destroyed(dryad, naiad),
		"Leafcrown Dryad and Nimbus Naiad are destroyed.",
		"Die „Laubkronen-Dryade“ und die „Nimbus-Najade“ werden zerstört.",
		"La Dryade à la coiffe de feuilles et la Naïade des nimbus sont détruites.")
	inEach(t, destroyed(mention(t, "Grizzly Bears", 5, 1)),
		"Grizzly Bears is destroyed.", "Die „Grizzlybären“ werden zerstört.", "Les Grizzlis sont détruits.")

	hit := engine.Event{Kind: engine.Damaged, Source: naiad, Subject: engine.Mention{ID: engine.B.ID()}, Amount: 1}
	inEach(t, func(w *Words) string { return w.Event(hit).Text },
		"Nimbus Naiad deals 1 damage to Opponent.",
		"Die „Nimbus-Najade“ fügt dem Gegner 1 Schadenspunkt zu.",
		"La Naïade des nimbus inflige 1 blessure à l’adversaire.")
	hit.Amount = 2
	inEach(t, func(w *Words) string { return w.Seat(engine.B).Event(hit).Text },
		"Nimbus Naiad deals 2 damage to you.",
		"Die „Nimbus-Najade“ fügt dir 2 Schadenspunkte zu.",
		"La Naïade des nimbus vous inflige 2 blessures.")
}

func TestAbilitiesAndElision(t *testing.T) {
	ability := mention(t, "Blood Artist", 3, 1)
	ability.Ability = ability.Printed.Abilities[0]
	inEach(t, func(w *Words) string { return w.Event(engine.Event{Kind: engine.TargetsKept, Subject: ability}).Text },
		"The targets of the ability of Blood Artist stay as they are.",
		"Die Ziele der Fähigkeit des „Blutkünstlers“ bleiben unverändert.",
		"Les cibles de la capacité de l’Artiste de sang restent inchangées.")
}

func TestNumbersOnlyTellCardsApart(t *testing.T) {
	one, two, three := mention(t, "Memnite", 3, 1), mention(t, "Memnite", 4, 2), mention(t, "Memnite", 5, 3)
	plains, inLibrary := mention(t, "Plains", 6, 2), two
	inLibrary.Zone = engine.Library
	inHand, alsoInHand := two, three
	inHand.Zone, alsoInHand.Zone = engine.Hand, engine.Hand
	for _, c := range []struct {
		among, listed []engine.Mention
		want          string
	}{
		{[]engine.Mention{one, inLibrary}, []engine.Mention{one}, "Memnite"},
		{[]engine.Mention{one, inHand}, []engine.Mention{one}, "Memnite"},
		{[]engine.Mention{one, inHand}, []engine.Mention{inHand}, "Memnite"},
		{[]engine.Mention{one, inHand, alsoInHand}, []engine.Mention{inHand, alsoInHand}, "Memnite ×2"},
		{[]engine.Mention{one}, []engine.Mention{two}, "Memnite #2"}, // it has just left the other's side
		{[]engine.Mention{one, two}, []engine.Mention{one}, "Memnite #1"},
		{[]engine.Mention{one, two}, []engine.Mention{one, two}, "Memnite ×2"},
		{[]engine.Mention{one, two, three}, []engine.Mention{one, three}, "Memnite #1 and Memnite #3"},
		{[]engine.Mention{plains, mention(t, "Plains", 7, 1)}, []engine.Mention{plains}, "Plains"},
		{nil, []engine.Mention{{ID: 8, Card: 8}, {ID: 9, Card: 9}, one}, "2 cards and Memnite"},
	} {
		if got := New(English).Among(c.among).objects(c.listed).in(nominative); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestAssumedChoicesAndInterpretationsSaySo(t *testing.T) {
	s := New(English).Event(engine.Event{Kind: engine.TriggerOrdered, Assumed: true, Interpretation: true})
	if !s.Story || !strings.Contains(s.Text, "Assumed") || !strings.Contains(s.Text, "our interpretation") {
		t.Errorf("got %+v", s)
	}
}

func TestArgumentsAreNotReadAsPlaceholders(t *testing.T) {
	got := New(English).T("term.and", Text("first", "{last}"), Text("last", "b"))
	if want := "{last} and b"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestParseLang(t *testing.T) {
	for tag, want := range map[string]Lang{"de": German, "DE": German, "fr-CA": French, "en_GB": English, "es": "", "": ""} {
		if got, ok := ParseLang(tag); ok != (want != "") || ok && got != want {
			t.Errorf("ParseLang(%q) = %s, %t", tag, got, ok)
		}
	}
}

func TestMarkupKeepsACostTogether(t *testing.T) {
	const want = `for <span class="cost">[12][W][2/R],</span> &lt;{no}&gt; <span class="cost">[S]</span>`
	if got := Markup("for {12}{W}{2/R}, <{no}> {S}", func(symbol string) string { return "[" + symbol + "]" }); got != want {
		t.Errorf("got %s", got)
	}
}

func BenchmarkEvent(b *testing.B) {
	w := New(German)
	e := engine.Event{
		Kind: engine.SpellCast, Way: engine.Way{Bestowed: true},
		Subject: mention(b, "Nimbus Naiad", 3, 1), Objects: []engine.Mention{mention(b, "Memnite", 4, 1)},
	}
	for b.Loop() {
		w.Event(e)
	}
}
