package lookup

import (
	"net/url"
	"strings"
)

// Picture is a printed card. It has no Faces if Scryfall has none.
type Picture struct {
	// Faces are the addresses of whole pictures, one for each side that is printed.
	Faces  []string
	Artist string
}

type pictured struct {
	Images struct {
		Normal string `json:"normal"`
	} `json:"image_uris"`
	Artist string     `json:"artist"`
	Faces  []pictured `json:"card_faces"`
}

// WantPicture asks for the printed card of an English name, in place of the last.
func (c *Cards) WantPicture(english string) {
	c.picture = english
	c.advance()
}

// Picture reports whether that card's picture is the one that is wanted, and whether the answer has come.
func (c *Cards) Picture(english string) (p Picture, wanted, come bool) {
	if s, outside := c.source.(*scryfall); outside && c.picture == english && c.Allowed() {
		p, come = s.pictures[english]
		return p, true, come
	}
	return p, false, false
}

func (s *scryfall) findPicture(english string) []need {
	if _, known := s.pictures[english]; known {
		return nil
	}
	return []need{ask(s, "named?exact="+url.QueryEscape(english), "", heavyGap, "card", func(card pictured) {
		p := Picture{Artist: card.Artist}
		for _, face := range append([]pictured{card}, card.Faces[:min(len(card.Faces), 2)]...) {
			if s.hosts(face.Images.Normal) {
				p.Faces = append(p.Faces, face.Images.Normal)
			}
		}
		s.pictures[english] = p
	})}
}

// hosts keeps a reply from sending the browser to anyone whom the visitor has not said yes to.
func (s *scryfall) hosts(address string) bool {
	picture, err := url.Parse(address)
	service, other := url.Parse(s.page.Scryfall)
	if err != nil || other != nil || picture.Host == "" {
		return false
	}
	return picture.Scheme == service.Scheme && picture.Host == service.Host ||
		picture.Scheme == "https" && strings.HasSuffix(picture.Host, ".scryfall.io")
}
