package site

import (
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/pool"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/static"
)

// keywords are the groups of the pool whose cards have pages.
var keywords = []pool.Group{pool.Bestow, pool.Improvise}

var notInAddress = regexp.MustCompile(`[^a-z0-9]+`)

// cardAddress is empty for a card without a page.
func cardAddress(c *card.Card) string {
	if !slices.Contains(keywords, pool.GroupOf(c)) {
		return ""
	}
	return "cards/" + notInAddress.ReplaceAllString(strings.ToLower(strings.ReplaceAll(c.Name, "'", "")), "-") + "/"
}

type cardView struct {
	static.Card
	Address string
}

func (p *page) card(c *card.Card) cardView { return cardView{p.Card(c), cardAddress(c)} }

func cardsOf(l static.Language, group pool.Group) []*card.Card {
	cards := slices.DeleteFunc(pool.All(), func(c *card.Card) bool { return pool.GroupOf(c) != group })
	order, name := collate.New(language.Make(l.Code())), cardtext.Language(l.Code()).Name
	slices.SortFunc(cards, func(a, b *card.Card) int { return order.CompareString(name(a), name(b)) })
	return cards
}

func cardEntries(l static.Language, group pool.Group) []entry {
	var all []entry
	for _, c := range cardsOf(l, group) {
		printed := l.Card(c)
		all = append(all, entry{
			Address: cardAddress(c), Title: printed.Name, Mark: printed.Cost, Text: strings.TrimSuffix(printed.TypeLine+" · "+printed.Size, " · "),
			Terms: strings.Join([]string{c.Name, c.German, c.French, string(group), l.Message("site.part." + string(group))}, " "),
		})
	}
	return all
}

// listing is a heading with its entries.
type listing struct {
	ID, Title string
	Entries   []entry
}

type cardPage struct {
	cardView
	Group listing
	// Names are those in the other languages.
	Names   []link
	Face    template.HTML
	Try     sceneView
	Advice  string
	Rules   []ruleView
	Lessons []entry
}

func (b *builder) writeCards(l static.Language) error {
	var groups []listing
	var errs []error
	for _, keyword := range keywords {
		group := listing{string(keyword), l.Message("site.part." + string(keyword)), cardEntries(l, keyword)}
		groups = append(groups, group)
		for _, c := range cardsOf(l, keyword) {
			errs = append(errs, b.writeCard(l, group, c))
		}
	}
	return errors.Join(append(errs, write(b.page(l, "cards/", l.Message("site.cards"), l.Message("site.cards.lead")), "cards", groups))...)
}

func (b *builder) writeCard(l static.Language, group listing, c *card.Card) error {
	printed := l.Card(c)
	p := b.page(l, cardAddress(c), printed.Name, printed.TypeLine+". "+strings.Join(printed.Text, " · "))
	text := trial(c)
	s, _ := scene.Parse(text) // Run reports the same
	run := s.Run(0)
	if run.Err != nil {
		return fmt.Errorf("the position for trying %s: %w", c.Name, run.Err)
	}
	v := cardPage{
		cardView: p.card(c), Face: l.CardPicture(c), Group: group, Advice: l.Message("site.card.advice." + group.ID),
		Try:     p.staged(s, run.Start),
		Lessons: lessonEntries(l, b.lessonsWhere(func(l *lesson) bool { return slices.Contains(l.cards(), c) })),
	}
	for _, other := range static.Languages() {
		name := cardtext.Language(other.Code()).Name(c)
		if name != printed.Name && !slices.ContainsFunc(v.Names, func(l link) bool { return l.Text == name }) {
			v.Names = append(v.Names, link{Text: name, Lang: other.Code()})
		}
	}
	for _, r := range engine.Rules() {
		if groupOf(r) == group.ID {
			v.Rules = append(v.Rules, p.rule(r))
		}
	}
	return write(p, "card", v)
}

// basicLands are in the order of card.Mana's Typed.
var basicLands = [...]string{"Plains", "Island", "Swamp", "Mountain", "Forest", "Wastes"}

// trial writes a position in which a card can be played in each of its ways, and the opponent can respond.
func trial(c *card.Card) string {
	var cost card.Mana
	if c.Cost != nil {
		cost = *c.Cost
	}
	total := cost.Total() + 3*cost.X
	battlefield, hand := []string{"Grizzly Bears"}, []string{c.Name}
	var more string
	if bestow, ok := card.Find[card.Bestow](c.Abilities); ok {
		total = max(total, bestow.Cost.Mana.Total()+2*bestow.Cost.Mana.X)
		for i, n := range bestow.Cost.Mana.Typed {
			cost.Typed[i] = max(cost.Typed[i], n)
		}
		if bestow.Cost.Evidence > 0 {
			more = "A graveyard: 2 Hill Giant\n"
		}
	} else {
		battlefield = append(battlefield, "Ornithopter", "Memnite", "Bonesplitter")
		more = "A library: Mind Stone, Sol Ring\n"
		if slices.Contains(c.Abilities, card.Ability(card.Improvise)) {
			// Too few lands to do without the artifacts.
			total -= 2
		} else {
			// The card grants improvise, so it needs a spell to grant it to.
			hand, cost.Typed[1], total = append(hand, "Divination"), cost.Typed[1]+2, total+2
		}
	}
	if slices.ContainsFunc(c.Abilities, func(a card.Ability) bool {
		triggered, _ := a.(card.Triggered)
		return triggered.Word == card.Landfall
	}) {
		// A land to play, and mana for what its trigger may ask.
		hand, total = append(hand, "Forest"), total+1
	}
	cost.Generic, cost.X = 0, 0
	cost.Typed[max(0, slices.IndexFunc(cost.Typed[:], func(n int) bool { return n > 0 }))] += max(0, total-cost.Total())
	for i, n := range cost.Typed {
		if n > 0 {
			battlefield = append(battlefield, fmt.Sprint(n, " ", basicLands[i]))
		}
	}
	return fmt.Sprintf("title: %s\ntitle.de: %s\ntitle.fr: %s\nA battlefield: %s\nA hand: %s\n%sB battlefield: Hill Giant, Mountain\nB hand: Lightning Bolt",
		c.Name, cmp.Or(c.German, c.Name), cmp.Or(c.French, c.Name), strings.Join(battlefield, "; "), strings.Join(hand, "; "), more)
}
