package layout

import (
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/art"
	"example.com/inresponse/ui/internal/words"
)

func isAura(o engine.Object) bool { return o.Ability == nil && slices.Contains(o.Subtypes, card.Aura) }

// card makes the piece for an object. The first of the extra tags say where it lies, or for whom.
func (a *arranger) card(o engine.Object, r Rect, tucked bool, extra ...art.Tag) Piece {
	p := piece(Key{Kind: Card, number: int32(o.Card)}, art.Back{}, r)
	if o.Ability != nil {
		p.Key = Key{Kind: Ability, number: int32(o.ID)}
	}
	p.IDs, p.cards, p.Name = []engine.ID{o.ID}, []engine.CardID{o.Card}, a.Words.Name(o.Mention)
	p.Zone = o.Zone
	for _, m := range o.Merged {
		p.cards = append(p.cards, m.Card)
	}
	if o.Def == nil {
		return p
	}
	face := faceOf(o, a.Words)
	face.Tucked = tucked
	copy(face.Tags[:], append(extra, a.tags(o)...))
	p.Sprite = face
	if o.PhasedOut {
		p.Fade = .5
	}
	return p
}

// copying reports whether a card has another's copiable values.
func copying(m engine.Mention) bool {
	return m.Printed != nil && m.Def.Name != m.Printed.Name && !slices.Contains(m.Printed.Halves, m.Def)
}

// faceOf shows an object's current characteristics.
func faceOf(o engine.Object, w *words.Words) art.Face {
	face := art.Face{
		Subject: art.SubjectOf(o.Def), Name: w.CardName(o.Def), Colors: o.Colors,
		Text: strings.Join(w.RulesText(o), "\n"), Aura: isAura(o), Bestowed: o.Bestowed, Tapped: o.Tapped,
		Commanding: o.Zone == engine.Command,
	}
	if o.Ability != nil {
		face.Ability, face.Colors, face.TypeLine = true, o.Def.Colors(), w.T("table.ability")
		return face
	}
	if !copying(o.Mention) {
		face.Name = w.Name(o.Mention)
	}
	face.TypeLine = w.TypeLine(o.Characteristics)
	if name, lines := w.OtherFace(o); o.Def.Layout != "" {
		face.Name, face.Text = w.CardName(o.Def.Halves[0]), strings.TrimSpace(face.Text+"\n"+name+" · "+strings.Join(lines, "\n"))
		face.Subject = art.SubjectOf(o.Def.Halves[0])
	} else if o.Def.Halves != nil {
		face.Text = strings.Join(w.Cards().Text(o.Def), "\n")
	}
	if o.FaceUp != nil { // it has no name (708.2a), but whoever may look at it knows it by that one
		face.Name = "(" + w.CardName(o.FaceUp) + ")"
	}
	face.Hidden, face.Turned = o.FaceDown != 0, o.Transformed
	if o.Types.Has(card.Planeswalker) && !o.Types.Has(card.Creature) {
		face.Size, face.Loyalty = strconv.Itoa(loyalty(o)), true
	} else if o.Def.HasSize() && !o.Def.Types.Has(card.Creature) { // a Vehicle that nobody drives
		face.Size = "(" + w.PrintedSize(o.Def) + ")"
	}
	if o.Def.Cost != nil && o.Zone != engine.Battlefield {
		face.Cost = o.Def.Cost.String()
	}
	if o.Types.Has(card.Creature) {
		face.Size = strconv.Itoa(o.Power) + "/" + strconv.Itoa(o.Toughness)
		if o.Zone == engine.Battlefield {
			face.Keywords = combatKeywords(o.Keywords, w)
		}
		switch {
		case o.Power < o.Def.Power || o.Toughness < o.Def.Toughness || o.Damage > 0:
			face.SizeTone = art.Harm
		case o.Power > o.Def.Power || o.Toughness > o.Def.Toughness:
			face.SizeTone = art.Growth
		}
	}
	return face
}

func loyalty(o engine.Object) int {
	if i := slices.IndexFunc(o.Piles, func(p engine.Pile) bool { return p.Name == "loyalty" }); i >= 0 {
		return o.Piles[i].N
	}
	if o.Zone == engine.Battlefield {
		return 0
	}
	return o.Def.Loyalty
}

func (a *arranger) pileTag(p engine.Pile) art.Tag {
	tag := art.Tag{Text: a.Words.Pile(p), Short: strconv.Itoa(p.N) + " × " + a.Words.Cards().Counter(p.Name), Tone: art.Acting}
	if p.Name == "poison" || p.Name == "stun" || strings.HasPrefix(p.Name, "-") {
		tag.Tone = art.Harm
	}
	return tag
}

func combatKeywords(set card.Keyword, w *words.Words) string {
	var names []string
	for k := card.Flying; k < card.Improvise; k <<= 1 {
		if set&k != 0 {
			names = append(names, w.Keywords(k))
		}
	}
	return strings.Join(names, ", ")
}

// tags puts an object's states into words, the most telling first.
func (a *arranger) tags(o engine.Object) []art.Tag {
	var tags []art.Tag
	w := a.Words
	flag := func(holds bool, id string, tone art.Tone) {
		if holds {
			tags = append(tags, art.Tag{Text: w.T(id), Tone: tone})
		}
	}
	flag(o.PhasedOut, "table.tag.phased-out", art.Plain)
	flag(o.Bestowed, "table.tag.bestowed", art.Arcane)
	if o.Damage > 0 {
		tags = append(tags, a.damageTag(o.Damage))
	}
	_, aimed := a.attackTag(o)
	flag(o.Attacking && !aimed, "table.tag.attacking", art.Harm)
	if o.Tapped {
		tags = append(tags, art.Tag{Text: w.T("table.tag.tapped"), Short: "{T}"})
	}
	if n := strconv.Itoa(o.Counters); o.Counters > 0 {
		tags = append(tags, art.Tag{Text: n + " × +1/+1", Short: "+" + n, Tone: art.Growth})
	}
	for _, pile := range o.Piles {
		if inShield := pile.Name == "loyalty" && o.Types.Has(card.Planeswalker) && !o.Types.Has(card.Creature); pile.Name != "+1/+1" && !inShield {
			tags = append(tags, a.pileTag(pile))
		}
	}
	if o.Level > 0 {
		tags = append(tags, art.Tag{Text: w.T("mark.level", words.Int("n", o.Level)), Tone: art.Acting})
	}
	for _, mark := range w.Designations(o) {
		tags = append(tags, art.Tag{Text: mark, Tone: art.Arcane})
	}
	flag(o.FaceUp != nil, "term.way.face down", art.Arcane)
	if o.Zone == engine.Stack {
		flag(slices.ContainsFunc(targetsOf(o), a.gone), "table.tag.target-gone", art.Harm)
		flag(o.Way.Mutating, "table.tag.mutating", art.Growth)
		flag(o.Way.Kicked, "table.tag.kicked", art.Plain)
		if o.X > 0 {
			tags = append(tags, art.Tag{Text: "X = " + strconv.Itoa(o.X)})
		}
	}
	if len(o.Merged) > 1 {
		tags = append(tags, art.Tag{Text: w.T("table.tag.merged", words.Int("n", len(o.Merged))), Tone: art.Growth})
	}
	if o.Commander && o.Zone != engine.Command {
		tags = append(tags, art.Tag{Text: w.T("seat.commander"), Short: w.T("commander.short"), Obscure: true, Tone: art.Acting})
	}
	flag(o.Token && o.Ability == nil, "table.tag.token", art.Plain)
	flag(o.Copy || o.Ability == nil && len(o.Merged) < 2 && copying(o.Mention), "table.tag.copy", art.Plain)
	flag(o.New && o.Zone == engine.Battlefield && o.Types.Has(card.Creature) && o.Controller == a.view.Active,
		"table.tag.new", art.Plain)
	return tags
}

func (a *arranger) damageTag(n int) art.Tag {
	return art.Tag{
		Text: a.Words.T("table.tag.damage", words.Count(n)), Short: a.Words.T("table.tag.damage.short", words.Int("n", n)),
		Tone: art.Harm,
	}
}

// gone reports whether a target has left the zone that it was in (608.2b).
func (a *arranger) gone(id engine.ID) bool {
	_, player := id.Player()
	return !player && !slices.ContainsFunc(a.view.Objects(), func(o engine.Object) bool { return o.ID == id })
}
