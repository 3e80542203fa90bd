package editor

import (
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/pool"
	"example.com/inresponse/engine/scene"
)

// staples are offered before anything is searched for.
var staples = []string{"Plains", "Island", "Swamp", "Mountain", "Forest", "Grizzly Bears"}

// Found is the result of a search, with the count and the words that "3 Plains" is made of.
type Found struct {
	scene.Found
	Count int
	Words string
}

// Has reports whether a card of that English name is among those Named.
func (f Found) Has(name string) bool {
	return slices.ContainsFunc(f.Named, func(c *card.Card) bool { return c.Name == name })
}

// searched is the last search, which the page asks for at every draw.
type searched struct {
	scene *scene.Scene
	typed string
	found Found
}

// Search returns the cards that fit what has been typed, or for nothing the scene's own cards and the staples.
func (e *Editor) Search(typed string) Found {
	if last := &e.searched; last.scene != e.scene || last.typed != typed {
		*last = searched{e.scene, typed, e.search(typed)}
	}
	return e.searched.found
}

func (e *Editor) search(typed string) Found {
	first, rest, _ := strings.Cut(strings.TrimSpace(typed), " ")
	count, err := strconv.Atoi(strings.TrimRight(first, "xX"))
	if err != nil || count < 1 {
		count, rest = 1, typed
	}
	found := Found{e.scene.Find(rest), count, strings.TrimSpace(rest)}
	if found.Words != "" {
		return found
	}
	all := found.Named
	found.Named = nil
	for _, c := range all {
		if known, _ := pool.Find(c.Name); known != c {
			found.Named = append(found.Named, c)
		}
	}
	for _, name := range staples {
		if c, _ := pool.Find(name); slices.Contains(all, c) {
			found.Named = append(found.Named, c)
		}
	}
	return found
}
