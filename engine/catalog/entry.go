// Package catalog finds real cards by name, in data that has the shape of Scryfall's. It holds no card itself, and
// the caller does the fetching.
package catalog

import (
	"cmp"
	"slices"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/internal/unread"
)

// Scryfall is the address of the service's API.
const Scryfall = "https://api.scryfall.com"

// Catalog knows cards by name.
type Catalog interface {
	// Find takes a card's name, or one face's, in English, German or French and however it is typed.
	Find(name string) (Entry, bool)
	// Nearest returns the name that was most likely meant, or "".
	Nearest(name string) string
}

// Face is what is printed on a card, or on one of its faces. All of it is text from outside.
type Face struct {
	Name string `json:"name"`
	// PrintedName is the name on a translated printing.
	PrintedName string   `json:"printed_name,omitempty"`
	Cost        string   `json:"mana_cost,omitempty"`
	TypeLine    string   `json:"type_line,omitempty"`
	Text        string   `json:"oracle_text,omitempty"`
	Power       string   `json:"power,omitempty"`
	Toughness   string   `json:"toughness,omitempty"`
	Loyalty     string   `json:"loyalty,omitempty"`
	Defense     string   `json:"defense,omitempty"`
	Colors      []string `json:"colors,omitzero"`
	Indicator   []string `json:"color_indicator,omitempty"`
}

// Entry is one of Scryfall's card objects, as far as it is needed.
type Entry struct {
	Face
	Layout string `json:"layout,omitempty"`
	Faces  []Face `json:"card_faces,omitempty"`
	// Lang and Set are those of one printing. An Index gathers them in German, French and Sets.
	Lang   string   `json:"lang,omitempty"`
	Set    string   `json:"set,omitempty"`
	German string   `json:"name_de,omitempty"`
	French string   `json:"name_fr,omitempty"`
	Sets   []string `json:"sets,omitempty"`
	// Rank is 1 for the card that is played most in Commander, and 0 if it is not known.
	Rank int `json:"edhrec_rank,omitempty"`
}

// faceBreak stands between the names of a card's faces.
const faceBreak = " // "

// IsCard tells a card from the tokens, emblems and art cards that lie among them.
func (e Entry) IsCard() bool {
	first, _, _ := strings.Cut(e.faces()[0].TypeLine, " ")
	return e.Name != "" && !slices.Contains([]string{"", "Token", "Emblem", "Card"}, first) &&
		!slices.Contains([]string{"token", "double_faced_token", "emblem", "art_series", "front_card"}, e.Layout)
}

func (e Entry) faces() []Face {
	if len(e.Faces) == 0 {
		return []Face{e.Face}
	}
	return e.Faces
}

// joined gives one field of every face, or "" if none has it.
func (e Entry) joined(between string, field func(Face) string) string {
	var parts []string
	for _, f := range e.faces() {
		parts = append(parts, field(f))
	}
	if cmp.Or(parts...) == "" {
		return ""
	}
	return strings.Join(parts, between)
}

// oracle returns the card that a printing is of.
func (e Entry) oracle() Entry {
	printed := cmp.Or(e.PrintedName, e.joined(faceBreak, func(f Face) string { return f.PrintedName }))
	if e.Layout == "reversible_card" && len(e.Faces) > 0 && e.Faces[0].Name == e.Faces[len(e.Faces)-1].Name {
		e.Face, e.Layout, e.Faces, printed = e.Faces[0], "normal", nil, e.Faces[0].PrintedName
	}
	switch e.Lang {
	case "de":
		e.German = printed
	case "fr":
		e.French = printed
	}
	if e.Set != "" {
		e.Sets = append(slices.Clip(e.Sets), e.Set)
	}
	e.Lang, e.Set, e.PrintedName = "", "", ""
	return e
}

var colorNames = map[string]string{"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}

var layouts = map[string]card.Layout{"transform": card.Transforming, "modal_dfc": card.Modal, "adventure": card.Adventurer, "prepare": card.Preparation}

// Source returns the card as package cardtext takes it.
func (e Entry) Source() cardtext.Source {
	return cardtext.Source{
		Name:     e.Name,
		Layout:   layouts[e.Layout],
		Cost:     e.joined(faceBreak, func(f Face) string { return f.Cost }),
		TypeLine: e.joined(faceBreak, func(f Face) string { return f.TypeLine }),
		Text:     e.joined("\n//\n", func(f Face) string { return f.Text }),
		Size:     e.joined(faceBreak, func(f Face) string { return cmp.Or(f.Loyalty, strings.Trim(f.Power+"/"+f.Toughness, "/")) }),
		Color: e.joined(faceBreak, func(f Face) string {
			var colors []string
			if f.Indicator == nil && f.Cost == "" && e.Layout == "transform" { // not all data has the indicator
				f.Indicator = f.Colors
			}
			for _, letter := range f.Indicator {
				colors = append(colors, cmp.Or(colorNames[letter], letter))
			}
			return strings.Join(colors, " and ")
		}),
	}
}

// Card reads the card's text. If any of it can't be played, the error is a *cardtext.Error that quotes it.
func (e Entry) Card() (*card.Card, error) {
	source := e.Source()
	// Any other would be read as a split card.
	if len(e.Faces) > 0 && e.Layout != "split" && source.Layout == "" {
		reason := "a card of the layout " + e.Layout + " cannot be played yet"
		return nil, &cardtext.Error{Quote: source.TypeLine, Reason: reason, Code: string(unread.Unsupported), Words: e.Layout}
	}
	c, err := cardtext.Read(source)
	if err != nil {
		return nil, err
	}
	c.Translate(e.German, e.French)
	return c, nil
}
