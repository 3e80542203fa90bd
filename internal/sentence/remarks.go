package sentence

import (
	"slices"
	"strings"
	"sync"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/catalog"
)

// remark is what some words right before or after a name say of its card.
type remark struct {
	after  bool
	owner  engine.ID
	inPlay bool
	// phrases are separated by commas.
	phrases string
}

// remarkTable has the opponent's first, since "my opponent's" and "de mon adversaire" also hold a word for "my".
func remarkTable() []remark {
	mine, theirs := engine.A.ID(), engine.B.ID()
	return []remark{
		{owner: theirs, inPlay: true, phrases: "opponent controls, they control, gegner kontrolliert, adversaire contrôle"},
		{owner: theirs, phrases: "their, his, her, opponent's, opp's, opposing, enemy, opponent casts, opponent plays, opponent has, " +
			"they cast, they play, they have, sein, seine, seinen, seinem, seiner, gegners, gegnerische, gegnerischen, gegnerischer, " +
			"gegnerisches, gegner wirkt, gegner spielt, gegner hat, son, sa, ses, leur, adversaire lance, adversaire joue, adversaire a"},
		{after: true, owner: theirs, phrases: "adverse, de mon adversaire, de l adversaire, des gegners, meines gegners"},
		{owner: mine, inPlay: true, phrases: "i control, ich kontrolliere, je contrôle"},
		{owner: mine, phrases: "my, my own, i cast, i play, i have, i bestow, mein, meine, meinen, meinem, meiner, ich wirke, ich spiele, " +
			"ich habe, mon, ma, mes, je lance, je joue, j ai"},
		{after: true, inPlay: true, phrases: "on the battlefield, on battlefield, in play, on the board, im spiel, auf dem spielfeld, " +
			"en jeu, sur le champ de bataille"},
	}
}

// fillers may stand between a name and what is said of it.
var fillers = sync.OnceValue(func() []string {
	return keys("a an the is already ein eine einen der die das den ist schon bereits un une le la l est déjà")
})

func keys(words string) (all []string) {
	for word := range strings.FieldsSeq(words) {
		all = append(all, catalog.Key(word))
	}
	return all
}

func (r *reader) remarks(n *Named) {
	from, to := n.from, n.to
	for from > 0 && slices.Contains(fillers(), r.words[from-1].key) && r.words[from-1].key != "a" {
		from--
	}
	for to < len(r.words) && slices.Contains(fillers(), r.words[to].key) {
		to++
	}
	for _, m := range remarkTable() {
		for phrase := range strings.SplitSeq(m.phrases, ",") {
			said := keys(phrase)
			// "a" is an English article and a French verb.
			before := r.says(from-len(said), said) || r.says(from-1, []string{"a"}) && r.says(from-1-len(said), said)
			if m.after && r.says(to, said) || !m.after && before {
				if n.InPlay = n.InPlay || m.inPlay; n.Owner == 0 {
					n.Owner = m.owner
				}
			}
		}
	}
}

func (r *reader) says(at int, phrase []string) bool {
	return at >= 0 && at+len(phrase) <= len(r.words) && !slices.Contains(r.taken[at:at+len(phrase)], true) &&
		slices.EqualFunc(r.words[at:at+len(phrase)], phrase, func(w word, key string) bool { return w.key == key })
}
