package live

import (
	"cmp"
	"slices"
	"strings"
)

// lessonsNaming returns the lessons that have all the cards of these English names, first those that name them most.
func lessonsNaming(cards []string) (names []string) {
	mentions := map[string]int{}
	for _, name := range lessonNames() {
		text, _ := lesson(name)
		if !slices.ContainsFunc(cards, func(card string) bool { return !strings.Contains(text, card) }) {
			names = append(names, name)
			for _, card := range cards {
				mentions[name] += strings.Count(text, card)
			}
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(mentions[b], mentions[a]) })
	return names
}
