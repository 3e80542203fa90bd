package words

import "example.com/inresponse/engine"

// inPlay reports whether a card is a permanent or a spell. Only those can be taken for each other.
func inPlay(m engine.Mention) bool {
	return m.Printed != nil && m.Ability == nil && (m.Zone == engine.Battlefield || m.Zone == engine.Stack)
}

// Namesakes lists the cards that are in play beside another of their name, in any of a story's games.
func Namesakes(games []*engine.Game) []engine.Mention {
	var all []engine.Mention
	listed, counts := map[engine.CardID]bool{}, map[string]int{}
	for _, game := range games {
		clear(counts)
		cards := game.Cards()
		for _, m := range cards {
			if inPlay(m) {
				counts[m.Printed.Name]++
			}
		}
		for _, m := range cards {
			if inPlay(m) && counts[m.Printed.Name] > 1 && !listed[m.Card] {
				all, listed[m.Card] = append(all, m), true
			}
		}
	}
	return all
}
