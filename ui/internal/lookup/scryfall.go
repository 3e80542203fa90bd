package lookup

import (
	"cmp"
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"time"

	"example.com/inresponse/engine/catalog"
)

// Scryfall's limits.
const (
	lightGap = 100 * time.Millisecond
	heavyGap = 500 * time.Millisecond
	batch    = 75
)

// scryfall remembers each answer for as long as the page lasts.
type scryfall struct {
	*Cards
	// english and translated are completions, by what was typed.
	english, translated map[string][]catalog.Name
	// printings are the cards that came with those completions, by their English names.
	printings map[string][]catalog.Entry
	// collected and guessed are the names that cards/collection and cards/named have been asked about.
	collected, guessed map[string]bool
	pictures           map[string]Picture
}

func newScryfall(c *Cards) *scryfall {
	s := &scryfall{Cards: c, pictures: map[string]Picture{}}
	s.forget()
	return s
}

func (s *scryfall) forget() {
	s.english, s.translated, s.printings = map[string][]catalog.Name{}, map[string][]catalog.Name{}, map[string][]catalog.Entry{}
	s.collected, s.guessed = map[string]bool{}, map[string]bool{}
}

// kind is what every reply says of itself.
type kind struct {
	Object string `json:"object"`
	Code   string `json:"code"`
}

// ask makes a need whose reply is an object of some kind. For "not_found", use gets the zero value.
func ask[T any](s *scryfall, path, body string, gap time.Duration, object string, use func(T)) need {
	return need{Request: Request{s.page.Scryfall + "/cards/" + path, body}, gap: gap, read: func(data []byte) bool {
		var k kind
		var reply T
		sound := json.Unmarshal(data, &k) == nil &&
			(k.Object == "error" && k.Code == "not_found" || k.Object == object && json.Unmarshal(data, &reply) == nil)
		if sound {
			use(reply)
		}
		return sound
	}}
}

type list[T string | catalog.Entry] struct {
	Data []T `json:"data"`
}

func (s *scryfall) complete(typed string) ([]catalog.Name, string, []need) {
	english, askedEnglish := s.english[typed]
	translated, askedTranslated := s.translated[typed]
	names := slices.Concat(english, translated)
	if s.language != "en" {
		names = slices.Concat(translated, english)
	}
	var next need
	switch {
	case !askedEnglish:
		next, names = s.autocomplete(typed), s.narrowed(typed)
	// A search is heavy, so a reader of English gets one only where no English name fits.
	case !askedTranslated && (s.language != "en" || len(english) == 0):
		next = s.searchTranslations(typed)
	case len(names) == 0 && !s.guessed[typed]:
		next = s.guess(typed)
	case len(names) == 0:
		return nil, s.Nearest(typed), nil
	default:
		return names, "", nil
	}
	next.notBefore = s.typedAt.Add(typingPause)
	return names, "", []need{next}
}

// narrowed returns what still fits of the answer to fewer letters, so that the list does not blink at each key.
func (s *scryfall) narrowed(typed string) []catalog.Name {
	for end := len(typed) - 1; end > 0; end-- {
		if english, asked := s.english[typed[:end]]; asked {
			return catalog.Complete(slices.Concat(english, s.translated[typed[:end]]), typed)
		}
	}
	return nil
}

func (s *scryfall) autocomplete(typed string) need {
	return ask(s, "autocomplete?q="+url.QueryEscape(typed), "", lightGap, "catalog", func(reply list[string]) {
		s.english[typed] = nil
		for _, name := range reply.Data[:min(len(reply.Data), batch)] {
			if couldBeName(name) {
				s.english[typed] = append(s.english[typed], catalog.Name{Name: name})
			}
		}
	})
}

// searchTranslations is needed since autocomplete knows only English. The quotes keep a name from being a command.
func (s *scryfall) searchTranslations(typed string) need {
	query := `"` + strings.NewReplacer(`"`, "", `\`, "").Replace(typed) + `" (lang:de or lang:fr)`
	return ask(s, "search?include_multilingual=true&q="+url.QueryEscape(query), "", heavyGap, "list", func(reply list[catalog.Entry]) {
		var names []catalog.Name
		for _, printing := range reply.Data {
			if e, isCard := cardOf(printing); isCard {
				s.printings[e.Name] = append(s.printings[e.Name], e)
				names = append(names, e.Spellings()[1:]...)
			}
		}
		s.translated[typed] = catalog.Complete(names, typed)
	})
}

// guess finds a card by a printed name in any language, or in spite of a slip.
func (s *scryfall) guess(typed string) need {
	return ask(s, "named?fuzzy="+url.QueryEscape(typed), "", heavyGap, "card", func(printing catalog.Entry) {
		s.guessed[typed] = true
		if e, isCard := cardOf(printing); isCard {
			s.keep(e)
			nearest, _ := catalog.Closest(e.Spellings(), typed)
			s.guesses[catalog.Key(typed)] = cmp.Or(nearest.Name, e.Name)
		}
	})
}

func (s *scryfall) find(wishes []Wish) []need {
	var asked []string
	for _, w := range wishes {
		for _, name := range w {
			for _, e := range s.printings[name] {
				s.keep(e)
			}
			delete(s.printings, name)
			if !s.collected[name] && len(asked) < batch && !slices.Contains(asked, name) && s.lacks(w) {
				asked = append(asked, name)
			}
		}
	}
	if asked != nil {
		return []need{s.collect(asked)}
	}
	for _, w := range wishes {
		if at := slices.IndexFunc(w, func(name string) bool { return !s.guessed[name] }); at >= 0 && s.lacks(w) {
			return []need{s.guess(w[at])}
		}
	}
	return nil
}

// collect asks by the first face's name, since cards/collection does not know every whole one.
func (s *scryfall) collect(names []string) need {
	var identifiers []map[string]string
	for _, name := range names {
		face, _, _ := strings.Cut(name, " /")
		identifiers = append(identifiers, map[string]string{"name": face})
	}
	body, _ := json.Marshal(map[string][]map[string]string{"identifiers": identifiers}) // strings can't fail
	return ask(s, "collection", string(body), heavyGap, "list", func(reply list[catalog.Entry]) {
		for _, e := range reply.Data[:min(len(reply.Data), batch)] {
			s.keep(e)
		}
		for _, name := range names {
			s.collected[name] = true
		}
	})
}
