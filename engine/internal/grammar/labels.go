package grammar

import (
	"slices"
	"strings"
)

// abilityWords are 207.2c, but for those that the table translates. They have no rules meaning.
var abilityWords = strings.Split("adamant,addendum,alliance,battalion,bloodrush,celebration,channel,chroma,cohort,converge,council's dilemma,coven,delirium,"+
	"descend 4,descend 8,disappear,domain,eerie,eminence,enrage,fateful hour,fathomless descent,ferocious,flurry,formidable,grandeur,hellbent,"+
	"imprint,infusion,inspired,kinship,lieutenant,magecraft,metalcraft,morbid,opus,pack tactics,paradox,parley,radiance,raid,rally,renew,repartee,"+
	"revolt,spell mastery,strive,survival,sweep,tempting offer,threshold,undergrowth,valiant,vivid,void,will of the council", ",")

func labelRows() categories {
	labels := oneOf()
	for _, word := range abilityWords {
		labels.rows = append(labels.rows, alike(word, word))
	}
	return categories{"label": labels}
}

// withoutLabel drops an ability word from any ability but a triggered one, which alone has a place for it.
func withoutLabel(words []word) []word {
	dash := slices.IndexFunc(words[:min(len(words), 5)], func(w word) bool { return w.text == "—" })
	if dash < 0 || dash+1 == len(words) || slices.Contains([]string{"when", "whenever", "at"}, words[dash+1].text) {
		return words
	}
	if label := strings.ReplaceAll(strings.Join(texts(words[:dash]), " "), " ' ", "'"); label == "landfall" || slices.Contains(abilityWords, label) {
		return words[dash+1:]
	}
	return words
}

// Unlabeled returns a paragraph without its ability word.
func Unlabeled(paragraph string) string {
	if words := withoutLabel(split(paragraph)); len(words) > 0 {
		return paragraph[words[0].start:]
	}
	return paragraph
}
