package grammar

import (
	"slices"
	"strings"
	"sync"
)

// index holds a category's rows as the reader follows them. The general rows give way to the special ones.
type index struct {
	// number tells the categories apart.
	number           int
	special, general fork
}

// A fork is the rows that are alike up to some point, so that the reader goes that way once for all of them. Its
// ways on are worked out when it is first reached, so a template is taken apart only as far as some text follows it.
type fork struct {
	rests    []remainder
	opened   sync.Once
	byWord   []wordWay
	bySlot   []slotWay
	finished []ranked
}

// ranked is a row with its place among those of its category.
type ranked struct {
	row   *row
	order int
}

// A remainder is what is left of a row: some words, and then the end of its English template.
type remainder struct {
	ranked
	words    []string
	template string
}

type wordWay struct {
	// hash spares a look at the letters of the other words.
	hash uint32
	word string
	*fork
}

type slotWay struct {
	category *category
	// number is the category's, at hand without a look at it.
	number int
	*fork
}

func (c *category) patterns() *index {
	c.indexed.Do(func() {
		for i, r := range c.rows {
			if r.writeOnly {
				continue
			}
			start := &c.index.special
			if r.general {
				start = &c.index.general
			}
			// Where two rows read the same meaning, the wording of one that starts with a word is kept.
			start.sort(remainder{ranked: ranked{r, i}, template: r.text[English]}, len(c.rows))
		}
	})
	return &c.index
}

func (f *fork) open() {
	f.opened.Do(func() {
		for _, r := range f.rests {
			f.sort(r, 0)
		}
		f.rests = nil
	})
}

// after returns the fork that a word leads to, or nil.
func (f *fork) after(word string, hash uint32) *fork {
	for i := range f.byWord {
		if way := &f.byWord[i]; way.hash == hash && way.word == word {
			return way.fork
		}
	}
	return nil
}

func hashOf(word string) (hash uint32) {
	for i := range len(word) {
		hash = 31*hash + uint32(word[i])
	}
	return hash
}

// sort sends a remainder on its ways. If it need not start with a word, it moves back in the order by handicap.
func (f *fork) sort(r remainder, handicap int) {
	if len(r.words) > 0 {
		f.addWord(r.words[0], remainder{r.ranked, r.words[1:], r.template})
		return
	}
	if word, left := cutPlainWord(r.template); word != "" {
		f.addWord(word, remainder{r.ranked, nil, left})
		return
	}
	phrases, left := cutPhrases(r.template)
	if slices.ContainsFunc(phrases, func(words []string) bool { return len(words) == 0 }) {
		r.order += handicap
	}
	for _, words := range phrases {
		switch {
		case len(words) > 0:
			f.addWord(words[0], remainder{r.ranked, words[1:], left})
		case left == "":
			f.finished = append(f.finished, r.ranked)
		default:
			f.addSlot(remainder{r.ranked, nil, left})
		}
	}
}

func (f *fork) addWord(word string, r remainder) {
	hash := hashOf(word)
	on := f.after(word, hash)
	if on == nil {
		on = &fork{}
		f.byWord = append(f.byWord, wordWay{hash, word, on})
	}
	on.rests = append(on.rests, r)
}

// addSlot takes a remainder whose template starts with a slot.
func (f *fork) addSlot(r remainder) {
	var c *category
	c, r.template = r.row.cutSlot(r.template)
	i := slices.IndexFunc(f.bySlot, func(w slotWay) bool { return w.category == c })
	if i < 0 {
		i, f.bySlot = len(f.bySlot), append(f.bySlot, slotWay{c, c.index.number, &fork{}})
	}
	f.bySlot[i].rests = append(f.bySlot[i].rests, r)
}

// cutSlot takes a slot off a template. One that stands twice may name its category only the first time.
func (r *row) cutSlot(template string) (_ *category, left string) {
	inside, left, _ := strings.Cut(template[1:], ">")
	head, _, _ := strings.Cut(inside, ":")
	if _, name, named := strings.Cut(head, "/"); named {
		return table()[name], left
	}
	r.compile()
	return r.slots[r.slot(head)].category, left
}

func startsWithSlot(template string) bool { return template[0] == '<' && !isTag(template[1:]) }

// cutPlainWord takes the first word off a template, if nothing that follows can change it.
func cutPlainWord(template string) (word, left string) {
	template = strings.TrimLeft(template, " ^")
	if template == "" || strings.IndexByte("<[-", template[0]) >= 0 {
		return "", ""
	}
	end := wordEnd(template, 0)
	word, left = strings.ToLower(template[:end]), template[end:]
	if left != "" && strings.IndexByte("<[^", left[0]) >= 0 && !startsWithSlot(left) || mayBeRespelt(word, left) {
		return "", ""
	}
	return word, left
}

// mayBeRespelt is false only if no respelling starts with a word and goes on into the template after it.
func mayBeRespelt(word, template string) bool {
	next := strings.TrimLeft(template, " ^")
	return slices.ContainsFunc(respellingsByWord()[word], func(r respelling) bool {
		return len(r.from) == 1 || next != "" && !startsWithSlot(next) && (next[0] == '<' || next[0] == '[' || next[0]|' ' == r.from[1][0]|' ')
	})
}

// noWords is the one phrase that is empty.
var noWords = [][]string{nil}

// cutPhrases returns every way to say a template up to its first slot, and the template from there on.
func cutPhrases(template string) (phrases [][]string, left string) {
	if left = strings.TrimLeft(template, " ^"); left == "" || startsWithSlot(left) {
		return noWords, left
	}
	wordings := []string{""}
	for left = template; left != "" && !startsWithSlot(left); {
		var next part
		switch next, left = cutPart(left); next.kind {
		case literalPart:
			wordings = product(wordings, []string{next.text})
		case choicePart:
			wordings = product(wordings, next.items)
		}
	}
	for _, wording := range wordings {
		phrase := texts(respell(split(strings.ReplaceAll(wording, "^", "")), respellingsByWord()))
		if !slices.ContainsFunc(phrases, func(other []string) bool { return slices.Equal(other, phrase) }) {
			phrases = append(phrases, phrase)
		}
	}
	return phrases, left
}

func product(starts, ends []string) []string {
	all := make([]string, 0, len(starts)*len(ends))
	for _, start := range starts {
		for _, end := range ends {
			all = append(all, start+end)
		}
	}
	return all
}
