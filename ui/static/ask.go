package static

import (
	"example.com/inresponse/engine/ask"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/found"
	"example.com/inresponse/ui/internal/words"
)

// Ask returns the scene that shows what happens when some cards meet. Its texts are in this language, and translated
// into the others. The catalogue, which may be nil, is the one that the cards outside the pool came from.
func (l Language) Ask(question []ask.Card, cards catalog.Catalog) *scene.Scene {
	languages := []*words.Words{l.words}
	for _, other := range Languages() {
		if other.Code() != l.Code() {
			languages = append(languages, other.words)
		}
	}
	return found.Scene(question, ask.Search(question, ask.Options{}), cards, func() {}, languages...)
}
